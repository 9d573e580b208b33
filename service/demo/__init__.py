"""`serve --demo`: a desk with two weeks of example tickets, whose replies go nowhere."""

import secrets
import shlex
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import click
import httpx

from desk import tokens, users
from desk.context import Desk
from desk.settings import ChannelSettings, Settings
from service.console.account import link_path
from service.demo import story
from service.demo.sink import Sink

_USER = "maren"
_QUESTION = "Job 12.0 is held: Job has gone over memory limit of 2048 megabytes."


@contextmanager
def prepared(settings: Settings) -> Iterator[tuple[Settings, Callable[[Desk, str], None]]]:
    """The demo's own settings, and what to run beside the server.

    Nothing of the site's database, broker or channels is touched.
    """
    with tempfile.TemporaryDirectory(prefix="condor-desk-demo-") as folder, Sink() as sink:
        options = {
            "secret": secrets.token_hex(16),
            "address": "help@example.org",
            "smtp": {"host": "127.0.0.1", "port": sink.server_address[1], "security": "none"},
        }
        own = Settings(
            Path(folder),
            rules_dir=settings.rules_dir,
            site=settings.site,
            limits=settings.limits,
            channels={
                "help": ChannelSettings("mail", options=options),
                "gpu-help": ChannelSettings("mail", "auto", options=options),
            },
        )
        with sink.serving():
            story.play_the_past(own)
        yield own, partial(_show, sink)


def _show(sink: Sink, desk: Desk, url: str) -> None:
    token = tokens.create(desk, "demo", ["admin"])
    secret = desk.settings.channels["help"].options["secret"]
    with sink.serving(), httpx.Client(base_url=url, timeout=60, trust_env=False) as web:
        ids = []
        for example in filter(lambda each: each.is_fresh, story.examples()):
            mail = example.mail(*next(example.steps(desk.now())))
            posted = web.post(f"/webhooks/{example.channel}", content=mail, headers=_bearer(secret))
            ids += posted.raise_for_status().json()["tickets"]
        click.echo(f"\nPosted {len(ids)} new mails to the webhook. The worker finds:\n")
        for ticket_id in ids:
            answer = web.get(f"/api/v1/tickets/{ticket_id}?wait=25", headers=_bearer(token))
            _describe(answer.raise_for_status().json())
    click.echo("Try a ticket of your own (the demo's data is deleted when it stops):\n")
    click.echo(
        f"  curl -H 'Authorization: Bearer {token}' -H 'Content-Type: text/plain' "
        f"--data-binary {shlex.quote(_QUESTION)} '{url}/api/v1/tickets?wait=20'\n"
    )
    users.create(desk, _USER, None)
    click.echo(f"Open the console, with {len(story.examples())} tickets, by this one-time link:\n")
    click.secho(f"  {url}{link_path(users.new_link(desk, _USER))}\n", bold=True)
    sink.serve_forever()


def _bearer(secret: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {secret}"}


def _describe(ticket: dict[str, Any]) -> None:
    click.secho(f"  {ticket['subject']}", bold=True)
    report = ticket["report"]
    if report is None:
        click.echo(f"    {ticket['status']}: {ticket['error'] or 'still waiting for the worker'}\n")
        return
    colour = "green" if report["verdict"] == "diagnosed" else "yellow"
    click.echo(f"    {click.style(report['verdict'], fg=colour)}: {report['summary']}")
    if asks := [" ".join(filter(None, (it["name"], it["value"]))) for it in report["requests"]]:
        click.echo(f"    asks for: {', '.join(asks)}")
    click.echo()
