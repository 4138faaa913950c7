from typing import Annotated

import segno
from flask import Response
from marshmallow import fields, validate

from service.api.serving import paging
from service.api.serving.routes import Call, Resource, json_reply
from service.store import keys
from service.store.keys import ROLES, Actor, Key, NewKey
from service.validation import fields as strict
from service.validation.shapes import reply, schema
from service.values import About, Id, Json, Value

resource = Resource("Keys")

_LINK = strict.Text(strict.storable, {}, required=True, validate=validate.Length(1, 500))
_KEY_INPUT = {"name": strict.name(required=True), "role": fields.String(required=True, validate=validate.OneOf(ROLES))}


@resource.route("GET", "/me", "viewer", reply=reply(Actor))
def get_own_key(call: Call) -> Actor:
    """The name and role of the key that asks."""
    return call.actor


@resource.route(
    "GET",
    "/keys",
    "manager",
    query=paging.parameters(strict.time(), strict.uuid()),
    reply=paging.page_of("Key", reply(Key)),
)
def list_keys(call: Call) -> Json:
    """The club's keys, oldest first, revoked ones included."""
    with call.connect() as db:
        return paging.page(
            call.query,
            lambda after, limit: keys.listed(db, call.club, after, limit),
            lambda key: (key.created_at, key.id),
        )


@resource.route(
    "POST",
    "/keys",
    "manager",
    body=fields.Nested(schema("KeyInput", _KEY_INPUT, incoming=True)),
    reply=reply(NewKey),
    statuses={201: "Created."},
    examples={"A tablet": {"name": "Table 3", "role": "recorder"}},
)
def create_key(call: Call) -> Response:
    """Make a key.

    A viewer reads; a recorder also adds players and records games; a manager does everything.
    """
    with call.connect() as db:
        return json_reply(keys.create(db, call.club, **call.body), 201)


@resource.route("DELETE", "/keys/<id:key_id>", "manager", reply=reply(Key))
def revoke_key(call: Call, key_id: Id) -> Key:
    """Revoke a key, at once."""
    with call.connect() as db:
        return keys.revoke(db, call.club, key_id)


class QrCode(Value, frozen=True):
    image: Annotated[str, About("An SVG picture, as a data URI.")]


@resource.route(
    "POST",
    "/qr",
    "manager",
    body=fields.Nested(schema("QrInput", {"text": _LINK}, incoming=True)),
    reply=reply(QrCode),
    examples={"A pairing link": {"text": "http://scorekeeper.local:8000/#key=sk_0123"}},
)
def draw_qr_code(call: Call) -> QrCode:
    """Draw a link as a QR code, to pair a device. Nothing is stored."""
    return QrCode(segno.make_qr(call.body["text"], encoding="utf-8").svg_data_uri(light="white", omitsize=True))
