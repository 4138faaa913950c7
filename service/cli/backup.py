from pathlib import Path

import click

from service.cli.context import open_database, postgres
from service.cli.maintenance import refresh_outdated
from service.common.atomic import remove_abandoned, writing
from service.common.refusal import Refusal
from service.operations.postgres import backup as backup_file
from service.projections.rebuild import count_games
from service.store import clubs, database


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write the whole database to a file. Recording can go on meanwhile."""
    remove_abandoned(file.parent)
    with open_database() as db, writing(file, mode=0o600) as output:
        if not clubs.list_all(db):
            raise Refusal(
                "not_found", "This database is empty. Use the same DATABASE_URL or SCOREKEEPER_DATA_DIR as serve."
            )
        backup_file.write(db, output)
        games = count_games(db)
    click.echo(f"Wrote {file}, with {games:,} games.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace a database that has players.")
def restore(file: Path, force: bool) -> None:
    """Replace the whole database with a backup."""
    with postgres() as (url, _):
        backup_file.restore(url, file, force=force)
        with database.connect(url) as db:
            refresh_outdated(db)
    click.echo(f"Restored {file}. Its keys are the ones that work now.")
