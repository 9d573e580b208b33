"""HTCondor's own reader. With a second argument it prints each event's type, job and time."""

import sys

from htcondor2 import JobEventLog

events = [dict(event) for event in JobEventLog(sys.argv[1]).events(0)]
for event in events if len(sys.argv) > 2 else ():
    print(event["EventTypeNumber"], f"{event['Cluster']}.{event['Proc']}", event["EventTime"])
