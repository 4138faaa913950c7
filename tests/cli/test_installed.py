"""The product away from its checkout."""

import json
import os
import pwd
import re
import shutil
import subprocess
import sys

import pytest
import requests

from tests.support.client import Client
from tests.support.processes import ROOT, Server, environment, run

DOCKERFILE = re.findall(r"^([A-Z]+) (.*)", (ROOT / "Dockerfile").read_text().replace("\\\n", ""), re.MULTILINE)
LEFTOVERS = shutil.ignore_patterns("__pycache__", "node_modules")


def sh(command, **options):
    done = subprocess.run(command, shell=isinstance(command, str), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def python_for(user):
    """An interpreter that this user can run: root's own is often in root's home."""
    for python in (sys.executable, "/usr/bin/python3"):
        probe = f"{python} -c 'import sys; sys.exit(sys.version_info < (3, 11))'"
        if subprocess.run(probe, shell=True, capture_output=True, cwd="/", **user).returncode == 0:
            return python
    return pytest.skip("no Python here is open to an ordinary user")


def assert_works(command, env, folder, **user):
    with Server(env, folder / "log", command=command, cwd="/", workers=1, **user) as server:
        club = Client(server.url, server.key)
        club.cacho(dict.fromkeys(club.players("Ana", "José"), 6))
        assert "José" in club.send("get", "/nights/tonight/standings", params={"format": "html"}).text
        static = ROOT / "service/web/static"
        assets = [f"static/{file.relative_to(static)}" for file in static.rglob("*.*")]
        assert all(requests.get(f"{server.url}/{path}").ok for path in ("docs", "docs/swagger-ui.css", *assets))
        run("verify", env=env, command=command, cwd="/", **user)
    assert server.process.returncode == 0


def test_it_runs_as_an_ordinary_user_from_the_dockerfiles_steps_a_wheel_and_a_git_url(folder, new_database):
    nobody = pwd.getpwnam(dict(DOCKERFILE)["USER"])
    user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []} if os.geteuid() == 0 else {}
    app, venv, home = folder / "app", folder / "venv", folder / "home"
    sh([python_for(user), "-m", "venv", "--without-pip", venv])
    pip = f"{sys.executable} -m pip --python {venv}/bin/python"
    for instruction, rest in DOCKERFILE:
        if instruction == "COPY":
            *sources, target = rest.split()
            (app / target).mkdir(parents=True, exist_ok=True)
            for source in (ROOT / name for name in sources):
                if source.is_dir():
                    shutil.copytree(source, app / target, ignore=LEFTOVERS, dirs_exist_ok=True)
                else:
                    shutil.copy(source, app / target)
        elif instruction == "RUN" and rest.startswith("pip"):
            sh(rest.replace("pip install", f"{pip} install --no-compile", 1), cwd=app)
    command = venv / "bin" / json.loads(dict(DOCKERFILE)["CMD"])[0]
    settings = dict(
        each.split("=") for instruction, rest in DOCKERFILE if instruction == "ENV" for each in rest.split()
    )
    image = environment(**settings | {"HOME": "/nonexistent", "SCOREKEEPER_DATA_DIR": "/nonexistent"})
    said = run("migrate", env=image, command=command, cwd="/", expect=1, **user).stderr
    assert "has no volume" in said
    assert "set DATABASE_URL" in said
    assert_works(command, environment(DATABASE_URL=new_database()), folder)

    sh(
        "rm -rf build *.egg-info && git init -q && git add . && git -c user.name=x -c user.email=x commit -qm x",
        cwd=app,
    )
    sh([sys.executable, "-m", "build", "--wheel", "--outdir", folder, app])
    home.mkdir()
    if user:
        os.chown(home, nobody.pw_uid, nobody.pw_gid)
    for number, source in enumerate((*folder.glob("*.whl"), f"git+file://{app}")):
        sh(f"{pip} install --no-deps --force-reinstall {source}")
        assert_works(command, environment(HOME=home, XDG_DATA_HOME=home / str(number)), folder, **user)
        assert (home / f"{number}/scorekeeper/postgres/data/PG_VERSION").exists()
