"""A player's season, their rivals and their partners."""

import re
from collections import Counter
from itertools import permutations

import pytest
import requests

from tests.support.client import event, new_id
from tests.support.planned import Tournament
from tests.support.regulars import play_a_season, play_at_random, read_games

RANGES = ({}, {"from": "2025-01-01", "to": "2025-12-31"}, {"to": "2024-12-31"})


def on(night):
    return {"started_at": f"{night}T23:00:00Z"}


def team(club, *members, **fields):
    return club.post("/players", {"members": members, **fields})["id"]


def summary_of(club, player, **query):
    return {each["game_type"]: each for each in club.get(f"/players/{player}/summary", **query)["items"]}


def within(games, nights):
    return [game for game in games if nights.get("from", "") <= game.night <= nights.get("to", "9")]


def has_full_sheet(game, player):
    if game.game_type != "cacho" or game.moves[-1]["type"] == "result":
        return True
    filled = {move["box"] for move in game.moves if move["type"] in ("score", "mark") and move["player"] == player}
    return filled == set(game.shown["state"]["sheets"][0]["boxes"])


def brief(game, player):
    figures = {"score": game.scores[player], "rank": game.ranks[player], "won": player in game.winners}
    return {"game": game.id, "night": game.night, **figures}


def recount_partners(games, player, roster):
    """Returns each partner's games and wins."""
    together = {}
    for game in games:
        for side in game.scores:
            members = {roster[each]["counts_as"] for each in roster[side]["members"] or ()}
            for partner in members - {player} if player in members else ():
                together.setdefault(partner, []).append(side in game.winners)
    return {partner: (len(won), sum(won)) for partner, won in together.items()}


def check_summary(item, games, player, roster):
    own = [game for game in games if player in game.scores]
    finished = [game for game in own if game.status == "finished"]
    outcomes = "".join("W" if player in game.winners else " " for game in finished)
    assert (item["games"], item["wins"]) == (len(own), outcomes.count("W"))
    assert item["score"] == sum(game.scores[player] for game in own)
    assert item["longest_streak"] == max(map(len, outcomes.split(" ")))
    full = [brief(game, player) for game in finished if has_full_sheet(game, player)]
    assert item["best_game"] == max(full, key=lambda game: game["score"], default=None)
    assert item["form"] == [brief(game, player) for game in finished[-10:]]

    met = Counter(each for game in finished for each in game.players if each != player and not roster[each]["guest"])
    assert bool(item["rival"]) == bool(met)
    if rival := item["rival"]:
        assert rival["games"] == met[rival["player"]] == max(met.values())
        gaps = [game.ranks[rival["player"]] - game.ranks[player] for game in finished if rival["player"] in game.ranks]
        assert (rival["ahead"], rival["behind"]) == (sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps))
    together = recount_partners(games, player, roster)
    best = max(together.values(), key=lambda record: (record[1], -record[0]), default=None)
    assert (item["partner"] and together[item["partner"]["partner"]]) == best


def check_against_other_routes(club, item, player, nights):
    query = {"game_type": item["game_type"]}
    [stats] = club.get(f"/players/{player}/stats", **query, **nights)["items"]
    assert all(item[name] == stats[name] for name in ("games", "wins", "score", "longest_streak"))
    assert item["luck"] == (stats["skill"] and {name: stats["skill"][name] for name in item["luck"]})
    if item["game_type"] == "cacho":
        assert (item["best_game"] or {}).get("score") == stats["details"]["best"]
    rated = club.get(f"/players/{player}/ratings", **query)["items"]
    line = [{"night": each["night"], "rating": each["rating"]} for each in rated]
    shown = [each for each in line if nights.get("from", "") <= each["night"] <= nights.get("to", "9")]
    assert (item["rating"] or {}).get("nights", []) == shown
    if shown:
        assert item["rating"]["rating"] == shown[-1]["rating"]
        assert item["rating"]["before"] == [{"rating": 1500}, *line][line.index(shown[0])]["rating"]


