from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from threading import Barrier

import psycopg
import pytest

from service import commands
from service.common.refusal import Refusal
from service.store import keys
from service.validation.games import Batch
from tests.support.client import Client, event, new_id


@pytest.fixture
def game(club, trio):
    return club.start("cacho", trio[:2])


def at_once(club, path, bodies):
    barrier = Barrier(len(bodies))

    def post(body):
        client = Client(club.url, club.key)
        barrier.wait()
        return client.send("post", path, body).status_code

    with ThreadPoolExecutor(len(bodies)) as pool:
        return Counter(pool.map(post, bodies))


def test_a_turn_is_scored_and_the_log_says_who_recorded_it(club, trio):
    ana, beto, _ = trio
    game = club.with_role("recorder", "Table 3").start("cacho", [ana, beto], table=" 3 ")
    game.play(
        event("roll", ana, dice=[2, 3, 5, 5, 5], at="2026-12-24T22:10:20-04:00"), event("score", ana, box="fives")
    )

    assert (game["version"], game["table"], game.totals()) == (3, "3", [15, 0])
    assert {"type": "roll", "player": beto, "count": 5} in game["next"]
    start, roll, score = game.every("events", limit=2)
    assert (start["type"], start["players"], start["rules"]["throws"]) == ("start", [ana, beto], 3)
    assert (roll["version"], roll["at"], roll["recorded_by"]["name"]) == (2, "2026-12-25T02:10:20Z", "Table 3")
    assert score["at"] == score["recorded_at"]
    assert game.every("events", after=2) == [score]


def test_a_batch_is_stored_whole_or_not_at_all(game, trio):
    problem = game.refuse(event("skip", trio[0]), event("skip", trio[0]))
    assert (problem["code"], problem["index"]) == ("out_of_turn", 1)


def test_a_retry_is_recognised_before_versions_and_rules(game, trio):
    finish = event("finish", at="2026-12-24T22:00:00-04:00")
    game.play(finish, expected_version=1)
    respelt = finish | {"id": finish["id"].upper(), "at": "2026-12-25T02:00:00Z"}
    assert game.send(respelt, expected_version=1, expect=200) == game.latest


def test_an_outbox_can_be_sent_again_with_more_at_its_end(game, trio):
    outbox = [event("skip", player) for player in trio[:2] * 2]
    game.play(*outbox[:2], expected_version=1)
    assert game.refuse(*outbox, expected_version=3, expect=409)["version"] == 3
    assert game.play(*outbox, expected_version=1)["version"] == 5


def test_an_id_is_used_once(game, trio):
    stored, fresh = event("skip", trio[0]), event("skip", trio[1])
    game.play(stored)
    for batch in ([stored | {"player": trio[1]}], [fresh, stored], [fresh, fresh], [stored, stored]):
        problem = game.refuse(*batch, expect=409)
        assert (problem["code"], problem["index"]) == ("id_reused", len(batch) - 1)


def test_an_event_needs_an_id_or_an_expected_version(game):
    assert list(game.refuse({"type": "finish"})["errors"]) == ["events.0.id"]
    game.play({"type": "finish"}, expected_version=1)
    assert game.refuse({"type": "finish"}, expected_version=1, expect=409)["code"] == "version_conflict"


def test_a_dry_run_shows_the_outcome_and_stores_nothing(club, game, trio):
    assert game.send(event("finish"), dry_run=True, expect=200)["status"] == "finished"
    club.post("/games", {"game_type": "cacho", "players": trio}, 200, dry_run=True)
    assert club.every("/games") == [game.latest]


def test_a_start_can_be_retried_whatever_has_changed_since(club, trio):
    asked = {"id": new_id(), "game_type": "cacho", "players": trio}
    game = club.start(**asked)
    game.play(event("amend_start", table="9"))
    club.patch("/club", {"rules": {"cacho": {"preset": "alalay"}}})
    assert club.post("/games", asked, 200) == game.latest
    assert club.post("/games", asked | {"rules": {}}, 409)["code"] == "id_reused"


def test_sixteen_copies_are_stored_once(club, game, trio):
    copies = {
        f"{game.path}/events": {"events": [event("skip", trio[0])]},
        "/games": {"id": new_id(), "game_type": "cacho", "players": trio},
        "/players": {"id": new_id(), "name": "Dora"},
    }
    for path, body in copies.items():
        assert at_once(club, path, [body] * 16) == {201: 1, 200: 15}
    assert game.read()["version"] == 2


