"""Importing 5,000 games against 500, over HTTP, while a table records at the same worker."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from random import Random

from benchmarks import load
from benchmarks.neighbours import longest_wait, ordinary_table
from benchmarks.rig import SCOREKEEPER, Club, Rig, verdict
from service.store import keys

SMALL, LARGE = 500, 5000


def measure(rig: Rig) -> None:
    url, seconds = rig.database(), {}
    clubs = {games: Club(url) for games in (SMALL, LARGE)}
    with rig.serving(SCOREKEEPER, url, workers=1) as server, ThreadPoolExecutor() as pool:
        for games, club in clubs.items():
            waits, key = (
                ordinary_table(club, server.port),
                keys.create(club.db, club.actor.club, "Import", "manager").key,
            )
            next(waits)
            started = time.perf_counter()
            importing = longest_wait(waits, pool, server.port, [_upload(key, games)])
            seconds[games] = time.perf_counter() - started
        exporting = longest_wait(waits, pool, server.port, [load.request(key, "/results?format=xlsx")])
        memory = server.largest_worker_mb()
    detail = f"{seconds[LARGE]:.1f} against {seconds[SMALL]:.1f} s"
    verdict("Importing ten times the games", seconds[LARGE] / seconds[SMALL], at_most=11, detail=detail)
    verdict(f"Seconds to import {LARGE:,} games", seconds[LARGE], at_most=60)
    verdict("Longest wait in seconds, beside that import", importing, at_most=0.25)
    verdict("Longest wait in seconds, beside a workbook of those results", exporting, at_most=0.25)
    verdict("The worker after both, MB", memory, at_most=150)


def _upload(key: str, games: int) -> bytes:
    chance, rows = Random(6), ["Date,Game,Player,Score"]
    for number in range(games):
        night = date(2016, 1, 1) + timedelta(number // 10)
        rows += [f"{night},{number},Player {each},{chance.randint(80, 220)}" for each in chance.sample(range(60), 4)]
    content = "\n".join(rows)
    head = f"POST /v1/imports HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {key}\r\n"
    return f"{head}Content-Length: {len(content)}\r\n\r\n{content}".encode()
