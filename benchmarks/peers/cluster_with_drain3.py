"""drain3 at its best: its bare tree, fed lines with the header cut off and the numbers masked."""

import re
import sys
from pathlib import Path

from drain3.drain import Drain

HEADER = re.compile(r"\S+ \S+ (?:\([\d?.]+\) \([\d>]+\): )?")
NUMBER = re.compile(r"\d+")

drain = Drain()
with Path(sys.argv[1]).open() as log:
    for line in log:
        drain.add_log_message(NUMBER.sub("N", line[HEADER.match(line).end() :]))
print(len(drain.clusters))
