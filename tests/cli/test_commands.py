import json
from pathlib import Path

import psycopg

from service.domain.rules.registry import GAMES
from service.projections import games
from tests.support.client import Client, event
from tests.support.exports import csv_rows
from tests.support.processes import environment, run


def test_the_demo_gives_history_over_http_and_a_csv_that_matches(own_service, tmp_path):
    said = dict(line.split(": ") for line in own_service.run("demo").stdout.splitlines() if ": " in line)
    club = Client(own_service.url, said["Manager key"])
    last = club.get("/nights/last/standings")
    assert {row["game_type"] for row in last["items"]} == {"cacho", "oicho_kabu"}
    assert sum(row["score"] for row in last["items"] if row["game_type"] == "oicho_kabu") == 0
    assert len(club.every(f"/players/{last['items'][0]['player']}/games")) > 10

    assert [(each["format"], each["closed"]) for each in club.every("/competitions")] == [
        ("tournament", True),
        ("league", False),
    ]

    records = {each["record"] for each in club.get("/records")["items"] if each["holders"]}
    assert records > {*GAMES["cacho"].records, "biggest_round", "biggest_sitting"}
    [highest] = club.get("/records")["items"][0]["holders"]
    assert (highest["is_news"], highest["night"]) == (True, club.get("/nights/latest/standings")["night"])
    [alvaro] = club.every("/players", q="Álvaro")
    assert len(club.get(f"/players/{alvaro['id']}/partners")["items"]) == 2
    assert club.get("/debts")["items"]
    assert [club.http.get(link["url"]).status_code for link in club.every("/links")] == [200, 200]

    path = Path(own_service.run("export", "--club", said["Club"], "--to", tmp_path / "new").stdout.strip())
    assert list(path.parent.iterdir()) == [path]
    assert [(row["name"], int(row["score"])) for row in csv_rows(path.read_bytes())] == club.table("last")
    assert len(own_service.run("export", "--format", "XLSX", cwd=tmp_path).stdout.splitlines()) == 2
    assert "All 106 games" in own_service.run("verify").stdout


def test_clubs_and_keys(own_service):
    run_, name = own_service.run, '居酒屋 "八"/2'
    created = json.loads(run_("club", "create", name, "--timezone", "asia/tokyo", "--json").stdout)
    club = Client(own_service.url, created["key"]).get("/club")
    assert (club["id"], club["name"], club["timezone"]) == (created["club"], name, "Asia/Tokyo")
    assert name in run_("key", "create", expect=1).stderr
    assert "time zone" in run_("club", "create", "X", "--timezone", "Mars", expect=2).stderr

    wall = Client(own_service.url, run_("key", "create", "--club", name, "--role", "Viewer").stdout.strip())
    run_("key", "revoke", wall.get("/me")["id"])
    wall.get("/me", 401)
    listed = json.loads(run_("key", "list", "--club", created["club"], "--json").stdout)
    assert [(key["role"], key["state"]) for key in listed] == [("manager", "active"), ("viewer", "revoked")]


def test_verify_names_damaged_games_and_rebuild_restores_all_from_the_log(own_service):
    club, db = own_service.club, own_service.db
    ana, beto = club.players("Ana", "Beto")
    sound, damaged, forgetful = (
        club.cacho({ana: 6, beto: 0}),
        club.cacho({ana: 6, beto: 12}),
        club.sitting(ana, beto, 5),
    )
    before = club.every("/games"), club.table(), forgetful.every("settlements")
    db.execute("UPDATE results SET score = 99 WHERE game_id = %s", [damaged.id])
    db.execute("UPDATE settlements SET game_id = gen_random_uuid()")

    named = own_service.run("verify", expect=1).stdout
    assert [game.id in named for game in (sound, damaged, forgetful)] == [False, True, True]
    db.execute("TRUNCATE games, results")
    own_service.run("rebuild")
    own_service.run("verify")
    assert (club.every("/games"), club.table(), forgetful.every("settlements")) == before


def test_another_projectors_rows_are_never_misread(own_service):
    club, db = own_service.club, own_service.db
    ana, beto = club.players("Ana", "Beto")
    older, idle, newer = (club.sitting(ana, beto, 5) for _ in range(3))
    for game, step in ((older, -1), (idle, -1), (newer, +1)):
        db.execute("UPDATE games SET snapshot = '{}', projector = %s WHERE id = %s", (games.PROJECTOR + step, game.id))
        assert game.read() == game.latest
    assert older.play(event("finish"))["status"] == "finished"
    assert newer.send(event("finish"), expect=503)["code"] == "newer_release"
    own_service.run("migrate")
    assert db.execute("SELECT id FROM games WHERE projector <> %s", [games.PROJECTOR]).fetchall() == [(newer.id,)]


def test_a_newer_releases_database_is_refused(new_database):
    env = environment(DATABASE_URL=new_database())
    run("migrate", env=env)
    with psycopg.connect(env["DATABASE_URL"]) as db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in run("migrate", env=env, expect=1).stderr


def test_a_database_that_cannot_hold_every_name_is_refused(new_database):
    url = new_database("TEMPLATE template0 ENCODING 'LATIN1'")
    assert "UTF8" in run("migrate", env=environment(DATABASE_URL=url), expect=1).stderr
