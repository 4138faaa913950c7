from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TypeVar, get_args

import click
import msgspec

from service.cli.context import choose_club, club_option, open_database, progress
from service.commands.imports import importer, upload
from service.commands.imports.importer import Import
from service.commands.imports.upload import Upload
from service.common import limits
from service.common.nights import parse_date
from service.common.refusal import Refusal
from service.common.values import new_id
from service.domain.rules.registry import GAMES, PRESETS
from service.operations.helper_processes.process import Launcher
from service.spreadsheets.cells import letters
from service.spreadsheets.choices import SCALES, YEARS, Choices, DateOrder, Edited, Zero, parse_columns, parse_rows
from service.spreadsheets.contents import Contents, Finding, NameInFile
from service.store import keys
from service.store.clubs import Club

F = TypeVar("F", bound=Callable[..., object])

_GAMES_PREVIEWED = 10
_NAMES_PREVIEWED = 100


def _one_of(kind: object) -> click.Choice[str]:
    return click.Choice(get_args(kind), case_sensitive=False)


def _parsed(name: str, parse: Callable[[str], object], metavar: str, about: str) -> Callable[[F], F]:
    def callback(_context: click.Context, _option: click.Parameter, typed: str | None) -> object:
        try:
            return None if typed is None else parse(typed)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return click.option(name, callback=callback, metavar=metavar, help=about)


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@club_option
@click.option("--game-type", type=click.Choice(list(GAMES), case_sensitive=False), default="cacho", show_default=True)
@click.option("--preset", type=click.Choice(PRESETS, case_sensitive=False), help="Default: the club's rules.")
@click.option("--date-order", type=_one_of(DateOrder), help="If dates leave it open.")
@click.option("--encoding", help="Of a CSV file, such as cp932. Default: guessed.")
@_parsed("--columns", parse_columns, "ROLES", "A role for each column, as in date,player,score. Default: guessed.")
@click.option("--sheet", help="One sheet of a workbook. Default: all that have games.")
@click.option("--header-row", type=click.IntRange(0, limits.IMPORT_ROWS), help="0 for none. Default: guessed.")
@_parsed("--night", parse_date, "DATE", "For a file with no dates.")
@click.option("--year", type=click.IntRange(*YEARS), help="Of the first date that has none.")
@click.option("--scale", type=click.Choice(SCALES), help="Multiplies chips that have decimals.")
@click.option("--zero", type=_one_of(Zero), help="What 0 means in a person's column. Default: score.")
@click.option("--edited", type=_one_of(Edited), help="For an imported game with one part changed. Default: add.")
@_parsed("--skip-rows", parse_rows, "ROWS", "Rows to pass over, as in 14,27.")
@click.option("--names", type=click.File("rb"), help="JSON: from a name in the file to a player's id or another name.")
@click.option("--dry-run", is_flag=True, help="Show what would be stored.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
def import_file(
    file: Path, club: str | None, names: BinaryIO | None, dry_run: bool, as_json: bool, **said: Any
) -> None:
    """Store a spreadsheet's games, all or none. Recording can go on meanwhile."""
    choices = Choices(**{name: value for name, value in said.items() if value is not None})
    who = upload.parse_names(names.read(limits.BODY_BYTES + 1)) if names else {}
    with file.open("rb") as opened:
        sent = Upload(new_id(), opened.read(limits.IMPORT_BYTES + 1), choices, who, _printable(file.name))
    with closing(Launcher()) as launcher, open_database() as db:
        chosen = choose_club(db, club)
        contents = _read(launcher, sent, chosen)
        with db.transaction() as transaction:
            outcome, is_stored = importer.import_games(
                db,
                keys.command_line_actor(db, chosen.id),
                sent,
                contents,
                dry_run=dry_run,
                progress=lambda games: progress(games, "Importing", len(games)),
            )
            transaction.force_rollback = not is_stored
    click.echo(msgspec.json.encode(outcome) if as_json else _summary(outcome, is_stored))
    if outcome.problems:
        raise Refusal("bad_file", "Nothing was stored. Put those right, and import it again.")


def _read(launcher: Launcher, sent: Upload, club: Club) -> Contents:
    with closing(launcher.start()) as helper:
        try:
            return helper.call(partial(upload.read, sent, club))
        except Refusal as refusal:
            if refusal.code != "too_much_work":
                raise
    return upload.too_large("memory")


def _summary(outcome: Import, is_stored: bool) -> str:
    reading = [
        f"Columns{f' of {sheet.name}' if sheet.name else ''}: "
        + ", ".join(f"{each.heading or letters(index)} ({each.role})" for index, each in enumerate(sheet.columns))
        for sheet in outcome.sheets
        if sheet.used and sheet.columns
    ]
    if outcome.problems:
        return "\n".join(map(_printable, [*reading, *map(_format_finding, outcome.problems)]))
    games = [
        f"{game.night}  {GAMES[game.game_type].title}: {', '.join(f'{each.name} {each.score}' for each in game.scores)}"
        for game in outcome.games[:_GAMES_PREVIEWED]
    ]
    lines = [
        *reading,
        *games,
        *["…"] * (len(outcome.games) > _GAMES_PREVIEWED),
        *map(_format_name, outcome.names[:_NAMES_PREVIEWED]),
        f"New players: {', '.join(outcome.new_players) or 'none'}",
        *(f"Warning: {_format_finding(each)}" for each in outcome.warnings),
        f"Games that were already there: {outcome.already_there:,}",
        *[f"Games that seem to have been edited: {outcome.edited:,}"] * bool(outcome.edited),
        f"Games that {'were' if is_stored else 'would be'} stored: {len(outcome.games):,}",
    ]
    return "\n".join(map(_printable, lines))


def _format_name(each: NameInFile) -> str:
    similar = f" (the same as {' or '.join(each.similar)}?)" if each.similar else ""
    return f"{each.name}: games {each.games:,}, wins {each.wins:,}, score {each.score:,}{similar}"


def _format_finding(found: Finding) -> str:
    place = [f"{name} {value}" for name in ("sheet", "row", "column") if (value := getattr(found, name))]
    text = f"{', '.join(place)}: {found.detail}" if place else found.detail
    return text[0].upper() + text[1:]


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() or each == "\u3000" else " " for each in text)
