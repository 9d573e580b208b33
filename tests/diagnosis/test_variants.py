"""However a ticket was quoted, wrapped or saved, it gets the same answer."""

import html
import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diagnosis.engine import diagnose
from diagnosis.rules import load_rules
from mail.reading import read_file
from tests.diagnosis.support import STORIES, outcome, report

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


@given(st.lists(st.sampled_from(PIECES), max_size=80).map("".join))
def test_any_text_gets_a_report(text):
    assert report(text).reply
