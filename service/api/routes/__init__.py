"""A module for each resource. `registry` lists them, and `api.long_work` says which run in a helper process."""
