"""Whether a ticket is about a fault at all, and whether it is ours."""

from diagnosis import complaint as signs
from diagnosis.complaint import Complaint
from diagnosis.facts.index import Facts
from diagnosis.ranking import Candidate
from diagnosis.reading.headers import USER_LOG
from diagnosis.reading.records import UNKNOWN_DAEMON
from diagnosis.report import Verdict

# Faults that any program can have, on any machine.
_ANYWHERE = {"job-failed", "job-environment", "installation"}
_A_STORY = 100  # characters of prose; a bare error line is given the benefit of the doubt


def dismissal(
    facts: Facts, complaint: Complaint, ranked: list[Candidate], has_errors: bool
) -> Verdict | None:
    """None if there is a fault to work on."""
    if _is_elsewhere(facts, complaint, ranked):
        return "out-of-scope"
    shown = [each for each in ranked if not each.only_described]
    if any(each.confidence != "low" for each in shown):
        return None
    if signs.WISH in complaint.signs:
        return None if shown or has_errors else "no-fault"
    if any(facts.each("success")) and not (shown and complaint.symptoms):
        settled = signs.WORRY in complaint.signs or not complaint.is_voiced
        return "no-fault" if settled and (signs.WORRY in complaint.signs or not shown) else None
    if complaint.symptoms or any(each.confidence != "low" for each in ranked):
        return None
    if signs.WORRY in complaint.signs and not has_errors:
        return "no-fault"
    if shown or has_errors:
        return None
    if signs.QUESTION in complaint.signs or signs.TROUBLE not in complaint.signs:
        return "no-fault"
    return None


def _is_elsewhere(facts: Facts, complaint: Complaint, ranked: list[Candidate]) -> bool:
    logs = {passage.log for passage in facts.passages if passage.log}
    ours = {log for log in logs if log.endswith("Log") or log.startswith(("condor_", "dagman"))}
    if (
        signs.HTCONDOR in complaint.signs
        or ours
        or logs & {UNKNOWN_DAEMON, USER_LOG, "submit file"}
    ):
        return False
    if signs.OTHER_SYSTEM in complaint.signs:
        return True
    prose = (record for passage in facts.passages if passage.prose for record in passage)
    if signs.BATCH_WORK in complaint.signs or sum(len(r.message) for r in prose) < _A_STORY:
        return False
    return all(each.rule.category in _ANYWHERE or each.confidence == "low" for each in ranked)
