"""Tables go on playing beside an import. Each test holds the import at one point with a lock."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from service.projections import games
from service.store import club_log, database, imports, players
from tests.support.client import Client, event, new_id
from tests.support.importing import bring, ids, listed, newest_game, scores, take_back
from tests.support.processes import eventually

SHEET = "Date,Ana,Wara\n2025-03-14,100,150\n2025-03-21,90,100\n"


class Holder:
    """Holds locks in a connection of its own, and starts requests that then wait."""

    def __init__(self, club, db, watcher):
        self.club, self.db, self.watcher, self.pool = club, db, watcher, ThreadPoolExecutor()

    def start(self, request):
        waiting = self._waiting()
        running = self.pool.submit(request, Client(self.club.url, self.club.key))
        eventually(lambda: self._waiting() > waiting or running.done())
        assert not running.done(), running.result()
        return running

    @contextmanager
    def before_its_end(self, import_id):
        """Stops an import once it has stored its games, by having the first of its rows in `imported_games`."""
        with self.db.transaction(force_rollback=True):
            imports.add(self.db, self.club.id, import_id, imports.game_ids(import_id, 1))
            yield

    def _waiting(self):
        query = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
        return database.scalar(self.watcher, query)


@pytest.fixture
def hold(club, db, database_url):
    with database.connect(database_url) as own, (holder := Holder(club, own, db)).pool:
        yield holder


def test_a_name_that_a_tablet_adds_while_the_import_runs_is_one_player(club, trio, hold):
    with hold.before_its_end(import_id := new_id()):
        running = hold.start(lambda manager: bring(manager, SHEET, id=import_id))
        [wara] = club.players("wara")
        club.cacho({wara: 6, trio[1]: 12})
    assert running.result()["new_players"] == []
    assert (listed(club), scores(club)["wara"]) == (["Ana", "Beto", "Carla", "wara"], 256)


def test_a_merge_while_the_import_runs_never_seats_one_person_twice(club, trio, hold):
    with hold.before_its_end(import_id := new_id()):
        running = hold.start(lambda manager: bring(manager, SHEET.replace("Wara", "Beto"), 422, id=import_id))
        club.post(f"/players/{trio[1]}/merge", {"into": trio[0]}, 200)
    assert {each["code"] for each in running.result()["problems"]} == {"twice"}
    assert club.every("/games") == []


def test_only_its_own_club_sees_how_far_an_import_or_a_take_back_has_come(club, trio, new_club, hold):
    path, idle = f"/imports/{(import_id := new_id())}/progress", {"done": None, "total": None}
    club.get(path, 404)
    sheet = "Date,Ana,Beto\n" + "".join(f"2025-03-14,{100 + number},90\n" for number in range(60))
    with hold.before_its_end(import_id):
        running = hold.start(lambda manager: bring(manager, sheet, id=import_id))
        assert club.get(path) == {"done": 50, "total": 60}
        new_club().get(path, 404)
    imported = running.result()
    assert club.get(path) == idle
    with hold.db.transaction():
        games.lock(hold.db, club.id, imports.game_id(import_id, 55))
        running = hold.start(lambda manager: take_back(manager, imported))
        assert club.get(path) == {"done": 50, "total": 60}
    assert (running.result()["games"], club.get(path)) == (60, idle)


def test_a_player_who_sits_down_during_a_take_back_isnt_hidden(club, trio, hold):
    imported = bring(club, SHEET)
    with hold.db.transaction():
        games.lock(hold.db, club.id, imports.game_id(imported["id"], 1))
        running = hold.start(lambda manager: take_back(manager, imported))
        club.cacho({ids(club)["Wara"]: 6, club.players("Zoe")[0]: 12})
    running.result()
    assert (scores(club), "Wara" in listed(club)) == ({"Wara": 6, "Zoe": 12}, True)


def test_correcting_a_game_that_is_being_taken_back_deadlocks_with_nothing(club, trio, hold):
    imported = bring(club, SHEET)
    first, last = imports.game_ids(imported["id"], 2)
    assert newest_game(club).id == last
    correction = {"events": [event("reassign", trio[0], to=trio[1])]}
    with hold.db.transaction():
        games.lock(hold.db, club.id, last)
        running = hold.start(lambda manager: take_back(manager, imported))
        correcting = hold.start(lambda manager: manager.post(f"/games/{first}/events", correction, 422))
    assert (running.result()["games"], correcting.result()["code"]) == (2, "game_void")


def test_entering_a_hidden_player_in_a_cup_deadlocks_with_no_import(club, trio, hold):
    take_back(club, bring(club, SHEET))
    cup = {"name": "Copa", "game_type": "cacho", "format": "tournament", "entrants": [ids(club)["Wara"], trio[0]]}
    with hold.db.transaction():
        players.lock_roster(hold.db, club.id, shared=True)
        club_log.lock(hold.db, club.id)
        entering = hold.start(lambda manager: manager.post("/competitions", cup))
        running = hold.start(lambda manager: bring(manager, SHEET))
    assert (entering.result()["name"], len(running.result()["games"])) == ("Copa", 2)
