"""How the desk is doing, read from the database: the same answer from every process."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import get_args

from sqlalchemy import case, func, select
from sqlalchemy.orm import Session

from desk import counters
from desk.context import Desk
from desk.store.models import ChannelState, Counter, Reply, Work, WorkKind
from desk.work import QUEUES, is_ready, open_lanes, queue_of

WORK_STATES = ("ready", "running", "delayed", "parked")
UNSENT_STATES = ("pending", "sending", "failed", "unknown")
_SWEEP_MISSED = timedelta(seconds=30)
_STALLED = timedelta(seconds=60)


@dataclass(frozen=True)
class Vitals:
    work: dict[tuple[str, str], int]  # by queue and state
    queue_age: dict[str, float]  # seconds that the front of each queue has waited
    outcomes: dict[tuple[str, str], int]  # by kind of work and outcome
    outbox: dict[tuple[str, str], int]  # by channel and state
    outbox_age: dict[str, float]  # seconds, of each channel's oldest reply on its way
    last_success: dict[str, datetime | None]  # by channel
    last_error: dict[str, datetime | None]
    last_sweep: datetime | None


def measure(desk: Desk) -> Vitals:
    """Each key is there from the start, since an alert cannot see a series rise from nothing."""
    now, names = desk.now(), list(desk.channels)
    with desk.store.reading() as session:
        states = {state.name: state for state in session.scalars(select(ChannelState))}
        known = {name: states.get(name) or ChannelState() for name in names}
        fronts = _fronts(session, now)
        outbox, outbox_age = _outbox(session, names, now)
        return Vitals(
            work=_work(session, now),
            queue_age={it: (now - fronts.get(it, now)).total_seconds() for it in QUEUES},
            outcomes=_outcomes(session),
            outbox=outbox,
            outbox_age=outbox_age,
            last_success={name: state.last_success_at for name, state in known.items()},
            last_error={name: state.last_error_at for name, state in known.items()},
            last_sweep=_last(session, counters.SWEEPS),
        )


def require_intake(desk: Desk) -> None:
    """Raises StoreUnavailable. A database that is full or read-only still answers a query."""
    desk.store.check()
    desk.write(lambda session: counters.add(session, desk.now(), counters.PROBES))


def problems(desk: Desk) -> list[str]:
    """Why stored tickets may not be getting their answers."""
    now, found = desk.now(), []
    with desk.store.reading() as session:
        swept_at = _last(session, counters.SWEEPS)
        if swept_at is None or swept_at < now - _SWEEP_MISSED:
            found.append("the sweep is not running")
        for queue, due_at in _fronts(session, now).items():
            if due_at < now - _STALLED and not _is_served(session, queue, now):
                found.append(f"no worker is serving the queue {queue}")
    return found


def _last(session: Session, name: str) -> datetime | None:
    return session.scalar(select(func.max(Counter.at)).where(Counter.name.startswith(name)))


def _is_served(session: Session, queue: str, now: datetime) -> bool:
    ended_at = _last(session, f"{counters.WORK} {queue} ")
    running = select(Work.id).where(Work.lane.startswith(queue), Work.leased_until > now).limit(1)
    return bool(ended_at and ended_at > now - _STALLED) or session.scalar(running) is not None


def _fronts(session: Session, now: datetime) -> dict[str, datetime]:
    """Since when each queue's oldest work could have run."""
    fronts: dict[str, datetime] = {}
    for lane in open_lanes(session, now):
        waiting = select(Work.due_at).where(Work.lane == lane, is_ready(now))
        if due_at := session.scalar(waiting.order_by(Work.due_at).limit(1)):
            fronts[queue_of(lane)] = min(due_at, fronts.get(queue_of(lane), now))
    return fronts


def _work(session: Session, now: datetime) -> dict[tuple[str, str], int]:
    state = case(
        (Work.parked, "parked"),
        (Work.leased_until > now, "running"),
        (Work.due_at > now, "delayed"),
        else_="ready",
    ).label("state")
    counts = {(queue, it): 0 for queue in QUEUES for it in WORK_STATES}
    query = select(Work.lane, state, func.count()).group_by(Work.lane, state)
    for lane, name, count in session.execute(query):
        counts[queue_of(lane), name] += count
    return counts


def _outcomes(session: Session) -> dict[tuple[str, str], int]:
    counts = {(kind, it): 0 for kind in get_args(WorkKind) for it in counters.OUTCOMES}
    for counter in session.scalars(select(Counter).where(Counter.name.startswith(counters.WORK))):
        _, _, kind, outcome = counter.name.split()
        counts[kind, outcome] += counter.count
    return counts


def _outbox(
    session: Session, names: list[str], now: datetime
) -> tuple[dict[tuple[str, str], int], dict[str, float]]:
    counts = {(name, state): 0 for name in names for state in UNSENT_STATES}
    ages = dict.fromkeys(names, 0.0)
    query = (
        select(Reply.channel, Reply.state, func.count(), func.min(Reply.created_at))
        .where(Reply.state.in_(UNSENT_STATES))
        .group_by(Reply.channel, Reply.state)
    )
    for name, state, count, oldest in session.execute(query):
        counts[name, state] = count
        if state in ("pending", "sending"):
            ages[name] = max(ages.get(name, 0), (now - oldest).total_seconds())
    return counts, ages
