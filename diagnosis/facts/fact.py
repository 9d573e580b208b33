"""One thing that a record says."""

from collections.abc import Mapping

from msgspec import Struct

from diagnosis.facts.wording import readable
from diagnosis.reading.records import Record


class Fact(Struct, eq=False, gc=False):
    record: Record
    text: str  # the record's readable message, which start and end point into
    start: int
    end: int
    fields: Mapping[str, str]
    note: str | None = None
    related: tuple["Fact", ...] = ()  # what else a detector saw

    @property
    def row(self) -> int:
        return self.text.count("\n", 0, self.start)

    @property
    def row_text(self) -> str:
        end = self.text.find("\n", max(self.end - 1, self.start))
        return self.text[self.text.rfind("\n", 0, self.start) + 1 : end if end >= 0 else None]

    @property
    def spot(self) -> tuple[Record, int]:
        return self.record, self.row

    @property
    def job(self) -> str | None:
        return self.fields.get("job") or self.record.header.job

    def get(self, name: str) -> str:
        return self.fields.get(name, "")

    def noted(self, note: str, *related: "Fact", **fields: str) -> "Fact":
        merged = {**self.fields, **fields}
        return Fact(self.record, self.text, self.start, self.end, merged, note, related)


def whole(record: Record) -> Fact:
    """A record as evidence in itself."""
    text = readable(record.message)
    return Fact(record, text, 0, len(text.partition("\n")[0]), {})
