"""The Celery app. Its messages are hints: the database says what there is to do."""

import logging
import os
import sys
from typing import Any

from celery import Celery
from kombu import Queue
from kombu.exceptions import KombuError

from channels.protocol import Check
from desk import running, work
from desk.context import Desk
from desk.errors import StoreUnavailable
from desk.settings import Settings, SettingsError, load_settings
from diagnosis.rules import RuleError

log = logging.getLogger(__name__)

SWEEP_SECONDS = 2
TIME_LIMITS = {work.TICKETS: 120, work.BULK: 1800, work.CHANNELS: 600}
_GRACE_SECONDS = 15  # from asking a task to stop, to killing its process


def create(settings: Settings) -> tuple[Celery, Desk]:
    """The app, and a desk whose work it runs."""
    app = Celery("condor-desk", set_as_current=False)
    app.conf.update(_configuration(settings), **_broker(settings))

    def wake(work_id: str, queue: str) -> None:
        limit = TIME_LIMITS[queue]
        try:
            run.apply_async(
                (work_id,), queue=queue, soft_time_limit=limit, time_limit=limit + _GRACE_SECONDS
            )
        except (KombuError, OSError) as error:
            log.warning("the broker cannot be reached, so work waits for the sweep: %s", error)

    desk = Desk(settings, wake)

    def run_work(work_id: str) -> None:
        try:
            running.run(desk, work_id)
        except StoreUnavailable as error:
            log.warning("%s", error)

    def sweep() -> None:
        try:
            work.sweep(desk)
        except StoreUnavailable as error:
            log.warning("%s", error)

    run = app.task(run_work, name="run", shared=False)
    app.task(sweep, name="sweep", shared=False, time_limit=TIME_LIMITS[work.TICKETS])
    return app, desk


def from_environment() -> tuple[Celery, Desk]:
    """For the processes that gunicorn and Celery start. A bad setting ends them in one line."""
    try:
        app, desk = create(load_settings(None, os.environ, log.warning))
        desk.rules  # noqa: B018  # loaded now, so that a bad rule stops the start
    except (SettingsError, RuleError) as error:
        sys.exit(f"condor-desk: {error}")
    return app, desk


def check_broker(settings: Settings) -> Check:
    app = Celery(set_as_current=False)
    app.conf.update(_broker(settings))
    try:
        with app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
    except (KombuError, OSError, ValueError) as error:
        return Check(False, f"cannot be reached: {error}")
    return Check(True, "Redis answers" if settings.redis_url else "a folder in the data folder")


def _configuration(settings: Settings) -> dict[str, Any]:
    # Tasks are acknowledged early, as by default: with late acknowledgement a task that kills its
    # worker comes back for ever. The lease recovers it instead, and counts.
    return {
        "task_queues": [Queue(name) for name in TIME_LIMITS],
        "task_default_queue": work.TICKETS,
        "task_ignore_result": True,
        "task_publish_retry": False,
        "broker_connection_retry_on_startup": True,
        "broker_connection_max_retries": None,
        "worker_enable_remote_control": False,
        # A channel occupies one process at most, so with one each no channel waits for another.
        "worker_concurrency": max(os.cpu_count() or 2, len(settings.channels)),
        "beat_scheduler": "celery.beat:Scheduler",  # which keeps no file
        "beat_schedule": {
            "sweep": {"task": "sweep", "schedule": SWEEP_SECONDS, "options": {"expires": 60}}
        },
    }


def _broker(settings: Settings) -> dict[str, Any]:
    if settings.redis_url:
        return {
            "broker_url": settings.redis_url,
            # Intake must not hang while Redis is down or frozen.
            "broker_transport_options": {
                "socket_timeout": 0.5,
                "socket_connect_timeout": 0.5,
                "max_retries": 0,
            },
            "worker_prefetch_multiplier": 1,
        }
    return {
        "broker_url": "filesystem://localhost",
        "broker_transport": "workers.files:Transport",
        "broker_transport_options": {
            "data_folder_in": str(settings.data / "broker"),
            "polling_interval": 0.1,
        },
        "worker_prefetch_multiplier": 0,  # any limit stalls this transport for seconds
    }
