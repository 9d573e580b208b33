"""The time and memory that one task may take."""

import faulthandler
import os
import resource
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from desk import work
from desk.running import OutOfTime
from desk.settings import Limits

GRACE_SECONDS = 15  # from asking a task to stop, to killing its process
_CHANNEL_SECONDS = 600


def seconds_by_queue(limits: Limits) -> dict[str, int]:
    return {
        work.TICKETS: limits.ticket_seconds,
        work.BULK: limits.bulk_seconds,
        work.CHANNELS: _CHANNEL_SECONDS,
    }


@contextmanager
def enforced(seconds: int, memory_bytes: int) -> Iterator[None]:
    """Past either limit, the block gets OutOfTime or MemoryError. For a worker's main thread."""

    def stop(_number: int, _frame: object) -> None:
        raise OutOfTime

    before = soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if soft == resource.RLIM_INFINITY or soft > memory_bytes:
        with suppress(ValueError):  # macOS refuses, and would not enforce it
            resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, hard))
    signal.signal(signal.SIGALRM, stop)
    signal.alarm(seconds)
    # A loop in a C library hears no signal, but this watchdog ends the process all the same.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    faulthandler.dump_traceback_later(seconds + GRACE_SECONDS, exit=True, file=nowhere)
    try:
        yield
    finally:
        # Lifted, so that there is room to record the failure.
        resource.setrlimit(resource.RLIMIT_DATA, before)
        signal.alarm(0)
        faulthandler.cancel_dump_traceback_later()
        os.close(nowhere)
