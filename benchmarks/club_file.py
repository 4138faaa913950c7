"""Saving and loading a club's own file, with 200,000 events against 20,000."""

import io
import time
from random import Random

from benchmarks.rig import Club, Rig, simulate, verdict
from service import commands
from service.domain.rules.registry import GAMES
from service.operations.club_file import loading, saving
from service.operations.club_file.container import ClubFile

SMALL, LARGE = 20_000, 200_000


def measure(rig: Rig) -> None:
    small, large = _move(rig, SMALL), _move(rig, LARGE)
    for what, before, after in zip(("Saving", "Loading"), small, large, strict=True):
        ratio = (after / LARGE) / (before / SMALL)
        verdict(
            f"{what}, time per event, large to small", ratio, at_most=1.3, detail=f"{after:.1f} against {before:.1f} s"
        )


def _move(rig: Rig, events: int) -> tuple[float, float]:
    """Returns the seconds that saving and loading took."""
    club, chance, games = Club(rig.database()), Random(3), 0
    while events > 0:
        game_type, seated = chance.choice([*GAMES]), chance.sample(club.players, 4)
        club.record(club.start(game_type, seated), moves := simulate(game_type, seated, chance))
        events, games = events - 1 - len(moves), games + 1
    started = time.perf_counter()
    saving.save(club.db, club.actor.club, file := io.BytesIO())
    saved = time.perf_counter()
    loading.load(club.db, commands.clubs.create(club.db, "New")[0].id, ClubFile(io.BytesIO(file.getvalue())))
    print(f"      {games:,} games make a file of {file.tell() / 2**20:.1f} MiB.")
    return saved - started, time.perf_counter() - saved
