"""Checks that every pinned package has a wheel wherever the installer runs, since it compiles nothing."""

import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

from packaging.requirements import Requirement

PINS = Path(__file__).parents[1] / "requirements/run.txt"
MACHINES = ("aarch64", "x86_64")
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
OLDEST_GLIBC = 36  # Debian 12's


def select(pins: str, python: str, machine: str) -> list[str]:
    """Applies the markers, which pip would evaluate for the interpreter that runs it."""
    target = {"python_version": python, "python_full_version": f"{python}.0", "platform_machine": machine}
    parsed = map(Requirement, pins.splitlines())
    return [f"{pin.name}{pin.specifier}" for pin in parsed if not pin.marker or pin.marker.evaluate(target)]


def download(packages: list[str], python: str, machine: str, folder: Path | str) -> None:
    platforms = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, OLDEST_GLIBC + 1))]
    options = [f"--python-version={python}", *(f"--platform={each}_{machine}" for each in platforms)]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    subprocess.run([*pip, *options, f"--dest={folder}", *packages], check=True)


if __name__ == "__main__":
    for machine, python in product(MACHINES, PYTHONS):
        pins = select(PINS.read_text(), python, machine)
        with tempfile.TemporaryDirectory() as folder:
            download(pins, python, machine, folder)
        print(f"Python {python} on {machine}: all {len(pins)} packages have wheels.", flush=True)
