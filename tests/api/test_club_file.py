"""Moving a club as its own file. Every pinned club is moved too, in tests/released."""

import copy
import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from random import Random
from zipfile import ZIP_BZIP2

import pytest
import requests

from service.common import limits
from tests.support.client import Client, event, new_id
from tests.support.club_file import MANIFEST, download, forged, records, unzipped, upload, zipped
from tests.support.planned import Tournament


@pytest.fixture
def file(club, trio):
    """A small club with a little of everything."""
    ana, beto, carla = trio
    club.patch("/club", {"language": "es", "night_ends_at": "05:00", "rules": {"cacho": {"preset": "alalay"}}})
    game = club.with_role("recorder", "Mesa 1").start("cacho", trio, rules={"preset": "standard"}, table="1")
    game.play(event("roll", ana, dice=[1, 2, 3, 4, 5]), scored := event("score", ana, box="escalera"))
    game.play(
        event("amend", replace=[scored["id"]], note="Ana misread", **{"with": [event("score", ana, box="fives")]})
    )
    club.sitting(ana, beto, 5)
    club.post("/players", {"members": [ana, carla]})
    club.post(f"/players/{club.players('Anita')[0]}/merge", {"into": ana}, 200)
    club.send("post", "/imports", data=b"Date,Ana,Dora\n2025-01-20,100,200", params={"file_name": "enero.csv"})
    league = club.post("/competitions", {"name": "Liga", "game_type": "cacho", "format": "league"})
    club.post(f"/competitions/{league['id']}/adjustments", {"player": beto, "points": -1, "reason": "Late"})
    cup = Tournament(club, {"A": ana, "B": beto, "C": carla}, {"kind": "knockout"})
    cup.draw()
    cup.rule("BC", "walkover", winner="B", note="C left")
    return download(club)


def views(club):
    games, players, competitions = club.every("/games"), club.every("/players", all=True), club.every("/competitions")
    paths = [
        *("/standings?from=2020-01-01", "/results", "/ratings", "/imports"),
        *(f"/games/{each['id']}{part}" for each in games for part in ("", "/events", "/moves", "/settlements")),
        *(f"/players/{each['id']}/{part}" for each in players for part in ("games", "stats")),
        *(f"/competitions/{each['id']}/standings" for each in competitions),
        *(f"/competitions/{each['id']}/matches" for each in competitions if each.get("stages")),
    ]
    return [games, players, competitions, club.get("/club") | {"id": 0}, *map(club.get, paths)]


def is_untouched(club):
    is_empty = club.every("/players", all=True) == club.every("/games") == club.every("/club/events") == []
    return is_empty and len(club.every("/keys")) == 1 and club.get("/club")["name"] == "New"


def test_a_loaded_club_reads_as_the_original_and_plays_on(club, trio, file, new_club):
    new = new_club("New", "Asia/Tokyo")
    assert upload(new, file, 200, dry_run=True) == {"players": 6, "games": 3}
    assert is_untouched(new)
    assert upload(new, file) == {"players": 6, "games": 3}
    assert views(new) == views(club)
    assert new.every("/club/events") == club.every("/club/events")

    [game] = new.every("/games", status="playing", game_type="cacho")
    new.post(f"/games/{game['id']}/events", {"events": [event("roll", trio[1], dice=[1] * 5)]})
    assert club.get(f"/games/{game['id']}")["version"] == game["version"]
    again = new.send("post", "/imports", data=b"Date,Ana,Dora\n2025-01-20,100,200").json()
    assert again["games"] == []


def test_keys_arrive_revoked_and_the_file_holds_no_secret_and_nothing_of_another_club(club, trio, new_club):
    tablet, link = club.with_role("recorder", "Mesa 1"), club.post("/links", {"shows": "night"})
    tablet.cacho({trio[0]: 6, trio[1]: 12})
    [stranger] = new_club("Other").players("Stranger")
    text = b"".join(unzipped(file := download(club)).values()).decode()
    secrets = [club.key, tablet.key, hashlib.sha256(tablet.key.encode()).hexdigest(), link["url"].rpartition("/")[2]]
    assert [each for each in (*secrets, stranger, "Stranger", "Other") if each in text] == []

    upload(new := new_club(), file)
    arrived = {key["id"]: key for key in new.every("/keys") if key["revoked_at"]}
    assert [arrived[key["id"]]["name"] for key in club.every("/keys")] == ["Manager", "Mesa 1"]
    assert Client(club.url, tablet.key).get("/club")["id"] == club.id
    assert new.every("/links") == []


