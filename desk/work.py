"""The work table: asking for work, finding what was lost, and what is parked."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, delete, or_, select, update
from sqlalchemy.orm import Session

from desk import audit, counters
from desk.context import Desk
from desk.errors import NotFound
from desk.store.columns import digest
from desk.store.database import insert_or_update, upsert
from desk.store.models import ChannelState, Reply, Ticket, Work, WorkKind

# The queues. Each has its own workers, so none waits for another. Within CHANNELS each channel
# has a lane of its own, which runs one thing at a time and so occupies one worker at most.
QUEUES = TICKETS, BULK, CHANNELS = "tickets", "bulk", "channels"
# Large tickets and second tries share BULK's workers, but do not wait for the end of an import.
LARGE = f"{BULK}:large"

REWAKE_AFTER = timedelta(seconds=15)
_SWEEP_BATCH = 200


def channel_lane(name: str) -> str:
    return f"{CHANNELS}:{name}"


def queue_of(lane: str) -> str:
    return lane.partition(":")[0]


def work_id(kind: WorkKind, channel: str | None, target: str) -> str:
    return digest(kind, channel or "", target)[:24]


def enqueue(
    desk: Desk,
    session: Session,
    kind: WorkKind,
    target: str,
    *,
    channel: str | None = None,
    ticket_id: str | None = None,
    bulk: bool = False,  # one of very many, for which nobody is waiting
    large: bool = False,
) -> None:
    """Ask for work in the caller's transaction. Asking twice makes it run at least once more."""
    now = desk.now()
    identity = work_id(kind, channel, target)
    lane = channel_lane(channel) if channel else BULK if bulk else LARGE if large else TICKETS
    # Bulk work is left to the sweep, which hands it to the broker a little at a time.
    woken_at = now if desk.wake and lane != BULK else None
    afresh = {"lane": lane, "attempts": 0, "parked": False, "due_at": now, "woken_at": woken_at}
    row = {"id": identity, "kind": kind, "target": target, "channel": channel, **afresh}
    row["ticket_id"] = ticket_id
    insert_or_update(session, Work, row, renew=tuple(afresh), count="asked")
    if woken_at:
        _wake_on_commit(session, identity, lane)


def is_ready(now: datetime) -> ColumnElement[bool]:
    unleased = or_(Work.leased_until.is_(None), Work.leased_until <= now)
    return Work.parked.is_(False) & (Work.due_at <= now) & unleased


def wake_ready(session: Session, lane: str, now: datetime, *, insist: bool = False) -> None:
    """Wake the front of a lane. Unless we insist, a recent wake is trusted to be on its way."""
    front = session.execute(
        select(Work.id, Work.woken_at)
        .where(Work.lane == lane, is_ready(now))
        .order_by(Work.due_at)
        .limit(1 if lane.startswith(CHANNELS) else _SWEEP_BATCH)
        .with_for_update(skip_locked=True)
    ).all()
    lost = [id for id, woken in front if insist or woken is None or woken <= now - REWAKE_AFTER]
    if lost:
        session.execute(update(Work).where(Work.id.in_(lost)).values(woken_at=now))
    for identity in lost:
        _wake_on_commit(session, identity, lane)


def _wake_on_commit(session: Session, identity: str, lane: str) -> None:
    session.info.setdefault("wake", {})[identity] = queue_of(lane)


def sweep(desk: Desk, crowded: Collection[str] = ()) -> None:
    """Wake work that is due, whose message the broker lost, or whose worker died.

    A `crowded` queue is passed over: while its workers are away, the broker would fill up.
    """
    connect_channels(desk)
    now = desk.now()
    with desk.writing() as session:
        if desk.settings.retention_days and not session.get(Work, work_id("tidy", None, "")):
            ask_to_tidy(desk, session)
        for lane in open_lanes(session, now):
            if queue_of(lane) not in crowded:
                wake_ready(session, lane, now)
        counters.add(session, now, counters.SWEEPS)


def open_lanes(session: Session, now: datetime) -> list[str]:
    """All but those of channels that are busy, or that asked us to wait."""
    free = or_(ChannelState.busy_until.is_(None), ChannelState.busy_until <= now)
    names = session.scalars(select(ChannelState.name).where(free))
    return [TICKETS, LARGE, BULK, *(channel_lane(name) for name in names)]


def ask_to_tidy(desk: Desk, session: Session) -> None:
    enqueue(desk, session, "tidy", "", large=True)


def connect_channels(desk: Desk) -> None:
    """Note when each channel was first seen, and see that it is being polled."""
    with desk.store.reading() as session:
        polled = set(session.scalars(select(Work.channel).where(Work.id.in_(_poll_ids(desk)))))
    for name in desk.channels.keys() - polled:
        with desk.writing() as session:
            # Trackers stamp their posts in whole seconds.
            first_seen = {"name": name, "connected_at": desk.now().replace(microsecond=0)}
            session.execute(
                upsert(session, ChannelState).values(first_seen).on_conflict_do_nothing()
            )
            enqueue(desk, session, "poll", name, channel=name)


def _poll_ids(desk: Desk) -> list[str]:
    return [work_id("poll", name, name) for name in desk.channels]


def resume(desk: Desk, *, stopped_by_us: bool = False) -> None:
    """Take back every lease. Only for a caller that knows that no worker is running."""
    now = desk.now()
    with desk.writing() as session:
        if stopped_by_us:  # so the work is not to blame
            cut_short = (Work.lease.is_not(None), Work.attempts > 0)
            session.execute(update(Work).where(*cut_short).values(attempts=Work.attempts - 1))
        begun = Work.lease.is_not(None) | Work.woken_at.is_not(None)
        free = {"lease": None, "leased_until": None, "woken_at": None}
        session.execute(update(Work).where(begun).values(free))
        session.execute(update(Work).where(Work.due_at > now).values(due_at=now))
        held = ChannelState.lease.is_not(None)
        session.execute(update(ChannelState).where(held).values(lease=None, busy_until=None))


def retry(desk: Desk, identity: str, author: str | None = None) -> None:
    """Run parked work again. For a reply, the caller vouches that it did not go out."""

    def unpark(session: Session) -> None:
        work = session.get(Work, identity)
        if work is None or not work.parked:
            raise NotFound("there is no parked work with this id")
        if author:
            audit.record(desk, session, author, "retried parked work", work.ticket_id, work.kind)
        if work.kind == "diagnose":
            queued = update(Ticket).values(status="queued", error=None)
            session.execute(queued.where(Ticket.id == work.target))
        elif work.kind == "send":
            pending = update(Reply).values(state="pending", error=None)
            stuck = Reply.state.in_(["failed", "unknown"])
            session.execute(pending.where(Reply.id == work.target, stuck))
        large = queue_of(work.lane) == BULK
        enqueue(desk, session, work.kind, work.target, channel=work.channel, large=large)

    desk.write(unpark)


def cancel(session: Session, kind: WorkKind, channel: str | None, target: str) -> None:
    session.execute(delete(Work).where(Work.id == work_id(kind, channel, target)))
