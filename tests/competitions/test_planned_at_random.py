from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from tests.support.planned_paper import PaperTournament
from tests.support.random_tournament import Night, random_plan

SEEDS = 50


@pytest.mark.parametrize("first_seed", range(0, 3 * SEEDS, SEEDS))
def test_whatever_goes_wrong_no_loser_goes_on_and_any_order_of_play_ends_alike(first_seed):
    done = Counter()
    for seed in range(first_seed, first_seed + SEEDS):
        names, stages = random_plan(Random(seed))
        night = Night(PaperTournament(names, *stages), seed)
        night.go_wrong(night.chance.choice([0, 25, 50, 75]))
        done += night.done
        assert deepcopy(night).finish(Random(1)) == night.finish(Random(2)), seed
    rulings, people = {"walkover", "roll_off", "keep", "replay"}, {"withdrawal", "re-entry", "substitution"}
    assert set(done) >= {*rulings, *people, "held", "void undone", "tie at a cut", "match_in_play", "match_not_ready"}
