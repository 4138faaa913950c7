"""An append late in a very long sitting, against one at its start; and reading moves after many reassigns."""

from random import Random

from benchmarks import load
from benchmarks.rig import SCOREKEEPER, Club, Rig, simulate, verdict

LENGTH = 20_000
REASSIGNS = 400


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
    reads = [_reads(club, chance, reassigns) for reassigns in (0, REASSIGNS)]
    with rig.serving(SCOREKEEPER, club.url) as server:
        plain, reassigned = load.latencies(*((server.port, each) for each in reads))
        first, last = load.latencies((server.port, early), (server.port, late))
    verdict(
        f"Append at event {LENGTH:,}, to one at the start",
        last / first,
        at_most=1.2,
        detail=f"{last:.2f} against {first:.2f} ms",
    )
    verdict(
        f"Reading 3,000 moves after {REASSIGNS} reassigns, to none",
        reassigned / plain,
        at_most=2,
        detail=f"{reassigned:.0f} against {plain:.0f} ms",
    )


def _reads(club: Club, chance: Random, reassigns: int) -> list[bytes]:
    seated, absent = club.players[:4], club.players[4]
    game_id, moves = club.start("oicho_kabu", seated), 0
    while moves < 3000:
        club.record(game_id, rounds := simulate("oicho_kabu", seated, chance)[:-1])
        moves += len(rounds)
    for number in range(reassigns):
        player, to = (absent, seated[0]) if number % 2 else (seated[0], absent)
        club.record(game_id, [{"type": "reassign", "player": player, "to": to}])
    return [load.request(club.key, f"/games/{game_id}/moves")] * 30
