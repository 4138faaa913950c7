"""Planned tournaments, run by a manager on a phone, with tablets, members' phones and a board."""

from playwright.sync_api import expect

from tests.support.client import event
from tests.support.device import PHONE, TELEVISION
from tests.support.planned import Tournament
from tests.web.test_competitions import write_totals

KNOCKOUT = {"kind": "knockout"}


def by_alphabet(name):
    return 300 - ord(name[0])


def play_called(cup, score=by_alphabet):
    """Plays one game at each table, as other tablets would."""
    for match in (each for each in cup.matches(status="ready") if each["called"]):
        cup.play(**{name: score(name) for name in cup.sides(match)})


def open_match(device, text):
    return device.touch(f"*{text}", among=".called .table-card")


def test_a_championship_of_sixty_four_pairs_takes_one_plan_and_two_draws(club, device):
    people = club.players(*(f"{side}{number:02}" for number in range(64) for side in "AB"))
    for first in range(0, 128, 2):
        club.post("/players", {"members": people[first : first + 2]})
    phone = device(club, "/competitions/new", size=PHONE).tap("Groups, then a knockout", "Pairs and teams")
    phone.shows("A00 & B00").tap("Everyone").shows("Who is in? (64)").fill("Name", "Nacional")
    phone.choose("Each match", "Best of 3", "Stage 2").shows("In all Rounds: 8 · Games: 158–189")
    phone.tap("Save", "Draw the groups").shows("Group 16").tap("Use this draw").shows("Matches to play: 96")

    tablet = device(club.with_role("recorder"))
    games = 0
    for stage_games in (96, 62):
        for _ in range(stage_games):
            tablet.page.locator(".called button.primary").first.wait_for()
            tablet.touch("*Start", among=".called button.primary")
            write_totals(tablet, lambda name: 200 - int(name[1:3]))
            tablet.go("/").lacks("Loading…")
            games += 1
        if games == 96:
            phone.tap("Draw the bracket").shows("Table 16").tap("Use this draw").shows("Round of 32")
    expect(phone.page.locator(".champion")).to_contain_text("A00 & B00")
    phone.tap("Close it").tap("Close it").shows("Reopen it")
    kinds = [entry["type"] for entry in club.every("/club/events")]
    assert kinds == ["competition_created", "draw_made", "draw_made", "competition_closed"]


def test_rounds_and_a_final_with_seating_by_hand_and_two_roll_offs(club, device):
    club.players(*"ABCDEFG")
    phone = device(club, "/competitions/new", size=PHONE).tap("Rounds, then a final").shows("Too few are in it (0)")
    phone.tap("Everyone").fill("Find or add a player", "H").tap("Add H").fill("Name", "Copa")
    phone.fill("Rounds", "1", "Stage 1").fill("How many go on", "3").shows(
        "The final Taking part: 3 · Rounds: 1 · Games: 1"
    )
    phone.tap("Save", "Draw round 1").shows("Table 2")
    first, second = (phone.scope(table).get_by_role("button").all_inner_texts() for table in ("Table 1", "Table 2"))
    phone.tap(first[0], second[0])
    expect(phone.scope("Table 1").get_by_role("button").first).to_have_text(second[0])
    phone.tap("Use this draw").shows("Matches to play: 2")
    cup = Tournament.existing(club)
    assert cup.sides(cup.matches()[0]) == [second[0], *first[1:]]

    play_called(cup, lambda _: 100)
    phone.tap("Draw the final").shows("3 of them can go on")
    phone.touch("A", among="dialog label").touch("B", among="dialog label").touch("H", among="dialog label")
    phone.tap("These go on").shows("Won by A, B, H.").tap("Use this draw").shows(
        "Matches to play: 1", "Won by A, B, H."
    )
    cup.play(A=50, B=90, H=90)
    phone.tap("Settle the tie for first").touch("H", among="dialog label").tap("Close it")
    expect(phone.page.locator(".champion")).to_contain_text("HRoll-off among B, H. Won by H.")
    assert cup.table("rank")[:3] == [("H", 1), ("B", 2), ("A", 3)]


