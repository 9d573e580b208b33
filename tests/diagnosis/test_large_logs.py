"""The shortcuts for large logs give what the plain way gives."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import made_logs
from diagnosis.facts.index import Facts
from diagnosis.facts.wording import readable, searchable
from diagnosis.patterns import Pattern, Prefilter, zeroed
from diagnosis.reading.thread import read_thread
from diagnosis.rules import load_rules
from tests.diagnosis.support import STORIES, records, report, ticket

CAPTURES = sorted((Path(__file__).parent.parent / "pool" / "captures").rglob("*.txt"))
SHADOW = made_logs.shadow_log(1500)
LOGS = {
    "shadow": SHADOW,
    "events": made_logs.event_log(400),
    "broken up": SHADOW.replace("CLASSAD_CACHING is OFF\n", "CLASSAD_CACHING is\nOFF\n"),
    "epoch": re.sub(r"(?m)^\S+ \d\d:(\d\d):(\d\d)", r"174106\1\2", SHADOW).rstrip(),
}


def quoted(text):
    """Quoted lines are read one by one."""
    return "".join(f"> {line}\n" for line in text.splitlines())


@pytest.mark.parametrize("log", LOGS)
def test_reading_in_bulk_equals_reading_line_by_line(log):
    def plain(found):
        return [record | {"text": readable(record["text"])} for record in found]

    assert plain(records(LOGS[log])) == plain(records(quoted(LOGS[log])))
    assert report(LOGS[log]) == report(quoted(LOGS[log]))


def test_the_index_finds_what_every_pattern_finds_on_every_record():
    rules = load_rules()
    texts = [made_logs.shadow_log(200), *STORIES.values(), *(p.read_text() for p in CAPTURES[::12])]
    passages = read_thread(ticket(*texts), rules).passages
    facts = Facts(passages, rules)
    messages = {record.message for passage in passages for record in passage}
    searched = {message: searchable(readable(message)) for message in messages}
    together = "\n".join(searched.values())
    clauses = (clause for rule in rules.rules() for clause in rule.clauses())
    matched = 0
    for pattern in {*rules.wordings, *(c.pattern for c in clauses if c.pattern and not c.said)}:
        possible = searched.items() if pattern.holds(together) else ()
        plain = {(m, *found[:2]) for m, text in possible for found in pattern.find(text)}
        assert {(f.record.message, f.start, f.end) for f in facts.of(pattern)} == plain, (
            pattern.source
        )
        matched += bool(plain)
    assert matched > 50


@pytest.mark.parametrize("place", [0, 0.37, 1])
def test_a_fault_anywhere_in_a_log_is_found(place):
    text = made_logs.shadow_log(20_000, fault_at=place)
    [cause] = report(text).causes
    assert made_logs.FAULT in text.split("\n")[cause.evidence[0].line - 1]


ATOMS = ["ab", "c1", "x", r"\.", r"\d", ".", "[a-c]", "[^)|]", " ", r"\b", "[1-8]", "[^1]", r"\x37"]
regexes = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=4).map("".join),
        st.tuples(inner, inner).map("|".join),
        st.tuples(inner, st.sampled_from(["", "?", "*", "+", "{0,2}", "{2}"])).map(
            lambda pair: "(?:{}){}".format(*pair)
        ),
        st.sampled_from(["abc?", "abx*", "ab+"]),
    ),
)
samples = st.lists(st.sampled_from(["ab", "AB", "c1", "x", ".", "7", " "]), max_size=8).map("".join)


@given(regexes, st.lists(samples, min_size=20, max_size=20))
def test_the_prefilter_never_hides_a_match(source, texts):
    pattern = Pattern(source)
    prefilter = Prefilter([pattern])
    assert all(prefilter.candidates(text) for text in texts if pattern.holds(text))


@given(regexes, st.lists(samples, min_size=20, max_size=20))
def test_zeroing_the_digits_never_hides_a_match(source, texts):
    pattern = Pattern(source)
    loose = pattern.on_zeros or Pattern("")
    assert all(loose.holds(zeroed(text)) for text in texts if pattern.holds(text))
