"""What went on between a job's shadow and its execute host."""

from collections.abc import Iterator
from itertools import islice

from diagnosis.facts.fact import Fact, whole
from diagnosis.facts.index import Facts
from diagnosis.timeline import follows, is_near, later_in_process, seconds_between

_SILENCE = 120  # seconds; a shadow answers within one, and a starter waits 300
_MOST = 50  # occurrences looked at; more of the same tell nothing new


def released_while_busy(facts: Facts) -> Iterator[Fact]:
    """RELEASE_CLAIM is routine on an idle slot. On a busy one it takes a job down."""
    for change in facts.of("left-busy")[:_MOST]:
        if any(follows(end.record, change.record, 60) for end in facts.of("job-ended-by-shadow")):
            continue
        for release in facts.of("claim-released"):
            if release.get("slot") == change.get("slot") and follows(
                release.record, change.record, 1
            ):
                closed = (
                    f for f in facts.of("shadow-gone") if is_near(f.record, change.record, 90)
                )
                yield release.noted(
                    "the schedd took the slot back",
                    change.noted("a job was still running on it"),
                    *(fact.noted("the shadow had gone by then") for fact in islice(closed, 1)),
                )
                break


def starter_gave_up(facts: Facts) -> Iterator[Fact]:
    """The starter's assertion right after a read timed out. Field: seconds, that it waited."""
    for assertion in facts.of("starter-assertion")[:_MOST]:
        for timeout in facts.of("read-timeout"):
            record = timeout.record
            if record.passage is assertion.record.passage and follows(record, assertion.record, 2):
                waited = seconds_between(record.passage[max(record.index - 1, 0)], record)
                yield timeout.noted(
                    "the starter waited in vain for the shadow",
                    assertion.noted("so it gave up"),
                    seconds=str(waited or ""),
                )
                break


def shadow_silence(facts: Facts) -> Iterator[Fact]:
    """A shadow that took minutes to answer a request, among others writing to the same log.

    Fields: call; seconds; storage, which is "yes" if file system errors show at that time.
    """
    for request in facts.of("syscall"):
        answer = next(later_in_process(request.record), None)
        if answer is None or answer.header.time == request.record.header.time:
            continue
        seconds = seconds_between(request.record, answer) or 0
        if seconds < _SILENCE or not answer.message.lstrip().startswith("rval"):
            continue
        errors = (
            f for f in facts.of("storage-error") if follows(request.record, f.record, seconds + 60)
        )
        storage = [
            error.noted("the file system was failing at that time") for error in islice(errors, 1)
        ]
        yield request.noted(
            "the starter's request",
            whole(answer).noted(f"the answer, {seconds} seconds later"),
            *storage,
            seconds=str(seconds),
            storage="yes" if storage else "no",
        )
