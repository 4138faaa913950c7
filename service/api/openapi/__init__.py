"""The OpenAPI document, which is generated from the routes."""
