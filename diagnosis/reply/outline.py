"""What of a report goes into a reply, and for whom."""

import re
from dataclasses import dataclass
from itertools import groupby

from diagnosis.causes import CONSEQUENCE
from diagnosis.report import CERTAINTY, Cause, Confidence, Evidence, Fix, Report, Request
from diagnosis.resemblance import TOPIC

_SHOWN_LINES = 4
_ADDRESS_DETAILS = re.compile(r"(<[\w.:\[\]-]{1,80})\?[^\s>]{1,400}>")
_WORD = re.compile(r"[a-z]{3,}")
_SECRET_BEARING = {"log", "debug"}


@dataclass(frozen=True)
class Outline:
    cause: Cause | None
    rival: Cause | None
    lines: str
    more_lines: str
    user_steps: list[Fix]
    admin_steps: list[Fix]
    requests: list[tuple[str | None, list[Request]]]  # by host
    left_to_staff: bool
    asks_for_logs: bool


def outline(report: Report, least: Confidence, with_admin_steps: bool) -> Outline:
    causes = [each for each in report.causes if CERTAINTY[each.confidence] >= CERTAINTY[least]]
    cause = causes[0] if causes else None
    rivals = [each for each in causes[1:2] if each.confidence == causes[0].confidence == "medium"]
    # Telling people what they have just told us adds nothing.
    evidence = [each for each in (cause.evidence if cause else ()) if not each.is_prose]
    if cause and cause.confidence == "low" and (not evidence or cause.id.startswith(TOPIC)):
        cause = None
    shown = _most_telling(evidence)
    # Steps for a mere guess would send the reader the wrong way.
    steps = cause.fix if cause and cause.confidence != "low" else ()
    requests = [each for each in report.requests if with_admin_steps or each.who == "user"]
    hosts = list(dict.fromkeys(each.host for each in requests))
    requests.sort(key=lambda each: (each.host is None, hosts.index(each.host)))
    admin_steps = [step for step in steps if step.who == "admin"]
    return Outline(
        cause=cause,
        rival=rivals[0] if rivals else None,
        lines=_table(shown),
        more_lines=_table([each for each in evidence if each not in shown]),
        user_steps=[step for step in steps if step.who == "user"],
        admin_steps=admin_steps if with_admin_steps else [],
        requests=[(host, list(group)) for host, group in groupby(requests, lambda r: r.host)],
        left_to_staff=not with_admin_steps
        and bool(admin_steps or len(requests) < len(report.requests)),
        asks_for_logs=any(each.kind in _SECRET_BEARING for each in requests),
    )


def _most_telling(evidence: list[Evidence]) -> list[Evidence]:
    """HTCondor reports one fault in several logs, in nearly the same words. Once is enough."""
    shown: list[Evidence] = []
    seen: set[str] = set()
    for each in evidence:
        words = set(_WORD.findall(each.text.lower()))
        if each.note == CONSEQUENCE:
            is_wanted = len(shown) < 2
        else:
            is_wanted = bool(each.note) or (len(shown) < 3 and len(words - seen) >= len(words) / 2)
        if is_wanted and len(shown) < _SHOWN_LINES:
            shown.append(each)
            seen |= words
    return shown


def _table(evidence: list[Evidence]) -> str:
    logs = {each.log or "" for each in evidence}
    width = max(map(len, logs), default=0) if len(logs - {""}) > 1 else 0
    rows = []
    for each in evidence:
        text = _ADDRESS_DETAILS.sub(r"\1…>", each.text)
        label = f"{each.log or '':{width}}  " if width else ""
        rows.append(label + text)
        if each.note:
            rows.append(f"{' ' * len(label)}  ^ {each.note}")
    return "\n".join(rows)
