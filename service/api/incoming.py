"""Reads the request under way, within the limits: its key, its query and its body."""

import io
import json
import socket
from collections.abc import Callable
from typing import Any

import gevent
from flask import request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

from service.api.route import FileBody
from service.common import limits
from service.common.refusal import Refusal, invalid
from service.common.sockets import is_readable

_BODY_LIMIT = f"A request's body may be at most {limits.BODY_BYTES // 2**20} MiB."
_KEYLESS_LIMIT = f"Without a key, a body may be at most {limits.SHORT_BODY_BYTES // 2**10} KiB."


def bearer_token() -> str:
    scheme, _, secret = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("unauthorized", "Send a key in the header Authorization: Bearer KEY.")
    return str(secret.strip())


def address() -> str:
    """Returns the client's address. Only a proxy on this machine is believed about whom it forwards for."""
    peer = request.remote_addr or ""
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    return forwarded if forwarded and peer in ("127.0.0.1", "::1", "::ffff:127.0.0.1") else peer


def is_abandoned() -> bool:
    """Returns whether this is a read whose client has hung up.

    A write is always carried through, for its retry to find.
    """
    if request.method not in ("GET", "HEAD"):
        return False
    client = request.environ["gunicorn.socket"]
    try:
        return is_readable(client, 0) and not client.recv(1, socket.MSG_PEEK)
    except OSError:
        return True


def query() -> dict[str, str]:
    for name, values in request.args.lists():
        if len(values) > 1:
            raise invalid(name, "Must be given only once.")
    return request.args.to_dict()


def is_body_short() -> bool:
    """Returns whether the request says that its body is short. One of unstated length may not be."""
    environ = request.environ
    return (
        "HTTP_TRANSFER_ENCODING" not in environ and int(environ.get("CONTENT_LENGTH") or 0) <= limits.SHORT_BODY_BYTES
    )


def lacks_json() -> bool:
    return bool(request.environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower() != "application/json")


def body(wait_for_turn: Callable[[], object]) -> bytes:
    """Reads a JSON body. Before reading a long one, it waits for its turn."""
    _require_json()
    return _receive(limits.BODY_BYTES, limits.BODY_SECONDS, _BODY_LIMIT, wait_for_turn)


def keyless_body() -> bytes:
    _require_json()
    return _receive(limits.SHORT_BODY_BYTES, limits.BODY_SECONDS, _KEYLESS_LIMIT, lambda: None)


def _require_json() -> None:
    if lacks_json():
        raise Refusal("unsupported_media_type", "Send JSON, with the header Content-Type: application/json.")


def file(expected: FileBody, wait_for_turn: Callable[[], object]) -> bytes:
    """Reads a file, whatever its type is said to be: browsers and spreadsheets disagree about those."""
    room = limits.BODY_BYTES if _is_form() else 0  # for the other parts
    return _receive(expected.max_bytes + room, expected.seconds, _file_limit(expected), wait_for_turn)


def file_and_parts(expected: FileBody, data: bytes) -> tuple[bytes, str, dict[str, bytes]]:
    """Returns the file in a body; and if the body is a form, the file's name and the other parts."""
    if not _is_form():
        return data, "", {}
    parser = FormDataParser(lambda *_, **__: io.BytesIO(), silent=False, max_form_parts=2)  # no file on the disk
    others = "".join(f", and may have one part `{name}`" for name in expected.other_parts)
    wrong_parts = invalid("file", f"A form must have one part `file`, with a file name{others}.")
    try:
        _, form, files = parser.parse(io.BytesIO(data), request.mimetype, len(data), request.mimetype_params)
    except RequestEntityTooLarge:
        raise wrong_parts from None
    except ValueError as error:
        raise Refusal("unreadable", f"The form is broken: {error}.") from None
    if len(files.getlist("file")) != 1 or {*form, *files} - {"file", *expected.other_parts}:
        raise wrong_parts
    parts = {name: text.encode() for name, text in form.items()} | {name: each.read() for name, each in files.items()}
    content = parts.pop("file")
    if len(content) > expected.max_bytes:
        raise Refusal("too_large", _file_limit(expected))
    return content, files["file"].filename or "", parts


def _file_limit(expected: FileBody) -> str:
    return f"A file may be at most {expected.max_bytes // 2**20} MiB."


def _is_form() -> bool:
    return request.mimetype == "multipart/form-data"


def parse(data: bytes) -> Any:
    try:
        parsed = json.loads(data)
    except ValueError as error:
        raise Refusal("unreadable", f"The body is not JSON: {error}.") from None
    except RecursionError:
        raise Refusal("unreadable", "The body is nested too deeply.") from None
    # A megabyte of tiny values takes thirty in memory, so it must not be kept while the database is waited for.
    if sum(map(data.count, b",[{")) > limits.BODY_VALUES:
        del parsed
        raise invalid("body", f"Must hold at most {limits.BODY_VALUES:,} values.")
    return parsed


def _receive(max_bytes: int, seconds: int, limit: str, wait_for_turn: Callable[[], object]) -> bytes:
    stated = int(request.environ.get("CONTENT_LENGTH") or 0)  # gunicorn has checked it, and ends the stream there
    if stated <= max_bytes:
        if not is_body_short():
            wait_for_turn()
        data = _read(max_bytes + 1, seconds)  # one byte more shows that a body of unstated length is over the limit
        if len(data) < stated:  # half of a CSV file may still look whole
            raise Refusal("unreadable", "The body was cut off. Send it again.")
        if len(data) <= max_bytes:
            return data
    raise Refusal("too_large", limit)


def _read(max_bytes: int, seconds: int) -> bytes:
    try:
        with gevent.Timeout(seconds, TimeoutError):
            data: bytes = request.environ["wsgi.input"].read(max_bytes)
    except TimeoutError:
        raise Refusal("too_slow", f"The body took over {seconds} seconds to arrive. Send it again.") from None
    except (OSError, ParseException) as error:
        raise Refusal("unreadable", f"The body is broken: {error}.") from None
    return data
