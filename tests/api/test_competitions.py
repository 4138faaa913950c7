from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Client, Game, event, new_id
from tests.support.exports import csv_rows
from tests.support.processes import eventually


class Competition:
    def __init__(self, club, format, **terms):
        self.club = club
        self.id = club.post("/competitions", {"name": "Copa", "game_type": "cacho", "format": format, **terms})["id"]
        self.path = f"/competitions/{self.id}"

    def table(self, *columns):
        rows = self.club.get(f"{self.path}/standings")["items"]
        return [tuple(row[column] for column in ("name", *columns)) for row in rows]

    @property
    def differs(self):
        return self.club.get(f"{self.path}/standings")["differs"]

    def draw(self, expect=201, **asked):
        return self.club.post(f"{self.path}/rounds", asked, expect)

    def play(self, drawn, scores):
        games = [Game(self.club, self.club.get(f"/games/{table['game']}")) for table in drawn["tables"]]
        for game in games:
            game.play(event("result", scores=[{"player": p["id"], "score": scores[p["id"]]} for p in game["players"]]))
        return games

    def close(self, expect=200):
        return self.club.post(f"{self.path}/close", None, expect)


@pytest.fixture
def four(club):
    return club.players("Ana", "Beto", "Carla", "Dora")


def test_a_league_counts_finished_games_on_its_nights_and_follows_corrections_until_it_is_closed(club, trio):
    (ana, beto, carla), guest = trio, club.post("/players", {"guest": True})["id"]
    league = Competition(club, "league", points=[3, 1], **{"from": "2026-03-01", "to": "2026-03-31"})
    game = club.cacho({guest: 18, ana: 12, beto: 6}, started_at="2026-03-02T23:00:00Z")
    club.cacho({beto: 18, carla: 6}, started_at="2026-04-02T23:00:00Z")
    club.start("cacho", trio, started_at="2026-03-03T23:00:00Z")
    club.sitting(ana, beto, 5, started_at="2026-03-03T23:00:00Z").play(event("finish"))
    assert league.table("rank", "games", "points") == [("Ana", 1, 1, 1), ("Beto", 2, 1, 0)]

    adjustment = {"id": new_id(), "player": carla, "points": 1.5, "reason": "Carla brought the dice"}
    for status in (201, 200):
        club.post(f"{league.path}/adjustments", adjustment, status)
    club.post(f"{league.path}/adjustments", adjustment | {"reason": "Other"}, 409)
    assert league.table("points", "adjustment")[0] == ("Carla", 1.5, 1.5)
    files = {name: club.send("get", f"{league.path}/standings", params={"format": name}) for name in ("csv", "html")}
    assert [row["points"] for row in csv_rows(files["csv"].content)] == ["1.5", "1", "0"]
    assert "Copa" in files["html"].text

    assert league.close()["closed"] is league.close()["closed"] is True
    frozen = league.table("points")
    assert not league.differs
    game.play(event("void", reason="mistake"))
    club.delete(f"/players/{carla}")
    assert (league.table("points"), league.differs) == ([("(erased)", 1.5), *frozen[1:]], True)
    assert [each["reason"] for each in club.every(f"{league.path}/adjustments")] == [""]
    assert club.patch(league.path, {"name": "X"}, 422)["code"] == "competition_closed"
    club.delete(f"{league.path}/close")
    assert (league.table(), league.differs) == ([("(erased)",)], False)


def test_a_league_of_teams_counts_only_their_games_and_a_merge_joins_two_rows(club, four):
    pairs = [club.post("/players", {"members": members})["id"] for members in (four[:2], four[2:])]
    club.cacho(dict(zip(pairs, (12, 6), strict=True)))
    [twin] = club.players("Anita")
    for winner in (four[0], twin):
        club.cacho({winner: 12, four[3]: 6})
    teams, people = Competition(club, "league", teams=True), Competition(club, "league")
    club.post(f"/players/{twin}/merge", {"into": four[0]}, 200)
    assert teams.table("points") == [("Ana & Beto", 1), ("Carla & Dora", 0)]
    assert people.table("points") == [("Ana", 2), ("Dora", 0)]
    assert [each["id"] for each in club.every("/competitions", limit=1)] == [people.id, teams.id]


