"""A module for each resource. `registry` lists them."""
