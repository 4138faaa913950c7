"""The real command and the real server, as child processes."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import requests

ROOT = Path(__file__).parents[2]
COMMAND = Path(sys.executable).with_name("scorekeeper")


def environment(**settings):
    """Never the developer's own data, whatever their shell says."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("SCOREKEEPER", "DATABASE"))}
    return inherited | {name: str(value) for name, value in settings.items()}


def run(*arguments, env, expect=0, command=COMMAND, **options):
    done = subprocess.run([command, *arguments], env=env, capture_output=True, text=True, timeout=120, **options)
    assert done.returncode == expect, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while True:
        with suppress(requests.ConnectionError):
            if result := condition():
                return result
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def postgres_processes(folder):
    postmaster = psutil.Process(int((folder / "postgres/data/postmaster.pid").read_text().split()[0]))
    return [postmaster, *postmaster.children()]


def send(signal_number, processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(signal_number)


class Server:
    def __init__(self, env, log, *, port=0, workers=2, command=COMMAND, **options):
        self.log = log
        arguments = [command, "serve", "--port", str(port), "--workers", str(workers)]
        with log.open("a") as errors:
            self.process = subprocess.Popen(
                arguments, env=env, stdout=subprocess.PIPE, stderr=errors, text=True, **options
            )

    def __enter__(self):
        self.greeting = ""
        while "Ctrl-C" not in self.greeting:
            line = self.process.stdout.readline()
            assert line, self.log.read_text()
            self.greeting += line
        self.url, self.port = re.search(r"(http://\S+:(\d+))", self.greeting).groups()
        self.key = next(iter(re.findall(r"sk_\w+", self.greeting)), None)
        eventually(lambda: requests.get(f"{self.url}/health").ok)
        return self

    @property
    def worker(self):
        """The only one."""
        [web_server] = psutil.Process(self.process.pid).children()
        [worker] = web_server.children()
        return worker

    def helpers(self):
        [launcher] = self.worker.children()
        return launcher.children()

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGINT)
        self.process.communicate(timeout=60)


def fill(disk):
    with suppress(OSError), (disk / "films").open("wb", buffering=0) as films:
        while films.write(b"x" * 2**16):
            pass
