from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Client, event, new_id


def merge(club, player, into, expect=200):
    return club.post(f"/players/{player}/merge", {"into": into}, expect)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("alvaro", ["Álvaro Díaz"]),
        (" DI\u0301AZ  álv", ["Álvaro Díaz"]),
        ("ﾀﾅｶ", ["タナカ"]),
        ("たなか", ["タナカ"]),
        ("PEÑA", ["Pena", "Peña"]),
        ("o’n", ["O'Neil"]),
        ("%", []),
    ],
)
def test_search_forgives_case_accents_and_width(club, typed, found):
    club.players("Álvaro Díaz", "タナカ", "ダナカ", "Peña", "Pena", "O'Neil")
    assert sorted(player["name"] for player in club.every("/players", q=typed, limit=1)) == found


def test_a_rename_shows_everywhere_and_a_retry_still_matches(club, trio):
    asked = {"id": new_id(), "name": "Dorra"}
    dora = club.post("/players", asked)["id"]
    game = club.sitting(trio[0], dora, 5)
    club.patch(f"/players/{dora}", {"name": "Dora"})
    assert (game.read()["players"][1]["name"], club.table()[0]) == ("Dora", ("Dora", 5))
    assert club.post("/players", asked, 200)["name"] == "Dora"
    assert club.post("/players", asked | {"name": "Dora"}, 409)["code"] == "id_reused"


def test_a_merge_counts_for_the_survivor_until_it_is_taken_back(club, trio):
    ana, beto, _ = trio
    [twin] = club.players("ana")
    club.sitting(beto, ana, 1)
    early = club.sitting(beto, twin, 2)
    merge(club, twin, ana)
    club.sitting(beto, twin, 4)

    assert club.table() == [("Ana", 7), ("Beto", -7)]
    assert [game["score"] for game in club.every(f"/players/{ana}/games", limit=1)] == [4, 2, 1]
    assert club.get(f"/players/{twin}/stats") == club.get(f"/players/{ana}/stats")
    assert early.read()["players"][1] == {"id": twin, "name": "Ana"}
    assert (len(club.every("/players")), len(club.every("/players", all=True))) == (3, 4)

    club.delete(f"/players/{twin}/merge")
    assert club.table() == [("ana", 6), ("Ana", 1), ("Beto", -7)]


def test_merges_chain_and_come_apart_link_by_link(club, trio):
    ana, beto, carla = trio
    merge(club, ana, beto)
    merge(club, beto, carla)
    assert club.get(f"/players/{ana}")["counts_as"] == carla
    assert merge(club, carla, ana, 422)["code"] == "same_person"
    assert merge(club, ana, carla, 422)["code"] == "already_merged"
    club.delete(f"/players/{beto}/merge")
    assert club.get(f"/players/{ana}")["counts_as"] == beto


def test_one_person_never_has_two_seats(club, trio):
    ana, beto, carla = trio
    [twin] = club.players("ana")
    game = club.start("oicho_kabu", [ana, beto])
    merge(club, twin, ana)
    assert merge(club, beto, twin, 422)["game"] == game.id
    assert club.post("/games", {"game_type": "cacho", "players": [ana, twin]}, 422)["code"] == "same_person"
    assert game.refuse(event("join", twin))["code"] == "same_person"
    game.play(event("reassign", beto, to=carla))
    merge(club, beto, ana)
    assert game.refuse(event("undo"))["code"] == "same_person"


@pytest.mark.parametrize("rival", ["the opposite merge", "a game of both"])
def test_of_a_merge_and_its_rival_only_one_succeeds(club, rival):
    for _ in range(10):
        one, other = club.players("One", "Other")
        requests = {
            "merge": (f"/players/{one}/merge", {"into": other}),
            "the opposite merge": (f"/players/{other}/merge", {"into": one}),
            "a game of both": ("/games", {"game_type": "cacho", "players": [one, other]}),
        }
        with ThreadPoolExecutor() as pool:
            sent = [pool.submit(Client(club.url, club.key).send, "post", *requests[name]) for name in ("merge", rival)]
        assert sorted(each.result().ok for each in sent) == [False, True]


def test_erasure_leaves_the_name_in_no_table_and_opponents_as_they_were(club, trio, db):
    asked = {"id": new_id(), "name": "Zacarías Xq"}
    player, [twin] = club.post("/players", asked)["id"], club.players("zacarias xq")
    club.patch(f"/players/{player}", {"name": "Zaca Xq"})
    club.cacho({trio[0]: 6, player: 12})
    club.sitting(trio[0], twin, 3)
    merge(club, twin, player)
    before = club.get(f"/players/{trio[0]}/stats"), club.table("tonight", "player", "rank", "score")

    assert club.delete(f"/players/{player}")["erased"]
    assert club.post("/players", asked, 200)["erased"]
    assert club.patch(f"/players/{player}", {"name": "Back"}, 422)["code"] == "player_erased"
    assert (club.get(f"/players/{trio[0]}/stats"), club.table("tonight", "player", "rank", "score")) == before
    for (table,) in db.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall():
        assert db.execute(f"SELECT * FROM {table} row WHERE row::text ILIKE '% xq%'").fetchall() == []
