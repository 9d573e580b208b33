"""Prometheus metrics. All come from the database, so any one web process speaks for the site."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

from flask import Blueprint, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from desk import vitals
from diagnosis.version import VERSION
from service.api.access import requires
from service.web import current_desk

blueprint = Blueprint("metrics", __name__)


@blueprint.get("/metrics")
@requires("metrics")
def metrics() -> Response:
    text = generate_latest(_Snapshot(vitals.measure(current_desk())))
    return Response(text, content_type=CONTENT_TYPE_PLAIN_0_0_4)


class _Snapshot(Collector):
    def __init__(self, measured: vitals.Vitals) -> None:
        self._measured = measured

    def collect(self) -> Iterator[Metric]:
        it = self._measured
        yield _family("info", "The release that answered.", "version", {VERSION: 1})
        yield _family("work", "Work that is not yet done.", "queue state", it.work)
        yield _family(
            "queue_age_seconds", "How long the oldest ready work has waited.", "queue", it.queue_age
        )
        yield _family("attempts_total", "Tries at work.", "kind outcome", it.outcomes)
        yield _family("outbox", "Replies that are not yet out.", "channel state", it.outbox)
        yield _family(
            "outbox_age_seconds", "The age of the oldest reply under way.", "channel", it.outbox_age
        )
        for event, times in (("success", it.last_success), ("error", it.last_error)):
            name = f"channel_last_{event}_timestamp_seconds"
            yield _family(name, f"The channel's last {event}; 0 if none.", "channel", times)
        yield _family(
            "last_sweep_timestamp_seconds", "The last sweep; 0 if none.", "", {(): it.last_sweep}
        )


def _family(
    name: str, meaning: str, labels: str, samples: Mapping[Any, float | datetime | None]
) -> Metric:
    kind = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
    family = kind(f"condor_desk_{name}", meaning, labels=labels.split())
    for key, value in samples.items():
        number = value.timestamp() if isinstance(value, datetime) else value or 0
        family.add_metric([key] if isinstance(key, str) else key, number)
    return family
