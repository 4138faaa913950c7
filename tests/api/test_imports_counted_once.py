"""A game counts once, however often and in whatever form it reaches the club."""

from itertools import permutations

import pytest

from tests.released.samples import HERE, sample_of
from tests.support.client import Client, event, new_id
from tests.support.importing import bring, counts, ids, newest_game, preview, record, scores, season, take_back

HEAD = "Date,Ana,Beto\n"
ROW = "2025-03-14,150,120\n"
LATER = "2025-03-21,90,100\n"
OLD_SHEET = "Date,José,Dora,Nueva\n2026-01-30,150,120,120\n2026-01-31,90,100,"


def version(score):
    return f"{HEAD}2025-03-14,{score},120\n{LATER}"


def test_a_game_that_was_recorded_live_is_already_there(club, trio):
    ana, beto, _ = trio
    record(club, {beto: 120, ana: 150})
    assert counts(bring(club, HEAD + ROW + LATER)) == (1, 1, 0)
    assert season(club) == [("Ana", 2, 1, 240), ("Beto", 2, 1, 220)]


@pytest.mark.parametrize(
    "sheet",
    [HEAD + "2025-03-15,150,120", HEAD + "2025-03-14,120,150", "Date,Ana,Carla\n" + ROW],
    ids=["night", "scores", "players"],
)
def test_a_live_game_that_differs_is_another_game_and_is_never_replaced(club, trio, sheet):
    live = record(club, {trio[0]: 150, trio[1]: 120})
    assert counts(bring(club, sheet, edited="replace")) == (1, 0, 0)
    assert live.read()["status"] == "finished"


def test_a_live_game_answers_for_its_players_after_a_merge_but_not_once_it_is_void(club, trio):
    ana, beto, twin = trio
    live = record(club, {ana: 150, twin: 120})
    club.post(f"/players/{twin}/merge", {"into": beto}, 200)
    assert counts(preview(club, HEAD + ROW)) == (0, 1, 0)
    live.play(event("void", reason="mistake"))
    assert counts(preview(club, HEAD + ROW)) == (1, 0, 0)


def test_each_stored_game_answers_for_one_row(club, trio):
    record(club, {trio[0]: 150, trio[1]: 120})
    assert counts(bring(club, HEAD + ROW * 2)) == (1, 1, 0)
    assert counts(bring(club, HEAD + ROW * 3)) == (1, 2, 0)
    assert counts(bring(club, HEAD + ROW * 3)) == (0, 3, 0)
    assert season(club, "games") == [(3,), (3,)]


def test_a_game_that_was_moved_to_another_night_still_answers_for_its_row(club):
    bring(club, HEAD + ROW)
    newest_game(club).play(event("amend_start", started_at="2025-01-01T23:00:00Z"))
    assert counts(preview(club, HEAD + ROW)) == (0, 1, 0)


@pytest.mark.parametrize(
    ("edited", "stored", "anas"), [(None, 1, 391), ("add", 1, 391), ("replace", 1, 241), ("skip", 0, 240)]
)
def test_an_edited_row_is_added_replaced_or_skipped_and_its_dry_run_and_retry_say_the_same(club, edited, stored, anas):
    bring(club, version(150))
    said = {"id": new_id(), "edited": edited}
    foreseen = preview(club, version(151), **said)
    assert (counts(foreseen), scores(club)["Ana"]) == ((stored, 1, 1), 240)
    assert [(each["row"], each["code"]) for each in foreseen["warnings"]] == [(2, "edited")]
    assert bring(club, version(151), **said) == foreseen
    assert bring(club, version(151), 200, **said) == foreseen
    assert scores(club)["Ana"] == anas
    assert (
        bring(club, version(151), 409, **said | {"edited": "add" if edited == "skip" else "skip"})["code"]
        == "id_reused"
    )


@pytest.mark.parametrize(
    "edit", [("150", "151"), ("03-14", "03-13"), ("Beto", "Carla")], ids=["score", "night", "name"]
)
def test_a_row_with_any_one_part_changed_replaces_its_game(club, edit):
    bring(club, HEAD + ROW)
    assert counts(bring(club, (HEAD + ROW).replace(*edit), edited="replace")) == (1, 0, 1)
    assert season(club, "games") == [(1,), (1,)]


