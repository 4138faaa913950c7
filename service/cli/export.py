from datetime import date
from pathlib import Path

import click

from service.cli.context import choose_club, open_database
from service.common.atomic import remove_abandoned, writing
from service.common.nights import NightName, parse_night
from service.common.values import LANGUAGES
from service.exports import reports
from service.exports.formats import FORMATS, SEPARATORS, Style, render
from service.store import clubs


@click.command()
@click.option("--club", metavar="ID", help="The club's id or name. Default: a file for each club.")
@click.option(
    "--night",
    type=parse_night,
    metavar="NIGHT",
    default="last",
    show_default=True,
    help="Or tonight, latest, or a date.",
)
@click.option(
    "--format", "format_name", type=click.Choice(list(FORMATS), case_sensitive=False), default="csv", show_default=True
)
@click.option("--language", type=click.Choice(LANGUAGES), help="Of a page, a message or a workbook for people.")
@click.option("--separator", type=click.Choice(list(SEPARATORS)), default="comma", show_default=True)
@click.option("--to", "folder", type=click.Path(file_okay=False, path_type=Path), default=".", help="Default: here.")
def export(
    club: str | None, night: date | NightName, format_name: str, language: str | None, separator: str, folder: Path
) -> None:
    """Write a night's standings to a file, and print its path."""
    style = Style(language, SEPARATORS[separator])
    remove_abandoned(folder)
    with open_database() as db:
        for each in (not club and clubs.list_all(db)) or [choose_club(db, club)]:
            report = reports.of_night(db, each, night)
            name, content = render(each, format_name, report, style)
            with writing(path := folder / name) as file:
                file.write(content)
            click.echo(path)
            if report.open_games:
                click.echo(f"Note: {report.open_games} of that night's games are unfinished.", err=True)
