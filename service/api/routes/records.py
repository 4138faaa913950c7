from service.api import filters
from service.api.route import Call, Route
from service.queries import records
from service.queries.records import Records
from service.validation.schemas import reply
from service.validation.strict_fields import switch


@Route(
    "GET",
    "/records",
    "viewer",
    query={
        **filters.games(),
        "preset": filters.preset("The rules under which scores are compared.", load_default="club"),
        "teams": switch(metadata={"description": "The teams' own records."}),
    },
    reply=reply(Records),
)
def list_records(call: Call) -> Records:
    """The club's records for each game, and who holds them.

    Only finished games count, and guests hold none. Ties are shared.
    """
    return records.of_club(call.db, filters.scope(call), call.query["teams"])
