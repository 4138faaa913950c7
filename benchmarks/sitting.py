"""An append late in a very long sitting, against the same append at the start of one."""

from random import Random

from benchmarks import load
from benchmarks.rig import SCOREKEEPER, Club, Rig, simulate, verdict

LENGTH = 20_000


def measure(rig: Rig) -> None:
    club, chance = Club(rig.database()), Random(2)
    seated = club.players[:4]
    long_game, version = club.start("oicho_kabu", seated), 1
    while version < LENGTH:
        rounds = simulate("oicho_kabu", seated, chance)[:-1]  # without its finish
        club.record(long_game, rounds)
        version += len(rounds)

    early, late = [], []
    for _ in range(8):
        rounds = simulate("oicho_kabu", seated, chance)[:-1]
        early += load.single_events(club.key, club.start("oicho_kabu", seated), rounds)
        late += load.single_events(club.key, long_game, rounds, version + len(late))
    with rig.serving(SCOREKEEPER, club.url) as server:
        first, last = load.latencies((server.port, early), (server.port, late))
    verdict(
        f"Append at event {LENGTH:,}, to one at the start",
        last / first,
        at_most=1.2,
        detail=f"{last:.2f} against {first:.2f} ms",
    )
