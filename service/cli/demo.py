"""A club with a few weeks of simulated nights."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import click
import msgspec

from service import commands
from service.cli.context import open_database, progress, sign_in_link
from service.common.values import Id, Json, new_id
from service.domain import simulation
from service.domain.rules.cacho.scoring import BOXES, markable
from service.domain.rules.registry import GAMES
from service.projections import games, match_games
from service.store import competitions, keys, links
from service.store.clubs import Club
from service.store.database import Db
from service.store.keys import Actor
from service.validation.games import BATCH, NEW_GAME, NewGame
from service.validation.loading import load

_NAMES = ("Álvaro", "Ana", "José", "María Peña", "Ximena", "O'Neil", "田中", "さくら", "Kenji", "Wara")
_NIGHTS = 21


@click.command()
def demo() -> None:
    """Fill a new club with three weeks of simulated nights, and print its key."""
    with open_database() as db:
        club, secret = commands.clubs.create(db, "Demo club (simulated)")
        actor = keys.authenticate(db, keys.digest(secret))
        assert actor
        bar = _Bar(db, actor, club, random.Random(2026))
        regulars = [bar.add(name=name) for name in _NAMES]
        pairs = [bar.add(members=regulars[first : first + 2]) for first in range(0, 8, 2)]
        tonight = club.night_of(datetime.now(UTC))
        for nights_ago in progress(range(_NIGHTS, 0, -1), "Playing", _NIGHTS):
            night = tonight - timedelta(nights_ago)
            _ordinary_night(bar, night, regulars)
            if nights_ago % 7 == 1:
                _busy_night(bar, night, regulars, pairs)
        _league(bar, tonight, regulars)
        _cup(bar, pairs)
        _new_partners(bar, tonight - timedelta(2), regulars)
        _links(bar, regulars[0])
        _house_record(bar, regulars[3:5])
    click.echo(f"Simulated {_NIGHTS} nights.\nClub: {club.id}\nManager key: {secret}")
    click.echo(f"While `scorekeeper serve` runs, sign in at {sign_in_link(secret)}")


@dataclass
class _Bar:
    """Records one game after another."""

    db: Db
    actor: Actor
    club: Club
    rng: random.Random

    def add(self, **player: object) -> Id:
        return commands.players.add(self.db, self.club.id, player)[0].id

    def start(self, night: date, hour: int, game_type: str, players: list[Id], table: int, **rules: object) -> None:
        self._clock = datetime.combine(night, time(hour, table), ZoneInfo(self.club.timezone))
        setup = {"players": players, "rules": rules, "table": str(table), "started_at": self._clock.isoformat()}
        self._game = commands.games.start(self.db, self.actor, load(NEW_GAME, {"game_type": game_type, **setup}))

    def sit_at(self, game_id: Id) -> None:
        snapshot = games.get(self.db, self.club.id, game_id).snapshot(self.db)
        self._clock, self._game = snapshot.setup.started_at, commands.games.Recorded(game_id, snapshot, stored=True)

    @property
    def game_id(self) -> Id:
        return self._game.id

    @property
    def state(self) -> Any:
        return self._game.snapshot.state

    def record(self, events: Iterable[Json]) -> None:
        timed = []
        for event in events:
            self._clock += timedelta(seconds=self.rng.randint(5, 25))
            timed.append({**event, "at": self._clock.isoformat()})
        batch = load(BATCH, {"expected_version": self._game.snapshot.version, "events": timed})
        self._game = commands.games.record(self.db, self.actor, self._game.id, batch)

    def play(self) -> None:
        moves = simulation.moves(self._game.snapshot.game, self.state, self.rng)
        self.record(map(msgspec.to_builtins, moves))


def _ordinary_night(bar: _Bar, night: date, regulars: list[Id]) -> None:
    for hour in (20, 22):
        for table, game in enumerate(GAMES.values(), 1):
            players = bar.rng.sample(regulars, bar.rng.randint(3, 5))
            bar.start(night, hour, game.name, players, table, preset=bar.rng.choice(["standard", *game.presets]))
            bar.play()


def _busy_night(bar: _Bar, night: date, regulars: list[Id], pairs: list[Id]) -> None:
    """Plays the less usual games: pairs, sheets kept on paper, a guest who comes late, new stakes and a payment."""
    one, other, third = bar.rng.sample(regulars, 3)
    bar.start(night, 19, "cacho", pairs, 3, preset="alalay")
    bar.play()

    bar.start(night, 19, "cacho", [one, other], 4, turns="free")
    possible = {box: list(markable(bar.state.rules, box)) for box in BOXES[:10]}
    sheet = [(player, box, bar.rng.choice(possible[box])) for player in (one, other) for box in possible]
    bar.record({"type": "mark", "player": player, "box": box, "points": points} for player, box, points in sheet)
    bar.start(night, 20, "cacho", [one, third], 4)
    bar.record(
        [
            {
                "type": "result",
                "scores": [{"player": each, "score": bar.rng.randint(90, 200)} for each in (one, third)],
            }
        ]
    )

    bar.start(night, 21, "cacho", [other, third], 3)
    bar.record([{"type": "mark", "player": other, "box": "sixes", "points": 18}])
    bar.record([{"type": "join", "player": bar.add(guest=True)}, {"type": "dormida", "player": third}])

    bar.start(night, 23, "oicho_kabu", [one, other, third], 3)
    bar.record([{"type": "mark_round", "bets": [{"player": other, "chips": 10, "net": 10}]}])
    bar.record([{"type": "change_rules", "rules": {"limit": 100}}])
    bar.play()
    bar.record([{"type": "amend_start", "table": "5", "note": "They moved to the window."}])
    owed = GAMES["oicho_kabu"].view(bar.state)
    bar.record({"type": "pay", **payment} for payment in msgspec.to_builtins(owed)["settle_up"][:1])


def _new_partners(bar: _Bar, night: date, regulars: list[Id]) -> None:
    """Gives four of the regulars a second partner, so that each has a best one."""
    pairs = [bar.add(members=regulars[first:4:2]) for first in (0, 1)]
    for hour in (18, 19):
        bar.start(night, hour, "cacho", pairs, 3)
        bar.play()


def _links(bar: _Bar, player: Id) -> None:
    for shows, subject in (("game", bar.game_id), ("summary", player)):
        links.create(bar.db, bar.club.id, new_id(), shows, subject, links.Season())


def _house_record(bar: _Bar, players: list[Id]) -> None:
    """Writes down a game tonight that beats every other, for the board to announce."""
    bar.sit_at(commands.games.start(bar.db, bar.actor, NewGame.of({"game_type": "cacho", "players": players})).id)
    scores = [{"player": player, "score": score} for player, score in zip(players, (231, 148), strict=True)]
    bar.record([{"type": "result", "scores": scores}])


def _league(bar: _Bar, tonight: date, regulars: list[Id]) -> None:
    nights = {"from": str(tonight - timedelta(_NIGHTS)), "to": str(tonight + timedelta(60))}
    config = {"name": "Season's league", "game_type": "cacho", "format": "league", "points": [4, 2, 1], "best": 12}
    commands.competitions.create(bar.db, bar.actor, league := new_id(), config | nights | {"min_games": 5})
    commands.competitions.adjust(
        bar.db, bar.actor, league, new_id(), {"player": regulars[2], "points": -1}, "Late twice"
    )


def _cup(bar: _Bar, pairs: list[Id]) -> None:
    config = {"name": "Pairs' cup", "game_type": "cacho", "format": "tournament", "teams": True, "entrants": pairs}
    stages = [{"kind": "knockout", "third_place": True}]
    commands.competitions.create(bar.db, bar.actor, cup := new_id(), config | {"stages": stages})
    commands.planned.draw(bar.db, bar.actor, cup, new_id(), {})
    tournament = competitions.get(bar.db, bar.club.id, cup)
    while ready := [
        each for each in match_games.course_of(bar.db, bar.club.id, tournament).matches if each.status == "ready"
    ]:
        game = {"id": ready[0].next_game, "game_type": "cacho", "players": ready[0].players, "match": ready[0].id}
        bar.sit_at(commands.planned.start_game(bar.db, bar.actor, NewGame.of(game)).id)
        bar.play()
    commands.competitions.close(bar.db, bar.actor, cup)
