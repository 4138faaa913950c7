from typing import Annotated

from service.api import filters, paging
from service.api.route import Call, Route
from service.common.values import About, Json
from service.queries import debts
from service.queries.debts import Debt, DebtTotal
from service.validation.schemas import reply
from service.validation.strict_fields import time, uuid

_TOTALS = Annotated[
    list[DebtTotal],
    About(
        "The sum for each payer and payee over all pages, largest first. "
        f"For the whole club, only the largest {debts.CLUB_TOTALS}."
    ),
]


@Route(
    "GET",
    "/debts",
    "viewer",
    query={
        **filters.games(),
        "player": uuid(metadata={"description": "Only what this player, or a team of theirs, owes or is owed."}),
        "payer": uuid(metadata={"description": "Only what this player or team owes."}),
        "payee": uuid(metadata={"description": "Only what this player or team is owed."}),
        **paging.parameters(time(), uuid(), uuid(), uuid()),
    },
    reply=paging.page_of("Debt", reply(Debt), totals=reply(_TOTALS)),
)
def list_debts(call: Call) -> Json:
    """What is still owed, newest sitting first.

    These are the `settle_up` lines of every sitting that is neither void nor imported. To settle one, record a `pay`
    in its `game`.
    """
    scope = filters.scope(call)
    parties = debts.Parties(*(filters.person(call, name) for name in ("player", "payer", "payee")))
    found = debts.list_page(call.db, scope, parties, *paging.window(call.query))
    return paging.page(call.query, found, lambda debt: debt.cursor) | {"totals": debts.totals(call.db, scope, parties)}
