"""The club's records."""

from collections import Counter, defaultdict

import pytest

from service.domain.rules.registry import GAMES
from tests.support.client import event
from tests.support.regulars import play_a_season, read_games


def held(club, **query):
    """Each record that someone has, as the holders' names and its value."""
    items = club.get("/records", **query)["items"]
    return {
        each["record"]: (*(holder["name"] for holder in each["holders"]), each["holders"][0]["value"])
        for each in items
        if each["holders"]
    }


def news(club, game):
    items = club.get("/records")["items"]
    return {each["record"] for each in items for one in each["holders"] if one["is_news"] and one["game"] == game.id}


def cacho_figures(game):
    """Yields each record, player and figure of one game, from its moves."""
    sheets = {each["player"]: each for each in game.shown["state"]["sheets"]}
    written, is_totals = defaultdict(list), game.moves[0]["type"] == "result"
    for move in (move for move in game.moves if move["type"] == "score"):
        points = sheets[move["player"]]["boxes"][move["box"]]["points"]
        written[move["player"]].append(points)
        yield "most_grandes", move["player"], int(move["box"] == "grande" and points > 0)
    is_dormida = game.moves[-1]["type"] in ("dormida", "roll")
    for player, score in game.scores.items():
        yield "highest_game", player, score
        if is_totals or len(written[player]) == 10:
            yield "lowest_game", player, score
    for winner in game.winners:
        others = [each for each in game.players if each != winner]
        yield "most_dormidas", winner, int(is_dormida)
        if not is_dormida:
            yield "widest_win", winner, game.scores[winner] - max(game.scores[each] for each in others)
        for turns in range(10) if game.moves[-1]["type"] == "score" else ():
            yield (
                "biggest_comeback",
                winner,
                max(sum(written[each][:turns]) for each in others) - sum(written[winner][:turns]),
            )


def kabu_figures(game):
    chips = dict.fromkeys(game.players, 0)
    for settled in game.rounds:
        nets, holds = Counter(), {(settled["dealer"], "dealer")}
        for bet in settled["bets"]:
            nets.update({bet["player"]: bet["net"], settled["dealer"]: -bet["net"]})
            holds.add((bet["player"], bet["hand"]))
        chips = {player: chips[player] + nets[player] for player in chips}
        yield from (("biggest_round", player, net) for player, net in nets.items())
        yield from (("biggest_comeback", winner, max(chips.values()) - chips[winner]) for winner in game.winners)
        specials = {hand["hand"]: hand["special"] for hand in settled["hands"]}
        yield from ((f"most_{specials[hand]}", player, 1) for player, hand in holds if specials[hand])
    for player, score in game.scores.items():
        yield "biggest_sitting" if score > 0 else "lowest_game", player, score
    for winner in game.winners:
        yield "widest_win", winner, game.scores[winner] - max(v for k, v in game.scores.items() if k != winner)


def recount(games, rules, guest):
    """For each record, everyone's best and the game that made it, best first."""
    candidates, sums, streaks = defaultdict(list), defaultdict(dict), Counter()
    for game in games:
        is_cacho, is_comparable = game.game_type == "cacho", game.rules == rules
        figures = [*(cacho_figures if is_cacho else kabu_figures)(game)]
        for player, score in game.scores.items():
            streaks[player] = streaks[player] + 1 if player in game.winners else 0
            night = int(player in game.winners) if is_cacho else score * is_comparable
            figures += [("longest_streak", player, streaks[player]), ("best_night", player, night)]
        for record, player, figure in figures:
            if record.startswith(("most", "best")):
                key = player, record == "best_night" and game.night
                if figure:
                    so_far, last_added = sums[record].get(key, (0, game.id))
                    sums[record][key] = so_far + figure, game.id if figure > 0 else last_added
            elif is_comparable or record == "longest_streak":
                candidates[record].append((player, figure, game.id))
    for record, by_player in sums.items():
        candidates[record] = [(player, *each) for (player, _), each in by_player.items()]
    found = {}
    for record, entries in candidates.items():
        sign = 1 if record == "lowest_game" else -1
        bests = found[record] = {}
        for player, value, game in sorted(entries, key=lambda entry: sign * entry[1]):
            if player != guest and (value > 0 or record == "lowest_game"):
                bests.setdefault(player, (value, game))
    return {record: bests for record, bests in found.items() if bests}


