"""What stands after corrections, with no database and no HTTP."""

from random import Random

import pytest

from service.domain.rules.registry import GAMES
from service.domain.timeline.entries import Draft
from service.domain.timeline.pending import CorrectableGame, PendingAppend
from tests.support.offers import random_move
from tests.support.table import plain
from tests.support.timeline import EVENING, Log


def skip(name, player):
    return {"id": name, "type": "skip", "player": player}


def mark(name, player, box="ones", points=1):
    return {"id": name, "type": "mark", "player": player, "box": box, "points": points}


def amend(replace, *moves):
    return {"type": "amend", "replace": replace.split(), "with": moves}


def reassign(player, to):
    return {"type": "reassign", "player": player, "to": to}


UNDO, VOID = {"type": "undo"}, {"type": "void", "reason": "mistake"}


@pytest.fixture
def log():
    return Log().record(skip("a", "A"), skip("b", "B"), skip("c", "A"))


def test_an_undo_cancels_the_latest_entry_that_is_not_an_undo_and_not_yet_cancelled(log):
    assert log.record(UNDO, UNDO, skip("d", "B"), UNDO).moves == [("a", "A")]


def test_the_start_cannot_be_undone(log):
    assert log.refusal(UNDO, UNDO, UNDO, UNDO) == ("nothing_to_undo", None)


def test_an_amend_puts_its_moves_in_the_place_of_those_it_replaces(log):
    log.record(amend("a", mark("x", "A"), skip("y", "B"), skip("z", "A")))
    assert [name for name, _ in log.moves] == ["x", "y", "z", "b", "c"]


def test_an_amend_with_nothing_strikes_moves_out(log):
    assert log.record(amend("a b")).moves == [("c", "A")]


def test_a_move_that_an_amend_brought_can_be_amended_with_its_neighbour(log):
    log.record(amend("a", mark("x", "A")), amend("x b", skip("y", "A"), mark("z", "B")))
    assert [name for name, _ in log.moves] == ["y", "z", "c"]


def test_a_move_that_is_put_right_keeps_its_time(log):
    times = [move.at for move in log.timeline.moves]
    assert [move.at for move in log.record(amend("b", mark("x", "B"))).timeline.moves] == times


def test_an_amend_must_leave_every_later_move_lawful(log):
    assert log.refusal(amend("a")) == ("out_of_turn", "b")


def test_a_reassign_hands_over_the_seat_and_all_its_play_so_far(log):
    log.record(reassign("A", "C"))
    assert (log.timeline.setup.players, log.moves) == (("C", "B"), [("a", "C"), ("b", "B"), ("c", "C")])


def test_a_reassign_leaves_alone_what_that_person_plays_later():
    log = Log("oicho_kabu").record(reassign("A", "C"), {"id": "j", "type": "join", "player": "A"})
    assert log.moves == [("j", "A")]


def test_a_reassign_reaches_into_an_earlier_amend_and_into_a_written_round():
    def written(name, chips):
        return {"id": name, "type": "mark_round", "dealer": "A", "bets": [{"player": "B", "chips": chips, "net": 0}]}

    log = Log("oicho_kabu").record(written("a", 1), amend("a", written("x", 2)), reassign("A", "C"), reassign("B", "D"))
    [move] = log.timeline.moves
    assert (move.event.dealer, move.event.bets[0].player) == ("C", "D")


def test_two_seats_can_be_exchanged_by_way_of_a_third_person(log):
    log.record(reassign("A", "C"), reassign("B", "A"), reassign("C", "B"))
    assert log.moves == [("a", "B"), ("b", "A"), ("c", "B")]


def test_an_exchange_gives_each_of_two_seated_people_the_others_play(log):
    log.record(reassign("A", "B") | {"exchange": True}, skip("d", "A"))
    assert (log.timeline.setup.players, log.moves) == (("B", "A"), [("a", "B"), ("b", "A"), ("c", "B"), ("d", "A")])
    for absent in ("A", "C"):
        assert log.refusal(reassign("A", absent) | {"exchange": True}) == ("not_seated", None)


