"""The installer, in the order of a bar's life. Each test of a class goes on from the one before.

This takes too long for the suite, and needs root. scripts/rehearse-install runs it.
"""

import os
import re
from pathlib import Path

import pytest
import requests

from tests.installation.hosts import CLONE, Computer, Phone, make_network, run
from tests.installation.prepare import FIRST_RELEASE
from tests.support.client import Client, event
from tests.support.processes import ROOT, eventually

CACHE = Path(os.environ["REHEARSAL_DIR"])
INSTALL = "sudo scripts/install --yes"
HOME = "/srv/scorekeeper"
NAME = "http://scorekeeper.local"
LIST_FILES = "sudo find /etc /usr/local /srv /media /opt /home -not -type d | sort"
LATEST = max(ROOT.glob("migrations/versions/0*.py")).name[:4]
MIGRATION = f'''
from alembic import op

revision, down_revision = "9999", "{LATEST}"


def upgrade():
    op.execute("%s")
'''


@pytest.fixture(scope="module")
def phone():
    make_network()
    with Phone.switched_on(CACHE) as phone:
        yield phone


@pytest.fixture(scope="class")
def bar(phone):
    with Computer.fresh(CACHE) as bar:
        yield bar


def key_in(printed):
    return re.search(r"#key=(sk_\w+)", printed)[1]


def manager(bar, port=80):
    url = f"http://{bar.address}:{port}"
    eventually(lambda: requests.get(f"{url}/health", proxies={"http": ""}).ok, 90)
    return Client(url, bar.key)


def play(bar):
    """Checks that the club has every game so far, and records one more."""
    club = manager(bar)
    assert len(club.every("/games")) == bar.games
    bar.games += 1
    first, second = club.players(f"Ana {bar.games}", f"Beto {bar.games}")
    assert club.cacho({first: 18, second: 12}).totals() == [18, 12]


def check_the_archive(bar):
    no_stick = {"connected": False, "last_backup": None}

    def upkeep():
        found = manager(bar).get("/upkeep")
        return found["folder"], bool(found["last_backup"]), found["warnings"], found["stick"]

    eventually(lambda: list(bar.path(f"{HOME}/archive").glob("*.backup")), 90)
    eventually(lambda: upkeep() == (f"{HOME}/archive", True, ["same_disk"], no_stick), 90)


def release(bar):
    return bar.path(f"{HOME}/current").readlink()


def change_the_program(bar, note):
    bar.write(f"{CLONE}/service/web/static/note.txt", note)


def running_version(bar):
    return manager(bar).http.get(f"http://{bar.address}/static/note.txt").text


def cut_power_at(bar, command, words, until=lambda: True):
    """Cuts the power once the installer has printed those words, and `until` holds. Then boots again."""
    with bar.start(command) as installer:
        printed = ""
        while words not in printed:
            line = installer.stdout.readline()
            assert line, printed
            printed += line
        eventually(until, 300)
        bar.cut_power()
    bar.boot()


