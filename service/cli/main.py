import gc
import signal
from importlib import import_module
from typing import Any

import click
from psycopg import errors

from service.common.refusal import Refusal
from service.store import failures

# Each is imported when it is asked for, which halves the time that a command takes to start.
_MODULES = {
    "serve": "serve",
    "club": "clubs",
    "key": "clubs",
    "demo": "demo",
    "import": "imports",
    "imports": "earlier_imports",
    "export": "export",
    "migrate": "maintenance",
    "rebuild": "maintenance",
    "verify": "maintenance",
    "backup": "backup",
    "restore": "backup",
    "openapi": "openapi",
}
# The last two come from a database that has another application's tables, or no schema for ours.
_DATABASE_ERRORS = (*failures.DATABASE_ERRORS, errors.DuplicateTable, errors.InvalidSchemaName)


class _Commands(click.Group):
    def list_commands(self, _context: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, _context: click.Context, name: str) -> click.Command | None:
        if name not in _MODULES:
            return None
        gc.set_threshold(50_000)  # importing makes little garbage, and much to look through
        module = vars(import_module(f"service.cli.{_MODULES[name]}")).values()
        return next(each for each in module if isinstance(each, click.Command) and each.name == name)

    def invoke(self, ctx: click.Context) -> Any:
        _interrupt_on_stop_signals()
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(refusal.detail) from None
        except _DATABASE_ERRORS as error:
            raise click.ClickException(f"The database can't be used: {failures.cause(error)}.") from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename} can't be used: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}.") from None


def _interrupt_on_stop_signals() -> None:
    """Makes stop signals raise KeyboardInterrupt, so that the private database is stopped too.

    Under nohup, a hang-up stays ignored.
    """
    hang_up = [] if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN else [signal.SIGHUP]
    for stop in (signal.SIGINT, signal.SIGTERM, *hang_up):
        signal.signal(stop, signal.default_int_handler)


@click.group(cls=_Commands)
@click.version_option(package_name="scorekeeper")
def main() -> None:
    """The record of a bar's games of Cacho and Oicho-Kabu.

    With DATABASE_URL set, commands use that PostgreSQL. Without it they run a private one, which keeps its
    data in SCOREKEEPER_DATA_DIR.
    """
