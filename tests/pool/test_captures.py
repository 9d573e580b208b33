"""What real pools printed is diagnosed rightly, in each view that shows the fault."""

import pytest

from diagnosis.engine import diagnose
from diagnosis.rules import load_rules
from diagnosis.ticket import Message, Part, Ticket
from tests.pool.capture import play
from tests.pool.catalog import HERE, VERSIONS, capture_path, load_scenarios, read_capture

SCENARIOS = load_scenarios()
FAULTS = [scenario for scenario in SCENARIOS if scenario.categories]
HEALTHY = [scenario for scenario in SCENARIOS if not scenario.categories]


def each(scenarios):
    return pytest.mark.parametrize("scenario", scenarios, ids=lambda scenario: scenario.name)


def causes(*texts):
    """The texts are pasted with no subject, file name or complaint to help."""
    ticket = Ticket("", (Message(tuple(Part(text) for text in texts)),))
    return diagnose(ticket, load_rules()).causes


def alone_and_together(views):
    for name, text in views.items():
        yield name, causes(text)
    yield "all views", causes(*views.values())


def false_alarms(views):
    return [
        (name, cause.id, cause.evidence[0].text)
        for name, found in alone_and_together(views)
        for cause in found
        if cause.confidence != "low"
    ]


@each(FAULTS)
@pytest.mark.parametrize("version", VERSIONS)
def test_the_first_cause_is_in_the_true_category(scenario, version):
    wrong = {
        name: found[0].id if found else None
        for name, found in alone_and_together(read_capture(scenario, version))
        if not found or found[0].category not in scenario.categories
    }
    assert wrong == {}


@each(HEALTHY)
@pytest.mark.parametrize("version", VERSIONS)
def test_a_healthy_capture_raises_no_alarm(scenario, version):
    assert false_alarms(read_capture(scenario, version)) == []


@each([s for s in HEALTHY if s.name in ("healthy-default", "healthy-full-debug")])
def test_the_whole_logs_of_a_live_healthy_pool_raise_no_alarm(scenario, tmp_path):
    result, views = play(scenario, tmp_path)
    assert result.returncode == 0, result.stdout
    assert "Normal termination (return value 0)" in views["UserLog"]
    assert false_alarms(views) == []


def test_every_capture_has_its_scenario():
    expected = {capture_path(scenario, version) for scenario in SCENARIOS for version in VERSIONS}
    assert set(HERE.glob("captures/*/*")) == expected
