import pytest

from diagnosis.ticket import Guidance, Site
from tests.diagnosis.support import STORIES, asked, message, report

HELD = "(code 6,2): Error from slot1@wn2: Failed to execute '/opt/a': (errno=2: 'No such file or directory')"


def evidence(result):
    return "\n".join(each.text for each in result.causes[0].evidence)


def test_a_claim_released_under_a_job_points_to_the_submit_host():
    result = report(STORIES["released"])
    assert (result.verdict, result.causes[0].category) == ("needs-info", "claim-lost")
    assert asked(result) == ["SchedLog", "ShadowLog", "MAX_SHADOW_LOG"]
    assert {request.host for request in result.requests} == {"submit host (ap2.farm.example)"}
    assert "'^10/09 22:4[4-8]'" in result.requests[0].command


def test_a_release_of_an_idle_slot_is_routine():
    routine = STORIES["released"].replace("Claimed/Busy", "Claimed/Idle")
    assert "claim-released-under-job" not in [cause.id for cause in report(routine).causes]


def test_signal_9_without_a_vacate_came_from_outside():
    result = report(STORIES["killed"])
    assert result.causes[0].category == "external-kill"
    assert "2 times" in result.causes[0].evidence[0].note
    assert (result.requests[0].name, result.requests[0].host) == (
        "dmesg",
        "execute host (node41.lab.example)",
    )


def test_an_event_log_and_a_queue_that_disagree():
    result = report(STORIES["stale"])
    assert result.causes[0].category == "stale-state"
    assert [(request.name, request.host.split()[0]) for request in result.requests] == [
        ("StartLog", "execute"),
        ("StarterLog", "execute"),
        ("VMGahpLog", "execute"),
        ("ShadowLog", "submit"),
    ]


def test_the_vm_log_is_only_for_vm_jobs():
    assert "VMGahpLog" not in asked(report(STORIES["stale"].replace("= vm", "= vanilla")))


def test_a_queue_listed_before_the_job_ended_is_no_disagreement():
    earlier = STORIES["stale"].replace(
        "-- Submitter: ap1.lab.example : <192.0.2.2:9618> : ap1.lab.example",
        "-- Schedd: ap1.lab.example : <192.0.2.2:9618?... @ 03/18/25 09:30:00",
    )
    assert "stale-state" not in [cause.category for cause in report(earlier).causes]


def test_a_relayed_assertion_asks_for_the_shadows_calls():
    result = report(STORIES["timed-out"])
    assert result.causes[0].id == "starter-timed-out-on-shadow"
    assert "waited 300 seconds" in result.causes[0].explanation
    assert result.requests[0].config.startswith("SHADOW_DEBUG = $(SHADOW_DEBUG) D_SYSCALLS\n")
    assert "StarterLog" not in asked(result)


def test_one_silent_shadow_and_other_jobs_lock_errors_mean_a_stalled_file_system():
    result = report(STORIES["stalled"])
    cause = result.causes[0]
    assert (result.verdict, cause.category, cause.confidence) == ("diagnosed", "filesystem", "high")
    assert "job 3412.0 took 412 seconds to answer begin_execution" in cause.explanation
    assert "No locks available" in evidence(result)


def test_the_same_silence_without_storage_errors_is_left_open():
    lines = [line for line in STORIES["stalled"].split("\n") if "FileLock" not in line]
    result = report("\n".join(lines))
    assert (result.verdict, result.causes[0].id) == ("needs-info", "shadow-blocked")


def test_the_starters_guess_does_not_beat_what_the_reporter_saw():
    result = report(STORIES["checkpoint"])
    assert result.causes[0].id == "checkpoint-without-memory"
    assert {cause.category for cause in result.causes}.isdisjoint({"job-disk", "host-resources"})


def test_a_sure_cause_asks_for_nothing_and_cites_its_line():
    result = report(STORIES["held"])
    assert (result.verdict, result.requests) == ("diagnosed", ())
    first = result.causes[0].evidence[0]
    assert first.text in STORIES["held"].split("\n")[first.line - 1]
    assert (first.log, result.context.execute_hosts) == ("UserLog", ("wn4.lab.example",))


