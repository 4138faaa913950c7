"""What the club's log keeps of an imported game. It holds no name, and outlasts renames and corrections."""

import hashlib
import re
import unicodedata
from functools import lru_cache

import msgspec

from service.common.values import Value
from service.spreadsheets.contents import SheetGame


class Fingerprint(Value, frozen=True, array_like=True):
    game: str  # a hash of its night, type, names and scores
    partial_hashes: tuple[str, ...]  # of its night and names, of its night and scores, and of its names with scores

    @property
    def with_night(self) -> tuple[str, ...]:
        return self.partial_hashes[:2]


def fingerprint_of(game: SheetGame) -> Fingerprint:
    scores = sorted((_folded(each.name), each.score) for each in game.scores)
    parts = [game.night, [name for name, _ in scores]], [game.night, sorted(score for _, score in scores)], scores
    return Fingerprint(_hash([game.night, game.game_type, scores], 20), tuple(_hash(part, 10) for part in parts))


def _hash(content: object, length: int) -> str:
    return hashlib.sha256(msgspec.json.encode(content)).hexdigest()[:length]


@lru_cache(maxsize=8192)
def _folded(name: str) -> str:
    """Folds a name for hashing. Stored hashes rest on this, so unlike the folding for search it never changes."""
    return re.sub(r"[\s\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
