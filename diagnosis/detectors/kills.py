"""What came before a process died of a signal."""

from collections.abc import Iterator

from diagnosis.facts.fact import Fact
from diagnosis.facts.index import Facts
from diagnosis.patterns import pattern
from diagnosis.timeline import Timeline, seconds_between, time_of

_LONGEST_VACATE = 900  # seconds from the order to leave to the kill; HTCondor's default is 600


def _died_of(facts: Facts, signals: str) -> list[Fact]:
    return list(facts.where("exit", {"signal": pattern(signals)}))


def unordered_kill(facts: Facts) -> Iterator[Fact]:
    """Signal 9 with no vacate, hold or removal before it. Field: who."""
    kills = _died_of(facts, "9")
    orders = facts.of("told-to-stop") if kills else ()
    timeline = Timeline(orders)

    def was_ordered(kill: Fact) -> bool:
        if time_of(kill.record) is None:
            return bool(orders)
        return any(_ordered(order, kill) for order in timeline.before(kill.record, _LONGEST_VACATE))

    if kills := [kill for kill in kills if not was_ordered(kill)]:
        first = kills[0]
        times = sum((kill.record.log, kill.job) == (first.record.log, first.job) for kill in kills)
        if time_of(first.record):
            how_often = f", {times} times" if times > 1 else ""
            first = first.noted(f"signal 9{how_often}, with no order to stop before it")
        yield from (first, *kills[1:])


def _ordered(order: Fact, kill: Fact) -> bool:
    if order.job and kill.job and order.job != kill.job:
        return False
    # In another log, the same second is most likely the routine tidying up after the exit.
    same_log = order.record.passage is kill.record.passage
    return same_log or seconds_between(order.record, kill.record) != 0


def died_at_checkpoint(facts: Facts) -> Iterator[Fact]:
    """An abort or a crash within seconds of being asked for a checkpoint. Field: signal."""
    starts = Timeline(facts.of("checkpoint-begins"))
    for death in _died_of(facts, "6|7|11"):
        start = next(starts.before(death.record, 30), None)
        if start and start.record.log == death.record.log and death.get("who") == "job":
            died = death.noted("the job dies at once")
            yield start.noted("a checkpoint begins", died, signal=death.get("signal"))


def killed_over_request(facts: Facts) -> Iterator[Fact]:
    """An event that shows both a kill and more memory used than the slot had."""
    kills = (*_died_of(facts, "9"), *facts.where("exit", {"status": pattern("137")}))
    killed = {fact.record: fact for fact in kills}
    for usage in facts.of("usage") if killed else ():
        full = int(usage.get("used")) >= 0.95 * int(usage.get("allocated")) > 0
        if usage.get("resource") == "Memory" and full and usage.record in killed:
            yield usage.noted("used, requested and allocated", killed[usage.record])
