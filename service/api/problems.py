"""Turns every failure into an RFC 9457 problem document."""

import json
from http import HTTPStatus
from typing import Annotated, get_args

import msgspec
from flask import Flask, Response
from msgspec import UNSET, UnsetType
from werkzeug.exceptions import HTTPException

from service.common.refusal import Refusal
from service.common.values import About, Id, Value
from service.operations.club_file.container import Cause
from service.spreadsheets.contents import Finding, NameInFile, Sheet

MEDIA_TYPE = "application/problem+json"

# Any other code is a rule's, and answers 422.
STATUSES = {
    "unreadable": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "manager_required": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "too_slow": 408,
    "id_reused": 409,
    "version_conflict": 409,
    "not_latest": 409,
    "log_damaged": 409,
    "too_large": 413,
    "unsupported_media_type": 415,
    "too_many_requests": 429,
    "internal_error": 500,
    "unavailable": 503,
    "newer_release": 503,
    "disk_full": 503,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}


class Problem(Value, frozen=True):
    """Why a request was refused. Nothing was stored, except perhaps after a 503: send that one again."""

    title: str
    status: int
    code: Annotated[str, About("Stable, for programs. Expect new ones.", example="out_of_turn")]
    detail: Annotated[str, About("What went wrong, for people.", example="It is another player's turn.")]
    errors: Annotated[
        dict[str, list[str]] | UnsetType, About("With `invalid`: messages by field, as in `events.0.dice`.")
    ] = UNSET
    index: Annotated[int | UnsetType, About("The batch's event at fault, from 0.")] = UNSET
    version: Annotated[int | UnsetType, About("With `version_conflict`: the game's version.")] = UNSET
    event: Annotated[Id | UnsetType, About("The move that no longer fits, or the latest entry.")] = UNSET
    hand: Annotated[str | UnsetType, About("In Oicho-Kabu: the hand of the refused move.", example="field_2")] = UNSET
    game: Annotated[Id | UnsetType, About("The game that stands in the way.")] = UNSET
    players: Annotated[list[Id] | UnsetType, About("With `tie_at_cut`: the equals. Else those at fault.")] = UNSET
    problems: Annotated[list[Finding] | UnsetType, About("With `bad_file`: up to 100.")] = UNSET
    cause: Annotated[str | UnsetType, About(f"With `bad_file`, for a club's file: {', '.join(get_args(Cause))}.")] = (
        UNSET
    )
    places: Annotated[int | UnsetType, About("With `tie_at_cut`: how many of them go on.")] = UNSET
    match: Annotated[Id | UnsetType, About("With `round_unfinished`: one such match.")] = UNSET
    stage: Annotated[int | UnsetType, About("The stage of a plan that can't be played, from 1.")] = UNSET
    warnings: Annotated[list[Finding] | UnsetType, About("With `bad_file`: this and the rest are as in a preview.")] = (
        UNSET
    )
    sheets: list[Sheet] | UnsetType = UNSET
    names: list[NameInFile] | UnsetType = UNSET
    encoding: str | UnsetType | None = UNSET
    retry_after: Annotated[int | UnsetType, About("With a 429 from pairing: the seconds to wait.")] = UNSET
    asks: list[str] | UnsetType = UNSET


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _respond)
    app.register_error_handler(HTTPException, _from_routing)


def document(status: int, refusal: Refusal) -> str:
    problem = {"title": HTTPStatus(status).phrase, "status": status, "code": refusal.code, "detail": refusal.detail}
    return json.dumps(problem | msgspec.to_builtins(refusal.extra))


def _respond(refusal: Refusal) -> Response:
    status = STATUSES.get(refusal.code, 422)
    wait = refusal.extra.get("retry_after")
    headers = {"Retry-After": str(wait)} if wait else _HEADERS.get(status)
    return Response(document(status, refusal), status, headers, mimetype=MEDIA_TYPE)


def _from_routing(error: HTTPException) -> Response:
    status = error.code or 500
    code = next((code for code in STATUSES if STATUSES[code] == status), "unreadable")
    detail = "Nothing is at this address. Ids are UUIDs." if status == 404 else str(error.description)
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    return Response(document(status, Refusal(code, detail)), status, headers, mimetype=MEDIA_TYPE)
