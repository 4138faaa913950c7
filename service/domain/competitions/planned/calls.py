"""Calls matches to the tables, so that every tablet, phone and board names the same ones."""

from collections.abc import Sequence

from service.common.values import Id
from service.domain.competitions.planned.matches import Match


def called(matches: Sequence[Match]) -> set[Id]:
    """Returns the matches in play, and as many ready ones as can be played beside them, those under way first."""
    chosen, tables, players = set[Id](), set[str | None](), set[Id]()
    for match in sorted(matches, key=lambda each: (each.status != "playing", not each.games)):
        is_free = not match.game_in_play and match.table not in tables and players.isdisjoint(match.players)
        if match.status == "playing" or (match.status == "ready" and is_free):
            chosen.add(match.id)
            tables.add(match.table)
            players.update(match.players)
    return chosen
