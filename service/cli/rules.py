import json
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from diagnosis.resemblance import TOPIC
from diagnosis.rules.schema import CauseRule
from diagnosis.selfcheck import problems
from service.cli import current_settings
from service.cli.file_tools import rules_in_force


@click.group("rules")
def command() -> None:
    """List and check the known causes."""


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one cause a line.")
@click.option("--markdown", is_flag=True, hidden=True, help="Print docs/causes.md.")
def list_causes(as_json: bool, markdown: bool) -> None:
    """List the causes, the site's own among them."""
    rules = rules_in_force(current_settings())
    causes = [cause for cause in rules.causes.values() if cause.id not in rules.muted]
    causes.sort(key=lambda cause: (cause.category, cause.id))
    if markdown:
        click.echo("\n".join(_docs_page(causes, rules.categories)))
        return
    width = max(len(cause.id) for cause in causes)
    for cause in causes:
        row = {"id": cause.id, "category": cause.category, "title": cause.title}
        click.echo(
            json.dumps(row) if as_json else f"{cause.category:18} {cause.id:{width}} {cause.title}"
        )


def _docs_page(causes: list[CauseRule], categories: dict[str, str]) -> Iterator[str]:
    yield "# Causes\n"
    known = sum(not each.id.startswith(TOPIC) for each in causes)
    yield f"{known} causes in {len(categories)} categories. Each category also has a `{TOPIC}` id,"
    yield "which is [only a guess](knowledge.md#guesses). `make causes` writes this page."
    for category, meaning in categories.items():
        yield f"\n## {category}\n\n{meaning}.\n\n| id | cause |\n| --- | --- |"
        yield from (
            f"| `{each.id}` | {each.title} |" for each in causes if each.category == category
        )


@command.command("check")
@click.argument("folder", metavar="[DIR]", type=Path, required=False)
def check(folder: Path | None) -> None:
    """Validate rules and run their examples: those in DIR, or else all in force."""
    rules = rules_in_force(current_settings(), folder)
    found = 0
    for problem in problems(rules, only_site=folder is not None):
        found += 1
        click.echo(problem, err=True)
    if found:
        sys.exit(1)
    causes = [cause for cause in rules.causes.values() if not folder or rules.is_from_site(cause)]
    examples = sum(len(cause.examples) + len(cause.counter_examples) for cause in causes)
    click.echo(f"All is well: {len(causes)} causes, {examples} examples.")
