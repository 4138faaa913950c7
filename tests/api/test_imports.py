import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

from tests.support.client import Game, event, new_id
from tests.support.exports import csv_rows
from tests.support.importing import bring, season
from tests.support.processes import environment, run
from tests.support.writers import Writers

SEASON = """Date,Game,Player,Score
2025-03-14,1,jose  PEÑA,187
2025-03-14,1,Wara,142
2025-03-14,2,Wara,96
2025-03-14,2,José Peña,96
2025-03-21,1,Wara,163
2025-03-21,1,田中 花子,158
"""


def test_a_preview_stores_nothing_and_an_import_counts_once_whatever_changes_later(club):
    [jose] = club.players("José Peña")
    preview = bring(club, SEASON, 200, dry_run=True, id=(first := new_id()))
    assert (preview["new_players"], preview["games"][0]["scores"][0]["name"]) == (["Wara", "田中 花子"], "José Peña")
    assert club.every("/games") == []
    assert bring(club, SEASON, id=first) == bring(club, SEASON, 200, id=first) == preview
    assert season(club) == [("Wara", 3, 2, 401), ("José Peña", 2, 2, 283), ("田中 花子", 1, 0, 158)]
    assert [game["score"] for game in club.every(f"/players/{jose}/games")] == [96, 187]
    assert bring(club, SEASON + " ", 409, id=first)["code"] == "id_reused"

    club.patch(f"/players/{jose}", {"name": "Pepe"})
    Game(club, club.every("/games")[0]).play(event("void", reason="mistake"))
    repeat = "2025-03-21,2,Wara,163\n2025-03-21,2,田中花子,158\n"
    again = bring(club, SEASON + repeat)
    assert (again["already_there"], len(again["games"]), again["new_players"], again["warnings"]) == (3, 1, [], [])
    for edit in (("163", "164"), ("花子", "花"), ("03-21", "03-22")):
        edited = bring(club, SEASON.replace(*edit), 200, dry_run=True)
        assert [(each["row"], each["code"]) for each in edited["warnings"]] == [(6, "edited")]

    for _ in range(2):
        assert club.delete(f"/imports/{first}")["games"] == 3
    assert season(club, "name", "games") == [("Wara", 1), ("田中 花子", 1)]
    assert bring(club, SEASON, 200, dry_run=True)["already_there"] == 1
    assert [each["type"] for each in club.every("/club/events")] == ["games_imported"] * 2 + ["import_deleted"]


def test_what_the_club_or_its_rules_dont_allow_is_listed_and_nothing_is_stored(club):
    club.players("Peña", "Pena", "Beto", "Beto")
    sheet = """Date,Game,Type,Player,Score,Rank
    2025-01-01,1,,PENA,1
    2025-01-01,1,,Beto,1
    2025-01-01,2,,Peña,9999
    2025-01-01,2,,Ana,1
    2025-01-01,3,Oicho-Kabu,Ana,5
    2025-01-01,3,Oicho-Kabu,Pena,-4
    2025-01-01,4,,Ana,1
    2025-01-01,5,,Ana,1
    2025-01-01,5,,ANA,1
    2025-01-01,6,,Ana,1,2
    2025-01-01,6,,Eva,2,3
    2999-01-01,7,,Ana,1
    2999-01-01,7,,Eva,1
    2025-01-01,8,,Ana,1
    2025-01-01,8,,Eva,1"""
    problem = bring(club, sheet, 422)
    assert problem["code"] == "bad_file"
    assert [(each["row"], each["column"], each["code"]) for each in problem["problems"]] == [
        (2, "Player", "two_matches"),
        (3, "Player", "two_matches"),
        (4, "Score", "impossible_points"),
        (6, None, "unbalanced"),
        (8, None, "player_count"),
        (10, "Player", "twice"),
        (11, None, "ranks"),
        (13, "Date", "future"),
    ]
    assert (club.every("/games"), len(club.every("/players"))) == ([], 4)


def test_every_result_imports_again_into_an_empty_club_with_the_same_standings(club, new_club):
    beto, twin, formula, other = club.players("Beto", "Beto", "=1+1", "a;-b,@c")
    guest = club.post("/players", {"guest": True})["id"]
    club.cacho({beto: 18, twin: 12, guest: 6}, table="3")
    club.cacho({formula: 6, other: 6})
    club.sitting(beto, formula, 7).play(event("finish"))
    scores = [{"player": beto, "score": 20, "rank": 1}, {"player": other, "score": 90, "rank": 2}]
    club.start("cacho", [beto, other]).play(event("result", scores=scores))
    club.start("cacho", [beto, other])

    rows = club.every("/results", limit=4)
    assert [row["score"] for row in rows] == [18, 12, 6, 6, 6, -7, 7, 20, 90]
    for asked in ({"format": "csv"}, {"format": "csv", "separator": "semicolon"}, {"format": "xlsx"}):
        file, empty = club.send("get", "/results", params=asked).content, new_club()
        bring(empty, file)
        assert empty.get("/standings")["items"] == club.get("/standings")["items"]
    assert bring(club, file)["already_there"] == 4
    assert list(csv_rows(club.send("get", "/results/file", params={"format": "csv"}).content)[0]) == list(rows[0])


def test_a_larger_or_exploding_file_is_refused(club):
    sparse = openpyxl.Workbook()
    sparse.active["A1"] = sparse.active["XFD1048576"] = "Date"
    sparse.save(far_apart := io.BytesIO())
    with ZipFile(padded := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as bomb:
        bomb.writestr("xl/sharedStrings.xml", bytes(201 * 2**20))
    for content in (far_apart.getvalue(), padded.getvalue(), "Date,A,B\n" + "\n" * 250_000):
        assert [each["code"] for each in bring(club, content, 422)["problems"]] == ["too_large"]
    assert bring(club, bytes(20 * 2**20 + 1), 413)["code"] == "too_large"


def test_the_command_imports_while_recording_goes_on(own_service, tmp_path):
    club, file = own_service.club, tmp_path / "season.csv"
    file.write_text("Date,Ana,Beto\n03/04/2025,1,2\n")
    assert "Row 2, column Date: 03/04/2025 could be" in own_service.run("import", file, expect=1).stdout
    assert len(club.every("/keys")) == 1

    file.write_text("Date,Ana,Beto\n" + "".join(f"03/04/2025,{number % 200},100\n" for number in range(300)))
    with Writers(club, [club.url], tablets=1) as writers:
        env = environment(DATABASE_URL=own_service.database_url)
        said = json.loads(run("import", file, "--date-order", "DMY", "--preset", "alalay", "--json", env=env).stdout)
    writers.assert_each_event_is_there_once()
    assert (len(said["games"]), said["new_players"]) == (300, ["Ana", "Beto"])
    [game] = club.get("/games", night="2025-04-03", limit=1)["items"]
    assert (game["rules"]["throws"], game["results"][1]["score"]) == (2, 99)
    assert club.every(f"/games/{game['id']}/events")[0]["recorded_by"]["name"] == "Command line"
    own_service.run("verify")


def test_a_numbered_guest_arrives_as_a_guest_in_any_language(club):
    bring(club, "Date,Ana,Invitado 1,ゲスト2\n2025-03-14,100,90,80")
    assert [player["name"] for player in club.every("/players", all=True) if not player["guest"]] == ["Ana"]
