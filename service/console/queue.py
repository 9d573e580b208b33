"""The queue."""

from typing import Any

import msgspec
from flask import Blueprint, Response, url_for

from desk import incidents, queue, taught, views
from service.api.queries import read_query
from service.console.pages import channel_names, page
from service.web import current_desk

blueprint = Blueprint("queue", __name__)


@blueprint.get("/")
def show() -> Response:
    desk, wanted = current_desk(), read_query(queue.Wanted)

    def varied(**changes: str) -> str:
        """This page with other filters, from its start."""
        changed = msgspec.structs.replace(wanted, **{"after": "", **changes})
        query: dict[str, Any] = {k: v for k, v in msgspec.to_builtins(changed).items() if v}
        return url_for(".show", **query)

    return page(
        "queue",
        wanted=wanted,
        varied=varied,
        found=queue.page(desk, wanted),
        most_counted=queue.MOST_COUNTED,
        nobody=queue.NOBODY,
        causes=taught.rules_in_force(desk).causes,
        channels=channel_names(),
        incidents=incidents.listing(desk, None, 5, only_open=True),
        failing=[channel for channel in views.channels(desk) if is_failing(channel)],
        has_parked=bool(views.parked(desk, None, 1)),
    )


def is_failing(channel: views.Channel) -> bool:
    failed, worked = channel.last_error_at, channel.last_success_at
    return failed is not None and (worked is None or failed > worked)
