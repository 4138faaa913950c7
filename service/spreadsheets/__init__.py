"""Finds the games in a club's own spreadsheet. It knows nothing of the club."""
