"""Query strings: waiting, filters and pages."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypeVar

import msgspec
from flask import Response, request, url_for
from msgspec import Meta, Struct

from desk.store.models import Stage, Status
from diagnosis.report import Verdict
from service.web import as_json, checked

T = TypeVar("T")

LONGEST_WAIT = 25


class Waiting(Struct):
    wait: Annotated[float, Meta(ge=0)] = 0


class Page(Struct, forbid_unknown_fields=True):
    limit: Annotated[int, Meta(ge=1, le=500)] = 50
    after: str | None = None


class TicketPage(Page, forbid_unknown_fields=True):
    status: Status | None = None
    stage: Stage | None = None
    channel: str | None = None
    verdict: Verdict | None = None
    cause: str | None = None
    requester: str | None = None
    owner: str | None = None
    external_id: str | None = None

    @property
    def filters(self) -> dict[str, str]:
        given = msgspec.structs.asdict(self).items()
        return {key: value for key, value in given if value and key not in Page.__struct_fields__}


def read_query(kind: type[T]) -> T:
    return checked(request.args.to_dict(), kind, strict=False, where="in the query: ")


def wait_seconds() -> float:
    return min(read_query(Waiting).wait, LONGEST_WAIT)


def paged(page: Page, fetch: Callable[[str | None, int], Sequence[Any]]) -> Response:
    """`fetch` is given the last id of the page before, and the most items to return."""
    items = fetch(page.after, page.limit + 1)
    following = None
    if len(items) > page.limit:
        query: dict[str, Any] = {**request.args.to_dict(), "after": items[page.limit - 1].id}
        following = url_for(request.endpoint or "", _external=True, **query)
    return as_json({"items": items[: page.limit], "next": following})
