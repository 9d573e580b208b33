import bz2
import gzip
import lzma
import subprocess
import sys

import pytest

from mail.errors import Unreadable
from mail.reading import read_file, read_post
from tests.mail.samples import LOG, PNG, pdf, raw, tarred, texts, zipped

TICKET = f"Subject: Jobs évincés\n\nIt said “evicted” – twice.\n{LOG}"
SAVED = {
    "utf-8": lambda text: text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "CR CR LF": lambda text: text.replace("\n", "\r\r\n").encode(),
    "mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "cp1252": lambda text: text.encode("cp1252"),
    "mixed": lambda text: text[:30].encode() + text[30:].encode("cp1252"),
}


def read(content, name=None, **options):
    (message,) = read_file(content, name, **options).messages
    return message


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize("name", [None, "ticket.html", "ticket.eml", "ticket.gz"])
def test_text_is_the_same_however_it_was_saved_or_named(save, name):
    ticket = read_file(save(TICKET), name)
    assert ticket.subject == "Jobs évincés"
    assert texts(ticket.messages[0]) == [TICKET]


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_mail_is_the_same_however_it_was_saved(save):
    mail = raw("Grüße\n", files={"ShadowLog": LOG.encode()}).decode().replace("\r\n", "\n")
    ticket = read_file(save(mail), "notes.txt")
    assert ticket.subject == "Job 812 is stuck"
    assert texts(ticket.messages[0]) == ["Grüße\n", LOG]


def test_runs_of_nul_in_a_log_are_dropped():
    assert texts(read(bytes(100_000) + LOG.encode() + bytes(999) + LOG.encode())) == [LOG * 2]


def test_colour_codes_and_progress_bars_are_text():
    text = "\x1b[31mERROR\x1b[0m 1%\b\b2%\a\n" * 50
    assert texts(read(text.encode())) == [text]


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("\n# Held at once #\n\nHelp\n", "Held at once"),
        ("Held at once\n====\nHelp\n", "Held at once"),
        ("From: Ada\nSent: Monday\nSubject: =?utf-8?q?f=C3=BCr?=\nHelp\n", "für"),
        ("Subject: Held\n    on node7\n\nHelp\n", "Held on node7"),
        ("Desk Ticket 7\nStatus: open\nFrom: ada\nSubject: Held\nHelp\n", "Held"),
        ("Help\n\nSubject: of some other mail\n", ""),
        ("#!/bin/sh\n", ""),
        (LOG, ""),
    ],
)
def test_the_subject_is_found_and_its_line_stays(text, subject):
    ticket = read_file(text.encode(), None)
    assert ticket.subject == subject
    assert texts(ticket.messages[0]) == [text]


@pytest.mark.parametrize(
    "text",
    [
        "From: ada@example.edu\nSubject: held\nERROR: no such file\n\nHelp\n",
        "From: ada@example.edu\nMessage-ID: <a@b>\nERROR: no such file\nwhat now?\n",
        "Ticket 7\nFrom: ada@example.edu\nContent-Type: multipart/mixed; boundary=x\n\n--x\n",
        "ERROR: failed\nContent-Type: text/html\n\nsaid the proxy\n",
        "From what I see the job is held.\n",
        "<details>\n<summary>Log</summary>\n\nA<br>\n\n</details>\n",
        "<!-- Describe the bug -->\nIt is held.\n",
        "<p>See:</p>\n\n```\nA\n```\n<br>\n",
        '<c>\n    <a n="MyType"><s>SubmitEvent</s></a>\n</c>\n',
    ],
)
def test_what_only_resembles_mail_or_html_is_kept_whole(text):
    assert texts(read(text.encode())) == [text]


@pytest.mark.parametrize("first", [raw(), raw(files={"a": b"a"}), raw("é" * 99, files={})])
def test_a_thread_pasted_after_a_real_mail_is_not_lost(first):
    pasted = f"\nFrom: sam@example.org\nSubject: Re: stuck\n\n{LOG}"
    assert LOG in "".join(texts(read(first + pasted.encode())))


def test_an_mbox_is_one_ticket():
    separator = b"From ada@example.edu Fri Mar 14 09:40:00 2025\n"
    mbox = separator + raw("One\n") + b"\n" + separator + raw("Two\n", files={"log": LOG.encode()})
    assert texts(read(mbox)) == ["One\n", "Two\n", LOG]


def test_the_name_is_only_a_hint():
    assert read(LOG.encode(), "C:\\logs/Shadow\udcffLog\n").parts[0].name == "Shadow\ufffdLog"


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress])
def test_a_compressed_file(pack):
    (part,) = read(pack(LOG.encode("utf-16")), "ShadowLog.gz").parts
    assert (part.name, part.text) == ("ShadowLog", LOG)


