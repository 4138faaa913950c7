"""Imports a file as one transaction and one entry in the club's log.

Only at its end does it take a lock that play needs too.
"""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, date, datetime
from itertools import chain
from typing import Annotated, Self
from uuid import UUID, uuid5

import msgspec
from msgspec.structs import asdict

from service.commands.games import append_finished_game, void_all
from service.commands.imports.matching import PlayerMatcher
from service.commands.imports.plan import Fingerprint, Plan, PlannedGame
from service.common import limits
from service.common.refusal import Refusal, not_found
from service.common.values import About, Id, Json, Name, Value
from service.domain.rules import house
from service.domain.rules.registry import GAMES
from service.projections import games
from service.spreadsheets.contents import MAX_PROBLEMS, Choices, Contents, Finding, Place, finding
from service.store import club_log, clubs, players, seals
from service.store.clubs import Club
from service.store.database import Db
from service.store.keys import Actor
from service.validation.games import NewGame


class NamedScore(Value, frozen=True):
    name: Annotated[Name, About("As the club spells it.")]
    score: int


class ImportedGame(Value, frozen=True):
    night: date
    game_type: str
    scores: list[NamedScore]


class Import(Value, frozen=True):
    id: Id
    games: Annotated[list[ImportedGame], About("The new ones, in the file's order.")]
    new_players: list[Name]
    already_there: int
    problems: Annotated[list[Finding], About("Up to 100. With any, nothing is stored.")]
    warnings: list[Finding]


class Upload(Value, frozen=True):
    id: Id
    sent: Json  # by which a retry is recognised
    choices: Choices
    contents: Contents

    @classmethod
    def of(cls, import_id: Id, data: bytes, choices: Choices, contents: Contents) -> Self:
        return cls(import_id, {"file": hashlib.sha256(data).hexdigest(), **asdict(choices)}, choices, contents)


Progress = Callable[[Sequence[PlannedGame]], Iterable[PlannedGame]]


TOO_LARGE = Contents([], [finding(Place(), "too_large")], [])


def read(data: bytes, choices: Choices) -> Contents:
    """Finds the games in a file. Call it in a helper process, because a small workbook can unpack to any size."""
    from service.spreadsheets.reader import contents_of  # only a helper should load its libraries

    return TOO_LARGE if len(data) > limits.IMPORT_BYTES else contents_of(data, choices, datetime.now(UTC).date())


def bad_file(problems: list[Finding]) -> Refusal:
    return Refusal("bad_file", f"Nothing was stored. The first problem: {problems[0].detail}", problems=problems)


def import_games(
    db: Db, actor: Actor, upload: Upload, *, dry_run: bool, progress: Progress = iter
) -> tuple[Import, bool]:
    """Imports a file's new games. Returns the outcome, and whether this call stored it."""
    with db.transaction():
        db.execute("SET LOCAL idle_in_transaction_session_timeout = '10min'")  # planning is slow at a low priority
        club_log.lock_imports(db, actor.club)
        is_retry = club_log.is_retry(db, actor.club, upload.id, "games_imported", upload.id, upload.sent)
        club, survivors = clubs.get(db, actor.club), players.survivors(db, actor.club)
        plan, rules = _plan(db, club, upload)
        new_players = (
            club_log.for_subjects(db, club.id, [upload.id])[0].resolved["players"] if is_retry else [*plan.matcher.new]
        )
        reply = _reply(upload, plan, new_players)
        if is_retry or dry_run or reply.problems:
            return reply, False

        for player, sent in plan.matcher.new.items():
            players.create(db, club.id, player, sent)
        for number, each in enumerate(progress(plan.games)):
            append_finished_game(
                db, actor, _new_game(club, upload.id, number, each, rules), each.result, each.game.night
            )
        players.lock_roster(db, club.id, shared=True)
        if players.survivors(db, club.id) != survivors:
            raise Refusal("unavailable", "Players were merged meanwhile, so nothing was stored. Send it again.")
        seals.check_club(db, club.id)
        stored = {"marks": [each.fingerprint for each in plan.games], "players": new_players}
        club_log.append(db, actor, "games_imported", upload.sent, stored, upload.id, upload.id)
    return reply, True


def take_back(db: Db, actor: Actor, import_id: Id) -> int:
    """Voids an import's games, and returns how many it had. Its players stay."""
    with db.transaction():
        club_log.lock_imports(db, actor.club)
        entries = club_log.for_subjects(db, actor.club, [import_id])
        if not entries or entries[0].type != "games_imported":
            raise not_found("import")
        count = len(entries[0].resolved["marks"])
        if len(entries) == 1:
            void_all(db, actor, [_game_id(import_id, number) for number in range(count)])
            club_log.append(db, actor, "import_deleted", {}, subject=import_id)
    return count


def _plan(db: Db, club: Club, upload: Upload) -> tuple[Plan, dict[str, Json]]:
    found, preset = upload.contents.games, upload.choices.preset
    rules = {
        name: house.resolve(game, {"preset": preset}) if preset in game.presets else club.rules[name]
        for name, game in GAMES.items()
    }
    matcher = PlayerMatcher(
        upload.id, players.list_all(db, club.id), chain.from_iterable(game.scores for game in found)
    )
    plan = Plan(matcher, rules, club.night_of(datetime.now(UTC)))
    plan.add(found, _earlier_fingerprints(db, club.id, before=upload.id), games.ids(db, club.id))
    return plan, rules


def _earlier_fingerprints(db: Db, club: Id, before: Id) -> list[Fingerprint]:
    by_import: dict[Id | None, list[Fingerprint]] = {}
    for entry in club_log.of_types(db, club, ("games_imported", "import_deleted")):
        if entry.id == before:  # a retry is answered as the first try was
            break
        by_import[entry.subject] = msgspec.convert(entry.resolved.get("marks", []), list[Fingerprint])
    return [*chain(*by_import.values())]


def _reply(upload: Upload, plan: Plan, new_players: list[Id]) -> Import:
    name = plan.matcher.name
    shown = [
        ImportedGame(
            game.night,
            game.game_type,
            [NamedScore(name(who), each.score) for who, each in zip(seats, game.scores, strict=True)],
        )
        for game, seats in ((each.game, each.players) for each in plan.games)
    ]
    problems, warnings = (
        sorted([*read, *planned], key=lambda each: (each.sheet or "", each.row or 0))[:MAX_PROBLEMS]
        for read, planned in ((upload.contents.problems, plan.problems), (upload.contents.warnings, plan.warnings))
    )
    return Import(upload.id, shown, [*map(name, new_players)], plan.already_there, problems, warnings)


def _new_game(club: Club, import_id: Id, number: int, planned: PlannedGame, rules: dict[str, Json]) -> NewGame:
    game = planned.game
    started_at = min(club.evening_of(game.night), datetime.now(UTC))
    setup = {
        "game_type": game.game_type,
        "players": planned.players,
        "rules": rules[game.game_type],
        "table": game.table,
    }
    return NewGame.of({"id": _game_id(import_id, number), **setup, "started_at": started_at.isoformat()})


def _game_id(import_id: Id, number: int) -> Id:
    return str(uuid5(UUID(import_id), f"game {number}"))
