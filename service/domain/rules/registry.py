from service.domain.rules import cacho, oicho_kabu

GAMES = {game.name: game for game in (cacho.GAME, oicho_kabu.GAME)}
PRESETS = tuple(dict.fromkeys(preset for game in GAMES.values() for preset in game.presets))
