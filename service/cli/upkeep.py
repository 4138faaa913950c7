"""Commands that keep the database in order."""

import click

from service.cli.context import open_database, progress
from service.projections import rebuild as projections
from service.refusal import Refusal
from service.store import players
from service.store.database import Db


def refresh_outdated(db: Db) -> None:
    """Rebuilds the games that an earlier release projected differently, and refolds its names."""
    players.refold(db)
    outdated = projections.outdated(db)
    for game in progress(outdated, "Upgrading", len(outdated)):
        projections.rebuild_game(db, game)


@click.command()
def migrate() -> None:
    """Bring the database up to date. `serve` does this too."""
    with open_database() as db:
        refresh_outdated(db)
    click.echo("The database is up to date.")


@click.command()
def rebuild() -> None:
    """Recompute every scorecard, settlement and result from the log. Recording can go on meanwhile."""
    rebuilt = 0
    with open_database() as db:
        for game in progress(projections.every_game(db), "Rebuilding", projections.count_games(db)):
            projections.rebuild_game(db, game)
            rebuilt += 1
        projections.finish_rebuild(db)
    click.echo(f"Rebuilt {rebuilt:,} games.")


@click.command()
def verify() -> None:
    """Check every game against its log. Exits with 1, naming the games, if any differs."""
    checked = 0
    with open_database() as db:
        wrong = projections.strays(db)
        for game in progress(projections.every_game(db), "Verifying", projections.count_games(db)):
            checked += 1
            if not projections.agrees_with_log(db, game):
                wrong.append(game)
    for game in wrong:
        click.echo(f"Game {game.id} of club {game.club} differs from its log.")
    if wrong:
        raise Refusal("differs", "Repair them with: scorekeeper rebuild")
    click.echo(f"All {checked:,} games agree with their logs.")