class TestANewClub:
    def test_it_says_what_it_will_change_and_takes_no_for_an_answer(self, bar):
        bar.bare = bar.run(LIST_FILES)
        said = bar.run("echo n | sudo scripts/install", expect=1)
        assert re.search(r"packages: .*postgresql.*Add the user.*/scorekeeper.service.*Nothing was", said, re.DOTALL)
        assert "add --yes" in bar.run("sudo scripts/install", expect=1)
        assert "needs root" in bar.run("scripts/install", expect=1)
        assert "not installed" in bar.run("sudo scripts/install --new-key", expect=1)
        assert "not installed" in bar.run(f"{INSTALL} --uninstall", expect=1)
        assert bar.run(LIST_FILES) == bar.bare

    @pytest.mark.parametrize("path", ["/usr/local/bin/scorekeeper", f"{HOME}/films", "/media/scorekeeper/films"])
    def test_it_stops_at_a_file_that_it_did_not_make(self, bar, path):
        bar.write(path, "mine")
        assert "didn't make" in bar.run(INSTALL, expect=1)
        assert bar.path(path).read_text() == "mine"
        bar.path(path).unlink()

    def test_it_stops_if_the_port_is_taken(self, bar):
        bar.run("sudo systemd-run --unit=other systemd-socket-activate --listen=80 true")
        eventually(lambda: ":80 " in bar.run("ss -ltn"))
        assert "Port 80 is in use by systemd-socket" in bar.run(INSTALL, expect=1)
        bar.run("sudo systemctl stop other")

    def test_one_command_leads_to_a_game(self, bar, phone):
        said = bar.run("echo | sudo scripts/install")
        print(said)
        bar.key, bar.games = key_in(said), 0
        assert f"{NAME}/#key={bar.key}" in said
        assert f"http://{bar.address}/#key={bar.key}" in said
        assert "█▀▀▀▀▀█" in said or "█ ▄▄▄▄▄ █" in said
        assert phone.reaches(NAME) == bar.address
        assert manager(bar).get("/club")["needs_setup"]
        play(bar)

    def test_it_leaves_no_key_no_spare_database_and_nothing_in_the_clone(self, bar):
        assert "Scorekeeper is at" in (journal := bar.run("sudo journalctl"))
        assert "sk_" not in journal
        run("grep", "-rlF", bar.key, *map(bar.path, ["/etc", "/var/log", HOME]), expect=1)
        assert bar.run("pg_lsclusters --no-header") == ""
        assert bar.run("find . -not -user owner") == ""

    def test_the_command_is_on_the_path(self, bar):
        check_the_archive(bar)
        assert "with 1 games" in bar.run("scorekeeper backup ~/club.backup")
        assert "All 1 games agree" in bar.run("sudo scorekeeper verify")

    def test_a_new_link_lets_a_manager_in(self, bar):
        lost, bar.key = bar.key, key_in(bar.run("sudo scripts/install --new-key"))
        assert bar.key != lost
        assert len(manager(bar).every("/keys")) == 2

    def test_it_is_back_after_a_reboot(self, bar, phone):
        bar.reboot()
        play(bar)
        eventually(lambda: phone.reaches(NAME) == bar.address)
        assert not re.search("scorekeeper|avahi|postgres", bar.run("sudo systemctl --failed"))

    def test_the_name_follows_a_new_address(self, bar, phone):
        bar.set_address("10.23.0.77")
        bar.run("sudo networkctl reload")
        eventually(lambda: phone.reaches(NAME) == "10.23.0.77", 150)

    def test_running_it_again_changes_nothing(self, bar):
        before = release(bar)
        said = bar.run(INSTALL)
        assert ("up to date" in said, "sk_" in said, release(bar)) == (True, False, before)
        play(bar)

    @pytest.mark.parametrize(
        ("path", "text", "reason"),
        [
            ("migrations/versions/9999_bad.py", MIGRATION % "DELETE FROM keys; COMMIT; SELECT 1 / 0", "Preparing"),
            ("service/server.py", "raise SystemExit('It is broken.')", "did not pass its health check"),
        ],
        ids=["migration", "health"],
    )
    def test_a_failed_upgrade_goes_back(self, bar, path, text, reason):
        before = release(bar), bar.run(f"ls {HOME}")
        bar.write(f"{CLONE}/{path}", text)
        said = bar.run(INSTALL, expect=1)
        assert reason in said
        assert "The version that you had is running" in said
        assert (release(bar), bar.run(f"ls {HOME}")) == before
        play(bar)
        bar.pull()

    def test_a_power_cut_in_an_upgrade_leaves_the_old_version_running(self, bar):
        before = release(bar)
        bar.write(f"{CLONE}/migrations/versions/9999_good.py", MIGRATION % "CREATE TABLE upgraded ()")
        change_the_program(bar, "second")
        cut_power_at(bar, INSTALL, "Trying it")
        assert release(bar) == before
        play(bar)

    def test_an_upgrade_migrates_and_keeps_the_records_from_before(self, bar):
        before = release(bar)
        assert "sk_" not in bar.run(INSTALL)
        assert running_version(bar) == "second"
        psql = f"sudo psql --host={HOME}/current/data/postgres --username=scorekeeper postgres"
        bar.run(f"{psql} --command='TABLE upgraded'")
        assert bar.path(f"{HOME}/previous").readlink() == before
        assert bar.path(f"{HOME}/previous/data/postgres/data/PG_VERSION").exists()
        assert len(list(bar.path(HOME).glob("release-*"))) == 2
        play(bar)
        check_the_archive(bar)

    def test_a_domain_gets_https_and_is_remembered(self, bar, phone):
        said = bar.run(f"{INSTALL} --domain Bar.local")  # for a .local name Caddy is its own authority
        assert "Scorekeeper is at https://bar.local" in said
        assert "no certificate" not in said
        [authority] = bar.path("/var/lib/scorekeeper-caddy").rglob("root.crt")
        (phone.root / "authority.crt").write_bytes(authority.read_bytes())
        assert "https://bar.local" in bar.run(INSTALL)
        bar.reboot()
        eventually(lambda: phone.reaches("https://bar.local/health", "--cacert /authority.crt"), 90)
        assert not phone.reaches("https://bar.local/health")
        live = f"curl -sN -m 3 --cacert /authority.crt -H 'Authorization: Bearer {bar.key}' https://bar.local/v1/live"
        assert "event:" in phone.run(live, expect=28)
        eventually(lambda: phone.reaches(NAME))
        play(bar)

    def test_the_domain_can_be_dropped(self, bar, phone):
        assert f"Scorekeeper is at {NAME}" in bar.run(f"{INSTALL} --no-domain")
        assert not phone.reaches(f"https://{bar.address}/health", "--insecure")
        play(bar)

    def test_uninstalling_leaves_only_the_records(self, bar, phone):
        bar.run(f"{INSTALL} --uninstall")
        added = set(bar.run(LIST_FILES).splitlines()) - set(bar.bare.splitlines())
        assert [path for path in added if "scorekeeper" in path and not path.startswith((HOME, CLONE))] == []
        assert list(bar.path(HOME).glob("*/program")) == []
        bar.run("sudo grep -ls scorekeeper /proc/[0-9]*/cgroup", expect=1)
        assert not phone.reaches(f"http://{bar.address}")

    def test_installing_again_brings_the_club_back(self, bar, phone):
        bar.run(INSTALL)
        play(bar)
        eventually(lambda: phone.reaches(NAME) == bar.address)

    def test_a_backup_can_be_taken_over_but_never_replaces_a_club(self, bar):
        assert "never replaces" in bar.run(f"{INSTALL} --take-over ~/club.backup", expect=1)
        bar.run(f"{INSTALL} --uninstall && sudo mv {HOME} /srv/old")
        bar.pull()  # without the table that was added for the upgrade, which `restore` doesn't know
        bar.run(f"{INSTALL} --take-over ~/club.backup")
        bar.key, bar.games = key_in(bar.run("sudo scripts/install --new-key")), 1
        play(bar)
        check_the_archive(bar)


