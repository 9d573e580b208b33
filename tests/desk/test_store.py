"""What must hold on both databases."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import func, select, text

from channels.protocol import RawMail
from desk import arrivals, erasure, intake, tokens
from desk.errors import Erased, NotFound, WrongSchema
from desk.intake import Submission
from desk.settings import Limits, Settings
from desk.store.database import Store
from desk.store.models import Base
from tests.desk.support import OUT_OF_MEMORY, mail, mail_channel


@pytest.fixture
def bench(new_bench, database_url):
    return new_bench(database_url=database_url, channels={"help": mail_channel()})


def at_once(action, inputs):
    with ThreadPoolExecutor(8) as threads:
        return list(threads.map(action, inputs))


def test_the_migrations_build_the_models(bench):
    with bench.desk.store.reading() as session:
        # Each database has a full-text index of its own kind, which no model describes.
        options = {"include_name": lambda name, *_: not (name or "").startswith("search_index")}
        context = MigrationContext.configure(session.connection(), opts=options)
        assert compare_metadata(context, Base.metadata) == []


def test_a_newer_database_is_refused(bench):
    with bench.desk.writing() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with closing(Store(bench.desk.settings)) as store:
        for use in (store.migrate, store.reading().__enter__):
            with pytest.raises(WrongSchema, match="newer than this release"):
                use()


def test_odd_text_is_stored_and_found(bench):
    odd = "a\0b\ud800'; --"
    ticket_id = intake.open_ticket(
        bench.desk, Submission(b"x\0y", subject=odd, sender=odd, external_id=odd)
    )
    bench.run()
    (ticket,) = bench.tickets(external_id=odd)
    assert (ticket.id, ticket.subject, ticket.status) == (ticket_id, "a\ufffdb\ufffd'; --", "ready")


def test_any_headers_are_taken_in(bench):
    names = st.sampled_from(
        [b"From", b"Subject", b"Date", b"Message-ID", b"References", b"List-Id"]
    )
    odd = [b"<a@b>", b"\0\xff", b"1 Jan 0001 00:00 +0100", b"=?utf-16?b?ANg=?=", b"x" * 9000]
    values = st.lists(st.sampled_from(odd) | st.binary(max_size=20), max_size=3).map(b" ".join)

    @given(st.lists(st.tuples(names, values).map(b": ".join)).map(b"\n".join))
    @settings(max_examples=25)
    def take_in(headers):
        assert bench.receive(headers + b"\n\nMy job is held.").status == "ready"

    take_in()


def test_writers_at_once_lose_and_double_nothing(bench):
    desk = bench.desk
    (ticket_id,) = set(at_once(lambda _: intake.open_ticket(desk, Submission(b"a"), "k"), range(8)))
    at_once(lambda n: intake.follow_up(desk, ticket_id, Submission(b"%d" % n)), range(16))
    chain = [mail(id=f"<{n}@x.org>", In_Reply_To=f"<{n - 1}@x.org>") for n in range(6)]
    at_once(lambda content: arrivals.accept(desk, "help", RawMail(content)), chain + chain[::-1])
    bench.run()
    by_mail, by_api = bench.tickets()
    assert (by_api.revision, by_api.report_revision, len(by_api.messages)) == (17, 17, 17)
    assert (len(by_mail.messages), by_mail.status) == (6, "ready")


def test_erasing_leaves_only_tombstones_and_keeps_the_ticket_out(bench):
    content = mail(OUT_OF_MEMORY, sender="forget.me@example.org")
    submission = Submission(b"forget.me too", external_id="7")
    ids = [bench.receive(content).id, intake.open_ticket(bench.desk, submission)]
    for ticket_id in ids:
        erasure.erase(bench.desk, ticket_id)
    bench.run()
    with bench.desk.store.reading() as session:
        tables = Base.metadata.tables.items()
        filled = {
            name for name, it in tables if session.scalar(select(func.count()).select_from(it))
        }
    # The work is the channel's polling.
    assert filled == {"tombstones", "channels", "work", "counters"}
    for path in bench.desk.settings.data.glob("*"):
        assert b"forget.me" not in path.read_bytes()

    assert bench.receive(content) is None
    with pytest.raises(Erased):
        intake.open_ticket(bench.desk, submission)
    with pytest.raises(NotFound):
        erasure.erase(bench.desk, ids[0])


def test_the_rate_limit_is_shared_between_processes(new_bench, database_url):
    bench = new_bench(database_url=database_url, limits=Limits(requests_per_minute=400))
    token = tokens.identify(bench.desk, tokens.create(bench.desk, "busy", ["read"]))
    limits = [tokens.RateLimit(bench.desk) for _ in range(2)]
    frozen = bench.desk.now()
    bench.desk.now = lambda: frozen
    waits = [limits[n % 2].seconds_to_wait(token) for n in range(410)]
    assert waits == [0] * 400 + [60] * 10
    bench.desk.now = lambda: frozen.replace(year=frozen.year + 4)
    assert limits[0].seconds_to_wait(token) == 0


def test_data_files_are_private_to_their_owner(tmp_path):
    data = tmp_path / "new" / "data"
    with closing(Store(Settings(data))) as store, store.writing() as session:
        session.execute(text("DELETE FROM tokens"))
        paths = [data, *data.iterdir()]
        assert len(paths) == 4
        assert [path for path in paths if path.stat().st_mode & 0o077] == []
