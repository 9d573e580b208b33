from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from channels.drafts import DraftKeeper
from channels.protocol import BadSignature, ChannelError, Refused, Unavailable, Webhook
from channels.registry import open_channel
from mail.headers import read_headers
from mail.reading import read_mail
from tests.mail.samples import LOG, outgoing, raw, texts

DRAFTS = {"drafts_folder": "Drafts", "address": "help@example.org"}


def channel(box, max_bytes=10**6, **options):
    return open_channel("imap", box.options | options, max_bytes)


def subjects(batch):
    return [read_headers(mail.content).subject for mail in batch.arrivals]


def ago(**span):
    return datetime.now(UTC) - timedelta(**span)


@pytest.mark.parametrize("security", ["tls", "starttls"])
def test_starts_from_now_reads_each_mail_once_and_leaves_it_unread(imap_server, box, security):
    port = imap_server.port if security == "tls" else imap_server.starttls_port
    imap = channel(box, security=security, port=port)
    box.deliver(raw(Subject="old"))
    first = imap.poll(None)
    box.deliver(raw(Subject="new"))
    second = imap.poll(first.cursor)
    assert not first.arrivals
    assert [mail.content for mail in second.arrivals] == [raw(Subject="new")]
    assert not imap.poll(second.cursor).arrivals
    assert subjects(imap.poll(first.cursor)) == ["new"]  # as after a crash
    assert len(box.mails(which="UNSEEN")) == 2


def test_starts_from_a_date(box):
    since = ago(days=5).replace(hour=0, minute=0, second=0)
    box.deliver(raw(Subject="before"), arrived=since - timedelta(minutes=1))
    box.deliver(raw(Subject="after"), arrived=since + timedelta(minutes=1))
    imap = channel(box, since=since.date())
    batch = imap.poll(None)
    box.deliver(raw(Subject="moved here from spam"), arrived=ago(days=30))
    assert subjects(batch) == ["after"]
    assert subjects(imap.poll(batch.cursor)) == ["moved here from spam"]


def test_a_backlog_comes_in_batches(box):
    with box.session() as session:
        session.multiappend("INBOX", [raw(Subject=str(number)) for number in range(60)])
    imap = channel(box, since=ago(days=1).date().isoformat())
    first = imap.poll(None)
    second = imap.poll(first.cursor)
    assert (first.more, second.more) == (True, False)
    assert subjects(first) + subjects(second) == [str(number) for number in range(60)]


def test_renumbering_loses_nothing_and_wakes_no_old_mail(box):
    imap = channel(box)
    box.deliver(raw(Subject="from before the desk"), arrived=ago(hours=1))
    cursor = imap.poll(None).cursor
    box.deliver(raw(Subject="no date"))
    box.deliver(raw(Subject="dated", Date=format_datetime(ago(minutes=1))))
    box.deliver(raw(Subject="stamped anew by a move", Date=format_datetime(ago(days=400))))
    box.renumber()
    batch = imap.poll(cursor)
    box.deliver(raw(Subject="later"))
    assert sorted(subjects(batch)) == ["dated", "no date"]
    assert subjects(imap.poll(batch.cursor)) == ["later"]


def test_the_sent_folder_gives_staff_answers_in_order(box):
    imap = channel(box)
    cursor = imap.poll(None).cursor
    for minutes, folder in ((3, "INBOX"), (2, "Sent"), (1, "INBOX")):
        box.deliver(raw(), folder, arrived=ago(minutes=minutes))
    assert [mail.sent_by_staff for mail in imap.poll(cursor).arrivals] == [False, True, False]
    assert len(channel(box, sent_folder="").poll(cursor).arrivals) == 2


def test_a_folder_name_may_be_in_any_language(box):
    with box.session() as session:
        session.create_folder("Anfragen für HTC")
    imap = channel(box, folder="Anfragen für HTC")
    cursor = imap.poll(None).cursor
    box.deliver(raw(Subject="hier"), "Anfragen für HTC")
    assert subjects(imap.poll(cursor)) == ["hier"]


def test_a_mail_past_the_limit_is_kept_in_part_and_blocks_nothing(box):
    imap = channel(box, max_bytes=4000)
    cursor = imap.poll(None).cursor
    box.deliver(raw(files={"ShadowLog": LOG.encode() * 100}))
    box.deliver(raw(Subject="next"))
    first = imap.poll(cursor)
    (mail,) = first.arrivals
    read = read_mail(mail.content)
    assert len(mail.content) <= 4000
    assert texts(read)[0] == "My job is stuck.\n"
    assert "limit of 4,000 bytes" in read.warnings[0]
    assert first.more
    assert subjects(imap.poll(first.cursor)) == ["next"]