def test_a_tournament_counts_only_its_own_games_under_its_own_rules(club, four):
    cup = Competition(club, "tournament", entrants=four, points=[3, 2, 1], rules={"preset": "alalay"})
    asked = {"id": new_id(), "table_size": 2}
    preview = club.post(f"{cup.path}/rounds", asked, 200, dry_run=True)
    assert club.every("/games") == []
    assert cup.draw(**asked) == preview
    assert cup.draw(422)["code"] == cup.close(422)["code"] == "round_unfinished"

    first = cup.play(preview, dict(zip(four, (40, 30, 20, 10), strict=True)))
    assert [(game["competition"], game["table"]) for game in first] == [({"id": cup.id, "round": 1}, n) for n in "12"]
    assert first[0]["rules"] == club.get(cup.path)["rules"] != club.get("/club")["rules"]["cacho"]
    final = cup.draw(advance={"per_table": 1})
    [game] = cup.play(final, dict(zip(four, (1, 2, 3, 4), strict=True)))
    champion = game["results"][0]["player"]
    for _ in range(3):
        club.cacho({four[3]: 30, champion: 0} if champion != four[3] else {four[0]: 30, champion: 0})
    assert club.get(f"{cup.path}/standings")["items"][0]["player"] == champion
    assert cup.table("stage", "games") == [
        (name, stage, 1) for (name,), stage in zip(cup.table(), (2, 2, 1, 1), strict=True)
    ]
    assert club.patch(cup.path, {"entrants": four + club.players("Late")}, 422)["code"] == "entries_closed"

    assert club.delete(f"{cup.path}/rounds/{preview['id']}", 409)["code"] == "not_latest"
    for _ in range(2):
        assert club.delete(f"{cup.path}/rounds/{final['id']}")["tables"][0]["status"] == "void"
    assert game.play(event("undo"))["status"] == "finished"
    assert {stage for _, stage in cup.table("stage")} == {1}
    assert [each["id"] for each in club.every(f"{cup.path}/rounds")] == [preview["id"]]


def test_a_retried_draw_makes_one_round_even_all_at_once(club, four):
    cup, asked = Competition(club, "tournament", entrants=four), {"id": new_id(), "table_size": 2}
    keys = [club.with_role("manager").key for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda key: Client(club.url, key).send("post", f"{cup.path}/rounds", asked), keys))
    assert sorted(answer.status_code for answer in answers) == [200] * 5 + [201]
    assert len(club.every("/games")) == 2
    assert cup.draw(409, **asked | {"table_size": 3})["code"] == "id_reused"


def test_closing_waits_for_what_is_being_recorded_and_then_sees_it(club, four, db):
    cup = Competition(club, "tournament", entrants=four)
    [game] = cup.play(cup.draw(), dict.fromkeys(four, 9))

    def waiting(count):
        query = """
            SELECT count(*) FROM pg_locks
            WHERE NOT granted AND pid IN (SELECT pid FROM pg_locks WHERE relation = 'games'::regclass)"""
        return lambda: db.execute(query).fetchone()[0] == count

    with ThreadPoolExecutor(2) as pool:
        with db.transaction():
            db.execute("SELECT FROM games WHERE id = %s FOR UPDATE", [game.id])
            undo = pool.submit(club.with_role("recorder").post, f"{game.path}/events", {"events": [event("undo")]})
            eventually(waiting(1))
            closing = pool.submit(cup.close, 422)
            eventually(waiting(2))
        assert (undo.result()["status"], closing.result()["code"]) == ("playing", "round_unfinished")


