"""One narrow row for each finished game: what ratings, leagues and records read, in history's order."""

import hashlib
from collections.abc import Iterator
from datetime import date, datetime

import msgspec

from service.common.values import Id, Value
from service.domain.competitions.model import Placing
from service.domain.records import FinishedGame
from service.domain.rules.game import Feats
from service.projections.games import PROJECTOR
from service.store import players
from service.store.database import Db, as_json, rows

Seat = tuple[Id, int, int, bool, int]  # the fields of a Placing
Outcome = tuple[date, list[Placing]]

_DIGEST_BYTES = 8
_LINE = msgspec.json.Decoder(tuple[date, list[Seat], Id, str | None, msgspec.Raw])
_FEATS = msgspec.json.Decoder(Feats)


class Selection(Value, frozen=True):
    """Some of a club's finished games of one type."""

    club: Id
    game_type: str
    teams: bool = False
    first: date | None = None
    last: date | None = None
    finished_by: datetime | None = None
    despite_finish: tuple[Id, ...] = ()  # the games that `finished_by` doesn't leave out


class History(Value, frozen=True):
    """The selected games at one moment: the digests of all, and the placings of all but the first `skipped`."""

    digests: bytes
    skipped: int
    lines: list[str]
    survivors: dict[Id, Id]
    teams: set[Id]
    for_teams: bool

    def __len__(self) -> int:
        return len(self.digests) // _DIGEST_BYTES

    def digest(self, games: int, terms: object) -> str:
        """Returns a digest of the first so many games, of whom they count for, and of how they are counted."""
        basis = as_json([PROJECTOR, terms, self.for_teams, sorted(self.survivors.items())]).encode()
        return hashlib.sha256(basis + self.digests[: games * _DIGEST_BYTES]).hexdigest()[:32]

    def between(self, start: int, end: int) -> Iterator[Outcome]:
        """Yields those games, with each merged player under the survivor's id."""
        return ((night, placings) for night, placings, *_ in self._decoded(start, end))

    def with_feats(self, start: int, end: int) -> Iterator[FinishedGame]:
        for night, placings, game, rules, text in self._decoded(start, end):
            feats = {self.survivors.get(player, player): each for player, each in _FEATS.decode(text).items()}
            yield FinishedGame(game, night, placings, rules, feats)

    def _decoded(self, start: int, end: int) -> Iterator[tuple[date, list[Placing], Id, str | None, msgspec.Raw]]:
        survivor = self.survivors.get
        for night, seats, game, rules, feats in map(
            _LINE.decode, self.lines[start - self.skipped : end - self.skipped]
        ):
            if (seats[0][0] in self.teams) == self.for_teams:
                yield night, [Placing(survivor(seat[0], seat[0]), *seat[1:]) for seat in seats], game, rules, feats


def digest(*counted: object) -> bytes:
    return hashlib.sha256(msgspec.json.encode(counted)).digest()[:_DIGEST_BYTES]


def read(db: Db, selection: Selection, skip: int = 0) -> History:
    # The placings are looked up afterwards, so that the rows which are put in order stay narrow.
    query = """
        SELECT coalesce(string_agg(digest, ''), ''), coalesce(string_agg((
            SELECT json_build_array(night, placings, game_id, rules, feats)::text FROM outcomes
            WHERE club_id = %(club)s AND game_id = in_order.game_id
        ), chr(10)) FILTER (WHERE number > %(skip)s), '')
        FROM (
            SELECT game_id, digest, row_number() OVER (ORDER BY started_at, entered_at, game_id) AS number
            FROM outcomes WHERE club_id = %(club)s AND game_type = %(game_type)s
                AND (night >= %(first)s AND night <= %(last)s) IS NOT FALSE
                AND (%(finished_by)s::timestamptz IS NULL OR finished_at <= %(finished_by)s
                    OR game_id = ANY(%(despite_finish)s::uuid[]))
            ORDER BY started_at, entered_at, game_id
        ) in_order"""
    parameters = msgspec.structs.asdict(selection) | {"despite_finish": list(selection.despite_finish), "skip": skip}
    [(digests, text)] = db.execute(query, parameters, prepare=False, binary=True)
    teams = rows(db, str, "SELECT id FROM players WHERE club_id = %s AND members IS NOT NULL", (selection.club,))
    return History(digests, skip, text.splitlines(), players.survivors(db, selection.club), set(teams), selection.teams)


def straddling(db: Db, selection: Selection, moment: datetime) -> list[Id]:
    """Returns the games that had been entered by that moment, and now finish after it."""
    query = """
        SELECT game_id FROM outcomes
        WHERE club_id = %s AND game_type = %s AND entered_at <= %s AND finished_at > %s
            AND (night >= %s AND night <= %s) IS NOT FALSE"""
    return rows(db, str, query, (selection.club, selection.game_type, moment, moment, selection.first, selection.last))
