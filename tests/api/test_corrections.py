from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from service.domain.rules.registry import GAMES
from tests.support.client import event, new_id
from tests.support.offers import offers_of, random_move


def amend(replaced, *moves):
    return event("amend", replace=[each["id"] for each in replaced], **{"with": moves})


def effective_timeline(game):
    """The game apart from its place in the log."""
    return {name: value for name, value in game.items() if name != "version"}


@pytest.fixture
def game(club, trio):
    return club.start("cacho", trio[:2])


@pytest.fixture
def nine_rounds(game, trio):
    """Ana's round-two roll, after nine rounds in which she scored three sixes then."""
    ana, beto, _ = trio
    roll = event("roll", ana, dice=[6, 6, 6, 1, 2])
    game.play(event("mark", ana, box="ones", points=1), event("skip", beto), roll, event("score", ana, box="sixes"))
    for box in ("twos", "threes", "fours", "fives", "escalera", "full", "poker"):
        game.play(event("skip", beto), event("mark", ana, box=box, points=0))
    return roll


def test_undoing_the_last_roll_reopens_the_game_everywhere(club, game, trio):
    game.play(event("roll", trio[0], dice=[4] * 5))
    assert club.table("tonight", "name", "wins") == [("Ana", 1), ("Beto", 0)]
    game.play(event("undo"))
    assert (game["status"], game["finished_at"], game["results"], club.table()) == ("playing", None, [], [])
    assert club.every(f"/players/{trio[0]}/games")[0]["rank"] is None


def test_undoing_a_showdown_returns_the_chips(club, trio):
    game = club.sitting(trio[0], trio[1], 10)
    game.play(event("mark_round", bets=[{"player": trio[1], "chips": 5, "net": 5}]))
    game.play(event("undo"))
    assert (club.table(), len(game.every("settlements"))) == ([("Beto", 10), ("Ana", -10)], 1)


@pytest.mark.parametrize("game_type", GAMES)
def test_undo_retraces_every_earlier_state_exactly(club, trio, game_type):
    chance, game = Random(5), club.start(game_type, trio)
    earlier = []
    while len(earlier) < 140 and (
        move := random_move([o for o in offers_of(game) if o["type"] != "finish"], chance, trio)
    ):
        earlier.append(game.latest)
        game.play(move | {"id": new_id()})
    while earlier:
        steps = min(len(earlier), chance.randint(1, 9))
        game.play(*(event("undo") for _ in range(steps)))
        assert effective_timeline(game.latest) == effective_timeline(earlier[-steps])
        del earlier[-steps:]
    assert game.refuse(event("undo"))["code"] == "nothing_to_undo"


def test_a_retried_undo_undoes_once_and_a_stale_one_not_at_all(game, trio):
    first, second = event("skip", trio[0]), event("skip", trio[1])
    game.play(first, second)
    undo = event("undo", event=second["id"])
    game.play(undo)
    assert game.send(first, second, undo, expect=200) == game.latest
    assert game.refuse(undo | {"id": new_id()}, expect=409)["event"] == first["id"]
    assert [move["id"] for move in game.every("moves")] == [first["id"]]


def test_amending_an_early_roll_updates_the_totals_and_keeps_the_old_values(game, trio, nine_rounds):
    correction = amend([nine_rounds], {"type": "roll", "player": trio[0], "dice": [6, 6, 6, 6, 2]})
    assert game.send(correction, dry_run=True, expect=200)["state"]["sheets"][0]["total"] == 25
    assert game.totals() == [19, 0]
    game.play(correction)
    game.send(correction, expect=200)
    logged = game.every("events")[-1]
    assert (game.totals(), logged["replaced"][0]["dice"]) == ([25, 0], [6, 6, 6, 1, 2])
    assert game.every("moves", limit=2)[2]["id"] == logged["with"][0]["id"]

    game.play(amend(logged["with"], event("roll", trio[0], dice=[6, 1, 1, 2, 2])))
    assert game.totals() == [7, 0]
    game.play(event("undo"), event("undo"))
    assert game.totals() == [19, 0]


def test_an_amend_names_the_later_move_that_no_longer_fits(game, trio, nine_rounds):
    problem = game.refuse(amend([nine_rounds], event("roll", trio[0], dice=[5, 5, 5, 1, 2])))
    assert (problem["code"], problem["event"]) == ("must_score", game.every("moves")[3]["id"])


