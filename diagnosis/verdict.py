"""Whether a ticket is about a fault at all, and whether it is ours."""

from diagnosis.complaint import Complaint
from diagnosis.facts.index import Facts
from diagnosis.ranking import Candidate
from diagnosis.reading.records import UNKNOWN_DAEMON
from diagnosis.report import Verdict

# Faults that any program can have, on any machine.
_ANYWHERE = {"job-failed", "job-environment", "installation"}
# What the signs' own verdict, and a program's error, add to the classifier's margin. A missed
# fault is worse than a needless question.
_LEANINGS: dict[Verdict | None, float] = {None: 0.55, "no-fault": -0.7, "out-of-scope": -1.5}
_OUTPUT = 0.6
_A_STORY = 80  # characters of prose; a bare error line is given the benefit of the doubt


def dismissal(
    facts: Facts, complaint: Complaint, ranked: list[Candidate], has_errors: bool
) -> Verdict | None:
    """None if there is a fault to work on."""
    ranked = [each for each in ranked if not each.is_guess]
    by_signs = _by_signs(facts, complaint, ranked, has_errors)
    likely = (each for each in ranked if each.confidence != "low" and not each.only_described)
    is_pasted = any(not fact.record.passage.prose for each in likely for fact in each.facts)
    if is_pasted or _told(facts) < _A_STORY:
        return by_signs
    has_output = has_errors or not all(each.only_described for each in ranked)
    leaning = _LEANINGS[by_signs] + _OUTPUT * (has_output and not by_signs)
    return None if complaint.resemblance.fault + leaning > 0 else by_signs or "no-fault"


def _told(facts: Facts) -> int:
    return sum(len(record.message) for each in facts.passages if each.prose for record in each)


def _by_signs(
    facts: Facts, complaint: Complaint, ranked: list[Candidate], has_errors: bool
) -> Verdict | None:
    told = _told(facts)
    shown = [each for each in ranked if not each.only_described]
    if not _has_our_output(facts) and _is_elsewhere(complaint, shown, has_errors, told):
        return "out-of-scope"
    pasted = any(not fact.record.passage.prose for each in shown for fact in each.facts)
    if "wish" in complaint.in_subject and not pasted:
        return "no-fault"
    if any(each.confidence != "low" for each in shown):
        return None
    has_output = bool(shown) or has_errors
    if complaint.has("wish"):
        return None if pasted or (has_errors and "wish" not in complaint.in_subject) else "no-fault"
    is_troubled = complaint.has("trouble-stated") or complaint.is_voiced
    if complaint.has("worry") and (_succeeded(facts) or not is_troubled):
        return "no-fault"
    if _succeeded(facts) and not (shown or is_troubled):
        return "no-fault"
    if (complaint.has("question") or complaint.has("thanks")) and not (
        has_output or complaint.is_asserted
    ):
        return "no-fault"
    if complaint.symptoms or ranked or has_errors or complaint.has("trouble"):
        return None
    # People describe a fault in endless ways, and seldom write to a help desk without one.
    return None if told >= _A_STORY else "no-fault"


def _succeeded(facts: Facts) -> bool:
    return any(facts.each("success"))


def _has_our_output(facts: Facts) -> bool:
    logs = (passage.log for passage in facts.passages if passage.log)
    return any(
        log.endswith(("Log", UNKNOWN_DAEMON, "submit file"))
        or log.startswith(("condor_", "dagman"))
        for log in logs
    )


def _is_elsewhere(
    complaint: Complaint, shown: list[Candidate], has_errors: bool, told: int
) -> bool:
    if complaint.has("other-system"):
        in_passing = (
            "other-system" in complaint.in_subject and "htcondor" not in complaint.in_subject
        )
        return in_passing or not complaint.has("htcondor")
    if complaint.has("htcondor") or complaint.has("batch-work") or told < _A_STORY:
        return False
    if complaint.has("condor-in-passing") and (shown or complaint.symptoms):
        return False
    generic = (each.rule.category in _ANYWHERE or each.confidence == "low" for each in shown)
    return (has_errors or bool(shown)) and all(generic)
