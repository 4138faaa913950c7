"""Leagues, and tournaments that are drawn by hand. Run by a manager on a phone, with a tablet and a board."""

from itertools import combinations, count
from random import Random

from playwright.sync_api import expect

from tests.support.client import event
from tests.support.device import PHONE, TELEVISION


def finish_round(club, score, but=()):
    """As the other tablets would."""
    for game in club.every("/games", status="playing"):
        if game["table"] not in but:
            scores = [{"player": each["id"], "score": score(each["name"])} for each in game["players"]]
            club.post(f"/games/{game['id']}/events", {"events": [event("result", scores=scores)]})


def write_totals(device, scores):
    device.tap("More", "Write only the totals").page.locator("dialog fieldset").first.wait_for()
    for name in device.page.locator("dialog legend").all_inner_texts():
        device.fill("Score", str(scores(name)), name)
    return device.tap("Save").saved()


def drawn_by_hand(club, name, entrants, plan, **terms):
    """Makes a tournament as the pages did before tournaments had stages, and returns its page."""
    body = {"name": name, "game_type": "cacho", "format": "tournament", "entrants": entrants, "plan": plan}
    return f"/competitions/{club.post('/competitions', body | terms)['id']}"


def test_a_championship_of_twenty_four_with_a_tie_at_the_cut_and_a_late_correction(club, device):
    entrants = club.players(*(f"P{number:02}" for number in range(1, 25)))
    path = drawn_by_hand(club, "Campeonato", entrants, {"kind": "qualifying", "rounds": 2}, points=[3, 2, 1])
    phone = device(club, path, size=PHONE).tap("Draw round 1").shows("Table 6")
    preview = phone.page.locator("dialog .seating bdi").all_inner_texts()
    phone.tap("Start these games").shows("Tables still playing: 6")
    assert phone.page.locator("main .seating bdi").all_inner_texts() == preview
    board = device(club.with_role("viewer"), size=TELEVISION).shows("Campeonato", "Round 1", "Table 6")

    chance = Random(1)
    tablet = device(club.with_role("recorder")).touch("*Round 1 · Table 3", among="a")
    write_totals(tablet, lambda _: chance.randint(50, 200)).tap_link("Back to the tournament")
    finish_round(club, lambda _: 0)
    phone.tap("Draw round 2", "Start these games")
    tablet.tap_link("Open table 3's game").shows("Round 2 · Table 3")
    finish_round(club, lambda _: 0)

    phone.tap("Draw the final").shows("2 of them can go on")
    for box in phone.page.locator("dialog .check").all()[:2]:
        box.tap()
    phone.tap("These go on", "Start these games").shows("Stage 2")
    [final] = club.every("/games", status="playing")
    champion = final["players"][-1]
    device(club, f"/player/{champion['id']}").shows("Now playing: Round 3 · Table 1")
    finish_round(club, lambda name: 100 + (name == champion["name"]))
    expect(board.page.locator(".champion")).to_contain_text(champion["name"])

    phone.expand("Round 1").touch("*Table 3", among="details[open] a").tap("Undo", "Take it back").saved()
    write_totals(phone, lambda _: 0).tap_link("Back to the tournament").shows("others would have gone through")
    phone.tap("Close it").tap("Close it").shows("Reopen it")
    with phone.page.expect_download() as download:
        phone.tap("CSV")
    assert champion["name"] in download.value.path().read_text().splitlines()[1]
    phone.go("/manage/log").shows("Campeonato: round 3 was drawn.", "Campeonato was closed.")


