from collections.abc import Callable
from functools import partial

from flask import Response

from service.api import downloads, filters
from service.api.route import Call, Route
from service.common.nights import parse_night
from service.common.refusal import invalid
from service.exports import reports
from service.exports.formats import is_for_people
from service.queries import standings
from service.queries.standings import NightStandings, RangeStandings, Standings
from service.store import clubs
from service.validation.schemas import Field, reply
from service.validation.strict_fields import game_type, switch


def _parameters() -> dict[str, Field]:
    about = {"description": "The teams' own table. Without it, only files for people have them."}
    return {**downloads.parameters(), "teams": switch(metadata=about)}


@Route(
    "GET",
    "/nights/<night>/standings",
    "viewer",
    query={
        "game_type": game_type(),
        "scored": switch(metadata={"description": "Makes `latest` the newest night with a result, if any has one."}),
        **_parameters(),
    },
    reply=reply(NightStandings),
    other_media=downloads.MEDIA_TYPES,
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
    kind = call.query.get("game_type")
    if wanted == "latest" and call.query["scored"]:
        wanted = standings.latest_scored(call.db, club, kind)
    return _send(call, partial(standings.of_night, call.db, club, wanted, kind))


@Route(
    "GET",
    "/standings",
    "viewer",
    query={**filters.games(), **_parameters()},
    reply=reply(RangeStandings),
    other_media=downloads.MEDIA_TYPES,
)
def get_standings(call: Call) -> Response:
    """The standings over a range of nights.

    Leave out an end to reach back to the first night, or up to the newest.
    """
    club = clubs.get(call.db, call.club)
    return _send(call, partial(standings.of_range, call.db, club, filters.scope(call)))


download_night_standings = downloads.as_file(get_night_standings)
download_standings = downloads.as_file(get_standings)


def _send(call: Call, read: Callable[[bool], Standings]) -> Response:
    teams = call.query["teams"]
    extra = read(True) if is_for_people(call.query["format"], downloads.style(call)) and not teams else None
    return downloads.send(call, reports.of_standings(read(teams), teams=teams, extra=extra))
