import io
import re

import openpyxl
import pytest
import requests

from tests.support.client import event
from tests.support.planned import Tournament
from tests.support.processes import eventually

NIGHT = "/nights/2026-03-14/standings"
LATEST = "/nights/latest/standings"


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
        "La Cueva\nClasificación · 14/03/2026\n\nCacho\n"
        "1. Ana: victorias 1 · puntaje 18\n2. <script>=1</script>: victorias 0 · puntaje 12\n"
        "3. Invitado 1: victorias 0 · puntaje 6\n\n"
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


@pytest.mark.parametrize("first_result", ["game", "teams", "open sitting"])
def test_the_nights_link_keeps_the_last_results_until_a_new_night_has_one(club, first_result):
    ana, _ = played(club)
    dora, eva, flor = club.players("Dora", "Eva", "Flor")
    url = club.post("/links", {"shows": "night"})["url"]
    club.start("cacho", [dora, eva])
    club.start("oicho_kabu", [dora, eva])
    club.cacho({dora: 6, eva: 12}).play(event("void", reason="mistake"))
    tonight = club.get("/nights/tonight/standings")["night"]

    def nights(**query):
        return [club.get(LATEST, **query, **asked)["night"] for asked in ({}, {"scored": True})]

    assert nights() == [tonight, "2026-03-14"]
    assert club.table("tonight", scored=True) == []
    page = requests.get(url).text
    assert ("2026-03-14" in page, "Ana" in page, "Dora" in page) == (True, True, False)

    if first_result == "open sitting":
        club.sitting(dora, eva, 5)
        assert nights(game_type="cacho") == [tonight, "2026-03-14"]
    elif first_result == "teams":
        ours, theirs = (club.post("/players", {"members": pair})["id"] for pair in ([dora, eva], [ana, flor]))
        club.cacho({ours: 18, theirs: 6})
    else:
        club.cacho({dora: 18, eva: 6})
    assert nights() == nights(teams=True) == [tonight, tonight]
    page = requests.get(url).text
    assert ("Dora" in page, "2026-03-14" in page) == (True, False)


def test_before_any_result_the_scored_night_is_the_latest(club, trio):
    assert club.get(LATEST, scored=True) == club.get("/nights/tonight/standings")
    club.start("cacho", trio, started_at="2026-03-14T23:00:00Z")
    assert club.get(LATEST, scored=True) == club.get(NIGHT)


@pytest.mark.parametrize(
    ("language", "heading"),
    [
        ("en", "This link no longer works"),
        ("es", "Este enlace ya no funciona"),
        ("ja", "このリンクは使えなくなりました"),
    ],
)
def test_a_link_that_is_gone_says_only_that_in_the_clubs_language(club, language, heading):
    ana, sly = played(club)
    club.patch("/club", {"language": language})
    links = [club.post("/links", {"shows": "player", "subject": each}) for each in (ana, sly)]
    club.delete(f"/links/{links[0]['id']}")
    club.delete(f"/players/{sly}")
    urls = [*(link["url"] for link in links), f"{club.url}/shared/{'0' * 32}", f"{club.url}/shared/ñ"]
    stopped, erased, unknown, malformed = pages = [requests.get(url) for url in urls]
    assert (stopped.text, unknown.text) == (erased.text, malformed.text)
    assert re.findall("<h1>(.*)</h1>", stopped.text) == [heading]
    assert f'<html lang="{language}">' in stopped.text
    assert re.findall('<section lang="(..)">', unknown.text) == ["en", "es", "ja"]
    for page in pages:
        assert (page.status_code, page.headers["Content-Type"]) == (404, "text/html; charset=utf-8")
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
        private = [page.headers[each] for each in ("Cache-Control", "Referrer-Policy", "X-Robots-Tag")]
        assert private == ["no-store", "no-referrer", "noindex"]
        assert heading in page.text
        assert not any(each in page.text for each in ("<script", "La Cueva", "Ana", ana, sly))


@pytest.mark.parametrize(
    ("language", "wins", "score", "games", "points", "rating", "lead"),
    [
        ("en", "wins", "score", "games", "points", "rating", "head-to-head lead"),
        ("es", "victorias", "puntaje", "partidas", "puntos", "nivel", "ventaja cara a cara"),
        ("ja", "勝ち", "得点", "試合数", "順位点", "レート", "直接対決の勝ち越し"),
    ],
)
def test_every_figure_in_every_message_says_what_it_is(club, language, wins, score, games, points, rating, lead):
    def lines(path, **query):
        return file(club, path, format="text", language=language, **query).text.splitlines()[4:]

    cup = Tournament(club, "AB", {"kind": "knockout"})
    cup.draw()
    cup.play(A=30, B=1)
    [match] = lines(f"{cup.path}/matches")
    assert match.endswith(f": ✓ A ({score} 30) – B ({score} 1)")
    rated = str(club.get("/ratings", game_type="cacho")["items"][0]["rating"])
    rated = rated.replace(".", ",") if language == "es" else rated
    assert lines("/ratings", game_type="cacho")[0] == f"1. A: {games} 1 · {rating} {rated}"

    terms = {"name": "Liga", "game_type": "cacho", "format": "league", "rank_by": ["head_to_head"]}
    assert lines(f"/competitions/{club.post('/competitions', terms)['id']}/standings") == [
        f"1. A: {games} 1 · {points} 1 · {lead} 1",
        f"2. B: {games} 1 · {points} 0 · {lead} -1",
    ]

    club.sitting(cup.ids["B"], cup.ids["A"], 1).play(event("finish"))
    for path in ("/nights/tonight/standings", "/standings"):
        assert lines(path, game_type="oicho_kabu") == [f"1. A: {wins} 1 · {score} 1", f"2. B: {wins} 0 · {score} -1"]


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
