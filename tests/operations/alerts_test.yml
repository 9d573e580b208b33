# For `promtool test rules`: a healthy desk raises nothing, and a sick one raises every alert.
rule_files: [../../deploy/alerts.yml]
tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="condor-desk"}', values: 1x60}
      - {series: condor_desk_last_sweep_timestamp_seconds, values: 0+60x60}
      - {series: 'condor_desk_queue_age_seconds{queue="tickets"}', values: 2x60}
      - {series: 'condor_desk_queue_age_seconds{queue="bulk"}', values: 3000x60}
      - {series: 'condor_desk_attempts_total{kind="diagnose",outcome="done"}', values: 0+50x60}
      - {series: 'condor_desk_work{queue="bulk",state="parked"}', values: 0x60}
      - {series: 'condor_desk_work{queue="bulk",state="ready"}', values: 900x60}
      - {series: 'condor_desk_outbox_age_seconds{channel="help"}', values: 5x60}
      - series: 'condor_desk_channel_last_success_timestamp_seconds{channel="help"}'
        values: 0+60x60
    promql_expr_test:
      - {expr: count(ALERTS), eval_time: 50m, exp_samples: []}

  - interval: 1m
    input_series:
      - {series: 'up{job="condor-desk"}', values: 0x60}
      - {series: condor_desk_last_sweep_timestamp_seconds, values: 0x60}
      - {series: 'condor_desk_queue_age_seconds{queue="tickets"}', values: 0+60x60}
      - {series: 'condor_desk_queue_age_seconds{queue="bulk"}', values: 50000x60}
      - {series: 'condor_desk_attempts_total{kind="diagnose",outcome="failed"}', values: 0+1x60}
      - {series: 'condor_desk_work{queue="bulk",state="parked"}', values: 1x60}
      - {series: 'condor_desk_outbox_age_seconds{channel="help"}', values: 0+60x60}
      - series: 'condor_desk_channel_last_success_timestamp_seconds{channel="help"}'
        values: 0x60
    promql_expr_test:
      - {expr: 'count(ALERTS{alertstate="firing"})', eval_time: 50m, exp_samples: [{value: 8}]}
