"""Plans a stage's coming rounds of mixed seating, from a known design if one fits and by search otherwise."""

from collections.abc import Sequence
from itertools import chain, combinations
from math import inf
from random import Random

from service.common.values import Id
from service.domain.competitions import designs
from service.domain.competitions.designs import Tables
from service.domain.competitions.history import Earlier, meetings, short_turns
from service.domain.competitions.search import Search

_USUAL_ROUNDS = 4  # assumed of a stage that doesn't say


def next_round(
    people: Sequence[Id], sizes: Sequence[int], earlier: Earlier, rounds: int | None, seeds: Sequence[str]
) -> Tables:
    """Returns the tables of a round after the first, with each person as their place in `people`."""
    stage = _Stage(people, sizes, earlier, rounds, seeds)
    met, shorts = stage.met, stage.shorts

    def is_fair(tables: Tables) -> bool:
        return len(tables[-1]) > 1 or shorts[tables[-1][0]] == min(shorts)

    def cost(tables: Tables) -> tuple[bool, bool, int]:
        short = sum(shorts[each] for table in tables if len(table) < sizes[0] for each in table)
        repeats = sum(met[one][other] ** 3 for table in tables for one, other in combinations(table, 2))
        return not is_fair(tables), repeats > 0, repeats + 2 * short

    options = [*filter(is_fair, stage.still_planned())]
    if not options:
        options = stage.plan()
    elif rounds and rounds - len(earlier) <= 2:  # a plan's end leaves little choice to someone who draws again
        fresh = stage.plan()
        options = fresh if stage.score(fresh) <= stage.score(options) else options
    best = min(Random(seeds[-1]).sample(options, len(options)), key=cost)
    if is_fair(best):
        return best
    [bye], due = best[-1], shorts.index(min(shorts))
    return [[{bye: due, due: bye}.get(each, each) for each in table] for table in best]


class _Stage:
    """A stage as it stands before one of its draws."""

    def __init__(
        self, people: Sequence[Id], sizes: Sequence[int], earlier: Earlier, rounds: int | None, seeds: Sequence[str]
    ) -> None:
        self.people, self.sizes, self.earlier, self.rounds, self.seeds = people, sizes, earlier, rounds, seeds
        self.met, self.shorts = meetings(people, earlier), short_turns(people, sizes[0], earlier)
        self.most_ahead = 10_000 // len(people) if sizes[0] == 2 else min(12, 2_000 // len(people))

    def still_planned(self) -> list[Tables]:
        """Returns the rest of the plan made when people last came or went, or else of the last draw's, if kept to."""
        since = played = len(self.earlier)
        while since and sorted(chain(*self.earlier[since - 1])) == list(self.people):
            since -= 1
        if since == 0 and self.sizes[0] == 2:  # an unbroken round robin needs only its design
            return []
        since = max(since, 1)
        if since == played or self._is_roomy(self.rounds):
            return []
        rest = self._rest_of_plan(since) if played - since < self.most_ahead else []
        return self._rest_of_plan(played - 1) if not rest and since < played - 1 and played + 1 == self.rounds else rest

    def score(self, rounds: list[Tables]) -> tuple[bool, int]:
        return Search(self.met, self.shorts, self.sizes, rounds, Random(0)).score

    def _rest_of_plan(self, since: int) -> list[Tables]:
        """Makes an earlier draw's plan again, which the same seeds allow, and strikes out the rounds played since."""
        planned = _Stage(self.people, self.sizes, self.earlier[:since], self.rounds, self.seeds[: since + 1]).plan()
        named = [sorted([self.people[each] for each in table] for table in tables) for tables in planned]
        for tables in self.earlier[since:]:
            if (seated := sorted(map(sorted, tables))) not in named:
                return []
            at = named.index(seated)
            del planned[at], named[at]
        return planned

    def plan(self) -> list[Tables]:
        """Returns the next round and as many after it as are worth planning."""
        rng, played = Random(self.seeds[-1]), len(self.earlier)

        def search(starts: list[Tables], ahead: int) -> Search:
            return Search(self.met, self.shorts, self.sizes, [*starts, *[[]] * ahead][:ahead], rng)

        # With no end in sight, a design is worth following unless it would only hamper sharing the short tables.
        uneven = 2 < self.sizes[0] > self.sizes[-1]
        if self._is_roomy(self.rounds or (_USUAL_ROUNDS + 1 if uneven else None)):
            return search([], 1).best()
        known = self._design()
        rng.shuffle(known)
        known.sort(key=self._wear)
        ahead = max(1, min(self.most_ahead, (self.rounds or self._likely_rounds(len(known))) - played))
        best = search(known, ahead)
        if not best.is_perfect and self.sizes[0] > 2:
            best = min(best, search([], ahead), key=lambda each: each.score)
        return best.best()

    def _likely_rounds(self, designed: int) -> int:
        played = len(self.earlier)
        if self.sizes[0] == 2:  # to the end of this round robin
            cycle = max(designed, 2 * len(self.sizes) - 1)
            return played + cycle - played % cycle
        return designed if designed > max(2, played) else _USUAL_ROUNDS

    def _is_roomy(self, rounds: int | None) -> bool:
        """Says whether, even in the last round, anyone can expect a choice of tables where they have met nobody."""
        if rounds is None:
            return False
        others = self.sizes[0] - 1
        strangers = max(0.0, 1 - max(rounds - 1, len(self.earlier)) * others / (len(self.people) - 1))
        return len(self.sizes) * strangers**others >= 5

    def _design(self) -> list[Tables]:
        """Returns a design's rounds, laid over the stage's first round and without those who have left."""
        rng = Random(self.seeds[:2][-1])  # the second draw fixes it, so that the first may be any
        first = sorted(rng.sample(sorted(map(sorted, self.earlier[0])), len(self.earlier[0])), key=len)
        order = dict.fromkeys(person for table in first for person in rng.sample(table, len(table)))
        if len(order) < 2:
            return []
        rounds = designs.schedule(len(order), self.sizes[0])
        place = {person: number for number, person in enumerate(self.people)}
        points = chain(*sorted(rounds[0], key=len))
        who = {point: place[person] for point, person in zip(points, order, strict=True) if person in place}
        return [[[who[point] for point in table if point in who] for table in each] for each in rounds]

    def _wear(self, tables: Tables) -> tuple[float, int]:
        """Ranks first the rounds that have a pair still to meet, and then those with the fewest repeats."""
        times = [self.met[one][other] for table in tables for one, other in combinations(table, 2)]
        return min(times, default=inf), sum(times)
