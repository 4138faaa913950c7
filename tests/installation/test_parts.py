"""The parts of the installer that can be tried without changing a system. rehearsal.py tries the whole."""

import re
import shutil
import subprocess

import pytest

from tests.support.processes import COMMAND, ROOT


def call(script, *arguments):
    """Runs shell code with the installer's functions at hand, and none of its steps taken."""
    prelude = 'set -euo pipefail; CLONE=$PWD; for part in deploy/*.sh; do source "$part"; done'
    command = ["bash", "-c", f"{prelude}; {script}", "scripts/install", *arguments]
    return subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("arguments", "understood"),
    [
        ([], "install_or_upgrade|unset||"),
        (["--domain", "Scores.Example.org", "-y"], "install_or_upgrade|scores.example.org||"),
        (["--domain=bar.local"], "install_or_upgrade|bar.local||"),
        (["--no-domain"], "install_or_upgrade|||"),
        (["--take-over", "/old/my data/"], "install_or_upgrade|unset|/old/my data|"),
        (["--club", "La Peña", "--new-key"], "print_new_key|unset||La Peña"),
        (["--yes", "--uninstall"], "uninstall|unset||"),
    ],
)
def test_options_are_understood(arguments, understood):
    done = call('parse_options "$@"; echo "$action|${domain-unset}|$take_over|$club"', *arguments)
    assert done.stdout == f"{understood}\n", done.stderr


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--unistall"], "There is no option --unistall"),
        (["--domain"], "--domain needs a value"),
        (["--domain="], "--domain needs a value"),
        (["--take-over", "--yes"], "--take-over needs a value"),
        (["--domain", "https://scores.example.org"], "with no https://"),
        (["--domain", "scores.example.org:8443"], "no port"),
        (["--domain", "192.168.1.20"], "takes a name"),
        (["--domain", "a.org {\n}"], "takes a name"),
        (["--domain", "peña.example.org"], "takes a name"),
        (["--uninstall", "--new-key"], "go alone"),
        (["--uninstall", "--domain", "scores.example.org"], "go alone"),
        (["--take-over", "/old", "--new-key"], "go alone"),
        (["--club", "Ours"], "goes with --new-key"),
    ],
)
def test_bad_options_are_refused(arguments, reason):
    done = call('parse_options "$@"', *arguments)
    assert (done.returncode, reason in done.stderr) == (1, True), done.stderr


def test_the_docs_name_every_option():
    options = set(re.findall(r"--[a-z-]+", call("usage").stdout))
    assert "--uninstall" in options
    assert options <= set(re.findall(r"--[a-z-]+", (ROOT / "docs/installing.md").read_text()))


@pytest.mark.parametrize(
    ("check", "reason"),
    [
        ("check_architecture arm64", ""),
        ("check_architecture armhf", "32-bit"),
        ("check_architecture riscv64", "riscv64"),
        ("check_python 3.11", ""),
        ("check_python 3.9", "3.11 or newer"),
    ],
)
def test_a_system_that_cannot_run_it_is_told_why(check, reason):
    if not shutil.which("dpkg"):
        pytest.skip("dpkg is not installed")
    done = call(check)
    assert (bool(done.returncode), reason in done.stderr) == (bool(reason), True)


def render_all(domain):
    names = [path.name for path in ROOT.glob("deploy/files/*")]
    return {name: call('domain=$1; render "$2"', domain, name).stdout for name in names}


def test_every_file_is_filled_in_and_marked_as_the_installers_own():
    mark = call('echo "$MARK"').stdout.strip()
    for name, text in render_all("scores.example.org").items():
        assert (mark in text.splitlines(), re.findall(r"@[A-Z]+@", text)) == (True, []), name


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
@pytest.mark.parametrize(("domain", "listens"), [("", "--host 0.0.0.0 --port 80"), ("a.example.org", "--port 8000")])
def test_systemd_accepts_the_units(tmp_path, domain, listens):
    units = {name: text for name, text in render_all(domain).items() if name.endswith(".service")}
    for name, text in units.items():  # it looks for each program, and those aren't installed
        (tmp_path / name).write_text(re.sub(r"(?<=ExecStart=)\S+", str(COMMAND), text))
    done = subprocess.run(["systemd-analyze", "verify", *tmp_path.iterdir()], capture_output=True, text=True)
    assert f"scorekeeper serve {listens}\n" in units["scorekeeper.service"]
    assert (done.returncode, re.findall(r".*scorekeeper.*", done.stderr)) == (0, [])
