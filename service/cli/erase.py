"""condor-desk erase"""

import click

from desk import forgetting, retention
from desk.context import Desk
from desk.settings import LONGEST_RETENTION
from service.cli import warn
from service.cli.desk_tools import open_desk, ticket_line


@click.command("erase")
@click.argument("tickets", metavar="[TICKET]...", nargs=-1)
@click.option("--person", metavar="ADDRESS", help="All that this address or log-in name wrote.")
@click.option(
    "--older-than",
    metavar="DAYS",
    type=click.IntRange(1, LONGEST_RETENTION),
    help="What retention_days = DAYS would erase.",
)
@click.option("--apply", is_flag=True, help="Erase it, for good. Without this, only show it.")
def command(
    tickets: tuple[str, ...], person: str | None, older_than: int | None, apply: bool
) -> None:
    """Erase tickets by id, by person or by age. Shows a preview unless --apply is given."""
    if sum((bool(tickets), person is not None, older_than is not None)) != 1:
        raise click.UsageError("Give TICKET ids, or --person, or --older-than.")
    with open_desk() as desk:
        if older_than:
            summary = _by_age(desk, older_than, apply)
        elif person is None:
            summary = _by_plan(desk, forgetting.for_tickets(desk, tickets), apply)
        else:
            summary = _by_plan(desk, forgetting.for_person(desk, person), apply)
    click.echo(f"Erased. {summary}" if apply else f"{summary} Nothing was erased: add --apply.")


def _by_age(desk: Desk, days: int, apply: bool) -> str:
    due = retention.due(desk, days)
    for ticket in due:
        click.echo(ticket_line(ticket, "whole ticket"))
    return f"Tickets: {retention.expire(desk, days) if apply else len(due):,}."


def _by_plan(desk: Desk, plan: forgetting.Plan, apply: bool) -> str:
    for target in plan.targets:
        click.echo(ticket_line(target.ticket, "whole ticket" if target.is_whole else "their part"))
        for rule in target.rules:
            click.echo(f"  The taught rule {rule} loses its example. Check its own wording.")
    for ticket in plan.mentions:
        click.echo(ticket_line(ticket, "kept, but names them"))
    if not all(target.is_whole for target in plan.targets):
        click.echo("Where only their part goes, other people's messages may still quote it.")
    if apply and not forgetting.carry_out(desk, plan, "command line"):
        warn("a long reader, such as a backup, keeps the text in SQLite's log until it has ended")
    whole = sum(target.is_whole for target in plan.targets)
    return f"Tickets: {whole:,}; messages: {sum(it.messages for it in plan.targets):,}."
