"""What a worker needs of its broker connection."""

import signal

from desk import work
from desk.settings import Settings
from tests.servers import redis
from workers import app as workers


def test_a_frozen_redis_costs_a_worker_none_of_its_places(tmp_path):
    with redis.running() as server:
        app, desk = workers.create(Settings(tmp_path, redis_url=server.url))
        desk.wake("some work", work.TICKETS)
        with app, app.connection_for_read() as connection:
            channel = connection.default_channel
            channel.basic_qos(prefetch_count=1)
            message = channel.basic_get(work.TICKETS)
            assert not channel.qos.can_consume()
            server.process.send_signal(signal.SIGSTOP)
            try:
                message.ack()
            finally:
                server.process.send_signal(signal.SIGCONT)
            assert channel.qos.can_consume()
