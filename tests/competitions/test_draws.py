from collections import Counter
from itertools import combinations
from random import Random

import pytest

from service.common.refusal import Refusal
from tests.support.competition import Paper

KNOCKOUT = {"table_size": 2, "seating": "seeded"}
NEXT = KNOCKOUT | {"advance": {"per_table": 1}}


def people(count):
    return [chr(0x4E00 + number) for number in range(count)]


def by_seed(player):
    return -ord(player)


def meetings(tables):
    return Counter(pair for table in tables if "(" not in table for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize("seed", range(10))
def test_twenty_four_play_four_rounds_at_tables_of_four_with_no_repeat_meeting(seed):
    cup = Paper(people(24), seed)
    assert set(meetings(table for _ in range(4) for table in cup.draw()).values()) == {1}


def test_mixed_seating_looks_ahead_to_the_end_of_the_plan():
    cup = Paper(people(18), plan={"kind": "qualifying", "table_size": 3, "rounds": 7})
    assert set(meetings(table for _ in range(7) for table in cup.draw(table_size=3)).values()) == {1}


@pytest.mark.parametrize("count", [2, 3, 6, 7, 12, 13])
def test_mixed_tables_of_two_are_a_whole_round_robin_with_one_bye_each(count):
    cup = Paper(people(count))
    tables = [table for _ in range(count - 1 + count % 2) for table in cup.draw(table_size=2)]
    assert meetings(tables) == Counter(combinations(people(count), 2))
    assert sorted(table[1] for table in tables if "(" in table) == people(count) * (count % 2)


@pytest.mark.parametrize("seed", range(30))
def test_everyone_is_seated_once_at_as_few_and_as_even_tables_as_may_be(seed):
    chance = Random(seed)
    everyone, size = people(chance.randint(2, 40)), chance.choice([2, 2, 3, 4, 5, 10])
    cup, seating = Paper(everyone, seed), chance.choice(["mixed", "by_standing", "seeded"])
    for _ in range(2):
        cup.draw(lambda _: chance.randint(0, 5), table_size=size, seating=seating)
        drawn = cup.now.rounds[-1]
        sizes = [len(table.players) for table in drawn.tables]
        assert sorted([*drawn.byes, *(player for table in drawn.tables for player in table.players)]) == everyone
        assert 2 <= min(sizes) <= max(sizes) <= min(size, min(sizes) + 1)
        assert len(sizes) == -(-sum(sizes) // size)
        assert size == 2 or not drawn.byes


def test_swiss_seats_neighbours_and_the_bye_goes_to_the_lowest_who_has_had_fewest():
    cup = Paper("ABCDE")
    assert cup.draw(ord, table_size=2, seating="by_standing") == ["AB", "CD", "(E)"]
    assert cup.draw(ord, table_size=2, seating="by_standing") == ["DB", "EC", "(A)"]


@pytest.mark.parametrize("seed", range(5))
def test_swiss_proper_keeps_neighbours_together_but_has_no_rematch(seed):
    cup = Paper("ABCDEFGH", seed)
    rounds = [cup.draw(by_seed, table_size=2, seating="swiss") for _ in range(4)]
    assert rounds[:2] == [["AB", "CD", "EF", "GH"], ["AC", "EG", "BD", "FH"]]
    assert set(meetings(table for tables in rounds for table in tables).values()) == {1}


def test_a_cut_stands_up_to_a_table_of_people_who_are_no_longer_entrants():
    cup = Paper("ABCDE")
    cup.enter("round_drawn", number=1, stage=1, tables=[{"game": "g", "players": ["X", "B"]}], byes=["Y", "C"])
    cup.play("g", X=1, B=2)
    assert cup.draw(**NEXT) == ["BC"]


def test_a_stages_adjustments_go_when_it_is_taken_back():
    cup = Paper("ABC")
    cup.draw(by_seed)
    cup.draw(advance={"top": 2})
    cup.enter("points_adjusted", player="A", points=-5, stage=2)
    cup.enter("round_taken_back")
    assert cup.now.adjustments == ()


def test_seeds_are_kept_apart_at_larger_tables():
    assert Paper("ABCDEFGH").draw(seating="seeded") == ["ADEH", "BCFG"]


def test_the_best_get_byes_and_a_winner_inherits_the_losers_path():
    cup = Paper("ABCDEF")
    assert cup.draw(ord, **KNOCKOUT) == ["CF", "DE", "(A)", "(B)"]
    assert cup.draw(by_seed, **NEXT) == ["AE", "BF"]
    assert cup.draw(ord, **NEXT) == ["AB"]
    assert cup.table("rank", "stage")[:2] == [("B", 1, 3), ("A", 2, 3)]


def test_the_withdrawn_keep_their_results_and_draws_and_cuts_pass_over_them():
    cup = Paper("ABCDE")
    cup.enter("competition_changed", entrants=list("ABCD"))
    cup.draw(by_seed)
    cup.enter("competition_changed", entrants=list("BCDF"))
    assert cup.table("games") == [("A", 1), ("F", 0), ("B", 1), ("C", 1), ("D", 1)]
    assert cup.draw(by_seed, seating="seeded", advance={"top": 2}) == ["FB"]
    assert not cup.differs


def test_a_cut_through_equals_is_refused_until_someone_is_preferred():
    cup = Paper("ABCD")
    cup.draw({"A": 9, "B": 5, "C": 5, "D": 5}.get)
    for advance, level, places in (({"top": 3}, "BCD", 2), ({"per_table": 3, "prefer": ["D"]}, "BC", 1)):
        with pytest.raises(Refusal) as refused:
            cup.draw(advance=advance)
        assert (refused.value.code, refused.value.extra) == ("tie_at_cut", {"players": list(level), "places": places})
    assert cup.draw(seating="seeded", advance={"top": 2, "prefer": ["C"]}) == ["AC"]


def test_a_later_correction_changes_nobodys_place_in_the_final_but_says_so():
    cup = Paper("ABCD")
    cup.draw(by_seed)
    cup.draw(advance={"top": 2})
    first = cup.now.rounds[0].tables[0].game
    cup.play(first, A=8, B=9, C=1, D=0)
    assert not cup.differs
    cup.play(first, A=1, B=9, C=8, D=0)
    assert cup.differs
    assert [player for (player,) in cup.table()] == list("ABCD")
