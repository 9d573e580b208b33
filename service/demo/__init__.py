"""`serve --demo`: example mails, posted to the webhook and followed through the API."""

import secrets
import shlex
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
import httpx

from desk import tokens
from desk.context import Desk
from desk.settings import ChannelSettings, Settings

_MAILS = Path(__file__).with_name("mail")
_CHANNEL = "help"
_QUESTION = "Job 12.0 is held: Job has gone over memory limit of 2048 megabytes."


@contextmanager
def own_settings(settings: Settings) -> Iterator[Settings]:
    """Nothing of the site's database, broker or channels is touched."""
    channel = ChannelSettings("mail", options={"secret": secrets.token_hex(16)})
    with tempfile.TemporaryDirectory(prefix="condor-desk-demo-") as folder:
        yield Settings(
            Path(folder),
            rules_dir=settings.rules_dir,
            site=settings.site,
            limits=settings.limits,
            channels={_CHANNEL: channel},
        )


def show(desk: Desk, url: str) -> None:
    token = tokens.create(desk, "demo", ["admin"])
    secret = desk.settings.channels[_CHANNEL].options["secret"]
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as web:
        ids = []
        for path in sorted(_MAILS.glob("*.eml")):
            posted = web.post(
                f"/webhooks/{_CHANNEL}", content=path.read_bytes(), headers=_bearer(secret)
            )
            ids += posted.raise_for_status().json()["tickets"]
        click.echo(f"\nPosted {len(ids)} example mails to the webhook. The worker finds:\n")
        for ticket_id in dict.fromkeys(ids):
            answer = web.get(f"/api/v1/tickets/{ticket_id}?wait=25", headers=_bearer(token))
            _describe(answer.raise_for_status().json())
    click.echo("Try a ticket of your own (the demo's data is deleted when it stops):\n")
    click.echo(
        f"  curl -H 'Authorization: Bearer {token}' -H 'Content-Type: text/plain' "
        f"--data-binary {shlex.quote(_QUESTION)} '{url}/api/v1/tickets?wait=20'\n"
    )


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
