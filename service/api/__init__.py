"""The HTTP API: a blueprint for each resource, and the schemas that validate and document it."""
