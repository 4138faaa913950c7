"""The guide for app developers, run as it is written, with clients generated from today's OpenAPI file."""

import re
import subprocess
import sys

from tests.support.processes import ROOT, environment

GUIDE = (ROOT / "docs/writing-an-app.md").read_text()
MODULES = ROOT / "service/web/node_modules"


def output_of(*command, club, folder):
    env = environment(URL=club.url, KEY=club.with_role("recorder").key, NO_PROXY="*", no_proxy="*")
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def program(language):
    return re.search(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)[1]


def test_the_guides_programs_play_through_an_outage_catch_up_and_read_files_and_the_live_feed(club, tmp_path):
    def run(*command):
        return output_of(*command, club=club, folder=tmp_path)

    (tmp_path / "config.yaml").write_text("post_hooks: []")
    options = ("--config", "config.yaml", "--meta", "none", "--output-path", "scorekeeper_client")
    run(sys.executable, "-m", "openapi_python_client", "generate", "--path", ROOT / "openapi.yaml", *options)
    assert run(sys.executable, "-c", program("python")).splitlines() == [
        "Refused: box_filled with 2 kept",
        "Changed: [30, 18]",
        "Rows: 3",
        "Live: event: reset",
    ]

    (tmp_path / "node_modules").symlink_to(MODULES)
    (tmp_path / "app.mts").write_text(program("ts"))
    run(MODULES / ".bin/openapi-typescript", ROOT / "openapi.yaml", "--output", "openapi.d.ts")
    run(MODULES / ".bin/tsc", "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node", "app.mts")
    assert run("node", "app.mjs").splitlines() == ["Games: 1", "Workbook: PK", "Live: event: reset"]
