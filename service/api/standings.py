import io
from collections.abc import Callable
from functools import partial

from flask import Response, send_file
from marshmallow import fields, validate

from service.api.serving import filters
from service.api.serving.routes import Call, Route
from service.nights import parse_night
from service.refusal import invalid
from service.reports import standings
from service.reports.files import FORMATS, render
from service.reports.standings import NightStandings, RangeStandings, Standings
from service.store import clubs
from service.store.clubs import Club
from service.validation.fields import game_type, switch
from service.validation.shapes import Field, reply

_FILES = tuple(each.media_type for name, each in FORMATS.items() if name != "json")


def _choices() -> dict[str, Field]:
    return {
        "format": fields.String(load_default="json", validate=validate.OneOf(list(FORMATS))),
        "teams": switch(metadata={"description": "The teams' own table. Without it, only the printed page has them."}),
    }


@Route(
    "GET",
    "/nights/<night>/standings",
    "viewer",
    query={"game_type": game_type(), **_choices()},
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
    return _file(call, club, partial(standings.of_night, call.db, club, wanted, call.query.get("game_type")))


@Route(
    "GET",
    "/standings",
    "viewer",
    query={**filters.games(), **_choices()},
    reply=reply(RangeStandings),
    other_media=_FILES,
)
def get_standings(call: Call) -> Response:
    """The standings over a range of nights.

    Leave out an end to reach back to the first night, or up to the newest.
    """
    club = clubs.get(call.db, call.club)
    return _file(call, club, partial(standings.of_range, call.db, club, filters.scope(call)))


def _file(call: Call, club: Club, read: Callable[[bool], Standings]) -> Response:
    extension, teams = call.query["format"], call.query["teams"]
    tables = [read(teams)]
    if FORMATS[extension].adds_teams and not teams:
        tables.append(read(True))
    name, content = render(club, extension, tables, teams=teams)
    if extension in ("json", "html"):
        response = Response(content, mimetype=FORMATS[extension].media_type)
        response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'"
        return response
    return send_file(
        io.BytesIO(content), FORMATS[extension].media_type, as_attachment=True, download_name=name, conditional=False
    )
