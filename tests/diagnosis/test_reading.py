import json

import pytest

from tests.diagnosis.support import STORIES, our_reply, records, report


def texts(text):
    return [record["text"] for record in records(text)]


@pytest.mark.parametrize(
    ("header", "time", "job", "pid"),
    [
        ("3/7 01:02:03 ", "3/7 01:02:03", None, None),
        ("3/7 01:02:03 (12.4) (99):", "3/7 01:02:03", "12.4", 99),
        ("03/07/25 01:02:03 (pid:41) ", "03/07/25 01:02:03", None, 41),
        ("03/07/25 01:02:03.456 (D_ALWAYS:2) ", "03/07/25 01:02:03.456", None, None),
        ("03/07/25 01:02:03 (fd:9) (pid:41) (D_THREADS) ", "03/07/25 01:02:03", None, 41),
        ("03/07/25 01:02:03 (12.4) (99>101): ", "03/07/25 01:02:03", "12.4", 99),
        ("03/07/25 01:02:03 (?.?) (99): ", "03/07/25 01:02:03", None, 99),
        ("03/07/25 01:02:03 [620] ", "03/07/25 01:02:03", None, 620),
        ("1741309323.250 (pid:41) ", "1741309323.250", None, 41),
        ("2025-03-07 01:02:03  (pid:41) ", "2025-03-07 01:02:03", None, 41),
        ("Fri Mar  7 01:02:03 2025 (pid:41) ", "Fri Mar  7 01:02:03 2025", None, 41),
        ("01:02:03 (12.4) (99): ", "01:02:03", "12.4", 99),
    ],
)
def test_every_header_form(header, time, job, pid):
    [record] = records(f"{header}Got a request")
    assert (record["time"], record["job"], record["pid"]) == (time, job, pid)
    assert record["text"] == f"{header}Got a request"


@pytest.mark.parametrize(
    ("pasted", "whole"),
    [
        (
            "> 3/7 01:02:03 DaemonCore: received command 60008 (DC_CHILDALIVE), calling\n> handler (x)",
            "3/7 01:02:03 DaemonCore: received command 60008 (DC_CHILDALIVE), calling handler (x)",
        ),
        (
            "3/7 01:02:03 (4.0) (9): Error from slot1@wn1.example: STARTER at 192.0.2.1 fai\nled to send",
            "3/7 01:02:03 (4.0) (9): Error from slot1@wn1.example: STARTER at 192.0.2.1 failed to send",
        ),
        (
            "3/7 01:02:03 Output file: /data/projects/glaciers/season-two/runs/\nfirst/out.txt",
            "3/7 01:02:03 Output file: /data/projects/glaciers/season-two/runs/first/out.txt",
        ),
        (
            "3/7 01:02:03 ** Log last touched\n3/7 01:01:59",
            "3/7 01:02:03 ** Log last touched 3/7 01:01:59",
        ),
    ],
)
def test_wraps_are_rejoined(pasted, whole):
    assert texts(pasted) == [whole]


@pytest.mark.parametrize("before", [0, 20])
@pytest.mark.parametrize("first", ["Shadow is ready", "exited with status 0", "all done "])
def test_two_records_on_one_line(first, before):
    padding = "3/7 01:02:03 (4.0) (9): waiting\n" * before
    found = texts(
        f"{padding}3/7 01:02:03 (4.0) (9): {first}3/7 01:02:04 (4.0) (9): Next\n{padding}"
    )
    assert found[before : before + 2] == [
        f"3/7 01:02:03 (4.0) (9): {first.strip()}",
        "3/7 01:02:04 (4.0) (9): Next",
    ]


def test_prose_between_records_is_not_log():
    first = "3/7 01:02:03 DaemonCore: Command Socket at <192.0.2.1:40001> is now listening"
    second = "3/7 01:09:00 Got SIGQUIT.  Performing fast shutdown."
    assert texts(f"{first}\nThen nothing happens until I stop it by hand\n{second}") == [
        first,
        second,
    ]


