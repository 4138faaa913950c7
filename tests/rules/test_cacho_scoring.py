from collections import Counter
from itertools import combinations, product

import pytest

from service.domain.rules.cacho.options import Rules
from service.domain.rules.cacho.scoring import BOXES, Filled, makes, markable, worth

THROWS = list(product(range(1, 7), repeat=5))


def by_the_book(dice):
    """The standard sheet, written out apart from the code under test."""
    shape = sorted(Counter(dice).values())
    faces = [sum(die for die in dice if die == face) for face in range(1, 7)]
    escalera = sorted(dice) in ([1, 2, 3, 4, 5], [2, 3, 4, 5, 6])
    return [*faces, 25 * escalera, 30 * (shape == [2, 3]), 40 * (shape[-1] >= 4), *[50 * (shape == [5])] * 2]


def test_every_throw_scores_by_the_book_in_every_box():
    for dice in THROWS:
        for box, points in zip(BOXES, by_the_book(dice), strict=True):
            de_mano = points > 0 and box in ("escalera", "full", "poker")
            assert worth(Rules(), dice, box, natural=False) == Filled(points)
            assert worth(Rules(), dice, box, natural=True) == Filled(points + 5 * de_mano, de_mano)


@pytest.mark.parametrize(
    ("options", "box", "count"),
    [
        ({}, "escalera", 240),
        ({}, "full", 300),
        ({}, "poker", 156),
        ({}, "grande", 6),
        ({"escalera_34561": True}, "escalera", 360),
        ({"grande_as": ()}, "poker", 150),
        ({"grande_as": ("full",)}, "full", 306),
    ],
)
def test_how_many_throws_make_each_combination(options, box, count):
    assert sum(makes(Rules(**options), dice, box) for dice in THROWS) == count


def test_how_many_throws_reach_each_combination_with_one_or_two_flips():
    rules = Rules(escalera_34561=True, grande_as=())
    flips = [chosen for count in (1, 2) for chosen in combinations(range(5), count)]
    reached = Counter()
    for dice in THROWS:
        after = {tuple(7 - face if n in chosen else face for n, face in enumerate(dice)) for chosen in flips}
        reached.update({box for box in BOXES[6:10] for lying in after if makes(rules, lying, box)})
    assert reached == {"escalera": 1800, "full": 2016, "poker": 1056, "grande": 90}


@pytest.mark.parametrize("rules", [Rules(), Rules(escalera_points=20, de_mano_bonus=0)])
def test_what_can_be_marked_is_what_can_be_thrown(rules):
    lies = {tuple(sorted(dice)) for dice in THROWS}
    for box in BOXES:
        thrown = {worth(rules, dice, box, natural=natural).points for dice in lies for natural in (True, False)}
        assert set(markable(rules, box)) == thrown
