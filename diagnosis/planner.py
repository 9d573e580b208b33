"""What to ask for: what best tells the open causes apart, less what the thread shows."""

from collections.abc import Iterator
from dataclasses import replace

from diagnosis import causes
from diagnosis.clauses import Matcher
from diagnosis.commands import log_command
from diagnosis.complaint import Complaint
from diagnosis.placeholders import in_command, in_prose
from diagnosis.progress import Conversation
from diagnosis.ranking import Candidate
from diagnosis.report import Request
from diagnosis.rules import Rulebook
from diagnosis.rules.schema import Ask, Host, RequestRule
from diagnosis.setting import Setting
from diagnosis.timeline import stamp_of

_USUAL, _MOST = 3, 6
_LARGER_LOG = "200000000"  # bytes, which every version understands


class Planner:
    def __init__(
        self, rules: Rulebook, matcher: Matcher, setting: Setting, conversation: Conversation
    ) -> None:
        self._rules, self._matcher = rules, matcher
        self._setting, self._conversation = setting, conversation

    def plan(self, ranked: list[Candidate], complaint: Complaint) -> tuple[Request, ...]:
        first = ranked[0] if ranked else None
        if first and first.confidence == "high" and not first.rule.open:
            return ()
        requests: dict[str, Request] = {}
        for asks, room in self._wishes(ranked, complaint):
            for ask in asks:
                if len(requests) < room and (not ask.only_if or self._matcher.any(ask.only_if)):
                    for request in self._requests(ask, first):
                        requests.setdefault(request.id, request)
        for name, (_, request) in self._conversation.asked.items():
            if self._conversation.progress[name].state in ("open", "answered-badly"):
                requests.setdefault(name, request)
        return tuple(requests.values())[:_MOST]

    def _wishes(
        self, ranked: list[Candidate], complaint: Complaint
    ) -> Iterator[tuple[list[Ask], int]]:
        """Lists of requests, each with the length up to which it may fill the plan."""
        likely = [each for each in ranked if each.confidence != "low"]
        if likely:
            yield likely[0].rule.asks, _USUAL + 1
            for rival in likely[1:2]:
                yield rival.rule.asks[:1], _USUAL + 1
            if likely[0].rule.open or not (likely[0].rule.general or likely[0].only_described):
                return
            for symptom in complaint.symptoms[:1]:
                yield symptom.asks[:2], _USUAL + 2 * likely[0].only_described
            return
        # With nothing to go on, take the best of each lead rather than all of one.
        likeliest, *others = complaint.leads
        guesses = [each.rule for each in ranked[:1]]
        yield likeliest.asks[:2], _MOST - 1
        for guess in guesses:
            yield guess.asks[:1], _MOST - 1
        for lead, share in zip(others, (2, 1, 1), strict=False):
            yield lead.asks[:share], _MOST - 1
        for rule in (likeliest, *guesses, *others[:1]):
            yield rule.asks, _USUAL + 1
        yield self._rules.symptoms["trouble"].asks, 2

    def _requests(self, ask: Ask, cause: Candidate | None) -> Iterator[Request]:
        rule = self._rules.requests[ask.id]
        if not self._setting.allows(rule, rule.host):
            return
        is_lost = rule.kind == "log" and rule.name in self._conversation.lost
        progress = self._conversation.progress.get(rule.id)
        if self._conversation.needs(rule) and not is_lost:
            yield self._request(rule, ask.why or rule.why, cause)
        elif is_lost and (
            self._conversation.needs(rule) or (progress and progress.state == "unavailable")
        ):
            yield from self._next_best(rule, cause)

    def _next_best(self, lost: RequestRule, cause: Candidate | None) -> Iterator[Request]:
        """For a daemon's log, the next occurrence, in a log that is large enough to keep it."""
        if lost.knob:
            why = f"The {lost.name} from the next time this happens"
            command = log_command(lost, self._setting, None, None)
            again = self._request(lost, why, None)
            yield replace(again, id=f"{lost.id}-again", command=command, job=None)
            knob = f"MAX_{lost.knob}"
            yield Request(
                id=f"{lost.id}-size",
                kind="setting",
                name=knob,
                value=_LARGER_LOG,
                host=again.host,
                who="admin",
                why=f"If the {lost.name} still rolls over too soon, raise its size (in bytes)",
                config=f"{knob} = {_LARGER_LOG}",
            )
        other = self._rules.requests.get(lost.instead or "")
        if other and other.name not in self._conversation.lost:
            yield from self._requests(Ask(id=other.id), cause)

    def _request(self, rule: RequestRule, why: str, cause: Candidate | None) -> Request:
        known = causes.values(cause, self._setting)
        timed = (fact.record for fact in (cause.facts if cause else ()) if fact.record.header.time)
        at, job = next(timed, None), self._setting.job
        command = in_command(rule.command, known) if rule.command else None
        config = undo = None
        if rule.knob:
            command = log_command(rule, self._setting, job, at)
        if rule.then:
            log = self._rules.requests[rule.then]
            at = job = None
            command = log_command(log, self._setting, None, None)
            config = f"{rule.name} = $({rule.name}) {rule.value}\nMAX_{log.knob} = {_LARGER_LOG}"
            undo = "Afterwards, remove those lines and run condor_reconfig again."
        elif rule.kind == "setting":
            config = f"{rule.name} = {rule.value}"
        return Request(
            id=rule.id,
            kind=rule.kind,
            name=rule.name,
            value=rule.value,
            host=self._host(rule.host),
            who=rule.who,
            why=in_prose(why, known),
            command=command,
            config=config,
            undo=undo,
            job=job,
            time=stamp_of(at) if at else None,
        )

    def _host(self, host: Host | None) -> str | None:
        if host is None:
            return None
        role, name = {
            "submit": ("submit host", self._setting.submit_host),
            "execute": ("execute host", self._setting.execute_host),
            "manager": ("central manager", None),
        }[host]
        return f"{role} ({name})" if name else role
