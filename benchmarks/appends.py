"""Single events over HTTP, from 16 clients playing whole games."""

from contextlib import ExitStack
from itertools import cycle
from random import Random
from statistics import median
from uuid import UUID

from benchmarks import library, load
from benchmarks.rig import SCOREKEEPER, Club, Rig, simulate, verdict
from service.domain.rules.registry import GAMES
from service.store import keys

CLIENTS = 16
ROUNDS = 11  # after one to warm up; short ones, so that a noisy spell falls on every side
SIDES = {"ours": SCOREKEEPER, "library": ("benchmarks.rivals", "library"), "bare": ("benchmarks.rivals", "bare")}


def measure(rig: Rig) -> None:
    club, chance = Club(rig.database()), Random(1)
    club.db.execute("CREATE TABLE bare (game uuid, version integer, body json, PRIMARY KEY (game, version))")
    store = library.application(club.url, cache=False)
    tablets = [keys.create(club.db, club.actor.club, "Tablet", "recorder").key for _ in range(CLIENTS)]

    def whole_game(key: str, game_type: str) -> list[bytes]:
        seated = chance.sample(club.players, 4)
        game_id = club.start(game_type, seated)
        store.save(library.Game(UUID(game_id), game_type, seated))
        return load.single_events(key, game_id, simulate(game_type, seated, chance))

    rounds, memory = [], []
    with ExitStack() as servers:
        served = {name: servers.enter_context(rig.serving(module, club.url)) for name, module in SIDES.items()}
        for _ in range(1 + ROUNDS):
            clients = list(map(whole_game, tablets, cycle(GAMES)))
            rounds.append({name: load.rate(server.port, clients) for name, server in served.items()})
            memory.append(served["ours"].largest_worker_mb())
    store.close()

    for rival, target in (("library", 2.5), ("bare", 0.5)):
        ratios = [each["ours"] / each[rival] for each in rounds[1:]]
        ours, theirs = (median(each[side] for each in rounds[1:]) for side in ("ours", rival))
        detail = f"{ours:.0f} against {theirs:.0f} a second; rounds from {min(ratios):.2f} to {max(ratios):.2f}"
        verdict(f"Append rate, ours to {rival}", median(ratios), at_least=target, detail=detail)
    verdict("Largest worker, MB", max(memory), at_most=150, detail=f"From {memory[0]:.0f} after the first round")
