"""The ways to change things: games, players, competitions, clubs and imports."""

from service.commands import clubs, competitions, games, players

__all__ = ["clubs", "competitions", "games", "players"]
