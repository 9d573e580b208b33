"""Counts of events, kept in the database with the change that they count."""

from datetime import datetime

from sqlalchemy.orm import Session

from desk.store.database import insert_or_update
from desk.store.models import Counter

SWEEPS = "sweeps"
PROBES = "probes"
WORK = "work"  # followed by its queue, kind and outcome
OUTCOMES = ("done", "delayed", "failed", "interrupted", "parked")


def add(session: Session, now: datetime, *name: str) -> None:
    """Call it last in a transaction: other processes wait for this row until the commit."""
    first = {"name": " ".join(name), "count": 1, "at": now}
    insert_or_update(session, Counter, first, renew=("at",), count="count")
