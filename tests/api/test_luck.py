from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.domain.analysis.fairness import fairness
from service.projections import games, reviews
from tests.support.client import Client, event
from tests.support.regulars import play_a_season, read_games


def turn(player, dice, box):
    return event("roll", player, dice=dice), event("score", player, box=box)


@pytest.fixture
def game(club, trio):
    """Ana wastes an escalera de mano on twos; Beto takes his."""
    game = club.start("cacho", trio[:2], table="Ventana")
    game.play(*turn(trio[0], [6, 5, 4, 3, 2], "twos"), *turn(trio[1], [6, 5, 4, 3, 2], "escalera"), event("finish"))
    return game


def test_a_review_names_the_costly_choice_and_follows_its_correction(club, trio, game):
    review = club.get(f"{game.path}/review")
    ana, beto = review["players"]
    [mistake], wasted = ana["mistakes"], game.every("moves")[1]
    assert (review["par"], beto["lost"], beto["mistakes"]) == (152.12, 0, [])
    assert ana["luck"] == pytest.approx(beto["luck"], abs=0.011)
    assert mistake == {
        "event": wasted["id"],
        "dice": [2, 3, 4, 5, 6],
        "played": {"type": "score", "box": "twos"},
        "best": {"type": "score", "box": "escalera"},
        "lost": pytest.approx(beto["expected"][1] - ana["expected"][1], abs=0.011),
    }
    game.play(event("amend", replace=[wasted["id"]], **{"with": [event("score", trio[0], box="escalera")]}))
    assert club.get(f"{game.path}/review")["players"][0]["lost"] == 0


def test_only_the_hold_that_was_used_counts_and_a_marked_turn_not_at_all(club, trio):
    ana, game = trio[0], club.start("cacho", trio)
    used = event("hold", ana, dice=[1])
    game.play(
        event("roll", ana, dice=[6, 6, 6, 1, 2]),
        event("hold", ana, dice=[2]),
        used,
        event("roll", ana, dice=[2, 3, 4, 6]),
    )
    assert [mistake["event"] for mistake in club.get(f"{game.path}/review")["players"][0]["mistakes"]] == [used["id"]]
    game.play(event("mark", ana, box="sixes", points=6))
    found = club.get(f"{game.path}/review")["players"][0]
    assert [found[name] for name in ("score", "luck", "lost", "turns_reviewed", "mistakes")] == [6, 0, 0, 0, []]


def test_a_turn_counts_once_it_is_over_however_it_ends(club, trio):
    def turns():
        return [each["turns_reviewed"] for each in club.get(f"{game.path}/review")["players"]]

    game = club.start("cacho", trio)
    game.play(event("roll", trio[0], dice=[1, 2, 2, 4, 6]))
    assert turns() == [0, 0, 0]
    game.play(event("leave", trio[0]), event("roll", trio[1], dice=[3] * 5))
    assert turns() == [1, 1, 0]


def test_a_sitting_has_no_review(club, trio):
    assert club.get(f"{club.sitting(trio[0], trio[1], 1).path}/review", 422)["code"] == "no_review"


def test_statistics_and_the_ranking_follow_corrections_and_merges(club, trio, game):
    def ranking(**query):
        return [(row["rank"], row["name"], row["turns_reviewed"]) for row in club.get("/skill", **query)["items"]]

    cacho, oicho_kabu = club.get(f"/players/{trio[0]}/stats")["items"]
    lost = club.get(f"{game.path}/review")["players"][0]["lost"]
    assert (cacho["skill"]["lost_per_turn"], oicho_kabu["skill"]) == (lost, None)
    assert [night["night"] for night in cacho["skill"]["nights"]] == [game["night"]]
    assert (ranking(), ranking(min_turns=1)) == ([], [(1, "Beto", 1), (2, "Ana", 1)])
    assert ranking(min_turns=1, to="2020-01-01") == []

    game.play(event("reassign", trio[1], to=trio[2]))
    club.post(f"/players/{trio[0]}/merge", {"into": trio[1]}, 200)
    assert ranking(min_turns=1) == [(1, "Carla", 1), (2, "Beto", 1)]
    game.play(event("void", reason="practice"))
    assert ranking(min_turns=1) == []


def test_the_dice_equal_a_recount_and_the_ranking_adds_up_each_games_review(club):
    ids = play_a_season(club, seed=5, games=24)
    ranking, faces, totals = club.get("/skill", min_turns=1), Counter(), defaultdict(Counter)
    for game in (each for each in read_games(club) if each.game_type == "cacho"):
        faces.update(face for move in game.moves if move["type"] == "roll" for face in move["dice"])
        faces.update(move["die"] for move in game.moves if move["type"] == "lot")
        if game.status == "finished" and not game.is_for_teams:
            for player, own in zip(game.players, club.get(f"/games/{game.id}/review")["players"], strict=True):
                totals[player].update(turns=own["turns_reviewed"], luck=own["luck"], lost=own["lost"])
    assert club.get("/dice")["faces"] == [faces[face] for face in range(1, 7)]
    assert len(ranking["items"]) > 3
    columns = ("turns_reviewed", "luck_per_turn", "lost_per_turn")
    assert {row["player"]: tuple(map(row.get, columns)) for row in ranking["items"]} == {
        player: pytest.approx((own["turns"], own["luck"] / own["turns"], own["lost"] / own["turns"]), abs=0.0051)
        for player, own in totals.items()
        if own["turns"] and player != ids["Guest"]
    }


