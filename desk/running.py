"""Runs one piece of work under a lease, and decides what becomes of it."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from channels.protocol import ChannelError, Unavailable
from desk import arrivals, diagnosing, sending
from desk.context import Desk
from desk.errors import StoreUnavailable
from desk.store.models import ChannelState, Reply, Ticket, Work, WorkKind
from desk.work import BULK, is_ready, wake_ready

log = logging.getLogger(__name__)

# A running worker keeps renewing its lease, so a short one is safe and a death is soon noticed.
LEASE = timedelta(seconds=20)
MOST_ATTEMPTS = 3
_LONGEST_DELAY = 600
_LONGEST_RETRY_AFTER = 6 * 3600

# Each returns the seconds until it must run again, or None when it is done.
_HANDLERS: dict[WorkKind, Callable[[Desk, Work], float | None]] = {
    "diagnose": diagnosing.diagnose_ticket,
    "draft": sending.sync_draft,
    "poll": arrivals.poll_channel,
    "read": arrivals.read_thread,
    "send": sending.send_reply,
}


def run(desk: Desk, work_id: str) -> None:
    """Safe to call twice, or for work that is gone. If the database fails, the lease runs out."""
    work = desk.write(partial(_claim, desk, work_id))
    if work is None:
        return
    outcome: float | Exception | None
    with _renewing(desk, work):
        try:
            outcome = _HANDLERS[work.kind](desk, work)
        except (ChannelError, StoreUnavailable) as error:
            log.warning("%s in %s: %s", work.kind, work.lane, error)
            outcome = error
        except Exception as error:
            log.exception("%s in %s failed (ticket %s)", work.kind, work.lane, work.ticket_id)
            outcome = error
    desk.write(partial(_release, desk, work, outcome))


def _claim(desk: Desk, work_id: str, session: Session) -> Work | None:
    now = desk.now()
    work = session.scalar(select(Work).where(Work.id == work_id, is_ready(now)).with_for_update())
    if work is None:
        return None
    if work.channel and work.channel not in desk.channels:
        if work.kind == "poll":
            session.delete(work)
        else:
            _park(session, work, f"the channel {work.channel} is no longer in the settings")
        return None
    if work.attempts >= MOST_ATTEMPTS and work.kind != "poll":
        _park(session, work, f"its worker died or ran out of time, {work.attempts} times")
        return None
    lease = secrets.token_hex(8)
    if work.channel:
        state = session.get(ChannelState, work.channel, with_for_update=True)
        if state is None or (state.busy_until and state.busy_until > now):
            work.woken_at = None
            return None
        state.lease, state.busy_until = lease, now + LEASE
    # The attempt is committed before the work starts, so work that kills its worker is counted.
    work.attempts += 1
    work.lease, work.leased_until, work.woken_at = lease, now + LEASE, None
    return work


@contextmanager
def _renewing(desk: Desk, work: Work) -> Iterator[None]:
    done = threading.Event()

    def renew() -> None:
        while not done.wait(LEASE.total_seconds() / 4):
            until = desk.now() + LEASE
            with suppress(StoreUnavailable), desk.store.writing() as session:
                ours = (Work.id == work.id, Work.lease == work.lease)
                session.execute(update(Work).where(*ours).values(leased_until=until))
                lane = ChannelState.lease == work.lease
                session.execute(update(ChannelState).where(lane).values(busy_until=until))

    thread = threading.Thread(target=renew, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _release(
    desk: Desk, claimed: Work, outcome: float | Exception | None, session: Session
) -> None:
    now = desk.now()
    work = session.get(Work, claimed.id, with_for_update=True)
    if work and work.lease == claimed.lease:
        work.lease = work.leased_until = work.woken_at = None
        wanted_again = work.asked != claimed.asked
        if isinstance(outcome, Exception):
            _after_failure(session, work, outcome, now)
        elif outcome is None and not wanted_again:
            session.delete(work)
        else:
            work.attempts, work.delays, work.error = 0, 0, None
            work.due_at = now + timedelta(seconds=0 if wanted_again else outcome or 0)
        if wanted_again and not work.channel:
            wake_ready(session, work.lane, now)
    if claimed.channel:
        _free_channel(session, claimed, outcome, now)


def _after_failure(session: Session, work: Work, error: Exception, now: datetime) -> None:
    work.error = _describe(error)
    if isinstance(error, Unavailable | StoreUnavailable) or work.kind == "poll":
        # An outage is not the work's fault: it waits for as long as that lasts.
        work.attempts = 0
        work.delays += 1
        work.due_at = now + timedelta(seconds=min(2 ** min(work.delays, 16), _LONGEST_DELAY))
    elif isinstance(error, sending.Stuck) or work.attempts >= MOST_ATTEMPTS:
        _park(session, work, work.error)
    else:
        work.due_at = now + timedelta(seconds=2**work.attempts)
        if work.kind == "diagnose":
            work.lane = BULK  # it may only need more time, and must not delay the others again


def _park(session: Session, work: Work, reason: str) -> None:
    log.error("%s in %s is parked (ticket %s)", work.kind, work.lane, work.ticket_id)
    work.parked, work.error, work.lease, work.leased_until = True, reason, None, None
    if work.kind == "diagnose":
        waiting = (Ticket.id == work.target, Ticket.status == "queued")
        session.execute(update(Ticket).where(*waiting).values(status="failed", error=reason))
    elif work.kind == "send":
        for before, after in (("pending", "failed"), ("sending", "unknown")):
            stuck = (Reply.id == work.target, Reply.state == before)
            session.execute(update(Reply).where(*stuck).values(state=after, error=reason))


def _free_channel(
    session: Session, work: Work, outcome: float | Exception | None, now: datetime
) -> None:
    state = session.get_one(ChannelState, work.channel, with_for_update=True)
    if isinstance(outcome, Exception):
        state.last_error, state.last_error_at = _describe(outcome), now
    else:
        state.last_success_at = now
    if state.lease != work.lease:
        return
    state.lease = state.busy_until = None
    if isinstance(outcome, Unavailable) and outcome.retry_after:
        state.busy_until = now + timedelta(seconds=min(outcome.retry_after, _LONGEST_RETRY_AFTER))
    else:
        wake_ready(session, work.lane, now, insist=True)


def _describe(error: Exception) -> str:
    if isinstance(error, ChannelError | StoreUnavailable):
        return str(error)
    # Other messages may quote the ticket.
    return f"an internal error ({type(error).__name__}); the worker's log has the details"
