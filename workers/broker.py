"""The desk's side of the broker: Redis, or a folder."""

import logging
import time
from typing import Any

from celery import Celery
from kombu.exceptions import ChannelError
from kombu.transport.virtual import QoS

from desk.settings import Settings
from desk.work import QUEUES

log = logging.getLogger(__name__)

TASK = "run"
_REST_SECONDS = 2  # after a failure, so that a frozen broker slows few requests

# Or a worker that loses Redis dumps its messages into a file. The sweep sends them again anyway.
QoS.restore_at_shutdown = False


class Unreachable(Exception):
    pass


class Waker:
    def __init__(self, app: Celery) -> None:
        self._app = app
        self._resting_until = 0.0

    def __call__(self, work_id: str, queue: str) -> None:
        if time.monotonic() < self._resting_until:
            return
        try:
            self._app.send_task(TASK, (work_id, queue), queue=queue, ignore_result=True)
        except Exception as error:  # the work is stored, whatever the broker's client raises
            self._resting_until = time.monotonic() + _REST_SECONDS
            log.warning("the broker cannot be reached, so work waits for the sweep: %s", error)


def queue_lengths(app: Celery) -> dict[str, int]:
    try:
        with app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
            return {queue: _length(connection.default_channel, queue) for queue in QUEUES}
    except Exception as error:  # Kombu passes on its drivers' own errors
        raise Unreachable(f"the broker cannot be reached: {error}") from error


def _length(channel: Any, queue: str) -> int:
    try:
        return int(channel.queue_declare(queue, passive=True).message_count)
    except ChannelError:
        return 0  # Redis has no empty lists


def configuration(settings: Settings) -> dict[str, Any]:
    if settings.redis_url:
        return {
            "broker_url": settings.redis_url,
            "broker_transport_options": {
                # Kombu never frees a worker's place whose acknowledgement did not reach Redis, and
                # the worker then idles for good. The sweep replaces lost messages anyway.
                "ack_emulation": False,
                # Intake must not hang while Redis is down or frozen.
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
