"""The Celery app. Its messages are hints: the database says what there is to do."""

import logging
import os
import sys
from functools import partial
from typing import Any

from celery import Celery, signals
from celery.beat import Scheduler
from celery.utils.log import get_multiprocessing_logger
from kombu import Queue

from channels.protocol import Check
from desk import logs, running, work
from desk.context import Desk
from desk.errors import StoreUnavailable
from desk.settings import Settings, SettingsError, load_settings
from diagnosis.rules import RuleError
from workers import broker, limits

log = logging.getLogger(__name__)

SWEEP_SECONDS = 2
_CROWDED = 1000  # messages in one queue, past which the sweep adds none
_BLOATED_KILOBYTES = 1024 * 1024  # a process that grew to this is replaced after its task


def create(settings: Settings) -> tuple[Celery, Desk]:
    """The app, and a desk whose work it runs."""
    app = Celery("condor-desk", set_as_current=False)
    seconds = limits.seconds_by_queue(settings.limits)
    desk = Desk(settings, broker.Waker(app))

    def run(work_id: str, queue: str) -> None:
        within_limits = partial(limits.enforced, seconds[queue], settings.limits.memory_bytes)
        try:
            running.run(desk, work_id, queue, within_limits)
        except StoreUnavailable as error:
            log.warning("%s", error)
        except Exception:  # Celery would log the error's own words
            log.exception("work could not be taken or put back")

    class Sweeper(Scheduler):  # type: ignore[misc]
        """Beat sweeps by itself. As a task, the sweep would wait behind every backlog."""

        def tick(self) -> float:
            _sweep(app, desk)
            return float(min(super().tick(), SWEEP_SECONDS))

    app.conf.update(_configuration(settings), **broker.configuration(settings))
    app.conf.beat_scheduler = Sweeper
    app.task(run, name=broker.TASK, shared=False)
    return app, desk


def _sweep(app: Celery, desk: Desk) -> None:
    try:
        lengths = broker.queue_lengths(app)
        work.sweep(desk, crowded=[queue for queue, it in lengths.items() if it >= _CROWDED])
    except (broker.Unreachable, StoreUnavailable) as error:
        log.warning("no sweep: %s", error)


def from_environment() -> tuple[Celery, Desk]:
    """For the processes that gunicorn and Celery start. A bad setting ends them in one line."""
    try:
        settings = load_settings(None, os.environ, log.warning)
        logs.start(settings)
        app, desk = create(settings)
        desk.rules  # noqa: B018  # loaded now, so that a bad rule stops the start
    except (SettingsError, RuleError) as error:
        sys.exit(f"condor-desk: {error}")
    return app, desk


def check_broker(settings: Settings) -> Check:
    try:
        with Celery(set_as_current=False) as app:
            app.conf.update(broker.configuration(settings))
            broker.queue_lengths(app)
    except broker.Unreachable as error:
        return Check(False, str(error))
    return Check(True, "Redis answers" if settings.redis_url else "a folder in the data folder")


def _share_our_log(**_details: Any) -> None:
    """Celery sets up its own logging, unless this signal has a receiver."""
    get_multiprocessing_logger().propagate = True


signals.setup_logging.connect(_share_our_log)


def _configuration(settings: Settings) -> dict[str, Any]:
    # Tasks are acknowledged early, as by default: with late acknowledgement a task that kills its
    # worker comes back for ever. The lease recovers it instead, and counts.
    return {
        "task_queues": [Queue(name) for name in work.QUEUES],
        "task_default_queue": work.TICKETS,
        "task_ignore_result": True,
        "task_publish_retry": False,
        "broker_connection_retry_on_startup": True,
        "broker_connection_max_retries": None,
        "worker_enable_remote_control": False,
        "worker_max_memory_per_child": _BLOATED_KILOBYTES,
        # A channel occupies one process at most, so with one each no channel waits for another.
        "worker_concurrency": max(os.cpu_count() or 2, len(settings.channels)),
    }
