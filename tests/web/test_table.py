from playwright.sync_api import expect

from tests.support.client import event

BOXES = ["Ones", "Twos", "Threes", "Fours", "Escalera", "Poker", "Grande", "Sixes", "Full", "Fives"]


def kinds(game):
    return [move["type"] for move in game.every("moves")]


def test_a_whole_game_of_cacho_by_tapping_while_the_board_follows(club, device):
    club.players("Álvaro")
    board, tablet = device(club.with_role("viewer")), device(club.with_role("recorder"), "/new")
    assert tablet.page.evaluate("[isSecureContext, typeof crypto.randomUUID]") == [False, "undefined"]
    tablet.fill("Find or add a player", "<b>Ana</b>").tap("Add <b>Ana</b>").shows("1. <b>Ana</b>")
    tablet.fill("Find or add a player", "alvaro").tap("Álvaro", "Start")
    path = tablet.game_path

    tablet.throw("23555").pick("555").throw("51").tap("Fives 20")
    tablet.throw("22333").tap("Full 35").shows("◎")
    expect(board.page.locator(".in-play li")).to_have_text(["<b>Ana</b>20", "Álvaro35"])
    for anas, alvaros in zip(BOXES[:9], [*BOXES[:8], "Fives"], strict=True):
        tablet.tap(anas, "0", alvaros, "0")
    tablet.shows("Winner: Álvaro", "The chuflay goes to <b>Ana</b>")
    expect(board.page.locator(".standings tbody th")).to_have_text(["Álvaro", "<b>Ana</b>"])
    assert club.get(path)["state"]["ended_by"] == "full_sheets"

    tablet.tap("Rematch").shows("<b>Ana</b>'s turn").throw("66666").shows("¡Dormida!").tap("Undo").lacks("¡Dormida!")
    assert tablet.game_path != path


def test_a_whole_sitting_of_oicho_kabu_by_tapping(club, trio, device):
    tablet = device(club, "/new", size=(390, 844)).tap("Oicho-Kabu", "Ana", "Beto", "Carla", "Start")
    path = tablet.game_path
    tablet.tap("Ana").cards("5 2 3 7").tap("Face down")
    tablet.tap("Field 1", "10").shows("chips left: 40").tap("Field 3").fill("Another amount", "7").tap(
        "Bet", "Bets are in"
    )
    tablet.cards("4").shows("9 kabu", "Field 2: second card")  # the stand cost no tap
    tablet.tap("Undo").shows("chips left: 33").tap("Bets are in").cards("4")
    tablet.tap("No bets: pass", "Face down", "Stand", "No bets: pass").cards("2").tap("Stand").cards("3 4")
    tablet.shows("Round 1", "6 roppou", "Ana pays Beto")

    tablet.tap("Write a round without cards").fill("Chips", "20").page.get_by_role("button", name="Lost").last.click()
    tablet.tap("Save").shows("Round 2").tap("More", "Finish the game now").shows("Winner: Ana")
    assert [each["chips"] for each in club.get(path)["state"]["balances"]] == [10, 10, -20]


def test_flips_and_house_rules_by_keyboard_and_tap(club, trio, device):
    tablet = device(club, "/new").tap("Ana", "Beto", "Alalay")
    tablet.page.get_by_text("Adjust each rule").click()
    tablet.fill("Points for full", "33").tap("Start").shows("Ana's turn").page.keyboard.type("22335", delay=30)
    expect(tablet.button("Flip (1 / 2)")).to_be_disabled()
    tablet.pick("5").tap("Flip (1 / 2)").button("Full 33").press("Enter")
    tablet.shows("Beto's turn")


def test_an_entry_made_without_network_survives_a_reload_and_is_stored_once(club, trio, device):
    game = club.start("cacho", trio)
    tablet, spare = device(club, game.path), device(club, game.path)
    tablet.throw("12355").pick("55")
    tablet.page.context.set_offline(True)
    tablet.throw("556").shows("Not saved yet: Ana held 5 · 5, Ana threw 5 · 5 · 6")
    assert kinds(game) == ["roll"]

    # The wifi is back, but only one way: requests arrive and their answers are lost.
    def lose_answer(route):
        club.send("post", f"{game.path}/events", route.request.post_data_json)
        route.abort()

    tablet.page.route("**/events", lose_answer)
    tablet.page.context.set_offline(False)
    tablet.page.reload()
    tablet.shows("Not saved yet: Ana held")
    tablet.page.unroute_all(behavior="wait")
    tablet.lacks("Not saved yet")
    assert kinds(game) == ["roll", "hold", "roll"]
    spare.tap("Poker 40")
    tablet.shows("Beto's turn")


