import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.common import limits
from tests.support.client import Client, new_id


def stranger(club, address=None):
    """A device with no key, which reaches the server through a proxy on its machine."""
    client = Client(club.url, "")
    del client.http.headers["Authorization"]
    client.http.headers["X-Forwarded-For"] = address or new_id()
    return client


def start(device, expect=201):
    return device.post("/pairings", None, expect)


def claim(device, pairing, expect=200):
    return device.post("/pairings/claim", {"secret": pairing["secret"]}, expect)


def approve(club, code, expect=200, **fields):
    return club.post("/pairings/approve", {"code": code, "role": "viewer", "name": "TV", **fields}, expect)


def age(db, pairing, seconds):
    query = "UPDATE pairings SET expires_at = expires_at - %s * interval '1s' WHERE code = %s"
    db.execute(query, (seconds, pairing["code"]))


def test_a_device_gets_its_key_once_and_no_secret_is_stored(club, db):
    pairing = start(screen := stranger(club))
    assert re.fullmatch("[B-DF-HJ-NP-TV-XZ]{8}", pairing["code"])
    assert claim(screen, pairing)["key"] is None
    claim(screen, {"secret": pairing["code"]}, 404)
    approved = approve(club, pairing["code"], role="recorder", name=" Table 3 ")
    assert "key" not in approved
    assert approve(club, pairing["code"], 422)["code"] == "unknown_code"
    stored = str(db.execute("SELECT * FROM pairings").fetchall())
    key = claim(screen, pairing)["key"]
    me = Client(club.url, key).get("/me")
    assert me == {"club": club.id, "id": approved["id"], "name": "Table 3", "role": "recorder"}
    claim(screen, pairing, 404)
    assert pairing["secret"] not in stored
    assert key[3:] not in str(db.execute("SELECT * FROM keys").fetchall())


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        lambda code: f" {code[:4]} {code[4:]}\n",
        lambda code: f"{code[:4]}-{code[4:]}",
        lambda code: "ー\u3000".join(chr(ord(letter) + 0xFEE0) for letter in code.lower()),
    ],
)
def test_a_code_is_taken_as_people_type_it(club, typed):
    pairing = start(phone := stranger(club))
    assert approve(club, typed(pairing["code"]), for_members=True)["for_members"]
    assert claim(phone, pairing)["for_members"]


def test_a_wrong_approval_makes_no_key_and_leaves_the_code_open(club):
    pairing = start(screen := stranger(club))
    for text in ("", "AEIOU", "BCDFGHJK", pairing["code"][:7], "\0", "\ud800", "%", "さくら" * 2000):
        assert approve(club, text, 422)["code"] == "unknown_code"
    assert "role" in approve(club, pairing["code"], 422, role="manager")["errors"]
    assert "for_members" in approve(club, pairing["code"], 422, role="recorder", for_members=True)["errors"]
    approve(screen, pairing["code"], 401)
    assert len(club.every("/keys")) == 1
    assert claim(screen, pairing)["key"] is None


def test_a_code_lasts_ten_minutes_and_one_approved_at_the_last_can_still_be_claimed(club, db):
    screen = stranger(club)
    late, in_time = start(screen), start(screen)
    age(db, late, 600)
    assert approve(club, late["code"], 422)["code"] == "unknown_code"
    claim(screen, late, 404)
    age(db, in_time, 540)
    approve(club, in_time["code"])
    age(db, in_time, 120)
    assert claim(screen, in_time)["key"]


def test_a_key_that_is_revoked_before_it_is_claimed_is_never_given(club):
    pairing = start(screen := stranger(club))
    club.delete(f"/keys/{approve(club, pairing['code'])['id']}")
    claim(screen, pairing, 404)


def test_of_racing_approvals_and_claims_one_wins(club, new_club):
    pairing, clubs = start(stranger(club)), [new_club() for _ in range(4)]
    approval = {"code": pairing["code"], "role": "viewer", "name": "TV"}
    with ThreadPoolExecutor(4) as pool:
        approvals = [*pool.map(lambda each: each.send("post", "/pairings/approve", approval).status_code, clubs)]
        secret = {"secret": pairing["secret"]}
        claims = [*pool.map(lambda each: stranger(each).send("post", "/pairings/claim", secret).status_code, clubs)]
    assert (sorted(approvals), sorted(claims)) == ([200, 422, 422, 422], [200, 404, 404, 404])
    assert sum(len(each.every("/keys")) for each in clubs) == 5


def test_wrong_codes_are_capped_for_their_club_alone_and_for_a_while(club, new_club, db):
    screen = stranger(club)
    for _ in range(limits.WRONG_CODES):
        approve(club, "BBBBBBBB", 422)
    code = start(screen)["code"]
    refused = club.with_role("manager").send("post", "/pairings/approve", {"code": code, "role": "viewer", "name": "X"})
    assert refused.status_code == 429
    assert 1 < int(refused.headers["Retry-After"]) == refused.json()["retry_after"] <= limits.PAIRING_SECONDS
    approve(new_club(), start(screen)["code"])
    db.execute("UPDATE wrong_codes SET expires_at = now() WHERE club_id = %s", (club.id,))
    approve(club, code)


def test_a_stranger_who_takes_every_code_does_not_keep_the_screen_out(own_service):
    club, db = own_service.club, own_service.db
    screen, greedy = stranger(club), stranger(club, "192.0.2.7")
    earlier = start(screen)
    for _ in range(limits.OPEN_CODES_PER_ADDRESS):
        start(greedy)
    assert start(greedy, 429)["code"] == "too_many_requests"
    start(stranger(club, "made up, 192.0.2.7"), 429)
    others = """
        INSERT INTO pairings SELECT n, int4send(n), int4send(n / 50), now() + interval '10 minutes'
        FROM generate_series(1, %s) n"""
    db.execute(others, (limits.OPEN_CODES - limits.OPEN_CODES_PER_ADDRESS - 1,))
    later = start(screen)
    assert db.execute("SELECT count(*) FROM pairings").fetchone() == (limits.OPEN_CODES,)
    for pairing in (earlier, later):
        approve(club, pairing["code"])


def test_a_request_without_a_key_is_held_to_its_shape_and_a_small_size(club):
    device = stranger(club)
    device.post("/pairings", {}, 201)
    device.post("/pairings", {"role": "manager"}, 422)
    device.post("/pairings", None, 422, role="manager")
    for secret in (None, 7, "\ud800"):
        claim(device, {"secret": secret}, 422)
    claim(device, {"secret": "x" * limits.SHORT_BODY_BYTES}, 413)
