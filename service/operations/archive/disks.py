"""Finds out which disk a folder is on, and whether that disk is still there."""

import os
from contextlib import suppress
from pathlib import Path

from service.store.archive_status import ArchiveStatus
from service.store.database import Db, scalar


def mount_point(folder: Path) -> Path:
    real = folder.resolve()
    return next(each for each in (real, *real.parents) if each.is_mount())


def is_unplugged(folder: Path, before: ArchiveStatus) -> bool:
    """Returns whether the disk that last had the archive is gone, so that writing would reach the one beneath it."""
    if not before.last_backup:
        return False
    if before.mount_point and not before.shares_disk and not Path(before.mount_point).is_mount():
        return True
    nearest = _nearest(folder)
    if nearest.is_mount() and nearest != nearest.parent:  # so a blank stick takes the place of a broken one
        return False
    # No mount point may have been noted. Unplugging a disk either removes its mount point, or leaves it empty.
    return nearest not in (folder, folder.parent) or not any(nearest.iterdir())


def holds_database(db: Db, folder: Path) -> bool:
    """Returns whether the folder is on the database's disk, as far as this machine and this role can see."""
    data = scalar(db, "SELECT setting FROM pg_settings WHERE name = 'data_directory'")
    is_local = db.info.host.startswith("/") or db.info.hostaddr in ("127.0.0.1", "::1")
    with suppress(PermissionError):
        return bool(data and is_local and Path(data).exists()) and _disk(Path(data)) == _disk(folder)
    return False


def _disk(path: Path) -> Path:
    """Names the disk that a path is on, which is the same for all of its partitions."""
    number = _nearest(path).stat().st_dev
    device = Path(f"/sys/dev/block/{os.major(number)}:{os.minor(number)}").resolve()
    return device.parent if (device / "partition").exists() else device


def _nearest(path: Path) -> Path:
    return next(each for each in (path, *path.parents) if each.is_dir())
