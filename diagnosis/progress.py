"""What a thread already shows, and what became of the requests in our earlier replies."""

from diagnosis.clauses import Matcher
from diagnosis.patterns import pattern
from diagnosis.reading.logs import named_in
from diagnosis.reading.records import Passage
from diagnosis.report import Progress, Request
from diagnosis.rules import Rulebook
from diagnosis.rules.schema import RequestRule
from diagnosis.ticket import Guidance, Ticket
from diagnosis.timeline import parse_time, time_of

_GONE = pattern(
    r"roll(?:ed|s)? over|rotated(?: away| out)?\b|overwritten|no longer (?:have|exists?|there)"
    r"|(?:is|are|was|were) (?:already |long )?(?:gone|lost|deleted)"
    r"|(?:do not|don't) have (?:it|that|th|any|access)"
)
_CLOCKS_DIFFER = 120  # seconds
_WHOLE_FILE = 3  # lines; fewer are only a quotation from a submit file


def is_shown(rule: RequestRule, matcher: Matcher) -> bool:
    if rule.kind == "log":
        excerpts = matcher.facts.excerpts(rule.name)
        lines = sum(len(excerpt) for excerpt in excerpts)
        if lines >= (_WHOLE_FILE if rule.name == "submit file" else 1):
            return True
    return matcher.any(rule.shown_by)


def lost_logs(passages: list[Passage], asked: dict[int, list[str]]) -> set[str]:
    """Logs that the reporter says are gone. A bare "it" is the one that we asked for first."""
    lost: set[str] = set()
    for passage in passages:
        if not (passage.prose and passage.by_reporter):
            continue
        for sentence in " ".join(record.message for record in passage).split(". "):
            if _GONE.holds(sentence):
                earlier = [logs for message, logs in asked.items() if message < passage.message]
                lost.update(named_in(sentence) or (earlier[-1][:1] if earlier else ()))
    return lost


class Conversation:
    def __init__(
        self, ticket: Ticket, matcher: Matcher, rules: Rulebook, guidance: Guidance
    ) -> None:
        self._matcher, self._rules, self._waived = matcher, rules, guidance.waived
        numbered = list(enumerate(ticket.messages, 1))
        self.asked = {each.id: (number, each) for number, m in numbered for each in m.asked}
        logs = {
            n: [log for each in m.asked if (log := self._log(each))] for n, m in numbered if m.asked
        }
        self.lost = lost_logs(list(matcher.facts.passages), logs)
        self.progress = {name: self._progress(*asked) for name, asked in self.asked.items()}

    def needs(self, rule: RequestRule) -> bool:
        if rule.id in self._waived:
            return False
        if rule.id in self.progress:
            return self.progress[rule.id].state in ("open", "answered-badly")
        return not is_shown(rule, self._matcher)

    def _log(self, request: Request) -> str | None:
        rule = self._rules.requests.get(request.id)
        if rule and rule.then:
            return self._rules.requests[rule.then].name
        return request.name if request.kind == "log" else None

    def _progress(self, message: int, request: Request) -> Progress:
        since = [p for p in self._matcher.facts.passages if p.message > message and p.by_reporter]
        log, rule = self._log(request), self._rules.requests.get(request.id)
        excerpts = [passage for passage in since if log and passage.log == log]
        if request.id in self._waived:
            return Progress(request.id, request.name, "waived")
        if excerpts and (flaw := self._flaw(request, rule, excerpts)):
            return Progress(request.id, request.name, "answered-badly", flaw)
        taken_on_trust = since and request.kind in ("question", "setting")
        if excerpts or taken_on_trust or (rule and self._matcher.any(rule.shown_by)):
            return Progress(request.id, request.name, "answered")
        if request.kind == "log" and log in self.lost:
            return Progress(request.id, request.name, "unavailable")
        return Progress(request.id, request.name, "open")

    def _flaw(
        self, request: Request, rule: RequestRule | None, excerpts: list[Passage]
    ) -> str | None:
        log = excerpts[0].log
        if request.kind == "debug":
            if rule and rule.shown_by and not self._matcher.any(rule.shown_by):
                return (
                    f"{request.value} was not on yet when this {log} was written: "
                    "it takes effect only after condor_reconfig, and for jobs started later."
                )
            return None
        records = [record for excerpt in excerpts for record in excerpt]
        jobs = {record.header.job for record in records} - {None}
        if (
            request.job
            and jobs
            and not any(f"{job}.".startswith(f"{request.job}.") for job in jobs)
        ):
            return f"This {log} does not have job {request.job}."
        failure = parse_time(request.time) if request.time else None
        ends = [
            end
            for e in excerpts
            for r in (*e.between(0, 3), *e.between(len(e) - 30, len(e)))
            if (end := time_of(r))
        ]
        if failure and ends:
            if (failure - max(ends)).total_seconds() > _CLOCKS_DIFFER:
                return f"This {log} ends before the failure at {request.time}."
            if (min(ends) - failure).total_seconds() > _CLOCKS_DIFFER and log not in self.lost:
                return f"This {log} begins after the failure at {request.time}."
        return None
