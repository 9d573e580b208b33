import json

import click

from diagnosis.extraction import extract
from diagnosis.reply.markup import printable
from mail.errors import Unreadable
from service.cli import current_settings, fail
from service.cli.file_tools import read_ticket, rules_in_force


@click.command("extract")
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print one record a line.")
def command(file: str, as_json: bool) -> None:
    """Print the log records in a ticket, unquoted and unwrapped."""
    settings = current_settings()
    try:
        ticket = read_ticket(file, settings)
    except Unreadable as error:
        fail(f"{file}: {error}")
    heading = None
    for record in extract(ticket, rules_in_force(settings)):
        if as_json:
            click.echo(json.dumps(record))
            continue
        if heading != (heading := (record["log"], record["part"])):
            click.secho(
                f"==> {record['log']} (part {record['part']}, line {record['line']})", bold=True
            )
        click.echo(printable(record["text"].expandtabs(4)))
