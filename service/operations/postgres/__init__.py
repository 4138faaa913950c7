"""Running PostgreSQL: the private server, migrations and backups."""
