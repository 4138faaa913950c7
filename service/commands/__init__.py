"""The ways to change things: games, players, competitions, clubs and imports."""

from service.commands import competitions, games, players

__all__ = ["competitions", "games", "players"]
