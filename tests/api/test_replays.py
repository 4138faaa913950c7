"""A game's report, its replay, and a link to it."""

import re

import pytest
import requests

from tests.support.client import event, new_id
from tests.support.planned import Tournament
from tests.support.regulars import play_a_season, read_games

MARKUP = "</style><b>Beto</b>"


def report(game, **query):
    response = game.client.send("get", f"{game.path}/report", params=query)
    assert response.status_code == 200, response.text
    return response.text


def told(game, **query):
    """The message without its club and its date."""
    return report(game, **query).splitlines()[2:]


def words_of(page):
    return " ".join(re.sub(r"<style>.*?</style>|<[^>]+>", " ", page, flags=re.DOTALL).split())


def marks(*turns):
    return [event("mark", player, box=box, points=points) for player, box, points in turns]


def round_of(backer, net):
    return event("mark_round", bets=[{"player": backer, "chips": abs(net), "net": net}])


@pytest.fixture
def comeback(club, trio):
    ana, beto, _ = trio
    game = club.start("cacho", [ana, beto], table="3", started_at="2026-03-14T23:00:00Z")
    game.play(*marks((ana, "ones", 2), (beto, "sixes", 24), (ana, "full", 35), (beto, "ones", 0)), event("finish"))
    return game


def recount(game):
    """Everyone's score after each number of turns or rounds, from the moves alone."""
    if game.game_type == "oicho_kabu":
        history = [dict.fromkeys(game.players, 0)]
        for settled in game.rounds:
            history.append(scores := dict(history[-1]))
            for bet in settled["bets"]:
                scores[bet["player"]] += bet["net"]
                scores[settled["dealer"]] -= bet["net"]
        return history
    boxes = {sheet["player"]: sheet["boxes"] for sheet in game.shown["state"]["sheets"]}
    points = {player: [] for player in game.players}
    for move in (move for move in game.moves if "box" in move):
        points[move["player"]].append(boxes[move["player"]][move["box"]]["points"])
    turns = (max if game.status == "finished" else min)(map(len, points.values()))
    return [{player: sum(each[:turn]) for player, each in points.items()} for turn in range(turns + 1)]


def test_every_lead_and_turning_point_equals_a_recount_and_agrees_with_the_records(club):
    play_a_season(club, seed=3)
    comebacks = {}
    for game in read_games(club):
        replay, history = club.get(f"/games/{game.id}/replay"), recount(game)
        margins = {
            player: [scores[player] - max(s for p, s in scores.items() if p != player) for scores in history]
            for player in game.players
        }
        assert [line["margins"] for line in replay["lead"]] == ([*margins.values()] if history[1:] else [])
        if replay["steps"] and game.scores:
            assert replay["steps"][-1]["scores"] == [game.scores[player] for player in game.players]

        text, point = club.send("get", f"/games/{game.id}/report").text, replay["turning_point"]
        assert "Duplicate" not in text
        assert "Zacarias" not in text
        assert [int(score) for score in re.findall(r"^\d+\. .*: \w+ (\S+)$", text, re.MULTILINE)] == [
            *game.scores.values()
        ]
        if len(game.winners) != 1 or not history[1:] or game.shown["state"].get("ended_by") == "dormida":
            assert point is None
            continue
        own = margins[game.winners[0]]
        after = min(number for number in range(len(own)) if min(own[number:]) > 0)
        assert (point["after"], point["behind"]) == (after, -min(own))
        assert point["led_throughout"] == (min(own[1:]) > 0)
        assert replay["players"].index(point["player"]) == game.players.index(game.winners[0])
        step = replay["steps"][point["step"]]
        assert (step["turn"] if step.get("filled") else step["settlement"]["number"]) == after
        assert (f"trailing by as much as {-min(own)}." in text) == (min(own) < 0)
        comebacks[game.id] = point["behind"]

    records = [each for each in club.get("/records")["items"] if each["record"] == "biggest_comeback"]
    holders = [holder for record in records for holder in record["holders"]]
    assert len(records) == 2
    assert holders
    assert [comebacks[holder["game"]] for holder in holders] == [holder["value"] for holder in holders]


def test_a_game_of_cacho_as_a_message_and_as_a_page(comeback):
    assert report(comeback).splitlines() == [
        *("La Cueva", "Cacho · 2026-03-14 · Table 3", ""),
        *("Winner: Ana", "The game was finished early."),
        *("Turning point: in turn 2, Ana took the lead for good, after trailing by as much as 22.", ""),
        *("1. Ana: score 37", "Ones 2 · Full 35 (de mano)", "2. Beto: score 24", "Ones 0 · Sixes 24"),
    ]
    assert "1. Ana 37 Ones 2 Escalera Fours Twos Full 35 (de mano) Fives" in words_of(report(comeback, format="html"))
    assert "Balas 0 · Senas 24" in report(comeback, language="es")
    assert "第2手番でAnaが最大22の差を逆転" in report(comeback, language="ja", format="html")
    file = comeback.client.send("get", f"{comeback.path}/report/file")
    assert (file.headers["Content-Type"], file.content.decode()) == ("application/octet-stream", report(comeback))
    assert comeback.client.get(f"{comeback.path}/report", 422, format="csv")["code"] == "invalid"


