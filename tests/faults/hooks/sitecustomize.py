"""Loaded through PYTHONPATH into each process under test, so the product needs no test switches."""

import os
import signal
import time
from datetime import timedelta

import httpx

from channels.trackers import api, base
from desk import diagnosing, running, sending, work

wanted = os.environ.get("FAULT_HOOKS", "").split()
engine = diagnosing.diagnose_thread


def diagnose(ticket, *rest):
    if ticket.subject == "poison":
        os.kill(os.getpid(), signal.SIGKILL)
    if ticket.subject == "greedy":
        bytearray(2**31)
    while ticket.subject == "endless":
        time.sleep(0.1)
    if ticket.subject == "deaf":  # as a loop in a C library is
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGALRM])
        time.sleep(3600)
    if ticket.subject == "gated":
        os.close(os.open("reached", os.O_CREAT))
        while not os.access("open", os.F_OK):
            time.sleep(0.1)
    return engine(ticket, *rest)


diagnosing.diagnose_thread = diagnose

if "brisk" in wanted:
    from workers import app, limits

    running.LEASE = work.REWAKE_AFTER = timedelta(seconds=3)
    running._LONGEST_DELAY = limits.GRACE_SECONDS = 2
    sending.SETTLE = timedelta(seconds=5)
    api.TIMEOUT = httpx.Timeout(2)
    app.SWEEP_SECONDS = 0.5

if "no-sweep" in wanted:
    work.sweep = lambda desk, crowded: None

if "no-check" in wanted:  # both the desk and the connector look for the marker
    sending._look_for = lambda desk, reply, outgoing: False

    def post_blindly(self, outgoing):
        return self._post(outgoing.key, self._body(outgoing), outgoing.private, None).id

    base.BaseTracker.send = post_blindly

if "long-lease" in wanted:
    from service import supervisor

    running.LEASE = timedelta(hours=1)
    supervisor._GRACE_SECONDS = 3600
