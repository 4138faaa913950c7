import re

import pytest

from service.api.routes import registry
from tests.support.client import Client, event, new_id
from tests.support.planned import Tournament

ROUTES = {(route.method.lower(), route.path): route for _, route in registry.ROUTES if route.role}
MANAGERS_READ = (
    "/keys",
    "/club/events",
    "/club/file",
    "/links",
    "/upkeep",
    "/imports",
    "/imports/<id:import_id>/progress",
)
RECORDERS_MAY = {("post", "/players"), ("post", "/games"), ("post", "/games/<id:game_id>/events")}


def filled(path, **ids):
    return re.sub(
        r"<(?:id:)?(\w+)>", lambda name: ids.get(name[1], "tonight" if name[1] == "night" else new_id()), path
    )


def test_every_route_needs_a_key(server):
    assert [route.path for _, route in registry.ROUTES if not route.role] == ["/pairings", "/pairings/claim"]
    for key in ("", "sk_unknown", "ñ"):
        for method, path in ROUTES:
            response = Client(server.url, key).send(method, filled(path))
            assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")


@pytest.mark.parametrize("role", ["viewer", "recorder"])
def test_a_role_does_only_its_own_work(club, role):
    client = club.with_role(role)
    for method, path in ROUTES:
        reads = method == "get" and path not in MANAGERS_READ
        allowed = reads or (role == "recorder" and (method, path) in RECORDERS_MAY)
        assert (client.send(method, filled(path), stream=True).status_code != 403) == allowed, (method, path)


def test_no_key_reaches_another_clubs_data(club, trio, new_club):
    game, other = club.cacho({trio[0]: 6, trio[1]: 12}), new_club()
    ids = {"game_id": game.id, "player_id": trio[0], "opponent_id": trio[1], "key_id": club.get("/me")["id"]}
    cup = club.post("/competitions", {"name": "X", "game_type": "cacho", "format": "tournament", "entrants": trio})[
        "id"
    ]
    ids |= {"competition_id": cup, "round_id": club.post(f"/competitions/{cup}/rounds", {})["id"]}
    ids |= {"link_id": club.post("/links", {"shows": "night"})["id"]}
    ids |= {"import_id": club.send("post", "/imports", data=b"Date,A,B\n2025-01-01,1,2").json()["id"]}
    penalty = {"player": trio[0], "points": 1, "reason": "Why"}
    ids |= {"adjustment_id": club.post(f"/competitions/{cup}/adjustments", penalty)["id"]}
    planned = Tournament(club, "AB", {"kind": "knockout"})
    ids |= {"draw_id": planned.draw()["id"], "match_id": planned.match(*"AB")["id"]}
    ids |= {"ruling_id": planned.rule("AB", "walkover", winner="A")["id"]}
    bodies = {
        "make_draw": {},
        "move_match": {"table": "2"},
        "rule_on_match": {"kind": "keep"},
        "substitute": {"out": planned.ids["A"], "in": trio[0]},
        "change_competition": {"name": "Y"},
        "draw_round": {},
        "adjust_points": penalty,
        "rename_player": {"name": "X"},
        "rename_key": {"name": "X"},
        "merge_player": {"into": trio[2]},
        "record_events": {"events": [event("undo")]},
    }
    for (method, path), route in ROUTES.items():
        if "<id:" in path:
            for competition in (cup, planned.id):
                real = ids | {"competition_id": competition}
                other.call(method, filled(path, **real), bodies.get(route.view.__name__), 404)
    assert other.every("/competitions") == other.every("/club/events") == other.get("/ratings")["items"] == []
    assert other.every("/imports") == other.every("/games") == other.every("/players") == other.table("latest") == []
    assert game.read() == game.latest


def test_two_clubs_may_choose_the_same_ids(club, trio, new_club):
    other = new_club()
    for player in trio:
        other.post("/players", {"id": player, "name": "Twin"})
    game_id, finish = new_id(), event("finish")
    games = [each.start("cacho", trio, id=game_id).play(finish) for each in (club, other)]
    assert [game["players"][0]["name"] for game in games] == ["Ana", "Twin"]


def test_a_key_is_shown_once_kept_hashed_and_revoked_at_once(club, db):
    created = club.post("/keys", {"name": "Wall", "role": "viewer"})
    wall = Client(club.url, created.pop("key"))
    assert club.every("/keys", limit=1)[1] == created
    assert wall.get("/me")["role"] == "viewer"
    assert wall.key[3:] not in str(db.execute("SELECT * FROM keys").fetchall())
    assert club.delete(f"/keys/{created['id']}")["revoked_at"]
    wall.get("/me", 401)


def test_a_key_that_has_been_recording_stops_at_once_and_can_still_be_renamed(club, trio):
    tablet = club.with_role("recorder", "Zacarias' phone")
    game, path = tablet.start("cacho", trio), f"/keys/{tablet.get('/me')['id']}"
    game.play(skip := event("skip", trio[0]))
    club.delete(path)
    for events in ([event("skip", trio[1])], [skip], []):
        game.send(*events, expect=401)
    assert club.patch(path, {"name": " A phone "})["name"] == "A phone"
    assert [entry["recorded_by"]["name"] for entry in club.every(f"{game.path}/events")] == ["A phone"] * 2
