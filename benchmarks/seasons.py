"""A league's table and the ratings with 5,000 games, against 500; and a draw for 300."""

import time
from datetime import UTC, datetime, timedelta
from random import Random

from benchmarks import load
from benchmarks.rig import SCOREKEEPER, Club, Rig, verdict
from service import organising, roster
from service.values import Id, new_id

SMALL, LARGE = 500, 5000
LEAGUE = {"name": "League", "game_type": "cacho", "format": "league", "points": [4, 2, 1], "best": 100}


def measure(rig: Rig) -> None:
    url, chance = rig.database(), Random(5)
    clubs = [Club(url), Club(url)]
    leagues = [_season(club, games, chance) for club, games in zip(clubs, (SMALL, LARGE), strict=True)]
    with rig.serving(SCOREKEEPER, url) as server:
        for what, paths in {"A league's table": leagues, "The ratings": ["/ratings?game_type=cacho"] * 2}.items():
            reads = [
                (server.port, [load.request(club.key, path)] * 15) for club, path in zip(clubs, paths, strict=True)
            ]
            small, large = load.latencies(*reads)
            detail = f"{large:.0f} against {small:.0f} ms"
            verdict(f"{what} with ten times the games", large / small, at_most=10, detail=detail)
        _draws(clubs[0], server.port)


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
    organising.create(club.db, club.actor, league := new_id(), terms)
    return f"/competitions/{league}/standings"


def _draws(club: Club, port: int) -> None:
    entrants: list[Id] = [roster.add(club.db, club.actor.club, {"name": f"Entrant {n}"})[0].id for n in range(300)]
    for size in (2, 4, 10):
        terms = {"name": "Cup", "game_type": "cacho", "format": "tournament", "entrants": entrants}
        organising.create(club.db, club.actor, cup := new_id(), terms)
        longest = 0.0
        for _ in range(6):
            started = time.perf_counter()
            next(load.timed(port, [load.request(club.key, f"/competitions/{cup}/rounds", {"table_size": size})]))
            longest = max(longest, time.perf_counter() - started)
            for (game,) in club.db.execute("SELECT id FROM games WHERE status = 'playing'").fetchall():
                club.record(game, [{"type": "finish"}])
        verdict(f"Seconds for the slowest of six draws for 300, at tables of {size}", longest, at_most=2)
