"""A sheet's lines, divided into what someone wrote and the logs that they pasted."""

from dataclasses import dataclass
from itertools import groupby

from desk.transcripts import Sheet
from diagnosis.report import Excerpt, Report

_SHORT = 12  # lines of a log that is not worth folding


@dataclass(frozen=True)
class Block:
    label: str | None  # none for prose
    length: int
    lines: list[tuple[int, str]]
    cited: set[int]

    @property
    def is_folded(self) -> bool:
        return self.length > _SHORT


def blocks(sheet: Sheet, report: Report | None) -> list[Block]:
    excerpts = [it for it in report.excerpts if it.part == sheet.part] if report else []
    evidence = (it for cause in (report.causes if report else ()) for it in cause.evidence)
    cited = {it.line for it in evidence if it.part == sheet.part and it.line}
    if sheet.name:
        logs = ", ".join(dict.fromkeys(it.log for it in excerpts))
        return [Block(logs or "file", sheet.length, sheet.lines, cited)]

    def excerpt_of(line: tuple[int, str]) -> Excerpt | None:
        number = line[0] - (line[1].strip() == "...")  # which ends the event above it
        return next((it for it in excerpts if it.first_line <= number <= it.last_line), None)

    found = []
    for excerpt, group in groupby(sheet.lines, excerpt_of):
        if lines := _trimmed(list(group)):
            label = excerpt.log if excerpt else "quoted text" if _is_quoted(lines) else None
            own = cited & {number for number, _ in lines}
            found.append(Block(label, lines[-1][0] - lines[0][0] + 1, lines, own))
    return found


def _trimmed(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    filled = [index for index, (_, text) in enumerate(lines) if text.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _is_quoted(lines: list[tuple[int, str]]) -> bool:
    return all(text.startswith(">") for _, text in lines if text.strip())