def test_a_correction_passes_the_same_rules_as_an_entry(club, game, trio, nine_rounds):
    ana, beto, _ = trio
    assert "events.0.with.0.dice.0" in game.refuse(amend([nine_rounds], event("roll", ana, dice=[7] * 5)))["errors"]
    assert (
        game.refuse(amend(game.every("moves")[-1:], event("mark", ana, box="ones", points=1)))["code"] == "box_filled"
    )
    assert game.refuse(amend([nine_rounds], event("undo")))["code"] == "invalid"
    sitting = club.start("oicho_kabu", trio)
    last = event("deal", hand="dealer", card=1)
    bet = event("bet", beto, hand="field_1", chips=5)
    sitting.play(event("open_round"), *(event("deal", hand=f"field_{n}", card=2) for n in (1, 2, 3, 4)), last, bet)
    assert sitting.refuse(amend([last], event("deal", hand="dealer", card=2)))["code"] == "card_exhausted"
    assert sitting.refuse(amend([bet], event("bet", beto, hand="field_1", chips=51)))["code"] == "over_limit"
    assert sitting.refuse(event("amend_start", rules={"limit": 4}))["event"] == bet["id"]


def test_an_amend_replaces_only_standing_neighbours(game, trio):
    skips = [event("skip", player) for player in trio[:2] * 2]
    game.play(*skips)
    assert game.refuse(amend(skips[::2]))["code"] == "not_consecutive"
    game.play(amend(skips[:2]))
    assert game.refuse(amend(skips[:2]))["code"] == "no_such_move"


def test_ids_inside_an_amend_are_taken_too(game, trio):
    old, new = event("skip", trio[0]), event("mark", trio[0], box="ones", points=1)
    game.play(old)
    game.refuse(amend([old], old), expect=409)
    game.play(amend([old], new))
    game.refuse(new, expect=409)
    game.refuse(event("skip", trio[1]) | {"id": new["id"]}, expect=409)


def test_amending_the_start_moves_the_night_and_rescores(club, trio):
    game = club.start("cacho", trio[:2], rules={"throws": 2}, table="1")
    game.play(event("roll", trio[0], dice=[1, 2, 3, 4, 5]), event("score", trio[0], box="escalera"), event("finish"))
    before = game.latest
    game.play(event("amend_start", rules={"escalera_points": 20}, started_at="2025-06-01T23:00:00-04:00", table=None))
    assert (game["rules"]["throws"], game["table"]) == (2, None)
    assert (club.table(), club.table("2025-06-01")) == ([], [("Ana", 25), ("Beto", 0)])
    assert game.every("events")[-1]["previous"]["table"] == "1"
    assert game.refuse(event("amend_start", players=trio[1::-1]))["code"] == "out_of_turn"
    assert "events.0.players" in game.refuse(event("amend_start", players=trio))["errors"]
    assert game.refuse(event("amend_start"))["code"] == "invalid"
    assert effective_timeline(game.play(event("undo"))) == effective_timeline(before)


def test_a_reassign_rewrites_only_what_came_before(club, trio):
    ana, beto, carla = trio
    game = club.sitting(ana, beto, 10)
    assert game.refuse(event("reassign", beto, to=ana))["code"] == "already_seated"
    assert game.refuse(event("reassign", beto, to=new_id()))["code"] == "unknown_player"
    game.play(event("reassign", beto, to=carla))
    assert club.every(f"/players/{beto}/games") == []
    game.play(event("join", beto), event("mark_round", bets=[{"player": beto, "chips": 1, "net": 1}]))
    assert club.table() == [("Carla", 10), ("Beto", 1), ("Ana", -11)]
    assert game.every("settlements")[0]["bets"][0]["player"] == carla
    game.play(*(event("undo") for _ in range(3)))
    assert club.table() == [("Beto", 10), ("Ana", -10)]


def test_a_void_game_stays_in_history_and_counts_nowhere(club, trio):
    game = club.sitting(trio[0], trio[1], 10)
    game.play(event("void", reason="mistake"))
    assert (game["results"], [offer["type"] for offer in game["next"]], club.table()) == ([], ["undo"], [])
    assert [(each["status"], each["score"]) for each in club.every(f"/players/{trio[0]}/games")] == [("void", None)]
    assert game.refuse(event("finish"))["code"] == "game_void"
    assert game.play(event("undo"))["status"] == "playing"


def test_a_game_can_be_seen_as_it_was(game, trio):
    then = game.play(event("roll", trio[0], dice=[4] * 5))
    game.play(event("undo"))
    assert game.read(version=2) == then
    game.client.get(game.path, 404, version=10**30)


def let_a_day_pass(db, game):
    aged = f'"{(datetime.now(UTC) - timedelta(hours=24)).isoformat()}"'
    db.execute(
        "UPDATE games SET snapshot = jsonb_set(snapshot::jsonb, '{recorded_at}', %s) WHERE id = %s", (aged, game.id)
    )


