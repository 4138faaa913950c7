"""The games and competitions themselves. Nothing here knows of storage, HTTP or scheduling."""
