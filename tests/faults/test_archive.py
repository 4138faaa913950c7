from datetime import UTC, date, datetime, timedelta

import pytest

from service.operations.archive.archive import Archive, worth_keeping
from tests.support.client import event
from tests.support.exports import csv_rows

MORNING = datetime(2026, 3, 16, 12, tzinfo=UTC)


@pytest.fixture
def games(own_service):
    club = own_service.club
    club.patch("/club", {"name": "Bar", "timezone": "UTC", "language": "es"})
    ana, beto = club.players("Ana", "Beto")
    return [club.cacho({ana: 18, beto: 6}, started_at=f"2026-03-{day}T22:00:00Z") for day in (10, 15, 16)]


def test_it_catches_up_follows_corrections_and_touches_only_its_own_files(own_service, games, tmp_path):
    club, archive = own_service.club, Archive(tmp_path)
    theirs = [tmp_path / name for name in ("notes.csv", "nightly-zzzz-2020-01-01.backup", "2020-01-02.backup")]
    for path in theirs:
        path.write_text("theirs")

    def keep_up(now=MORNING):
        assert archive.update(own_service.db, now) is None
        return {path.name: path.stat().st_mtime_ns for path in tmp_path.glob("[!.]*") if path not in theirs}

    def scores(night):
        [path] = tmp_path.glob(f"*-2026-03-{night}.csv")
        return [(row["name"], row["score"]) for row in csv_rows(path.read_bytes())]

    first = keep_up()
    assert sorted(name.partition("2026-03-")[2] for name in first) == [
        *("10.csv", "10.html", "10.xlsx", "15.backup", "15.csv", "15.html", "15.xlsx")
    ]
    assert "Clasificación" in next(tmp_path.glob("*15.html")).read_text()
    assert keep_up() == first
    assert club.get("/upkeep") | {"last_backup": 0, "last_export": 0} == {
        "folder": str(tmp_path),
        "last_backup": 0,
        "last_export": 0,
        "problem": None,
    }

    games[0].play(event("void", reason="mistake"))
    next(tmp_path.glob("*15.xlsx")).unlink()
    (backup := next(tmp_path.glob("*15.backup"))).write_bytes(backup.read_bytes()[:-40])
    assert keep_up().keys() == first.keys()
    assert (scores(10), scores(15)) == ([], [("Ana", "18"), ("Beto", "6")])

    club.delete(f"/players/{games[1]['players'][0]['id']}")
    club.patch("/club", {"name": "Cueva"})
    for days in range(1, 20):
        files = keep_up(MORNING + timedelta(days))
    assert scores(15) == scores(16) == [("(erased)", "18"), ("Beto", "6")]
    assert not any(name.startswith("Bar") for name in files)
    assert sum(name.endswith(".backup") for name in files) == 14 + 1
    assert [path.read_text() for path in theirs] == ["theirs"] * 3
    own_service.run("restore", backup, "--force")
    assert club.table("2026-03-15") == [("Ana", 18), ("Beto", 6)]
    own_service.db.execute("DELETE FROM results WHERE night = '2026-03-16'")  # as if that backup were older still
    keep_up(MORNING + timedelta(20))
    assert scores(16) == [("(erased)", "18"), ("Beto", "6")]


def test_a_failure_is_told_to_the_manager_and_clears_by_itself(own_service, games, tmp_path):
    (in_the_way := tmp_path / "stick").write_text("")
    archive = Archive(in_the_way / "archive")
    archive.update(own_service.db, MORNING)
    upkeep = own_service.club.get("/upkeep")
    assert upkeep["last_backup"] is None
    assert f"The backup could not be written. Nothing can be written to {archive.folder}" in upkeep["problem"]
    games[0].play(event("undo"))
    in_the_way.unlink()
    archive.update(own_service.db, MORNING)
    upkeep = own_service.club.get("/upkeep")
    assert (upkeep["problem"], bool(upkeep["last_backup"]), bool(upkeep["last_export"])) == (None, True, True)

    in_the_way.rename(tmp_path / "unplugged")
    assert "Is its disk connected?" in archive.update(own_service.db, MORNING)
    assert not in_the_way.exists()


def test_it_keeps_fourteen_days_and_the_first_of_twelve_months():
    kept = worth_keeping(date(2026, 3, 20) - timedelta(days) for days in range(800))
    assert sorted(kept) == [
        *(date(2025 + month // 12, month % 12 + 1, 1) for month in range(3, 15)),
        *(date(2026, 3, day) for day in range(7, 21)),
    ]
