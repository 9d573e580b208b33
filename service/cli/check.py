"""condor-desk check"""

from collections.abc import Iterator

import click

from channels.protocol import Check
from desk import checks
from desk.settings import Settings
from service.cli import current_settings


@click.command("check")
def command() -> None:
    """Test the settings, the database and each channel's access. Nothing is sent."""
    failed = 0
    for subject, check in _results(current_settings()):
        mark = click.style("ok    ", fg="green") if check.ok else click.style("FAILED", fg="red")
        click.echo(f"{mark}  {subject}: {check.text}")
        failed += not check.ok
    if failed:
        raise click.ClickException(f"{failed} of the checks failed")


def _results(settings: Settings) -> Iterator[tuple[str, Check]]:
    from workers.app import check_broker

    yield "rules", checks.check_rules(settings)
    yield "database", checks.check_database(settings)
    for check in checks.check_privacy(settings):
        yield "database", check
    yield "broker", check_broker(settings)
    for name in settings.channels:
        for check in checks.check_channel(settings, name):
            yield f"channel {name}", check
