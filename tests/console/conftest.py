import pytest

from desk import users
from service.app import create_app
from tests.console.support import PASSWORD, Visitor
from tests.desk.conftest import database_url, new_bench, postgres_server, smtp_server
from tests.desk.support import mail_channel

__all__ = ["database_url", "new_bench", "postgres_server", "smtp_server"]


@pytest.fixture
def bench(new_bench, smtp_server):
    channels = {"help": mail_channel(smtp_server), "auto": mail_channel(smtp_server, mode="auto")}
    return new_bench(channels=channels)


@pytest.fixture
def app(bench):
    """Work is done as soon as a request asks for it, so that no page waits for a worker."""
    wake = bench.desk.wake

    def at_once(work_id, queue):
        bench.desk.wake = wake
        wake(work_id, queue)
        bench.run()
        bench.desk.wake = at_once

    bench.desk.wake = at_once
    return create_app(bench.desk)


@pytest.fixture
def staff(app, bench):
    def logged_in(name, password=None):
        users.create(bench.desk, name, password)
        visitor = Visitor(app)
        visitor.get(f"/login/{users.new_link(bench.desk, name)}")
        return visitor

    return logged_in


@pytest.fixture
def ida(staff):
    return staff("ida")


@pytest.fixture
def account(bench):
    users.create(bench.desk, "Max", PASSWORD)
