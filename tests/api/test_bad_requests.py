import json
import socket

import pytest

from tests.support.client import event, new_id

JSON = {"Content-Type": "application/json"}


def problem(response, status):
    assert (response.status_code, response.headers["Content-Type"]) == (status, "application/problem+json")
    return response.json()


@pytest.mark.parametrize(
    "body", [b"", b"{", b"\xff\xfe\xfd", b"[" * 100_000, b'{"name": ' + b"9" * 5000 + b"}"], ids=len
)
def test_an_unreadable_body(club, body):
    assert problem(club.send("post", "/players", data=body, headers=JSON), 400)["code"] == "unreadable"


@pytest.mark.parametrize("path", ["/players", "/games", "/keys"])
@pytest.mark.parametrize("body", ["null", "[]", "3", '"Ana"', '{"\\ud800": 1}', '{"game_type": []}'])
def test_a_body_of_the_wrong_shape(club, path, body):
    assert problem(club.send("post", path, data=body, headers=JSON), 422)["code"] == "invalid"


@pytest.mark.parametrize(
    "name", ["", " \u200b ", "\u3164", "\u202e\u0301", "a" * 81, "A\0na", "\ud83d", "\x1b[31m", 5, None]
)
def test_what_cannot_be_a_name(club, name):
    assert list(club.post("/players", {"name": name}, 422)["errors"]) == ["name"]
    assert club.every("/players") == []


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        *(({"dice": [1, 2, 3, 4, die]}, "dice.4") for die in (0, 7, 1.9, 1.0, "1", True, None)),
        ({"dice": "12345"}, "dice"),
        ({"dice": [1] * 50_000}, "dice"),
        ({"type": "juggle"}, "type"),
        ({"type": "bet"}, "type"),
        ({"type": "start"}, "type"),
        ({"luck": 1}, "luck"),
        ({"id": "7"}, "id"),
        *(
            ({"at": at}, "at")
            for at in (
                "2026-12-24T22:00:00",
                "0001-01-01T00:00:00+10:00",
                "1900-01-01T00:00:00+23:59",
                "2026-12-24T22:00:00+05:99",
                "2026-13-01T00:00:00Z",
                1,
            )
        ),
    ],
)
def test_a_bad_event_names_its_field_and_its_place(club, trio, fields, at_fault):
    refused = club.start("cacho", trio).refuse(event("skip", trio[0]), event("roll", trio[1], dice=[1] * 5) | fields)
    assert (refused["index"], list(refused["errors"])) == (1, [f"events.1.{at_fault}"])


@pytest.mark.parametrize(
    ("path", "query"),
    [
        ("/players", "colour=red"),
        ("/players", "q=%00"),
        ("/players", "limit=501"),
        ("/players", "limit=1&limit=2"),
        ("/players", "cursor=WyJcdTAwMDAiLDFd"),
        ("/games", "cursor=%C3%B1"),
        ("/games", "night=20261224"),
        ("/standings", "from=2026-12-24&to=2026-12-01"),
        ("/nights/tonight/standings", "format=pdf"),
    ],
)
def test_a_bad_query_names_its_parameter(club, path, query):
    assert list(problem(club.send("get", path, params=query), 422)["errors"]) == [query.split("=")[0]]


def test_the_wrong_method_type_or_address(club):
    wrong_method = club.send("put", "/players")
    assert problem(wrong_method, 405)["code"] == "method_not_allowed"
    assert "POST" in wrong_method.headers["Allow"]
    assert problem(club.send("post", "/players", data={"name": "Ana"}), 415)["code"] == "unsupported_media_type"
    assert problem(club.send("get", "/games/7"), 404)["code"] == "not_found"
    assert "night" in club.get("/nights/2026-02-30/standings", 422)["errors"]


def test_too_much_at_once(club, trio):
    padded = json.dumps({"name": "Ana"}).encode() + b" " * 2**20
    for body in (padded, iter([padded])):
        assert problem(club.send("post", "/players", data=body, headers=JSON), 413)["code"] == "too_large"
    game, skip = club.start("cacho", trio), {"type": "skip", "player": trio[0]}
    assert "1000" in game.refuse(*[skip] * 1001, expected_version=1)["detail"]
    assert "1000" in game.refuse(event("amend", replace=[new_id()], **{"with": [skip] * 1000}))["detail"]


@pytest.mark.parametrize(
    "head",
    [
        b"NONSENSE\r\n",
        b"GET /" + b"a" * 5000 + b" HTTP/1.1\r\n",
        b"GET /v1/players?q=\xff HTTP/1.1\r\n",
        b"POST /v1/players HTTP/1.1\r\nContent-Length: -1\r\n",
        b"POST /v1/players HTTP/1.1\r\nTransfer-Encoding: chunked\r\n",
    ],
    ids=len,
)
def test_broken_http_gets_a_problem_document_too(server, club, head):
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as connection:
        rest = f"Host: x\r\nContent-Type: application/json\r\nAuthorization: Bearer {club.key}\r\n\r\nzz\r\n"
        connection.sendall(head + rest.encode())
        answer = connection.recv(4096)
    assert answer.startswith((b"HTTP/1.1 400", b"HTTP/1.1 414"))
    assert b"application/problem+json" in answer


def test_a_byte_order_mark_changes_nothing(club):
    body = json.dumps({"name": "\ufeff Jose\u0301 \t Luis "}, ensure_ascii=False).encode("utf-8-sig")
    assert club.send("post", "/players", data=body, headers=JSON).json()["name"] == "José Luis"
