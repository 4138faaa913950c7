"""Tablets that keep writing, and retry whatever isn't acknowledged."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import requests

from tests.support.client import Client, event
from tests.support.processes import eventually


class Writers:
    def __init__(self, club, urls, tablets=4):
        self.club, self.urls = club, urls
        self.dealer, self.backer = club.players("Dealer", "Backer")
        self.games = [club.start("oicho_kabu", [self.dealer, self.backer]) for _ in range(tablets)]
        self.acknowledged = {game.id: [] for game in self.games}
        self._stopping = False

    def __enter__(self):
        self._pool = ThreadPoolExecutor(len(self.games))
        self._running = [self._pool.submit(self._write, game) for game in self.games]
        self.make_progress()
        return self

    def __exit__(self, *_):
        self._stopping = True
        for each in self._running:
            each.result()

    def make_progress(self):
        targets = {game: len(ids) + 10 for game, ids in self.acknowledged.items()}
        eventually(lambda: all(len(self.acknowledged[game]) >= target for game, target in targets.items()), 60)

    def assert_each_event_is_there_once(self):
        for game in self.games:
            assert [entry["id"] for entry in game.every("events", after=1, limit=500)] == self.acknowledged[game.id]
        assert ("Backer", sum(map(len, self.acknowledged.values())) // 2) in self.club.table()

    def _write(self, game):
        clients = [Client(url, self.club.key) for url in self.urls]
        for turn in count():
            if self._stopping:
                return
            # By turns: a move that changes only the game's row, and one that changes every projection.
            settle = event("mark_round", bets=[{"player": self.backer, "chips": 1, "net": 1}])
            for move in (event("open_round"), settle):
                self._deliver(clients[turn % len(clients)], game, move)

    def _deliver(self, client, game, move):
        body = {"expected_version": len(self.acknowledged[game.id]) + 1, "events": [move]}
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                answer = client.send("post", f"{game.path}/events", body)
                if answer.ok:
                    self.acknowledged[game.id].append(move["id"])
                    return
                assert answer.status_code == 503, answer.text
            time.sleep(0.05)
        raise AssertionError("service never resumed")
