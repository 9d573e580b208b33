"""The short form of the fault test. `make faults` runs it in full."""

from tests.faults import trial


def test_nothing_is_lost_or_sent_twice_through_every_fault(tmp_path):
    found = trial.run(tmp_path, seed=1, tickets=60, brisk=True)
    assert (found.lost, found.twice, found.wrong) == ([], [], [])
    assert found.replies + found.unknown >= 40
    assert found.interrupted >= 4  # the poison ticket's three, and a kill in the midst of a send
