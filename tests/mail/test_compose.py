import email
import email.policy
from base64 import b64encode

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from mail.compose import Reply, compose, message_id_for
from mail.headers import read_headers
from mail.reading import read_mail
from tests.mail.samples import LOG, raw, texts


def composed(question=None, **changes):
    usual = {
        "sender": '"Büro, HTC" <help@example.org>',
        "recipient": "ada@example.edu",
        "answering": read_headers(question or raw()),
        "text": LOG,
        "marker": "reply-1",
    }
    return compose(Reply(**usual | changes))


def parsed(mail):
    return email.message_from_bytes(mail, policy=email.policy.default)


def test_a_reply_has_text_html_and_files():
    mail = composed(html="<p>Grüße</p>", attachments=[("für.sh", b"echo\n"), ("a.eml", b"x")])
    message = parsed(mail)
    assert mail.isascii()
    assert b"\n" not in mail.replace(b"\r\n", b"")
    assert message["From"].addresses[0].display_name == "Büro, HTC"
    assert message.get_body(["html"]).get_content().strip() == "<p>Grüße</p>"
    assert [file.get_filename() for file in message.iter_attachments()] == ["für.sh", "a.eml"]
    assert texts(read_mail(mail)) == [LOG, "echo\n", "x"]


def test_a_reply_is_threaded_and_known_as_ours():
    long_id = f"<{'x' * 200}@example.edu>"
    older = [f"<{number}@example.edu>" for number in range(40)]
    mail = composed(
        raw(Subject="RE: AW: [rt #7] held", Message_ID=long_id, References=" ".join(older))
    )
    headers = read_headers(mail)
    assert f"In-Reply-To: {long_id}\r\n".encode() in mail
    assert headers.references == (older[0], *older[-18:], long_id)
    assert headers.subject == "Re: [rt #7] held"
    assert (headers.message_id, headers.marker) == (message_id_for("reply-1"), "reply-1")


def test_only_an_automatic_reply_says_so():
    message = parsed(composed(automatic=True))
    assert (message["Auto-Submitted"], message["X-Auto-Response-Suppress"]) == (
        "auto-replied",
        "All",
    )
    assert read_headers(composed()).automatic is None


@given(st.text())
@example("a\r\nBcc: eve@example.net\r\n\r\nbody")
@example("a\u2028Bcc: eve@example.net\x0c\x85")
@example("=?utf-8?q?a=0D=0ABcc:_eve@example.net?=")
@example("x" * 2000)
def test_a_tickets_text_cannot_add_a_header(text):
    word = f"=?utf-8?b?{b64encode(text.encode()).decode()}?="
    question = f"Subject: {word}\nMessage-ID: <{text}>\nReferences: <{text}>\n\n".encode()
    mail = composed(question, attachments=[(text, b"x")])
    message = parsed(mail)
    assert max(map(len, mail.splitlines())) <= 998
    for part in message.walk():
        assert "Bcc" not in part
        assert not part.defects
    assert not set(message["Subject"]) & set("\r\n")
    assert texts(read_mail(mail)) == [LOG, "x"]


@pytest.mark.parametrize("field", ["sender", "recipient", "marker"])
def test_a_line_break_in_an_address_or_marker_is_refused(field):
    with pytest.raises(ValueError, match=r"address|marker"):
        composed(**{field: "a@example.org\nBcc: eve@example.net"})
