"""Each game's present state, on the row that writers compete for."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from typing import Any

import msgspec

from service.common.refusal import Refusal, not_found
from service.common.values import Id, Json, Value
from service.domain.rules.game import return_type
from service.domain.rules.registry import GAMES
from service.domain.timeline.effective import Timeline
from service.domain.timeline.pending import CorrectableGame
from service.domain.timeline.snapshot import Snapshot
from service.projections import replay
from service.store import imports, log, seals
from service.store.database import Db, as_json, first, rows, scalar
from service.store.keys import Actor, CommandLine

# Raise this whenever any projection would come out differently from the same log.
PROJECTOR = 6


class GameRow(Value, frozen=True):
    club: Id
    id: Id
    game_type: str
    projector: int
    version: int
    text: str

    @property
    def is_current(self) -> bool:
        return self.projector == PROJECTOR

    def snapshot(self, db: Db) -> Snapshot[Any]:
        """Returns the game's snapshot, replaying the log if another projector wrote the row.

        Such a row is read only if the log can't be replayed, as the last good scores.
        """
        decoder = _decoder(self.game_type)
        if self.is_current:
            return decoder.decode(self.text)
        try:
            return self.replay(db).snapshot
        except Refusal:
            with suppress(msgspec.ValidationError, KeyError):
                stored = msgspec.json.decode(self.text)
                times = dict.fromkeys(("entered_at", "changed_at"), stored["recorded_at"])  # which projector 2 lacked
                if self.projector < PROJECTOR:
                    return decoder.decode(as_json(times | stored))
            raise

    def timeline(self, db: Db, through: int | None = None) -> Timeline:
        seals.check_game(db, self.club, self.id)
        return replay.read_timeline(db, self.club, self.id, through or self.version)

    def replay(self, db: Db, through: int | None = None) -> CorrectableGame:
        return replay.play_through(self.timeline(db, through))


class LoadedGame(GameRow, frozen=True):
    names: dict[Id, str] | None  # after a merge, the survivor's
    now: datetime  # on the database's clock, which all servers share
    damage: str = ""  # what the last check of its seal found
    stored_events: Json | None = None  # by id, the `type` and what was `sent`; both null for a move inside an amend


_COLUMNS = """
    club_id, id, game_type, projector, version, snapshot::text, (
        SELECT json_object_agg(player_id, (
            SELECT CASE counts_as WHEN id THEN name
                ELSE (SELECT name FROM players WHERE club_id = games.club_id AND id = seated.counts_as) END
            FROM players seated WHERE club_id = games.club_id AND id = player_id))
        FROM results WHERE club_id = games.club_id AND game_id = games.id
    ), clock_timestamp()"""


def project(snapshot: Snapshot[Any]) -> log.Head:
    setup, minute = snapshot.setup, snapshot.changed_at.replace(second=0, microsecond=0)
    searchable = (
        setup.game_type,
        snapshot.status,
        setup.night,
        setup.started_at,
        snapshot.entered_at,
        setup.table,
        minute,
    )
    return log.Head(PROJECTOR, snapshot.version, *searchable, as_json(snapshot))


def find(db: Db, club: Id, game_id: Id) -> LoadedGame | None:
    return first(db, LoadedGame, f"SELECT {_COLUMNS} FROM games WHERE club_id = %s AND id = %s", (club, game_id))


def get(db: Db, club: Id, game_id: Id) -> LoadedGame:
    if found := find(db, club, game_id):
        return found
    raise not_found("game")


def get_for_writing(db: Db, actor: Actor, game_id: Id, event_ids: Sequence[Id]) -> LoadedGame:
    """Loads a game, with those of these events that its log already has.

    It finds nothing if the key has been revoked. All of that is read at one moment, in one round trip.
    """
    has_key = "AND EXISTS (SELECT FROM keys WHERE club_id = %(club)s AND id = %(key)s AND revoked_at IS NULL)"
    # The LIMIT pins each id to one probe of its index, however long the game is; `club_id =` would let PostgreSQL scan
    # the game instead. The SELECT inside unnest hides how many ids there are, or it would plan afresh every time.
    query = f"""
        SELECT {_COLUMNS}, coalesce(
            (SELECT coalesce(damage, '') FROM seals WHERE club_id = %(club)s AND log_id = %(game)s),
            'its seal is missing'
        ), (
            SELECT json_object_agg(id, json_build_object('type', type, 'sent', sent)) FROM (
                SELECT stored.* FROM unnest((SELECT %(ids)s::uuid[])) wanted, LATERAL (
                    SELECT id, type, sent FROM events
                    WHERE id = wanted AND game_id = %(game)s AND club_id IS NOT DISTINCT FROM %(club)s LIMIT 1) stored
                UNION ALL
                SELECT unnest(inner_ids), NULL, NULL FROM events
                WHERE club_id = %(club)s AND game_id = %(game)s AND inner_ids IS NOT NULL
                    AND inner_ids && %(ids)s::uuid[]) taken)
        FROM games WHERE club_id = %(club)s AND id = %(game)s {"" if isinstance(actor, CommandLine) else has_key}"""
    ids = f"{{{','.join(event_ids)}}}"
    if found := first(db, LoadedGame, query, {"club": actor.club, "key": actor.id, "game": game_id, "ids": ids}):
        return found
    raise not_found("game")


def version(db: Db, club: Id, game_id: Id) -> int:
    """Returns how many entries a game's log has, or 0 if there is no such game."""
    return scalar(db, "SELECT version FROM games WHERE club_id = %s AND id = %s", (club, game_id)) or 0