def test_a_corrected_quarter_final_names_who_should_be_in_and_mends_only_that_match(club, device):
    cup = Tournament(club, "ABCDEFGH", KNOCKOUT | {"third_place": True})
    cup.draw()
    play_called(cup)
    play_called(cup)
    phone = device(club, cup.path, size=PHONE).shows("Quarter-final", "Semi-final", "Third place", "Matches to play: 2")
    phone.touch("*H 228", among=".bracket .table-card").tap_link("Game 1").shows("Quarter-final · Table 1")
    write_totals(phone.tap("Undo", "Take it back").saved(), ord).tap_link("Back to the tournament")
    phone.shows("So Semi-final should be for H, D, but it has A, D.")
    phone.tap("A match needs your ruling", "Play it again, with the right sides").fill("Note (optional)", "<i>Sum</i>")
    phone.tap("Save").shows("Matches to play: 3")
    assert [(match["status"], cup.sides(match)) for match in cup.matches()[4:6]] == [
        ("ready", ["H", "D"]),
        ("finished", ["B", "C"]),
    ]
    open_match(phone, "Semi-final").shows("It was ordered to be played again. <i>Sum</i>").tap("Close")
    phone.go("/manage/log").shows("a ruling on the match of A, D (To be played again). <i>Sum</i>")


def test_a_walkover_a_roll_off_another_table_and_a_substitute(club, device):
    cup = Tournament(club, "ABCD", KNOCKOUT)
    club.players("Zoe")
    cup.draw()
    phone = device(club, cup.path, size=PHONE)
    open_match(phone, "Table 1").tap("Someone didn't come", "Save").shows("Tap who gets the win.").tap("A", "Save")
    phone.shows("Walkover").touch("*Walkover", among=".bracket .table-card").tap("Take it back").tap("Take it back")
    open_match(phone.shows("Matches to play: 3"), "Table 1").tap("Someone didn't come", "D", "Save")
    cup.play(B=100, C=100)
    phone.shows("Start game 2")
    open_match(phone, "Table 2").tap("Settle it by a roll-off", "C", "Save").shows("Matches to play: 1")
    open_match(phone, "Final").tap("Move it to another table").fill("Table", "Terrace").tap("Save")
    phone.shows("Table Terrace").expand("Changes and mistakes").tap("Bring in a substitute").choose("Who leaves", "D")
    phone.tap("Zoe").shows("Zoe takes over the place").tap("Save").shows("Zoe took over from D.")
    phone.tap("Start").shows("Final · Table Terrace", "Zoe's turn").saved()
    assert len(club.every("/games")) == 2


def test_a_members_phone_says_where_and_against_whom(club, device):
    cup = Tournament(club, ["Ana", "Beto", "Carla"], KNOCKOUT)
    phone = device(club.with_role("viewer"), f"/player/{cup.ids['Ana']}", size=PHONE).shows("History")
    cup.draw()
    phone.shows("Next: Final · Table 1", "The opponent isn't known yet.")
    cup.play(Beto=1, Carla=2)
    phone.shows("Your turn to play: Final · Table 1", "Against Carla").touch("*Copa", among="a").shows("Bye")
    assert phone.button("Start").count() == 0


def test_two_tablets_that_start_one_match_record_one_game_even_after_it_has_ended(club, device, on_wifi):
    cup = Tournament(club, "AB", KNOCKOUT | {"best_of": 3})
    cup.draw()
    away = on_wifi(club.with_role("recorder"), cup.path).shows("Final")
    away.network.set("cut")
    away.tap("Start", "More", "Write only the totals").fill("Score", "150", "A").fill("Score", "100", "B").tap("Save")
    write_totals(device(club.with_role("recorder")).tap("Start"), {"A": 150, "B": 100}.get)
    away.network.set(None)
    away.tap("Look", "Keep theirs", "Close").saved()
    assert [side["wins"] for side in cup.matches()[0]["sides"]] == [1, 0]
    away.tap_link("Back to the tournament").tap("Start game 2").saved()
    assert len(cup.matches()[0]["games"]) == 2