def test_a_sitting_has_its_ledger_and_debts_and_a_latecomer_no_line_before_they_sat_down(club, trio):
    ana, beto, carla = trio
    game = club.sitting(ana, beto, 50)
    game.play(round_of(beto, -40), event("join", carla), round_of(beto, -5), round_of(carla, 30), event("finish"))
    game.play(event("pay", **{"from": ana, "to": carla, "chips": 10}))
    assert told(game) == [
        *("", "Winner: Carla", "Rounds: 4"),
        *("Turning point: in round 4, Carla took the lead for good, after trailing by as much as 5.", ""),
        *("1. Carla: chips +30", "2. Beto: chips +5", "3. Ana: chips -35", ""),
        *("Who pays whom", "Ana pays Carla 20", "Ana pays Beto 5"),
    ]
    assert "3 Ana Ana +5 · Beto -5 4 Ana Ana -30 · Carla +30" in words_of(report(game, format="html"))
    assert club.get(f"{game.path}/replay")["lead"][2]["margins"] == [None, None, None, -5, 25]
    game.play(event("void", reason="practice"))
    assert told(game) == [
        *("This game doesn't count: it was practice.", "", "Rounds: 4", ""),
        *("– Ana: chips -35", "– Beto: chips +5", "– Carla: chips +30"),
    ]


def test_a_game_with_no_winner_by_score_or_no_order_of_play_has_no_turning_point(club, trio):
    def story(*moves, game_type="cacho", **rules):
        game = club.start(game_type, [ana, beto], rules=rules)
        if moves:
            game.play(*moves)
        assert club.get(f"{game.path}/replay")["turning_point"] is None
        assert "Ana" in report(game, format="html", language="ja")
        return " | ".join(filter(None, told(game)))

    ana, beto, _ = trio
    ahead, finish = ((ana, "sixes", 18), (beto, "ones", 1)), event("finish")
    unfinished, sheets = "This game isn't finished, and may still change.", "Ana: score 18 | Sixes 18"
    assert story() == f"{unfinished} | – Ana: score 0 | – Beto: score 0"
    assert story(*marks(*ahead)).startswith(f"{unfinished} | – {sheets}")
    assert story(finish).startswith("Nobody won.")
    assert story(*marks((ana, "ones", 2), (beto, "twos", 2)), finish).startswith("A tie for first: Ana, Beto")
    assert story(*marks(*ahead), event("roll", ana, dice=[2] * 5)).startswith("Winner: Ana | ¡Dormida! | 1. Ana")
    assert "Everyone else left. | 1. Beto: score 1 | Ones 1 | 2. Ana (left)" in story(
        *marks(*ahead), event("leave", ana)
    )
    assert f"early. | 1. {sheets}" in story(*marks(*ahead[::-1]), finish, turns="free")
    totals = event("result", scores=[{"player": ana, "score": 150}, {"player": beto, "score": 160}])
    assert story(totals) == "Winner: Beto | Only the totals were written. | 1. Beto: score 160 | 2. Ana: score 150"
    level = story(round_of(beto, 5), round_of(beto, -5), finish, game_type="oicho_kabu")
    assert level == "Nobody won. | Rounds: 2 | 1. Ana: chips 0 | 1. Beto: chips 0"


@pytest.mark.parametrize("game_type", ["cacho", "oicho_kabu"])
def test_a_forfeit_has_its_winner(club, game_type):
    cup = Tournament(club, ["Ana", "Beto"], {"kind": "knockout"}, game_type=game_type)
    cup.draw()
    game = cup.start(cup.matches()[0])
    places = {"Ana": 2, "Beto": 1}
    game.play(event("result", scores=[{"player": cup.ids[name], "score": 0, "rank": places[name]} for name in places]))
    assert told(game)[1:3] == ["Winner: Beto", "It was won without playing."]


def test_a_latecomer_did_not_lead_from_the_start(club, trio):
    ana, beto, carla = trio
    game = club.start("cacho", [ana, beto])
    game.play(*marks((ana, "ones", 2), (beto, "ones", 1)), event("join", carla))
    game.play(*marks((ana, "twos", 4), (beto, "twos", 2), (carla, "sixes", 24)), event("finish"))
    assert told(game)[3] == "Turning point: in turn 1, Carla took the lead for good."
    assert club.get(f"{game.path}/replay")["turning_point"]["led_throughout"] is False


