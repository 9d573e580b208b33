"""A report for a person at a terminal."""

from rich.console import Console
from rich.text import Text

from diagnosis.reply.markup import printable
from diagnosis.report import Cause, Report

_COLOURS = {"high": "green", "medium": "yellow", "low": "bright_black"}


def print_report(report: Report, source: str) -> None:
    # Without wrapping, so that a command can be copied whole.
    console = Console(soft_wrap=True, highlight=False, markup=False, emoji=False)
    console.rule(Text(f"{printable(source)}: {report.verdict}", "bold"), align="left", style="dim")
    console.print(report.summary)
    for number, cause in enumerate(report.causes, 1):
        _print_cause(console, number, cause)
    if report.unexplained:
        console.print("\nUnexplained", style="bold")
        for line in report.unexplained:
            console.print(Text.assemble((f"  {line.count:4}x  ", "dim"), printable(line.text)))
    for warning in report.warnings:
        console.print(f"\nWarning: {printable(warning)}", style="yellow")
    console.print()
    console.rule(Text("Draft reply", "bold"), align="left", style="dim")
    console.print(report.reply)


def _print_cause(console: Console, number: int, cause: Cause) -> None:
    console.print(f"\n{number}. {cause.title}", style="bold")
    about = (f", {cause.category}, {cause.id}", "dim")
    console.print(Text.assemble("   ", (cause.confidence, _COLOURS[cause.confidence]), about))
    for each in cause.evidence:
        place = f"{each.log or 'text'}:{each.line}" if each.line else "subject"
        console.print(Text.assemble((f"   {place:>16}  ", "cyan"), printable(each.text)))
