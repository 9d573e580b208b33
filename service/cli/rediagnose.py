"""condor-desk rediagnose"""

import click

from desk import rediagnosis
from desk.errors import NotFound
from desk.settings import LONGEST_RETENTION
from diagnosis.report import Report
from service.cli import warn
from service.cli.desk_tools import open_desk, progress, ticket_line


@click.command("rediagnose")
@click.argument("tickets", metavar="[TICKET]...", nargs=-1)
@click.option(
    "--newer-than",
    metavar="DAYS",
    type=click.IntRange(1, LONGEST_RETENTION),
    help="Only tickets with a message in that time.",
)
@click.option("--apply", is_flag=True, help="Have the workers store the new diagnoses.")
def command(tickets: tuple[str, ...], newer_than: int | None, apply: bool) -> None:
    """Show which diagnoses the present rules would change. Nothing is ever sent."""
    if tickets and newer_than:
        raise click.UsageError("Give TICKET ids or --newer-than, not both.")
    changed = queued = 0
    with open_desk() as desk:
        ids = list(tickets) or rediagnosis.candidates(desk, newer_than)
        for ticket_id in progress(ids, len(ids), "Diagnosing"):
            try:
                change = rediagnosis.preview(desk, ticket_id)
            except NotFound:
                if tickets:
                    raise NotFound(f"there is no ticket with the id {ticket_id}") from None
                continue  # erased meanwhile
            if change is None:
                continue
            changed += 1
            click.echo(ticket_line(change.ticket, _difference(change)))
            if apply and rediagnosis.apply(desk, change):
                queued += 1
            elif apply:
                warn(f"{ticket_id} is left as it is: it has just changed, or a reply is going out")
    outcome = f"Queued: {queued:,}." if apply else "Nothing was stored: add --apply."
    click.echo(f"Tickets: {len(ids):,}; with another diagnosis: {changed:,}. {outcome}")


def _difference(change: rediagnosis.Change) -> str:
    before, after = _outline(change.before), _outline(change.after)
    return f"{before} -> {after}" if before != after else f"{after}, reworded"


def _outline(report: Report) -> str:
    causes = (f"{cause.id} ({cause.confidence})" for cause in report.causes)
    return " ".join([report.verdict, *causes])
