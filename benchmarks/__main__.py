"""Measures the service: `scripts/benchmark [PART ...]`."""

import sys
import tempfile
from pathlib import Path

from benchmarks import appends, club_file, growth, imports, neighbours, regulars, seasons, sitting, tournaments
from benchmarks.rig import Rig
from service.operations.postgres.private import PrivatePostgres

PARTS = {
    "appends": appends.measure,
    "neighbours": neighbours.measure,
    "sitting": sitting.measure,
    "seasons": seasons.measure,
    "regulars": regulars.measure,
    "tournaments": tournaments.measure,
    "imports": imports.measure,
    "previews": imports.measure_previews,
    "club-file": club_file.measure,
    "growth": growth.measure,
}

with tempfile.TemporaryDirectory(prefix="scorekeeper-benchmark-") as name:
    folder = Path(name)
    folder.chmod(0o755)
    postgres = PrivatePostgres(folder)
    with postgres.running():
        for part in sys.argv[1:] or PARTS:
            PARTS[part](Rig(postgres, folder))
