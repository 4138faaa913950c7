"""What the measurements share: databases, servers on loopback, simulated games, and the verdict."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

import msgspec
import psutil
from psycopg.conninfo import make_conninfo

from service import commands
from service.common.values import Id, Json, new_id
from service.domain import simulation
from service.domain.rules.registry import GAMES
from service.operations.postgres import schema
from service.operations.postgres.private import PrivatePostgres
from service.projections import projector
from service.store import database, keys
from service.validation.games import Batch, NewGame

WORKERS = 2
SCOREKEEPER = ("service.server",)


class Club:
    """Records in this process, to set a measurement up quickly."""

    def __init__(self, url: str) -> None:
        schema.migrate(url)
        self.url, self.db = url, database.connect(url)
        club, self.key = commands.clubs.create(self.db, "Benchmark", "UTC")
        self.actor = keys.authenticate(self.db, keys.digest(self.key))
        self.players = [commands.players.add(self.db, club.id, {"name": f"Player {n}"})[0].id for n in range(40)]

    def start(self, game_type: str, seated: Sequence[Id], **more: str) -> Id:
        return commands.games.start(
            self.db, self.actor, NewGame.of({"game_type": game_type, "players": seated, **more})
        ).id

    def record(self, game_id: Id, moves: Sequence[Json]) -> None:
        commands.games.record(
            self.db, self.actor, game_id, Batch.of({"events": [{"id": new_id(), **move} for move in moves]})
        )

    def repeat(self, nights: int, times: int) -> None:
        """Copies the projections of that many nights to the nights after them. The copies have no logs."""
        for table, game in (projector.TABLES | {"reviews": "game_id"}).items():
            query = f"""
                INSERT INTO {table} SELECT copied.*
                FROM {table} one, to_jsonb(one) old, generate_series(%(nights)s::int, %(last)s, %(nights)s) days,
                    jsonb_populate_record(one, jsonb_build_object('{game}', md5(concat({game}, days)),
                        'night', (old ->> 'night')::date + days,
                        'started_at', (old ->> 'started_at')::timestamptz + days * interval '1 day')) copied
                WHERE one.club_id = %(club)s ORDER BY days"""
            self.db.execute(query, {"club": self.actor.club, "nights": nights, "last": nights * times - 1})


@dataclass
class Served:
    port: int
    process: psutil.Process

    def largest_worker_mb(self) -> float:
        return max(worker.memory_info().rss for worker in self.process.children()) / 1e6

    def idle_worker_mb(self) -> float:
        """Waits for the only worker's helpers to end. What it shares with its launcher is counted once."""
        [worker] = self.process.children()
        [launcher] = worker.children()
        while launcher.children():
            time.sleep(1)
        return (worker.memory_info().rss + launcher.memory_full_info().uss) / 1e6


@dataclass
class Rig:
    postgres: PrivatePostgres
    folder: Path

    def database(self, template: str = "template0") -> str:
        name = f"b{new_id().replace('-', '')}"
        with database.connect(self.postgres.url) as db:
            db.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return make_conninfo(self.postgres.url, dbname=name)

    @contextmanager
    def serving(self, module: Sequence[str], url: str, workers: int = WORKERS) -> Iterator[Served]:
        env = os.environ | {"DATABASE_URL": url, "SCOREKEEPER_RATE_LIMIT": "1000000"}
        with socket.create_server(("127.0.0.1", 0)) as listener, (self.folder / "log").open("a") as log:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # also for clients that come early
            command = [sys.executable, "-m", *module, str(listener.fileno()), str(workers)]
            with subprocess.Popen(
                command, env=env, stdin=subprocess.PIPE, stderr=log, pass_fds=[listener.fileno()]
            ) as server:
                yield Served(listener.getsockname()[1], psutil.Process(server.pid))


def simulate(game_type: str, seated: Sequence[Id], chance: Random) -> list[Json]:
    game = GAMES[game_type]
    moves = simulation.moves(game, game.initial(game.presets["standard"].rules, seated), chance)
    return msgspec.json.decode(msgspec.json.encode(list(moves)))


def verdict(what: str, value: float, *, at_least: float = 0, at_most: float = float("inf"), detail: str = "") -> None:
    target = f"at least {at_least}" if at_least else f"at most {at_most}"
    print(f"{'met ' if at_least <= value <= at_most else 'MISS'}  {what}: {value:.2f} ({target}). {detail}", flush=True)
