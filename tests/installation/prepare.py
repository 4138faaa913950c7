"""Builds a bare Debian, and fetches all that the rehearsal will install in it.

This is the only part of the rehearsal that uses the network, and no service runs during it.
"""

import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests import wheels

FIRST_RELEASE = "832b141"
BARE = "systemd,systemd-sysv,dbus,udev,passwd,sudo,iproute2,ca-certificates"
OFFERED = "python3-venv postgresql avahi-daemon avahi-utils curl caddy libnss-mdns"


def output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, text=True, check=True).stdout


def build_root(cache: Path, suite: str) -> None:
    root, debs = cache / "unfinished", cache / "packages/debs"
    shutil.rmtree(root, ignore_errors=True)
    debs.mkdir(parents=True, exist_ok=True)
    subprocess.run(
        [
            *("mmdebstrap", "--variant=apt", f"--include={BARE}"),
            f'--customize-hook=chroot "$1" apt-get install -qq --download-only --no-install-recommends {OFFERED}',
            f"--customize-hook=sync-out /var/cache/apt/archives {debs}",
            *(suite, root),
        ],
        check=True,
    )
    (debs / "Packages").write_text(output("apt-ftparchive", "packages", ".", cwd=debs))
    (root / "etc/apt/sources.list").write_text("deb [trusted=yes] file:/var/cache/packages/debs ./\n")
    (root / "etc/pip.conf").write_text("[global]\nno-index = true\nfind-links = /var/cache/packages/wheels\n")
    (root / "etc/hosts").write_text("127.0.0.1 localhost bar phone\n")
    (root / "etc/resolv.conf").write_text("")
    root.rename(cache / "root")


def fetch_wheels(cache: Path) -> None:
    [python] = re.findall(r"^Package: python(3\.\d+)$", (cache / "packages/debs/Packages").read_text(), re.MULTILINE)
    for pins in (wheels.PINS.read_text(), output("git", "show", f"{FIRST_RELEASE}:requirements/run.txt")):
        packages = [*wheels.select(pins, python, platform.machine()), "setuptools"]
        wheels.download(packages, python, platform.machine(), cache / "packages/wheels")


if __name__ == "__main__":
    cache, suite = Path(sys.argv[1]), sys.argv[2]
    if not (cache / "root").exists():
        build_root(cache, suite)
    fetch_wheels(cache)
