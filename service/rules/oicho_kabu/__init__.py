"""Oicho-Kabu, a Japanese banking game: back the field that will come nearest 9."""

from service.rules.game import GameType
from service.rules.oicho_kabu import judge, moves, offers, options, play, simulation, state, stats, table

GAME = GameType[options.Rules, state.State, moves.Move](
    name="oicho_kabu",
    title="Oicho-Kabu",
    rules_type=options.Rules,
    state_type=state.State,
    move_type=moves.Move,
    offer_type=offers.AnyOffer,
    view_type=table.Table,
    figures_type=state.Account,
    stats_type=stats.Stats,
    presets=options.PRESETS,
    complete_rules=options.complete,
    initial=state.initial,
    judge=judge.judge,
    apply=play.apply,
    offers=offers.offers,
    view=table.view,
    choose=simulation.choose,
    is_over=lambda sitting: sitting.finished,
    players=lambda sitting: tuple(sitting.accounts),
    results=table.results,
    figures=lambda sitting, player: sitting.accounts[player],
    stats=stats.stats,
    standing=lambda _wins, score: (score,),
    settlement_type=state.Settlement,
    last_settlement=lambda sitting: sitting.last_settlement,
)
