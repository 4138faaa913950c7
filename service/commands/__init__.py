"""The ways to change things: games, players, competitions, clubs and imports."""

from service.commands import clubs, competitions, games, pairings, planned, players, rounds

__all__ = ["clubs", "competitions", "games", "pairings", "planned", "players", "rounds"]
