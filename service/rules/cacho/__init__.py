"""Cacho, Bolivia's bar game: five dice, a cup, a sheet per player."""

from service.rules.cacho import judge, moves, offers, options, play, review, scorecard, simulation, state, stats
from service.rules.game import GameType

GAME = GameType[options.Rules, state.State, moves.Move](
    name="cacho",
    title="Cacho",
    rules_type=options.Rules,
    state_type=state.State,
    move_type=moves.Move,
    offer_type=offers.AnyOffer,
    view_type=scorecard.Scorecard,
    figures_type=stats.Figures,
    stats_type=stats.Stats,
    presets=options.PRESETS,
    complete_rules=options.complete,
    initial=state.initial,
    judge=judge.judge,
    apply=play.apply,
    offers=offers.offers,
    view=scorecard.view,
    choose=simulation.choose,
    is_over=lambda game: game.ended_by is not None,
    players=lambda game: tuple(game.sheets),
    results=scorecard.results,
    figures=stats.figures,
    stats=stats.stats,
    standing=lambda wins, score: (wins, score),
    review=review.review,
    review_type=review.Review,
    faces_thrown=lambda game: game.faces_thrown,
)