def test_anyone_records_a_payment_after_a_quiet_day_and_the_game_stays_quiet(club, trio, db):
    game = club.with_role("recorder").sitting(trio[0], trio[1], 10)
    let_a_day_pass(db, game)
    assert game.play(event("pay", **{"from": trio[0]}, to=trio[1], chips=10))["state"]["settle_up"] == []
    assert game.refuse(event("finish"), expect=403)["code"] == "manager_required"


def test_after_a_quiet_day_only_a_manager_changes_a_game(club, trio, db):
    game = club.with_role("recorder").start("cacho", trio)
    finish = event("finish")
    game.play(finish)
    let_a_day_pass(db, game)
    game.send(finish, expect=200)
    assert game.refuse(event("undo"), expect=403)["code"] == "manager_required"
    club.post(f"{game.path}/events", {"events": [event("undo")]})
    game.play(event("finish"))


def test_a_tablet_uploads_last_night_twice_and_it_counts_once(club):
    tablet = club.with_role("recorder")
    ana, beto, game_id = new_id(), new_id(), new_id()
    wrong = event("mark", ana, box="sixes", points=6)
    events = [wrong, event("skip", beto), event("undo"), amend([wrong], event("mark", ana, box="sixes", points=30))]
    upload = [
        ("/players", {"id": ana, "name": "Ana"}),
        ("/players", {"id": beto, "name": "Beto"}),
        (
            "/games",
            {"id": game_id, "game_type": "cacho", "players": [ana, beto], "started_at": "2025-06-02T01:00:00-04:00"},
        ),
        (f"/games/{game_id}/events", {"events": [*events, event("finish")], "expected_version": 1}),
    ]
    for status in (201, 200):
        for path, body in upload:
            tablet.post(path, body, status)
    assert club.table("2025-06-01", "name", "games", "score") == [("Ana", 1, 30), ("Beto", 1, 0)]


def test_one_request_cannot_replay_a_long_game_without_end(game, trio):
    game.play(*(event("skip", player) for player in trio[:2] * 500))
    new_rules = [event("amend_start", rules={"grande_points": points}) for points in range(1, 301)]
    assert game.refuse(*new_rules)["code"] == "too_many_corrections"
    assert game.play(*(event("amend_start", table=str(number)) for number in range(300)))["table"] == "299"


def test_pages_of_moves_hold_together_across_an_amend(club, game, trio):
    skips = [event("skip", player) for player in trio[:2] * 3]
    game.play(*skips)
    first = club.get(f"{game.path}/moves", limit=3)
    game.play(amend(skips[:2]))
    rest = club.get(f"{game.path}/moves", cursor=first["next_cursor"])
    assert [move["id"] for move in first["items"] + rest["items"]] == [skip["id"] for skip in skips]


def test_amended_moves_keep_their_times(club, trio):
    times = ["2025-06-01T22:00:00Z", "2025-06-01T22:05:00Z"]
    game = club.start("cacho", trio[:2], started_at=times[0])
    old = [event("skip", player, at=at) for player, at in zip(trio, times, strict=False)]
    game.play(*old)
    game.play(amend(old, event("skip", trio[0]), event("skip", trio[1]), event("finish")))
    assert [move["at"] for move in game.every("moves")] == [*times, game["finished_at"]] == [*times, times[1]]


def test_a_bad_new_move_is_named_by_its_place_and_only_by_an_id_that_was_sent(game, trio, nine_rounds):
    named = event("roll", trio[0], dice=[1])
    assert game.refuse(amend([nine_rounds], named))["event"] == named.pop("id")
    problem = game.refuse(amend([nine_rounds], named))
    assert ("event" in problem, problem["detail"][:10]) == (False, "New move 1")


def test_moving_a_bet_to_a_face_down_field_cannot_erase_its_round(club, trio):
    game, hands = club.start("oicho_kabu", trio), ("field_1", "field_2", "field_3", "field_4", "dealer")
    bet = event("bet", trio[1], hand="field_1", chips=5)
    game.play(event("open_round"), *(event("deal", hand=hand, card=n) for n, hand in enumerate(hands, 1)), bet)
    for hand, card in zip(hands, (7, None, None, None, 1), strict=True):
        game.play(event("deal", hand=hand, card=card), event("stand", hand=hand))
    game.play(written := event("mark_round", bets=[{"player": trio[2], "chips": 1, "net": 1}]))
    problem = game.refuse(amend([bet], event("bet", trio[1], hand="field_4", chips=5)))
    assert (problem["code"], problem["event"]) == ("out_of_order", written["id"])
