from flask import Response
from marshmallow import fields

from service.api.route import Call, KeylessCall, Route, json_reply
from service.api.routes.keys import for_members
from service.commands import pairings
from service.commands.pairings import Claim, Pairing
from service.store.keys import Key
from service.validation import strict_fields
from service.validation.schemas import body, reply


@Route(
    "POST",
    "/pairings",
    None,
    body=body("PairingInput"),
    may_lack_body=True,
    reply=reply(Pairing),
    statuses={201: "Created."},
)
def start_pairing(call: KeylessCall) -> Response:
    """Get a short code for this device to show.

    It lasts ten minutes. A manager approves it, and meanwhile the device claims its key about once a second.
    """
    return json_reply(pairings.start(call.db, call.address), 201)


@Route(
    "POST",
    "/pairings/claim",
    None,
    body=body("ClaimInput", secret=strict_fields.Text(strict_fields.storable, {}, required=True)),
    reply=reply(Claim),
)
def claim_pairing(call: KeylessCall) -> Claim:
    """Ask for this device's key.

    After the code has expired or the key has been given, the answer is 404: start another pairing.
    """
    return pairings.claim(call.db, call.body["secret"])


@Route(
    "POST",
    "/pairings/approve",
    "manager",
    body=body(
        "ApprovalInput",
        code=fields.String(required=True, metadata={"description": "In any case, with or without spaces."}),
        role=strict_fields.choice(("viewer", "recorder"), required=True),
        name=strict_fields.name(required=True),
        for_members=for_members(),
    ),
    reply=reply(Key),
    examples={"A wall screen": {"code": "wdjb mjht", "role": "viewer", "name": "TV"}},
)
def approve_pairing(call: Call) -> Key:
    """Let in the device that shows this code.

    Any text that is no open code answers 422 `unknown_code`, and too many of those answer 429.
    """
    return pairings.approve(call.db, call.club, **call.body)
