"""`make snapshots`: records what is new. It never drops a promise or replaces a sample."""

import sys

from desk.store import schema
from tests.upgrades import samples
from tests.upgrades.promises import PROMISES, SNAPSHOTS, stored


def main():
    broken = []
    for name, promises in PROMISES.items():
        now, promised = set(promises()), stored(name)
        text = "".join(f"{line}\n" for line in sorted(now | promised))
        (SNAPSHOTS / f"{name}.txt").write_text(text, encoding="utf-8")
        print(f"{name}: {len(now - promised)} new")
        broken += (f"{name}.txt: {line}" for line in sorted(promised - now))
    if schema.latest() not in samples.stored():
        samples.make()
        print(f"stored a sample of schema {schema.latest()}")
    if broken:
        advice = "These promises no longer hold. If that is meant, delete their lines by hand:"
        sys.exit("\n".join([advice, *broken]))


if __name__ == "__main__":
    main()
