"""What the engine gives back. As JSON this is public: add keys, never change or remove one."""

from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from diagnosis.version import VERSION

Verdict = Literal["diagnosed", "needs-info", "no-fault", "out-of-scope"]
Confidence = Literal["high", "medium", "low"]
Who = Literal["user", "admin"]
RequestKind = Literal["log", "debug", "setting", "command", "question"]
RequestState = Literal["open", "answered", "answered-badly", "unavailable", "waived"]

CERTAINTY: dict[Confidence, int] = {"low": 1, "medium": 2, "high": 3}


@dataclass(frozen=True)
class Context:
    versions: tuple[str, ...] = ()
    platforms: tuple[str, ...] = ()
    universe: str | None = None
    jobs: tuple[str, ...] = ()
    hosts: tuple[str, ...] = ()
    execute_hosts: tuple[str, ...] = ()  # where the evidence says that the job failed


@dataclass(frozen=True)
class PartName:
    """Parts are numbered from "1", through all messages in order; so are messages, from 1."""

    id: str
    message: int
    name: str | None


@dataclass(frozen=True)
class Excerpt:
    log: str
    part: str
    first_line: int
    last_line: int
    records: int


@dataclass(frozen=True)
class Evidence:
    text: str
    log: str | None
    part: str | None  # null for the subject
    line: int | None
    note: str | None = None
    is_prose: bool = False  # the reporter's own words, not a program's


@dataclass(frozen=True)
class Fix:
    who: Who
    text: str
    command: str | None = None


@dataclass(frozen=True)
class Cause:
    id: str
    category: str
    confidence: Confidence
    title: str
    explanation: str
    references: tuple[str, ...] = ()
    fix: tuple[Fix, ...] = ()
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Request:
    id: str
    kind: RequestKind
    name: str
    value: str | None
    host: str | None
    who: Who
    why: str
    command: str | None = None
    config: str | None = None
    undo: str | None = None
    job: str | None = None
    time: str | None = None  # of the failure, as the ticket prints it


@dataclass(frozen=True)
class Progress:
    """What became of a request that an earlier reply made."""

    id: str
    name: str
    state: RequestState
    note: str | None = None


@dataclass(frozen=True)
class Unexplained:
    text: str
    count: int


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    summary: str
    context: Context
    parts: tuple[PartName, ...] = ()
    excerpts: tuple[Excerpt, ...] = ()
    causes: tuple[Cause, ...] = ()
    requests: tuple[Request, ...] = ()
    progress: tuple[Progress, ...] = ()
    unexplained: tuple[Unexplained, ...] = ()
    reminders: tuple[str, ...] = ()  # replace a pasted secret, undo a debug flag
    warnings: tuple[str, ...] = ()
    reply: str = ""
    schema: int = 1
    engine_version: str = VERSION

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return data

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Report":
        return msgspec.convert(data, cls)
