import itertools

import pytest

from tests.desk.support import Bench
from tests.servers import postgres, smtp


@pytest.fixture(scope="session")
def postgres_server():
    with postgres.running() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    if request.param == "sqlite":
        return None
    return request.getfixturevalue("postgres_server").new_database()


@pytest.fixture
def new_bench(tmp_path):
    numbers, made = itertools.count(), []

    def make(**settings):
        made.append(Bench(tmp_path / f"data{next(numbers)}", **settings))
        return made[-1]

    yield make
    for bench in made:
        bench.desk.store.close()


@pytest.fixture
def smtp_server():
    with smtp.running("none") as server:
        yield server
