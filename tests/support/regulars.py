"""A seeded club with every kind of game, correction and player; and its games as plainly read from their moves."""

from datetime import UTC, datetime, timedelta
from random import Random
from types import SimpleNamespace

from benchmarks.rig import simulate
from tests.support.client import event
from tests.support.house_rules import random_rules
from tests.support.offers import offers_of, random_move

NAMES = ("Ana", "Beto", "Carla", "Dora", "Eva", "Fito", "Duplicate", "Zacarias")
FIRST_NIGHT = datetime(2024, 12, 27, 23, tzinfo=UTC)


def play_a_season(club, seed, games=48):
    """Plays over a new year, then corrects, merges "Duplicate" into "Ana" and erases "Zacarias". Returns the ids."""
    chance, ids = Random(seed), dict(zip(NAMES, club.players(*NAMES), strict=True))
    ids["Guest"] = club.post("/players", {"guest": True})["id"]
    people = [ids[name] for name in (*NAMES, "Guest") if name != "Duplicate"]
    for pair in ("Ana Beto", "Carla Dora", "Duplicate Eva", "Fito Zacarias"):
        ids[pair] = club.post("/players", {"members": [ids[name] for name in pair.split()]})["id"]
    tables = [
        [ids["Ana Beto"], ids["Carla Dora"]],
        [ids[each] for each in ("Carla Dora", "Duplicate Eva", "Fito Zacarias")],
    ]
    played = []
    for number in range(games):
        seated = chance.choice(tables) if number % 8 == 0 else chance.sample(people, chance.randint(2, 4))
        seated = [ids["Duplicate"] if each == ids["Ana"] and chance.random() < 0.4 else each for each in seated]
        started_at = FIRST_NIGHT + timedelta(days=number // 5, minutes=number)
        played.append(_play(club, chance, chance.choice(["cacho", "cacho", "oicho_kabu"]), seated, started_at))
    for game in chance.sample(played, games // 4):
        _correct(game, chance, ids)
    club.post(f"/players/{ids['Duplicate']}/merge", {"into": ids["Ana"]}, 200)
    club.delete(f"/players/{ids['Zacarias']}")
    return ids


def _play(club, chance, game_type, seated, started_at):
    way = chance.choice(["dice", "dice", "dice", "dice", "totals", "other rules", "unfinished", "cut short"])
    rules = {"preset": "alalay" if game_type == "cacho" else "osaka"} if way == "other rules" else {}
    game = club.start(game_type, seated, started_at=started_at.isoformat(), rules=rules)
    if way in ("totals", "other rules"):
        scores = [chance.randrange(100, 200, 10) for _ in seated]
        scores[0] -= sum(scores) if game_type == "oicho_kabu" else 0
        moves = [{"type": "result", "scores": [{"player": p, "score": s} for p, s in zip(seated, scores, strict=True)]}]
    else:
        moves = simulate(game_type, seated, chance)
    if way in ("unfinished", "cut short"):
        moves = _cut_short(moves, chance, way == "cut short")
    game.play(*(event(move["type"]) | move for move in moves))
    if game_type == "oicho_kabu" and game["state"]["settle_up"] and chance.random() < 0.5:
        debt = game["state"]["settle_up"][0]
        game.play(event("pay", **debt | {"chips": chance.choice([debt["chips"], 1])}))
    return game


def _cut_short(moves, chance, is_finished):
    """Stops before some turn or round. A game of Cacho that is finished there mostly ends with a dormida."""
    starts = [at for at, move in enumerate(moves) if move["type"] == "open_round" or moves[at - 1]["type"] == "score"]
    if not starts[1:]:
        return moves
    at = chance.choice(starts[1:])
    ending = (
        event("dormida", moves[at]["player"]) if "player" in moves[at] and chance.random() < 0.7 else event("finish")
    )
    return moves[:at] + [ending] * is_finished


def _correct(game, chance, ids):
    seated, last = [each["id"] for each in game["players"]], game.every("moves", limit=500)[-1]
    corrections = [
        [event("void", reason="mistake")],
        [event("void", reason="mistake"), event("undo")],
        [event("undo")],
        [event("amend_start", started_at=(FIRST_NIGHT + timedelta(days=chance.randint(-2, 9))).isoformat())],
    ]
    if ids["Carla Dora"] not in seated and ids["Fito"] not in seated:
        corrections.append([event("reassign", seated[0], to=ids["Fito"])])
    if last["type"] == "result":
        scores = zip(last["scores"], reversed(last["scores"]), strict=True)
        swapped = event("result", scores=[one | {"score": other["score"]} for one, other in scores])
        corrections = [[event("amend", replace=[last["id"]], **{"with": [swapped]})]]
    game.play(*chance.choice(corrections))


def play_at_random(club, seed, games=12):
    """Plays whatever is offered, under any house rules: joining, leaving, marks, payments and all. Returns the ids."""
    chance, people = Random(seed), club.players(*NAMES[:5])
    for number in range(games):
        game_type, longest = (("cacho", 110), ("oicho_kabu", 50))[number % 2]
        game = club.start(game_type, chance.sample(people, 3), rules=random_rules(game_type, chance))
        while game["status"] == "playing" and game["version"] < 2 * longest:
            offers = offers_of(game.latest)
            ending = [each for each in offers if each["type"] == "finish" and game["version"] > longest]
            if not (move := random_move(ending or offers, chance, people)):
                break
            game.play(event(move["type"]) | move)
    return people


def read_games(club):
    """Returns the games that aren't void, in the order of their starts, with every id taken to its survivor.

    Each has `id`, `game_type`, `night`, `status`, `rules`, `players`, `scores`, `ranks`, `winners`, `is_for_teams`, the
    `moves` that stand, a sitting's `rounds`, and the API's whole reply as `shown`.
    """
    people = {each["id"]: each for each in club.every("/players", all=True)}

    def merged(value):
        if isinstance(value, dict):
            return {name: merged(each) for name, each in value.items()}
        if isinstance(value, list):
            return [*map(merged, value)]
        return people[value]["counts_as"] if value in people else value

    games = []
    for listed in reversed(club.every("/games", limit=500)):
        game = merged(club.get(f"/games/{listed['id']}", version=listed["version"]))  # which replays the log
        if game["status"] != "void":
            results, path = game["results"], f"/games/{game['id']}"
            is_kabu, players = game["game_type"] == "oicho_kabu", [each["id"] for each in game["players"]]
            winners = [each["player"] for each in results if each["rank"] == 1 and (each["score"] > 0 or not is_kabu)]
            games.append(
                SimpleNamespace(
                    **{name: game[name] for name in ("id", "game_type", "night", "status", "rules")},
                    players=players,
                    scores={each["player"]: each["score"] for each in results},
                    ranks={each["player"]: each["rank"] for each in results},
                    winners=winners if game["status"] == "finished" else [],
                    is_for_teams=bool(people[players[0]]["members"]),
                    moves=merged(club.every(f"{path}/moves", limit=500)),
                    rounds=merged(club.every(f"{path}/settlements", limit=500)) if is_kabu else [],
                    shown=game,
                )
            )
    return games
