from itertools import combinations, product
from random import Random
from statistics import fmean

import pytest
from openskill.models import PlackettLuce

from service.domain.competitions.ratings import Skill, rate

# Each player after the first is either level with the one before, or behind them.
TIE_PATTERNS = [
    [max(place for place, is_behind in enumerate((True, *steps[:seat]), 1) if is_behind) for seat in range(size)]
    for size in range(2, 8)
    for steps in product((False, True), repeat=size - 1)
]


def after(ranks, skills):
    rated = rate(dict(enumerate(skills)), [[(rank, seat) for seat, rank in enumerate(ranks)]])
    return [rated[seat] for seat in range(len(ranks))]


def anyone(chance):
    return Skill(chance.uniform(5, 45), chance.uniform(0.5, 8.4), chance.randrange(50))


@pytest.mark.parametrize("skill", [Skill(), Skill(31, 1.5, 200)], ids=["newcomers", "regulars"])
def test_among_equals_a_better_place_gains_more_and_a_tie_gets_the_mean_of_its_places(skill):
    assert len(set(map(tuple, TIE_PATTERNS))) == 126
    for ranks in TIE_PATTERNS:
        rated, untied = (after(each, [skill] * len(ranks)) for each in (ranks, range(1, len(ranks) + 1)))
        for (rank, one), (worse, other) in combinations(zip(ranks, rated, strict=True), 2):
            assert one == other if rank == worse else one.mean > other.mean, ranks
        for rank, one in zip(ranks, rated, strict=True):
            assert one.mean == pytest.approx(fmean(each.mean for each in untied[rank - 1 :][: ranks.count(rank)]))


def test_two_of_equal_skill_keep_their_order_whoever_else_plays_and_seats_never_matter():
    chance = Random(1)
    for ranks in TIE_PATTERNS:
        for one, other in combinations(range(len(ranks)), 2):
            skills = [anyone(chance) for _ in ranks]
            skills[other] = skills[one]
            rated = after(ranks, skills)
            assert rated[one] == rated[other] if ranks[one] == ranks[other] else rated[one].mean > rated[other].mean
            assert after(ranks[::-1], skills[::-1]) == rated[::-1]


def test_a_draw_brings_two_ratings_nearer():
    strong, weak = after([1, 1], [Skill(30, 4), Skill(20, 4)])
    assert 20 < weak.mean < strong.mean < 30


def test_a_game_without_ties_is_rated_as_openskill_rates_it():
    chance, model = Random(2), PlackettLuce()
    assert (Skill().mean, Skill().deviation) == (model.mu, model.sigma)
    for size in list(range(2, 11)) * 30:
        ranks, skills = chance.sample(range(1, size + 1), size), [anyone(chance) for _ in range(size)]
        theirs = model.rate([[model.rating(each.mean, each.deviation)] for each in skills], ranks=ranks)
        for ours, [expected] in zip(after(ranks, skills), theirs, strict=True):
            assert (ours.mean, ours.deviation) == pytest.approx((expected.mu, expected.sigma), rel=1e-12)


def test_a_rating_rises_by_finishing_ahead_and_more_against_the_stronger_whatever_the_seats():
    first = rate({}, [[(1, "A"), (2, "B"), (2, "C"), (4, "D")]])
    assert first["A"].rating > 1500 > first["D"].rating
    assert first["B"] == first["C"]
    assert rate({}, [[(4, "D"), (2, "C"), (1, "A"), (2, "B")]]) == first
    over_strong, over_weak = (rate(first, [[(1, "N"), (2, loser)]])["N"].rating for loser in "AD")
    assert over_strong > over_weak