def test_an_erased_name_is_not_in_it(club, new_club):
    zacarias, ana = club.players("Zacarias", "Ana")
    club.post("/players", {"members": [zacarias, ana]})
    club.post(f"/players/{club.players('Zacarias B')[0]}/merge", {"into": zacarias}, 200)
    club.cacho({zacarias: 6, ana: 12}).play(event("undo", note="Zacarias cheated"))
    club.send("post", "/imports", data=b"Date,Ana,Zacarias\n2025-01-20,1,2", params={"file_name": "enero.csv"})
    league = club.post("/competitions", {"name": "Liga", "game_type": "cacho", "format": "league"})
    club.post(f"/competitions/{league['id']}/adjustments", {"player": zacarias, "points": 1, "reason": "Zacarias won"})
    club.delete(f"/players/{zacarias}")
    file = download(club)
    assert b"zacarias" not in b"".join(unzipped(file).values()).lower()
    upload(new := new_club(), file)
    assert views(new) == views(club)


def test_its_log_follows_the_entries_that_are_there_and_withdrawals_keep_their_order(club, new_club):
    cup = Tournament(club, "ABCD", {"kind": "knockout"})
    cup.draw()
    for name in "ADB":  # of two who leave, the later has had a walkover
        cup.withdraw(name)
    new = new_club()
    for number in range(9):
        new.patch("/club", {"name": f"Club {number}"})
    upload(new, download(club))
    assert views(new) == views(club)
    moved = new.every("/club/events")[9:]
    assert [entry | {"version": entry["version"] - 9} for entry in moved] == club.every("/club/events")
    left_at = [records(download(each))["club_events"][-1]["resolved"]["left_at"] for each in (club, new)]
    assert [sorted(each.values()) for each in left_at] == [[3, 4], [12, 13]]


def test_only_an_empty_club_takes_one_and_of_two_at_once_only_one_is_stored(club, file, new_club):
    before = views(club)
    assert upload(club, file, 422)["code"] == "club_not_empty"
    assert views(club) == before
    new = new_club()
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda _: Client(new.url, new.key).send("post", "/club/file", data=file), range(2))
    assert sorted(reply.status_code for reply in replies) == [201, 422]
    assert views(new) == before


def test_it_may_come_in_a_form_or_packed_again_in_a_folder(club, file, new_club):
    members = {f"La Cueva.club/{name}": content for name, content in unzipped(file).items()}
    repacked = zipped({"__MACOSX/La Cueva.club/._scorekeeper-club.json": b"x", ".DS_Store": b"x"} | members)
    new = new_club()
    assert new.send("post", "/club/file", files={"file": ("any name", repacked)}).status_code == 201
    assert views(new) == views(club)


