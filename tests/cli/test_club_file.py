import json

from tests.support.client import Client


def test_a_club_is_exported_and_imported_as_a_new_one_or_not_at_all(own_service, tmp_path):
    club, file = own_service.club, tmp_path / "club.zip"
    club.patch("/club", {"name": "La Cueva", "game_types": ["cacho"]})
    club.cacho(dict.fromkeys(club.players("Ana", "Beto"), 6))
    own_service.run("club", "export", file)
    assert file.stat().st_mode & 0o077 == 0

    (cut := tmp_path / "cut.zip").write_bytes(file.read_bytes()[:-1])
    assert "cut short" in own_service.run("club", "import", cut, expect=1).stderr
    made = json.loads(own_service.run("club", "import", file).stdout)
    new = Client(club.url, made["key"])
    assert (new.get("/club"), new.table()) == (club.get("/club") | {"id": made["club"]}, club.table())
    assert len(json.loads(own_service.run("club", "list", "--json").stdout)) == 2
    assert "Say which club" in own_service.run("club", "export", file, expect=1).stderr
    own_service.run("club", "export", file, "--club", made["club"])
