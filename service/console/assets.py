"""The style sheets, the script and the icon."""

from functools import cache
from importlib.resources import files

from flask import Blueprint, Response, send_from_directory, url_for

from desk.store.columns import digest

blueprint = Blueprint("assets", __name__)

_FOLDER = files("templates") / "console" / "static"
_YEAR = 365 * 86400


@blueprint.get("/static/<name>")
def file(name: str) -> Response:
    return send_from_directory(str(_FOLDER), name, max_age=_YEAR)


def url(name: str) -> str:
    """It changes with the file, so browsers may keep each for good."""
    return url_for("console.assets.file", name=name, v=_version(name))


@cache
def _version(name: str) -> str:
    return digest((_FOLDER / name).read_bytes())[:10]
