"""The club's earlier imports, as its log has them."""

from collections.abc import Collection

import msgspec
from msgspec.structs import replace

from service.commands.imports.fingerprints import Fingerprint
from service.common.values import Id, Value
from service.store import club_log, imports
from service.store.database import Db


class EarlierImport(Value, frozen=True):
    id: Id
    marks: list[Fingerprint]
    players: list[Id]  # those whom it added
    nights: list[str] | None = None  # its first and last; None if it was read as the first importer read files
    replaced: dict[Id, Id] = {}  # noqa: RUF012 (by each of its games, the one that it replaced)
    taken_back: bool = False

    @property
    def games(self) -> list[Id]:
        return imports.game_ids(self.id, len(self.marks))


def of_club(db: Db, club: Id) -> dict[Id, EarlierImport]:
    """Returns them by id, oldest first."""
    found: dict[Id, EarlierImport] = {}
    for entry in club_log.of_types(db, club, ("games_imported", "import_deleted")):
        assert entry.subject
        if entry.type == "import_deleted":
            found[entry.subject] = replace(found[entry.subject], taken_back=True)
        else:
            found[entry.subject] = msgspec.convert(entry.resolved | {"id": entry.subject}, EarlierImport)
    return found


def superseded(history: Collection[EarlierImport]) -> set[Id]:
    """Returns the games that an import which stands has replaced, directly or through others."""
    replaced = {new: old for each in history for new, old in each.replaced.items()}
    found = set()
    for game in (game for each in history if not each.taken_back for game in each.replaced):
        while game in replaced:
            found.add(game := replaced[game])
    return found
