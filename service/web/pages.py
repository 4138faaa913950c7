from pathlib import Path

import flask_swagger_ui
from flask import Blueprint, Response, send_from_directory

blueprint = Blueprint("pages", __name__, static_folder="static", static_url_path="/static")

_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_SWAGGER_UI = Path(flask_swagger_ui.__file__).with_name("dist")


@blueprint.get("/")
def app() -> Response:
    return _page("index.html")


@blueprint.get("/docs")
def docs() -> Response:
    return _page("docs.html", f"{_POLICY}; style-src 'self' 'unsafe-inline'")


@blueprint.get("/docs/<name>")
def docs_asset(name: str) -> Response:
    return send_from_directory(_SWAGGER_UI, name)


def _page(name: str, policy: str = _POLICY) -> Response:
    response = blueprint.send_static_file(name)
    response.headers["Content-Security-Policy"] = policy
    return response


@blueprint.after_request
def _never_sniffed(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
