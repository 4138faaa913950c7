"""What keeps the service running: PostgreSQL, the nightly archive and the helper processes."""
