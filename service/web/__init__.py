"""The pages. They are static files that use only the public API."""
