import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from diagnosis.rules import load_rules
from service.cli import main
from tests.diagnosis.support import STORIES

DOCS = Path(__file__).parents[2] / "docs"
GUIDE_RULE = re.search(r"```yaml\n(.*?)```", (DOCS / "site-rules.md").read_text(), re.DOTALL)[1]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("held.txt").write_text(STORIES["held"])
    Path("rules").mkdir()
    return lambda *words, stdin=None: CliRunner().invoke(main, words, input=stdin)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_diagnose_shows_causes_evidence_and_the_draft(run):
    result = run("diagnose", "held.txt")
    assert result.exit_code == 0
    assert re.search(r"job-executable.*UserLog:8.*Draft reply", result.stdout, re.DOTALL)


def test_a_refused_file_does_not_stop_the_rest(run):
    Path("empty").touch()
    Path("binary").write_bytes(bytes(range(256)) * 9)
    result = run("diagnose", "--json", "empty", "binary", "absent", "-", stdin=STORIES["held"])
    assert result.exit_code == 1
    assert [(each["source"], "error" in each) for each in lines(result)] == [
        ("empty", True),
        ("binary", True),
        ("absent", True),
        ("-", False),
    ]
    assert len(result.stderr.splitlines()) == 3


def test_attachments_join_the_ticket(run):
    [report] = lines(run("diagnose", "--json", "-", "--attach", "held.txt", stdin="See the file."))
    assert report["parts"][1]["name"] == "held.txt"
    assert report["causes"][0]["evidence"][0]["part"] == report["parts"][1]["id"]
    assert run("diagnose", "a", "b", "--attach", "held.txt").exit_code == 2


def test_a_format_prints_the_draft_alone(run):
    assert run("diagnose", "--format", "html", "held.txt").stdout.startswith("<p>")


def test_diagnose_loads_neither_flask_nor_celery(run):
    command = [sys.executable, "-X", "importtime", "-c", "from service.cli import main; main()"]
    done = subprocess.run(
        [*command, "diagnose", "held.txt"], capture_output=True, text=True, check=True
    )
    assert "re2" in done.stderr
    assert not re.search(r"flask|celery|sqlalchemy", done.stderr)


def test_extract(run):
    first, _ = lines(run("extract", "--json", "held.txt"))
    assert list(first) == ["log", "time", "job", "pid", "text", "part", "line"]
    assert run("extract", "held.txt").stdout.startswith("==> UserLog (part 1, line 5)\n000 (88.")


def test_every_built_in_example_ranks_its_cause_first(run):
    result = run("rules", "check")
    assert (result.exit_code, result.stderr) == (0, "")


def test_every_category_has_causes(run):
    causes = lines(run("rules", "list", "--json"))
    assert {cause["category"] for cause in causes} == set(load_rules().categories)


def test_the_docs_list_the_causes_as_they_are(run):
    assert run("rules", "list", "--markdown").stdout == (DOCS / "causes.md").read_text()


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_the_guides_rule_works_and_outranks_built_in_ones(run, encoding, newline):
    Path("rules/site.yaml").write_text(GUIDE_RULE, encoding, newline=newline)
    assert run("rules", "check", "rules").exit_code == 0
    ticket = "solver: License checkout failed: all 40 seats in use\nJob 3.0 terminated: exited with status 2"
    [report] = lines(run("diagnose", "--json", "--rules", "rules", "-", stdin=ticket))
    assert (report["verdict"], report["causes"][0]["id"]) == ("diagnosed", "solver-licence")


def test_a_site_can_mute_a_cause_and_call_a_line_harmless(run):
    def diagnosed():
        [report] = lines(run("diagnose", "--json", "--rules", "rules", "held.txt"))
        return [cause["id"] for cause in report["causes"]]

    first = diagnosed()[0]
    Path("rules/a.yaml").write_text(f"schema: 1\nmute: [{first}]")
    assert first not in diagnosed()
    Path("rules/a.yaml").write_text("schema: 1\nharmless: [{id: x, when: [/opt/tools, Code 6]}]")
    assert first not in diagnosed()


@pytest.mark.parametrize(
    ("old", "new", "at", "problem"),
    [
        (
            "category: job-environment",
            "category: licences",
            "category: licences",
            "unknown category",
        ),
        ("explanation:", "explanations:", "explanations:", "unknown key `explanations`"),
        (
            "- License checkout failed",
            "- regex: 'License (out'",
            "regex: 'License (out'",
            "bad regex",
        ),
        ("- License checkout failed", "- Something else", "all 40 seats", "does not trigger it"),
        ("examples:", "counter_examples:", "id: solver-licence", "has no example"),
        ("    title: ", "    title: a: ", "title: a", "not valid YAML"),
        ("schema: 1", "schema: 2", "schema: 2", "`schema`"),
        ("schema: 1", "mute: [nothing]\nschema: 1", "mute:", "no cause `nothing`"),
    ],
)
def test_a_mistake_is_reported_with_file_and_line(run, old, new, at, problem):
    text = GUIDE_RULE.replace(old, new)
    Path("rules/site.yaml").write_text(text)
    result = run("rules", "check", "rules")
    line = text[: text.index(at)].count("\n") + 1
    assert result.exit_code == 1
    assert re.search(rf"rules/site.yaml:{line}: .*{problem}", result.stderr)


def test_the_readme_shows_the_draft_that_its_ticket_gets():
    readme = (DOCS.parent / "README.md").read_text()
    ticket, _, rest = readme.partition("$ cat ticket.txt\n")[2].partition("\n$ ")
    draft = rest.partition("\n")[2].partition("```")[0]
    assert CliRunner().invoke(main, ["diagnose", "--format", "text", "-"], ticket).stdout == draft
