"""Finds this machine's PostgreSQL server programs."""

import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

from service.common.refusal import Refusal
from service.operations.postgres import container

_OFF_THE_PATH = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin")


@cache
def find_programs(major: str | None = None) -> Path:
    """Returns the folder with that major version's programs, or else with the newest."""
    folders = [folder for pattern in _OFF_THE_PATH for folder in Path("/").glob(pattern)]
    if on_path := shutil.which("initdb"):
        folders.append(Path(on_path).resolve().parent)
    by_major = {_major(folder): folder for folder in folders if (folder / "postgres").exists()}
    if major is None and by_major:
        return by_major[max(by_major, key=int)]
    if major is None:
        raise Refusal(
            "unavailable",
            "PostgreSQL's server programs are missing. Set DATABASE_URL, or install them "
            "(with conda, the package is also called postgresql):\n  sudo apt-get install -y postgresql",
        )
    if major not in by_major and container.is_inside():
        raise Refusal(
            "unavailable",
            f"Your data is safe, but it needs PostgreSQL {major}, which this image lacks. "
            "Make a backup with the Scorekeeper that wrote it, and restore that on a new volume.",
        )
    if major not in by_major:
        raise Refusal(
            "unavailable",
            f"Your data is safe, but it needs PostgreSQL {major}, whose programs are gone. Install them:\n"
            f"  sudo apt-get install -y postgresql-{major}",
        )
    return by_major[major]


def _major(folder: Path) -> str:
    version = subprocess.run([folder / "postgres", "--version"], capture_output=True, text=True, check=True)
    return str(re.findall(r"\d+", version.stdout)[0])
