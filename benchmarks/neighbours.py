"""How long an ordinary table waits while others ask the same worker for the most that they may."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from random import Random
from statistics import median

from benchmarks import load
from benchmarks.rig import SCOREKEEPER, Club, Rig, simulate, verdict
from service.common.values import Id, Json, new_id
from service.store import keys


def measure(rig: Rig) -> None:
    club, chance = Club(rig.database()), Random(4)
    seated = club.players[:4]
    greedy = [keys.create(club.db, club.actor.club, "Greedy", "recorder").key for _ in range(16)]
    medium, longest = (_sitting(club, seated, length, chance) for length in (3000, 49_000))

    def dry_run(key: str, game_id: Id, events: Sequence[Json]) -> bytes:
        body = {"events": [{"id": new_id(), **event} for event in events]}
        return load.request(key, f"/games/{game_id}/events?dry_run=true", body)

    limits = [{"type": "amend_start", "rules": {"limit": 1000 + number}} for number in range(70)]
    bets = [{"player": seated[1], "chips": 1, "net": 1, "hand": f"field_{field}"} for field in (1, 2, 3, 4)]
    bets += [bet | {"player": player} for bet in bets for player in seated[2:]]
    rounds = [{"type": "mark_round", "dealer": seated[0], "bets": bets}] * 780
    empty = club.start("oicho_kabu", seated)
    scenes = {
        "six dry runs of 70 corrections to 3,000 events": [dry_run(key, medium, limits) for key in greedy[:6]],
        "an undo at 49,000 events": [dry_run(greedy[0], longest, [{"type": "undo"}])],
        "24 batches of 1 MB from four keys": [dry_run(key, empty, rounds) for key in greedy[:4] * 6],
        "48 batches just short enough to stay in the worker": [dry_run(key, empty, rounds[:3]) for key in greedy * 3],
        "sixteen keys reading the moves of 49,000": [load.request(key, f"/games/{longest}/moves") for key in greedy],
    }
    with rig.serving(SCOREKEEPER, club.url, workers=1) as server, ThreadPoolExecutor(48) as pool:
        waits = ordinary_table(club, server.port)
        usual = median(next(waits) for _ in range(200))
        for scene, requests in scenes.items():
            wait = longest_wait(waits, pool, server.port, requests)
            detail = f"{1000 * wait:.0f} ms, against {1000 * usual:.1f} ms when alone"
            verdict(f"Longest wait in seconds, beside {scene}", wait, at_most=0.25, detail=detail)
        verdict("The worker and its launcher, idle after all that, MB", server.idle_worker_mb(), at_most=150)


def ordinary_table(club: Club, port: int) -> Iterator[float]:
    """Records one move after another, and gives the time of each. Any refusal fails it."""
    seated = club.players[:4]
    path = f"/games/{club.start('cacho', seated)}/events"
    skips = ({"id": new_id(), "type": "skip", "player": player} for player in cycle(seated))
    return load.timed(port, (load.request(club.key, path, {"events": [skip]}) for skip in skips))


def longest_wait(waits: Iterator[float], pool: ThreadPoolExecutor, port: int, requests: Sequence[bytes]) -> float:
    running, longest = [pool.submit(next, load.timed(port, [each])) for each in requests], 0.0
    while not all(each.done() for each in running):
        longest = max(longest, next(waits))
        time.sleep(0.01)
    for each in running:
        each.result()
    return longest


def _sitting(club: Club, seated: Sequence[Id], length: int, chance: Random) -> Id:
    game_id, version = club.start("oicho_kabu", seated), 1
    while version < length:
        club.record(game_id, rounds := simulate("oicho_kabu", seated, chance)[:-1])  # without its finish
        version += len(rounds)
    return game_id
