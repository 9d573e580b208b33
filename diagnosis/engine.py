"""The stages, in order: a ticket in, a report out."""

from collections.abc import Iterator
from dataclasses import replace

from diagnosis import causes
from diagnosis.clauses import Matcher
from diagnosis.complaint import Complaint, read_complaint
from diagnosis.detectors import detect
from diagnosis.facts.index import Facts
from diagnosis.planner import Planner
from diagnosis.progress import Conversation
from diagnosis.ranking import Candidate, fired, rank
from diagnosis.reading.thread import Thread, read_thread
from diagnosis.redaction import known_secrets, redact_report
from diagnosis.reminders import reminders
from diagnosis.reply import render
from diagnosis.report import Excerpt, Report, Verdict
from diagnosis.rules import Rulebook
from diagnosis.setting import find_setting, holds_for, stated_versions
from diagnosis.ticket import Guidance, Site, Ticket
from diagnosis.unexplained import unexplained
from diagnosis.verdict import dismissal

_MOST_EXCERPTS = 1000
_NO_CAUSE: dict[Verdict, str] = {
    "no-fault": "Nothing in the ticket points to a fault.",
    "out-of-scope": "This does not seem to be about HTCondor.",
    "needs-info": "The ticket does not show the cause yet.",
}


def diagnose(
    ticket: Ticket, rules: Rulebook, site: Site = Site(), guidance: Guidance = Guidance()
) -> Report:
    return diagnose_thread(ticket, read_thread(ticket, rules), rules, site, guidance)


def diagnose_thread(
    ticket: Ticket, thread: Thread, rules: Rulebook, site: Site, guidance: Guidance
) -> Report:
    """For a caller that needs the records too, and so has read the ticket itself."""
    matcher, complaint, candidates = examine(thread, rules)
    facts = matcher.facts
    ranked = rank(candidates, rules, complaint, guidance)
    errors = unexplained(
        matcher, (each for each in candidates if each.rule.id not in guidance.rejected)
    )
    warnings = tuple(warning for message in ticket.messages for warning in message.warnings)
    is_open = guidance.chosen or (warnings and not thread.parts)  # nothing could be read
    dismissed = None if is_open else dismissal(facts, complaint, ranked, bool(errors))
    if dismissed:
        ranked = []
    setting = find_setting(facts, complaint, causes.cited(ranked[0]) if ranked else [], site)
    conversation = Conversation(ticket, matcher, rules, guidance)
    planner = Planner(rules, matcher, setting, conversation)
    requests = () if dismissed else planner.plan(ranked, complaint)
    is_settled = bool(ranked) and ranked[0].confidence != "low" and not requests
    verdict = dismissed or ("diagnosed" if is_settled else "needs-info")
    report = Report(
        verdict=verdict,
        summary=_summary(verdict, ranked, complaint),
        context=setting.context,
        parts=thread.parts,
        excerpts=tuple(_excerpts(thread))[:_MOST_EXCERPTS],
        causes=tuple(causes.describe(each, setting, matcher) for each in ranked),
        requests=requests,
        progress=tuple(conversation.progress.values()),
        unexplained=errors,
        reminders=tuple(reminders(ticket, facts, verdict)),
        warnings=warnings,
    )
    report = redact_report(report, known_secrets(facts))
    return replace(report, reply=render(report, site=site))


def examine(thread: Thread, rules: Rulebook) -> tuple[Matcher, Complaint, list[Candidate]]:
    """Facts, timelines, and every cause that fires."""
    facts = Facts(thread.passages, rules)
    detect(facts)
    matcher = Matcher(facts, rules)
    complaint = read_complaint(matcher, rules)
    # Only a version that the ticket states rules a cause out: its lines speak for themselves.
    versions = stated_versions(facts)
    candidates = [
        each
        for each in fired(matcher, rules, complaint)
        if not versions or any(holds_for(each.rule, version) for version in versions)
    ]
    return matcher, complaint, candidates


def _summary(verdict: Verdict, ranked: list[Candidate], complaint: Complaint) -> str:
    if ranked and ranked[0].confidence != "low":
        return f"{ranked[0].rule.title}."
    if verdict == "needs-info" and complaint.leads[0] in complaint.symptoms:
        return complaint.leads[0].opening
    return _NO_CAUSE[verdict]


def _excerpts(thread: Thread) -> Iterator[Excerpt]:
    for passage in thread.passages:
        if passage.log and passage.part:
            first, last = passage[0], passage[-1]
            yield Excerpt(passage.log, passage.part, first.line, last.last_line, len(passage))
