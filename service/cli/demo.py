"""A club with a few weeks of simulated nights."""

import random
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import click
import msgspec

from service import recording, simulation
from service.cli.clubs import found_club
from service.cli.context import open_database, progress
from service.rules.game import GameType
from service.rules.registry import GAMES
from service.store import keys, players
from service.store.clubs import Club
from service.store.database import Db
from service.store.keys import Actor
from service.validation.games import BATCH, NEW_GAME
from service.validation.loading import load
from service.values import Id, new_id

_NAMES = ("Álvaro", "Ana", "José", "María Peña", "Ximena", "O'Neil", "田中", "さくら", "Kenji", "Wara")
_NIGHTS = 21


@click.command()
def demo() -> None:
    """Fill a new club with three weeks of simulated nights, and print its key."""
    chance = random.Random(2026)
    with open_database() as db:
        club, secret = found_club(db, "Demo club (simulated)")
        actor = keys.holder(db, secret)
        assert actor
        regulars = [players.create(db, club.id, new_id(), name)[0].id for name in _NAMES]
        tonight = club.night_of(datetime.now(UTC))
        for nights_ago in progress(range(_NIGHTS, 0, -1), "Playing", _NIGHTS):
            _play_night(db, actor, club, tonight - timedelta(nights_ago), regulars, chance)
    click.echo(f"Simulated {_NIGHTS} nights.\nClub: {club.id}\nManager key: {secret}")
    click.echo(f"While `scorekeeper serve` runs, sign in at http://127.0.0.1:8000/#key={secret}")


def _play_night(db: Db, actor: Actor, club: Club, night: date, regulars: list[Id], chance: random.Random) -> None:
    for hour in (20, 22):
        for table, game in enumerate(GAMES.values(), 1):
            asked = {
                "game_type": game.name,
                "players": chance.sample(regulars, chance.randint(3, 5)),
                "rules": {"preset": chance.choice(["standard", *game.presets])},
                "table": str(table),
                "started_at": datetime.combine(night, time(hour, table), ZoneInfo(club.timezone)).isoformat(),
            }
            _play_game(db, actor, game, recording.start(db, actor, load(NEW_GAME, asked)), chance)


def _play_game(db: Db, actor: Actor, game: GameType, started: recording.Recorded, chance: random.Random) -> None:
    clock, events = started.snapshot.setup.started_at, []
    for move in simulation.moves(game, started.snapshot.state, chance):
        clock += timedelta(seconds=chance.randint(5, 25))
        events.append({**msgspec.to_builtins(move), "at": clock.isoformat()})
    recording.record(db, actor, started.id, load(BATCH, {"expected_version": 1, "events": events}))
