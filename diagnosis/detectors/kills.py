"""What came before a process died of a signal."""

from collections.abc import Iterator

from diagnosis.facts.fact import Fact
from diagnosis.facts.index import Facts
from diagnosis.timeline import follows, is_near, time_of

_LONGEST_VACATE = 900  # seconds from the order to leave to the kill; HTCondor's default is 600
_MOST = 50


def _died_of(facts: Facts, *signals: str) -> list[Fact]:
    return [fact for fact in facts.of("exit") if fact.get("signal") in signals][:_MOST]


def unordered_kill(facts: Facts) -> Iterator[Fact]:
    """Signal 9 with no vacate, hold or removal before it. Field: who."""
    kills = [kill for kill in _died_of(facts, "9") if not _was_ordered(kill, facts)]
    if not kills:
        return
    first = kills[0]
    times = sum(kill.record.log == first.record.log for kill in kills)
    if time_of(first.record):
        how_often = f", {times} times" if times > 1 else ""
        first = first.noted(f"signal 9{how_often}, with no order to stop before it")
    yield from (first, *kills[1:])


def _was_ordered(kill: Fact, facts: Facts) -> bool:
    orders = (order for order in facts.of("told-to-stop") if _same_job(order, kill))
    if time_of(kill.record) is None:
        return any(orders)
    # In another log, the same second is most likely the routine tidying up after the exit.
    return any(
        follows(order.record, kill.record, _LONGEST_VACATE)
        and (
            order.record.passage is kill.record.passage or not is_near(order.record, kill.record, 0)
        )
        for order in orders
    )


def died_at_checkpoint(facts: Facts) -> Iterator[Fact]:
    """An abort or a crash within seconds of being asked for a checkpoint. Field: signal."""
    for death in _died_of(facts, "6", "7", "11"):
        for start in facts.of("checkpoint-begins"):
            same_log = start.record.passage is death.record.passage
            if same_log and death.get("who") == "job" and follows(start.record, death.record, 30):
                died = death.noted("the job dies at once")
                yield start.noted("a checkpoint begins", died, signal=death.get("signal"))
                break


def killed_over_request(facts: Facts) -> Iterator[Fact]:
    """An event that shows both a kill and more memory used than the slot had."""
    killed = {
        fact.record: fact
        for fact in facts.of("exit")
        if fact.get("signal") == "9" or fact.get("status") == "137"
    }
    for usage in facts.of("usage") if killed else ():
        full = int(usage.get("used")) >= 0.95 * int(usage.get("allocated")) > 0
        if usage.get("resource") == "Memory" and full and usage.record in killed:
            yield usage.noted("used, requested and allocated", killed[usage.record])


def _same_job(first: Fact, second: Fact) -> bool:
    return not (first.job and second.job) or first.job == second.job