def among(db: Db, club: Id, ids: Sequence[Id]) -> set[Id]:
    """Returns those of these ids that are the club's games, and weren't taken back with their import."""
    query = f"""
        SELECT id FROM games WHERE club_id = %s AND id = ANY(%s::uuid[]) AND {imports.not_taken_back("games", "id")}"""
    return {game for (game,) in db.execute(query, (club, list(ids)))}


def list_page(
    db: Db, club: Id, after: tuple[datetime, Id] | None, limit: int, *, taken_back: bool, **filters: date | str | None
) -> list[LoadedGame]:
    """Lists games, newest start first and then the last entered. `filters` gives the values that columns must have."""
    after_cursor = (
        "AND (started_at, entered_at, id) < (%s, (SELECT entered_at FROM games WHERE club_id = %s AND id = %s), %s)"
    )
    wanted = {column: value for column, value in filters.items() if value is not None}
    query = f"""
        SELECT {_COLUMNS} FROM games WHERE club_id = %s {"".join(f" AND {column} = %s" for column in wanted)}
            {"" if taken_back else f"AND {imports.not_taken_back('games', 'id')}"}
            {after_cursor if after else "AND started_at < 'infinity'"}
        ORDER BY started_at DESC, entered_at DESC, id DESC LIMIT %s"""
    return rows(
        db, LoadedGame, query, (club, *wanted.values(), *((after[0], club, after[1], after[1]) if after else ()), limit)
    )


def lock(db: Db, club: Id, game_id: Id) -> None:
    query = "SELECT projector FROM games WHERE club_id = %s AND id = %s FOR UPDATE"
    require_known_projector(scalar(db, query, (club, game_id)) or PROJECTOR)


def lock_for_share(db: Db, club: Id, game_ids: Sequence[Id]) -> None:
    """Locks games until the commit: waits for their writers, and keeps others out."""
    query = "SELECT FROM games WHERE club_id = %s AND id = ANY(%s::uuid[]) ORDER BY id FOR SHARE"
    db.execute(query, (club, list(game_ids)))


def require_known_projector(projector: int) -> None:
    if projector > PROJECTOR:
        raise log.from_newer_release()


@cache
def _decoder(game_type: str) -> msgspec.json.Decoder[Snapshot[Any]]:
    return msgspec.json.Decoder(Snapshot[return_type(GAMES[game_type].initial)])  # type: ignore[misc]