def test_an_edit_replaces_the_game_that_it_is_most_like(club):
    bring(club, HEAD + ROW + "2025-03-14,80,70")
    bring(club, HEAD + "2025-03-14,81,70", edited="replace")
    assert scores(club) == {"Ana": 231, "Beto": 190}


def test_an_edit_can_be_edited_back(club):
    for score in (150, 151, 150):
        bring(club, version(score), edited="replace")
        assert scores(club)["Ana"] == score + 90


def test_the_same_scores_in_another_seasons_file_replace_nothing(club):
    bring(club, HEAD + "2024-03-01,150,120\n2024-03-08,61,72\n2024-03-15,83,54")
    assert counts(bring(club, HEAD + ROW + LATER + "2025-03-28,77,66", edited="replace")) == (3, 0, 0)
    assert season(club, "games") == [(6,), (6,)]


@pytest.mark.parametrize("order", [*permutations((150, 151, 152))], ids=str)
def test_whichever_import_of_a_chain_is_taken_back_the_latest_that_stands_counts(club, order):
    standing = {score: bring(club, f"{HEAD}2025-03-14,{score},120", edited="replace") for score in sorted(order)}
    for score in order:
        take_back(club, standing.pop(score))
        assert scores(club) == ({"Ana": max(standing), "Beto": 120} if standing else {})
    assert club.every("/games", without_taken_back=True) == club.every("/players") == []


@pytest.fixture
def upgraded(own_service):
    """A club with two imports by an earlier release, of which the second was taken back."""
    own_service.run("restore", HERE / "832b141/sample.backup")
    return Client(own_service.url, sample_of("832b141")["key"])


def test_an_earlier_releases_imports_are_listed_and_their_games_name_them(upgraded):
    gone, kept = upgraded.every("/imports", limit=1)
    shown = ("games", "first_night", "last_night", "taken_back", "file_name")
    assert [[each[name] for name in shown] for each in (gone, kept)] == [
        [1, "2026-01-29", "2026-01-29", True, None],
        [2, "2026-01-30", "2026-01-31", False, None],
    ]
    of_imports = [(game["night"], game["import"]) for game in upgraded.every("/games") if game["import"]]
    assert of_imports == [("2026-01-31", kept["id"]), ("2026-01-30", kept["id"]), ("2026-01-29", gone["id"])]
    assert upgraded.every("/games", night="2026-01-29", without_taken_back=True) == []


def test_an_earlier_releases_file_is_known_again_as_a_retry_and_with_rows_added(upgraded):
    kept = upgraded.every("/imports")[1]
    assert counts(bring(upgraded, OLD_SHEET, 200, id=kept["id"])) == (2, 0, 0)
    assert counts(preview(upgraded, OLD_SHEET + "\n2026-01-31,1,2,3")) == (1, 2, 0)


def test_a_file_that_an_earlier_release_may_have_read_differently_waits_for_a_decision(upgraded):
    kept = upgraded.every("/imports")[1]
    for night in ("2026-01-29", "2026-01-30"):
        [problem] = bring(upgraded, f"Date,José,Dora\n{night},7,8", 422)["problems"]
        assert (problem["code"], problem["value"]) == ("earlier_import", kept["id"])
    assert counts(preview(upgraded, "Date,José,Dora\n2026-01-28,7,8")) == (1, 0, 0)
    reread = "Date,José,Dora\n2026-01-30,7,8"
    assert counts(preview(upgraded, reread, edited="add")) == (1, 0, 0)
    take_back(upgraded, kept)
    assert counts(bring(upgraded, reread)) == (1, 0, 0)
    assert upgraded.get(f"/players/{ids(upgraded)['Nueva']}")["hidden"]


def test_an_import_of_this_release_never_waits_for_that_decision(club):
    bring(club, HEAD + ROW)
    assert counts(bring(club, "Date,Ana,Carla\n2025-03-14,7,8")) == (1, 0, 0)


def test_a_retry_is_never_told_that_nothing_was_stored(club):
    first = bring(club, HEAD + ROW, id=new_id())
    club.players("Ana", "Ana")
    assert bring(club, HEAD + ROW, 200, id=first["id"])["problems"] == []
