"""Small things that every other package may use: values, refusals, limits, names, nights and files."""
