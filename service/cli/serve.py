"""Runs the web server as a child process, and looks after it and the private database."""

import errno
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.parse import urlsplit

import click
import ifaddr

from service import commands
from service.cli.context import postgres
from service.cli.maintenance import refresh_outdated
from service.common import limits
from service.common.refusal import Refusal
from service.operations.postgres import schema
from service.operations.postgres.private import PrivatePostgres
from service.settings import Settings
from service.store import database
from service.store.clubs import Club
from service.store.database import Db, scalar

_PORT_TIMEOUT = 5  # seconds for the workers of a killed server to let go of it


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Use 0.0.0.0 to let the bar's wifi in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--workers", type=click.IntRange(1, 64), help="Default: one for each core, up to four.")
def serve(host: str, port: int, workers: int | None) -> None:
    """Migrate, then serve. The first time, create a club and print its manager key.

    Each night it also writes the standings and a backup into SCOREKEEPER_ARCHIVE_DIR.
    """
    settings = Settings.from_environment()  # a bad one is refused here, in plain words, and not by each worker
    with suppress(KeyboardInterrupt), _listen(host, port) as listener, postgres() as (url, private):
        schema.migrate(url)
        with database.connect(url) as db:
            refresh_outdated(db)
            _warn_if_clock_is_behind(db)
            with db.transaction():  # so that no club is kept whose only key was never shown
                first_club = commands.clubs.create_first(db)
                _announce(_addresses(host, listener.getsockname()[1], settings), first_club, settings)
        folder = settings.archive or (private.folder / "archive" if private else None)
        if folder or settings.stick:
            from service.operations.archive import schedule  # imported late, because it loads every report

            schedule.start(url, folder, settings.stick)
        _run(listener, url, workers or min(os.cpu_count() or 1, 4), private)


def _listen(host: str, port: int) -> socket.socket:
    deadline = time.monotonic() + _PORT_TIMEOUT
    while True:
        try:
            listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except PermissionError:
            raise Refusal("invalid", f"This user may not open port {port}. Choose another with --port.") from None
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise Refusal("invalid", f"--host {host!r} is not an address of this machine: try 0.0.0.0.") from None
            if time.monotonic() > deadline:
                raise Refusal("unavailable", f"Port {port} is in use. Choose another with --port.") from None
            time.sleep(0.1)
        else:
            # Each connection inherits this, and the kernel ends one whose client takes nothing for so long.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * limits.UNREAD_SECONDS)
            return listener


def _warn_if_clock_is_behind(db: Db) -> None:
    """A Raspberry Pi has no clock of its own, and starts in the past until the internet tells it the time."""
    if latest := scalar(db, "SELECT max(active_minute) FROM games WHERE active_minute > now() + interval '1 hour'"):
        click.echo(
            f"This computer's clock is behind: a game was recorded at {latest:%F %R} UTC, which it has yet to reach. "
            "Until the clock is right, new games may be put on the wrong night.",
            err=True,
        )


def _addresses(host: str, port: int, settings: Settings) -> list[str]:
    """Returns the server's URLs: the one for this machine first, and then those on the wifi."""
    if settings.url:
        return [settings.url]
    if host not in ("0.0.0.0", "::"):
        return [_url(host, port)]
    return [_url(each, port) for each in ("127.0.0.1" if host == "0.0.0.0" else "::1", *_local_addresses())]


def _announce(addresses: list[str], first_club: tuple[Club, str] | None, settings: Settings) -> None:
    here, *on_wifi = addresses
    lines = [f"Scorekeeper is at {here}", *(f"On the bar's wifi: {url}" for url in on_wifi)]
    if not on_wifi and urlsplit(here).hostname in ("127.0.0.1", "localhost", "::1"):
        advice = "set SCOREKEEPER_URL to its address there." if settings.url else "add: --host 0.0.0.0"
        lines.append(f"That address works only on this machine. For tablets on the bar's wifi, {advice}")
    if first_club:
        club, key = first_club
        lines += ["", f"Manager key: {key}", f"Sign in with it: {[*on_wifi, here][0]}/#key={key}"]
        lines.append("Keep it: it is shown only this once. If it is lost, run: scorekeeper key create")
        lines.append(f"The club's time zone is {club.timezone}. If that is wrong, change it under Manage > Settings.")
    click.echo("\n".join([*lines, "Press Ctrl-C to stop."]))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _local_addresses() -> list[str]:
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    return [address for address in found if not address.startswith(("127.", "169.254."))]


def _run(listener: socket.socket, url: str, workers: int, private: PrivatePostgres | None) -> None:
    command = [sys.executable, "-P", "-m", "service.server", str(listener.fileno()), str(workers)]
    where = {"DATABASE_URL": url, "SCOREKEEPER_PRIVATE_FOLDER": str(private.folder) if private else ""}
    with subprocess.Popen(
        command,
        env=os.environ | where | {"OPENBLAS_NUM_THREADS": "1"},  # solving must leave the other cores be
        stdin=subprocess.PIPE,  # it stops when this closes, however we end
        pass_fds=[listener.fileno()],
        start_new_session=True,
    ) as server:
        listener.close()
        try:
            while server.poll() is None:
                time.sleep(0.5)
                if private:
                    _restart_if_stopped(private)
            raise Refusal("unavailable", "The web server stopped unexpectedly.")
        finally:
            for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                signal.signal(stop, signal.SIG_IGN)  # a second Ctrl-C must not leave the database running
            server.communicate()


def _restart_if_stopped(private: PrivatePostgres) -> None:
    try:
        private.ensure_running()
    except (Refusal, OSError) as failure:
        click.echo(f"{failure} Trying again.", err=True)
        time.sleep(5)
