"""Imports a file as one transaction and one entry in the club's log.

Only at its end does it take a lock that play needs too.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, date, datetime
from itertools import chain, takewhile
from typing import Annotated

from msgspec.structs import replace
from psycopg import Rollback

from service.commands.games import append_finished_game, void
from service.commands.imports import earlier
from service.commands.imports.candidates import stored_like
from service.commands.imports.matching import PlayerMatcher
from service.commands.imports.plan import Plan, PlannedGame
from service.commands.imports.taking_back import replacing_void
from service.commands.imports.upload import Upload
from service.commands.imports.who_is_who import names_in
from service.commands.players import name_teams
from service.common.refusal import Refusal
from service.common.text import fold
from service.common.values import NIL_ID, About, Id, Name, Value
from service.domain.rules import house
from service.domain.rules.registry import GAMES
from service.spreadsheets.contents import MAX_PROBLEMS, Contents, Finding, NameInFile, Sheet
from service.store import club_log, clubs, imports, notes, players, seals
from service.store.clubs import Club
from service.store.database import Db
from service.store.keys import Actor
from service.validation.games import NewGame

_TRIES = 3

Progress = Callable[[Sequence[PlannedGame]], Iterable[PlannedGame]]


class NamedScore(Value, frozen=True):
    name: Annotated[Name, About("As the club spells it.")]
    score: int


class ImportedGame(Value, frozen=True):
    night: date
    game_type: str
    scores: list[NamedScore]


class Import(Value, frozen=True):
    id: Id
    games: Annotated[list[ImportedGame], About("Those that are stored, in the file's order.")]
    new_players: list[Name]
    already_there: int
    problems: Annotated[list[Finding], About("Up to 100. With any, nothing is stored.")]
    warnings: list[Finding]
    edited: Annotated[int, About("How many rows are an earlier import's game with one part changed.")]
    sheets: list[Sheet]
    names: list[NameInFile]
    encoding: Annotated[str | None, About("The one that a CSV file was read in.")]
    asks: Annotated[list[str], About("Which of `date_order`, `year`, `night` and `scale` this file needs.")]


def import_games(
    db: Db, actor: Actor, upload: Upload, contents: Contents, *, dry_run: bool, progress: Progress = iter
) -> tuple[Import, bool]:
    """Imports a file's new games. Returns the outcome, and whether this call stored it."""
    for _ in range(_TRIES):
        with db.transaction():
            db.execute("SET LOCAL idle_in_transaction_session_timeout = '10min'")  # planning is slow at a low priority
            club_log.lock_imports(db, actor.club)
            is_retry = club_log.is_retry(db, actor.club, upload.id, "games_imported", upload.id, upload.sent)
            club = clubs.get(db, actor.club)
            plan = _plan(db, club, upload, contents)
            reply = _reply(upload.id, contents, plan)
            if is_retry:  # it is stored, whatever is wrong with the file as it is read today
                return replace(reply, problems=[]), False
            if dry_run or reply.problems:
                return reply, False
            replaced = _store_games(db, actor, club, upload.id, plan, progress)
            players.lock_additions(db, club.id)
            if _has_roster_changed(db, club.id, plan):
                raise Rollback
            _append_entry(db, actor, upload, plan, replaced)
            return reply, True
    raise Refusal("unavailable", "The club's players kept changing meanwhile, so nothing was stored. Send it again.")


def _plan(db: Db, club: Club, upload: Upload, contents: Contents) -> Plan:
    """Plans an import. A retry is planned as if neither it nor any later import had been stored."""
    every_import = earlier.of_club(db, club.id)
    before = [*takewhile(lambda each: each.id != upload.id, every_import.values())]
    since = [*every_import.values()][len(before) :]
    added_since = {player for each in since for player in each.players}
    roster = players.list_all(db, club.id)
    preset = upload.choices.preset
    rules = {
        name: house.resolve(game, {"preset": preset}) if preset in game.presets else club.rules[name]
        for name, game in GAMES.items()
    }
    known = [each for each in roster if each.id not in added_since or each.merged_into]
    matcher = PlayerMatcher(upload.id, known, chain.from_iterable(game.scores for game in contents.games), upload.names)
    plan = Plan(matcher, rules, club.night_of(datetime.now(UTC)))
    rows, survivors = plan.rows_of(contents.games), {each.id: each.counts_as for each in roster}
    plan.add(rows, stored_like(db, club.id, rows, survivors, before, since), upload.choices.edited)
    return plan


def _store_games(db: Db, actor: Actor, club: Club, import_id: Id, plan: Plan, progress: Progress) -> dict[Id, Id]:
    """Stores the new players and games. Returns, for each game that replaces another, that one."""
    for player in plan.new_players:
        players.create(db, club.id, player, plan.matcher.new[player])
    players.erase(db, club.id, [each for each in plan.new_players if plan.matcher.name(each) == players.ERASED_NAME])
    ids, replaced = imports.game_ids(import_id, len(plan.games)), {}
    steps = zip(imports.reporting(db, club.id, import_id, ids), progress(plan.games), strict=True)
    for game_id, each in steps:
        started_at = min(club.evening_of(each.game.night), datetime.now(UTC)).isoformat()
        setup = {"game_type": each.game.game_type, "players": each.players, "rules": plan.rules[each.game.game_type]}
        new = NewGame.of({"id": game_id, **setup, "table": each.game.table, "started_at": started_at})
        append_finished_game(db, actor, new, each.result, each.game.night)
        if each.replaces:
            void(db, actor, each.replaces, replacing_void(game_id))
            replaced[game_id] = each.replaces
    imports.add(db, club.id, import_id, ids)
    return replaced


def _has_roster_changed(db: Db, club: Id, plan: Plan) -> bool:
    """Returns whether, since the plan was made, anyone was merged, or added under one of the names that it adds."""
    before, added = plan.matcher.by_id, set(plan.new_players)
    new_names = {fold(plan.matcher.name(player)) for player in added}
    return any(
        before[each.id].counts_as != each.counts_as if each.id in before else fold(each.name) in new_names
        for each in players.list_all(db, club)
        if each.id not in added
    )


def _append_entry(db: Db, actor: Actor, upload: Upload, plan: Plan, replaced: dict[Id, Id]) -> None:
    club_log.lock(db, actor.club)  # before any player's row, as entering a competition does
    players.set_hidden(db, actor.club, plan.everyone, hidden=False)
    name_teams(db, actor.club)
    seals.check_club(db, actor.club)
    nights = sorted(each.game.night for each in plan.games)
    marks = [each.fingerprint for each in plan.games]
    stored = {"marks": marks, "players": plan.new_players, "nights": nights[:1] + nights[-1:], "replaced": replaced}
    club_log.append(db, actor, "games_imported", upload.sent, stored, upload.id, upload.id)
    if upload.file_name:
        notes.add_reason(db, actor.club, upload.id, NIL_ID, upload.file_name)


def _reply(import_id: Id, contents: Contents, plan: Plan) -> Import:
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
        for read, planned in ((contents.problems, plan.problems), (contents.warnings, plan.warnings))
    )
    outcome = shown, [*map(name, plan.new_players)], plan.already_there, problems, warnings, plan.edited
    reading = contents.sheets, names_in(contents.games, plan.matcher), contents.encoding, list(contents.asks)
    return Import(import_id, *outcome, *reading)
