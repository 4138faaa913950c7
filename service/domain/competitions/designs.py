"""Builds known schedules in which no two people meet twice. People are numbers here."""

from collections.abc import Iterator
from math import ceil

from service.domain.competitions.starters import STARTERS

Tables = list[list[int]]


def schedule(count: int, table_size: int) -> list[Tables]:
    """Returns rounds with no repeat meeting, at as few tables as `table_size` allows. There is always one."""
    tables = ceil(count / table_size)
    seats = ceil(count / tables)
    if seats == 2:
        last = 2 * tables - 1
        known = [_turned([[0, last], *([step, last - step] for step in range(1, tables))], last)]
    else:
        known = [_grid(tables, seats)]
    if (tables, seats) in STARTERS:
        turns, starter = STARTERS[tables, seats]
        known.append(_turned([list(map(int, table.split())) for table in starter.split(",")], turns))
    return max((list(rounds if count == tables * seats else _only(count, rounds)) for rounds in known), key=len)


def _only(count: int, rounds: Iterator[Tables]) -> Iterator[Tables]:
    """Leaves out the highest numbers, and any round whose tables would then be too uneven."""
    for full in rounds:
        tables = [[person for person in table if person < count] for table in full]
        if min(map(len, tables)) == len(full[0]) - 1:
            yield tables


def _grid(tables: int, seats: int) -> Iterator[Tables]:
    """Yields the lines through a grid, and then rounds in which each of its rows plays among itself."""
    yield from _lines(tables, seats)
    for within in schedule(tables, seats) if tables % seats == 0 else ():
        yield [[row * tables + person for person in table] for row in range(seats) for table in within]


def _turned(starter: Tables, turns: int) -> Iterator[Tables]:
    """Yields a round again and again, as people move on in rings of `turns`. Those left over stay where they are."""
    count = sum(map(len, starter))
    moving = count - count % turns
    onward = [person - person % turns + (person + 1) % turns if person < moving else person for person in range(count)]
    for _ in range(turns):
        yield starter
        starter = [[onward[person] for person in table] for table in starter]


def _lines(tables: int, seats: int) -> Iterator[Tables]:
    """Yields a round for each slope, whose tables are the parallel lines through a grid with a row for each seat."""
    prime = next((each for each in range(2, tables + 1) if tables % each == 0), 1)
    if seats <= tables and pow(prime, tables, tables) == 0:  # a prime power
        plus, times = _field(prime, tables)
        slopes = tables
    else:
        plus = [[(one + other) % tables for other in range(tables)] for one in range(tables)]
        times = [[slope * row % tables for row in range(seats)] for slope in range(tables)]
        # Lines whose slopes are further apart than this would cross twice.
        slopes = tables // max(each for each in range(1, max(seats, 2)) if tables % each == 0)
    for rise in times[:slopes]:
        yield [[row * tables + plus[start][rise[row]] for row in range(seats)] for start in range(tables)]


def _field(prime: int, order: int) -> tuple[Tables, Tables]:
    """Returns the sums and products of a finite field. An element's digits in base `prime` are a polynomial's."""
    plus = [list(range(order))]
    for one in range(1, order):
        plus.append([(one + other) % prime + prime * plus[one // prime][other // prime] for other in range(order)])
    for overflow in range(1, order):  # what x to the degree stands for; the right one has x generate every element
        powers = [1]
        for _ in range(order - 1):
            carry, power = divmod(powers[-1] * prime, order)
            for _ in range(carry):
                power = plus[power][overflow]
            powers.append(power)
        if powers.pop() == 1 and len(set(powers)) == order - 1:
            break
    log = {power: exponent for exponent, power in enumerate(powers)}
    return plus, [
        [one and other and powers[(log[one] + log[other]) % (order - 1)] for other in range(order)]
        for one in range(order)
    ]