def test_an_unsaved_entry_can_be_undone(club, trio, device):
    game = club.start("cacho", trio)
    tablet = device(club, game.path).shows("Ana's turn")
    tablet.page.context.set_offline(True)
    tablet.throw("12346").shows("Not saved yet").button("Undo").click()
    tablet.page.context.set_offline(False)
    tablet.lacks("Not saved yet")
    assert (kinds(game), game.read()["version"]) == ([], 3)


def test_a_tablet_that_was_overtaken_says_so_in_its_own_language(club, trio, device):
    game = club.start("cacho", trio)
    tablet = device(club, game.path, locale="es-BO").shows("Le toca a Ana")
    tablet.page.context.set_offline(True)
    tablet.tap("Senas", "18")
    game.play(event("mark", trio[0], box="ones", points=2))
    tablet.page.context.set_offline(False)
    tablet.shows("Otro aparato se adelantó", "Le toca a Beto")
    assert game.totals() == [2, 0, 0]


def test_the_timeline_corrects_a_throw_together_with_the_box_scored_from_it(club, trio, device):
    game = club.start("cacho", trio)
    game.play(
        event("roll", trio[0], dice=[6, 6, 6, 1, 2]), event("score", trio[0], box="sixes"), event("skip", trio[1])
    )
    tablet = device(club, game.path).tap("Timeline", "Correct: Ana threw 6 · 6 · 6 · 1 · 2")
    tablet.fill("Dice", "55512").tap("Save").shows("would no longer fit", "Ana took Sixes")
    tablet.page.get_by_role("combobox", name="Box").select_option("Fives")
    tablet.tap("Save").shows("Ana took Fives").tap("With corrections").shows("Corrected: Ana threw 6 · 6 · 6")
    assert game.totals() == [15, 0, 0]

    tablet.tap("Close", "More").tap("Carla", within="The wrong person was picked")
    tablet.fill("Find or add a player", "Dora").tap("Add Dora").shows("Dora's turn")


def test_a_double_tap_acts_once_and_a_tap_too_soon_says_so(club, trio, device):
    game = club.start("cacho", trio)
    tablet = device(club, game.path)
    tablet.button("Away: skip").dblclick(delay=90)
    tablet.shows("Beto's turn").settle()
    tablet.page.context.set_offline(True)
    tablet.tap("Away: skip").shows("Not saved yet").button("Away: skip").click()
    tablet.shows("That tap wasn't recorded").page.context.set_offline(False)
    tablet.shows("Carla's turn")
    assert kinds(game) == ["skip", "skip"]


def test_two_tablets_write_one_round_and_start_one_rematch(club, trio, device):
    game = club.start("oicho_kabu", trio)
    tablets = [device(club, game.path).tap("Write a round without cards") for _ in range(2)]
    tablets[0].fill("Chips", "5").button("Won").last.click()
    tablets[0].tap("Save")
    expect(tablets[1].page.get_by_role("dialog")).to_have_count(0)
    game.play(event("leave", trio[1]), event("finish"))
    for tablet in tablets:
        tablet.tap("Rematch").shows("Who deals?")
    [rematch] = club.every("/games", status="playing")
    assert {tablet.game_path for tablet in tablets} == {f"/games/{rematch['id']}"}
    assert rematch["state"]["seated"] == [trio[0], trio[2]]


def test_players_added_without_network_are_each_added_once(club, device):
    tablet = device(club, "/new").shows("Standard")
    tablet.page.context.set_offline(True)
    for name in ("Zoe", "Yuri", "Zoe"):
        tablet.fill("Find or add a player", name).tap(f"Add {name}")
    tablet.page.context.set_offline(False)
    tablet.lacks("Not saved yet").shows("1. Yuri", "2. Zoe")
    assert len(club.every("/players")) == 2


def test_a_forced_stand_is_undone_with_its_card_or_corrected_to_a_third_card(club, trio, device):
    game = club.start("oicho_kabu", trio, rules={"deck": "hanafuda"})
    first_cards = [event("deal", hand=hand, card=2) for hand in ("field_1", "field_2", "field_3", "field_4")]
    game.play(event("open_round"), *first_cards, event("deal", hand="dealer", card=5))
    game.play(event("bet", trio[1], hand="field_1", chips=50))
    tablet = device(club, game.path).cards("6").shows("Field 2: second card")
    tablet.page.reload()
    tablet.tap("Undo").shows("Field 1: second card").cards("6").shows("Field 2: second card")

    tablet.tap("Timeline", "Correct: Field 1 was dealt: 6").fill("Card", "1").page.get_by_role(
        "checkbox", name="Bright"
    ).check()
    tablet.tap("Save").shows("must take a third card").button("A card was dealt").last.click()
    tablet.fill("Card", "4").tap("Save").shows("Field 1 was dealt: 1 ★", "Field 1 was dealt: 4")
