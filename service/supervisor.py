"""Keeps child processes running, and takes them along when it ends.

Children are forked, so they start at once and share the memory of what is already imported.
"""

import logging
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.process import BaseProcess

log = logging.getLogger(__name__)

Job = Callable[[], object]

_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_GRACE_SECONDS = 15


class Supervisor:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._stop_signals = 0
        # Only this process holds the writing end, so the pipe closes if it is killed.
        self._lifeline, self._held_end = os.pipe()

    def keep(self, name: str, job: Job) -> None:
        self._jobs[name] = job

    def run(self, once: Job | None = None) -> None:
        for number in _STOPS:
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, self._note_stop)
        children = {name: self._start(job) for name, job in self._jobs.items()}
        extra = [self._start(once)] if once else []
        try:
            while not self._stop_signals:
                time.sleep(0.2)
                self._restart_ended(children)
        finally:
            self._stop([*children.values(), *extra])

    def _note_stop(self, _number: int, _frame: object) -> None:
        self._stop_signals += 1

    def _restart_ended(self, children: dict[str, BaseProcess]) -> None:
        for name, child in children.items():
            if not child.is_alive() and not self._stop_signals:
                log.error("the %s ended; starting it again", name)
                _kill_group(child)
                time.sleep(1)
                children[name] = self._start(self._jobs[name])

    def _start(self, job: Job) -> BaseProcess:
        child = get_context("fork").Process(target=self._as_child, args=(job,))
        # Held back until the child has dropped our handler, which would swallow them.
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
        child.start()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
        return child

    def _as_child(self, job: Job) -> None:
        os.close(self._held_end)
        os.setsid()  # Ctrl-C reaches the supervisor alone, which stops the rest in good order
        for number in _STOPS:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
        threading.Thread(target=self._die_with_supervisor, daemon=True).start()
        job()

    def _die_with_supervisor(self) -> None:
        os.read(self._lifeline, 1)
        os.killpg(0, signal.SIGKILL)

    def _stop(self, children: list[BaseProcess]) -> None:
        """Running tasks may finish, unless the signal comes again. The rest resumes later."""
        log.warning("stopping once the running tasks are done")
        for child in children:
            child.terminate()
        deadline, signals = time.monotonic() + _GRACE_SECONDS, self._stop_signals
        while time.monotonic() < deadline and self._stop_signals <= signals:
            if not any(child.is_alive() for child in children):
                break
            time.sleep(0.05)
        for child in children:
            _kill_group(child)
            child.kill()
            child.join()


def _kill_group(child: BaseProcess) -> None:
    if child.pid:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
