"""Cacho, Bolivia's bar game: five dice, a cup, a sheet per player."""

from msgspec.structs import replace

from service.domain.rules.cacho import judge, offers, options, play, records, scorecard, state, stats
from service.domain.rules.game import GameType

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
    records=records.RECORDS,
    feats=records.feats,
    also=offers.also,
    totals=lambda game: game.totals,
    scoring_rules=lambda game: replace(game.rules, turns="in_order"),
    complete_rules=options.complete,
)
