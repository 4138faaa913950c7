from random import Random

import pytest

from service.domain.rules.registry import GAMES
from tests.support.client import event, new_id
from tests.support.contract import validator
from tests.support.house_rules import random_rules
from tests.support.offers import random_move


def test_options_go_on_top_of_the_clubs_rules_unless_a_preset_is_named(club, trio):
    club.patch("/club", {"rules": {"cacho": {"preset": "alalay"}}})
    club.patch("/club", {"rules": {"cacho": {"full_points": 33}}})
    club.patch("/club", {"rules": {"oicho_kabu": {"limit": 7}}})
    asked = ({}, {"throws": 1}, {"preset": "standard", "throws": 1})
    games = [club.start("cacho", trio, rules=rules)["rules"] for rules in asked]
    assert [(rules["throws"], rules["grandes"], rules["full_points"]) for rules in games] == [
        (2, 2, 33),
        (1, 2, 33),
        (1, 1, 30),
    ]


def test_a_game_keeps_the_rules_that_it_started_with(club, trio):
    game = club.start("cacho", trio)
    club.patch("/club", {"rules": {"cacho": {"full_points": 99}}})
    game.play(event("roll", trio[0], dice=[2, 2, 3, 3, 3]), event("score", trio[0], box="full"), event("skip", trio[1]))
    game.play(event("undo"))
    assert game.totals() == [35, 0, 0]


@pytest.mark.parametrize(
    ("game_type", "rules"),
    [
        ("cacho", {"preset": "osaka"}),
        ("cacho", {"jokers": 1}),
        ("cacho", {"throws": 4}),
        ("cacho", {"flips": []}),
        ("cacho", {"flips": [1, 1]}),
        ("cacho", {"dormida": 1}),
        ("oicho_kabu", {"limit": 10**9 + 1}),
        ("oicho_kabu", {"redeal_alike": 3.0}),
        ("oicho_kabu", {"special_hands": [{"name": "royal_flush"}]}),
        ("oicho_kabu", {"special_hands": [{"name": "sanpachi"}]}),
    ],
)
def test_a_bad_option_is_refused_by_name(club, trio, game_type, rules):
    [option], before = rules, club.get("/club")
    assert option in club.post("/games", {"game_type": game_type, "players": trio, "rules": rules}, 422)["detail"]
    [field] = club.patch("/club", {"name": "New", "rules": {game_type: rules}}, 422)["errors"]
    assert field.startswith(f"rules.{game_type}.{option}")
    assert club.get("/club") == before


def test_the_catalogue_describes_every_option_and_preset(club, trio):
    catalogue = club.every("/rules")
    assert [game["game_type"] for game in catalogue] == list(GAMES)
    for game in catalogue:
        defaults = {option["name"]: option["default"] for option in game["options"]}
        assert defaults == club.start(game["game_type"], trio)["rules"]
        for preset in game["presets"]:
            for asked in ({"preset": preset["name"]}, preset["rules"]):
                assert club.start(game["game_type"], trio, rules=asked)["rules"] == preset["rules"]
            for option in game["options"]:
                assert option["description"]
                validator(option["schema"]).validate(preset["rules"][option["name"]])


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game_type", GAMES)
def test_replay_equals_live_state_under_any_rules(club, trio, game_type, seed):
    chance = Random(seed)
    game = club.start(game_type, trio, rules=random_rules(game_type, chance))
    live = [game.latest]
    while len(live) < 80 and (move := random_move(game["next"], chance, trio)):
        live.append(game.play(move | {"id": new_id()}))
    game.play(event("void", reason="practice"))
    for then in live[::-7]:
        assert game.read(version=then["version"]) == then
