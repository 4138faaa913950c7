from flask import Response, current_app

from service.api.serving.routes import Call, Route
from service.reports.live import Changed, News, Watcher
from service.store.database import as_json


@Route("GET", "/live", "viewer", reply=None, other_media=("text/event-stream",))
def follow_changes(call: Call) -> Response:
    """Follow the club's games as Server-Sent Events.

    Read it with a streaming `fetch`, so that the key stays in a header. `game` gives the `id`, `version` and `status`
    of a game that changed. `reset` means read everything again: it comes on connecting, and after a rename, a merge,
    a change to a competition or a rebuild. A comment comes at least every ten seconds. The stream closes when its key
    is revoked.
    """
    watcher: Watcher = current_app.extensions["watcher"]
    frames = (_frame(news) for news in watcher.follow(call.actor))
    unbuffered = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return Response(frames, headers=unbuffered, mimetype="text/event-stream")


def _frame(news: News) -> str:
    if isinstance(news, Changed):
        return f"event: game\ndata: {as_json(news)}\n\n"
    return "event: reset\ndata: {}\n\n" if news == "reset" else ": heartbeat\n\n"
