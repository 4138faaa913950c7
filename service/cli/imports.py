from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, get_args

import click
import msgspec

from service.cli.context import choose_club, club_option, open_database, progress
from service.commands.imports import importer
from service.commands.imports.importer import Import, Upload
from service.common import limits
from service.common.refusal import Refusal
from service.common.values import new_id
from service.domain.rules.registry import GAMES, PRESETS
from service.operations.helper_processes.process import Launcher
from service.spreadsheets.contents import Choices, DateOrder, Finding
from service.store import keys

_GAMES_PREVIEWED = 10


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@club_option
@click.option("--game-type", type=click.Choice(list(GAMES), case_sensitive=False), default="cacho", show_default=True)
@click.option("--preset", type=click.Choice(PRESETS, case_sensitive=False), help="Default: the club's rules.")
@click.option(
    "--date-order", type=click.Choice(get_args(DateOrder), case_sensitive=False), help="If dates leave it open."
)
@click.option("--encoding", help="Of a CSV file, such as cp932. Default: guessed.")
@click.option("--dry-run", is_flag=True, help="Show what would be stored.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
def import_file(file: Path, club: str | None, dry_run: bool, as_json: bool, **choices: Any) -> None:
    """Store a spreadsheet's games, all or none. Recording can go on meanwhile."""
    with file.open("rb") as opened:
        upload = _read(opened.read(limits.IMPORT_BYTES + 1), Choices(**choices))
    with open_database() as db, db.transaction() as transaction:
        actor = keys.command_line_actor(db, choose_club(db, club).id)
        outcome, is_stored = importer.import_games(
            db, actor, upload, dry_run=dry_run, progress=lambda games: progress(games, "Importing", len(games))
        )
        transaction.force_rollback = not is_stored
    click.echo(msgspec.json.encode(outcome) if as_json else _summary(outcome, is_stored))
    if outcome.problems:
        raise Refusal("bad_file", "Nothing was stored. Put those right, and import it again.")


def _read(data: bytes, choices: Choices) -> Upload:
    with closing(Launcher()) as launcher, closing(launcher.start()) as helper:
        try:
            contents = helper.call(partial(importer.read, data, choices))
        except Refusal as refusal:
            if refusal.code != "too_much_work":
                raise
            contents = importer.TOO_LARGE
    return Upload.of(new_id(), data, choices, contents)


def _summary(outcome: Import, is_stored: bool) -> str:
    if outcome.problems:
        return "\n".join(map(_format_finding, outcome.problems))
    games = [
        f"{game.night}  {GAMES[game.game_type].title}: {', '.join(f'{each.name} {each.score}' for each in game.scores)}"
        for game in outcome.games[:_GAMES_PREVIEWED]
    ]
    lines = [
        *games,
        *["…"] * (len(outcome.games) > _GAMES_PREVIEWED),
        f"New players: {', '.join(outcome.new_players) or 'none'}",
        *(f"Warning: {_format_finding(each)}" for each in outcome.warnings),
        f"Games that were already there: {outcome.already_there:,}",
        f"Games that {'were' if is_stored else 'would be'} stored: {len(outcome.games):,}",
    ]
    return "\n".join(lines)


def _format_finding(found: Finding) -> str:
    place = [f"{name} {value}" for name in ("sheet", "row", "column") if (value := getattr(found, name))]
    text = f"{', '.join(place)}: {found.detail}" if place else found.detail
    return "".join(each if each.isprintable() or each == "\u3000" else " " for each in text[0].upper() + text[1:])
