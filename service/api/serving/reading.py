"""From a request's bytes to plain data, within the limits."""

import json
from typing import Any

import gevent
from flask import request
from gunicorn.http.errors import ParseException

from service import limits
from service.refusal import Refusal, invalid


def query() -> dict[str, str]:
    for name, values in request.args.lists():
        if len(values) > 1:
            raise invalid(name, "Must be given only once.")
    return request.args.to_dict()


def body() -> bytes:
    if request.mimetype != "application/json":
        raise Refusal("unsupported_media_type", "Send JSON, with the header Content-Type: application/json.")
    if (request.content_length or 0) > limits.BODY_BYTES or len(data := _receive()) > limits.BODY_BYTES:
        raise Refusal("too_large", "A request's body may be at most 1 MiB.")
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


def _receive() -> bytes:
    # One byte more than the limit shows that a body of unstated length is over it.
    request.max_content_length = limits.BODY_BYTES + 1
    too_slow = Refusal("too_slow", f"The body took over {limits.BODY_SECONDS} seconds to arrive. Send it again.")
    try:
        with gevent.Timeout(limits.BODY_SECONDS, too_slow):
            return request.get_data()
    except ParseException as error:
        raise Refusal("unreadable", f"The body is broken: {error}.") from None
