"""What is recorded of a planned tournament: its draws, rulings and substitutions."""

from typing import Annotated

from msgspec import field

from service.common.values import About, Id, Value


class Feed(Value, frozen=True):
    """The earlier match that one side of a knockout match comes from."""

    match: Id
    takes: Annotated[str, About("`winner` or `loser`.")]


class Pairing(Value, frozen=True, omit_defaults=True):
    """A match as it was drawn. It has either players or feeds, and a knockout's bye has one player."""

    id: Id
    round: int
    table: str | None = None
    players: tuple[Id, ...] = ()
    feeds: tuple[Feed, ...] = ()
    group: int | None = None


class RollOff(Value, frozen=True):
    """A tie that the manager settled with `prefer`."""

    players: Annotated[tuple[Id, ...], About("Those who were level.")]
    winners: tuple[Id, ...]


class Draw(Value, frozen=True):
    id: Id
    stage: int
    round: int
    seeds: tuple[Id, ...]  # everyone who was in the draw, best first
    passed_over: tuple[Id, ...]  # who had withdrawn by then
    left_at: tuple[int, ...]  # the version of the club's log at which each of those left
    pairings: tuple[Pairing, ...] = ()
    groups: tuple[tuple[Id, ...], ...] = ()
    byes: tuple[Id, ...] = ()  # at tables of two; a knockout's are pairings
    roll_offs: tuple[RollOff, ...] = ()


class Ruling(Value, frozen=True):
    id: Id
    match: Id
    kind: str
    players: tuple[Id, ...]  # the match's, at the time
    winner: Id | None = None
    should_be: tuple[Id, ...] = ()  # of the conflict that it ended
    game: Id | None = None  # the tied game that a roll-off followed
    version: int = 0  # in the club's log


class Substitution(Value, frozen=True):
    out: Id
    into: Id = field(name="in")
