from service.domain.rules.cacho.scoring import BOXES
from tests.support.table import Cacho


def zeros(player, boxes):
    return ",".join(f"mark {player} {box} 0" for box in boxes)


def test_a_roll_uses_up_the_hold():
    Cacho().play("roll A 12355, hold A 55, roll A 12345 ! wrong_dice_count, roll A 125, roll A 12 ! wrong_dice_count")


def test_a_second_hold_replaces_the_first_and_may_let_held_dice_go():
    table = Cacho().play("roll A 12355, hold A 55, roll A 666, hold A 556, hold A 666, roll A 66, score A grande")
    assert table.box("A", "grande") == (50, False)


def test_only_the_first_throw_is_de_mano():
    table = Cacho().play("roll A 22333, score A full, roll B 12346, roll B 22333, score B full")
    assert (table.box("A", "full"), table.box("B", "full")) == ((35, True), (30, False))


def test_a_zero_is_taken_only_when_nothing_scores():
    table = Cacho().play("mark A full 30, skip B, roll A 22444, score A grande ! must_score, score A twos, skip B")
    table.play("mark A fours 4, skip B, roll A 22444, score A grande")
    assert table.box("A", "grande") == (0, False)


def test_a_dormida_wins_whatever_the_totals_even_with_grande_filled():
    table = Cacho().play("mark A grande 0, mark B poker 45, roll A 11111, roll B 12345 ! game_over")
    assert (table.view["ended_by"], table.results) == ("dormida", {"A": (0, 1), "B": (45, 2)})


def test_those_tied_for_highest_throw_again():
    table = Cacho("ABC").play("lot C 6, roll A 12345 ! lot_unfinished, lot A 2, lot B 6, lot A 6 ! out_of_order")
    table.play("lot B 1, lot C 2, skip C")
    assert table.view["turn"]["player"] == "A"


def test_a_skipped_player_catches_up_at_the_end():
    table = Cacho().play(",".join(f"mark A {box} 0, skip B" for box in BOXES[:10])).play(zeros("B", BOXES[:10]))
    assert (table.view["ended_by"], table.results) == ("full_sheets", {"A": (0, 1), "B": (0, 1)})


def test_those_who_left_rank_below_those_who_stayed():
    table = Cacho("ABC").play("mark A grande 50, leave A, mark B ones 1, mark C ones 1, finish")
    assert table.results == {"B": (1, 1), "C": (1, 1), "A": (50, 3)}


def test_the_last_one_left_wins_by_walkover():
    table = Cacho().play("mark A grande 50, leave A")
    assert (table.view["ended_by"], table.results["B"]) == ("walkover", (0, 1))


def test_a_flip_before_scoring_ends_the_throwing_and_is_not_de_mano():
    table = Cacho(flips=[0, 1]).play("roll A 22335, flip A 25 ! flip_not_allowed, flip A 5, hold A 22 ! no_throws_left")
    assert table.play("score A full").box("A", "full") == (30, False)


def test_a_compulsory_flip_is_waived_only_for_a_natural_combination():
    table = Cacho(preset="alalay").play("roll A 34561, score A sixes ! flip_required, score A escalera")
    table.play("roll B 22331, hold B 2233, roll B 3, score B full ! flip_required")
    assert table.box("A", "escalera") == (25, True)


def test_a_first_throw_flip_comes_before_any_hold():
    table = Cacho(flips=[2], flip_when="first_throw").play("roll A 11236, hold A 6 ! flip_required, flip A 11")
    table.play("hold A 666, roll A 12, flip A 12 ! flip_not_allowed, score A sixes")
    assert table.box("A", "sixes") == (18, False)


def test_with_all_five_a_later_throw_is_de_mano_but_no_dormida():
    table = Cacho(de_mano="all_five").play("roll A 12346, roll A 44444, score A poker")
    assert (table.view["ended_by"], table.box("A", "poker")) == (None, (45, True))


def test_panza_de_oro_wins_at_once():
    table = Cacho(panza_de_oro=True).play(
        "mark A full 35, skip B, mark A poker 45, skip B, roll A 12345, score A escalera"
    )
    assert table.view["ended_by"] == "panza_de_oro"
