"""From a club's own spreadsheet to the games in it. It knows nothing of the club."""