def check_record(item, bests):
    values = [value for value, _ in bests.values()]
    holders = {one["player"]: (one["value"], one["game"]) for one in item["holders"]}
    assert holders == {player: best for player, best in bests.items() if best[0] == values[0]}, item["record"]
    assert [one["value"] for one in item["runners_up"]] == values[len(holders) :][:2]
    assert all((one["value"], one["game"]) == bests[one["player"]] for one in item["runners_up"])


@pytest.mark.parametrize("seed", [1, 2])
def test_every_record_equals_a_recount(own_service, seed):
    club = own_service.club
    club.get("/records")
    ids = play_a_season(club, seed)
    games, rules = (
        [game for game in read_games(club) if game.status == "finished" and game.scores],
        club.get("/club")["rules"],
    )
    seen = set()
    for first, last in [(None, None), ("2025-01-01", "2025-12-31"), ("2024-12-29", "2025-01-02")] * 2:
        for teams in (False, True):
            items = club.get("/records", from_=first, to=last, teams=teams)["items"]
            for game_type in rules:
                kept = [each for each in games if (each.game_type, each.is_for_teams) == (game_type, teams)]
                kept = [each for each in kept if (first or "") <= each.night <= (last or "9")]
                mine = {each["record"]: each for each in items if each["game_type"] == game_type}
                bests = recount(kept, rules[game_type], ids["Guest"])
                assert bests.keys() <= mine.keys()
                for record, item in mine.items():
                    check_record(item, bests.get(record, {}))
                assert mine["longest_streak"]["games"] == len(kept)
                assert mine["widest_win"]["games"] == sum(each.rules == rules[game_type] for each in kept)
                seen |= bests.keys()
    assert seen > {*GAMES["cacho"].records, "biggest_round", "biggest_sitting"}, "and some special hand"
    assert club.get("/records", to="2024-12-31")["years"] == [2024, 2025]
    assert "Zacarias" not in str(club.get("/records")) + str(club.get("/records", teams=True))
    own_service.run("verify")
    own_service.db.execute("UPDATE checkpoints SET state = '{}'")
    assert "The records of club" in own_service.run("verify", expect=1).stdout


def test_ties_are_shared_and_a_record_follows_its_game_and_its_holder(club, trio):
    ana, beto, carla = trio
    club.result({ana: 200, beto: 100})
    club.result({carla: 200, beto: 150})
    assert held(club)["highest_game"] == ("Ana", "Carla", 200)
    best = club.result({beto: 210, ana: 90})
    assert (held(club)["highest_game"], held(club)["lowest_game"]) == (("Beto", 210), ("Ana", 90))
    assert [each["name"] for each in club.get("/records")["items"][0]["runners_up"]] == ["Ana", "Carla"]
    best.play(event("void", reason="mistake"))
    assert held(club)["highest_game"] == ("Ana", "Carla", 200)
    again = club.result({beto: 210, ana: 90})
    assert club.get("/records")["items"][0]["holders"][0]["game"] == again.id
    again.play(event("undo"))
    club.post(f"/players/{carla}/merge", {"into": ana}, 200)
    assert (held(club)["highest_game"], held(club)["longest_streak"]) == (("Ana", 200), ("Ana", 2))


def test_of_those_who_share_a_record_the_first_to_reach_it_is_listed_first(club, trio):
    ana, beto, _ = trio
    for scores in ({ana: 100, beto: 200}, {ana: 200, beto: 100}):
        club.result(scores)
    assert (held(club)["highest_game"], held(club)["lowest_game"]) == (("Beto", "Ana", 200), ("Ana", "Beto", 100))