def test_a_table_keeps_its_place_when_another_finishes(club, device):
    cup = Tournament(club, "ABCDEFGH", KNOCKOUT)
    cup.draw()
    phone = device(club.with_role("recorder"), cup.path, size=PHONE).shows("Table 4")
    before = phone.button("Start", "Table 3").bounding_box()
    cup.play(A=2, H=1)
    game = cup.start(cup.match("B", "G"))
    phone.shows("Nothing to start", "Open the game")
    game.play(event("void", reason="mistake"))
    phone.lacks("Open the game")
    assert phone.button("Start", "Table 3").bounding_box() == before


def test_the_board_takes_turns_between_a_tournament_and_the_night(club, device):
    cup = Tournament(club, "ABCD", KNOCKOUT)
    cup.draw()
    play_called(cup)
    board = device(club.with_role("viewer"), size=TELEVISION).shows("Copa", "Semi-final")
    board.shows("La Cueva", "Tonight", timeout=20_000).lacks("Semi-final").shows("Semi-final", timeout=20_000)


def test_the_seating_and_who_rests_are_shown_and_print(club, device):
    cup = Tournament(club, "ABCDE", {"kind": "groups"})
    phone = device(club, cup.path, size=PHONE).shows("Rounds: 5 · Games: 10")
    phone.tap("Draw the matches").shows("one rests in each round").tap("Use this draw").shows("Matches to play: 10")
    phone.expand("Round 1").shows("Rests A")
    assert phone.prints("Seating and bracket to print").count("Rests") == 5


def test_start_keeps_its_place_on_a_tablet_while_other_tables_begin_and_end(club, device):
    long = "A Maximiliano Choquehuanca Villarroel y Guadalupe Santiesteban Echeverría"
    cup = Tournament(club, [long, *"BCDEFGH"], KNOCKOUT)
    cup.draw()
    tablet = device(club.with_role("recorder")).shows("Table 4")
    before = tablet.button("Start", "Table 3").bounding_box()
    cup.start(cup.match("C", "F"))
    tablet.shows("In play", "Nothing to start")
    assert tablet.button("Start", "Table 3").bounding_box() == before
    cup.play(**{long: 1, "H": 2})
    expect(tablet.page.locator(".called .free")).to_have_count(2)
    assert tablet.button("Start", "Table 3").bounding_box() == before


def test_a_stage_added_by_mistake_is_removed_and_leaves_the_others_as_they_were(club, device):
    club.players(*"ABCDEFGH")
    phone = device(club, "/competitions/new", size=PHONE).tap("Groups, then a knockout", "Everyone")
    phone.fill("Name", "Copa").choose("Each match", "Best of 3", "Stage 2").tap("Add a stage").shows("Stage 3")
    phone.tap("Remove this stage", within="Stage 2").lacks("Stage 3").tap("Save").shows("Draw the groups")
    stages = Tournament.existing(club).read()["stages"]
    assert [(stage["kind"], stage["best_of"]) for stage in stages] == [("groups", 1), ("knockout", 3)]


def test_a_plan_with_a_blank_number_is_given_no_length(club, device):
    club.players(*"ABCDEFGH")
    phone = device(club, "/competitions/new", size=PHONE).tap("Groups, then a knockout", "Everyone")
    for label in ("How many groups", "How many go on from each group"):
        phone.shows("In all Rounds: 5").fill(label, "").shows("Fill in every number").lacks("In all").fill(label, "2")
    phone.tap("Remove this stage", within="Stage 2").shows("Rounds: 7 · Games: 28")


def test_a_phone_keeps_a_long_surname_whole_in_a_group_and_in_the_bracket(club, device):
    cup = Tournament(club, ["Choquehuanca", *"DEF"], {"kind": "groups", "groups": 2, "advance": 2}, KNOCKOUT)
    for _ in range(2):
        cup.draw()
        play_called(cup)
    phone = device(club, cup.path, size=PHONE, locale="es-BO").shows("Semifinal", "Grupo 2")
    for place in (".bracket", ".groups .standings"):
        assert phone.page.locator(place).get_by_text("Choquehuanca").first.bounding_box()["height"] < 30
