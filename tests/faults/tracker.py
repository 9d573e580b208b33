"""The GitHub stand-in on the real clock, with faults. It stores every post, repeated or not."""

import threading
from collections import deque
from datetime import UTC, datetime

from tests.channels.trackers.loopback import Response
from tests.channels.trackers.standins.github import GitHub

_FAILURE = Response({"message": "Server Error"}, 502)


class RecordingTracker(GitHub):
    now = property(lambda _: datetime.now(UTC).replace(microsecond=0), lambda _, __: None)

    def __init__(self, patience):
        """`patience` is the seconds after which the desk gives up on a request."""
        self.lock, self.closing, self.patience = threading.Lock(), threading.Event(), patience
        self.is_down = False
        self.mishaps = deque()  # each befalls one post: given a way to store it, it answers
        super().__init__()

    def __exit__(self, *_):
        self.closing.set()
        super().__exit__()

    def _respond(self, request):
        def handle():
            with self.lock:
                return GitHub._respond(self, request)

        self.requests.clear()
        if self.is_down:
            return _FAILURE
        if request.method == "POST" and self.mishaps:
            return self.mishaps.popleft()(handle)
        return handle()

    def stores_and_fails(self, store):
        store()
        return _FAILURE

    def fails(self, _store):
        return _FAILURE

    def times_out_and_stores_late(self, store):
        self.closing.wait(self.patience + 1)
        store()
