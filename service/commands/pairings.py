"""Pairing by a short code, as in RFC 8628: a device shows the code, a manager types it, and the device gets a key."""

import re
import secrets
import unicodedata
from typing import Annotated

from service.common import limits
from service.common.refusal import Refusal
from service.common.values import About, Id, Value
from service.store import keys, pairings
from service.store.database import Db
from service.store.keys import Key, Role

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # with no vowel, a code spells no word, and has no O or I to take for a digit
_LENGTH = 8


class Pairing(Value, frozen=True):
    code: Annotated[str, About("Eight consonants, to show.", example="WDJBMJHT")]
    secret: Annotated[str, About("To claim the key with. Never show it.")]
    expires_in: Annotated[int, About("The seconds for which the code lasts.", example=limits.PAIRING_SECONDS)]


class Claim(Value, frozen=True):
    key: Annotated[str | None, About("Null until a manager has approved the code. It is given once.")]
    for_members: Annotated[bool, About("Whether the manager said that this is a member's phone.")] = False


def start(db: Db, address: str) -> Pairing:
    secret, address_digest = secrets.token_hex(20), keys.digest(address)
    with db.transaction():
        pairings.lock_and_sweep(db)
        if seconds := pairings.wait_for_address(db, address_digest):
            detail = f"This address has {limits.OPEN_CODES_PER_ADDRESS} open codes. Wait until one expires."
            raise Refusal("too_many_requests", detail, retry_after=seconds)
        pairings.make_room(db)
        while True:
            code = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
            if pairings.add(db, code, keys.digest(secret), address_digest):
                return Pairing(code, secret, limits.PAIRING_SECONDS)


def approve(db: Db, club: Id, code: str, name: str, role: Role, for_members: bool = False) -> Key:
    """Makes the device's key. Nobody learns its secret: the device is given a new one when it claims the key."""
    code = re.sub(r"[\W_ー]", "", unicodedata.normalize("NFKC", code)).upper()  # ー is a Japanese keyboard's hyphen
    with db.transaction():
        if seconds := pairings.wait_for_club(db, club):
            detail = f"{limits.WRONG_CODES} wrong codes have been typed. Try again in {seconds} seconds."
            raise Refusal("too_many_requests", detail, retry_after=seconds)
        if pairings.lock_open(db, code):
            key = keys.create(db, club, name, role, for_members=for_members)
            pairings.approve(db, code, club, key.id)
            return keys.get(db, club, key.id)
        pairings.count_wrong_code(db, club)  # committed, although the request is refused
    raise Refusal("unknown_code", "No device is showing that code. It is mistyped, has expired, or has been used.")


def claim(db: Db, secret: str) -> Claim:
    if pairings.is_waiting(db, keys.digest(secret)):
        return Claim(None)
    with db.transaction():
        approved = pairings.take_approved(db, keys.digest(secret))
        if key := approved and keys.replace_secret(db, *approved):
            return Claim(key.key, key.for_members)
    raise Refusal("not_found", "That pairing has expired, or its key has been given or revoked. Start another.")
