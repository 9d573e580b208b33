# Example rules for Prometheus, for a scrape job named condor-desk.
# Every web process reports the whole site, so series are joined with max, never with sum.
groups:
  - name: condor-desk
    rules:
      - alert: CondorDeskDown
        expr: max(up{job="condor-desk"}) == 0 or absent(up{job="condor-desk"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The web server or the database is down. Senders are being told to try later.

      - alert: CondorDeskSweepStopped
        expr: time() - max(condor_desk_last_sweep_timestamp_seconds) > 60
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: Beat or Redis is down, or the database is full. Polling and retries have stopped.

      - alert: CondorDeskQueueIsSlow
        expr: max by (queue) (condor_desk_queue_age_seconds{queue!="bulk"}) > 300
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Work waits in the queue {{ $labels.queue }}: its workers are down or too few."

      - alert: CondorDeskBulkQueueIsSlow
        expr: max(condor_desk_queue_age_seconds{queue="bulk"}) > 12 * 3600
        labels: {severity: warning}
        annotations:
          summary: An import or a large ticket has waited for half a day.

      - alert: CondorDeskWorkIsFailing
        expr: >-
          max by (kind, outcome)
          (increase(condor_desk_attempts_total{outcome=~"failed|interrupted"}[30m])) > 10
        labels: {severity: warning}
        annotations:
          summary: "Much {{ $labels.kind }} work has {{ $labels.outcome }} tries: read the log."

      - alert: CondorDeskWorkIsParked
        expr: max by (queue) (condor_desk_work{state="parked"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Work needs a person. GET /api/v1/parked gives the reasons.

      - alert: CondorDeskRepliesAreStuck
        expr: max by (channel) (condor_desk_outbox_age_seconds) > 1800
        labels: {severity: warning}
        annotations:
          summary: "A reply has waited half an hour for the channel {{ $labels.channel }}."

      - alert: CondorDeskChannelIsSilent
        expr: time() - max by (channel) (condor_desk_channel_last_success_timestamp_seconds) > 900
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Nothing works on the channel {{ $labels.channel }}. GET /api/v1/channels says why."
