"""The console's pages with 100,000 tickets beside 1,000, and with a 50 MB log beside a small one.

Usage: python -m benchmarks.console [--postgres]
"""

import sys
from functools import partial

from benchmarks import grown, made_logs
from desk import intake

MOST_RATIO = 3
PAGES = {
    "queue": "/",
    "queue, closed, one channel": "/?stage=closed&channel=help",
    "search, a common word": "/?q=job",
    "search, a phrase": '/?q="stale file handle"',
    "search, a rare and a common word": "/?q=batch7 job",
    "ticket": "{ticket}",
}


def compare_pages(desks: list[grown.GrownDesk], pages: dict[str, str]) -> list[float]:
    return [
        grown.compare(label, *(partial(it.get, path.format(ticket=it.ticket)) for it in desks))
        for label, path in pages.items()
    ]


def compare_logs(site: grown.GrownDesk) -> float:
    log = made_logs.shadow_log(500_000)
    while len(log) < 50 * 2**20:
        log += log[: log.index("\n", 2**20) + 1]
    pages = []
    for content in (made_logs.shadow_log(390), log):
        submission = intake.Submission(b"Held.", files=[("ShadowLog", content.encode())])
        pages.append(partial(site.get, f"/tickets/{intake.open_ticket(site.desk, submission)}"))
        site.work()
    return grown.compare(f"ticket, log of 390 lines and {len(log) >> 20} MB", *pages)


def main() -> None:
    with grown.desks(1_000, 100_000, on_postgres="--postgres" in sys.argv) as desks:
        ratios = [*compare_pages(desks, PAGES), compare_logs(desks[0])]
    sys.exit(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    main()
