"""Commands that keep the database in order."""

from collections.abc import Callable, Iterable

import click

from service.cli.context import open_database, progress
from service.common.refusal import Refusal
from service.projections import rebuild as projections
from service.projections.rebuild import GameKey
from service.store import players
from service.store.database import Db

_CHANGED = "was finished, and its result has changed."


def refresh_outdated(db: Db) -> None:
    """Rebuilds the games that an earlier release projected differently, and refolds its names."""
    players.refold(db)
    outdated = projections.outdated(db)
    _go_through(
        progress(outdated, "Upgrading", len(outdated)), lambda game: projections.rebuild_game(db, game), _CHANGED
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
        rebuilt, _, unreadable = _go_through(everything, lambda game: projections.rebuild_game(db, game), _CHANGED)
        projections.finish_rebuild(db)
        unreadable += _say(projections.damaged_clubs(db))
    click.echo(f"Rebuilt {rebuilt:,} games.")
    if unreadable:
        raise Refusal("log_damaged", _kept(unreadable))


@click.command()
def verify() -> None:
    """Check every log against its seal, and all that is derived against the logs. Exits with 1 if anything is wrong."""
    with open_database() as db:
        others = _say(projections.other_differences(db))
        everything = progress(projections.every_game(db), "Verifying", projections.count_games(db))
        checked, differing, unreadable = _go_through(
            everything, lambda game: not projections.agrees_with_log(db, game), "differs from its log."
        )
        unreadable += _say(projections.damaged_clubs(db))
    advice = ["Repair what differs with: scorekeeper rebuild"] if others or differing else []
    if advice := [_kept(unreadable), *advice] if unreadable else advice:
        raise Refusal("differs", "\n".join(advice))
    click.echo(f"All {checked:,} games agree with their logs.")


def _go_through(games: Iterable[GameKey], work: Callable[[GameKey], bool], news: str) -> tuple[int, int, int]:
    """Names each game that has this news or can't be read. Counts those done, those with news, and the unreadable."""
    done = named = unreadable = 0
    for game in games:
        try:
            has_news = work(game)
        except Refusal as refusal:
            click.echo(f"{game}: {refusal.detail}")
            unreadable += 1
        else:
            done, named = done + 1, named + has_news
            if has_news:
                click.echo(f"{game} {news}")
    return done, named, unreadable


def _say(lines: Iterable[str]) -> int:
    said = list(lines)
    for line in said:
        click.echo(line)
    return len(said)


def _kept(count: int) -> str:
    return f"{count:,} of the logs can't be used. Their games keep their last good scores."
