import io

from flask import Response, send_file
from marshmallow import fields, validate

from service.api.serving import filters
from service.api.serving.routes import Call, Route
from service.nights import parse_night
from service.refusal import invalid
from service.reports import standings
from service.reports.files import FORMATS, file_name
from service.reports.standings import NightStandings, RangeStandings, Standings
from service.store import clubs
from service.store.clubs import Club
from service.validation.fields import game_type
from service.validation.shapes import Field, reply

_FILES = tuple(each.media_type for name, each in FORMATS.items() if name != "json")


def _format() -> Field:
    return fields.String(load_default="json", validate=validate.OneOf(list(FORMATS)))


@Route(
    "GET",
    "/nights/<night>/standings",
    "viewer",
    query={"game_type": game_type(), "format": _format()},
    reply=reply(NightStandings),
    other_media=_FILES,
)
def get_night_standings(call: Call, night: str) -> Response:
    """A night's standings.

    `night` is a date, `tonight`, `last` (the one before, even if empty) or `latest` (the newest with games).
    """
    try:
        wanted = parse_night(night)
    except ValueError as error:
        raise invalid("night", str(error)) from None
    club = clubs.get(call.db, call.club)
    table = standings.of_night(call.db, club, wanted, call.query.get("game_type"))
    return _file(club, table, call.query["format"])


@Route(
    "GET",
    "/standings",
    "viewer",
    query={**filters.games(), "format": _format()},
    reply=reply(RangeStandings),
    other_media=_FILES,
)
def get_standings(call: Call) -> Response:
    """The standings over a range of nights.

    Leave out an end to reach back to the first night, or up to the newest.
    """
    club = clubs.get(call.db, call.club)
    table = standings.of_range(call.db, club, filters.scope(call))
    return _file(club, table, call.query["format"])


def _file(club: Club, table: Standings, extension: str) -> Response:
    content = FORMATS[extension].write(club, table)
    if extension in ("json", "html"):
        response = Response(content, mimetype=FORMATS[extension].media_type)
        response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'"
        return response
    name = file_name(club, table, extension)
    return send_file(
        io.BytesIO(content), FORMATS[extension].media_type, as_attachment=True, download_name=name, conditional=False
    )
