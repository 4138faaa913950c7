"""Kills workers, `serve` and PostgreSQL under writers that retry: `scripts/soak [KILLS]`."""

import signal
import sys
from collections import Counter
from random import Random

import psutil

from tests.conftest import open_folder
from tests.support.client import Client
from tests.support.processes import Server, environment, postgres_processes, run, send
from tests.support.writers import Writers

KILLS_A_GAME = 25  # so that no game fills up


class Bar:
    def __init__(self, folder):
        self.folder, self.env = folder, environment(SCOREKEEPER_DATA_DIR=folder)
        self.server = Server(self.env, folder / "log").__enter__()

    def victims(self, chance):
        """What may be killed, each time from among the processes that this run started."""
        serve = psutil.Process(self.server.process.pid)
        workers = [worker for web_server in serve.children() for worker in web_server.children()]
        postmaster, *backends = postgres_processes(self.folder)
        return {
            "one worker": chance.sample(workers, min(1, len(workers))),
            "every worker": workers,
            "the postmaster": [postmaster],
            "one backend": [chance.choice(backends)],
            "all of PostgreSQL": [postmaster, *backends],
            "serve": [serve],
            "everything": [serve, *serve.children(), *workers, postmaster, *backends],
        }

    def kill(self, chance):
        kind, victims = chance.choice([each for each in self.victims(chance).items() if each[1]])
        send(signal.SIGKILL, victims)
        if kind in ("serve", "everything"):
            self.server.process.wait()
            self.server.process.stdout.close()
            self.server = Server(self.env, self.folder / "log", port=self.server.port).__enter__()
        return kind


def soak(kills):
    chance, done, played = Random(1), Counter(), []
    with open_folder() as folder:
        bar = Bar(folder)
        club = Client(bar.server.url, bar.server.key)
        try:
            while left := kills - done.total():
                with Writers(club, [club.url]) as writers:
                    for _ in range(min(left, KILLS_A_GAME)):
                        done[bar.kill(chance)] += 1
                        writers.make_progress()
                writers.assert_each_event_is_there_once()
                played.append(writers)
                print(f"{done.total():,} kills", flush=True)
            for writers in played:
                writers.assert_each_event_is_there_once()
            run("verify", env=bar.env)
        finally:
            bar.server.__exit__()
    events = sum(len(ids) for writers in played for ids in writers.acknowledged.values())
    print(f"{events:,} acknowledged events are each there once, after: {dict(done)}")


if __name__ == "__main__":
    soak(int(sys.argv[1]) if sys.argv[1:] else 1000)
