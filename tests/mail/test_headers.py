from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mail.headers import read_headers

LIST = "List-Id: Users <Users.example.org>\nList-Post: <mailto:users@example.org>\n"
ADA = "From: Ada Byron <ada@example.edu>"


def read(head):
    return read_headers(f"{head}\n\nSubject: in the body\n".encode())


def test_an_ordinary_reply():
    headers = read(
        f"{ADA}\nSubject: Re: [Help.example #0042] =?utf-8?q?f=C3?=\n =?utf-8?q?=BCr?= mich\n"
        "Message-ID: <c@x> (added by the server)\nIn-Reply-To: <b@x>\n"
        "References: <a@x>\n <b@x> <long\n er@x> <a@x> <c@x>\nDate: Fri, 14 Mar 2025 09:40 +0100"
    )
    assert headers.subject == "Re: [Help.example #0042] für mich"
    assert headers.message_id == "<c@x>"
    assert headers.references == ("<a@x>", "<longer@x>", "<b@x>")
    assert headers.rt_ticket == "help.example #42"
    assert headers.date == datetime(2025, 3, 14, 8, 40, tzinfo=UTC)
    assert (headers.automatic, headers.list_id, headers.ours) == (None, None, False)


@pytest.mark.parametrize(
    "head",
    [
        "From: Ada Byron <Ada@Example.EDU>",
        "From: ada at example.edu (Ada Byron)",
        f"{LIST}{ADA}\nReply-To: users@example.org",
        f"{LIST}From: Ada Byron via Users <users@example.org>\nReply-To: ada@example.edu",
        f"{LIST}From: Ada Byron via Users <users@example.org>\nReply-To: users@example.org\n"
        "Cc: Sam <sam@example.org>, Ada Byron <ada@example.edu>",
        f"{LIST}From: \"'Ada Byron' via Users\" <users@example.org>\nX-Original-{ADA}",
        'From: "Ada Byron via RT" <rt@example.org>\nX-RT-Originator: ada@example.edu',
        f"{ADA}\nX-Original-From: staff@example.org",
    ],
)
def test_the_real_author(head):
    headers = read(head)
    assert (headers.author_name, headers.author) == ("Ada Byron", "ada@example.edu")


def test_a_list_is_never_taken_for_the_author():
    headers = read(f"{LIST}From: Ada via Users <users@example.org>\nCc: sam@example.org")
    assert (headers.author, headers.reply_to) == (None, None)


@pytest.mark.parametrize(
    ("sender", "address"),
    [
        ("Byron, Ada <ada@example.edu>", "ada@example.edu"),
        ("condor@submit1", "condor@submit1"),
        ("root@localhost", "root@localhost"),
        ("ada@node.local", "ada@node.local"),
        ("ada@bücher.example.org", "ada@xn--bcher-kva.example.org"),
        ("a@", None),
        ("a@[", None),
        ("(" * 1500, None),
    ],
    ids=range(8),
)
def test_odd_addresses(sender, address):
    assert read(f"From: {sender}").author == address


@pytest.mark.parametrize(
    ("head", "by_machine"),
    [
        ("Auto-Submitted: Auto-Replied; x=y", True),
        ("Return-Path: <>", True),
        ("From: MAILER-DAEMON", True),
        ("From: postmaster@example.org", True),
        ("From: users-request@example.org", True),
        ("From: no-reply@example.org", False),
        ("X-Autoreply: yes", True),
        ("Content-Type: multipart/report; report-type=delivery-status", True),
        ("Subject: [Condor] Condor Job 12.0", True),
        (f"{LIST}Auto-Submitted: auto-replied", True),
        ("Precedence: bulk\nX-RT-Originator: ada@example.edu", False),
        ("X-Auto-Response-Suppress: DR, OOF", False),
    ],
)
def test_mail_that_gets_no_automatic_answer(head, by_machine):
    headers = read(f"{head}\n{ADA}")
    assert headers.automatic
    assert headers.by_machine == by_machine


@pytest.mark.parametrize(
    "head",
    [
        "Auto-Submitted: no (a person)",
        "Subject: Fwd: [Condor] Condor Job 12.0",
        "X-Auto-Response-Suppress: DR, RN",
        "From: bruno.reply@example.org",
        f"{LIST}Precedence: bulk\nReturn-Path: <users-bounces@example.org>",
    ],
)
def test_mail_that_may_be_answered(head):
    assert read(f"{head}\n{ADA}").automatic is None


def test_lists():
    headers = read(f"{LIST}{ADA}")
    assert (headers.list_id, headers.list_address) == ("users.example.org", "users@example.org")
    assert read("Precedence: list").list_id


def test_broken_values_are_none():
    headers = read("Message-ID: <>\nDate: 31 Feb 2025 09:40\nReferences: junk")
    assert (headers.message_id, headers.date, headers.references) == (None, None, ())
    assert headers.subject == ""


@given(
    st.sampled_from(["From", "Reply-To", "Subject", "Date", "Message-ID", "List-Post"]),
    st.text("<>@,;:\"'()[]\\ =?.a1\0\x85\u2028é") | st.text(),
)
def test_no_value_raises_or_holds_a_control_character(name, value):
    headers = read(f"{name}: {value}")
    assert all(text.isprintable() for text in vars(headers).values() if isinstance(text, str))