def test_a_file_that_is_cut_short_changed_newer_or_something_else_is_refused(file, new_club):
    members, new = unzipped(file), new_club("New")
    first_line = members["events.jsonl"].partition(b"\n")[0] + b"\n"
    bad = {
        "not_a_club_file": [b"", b"Date,Ana\n", zipped({"xl/workbook.xml": b""})],
        "newer_release": [zipped(members | {MANIFEST: '{"format": 2}'})],
        "damaged": [
            *(file[:length] for length in (4, len(file) // 2, len(file) - 1)),
            file[:100] + bytes([file[100] ^ 1]) + file[101:],
            zipped(members | {"players.jsonl": members["players.jsonl"].replace(b"Beto", b"Bete")}),
            zipped(members | {"events.jsonl": first_line}),
            zipped({name: content for name, content in members.items() if name != "notes.jsonl"}),
            zipped(members | {MANIFEST: "{"}),
            zipped(members, ZIP_BZIP2),
        ],
    }
    for cause, files in bad.items():
        for number, data in enumerate(files):
            problem = upload(new, data, 422)
            assert (problem["code"], problem["cause"]) == ("bad_file", cause), number
    assert is_untouched(new)


def test_a_file_past_a_limit_is_refused(file, new_club):
    new = new_club("New")
    stated = {"Content-Length": str(limits.CLUB_FILE_BYTES + 1)}
    request = new.http.prepare_request(requests.Request("POST", f"{new.url}/v1/club/file"))
    request.headers.update(stated)
    assert Client(new.url, new.key).http.send(request, timeout=60).json()["detail"] == "A file may be at most 100 MiB."
    claims_too_much = bytearray(file)
    size_in_directory = file.index(b"PK\x01\x02") + 24
    claims_too_much[size_in_directory : size_in_directory + 4] = limits.CLUB_FILE_UNPACKED_BYTES.to_bytes(4, "little")
    assert upload(new, bytes(claims_too_much), 422)["cause"] == "too_large"
    assert is_untouched(new)


def first(lines, kind):
    return next(line for line in lines if line["type"] == kind)


def player(file, name):
    return next(line for line in file["players"] if line["name"] == name)


FORGERIES = {
    "dice": lambda file: first(file["events"], "roll")["sent"].update(dice=[7] * 5),
    "rules": lambda file: first(file["events"], "roll")["sent"].update(player=player(file, "Beto")["id"]),
    "numbered in order": lambda file: file["events"].remove(first(file["events"], "roll")),
    "unknown key": lambda file: file["events"][0].update(recorded_by=new_id()),
    "unknown player": lambda file: file["players"].remove(player(file, "Dora")),
    "twice": lambda file: file["players"].append(file["players"][0]),
    "leads nowhere": lambda file: file["players"][0].update(merged_into=file["players"][0]["id"]),
    "control characters": lambda file: file["players"][0].update(name="A\0"),
    "time zone": lambda file: file["settings"][0].update(timezone="../../etc/passwd"),
    "no known type": lambda file: file["club_events"][0].update(type="fire"),
    "unknown field": lambda file: file["keys"][0].update(digest="00"),
}


def test_records_that_cannot_be_right_are_refused_with_the_cause_though_their_checksums_fit(file, new_club):
    new = new_club("New")
    assert upload(new, forged(records(file)), 200, dry_run=True)["games"] == 3
    for cause, forge in FORGERIES.items():
        forge(changed := records(file))
        problem = upload(new, forged(changed), 422)
        assert (problem["cause"], cause in problem["detail"]) == ("invalid", True), problem["detail"]
    assert is_untouched(new)


def places(value):
    """Every list or object inside a value, with each of its keys."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(inner)


def test_any_forged_value_is_either_refused_or_leaves_a_club_that_can_be_read(file, new_club):
    random, original, new, outcomes = Random(23), records(file), new_club("New"), set()
    values = [None, True, 0, -1, 2**63, 1.5, "", "x", "\0", "\ud800", new_id(), [], [[]], {}, {"a": 1}, "9999-12-31"]
    for _ in range(80):
        changed = copy.deepcopy(original)
        holder, key = random.choice([*places(changed[random.choice([*changed, "events", "club_events"])])])
        if random.random() < 0.2:
            del holder[key]
        else:
            holder[key] = random.choice(values)
        reply = new.send("post", "/club/file", data=forged(changed))
        assert reply.status_code == 201 or reply.json()["code"] == "bad_file", (key, json.dumps(holder), reply.text)
        outcomes.add(reply.status_code)
        if reply.status_code == 201:
            views(new)
            new = new_club("New")
    assert outcomes == {201, 422}
    assert is_untouched(new)


def test_a_damaged_log_is_not_sealed_into_a_file(own_service):
    club = own_service.club
    game = club.cacho(dict.fromkeys(club.players("Ana", "Beto"), 6))
    own_service.db.execute("UPDATE seals SET digest = digest + 1")
    problem = club.get("/club/file", 409)
    assert (problem["code"], problem["game"]) == ("log_damaged", game.id)
