import io

import openpyxl
import requests

from tests.support.client import event
from tests.support.processes import eventually

NIGHT = "/nights/2026-03-14/standings"


def played(club):
    ana, sly = club.players("Ana", "<script>=1</script>")
    guest = club.post("/players", {"guest": True})["id"]
    club.cacho({ana: 18, sly: 12, guest: 6}, started_at="2026-03-14T23:00:00Z")
    club.start("cacho", [ana, sly], started_at="2026-03-14T23:30:00Z")
    return ana, sly


def file(club, path=NIGHT, **query):
    return club.send("get", path, params=query)


def test_a_message_a_page_and_a_workbook_speak_the_readers_language_and_warn_of_open_games(club):
    played(club)
    assert file(club, format="text", language="es").text == (
        "La Cueva\nClasificación · 14/03/2026\n\nCacho (Victorias / Puntaje)\n"
        "1. Ana: 1 / 18\n2. <script>=1</script>: 0 / 12\n3. Invitado 1: 0 / 6\n\n"
        "Partidas sin terminar: 1. Esto aún puede cambiar.\n"
    )
    page = file(club, format="html", language="ja").text
    assert all(each in page for each in ('lang="ja"', "2026年3月14日", "未終了の試合：1", "作成", "&lt;script&gt;"))
    [sheet] = openpyxl.load_workbook(io.BytesIO(file(club, format="xlsx", language="es").content))
    rows = list(sheet.values)
    assert rows[:2] == [
        ("Puesto", "Jugador", "Partidas", "Victorias", "Último puesto", "Puntaje"),
        (1, "Ana", 1, 1, 0, 18),
    ]
    assert [row[0].split()[0] for row in rows[-2:]] == ["Partidas", "Generado"]


def test_semicolons_come_with_decimal_commas_and_no_cell_is_a_formula_in_either_region(club):
    club.cacho(dict.fromkeys(club.players("a,=1", "b;=1"), 6))
    league = club.post("/competitions", {"name": "Liga", "game_type": "cacho", "format": "league"})
    text = file(club, f"/competitions/{league['id']}/standings", format="csv", separator="semicolon").text
    assert [line.split(";", 2)[2] for line in text.splitlines()[1:]] == [
        "a,'=1;1;1;1;6;0,5;0",
        '"b;\'=1";1;1;1;6;0,5;0',
    ]


def test_a_link_shows_one_thing_without_a_key_until_it_is_revoked(club, new_club):
    ana, sly = played(club)
    club.patch("/club", {"language": "es"})
    league = club.post("/competitions", {"name": "Liga", "game_type": "cacho", "format": "league"})["id"]
    asked = [{"shows": "night"}, {"shows": "competition", "subject": league}, {"shows": "player", "subject": ana}]
    links = [club.post("/links", each) for each in asked]
    assert club.post("/links", asked[0] | {"id": links[0]["id"]}, 200) == links[0]
    night, table, record = pages = [requests.get(link["url"]) for link in links]
    assert ("14/03/2026" in night.text, "Liga" in table.text, "Ana" in record.text) == (True, True, True)
    assert "script&gt;" not in record.text
    for page in pages:
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert not any(each in page.text for each in ("<script", ana, sly, league))

    assert club.post("/links", {"shows": "player"}, 422)["errors"].keys() == {"subject"}
    assert new_club().post("/links", asked[2], 422)["code"] == "unknown_player"
    club.delete(f"/links/{links[0]['id']}")
    club.delete(f"/players/{ana}")
    assert [requests.get(link["url"]).status_code for link in links] == [404, 200, 404]
    assert club.every("/links") == links[1:]


def analyse_backlog(club, cursor=None, **query):
    found = {}
    while True:
        page = club.get("/changes", cursor=cursor, **query)
        found |= {each["id"]: (each["version"], each["status"]) for each in page["items"]}
        if cursor := page["cursor"] if page["more"] else None:
            continue
        return found, page["cursor"]


def test_the_change_feed_never_skips_a_game_however_late_it_commits(club, trio, db):
    late, quick, idle = (club.start("cacho", trio) for _ in range(3))
    everything, cursor = analyse_backlog(club, limit=2)
    assert everything == {game.id: (1, "playing") for game in (late, quick, idle)}
    with db.transaction():
        db.execute("UPDATE games SET status = 'void' WHERE id = %s", [late.id])
        quick.play(event("finish"))
        found, cursor = analyse_backlog(club, cursor)
        assert found[quick.id] == (2, "finished")
    found, cursor = analyse_backlog(club, cursor)
    assert found[late.id] == (1, "void")

    def settled():
        nonlocal cursor
        found, cursor = analyse_backlog(club, cursor)
        return not found

    eventually(settled, 120)  # games are repeated while any transaction is open, even another test's
    assert not club.get("/changes", cursor=cursor)["reset"]
    club.patch(f"/players/{trio[0]}", {"name": "Anita"})
    page = club.get("/changes", cursor=cursor)
    assert (page["reset"], len(page["items"])) == (True, 3)
