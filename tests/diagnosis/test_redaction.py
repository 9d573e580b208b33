import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.diagnosis.support import STORIES, records, report

PLACES = [
    '<192.0.2.1:9618?sock=a>#1741309323#7#[Encryption="YES";Integrity="YES";]{}',
    "<192.0.2.1:9618>#1741309323#7#{}",
    "https://data.example/in.tar?token={}",
    "https://data.example/in.tar?X-Amz-Signature={}&x=1",
    "https://kim:{}@data.example/in.tar",
    "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJraW0ifQ.{}",
    "Authorization: Bearer {}",
    "--password={}",
]
LINES = [
    "06/02/25 10:00:01 (19.0) (70): Failed to execute '/opt/a' with arguments {}: (errno=2: 'No such file or directory')",
    "06/02/25 10:00:01 (pid:70) Frobnicator failed for {} again",
]
secrets = st.randoms(use_true_random=False).map(lambda rng: f"f{rng.getrandbits(160) | 1 << 159:x}")


@given(
    st.sampled_from(PLACES), st.sampled_from(LINES), secrets, st.integers(60, 300), st.booleans()
)
def test_no_planted_secret_leaves(place, line, secret, width, cut_words):
    planted = line.format(place.format(secret))
    pieces = textwrap.wrap(planted, width, break_long_words=False, break_on_hyphens=False)
    if cut_words:
        pieces = [planted[start : start + width] for start in range(0, len(planted), width)]
    text = "\n".join(pieces)
    result = report(text)
    assert result.causes or result.unexplained
    output = json.dumps([result.to_json(), records(text)])
    assert not any(secret[start : start + 10] in output for start in range(len(secret) - 10))


def test_an_old_capability_is_a_secret_and_the_reporter_is_told():
    result = report(STORIES["killed"])
    assert "1987654321" not in json.dumps([result.to_json(), records(STORIES["killed"])])
    assert "claim id" in result.reply


@pytest.mark.parametrize(
    "text",
    [
        "06/02/25 10:00:01 Match <192.0.2.1:9618>#1741309323#7#... failed",
        "SEC_PASSWORD_FILE = /etc/condor/passwords.d/POOL",
        "Failed to pull image tools@sha256:" + "ab12" * 16,
    ],
)
def test_what_only_looks_secret_is_kept(text):
    result = report(text)
    assert result.reminders == ()
    assert "[redacted]" not in json.dumps(result.to_json())
