from typing import Any

import click
import psycopg

from service.cli import backup, clubs, demo, export, serve, upkeep
from service.refusal import Refusal


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(refusal.detail) from None
        except psycopg.Error as error:
            raise click.ClickException(f"The database can't be used: {error}") from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands)
@click.version_option(package_name="scorekeeper")
def main() -> None:
    """The record of a bar's games of Cacho and Oicho-Kabu.

    With DATABASE_URL set, commands use that PostgreSQL. Without it they run a private one, which keeps its
    data in SCOREKEEPER_DATA_DIR.
    """


@main.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from service.api.meta import specification  # a third of the time that any other command takes to start

    click.echo(specification().encode(), nl=False)


for command in (
    serve.serve,
    clubs.club,
    clubs.key,
    demo.demo,
    export.export,
    upkeep.migrate,
    upkeep.rebuild,
    upkeep.verify,
    backup.backup,
    backup.restore,
):
    main.add_command(command)
