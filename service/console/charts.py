"""The geometry of the timeline and of the overview's charts, in per cent."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from desk.overview import Overview
from diagnosis.lanes import Timeline

_STEPS = (1, 5, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14400, 21600, 43200, 86400)
_MOST_TICKS = 5
_MOST_SERIES = 5
OTHER, UNKNOWN = "other causes", "no cause found"


def ticks(timeline: Timeline) -> list[tuple[float, str]]:
    """Round times, each with its place."""
    seconds, begins = timeline.seconds, timeline.begins
    days = 86400 * (seconds // (86400 * _MOST_TICKS) + 1)
    step = next((each for each in _STEPS if seconds / each <= _MOST_TICKS), days)
    since_midnight = begins.hour * 3600 + begins.minute * 60 + begins.second
    form = "%H:%M:%S" if step < 60 else "%H:%M" if step < 43200 else "%m/%d %Hh"
    return [
        (100 * at / seconds, (begins + timedelta(seconds=at)).strftime(form))
        for at in range(-since_midnight % min(step, 86400), seconds + 1, step)
    ]


@dataclass(frozen=True)
class Piece:
    series: int
    count: int
    top: float
    height: float


@dataclass(frozen=True)
class Stacks:
    series: Sequence[tuple[str, int]]  # each with its total
    bars: list[list[Piece]]
    highest: int


def stacks(overview: Overview) -> Stacks:
    """The commonest categories, then all the others, then the tickets without a cause."""
    named = [name for name, _ in overview.total.categories.most_common() if name][:_MOST_SERIES]
    names = [*named, *[""] * (_MOST_SERIES - len(named)), OTHER, UNKNOWN]
    highest = max(bar.categories.total() for bar in overview.bars) or 1
    highest += highest % 2  # so that the middle line is a whole number
    bars, totals = [], [0] * len(names)
    for bar in overview.bars:
        counts = [0] * len(names)
        for name, count in bar.categories.items():
            counts[names.index(name if name in named else OTHER if name else UNKNOWN)] += count
        pieces, top = [], 100.0
        for series, count in enumerate(counts):
            top -= (height := 100 * count / highest)
            totals[series] += count
            pieces += [Piece(series, count, top, height)] if count else []
        bars.append(pieces)
    return Stacks(list(zip(names, totals, strict=True)), bars, highest)
