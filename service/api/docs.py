"""The OpenAPI document, and a page that shows it with nothing from another host."""

import re
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec
import yaml
from flask import Blueprint, Response, request, send_from_directory

from desk import views
from desk.incidents import Incident
from desk.similar import SimilarTicket
from diagnosis.collector import Script
from diagnosis.version import VERSION
from service.api.bodies import NewFeedback, NewMessage, NewReply
from service.web import as_json

blueprint = Blueprint("docs", __name__)

_HERE = Path(__file__).parent
_PAGE_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'"


@cache
def specification() -> dict[str, Any]:
    """The routes come from openapi.yaml, and the schemas from the types that they use."""
    document: dict[str, Any] = yaml.safe_load((_HERE / "openapi.yaml").read_bytes())
    document["info"]["version"] = VERSION
    shown = [views.Ticket, views.TicketSummary, views.Parked, views.Channel, Script]
    _, schemas = msgspec.json.schema_components(
        [*shown, SimilarTicket, Incident, NewMessage, NewReply, NewFeedback],
        ref_template="#/components/schemas/{name}",
    )
    for name, schema in schemas.items():
        if re.match(rf"{name}\(", schema.get("description", "")):
            del schema["description"]  # a dataclass's automatic docstring
        if not name.startswith("New"):  # what we send always has every key
            schema["required"] = list(schema["properties"])
    document["components"]["schemas"].update(schemas)
    return document


@blueprint.get("/openapi.json")
def openapi() -> Response:
    return as_json({**specification(), "servers": [{"url": request.script_root or "/"}]})


@blueprint.get("/docs")
def page() -> Response:
    response = send_from_directory(_HERE, "docs.html")
    response.headers["Content-Security-Policy"] = _PAGE_POLICY
    return response


@blueprint.get("/docs/<name>")
def asset(name: str) -> Response:
    folder = _HERE if name == "docs.js" else str(files("flask_swagger_ui") / "dist")
    return send_from_directory(folder, name)
