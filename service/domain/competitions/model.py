"""A competition, as the entries in the club's log leave it."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Annotated, Literal

import msgspec
from msgspec import field

from service.common.values import About, Id, Json, Name, Value
from service.domain.club_event import ClubEvent

Criterion = Literal["points", "wins", "score", "average_points", "average_score", "head_to_head"]
Seating = Literal["mixed", "by_standing", "seeded", "swiss"]


class Plan(Value, frozen=True):
    """What the manager means to draw, from which the pages offer the next step. It binds no draw."""

    kind: Annotated[str, About("`qualifying`, `round_robin`, `swiss` or `knockout`.")]
    table_size: int = 4
    rounds: Annotated[int, About("Of qualifying or Swiss.")] = 3
    finalists: int = 4


class Config(Value, frozen=True):
    name: Name
    game_type: str
    format: Annotated[str, About("`league` or `tournament`.")]
    teams: bool = False
    points: Annotated[tuple[float, ...], About("By place; later places get 0.")] = (1,)
    rank_by: Annotated[tuple[str, ...], About("Tried in order.")] = ("points", "wins", "score")
    first: date | None = field(name="from", default=None)
    last: date | None = field(name="to", default=None)
    best: int | None = None
    min_games: int | None = None
    entrants: Annotated[tuple[Id, ...], About("In seeding order, without the withdrawn.")] = ()
    rules: Json | None = None
    plan: Plan | None = None


class Advance(Value, frozen=True, omit_defaults=True):
    """Who goes on to a new stage."""

    top: int | None = None
    per_table: int | None = None
    players: tuple[Id, ...] = ()
    prefer: tuple[Id, ...] = ()


class Table(Value, frozen=True):
    game: Id
    players: tuple[Id, ...]


class Round(Value, frozen=True):
    id: Id
    number: int
    stage: int
    tables: tuple[Table, ...]
    byes: tuple[Id, ...]
    advance: Advance | None = None
    advanced: tuple[Id, ...] = ()  # the new stage's seeds
    passed_over: tuple[Id, ...] = ()  # who had withdrawn by then


class Adjustment(Value, frozen=True):
    id: Id
    player: Id
    points: float
    stage: int


class TableRow(Value, frozen=True):
    rank: Annotated[int | None, About("Null for those short of `min_games`.")]
    player: Id
    stage: Annotated[int, About("The last that they reached, which the other figures are of.")]
    games: int
    wins: int
    score: int
    points: Annotated[float, About("With the adjustment, to two decimals.")]
    adjustment: float
    average_points: Annotated[float | None, About("To two decimals. Null in a table that was closed without it.")] = (
        None
    )
    average_score: Annotated[float | None, About("Likewise.")] = None
    head_to_head: Annotated[int | None, About("Among those it was tried on; 0 if unused. Null likewise.")] = None


class Placing(Value, frozen=True):
    """One player's part in a finished game."""

    player: Id
    score: int
    rank: int
    won: bool
    games: int = 1  # that were really played for it: several in a match, and none in a walkover


class Competition(Value, frozen=True):
    id: Id
    config: Config
    seeds: tuple[Id, ...]  # everyone who was ever entered
    rounds: tuple[Round, ...]
    adjustments: tuple[Adjustment, ...]
    closed_table: tuple[TableRow, ...] | None  # the table, once it is closed
    changed_at: datetime

    @property
    def stage(self) -> int:
        return self.rounds[-1].stage if self.rounds else 1

    @property
    def games(self) -> list[Id]:
        return [table.game for round_ in self.rounds for table in round_.tables]

    @property
    def withdrawn(self) -> tuple[Id, ...]:
        """Returns the entrants who left.

        Whoever leaves before they have had a seat, a bye or an adjustment was never in it.
        """
        took_part = {each.player for each in self.adjustments}
        for round_ in self.rounds:
            took_part.update(round_.byes, round_.advanced, *(table.players for table in round_.tables))
        left = took_part - set(self.config.entrants)
        return tuple(player for player in self.seeds if player in left)

    def entrants_in(self, stage: int) -> list[Id]:
        """Returns those who reached that stage, best seed first."""
        if stage > 1:
            return list(dict.fromkeys(next(each.advanced for each in self.rounds if each.stage == stage)))
        entered = {*self.config.entrants, *self.withdrawn}
        return [player for player in self.seeds if player in entered]


def from_events(events: Sequence[ClubEvent]) -> Competition:
    config, seeds, closed_table = Json(), list[Id](), None
    rounds: list[Round] = []
    adjustments: list[Adjustment] = []
    for each in events:
        match each.type:
            case "competition_created" | "competition_changed":
                config |= each.details
                config["entrants"] = list(dict.fromkeys(config.get("entrants", ())))  # two may have been merged since
                seeds = _reseeded(seeds, config["entrants"])
            case "round_drawn":
                rounds.append(msgspec.convert(each.details | {"id": each.id}, Round))
            case "round_taken_back":
                if (gone := rounds.pop()).advance:
                    adjustments = [kept for kept in adjustments if kept.stage < gone.stage]
            case "points_adjusted":
                adjustments.append(msgspec.convert(each.details | {"id": each.id}, Adjustment))
            case "competition_closed":
                closed_table = msgspec.convert(each.details["table"], tuple[TableRow, ...])
            case "competition_reopened":
                closed_table = None
    parts = msgspec.convert(config, Config), tuple(seeds), tuple(rounds), tuple(adjustments)
    return Competition(events[0].id, *parts, closed_table, events[-1].recorded_at)


def _reseeded(seeds: list[Id], entrants: list[Id]) -> list[Id]:
    """Returns the new seeding order. The withdrawn keep their places, so that a bracket keeps its shape."""
    reseeded, staying = list(entrants), set(entrants)
    for place, player in enumerate(seeds):
        if player not in staying:
            reseeded.insert(place, player)
    return reseeded
