"""Teams, guests and the retired."""

import pytest

from tests.support.client import event, new_id


@pytest.fixture
def people(club):
    return club.players("Ana", "Beto", "Carla", "Dora")


def team(club, *members, **fields):
    return club.post("/players", {"members": members, **fields})["id"]


def listed(club, **query):
    return [player["name"] for player in club.every("/players", **query)]


def test_teams_have_their_own_table_and_show_in_their_members_histories(club, people):
    ours, theirs = team(club, *people[:2]), team(club, *people[2:], name="Las Tías")
    club.cacho({ours: 18, theirs: 6})
    assert (club.table(), club.table(teams=True)) == ([], [("Ana & Beto", 18), ("Las Tías", 6)])
    assert (listed(club), listed(club, teams=True)) == (["Ana", "Beto", "Carla", "Dora"], ["Ana & Beto", "Las Tías"])
    [entry] = club.every(f"/players/{people[0]}/games")
    assert (entry["team"], entry["score"]) == ({"id": ours, "name": "Ana & Beto"}, 18)
    assert not any(each["games"] for each in club.get(f"/players/{people[0]}/stats")["items"])
    assert "Las Tías" in club.send("get", "/nights/tonight/standings?format=html").text


def test_a_teams_name_follows_its_members(club, people):
    team(club, *people[:2])
    team(club, *people[2:], name="Carla's Angels")
    club.patch(f"/players/{people[0]}", {"name": "A" * 80})
    club.delete(f"/players/{people[2]}")
    long, erased = sorted(listed(club, teams=True), key=len, reverse=True)
    assert (len(long), long[-8:]) == (80, "… & Beto")
    assert "Carla" not in erased


def test_nobody_sits_twice_and_teams_meet_only_teams(club, people):
    ana, beto, carla, dora = people
    ours, theirs = team(club, ana, beto), team(club, carla, dora)
    for seats, code in (([ours, carla], "mixed_sides"), ([ours, team(club, beto, carla)], "same_person")):
        assert club.post("/games", {"game_type": "cacho", "players": seats}, 422)["code"] == code
    assert club.start("cacho", [ours, theirs]).refuse(event("join", club.players("Eva")[0]))["code"] == "mixed_sides"
    assert club.post("/players", {"members": [ours, carla]}, 422)["code"] == "mixed_sides"


def test_only_teams_of_the_same_people_merge_and_their_people_stay_apart(club, people):
    ana, beto, carla, dora = people
    ours, theirs = team(club, ana, beto), team(club, carla, dora)
    club.cacho({ours: 18, theirs: 6})
    refused = {(ana, beto): "shared_game", (ana, dora): "shared_game", (ours, ana): "mixed_sides"}
    for (one, other), code in (refused | {(ours, theirs): "different_members"}).items():
        assert club.post(f"/players/{one}/merge", {"into": other}, 422)["code"] == code
    club.post(f"/players/{ours}/merge", {"into": team(club, beto, ana)}, 200)
    assert club.table(teams=True)[0] == ("Beto & Ana", 18)


def test_a_guest_plays_tonight_stays_out_of_the_season_and_can_become_a_member(club, people):
    asked = {"id": new_id(), "guest": True}
    assert [club.post("/players", body)["name"] for body in (asked, {"guest": True})] == ["Guest 1", "Guest 2"]
    assert club.post("/players", asked, 200)["name"] == "Guest 1"
    club.cacho({asked["id"]: 18, people[0]: 6})

    def season():
        return [row["name"] for row in club.get("/standings")["items"]]

    assert (club.table()[0], season(), len(listed(club))) == (("Guest 1", 18), ["Ana"], 4)
    club.patch(f"/players/{asked['id']}", {"name": "Eva", "guest": False})
    assert (season(), listed(club)[-1]) == (["Eva", "Ana"], "Eva")


def test_retiring_only_hides(club, people):
    club.patch(f"/players/{people[0]}", {"retired": True})
    club.cacho({people[0]: 18, people[1]: 6})
    assert (listed(club)[0], listed(club, all=True)[0], club.table()[0]) == ("Beto", "Ana", ("Ana", 18))


def guests(club):
    return [player["name"] for player in club.every("/players", all=True) if player["guest"]]


def test_a_member_who_is_merged_into_a_guest_stays_in_every_table_until_it_is_taken_back(club, people):
    guest = club.post("/players", {"guest": True})["id"]
    league = club.post("/competitions", {"name": "Liga", "game_type": "cacho", "format": "league"})
    club.cacho({people[0]: 18, people[1]: 6})
    club.cacho({guest: 12, people[1]: 6})

    def tables():
        paths = ("/standings", f"/competitions/{league['id']}/standings", "/ratings?game_type=cacho")
        return [{row["name"]: row["games"] for row in club.send("get", path).json()["items"]} for path in paths]

    club.post(f"/players/{people[0]}/merge", {"into": guest}, 200)
    assert (tables(), guests(club)) == ([{"Guest 1": 2, "Beto": 2}] * 3, [])
    club.delete(f"/players/{people[0]}/merge")
    assert (tables(), guests(club)) == ([{"Ana": 1, "Beto": 2}] * 3, ["Guest 1"])


def test_a_guest_is_a_member_for_as_long_as_any_member_is_merged_into_them(club, people):
    first, second, third = (club.post("/players", {"guest": True})["id"] for _ in range(3))
    for duplicate, into in ((first, second), (people[0], first), (people[1], first), (third, second)):
        club.post(f"/players/{duplicate}/merge", {"into": into}, 200)
    club.delete(f"/players/{people[0]}/merge")
    assert guests(club) == ["Guest 3"]
    club.delete(f"/players/{people[1]}/merge")
    assert guests(club) == ["Guest 1", "Guest 2", "Guest 3"]

    club.post(f"/players/{people[0]}/merge", {"into": second}, 200)
    club.patch(f"/players/{second}", {"guest": False})
    club.delete(f"/players/{people[0]}/merge")
    assert guests(club) == ["Guest 1", "Guest 3"]
