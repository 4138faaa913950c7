from itertools import groupby

import pytest

from tests.support.cases import cases, load
from tests.support.client import new_id

CASES = cases("*")


@pytest.mark.parametrize("name", CASES)
def test_a_known_game_replays_with_the_right_refusals_and_outcome(club, name):
    case = load(CASES[name], dict(zip("ABCDEF", club.players(*"ABCDEF"), strict=True)))
    game = club.start(case["game_type"], case["players"], rules=case["rules"])
    for code, steps in groupby(case["steps"], lambda step: step.pop("refused", None)):
        events = [step | {"id": new_id()} for step in steps]
        if code is None:
            game.play(*events, expected_version=game["version"])
        else:
            assert {game.send(refused, expect=422)["code"] for refused in events} == {code}

    assert game.read() == game.latest
    assert {result.pop("player"): result for result in game["results"]} == case["results"]
    if "sheets" in case:
        filled = {
            sheet["player"]: {box: entry for box, entry in sheet["boxes"].items() if entry}
            for sheet in game["state"]["sheets"]
        }
        assert (filled, game["state"]["ended_by"]) == (case["sheets"], case["ended_by"])
    else:
        settled = [each["bets"] for each in game.every("settlements", limit=5)]
        assert [{f"{bet['player']}/{bet['hand'] or ''}": bet["net"] for bet in bets} for bets in settled] == case[
            "nets"
        ]
