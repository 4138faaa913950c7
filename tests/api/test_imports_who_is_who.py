"""What a preview says of a file's names, what can be said in reply, and where no name is kept."""

import io
import json

import openpyxl
import pytest

from tests.support.client import new_id
from tests.support.importing import bring, ids, listed, preview, scores, take_back

SHEET = """Date,Game,Player,Score
2025-03-14,1,Ana,150
2025-03-14,1,Betto,120
2025-03-14,2,ANA,90
2025-03-14,2,Wara,90
2025-03-21,1,Warra,163
2025-03-21,1,Ana,100
"""


def test_each_name_has_its_figures_its_member_and_its_likely_twins(club, trio):
    assert [tuple(each.values()) for each in preview(club, SHEET)["names"]] == [
        ("Ana", 3, 2, 340, trio[0], None, []),
        ("Betto", 1, 0, 120, None, None, ["Beto"]),
        ("Wara", 1, 1, 90, None, None, ["Warra"]),
        ("Warra", 1, 1, 163, None, None, ["Wara"]),
    ]


def test_those_who_played_each_other_or_differ_in_a_number_are_no_twins(club):
    sheet = "Date,Mario,Maria,Socio 11,Socio 12\n2025-03-14,100,90,80,\n2025-03-21,70,,,60"
    assert [each["similar"] for each in preview(club, sheet, columns="date" + ",person" * 4)["names"]] == [[]] * 4


@pytest.mark.parametrize("part", [None, "names.json"], ids=["as a field", "as a file"])
def test_names_lead_to_a_member_or_to_another_name(club, trio, part):
    names = "\ufeff" + json.dumps({"betto": trio[1].upper(), "Warra": "Wara"})
    answer = club.send("post", "/imports", files={"file": ("Año 2025.csv", SHEET), "names": (part, names)})
    assert answer.status_code == 201, answer.text
    said = {each["name"]: (each["player"], each["same_as"]) for each in answer.json()["names"]}
    assert (said["Betto"], said["Warra"]) == ((trio[1], None), (None, "Wara"))
    assert (scores(club), listed(club)) == ({"Ana": 340, "Wara": 253, "Beto": 120}, ["Ana", "Beto", "Carla", "Wara"])
    [stored] = club.every("/imports")
    shown = [stored[name] for name in ("file_name", "games", "first_night", "last_night", "taken_back")]
    assert shown == ["Año 2025.csv", 3, "2025-03-14", "2025-03-21", False]


def test_names_settle_which_namesake_is_meant(club):
    _, second = club.players("Wara", "Wara")
    assert [each["code"] for each in bring(club, SHEET, 422)["problems"]] == ["two_matches"]
    bring(club, SHEET, names={"Warra": "Wara", "Wara": second})
    assert len(club.every(f"/players/{second}/games")) == 2


def test_names_that_cant_be_followed_store_nothing(club, new_club):
    [outsider] = new_club().players("Wara")
    assert "names" in bring(club, SHEET, 422, names={"Wara": "Warra", "Warra": "Betto", "Betto": "wara"})["errors"]
    assert bring(club, SHEET, 422, names={"Wara": outsider})["code"] == "unknown_player"
    assert [each["code"] for each in bring(club, SHEET, 422, names={"Wara": "Ana"})["problems"]] == ["twice"]
    for names in (["Wara"], {"Wara": 1}, {"Wara": " "}, {"Wara": "\0"}, {"Wara": "x" * 2**20}):
        assert "names" in bring(club, SHEET, 422, names=names)["errors"]
    assert club.every("/players", all=True) == []


def test_a_retry_must_say_the_same_of_its_names(club):
    first = bring(club, SHEET, id=new_id(), names={"Warra": "Wara"})
    assert bring(club, SHEET, 200, id=first["id"], names={"Warra": "Wara"}) == first
    assert bring(club, SHEET, 409, id=first["id"], names={})["code"] == "id_reused"


def test_a_form_with_other_parts_or_broken_ones_is_refused(club):
    file, names = ("file", ("season.csv", SHEET)), ("names", (None, "{}"))
    for parts in ([names], [file, file], [file, names, names], [file, ("x", (None, "1"))], [("file", (None, SHEET))]):
        assert list(club.send("post", "/imports", files=parts).json()["errors"]) == ["file"]
    for broken in (b"{", b"\xff"):
        assert list(club.send("post", "/imports", files=[file, ("names", ("n", broken))]).json()["errors"]) == ["names"]
    for kind in ("multipart/form-data", "multipart/form-data; boundary=x"):
        assert club.send("post", "/imports", data=SHEET, headers={"Content-Type": kind}).json()["code"] == "unreadable"
    assert club.send("post", "/imports", files={"file": ("big.csv", bytes(20 * 2**20 + 1))}).status_code == 413


def test_a_refusal_shows_how_the_file_was_read_and_the_choices_get_past_it(club):
    sheet = "Date,Ana,Beto\n2025-03-14,150,120\n2025-03-21,90,krank"
    refusal = bring(club, sheet, 422)
    [read], [problem] = refusal["sheets"], refusal["problems"]
    assert (read["header_row"], read["rows"]) == (1, [line.split(",") for line in sheet.splitlines()])
    assert [tuple(each.values()) for each in read["columns"]] == [
        ("Date", "date"),
        ("Ana", "person"),
        ("Beto", "person"),
    ]
    assert (problem["row"], problem["column_number"], refusal["names"][0]["name"]) == (3, 3, "Ana")
    bring(club, sheet, skip_rows="3")
    assert scores(club) == {"Ana": 150, "Beto": 120}


@pytest.mark.parametrize(
    ("limit", "said", "rows"),
    [
        ("rows", "250,000 rows", [""] * 250_001),
        ("games", "50,000 games", [f"2025-03-14,Ana,{number},Beto,1" for number in range(50_001)]),
        ("names", "5,000 names", [f"2025-03-14,A{number},1,B{number},2" for number in range(2501)]),
    ],
    ids=["rows", "games", "names"],
)
def test_a_refusal_names_the_limit_that_was_passed(club, limit, said, rows):
    [problem] = bring(club, "\n".join(["Date,Player 1,Score 1,Player 2,Score 2", *rows]), 422)["problems"]
    assert (problem["code"], problem["value"], said in problem["detail"]) == ("too_large", limit, True)


def test_the_clubs_log_holds_no_name_and_erasure_blanks_the_files(club, db):
    book = openpyxl.Workbook()
    book.active.title = "Quispe"
    for row in (["Date", "Zacarias", "Yolanda"], ["2025-03-14", 150, 120]):
        book.active.append(row)
    book.save(file := io.BytesIO())
    said = {"id": new_id(), "sheet": "Quispe", "names": {"Yolanda": "Ximena"}, "file_name": "Zacarias.xlsx"}
    take_back(club, bring(club, file.getvalue(), **said))
    query = "SELECT entry::text FROM {} entry WHERE club_id = %s"
    logs = str([db.execute(query.format(table), [club.id]).fetchall() for table in ("club_events", "events")]).lower()
    assert "games_imported" in logs
    assert [name for name in ("quispe", "zacarias", "yolanda", "ximena") if name in logs] == []
    assert club.every("/imports")[0]["file_name"] == "Zacarias.xlsx"
    club.delete(f"/players/{ids(club)['Zacarias']}")
    assert club.every("/imports")[0]["file_name"] is None
    assert "Zacarias" not in str(club.every("/club/events"))
    assert bring(club, file.getvalue(), 200, **said)["id"] == said["id"]
    assert club.every("/imports")[0]["file_name"] is None
