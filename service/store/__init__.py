"""The event log and the plain tables, as SQL."""
