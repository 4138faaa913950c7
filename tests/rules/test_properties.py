"""Seeded games under random house rules, driven by nothing but `next` and `also`."""

from collections import Counter
from itertools import combinations_with_replacement, product
from random import Random

import msgspec
import pytest

from service.domain.rules import house
from service.domain.rules.cacho.scoring import BOXES, highest_total
from service.domain.rules.oicho_kabu.cards import FIELDS, HANDS
from service.domain.rules.registry import GAMES
from tests.support.house_rules import random_rules
from tests.support.offers import is_offered, random_move
from tests.support.table import Table

MEMBERS = "ABCD"


def moves(kind, **choices):
    return [dict(zip(("type", *choices), (kind, *values), strict=True)) for values in product(*choices.values())]


def results(*sheets):
    seats = ("ABC", "AB", "ABCD", "AAB")
    return [
        {
            "type": "result",
            "scores": [{"player": each, "score": score} for each, score in zip(who, scores, strict=False)],
        }
        for who, scores in product(seats, sheets)
    ]


def conceivable_cacho(table):
    players = {"D", (table.view["turn"] or {"player": "A"})["player"]}
    handfuls = [list(dice) for size in range(6) for dice in combinations_with_replacement(range(1, 7), size)]
    bonus, prizes = table.rules["de_mano_bonus"], [table.rules[f"{box}_points"] for box in BOXES[6:10]]
    points = {*range(7), 10, 25, 30, 36, *prizes, *(prize + bonus for prize in prizes)}
    most = highest_total(table.state.rules)
    return [
        *moves("lot", player=MEMBERS, die=[3]),
        *moves("roll", player=MEMBERS, dice=[[2] * count for count in range(7)]),
        *moves("hold", player=players, dice=[dice for dice in handfuls if len(dice) < 5]),
        *moves("flip", player=players, dice=handfuls[1:]),
        *moves("score", player=MEMBERS, box=BOXES),
        *moves("mark", player=players, box=BOXES, points=points),
        *(move for kind in ("skip", "leave", "join", "dormida") for move in moves(kind, player=MEMBERS)),
        *moves("mark", player=MEMBERS, box=BOXES, points=[0]),
        *results([0, 1, 2, 3], [-1, 1, 0, 0], [most, 0, 0, 0], [most + 1, 0, 0, 0]),
        {"type": "finish"},
    ]


def conceivable_oicho_kabu(table):
    limit = table.state.rules.limit
    left = (table.view["round"] or {}).get("chips_left") or 1
    bets = [[{"player": player, "chips": chips, "net": chips}] for player in MEMBERS for chips in (limit, limit + 1)]
    return [
        *moves("lot", player=MEMBERS, card=range(9, 14)),
        *moves("deal", hand=HANDS, card=[None, *range(1, 14)], bright=[False, True]),
        *moves("reveal", hand=HANDS, card=range(1, 14), bright=[False, True]),
        *moves("bet", player=MEMBERS, hand=FIELDS, chips=[1, left, left + 1]),
        *moves("redeal", reason=["misdeal", "minso", "alike"]),
        *moves("open_round", dealer=MEMBERS),
        *moves("mark_round", dealer=MEMBERS, bets=bets),
        *moves("mark_round", bets=bets),
        *(move for kind in ("stand", "escape") for move in moves(kind, hand=HANDS)),
        *(move for kind in ("join", "leave") for move in moves(kind, player=MEMBERS)),
        *moves("pay", **{"from": MEMBERS}, to=MEMBERS, chips=[1, 10**9]),
        *results([5, -5, 0, 0], [5, -4, 0, 0]),
        {"type": "change_rules", "rules": {"limit": 3}},
        {"type": "open_round"},
        {"type": "finish"},
    ]


def positions(game_type, seed):
    """The table before each move, and at the end."""
    chance = Random(seed)
    table = Table(game_type, "ABC", **(random_rules(game_type, chance) if seed else {}))
    for step in range(2000):
        yield table
        if table.state.is_over:
            return
        closing = [offer for offer in table.offers if offer["type"] == "finish" and step > 120]
        table.make(random_move(closing or table.offers + table.also, chance, MEMBERS))
    pytest.fail("the game never ended")


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(
    ("game_type", "conceivable"), [("cacho", conceivable_cacho), ("oicho_kabu", conceivable_oicho_kabu)]
)
def test_next_and_also_offer_exactly_what_is_accepted(game_type, conceivable, seed):
    for table in positions(game_type, seed):
        offers = table.offers + table.also
        for move in conceivable(table):
            assert is_offered(offers, move) == (table.refusal(move) is None), (move, table.view)


@pytest.mark.parametrize("game_type", GAMES)
def test_any_game_can_be_finished_and_its_state_survives_storage(game_type):
    for seed in range(100):
        for table in positions(game_type, seed):
            assert msgspec.json.decode(msgspec.json.encode(table.state), type=type(table.state)) == table.state
        assert table.offers == []


def test_chips_and_debts_sum_to_zero_after_every_event():
    for seed in range(100):
        for table in positions("oicho_kabu", seed):
            view, owed = table.view, Counter()
            for each in (view["balances"], view["paid"]):
                assert sum(balance["chips"] for balance in each) == 0
                owed.update({balance["player"]: balance["chips"] for balance in each})
            for payment in view["settle_up"]:
                owed.update({payment["from"]: payment["chips"], payment["to"]: -payment["chips"]})
            assert not any(owed.values())


@pytest.mark.parametrize("game_type", GAMES)
def test_resolved_rules_can_be_asked_for_again(game_type):
    for seed in range(100):
        resolved = house.resolve(GAMES[game_type], random_rules(game_type, Random(seed)))
        assert house.resolve(GAMES[game_type], resolved) == resolved
