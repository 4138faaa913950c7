"""Guesses each column's role, by its heading and by the cells beneath it."""

from collections.abc import Iterable, Sequence

from service.common.values import Value
from service.spreadsheets import dates, figures, values
from service.spreadsheets.cells import ABSENT, Grid, is_words, text_at
from service.spreadsheets.choices import Role
from service.spreadsheets.figures import Numbers
from service.spreadsheets.headings import beside_a_player, is_total, meaning_of

_SAMPLE_ROWS = 500
_PLAIN: dict[str | None, Role] = {"time": "time", "game": "game", "table": "table", "game_type": "game_type"}


class Guess(Value, frozen=True):
    roles: list[Role]
    unclear: Sequence[int] = ()  # the columns about which a person must be asked
    unused: Sequence[int] = ()  # ignored columns that someone may have meant to count
    nameless: Sequence[int] = ()  # columns that would be a player's if they had a heading


class _Columns:
    def __init__(self, headings: Sequence[str], below: Grid) -> None:
        rows = [row for row in below[:_SAMPLE_ROWS] if any(row) and not any(map(is_total, row))]
        self.all = range(max(map(len, [headings, *rows])))
        self.headings = [text_at(headings, column) for column in self.all]
        self.meanings = [meaning_of(heading) if heading else "nothing" for heading in self.headings]
        self.cells = [[text_at(row, column) for row in rows] for column in self.all]
        self.filled = [[cell for cell in cells if cell not in ABSENT] for cells in self.cells]
        self.texts = {column for column, cells in enumerate(self.filled) if cells and all(map(is_words, cells))}

    def meaning(self, *meanings: str | None) -> list[int]:
        return [column for column in self.all if self.meanings[column] in meanings]

    def numeric(self, *meanings: str | None) -> list[int]:
        """Leaves out those that hold only words, whatever their headings say, such as weekdays under Día."""
        return [column for column in self.meaning(*meanings) if column not in self.texts]

    def numbers(self, column: int) -> Numbers:
        return [values.number(cell) for cell in self.cells[column]]

    def has_dates(self, column: int) -> bool:
        cells = self.filled[column][:20]
        return 2 * sum(map(dates.is_date, cells)) > len(cells)


def by_headings(headings: Sequence[str], below: Grid) -> Guess:
    columns = _Columns(headings, below)
    roles: list[Role] = [_PLAIN.get(meaning, "ignore") for meaning in columns.meanings]
    for column in columns.numeric("date") or columns.meaning("date") or columns.meaning("timestamp"):
        roles[column] = "date"
    names = columns.meaning("player")
    if len(names) == 1 or (names and columns.meaning("score")):
        return _with_players(columns, roles, names)
    return _with_people(columns, roles)


def by_cells(headings: Sequence[str], below: Grid) -> Guess:
    """Guesses where the headings are missing or unknown. Only names over nothing but numbers need no confirming."""
    columns = _Columns(headings, below)
    dated = [column for column in columns.all if columns.has_dates(column)][:1]
    names = [column for column in sorted(columns.texts) if column not in dated]
    if not (dated or names) and all(
        heading or not cells for heading, cells in zip(columns.headings, columns.filled, strict=True)
    ):
        return by_headings(headings, below)
    numeric = [column for column in columns.all if column not in (*dated, *names) and columns.filled[column]]
    counters = [
        column
        for column in numeric
        if figures.is_numbering(columns.numbers(column), [columns.numbers(each) for each in numeric if each != column])
    ]
    scores = [column for column in numeric if column not in counters] or numeric
    chosen = _all(counters[:1], "game") | _all(dated, "date")
    if names and len(scores) >= len(names):
        chosen |= _all(names, "player") | _all(scores[-len(names) :], "score")
    else:
        chosen |= _all(scores, "person")
    return Guess([chosen.get(column, "ignore") for column in columns.all], unclear=[*columns.all][:1])


def _with_players(columns: _Columns, roles: list[Role], names: Sequence[int]) -> Guess:
    """Guesses the rest where the names are in the cells."""
    scores, ranks = columns.meaning("score"), columns.numeric("rank")
    chosen = _all(names, "player")
    if len(names) == 1:
        scores = _without_running_totals(columns, scores + columns.meaning("total"), names[0])
        scores = scores or columns.numeric("like_score")
        chosen |= _all(columns.meaning("player_id"), "player_id")
        chosen |= _all(columns.meaning("surname")[:1], "surname")
        for column in columns.all:
            role = beside_a_player(columns.headings[column])
            if role == "guest" or (role == "members" and not any(columns.numbers(column))):
                chosen[column] = "guest" if role == "guest" else "members"
    chosen |= _all(scores, "score") | _all(ranks if len(names) in (1, len(ranks)) else (), "rank")
    unused = [
        each for each in columns.numeric(None, "like_score", "figure") if each not in chosen and columns.filled[each]
    ]
    return Guess([chosen.get(column, role) for column, role in enumerate(roles)], unused=unused)


def _without_running_totals(columns: _Columns, scores: Sequence[int], name: int) -> list[int]:
    def is_running(total: int, score: int) -> bool:
        return figures.is_running_total(columns.numbers(total), columns.numbers(score), columns.cells[name])

    return [each for each in scores if not any(is_running(each, other) for other in scores if other != each)]


def _with_people(columns: _Columns, roles: list[Role]) -> Guess:
    """Guesses the rest where the headings are the names."""
    people = {column: columns.numbers(column) for column in columns.numeric(None, "player")}
    readings = figures.worked_out({column: numbers for column, numbers in people.items() if any(numbers)})
    for column in readings[0] if readings else ():
        del people[column]
    unclear = [*readings[0]] if len(readings) > 1 else []
    scores = [numbers for numbers in people.values() if any(each is not None for each in numbers)]
    named_like_scores = [column for column in columns.numeric("score", "like_score") if columns.filled[column]]
    unclear += [column for column in named_like_scores if not figures.is_worked_out(columns.numbers(column), scores)]
    for column in columns.numeric("game", "table", "rank", "remark", "surname", "figure"):
        if _may_be_a_person(columns.meanings[column], columns.numbers(column), scores):
            unclear.append(column)
    chosen = _all(people, "person")
    names = sorted(columns.texts - {column for column, role in enumerate(roles) if role != "ignore"})
    if not scores and names and len(names) == len(named_like_scores):  # as in Winner, Loser, Winner Score, Loser Score
        chosen |= _all(names, "player") | _all(named_like_scores, "score")
    guessed = [chosen.get(column, role) for column, role in enumerate(roles)]
    doubtful = columns.meaning(None, "total", "score", "like_score", "figure")  # Suma is a name too
    unused = [column for column in doubtful if guessed[column] == "ignore" and columns.filled[column]]
    return Guess(guessed, sorted(unclear), unused, nameless=columns.meaning("nothing"))


def _may_be_a_person(meaning: str | None, numbers: Numbers, people: Sequence[Numbers]) -> bool:
    """Returns whether a column that is headed Ronda, Mesa or Pozo holds what could be a player's scores."""
    if meaning == "figure":
        return figures.is_like_scores(numbers, people) and not figures.is_worked_out(numbers, people)
    return not figures.is_numbering(numbers, people)


def _all(columns: Iterable[int], role: Role) -> dict[int, Role]:
    return dict.fromkeys(columns, role)