def test_a_game_is_analysed_once(club, game, db):
    club.get("/skill")
    db.execute("UPDATE reviews SET lost = 9900 WHERE game_id = %s AND seat = 0", [game.id])
    assert club.get("/skill", min_turns=1)["items"][-1]["lost_per_turn"] == 99


def test_verify_notices_a_review_that_was_lost(own_service):
    club = own_service.club
    players = club.players("Ana", "Beto")
    game = club.start("cacho", players)
    game.play(event("roll", players[0], dice=[2, 3, 5, 5, 5]), event("score", players[0], box="fives"), event("finish"))
    ranking = club.get("/skill", min_turns=1)
    own_service.db.execute("DELETE FROM reviews")
    assert game.id in own_service.run("verify", expect=1).stdout
    own_service.run("rebuild")
    assert club.get("/skill", min_turns=1) == ranking


def test_a_review_of_an_earlier_version_is_not_kept(club, trio, game, db):
    stale = reviews.compute(games.get(db, club.id, game.id).timeline(db))
    wasted, version = game.every("moves")[1], game["version"]
    game.play(event("amend", replace=[wasted["id"]], **{"with": [event("score", trio[0], box="escalera")]}))
    reviews.save(db, club.id, game.id, version, stale)
    assert [row["lost_per_turn"] for row in club.get("/skill", min_turns=1)["items"]] == [0, 0]


def test_the_dice_and_the_ranking_follow_a_game_that_is_moved_reopened_and_finished_again(club, game):
    def counted(table="Barra", **nights):
        return club.get("/dice", table=table, **nights)["dice"], len(club.get("/skill", min_turns=1, **nights)["items"])

    assert counted("Ventana") == (10, 2)
    game.play(event("amend_start", table="Barra", started_at="2020-01-01T23:00:00Z"))
    assert (counted(to="2020-01-01"), counted("Ventana", from_="2020-01-02")) == ((10, 2), (0, 0))
    game.play(event("undo"), event("undo"))
    assert counted("Ventana") == (10, 0)
    game.play(event("finish"))
    assert counted("Ventana") == (10, 2)


def test_recording_goes_on_while_one_worker_solves(own_service):
    club = own_service.club
    players = club.players("Ana", "Beto")
    rules = {"grandes": 2, "flips": [0, 1, 2, 3, 4, 5], "de_mano": "all_five"}
    games = [club.start("cacho", players, rules=rules | {"full_points": 30 + number % 2}) for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        reviews = [pool.submit(Client(club.url, club.key).get, f"{game.path}/review") for game in games]
        for player in players * 2:
            games[0].play(event("skip", player))
        assert not any(review.done() for review in reviews)
    assert len({review.result()["par"] for review in reviews}) == 2


def test_only_thrown_dice_are_counted(club, trio, game):
    ana = trio[0]
    other = club.start("cacho", trio, rules={"flips": [0, 1]})
    other.play(
        event("roll", ana, dice=[1, 1, 1, 3, 4]), event("hold", ana, dice=[1, 1, 1]), event("roll", ana, dice=[5, 5])
    )
    other.play(event("flip", ana, dice=[1]))
    assert club.get("/dice")["faces"] == [3, 2, 3, 3, 4, 2]
    at_the_window = club.get("/dice", table=" ventana")
    assert (at_the_window["faces"], at_the_window["verdict"], at_the_window["p_value"]) == (
        [0, 2, 2, 2, 2, 2],
        "too_few",
        None,
    )
    other.play(event("undo"), event("undo"))
    game.play(event("void", reason="practice"))
    assert (club.get("/dice")["faces"], club.get("/dice", to="2020-01-01")["dice"]) == ([3, 0, 1, 1, 0, 0], 0)


@pytest.mark.parametrize(
    ("faces", "chi_square", "p_value", "verdict"),
    [
        ([100] * 6, 0, 1, "ordinary"),
        ([1074, 926, 1008, 992, 1000, 1000], 11.08, 0.05, "ordinary"),  # the tables give 11.07 for 5%
        ([1087, 913, 1000, 1000, 1000, 1000], 15.14, 0.01, "unusual"),  # and 15.09 for 1%
    ],
)
def test_the_chi_square_test_agrees_with_the_tables(faces, chi_square, p_value, verdict):
    found = fairness(faces)
    assert (found.chi_square, found.p_value, found.verdict) == (chi_square, pytest.approx(p_value, rel=0.03), verdict)