@pytest.mark.parametrize(
    ("text", "name", "log"),
    [
        ("3/7 01:02:03 slot1: Changing activity: Idle -> Busy", None, "StartLog"),
        ("3/7 01:02:03 Hello", "logs/NegotiatorLog.old", "NegotiatorLog"),
        ("The master log has:\n3/7 01:02:03 Hello", None, "MasterLog"),
        ("/var/log/condor/SchedLog:17:3/7 01:02:03 Hello", None, "SchedLog"),
        ("3/7 01:02:03 Event: ULOG_EXECUTE for Condor Node A (3.0.0)", None, "dagman.out"),
        ("3/7 01:02:03 ** condor_shadow (CONDOR_SHADOW) STARTING UP", "StartLog", "ShadowLog"),
        ("3/7 01:02:03 Hello", None, "daemon log"),
        ("executable = a.sh\nscale = 3\nqueue 4", None, "submit file"),
        ("START = TRUE\nuse ROLE : Execute", None, "configuration"),
        ('ClusterId = 3\nOwner = "kim"', None, "ClassAd"),
        ("$ condor_status\nName  OpSys  Arch  State", None, "condor_status"),
        ("JOB a a.sub\nPARENT a CHILD b", None, "DAG file"),
    ],
)
def test_each_excerpt_is_named(text, name, log):
    assert {record["log"] for record in records(text, name)} == {log}


def test_another_programs_log_is_no_excerpt():
    assert records("2025-03-07 01:02:03,120 - worker - INFO - Starting") == []


def test_an_event_is_one_record_with_its_body():
    _, held = records(STORIES["held"])
    assert (held["job"], held["time"], held["line"]) == ("88.0", "2025-06-02 10:00:31", 7)
    assert held["text"].endswith("\tCode 6 Subcode 2")


REASON = "Error from slot1@wn2: Failed to execute '/opt/a': (errno=13: 'Permission denied')"
AS_JSON = json.dumps(
    {
        "Cluster": 6,
        "EventTime": "2025-03-07T01:02:03",
        "EventTypeNumber": 12,
        "HoldReason": REASON,
        "HoldReasonCode": 6,
        "HoldReasonSubCode": 13,
        "Proc": 1,
    },
    indent=4,
)
AS_XML = f"""<c>
    <a n="Cluster"><i>6</i></a>
    <a n="EventTime"><s>2025-03-07T01:02:03</s></a>
    <a n="EventTypeNumber"><i>12</i></a>
    <a n="HoldReason"><s>{REASON.replace("'", "&apos;")}</s></a>
    <a n="Proc"><i>1</i></a>
</c>"""


@pytest.mark.parametrize("event", [AS_JSON, AS_XML])
def test_xml_and_json_events(event):
    [record] = records(f"Here it is:\n{event}\nAny idea?")
    assert (record["log"], record["job"], record["time"]) == (
        "UserLog",
        "6.1",
        "2025-03-07T01:02:03",
    )
    assert report(event).causes[0].category == "job-executable"


def test_a_tools_error_that_was_wrapped_inside_its_quotes():
    text = 'ERROR "init_network_interfaces:2:Failed to determine my IP address using\nNETWORK_INTERFACE=ib3" at line 90'
    assert report(text).causes[0].category == "network"


def test_a_number_too_long_to_be_one():
    event = (
        "005 (6.000.000) 03/07 01:02:03 Job terminated.\n\t(0) Abnormal termination (signal 9)\n"
    )
    assert (
        report(f"{event}\tMemory (MB) : 1 1 {'9' * 5000}\n...").causes[0].category
        == "external-kill"
    )


def test_in_an_rt_dump_only_the_reporter_has_symptoms():
    dump = (
        "From: Ida <ida@lab.example>\nSubject: waiting\nMy jobs stay idle.\n"
        "Date of creation: Mon Feb 3 10:00:00 2025\n"
        "From: Support <sup@lab.example>\nPerhaps they are on hold.\n"
    )
    assert "hold-reason" not in [request.id for request in report(dump).requests]


def test_our_own_reply_is_no_evidence_even_when_quoted():
    first = report(STORIES["held"])
    quoted = "".join(f"> {line}\n" for line in first.reply.splitlines())
    assert report(f"Thanks!\n\n{quoted}").causes == ()
    assert report("Hello", our_reply(first)).causes == ()
