from flask import Response
from marshmallow import fields

from service.api import downloads, filters, paging
from service.api.route import Call, Route, json_reply
from service.exports import reports
from service.exports.formats import FORMATS
from service.queries import results
from service.queries.results import CompleteRow
from service.validation import strict_fields
from service.validation.schemas import reply


@Route(
    "GET",
    "/results",
    "viewer",
    query={
        **filters.statistics(),
        **downloads.parameters(("json", "csv", "xlsx")),
        **paging.parameters(
            strict_fields.time(), strict_fields.time(), strict_fields.uuid(), fields.Integer(strict=True)
        ),
        "teams": strict_fields.switch(metadata={"description": "The games of teams instead of people's."}),
        "complete": strict_fields.switch(metadata={"description": "Everyone's games, with `members` and `guest`."}),
    },
    reply=paging.page_of("Result", reply(CompleteRow)),
    other_media=(FORMATS["csv"].media_type, FORMATS["xlsx"].media_type),
)
def list_results(call: Call) -> Response:
    """A row for each player of each finished game, oldest first.

    JSON comes in pages. A file has them all, and with `complete` an import brings them back whole.
    """
    scope, teams = filters.scope(call), None if call.query["complete"] else call.query["teams"]
    if call.query["format"] == "json":
        page = paging.page(
            call.query, results.list_page(call.db, scope, teams, *paging.window(call.query)), lambda each: each[1]
        )
        return json_reply(page | {"items": [row for row, _ in page["items"]]})
    return downloads.send(call, reports.of_results(results.list_all(call.db, scope, teams), teams=teams))


download_results = downloads.as_file(list_results)