class TestPowerCutsInAFirstInstall:
    def test_while_packages_are_unpacked(self, bar):
        cut_power_at(bar, INSTALL, "Installing packages", lambda: list(bar.path("/usr/lib/postgresql").glob("*/lib")))

    def test_while_packages_are_configured(self, bar):
        log = bar.path("/var/log/dpkg.log")
        cut_power_at(bar, INSTALL, "Installing packages", lambda: "configure postgresql-common" in log.read_text())

    def test_while_the_program_is_built(self, bar):
        cut_power_at(bar, INSTALL, "Installing the program", lambda: list(bar.path(HOME).glob("*/program/bin/pip")))

    def test_while_the_database_is_made(self, bar):
        cut_power_at(bar, INSTALL, "Preparing", lambda: list(bar.path(HOME).glob("*/data/postgres/data")))

    def test_just_before_the_link_is_shown(self, bar):
        cut_power_at(bar, INSTALL, "Starting Scorekeeper")

    def test_running_it_again_repairs_them_all(self, bar, phone):
        bar.key, bar.games = key_in(bar.run(INSTALL)), 0
        assert len(manager(bar).every("/keys")) == 1
        play(bar)
        eventually(lambda: phone.reaches(NAME) == bar.address)
        assert bar.run("sudo dpkg --audit; pg_lsclusters --no-header") == ""
        assert len(list(bar.path(HOME).glob("release-*"))) == 1


