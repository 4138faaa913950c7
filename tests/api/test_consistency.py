"""A seeded random night of play, corrections, retries and merges, after which every view must agree."""

from collections import Counter, defaultdict
from random import Random

import pytest

from service.domain.rules.registry import GAMES
from service.projections import rebuild
from tests.support.client import event, new_id
from tests.support.exports import assert_exports_agree
from tests.support.house_rules import random_rules
from tests.support.offers import offers_of, random_move

NIGHTS = ("2025-06-01", "2025-06-02")
COLUMNS = ("games", "wins", "last_places", "score")


class Night:
    def __init__(self, club, chance):
        self.club, self.chance = club, chance
        self.players = club.players("Ana", "Beto", "=Carla", "Dora", "Eva", "田中", "Gil", "Hugo", "Inés", "Juan")
        self.games, self.sent, self.accepted = {}, [], Counter()

    def step(self):
        actions = {
            self.start: 2 if len(self.games) < 8 else 0,
            self.play: 12,
            self.finish: 1,
            self.undo: 3,
            self.amend: 3,
            self.amend_start: 1,
            self.reassign: 1,
            self.void: 0.3,
            self.retry: 2,
            self.merge: 2,
            self.unmerge: 1,
        }
        [action] = self.chance.choices(list(actions), actions.values()) if self.games else [self.start]
        self.accepted[action.__name__] += bool(action(self.chance.choice([*self.games.values()] or [None])))

    def post(self, path, body):
        response = self.club.send("post", path, body)
        assert response.status_code in (201, 422), response.text
        if response.ok:
            self.games[response.json()["id"]] = response.json()
            self.sent.append((path, body))
        return response.ok

    def record(self, game, *events):
        return self.post(f"/games/{game['id']}/events", {"events": events, "expected_version": game["version"]})

    def when(self):
        return f"{self.chance.choice(NIGHTS)}T22:00:00-04:00"

    def start(self, _):
        game_type = self.chance.choice(list(GAMES))
        players, rules = (
            self.chance.sample(self.players, self.chance.randint(2, 3)),
            random_rules(game_type, self.chance),
        )
        return self.post(
            "/games",
            {"id": new_id(), "game_type": game_type, "players": players, "rules": rules, "started_at": self.when()},
        )

    def play(self, game):
        marks = [offer for offer in game["next"] if offer["type"].startswith("mark") and self.chance.random() < 0.3]
        move = random_move(marks or offers_of(game), self.chance, self.players)
        return move and self.record(game, move | {"id": new_id()})

    def finish(self, game):
        return self.record(game, event("finish"))

    def undo(self, game):
        return self.record(game, event("undo"))

    def amend(self, game):
        if moves := self.club.every(f"/games/{game['id']}/moves"):
            old = self.chance.choice(moves[-3:])
            offers = self.club.get(f"/games/{game['id']}", version=old["version"] - 1)["next"]
            new = random_move([offer for offer in offers if offer["type"] == old["type"]], self.chance, self.players)
            return self.record(game, event("amend", replace=[old["id"]], **{"with": [new] if new else []}))
        return False

    def amend_start(self, game):
        rules = {"rules": random_rules(game["game_type"], self.chance)}
        return self.record(game, event("amend_start", **self.chance.choice([{"started_at": self.when()}, rules])))

    def reassign(self, game):
        seat = self.chance.choice(game["players"])["id"]
        return self.record(game, event("reassign", seat, to=self.chance.choice(self.players)))

    def void(self, game):
        return self.record(game, event("void", reason="mistake"))

    def retry(self, _):
        return self.club.post(*self.chance.choice(self.sent), 200)

    def merge(self, _):
        player, into = self.chance.sample(self.players, 2)
        return self.club.send("post", f"/players/{player}/merge", {"into": into}).ok

    def unmerge(self, _):
        return self.club.delete(f"/players/{self.chance.choice(self.players)}/merge")


def expected_totals(games, person):
    totals = defaultdict(Counter)
    for game in games:
        worst, finished = max((result["rank"] for result in game["results"]), default=1), game["status"] == "finished"
        for result in game["results"]:
            is_win = finished and result["rank"] == 1 and (game["game_type"] == "cacho" or result["score"] > 0)
            figures = (1, is_win, finished and result["rank"] == worst > 1, result["score"])
            totals[game["game_type"], person[result["player"]]].update(
                dict(zip(COLUMNS, map(int, figures), strict=True))
            )
    return {key: dict(figures) for key, figures in totals.items()}


def assert_views_agree(night):
    club = night.club
    games = club.every("/games")
    person = {player["id"]: player["counts_as"] for player in club.every("/players", all=True)}
    assert {game["id"]: game | {"players": None} for game in games} == {
        game_id: game | {"players": None} for game_id, game in night.games.items()
    }
    for path, nights in (("/standings", NIGHTS), *((f"/nights/{each}/standings", [each]) for each in NIGHTS)):
        rows = {(row["game_type"], row["player"]): {c: row[c] for c in COLUMNS} for row in club.get(path)["items"]}
        assert rows == expected_totals([game for game in games if game["night"] in nights], person)
        assert_exports_agree(club, path)
    totals = expected_totals(games, person)
    for player in set(person.values()):
        for found in club.get(f"/players/{player}/stats")["items"]:
            assert {c: found[c] for c in COLUMNS} == totals.get((found["game_type"], player), dict.fromkeys(COLUMNS, 0))
        assert [(each["id"], each["status"], each["score"]) for each in club.every(f"/players/{player}/games")] == [
            (game["id"], game["status"], {r["player"]: r["score"] for r in game["results"]}.get(seat["id"]))
            for game in games
            for seat in game["players"]
            if person[seat["id"]] == player
        ]
    for game in games:
        if settled := club.every(f"/games/{game['id']}/settlements"):
            assert (settled[-1], len(settled)) == (game["state"]["last_settlement"], settled[-1]["number"])


@pytest.mark.parametrize("seed", range(3))
def test_live_state_a_rebuild_history_statistics_and_exports_always_agree(club, db, seed):
    night = Night(club, Random(seed))
    for _ in range(5):
        for _ in range(80):
            night.step()
        assert_views_agree(night)
        for game_id in night.games:
            assert rebuild.agrees_with_log(db, rebuild.GameKey(club.id, game_id))
            rebuild.rebuild_game(db, rebuild.GameKey(club.id, game_id))
    assert_views_agree(night)
    assert all(
        night.accepted[action] for action in ("play", "undo", "amend", "amend_start", "reassign", "retry", "merge")
    )
