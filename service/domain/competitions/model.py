"""What a competition is made of."""

from datetime import date, datetime
from itertools import chain
from typing import Annotated, Literal

from msgspec import field

from service.common.values import About, Id, Json, Name, Value
from service.domain.competitions.planned.plan import Stage
from service.domain.competitions.planned.records import Draw, RollOff, Ruling, Substitution

Criterion = Literal["points", "wins", "score", "average_points", "average_score", "head_to_head"]
Seating = Literal["mixed", "by_standing", "seeded", "swiss"]


class Plan(Value, frozen=True):
    """What the manager means to draw, from which `/next` offers the next round. It binds no draw."""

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
    stages: Annotated[tuple[Stage, ...] | None, About("Null unless it is a planned tournament.", added=True)] = None


class Advance(Value, frozen=True, omit_defaults=True):
    """Who goes on to a new stage."""

    top: int | None = None
    per_table: int | None = None
    players: tuple[Id, ...] = ()
    prefer: tuple[Id, ...] = ()
    without: tuple[Id, ...] = ()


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


class Closing(Value, frozen=True):
    """What closing a planned tournament fixes, beside its table."""

    champion: Id | None = None
    roll_off: RollOff | None = None
    stages: tuple[tuple[TableRow, ...], ...] = ()


class Competition(Value, frozen=True):
    """A league, a tournament drawn by hand in `rounds`, or a planned one with `draws`.

    In a planned one, each entrant keeps the id that they were entered under, whatever is merged later.
    """

    id: Id
    config: Config
    seeds: tuple[Id, ...]  # everyone who was ever entered
    rounds: tuple[Round, ...]
    adjustments: tuple[Adjustment, ...]
    closed_table: tuple[TableRow, ...] | None  # the table, once it is closed
    changed_at: datetime
    is_removed: bool
    left_at: dict[Id, int]  # for each who is no longer entered, the version of the club's log at which they left
    draws: tuple[Draw, ...]
    rulings: tuple[Ruling, ...]
    substitutions: tuple[Substitution, ...]
    moved: dict[Id, str]  # the tables of matches that the manager has moved
    struck_games: frozenset[Id]  # voided by a ruling, so that they never count again
    closing: Closing
    survivors: dict[Id, Id]  # whom each of the club's merged players counts as

    @property
    def stages(self) -> tuple[Stage, ...]:
        return self.config.stages or ()

    @property
    def stage(self) -> int:
        return self.draws[-1].stage if self.draws else self.rounds[-1].stage if self.rounds else 1

    @property
    def games(self) -> list[Id]:
        return [table.game for round_ in self.rounds for table in round_.tables]

    @property
    def everyone(self) -> set[Id]:
        """Returns all whom it names."""
        rows = chain(self.closed_table or (), *self.closing.stages)
        named = {*self.seeds, *(each.player for each in self.adjustments), *(row.player for row in rows)}
        for round_ in self.rounds:
            named.update(round_.byes, round_.advanced, *(table.players for table in round_.tables))
        return named.union(*(draw.seeds for draw in self.draws))

    @property
    def withdrawn(self) -> tuple[Id, ...]:
        """Returns the entrants who left.

        Whoever leaves before they have had a seat, a bye or an adjustment was never in it.
        """
        took_part = {each.player for each in self.adjustments}.union(*(draw.seeds for draw in self.draws))
        for round_ in self.rounds:
            took_part.update(round_.byes, round_.advanced, *(table.players for table in round_.tables))
        left = took_part - set(self.config.entrants)
        return tuple(player for player in self.seeds if player in left)

    @property
    def starters(self) -> list[Id]:
        """Returns those by whose number a plan is measured: all who were in its first stage, or are about to be."""
        return self.entrants_in(1) if self.draws else list(self.config.entrants)

    @property
    def successors(self) -> dict[Id, Id]:
        """Maps each who was replaced to whoever has their place now."""
        now: dict[Id, Id] = {}
        for each in reversed(self.substitutions):
            now[each.out] = now.get(each.into, each.into)
        return now

    def entrants_in(self, stage: int) -> list[Id]:
        """Returns those who reached that stage, best seed first."""
        if stage > 1 and self.draws:
            return list(self.draws_of(stage)[0].seeds)
        if stage > 1:
            return list(dict.fromkeys(next(each.advanced for each in self.rounds if each.stage == stage)))
        entered = {*self.config.entrants, *self.withdrawn}
        return [player for player in self.seeds if player in entered]

    def draws_of(self, stage: int) -> list[Draw]:
        return [draw for draw in self.draws if draw.stage == stage]

    def person(self, player: Id) -> Id:
        return self.survivors.get(player, player)

    def entrant(self, player: Id, among: tuple[Id, ...] | None = None) -> Id:
        """Returns the id under which this person is entered, or their own if they aren't."""
        if not self.survivors:
            return player
        candidates = (*self.config.entrants, *self.seeds) if among is None else among
        return next((each for each in candidates if self.person(each) == self.person(player)), self.person(player))
