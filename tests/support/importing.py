"""Sends files to import, and reads what they left."""

import json

from tests.support.client import Game, event


def bring(club, content, expect=201, *, names=None, **query):
    data = content.encode() if isinstance(content, str) else content
    form = {"file": ("season.csv", data), "names": (None, json.dumps(names))}
    answer = club.send("post", "/imports", params=query, **({"data": data} if names is None else {"files": form}))
    assert answer.status_code == expect, answer.text
    return answer.json()


def preview(club, content, **options):
    return bring(club, content, 200, dry_run=True, **options)


def counts(outcome):
    """How many games are new, already there and edited."""
    return len(outcome["games"]), outcome["already_there"], outcome["edited"]


def take_back(club, imported):
    return club.delete(f"/imports/{imported['id']}")


def season(club, *columns):
    return [
        tuple(row[each] for each in columns or ("name", "games", "wins", "score"))
        for row in club.get("/standings")["items"]
    ]


def scores(club):
    return dict(season(club, "name", "score"))


def listed(club):
    return [player["name"] for player in club.every("/players")]


def ids(club):
    return {player["name"]: player["id"] for player in club.every("/players", all=True)}


def record(club, totals, night="2025-03-14"):
    """A game of Cacho that a tablet recorded."""
    game = club.start("cacho", list(totals), started_at=f"{night}T23:00:00Z")
    game.play(event("result", scores=[{"player": player, "score": score} for player, score in totals.items()]))
    return game


def newest_game(club):
    return Game(club, club.get("/games")["items"][0])
