import hashlib
import json
from functools import cache
from pathlib import Path

import flask_swagger_ui
from flask import Blueprint, Response, send_from_directory

blueprint = Blueprint("pages", __name__, static_folder="static", static_url_path="/static")

_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
# The hash of no text at all. Printing adds an empty <style>, and fills it by script.
_EMPTY_STYLE = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"
_SWAGGER_UI = Path(flask_swagger_ui.__file__).with_name("dist")
_STATIC = Path(__file__).with_name("static")
_YEAR = 365 * 24 * 3600


@blueprint.get("/")
def app() -> Response:
    """Serves the page.

    Its files' addresses change with their content, so a browser keeps them and a reload costs one round trip.
    """
    return _page((_STATIC / "index.html").read_text().replace('"/static/', f'"/assets/{_version()}/'), _EMPTY_STYLE)


@blueprint.get("/assets/<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    return send_from_directory(_STATIC, name, max_age=_YEAR if version == _version() else None)


@blueprint.get("/sw.js")
def service_worker() -> Response:
    files = ["/", *(f"/assets/{_version()}/{file.relative_to(_STATIC).as_posix()}" for file in _files())]
    release = f"Object.assign(self, {json.dumps({'VERSION': _version(), 'FILES': files})});\n"
    return Response(release + (_STATIC / "sw.js").read_text(), mimetype="text/javascript")


@blueprint.get("/docs")
def docs() -> Response:
    return _page((_STATIC / "docs.html").read_text(), "'unsafe-inline'")


@blueprint.get("/docs/<name>")
def docs_asset(name: str) -> Response:
    return send_from_directory(_SWAGGER_UI, name)


@blueprint.after_request
def _forbid_sniffing(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _page(text: str, inline_styles: str) -> Response:
    policy = f"{_POLICY}; style-src 'self' {inline_styles}"
    return Response(text, headers={"Content-Security-Policy": policy, "Cache-Control": "no-cache"})


def _files() -> list[Path]:
    return sorted(file for file in _STATIC.rglob("*.*") if file.suffix not in (".ts", ".txt"))


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in _files())).hexdigest()[:12]
