"""`condor-desk collect`"""

from pathlib import Path

import click

from diagnosis.collector import scripts
from diagnosis.engine import diagnose
from mail.errors import Unreadable
from service.cli import complain, current_settings, fail
from service.cli.file_tools import attach_option, read_ticket, rules_in_force, rules_option


@click.command("collect")
@click.argument("source", metavar="FILE")
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="Where to write the scripts. Default: the current folder.",
)
@rules_option
@attach_option
def command(source: str, output: Path, rules_dir: Path | None, attach: tuple[str, ...]) -> None:
    """Write scripts that gather what a ticket lacks.

    FILE is read as by `diagnose`. There is one script for each host, and their paths are printed.
    """
    settings = current_settings()
    rules = rules_in_force(settings, rules_dir)
    try:
        report = diagnose(read_ticket(source, settings, attach), rules, settings.site)
    except Unreadable as error:
        fail(f"{source}: {error}")
    made = scripts(report)
    if not made:
        complain("this ticket needs nothing that a script could gather.")
    for script in made:
        path = output / script.name
        try:
            output.mkdir(parents=True, exist_ok=True)
            path.write_bytes(script.text.encode())
        except OSError as error:
            fail(f"cannot write {path}: {error.strerror}")
        click.echo(path)
