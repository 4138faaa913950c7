"""Stores the codes that devices are showing, and how many wrong ones each club has typed."""

from service.common import limits
from service.common.values import Id
from service.store.database import Db, advisory_lock, first, scalar

_EXPIRY = f"now() + interval '{limits.PAIRING_SECONDS} seconds'"
_SECONDS_LEFT = "ceil(extract(epoch FROM {} - now()))::int"


def lock_and_sweep(db: Db) -> None:
    """Lets one code be added at a time, so that the caps hold on any number of servers. Forgets the expired ones."""
    advisory_lock(db, "pairings")
    db.execute("DELETE FROM pairings WHERE expires_at <= now()")


def wait_for_address(db: Db, address_digest: bytes) -> int | None:
    """Returns the seconds until this address may have another code, or None if it may now."""
    query = f"""
        SELECT {_SECONDS_LEFT.format("min(expires_at)")} FROM pairings
        WHERE address_digest = %s AND key_id IS NULL HAVING count(*) >= %s"""
    return first(db, int, query, (address_digest, limits.OPEN_CODES_PER_ADDRESS))


def make_room(db: Db) -> None:
    """If the server has all the open codes that it may, drops the oldest of the address that has most."""
    query = """
        DELETE FROM pairings WHERE key_id IS NULL AND code = (
            SELECT code FROM pairings
            WHERE key_id IS NULL AND (SELECT count(*) FROM pairings WHERE key_id IS NULL) >= %s
            ORDER BY count(*) OVER (PARTITION BY address_digest) DESC, expires_at LIMIT 1)"""
    db.execute(query, (limits.OPEN_CODES,))


def add(db: Db, code: str, secret_digest: bytes, address_digest: bytes) -> bool:
    """Adds a code, and returns whether it was free."""
    query = f"INSERT INTO pairings VALUES (%s, %s, %s, {_EXPIRY}) ON CONFLICT (code) DO NOTHING"
    return db.execute(query, (code, secret_digest, address_digest)).rowcount > 0


def lock_open(db: Db, code: str) -> bool:
    """Returns whether this code awaits approval, and if so keeps it that way until the commit."""
    query = "SELECT true FROM pairings WHERE code = %s AND key_id IS NULL AND expires_at > now() FOR UPDATE"
    return bool(scalar(db, query, (code,)))


def approve(db: Db, code: str, club: Id, key_id: Id) -> None:
    """Gives a code its key, and its device time to fetch that even if the code was about to expire."""
    query = f"UPDATE pairings SET club_id = %s, key_id = %s, expires_at = {_EXPIRY} WHERE code = %s"
    db.execute(query, (club, key_id, code))


def is_waiting(db: Db, secret_digest: bytes) -> bool:
    query = "SELECT key_id IS NULL FROM pairings WHERE secret_digest = %s AND expires_at > now()"
    return bool(scalar(db, query, (secret_digest,)))


def take_approved(db: Db, secret_digest: bytes) -> tuple[Id, Id] | None:
    """Removes an approved pairing, and returns its club and its key."""
    query = """
        DELETE FROM pairings WHERE secret_digest = %s AND key_id IS NOT NULL AND expires_at > now()
        RETURNING club_id, key_id"""
    return db.execute(query, (secret_digest,)).fetchone()


def wait_for_club(db: Db, club: Id) -> int | None:
    """Returns the seconds until this club may type another code, or None if it may now. It types one at a time."""
    advisory_lock(db, f"wrong codes {club}")
    db.execute("DELETE FROM wrong_codes WHERE club_id = %s AND expires_at <= now()", (club,))
    query = f"SELECT {_SECONDS_LEFT.format('expires_at')} FROM wrong_codes WHERE club_id = %s AND count >= %s"
    return first(db, int, query, (club, limits.WRONG_CODES))


def count_wrong_code(db: Db, club: Id) -> None:
    query = f"""
        INSERT INTO wrong_codes VALUES (%s, 1, {_EXPIRY})
        ON CONFLICT (club_id) DO UPDATE SET count = wrong_codes.count + 1"""
    db.execute(query, (club,))