def test_of_sixteen_rivals_for_one_version_one_wins(club, game, trio):
    rivals = [{"expected_version": 1, "events": [event("roll", trio[0], dice=[1, 2, 3, 4, 6])]} for _ in range(16)]
    assert at_once(club, f"{game.path}/events", rivals) == {201: 1, 409: 15}


def test_writers_without_a_version_take_turns(club, trio):
    game = club.start("oicho_kabu", trio)
    bets = [{"player": trio[1], "chips": 1, "net": 1}]
    assert at_once(club, f"{game.path}/events", [{"events": [event("mark_round", bets=bets)]} for _ in range(16)]) == {
        201: 16
    }
    assert club.table() == [("Beto", 16), ("Carla", 0), ("Ana", -16)]


def test_an_append_reads_no_more_of_a_long_game_than_of_a_short_one(club, trio, db):
    def rows_read(length):
        game = club.start("oicho_kabu", trio)
        rounds = [event("mark_round", bets=[{"player": trio[1], "chips": 1, "net": 1}]) for _ in range(length + 1)]
        game.play(*rounds[:-1])
        query = "SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_xact_user_tables WHERE relname = ANY(%s)"
        with db.transaction():
            [(before,)] = db.execute(query, [["events", "settlements"]])
            commands.games.record(
                db, keys.authenticate(db, keys.digest(club.key)), game.id, Batch.of({"events": rounds[-1:]})
            )
            [(after,)] = db.execute(query, [["events", "settlements"]])
        [(size,)] = db.execute("SELECT length(snapshot::text) FROM games WHERE id = %s", [game.id])
        return after - before, size

    (long_reads, long_size), (short_reads, short_size) = rows_read(1000), rows_read(2)
    assert long_reads == short_reads == 0
    assert long_size < short_size + 50


def test_a_start_more_than_a_day_ahead_is_refused(club, trio):
    asked = {"game_type": "cacho", "players": trio, "started_at": (datetime.now(UTC) + timedelta(hours=25)).isoformat()}
    assert "started_at" in club.post("/games", asked, 422)["errors"]


def test_only_the_clubs_own_players_take_a_seat(club, trio, new_club):
    [stranger] = new_club().players("Zoe")
    assert club.post("/games", {"game_type": "cacho", "players": [trio[0], stranger]}, 422)["code"] == "unknown_player"
    assert club.start("oicho_kabu", trio).refuse(event("join", stranger), event("undo"))["index"] == 0


@pytest.mark.parametrize("statement", ["UPDATE events SET type = 'x'", "DELETE FROM events", "TRUNCATE events"])
def test_the_database_refuses_to_change_the_log(db, game, statement):
    with pytest.raises(psycopg.errors.RaiseException, match="append-only"):
        db.execute(statement)


def finish_after(interruption):
    """A batch that is interrupted between the reading of its game and the append."""

    class Interrupted(Batch, frozen=True):
        def drafts(self, game):
            interruption()
            return super().drafts(game)

    return Interrupted.of({"events": [event("finish")]})


def test_a_writer_whose_game_vanished_in_a_restore_stores_nothing(club, game, db):
    def meanwhile():
        db.execute("DELETE FROM games WHERE id = %s", [game.id])

    with pytest.raises(Refusal, match="no such game"):
        commands.games.record(db, keys.authenticate(db, keys.digest(club.key)), game.id, finish_after(meanwhile))
    assert db.execute("SELECT count(*) FROM events WHERE game_id = %s", [game.id]).fetchone() == (1,)


def test_the_loser_of_a_race_holds_the_lock_for_its_second_attempt(club, game, trio, db, database_url):
    attempts = []

    def meanwhile():
        with psycopg.connect(database_url) as rival:
            attempts.append(rival.execute("SELECT FROM games WHERE id = %s FOR UPDATE SKIP LOCKED", [game.id]).rowcount)
        if len(attempts) == 1:
            game.play(event("skip", trio[0]))

    recorded = commands.games.record(db, keys.authenticate(db, keys.digest(club.key)), game.id, finish_after(meanwhile))
    assert (attempts, recorded.snapshot.version) == ([1, 0], 3)
