import errno
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import example, given
from hypothesis import strategies as st

from diagnosis.glossary import KINDS, explain, near_matches
from service.cli import main

ROWS = Path(__file__).with_name("codes.tsv").read_text().splitlines()
IN_THE_HEADERS = dict(row.split("\t") for row in ROWS if not row.startswith("#"))


def run(*terms):
    return CliRunner().invoke(main, ["explain", *terms])


def test_every_code_in_the_headers_is_explained_under_its_own_name():
    assert len(IN_THE_HEADERS) > 200
    names = {term: [entry.name for entry in explain(term)][-1:] for term in IN_THE_HEADERS}
    assert names == {term: [name] for term, name in IN_THE_HEADERS.items()}


@pytest.mark.parametrize("kind", ["hold", "vacate", "shadow-exit", "starter-exit", "event"])
def test_no_code_is_made_up(kind):
    assert {entry.term for entry in explain(kind)} <= set(IN_THE_HEADERS)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems number them differently")
def test_errors_and_signals_have_their_linux_numbers():
    for entry in explain("errno"):
        assert entry.term == f"errno {getattr(errno, entry.name)}"
    for entry in explain("signal"):
        assert entry.term == f"signal {getattr(signal, entry.name).value}"


@pytest.mark.parametrize("kind", KINDS)
def test_each_entry_is_short_and_is_found_by_its_term(kind):
    for entry in explain(kind):
        assert entry.text.endswith(".") and len(entry.text) < 300, entry
        if "<" not in entry.term:
            assert explain(entry.term) == [entry]


@pytest.mark.parametrize(
    ("typed", "terms"),
    [
        ("HOLD 13", ["hold 13"]),
        ("hold 6 2", ["hold 6", "hold 6 2"]),
        ("Code 6 Subcode 2", ["hold 6", "hold 6 2"]),
        ("HoldReasonCode = 34, HoldReasonSubCode = 102", ["hold 34", "hold 34 102"]),
        ("hold 3 42", ["hold 3"]),
        ("hold 1011", ["vacate 1011"]),
        ("1011", ["vacate 1011"]),
        ("event 012", ["event 12"]),
        ("shadow exit status 107", ["shadow-exit 107"]),
        ("107", ["shadow-exit 107", "errno 107", "event 107"]),
        ("exit code 139", ["exit 139"]),
        ("0xC0000135", ["exit 3221225781"]),
        ("signal kill", ["signal 9"]),
        ("enoent", ["errno 2"]),
        ("transferinputerror", ["hold 13"]),
        ("JOB_NOT_CKPTED", ["shadow-exit 107"]),
        ("DPRINTF_ERROR", ["shadow-exit 44", "starter-exit 44", "daemon-exit 44"]),
        ("d_security:2", ["D_SECURITY"]),
        ("StarterLog.slot1_3", ["StarterLog"]),
        ("sweep.dag.dagman.out", ["dagman.out"]),
        ("submit file", ["submit file"]),
        ("max_shadow_log", ["MAX_SHADOW_LOG"]),
        ("SCHEDD.ALL_DEBUG", ["ALL_DEBUG"]),
        ("log", [entry.term for entry in explain("log")]),
        ("hold 99", []),
        ("signal 9 2", []),
        ("MAX_TEAPOT_LOG", []),
        ("D_VERYVERBOSE", []),
        ("", []),
    ],
)
def test_ways_to_write_a_term(typed, terms):
    assert [entry.term for entry in explain(*typed.split())] == terms


def test_a_subcode_is_read_as_its_code_defines_it():
    assert explain("hold", 13, 122)[1].name == "EDQUOT"
    assert "status 3" in explain("hold", 13, 768)[1].text
    assert "request_memory" in explain("hold", 21, 102)[1].text
    assert len(explain("hold", 6, 768)) == 1


def test_a_shell_exit_code_names_its_signal():
    assert explain("exit", 134)[0].name == "SIGABRT"


def test_a_daemons_knob_names_its_log():
    assert "SchedLog" in explain("SCHEDD_DEBUG")[0].text
    assert "MatchLog" in explain("MAX_NUM_NEGOTIATOR_MATCH_LOG")[0].text


def test_only_the_needed_file_is_read():
    program = (
        "import sys; from diagnosis.glossary import explain;"
        "sys.addaudithook(lambda event, details: event == 'open' and print(details[0]));"
        "explain('event', 12)"
    )
    opened = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert [Path(path).name for path in opened if path.endswith(".yaml")] == ["event.yaml"]


@given(st.lists(st.sampled_from([*KINDS, "13", "-1", "9" * 5000, "²"]) | st.text(), max_size=4))
@example(["TIME"])
def test_any_words_give_an_answer_or_suggestions_that_are_known(words):
    if not explain(*words):
        assert all(explain(suggestion) for suggestion in near_matches(*words))


def test_command_prints_code_and_subcode():
    result = run("hold", "13", "-1001")
    assert result.exit_code == 0
    assert "hold 13 (TransferInputError)\n  Input files" in result.stdout
    assert "hold 13 -1001 (FileTransferPluginNotFound)" in result.stdout


def test_command_takes_several_names():
    lines = run("D_SYSCALLS", "StarterLog").stdout.splitlines()
    assert [line for line in lines if not line.startswith(" ")] == ["D_SYSCALLS", "StarterLog"]


@pytest.mark.parametrize(
    ("typed", "nearest"),
    [("ShadwLog", "ShadowLog"), ("hold 50", "hold 49"), ("hlod 13", "hold 13")],
)
def test_command_refuses_an_unknown_term_and_suggests_others(typed, nearest):
    result = run(*typed.split())
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"Nearest: {nearest}" in result.stderr
