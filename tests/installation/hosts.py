"""The bar's computer and a phone, as copies of the prepared root on a network that leads nowhere else."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.support.processes import ROOT, eventually

CLONE = "/home/owner/scorekeeper"
_ENVIRONMENT = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8"}
_QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "env": _ENVIRONMENT}
_CAPTURED = _QUIET | {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}


def run(*command, expect=0, **options):
    done = subprocess.run(command, timeout=900, **_CAPTURED | options)
    assert expect in (None, done.returncode), done.stdout
    return done.stdout


def make_network():
    assert [name for _, name in socket.if_nameindex() if psutil.net_if_stats()[name].isup] == [], (
        "This needs a network of its own. Run it with scripts/rehearse-install."
    )
    run("ip", "link", "add", "name", "wifi", "up", "type", "bridge")
    run("ip", "address", "add", "10.23.0.2/24", "dev", "wifi")


def _copy_of_root(cache, name):
    root = cache / name
    shutil.rmtree(root, ignore_errors=True)  # the last run's stays until now, to be looked into
    run("cp", "--archive", cache / "root", root)
    run("cp", "--archive", "--link", cache / "packages", root / "var/cache/packages")
    (root / "etc/hostname").write_text(f"{name}\n")
    return root


class Phone:
    """Shares the tests' own address, and finds names by multicast DNS alone."""

    def __init__(self, root):
        self.root = root

    @classmethod
    @contextmanager
    def switched_on(cls, cache):
        root = _copy_of_root(cache, "phone")
        phone = cls(root)
        (root / "usr/sbin/policy-rc.d").write_text("#!/bin/sh\nexit 101\n")
        (root / "usr/sbin/policy-rc.d").chmod(0o755)
        phone.run("apt-get update && apt-get install -y --no-install-recommends avahi-daemon libnss-mdns curl")
        settings = "[server]\nenable-dbus=no\n[publish]\ndisable-publishing=yes\n"
        (root / "etc/avahi/avahi-daemon.conf").write_text(settings)
        command = ["chroot", root, "avahi-daemon", "--no-chroot", "--no-drop-root"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, **_QUIET) as avahi:
            try:
                yield phone
            finally:
                avahi.terminate()

    def run(self, script, expect=0):
        return run("chroot", self.root, "sh", "-c", script, expect=expect)

    def reaches(self, url, options=""):
        """Returns the address that answered 200, if one did."""
        said = self.run(f"curl -s -m 5 -o /dev/null -w '%{{http_code}} %{{remote_ip}}' {options} {url}", expect=None)
        return said.removeprefix("200 ") if said.startswith("200 ") else None


class Computer:
    """A booted system, whose user `owner` may use sudo and has a clone."""

    def __init__(self, root):
        self.root, self.nspawn = root, None

    @classmethod
    @contextmanager
    def fresh(cls, cache):
        root = _copy_of_root(cache, "bar")
        computer = cls(root)
        run("chroot", root, "sh", "-c", "useradd --create-home owner && systemctl enable systemd-networkd")
        computer.write("/etc/sudoers.d/owner", "owner ALL=(ALL) NOPASSWD: ALL\n")
        computer.set_address("10.23.0.10")
        computer.pull()
        try:
            computer.boot()
            yield computer
        finally:
            computer.cut_power()

    def path(self, path):
        return self.root / path.removeprefix("/")

    def write(self, path, text):
        self.path(path).parent.mkdir(parents=True, exist_ok=True)
        self.path(path).write_text(text)

    def set_address(self, address):
        self.address = address
        network = f"[Match]\nName=host0\n[Network]\nAddress={address}/24\nGateway=10.23.0.1\n"
        self.write("/etc/systemd/network/10-wifi.network", network)

    def pull(self):
        """Makes the clone what this working tree is."""
        shutil.rmtree(self.path(CLONE), ignore_errors=True)
        for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
            if (ROOT / name).exists():
                self.path(f"{CLONE}/{name}").parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.path(f"{CLONE}/{name}"))
        run("chroot", self.root, "chown", "--recursive", "owner:", CLONE)

    def unpack(self, commit, folder):
        self.path(folder).mkdir(parents=True)
        run("sh", "-c", 'git archive "$0" | tar --extract --directory "$1"', commit, self.path(folder), cwd=ROOT)

    def boot(self):
        eventually(lambda: "vb-bar" not in psutil.net_if_stats())
        options = ["--boot", "--register=no", "--keep-unit", "--quiet", "--console=read-only", "--link-journal=no"]
        options += ["--private-network", "--network-bridge=wifi", "--resolv-conf=off", "--timezone=off"]
        self.nspawn = subprocess.Popen(["systemd-nspawn", *options, "--directory", self.root], **_QUIET)
        eventually(self._find_init)
        # Its --wait can miss the end of a boot this quick, and then never returns.
        eventually(lambda: self.run("systemctl is-system-running", expect=None).strip() in ("running", "degraded"), 90)
        eventually(lambda: self.address in self.run("ip address"))

    def _find_init(self):
        assert self.nspawn.poll() is None, "it didn't boot"
        children = psutil.Process(self.nspawn.pid).children()
        self.init = next((each.pid for each in children if _is_systemd(each.pid)), None)
        return self.init

    def reboot(self):
        self.nspawn.terminate()  # which asks for an orderly shutdown
        self.nspawn.wait(60)
        self.boot()

    def cut_power(self):
        """Kills every process at once. What they had written still reaches the disk."""
        if self.nspawn and self.nspawn.poll() is None:
            os.kill(self.init, signal.SIGKILL)
            self.nspawn.wait(60)

    def _as_owner(self, script):
        enter = ["nsenter", f"--target={self.init}", "--all"]
        return [*enter, "runuser", "--user=owner", "--", "bash", "-c", f"cd {CLONE} && {script}"]

    def run(self, script, expect=0):
        return run(*self._as_owner(script), expect=expect)

    def start(self, script):
        return subprocess.Popen(self._as_owner(script), **_CAPTURED)


def _is_systemd(pid):
    try:
        return Path(f"/proc/{pid}/comm").read_text() == "systemd\n"
    except OSError:
        return False
