from contextlib import ExitStack

import requests

from service import commands
from service.store import keys
from service.validation.games import Batch
from tests.support.client import event
from tests.support.processes import Server, environment
from tests.support.stream import Stream


def test_a_stream_tells_of_its_own_clubs_games_and_resets_after_a_rename(club, trio, new_club):
    other = new_club()
    with Stream(club) as stream:
        other.start("cacho", other.players("X", "Y"))
        game = club.start("cacho", trio)
        assert stream.next() == ("game", {"id": game.id, "version": 1, "status": "playing"})
        game.play(event("skip", trio[0]), event("skip", trio[1]))
        assert stream.next() == ("game", {"id": game.id, "version": 3, "status": "playing"})
        club.patch(f"/players/{trio[0]}", {"name": "Anita"})
        assert stream.next() == ("reset", {})


def test_a_late_commit_is_not_missed(club, trio, db):
    slow, quick = club.start("cacho", trio), club.start("cacho", trio)
    with Stream(club) as stream:
        with db.transaction():
            commands.games.record(
                db, keys.authenticate(db, keys.digest(club.key)), slow.id, Batch.of({"events": [event("finish")]})
            )
            quick.play(event("finish"))
            assert stream.next() == ("game", {"id": quick.id, "version": 2, "status": "finished"})
        assert stream.next() == ("game", {"id": slow.id, "version": 2, "status": "finished"})


def test_a_stream_closes_when_its_key_is_revoked(club):
    wall = club.with_role("viewer")
    with Stream(wall) as stream:
        club.delete(f"/keys/{wall.get('/me')['id']}")
        assert stream.next() is None


def test_two_hundred_streams_hold_no_connections_and_do_not_starve_recording(new_service):
    club = new_service.club
    players = club.players("Ana", "Beto")
    with ExitStack() as opened:
        streams = [opened.enter_context(stream) for stream in [Stream(club) for _ in range(200)]]
        game = club.start("cacho", players)
        assert {stream.next()[1]["id"] for stream in streams} == {game.id}
        query = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        assert new_service.db.execute(query).fetchone()[0] <= 4

        wall = club.with_role("viewer")
        for _ in range(50):
            opened.callback(Stream(club).response.close)
        assert [opened.enter_context(Stream(each).response).status_code for each in (club, wall)] == [429, 200]


def test_other_origins_get_in_only_through_the_setting(server, database_url, tmp_path):
    def allowed(url, origin):
        asking = {
            "Origin": origin,
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "authorization",
        }
        answers = [requests.request(method, f"{url}/v1/games", headers=asking) for method in ("OPTIONS", "POST")]
        return [answer.headers.get("Access-Control-Allow-Origin") for answer in answers] == [origin] * 2

    env = environment(
        DATABASE_URL=database_url, SCOREKEEPER_CORS_ORIGINS="https://a.example/, https://[::1]:8, https://*.b.example"
    )
    with Server(env, tmp_path / "log", workers=1) as friendly:
        assert allowed(friendly.url, "https://a.example")
        assert allowed(friendly.url, "https://[::1]:8")
        assert not any(allowed(friendly.url, f"https://{host}") for host in ("a.example.org", "1:80", "xb.example.org"))
    assert not allowed(server.url, "https://a.example")
