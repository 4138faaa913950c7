from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from service.store import keys
from tests.support.client import Client, event


def listed(club, key):
    return next(each for each in club.every("/keys") if each["id"] == key["id"])


def spares(club):
    return [key["id"] for key in club.every("/keys") if key["spare"] and not key["revoked_at"]]


def test_a_key_that_only_appends_is_noted_as_used_and_not_with_every_move(club, trio, db):
    game, key = club.start("cacho", trio), club.post("/keys", {"name": "Table 3", "role": "recorder"})
    assert listed(club, key)["last_used_at"] is None
    db.execute("UPDATE keys SET last_used_at = now() - interval '1 day' WHERE id = %s", (key["id"],))
    game.client, times = Client(club.url, key["key"]), set()
    for player in trio * 2:
        game.play(event("skip", player))
        times.add(datetime.fromisoformat(listed(club, key)["last_used_at"]))
    assert len(times) <= 2  # a quarter of an hour may have begun meanwhile
    assert datetime.now(UTC) - min(times) < timedelta(hours=1)


@pytest.mark.parametrize("failure", ["disk_full", "read_only_sql_transaction", "insufficient_privilege"])
def test_a_key_reads_although_its_use_cannot_be_stored(own_service, failure):
    db, wall = own_service.db, own_service.club.with_role("viewer")
    db.execute(f"CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE {failure}; END'")
    db.execute("CREATE TRIGGER refuse BEFORE UPDATE ON keys EXECUTE FUNCTION refuse()")
    assert wall.every("/games") == []


def test_a_key_reads_while_its_row_is_locked(club, db):
    wall = club.with_role("viewer")
    with db.transaction():
        db.execute("SELECT FROM keys WHERE club_id = %s FOR UPDATE", (club.id,))
        assert wall.every("/games") == []


def test_a_club_has_one_spare_key_however_often_it_asks(club):
    first = club.post("/keys/spare", None)
    with ThreadPoolExecutor(4) as pool:
        made = [*pool.map(lambda _: Client(club.url, club.key).post("/keys/spare", None)["id"], range(4))]
    [spare] = spares(club)
    assert spare in made
    Client(club.url, first["key"]).get("/me", 401)


def test_a_spare_key_may_be_checked_but_is_spent_by_getting_back_in(club):
    spare = club.post("/keys/spare", None)
    phone = Client(club.url, spare["key"])
    assert phone.get("/me")["role"] == "manager"
    assert spares(club) == [spare["id"]]
    assert spares(phone) == []
    club.post("/keys/spare", None)
    assert phone.get("/me")["id"] == spare["id"]


def test_a_spare_key_whose_use_went_unnoted_does_not_revoke_itself(club, db):
    spare = club.post("/keys/spare", None)
    new = keys.replace_spare(db, keys.authenticate(db, keys.digest(spare["key"])))
    assert (spares(club), listed(club, spare)["revoked_at"]) == ([new.id], None)


def test_only_a_viewers_key_is_for_members(club):
    key = club.post("/keys", {"name": "Socios", "role": "viewer", "for_members": True})
    assert club.patch(f"/keys/{key['id']}", {"name": "All"})["for_members"]
    assert not club.patch(f"/keys/{key['id']}", {"name": "TV", "for_members": False})["for_members"]
    club.post("/keys", {"name": "Socios", "role": "recorder", "for_members": True}, 422)
    club.patch(f"/keys/{club.get('/me')['id']}", {"name": "Mine", "for_members": True}, 422)
