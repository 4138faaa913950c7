"""Oicho-Kabu, a Japanese banking game: back the field that will come nearest 9."""

from service.domain.rules.game import GameType
from service.domain.rules.oicho_kabu import judge, offers, options, play, records, sitting, state, stats

GAME = GameType(
    name="oicho_kabu",
    title="Oicho-Kabu",
    presets=options.PRESETS,
    initial=state.initial,
    judge=judge.judge,
    apply=play.apply,
    offers=offers.offers,
    view=sitting.view,
    results=sitting.results,
    figures=stats.figures,
    stats=stats.stats,
    records=records.RECORDS,
    feats=records.feats,
    also=offers.also,
    totals=lambda game: game.totals,
    wins=lambda result: result.rank == 1 and result.score > 0,
    scoring_rules=lambda state: None if state.has_mixed_rules else options.scoring(state.rules),
    complete_rules=options.complete,
    standings_key=lambda _wins, score: (score,),
    last_settlement=lambda state: state.last_settlement,
    debts=lambda state: state.debts,
    interrupts=play.interrupts,
)