def test_a_knockout_of_eight_pairs_with_a_forfeit_and_a_round_taken_back(club, device):
    people = club.players(*"ABCDEFGHIJKLMNOP")
    teams = [club.post("/players", {"members": people[first : first + 2]}) for first in range(0, 16, 2)]
    pairs = [team["name"] for team in teams]
    path = drawn_by_hand(club, "Copa", [team["id"] for team in teams], {"kind": "knockout"}, teams=True)
    phone = device(club, path, size=PHONE).tap("Draw round 1", "Start these games").shows("Bracket", "Semi-final")
    assert phone.page.locator(".bracket > li").first.locator("span:not(.title) bdi").all_inner_texts()[:4] == [
        pairs[n] for n in (0, 7, 3, 4)
    ]

    phone.expand("Changes and mistakes").tap("Someone didn't come").choose("Who didn't come", "A & B").tap("Save")
    phone.shows("Tables still playing: 3")
    finish_round(club, lambda name: 200 - ord(name[0]))
    phone.tap("Draw round 2", "Start these games").shows("Tables still playing: 2")
    phone.tap("Take back the latest round").tap("Take back the latest round").tap("Draw round 2", "Start these games")
    phone.shows("Tables still playing: 2")
    finish_round(club, lambda name: ord(name[0]))
    phone.tap("Draw the final", "Start these games").shows("Tables still playing: 1")
    finish_round(club, lambda name: ord(name[0]))
    board = device(club.with_role("viewer"), size=TELEVISION).shows("Copa", "Final")
    expect(board.page.locator(".champion")).to_contain_text("O & P")


def test_a_round_robin_with_a_withdrawal_has_each_pair_meet_once_and_gives_no_free_wins(club, device):
    path = drawn_by_hand(club, "Todos", club.players(*"ABCDE"), {"kind": "round_robin"})
    phone = device(club, path, size=PHONE)
    for number in count(1):
        phone.tap(f"Draw round {number}", "Start these games").shows("Tables still playing")
        finish_round(club, lambda name: 200 - ord(name))
        if number == 1:
            phone.expand("Changes and mistakes").touch("*withdraw someone", among="a").tap("A", "Save")
        pairs = [sorted(each["name"] for each in game["players"]) for game in club.every("/games")]
        if len(among_the_rest := sorted(pair for pair in pairs if "A" not in pair)) >= 6:
            break
    assert among_the_rest == [list(pair) for pair in combinations("BCDE", 2)]
    expect(phone.page.locator(".champion")).to_contain_text("B")
    phone.lacks("A bye")


def test_a_league_with_its_own_points_an_adjustment_and_ratings(club, trio, device):
    club.cacho(dict(zip(trio, (18, 12, 6), strict=True)))
    phone = device(club, "/competitions/new", size=PHONE).fill("Name", "Liga").expand("tie-breaks")
    phone.fill("Place 1", "4.5").tap("Save").shows("Ana 1 1 18 4.5", "Beto 1 0 12 2")
    phone.expand("Changes and mistakes").tap("Give or take points").choose("Player", "Ana").fill("Points", "-3")
    phone.fill("Reason", "<b>Late</b>").tap("Save").shows("Ana 1 1 18 1.5*", "Ana: −3, <b>Late</b>")
    phone.tap_link("Dates, points and name").fill("Fewest games to be ranked", "2").tap("Save").shows("games needed: 2")
    phone.tap("Take back these points: Ana: −3, <b>Late</b>", "Take back these points").shows("Ana 1 1 18 4.5")
    phone.tap_link("Cups").tap_link("Ratings").shows("Ana provisional", "mostly luck").tap_link("Ana").tap("Rating")
    expect(phone.page.locator(".chart svg")).to_be_visible()


def test_a_table_shows_what_it_is_ranked_by_and_a_mistaken_league_can_be_removed(club, trio, device):
    club.cacho(dict(zip(trio, (18, 12, 6), strict=True)))
    club.cacho({trio[0]: 6, trio[1]: 24})
    terms = {"name": "Liga", "game_type": "cacho", "format": "league", "rank_by": ["average_score", "head_to_head"]}
    phone = device(club, f"/competitions/{club.post('/competitions', terms)['id']}", size=PHONE)
    phone.shows("SCORE A GAME", "GAMES BETWEEN THEM", ignore_case=True).shows("Beto 18 0 2 1 36 1")
    phone.expand("Changes and mistakes").tap("Remove it").tap("Remove it").shows("Leagues and cups").lacks("Liga")
    phone.go("/manage/log").shows("A league or cup was removed.")