def test_a_server_that_is_down_only_delays(imap_server, box):
    imap = channel(box)
    cursor = imap.poll(None).cursor
    box.deliver(raw(Subject="waiting"))
    with imap_server.down(), pytest.raises(Unavailable):
        imap.poll(cursor)
    assert subjects(imap.poll(cursor)) == ["waiting"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"password": "wrong-secret"}, "did not log help"),
        ({"ca_file": None}, "not trusted"),
        ({"folder": "Tickets"}, "no folder Tickets"),
    ],
)
def test_wrong_settings_are_refused_and_named(box, change, cause):
    imap = channel(box, **change)
    with pytest.raises(Refused, match=cause) as refusal:
        imap.poll(None)
    assert "wrong-secret" not in str(refusal.value)
    assert [check.text for check in imap.check() if not check.ok] == [str(refusal.value)]


def test_check_tries_each_folder(box):
    checks = channel(box, **DRAFTS).check()
    assert all(check.ok for check in checks)
    assert [c.text.split()[2] for c in checks if "folder" in c.text] == ["INBOX", "Sent", "Drafts"]


def test_oauth_tokens_are_reused_until_revoked_or_old(imap_server, box):
    tokens = imap_server.tokens
    imap = channel(box, password=None, oauth=tokens.options(box.user))
    cursor = imap.poll(imap.poll(None).cursor).cursor
    (first,) = tokens.issued_to(box.user)
    del tokens.owners[first]
    tokens.lifetime = 0
    box.deliver(raw(Subject="new"))
    assert subjects(imap.poll(cursor)) == subjects(imap.poll(cursor)) == ["new"]
    assert len(tokens.issued_to(box.user)) == 2


def test_oauth_as_an_application_and_its_failures(imap_server, box, monkeypatch):
    table = {"token_url": f"{imap_server.tokens.url}/token", "client_id": box.user}
    right, wrong = (
        channel(box, password=None, oauth=table | {"client_secret": secret})
        for secret in ("app-secret", "other")
    )
    with pytest.raises(Refused, match="invalid_grant"):
        wrong.poll(None)
    with monkeypatch.context() as patch, pytest.raises(Unavailable, match="503"):
        patch.setattr(imap_server.tokens, "down", True)
        right.poll(None)
    assert all(check.ok for check in right.check())


def test_a_draft_is_replaced_and_withdrawn(box):
    imap = channel(box, **DRAFTS)
    assert isinstance(imap, DraftKeeper)
    box.deliver(raw("A colleague's own draft\n"), "Drafts")
    imap.save_draft(outgoing(key="other", bodies={"text": "Other ticket\n"}))
    imap.save_draft(outgoing(bodies={"text": "First\n"}))
    imap.save_draft(outgoing(bodies={"text": "Second\n"}, automatic=True))
    other, draft = box.mails("Drafts", "DRAFT")
    headers = read_headers(draft)
    assert texts(read_mail(draft)) == ["Second\n"]
    assert headers.references == ("<question@example.edu>",)
    assert not (headers.ours or headers.automatic)
    imap.withdraw_draft("ticket-1")
    imap.withdraw_draft("ticket-1")
    assert box.mails("Drafts") == [raw("A colleague's own draft\n"), other]


def test_a_draft_that_a_colleague_edited_stays(box):
    imap = channel(box, **DRAFTS)
    imap.save_draft(outgoing())
    (draft,) = box.mails("Drafts")
    date = read_headers(draft).date
    saved = (format_datetime(time).encode() for time in (date, date + timedelta(minutes=5)))
    edited = draft.replace(*saved).replace(b"Send the", b"Please send the")
    box.deliver(edited, "Drafts")
    imap.withdraw_draft("ticket-1")
    assert box.mails("Drafts") == [edited]


def test_drafts_are_off_by_default(box):
    imap = channel(box)
    imap.save_draft(outgoing())
    assert not imap.keeps_drafts
    assert not box.mails("Drafts")


def test_no_webhook_is_accepted(box):
    with pytest.raises(BadSignature):
        channel(box).receive(Webhook({}, raw()))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"password": None}, "password or oauth"),
        ({"drafts_folder": "Drafts"}, "set address"),
        ({"sent_folder": "INBOX"}, "must differ"),
        ({"security": "none"}, "security"),
    ],
)
def test_bad_settings_are_named(box, change, cause):
    with pytest.raises(ChannelError, match=cause):
        channel(box, **change)
