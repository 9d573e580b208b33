"""Runs one piece of work under a lease, and decides what becomes of it."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from channels.protocol import ChannelError, Unavailable
from desk import arrivals, counters, diagnosing, logs, retention, sending
from desk.context import Desk
from desk.errors import StoreUnavailable
from desk.store.models import ChannelState, Reply, Ticket, Work, WorkKind
from desk.work import LARGE, TICKETS, is_ready, queue_of, wake_ready

log = logging.getLogger(__name__)

# A running worker keeps renewing its lease, so a short one is safe and a death is soon noticed.
LEASE = timedelta(seconds=20)
MOST_ATTEMPTS = 3
_LONGEST_DELAY = 600
_LONGEST_RETRY_AFTER = 6 * 3600

# The seconds until the work must run again, None when it is done, or why it failed.
Outcome = float | BaseException | None

_HANDLERS: dict[WorkKind, Callable[[Desk, Work], float | None]] = {
    "diagnose": diagnosing.diagnose_ticket,
    "draft": sending.update_drafts_folder,
    "poll": arrivals.poll_channel,
    "read": arrivals.read_thread,
    "send": sending.send_reply,
    "tidy": retention.tidy,
}


class OutOfTime(BaseException):
    """Raised into work that runs too long. No `except Exception` may take it for a lesser fault."""


def run(
    desk: Desk,
    work_id: str,
    queue: str | None = None,
    within_limits: Callable[[], AbstractContextManager[None]] = nullcontext,
) -> None:
    """Safe to call twice, or for work that is gone. If the database fails, the lease runs out."""
    work = desk.write(partial(_claim, desk, work_id, queue))
    if work is None:
        return
    began = time.monotonic()
    with _logged_as(work):
        with _renewing(desk, work):
            outcome = _attempt(desk, work, within_limits)
        result = desk.write_patiently(partial(_release, desk, work, outcome))
        # A poll that goes well is no news.
        level = logging.DEBUG if (work.kind, result) == ("poll", "done") else logging.INFO
        with logs.about(outcome=result, seconds=round(time.monotonic() - began, 3)):
            log.log(level, "work ended")


def _logged_as(work: Work) -> AbstractContextManager[None]:
    return logs.about(work=work.kind, ticket=work.ticket_id, channel=work.channel)


def _attempt(
    desk: Desk, work: Work, within_limits: Callable[[], AbstractContextManager[None]]
) -> Outcome:
    try:
        with within_limits():
            return _HANDLERS[work.kind](desk, work)
    except (ChannelError, StoreUnavailable) as error:
        # A server that turns a reply down may quote it, or name its recipient.
        may_quote = isinstance(error, ChannelError) and work.kind in ("send", "draft")
        with logs.about(error=type(error).__name__):
            log.warning("%s", "the channel did not take the reply" if may_quote else error)
        return error
    except (Exception, OutOfTime) as error:
        log.exception("%s", _describe(error))
        return error.with_traceback(None)  # which would keep the ticket's text in memory


def _claim(desk: Desk, work_id: str, queue: str | None, session: Session) -> Work | None:
    now = desk.now()
    work = session.scalar(select(Work).where(Work.id == work_id, is_ready(now)).with_for_update())
    if work is None or queue not in (None, queue_of(work.lane)):
        return None  # it is done or running, or was moved since this message was sent
    if work.lease:
        work.lease = work.leased_until = None
        with _logged_as(work):
            log.warning("work was interrupted: its worker died")
        _count(session, work, "interrupted", now)
        if work.lane == TICKETS and work.attempts == MOST_ATTEMPTS - 1:
            work.lane, work.woken_at = LARGE, None  # once may be chance, but hardly twice
            return None
    if work.channel and work.channel not in desk.channels:
        if work.kind == "poll":
            session.delete(work)
        else:
            _park(session, work, f"the channel {work.channel} is no longer in the settings")
            _count(session, work, "parked", now)
        return None
    if work.attempts >= MOST_ATTEMPTS and work.kind != "poll":
        _park(session, work, f"its worker died or ran out of time, {work.attempts} times")
        _count(session, work, "parked", now)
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


def _release(desk: Desk, claimed: Work, outcome: Outcome, session: Session) -> str:
    """Returns what became of the work, as one of counters.OUTCOMES."""
    now, result = desk.now(), "failed" if isinstance(outcome, BaseException) else "done"
    work = session.get(Work, claimed.id, with_for_update=True)
    if work and work.lease == claimed.lease:
        work.lease = work.leased_until = work.woken_at = None
        wanted_again = work.asked != claimed.asked
        if isinstance(outcome, BaseException):
            result = _after_failure(session, work, outcome, now)
        elif outcome is None and not wanted_again:
            session.delete(work)
        else:
            work.attempts, work.delays, work.error = 0, 0, None
            work.due_at = now + timedelta(seconds=0 if wanted_again else outcome or 0)
            if outcome and work.kind != "poll":
                result = "delayed"
        if wanted_again and not work.channel:
            wake_ready(session, work.lane, now)
    if claimed.channel:
        _free_channel(session, claimed, outcome, now)
    _count(session, claimed, result, now)
    return result


def _count(session: Session, work: Work, result: str, now: datetime) -> None:
    counters.add(session, now, counters.WORK, queue_of(work.lane), work.kind, result)


def _after_failure(session: Session, work: Work, error: BaseException, now: datetime) -> str:
    work.error = _describe(error)
    is_outage = isinstance(error, Unavailable | StoreUnavailable)
    if is_outage or work.kind == "poll":
        # An outage is not the work's fault: it waits for as long as that lasts.
        work.attempts = 0
        work.delays += 1
        work.due_at = now + timedelta(seconds=min(2 ** min(work.delays, 16), _LONGEST_DELAY))
        return "delayed" if is_outage else "failed"
    if isinstance(error, sending.Stuck) or work.attempts >= MOST_ATTEMPTS:
        _park(session, work, work.error)
        return "parked"
    work.due_at = now + timedelta(seconds=2**work.attempts)
    if work.lane == TICKETS:
        work.lane = LARGE  # it may only need more time, and must not delay the others again
    return "failed"


def _park(session: Session, work: Work, reason: str) -> None:
    with _logged_as(work):
        log.error("work is parked")
    work.parked, work.error, work.lease, work.leased_until = True, reason, None, None
    if work.kind == "diagnose":
        waiting = (Ticket.id == work.target, Ticket.status == "queued")
        session.execute(update(Ticket).where(*waiting).values(status="failed", error=reason))
    elif work.kind == "send":
        for before, after in (("pending", "failed"), ("sending", "unknown")):
            stuck = (Reply.id == work.target, Reply.state == before)
            session.execute(update(Reply).where(*stuck).values(state=after, error=reason))


def _free_channel(session: Session, work: Work, outcome: Outcome, now: datetime) -> None:
    state = session.get_one(ChannelState, work.channel, with_for_update=True)
    if isinstance(outcome, BaseException):
        state.last_error, state.last_error_at = _describe(outcome), now
    elif outcome is None or work.kind == "poll":
        state.last_success_at = now
    if state.lease != work.lease:
        return
    state.lease = state.busy_until = None
    if isinstance(outcome, Unavailable) and outcome.retry_after:
        state.busy_until = now + timedelta(seconds=min(outcome.retry_after, _LONGEST_RETRY_AFTER))
    else:
        wake_ready(session, work.lane, now, insist=True)


def _describe(error: BaseException) -> str:
    if isinstance(error, OutOfTime):
        return "it ran past its time limit"
    if isinstance(error, MemoryError):
        return "it needs more memory than limits.memory_bytes allows"
    if isinstance(error, ChannelError | StoreUnavailable):
        return str(error)
    # Other messages may quote the ticket.
    return f"an internal error ({type(error).__name__}); the worker's log has the details"