class TestAServerThatWasRunByHand:
    def test_the_first_release_runs_from_the_unit_in_the_docs(self, bar):
        bar.run("sudo apt-get update && sudo apt-get install -y --no-install-recommends python3-venv postgresql")
        bar.unpack(FIRST_RELEASE, "/opt/scorekeeper")
        bar.run("sudo useradd --system scorekeeper && sudo chown -R scorekeeper: /opt/scorekeeper")
        docs = (ROOT / "docs/operating.md").read_text()
        bar.write(*re.search(r"# (/etc/systemd/system/\S+)\n(.*?)```", docs, re.DOTALL).groups())
        bar.run("sudo systemctl enable --now scorekeeper")
        eventually(lambda: "#key=" in bar.run("sudo journalctl --unit=scorekeeper"), 300)
        bar.key, bar.games = key_in(bar.run("sudo journalctl --unit=scorekeeper")), 1

        old = manager(bar, 8000)  # its replies are not today's, so they go unchecked

        def post(path, **body):
            reply = old.http.post(f"{old.url}/v1{path}", json=body)
            assert reply.ok, reply.text
            return reply.json()["id"]

        ana, beto = post("/players", name="Ana"), post("/players", name="Beto")
        bar.game = post("/games", game_type="cacho", players=[ana, beto])
        post(f"/games/{bar.game}/events", events=[event("mark", ana, box="sixes", points=24), event("finish")])

    def test_the_installer_says_how_to_replace_that_unit(self, bar):
        said = bar.run(INSTALL, expect=1)
        *bar.advice, bar.take_over = re.findall(r"^  (sudo .*)", said, re.MULTILINE)
        assert bar.take_over == "sudo scripts/install --take-over /var/lib/scorekeeper"
        manager(bar, 8000)

    def test_it_will_not_copy_a_database_that_is_in_use(self, bar):
        bar.run(" && ".join(bar.advice))
        serve = "--setenv=SCOREKEEPER_DATA_DIR=/var/lib/scorekeeper /opt/scorekeeper/scripts/scorekeeper serve"
        bar.run(f"sudo systemd-run --unit=by-hand --uid=scorekeeper --property=KillMode=mixed {serve} --host 0.0.0.0")
        manager(bar, 8000)
        assert "still using /var/lib/scorekeeper" in bar.run(f"{bar.take_over} --yes", expect=1)
        bar.run("sudo systemctl stop by-hand")

    def test_it_points_out_the_records_that_a_new_club_would_lack(self, bar):
        assert "--take-over /var/lib/scorekeeper" in bar.run("echo n | sudo scripts/install", expect=1)

    def test_it_takes_over_a_copy_even_through_a_power_cut(self, bar):
        checksums = "sudo find /var/lib/scorekeeper -type f -exec cksum {} + | sort"
        before = bar.run(checksums)
        cut_power_at(bar, f"{bar.take_over} --yes", "Starting Scorekeeper")
        new_key = key_in(bar.run(f"{bar.take_over} --yes"))
        assert [sheet["total"] for sheet in manager(bar).get(f"/games/{bar.game}")["state"]["sheets"]] == [24, 0]
        bar.key = new_key
        play(bar)
        check_the_archive(bar)
        assert "All 2 games agree" in bar.run("scorekeeper verify")
        assert bar.run(checksums) == before
        assert "online" in bar.run("pg_lsclusters")  # the one that was there before
