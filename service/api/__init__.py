"""The HTTP API: its routes, and what authenticates, limits and serves them."""
