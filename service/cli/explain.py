"""`condor-desk explain`"""

import textwrap

import click

from diagnosis.glossary import explain, near_matches
from service.cli import fail

WIDTH = 80


# Subcodes can be negative, and must not be taken for options.
@click.command("explain", context_settings={"ignore_unknown_options": True})
@click.argument("terms", metavar="TERM...", nargs=-1, required=True)
def command(terms: tuple[str, ...]) -> None:
    """Explain a code, event, log, knob or debug flag.

    \b
      condor-desk explain hold 6 2
      condor-desk explain shadow-exit 107
      condor-desk explain D_SYSCALLS MAX_SHADOW_LOG StarterLog

    The kinds are hold, vacate, shadow-exit, starter-exit, daemon-exit, dagman-exit, exit (a
    job's own), signal, errno, event, status, universe, log, knob and flag. A kind alone lists
    all of its terms, and a number alone lists each of its meanings.
    """
    entries = explain(*terms)
    if not entries and not any(term.lstrip("-").isdigit() for term in terms):
        each = [explain(term) for term in terms]
        entries = [entry for found in each for entry in found] if all(each) else []
    if not entries:
        near = near_matches(*terms)
        hint = f"Nearest: {', '.join(near)}." if near else "See 'condor-desk explain --help'."
        fail(f"{' '.join(terms)!r} is not a term that I know. {hint}")
    for entry in entries:
        heading = entry.term if entry.term == entry.name else f"{entry.term} ({entry.name})"
        click.secho(heading, bold=True)
        lines = textwrap.fill(entry.text, WIDTH - 2, break_on_hyphens=False)
        click.echo(textwrap.indent(lines, "  "))
