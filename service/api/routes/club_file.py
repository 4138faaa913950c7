import io
from datetime import UTC, datetime

from flask import Response, send_file

from service.api import incoming
from service.api.route import BYTES, Call, FileBody, Route, dry_run, json_reply
from service.common import limits
from service.operations.club_file import container, loading, saving
from service.operations.club_file.container import ClubFile
from service.store import clubs
from service.validation.schemas import reply

_UPLOAD = FileBody(limits.CLUB_FILE_BYTES, limits.CLUB_FILE_SECONDS, container.too_large)


@Route("GET", "/club/file", "manager", reply=None, other_media=(BYTES,))
def download_club_file(call: Call) -> Response:
    """The club's own file: a zip of all its records, with no secret in it.

    Every later release loads it. A club with a damaged log answers 409 `log_damaged`.
    """
    club, file = clubs.get(call.db, call.club), io.BytesIO()
    saving.save(call.db, club.id, file)
    file.seek(0)
    name = saving.file_name(club, club.night_of(datetime.now(UTC)))
    return send_file(file, BYTES, as_attachment=True, download_name=name, conditional=False)


@Route(
    "POST",
    "/club/file",
    "manager",
    query=dry_run(),
    file=_UPLOAD,
    reply=reply(loading.LoadedFile),
    statuses={201: "Stored.", 200: "Nothing was stored: this was a dry run."},
)
def load_club_file(call: Call) -> Response:
    """Load a club's own file into this club, all or nothing.

    The body is the file, of up to 100 MiB and 1 GiB unpacked; or a form with `file`. The file's settings replace the
    club's, and its keys arrive revoked. A club that has players answers 422 `club_not_empty`, also to a retry of a
    request that was stored. A file that is cut short, changed or from a newer release answers 422 `bad_file`, with
    its `cause`. Allow several minutes for an answer.
    """
    data, _, _ = incoming.file_and_parts(_UPLOAD, call.body)
    file = ClubFile(io.BytesIO(data), limits.CLUB_FILE_UNPACKED_BYTES)
    with call.db.transaction(force_rollback=call.query["dry_run"]):
        return json_reply(loading.load(call.db, call.club, file), 200 if call.query["dry_run"] else 201)
