# Nothing is wrong, so these have no category. Each runs a job that moves files both ways.
- name: healthy-default
  script: &work |
    file in.txt 1; program 'sleep 2' 'cp in.txt out.txt'; job 'transfer_input_files = in.txt'
    await 'Job executing'; show condor_q -nobatch; show condor_status; ended; show condor_history
- name: healthy-full-debug
  config: ALL_DEBUG = D_FULLDEBUG
  script: *work
- name: healthy-security-debug
  config: ALL_DEBUG = D_SECURITY D_COMMAND D_SYSCALLS
  script: *work
- name: healthy-dag
  script: describe; dag 'JOB A job.sub' 'JOB B job.sub' 'PARENT A CHILD B' 'SCRIPT POST B /bin/true'
- name: healthy-checkpoint
  script: |
    program '[ -e state ] || { touch state; exit 85; }'
    job 'checkpoint_exit_code = 85' 'transfer_checkpoint_files = state'; ended
- name: healthy-header-categories
  config: |
    ALL_DEBUG = D_SUB_SECOND D_CAT D_PID D_FDS
    DEFAULT_USERLOG_FORMAT_OPTIONS = ISO_DATE UTC SUB_SECOND
  script: *work
- name: healthy-header-timestamp
  config: |
    LOGS_USE_TIMESTAMP = true
    DEFAULT_USERLOG_FORMAT_OPTIONS = LEGACY
  script: *work
- name: healthy-header-own-format
  config: DEBUG_TIME_FORMAT = "%Y-%m-%dT%H:%M:%S%z "
  script: *work
- name: healthy-events-xml-json
  config: |
    EVENT_LOG = $(LOG)/EventLog
    EVENT_LOG_FORMAT_OPTIONS = JSON
  script: job 'log_xml = true'; await JobTerminatedEvent; await JobTerminatedEvent $LOG/EventLog