def test_an_imported_sitting_owes_nothing(club):
    sheet = b"Date,Game type,Ana,Beto\n2025-03-14,Oicho-Kabu,5,-5"
    assert club.send("post", "/imports", data=sheet).status_code == 201
    text = club.send("get", f"/games/{club.get('/games')['items'][0]['id']}/report").text
    assert text.endswith("1. Ana: chips +5\n2. Beto: chips -5\n")


def test_a_very_long_sitting_prints_its_latest_rounds_and_the_one_in_which_it_turned(club, trio):
    game = club.sitting(trio[0], trio[1], -3)
    game.play(round_of(trio[1], 10), *(round_of(trio[1], 1) for _ in range(598)), event("finish"))
    page = report(game, format="html")
    assert [int(number) for number in re.findall(r"<td>(\d+)</td><td><bdi>Ana</bdi></td>\n", page)] == [
        2,
        *range(401, 601),
    ]
    assert "Earlier rounds not shown: 399." in page
    assert (len(told(game)), len(club.get(f"{game.path}/replay")["steps"])) == (10, 600)


def test_each_step_has_its_dice_and_each_choice_its_verdict_once_the_game_is_over(club, trio):
    def choices():
        return [each["choices"] for each in club.get(f"{game.path}/review")["players"]]

    ana, beto, _ = trio
    game = club.start("cacho", [ana, beto])
    game.play(event("roll", ana, dice=[6, 6, 1, 6, 2]), hold := event("hold", ana, dice=[1]))
    game.play(event("roll", ana, dice=[5, 4, 3, 2]), score := event("score", ana, box="escalera"))
    assert choices() == [[], []]
    game.play(event("roll", beto, dice=[4] * 5))
    steps = club.get(f"{game.path}/replay")["steps"]
    assert [(step["move"]["type"], step["turn"], step["dice"], step["scores"]) for step in steps] == [
        ("roll", 1, [1, 2, 6, 6, 6], [0, 0]),
        ("hold", 1, [1, 2, 6, 6, 6], [0, 0]),
        ("roll", 1, [1, 2, 3, 4, 5], [0, 0]),
        ("score", 1, [1, 2, 3, 4, 5], [25, 0]),
        ("roll", 1, [4, 4, 4, 4, 4], [25, 0]),
    ]
    (bad, good), _ = choices()
    assert [bad["event"], good["event"]] == [hold["id"], score["id"]] == [steps[1]["event"], steps[3]["event"]]
    assert (bad["lost"] > 0, bad["best"]) == (True, {"type": "hold", "dice": [6, 6, 6]})
    assert (good["lost"], good["best"]) == (0, good["played"])


def test_a_link_shows_one_game_and_follows_corrections_merges_and_erasure(club, trio, comeback, new_club):
    def shown():
        response = requests.get(link["url"])
        assert (response.status_code, response.headers["Cache-Control"]) == (200, "no-store")
        return words_of(response.text)

    ana, beto, carla = trio
    club.cacho({ana: 30, carla: 6})
    link = club.post("/links", {"shows": "game", "subject": comeback.id})
    assert club.every("/links") == [link]
    assert "Winner: Ana" in shown()
    assert "Carla" not in shown()
    full = comeback.every("moves")[2]
    comeback.play(event("amend", replace=[full["id"]], **{"with": marks((ana, "full", 0))}))
    assert "Beto led from start to finish." in shown()
    club.post(f"/players/{beto}/merge", {"into": club.players(MARKUP)[0]}, 200)
    assert "Winner: &lt;/style&gt;&lt;b&gt;Beto" in shown()
    club.delete(f"/players/{ana}")
    assert "2. (erased) 2" in shown()
    assert "Ana" not in shown()
    comeback.play(event("void", reason="mistake"))
    club.patch("/club", {"language": "es"})
    assert "Esta partida no cuenta" in shown()
    assert "Victoria" not in shown()

    assert club.post("/links", {"shows": "game"}, 422)["code"] == "invalid"
    for client, subject in ((club, new_id()), (new_club(), comeback.id)):
        client.post("/links", {"shows": "game", "subject": subject}, 404)
        for part in ("report", "replay"):
            client.get(f"/games/{subject}/{part}", 404)
    club.delete(f"/links/{link['id']}")
    assert requests.get(link["url"]).status_code == 404


def test_a_game_of_teams_is_told_under_their_names(club, trio):
    dora = club.post("/players", {"guest": True})["id"]
    one, other = (club.post("/players", {"members": pair})["id"] for pair in (trio[:2], [trio[2], dora]))
    text = report(club.cacho({one: 6, other: 12}), language="es")
    assert "1. Carla & Invitado 1: puntaje 12" in text
    assert "2. Ana & Beto: puntaje 6" in text
