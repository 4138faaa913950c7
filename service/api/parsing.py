"""From a request's bytes to plain data, within the limits."""

import json
from typing import Any

import gevent
from flask import request
from gunicorn.http.errors import ParseException

from service.api.turns import Turns
from service.common import limits
from service.common.refusal import Refusal, invalid


def query() -> dict[str, str]:
    for name, values in request.args.lists():
        if len(values) > 1:
            raise invalid(name, "Must be given only once.")
    return request.args.to_dict()


def body(turns: Turns) -> bytes:
    """A key's long bodies are read one at a time, so those that wait take no memory of ours."""
    environ = request.environ  # gunicorn has checked the length, and ends the stream there
    if environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower() != "application/json":
        raise Refusal("unsupported_media_type", "Send JSON, with the header Content-Type: application/json.")
    stated = int(environ.get("CONTENT_LENGTH") or limits.BODY_BYTES)
    if limits.LONG_BODY_BYTES < stated <= limits.BODY_BYTES:
        turns.wait_for_own_place()
    # One byte more than the limit shows that a body of unstated length is over it.
    if stated > limits.BODY_BYTES or len(data := _receive(stated + 1, limits.BODY_SECONDS)) > limits.BODY_BYTES:
        raise Refusal("too_large", "A request's body may be at most 1 MiB.")
    if len(data) > limits.LONG_BODY_BYTES:
        turns.wait_for_places()
    return data


def file(turns: Turns) -> bytes:
    """Whatever its type is said to be: browsers and spreadsheets disagree about those."""
    too_large = Refusal("too_large", "A file may be at most 20 MiB.")
    if (request.content_length or 0) > limits.IMPORT_BYTES:
        raise too_large
    turns.wait_for_own_place()
    if len(data := _receive(limits.IMPORT_BYTES + 1, limits.IMPORT_SECONDS)) > limits.IMPORT_BYTES:
        raise too_large
    turns.wait_for_places()
    return data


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


def _receive(most: int, seconds: int) -> bytes:
    try:
        with gevent.Timeout(seconds, TimeoutError):
            data: bytes = request.environ["wsgi.input"].read(most)
    except TimeoutError:
        raise Refusal("too_slow", f"The body took over {seconds} seconds to arrive. Send it again.") from None
    except (OSError, ParseException) as error:
        raise Refusal("unreadable", f"The body is broken: {error}.") from None
    if len(data) < int(request.environ.get("CONTENT_LENGTH") or 0):  # half of a CSV file may still look whole
        raise Refusal("unreadable", "The body was cut off. Send it again.")
    return data
