"""What pinning a release and testing against it share."""

import gzip
import hashlib
import json
from functools import cache
from pathlib import Path

import psycopg

HERE = Path(__file__).parent
PROJECTIONS = ("games", "results", "outcomes", "settlements", "reviews", "debts", "thrown_dice")


@cache
def sample_of(release):
    return json.loads(gzip.decompress((HERE / release / "sample.json.gz").read_bytes()))


def checksum(file):
    return f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.relative_to(HERE)}"


def projections(url):
    """The projector's number, and a digest of every projected row."""
    with psycopg.connect(url) as db:
        db.execute("SET TIME ZONE 'UTC'")
        [(projector,)] = db.execute("SELECT DISTINCT projector FROM games")
        tables = [
            sorted(json.dumps(row) for (row,) in db.execute(f"SELECT row_to_json(row) FROM {table} row"))
            for table in PROJECTIONS
        ]
    return str(projector), hashlib.sha256(json.dumps(tables).encode()).hexdigest()
