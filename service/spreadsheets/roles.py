"""Guesses each column's role, by its heading and by the cells beneath it."""

from collections.abc import Iterable, Sequence

from service.common.values import Value
from service.spreadsheets import dates, figures, values
from service.spreadsheets.cells import ABSENT, Grid, is_words, text_at
from service.spreadsheets.choices import Role
from service.spreadsheets.figures import Numbers
from service.spreadsheets.headings import beside_a_player, has_total, is_heading_row, meaning_of

_SAMPLE_ROWS = 500
_MOST_COMPARED = 20  # columns, each with all the others
_PLAIN: dict[str | None, Role] = {"time": "time", "game": "game", "table": "table", "game_type": "game_type"}


class Guess(Value, frozen=True):
    roles: list[Role]
    unclear: Sequence[int] = ()  # the columns about which a person must be asked
    unused: Sequence[int] = ()  # ignored columns that someone may have meant to count
    nameless: Sequence[int] = ()  # columns that would be a player's if they had a heading


class _Columns:
    def __init__(self, headings: Sequence[str], below: Grid) -> None:
        remarks = {column for column, heading in enumerate(headings) if meaning_of(heading) in (None, "remark")}
        rows = [row for row in below if any(row) and not has_total(row, remarks)]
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


def guess(headings: Sequence[str], below: Grid) -> Guess:
    return (_by_headings if is_heading_row(headings) else _by_cells)(headings, below)


def _by_headings(headings: Sequence[str], below: Grid) -> Guess:
    columns = _Columns(headings, below[:_SAMPLE_ROWS])
    roles: list[Role] = [_PLAIN.get(meaning, "ignore") for meaning in columns.meanings]
    for column in columns.numeric("date") or columns.meaning("date") or columns.meaning("timestamp"):
        roles[column] = "date"
    names = columns.meaning("player")
    is_one_player = len(names) == 1 and not (columns.filled[names[0]] and all(columns.numbers(names[0])))
    if is_one_player or (names and columns.meaning("score")):
        return _with_players(columns, roles, names)
    late = _rows_of_latecomers(columns, below[_SAMPLE_ROWS:])
    return _with_people(_Columns(headings, below[:_SAMPLE_ROWS] + late) if late else columns, roles)


def _rows_of_latecomers(columns: _Columns, later: Grid) -> Grid:
    """Returns a few rows for each column whose first number comes after the rows that were sampled."""
    wanted = {column: 5 for column in columns.all if column in columns.texts or not columns.filled[column]}
    rows = Grid()
    for row in later:
        found = [each for each in wanted if wanted[each] and text_at(row, each) and values.number(row[each])]
        if found and len(rows) < _SAMPLE_ROWS:
            rows.append(row)
            wanted |= {each: wanted[each] - 1 for each in found}
    return rows


def _by_cells(headings: Sequence[str], below: Grid) -> Guess:
    """Guesses where the headings are missing or unknown. Only names over nothing but numbers need no confirming."""
    columns = _Columns(headings, below[:_SAMPLE_ROWS])
    dated = [column for column in columns.all if columns.has_dates(column)][:1]
    names = [column for column in sorted(columns.texts) if column not in dated]
    if not (dated or names) and all(
        heading or not cells for heading, cells in zip(columns.headings, columns.filled, strict=True)
    ):
        return _by_headings(headings, below)
    numeric = [
        column
        for column in columns.all
        if column not in dated and column not in columns.texts and columns.filled[column]
    ]
    counters = [
        column
        for column in numeric[:_MOST_COMPARED]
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
        each
        for each in columns.numeric(None, "like_score", "figure", "name_or_figure")
        if each not in chosen and columns.filled[each]
    ]
    return Guess([chosen.get(column, role) for column, role in enumerate(roles)], unused=unused)


def _without_running_totals(columns: _Columns, scores: Sequence[int], name: int) -> list[int]:
    def is_running(total: int, score: int) -> bool:
        return figures.is_running_total(columns.numbers(total), columns.numbers(score), columns.cells[name])

    return [each for each in scores if not any(is_running(each, other) for other in scores[:3] if other != each)]


def _with_people(columns: _Columns, roles: list[Role]) -> Guess:
    """Guesses the rest where the headings are the names."""
    people = {column: columns.numbers(column) for column in columns.numeric(None, "player", "name_or_figure")}
    derived, is_certain = figures.worked_out({column: numbers for column, numbers in people.items() if any(numbers)})
    for column in derived:
        del people[column]
    for column in columns.numeric("name_or_figure")[:_MOST_COMPARED]:
        others = [numbers for each, numbers in people.items() if each != column]
        if column in people and any(people[column]) and not figures.is_like_scores(people[column], others, 3):
            del people[column]
    scores = [numbers for numbers in people.values() if any(each is not None for each in numbers)]
    named_like_scores = [column for column in columns.numeric("score", "like_score") if columns.filled[column]]
    suspects = named_like_scores + columns.numeric("game", "table", "rank", "remark", "surname", "figure")
    suspects = [column for column in suspects if columns.filled[column]]
    unclear = [
        *(() if is_certain else derived),
        *(each for each in suspects[:_MOST_COMPARED] if _may_be_a_person(columns, each, scores)),
        *suspects[_MOST_COMPARED:],
    ]
    chosen = _all(people, "person")
    names = sorted(columns.texts - {column for column, role in enumerate(roles) if role != "ignore"})
    if not scores and names and len(names) == len(named_like_scores):  # as in Winner, Loser, Winner Score, Loser Score
        chosen |= _all(names, "player") | _all(named_like_scores, "score")
    guessed = [chosen.get(column, role) for column, role in enumerate(roles)]
    doubtful = columns.meaning(None, "total", "score", "like_score", "figure", "name_or_figure")  # Suma is a name too
    unused = [column for column in doubtful if guessed[column] == "ignore" and columns.filled[column]]
    return Guess(guessed, sorted(unclear), unused, nameless=columns.meaning("nothing"))


def _may_be_a_person(columns: _Columns, column: int, people: Sequence[Numbers]) -> bool:
    """Returns whether a column that is headed Ronda, Pozo or Winner Score holds what could be a player's scores."""
    meaning, numbers = columns.meanings[column], columns.numbers(column)
    if meaning in ("score", "like_score"):
        anyone = ["anyone"] * len(numbers)
        is_running = any(figures.is_running_total(numbers, scores, anyone) for scores in people)
        return not is_running and not figures.is_worked_out(numbers, people, 0.5)
    if meaning == "figure":
        return figures.is_like_scores(numbers, people) and not figures.is_worked_out(numbers, people, 0.5)
    return not figures.is_numbering(numbers, people)


def _all(columns: Iterable[int], role: Role) -> dict[int, Role]:
    return dict.fromkeys(columns, role)
