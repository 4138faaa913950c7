"""A game's log entries, its corrections, and the moves that stand after them."""