def test_a_guest_holds_nothing_until_they_are_a_member(club, trio):
    guest = club.post("/players", {"name": "Gus", "guest": True})["id"]
    club.result({guest: 200, trio[0]: 100})
    assert held(club) == {"highest_game": ("Ana", 100), "lowest_game": ("Ana", 100)}
    club.patch(f"/players/{guest}", {"guest": False})
    assert held(club)["widest_win"] == ("Gus", 100)


def test_scores_are_compared_under_one_set_of_rules_and_wins_under_any(club, trio):
    ana, beto, _ = trio
    club.result({ana: 150, beto: 100})
    club.result({ana: 250, beto: 100}, rules={"preset": "alalay"})
    assert (held(club)["highest_game"], held(club)["best_night"]) == (("Ana", 150), ("Ana", 2))
    assert held(club, preset="alalay")["highest_game"] == ("Ana", 250)
    club.patch("/club", {"rules": {"cacho": {"preset": "alalay"}}})
    assert held(club)["highest_game"] == ("Ana", 250)


def test_an_open_sitting_and_a_sheet_that_was_cut_short_set_no_low(club, trio):
    club.cacho({trio[0]: 6, trio[1]: 0})
    sitting = club.sitting(trio[0], trio[1], 9)
    assert "lowest_game" not in held(club)
    assert held(club, game_type="oicho_kabu") == {}
    sitting.play(event("finish"))
    assert held(club, game_type="oicho_kabu")["biggest_round"] == ("Beto", 9)


def test_a_record_is_news_once_it_rests_on_ten_games_and_a_total_only_when_the_lead_changes(club, trio):
    ana, beto, carla = trio

    def dormida(player):
        game = club.start("cacho", [player, carla], started_at="2025-01-01T22:00:00Z")
        game.play(event("dormida", player))
        return news(club, game)

    for number in range(9):
        assert news(club, club.result({carla: 150 + number, ana: 100}, started_at="2024-01-01T22:00:00Z")) == set()
    assert [dormida(each) for each in (ana, ana, beto, beto, beto)] == [
        {"most_dormidas"},
        set(),
        set(),
        *[{"most_dormidas"}] * 2,
    ]
    assert news(club, club.result({ana: 158, beto: 120})) == {"highest_game"}
    assert news(club, club.result({ana: 157, beto: 120})) == set()


def test_a_game_that_was_no_news_does_not_become_news_later(club, trio):
    ana, beto, carla = trio

    def dormida(player):
        game = club.start("cacho", [player, carla], rules={"preset": "alalay"})
        game.play(event("dormida", player))
        return game

    for _ in range(10):
        club.result({beto: 120, carla: 110}, rules={"preset": "alalay"})
    first = club.result({ana: 200, beto: 50})
    for _ in range(9):
        club.result({beto: 120, carla: 110})
    assert news(club, first) == set()
    _, further_ahead, _ = map(dormida, (ana, ana, beto))
    assert news(club, further_ahead) == set()


def test_a_written_result_whose_places_overrule_its_totals_is_no_widest_win(club, trio):
    scores = [{"player": trio[0], "score": 150, "rank": 1}, {"player": trio[1], "score": 20, "rank": 2}]
    club.start("cacho", trio).play(event("result", scores=[*scores, {"player": trio[2], "score": 30, "rank": 3}]))
    assert held(club) == {"highest_game": ("Ana", 150), "longest_streak": ("Ana", 1), "best_night": ("Ana", 1)}


def test_a_best_night_stays_news_after_a_small_loss_which_is_none(club, trio):
    ana, beto, _ = trio
    games = [club.sitting(ana, beto, 1, started_at=f"2025-03-{day:02}T23:00:00Z") for day in range(1, 11)]
    games += [won := club.sitting(beto, ana, 40), lost := club.sitting(beto, ana, -5)]
    for game in games:
        game.play(event("finish"))
    assert held(club)["best_night"] == ("Ana", 35)
    assert ("best_night" in news(club, won), "best_night" in news(club, lost)) == (True, False)
