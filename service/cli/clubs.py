"""Commands for clubs and their keys."""

import json
from pathlib import Path

import click
import msgspec

from service import commands
from service.cli.context import choose_club, club_option, open_database, progress, sign_in_link
from service.common.atomic import remove_abandoned, writing
from service.common.nights import zone_named
from service.common.refusal import Refusal
from service.common.text import clean_name
from service.common.values import Json
from service.operations.club_file import loading, saving
from service.operations.club_file.container import ClubFile
from service.store import clubs, keys
from service.store.keys import ROLES, Role

_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
_always_json_option = click.option(
    "--json", is_flag=True, expose_value=False, help="Print JSON, as it also does by default."
)


@click.group()
def club() -> None:
    """Create and list clubs, and move one as a file."""


@club.command("create")
@click.argument("name", type=clean_name)
@click.option("--timezone", type=zone_named, metavar="ZONE", help="Such as Asia/Tokyo. Default: this machine's.")
@_always_json_option
def create(name: str, timezone: str | None) -> None:
    """Create a club, and print its id and its manager key."""
    with open_database() as db:
        new, secret = commands.clubs.create(db, name, timezone)
    click.echo(json.dumps({"club": new.id, "key": secret}))


@club.command("list")
@_json_option
def list_clubs(as_json: bool) -> None:
    """List the clubs."""
    with open_database() as db:
        _print_list(
            [{"id": each.id, "timezone": each.timezone, "name": each.name} for each in clubs.list_all(db)], as_json
        )


@club.command("export")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@club_option
def export_club(file: Path, club: str | None) -> None:
    """Write a club's own file. Recording can go on meanwhile."""
    remove_abandoned(file.parent)
    with open_database() as db, writing(file, mode=0o600) as output:
        saving.save(db, choose_club(db, club).id, output)
    click.echo(f"Wrote {file}.")


@club.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@_always_json_option
def import_club(file: Path) -> None:
    """Make a new club from a club's own file, and print its id and its manager key."""
    with file.open("rb") as opened:
        club_file = ClubFile(opened)
        with open_database() as db, db.transaction():
            new, secret = commands.clubs.create(db, "My club")
            loading.load(db, new.id, club_file, lambda entries: progress(entries, "Loading"))
    click.echo(json.dumps({"club": new.id, "key": secret}))


@click.group()
def key() -> None:
    """Create, list and revoke keys. This is the way back in after losing the manager key."""


@key.command("create")
@club_option
@click.option("--name", type=clean_name, metavar="NAME", help="What the log will call it. Default: its role.")
@click.option("--role", type=click.Choice(ROLES, case_sensitive=False), default="manager", show_default=True)
@click.option("--link", is_flag=True, help="Print it as a link that signs in, at SCOREKEEPER_URL if that is set.")
@_json_option
def create_key(club: str | None, name: str | None, role: Role, link: bool, as_json: bool) -> None:
    """Create a key and print it, this once."""
    if link and as_json:
        raise click.UsageError("Give either --link or --json.")
    with open_database() as db:
        new = keys.create(db, choose_club(db, club).id, name or role.title(), role)
    click.echo(msgspec.json.encode(new) if as_json else sign_in_link(new.key) if link else new.key)


@key.command("list")
@club_option
@_json_option
def list_keys(club: str | None, as_json: bool) -> None:
    """List a club's keys."""
    with open_database() as db:
        found = keys.list_page(db, choose_club(db, club).id)
    states = {False: "active", True: "revoked"}
    _print_list(
        [{"id": k.id, "role": k.role, "state": states[bool(k.revoked_at)], "name": k.name} for k in found], as_json
    )


@key.command("revoke")
@click.argument("key_id", metavar="ID", type=click.UUID)
@club_option
def revoke_key(key_id: object, club: str | None) -> None:
    """Revoke the key with this id, at once."""
    with open_database() as db:
        for each in [choose_club(db, club)] if club else clubs.list_all(db):
            if str(key_id) in (found.id for found in keys.list_page(db, each.id)):
                click.echo(f"Revoked {keys.revoke(db, each.id, str(key_id)).name}.")
                return
    raise Refusal("not_found", "No key has that id. See: scorekeeper key list")


def _print_list(items: list[Json], as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps(items))
        return
    for item in items:
        click.echo("  ".join(f"{value:8}" for value in item.values()).rstrip())
