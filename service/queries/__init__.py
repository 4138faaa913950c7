"""The ways to read: games, history, statistics, standings, ratings and what has changed."""
