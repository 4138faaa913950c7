"""Reads a whole file, from its bytes to its games."""

from collections.abc import Iterator, Sequence

from service.common import limits
from service.spreadsheets import grids
from service.spreadsheets.cells import Grid, text_at
from service.spreadsheets.choices import Choices, Clock
from service.spreadsheets.contents import MAX_PROBLEMS, Column, Contents, Finding, Place, Sheet, SheetError, finding
from service.spreadsheets.dates import Nights
from service.spreadsheets.games import GameReader, on_two_sheets
from service.spreadsheets.layouts import Block, blocks_of
from service.spreadsheets.rows import Row, rows_of

# What a preview shows of a file.
_SHEETS, _ROWS, _COLUMNS, _CHARACTERS = 50, 15, 500, 100
_MOST_TITLE_ROWS = 100


def contents_of(data: bytes, choices: Choices, clock: Clock) -> Contents:
    sheets: list[Sheet] = []
    try:
        file = grids.read(data, choices.encoding)
        named = blocks_of(file.by_name, choices)
        used = set(_sheets_to_read(named, choices))
        sheets = [_shown(name, file.by_name[name], blocks[0], name in used) for name, blocks in named.items()][:_SHEETS]
        if choices.sheet and not used:
            raise SheetError("no_sheet", choices.sheet)
        reading = _Reading(choices)
        for name, blocks in named.items():
            if name in used:
                reading.add(blocks)
            elif not choices.sheet:
                reading.warnings.append(finding(Place(sheet=name), "passed_over", name))
        if not file.shows_errors:
            reading.warnings.insert(0, finding(Place(), "errors_unseen"))
        return reading.contents(clock, sheets, file.encoding)
    except SheetError as error:
        return Contents([], [finding(Place(), error.code, error.value)], [], sheets)


def _sheets_to_read(named: dict[str | None, list[Block]], choices: Choices) -> Sequence[str | None]:
    """Returns the chosen sheet, or else all whose headings are known, or else all that look like the first."""
    if choices.sheet:
        return [*filter(choices.wants, named)][:1]
    known = [name for name, blocks in named.items() if blocks[0].is_known]
    known = [name for name in known if "date" in named[name][0].guess.roles] or known  # the others are standings
    candidates = [name for name, blocks in named.items() if blocks[0].seats() and len(blocks[0].guess.roles) > 1]
    return known or [name for name in candidates if len(named[name][0].guess.roles) > 2] or candidates or [*named][:1]


def _shown(name: str | None, grid: Grid, block: Block, is_used: bool) -> Sheet:
    first_rows = grid[: min(block.header_row, _MOST_TITLE_ROWS) + _ROWS]
    width = min(max([len(block.guess.roles), *map(len, first_rows)]), _COLUMNS)
    rows = [[_printable(text_at(row, column)) for column in range(width)] for row in first_rows]
    roles = [*block.roles, *["ignore"] * width]
    columns = [Column(_printable(text_at(block.headings, column)), roles[column]) for column in range(width)]
    return Sheet(name, block.header_row, rows, columns, is_used)


def _printable(cell: str) -> str:
    return cell[:_CHARACTERS].encode(errors="replace").decode()


class _Reading:
    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.rows: list[tuple[Block, list[Row]]] = []
        self.problems: list[Finding] = []
        self.warnings: list[Finding] = []
        self.first: Block | None = None
        self.lacks_dates = False

    def add(self, blocks: Sequence[Block]) -> None:
        for block in blocks:
            self.first = self.first or block
            problems = list(self._misfits(block)) or list(block.problems())
            self.problems += problems
            for column in () if block.said or problems else block.guess.unused:
                self.warnings.append(
                    finding(block.at(block.header_row, column), "unused_column", block.headings[column])
                )
            if not problems and block.seats():
                self._add_rows(block)

    def _misfits(self, block: Block) -> Iterator[Finding]:
        """Refuses to take roles that were said of the first headings for others that are laid out differently."""
        assert self.first
        if block.said and block.headings != self.first.headings and block.guess.roles != self.first.guess.roles:
            yield finding(block.at(block.header_row or None), "sheets_differ")

    def _add_rows(self, block: Block) -> None:
        rows = rows_of(block, self.choices, self.warnings)
        is_undated = bool(rows) and not any(text_at(cells, block.column("date")) for cells in block.rows)
        self.lacks_dates |= is_undated
        if is_undated and not self.choices.night:
            self.problems.append(finding(block.at(None), "no_date"))
        else:
            self.rows.append((block, rows))

    def contents(self, clock: Clock, sheets: list[Sheet], encoding: str | None) -> Contents:
        if not self.problems and not any(rows for _, rows in self.rows):
            self.problems.append(
                finding(Place(), "no_games" if self.first and any(self.first.headings) else "no_headings")
            )
        places, texts = {}, []
        for block, rows in self.rows:
            column = block.column("date")
            for row in rows if column is not None else ():
                if (text := text_at(row.cells, column)) not in places:
                    places[text] = block.at(row.number, column)
                texts.append(text)
        nights = Nights(texts, self.choices, clock)
        reader = GameReader(nights, self.choices)
        for block, rows in self.rows:
            reader.add(block, rows)
        games = reader.games()
        if len(games) > limits.IMPORT_GAMES:
            raise SheetError("too_large", "games")
        if len({score.name for game in games for score in game.scores}) > limits.IMPORT_NAMES:
            raise SheetError("too_large", "names")
        new_years = (finding(places[text], "new_year", nights.by_text[text]) for text in nights.new_years)
        problems, warnings = [*self.problems, *reader.problems], [*self.warnings, *new_years, *on_two_sheets(games)]
        asks = (*nights.asks, *["night"] * self.lacks_dates, *["scale"] * reader.has_decimals)
        return Contents(games, problems[:MAX_PROBLEMS], warnings[:MAX_PROBLEMS], sheets, encoding, asks)