def test_summaries_rivals_and_partners_equal_a_recount(club):
    ids = play_a_season(club, seed=3)
    games, roster = read_games(club), {each["id"]: each for each in club.every("/players", all=True)}
    for name in ("Duplicate", "Eva", "Zacarias", "Guest", "Carla Dora"):
        player, path = roster[ids[name]]["counts_as"], f"/players/{ids[name]}"
        for nights in RANGES:
            items = summary_of(club, ids[name], **nights)
            assert set(items) >= {game.game_type for game in within(games, nights) if player in game.scores}
            for kind, item in items.items():
                check_summary(item, [game for game in within(games, nights) if game.game_type == kind], player, roster)
                check_against_other_routes(club, item, player, nights)
            listed = club.get(f"{path}/partners", **nights)["items"]
            found = {each["partner"]: (each["games"], each["wins"]) for each in listed}
            assert found == recount_partners(within(games, nights), player, roster)
            for partner, (count, _) in found.items():
                assert len(club.every(f"{path}/games", partner=partner, limit=2, **nights)) == count

    reviewed = [club.get(f"/games/{game.id}/review") for game in games if game.game_type == "cacho" and game.winners]
    own = [
        seat for review in reviewed for seat in review["players"] if seat["player"] in (ids["Ana"], ids["Duplicate"])
    ]
    luck, turns = summary_of(club, ids["Ana"])["cacho"]["luck"], sum(seat["turns_reviewed"] for seat in own)
    assert luck["turns_reviewed"] == turns > 0
    assert luck["luck_per_turn"] == pytest.approx(sum(seat["luck"] for seat in own) / turns, abs=0.006)
    for row in club.get("/ratings")["items"]:
        assert summary_of(club, row["player"], game_type="cacho")["cacho"]["rating"]["rating"] == row["rating"]

    for one, other in permutations([ids[name] for name in ("Ana", "Beto", "Zacarias")], 2):
        met = [game for game in reversed(games) if game.status == "finished" and {one, other} <= set(game.ranks)]
        asked = ids["Duplicate"] if other == ids["Ana"] else other
        assert [each["id"] for each in club.every(f"/players/{one}/games", opponent=asked, limit=3)] == [
            game.id for game in met
        ]
        for record in club.get(f"/players/{one}/versus/{asked}")["items"]:
            for field, (first, second) in {"last_ahead": (one, other), "last_behind": (other, one)}.items():
                wins = (g for g in met if g.game_type == record["game_type"] and g.ranks[first] < g.ranks[second])
                assert record[field] == next(({"game": game.id, "night": game.night} for game in wins), None)


def test_a_summary_equals_a_recount_of_any_play_and_each_replay_ends_at_its_result(club):
    people = play_at_random(club, seed=1)
    games, roster = read_games(club), {each["id"]: each for each in club.every("/players", all=True)}
    assert {move["type"] for game in games for move in game.moves} >= {"join", "leave", "mark", "pay", "change_rules"}
    for player in people:
        for kind, item in summary_of(club, player).items():
            check_summary(item, [game for game in games if game.game_type == kind], player, roster)
    for game in games:
        replay = club.get(f"/games/{game.id}/replay")
        if replay["steps"] and game.scores:
            assert dict(zip(replay["players"], replay["steps"][-1]["scores"], strict=True)) == game.scores


def test_partners_add_up_over_teams_and_merges_and_leave_out_guests(club, trio):
    (ana, beto, carla), (anita, dora, eva) = trio, club.players("Anita", "Dora", "Eva")
    guest, others = club.post("/players", {"guest": True})["id"], team(club, dora, eva)
    sides = [team(club, *members) for members in ((ana, beto), (beto, anita), (ana, beto, carla), (ana, guest))]
    for side, score in zip(sides, (200, 200, 50, 200), strict=True):
        club.result({side: score, others: 100})

    def partners(player):
        found = club.get(f"/players/{player}/partners")["items"]
        return [(each["name"], each["games"], each["wins"], len(each["teams"])) for each in found]

    assert partners(ana) == [("Beto", 2, 1, 2), ("Carla", 1, 0, 1)]
    club.post(f"/players/{anita}/merge", {"into": ana}, 200)
    assert partners(anita) == [("Beto", 3, 2, 3), ("Carla", 1, 0, 1)]
    club.post(f"/players/{sides[1]}/merge", {"into": sides[0]}, 200)
    assert partners(beto) == [("Ana", 3, 2, 2), ("Carla", 1, 0, 1)]
    assert len(club.every(f"/players/{beto}/games", partner=anita)) == 3
    assert len(club.every(f"/players/{ana}/games", opponent=others)) == 4
    assert club.every(f"/players/{ana}/games", opponent=sides[0]) == partners(others) == []
    for name in ("opponent", "partner"):
        assert club.get(f"/players/{ana}/games", 422, **{name: anita})["code"] == "same_person"
        club.get(f"/players/{ana}/games", 404, **{name: new_id()})


