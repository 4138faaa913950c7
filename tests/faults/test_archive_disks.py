"""The archive's disks: unplugged, swapped, shared with the database, or the only thing left."""

import os
import subprocess
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from service.operations.archive.archive import Archive
from service.operations.archive.club_files import PAUSE, ClubFiles
from service.store import clubs
from tests.support.client import Client
from tests.support.club_file import records, unzipped, upload
from tests.support.processes import Server, environment, eventually, fill

MORNING = datetime(2026, 3, 16, 12, tzinfo=UTC)


@pytest.fixture
def players(own_service):
    club = own_service.club
    club.patch("/club", {"name": "Bar", "timezone": "UTC"})
    ana, beto = club.players("Ana", "Beto")
    club.cacho({ana: 18, beto: 6}, started_at="2026-03-15T22:00:00Z")
    return ana, beto


@contextmanager
def plugged_in(disk, mount_point):
    subprocess.run(["mount", "--bind", disk, mount_point], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", mount_point], check=True)


def everything_in(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def games_in(folder):
    """How many games each club file holds, by the night in its name."""
    files = {path.name[-14:-9]: records(path.read_bytes()) for path in folder.glob("*.club.zip")}
    return {night: len({entry["game_id"] for entry in file["events"]}) for night, file in files.items()}


@pytest.mark.parametrize("inside", ["", "scorekeeper", "bar/scorekeeper"])
@pytest.mark.parametrize("was_written_beneath", [False, True])
def test_an_unplugged_disk_is_missing_and_nothing_is_written_beneath_it(
    own_service, players, small_disk, tmp_path, inside, was_written_beneath
):
    (mount_point := tmp_path / "stick").mkdir()

    def warnings(day):
        Archive(mount_point / inside).update(own_service.db, MORNING + timedelta(day))  # as after a restart
        return own_service.club.get("/upkeep")["warnings"]

    if was_written_beneath:
        assert warnings(0) == ["same_disk"]
    with plugged_in(small_disk, mount_point):
        assert warnings(0) == []
    beneath = everything_in(mount_point)
    assert warnings(1) == warnings(2) == ["disk_missing"]
    assert "Is its disk connected?" in own_service.club.get("/upkeep")["problem"]
    assert everything_in(mount_point) == beneath

    (blank := small_disk / "another stick").mkdir()
    with plugged_in(blank, mount_point):
        assert warnings(2) == []
    assert games_in(blank / inside) == {"03-17": 1}


@pytest.mark.parametrize("inside", ["", "scorekeeper"])
def test_an_empty_mount_point_is_known_even_if_no_mount_was_ever_seen(own_service, players, tmp_path, inside):
    archive = Archive(tmp_path / "stick" / inside)
    archive.update(own_service.db, MORNING)
    (tmp_path / "stick").rename(tmp_path / "unplugged")
    (tmp_path / "stick").mkdir()
    assert "is missing" in archive.update(own_service.db, MORNING)
    assert everything_in(tmp_path / "stick") == {}


def test_a_stick_is_a_second_archive_and_is_missed_only_once_it_has_been_used(
    own_service, players, small_disk, tmp_path
):
    (mount_point := tmp_path / "stick").mkdir()
    archives = Archive(tmp_path / "archive"), Archive(mount_point / "scorekeeper", on_stick=True)

    def status(day=0):
        for archive in archives:
            archive.update(own_service.db, MORNING + timedelta(day))
        upkeep = own_service.club.get("/upkeep")
        return upkeep["warnings"], upkeep["stick"]["connected"], bool(upkeep["problem"])

    assert status() == (["same_disk"], False, False)
    with plugged_in(small_disk, mount_point):
        assert status() == ([], True, False)
        [backup] = small_disk.glob("scorekeeper/*.backup")
        os.utime(backup, (0, (datetime.now(UTC) - timedelta(hours=37)).timestamp()))
        assert status() == (["old"], True, False)
    assert status(1) == (["disk_missing", "old"], False, True)
    assert (everything_in(mount_point), games_in(archives[0].folder)) == ({}, {"03-15": 1, "03-16": 1})


def test_the_clubs_file_follows_play_and_the_one_before_is_kept(own_service, players, tmp_path):
    def update(later):
        assert Archive(tmp_path).update(own_service.db, MORNING + later) is None
        return games_in(tmp_path)

    assert update(timedelta()) == {"03-15": 1}
    own_service.club.cacho(dict.fromkeys(players, 6))
    assert update(PAUSE / 2) == {"03-15": 1}
    assert update(PAUSE) == {"03-15": 2}
    untouched = everything_in(tmp_path)
    update(PAUSE * 9)
    assert everything_in(tmp_path) == untouched
    (path := next(tmp_path.glob("*.club.zip"))).write_bytes(path.read_bytes()[:-9])
    assert update(PAUSE * 9) == {"03-15": 2}
    own_service.club.patch("/club", {"name": "Cueva"})
    assert update(timedelta(1)) == {"03-15": 2, "03-16": 2}
    assert update(timedelta(2)) == {"03-16": 2, "03-17": 2}


@pytest.mark.parametrize("mishap", ["nothing", "the disk is full", "the index is lost"])
def test_an_erased_name_leaves_the_clubs_files_at_once(own_service, players, small_disk, mishap):
    for day in (0, 1):
        Archive(small_disk).update(own_service.db, MORNING + timedelta(day))
    if mishap == "the disk is full":
        subprocess.run(["mount", "-o", "remount,size=400k", small_disk], check=True)
        fill(small_disk)
    if mishap == "the index is lost":
        (small_disk / ".scorekeeper-clubs.json").unlink()
    own_service.club.delete(f"/players/{players[0]}")
    Archive(small_disk).update(own_service.db, MORNING + timedelta(1))
    assert [b'"Ana"' in unzipped(path.read_bytes())["players.jsonl"] for path in small_disk.glob("*.zip")] == [False]


def test_a_clock_that_was_far_ahead_leaves_no_file_that_looks_the_newest(own_service, players, tmp_path):
    for day in (0, 3650, 1, 2):
        Archive(tmp_path).update(own_service.db, MORNING + timedelta(day))
    assert sorted(path.name[-19:-9] for path in tmp_path.glob("*.zip")) == ["2026-03-16", "2026-03-17"]


def test_the_games_that_a_restore_loses_stay_in_a_file_until_someone_is_erased(own_service, players, tmp_path):
    archive = Archive(tmp_path)
    archive.update(own_service.db, MORNING)
    own_service.club.cacho(dict.fromkeys(players, 6))
    archive.update(own_service.db, MORNING + PAUSE)
    own_service.run("restore", "--force", *tmp_path.glob("*.backup"))
    for day in range(4):
        assert archive.update(own_service.db, MORNING + PAUSE + timedelta(day)) is None
    assert games_in(tmp_path) == {"03-15": 2, "03-17": 1, "03-18": 1}
    own_service.club.delete(f"/players/{players[0]}")
    archive.update(own_service.db, MORNING + timedelta(3))
    assert games_in(tmp_path) == {"03-18": 1}


def test_an_erasure_in_the_middle_of_a_pass_and_a_renamed_key_reach_the_files(own_service, players, tmp_path):
    club, db, files = own_service.club, own_service.db, ClubFiles(tmp_path)
    [stored] = clubs.list_all(db)
    files.update(db, stored, MORNING)
    files.remove_outdated(db, stored)
    club.delete(f"/players/{players[0]}")
    files.update(db, stored, MORNING + timedelta(1))
    club.patch(f"/keys/{club.get('/me')['id']}", {"name": "A phone"})
    files.update(db, stored, MORNING + timedelta(1) + PAUSE)
    [file] = (records(path.read_bytes()) for path in tmp_path.glob("*.zip"))
    assert sorted(each["name"] for each in file["players"] + file["keys"]) == ["(erased)", "A phone", "Beto"]


def test_a_damaged_log_leaves_the_last_good_file_in_place(own_service, players, tmp_path):
    Archive(tmp_path).update(own_service.db, MORNING)
    own_service.db.execute("UPDATE seals SET digest = digest + 1")
    assert "is damaged" in Archive(tmp_path).update(own_service.db, MORNING + timedelta(1))
    assert games_in(tmp_path) == {"03-15": 1}
    assert own_service.club.get("/upkeep")["warnings"] == ["failing", "same_disk"]


def test_the_stick_alone_brings_last_nights_standings_to_a_new_server(new_database, small_disk, tmp_path):
    def serve():
        env = environment(DATABASE_URL=new_database(), SCOREKEEPER_STICK_DIR=small_disk)
        return Server(env, tmp_path / "log", workers=1)

    with serve() as dying:
        club = Client(dying.url, dying.key)
        night = club.get("/nights/last/standings")["night"]
        club.send("post", "/imports", data=f"Date,Ana,Beto\n{night},180,90".encode())
        [file] = eventually(lambda: [*small_disk.glob("scorekeeper/*.club.zip")])
    with serve() as new:
        upload(club := Client(new.url, new.key), file.read_bytes())
        assert club.table("last") == [("Ana", 180), ("Beto", 90)]
