"""Runs the web server as a child process, and looks after it and the private database."""

import errno
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import click
import ifaddr

from service.cli.clubs import found_club
from service.cli.context import postgres
from service.cli.upkeep import refresh_outdated
from service.postgres import schema
from service.postgres.private import PrivatePostgres
from service.refusal import Refusal
from service.settings import Settings
from service.store import clubs, database
from service.store.database import Db

_PORT_PATIENCE = 5  # seconds for the workers of a killed server to let go of it


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Use 0.0.0.0 to let the bar's wifi in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--workers", type=click.IntRange(1, 64), help="Default: one for each core, up to four.")
def serve(host: str, port: int, workers: int | None) -> None:
    """Migrate, then serve. The first time, create a club and print its manager key."""
    Settings.from_environment()  # a bad one is refused here, in plain words, and not by each worker
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt), _listen(host, port) as listener, postgres() as (url, private):
        schema.migrate(url)
        with database.connect(url) as db:
            refresh_outdated(db)
            _announce(host, listener.getsockname()[1], _first_key(db))
        _run(listener, url, workers or min(os.cpu_count() or 1, 4), private)


def _listen(host: str, port: int) -> socket.socket:
    deadline = time.monotonic() + _PORT_PATIENCE
    while True:
        try:
            return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            if time.monotonic() > deadline:
                raise Refusal("unavailable", f"Port {port} is in use. Choose another with --port.") from None
            time.sleep(0.1)


def _first_key(db: Db) -> str | None:
    with db.transaction():
        db.execute("LOCK TABLE clubs IN SHARE ROW EXCLUSIVE MODE")  # two servers may be starting
        return None if clubs.every(db) else found_club(db, "My club")[1]


def _announce(host: str, port: int, key: str | None) -> None:
    everywhere = host in ("0.0.0.0", "::")
    here = _url("127.0.0.1" if host == "0.0.0.0" else "::1" if everywhere else host, port)
    on_wifi = [_url(address, port) for address in _local_addresses()] if everywhere else []
    lines = [f"Scorekeeper is at {here}", *(f"On the bar's wifi: {url}" for url in on_wifi)]
    if host in ("127.0.0.1", "localhost", "::1"):
        lines.append("Only this machine can reach it. For tablets on the bar's wifi, add: --host 0.0.0.0")
    if key:
        lines += ["", f"Manager key: {key}", f"Sign in with it: {[*on_wifi, here][0]}/#key={key}"]
        lines.append("Keep it: it is shown only this once. If it is lost, run: scorekeeper key create")
    click.echo("\n".join([*lines, "Press Ctrl-C to stop."]))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _local_addresses() -> list[str]:
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    return [address for address in found if not address.startswith(("127.", "169.254."))]


def _run(listener: socket.socket, url: str, workers: int, private: PrivatePostgres | None) -> None:
    command = [sys.executable, "-P", "-m", "service.cli.server", str(listener.fileno()), str(workers)]
    with subprocess.Popen(
        command,
        env=os.environ | {"DATABASE_URL": url, "OPENBLAS_NUM_THREADS": "1"},  # solving must leave the other cores be
        stdin=subprocess.PIPE,  # it stops when this closes, however we end
        pass_fds=[listener.fileno()],
        start_new_session=True,
    ) as server:
        listener.close()
        try:
            while server.poll() is None:
                time.sleep(0.5)
                if private:
                    _revive(private)
            raise Refusal("unavailable", "The web server stopped unexpectedly.")
        finally:
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, signal.SIG_IGN)  # a second Ctrl-C must not leave the database running
            server.communicate()


def _revive(private: PrivatePostgres) -> None:
    try:
        private.ensure_running()
    except Refusal as refusal:
        click.echo(f"{refusal.detail} Trying again.", err=True)
        time.sleep(5)
