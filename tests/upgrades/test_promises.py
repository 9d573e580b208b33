"""What is public may grow, but not break."""

import pytest

from tests.upgrades.promises import PROMISES, described, stored


@pytest.mark.parametrize("name", PROMISES)
def test_the_snapshot_holds(name):
    now, promised = set(PROMISES[name]()), stored(name)
    assert not sorted(promised - now), "these were promised, and sites may rely on them"
    assert not sorted(now - promised), "these are new: `make snapshots` makes them promises too"


def an_object(required=("a",), **fields):
    fields = {"a": {"type": "string"}, "b": {"enum": ["x", "y"]}} | fields
    return {"properties": {key: it for key, it in fields.items() if it}, "required": list(required)}


@pytest.mark.parametrize(
    ("changed", "breaks_input", "breaks_output"),
    [
        (an_object(c={"type": "integer"}), False, False),
        (an_object(b={"enum": ["x", "y", "z"]}), False, False),
        (an_object(("a", "c"), c={"type": "integer"}), True, False),
        (an_object(b=None), True, True),
        (an_object(b={"enum": ["x"]}), True, True),
        (an_object(a={"type": "string", "maxLength": 9}), True, True),
        (an_object(a={"anyOf": [{"type": "string"}, {"type": "null"}]}), True, True),
    ],
)
def test_a_break_is_told_from_an_addition(changed, breaks_input, breaks_output):
    for is_input, breaks in ((True, breaks_input), (False, breaks_output)):
        before, after = (
            set(described("it", it, is_input=is_input)) for it in (an_object(), changed)
        )
        assert bool(before - after) == breaks
