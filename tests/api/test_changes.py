"""What a chat bot needs of the change feed."""

from service import commands
from tests.support.client import event
from tests.support.processes import eventually
from tests.support.seasons import season_csv


def quiet_cursor(club):
    """A cursor after which nothing comes. Changes repeat while any transaction is open, even another test's."""
    cursor = None

    def is_quiet():
        nonlocal cursor
        cursor = club.get("/changes", cursor="now")["cursor"]
        page = club.get("/changes", cursor=cursor)
        return not (page["items"] or page["players"])

    eventually(is_quiet, 120)
    return cursor


def test_the_feed_can_start_from_now(club, trio):
    club.start("cacho", trio)
    start = club.get("/changes", cursor="now")
    assert [start[name] for name in ("items", "more", "reset", "players")] == [[], False, False, False]
    cursor, game = quiet_cursor(club), club.start("cacho", trio)
    game.play(event("finish"))
    page = club.get("/changes", cursor=cursor)
    assert page["items"] == [{"id": game.id, "version": 2, "status": "finished", "import": None}]
    assert (page["reset"], page["players"]) == (False, False)
    assert club.get("/changes", 422, cursor="then")["code"] == "invalid"


def test_an_imported_game_names_its_import(club, trio):
    played = club.start("cacho", trio)
    imported = club.send("post", "/imports", data=season_csv(2)).json()["id"]
    found = {each["id"]: each["import"] for each in club.get("/changes")["items"]}
    assert (found.pop(played.id), [*found.values()]) == (None, [imported] * 2)


def test_a_new_player_is_signalled_however_late_they_commit(club, trio, db, new_club):
    cursor = quiet_cursor(club)
    new_club().players("Someone else's")
    with db.transaction():
        commands.players.add(db, club.id, {"name": "Dora"})
        club.start("cacho", trio), club.start("cacho", trio)
        first = club.get("/changes", cursor=cursor, limit=1)
        last = club.get("/changes", cursor=first["cursor"], limit=1)
        assert [(page["more"], page["players"]) for page in (first, last)] == [(True, False), (False, False)]
        starting_now = club.get("/changes", cursor="now")
    for page in (last, starting_now):
        after = club.get("/changes", cursor=page["cursor"])
        assert (after["players"], after["reset"]) == (True, False)
