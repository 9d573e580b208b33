import gzip
import tracemalloc
import zipfile

import pytest

from mail.errors import TooLarge
from mail.limits import MEGABYTE, Limits
from mail.reading import read_file, read_mail, read_post
from tests.mail.samples import LOG, pdf, raw, tarred, texts, zipped

BODY = LOG.encode()


def attach(files, /, **limits):
    return read_post("", False, list(files.items()), Limits(**limits))


def with_peak(read):
    tracemalloc.start()
    try:
        return read(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_message_past_the_limit_is_refused():
    limits, content = Limits(message_bytes=MEGABYTE), b"a" * (MEGABYTE + 1)
    for read in (
        lambda: read_file(content, None, limits),
        lambda: read_mail(content, limits),
        lambda: read_post(content, False, [], limits),
    ):
        with pytest.raises(TooLarge, match="limit of 1 MB"):
            read()
    assert read_file(content[1:], None, limits).messages[0].parts


def test_an_attachment_past_the_limit_is_skipped():
    message = attach({"big": BODY * 9, "small": BODY}, message_bytes=1000)
    assert texts(message) == [LOG]
    assert message.warnings == ("big was skipped: it is larger than the limit of 1,000 bytes.",)


@pytest.mark.parametrize(
    "pack", [gzip.compress, lambda big: zipped({"a": big}), lambda big: tarred({"a": big}, "gz")]
)
def test_a_bomb_is_skipped_without_being_held_in_memory(pack):
    files = {"bomb": pack(b"a" * 13 * MEGABYTE), "log.gz": gzip.compress(BODY)}
    message, peak = with_peak(lambda: attach(files, unpacked_bytes=12 * MEGABYTE))
    assert texts(message) == [LOG]
    assert "limit of 12 MB" in message.warnings[0]
    assert peak < 8 * MEGABYTE


def test_files_share_the_unpacked_limit():
    message = attach({"logs": zipped(dict.fromkeys("abc", LOG))}, unpacked_bytes=len(BODY) * 2)
    assert [part.name for part in message.parts] == ["a", "b"]
    assert message.warnings[0].startswith("c was skipped")


def test_a_zip_method_that_cannot_be_bounded_is_skipped():
    assert "deflate" in attach({"logs": zipped({"a": LOG}, zipfile.ZIP_BZIP2)}).warnings[0]


@pytest.mark.parametrize("pack", [dict, lambda f: {"z": zipped(f)}, lambda f: {"t": tarred(f)}])
def test_the_number_of_files_is_limited(pack):
    files = dict.fromkeys("abcde", BODY)
    assert not attach(pack(files), files=5).warnings
    message = read_mail(raw(files=pack(files)), Limits(files=3))
    assert [part.name for part in message.parts] == [None, "a", "b", "c"]
    assert len(message.warnings) == 1
    assert "limit of 3 files" in message.warnings[0]


def test_endless_empty_parts_are_cut_off():
    mail = b"Content-Type: multipart/mixed; boundary=x\n\n--x\n\nHelp\n" + b"--x\n\n" * 100_000
    message = read_mail(mail)
    assert texts(message) == ["Help"]
    assert message.warnings == ("The mail has over 1,000 parts; the rest were skipped.",)


def test_archives_are_opened_two_deep():
    inner = zipped({"second": LOG, "deep.gz": gzip.compress(b"third")})
    message = attach({"outer": tarred({"inner": inner}, "gz")})
    assert texts(message) == [LOG]
    assert message.warnings == ("deep.gz was skipped: archives are opened only 2 deep.",)


@pytest.mark.parametrize(
    "level",
    [
        "Content-Type: multipart/mixed; boundary={0}\n\n--{0}\n",
        "Content-Type: message/rfc822\n\n",
        "Subject: s\nContent-Type: application/octet-stream\n\n",
    ],
)
def test_mime_is_read_thirty_deep(level):
    def nested(depth):
        levels = "".join(level.format(number) for number in range(depth))
        return read_mail(f"{levels}Subject: s\nContent-Type: text/plain\n\n{LOG}".encode())

    assert LOG in "".join(texts(nested(30)))
    for depth in (31, 3000):
        assert LOG not in "".join(texts(nested(depth)))
        assert any("over 30 deep" in warning for warning in nested(depth).warnings)


def test_forwarding_does_not_multiply_memory():
    mail = b"Content-Type: message/rfc822\n\n" * 25 + b"Content-Type: text/plain\n\n" + BODY * 9000
    message, peak = with_peak(lambda: read_mail(mail))
    assert texts(message) == [LOG * 9000]
    assert peak < 4 * len(mail)


def test_a_pdf_that_takes_too_long_is_skipped(monkeypatch):
    monkeypatch.setattr("mail.allowance.PDF_SECONDS", 0)
    assert "too long" in attach({"slow.pdf": pdf(LOG)}).warnings[0]


def test_a_big_log_is_copied_once():
    log = BODY * 50_000
    ticket, peak = with_peak(lambda: read_file(log, None))
    assert len(ticket.messages[0].parts[0].text) == len(log)
    assert peak < 1.2 * len(log)
