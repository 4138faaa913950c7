"""Keeps each player's best for every house record, game by game. The club's records are the best of those."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from msgspec import Struct, field
from msgspec.structs import replace

from service.common.values import Id, Value
from service.domain.competitions.model import Placing
from service.domain.rules.game import Feats, GameType, Record

_OPEN_NIGHTS = timedelta(2)  # games come in the order of their starts, and a change of time zone can mix two nights


class FinishedGame(Value, frozen=True):
    id: Id
    night: date
    placings: Sequence[Placing]
    rules: str | None
    feats: Feats


class Best(Value, frozen=True, array_like=True):
    value: int
    game: Id  # the one that made it so
    night: date
    order: int  # of that game among those that the record rests on
    before: int = 0  # that game, for a total


class Tally(Struct, array_like=True):
    bests: dict[str, Best] = field(default_factory=dict)
    streak: int = 0
    nights: dict[date, Best] = field(default_factory=dict)  # those that may still have games to come


class Book(Struct):
    games: int = 0
    comparable_games: int = 0
    players: dict[Id, Tally] = field(default_factory=dict)


def add(game: GameType, rules: Sequence[str], book: Book, played: Iterable[FinishedGame]) -> None:
    """Adds games to the book. Scores count only from those under one of these rules."""
    for each in played:
        is_comparable, was_played = each.rules in rules, any(seat.games for seat in each.placings)
        book.games += was_played
        book.comparable_games += was_played and is_comparable
        among_all, among_comparable = (Best(0, each.id, each.night, n) for n in (book.games, book.comparable_games))
        for seat in each.placings:
            tally = book.players.get(seat.player) or book.players.setdefault(seat.player, Tally())
            tally.streak = tally.streak + 1 if seat.won else 0
            night = game.standings_key(int(seat.won), seat.score)[0]
            figures = {"longest_streak": tally.streak, "best_night": night} | each.feats.get(seat.player, {})
            for name, figure in figures.items():
                if not (record := game.records[name]).by_rules:
                    _count(tally, name, record, figure, among_all)
                elif is_comparable:
                    _count(tally, name, record, figure, among_comparable)


def ranking(book: Book, name: str, record: Record) -> list[tuple[Id, Best]]:
    """Lists everyone's best for a record: the best first, and among equals whoever got there first."""
    found = [(player, _best_of(tally, name, record)) for player, tally in book.players.items()]
    sign = 1 if record.kept_by == "lowest" else -1
    return sorted(((player, best) for player, best in found if best), key=lambda it: (sign * it[1].value, it[1].order))


def _count(tally: Tally, name: str, record: Record, figure: int, game: Best) -> None:
    """Counts a figure from a game, which is given as a best with no value yet."""
    if record.kept_by == "night":
        if figure:
            _add_to_night(tally, name, figure, game)
    elif record.kept_by == "total":
        tally.bests[name] = _raised(tally.bests.get(name), figure, game)
    elif _beats(figure, tally.bests.get(name), record):
        tally.bests[name] = replace(game, value=figure)


def _add_to_night(tally: Tally, name: str, figure: int, game: Best) -> None:
    for night in sorted(each for each in tally.nights if each < game.night - _OPEN_NIGHTS):
        if _beats((closed := tally.nights.pop(night)).value, tally.bests.get(name), Record("night")):
            tally.bests[name] = closed
    so_far = tally.nights.get(game.night)
    tally.nights[game.night] = _raised(so_far, figure, so_far if so_far and figure < 0 else game)


def _raised(so_far: Best | None, figure: int, game: Best) -> Best:
    before = so_far.value if so_far else 0
    return replace(game, value=before + figure, before=before)


def _beats(figure: int, best: Best | None, record: Record) -> bool:
    if record.kept_by == "lowest":
        return not best or figure < best.value
    return figure > (best.value if best else 0)


def _best_of(tally: Tally, name: str, record: Record) -> Best | None:
    best = tally.bests.get(name)
    for _, night in sorted(tally.nights.items()) if record.kept_by == "night" else ():
        best = night if _beats(night.value, best, record) else best
    return best
