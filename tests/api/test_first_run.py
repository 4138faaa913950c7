import pytest

from service import commands
from tests.support.client import Client


@pytest.mark.parametrize(
    "use", [lambda club: club.patch("/club", {"name": "My club"}), lambda club: club.players("Ana")], ids=["set", "add"]
)
def test_a_first_club_needs_setting_up_until_it_is_used(server, db, use):
    club = Client(server.url, commands.clubs.create(db, "My club", needs_setup=True)[1])
    club.with_role("recorder")
    club.patch("/club", {"timezone": "Mars"}, 422)
    assert club.get("/club")["needs_setup"]
    use(club)
    assert not club.get("/club")["needs_setup"]


def test_a_club_plays_every_game_until_it_chooses_and_may_still_record_any(club, trio):
    assert club.get("/club")["game_types"] == ["cacho", "oicho_kabu"]
    for wrong in ([], ["chess"], ["cacho", "cacho"], None):
        club.patch("/club", {"game_types": wrong}, 422)
    assert club.patch("/club", {"game_types": ["oicho_kabu", "cacho"]})["game_types"] == ["cacho", "oicho_kabu"]
    club.patch("/club", {"game_types": ["oicho_kabu"]})
    assert club.patch("/club", {"name": "Kabu"})["game_types"] == ["oicho_kabu"]
    assert [entry["settings"] for entry in club.every("/club/events")] == [["game_types"], ["name"]]
    assert club.start("cacho", trio)["status"] == "playing"
