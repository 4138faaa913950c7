"""Each kind of draw for 500, and reading a 64-pair championship, in a club that has 50,000 other games."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from benchmarks import load
from benchmarks.neighbours import longest_wait, ordinary_table
from benchmarks.rig import SCOREKEEPER, Club, Rig, verdict
from service import commands
from service.common import limits
from service.common.values import Id, Json, new_id
from service.domain.competitions.planned import standings
from service.domain.competitions.planned.course import Course
from service.domain.timeline.events import Fixture
from service.projections import match_games
from service.store import competitions, keys
from service.validation.games import NewGame

OTHER_GAMES = 50_000
KNOCKOUT = {"kind": "knockout", "best_of": 3, "third_place": True}
PLANS: dict[str, list[Json]] = {
    "mixed tables of 2": [{"kind": "tables", "table_size": 2, "rounds": 3}],
    "mixed tables of 4": [{"kind": "tables", "table_size": 4, "rounds": 3}],
    "mixed tables of 10": [{"kind": "tables", "table_size": 10, "rounds": 3}],
    "Swiss at tables of 2": [{"kind": "swiss", "table_size": 2, "rounds": 3}],
    "Swiss at tables of 4": [{"kind": "swiss", "table_size": 4, "rounds": 3}],
    "125 groups, and a knockout from them": [{"kind": "groups", "groups": 125, "advance": 2}, KNOCKOUT],
    "a knockout": [KNOCKOUT],
}
MOST_MATCHES: list[Json] = [{"kind": "groups", "groups": 13, "advance": 2}, KNOCKOUT]


def measure(rig: Rig) -> None:
    club, chance = Club(rig.database()), Random(7)
    manager = keys.create(club.db, club.actor.club, "Draws", "manager").key
    people = [_add(club, name=f"Entrant {number}") for number in range(limits.ENTRANTS)]
    commands.players.merge(club.db, club.actor, _add(club, name="Duplicate"), club.players[0])
    _other_games(club)
    with rig.serving(SCOREKEEPER, club.url, workers=1) as server:
        _championship(club, server.port, people, chance)
        for name, stages in PLANS.items():
            cup, seconds = _begin(club, people, stages), [0.0]
            for number in range(stages[0].get("rounds", len(stages))):
                if number:
                    _play_all(club, cup, chance)
                seconds += load.timed(
                    server.port, [load.request(manager, f"/competitions/{cup}/draws", _ask(club, cup))]
                )
            verdict(f"Seconds for the slowest draw for 500: {name}", max(seconds), at_most=1)
        draw = load.request(manager, f"/competitions/{_begin(club, people, MOST_MATCHES)}/draws", {"id": new_id()})
        verdict("Seconds to draw 500 into 13 groups, of 9,367 matches", *load.timed(server.port, [draw]), at_most=1)
        _draws(club, server.port, manager)


def _other_games(club: Club) -> None:
    """Copies one game's rows, which is far quicker than recording so many."""
    seated = club.players[:4]
    scores = [{"player": player, "score": 100 + seat} for seat, player in enumerate(seated)]
    club.record(club.start("cacho", seated), [{"type": "result", "scores": scores}])
    for table, column in (("games", "id"), ("results", "game_id")):
        copy = f"jsonb_populate_record({table}, jsonb_build_object('{column}', md5(number::text)::uuid))"
        query = f"INSERT INTO {table} SELECT copy.* FROM {table}, generate_series(2, %s) number, {copy} copy"
        club.db.execute(query, [OTHER_GAMES])
    club.db.execute("ANALYZE")


def _championship(club: Club, port: int, people: list[Id], chance: Random) -> None:
    pairs = [_add(club, members=people[number : number + 2]) for number in range(0, 128, 2)]
    cup = _begin(club, pairs, [{"kind": "groups", "groups": 16, "advance": 2, "best_of": 3}, KNOCKOUT], teams=True)
    for _ in range(2):
        commands.planned.draw(club.db, club.actor, cup, new_id(), _ask(club, cup))
        _play_all(club, cup, chance)
    for number in range(8):
        changed = {"out": pairs[number], "in": _add(club, members=[people[2 * number], people[-1 - number]])}
        commands.planned.substitute(club.db, club.actor, cup, new_id(), changed)
    for part in ("matches?limit=500", "matches?format=html", "standings"):
        [median] = load.latencies((port, [load.request(club.key, f"/competitions/{cup}/{part}")] * 21))
        detail = f"{len(_course(club, cup).games)} games and 8 substitutions"
        verdict(f"Milliseconds for /{part} of a 64-pair championship", median, at_most=100, detail=detail)


def _add(club: Club, **player: object) -> Id:
    return commands.players.add(club.db, club.actor.club, player)[0].id


def _begin(club: Club, entrants: list[Id], stages: list[Json], *, teams: bool = False) -> Id:
    terms = {"name": "Cup", "game_type": "cacho", "format": "tournament", "teams": teams, "entrants": entrants}
    commands.competitions.create(club.db, club.actor, cup := new_id(), terms | {"stages": stages})
    return cup


def _course(club: Club, cup: Id) -> Course:
    return match_games.course_of(club.db, club.actor.club, competitions.get(club.db, club.actor.club, cup))


def _ask(club: Club, cup: Id) -> Json:
    """Returns a request for a draw that settles any tie at a cut."""
    course = _course(club, cup)
    tables = standings.of_stage(course, course.tournament.stage)
    return {"prefer": [row.player for table in tables for row in table[:2]]}


def _play_all(club: Club, cup: Id, chance: Random) -> None:
    """Plays every match that is drawn. The games skip the check of their match, which would be most of the time."""
    while ready := [match for match in _course(club, cup).matches if match.status == "ready"]:
        for match in ready:
            new = NewGame.of({"game_type": "cacho", "players": match.players})
            fixture = Fixture(cup, match.round, match.id)
            game = commands.games.start(club.db, club.actor, new, competition=fixture, entrants=match.players)
            scores = [{"player": player, "score": chance.randint(80, 220)} for player in match.players]
            club.record(game.id, [{"type": "result", "scores": scores}])


def _draws(club: Club, port: int, manager: str) -> None:
    entrants: list[Id] = [
        commands.players.add(club.db, club.actor.club, {"name": f"Entrant {n}"})[0].id for n in range(300)
    ]
    waits, slowest, wait = ordinary_table(club, port), 0.0, 0.0
    for size in (2, 4, 10):
        terms = {"name": "Cup", "game_type": "cacho", "format": "tournament", "entrants": entrants}
        commands.competitions.create(club.db, club.actor, cup := new_id(), terms)
        for _ in range(6):
            started, draw = (
                time.perf_counter(),
                load.request(manager, f"/competitions/{cup}/rounds", {"table_size": size}),
            )
            with ThreadPoolExecutor() as pool:
                wait = max(wait, longest_wait(waits, pool, port, [draw]))
            slowest = max(slowest, time.perf_counter() - started)
            for (game,) in club.db.execute("SELECT id FROM games WHERE status = 'playing' AND table_name <> ''"):
                club.record(game, [{"type": "finish"}])
    verdict("Seconds for the slowest of six draws for 300, at tables of 2, 4 and 10", slowest, at_most=2)
    verdict("Longest wait in seconds, beside those draws", wait, at_most=0.25)
