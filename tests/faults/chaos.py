"""The faults. Each ends by itself, and starts again whatever it killed."""

import signal
import threading
import time
from collections import deque
from functools import partial

from tests.faults.rig import PROCFILE


class Chaos:
    def __init__(self, rig, tracker, smtp, rng, longest):
        self.rig, self.tracker, self.smtp, self.rng = rig, tracker, smtp, rng
        self._longest = longest  # seconds that an outage lasts
        self._on_database = threading.Lock()
        self.mail_mishaps = deque()  # each runs when a mail is stored and not yet confirmed
        smtp.after_storing = lambda: self.mail_mishaps and self.mail_mishaps.popleft()()

    def faults(self):
        rig, tracker = self.rig, self.tracker
        sender = "channels" if rig.database else "serve"
        kill_sender = partial(rig.kill_and_restart, sender)
        faults = [
            self.tracker_down,
            self.mail_server_down,
            partial(tracker.mishaps.append, tracker.fails),
            partial(tracker.mishaps.append, tracker.stores_and_fails),
            partial(tracker.mishaps.append, tracker.times_out_and_stores_late),
            partial(tracker.mishaps.append, lambda store: (store(), kill_sender())[0]),
            partial(self.mail_mishaps.append, kill_sender),
        ]
        if not rig.database:
            kill_part = partial(rig.kill_one_child, "serve", self.rng)
            return [*faults, kill_sender, kill_part, kill_part, kill_part]
        return [
            *faults,
            *(partial(rig.kill_and_restart, it) for it in ("web", "worker", "bulk", "beat")),
            *(partial(rig.kill_one_child, it, self.rng) for it in ("web", "worker", "channels")),
            self.second_beat,
            self.redis_stopped,
            self.redis_frozen,
            self.redis_emptied,
            self.database_restarted,
            partial(self.mail_mishaps.append, self.database_stopped_just_now),
        ]

    def _last(self):
        time.sleep(self.rng.uniform(self._longest / 3, self._longest))

    def tracker_down(self):
        self.tracker.is_down = True
        self._last()
        self.tracker.is_down = False

    def mail_server_down(self):
        with self.smtp.down():
            self._last()

    def second_beat(self):
        if "second beat" in self.rig.processes:
            self.rig.kill("second beat")
        self.rig.start("second beat", PROCFILE["beat"])

    def redis_stopped(self):
        with self.rig.broker.down():
            self._last()

    def redis_frozen(self):
        self.rig.broker.process.send_signal(signal.SIGSTOP)
        self._last()
        self.rig.broker.process.send_signal(signal.SIGCONT)

    def redis_emptied(self):
        with self.rig.broker.down():
            pass

    def database_restarted(self, is_down=lambda: None):
        with self._on_database, self.rig.database.down():
            is_down()
            self._last()

    def database_stopped_just_now(self):
        down = threading.Event()
        threading.Thread(target=self.database_restarted, args=(down.set,)).start()
        down.wait()
