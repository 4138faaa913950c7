"""Founding a club, and changing its settings."""

import warnings

import tzlocal

from service.common.nights import zone_named
from service.common.values import Json
from service.domain.rules import house
from service.domain.rules.registry import GAMES
from service.store import club_log, clubs, keys
from service.store.clubs import Club
from service.store.database import Db
from service.store.keys import Actor


def create(db: Db, name: str, timezone: str | None = None, *, needs_setup: bool = False) -> tuple[Club, str]:
    """Founds a club, by default in this machine's time zone. Returns it with its first manager key."""
    with db.transaction():
        club = clubs.create(db, name, timezone or _machine_zone(), needs_setup)
        return club, keys.create(db, club.id, "Manager", "manager").key


def create_first(db: Db) -> tuple[Club, str] | None:
    """Founds a club if the database has none."""
    with db.transaction():
        db.execute("LOCK TABLE clubs IN SHARE ROW EXCLUSIVE MODE")  # two servers may be starting
        return None if clubs.count(db) else create(db, "My club", needs_setup=True)


def change(db: Db, actor: Actor, changes: Json) -> Club:
    with db.transaction():
        club_log.lock(db, actor.club)
        before = clubs.get(db, actor.club)
        rules = {
            name: house.resolve(GAMES[name], requested, before.rules[name], f"rules.{name}")
            for name, requested in changes.get("rules", {}).items()
        }
        after = clubs.update(db, actor.club, changes | {"rules": rules})
        changed = [name for name in changes if name != "rules" and getattr(before, name) != getattr(after, name)]
        changed += [f"rules.{game}" for game in rules if before.rules[game] != after.rules[game]]
        if changed:
            club_log.append(db, actor, "settings_changed", {"settings": changed})
    return after


def _machine_zone() -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            return zone_named(tzlocal.get_localzone_name() or "UTC")
    except (LookupError, ValueError):
        return "UTC"
