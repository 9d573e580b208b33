"""The log records of a ticket, as `condor-desk extract` prints them."""

from collections.abc import Iterator
from typing import TypedDict

from diagnosis.facts.index import Facts
from diagnosis.reading.thread import read_thread
from diagnosis.redaction import known_secrets, redact
from diagnosis.rules import Rulebook
from diagnosis.ticket import Ticket


class Extracted(TypedDict):
    log: str
    time: str | None
    job: str | None
    pid: int | None
    text: str
    part: str
    line: int


def extract(ticket: Ticket, rules: Rulebook) -> Iterator[Extracted]:
    passages = read_thread(ticket, rules).passages
    secrets = known_secrets(Facts(passages, rules))
    for passage in passages:
        for record in passage:
            if record.log and passage.part:
                header = record.header
                yield Extracted(
                    log=record.log,
                    time=header.time,
                    job=header.job,
                    pid=int(header.pid) if header.pid else None,
                    text=redact(record.text, secrets),
                    part=passage.part,
                    line=record.line,
                )
