from itertools import combinations_with_replacement
from random import Random
from statistics import fmean, stdev

import msgspec
import pytest

from service.domain.analysis.cacho.review import review_game
from service.domain.analysis.cacho.solver import Flipping, Holding, Scoring, TurnValues, sheet_of, solver_for
from service.domain.rules import house
from service.domain.rules.cacho import GAME
from service.domain.rules.cacho.moves import Flip, Hold, Roll, Score
from service.domain.rules.cacho.options import Rules
from service.domain.rules.cacho.scoring import BOXES
from service.domain.rules.cacho.state import Turn
from tests.support.house_rules import random_rules
from tests.support.offers import random_move
from tests.support.table import Cacho

RULE_SETS = {
    "standard": {},
    "alalay": {"preset": "alalay"},
    "first-throw flips": {"flips": [2], "flip_when": "first_throw", "de_mano": "all_five", "de_mano_bonus": 40},
    "one throw, all or none": {"throws": 1, "flips": [0, 5], "grande_as": ["full"]},
}
NO_SUDDEN_END = {"dormida": False, "panza_de_oro": False}


def rules_of(asked):
    return msgspec.convert(house.resolve(GAME, asked | NO_SUDDEN_END), Rules)


def review_of(start, moves):
    return review_game(start, [(str(number), move) for number, move in enumerate(moves)])


def test_known_values():
    def with_only(box):
        return solver_for(Rules()).expected_remaining[sheet_of(set(BOXES[:10]) - {box})]

    assert with_only("sixes") == pytest.approx(30 * 91 / 216, abs=1e-12)
    assert with_only("grande") / 50 == pytest.approx(347_897 / 7_558_272, abs=1e-12)
    assert round(solver_for(Rules()).expected_remaining[0], 2) == 152.12


def test_a_rule_set_is_solved_once_whatever_its_options_for_winning_outright():
    assert solver_for(Rules(throws=1, full_points=31)) is solver_for(Rules(throws=1, full_points=31, dormida=False))


@pytest.mark.parametrize("asked", RULE_SETS.values(), ids=RULE_SETS)
def test_the_vectorised_values_are_the_best_of_what_the_judge_allows(asked):
    rules, chance = rules_of(asked), Random(1)
    sheets = chance.sample(range(1023), 4)
    values = TurnValues(solver_for(rules), sheets)
    for dice in combinations_with_replacement(range(1, 7), 5):
        for turn in (Turn("A", 1, dice, natural=True), Turn("A", rules.throws, dice, flipped=any(rules.flips))):
            for sheet in sheets:
                assert values.value(sheet, turn) == pytest.approx(max(values.choices(sheet, turn).values()))


def advised_game(rules, chance):
    moves = []
    state = start = GAME.initial(rules, "AB")

    def make(move):
        nonlocal state
        GAME.judge(state, move)
        state = GAME.apply(state, move)
        moves.append(move)

    def roll():
        make(Roll(state.turn.player, tuple(chance.choices(range(1, 7), k=5 - len(state.turn.held)))))

    while state.turn:
        player = state.turn.player
        sheet = sheet_of(state.sheets[player])
        values = TurnValues(solver_for(rules), [sheet])
        roll()
        while state.turn and state.turn.throws:
            choices = values.choices(sheet, state.turn)
            match max(choices, key=choices.get):
                case Holding(dice):
                    make(Hold(player, dice))
                    roll()
                case Flipping(dice):
                    make(Flip(player, dice))
                case Scoring(box):
                    make(Score(player, box))
    return review_of(start, moves)


@pytest.mark.parametrize("asked", RULE_SETS.values(), ids=RULE_SETS)
def test_its_own_advice_loses_nothing_and_averages_par(asked):
    chance = Random(7)
    reviews = [advised_game(rules_of(asked), chance) for _ in range(100)]
    players = [player for each in reviews for player in each.players]
    assert {(player.lost, len(player.mistakes)) for player in players} == {(0, 0)}
    scores = [player.score for player in players]
    assert abs(fmean(scores) - reviews[0].par) < 3 * stdev(scores) / len(scores) ** 0.5


@pytest.mark.parametrize("seed", range(6))
def test_score_is_par_plus_luck_less_lost(seed):
    chance = Random(seed)
    asked = random_rules("cacho", chance) | NO_SUDDEN_END | {"turns": "in_order"}
    for _ in range(5):
        table, moves = Cacho("ABC", **asked), []
        start = table.state
        while move := random_move(
            [o for o in table.offers if o["type"] not in ("mark", "leave", "finish")], chance, ""
        ):
            table.make(move)
            moves.append(msgspec.convert(move, GAME.moves[move["type"]]))
        found = review_of(start, moves)
        for player in found.players:
            assert player.score == pytest.approx(found.par + player.luck - player.lost) == player.expected[-1]
            assert player.lost > 0
            assert player.turns_reviewed == len(player.expected) - 1 == 9 + table.rules["grandes"]