@pytest.mark.parametrize("packing", ["zip", "", "gz", "bz2", "xz"])
def test_an_archive(packing):
    files = {"a/StartLog": LOG.encode(), "a/._StartLog": b"\0\5", "a/old.gz": gzip.compress(b"old")}
    message = read(zipped(files) if packing == "zip" else tarred(files, packing))
    assert [(part.name, part.text) for part in message.parts] == [
        ("a/StartLog", LOG),
        ("a/old", "old"),
    ]
    assert not message.warnings


@pytest.mark.parametrize("pack", [gzip.compress, lambda log: tarred({"a": b"0\n", "b": log}, "gz")])
def test_what_precedes_the_damage_in_an_archive_is_read(pack):
    packed = pack("".join(f"{number}\n" for number in range(50_000)).encode())
    message = read(packed[: len(packed) // 2], "logs")
    assert texts(message)[0].startswith("0\n")
    assert message.warnings == ("logs is damaged or cut short, and could not be read to its end.",)


def test_a_gzip_with_a_wrong_checksum_is_read_with_a_warning():
    message = read(gzip.compress(LOG.encode())[:-8] + b"12345678")
    assert texts(message) == [LOG]
    assert "damaged" in message.warnings[0]


def test_a_pdf():
    assert texts(read(pdf(LOG))) == [LOG]


def test_attachments_that_cannot_be_read_are_named():
    locked = bytearray(zipped({"secret.log": LOG}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    files = {
        "screen.txt": PNG,
        "scan.pdf": pdf(""),
        "broken.pdf": b"%PDF-1.7 and no more",
        "core": bytes(range(256)) * 9,
        "job.err": b"",
        "broken.zip": b"PK\3\4 and no more",
        "locked.zip": bytes(locked),
        "sheet.xlsx": zipped({"[Content_Types].xml": "<Types/>"}),
    }
    message = read(b"See the files.", attachments=[*files.items(), ("log.png", LOG.encode())])
    assert texts(message) == ["See the files.", LOG]
    assert message.pictures == ("screen.txt", "scan.pdf")
    named = [warning.split()[0] for warning in message.warnings]
    assert named == [name.replace("locked.zip", "secret.log") for name in files]


def test_rich_text():
    rtf = (
        rb"{\rtf1\ansi{\fonttbl{\f0 Menlo;}}{\*\generator Pad;}\f0\fs22 Zo\'eb's {\b job}\par"
        b"\r\n"
        rb"\tab C:\\condor \{x\} \u8364? 5"
        b"\\\n"
        rb"{\pict\pngblip 89504e47}end}"
    )
    message = read(rtf, "log.rtf")
    assert texts(message) == ["Zoë's job\n\tC:\\condor {x} € 5\nend"]
    assert message.pictures == ("picture",)


@pytest.mark.parametrize(
    ("signature", "advice"),
    [(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as .eml"), (b'x\x9f>"', "send the mail again")],
)
def test_outlooks_own_formats_come_with_advice(signature, advice):
    content = signature + LOG.encode()
    [warning] = read(b"See the file.", attachments=[("forwarded", content)]).warnings
    assert warning.startswith("forwarded was skipped") and advice in warning
    with pytest.raises(Unreadable, match=advice):
        read_file(content, None)


def test_a_stray_line_separator_ends_no_line():
    text = LOG.replace("was", "\u2028\v")
    assert texts(read(text.encode())) == [text]


def test_a_word_document():
    body = (
        '<w:p><w:pPr><w:tabs><w:tab w:val="left"/></w:tabs></w:pPr><w:r><w:t>Job </w:t></w:r>'
        '<w:r><w:t xml:space="preserve">&lt;held&gt;</w:t><w:br/><w:tab/>'
        "<w:t>again</w:t></w:r></w:p>"
    )
    files = {"[Content_Types].xml": "", "word/document.xml": body, "word/media/image1.png": PNG}
    message = read(zipped(files), "notes.docx")
    assert texts(message) == ["Job <held>\n\tagain\n"]
    assert message.pictures == ("notes.docx/image1.png",)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"<html><body></body></html>", "empty"),
        (zipped({}), "empty"),
        (bytes(500), "binary"),
        (bytes(range(256)) * 9, "binary"),
        (b"\xff\xfe" + bytes(range(256)) * 9, "binary"),
        (PNG, "picture"),
        (b"\x1f\x8b and no more", "damaged"),
    ],
    ids=range(9),
)
def test_a_file_without_text_is_refused(content, cause):
    with pytest.raises(Unreadable, match=cause):
        read_file(content, "ticket.txt")


def test_a_post_is_scrubbed_and_never_guessed_to_be_html():
    message = read_post("<p>a\0\ud800</p>\r\n", False, [("log\r\n\0", LOG.encode())])
    assert [(part.name, part.text) for part in message.parts] == [
        (None, "<p>a\ufffd</p>\n"),
        ("log", LOG),
    ]


def test_plain_text_loads_no_heavy_library():
    code = (
        "import sys, mail.reading; mail.reading.read_file(b'Help', None); "
        "print({'bs4', 'pypdf', 'email_validator', 'tarfile'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
