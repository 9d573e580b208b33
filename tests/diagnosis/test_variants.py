"""However a ticket was quoted, wrapped or saved, it gets the same answer."""

import html
import re
import shutil
import subprocess
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import sync_playwright

from diagnosis.engine import diagnose
from diagnosis.rules import load_rules
from mail.reading import read_file
from tests.diagnosis.support import STORIES, outcome, records, report
from tests.mail.samples import raw

stories = st.sampled_from(sorted(STORIES))


def each_line(change):
    return lambda text: "\n".join(map(change, text.split("\n")))


def each_record(change):
    return each_line(lambda line: change(line) if re.match(r"\d+[/ ]", line) else line)


def wrap(text, width):
    keys = {"break_long_words": False, "break_on_hyphens": False, "expand_tabs": False}
    return each_line(lambda line: textwrap.fill(line, width, **keys))(text)


def as_html(text):
    rows = (
        html.escape(line).replace("\t", "&nbsp; &nbsp; ") or "<br>" for line in text.split("\n")
    )
    return f"<html><body>{''.join(f'<div>{row}</div>' for row in rows)}</body></html>"


def in_pages(page_break, lines_each=4):
    def change(text):
        lines = text.splitlines(keepends=True)
        pages = ["".join(lines[at : at + lines_each]) for at in range(0, len(lines), lines_each)]
        return "".join(page + page_break.format(n, n + 1) for n, page in enumerate(pages, 1))

    return change


def with_ligatures(text):
    return text.replace("ffi", "ﬃ").replace("fi", "ﬁ").replace("fl", "ﬂ").replace("st", "ﬆ")


def as_rtf(text):
    body = text.replace("\t", "\\tab ").replace("\n", "\\par\r\n")
    return r"{\rtf1\ansi{\fonttbl{\f0 Courier;}}\f0 " + body + "}"


CHANGES = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "curly quotes": lambda text: re.sub(r"'(.*?)'", r"‘\1’", re.sub(r'"(.*?)"', r"“\1”", text)),
    "colours": each_record(lambda line: f"\x1b[1;31m{line}\x1b[0m"),
    "grep -n": each_record(lambda line: f"1207:{line}"),
    "grep -H": each_record(lambda line: f"/tmp/copy.txt:{line}"),
    "journald": each_record(lambda line: f"Jun 02 10:00:00 ap1 condor_master[7]: {line}"),
    "kubectl": each_record(lambda line: f"[pod/ap-0/main] 2025-06-02T10:00:00.123456789Z {line}"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "lost indentation": each_line(str.lstrip),
    "fences": lambda text: re.sub(r"(?m)((?:^[\d/\t.].*\n)+)", r"```\n\1```\n", text),
    "jira": lambda text: re.sub(r"(?m)((?:^[\d/\t.].*\n)+)", r"{code:none}\1{code}\n", text),
    "html": as_html,
    "forwarded": lambda text: (
        f"---------- Forwarded message ---------\nFrom: <a@b.example>\n\n{text}"
    ),
    "german reply": lambda text: "Am 2. Juni schrieb Ida:\n" + textwrap.indent(text, "> "),
    "japanese reply": lambda text: "2025年6月2日 Ida:\n" + textwrap.indent(text, "> "),
    "direction marks": each_line(lambda line: f"\u202a{line}\u202c\u200e"),
    "typographic dashes": lambda text: text.replace("->", "→").replace(" - ", " – "),
    "line separators": lambda text: text.replace("\n", "\u2028"),
    "word's line breaks": lambda text: text.replace("\n", "\v"),
    "rtf": as_rtf,
    "ligatures": with_ligatures,
    "soft hyphens": lambda text: re.sub(r"\b(exe|Asser|RELEA|sig|time)\B", "\\1\xad\n", text),
    "form feeds": in_pages("\f"),
    "page numbers": in_pages("{0}\n\f"),
    "page labels": in_pages("Seite {0} von 9\nHelp desk, ticket 4471\n"),
    "running heads": in_pages("\n\fHelp desk, ticket 4471      {1}\n\n"),
    "page margins": lambda text: in_pages("Page {0} of 9\n\f")(
        textwrap.indent(textwrap.indent(text, "> "), " " * 6)
    ),
    "numbered titles": in_pages("Help desk — Page {1}\n"),
    "other ids": lambda text: text.replace(".example", ".test").replace("5/19", "11/19"),
}


