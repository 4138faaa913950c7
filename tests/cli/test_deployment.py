"""The files that deploy it, as their own tools read them."""

import json
import re
import shutil
import subprocess

import pytest

from tests.support.processes import ROOT, environment


def test_compose_accepts_its_file_and_passes_on_the_time_zone():
    commands = [["docker", "compose"], ["docker-compose"]]
    present = [each for each in commands if shutil.which(each[0])]
    working = [
        each for each in present if b"Docker Compose" in subprocess.run([*each, "version"], capture_output=True).stdout
    ]
    if not working:
        pytest.skip("Compose is not installed")
    asked = [*working[0], "config", "--format", "json"]
    done = subprocess.run(asked, cwd=ROOT, env=environment(TZ="America/La_Paz"), capture_output=True, check=True)
    assert json.loads(done.stdout)["services"]["scorekeeper"]["environment"]["TZ"] == "America/La_Paz"


def test_no_rebuild_of_the_image_changes_postgresql_under_the_data():
    dockerfile = (ROOT / "Dockerfile").read_text()
    assert re.search(r"^FROM \S+-bookworm$", dockerfile, re.MULTILINE)
    assert re.findall(r"apt-get install .*(postgresql\S*)", dockerfile) == ["postgresql-15"]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_units_in_the_docs(tmp_path):
    pages = "".join(page.read_text() for page in ROOT.glob("docs/*.md"))
    units = re.findall(r"# /etc/systemd/system/(\S+)\n(.*?)(?=# /etc/systemd|```)", pages, re.DOTALL)
    for name, text in units:
        (tmp_path / name).write_text(text.replace("/opt/scorekeeper", str(ROOT)))
    done = subprocess.run(["systemd-analyze", "verify", *tmp_path.iterdir()], capture_output=True, text=True)
    assert units
    assert (done.returncode, re.findall(r".*scorekeeper.*", done.stderr)) == (0, [])
