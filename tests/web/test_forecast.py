"""The forecast, in a real browser, against what the service shows after the same moves."""

import json
import re
from datetime import UTC, datetime
from random import Random

import pytest

from service.common.values import NIL_ID
from service.domain.rules.registry import GAMES
from service.domain.timeline.entries import Draft
from service.domain.timeline.pending import PendingAppend
from service.queries.games import show
from tests.released.samples import sample_of
from tests.support.cases import cases
from tests.support.client import new_id
from tests.support.house_rules import random_rules
from tests.support.offers import is_offered, offers_of, random_move
from tests.support.processes import ROOT
from tests.support.table import plain
from tests.support.timeline import Log

START, AT = "2025-06-01T22:00:00Z", "2025-06-01T22:10:00Z"
FORECAST_ALL = """async (text) => {
  const { begin, forecast, isOffered } = await import("/static/forecast/index.js");
  const { first, moves, catalogue, members } = JSON.parse(text);
  const games = [begin(first, catalogue)];
  for (const move of moves) games.push(forecast(games[games.length - 1], move, catalogue, members));
  const nearby = (step) => moves.slice(Math.max(0, step - 6), step + 6);
  const offered = games.map((game, step) => nearby(step).map((move) => isOffered(game, move)));
  return JSON.stringify([games, offered]);
}"""


@pytest.fixture
def assert_forecast_matches(club, device):
    page, catalogue = device(club).page, club.get("/rules")

    def check(games, moves, members):
        asked = {"first": games[0], "moves": moves, "catalogue": catalogue, "members": members}
        forecasts, offered = json.loads(page.evaluate(FORECAST_ALL, json.dumps(asked)))
        for step, game in enumerate(games):
            assert forecasts[step] == game, moves[max(0, step - 1)]
            assert offered[step] == [is_offered(offers_of(game), move) for move in moves[max(0, step - 6) : step + 6]]

    return check


@pytest.mark.parametrize("game_type", GAMES)
def test_the_forecast_equals_the_reply_at_every_step(club, game_type, assert_forecast_matches):
    ids = club.players("Ana", "Beto", "Carla", "Dora")
    for seed in range(8):
        chance = Random(seed)
        game = club.start(game_type, ids[:3], started_at=START, rules=random_rules(game_type, chance))
        games, moves = [game.latest], []
        while len(moves) < 120 and (move := random_move(offers_of(game), chance, ids)):
            moves.append(move | {"id": new_id(), "at": AT})
            games.append(game.play(moves[-1]))
        assert_forecast_matches(games, moves, club.every("/players"))


def scripted(moves):
    rest = iter(moves)
    return lambda _: next(rest, None)


def games_after_each_move(game_type, players, rules, choose):
    """What the service shows after each move, without the time that HTTP takes."""
    names = {player: f"Player {player}" for player in (*players, *"ABCDEF")}
    names |= {f"00000000-0000-4000-8000-{number:012}": "Pinned" for number in range(10)}
    change, games, moves = PendingAppend(Log(game_type, players, **rules).snapshot), [], []
    while True:
        games.append(plain(show(None, "club", NIL_ID, change.snapshot, names)))
        if not (move := choose(games[-1])):
            return games, moves, [{"id": player, "name": name} for player, name in names.items()]
        moves.append(move | {"id": str(len(moves)), "at": AT})
        change.play(Draft.of(change.game, moves[-1]), datetime.now(UTC))


@pytest.mark.parametrize("game_type", GAMES)
def test_it_does_so_for_the_known_games_with_their_rare_hands(game_type, assert_forecast_matches):
    for case in map(json.loads, cases(f"{game_type}-house").values()):
        steps = [step for step in case["steps"] if "refused" not in step]
        assert_forecast_matches(*games_after_each_move(game_type, case["players"], case["rules"], scripted(steps)))


@pytest.mark.parametrize("game_type", GAMES)
def test_it_does_so_under_many_more_house_rules(game_type, assert_forecast_matches):
    for chance in map(Random, range(40)):

        def choose(game, chance=chance):
            return game["version"] < 150 and random_move(offers_of(game), chance, "ABCD")

        assert_forecast_matches(*games_after_each_move(game_type, "ABC", random_rules(game_type, chance), choose))


def test_it_does_so_for_every_pinned_round(assert_forecast_matches):
    """These have each special hand on each side, and every way of deciding between two alike."""
    writes, followed = sample_of("271e4bf")["writes"], 0
    for start in (body for _, body in writes if body.get("game_type") == "oicho_kabu"):
        events = [event for path, body in writes if start["id"] in path for event in body["events"]]
        if all(event["type"] in GAMES["oicho_kabu"].moves for event in events):
            assert_forecast_matches(
                *games_after_each_move("oicho_kabu", start["players"], start.get("rules", {}), scripted(events))
            )
            followed += 1
    assert followed > 20


def test_it_does_so_for_payments_along_and_across_the_debts(assert_forecast_matches):
    for chance in map(Random, range(10)):

        def choose(game, chance=chance):
            if debts := game["state"]["settle_up"]:
                debt = chance.choice(debts)
                chips = chance.choice([debt["chips"], chance.randint(1, debt["chips"] + 1)])
                return {"type": "pay", **debt, "chips": chips}
            bets = [{"player": each, "chips": 1, "net": chance.randint(-20, 20)} for each in "BCDEF"]
            return game["version"] < 40 and {"type": "mark_round", "dealer": "A", "bets": bets}

        assert_forecast_matches(*games_after_each_move("oicho_kabu", "ABCDEF", {}, choose))


def test_the_example_in_the_docs_runs(club, device):
    [example] = re.findall(r"```js\n(.*?)```", (ROOT / "docs/forecast.md").read_text(), re.DOTALL)
    body = re.sub(r"import (.*) from (.*);", r"const \1 = await import(\2);", example).replace(
        "\ngame.next", "\nreturn game.next"
    )
    given = {"catalogue": club.get("/rules"), "id": "g", "moveId": "m", "started_at": AT, "night": AT[:10]}
    given |= {name: {"id": name, "name": name} for name in ("ana", "beto")}
    choices = device(club).page.evaluate(f"async ({{{', '.join(given)}}}) => {{ {body} }}", given)
    assert [(each["box"], each["points"]) for each in choices] == [("twos", 2), ("threes", 3), ("fives", 15)]
