import gzip
import mailbox
import os

import pytest

from mail.archives import count_mail, iter_mail
from mail.errors import Unreadable
from mail.limits import Limits
from mail.reading import read_mail
from tests.mail.samples import LOG, raw

MAILS = [raw(text).replace(b"\r\n", b"\n") for text in ("One\n\nFrom here on\n", LOG * 20, "Three")]


@pytest.fixture
def mbox(tmp_path):
    box = mailbox.mbox(tmp_path / "archive")
    for mail in MAILS:
        box.add(mail)
    box.close()
    return tmp_path / "archive"


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda content: b"\n" + content])
def test_an_mbox(mbox, pack):
    mbox.write_bytes(pack(mbox.read_bytes()))
    assert list(iter_mail(mbox)) == MAILS
    assert count_mail(mbox) == 3


def test_an_unescaped_from_does_not_split_a_mail(mbox):
    mbox.write_bytes(mbox.read_bytes().replace(b">From here", b"From here"))
    assert list(iter_mail(mbox)) == MAILS


def test_a_mail_past_the_limit_is_cut_short(mbox):
    first, second, third = iter_mail(mbox, Limits(message_bytes=1000))
    assert [first, third] == MAILS[::2]
    assert len(second) == 1000
    assert "limit of 1,000 bytes" in read_mail(second).warnings[0]


def test_a_maildir_oldest_first_with_its_folders_but_no_drafts(tmp_path):
    box = mailbox.Maildir(tmp_path / "box")
    box.add_folder("Drafts").add(raw("Never sent"))
    for age, (folder, mail) in enumerate(
        zip((box, box.add_folder("Sent"), box), MAILS, strict=True)
    ):
        os.utime(next(tmp_path.rglob(folder.add(mail))), (age, age))
    assert list(iter_mail(tmp_path / "box")) == MAILS
    assert count_mail(tmp_path / "box") == 3


def test_single_mails(tmp_path):
    (tmp_path / "one.eml").write_bytes(MAILS[0])
    assert list(iter_mail(tmp_path)) == list(iter_mail(tmp_path / "one.eml")) == MAILS[:1]


def test_what_is_no_archive_is_named(tmp_path, mbox):
    (tmp_path / "log").write_text(LOG)
    (tmp_path / "cut").write_bytes(gzip.compress(mbox.read_bytes())[:-20])
    causes = {"": "not a Maildir", "log": "neither", "cut": "cut short", "gone": "No such file"}
    for name, cause in causes.items():
        with pytest.raises(Unreadable, match=cause):
            count_mail(tmp_path / name)
