"""Finds which of a file's games the club already has, and which are its imported games with one part changed."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, timedelta

from service.commands.imports.earlier import EarlierImport
from service.commands.imports.fingerprints import Fingerprint
from service.common.values import Id, Value
from service.spreadsheets.contents import SheetGame

_MOST_COMPARED = 50  # earlier games that have a part in common with one row


class Content(Value, frozen=True):
    """What makes two games the same, however each was recorded."""

    night: date
    game_type: str
    scores: frozenset[tuple[Id, int]]


class Row(Value, frozen=True, eq=False):
    game: SheetGame
    fingerprint: Fingerprint
    content: Content | None  # None if one of its names matches nobody for sure


class Imported(Value, frozen=True):
    by: EarlierImport
    mark: Fingerprint


class Stored:
    """The club's games that a file's rows may be, each of which answers for one row at the most."""

    def __init__(self, imported: Mapping[Id, Imported], contents: Mapping[Id, Content], ids: Collection[Id]) -> None:
        """`contents` has the games that count, and `ids` those that the file names, void or not."""
        self._imported, self._contents, self._ids, self._taken = imported, contents, ids, set[Id]()

    def without_known(self, rows: Sequence[Row]) -> list[Row]:
        """Returns the rows that no stored game answers for. The surer kinds of match come first."""
        self._taken = set(self._ids)
        rows = [row for row in rows if row.game.label.lower() not in self._ids]
        by_fingerprint = self._index((each.mark, game) for game, each in self._imported.items())
        rows = [row for row in rows if not self._take(by_fingerprint[row.fingerprint])]
        by_content = self._index((content, game) for game, content in self._contents.items())
        return [row for row in rows if not self._take(by_content[row.content])]

    def misread_import(self, new: Iterable[Row]) -> Id | None:
        """Returns an import by the first importer that may be this very file, read as it read files then."""
        new_nights = {row.game.night for row in new}
        for game in self._unmatched():
            earlier, night = self._imported[game].by, self._contents[game].night
            if earlier.nights is None and new_nights & {night, night - timedelta(days=1)}:
                return earlier.id
        return None

    def edits(self, new: Sequence[Row], rows_in_file: int) -> dict[Row, Id]:
        """Pairs new rows with the imported games that the file lacks and that they are most like."""
        by_part = self._index(
            (part, game) for game in self._unmatched() for part in self._imported[game].mark.partial_hashes
        )
        pairs = [
            (row, game)
            for row in new
            for part in row.fingerprint.partial_hashes
            for game in by_part[part][-_MOST_COMPARED:]
        ]

        def likeness(pair: tuple[Row, Id]) -> int:
            return len(pair[0].content.scores & self._contents[pair[1]].scores) if pair[0].content else 0

        edits: dict[Row, Id] = {}
        for row, game in sorted(pairs, key=likeness, reverse=True):
            if row not in edits and self._take([game]):
                edits[row] = game
        shared = Counter(self._imported[game].by.id for game in self._taken if game in self._imported)

        def is_chance(row: Row, game: Id) -> bool:
            """The same scores on another night are chance, unless the two files are much the same."""
            earlier = self._imported[game].by
            is_other_file = 2 * shared[earlier.id] < min(len(earlier.marks), rows_in_file)
            return is_other_file and set(row.fingerprint.with_night).isdisjoint(self._imported[game].mark.with_night)

        return {row: game for row, game in edits.items() if not is_chance(row, game)}

    def _unmatched(self) -> list[Id]:
        return [game for game in self._imported if game in self._contents and game not in self._taken]

    def _index(self, keyed: Iterable[tuple[object, Id]]) -> defaultdict[object, list[Id]]:
        """Lists the games under each key, with those that count last, since they are taken from the end."""
        index = defaultdict[object, list[Id]](list)
        for key, game in sorted(keyed, key=lambda each: each[1] in self._contents):
            index[key].append(game)
        return index

    def _take(self, games: list[Id]) -> bool:
        while games:
            if (game := games.pop()) not in self._taken:
                self._taken.add(game)
                return True
        return False
