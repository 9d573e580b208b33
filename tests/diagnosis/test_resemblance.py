"""Tickets that no rule knows. None of these is among the classifiers' examples."""

import pytest

from diagnosis.classifier import classifier
from diagnosis.rules import load_rules
from diagnosis.ticket import Message
from tests.diagnosis.support import STORIES, asked, report

SLASH = (
    "Subject: where is my folder?\n\nI send tables/ along with transfer_input_files, trailing "
    "slash and all. In the job the files lie loose, and the directory itself is not there."
)


def test_a_guess_is_low_quotes_the_ticket_and_stays_out_of_the_reply():
    result = report(SLASH)
    [cause] = result.causes
    assert (result.verdict, cause.category, cause.confidence) == (
        "needs-info",
        "transfer-input",
        "low",
    )
    assert cause.evidence and all(each.text in SLASH for each in cause.evidence)
    assert "submit file" in asked(result)
    assert "looks as if" not in result.reply and cause.fix[0].text not in result.reply


def test_a_sure_cause_gets_no_guess_beside_it():
    causes = report(STORIES["held"], SLASH).causes
    assert causes[0].confidence == "high"
    assert not [each for each in causes if each.id.startswith("topic-")]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "Subject: since the downtime\n\nThanks for announcing the scheduled maintenance. My 90 "
            "runs from Friday are still in the queue and not one has started. Others' do.",
            "condor_q -better-analyze",
        ),
        (
            "Subject: second rack\n\nWe set up eight more workers like the old ones, and the "
            "service is active on each, but condor_status lists only the old machines.",
            "StartLog",
        ),
    ],
)
def test_a_fault_in_mild_words_is_heard_and_asked_about(text, wanted):
    assert wanted in asked(report(text))


@pytest.mark.parametrize(
    "text",
    [
        "# Colour the counts\n\nThe status table could show idle, held and failed jobs in colours "
        "of their own, perhaps behind an option. I have a prototype, and can open a PR.",
        "# Linter fails on main\n\nThe new ruff release flags unused imports in batch/condor.py, "
        "so CI fails for every PR. I will pin it and clean up the tests afterwards.",
    ],
)
def test_words_of_failure_alone_are_no_fault(text):
    result = report(text)
    assert result.verdict in ("no-fault", "out-of-scope")
    assert (result.causes, result.requests) == ((), ())


def test_a_ticket_that_could_not_be_read_is_not_called_healthy():
    assert report(Message((), warnings=("core.gz is damaged.",))).verdict == "needs-info"


def test_the_labels_are_those_of_the_rules():
    rules = load_rules()
    assert set(classifier("complaints").labels) <= set(rules.symptoms)
    assert set(classifier("categories").labels) == set(rules.categories)
    assert {f"topic-{name}" for name in rules.categories} <= set(rules.causes)
