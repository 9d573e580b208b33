"""What went on between a job's shadow and its execute host."""

from collections.abc import Iterator
from itertools import islice

from diagnosis.facts.fact import Fact, whole
from diagnosis.facts.index import Facts
from diagnosis.timeline import Timeline, seconds_between, successors

_SILENCE = 120  # seconds; a shadow answers within one, and a starter waits 300


def released_while_busy(facts: Facts) -> Iterator[Fact]:
    """RELEASE_CLAIM is routine on an idle slot. On a busy one it takes a job down."""
    if not facts.of("left-busy"):
        return
    kinds = ("claim-released", "job-ended-by-shadow", "shadow-gone")
    releases, orderly_ends, closings = (Timeline(facts.of(kind)) for kind in kinds)
    for change in facts.of("left-busy"):
        same_slot = (
            f for f in releases.before(change.record, 1) if f.get("slot") == change.get("slot")
        )
        if (release := next(same_slot, None)) and not any(orderly_ends.before(change.record, 60)):
            closed = islice(closings.around(change.record, 90, 90), 1)
            yield release.noted(
                "the schedd took the slot back",
                change.noted("a job was still running on it"),
                *(fact.noted("the shadow had gone by then") for fact in closed),
            )


def starter_gave_up(facts: Facts) -> Iterator[Fact]:
    """The starter's assertion right after a read timed out. Field: seconds, that it waited."""
    timeouts = Timeline(facts.of("read-timeout"))
    for assertion in facts.of("starter-assertion"):
        for timeout in islice(timeouts.before(assertion.record, 2), 1):
            record = timeout.record
            waited = seconds_between(record.passage[max(record.index - 1, 0)], record)
            yield timeout.noted(
                "the starter waited in vain for the shadow",
                assertion.noted("so it gave up"),
                seconds=str(waited or ""),
            )


def shadow_silence(facts: Facts) -> Iterator[Fact]:
    """A shadow that took minutes to answer a request, among others writing to the same log.

    Fields: call; seconds; storage, which is "yes" if file system errors show at that time.
    """
    requests = {fact.record: fact for fact in facts.each("syscall")}
    errors = Timeline(facts.of("storage-error") if requests else ())
    for asked, answer in successors(requests):
        if answer.header.time == asked.header.time or not answer.message.lstrip().startswith(
            "rval"
        ):
            continue
        seconds = seconds_between(asked, answer) or 0
        if seconds >= _SILENCE:
            storage = list(islice(errors.around(asked, 0, seconds + 60), 1))
            yield requests[asked].noted(
                "the starter's request",
                whole(answer).noted(f"the answer, {seconds} seconds later"),
                *(error.noted("the file system was failing at that time") for error in storage),
                seconds=str(seconds),
                storage="yes" if storage else "no",
            )
