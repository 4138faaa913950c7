"""Seats several rounds at once, and improves them by swapping people. People are numbers here."""

from collections.abc import Sequence
from random import Random

from service.domain.competitions.designs import Tables

_REPEAT = 10**8  # what a second meeting costs: far more than any distance in a ranking
_WORK = 1_500_000  # a count and not a time, so that a preview shows the same draw


class Search:
    """Rounds to come, and what they cost in repeat meetings and in needless turns at a short table."""

    def __init__(
        self,
        met: Sequence[Sequence[int]],
        shorts: Sequence[int],
        sizes: Sequence[int],
        starts: Sequence[Tables],
        rng: Random,
        *,
        ranked: bool = False,
    ) -> None:
        """Seats a round from each of `starts`, filling its gaps. If `ranked`, close numbers belong together."""
        count, ahead = len(met), len(starts)
        self.sizes, self.rng, self.ranked = sizes, rng, ranked
        self.before, self.met = met, [list(row) for row in met]
        self.repeats: dict[tuple[int, int], None] = {}  # a set whose order is sure
        # Steeper than squares, which would as soon keep a few pairs always together as repeat many once.
        self.steps = steps = [_REPEAT * times**3 for times in range(max(map(max, met)) + ahead + 2)]
        # What one more meeting would cost each pair, and what their last one did.
        self.more = [[steps[times] for times in row] for row in met]
        for one, row in enumerate(self.more if ranked else ()):
            row[:] = [cost + (one - other) ** 2 for other, cost in enumerate(row)]
        self.last = [[0] * count for _ in met]
        # A short table must keep its weight as meetings pile up, and a bye outweighs them.
        usual = (sum(map(sum, met)) / count + ahead * (sizes[0] - 1)) / (count - 1)
        self.short_cost = _REPEAT * (8 if sizes[0] == 2 else max(1, int(2 * usual**3)))
        # What a short table would cost each person in each round. An early turn counts again in every later round.
        self.short = [[had * (ahead - at) * self.short_cost for had in shorts] for at in range(ahead)]
        self.cost = -self._fairest(shorts, ahead)
        self.rounds: list[Tables] = [[[] for _ in sizes] for _ in starts]
        self.seat = [[0] * count for _ in starts]
        for at, waiting in enumerate([self._keep(at, start) for at, start in enumerate(starts)]):
            self._fill(at, waiting)

    @property
    def score(self) -> tuple[bool, int]:
        """Ranks seatings, the best lowest. One without repeats beats any with them, except where byes come first."""
        return bool(self.repeats) or self.sizes[0] == 2, self.cost

    @property
    def is_perfect(self) -> bool:
        return not self.repeats and (self.ranked or not self.cost)

    def best(self) -> list[Tables]:
        """Returns the best rounds found. Someone badly seated makes their best swap, now and then even a bad one."""
        count, seats, rng = len(self.met), self.sizes[0], self.rng
        best, least = [list(each) for each in self.seat], self.score
        resting_until = [[0] * count for _ in self.rounds]
        step_work = (count + 2 * seats) * (6 + seats) + 250
        for step in range(min(_WORK // step_work, count * len(self.rounds) * seats**3 + 100)):
            if self.is_perfect or len(self.sizes) == 1:
                break
            at, one = self._badly_seated()
            swaps = [each for each in self._swaps(at, one) if resting_until[at][each[1]] <= step]
            if not swaps or ((change := min(swaps)[0]) > 0 and rng.random() > 0.05):
                continue
            other = rng.choice([person for cost, person in swaps if cost == change])
            here, there = self._rise(at, one), self._rise(at, other)
            self._sit(at, one, there)
            self._sit(at, other, here)
            resting_until[at][one] = resting_until[at][other] = step + rng.randint(2, 4)
            if self.score < least:
                best, least = [list(each) for each in self.seat], self.score
        rounds: list[Tables] = [[[] for _ in self.sizes] for _ in best]
        for tables, seat in zip(rounds, best, strict=True):
            for person, place in enumerate(seat):
                tables[place].append(person)
        return rounds

    def _fairest(self, shorts: Sequence[int], rounds: int) -> int:
        """Returns what the short tables would cost if they always went to those who have had fewest."""
        had, cost, seats = list(shorts), 0, sum(size for size in self.sizes if size < self.sizes[0])
        for left in range(rounds, 0, -1):
            had.sort()
            cost += left * sum(had[:seats])
            had[:seats] = [times + 1 for times in had[:seats]]
        return cost * self.short_cost

    def _keep(self, at: int, start: Tables) -> list[int]:
        """Seats people as `start` has them, as far as they fit, and returns the others."""
        waiting = set(range(len(self.met)))
        for place, (size, table) in enumerate(zip(self.sizes, sorted(start, key=len, reverse=True), strict=False)):
            for person in table[:size] if len(table) > 1 else ():
                self._sit(at, person, place)
                waiting.remove(person)
        return sorted(waiting) if self.ranked else self.rng.sample(sorted(waiting), len(waiting))

    def _fill(self, at: int, people: list[int]) -> None:
        """Gives each empty seat to whoever costs least there. The top of a ranking or the short tables choose first."""
        places = range(len(self.sizes) if people else 0)
        for place in places if self.ranked else reversed(places):
            table, size = self.rounds[at][place], self.sizes[place]
            costs = [self.short[at][each] * (size < self.sizes[0]) for each in people] if len(table) < size else []
            for seat in range(size):
                if seat == len(table):
                    del costs[cheapest := costs.index(min(costs))]
                    self._sit(at, people.pop(cheapest), place)
                more = self.more[table[seat]]
                costs = [cost + more[each] for cost, each in zip(costs, people, strict=False)]

    def _badly_seated(self) -> tuple[int, int]:
        """Returns a round, and someone in it who has a repeat meeting or a short table."""
        rng, full = self.rng, self.sizes.count(self.sizes[0])
        if not self.repeats or (full < len(self.sizes) and not self.ranked and rng.random() < 0.2):
            at = rng.randrange(len(self.rounds))
            people = [person for table in self.rounds[at][full:] for person in table]
            return at, max(rng.choices(people, k=4), key=self.short[at].__getitem__)
        one, other = max(rng.choices(list(self.repeats), k=2), key=lambda pair: self.met[pair[0]][pair[1]])
        at = rng.choice([at for at, seat in enumerate(self.seat) if seat[one] == seat[other]])
        return at, rng.choice((one, other))

    def _swaps(self, at: int, one: int) -> list[tuple[int, int]]:
        """Returns how the cost would change by a swap with each of those at other tables."""
        own, more, short, seats = self.rounds[at][self.seat[at][one]], self.more[one], self.short[at], self.sizes[0]
        joining = list(map(sum, zip(*(self.more[each] for each in own if each != one), [0] * len(more), strict=True)))
        saved = sum(self.last[one][each] for each in own)
        swaps = []
        for table in self.rounds[at]:
            if table is own:
                continue
            shorter = (len(table) < seats) - (len(own) < seats)
            moved = sum(map(more.__getitem__, table)) - saved + shorter * short[one]
            for other in table:
                last, change = self.last[other], moved - more[other] + joining[other] - shorter * short[other]
                for each in table:
                    change -= last[each]
                swaps.append((change, other))
        return swaps

    def _sit(self, at: int, person: int, place: int) -> None:
        self._count(at, person, place, 1)
        self.rounds[at][place].append(person)
        self.seat[at][person] = place

    def _rise(self, at: int, person: int) -> int:
        place = self.seat[at][person]
        self.rounds[at][place].remove(person)
        self._count(at, person, place, -1)
        return place

    def _count(self, at: int, one: int, place: int, change: int) -> None:
        """Brings the costs up to date as someone comes to a table (1) or leaves it (-1)."""
        met, more, last, steps = self.met, self.more, self.last, self.steps
        for other in self.rounds[at][place]:
            was = met[one][other]
            times = met[one][other] = met[other][one] = was + change
            apart = more[one][other] - steps[was]
            self.cost += more[one][other] if change > 0 else -last[one][other]
            more[one][other] = more[other][one] = apart + steps[times]
            last[one][other] = last[other][one] = apart + steps[times - 1]
            pair = (one, other) if one < other else (other, one)
            if times > 1 and times > self.before[one][other]:
                self.repeats[pair] = None
            else:
                self.repeats.pop(pair, None)
        if self.sizes[place] < self.sizes[0]:
            self.cost += change * self.short[at][one]
            for then, costs in enumerate(self.short):
                if then != at:
                    costs[one] += change * self.short_cost * (len(self.short) - max(at, then))
