from uuid import UUID

import click
import msgspec

from service.cli.context import choose_club, club_option, open_database
from service.commands.imports import taking_back
from service.common import limits
from service.store import imports, keys


@click.command("imports")
@club_option
@click.option("--take-back", metavar="ID", type=click.UUID, help="Void this import's games.")
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON, for scripts.")
def list_imports(club: str | None, take_back: UUID | None, as_json: bool) -> None:
    """List the imports, or take one back."""
    with open_database() as db:
        club_id = choose_club(db, club).id
        if take_back:
            count = taking_back.take_back(db, keys.command_line_actor(db, club_id), str(take_back))
            click.echo(f"Games that were taken back: {count:,}")
            return
        found = imports.newest(db, club_id, None, limits.LAST_VERSION)
    for line in [msgspec.json.encode(found).decode()] if as_json else map(_line, found):
        click.echo(line)


def _line(each: imports.StoredImport) -> str:
    nights = f"{each.first_night} to {each.last_night}" if each.games else ""
    parts = each.id, each.file_name, f"games: {each.games:,}", nights, "taken back" * each.taken_back
    return "  ".join(filter(None, parts))
