"""A table as JSON, or as a file."""

import io

from flask import Response, send_file
from marshmallow import fields, validate

from service.api.serving.routes import Call, json_reply
from service.reports.files import FORMATS, render
from service.reports.sheets import Report
from service.store import clubs
from service.validation.shapes import Field

MEDIA_TYPES = tuple(each.media_type for name, each in FORMATS.items() if name != "json")


def parameters() -> dict[str, Field]:
    return {"format": fields.String(load_default="json", validate=validate.OneOf(list(FORMATS)))}


def send(call: Call, report: Report) -> Response:
    extension = call.query["format"]
    if extension == "json":
        return json_reply(report.value)
    name, content = render(clubs.get(call.db, call.club), extension, report)
    if extension == "html":
        policy = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
        return Response(content, headers=policy, mimetype=FORMATS[extension].media_type)
    return send_file(
        io.BytesIO(content), FORMATS[extension].media_type, as_attachment=True, download_name=name, conditional=False
    )
