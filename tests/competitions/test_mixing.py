from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest

from service.domain.competitions import designs
from service.domain.competitions.mixing import seat_mixed, seat_swiss, sizes
from service.domain.competitions.starters import STARTERS


class Stage:
    """Draws rounds one at a time, and checks that each seats everyone properly."""

    def __init__(self, count, size, rounds=None, seed=0):
        self.players, self.size, self.rounds, self.seed = [f"p{number}" for number in range(count)], size, rounds, seed
        self.earlier = []

    def preview(self, draw_id):
        seeds = [f"{self.seed}/{number}" for number in range(len(self.earlier))]
        return seat_mixed(self.players, self.size, self.earlier, self.rounds, [*seeds, draw_id])

    def play(self, rounds=None):
        for _ in range(rounds or self.rounds):
            tables, byes = self.preview(f"{self.seed}/{len(self.earlier)}")
            assert sorted(chain(byes, *tables)) == sorted(self.players)
            assert len(byes) == (self.size == 2 and len(self.players) % 2)
            assert [*map(len, tables)] == sizes(len(self.players) - len(byes), self.size)
            had = Counter(table[0] for table in chain(*self.earlier) if len(table) == 1)
            assert all(had[bye] <= had[player] for bye in byes for player in self.players)
            self.earlier.append([*tables, *([bye] for bye in byes)])
        return self

    @property
    def meetings(self):
        """How often each two who are still in have met."""
        met = pairs(chain(*self.earlier))
        return [met[pair] for pair in combinations(sorted(self.players), 2)]

    @property
    def short_gap(self):
        had = Counter(each for tables in self.earlier for table in tables if len(table) < self.size for each in table)
        return max(had[player] for player in self.players) - min(had[player] for player in self.players)


