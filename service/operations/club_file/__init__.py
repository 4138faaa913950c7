"""A club's own file: all of one club's records, in a form that any later release can load."""
