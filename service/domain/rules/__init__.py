"""The games, pure: nothing here knows of storage or HTTP."""