def pairs(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize("size", range(2, 11))
def test_every_design_seats_everyone_evenly_and_repeats_no_meeting(size):
    for count in [*range(2, 84), 100, 125, 128, 250]:
        rounds = designs.schedule(count, size)
        assert set(pairs(chain(*rounds)).values()) == {1}
        for tables in rounds:
            assert sorted(chain(*tables)) == list(range(count))
            assert sorted(map(len, tables), reverse=True) == sizes(count, size)


def test_every_starter_is_the_design_for_its_size():
    for (tables, seats), (turns, _) in STARTERS.items():
        assert len(designs.schedule(tables * seats, seats)) == turns


@pytest.mark.parametrize("tables", [3, 4, 5, 7, 8, 9, 11, 16, 25, 27, 32, 49])
def test_a_prime_power_of_tables_has_as_many_rounds(tables):
    seats = min(tables, 10)
    rounds = designs.schedule(tables * seats, seats)
    assert len(rounds) == tables + (tables == seats)
    assert set(pairs(chain(*rounds)).values()) == {1}


@pytest.mark.parametrize("told", [True, False])
@pytest.mark.parametrize(
    ("count", "size", "rounds"), [(9, 3, 4), (15, 3, 7), (27, 3, 13), (16, 4, 5), (64, 4, 21), (25, 5, 6), (64, 8, 9)]
)
def test_everyone_meets_everyone_once_where_a_design_allows(count, size, rounds, told):
    assert set(Stage(count, size, rounds if told else None).play(rounds).meetings) == {1}


@pytest.mark.parametrize("seed", range(36))
def test_sixteen_play_four_rounds_at_tables_of_four_with_no_repeat(seed):
    assert max(Stage(16, 4, 4, seed).play().meetings) == 1


@pytest.mark.parametrize(
    ("count", "size", "rounds"), [(14, 4, 4), (20, 4, 5), (24, 4, 7), (23, 5, 5), (18, 3, 6), (36, 4, 9), (300, 10, 9)]
)
def test_other_sizes_have_no_repeat(count, size, rounds):
    assert max(Stage(count, size, rounds).play().meetings) == 1


def test_a_design_is_laid_over_a_first_round_seated_by_hand():
    stage = Stage(16, 4, 5)
    stage.earlier = [[stage.players[start::4] for start in range(4)]]
    assert set(stage.play(4).meetings) == {1}


def test_a_later_round_seated_by_hand_is_planned_around():
    stage = Stage(24, 4, 5).play(1)
    seated = [*chain(*stage.earlier[0])]
    stage.earlier.append([seated[start::6] for start in range(6)])
    assert max(stage.play(3).meetings) == 1


def test_a_design_outlasts_a_withdrawal_and_takes_in_a_latecomer():
    shrunk, grown = Stage(16, 4, 5).play(2), Stage(15, 4, 5).play(2)
    shrunk.players.pop()
    grown.players.append("late")
    assert max(shrunk.play(3).meetings) == max(grown.play(3).meetings) == 1


@pytest.mark.parametrize(("count", "size", "rounds", "most"), [(8, 4, 3, 2), (8, 4, 7, 3), (12, 4, 4, 2), (6, 3, 4, 2)])
def test_forced_repeats_are_spread(count, size, rounds, most):
    assert max(Stage(count, size, rounds).play().meetings) == most


@pytest.mark.parametrize(("count", "size", "rounds"), [(15, 4, 5), (22, 4, 4), (10, 3, 4), (61, 4, 6), (203, 6, 5)])
def test_nobody_sits_at_a_short_table_again_before_all_have(count, size, rounds):
    stage = Stage(count, size, rounds)
    assert [stage.play(1).short_gap <= 1 for _ in range(rounds)] == [True] * rounds
    assert max(stage.meetings) == 1


@pytest.mark.parametrize(("count", "size", "rounds"), [(5, 3, 5), (7, 4, 5), (10, 4, 4)])
def test_short_tables_are_shared_where_repeats_are_forced(count, size, rounds):
    assert Stage(count, size, rounds).play().short_gap <= 1


@pytest.mark.parametrize("count", [5, 6, 7, 8, 11, 12])
@pytest.mark.parametrize("leaving_after", [[1], [2], [4], [1, 3], [2, 2]], ids=str)
def test_a_round_robin_stays_complete_after_withdrawals(count, leaving_after):
    stage = Stage(count, 2)
    for played in range(1, count + count % 2):
        stage.play(1)
        del stage.players[: leaving_after.count(played)]
    assert min(stage.meetings) == 1


def test_a_second_round_robin_follows_the_first():
    assert set(Stage(10, 2).play(18).meetings) == {2}


@pytest.mark.parametrize(("count", "size", "rounds"), [(16, 4, 4), (8, 2, None), (22, 4, 4), (100, 4, 3)])
def test_the_same_id_gives_the_same_draw_and_others_give_other_tables(count, size, rounds):
    stage = Stage(count, size, rounds)
    for _ in range(3):
        draws = [stage.preview(draw_id) for draw_id in "abcdef"]
        stage.players.reverse()
        assert stage.preview("a") == draws[0]
        assert len({frozenset(pairs(tables)) for tables, _ in draws}) > 1
        stage.play(1)


@pytest.mark.parametrize("seed", range(25))
def test_any_history_gets_a_proper_round(seed):
    chance = Random(seed)
    stage = Stage(chance.randint(2, 14), 2, chance.choice([None, 1, 4]), seed)
    for number in range(4):
        stage.size = chance.choice([2, 2, 3, 4, 10])
        if chance.random() < 0.3:  # a merge can leave someone in two seats
            stage.earlier.append([chance.choices([*stage.players, "outsider"], k=3) for _ in range(2)])
        stage.players = [*stage.players[chance.randint(0, 1) :], f"late {number}"]
        tables = stage.play(1).earlier[-1]
        assert sorted(chain(*tables)) == sorted(stage.players)


def test_swiss_gives_the_bye_to_the_lowest_of_those_who_have_had_fewest():
    earlier = [[["A", "B"], ["C", "D"], ["E"]]]
    assert seat_swiss("ABCDE", 2, earlier, "id") == ([["A", "C"], ["B", "E"]], ["D"])


@pytest.mark.parametrize(("count", "size", "rounds"), [(12, 2, 9), (26, 4, 4), (150, 5, 9)])
def test_swiss_has_no_rematch_though_the_ranking_never_changes(count, size, rounds):
    ranked, earlier = [f"p{number}" for number in range(count)], []
    for number in range(rounds):
        tables, _ = seat_swiss(ranked, size, earlier, str(number))
        assert [*map(len, tables)] == sizes(count, size)
        earlier.append(tables)
    assert set(pairs(chain(*earlier)).values()) == {1}
