"""Processes of lower priority that do long work, so that a web worker is always free for the next move."""
