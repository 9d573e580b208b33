"""Takes in a site's history. Imported tickets are diagnosed, and never answered by themselves."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from sqlalchemy.orm import Session

from channels.protocol import Refused, Thread, Tracker, Unavailable
from desk.context import Desk
from desk.errors import Erased, Invalid
from desk.mail_intake import Mail, take_mail
from desk.mirror import mirror
from desk.store.models import Ticket
from mail.archives import iter_mail

_PATIENCE = 5  # tries at one thread while a tracker asks us to wait


@dataclass
class Tally:
    new: int = 0
    known: int = 0
    erased: int = 0
    unreadable: list[str] = field(default_factory=list)  # why, for each


def mails_in(desk: Desk, paths: Sequence[Path]) -> Iterator[bytes]:
    for path in paths:
        yield from iter_mail(path, desk.settings.limits.for_reading())


def import_mail(desk: Desk, channel: str, mails: Iterable[bytes], tally: Tally) -> None:
    for content in mails:
        _store(desk, partial(take_mail, desk, mail=Mail(content, channel, imported=True)), tally)


def tracker_named(desk: Desk, name: str) -> Tracker:
    channel = desk.channels.get(name)
    if not isinstance(channel, Tracker):
        raise Invalid(f"the settings have no ticket system named {name} whose history can be read")
    return channel


def threads_of(tracker: Tracker, keys: Iterable[str], skipped: list[str]) -> Iterator[Thread]:
    for key in keys:
        try:
            yield _read_patiently(tracker, key)
        except Refused as error:
            skipped.append(f"{key}: {error}")


def _read_patiently(tracker: Tracker, key: str) -> Thread:
    """A long history runs into rate limits."""
    for _ in range(_PATIENCE - 1):
        try:
            return tracker.read(key)
        except Unavailable as error:
            if error.retry_after is None:
                raise
            time.sleep(error.retry_after)
    return tracker.read(key)


def import_history(desk: Desk, name: str, keys: Iterable[str], tally: Tally) -> None:
    for thread in threads_of(tracker_named(desk, name), keys, tally.unreadable):
        take = partial(mirror, desk, name=name, thread=thread, whole=True, imported=True)
        _store(desk, take, tally)


def _store(desk: Desk, take: Callable[[Session], tuple[Ticket, bool]], tally: Tally) -> None:
    try:
        _, is_new = desk.write(take)
    except Erased:
        tally.erased += 1
    else:
        tally.new += is_new
        tally.known += not is_new