def test_a_title_is_a_closed_competition_won_alone_or_in_a_team(club, trio):
    ana, beto, carla = trio
    anita, dora = club.players("Anita", "Dora")
    pair = team(club, anita, beto)
    club.result({anita: 200, beto: 100}, **on("2024-05-01"))
    club.result({pair: 200, team(club, carla, dora): 100}, **on("2025-05-01"))
    club.result({anita: 100, beto: 100}, **on("2023-05-01"))
    paths = {}
    for name, year, teams in (("Liga", 2024, False), ("Parejas", 2025, True), ("Tied", 2023, False)):
        terms = {"name": name, "game_type": "cacho", "format": "league", "teams": teams}
        league = club.post("/competitions", terms | {"from": f"{year}-01-01", "to": f"{year}-06-30"})
        paths[name] = f"/competitions/{league['id']}"

    def titles(player=ana, **query):
        won = summary_of(club, player, **query).get("cacho", {}).get("titles", [])
        return [(each["name"], each["night"], each["team"]) for each in won]

    assert titles(anita) == []
    for path in paths.values():
        club.post(f"{path}/close", {}, 200)
    club.post(f"/players/{anita}/merge", {"into": ana}, 200)
    assert titles() == [("Liga", "2024-06-30", None), ("Parejas", "2025-06-30", pair)]
    assert titles(from_="2025-01-01") == titles(beto) == [("Parejas", "2025-06-30", pair)]
    assert titles(pair) == [("Parejas", "2025-06-30", None)]
    club.delete(f"{paths['Liga']}/close")
    club.delete(paths["Parejas"])
    assert titles() == []

    cup = Tournament(club, "AB", {"kind": "knockout"}, name="Copa")
    cup.draw()
    cup.play(A=100, B=200)
    club.post(f"{cup.path}/close", {}, 200)
    assert (titles(cup.ids["A"]), titles(cup.ids["B"])) == (
        [],
        [("Copa", club.get("/games")["items"][0]["night"], None)],
    )


def test_a_long_career_is_thinned_for_its_chart(club):
    rows = (f"{2020 + number // 9}-0{number % 9 + 1}-01,{100 + number},120" for number in range(45))
    assert club.send("post", "/imports", data="\n".join(["Date,Ana,Beto", *rows]).encode()).ok
    path = f"/players/{club.get('/players')['items'][0]['id']}"
    summary = club.get(f"{path}/summary")
    assert summary["years"] == [2020, 2021, 2022, 2023, 2024]
    nights, last = summary["items"][0]["rating"]["nights"], club.get(f"{path}/ratings")["items"][-1]
    assert len({each["night"] for each in nights}) == 40
    assert nights[-1] == {"night": "2024-09-01", "rating": last["rating"]}


def test_the_rating_is_the_latest_when_a_change_of_time_zone_has_mixed_two_nights(club, trio):
    for hour, zone in enumerate(("Asia/Tokyo", "America/La_Paz", "Asia/Tokyo"), 3):
        club.patch("/club", {"timezone": zone})
        club.result({trio[0]: 200, trio[1]: 100}, started_at=f"2025-03-01T0{hour}:00:00Z")
    rating, listed = summary_of(club, trio[0])["cacho"]["rating"], club.get("/ratings")["items"][0]
    assert (rating["rating"], rating["games"]) == (listed["rating"], 3)
    assert [each["night"] for each in rating["nights"]] == ["2025-02-28", "2025-03-01"]


