import fcntl
import subprocess
from datetime import UTC, date, datetime, timedelta

import pytest

from service import commands
from service.operations.archive.archive import Archive
from service.operations.archive.backups import worth_keeping
from service.operations.archive.standings import INDEX
from tests.support.client import Client, event
from tests.support.exports import csv_rows
from tests.support.processes import fill
from tests.support.seasons import season_csv

STANDINGS = (".csv", ".html", ".xlsx")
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

    def update(now=MORNING):
        assert archive.update(own_service.db, now) is None
        return {path.name: path.stat().st_mtime_ns for path in tmp_path.glob("[!.]*") if path not in theirs}

    def scores(night):
        [path] = tmp_path.glob(f"*-2026-03-{night}.csv")
        return [(row["name"], row["score"]) for row in csv_rows(path.read_bytes())]

    first = update()
    assert sorted(name.partition("2026-03-")[2] for name in first) == [
        *("10.csv", "10.html", "10.xlsx", "15.backup", "15.club.zip", "15.csv", "15.html", "15.xlsx")
    ]
    assert "Clasificación" in next(tmp_path.glob("*15.html")).read_text()
    assert update() == first
    upkeep = club.get("/upkeep")
    assert (upkeep["folder"], upkeep["problem"], upkeep["warnings"]) == (str(tmp_path), None, ["same_disk"])

    games[0].play(event("void", reason="mistake"))
    next(tmp_path.glob("*15.xlsx")).unlink()
    (backup := next(tmp_path.glob("*15.backup"))).write_bytes(backup.read_bytes()[:-40])
    assert update().keys() == {name for name in first if "2026-03-10" not in name}
    assert scores(15) == [("Ana", "18"), ("Beto", "6")]

    club.delete(f"/players/{games[1]['players'][0]['id']}")
    club.patch("/club", {"name": "Cueva"})
    for days in range(1, 20):
        files = update(MORNING + timedelta(days))
    assert scores(15) == scores(16) == [("(erased)", "18"), ("Beto", "6")]
    assert not any(name.startswith("Bar") for name in files)
    assert sum(name.endswith(".backup") for name in files) == 14 + 1
    assert [path.read_text() for path in theirs] == ["theirs"] * 3
    own_service.run("restore", backup, "--force")
    assert club.table("2026-03-15") == [("Ana", 18), ("Beto", 6)]


def standings_in(folder):
    return sorted(path.name.partition("-20")[2] for path in folder.glob("[!.]*") if path.suffix in STANDINGS)


def night_files(*nights):
    return [f"{night}.{kind}" for night in nights for kind in ("csv", "html", "xlsx")]


def test_a_night_whose_only_game_has_moved_loses_its_files(own_service, games, tmp_path):
    archive = Archive(tmp_path)
    archive.update(own_service.db, MORNING)
    games[0].play(event("amend_start", started_at="2026-03-12T22:00:00Z"))
    games[1].play(event("amend_start", started_at="2026-03-16T22:00:00Z"))
    assert archive.update(own_service.db, MORNING) is None
    assert standings_in(tmp_path) == night_files("26-03-12")


def test_a_clock_that_is_behind_deletes_nothing(own_service, games, tmp_path):
    archive = Archive(tmp_path)
    archive.update(own_service.db, MORNING)
    before = {*tmp_path.iterdir()}
    assert archive.update(own_service.db, MORNING - timedelta(5)) is None
    assert before <= {*tmp_path.iterdir()}


def test_nights_that_a_restore_lost_keep_their_files_until_someone_in_them_is_erased(own_service, games, tmp_path):
    club, archive = own_service.club, Archive(tmp_path / "archive")
    ana, beto, carla = *(each["id"] for each in games[0]["players"]), *club.players("Carla")
    own_service.run("backup", tmp_path / "older")
    club.cacho({ana: 6, beto: 0}, started_at="2026-03-11T22:00:00Z")
    club.cacho({ana: 6, carla: 0}, started_at="2026-03-12T22:00:00Z")
    archive.update(own_service.db, MORNING)
    own_service.run("restore", tmp_path / "older", "--force")
    archive.update(own_service.db, MORNING)
    assert standings_in(archive.folder) == night_files("26-03-10", "26-03-11", "26-03-12", "26-03-15")
    club.delete(f"/players/{carla}")
    archive.update(own_service.db, MORNING)
    assert standings_in(archive.folder) == night_files("26-03-10", "26-03-11", "26-03-15")


@pytest.mark.parametrize("mishap", ["nothing", "the club is renamed", "the index is lost"])
def test_no_name_outlives_a_disk_that_filled_partway(own_service, games, small_disk, mishap):
    club, archive = own_service.club, Archive(small_disk)
    imported = club.send("post", "/imports", data=season_csv(60, a_night=1)).json()["id"]
    subprocess.run(["mount", "-o", "remount,size=400k", small_disk], check=True)
    assert "No space left" in archive.update(own_service.db, MORNING)
    assert 20 < len(standings_in(small_disk)) < 180
    if mishap == "the club is renamed":
        club.patch("/club", {"name": "Cueva"})
    if mishap == "the index is lost":
        (small_disk / INDEX).unlink()
    club.delete(f"/imports/{imported}")
    assert archive.update(own_service.db, MORNING) is None
    assert standings_in(small_disk) == night_files("26-03-10", "26-03-15")


def test_an_erased_name_goes_even_while_the_disk_is_full(own_service, games, small_disk):
    archive = Archive(small_disk)
    archive.update(own_service.db, MORNING)
    subprocess.run(["mount", "-o", "remount,size=400k", small_disk], check=True)
    (small_disk / ".scorekeeper-killed.part").write_bytes(b"Ana")
    fill(small_disk)
    own_service.club.delete(f"/players/{games[0]['players'][0]['id']}")
    archive.update(own_service.db, MORNING + timedelta(1))
    assert not any(b"Ana" in path.read_bytes() for path in small_disk.iterdir() if path.suffix != ".backup")


def test_an_unfinished_file_goes_at_once_unless_its_writer_is_alive(own_service, games, tmp_path):
    (tmp_path / ".scorekeeper-killed.part").touch()
    with (tmp_path / ".scorekeeper-alive.part").open("wb") as alive:
        fcntl.flock(alive, fcntl.LOCK_EX)
        Archive(tmp_path).update(own_service.db, MORNING)
    assert [path.name for path in tmp_path.glob("*.part")] == [".scorekeeper-alive.part"]


def test_one_clubs_failure_stops_no_other_and_no_manager_learns_of_the_servers_disks(own_service, games, tmp_path):
    club, other = own_service.club, Client(own_service.url, commands.clubs.create(own_service.db, "Otro", "UTC")[1])
    other.cacho(dict.fromkeys(other.players("Dora", "Eva"), 6), started_at="2026-03-01T22:00:00Z")
    assert club.get("/upkeep")["folder"] is None
    (tmp_path / f"Bar-{club.get('/club')['id'][:4]}-2026-03-15.csv").mkdir()
    assert str(tmp_path) in Archive(tmp_path).update(own_service.db, MORNING)
    assert len([*tmp_path.glob("Otro-*")]) == 4
    for manager in (club, other):
        status = manager.get("/upkeep")
        assert (status["folder"], bool(status["last_backup"])) == ("", True)
        assert status["problem"] == "The nightly files could not all be written. Tell whoever runs this server."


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
