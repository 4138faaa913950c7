import json
from zipfile import ZipFile

from service.operations.postgres.backup import TABLES
from tests.support.client import Client
from tests.support.processes import Server, environment, run
from tests.support.writers import Writers


def test_a_backup_made_while_recording_restores_on_an_empty_machine(own_service, folder):
    club, file = own_service.club, folder / "club.backup"
    wall, revoked = club.with_role("viewer"), club.with_role("recorder")
    club.delete(f"/keys/{revoked.get('/me')['id']}")
    club.cacho(dict.fromkeys(club.players("田中\\N", "José"), 6), started_at="2025-06-01T22:00:00Z")
    with Writers(club, [club.url]) as writers:
        before = {game: len(ids) for game, ids in writers.acknowledged.items()}
        own_service.run("backup", file)
    assert file.stat().st_mode & 0o077 == 0

    env = environment(SCOREKEEPER_DATA_DIR=folder / "elsewhere")
    run("restore", file, env=env)
    with Server(env, folder / "log", workers=1) as restored:
        run("verify", env=env)
        copy = Client(restored.url, club.key)
        for path in ("/keys", "/players", "/club", "/nights/2025-06-01/standings"):
            assert copy.get(path) == club.get(path)
        for game in writers.games:
            log = copy.every(f"{game.path}/events", limit=500)
            assert len(log) > before[game.id]
            assert log == game.every("events", limit=500)[: len(log)]
        Client(restored.url, wall.key).get("/me")
        Client(restored.url, revoked.key).get("/me", 401)


def test_a_bad_backup_is_refused_and_harms_nothing(own_service, tmp_path):
    club, good, bad = own_service.club, tmp_path / "good", tmp_path / "bad"
    game = club.cacho(dict.fromkeys(club.players("Ana", "Beto"), 6))
    own_service.run("backup", good)
    club.players("Carla")
    assert "--force" in own_service.run("restore", good, expect=1).stderr

    whole = good.read_bytes()
    with ZipFile(good) as archive:
        middle = archive.getinfo("results").header_offset - 20
    index = whole.rindex(b"PK\x01\x02") + 10  # where the zip's index says how a member is compressed
    for content in (whole[:-30], *(whole[:at] + b"\x63" * 2 + whole[at + 2 :] for at in (middle, index))):
        bad.write_bytes(content)
        assert "not a whole" in own_service.run("restore", bad, "--force", expect=1).stderr
    with ZipFile(bad, "w") as archive:
        archive.writestr("scorekeeper.json", json.dumps({"revision": "9999", "columns": {}}))
    assert "newer release" in own_service.run("restore", bad, "--force", expect=1).stderr
    assert len(club.every("/players")) == 3

    own_service.run("restore", good, "--force")
    assert (len(club.every("/players")), game.read()) == (2, game.latest)


def test_a_backup_leaves_out_no_table(db):
    tables = {name for (name,) in db.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")}
    assert tables == {*TABLES, "alembic_version"}


def test_an_empty_database_is_not_passed_off_as_a_backup(new_database, tmp_path):
    assert "is empty" in run("backup", tmp_path / "file", env=environment(DATABASE_URL=new_database()), expect=1).stderr
    assert list(tmp_path.iterdir()) == []
