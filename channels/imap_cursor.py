"""How far each IMAP folder has been read, and what waits in it."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any

import msgspec
from imapclient import IMAPClient
from msgspec.structs import replace

_DAY = 86400


class Place(msgspec.Struct, frozen=True):
    """Stored in the cursor, so its fields are kept for ever. Times are epoch seconds."""

    validity: int
    uid: int  # the last one handled
    # Mail up to this UID was there before we were; it is taken only if not older than `floor`.
    backlog: int
    floor: int  # all mail that arrived earlier was handled, or was never wanted


@dataclass(frozen=True)
class Waiting:
    folder: str
    uid: int
    arrived: float
    size: int
    wanted: bool


def load(cursor: str | None) -> dict[str, Place]:
    try:
        return msgspec.json.decode(cursor or "{}", type=dict[str, Place])
    except msgspec.DecodeError:  # the channel was of another kind before
        return {}


def dump(places: dict[str, Place]) -> str:
    return msgspec.json.encode(places).decode()


def open_folder(imap: IMAPClient, folder: str, place: Place | None, since: date | None) -> Place:
    """Select the folder, read-only, and give the place from which to go on."""
    status = imap.select_folder(folder, readonly=True)
    validity = int(status[b"UIDVALIDITY"])
    if place and place.validity == validity:
        return place
    last = max(imap.search(["UID", "*"]), default=0) if status[b"EXISTS"] else 0
    if place:  # renumbered: what comes twice is recognised by the desk
        return Place(validity, 0, last, place.floor)
    if since:
        midnight = datetime(since.year, since.month, since.day, tzinfo=UTC)
        return Place(validity, 0, last, int(midnight.timestamp()))
    return Place(validity, last, last, int(datetime.now(UTC).timestamp()))


def find_waiting(imap: IMAPClient, folder: str, place: Place, most: int) -> list[Waiting]:
    """The next mails of the selected folder, in order."""
    uids = imap.search(["UID", f"{max(place.uid, place.backlog) + 1}:*"])
    # `N:*` matches the last mail even when its UID is below N.
    uids = [uid for uid in uids if uid > max(place.uid, place.backlog)]
    if place.uid < place.backlog:
        uids += imap.search(_backlog_query(place))
    rows = imap.fetch(sorted(uids)[:most], ["INTERNALDATE", "RFC822.SIZE"])
    waiting = []
    for uid, row in sorted(rows.items()):
        if not row.get(b"INTERNALDATE"):  # someone has just deleted it
            continue
        arrived = row[b"INTERNALDATE"].timestamp()
        wanted = uid > place.backlog or arrived >= place.floor
        waiting.append(Waiting(folder, uid, arrived, row.get(b"RFC822.SIZE") or 0, wanted))
    return waiting


def caught_up(place: Place) -> Place:
    """Raise the floor to yesterday, which allows for a server whose clock is behind."""
    yesterday = (int(datetime.now(UTC).timestamp()) // _DAY - 1) * _DAY
    return replace(place, uid=max(place.uid, place.backlog), floor=max(place.floor, yesterday))


def _backlog_query(place: Place) -> list[Any]:
    # The server compares whole days in its own zone, so this is loose and `wanted` is exact.
    day = datetime.fromtimestamp(place.floor, UTC).date() - timedelta(days=1)
    # A move to a new server can stamp years of mail as new; its Date header still tells.
    long_ago = ["SENTBEFORE", day - timedelta(days=30), "HEADER", "Date", ":"]
    return ["UID", f"{place.uid + 1}:{place.backlog}", "SINCE", day, "NOT", long_ago]
