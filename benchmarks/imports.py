"""Importing 5,000 games against 500, over HTTP, while a table records at the same worker; and play beside two.

Also taking those games back, and previewing a file again in a new club and in an old one.
"""

import time
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from datetime import date, timedelta
from random import Random
from statistics import median

from benchmarks import load
from benchmarks.neighbours import longest_wait, ordinary_table
from benchmarks.rig import SCOREKEEPER, Club, Rig, verdict
from service import commands
from service.common.values import new_id
from service.store import keys

SMALL, LARGE, OLD_CLUB = 500, 5000, 50_000
SEATS = "date" + ",player,score" * 4


def measure(rig: Rig) -> None:
    url, seconds, import_id = rig.database(), {}, new_id()
    clubs = {games: Club(url) for games in (SMALL, LARGE)}
    with rig.serving(SCOREKEEPER, url, workers=1) as server, ThreadPoolExecutor() as pool:
        for games, club in clubs.items():
            waits, key = (
                ordinary_table(club, server.port),
                keys.create(club.db, club.actor.club, "Import", "manager").key,
            )
            next(waits)
            started = time.perf_counter()
            importing = longest_wait(waits, pool, server.port, [_upload(key, games, import_id)])
            seconds[games] = time.perf_counter() - started
        exporting = longest_wait(waits, pool, server.port, [load.request(key, "/results?format=xlsx")])
        started = time.perf_counter()
        taking_back = longest_wait(waits, pool, server.port, [_request(key, f"DELETE /v1/imports/{import_id}")])
        seconds_back = time.perf_counter() - started
        slowest = _play_beside_two_imports(url, server.port, pool)
        memory = server.idle_worker_mb()
    detail = f"{seconds[LARGE]:.1f} against {seconds[SMALL]:.1f} s"
    verdict("Importing ten times the games", seconds[LARGE] / seconds[SMALL], at_most=11, detail=detail)
    verdict(f"Seconds to import {LARGE:,} games", seconds[LARGE], at_most=60)
    verdict("Longest wait in seconds, beside that import", importing, at_most=0.25)
    detail = f"{seconds_back:.1f} against {seconds[LARGE]:.1f} s"
    verdict("Taking them back, against importing them", seconds_back / seconds[LARGE], at_most=2, detail=detail)
    verdict("Longest wait in seconds, beside taking them back", taking_back, at_most=0.25)
    verdict("Longest wait in seconds, beside a workbook of those results", exporting, at_most=0.25)
    for what, longest in slowest.items():
        verdict(f"Seconds for {what}, at the most, beside two imports", longest, at_most=1)
    verdict("The worker and its launcher, idle after all that, MB", memory, at_most=150)


def measure_previews(rig: Rig) -> None:
    """Each row is a game of four. The old club's games all come from imports, which gives the most to compare with."""
    club, latest = Club(url := rig.database()), OLD_CLUB // LARGE
    with rig.serving(SCOREKEEPER, url, workers=1) as server:

        def preview_again(where: str, season: int) -> None:
            path, content = f"POST /v1/imports?dry_run=true&columns={SEATS}", _season(season)
            requests = [_request(club.key, f"{path},{role}", content) for role in ("ignore", "table") * 3]
            _, *again = load.timed(server.port, requests)
            what = f"Seconds to preview {LARGE:,} rows again with a role changed, {where}"
            verdict(what, median(again), at_most=2, detail=f"At the most {max(again):.2f} s")

        preview_again("in a new club", latest)
        for season in range(latest):
            next(load.timed(server.port, [_request(club.key, "POST /v1/imports", _season(season))]))
        preview_again(f"new to a club with {OLD_CLUB:,} games", latest)
        preview_again("all already in that club", 0)


def _play_beside_two_imports(url: str, port: int, pool: ThreadPoolExecutor) -> dict[str, float]:
    """A third club keeps playing for as long as both imports run. Its first request has to start a helper."""
    club, slowest = Club(url), dict[str, float]()
    cup = {"name": "Cup", "game_type": "cacho", "format": "tournament", "entrants": club.players}
    uploads = [_upload(Club(url).key, LARGE, new_id()) for _ in range(2)]
    running = [pool.submit(next, load.timed(port, [upload])) for upload in uploads]
    while not wait(running, timeout=1, return_when=FIRST_COMPLETED).done:
        commands.competitions.create(club.db, club.actor, cup_id := new_id(), cup)
        seated = club.players[:4]
        outbox = [{"id": new_id(), "type": "skip", "player": player} for player in seated * 39]
        requests = {
            "a draw for 40": load.request(club.key, f"/competitions/{cup_id}/rounds", {"table_size": 4}),
            "an outbox of 18 KB": load.request(
                club.key, f"/games/{club.start('cacho', seated)}/events", {"events": outbox}
            ),
        }
        for what, seconds in zip(requests, load.timed(port, requests.values()), strict=True):
            slowest[what] = max(seconds, slowest.get(what, 0))
    for each in running:
        each.result()
    return slowest


def _upload(key: str, games: int, import_id: str) -> bytes:
    chance, rows = Random(6), ["Date,Game,Player,Score"]
    for number in range(games):
        night = date(2016, 1, 1) + timedelta(number // 10)
        rows += [f"{night},{number},Player {each},{chance.randint(80, 220)}" for each in chance.sample(range(60), 4)]
    return _request(key, f"POST /v1/imports?id={import_id}", "\n".join(rows))


def _season(number: int) -> str:
    chance, rows = Random(number), ["Date," + "".join(f"Player {seat},Score {seat}," for seat in "1234") + "Table"]
    for game in range(number * LARGE, (number + 1) * LARGE):
        seats = "".join(f"Player {each},{chance.randint(80, 220)}," for each in chance.sample(range(60), 4))
        rows.append(f"{date(2005, 1, 1) + timedelta(game // 10)},{seats}{game % 10 + 1}")
    return "\n".join(rows)


def _request(key: str, line: str, content: str = "") -> bytes:
    head = f"{line} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {key}\r\n"
    return f"{head}Content-Length: {len(content)}\r\n\r\n{content}".encode()
