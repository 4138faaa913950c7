from typing import Annotated

import segno
from flask import Response
from marshmallow import validate

from service.api import paging
from service.api.route import Call, Route, json_reply
from service.common.values import About, Id, Json, Value
from service.store import keys
from service.store.keys import ROLES, Actor, Key, NewKey
from service.validation import strict_fields
from service.validation.schemas import Field, body, reply

_LINK = strict_fields.Text(strict_fields.storable, {}, required=True, validate=validate.Length(1, 500))
_ROLE = strict_fields.choice(ROLES, required=True)


def for_members() -> Field:
    return strict_fields.Flag(metadata={"description": "Says that a viewer's key is for members' phones."})


@Route("GET", "/me", "viewer", reply=reply(Actor), spends_spare=False)
def get_own_key(call: Call) -> Actor:
    """The name and role of the key that asks."""
    return call.actor


@Route(
    "GET",
    "/keys",
    "manager",
    query=paging.parameters(strict_fields.time(), strict_fields.uuid()),
    reply=paging.page_of("Key", reply(Key)),
)
def list_keys(call: Call) -> Json:
    """The club's keys, oldest first, revoked ones included."""
    found = keys.list_page(call.db, call.club, *paging.window(call.query))
    return paging.page(call.query, found, lambda key: (key.created_at, key.id))


@Route(
    "POST",
    "/keys",
    "manager",
    body=body("KeyInput", name=strict_fields.name(required=True), role=_ROLE, for_members=for_members()),
    reply=reply(NewKey),
    statuses={201: "Created."},
    examples={"A tablet": {"name": "Table 3", "role": "recorder"}},
)
def create_key(call: Call) -> Response:
    """Make a key.

    A viewer reads; a recorder also adds players and records games; a manager does everything.
    """
    return json_reply(keys.create(call.db, call.club, **call.body), 201)


@Route("POST", "/keys/spare", "manager", reply=reply(NewKey), statuses={201: "Created."})
def create_spare_key(call: Call) -> Response:
    """Make the club's spare manager key, for a recovery sheet.

    The spare before it is revoked. A key stops being `spare` when it is used for anything but `GET /me`.
    """
    return json_reply(keys.replace_spare(call.db, call.actor), 201)


@Route(
    "PATCH",
    "/keys/<id:key_id>",
    "manager",
    body=body("KeyChanges", name=strict_fields.name(required=True), for_members=for_members()),
    reply=reply(Key),
)
def rename_key(call: Call, key_id: Id) -> Key:
    """Rename a key, even a revoked one.

    Every log then shows the new name for what it recorded.
    """
    return keys.rename(call.db, call.club, key_id, **call.body)


@Route("DELETE", "/keys/<id:key_id>", "manager", reply=reply(Key))
def revoke_key(call: Call, key_id: Id) -> Key:
    """Revoke a key, at once."""
    return keys.revoke(call.db, call.club, key_id)


class QrCode(Value, frozen=True):
    image: Annotated[str, About("An SVG picture, as a data URI.")]


@Route(
    "POST",
    "/qr",
    "manager",
    body=body("QrInput", text=_LINK),
    reply=reply(QrCode),
    examples={"A pairing link": {"text": "http://scorekeeper.local:8000/#key=sk_0123"}},
)
def draw_qr_code(call: Call) -> QrCode:
    """Draw a link as a QR code, to pair a device. Nothing is stored."""
    return QrCode(segno.make_qr(call.body["text"], encoding="utf-8").svg_data_uri(light="white", omitsize=True))
