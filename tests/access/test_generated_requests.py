"""Schemathesis makes requests from our OpenAPI file, both valid and not, for our own app.

On neither database may one give a 500, or an answer that the file does not describe.
Set GENERATED_REQUESTS for a longer run.
"""

import os
from contextlib import ExitStack, closing

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from desk import tokens
from service.api.docs import specification
from service.app import create_app
from tests.desk.support import VAGUE, Bench, mail, mail_channel
from tests.servers import smtp

EXAMPLES = int(os.environ.get("GENERATED_REQUESTS", "12"))  # for each operation
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
OPERATIONS = [
    (path, method)
    for path, item in specification()["paths"].items()
    for method in sorted(item.keys() - {"parameters"})
]


class Target:
    def __init__(self, bench):
        self.bench, self.app = bench, create_app(bench.desk)
        self.token = tokens.create(bench.desk, "test", ["admin"])

    def open_ticket(self):
        ticket = self.bench.receive(mail(VAGUE, id=None, Subject=os.urandom(8).hex()))
        cause = next(iter(self.bench.desk.rules.causes))
        self.real = {"id": ticket.id, "request_id": ticket.report.requests[0].id, "channel": "help"}
        self.real |= {"revision": ticket.revision, "cause": cause}

    def ask(self, case, with_real_names):
        """Made-up ids would never get past a 404."""
        for values in (case.path_parameters, case.body) if with_real_names else ():
            if isinstance(values, dict):
                values.update({name: self.real[name] for name in values.keys() & self.real.keys()})
        secret = "hook-secret" if case.path.startswith("/webhooks/") else self.token
        answer = case.call_and_validate(
            app=self.app, headers={"Authorization": f"Bearer {secret}"}, checks=CHECKS
        )
        self.bench.woken.clear()
        return answer.status_code


@pytest.fixture(scope="module")
def targets(tmp_path_factory, postgres_server):
    with ExitStack() as stack:
        channels = {"help": mail_channel(stack.enter_context(smtp.running("none")))}
        urls = (None, postgres_server.new_database())
        folder = tmp_path_factory.mktemp("data")
        benches = [Bench(folder, database_url=url, channels=channels) for url in urls]
        for bench in benches:
            stack.enter_context(closing(bench.desk.store))
        yield [Target(bench) for bench in benches]


@pytest.fixture(scope="module")
def document(targets):
    config = schemathesis.Config.from_dict({"generation": {"with-security-parameters": False}})
    return schemathesis.openapi.from_wsgi("/openapi.json", targets[0].app, config=config)


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_answers_keep_to_the_document(targets, document, monkeypatch, path, method):
    monkeypatch.setattr("service.api.queries.LONGEST_WAIT", 0.001)
    operation, statuses = document[path][method], set()
    can_be_wrong = operation.query or (operation.body and not path.startswith("/webhooks/"))
    modes = GenerationMode if can_be_wrong else [GenerationMode.POSITIVE]
    for target in targets:
        target.open_ticket()

    @given(st.one_of(*map(operation.as_strategy, modes)), st.integers(0, 4))
    @settings(max_examples=EXAMPLES, suppress_health_check=HealthCheck, phases=[Phase.generate])
    def ask(case, draw):
        statuses.update(target.ask(case, with_real_names=draw < 4) for target in targets)

    ask()
    assert statuses and statuses.isdisjoint({401, 403, 503}), "they must reach the route itself"
