from flask import Response

from service.api import downloads
from service.api.openapi.game_schemas import REPLAY
from service.api.route import Call, Route
from service.common.values import Id
from service.domain.analysis.lead import Replay
from service.exports.game_reports import GameReport
from service.projections import games
from service.queries import replays
from service.store import clubs
from service.validation.strict_fields import choice


@Route("GET", "/games/<id:game_id>/replay", "viewer", reply=REPLAY)
def get_game_replay(call: Call, game_id: Id) -> Replay:
    """A game step by step, with its lead and its turning point.

    It is the whole game in one answer, finished or not, as it stands after its corrections.
    """
    return replays.of_game(call.db, games.get(call.db, call.club, game_id))


@Route(
    "GET",
    "/games/<id:game_id>/report",
    "viewer",
    query={"format": choice(("text", "html"), load_default="text"), "language": downloads.parameters()["language"]},
    reply=None,
    other_media=("text/plain", "text/html"),
)
def get_game_report(call: Call, game_id: Id) -> Response:
    """A game's sheets or ledger, with its turning point.

    `text` is a message for a chat group, and `html` a page to print.
    """
    report = GameReport(call.db, clubs.get(call.db, call.club), game_id, call.query.get("language", "en"))
    return downloads.send_page(call.query["format"], report.html() if call.query["format"] == "html" else report.text())


download_game_report = downloads.as_file(get_game_report)
