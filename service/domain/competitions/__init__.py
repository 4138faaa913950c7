"""Pure: points, tables, draws and ratings."""
