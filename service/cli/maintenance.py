"""Commands that keep the database in order."""

from collections.abc import Callable, Iterable

import click

from service.cli.context import open_database, progress
from service.common.refusal import Refusal
from service.projections import rebuild as projections
from service.projections.rebuild import GameKey
from service.store import players
from service.store.database import Db

_RESULT_CHANGED = "was finished, and its result has changed."


def refresh_outdated(db: Db) -> None:
    """Rebuilds the games that an earlier release projected differently, and refolds its names."""
    players.refold(db)
    outdated = projections.outdated(db)
    _for_each_game(
        progress(outdated, "Upgrading", len(outdated)), lambda game: projections.rebuild_game(db, game), _RESULT_CHANGED
    )


@click.command()
def migrate() -> None:
    """Bring the database up to date. `serve` does this too."""
    with open_database() as db:
        refresh_outdated(db)
    click.echo("The database is up to date.")


@click.command()
def rebuild() -> None:
    """Recompute every scorecard, settlement and result from the log. Recording can go on meanwhile.

    Names the finished games whose results change. A game with a damaged log is named too and left as it is, and the
    command then exits with 1.
    """
    with open_database() as db:
        everything = progress(projections.every_game(db), "Rebuilding", projections.count_games(db))
        rebuilt, _, unreadable = _for_each_game(
            everything, lambda game: projections.rebuild_game(db, game), _RESULT_CHANGED
        )
        projections.finish_rebuild(db)
        unreadable += _print_and_count(projections.damaged_clubs(db))
    click.echo(f"Rebuilt {rebuilt:,} games.")
    if unreadable:
        raise Refusal("log_damaged", _unreadable_message(unreadable))


@click.command()
def verify() -> None:
    """Check every log against its seal, and all that is derived against the logs. Exits with 1 if anything is wrong."""
    with open_database() as db:
        others = _print_and_count(projections.other_differences(db))
        everything = progress(projections.every_game(db), "Verifying", projections.count_games(db))
        checked, differing, unreadable = _for_each_game(
            everything, lambda game: not projections.agrees_with_log(db, game), "differs from its log."
        )
        unreadable += _print_and_count(projections.damaged_clubs(db))
    advice = ["Repair what differs with: scorekeeper rebuild"] if others or differing else []
    if advice := [_unreadable_message(unreadable), *advice] if unreadable else advice:
        raise Refusal("differs", "\n".join(advice))
    click.echo(f"All {checked:,} games agree with their logs.")


def _for_each_game(games: Iterable[GameKey], work: Callable[[GameKey], bool], message: str) -> tuple[int, int, int]:
    """Runs `work` on each game, and prints those for which it returns True or is refused.

    Returns how many were done, how many of those were flagged, and how many were unreadable.
    """
    done = flagged = unreadable = 0
    for game in games:
        try:
            is_flagged = work(game)
        except Refusal as refusal:
            click.echo(f"{game}: {refusal.detail}")
            unreadable += 1
        else:
            done, flagged = done + 1, flagged + is_flagged
            if is_flagged:
                click.echo(f"{game} {message}")
    return done, flagged, unreadable


def _print_and_count(lines: Iterable[str]) -> int:
    printed = list(lines)
    for line in printed:
        click.echo(line)
    return len(printed)


def _unreadable_message(count: int) -> str:
    return f"{count:,} of the logs can't be used. Their games keep their last good scores."
