"""Forfeits, closed tables, and the checkpoints that leagues and ratings are counted on from."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from random import Random

import msgspec
import pytest

from service.domain.competitions.ratings import rate
from service.projections import competition_results
from service.store import competitions
from tests.support.client import Client, Game, event
from tests.support.seasons import season_csv


def begin(club, format="league", **terms):
    made = club.post("/competitions", {"name": "Liga", "game_type": "cacho", "format": format, **terms})
    return f"/competitions/{made['id']}"


def table(club, path, *columns):
    return [tuple(row[column] for column in ("name", *columns)) for row in club.get(f"{path}/standings")["items"]]


def differs(club, path):
    return club.get(f"{path}/standings")["differs"]


def result(scores, ranks=None):
    ranked = [{"rank": rank} for rank in ranks] if ranks else [{}] * len(scores)
    totals = zip(scores.items(), ranked, strict=True)
    return event("result", scores=[{"player": player, "score": score, **rank} for (player, score), rank in totals])


def play(club, scores, game_type="cacho", **fields):
    game = club.start(game_type, list(scores), **fields)
    game.play(result(scores))
    return game


def drawn_game(club, cup):
    return Game(club, club.get(f"/games/{club.post(f'{cup}/rounds', {})['tables'][0]['game']}"))


@pytest.mark.parametrize(("game_type", "lost"), [("cacho", 100), ("oicho_kabu", -150)])
def test_a_forfeit_is_a_win_but_no_game_and_moves_no_average_or_rating(club, game_type, lost):
    ana, beto = club.players("Ana", "Beto")
    terms = {"game_type": game_type, "points": [3, 1]}
    league, cup = begin(club, **terms), begin(club, "tournament", entrants=[ana, beto], **terms)
    drawn_game(club, cup).play(result({ana: 150, beto: lost}))

    def unmoved():
        stats = [club.get(f"/players/{each}/stats", game_type=game_type)["items"][0] for each in (ana, beto)]
        return (
            [sorted(table(club, each, "games", "average_points", "average_score")) for each in (league, cup)],
            [(each["games"], each["last_places"], each["details"]) for each in stats],
            sorted(club.table("tonight", "name", "games", "last_places")),
            club.get("/ratings", game_type=game_type),
            club.get(f"/players/{beto}/ratings"),
        )

    before = unmoved()
    assert before[0] == [[("Ana", 1, 3, 150), ("Beto", 1, 1, lost)]] * 2
    drawn_game(club, cup).play(result({ana: 0, beto: 0}, ranks=[2, 1]))
    assert unmoved() == before
    assert (
        table(club, league, "wins", "points") == table(club, cup, "wins", "points") == [("Ana", 1, 4), ("Beto", 1, 4)]
    )
    assert club.get(f"/players/{beto}/stats", game_type=game_type)["items"][0]["wins"] == 1


def test_zeros_outside_a_tournament_or_without_ranks_or_ranks_with_a_score_are_a_game(club):
    ana, beto = club.players("Ana", "Beto")
    league, cup = begin(club), begin(club, "tournament", entrants=[ana, beto])
    club.start("cacho", [ana, beto]).play(result({ana: 0, beto: 0}, ranks=[1, 2]))
    drawn_game(club, cup).play(result({ana: 0, beto: 0}))
    drawn_game(club, cup).play(result({ana: 0, beto: 6}, ranks=[1, 2]))
    assert table(club, league, "games") == [("Ana", 3), ("Beto", 3)]
    assert [row["games"] for row in club.get("/ratings", game_type="cacho")["items"]] == [3, 3]


def test_a_closed_league_differs_only_through_games_that_had_finished(club):
    ana, beto = club.players("Ana", "Beto")
    league, scores = begin(club), {ana: 150, beto: 100}
    counted, unfinished = play(club, scores), club.start("cacho", [ana, beto])
    play(club, scores, started_at=(datetime.now(UTC) + timedelta(minutes=2)).isoformat())  # by a clock that is fast
    assert club.get(f"{league}/standings")["open_games"] == 1
    club.post(f"{league}/close", None, 200)
    assert not differs(club, league)

    play(club, scores)
    unfinished.play(result(scores))
    assert not differs(club, league)
    counted.play(event("undo"))
    assert differs(club, league)
    counted.play(result(scores))
    assert not differs(club, league)

    club.start("cacho", [ana, beto], started_at="2026-03-01T23:00:00Z").play(
        result(scores) | {"at": "2026-03-01T23:30:00Z"}
    )
    assert differs(club, league)
    assert table(club, league, "games") == [("Ana", 2), ("Beto", 2)]
    club.delete(f"{league}/close")
    assert table(club, league, "games") == [("Ana", 5), ("Beto", 5)]


def test_two_who_are_merged_after_closing_are_listed_once_by_the_better_row(club):
    ana, anita, beto = club.players("Ana", "Anita", "Beto")
    league = begin(club)
    play(club, {anita: 200, beto: 100})
    play(club, {ana: 50, beto: 120})
    play(club, {anita: 200, beto: 100})
    club.post(f"{league}/close", None, 200)
    club.post(f"/players/{anita}/merge", {"into": ana}, 200)
    assert table(club, league, "rank", "wins") == [("Ana", 1, 2), ("Beto", 2, 1)]
    club.delete(f"/players/{anita}/merge")
    assert table(club, league, "rank") == [("Anita", 1), ("Beto", 2), ("Ana", 3)]


def assert_recounted(club, db, league_path, person):
    """Compares what is read with a count of every result, which uses no outcome and no checkpoint."""
    [(club_id,)] = db.execute("SELECT club_id FROM players WHERE id = %s", [person])
    league = competitions.get(db, club_id, league_path.rpartition("/")[2])
    games = competition_results.games_of(db, club_id, league)
    rows, read = (
        competition_results.table_rows(db, club_id, league, games.results),
        club.get(f"{league_path}/standings"),
    )
    assert [{name: value for name, value in row.items() if name not in ("name", "group")} for row in read["items"]] == (
        msgspec.to_builtins(rows)
    )
    assert read["open_games"] == len(games.in_play)

    query = """
        SELECT min(night), json_agg(json_build_array(rank, counts_as))
        FROM results JOIN players ON (players.club_id, id) = (results.club_id, player_id)
        WHERE results.club_id = %s AND status = 'finished' AND members IS NULL
        GROUP BY started_at, entered_at, game_id ORDER BY started_at, entered_at, game_id"""
    skills, nights = {}, {}
    for night, ranks in db.execute(query, [club_id]):
        skills |= (rated := rate(skills, [ranks]))
        nights |= {str(night): rated[person].rating} if person in rated else {}
    hidden = {each for (each,) in db.execute("SELECT id FROM players WHERE guest OR erased")}
    assert {
        row["player"]: (row["rating"], row["games"]) for row in club.get("/ratings", game_type="cacho")["items"]
    } == {player: (skill.rating, skill.games) for player, skill in skills.items() if player not in hidden}
    assert {each["night"]: each["rating"] for each in club.get(f"/players/{person}/ratings")["items"]} == nights


@pytest.mark.parametrize("imported", [12, 300])
def test_no_read_is_stale_whatever_changed(own_service, tmp_path, imported):
    club, db, chance = own_service.club, own_service.db, Random(imported)
    assert club.send("post", "/imports", data=season_csv(imported, players=8)).ok
    people = [each["id"] for each in club.every("/players")]
    [twin] = club.players("Twin")
    pairs = [club.post("/players", {"members": members})["id"] for members in (people[:2], people[2:4])]
    league = begin(club, points=[4, 2.5, 1], best=3, rank_by=["wins", "head_to_head", "average_points"])
    of_teams = begin(club, teams=True)

    def game(seated=None, **fields):
        return play(club, {each: chance.randint(1, 3) for each in seated or chance.sample(people, 3)}, **fields)

    late = game(started_at="2016-01-01T23:00:00Z")
    changes = [
        *[game] * 5,
        lambda: game([twin, people[1]], started_at="2016-01-02T12:00:00Z"),
        lambda: game(pairs),
        lambda: late.play(event("undo")),
        lambda: late.play(result({each["id"]: 9 - seat for seat, each in enumerate(late["players"])})),
        lambda: late.play(event("amend_start", started_at="2016-01-20T23:00:00Z")),
        lambda: own_service.run("backup", tmp_path / "backup"),
        lambda: late.play(event("void", reason="mistake")),
        lambda: late.play(event("undo")),
        lambda: club.post(f"/players/{twin}/merge", {"into": people[0]}, 200),
        lambda: club.delete(f"/players/{twin}/merge"),
        lambda: club.post(f"{league}/adjustments", {"player": people[2], "points": -1.5, "reason": "Late"}),
        lambda: club.patch(f"/players/{people[3]}", {"guest": True}),
        lambda: club.delete(f"/players/{people[4]}"),
        *(
            lambda terms=terms: club.patch(league, terms)
            for terms in (
                {"rank_by": ["points"]},
                {"rank_by": ["head_to_head"]},
                {"best": None},
                {"points": [1]},
                {"min_games": 5},
                {"from": "2016-01-02"},
                {"to": "2016-01-10"},
            )
        ),
        lambda: own_service.run("verify"),
        lambda: own_service.run("restore", tmp_path / "backup", "--force"),
        lambda: own_service.run("rebuild"),
    ]
    for change in changes:
        change()
        assert_recounted(club, db, league, people[0])
    assert_recounted(club, db, of_teams, people[0])
    assert len(table(club, of_teams)) == 2
    assert max(count for (count,) in db.execute("SELECT count(*) FROM checkpoints GROUP BY subject")) <= 8


def test_a_read_counts_on_from_its_last_checkpoint(club, db, trio):
    play(club, dict(zip(trio, (3, 2, 1), strict=True)))
    league = begin(club)
    assert table(club, league, "score")[0] == ("Ana", 3)
    query = "UPDATE checkpoints SET state = jsonb_set(state::jsonb, %s, '1000')::json WHERE club_id = %s"
    db.execute(query, [[trio[0], "2"], club.id])
    play(club, dict(zip(trio, (3, 2, 1), strict=True)))
    assert table(club, league, "score")[0] == ("Ana", 1003)


def test_readers_beside_writers_leave_only_true_checkpoints(club, db, trio):
    league = begin(club)

    def work(seed):
        own, chance = Client(club.url, club.key), Random(seed)
        for day in chance.sample(range(10, 28), 8):
            play(own, {each: chance.randint(1, 9) for each in trio}, started_at=f"2026-03-{day}T23:00:00Z")
            own.get("/ratings", game_type="cacho")
            assert len({games for _, games in table(own, league, "games")}) == 1

    with ThreadPoolExecutor() as pool:
        list(pool.map(work, range(3)))
    assert_recounted(club, db, league, trio[0])
