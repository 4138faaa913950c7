"""Pure: entries, corrections, and what stands after them."""
