"""scripts/setup, on a project small enough to install in seconds."""

import os
import shutil
import signal
import subprocess

from tests.support.processes import ROOT, eventually, run

PROJECT = """
[project]
name = "tiny"
version = "1"
[tool.setuptools]
packages = ["service"]
"""


def test_a_venv_that_a_power_cut_left_half_made_is_made_again_and_a_failed_upgrade_spoils_none(tmp_path):
    for name in ("scripts", "requirements", "service", "migrations"):
        (tmp_path / name).mkdir()
    setup, venv = shutil.copy(ROOT / "scripts/setup", tmp_path / "scripts"), tmp_path / ".venv"
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    (tmp_path / "service/__init__.py").touch()
    (requirements := tmp_path / "requirements/run.txt").write_text("ifaddr\n")

    with subprocess.Popen([setup, "run"], start_new_session=True) as first:
        eventually(lambda: list(venv.glob("lib/*/site-packages/ifaddr-*/RECORD")), 120)
        os.killpg(first.pid, signal.SIGKILL)
    [module] = venv.glob("lib/*/site-packages/ifaddr/__init__.py")
    module.write_text("")
    run("run", command=setup, env=None)
    run("-c", "import service; from ifaddr import get_adapters", command=venv / "bin/python", env=None, cwd="/")

    requirements.write_text("./missing\n")
    run("run", command=setup, env=None, expect=1)
    requirements.write_text("ifaddr\n")
    assert run("run", command=setup, env=None).stderr == ""