def test_bad_input_gets_a_refusal_that_names_the_cause_and_stores_nothing(club, four):
    pair, overlapping = (club.post("/players", {"members": members})["id"] for members in (four[:2], four[1:3]))
    league, cup = Competition(club, "league"), Competition(club, "tournament", entrants=four[:3])
    new = {"name": "X", "game_type": "cacho", "format": "tournament"}
    faults = [
        ("/competitions", new | {"best": 3}, "best"),
        ("/competitions", new | {"format": "league", "entrants": four}, "entrants"),
        ("/competitions", new | {"format": "league", "from": "2026-02-02", "to": "2026-02-01"}, "from"),
        ("/competitions", new | {"points": [1, "2"]}, "points.1"),
        ("/competitions", new | {"points": [0.333]}, "points.0"),
        ("/competitions", new | {"rank_by": ["luck"]}, "rank_by.0"),
        ("/competitions", new | {"rules": {"limit": 5}}, "rules.limit"),
        ("/competitions", new | {"entrants": [new_id()]}, "unknown_player"),
        ("/competitions", new | {"entrants": [pair]}, "mixed_sides"),
        ("/competitions", new | {"teams": True, "entrants": [pair, overlapping]}, "same_person"),
        (f"{league.path}/rounds", {}, "not_a_tournament"),
        (f"{league.path}/adjustments", {"player": four[0], "points": 1, "reason": " "}, "reason"),
        (f"{cup.path}/adjustments", {"player": four[3], "points": 1, "reason": "Why"}, "not_entered"),
        (f"{cup.path}/rounds", {"tables": [four[2:]]}, "not_entered"),
        (f"{cup.path}/rounds", {"tables": [four[:2], four[1:3]]}, "tables"),
        (f"{cup.path}/rounds", {"tables": [four[:2]], "seating": "mixed"}, "tables"),
        (f"{cup.path}/rounds", {"advance": {"top": 2, "per_table": 1}}, "advance"),
        (f"{cup.path}/rounds", {"advance": {"top": 2}}, "no_round_yet"),
    ]
    for path, body, cause in faults:
        problem = club.post(path, body, 422)
        assert list(problem.get("errors", [problem["code"]])) == [cause]
    assert (len(club.every("/club/events")), club.every("/games")) == (2, [])
    assert cup.draw(tables=[four[:2]])["byes"] == []


def test_the_clubs_log_says_who_did_what_and_a_retry_adds_nothing(club, trio):
    ana, beto, _ = trio
    deputy = club.with_role("manager", "Deputy")
    for _ in range(2):
        deputy.post(f"/players/{ana}/merge", {"into": beto}, 200)
    for _ in range(2):
        club.delete(f"/players/{ana}/merge")
        club.patch("/club", {"name": "La Cueva", "night_ends_at": "05:00", "rules": {"cacho": {"throws": 2}}})
        club.delete(f"/players/{beto}")
    cup = Competition(club, "league")
    club.patch(cup.path, {"name": "Copa", "best": 5})
    log = club.every("/club/events", limit=2)
    assert [
        (each["type"], each["recorded_by"]["name"], each.get("player") or each.get("settings")) for each in log
    ] == [
        ("player_merged", "Deputy", ana),
        ("player_unmerged", "Manager", ana),
        ("settings_changed", "Manager", ["night_ends_at", "rules.cacho"]),
        ("player_erased", "Manager", beto),
        ("competition_created", "Manager", None),
        ("competition_changed", "Manager", ["best"]),
    ]


def test_ratings_follow_history_whenever_a_game_was_uploaded_or_corrected(new_club):
    def played(order):
        club = new_club()
        (ana, beto), guest = club.players("Ana", "Beto"), club.post("/players", {"guest": True})["id"]
        games = [{ana: 12, beto: 6}, {beto: 12, guest: 6, ana: 0}, {beto: 6, ana: 6}, {ana: 0, beto: 30}]
        for day in order:
            game = club.cacho(games[day], started_at=f"2026-03-0{day + 1}T23:00:00Z")
            club.get("/ratings", game_type="cacho")
            if day == 3:
                game.play(event("void", reason="mistake"))
        rows = club.get("/ratings", game_type="cacho")["items"]
        nights = club.get(f"/players/{ana}/ratings")["items"]
        return [{**row, "player": None} for row in rows], nights

    rows, nights = played([0, 1, 2])
    assert played([2, 3, 0, 1]) == (rows, nights)
    assert [(row["name"], row["rank"], row["games"], row["provisional"]) for row in rows] == [
        ("Beto", 1, 3, True),
        ("Ana", 2, 3, True),
    ]
    assert [night["night"] for night in nights] == ["2026-03-01", "2026-03-02", "2026-03-03"]
    assert (nights[0]["rating"], nights[-1]["rating"]) == (
        1605.4,
        rows[1]["rating"],
    )  # OpenSkill's 27.635 after one win


def test_ratings_leave_out_erased_people(club, trio):
    club.cacho(dict(zip(trio, (18, 12, 6), strict=True)))
    *_, last = club.get("/ratings", game_type="cacho")["items"]
    for player in trio[:2]:
        club.delete(f"/players/{player}")
    assert club.get("/ratings", game_type="cacho") == {"items": [last | {"rank": 1}], "namesakes": []}
