"""One run of the fault test. The seed fixes the tickets and the order and length of the faults."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.faults import rig as rigs
from tests.faults.audit import audit
from tests.faults.chaos import Chaos
from tests.faults.tracker import RecordingTracker
from tests.faults.traffic import SECRET, Sender, plan
from tests.servers import smtp as smtp_servers

_STUCK_SECONDS = 150  # without any progress: longer than the desk ever waits here


def run(folder, seed, tickets, set_up="procfile", *, brisk=False, mutation=""):
    """A `brisk` run shortens the desk's leases and waits, and has each fault once, not twice."""
    rng = random.Random(seed)
    with ExitStack() as stack:
        tracker = stack.enter_context(RecordingTracker(patience=2 if brisk else 30))
        smtp = stack.enter_context(smtp_servers.running("none"))
        hooks = f"{'brisk' * brisk} {mutation}"
        channels = _channels(tracker, smtp, poll_seconds=2 if brisk else 10)
        rig = stack.enter_context(rigs.running(set_up, folder, hooks, channels=channels))
        rig.wait_for_channels()
        chaos = Chaos(rig, tracker, smtp, rng, longest=1.5 if brisk else 6)
        sender = Sender(rig, tracker)
        cases, messages = plan(rng, tickets)
        faults = chaos.faults() * (1 if brisk else 2)
        rng.shuffle(faults)

        poison = sender.post("/api/v1/tickets", json={"subject": "poison", "body": "Held."})
        # The last share has no fault of its own: it brings the posts that mishaps wait for.
        shares = _split(messages, len(faults) + 3)
        with ThreadPoolExecutor(4) as threads:
            for index, share in enumerate(shares):
                sending = [threads.submit(sender.send, *message) for message in share]
                time.sleep(rng.uniform(0, 0.02 * len(share)))
                if index < len(faults):
                    faults[index]()
                for each in sending:
                    each.result()
                rig.supervise()
                _let_workers_catch_up(rig, len(share), seconds=1 if brisk else 5)

        found = _when_settled(rig, lambda: audit(rig, tracker, smtp, cases, poison["id"]))
        found.wrong += [f"intake answered {it}" for it in sender.statuses - {200, 202, 503}]
        found.wrong += [f"{name} ended by itself" for name in rig.ended()]
        if left := len(tracker.mishaps) + len(chaos.mail_mishaps):
            found.wrong.append(f"{left} faults found no reply to befall")
        found.interrupted = int(sum(n for key, n in rig.metrics().items() if "interrupted" in key))
        return found


def _channels(tracker, smtp, poll_seconds):
    shared = {"mode": "auto", "secret": SECRET, "caps": {"per_sender_per_day": 10**6}}
    return {
        "help": {"kind": "mail", "address": "help@example.org", "smtp": smtp.options, **shared},
        "forge": {"kind": "github", "poll_seconds": poll_seconds, **tracker.options, **shared},
    }


def _split(items, count):
    return [items[len(items) * n // count : len(items) * (n + 1) // count] for n in range(count)]


def _let_workers_catch_up(rig, share, seconds):
    """Or every fault would fall on the first few tickets."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and _work(rig.metrics(), "ready") > share:
        time.sleep(0.5)


def _work(metrics, *states):
    return sum(count for key, count in metrics.items() if key[0] == "work" and key[2] in states)


def _when_settled(rig, look):
    """The findings once they are clean with nothing left to do, or once nothing moves."""
    progress = audited = None
    while True:
        metrics = rig.metrics()
        tries = sum(
            n for key, n in metrics.items() if key[0] == "attempts_total" and key[1] != "poll"
        )
        if tries != progress:
            progress, moved_at = tries, time.monotonic()
        if time.monotonic() - moved_at > _STUCK_SECONDS:
            return look()
        only_polls = _work(metrics, "ready", "running", "delayed") == 2
        if only_polls and audited != tries:
            audited = tries
            if (found := look()).is_clean:
                return found
        time.sleep(1)
