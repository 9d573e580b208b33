"""A cursor over "tickets updated since", kept wholly on the tracker's own clock."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

import msgspec

from channels.protocol import Batch, Changed

# A change can show up in a list late: search indexes lag, and a cluster's clocks differ.
OVERLAP = timedelta(minutes=10)
TICK = timedelta(seconds=1)
# Timestamps count whole seconds, so a ticket this fresh may change again and keep its timestamp.
FRESH = 2 * TICK

Update = tuple[str, datetime]


class Cursor(msgspec.Struct, frozen=True):
    polled: datetime
    seen: dict[str, datetime]


def advance(
    cursor: str | None,
    opened: datetime,
    now: datetime,
    updated_since: Callable[[datetime], Iterable[Update]],
) -> Batch:
    """`now` must be read before the list is, so that a change made meanwhile is seen next time.

    The first poll starts from when the channel was `opened`, however late it gets through.
    """
    last = _decode(cursor)
    since = min(last.polled if last else opened, now) - OVERLAP
    updates = {key: updated for key, updated in updated_since(since) if updated >= since}
    if last is None:
        last = Cursor(opened, {key: at for key, at in updates.items() if at <= opened + TICK})
    changed = sorted(
        (key for key, updated in updates.items() if last.seen.get(key) != updated),
        key=updates.__getitem__,
    )
    fresh = {key for key in changed if updates[key] > now - FRESH}
    seen = {key: at for key, at in updates.items() if key not in fresh and at >= now - OVERLAP}
    return Batch([Changed(key) for key in changed], _encode(now, seen))


def _encode(polled: datetime, seen: dict[str, datetime]) -> str:
    return msgspec.json.encode(Cursor(polled, seen)).decode()


def _decode(cursor: str | None) -> Cursor | None:
    try:
        return msgspec.json.decode(cursor or "", type=Cursor)
    except msgspec.DecodeError:
        return None  # none yet, or left by a channel of another kind that had this name
