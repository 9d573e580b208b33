"""Each cause's record at this site."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from desk.context import Desk
from desk.store.models import Ticket
from desk.store.triage import Feedback

MOST_COUNTED = 1000  # so that a large archive makes no page slower
_RECENT = timedelta(days=90)
_LATEST_VERDICTS = 10
_ENOUGH_REJECTIONS = 3


@dataclass(frozen=True)
class Standing:
    tickets: int
    confirmed: int
    rejected: int
    distrusted: bool


def standing(desk: Desk, session: Session, cause: str) -> Standing:
    named = select(Ticket.id).where(Ticket.cause == cause).limit(MOST_COUNTED).subquery()
    verdicts = select(Feedback.is_right).where(Feedback.cause == cause)
    latest = session.scalars(verdicts.order_by(Feedback.given_at.desc()).limit(MOST_COUNTED)).all()
    return Standing(
        tickets=session.scalar(select(func.count()).select_from(named)) or 0,
        confirmed=sum(latest),
        rejected=len(latest) - sum(latest),
        distrusted=is_distrusted(desk, session, cause),
    )


def standings(desk: Desk, also: Iterable[str] = ()) -> dict[str, Standing]:
    """Of every cause that has been named or judged here, the commonest first."""
    with desk.store.reading() as session:
        causes = {
            *also,
            *session.scalars(select(Ticket.cause).distinct()),
            *session.scalars(select(Feedback.cause).distinct()),
        }
        found = {cause: standing(desk, session, cause) for cause in sorted(filter(None, causes))}
    return dict(sorted(found.items(), key=lambda pair: (-pair[1].distrusted, -pair[1].tickets)))


def history(desk: Desk, cause: str) -> tuple[Standing, list[tuple[Feedback, Ticket]]]:
    """With the latest verdicts on it."""
    query = select(Feedback, Ticket).join(Ticket).where(Feedback.cause == cause)
    with desk.store.reading() as session:
        latest = session.execute(query.order_by(Feedback.given_at.desc()).limit(_LATEST_VERDICTS))
        return standing(desk, session, cause), [(given, ticket) for given, ticket in latest]


def is_distrusted(desk: Desk, session: Session, cause: str) -> bool:
    """Of late, staff have rejected it several times, and more often than they confirmed it."""
    recent = (Feedback.cause == cause, Feedback.given_at > desk.now() - _RECENT)
    query = select(Feedback.is_right).where(*recent).order_by(Feedback.given_at.desc())
    verdicts = list(session.scalars(query.limit(_LATEST_VERDICTS)))
    return verdicts.count(False) >= max(_ENOUGH_REJECTIONS, verdicts.count(True) + 1)
