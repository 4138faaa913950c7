"""What serves the resources: keys, limits, paging, problems, and the OpenAPI document."""
