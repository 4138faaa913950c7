"""Running counts over finished games, kept at a few points so that a read counts only the latest. Filled on demand.

Each is kept under a digest of all that led to it, so nothing has to mark it as stale: after a correction, a merge or
a late upload, it no longer matches.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

from service.common.values import Id
from service.projections import outcomes
from service.projections.outcomes import History, Selection
from service.store.database import Db, as_json, rows, scalar

S = TypeVar("S")

_FINEST = 128  # the last checkpoint is less than this fraction of the games from the end
_ROUNDED = msgspec.json.Decoder(float_hook=lambda text: round(float(text), 4))  # machines differ in the last digits


@dataclass(frozen=True)
class Count(Generic[S]):
    subject: str
    games: Selection
    kind: type[S]  # called with nothing, it gives the state before any game
    add: Callable[[S, Iterable[Any]], None]  # takes what `read` yields
    terms: object = None  # whatever else `add` goes by
    read: Callable[[History, int, int], Iterable[Any]] = History.between


def total(db: Db, count: Count[S]) -> S:
    """Returns the state after all the games. It saves as it goes, so a reader who gives up has still helped."""
    stored = _list(db, count)
    state, history = _resume(db, count, stored)
    wanted = {games: history.digest(games, count.terms) for games in _marks(len(history))}
    key = {"club": count.games.club, "subject": count.subject}
    if unwanted := [digest for games, digest in stored if wanted.get(games) != digest]:
        query = """
            DELETE FROM checkpoints WHERE club_id = %(club)s AND subject = %(subject)s AND digest = ANY(ARRAY(
                SELECT digest FROM checkpoints
                WHERE club_id = %(club)s AND subject = %(subject)s AND digest = ANY(%(unwanted)s)
                FOR UPDATE SKIP LOCKED))"""
        db.execute(query, key | {"unwanted": unwanted})
    for games in _advance(count, state, history, wanted):
        query = "INSERT INTO checkpoints VALUES (%s, %s, %s, %s, %s) ON CONFLICT DO NOTHING"
        db.execute(query, (*key.values(), wanted[games], games, as_json(state)))
    return state


def from_scratch(db: Db, count: Count[S]) -> S:
    """Returns the same as `total`, and stores nothing."""
    state, history = count.kind(), outcomes.read(db, count.games)
    count.add(state, count.read(history, 0, len(history)))
    return state


def agrees(db: Db, count: Count[Any]) -> bool:
    """Returns whether each checkpoint that could be read is what its games give."""
    if not (stored := _list(db, count)):
        return True
    state, history = count.kind(), outcomes.read(db, count.games)
    matching = dict(_matching(count, history, stored))
    for games in _advance(count, state, history, matching):
        text = _load(db, count, matching[games])
        if text and _ROUNDED.decode(text) != _ROUNDED.decode(as_json(state)):
            return False
    return True


def subjects(db: Db, club: Id) -> list[str]:
    return rows(db, str, "SELECT DISTINCT subject FROM checkpoints WHERE club_id = %s", (club,))


def forget_all(db: Db) -> None:
    db.execute("DELETE FROM checkpoints")


def _marks(games: int) -> list[int]:
    """Returns after how many games to keep the state: the last odd multiple of each power of two.

    They thin out towards the past, so a correction costs in proportion to how far back it is.
    """
    steps = [2**power for power in range(games.bit_length()) if 2**power * 2 * _FINEST > games]
    return [games - (games - step) % (2 * step) for step in steps]


def _resume(db: Db, count: Count[S], stored: list[tuple[int, str]]) -> tuple[S, History]:
    """Returns the latest stored state that still holds, and the history from there on."""
    while stored:
        *earlier, (games, digest) = stored
        history = outcomes.read(db, count.games, skip=games)
        if history.digest(games, count.terms) == digest and (text := _load(db, count, digest)):
            return msgspec.json.decode(text, type=count.kind), history
        stored = _matching(count, history, earlier)
    return count.kind(), outcomes.read(db, count.games)


def _advance(count: Count[S], state: S, history: History, stops: Iterable[int]) -> Iterator[int]:
    """Adds the rest of the history to the state, and yields each of these stops as the state reaches it."""
    done = history.skipped
    for stop in sorted(each for each in stops if each > history.skipped):
        count.add(state, count.read(history, done, stop))
        yield (done := stop)
    count.add(state, count.read(history, done, len(history)))


def _matching(count: Count[Any], history: History, stored: list[tuple[int, str]]) -> list[tuple[int, str]]:
    return [(games, digest) for games, digest in stored if history.digest(games, count.terms) == digest]


def _list(db: Db, count: Count[Any]) -> list[tuple[int, str]]:
    query = "SELECT games, digest FROM checkpoints WHERE club_id = %s AND subject = %s ORDER BY games"
    return rows(db, lambda games, digest: (games, digest), query, (count.games.club, count.subject))


def _load(db: Db, count: Count[Any], digest: str) -> str | None:
    """Returns a stored state, unless another reader has just removed it."""
    query = "SELECT state::text FROM checkpoints WHERE club_id = %s AND subject = %s AND digest = %s"
    text: str | None = scalar(db, query, (count.games.club, count.subject, digest))
    return text
