"""Whatever any release recorded must survive being moved in a club's own file."""

import pytest

from service import commands
from service.operations.club_file.records import FORMAT
from tests.released.compatibility import narrowed
from tests.released.corrected import corrected
from tests.released.samples import HERE, sample_of
from tests.support.client import Client
from tests.support.club_file import download, records, upload
from tests.support.contract import RELEASES

# These hold the club's id, or are left out of its file.
NOT_MOVED = ("/club", "/me", "/keys", "/links", "/upkeep", "/changes")


@pytest.mark.parametrize("release", RELEASES)
def test_every_pinned_club_reads_the_same_once_moved(release, own_service):
    sample = sample_of(release)
    own_service.run("restore", HERE / release / "sample.backup")
    old = Client(own_service.url, sample["key"])
    new = Client(own_service.url, commands.clubs.create(own_service.db, "New")[1])
    upload(new, file := download(old))

    for path in (path for path in sample["reads"] if path.partition("?")[0] not in NOT_MOVED):
        assert new.get(path) == old.get(path), path
    assert new.get("/club") | {"id": 0} == old.get("/club") | {"id": 0}
    ignored = {"keys": 0, "settings": 0}
    assert records(download(new)) | ignored == records(file) | ignored
    own_service.run("verify")
    for path, body in sample["writes"]:
        new.post(path, body, 200)


@pytest.mark.parametrize("file", sorted(HERE.glob("format-club-*.zip")), ids=lambda file: file.stem)
def test_a_frozen_club_file_opens_and_reads_as_its_release_did(file, club):
    release = file.stem.rpartition("-")[2]
    upload(club, file.read_bytes())
    for path, then in sample_of(release)["reads"].items():
        if path.partition("?")[0] not in NOT_MOVED:
            assert narrowed(club.get(path), then) == corrected(release, path, then), path


def test_every_format_of_the_file_has_a_frozen_sample():
    assert {int(file.name.split("-")[2]) for file in HERE.glob("format-club-*.zip")} == {*range(1, FORMAT + 1)}