def test_a_round_that_was_written_between_rounds_never_comes_to_wipe_one_out():
    def written(name):
        return {"id": name, "type": "mark_round", "bets": [{"player": "B", "chips": 1, "net": 1}]}

    log = Log("oicho_kabu").record(written("a"), written("b"), {"id": "c", "type": "open_round"}, written("d"))
    assert log.refusal(amend("a", {"type": "open_round"})) == ("out_of_order", "b")
    assert len(log.record(amend("a", written("x"))).moves) == 4  # d always did take the place of an open round


def test_a_table_that_is_named_like_a_player_keeps_its_name(log):
    assert log.record({"type": "amend_start", "table": "A"}, reassign("A", "C")).timeline.setup.table == "A"


def test_new_rules_must_fit_every_move():
    log = Log().record(mark("a", "A", "full", 30))
    assert log.refusal({"type": "amend_start", "rules": {"full_points": 31}}) == ("impossible_points", "a")


def test_renaming_the_table_judges_no_move_again():
    log = Log().record(mark("a", "A"))
    log.rows[1].sent["points"] = 99  # as if an earlier release had been more lenient
    assert log.record({"type": "amend_start", "table": "3", "rules": {}}).timeline.setup.table == "3"
    assert log.refusal({"type": "amend_start", "rules": {"throws": 2}}) == ("impossible_points", "a")


def test_only_an_undo_may_follow_a_void(log):
    assert log.record(VOID).refusal(skip("d", "B")) == log.refusal(VOID) == ("game_void", None)
    assert log.record(UNDO).timeline.void is None


@pytest.mark.parametrize(
    "correction", [amend("a b"), reassign("A", "C"), {"type": "amend_start", "table": "3"}, VOID], ids=str
)
def test_an_undo_takes_back_a_correction_too(log, correction):
    before = log.timeline
    after = log.record(correction, UNDO).timeline
    assert (after.setup, after.moves, after.entries) == (before.setup, before.moves, before.entries)


def test_a_thousand_undos_fit_in_one_request_however_long_the_game():
    log = Log().record(*(skip(None, player) for player in "AB" * 5000))
    assert len(log.record(*[UNDO] * 1000).moves) == 9000


@pytest.mark.parametrize("game_type", GAMES)
def test_a_change_leaves_the_game_exactly_as_a_replay_of_its_log_would(game_type):
    chance, log = Random(3), Log(game_type, "ABC")
    replay, corrected = CorrectableGame(log.timeline), 0
    for _ in range(600):
        before = replay.snapshot
        offers = [
            offer
            for offer in plain([*log.game.offers(before.state), *log.game.also(before.state)])
            if offer["type"] not in ("finish", "result", "dormida")
        ]
        last = [{**plain(move.event), "id": move.id} for move in replay.timeline.moves[-chance.randint(1, 80) :][:1]]
        corrections = [UNDO, reassign(before.state.players[0], min(set("ABCDEF") - set(before.state.players)))]
        corrections += [amend(move.pop("id"), move) for move in last]
        move = chance.random() < 0.8 and random_move(offers, chance, "ABC"[: len(before.state.players) < 5])
        draft = Draft.of(log.game, move or chance.choice(corrections[not before.undoable :]))
        if draft.is_move:
            (change := PendingAppend(before)).play(draft, EVENING)
            assert change.snapshot.state == replay.game.apply(before.state, draft.event)
        (replay.play if draft.is_move else replay.correct)(draft, EVENING)
        corrected += not draft.is_move
        log.rows.append(replay.rows[-1])
        afresh = CorrectableGame(log.timeline)
        assert (replay.timeline, replay.snapshot, replay.position) == (
            afresh.timeline,
            afresh.snapshot,
            afresh.position,
        )
    assert corrected > 50