def test_the_named_jobs_error_beats_another_jobs():
    result = report(
        "What is wrong with job 20.0?\n\n"
        f"06/02/25 10:00:01 (19.0) (70): Job 19.0 going into Hold state {HELD}\n"
        "06/02/25 10:00:09 (20.0) (71): Job 20.0 going into Hold state (code 34,0): "
        "Error from slot1@wn3: Job has gone over memory limit of 512 megabytes.\n"
    )
    assert result.causes[0].category == "job-memory"


def test_an_error_that_a_retry_cured_is_no_fault():
    result = report(
        f"06/02/25 10:00:01 (19.0) (70): Job 19.0 going into Hold state {HELD}\n"
        "06/02/25 11:30:00 (19.0) (95): Job 19.0 terminated: exited with status 0\n"
    )
    assert (result.verdict, result.causes) == ("no-fault", ())


def test_words_inside_a_policy_expression_are_no_event():
    result = report(
        "The job attribute PeriodicRemove expression "
        "'regexp(\"No space left on device\", LastHoldReason)' evaluated to TRUE"
    )
    assert [cause.category for cause in result.causes] == ["job-policy"]


@pytest.mark.parametrize(
    "wrapped",
    [
        "2025-06-02 10:01:00,120 [tool.batch] ERROR: task 3: {}",
        "RuntimeError('submit failed\\nstderr:\\n{}\\n')",
        "<s>{}</s>",
    ],
)
def test_an_error_is_read_through_its_wrapper(wrapped):
    inner = HELD.replace("'", "&apos;") if wrapped.startswith("<") else HELD
    assert report(wrapped.format(inner)).causes[0].category == "job-executable"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("My jobs have been idle since Friday.", "condor_q -better-analyze"),
        ("Job 31.0 is on hold, what now?", "condor_q -hold"),
        ("My job disappeared from the queue last night.", "condor_history -long"),
        ("The schedd crashes every few minutes.", "SchedLog"),
        ("The new worker node does not show up in the pool.", "StartLog"),
    ],
)
def test_a_thin_ticket_gets_an_experts_first_request(text, first):
    result = report(text)
    assert (result.verdict, asked(result)[0]) == ("needs-info", first)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("How do I release a job if it is held?", "no-fault"),
        ("We should add an alarm to condor for when the disk is full.", "no-fault"),
        ("It would be nice if condor_q could print dates in ISO form.", "no-fault"),
        ("sbatch: error: Batch job submission failed: Invalid account", "out-of-scope"),
    ],
)
def test_questions_and_other_systems_are_left_alone(text, verdict):
    result = report(text)
    assert (result.verdict, result.causes, result.requests) == (verdict, (), ())


def test_an_unknown_error_is_listed_and_asked_about():
    line = "06/02/25 10:00:0{} (pid:7) Frobnicator failed to align widget {}"
    result = report("\n".join(line.format(n, n) for n in range(3)))
    assert [(each.text, each.count) for each in result.unexplained] == [
        ("Frobnicator failed to align widget 0", 3)
    ]
    assert result.verdict == "needs-info"
    assert result.requests


def test_a_colleagues_guess_is_no_symptom():
    result = report("Job 5.0 is idle.", message("Is your job on hold?", role="staff"))
    assert "condor_q -hold" not in asked(result)


def test_staff_can_reject_and_choose_causes():
    wrong = report(STORIES["held"]).causes[0].id
    rejected = report(STORIES["held"], guidance=Guidance(rejected=frozenset({wrong})))
    assert wrong not in [cause.id for cause in rejected.causes]
    chosen = report(STORIES["held"], guidance=Guidance(chosen="nfs-stale-handle"))
    assert [(cause.id, cause.confidence) for cause in chosen.causes] == [
        ("nfs-stale-handle", "high")
    ]


@pytest.mark.parametrize(
    ("stated", "site", "advised"),
    [("", None, True), ("", "7.4.2", False), ("We run HTCondor 8.8.1.\n\n", "7.4.2", True)],
)
def test_advice_fits_the_tickets_version_and_else_the_sites(stated, site, advised):
    result = report(stated + STORIES["stalled"], site=Site(version=site))
    assert ("CREATE_LOCKS_ON_LOCAL_DISK" in result.reply) == advised


def test_harmless_chatter_does_not_excuse_the_error_after_it():
    chatter = "Singularity test failed:INFO: Converting SIF file to temporary sandbox..."
    result = report(f"Error from slot2@wn5: {chatter} ERROR : Failed to create user namespace")
    assert result.causes[0].id == "user-namespaces-off"
