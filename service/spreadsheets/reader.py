"""The process that reads one file: its bytes come in on standard input, and its contents go out as JSON."""

import gc
import resource
import sys
from datetime import date

import msgspec

from service.common import limits
from service.spreadsheets import grids, rows
from service.spreadsheets.contents import MOST_PROBLEMS, Choices, Contents, Place, SheetError, finding


def contents_of(data: bytes, choices: Choices, today: date) -> Contents:
    try:
        found = rows.games_in(grids.read(data, choices.encoding), choices, today)
    except SheetError as fault:
        return Contents([], [finding(Place(), fault.code, fault.value)], [])
    return Contents(found.games, found.problems[:MOST_PROBLEMS], found.warnings[:MOST_PROBLEMS])


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (limits.IMPORT_MEMORY_BYTES, limits.IMPORT_MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (limits.IMPORT_READING_SECONDS, limits.IMPORT_READING_SECONDS))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    gc.disable()
    asked = msgspec.json.decode(sys.argv[1], type=tuple[Choices, date])
    sys.stdout.buffer.write(msgspec.json.encode(contents_of(sys.stdin.buffer.read(), *asked)))