def test_a_summary_reviews_a_backlog_a_part_at_a_time_and_says_so(club, trio):
    for _ in range(23):
        turn = event("roll", trio[0], dice=[2, 3, 5, 5, 5]), event("score", trio[0], box="fives")
        club.start("cacho", trio).play(*turn, event("finish"))
    message = club.send("get", f"/players/{trio[0]}/summary?format=text").text
    assert ("(turns: 20)" in message, "still to be analysed: 3." in message) == (True, True)
    summary = club.get(f"/players/{trio[0]}/summary")
    assert (summary["pending_games"], summary["items"][0]["luck"]["turns_reviewed"]) == (0, 23)


def test_a_summary_is_a_message_and_its_link_names_nobody_else(club):
    ana, beto, carla, dora = club.players("<b>Ana</b>", "Beto", "Carla", "Dora")
    pair, others = team(club, ana, carla, name="Los de Carla"), team(club, beto, dora)
    for night, score in (("2024-03-01", 250), ("2025-03-01", 180), ("2025-03-02", 90)):
        club.result({ana: score, beto: 100}, **on(night))
    club.result({pair: 200, others: 100}, **on("2025-03-02"))
    club.sitting(ana, beto, 5, **on("2025-03-02"))
    terms = {"name": "Parejas", "game_type": "cacho", "format": "league", "teams": True, "to": "2025-06-30"}
    club.post(f"/competitions/{club.post('/competitions', terms)['id']}/close", {}, 200)
    season = {"from": "2025-01-01", "to": "2025-12-31", "game_type": "cacho"}
    rating = summary_of(club, ana, **season)["cacho"]["rating"]
    now, before = round(rating["rating"]), round(rating["before"])

    def read(**query):
        return club.with_role("viewer").send("get", f"/players/{ana}/summary", params=season | query).text

    assert read(format="text").splitlines() == [
        *("La Cueva", "<b>Ana</b> · 2025", "", "Cacho", "Games: 2", "Wins: 1", "Best streak: 1"),
        *("Best game: 180 (2025-03-01)", f"Rating: {now} ({now - before:+}, provisional)", "Latest places: 1 2"),
        "Most frequent rival: Beto (games 2 · ahead 1 · behind 1)",
        *("Best partner: Carla (games 1 · wins 1)", "Title: Parejas (in a team)"),
    ]
    assert "Mejor pareja: Carla (partidas 1 · victorias 1)" in read(format="text", language="es")
    assert "Net chips: -5" in read(format="text", game_type="oicho_kabu")
    assert "<bdi>Beto</bdi>" in read(format="html", language="ja")
    assert "No games count yet." in read(format="text", to="2025-01-01")

    wanted = {"id": new_id(), "shows": "summary", "subject": ana, **season}
    link = club.post("/links", wanted)
    assert club.post("/links", wanted, 200) == link == link | wanted
    assert club.post("/links", wanted | {"to": "2025-12-30"}, 409)["code"] == "id_reused"
    page = requests.get(link["url"], timeout=30).text
    assert all(each in page for each in ("&lt;b&gt;Ana", "<b>180</b>", "<polyline", "ahead 1", "wins 1", "Parejas"))
    assert not re.search(r"Beto|Carla|Dora|<b>Ana|<b>250|Oicho|[0-9a-f]{8}-", page)
    club.delete(f"/players/{ana}")
    assert requests.get(link["url"], timeout=30).status_code == 404


def test_a_link_to_a_summary_refuses_what_it_could_not_show(club, trio):
    for body, field in (
        ({"shows": "summary"}, "subject"),
        ({"shows": "summary", "subject": trio[0], "from": "2025-02-01", "to": "2025-01-01"}, "from"),
        ({"shows": "player", "subject": trio[0], "to": "2025-01-01"}, "to"),
    ):
        assert list(club.post("/links", body, 422)["errors"]) == [field]
    assert club.post("/links", {"shows": "summary", "subject": new_id()}, 422)["code"] == "unknown_player"
    assert club.every("/links") == []
