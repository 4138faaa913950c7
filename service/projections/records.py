"""The book of house records, as a count over finished games."""

from datetime import date
from functools import partial

import msgspec

from service.common.values import Id
from service.domain import records
from service.domain.records import Book
from service.domain.rules.registry import GAMES
from service.projections import checkpoints
from service.projections.checkpoints import Count
from service.projections.outcomes import History, Selection
from service.store.database import Db, as_json

SUBJECT = "records "

_TERMS = msgspec.json.Decoder(tuple[str, bool, date | None, date | None, list[str]])


def book(db: Db, games: Selection, rules: list[str]) -> Book:
    """Counts the records. Only those of all time and of whole years keep checkpoints, since ranges are endless."""
    year = (games.first or date.min).year
    is_usual = (games.first, games.last) in ((None, None), (date(year, 1, 1), date(year, 12, 31)))
    return (checkpoints.total if is_usual else checkpoints.from_scratch)(db, _count(games, rules))


def count_of(club: Id, subject: str) -> Count[Book]:
    game_type, teams, first, last, rules = _TERMS.decode(subject.removeprefix(SUBJECT))
    return _count(Selection(club, game_type, teams, first, last), rules)


def _count(games: Selection, rules: list[str]) -> Count[Book]:
    subject = SUBJECT + as_json([games.game_type, games.teams, games.first, games.last, rules])
    return Count(subject, games, Book, partial(records.add, GAMES[games.game_type], rules), read=History.with_feats)
