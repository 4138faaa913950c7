from typing import Any

from service.rules import cacho, oicho_kabu
from service.rules.game import GameType

AnyGame = GameType[Any, Any, Any]

GAMES: dict[str, AnyGame] = {cacho.GAME.name: cacho.GAME, oicho_kabu.GAME.name: oicho_kabu.GAME}
