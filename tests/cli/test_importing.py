import json

import openpyxl

from tests.support.importing import listed, scores


def test_every_choice_can_be_said_with_a_flag(own_service, tmp_path):
    club, book, file, names = own_service.club, openpyxl.Workbook(), tmp_path / "kabu.xlsx", tmp_path / "names.json"
    [beto] = club.players("Beto")
    for row in (["Date", "Ana", "Carla"], ["2025-01-01", 5, -5]):
        book.active.append(row)
    sheet = book.create_sheet("Abend")
    rows = [["Spiele"], ["Tag", "Ana", "Betto", "Carla", "Topf"], ["14 March", 1.5, -1.5, 0, 9], ["15 March", "x", 1]]
    for row in rows:
        sheet.append(row)
    book.save(file)
    names.write_text(json.dumps({"Betto": beto}), "utf-8-sig")
    reading = ("--sheet", "abend", "--header-row", "2", "--columns", "date,person,person,person,ignore")
    meaning = ("--year", "2024", "--scale", "10", "--zero", "absent", "--skip-rows", "4", "--game-type", "oicho_kabu")
    said = own_service.run("import", file, *reading, *meaning, "--names", names).stdout
    assert "Columns of Abend: Tag (date), Ana (person), Betto (person), Carla (person), Topf (ignore)" in said
    assert "Betto: games 1, wins 0, score -15" in said
    assert club.table("2024-03-14") == [("Ana", 15), ("Beto", -15)]


def test_imports_are_listed_replaced_and_taken_back(own_service, tmp_path):
    club, file = own_service.club, tmp_path / "friday.csv"
    for score in (150, 151):
        file.write_text(f"Ana,{score},Beto,120\n")
        flags = ("--header-row", "0", "--columns", "player,score,player,score", "--night", "2025-03-14")
        said = own_service.run("import", file, *flags, "--edited", "replace").stdout
    assert ("Games that seem to have been edited: 1" in said, scores(club)["Ana"]) == (True, 151)
    second, first = (each["id"] for each in club.every("/imports"))
    assert own_service.run("imports", "--take-back", second).stdout == "Games that were taken back: 1\n"
    assert own_service.run("imports").stdout.splitlines() == [
        f"{second}  friday.csv  games: 1  2025-03-14 to 2025-03-14  taken back",
        f"{first}  friday.csv  games: 1  2025-03-14 to 2025-03-14",
    ]
    assert json.loads(own_service.run("imports", "--json").stdout) == club.every("/imports")
    assert (scores(club)["Ana"], listed(club)) == (150, ["Ana", "Beto"])
    assert "import" in own_service.run("imports", "--take-back", club.get("/me")["id"], expect=1).stderr
    own_service.run("verify")


def test_a_flag_that_cant_be_read_is_named(own_service, tmp_path):
    (file := tmp_path / "season.csv").write_text("Date,Ana,Beto\n2025-03-14,1,2")
    for flag in ("--columns", "--night", "--skip-rows", "--scale"):
        assert flag in own_service.run("import", file, flag, "7x", expect=2).stderr
    assert "names" in own_service.run("import", file, "--names", file, expect=1).stderr
    assert own_service.club.every("/imports") == []
