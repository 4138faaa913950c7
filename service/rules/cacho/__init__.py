"""Cacho, Bolivia's bar game: five dice, a cup, a sheet per player."""

from service.rules.cacho import judge, offers, options, play, scorecard, state, stats
from service.rules.game import GameType

GAME = GameType(
    name="cacho",
    title="Cacho",
    presets=options.PRESETS,
    initial=state.initial,
    judge=judge.judge,
    apply=play.apply,
    offers=offers.offers,
    view=scorecard.view,
    results=scorecard.results,
    figures=stats.figures,
    stats=stats.stats,
    complete_rules=options.complete,
)
