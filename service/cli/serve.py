"""condor-desk serve"""

import ipaddress
from collections.abc import Callable
from contextlib import ExitStack

import click

from service.cli import current_settings
from service.cli.desk_tools import open_desk


@click.command("serve")
@click.option("--demo", is_flag=True, help="Show example tickets, in a temporary data folder.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), help="Default: $PORT, or 8000.")
def command(demo: bool, host: str, port: int | None) -> None:
    """Run the web server, the workers and the scheduler."""
    from desk import logs
    from desk.context import Desk
    from service import demo as demonstration
    from service import server

    if demo and not _is_loopback(host):
        raise click.UsageError("--demo listens on loopback only.")
    settings = current_settings()
    with ExitStack() as stack:
        try:
            listener = stack.enter_context(
                server.listen(host, settings.port if port is None else port)
            )
        except OSError as error:
            raise click.ClickException(
                f"cannot listen on {host}: {error.strerror}; choose another with --host or --port"
            ) from error
        show: Callable[[Desk, str], None] = server.offer_first_link
        if demo:
            settings, show = stack.enter_context(demonstration.prepared(settings))
        logs.start(settings, for_a_person=demo)
        desk = stack.enter_context(open_desk(settings))
        server.serve(desk, listener, show)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
