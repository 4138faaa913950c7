"""Reading and rebuilding with 1,000,000 events stored, against 100,000."""

import os
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from uuid import uuid4

import psutil

from benchmarks import library, load
from benchmarks.rig import SCOREKEEPER, Club, Rig, simulate, verdict
from service.common.values import Id, Json, new_id
from service.domain.rules.registry import GAMES
from service.store import database

SMALL, LARGE = 100_000, 1_000_000
GAMES_A_NIGHT = 20
FIRST_NIGHT = datetime(2020, 1, 1, 20, tzinfo=UTC)

Script = tuple[str, list[Id], list[Json]]


def measure(rig: Rig) -> None:
    club, chance = Club(rig.database()), Random(3)
    tables = [(game_type, chance.sample(club.players, 4)) for game_type in list(GAMES) * 100]
    scripts = [(game_type, seated, simulate(game_type, seated, chance)) for game_type, seated in tables]
    numbers = count()

    def fill(events: int) -> list[Id]:
        games = []
        while events > 0:
            number = next(numbers)
            game_type, seated, moves = scripts[number % len(scripts)]
            started_at = FIRST_NIGHT + timedelta(days=number // GAMES_A_NIGHT, minutes=number % GAMES_A_NIGHT)
            games.append(club.start(game_type, seated, started_at=started_at.isoformat()))
            club.record(games[-1], moves)
            events -= 1 + len(moves)
        club.db.execute("VACUUM ANALYZE")
        return games

    games, name = fill(SMALL), club.db.info.dbname
    club.db.close()
    small = rig.database(template=name)
    club.db = database.connect(club.url)
    fill(LARGE - SMALL)
    club.db.execute("CHECKPOINT")

    reads = {
        "A history page": [f"/players/{player}/games?limit=20" for player in club.players],
        "A night's standings": [f"/nights/{FIRST_NIGHT.date() + timedelta(night)}/standings" for night in range(20)],
        "Opening a game": [f"/games/{game}" for game in games],
    }
    with rig.serving(SCOREKEEPER, small) as few, rig.serving(SCOREKEEPER, club.url) as many:
        for what, paths in reads.items():
            requests = [load.request(club.key, path) for path in chance.choices(paths, k=600)]
            before, after = load.latencies((few.port, requests), (many.port, requests))
            verdict(
                f"{what}, large to small", after / before, at_most=1.3, detail=f"{after:.2f} against {before:.2f} ms"
            )
    _rebuilds(small, club.url, _library_rate(rig.database(), scripts))


def _rebuilds(small: str, large: str, theirs: float) -> None:
    start_up = median(_command("migrate", small)[0] for _ in range(3))
    runs = [_command("rebuild", url) for url in (small, small, large, small, small)]
    long, large_mb = runs.pop(2)
    short, small_mb = map(median, zip(*runs, strict=True))
    early, ours = SMALL / (short - start_up), LARGE / (long - start_up)
    verdict("Rebuild time per event, large to small", early / ours, at_most=1.3)
    verdict(
        "Rebuild memory, large to small",
        large_mb / small_mb,
        at_most=1.1,
        detail=f"{large_mb:.0f} against {small_mb:.0f} MB",
    )
    verdict(
        "Rebuild rate, to the library's replay",
        ours / theirs,
        at_least=0.5,
        detail=f"{ours:.0f} against {theirs:.0f} events a second",
    )


def _command(name: str, url: str) -> tuple[float, float]:
    """Its seconds, and its most memory in MB."""
    started, most = time.perf_counter(), 0
    command = [Path(sys.executable).with_name("scorekeeper"), name]
    process = psutil.Popen(command, env=os.environ | {"DATABASE_URL": url}, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        most = max(most, process.memory_info().rss)
        time.sleep(0.02)
    if process.returncode:
        raise RuntimeError(f"{name} failed")
    return time.perf_counter() - started, most / 1e6


def _library_rate(url: str, scripts: list[Script]) -> float:
    store, stored = library.application(url, cache=False), []
    for game_type, seated, moves in scripts * 2:
        game = library.Game(uuid4(), game_type, seated)
        for move in moves:
            game.move({"id": new_id(), **move})
        store.save(game)
        stored.append(game.id)
    started = time.perf_counter()
    events = sum(store.repository.get(game_id).version for game_id in stored)
    seconds = time.perf_counter() - started
    store.close()
    return events / seconds
