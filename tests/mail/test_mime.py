from base64 import encodebytes
from html import escape
from textwrap import fill

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mail.headers import read_headers
from mail.reading import read_mail
from tests.mail.samples import LOG, PNG, message, raw, tarred, texts, zipped


def single(content_type, body, encoding="8bit"):
    head = f"Subject: x\nContent-Type: {content_type}\nContent-Transfer-Encoding: {encoding}\n\n"
    return head.encode() + body


@pytest.mark.parametrize("encoding", ["8bit", "base64", "quoted-printable"])
@pytest.mark.parametrize(
    ("charset", "word"), [("utf-8", "задача"), ("koi8-r", "задача"), ("iso-2022-jp", "ジョブ")]
)
def test_charsets_and_transfer_encodings(encoding, charset, word):
    mail = message()
    mail.set_content(f"{word}\n{LOG}", charset=charset, cte=encoding)
    assert texts(read_mail(mail.as_bytes())) == [f"{word}\n{LOG}"]


@pytest.mark.parametrize("label", ["us-ascii", "iso-8859-1", "unknown-8bit", "zlib", "utf-16", ""])
@pytest.mark.parametrize("real", ["utf-8", "cp1252"])
def test_a_wrong_charset_label_is_ignored(label, real):
    mail = single(f'text/plain; charset="{label}"', "“café”".encode(real))
    assert texts(read_mail(mail)) == ["“café”"]


@pytest.mark.parametrize(
    ("options", "body", "text"),
    [
        ("", "a \nb\n>c \n>d\n  e\n-- \nAda", "a b\n> c d\n e\n-- \nAda"),
        ("", ">>a \n>b \n", ">> a \n> b \n"),
        ("; DelSp=Yes", "Shadow \nLog  \nends", "ShadowLog ends"),
    ],
)
def test_flowed_text_is_rejoined(options, body, text):
    assert texts(read_mail(single(f"text/plain; format=flowed{options}", body.encode()))) == [text]


@pytest.mark.parametrize(
    "plain", [LOG, "", "Open this in a browser.", "\n".join(map(fill, LOG.splitlines()))]
)
def test_the_better_alternative_is_the_only_body(plain):
    mail = message(plain)
    mail.add_alternative(f"<pre>{escape(LOG)}</pre>", subtype="html")
    assert texts(read_mail(mail.as_bytes())) == [LOG]


def test_files_inside_the_other_alternative_are_read():
    mail = message("See it.\n")
    mail.add_alternative("<p>See it.</p>", subtype="html")
    mail.get_payload(1).add_related(PNG, "image", "png", cid="<1>")
    mail.get_payload(1).add_attachment(LOG, filename="ShadowLog")
    read = read_mail(mail.as_bytes())
    assert texts(read) == ["See it.\n", LOG]
    assert read.pictures == ("picture",)


@pytest.mark.parametrize("as_file", [False, True])
def test_a_forwarded_mail_gives_further_parts(as_file):
    inner = message("It died.\n", files={"ShadowLog": LOG.encode()}, Subject="schedd exited")
    outer = message("See below.\n", files={"it.eml": inner.as_bytes()} if as_file else {})
    if not as_file:
        outer.add_attachment(inner)
    assert [(part.name, part.text) for part in read_mail(outer.as_bytes()).parts] == [
        (None, "See below.\n"),
        (None, "Subject: schedd exited\n\nIt died.\n"),
        ("ShadowLog", LOG),
    ]


@pytest.mark.parametrize(
    ("parameter", "name"),
    [
        ("name*=utf-8''f%C3%BCr.log", "für.log"),
        ("name*0=Shadow; name*1=Log", "ShadowLog"),
        ('name="=?utf-8?b?ZsO8cg==?=.log"', "für.log"),
        ('name="für.log"', "für.log"),
        ('name="=?utf-8?q?a=0Ab=00?="', "a b"),
        ("name*", None),
        ("name*=a; name*0=b", None),
    ],
)
def test_file_names(parameter, name):
    (part,) = read_mail(single(f"text/plain; {parameter}", LOG.encode())).parts
    assert (part.name, part.text) == (name, LOG)


def test_a_signature_is_no_attachment():
    mail = message()
    mail.add_attachment(bytes(range(256)), "application", "pkcs7-signature", filename="smime.p7s")
    read = read_mail(mail.as_bytes())
    assert (len(read.parts), read.warnings) == (1, ())


BODY = LOG.encode()
BROKEN = {
    "no headers": (BODY, False),
    "no blank line": (b"Subject: x\n" + BODY, False),
    "no parts": (single("multipart/mixed; boundary=x", BODY), True),
    "no boundary": (single("multipart/mixed", b"--x\nContent-Type: text/plain\n\n" + BODY), True),
    "no end": (single("multipart/mixed; boundary=x", b"--x\n\n" + BODY), True),
    "no part headers": (single("multipart/mixed; boundary=x", b"--x\n" + BODY + b"\n--x--"), False),
    "text before": (single("multipart/mixed; boundary=x", BODY + b"--x\n\nHi\n--x--"), False),
    "not base64": (single("text/plain", BODY, "base64"), False),
    "short base64": (single("text/plain", encodebytes(BODY + b"more text")[:-6], "base64"), False),
    "list footer": (single("text/plain", encodebytes(BODY) + b"___\nA list.\n", "base64"), False),
    "bad escape": (single("text/plain; charset=iso-2022-jp-2", b"\x1b.J\x1bNa" + BODY), False),
    "odd type": (single("text", BODY, "x-unknown"), False),
    "bad header line": (
        b"Subject: a\nline not folded\n" + single("text/plain", encodebytes(BODY), "base64"),
        False,
    ),
}


@pytest.mark.parametrize(("mail", "warns"), BROKEN.values(), ids=BROKEN)
def test_broken_mail_keeps_its_text(mail, warns):
    read = read_mail(mail)
    assert LOG in "".join(texts(read))
    assert bool(read.warnings) == warns


@pytest.mark.parametrize("mail", [b"", raw(""), bytes(range(256))], ids=range(3))
def test_a_mail_without_text_says_so(mail):
    read = read_mail(mail)
    assert not read.parts
    assert read.warnings


SEED = (
    b"From: A via L <l@example.org>\nSubject: =?utf-8?q?a?=\nDate: 14 Mar 2025 09:40 +0100\n"
    b"Content-Type: multipart/mixed; boundary=x\n\n--x\nContent-Type: text/html\n\n<p>a&amp;</p>\n"
    + b"".join(
        b"--x\nContent-Type: a/b; name=c\n\n" + file + b"\n"
        for file in (zipped({"a": LOG}), tarred({"a": BODY}, "gz"))
    )
)


@given(st.lists(st.tuples(st.integers(0, len(SEED)), st.binary(max_size=4)), max_size=6))
def test_damage_never_raises_and_all_text_can_be_stored(edits):
    mail = bytearray(SEED)
    for position, junk in edits:
        mail[position : position + 2] = junk
    read = read_mail(bytes(mail))
    assert read.parts or read.warnings
    for text in (*texts(read), *read.warnings, read_headers(bytes(mail)).subject):
        assert not set(text.encode()) & set(b"\0\r")
