"""PostgreSQL: the event log and the plain tables."""
