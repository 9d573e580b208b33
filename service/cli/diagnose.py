import atexit
import gc
import json
import sys
from pathlib import Path

import click

from diagnosis.engine import diagnose
from diagnosis.reply import render
from diagnosis.report import Report
from diagnosis.ticket import Site
from mail.errors import Unreadable
from service.cli import complain, current_settings
from service.cli.file_tools import attach_option, read_ticket, rules_in_force, rules_option


@click.command("diagnose")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one report a line.")
@click.option(
    "--format",
    "markup",
    type=click.Choice(["text", "markdown", "html"]),
    help="Print only the draft, in this markup.",
)
@rules_option
@attach_option
def command(
    files: tuple[str, ...],
    as_json: bool,
    markup: str | None,
    rules_dir: Path | None,
    attach: tuple[str, ...],
) -> None:
    """Diagnose tickets and draft the replies.

    Each FILE is one ticket: text, Markdown, HTML, mail, a log or an archive. - is stdin.
    """
    if attach and len(files) > 1:
        raise click.UsageError("--attach goes with one FILE.")
    gc.set_threshold(50_000)  # the rules and a large log are many objects, and none is garbage
    atexit.register(gc.freeze)  # nor need they be taken apart at the end
    settings = current_settings()
    rules = rules_in_force(settings, rules_dir)
    refused = False
    for source in files:
        try:
            report = diagnose(read_ticket(source, settings, attach), rules, settings.site)
        except Unreadable as error:
            refused = True
            complain(f"{source}: {error}")
            if as_json:
                click.echo(json.dumps({"source": source, "error": str(error)}))
        else:
            _show(report, source, as_json, markup, settings.site)
    sys.exit(int(refused))


def _show(report: Report, source: str, as_json: bool, markup: str | None, site: Site) -> None:
    if as_json:
        click.echo(json.dumps({"source": source, **report.to_json()}))
    elif markup:
        click.echo(render(report, markup, site=site), nl=False)
    else:
        from service.cli.terminal import print_report  # rich is slow to import

        print_report(report, source)
