"""Sends a report as JSON, or as a file."""

import io
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from flask import Response, send_file

from service.api.route import BYTES, Call, Route, json_reply
from service.common.values import LANGUAGES
from service.exports.formats import FORMATS, SEPARATORS, Style, render
from service.exports.reports import Report
from service.store import clubs
from service.validation.schemas import Field
from service.validation.strict_fields import choice

MEDIA_TYPES = tuple(each.media_type for name, each in FORMATS.items() if name != "json")
NO_SCRIPTS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
    "X-Content-Type-Options": "nosniff",
}


def parameters(formats: Iterable[str] = FORMATS) -> dict[str, Field]:
    return {
        "format": choice(formats, load_default="json"),
        "language": choice(LANGUAGES, "Of a page, a message or a workbook, which then has headings for people."),
        "separator": choice(SEPARATORS, "Of a CSV file. Default: comma."),
    }


def style(call: Call) -> Style:
    return Style(call.query.get("language"), SEPARATORS[call.query.get("separator", "comma")])


def send(call: Call, report: Report) -> Response:
    chosen = call.query["format"]
    if chosen == "json":
        return json_reply(report.value)
    name, content = render(clubs.get(call.db, call.club), chosen, report, style(call))
    if chosen in ("html", "text"):
        return send_page(chosen, content)
    file = io.BytesIO(content)
    return send_file(file, FORMATS[chosen].media_type, as_attachment=True, download_name=name, conditional=False)


def send_page(format_name: str, content: bytes) -> Response:
    return Response(content, headers=NO_SCRIPTS, mimetype=FORMATS[format_name].media_type)


def as_file(route: Route) -> Route:
    """Copies a route so that it replies only with bytes.

    A generated client reads every reply as the first kind listed.
    """

    def view(call: Call, **path: Any) -> Response:
        response: Response = route.view(call, **path)
        response.content_type = BYTES
        return response

    view.__name__ = f"download_{route.name.partition('_')[2]}"
    view.__doc__ = f"The same as a file.\n\nWhat `{route.name}` answers, as plain bytes whatever its `format`."
    return replace(route, path=f"{route.path}/file", reply=None, other_media=(BYTES,))(view)
