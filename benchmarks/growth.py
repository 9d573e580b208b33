"""What slows down in a desk of very many tickets, beside one of 1,000.

Usage: python -m benchmarks.growth TICKETS [--postgres]
"""

import os
import sys
from functools import partial
from itertools import count
from pathlib import Path

from sqlalchemy import text

from benchmarks import console, grown, load
from desk import backups, erasure, intake

PAGES = console.PAGES | {
    "overview, 14 days": "/overview?days=14",
    "overview, 360 days": "/overview?days=360",
    "causes": "/causes",
    "API, a filtered list": "/api/v1/tickets?stage=waiting",
    "metrics": "/metrics",
}
NUMBERS = count()


def draft(site: grown.GrownDesk) -> str:
    ticket = load.ticket(next(NUMBERS))
    submission = intake.Submission(ticket["body"].encode(), sender=ticket["from"])
    ticket_id = intake.open_ticket(site.desk, submission)
    site.work()
    return ticket_id


def draft_and_erase(site: grown.GrownDesk) -> None:
    erasure.erase(site.desk, draft(site))


def back_up(site: grown.GrownDesk) -> None:
    with Path(os.devnull).open("wb") as nowhere:
        backups.back_up(site.desk, nowhere)


def megabytes(site: grown.GrownDesk) -> float:
    store = site.desk.store
    if store.is_sqlite:
        return Path(store.url.database).stat().st_size / 2**20
    with store.reading() as session:
        return session.scalar(text("SELECT pg_database_size(current_database())")) / 2**20


def main() -> None:
    with grown.desks(1_000, int(sys.argv[1]), on_postgres="--postgres" in sys.argv) as desks:
        print(f"{'the database':36}", *(f"{megabytes(it):9,.0f} MB" for it in desks), sep="")
        console.compare_pages(desks, PAGES)
        for label, action, rounds in (
            ("a ticket, from intake to draft", draft, 21),
            ("the same, and erasing it", draft_and_erase, 3),
            ("a backup", back_up, 1),
        ):
            grown.compare(label, *(partial(action, it) for it in desks), rounds=rounds)


if __name__ == "__main__":
    main()