@pytest.mark.parametrize("story", sorted(STORIES))
@pytest.mark.parametrize("change", CHANGES)
def test_as_people_save_them(story, change):
    changed = read_file(CHANGES[change](STORIES[story]).encode(), None)
    assert outcome(diagnose(changed, load_rules())) == outcome(report(STORIES[story]))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_encoding(encoding):
    saved = read_file(f"Grüße!\n{STORIES['held']}".encode(encoding), "message.dat")
    assert outcome(diagnose(saved, load_rules())) == outcome(report(STORIES["held"]))


@pytest.fixture(scope="module")
def printer():
    program = shutil.which("chromium")
    if not program:
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND"]
        yield playwright.chromium.launch(executable_path=program, args=offline).new_page()


def printed(printer, text, font):
    """On pages so small that each log is broken by a header and a footer."""
    style = f"white-space: pre-wrap; font: 12pt {font}"
    printer.set_content(f'<title>Ticket 4471</title><pre style="{style}">{html.escape(text)}</pre>')
    margin = {"top": "0.6in", "bottom": "0.6in"}
    return printer.pdf(width="7in", height="3in", margin=margin, display_header_footer=True)


@pytest.mark.parametrize("story", sorted(STORIES))
@pytest.mark.parametrize("font", ["serif", "monospace"])
def test_a_printed_ticket_given_or_attached(printer, story, font):
    pdf = printed(printer, STORIES[story], font)
    for file in (pdf, raw("See the file.", {"ticket.pdf": pdf}, Subject=None)):
        result = diagnose(read_file(file, None), load_rules())
        assert outcome(result) == outcome(report(STORIES[story]))


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler-utils is not installed")
@pytest.mark.parametrize("story", sorted(STORIES))
@pytest.mark.parametrize("options", [[], ["-layout"], ["-raw"], ["-nopgbrk"]], ids=str)
def test_text_copied_from_a_printed_ticket(printer, story, options):
    pdf = printed(printer, STORIES[story], "serif")
    copied = subprocess.check_output(["pdftotext", *options, "-", "-"], input=pdf)
    result = diagnose(read_file(copied, None), load_rules())
    assert outcome(result) == outcome(report(STORIES[story]))


@pytest.mark.parametrize(
    "broken",
    [
        "died with signal\n9\n\f",
        "died with signal\n9\n1\n\f",
        "died with\n\nPage 1 of 2\n\fsignal 9\n",
        "died with sig-\nnal 9\n",
    ],
)
def test_a_page_break_takes_nothing_from_a_record_and_moves_no_line(broken):
    start = "3/07 10:00:01 The starter of the job on the fourth slot, pid 7731, "
    text = f"{start}{broken}3/07 10:00:02 State change: starter exited\n"
    first, second = records(text)
    assert first["text"] == f"{start}died with signal 9"
    assert second["line"] == text.count("\n")


def test_a_line_broken_inside_an_arrow_is_no_quotation():
    start = "3/07 10:00:01 slot3: Changing state and activity: Claimed/Busy -"
    first, _ = records(f"{start}\n> Preempting/Vacating\n3/07 10:00:02 Starter exited\n")
    assert first["text"] == f"{start}> Preempting/Vacating"


@given(stories, st.integers(60, 120), st.integers(0, 6), st.integers(1, 3))
def test_quoting_wrapping_and_repeating_change_nothing(story, width, depth, times):
    text = each_line(lambda line: "> " * depth + line)(wrap(STORIES[story], width))
    assert outcome(report("\n".join([text] * times))) == outcome(report(STORIES[story]))


PIECES = [
    *"09/:.( \n\t>{}\\'\"=`é",
    "...",
    "<c>",
    "012 (1.0.0) ",
    "3/7 01:02:03 ",
    "99/99 99:99:99 ",
]
PIECES += ["1741309323 ", "(1.0) (7): ", "$ ", "Code 6 Subcode 2", "&#39;", "failed", "```"]
PIECES += ["\f", "Page 1 of 2", "\xad", "-"]


@given(st.lists(st.sampled_from(PIECES), max_size=80).map("".join))
def test_any_text_gets_a_report(text):
    assert report(text).reply
