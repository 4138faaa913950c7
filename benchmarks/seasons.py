"""A league's table and the ratings with 5,000 games, against 500; and a draw for 300."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from random import Random

from benchmarks import load
from benchmarks.neighbours import longest_wait, ordinary_table
from benchmarks.rig import SCOREKEEPER, Club, Rig, verdict
from service import commands
from service.common.values import Id, new_id
from service.store import keys

SMALL, LARGE = 500, 5000
LEAGUE = {"name": "League", "game_type": "cacho", "format": "league", "points": [4, 2, 1], "best": 100}


def measure(rig: Rig) -> None:
    url, chance = rig.database(), Random(5)
    clubs = [Club(url), Club(url)]
    leagues = [_season(club, games, chance) for club, games in zip(clubs, (SMALL, LARGE), strict=True)]
    with rig.serving(SCOREKEEPER, url, workers=1) as server:
        for what, paths in {"A league's table": leagues, "The ratings": ["/ratings?game_type=cacho"] * 2}.items():
            reads = [
                (server.port, [load.request(club.key, path)] * 15) for club, path in zip(clubs, paths, strict=True)
            ]
            small, large = load.latencies(*reads)
            detail = f"{large:.0f} against {small:.0f} ms"
            verdict(f"{what} with ten times the games", large / small, at_most=10, detail=detail)
        _draws(clubs[0], server.port, keys.create(clubs[0].db, clubs[0].actor.club, "Draws", "manager").key)


def _season(club: Club, games: int, chance: Random) -> str:
    for number in range(games):
        seated = chance.sample(club.players, 4)
        started_at = datetime(2020, 1, 1, 20, tzinfo=UTC) + timedelta(days=number // 20, minutes=number % 20)
        scores = [{"player": player, "score": chance.randint(80, 220)} for player in seated]
        club.record(
            club.start("cacho", seated, started_at=started_at.isoformat()), [{"type": "result", "scores": scores}]
        )
    club.db.execute("ANALYZE")
    terms = LEAGUE | {"rank_by": ["points", "head_to_head", "average_score"]}
    commands.competitions.create(club.db, club.actor, league := new_id(), terms)
    return f"/competitions/{league}/standings"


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
