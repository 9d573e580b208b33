# What a reply can ask for.
#
# kind, name, value, who, why, command: as in a report. `why` is the sentence that the reporter reads.
# host: submit, execute, manager, or none for the host with the trouble.
# knob: for a daemon log, the setting that locates it; the command is then built from it, with the
#   job (by_job) or the time filled in. A debug request names the log's request in `then`.
# shown_by: clauses; a ticket that matches one has answered. A log answers for itself.
# instead: what to ask when this one is no longer to be had.
schema: 1
requests:
  - id: hold-reason
    kind: command
    name: condor_q -hold
    host: submit
    why: The hold reason, which names what went wrong
    command: condor_q -hold {job?}
    shown_by: [{fact: hold}, {fact: policy}, {regex: 'hold ?_?reason\W{1,4}\w+ \w+|Error from slot\d|Transfer (?:in|out)put files failure at'}]
    instead: user-log
  - id: analyze
    kind: command
    name: condor_q -better-analyze
    host: submit
    why: HTCondor's own analysis of which machines suit the job, while it is still waiting
    command: condor_q -better-analyze {job?}
    shown_by: [{text: Run analysis summary}, {text: reduces to these conditions}, {regex: '^JobStatus = [345]$'}]
  - id: reverse-analyze
    kind: command
    name: condor_q -better-analyze -reverse
    host: submit
    why: The same analysis from the side of a machine that you expected to take the job
    command: condor_q -better-analyze -reverse -machine {host} {job}
    shown_by: [{text: The Requirements expression for this slot}]
  - id: queue
    kind: command
    name: condor_q
    host: submit
    why: The queue as HTCondor sees it, or the error that you get instead
    command: condor_q -nobatch {job?}
    shown_by: [{fact: queued}, {text: "Total for query:"}]
  - id: job-ad
    kind: command
    name: condor_q -long
    host: submit
    why: The job's attributes, which show what HTCondor was really asked for
    command: condor_q -long {job}
    shown_by: [{regex: '^GlobalJobId = '}]
    instead: history
  - id: history
    kind: command
    name: condor_history -long
    host: submit
    why: The record of the finished job, which says how and why it left the queue
    command: condor_history -limit 1 -long {job}
    shown_by: [{regex: '^GlobalJobId = '}]
  - id: user-log
    kind: log
    name: UserLog
    host: submit
    why: The job's event log (the file named by "log =" in the submit file), which shows each start and how it ended
    instead: history
  - id: submit-file
    kind: log
    name: submit file
    host: submit
    why: The submit file, or the one that your tool generates
    instead: job-ad
  - id: job-stderr
    kind: log
    name: job stderr
    host: submit
    why: The end of the job's error output (the file named by "error =" in the submit file)
    shown_by:
      - {fact: exception, where: {message: '.+'}, not: 'hold|condor|submit|schedd'}
      - regex: 'line \d+: cd: \S+ No such file|Error occurred during initialization of VM'
  - id: dagman-out
    kind: log
    name: dagman.out
    host: submit
    why: The last 100 lines of the DAG's .dagman.out file, which say what happened to each node
  - id: dag-file
    kind: log
    name: DAG file
    host: submit
    why: The DAG file
  - id: version
    kind: command
    name: condor_version
    why: The HTCondor version
    command: condor_version
    shown_by: [{text: "$CondorVersion:"}]
  - id: status
    kind: command
    name: condor_status
    host: submit
    why: The machines in the pool and what they are doing
    command: condor_status -compact
    shown_by: [{regex: 'Total Owner Claimed Unclaimed'}]
  - id: slot-ad
    kind: command
    name: condor_status -long
    host: submit
    why: What the execute host says about itself
    command: condor_status -long {host}
    shown_by: [{regex: '^TotalSlotCpus = '}]
  - id: userprio
    kind: command
    name: condor_userprio
    host: submit
    why: Who is using the pool, and with what priority
    command: condor_userprio -all
    shown_by: [{text: Last Priority Update}]
  - id: config-summary
    kind: command
    name: condor_config_val -summary
    who: admin
    why: The settings that differ from the defaults
    command: condor_config_val -summary
    shown_by: [{regex: '^# condor_config_val \$CondorVersion'}]
  - id: ping
    kind: command
    name: condor_ping
    host: submit
    why: Who the schedd takes you to be, and what it lets you do
    command: condor_ping -verbose -type SCHEDD WRITE
    shown_by: [{text: "Remote Mapping:"}]
  - id: token-list
    kind: command
    name: condor_token_list
    why: Which tokens this account has (the command prints no secret part)
    command: condor_token_list
    since: "8.9.2"
    shown_by: [{regex: 'Header: .* Payload: .* File: '}]
  - id: tool-debug
    kind: debug
    name: TOOL_DEBUG
    value: D_SECURITY
    why: A query with security tracing, run where it fails, which shows the step at which the connection stops
    command: _condor_TOOL_DEBUG=D_SECURITY condor_q -debug
    platform: unix
    shown_by: [{regex: 'SECMAN: command \d+'}, {text: "HANDSHAKE: in handshake"}]
  - {id: shadow-log, kind: log, name: ShadowLog, host: submit, who: admin, knob: SHADOW_LOG, by_job: true, instead: shadow-log-size,
     why: "The job's lines in the ShadowLog, which show how each attempt ended"}
  - {id: sched-log, kind: log, name: SchedLog, host: submit, who: admin, knob: SCHEDD_LOG, instead: history,
     why: The SchedLog from around the failure}
  - {id: start-log, kind: log, name: StartLog, host: execute, who: admin, knob: STARTD_LOG, instead: shadow-log,
     why: "The StartLog, which shows what the slot was doing and why it changed state"}
  - {id: starter-log, kind: log, name: StarterLog, host: execute, who: admin, knob: STARTER_LOG, instead: shadow-log,
     why: "The StarterLog, which shows how the job was started and stopped"}
  - {id: master-log, kind: log, name: MasterLog, who: admin, knob: MASTER_LOG, instead: service-status,
     why: "The MasterLog, which shows when each daemon started and how it ended"}
  - {id: collector-log, kind: log, name: CollectorLog, host: manager, who: admin, knob: COLLECTOR_LOG,
     why: "The CollectorLog, which shows whose updates arrive and which are refused"}
  - {id: negotiator-log, kind: log, name: NegotiatorLog, host: manager, who: admin, knob: NEGOTIATOR_LOG,
     why: "The NegotiatorLog, which says why a job was passed over"}
  - {id: shared-port-log, kind: log, name: SharedPortLog, who: admin, knob: SHARED_PORT_LOG,
     why: "The SharedPortLog, which shows whether connections reach the host"}
  - {id: job-router-log, kind: log, name: JobRouterLog, host: submit, who: admin, knob: JOB_ROUTER_LOG,
     why: "The JobRouterLog, which says which route took the job, if any"}
  - {id: credd-log, kind: log, name: CredLog, host: submit, who: admin, knob: CREDD_LOG,
     why: "The CredLog, which shows whether the credential was stored"}
  - id: gridmanager-log
    kind: log
    name: GridmanagerLog
    host: submit
    who: admin
    why: The job owner's GridmanagerLog, which has the remote system's answers
    command: tail -n 200 "$(condor_config_val LOG)"/GridmanagerLog*
  - id: vmgahp-log
    kind: log
    name: VMGahpLog
    host: execute
    who: admin
    knob: VM_GAHP_LOG
    why: The VMGahpLog, which shows what the hypervisor was told and what it answered
  - id: kernel-log
    kind: log
    name: dmesg
    host: execute
    who: admin
    platform: unix
    why: The kernel log, where the out-of-memory killer records each process that it kills
    command: dmesg | grep -iE 'out of memory|oom|killed process'
    instead: system-log
  - id: system-log
    kind: log
    name: syslog
    host: execute
    who: admin
    platform: unix
    why: The system log (journalctl, or /var/log/messages) from the minutes around the failure
  - id: daemon-system-log
    kind: log
    name: syslog
    who: admin
    platform: unix
    why: The system log of that daemon's machine (journalctl, or /var/log/messages) from the minutes around the failure
  - id: selinux-denials
    kind: command
    name: ausearch
    who: admin
    platform: unix
    why: The refusals in the audit log (with SELinux, "ausearch -m avc -ts today" lists them)
    shown_by: [{regex: 'avc: +denied|apparmor="DENIED"'}]
  - id: kerberos-tickets
    kind: command
    name: klist
    host: submit
    why: Your Kerberos tickets and when they end (the command prints no secret part)
    command: klist
    shown_by: [{regex: 'Valid starting|klist: '}]
  - id: service-status
    kind: command
    name: systemctl status condor
    who: admin
    platform: unix
    why: Whether the service is running, and its last messages
    command: systemctl status condor --no-pager --full
    shown_by: [{regex: 'Active: (?:active|inactive|failed|activating)'}]
  - id: disk-space
    kind: command
    name: df
    who: admin
    platform: unix
    why: The free space where HTCondor writes
    command: df -h "$(condor_config_val LOG)" "$(condor_config_val SPOOL)" "$(condor_config_val EXECUTE)"
    shown_by: [{text: Mounted on}]
  - id: log-listing
    kind: command
    name: ls -l
    who: admin
    platform: unix
    why: The owners and modes of HTCondor's log files
    command: ls -la "$(condor_config_val LOG)"
    shown_by: [{regex: '^-[-rwx]{9}.* MasterLog'}]
  - id: shadow-syscalls
    kind: debug
    name: SHADOW_DEBUG
    value: D_SYSCALLS
    host: submit
    who: admin
    then: shadow-log
    why: A ShadowLog that records each request from the starter, which will show the one that the shadow is slow to answer
    shown_by: [{text: Got request for syscall}]
  - {id: shadow-debug, kind: debug, name: SHADOW_DEBUG, value: D_FULLDEBUG, host: submit, who: admin, then: shadow-log,
     why: A more detailed ShadowLog}
  - {id: starter-debug, kind: debug, name: STARTER_DEBUG, value: D_FULLDEBUG, host: execute, who: admin, then: starter-log,
     why: A more detailed StarterLog}
  - {id: negotiator-debug, kind: debug, name: NEGOTIATOR_DEBUG, value: D_FULLDEBUG, host: manager, who: admin, then: negotiator-log,
     why: A NegotiatorLog that shows each step of matchmaking}
  - {id: schedd-security, kind: debug, name: SCHEDD_DEBUG, value: D_SECURITY, host: submit, who: admin, then: sched-log,
     why: "A SchedLog with security tracing, which gives the schedd's reason for refusing",
     shown_by: [{text: "HANDSHAKE: handshake() - i am the server"}]}
  - {id: collector-security, kind: debug, name: COLLECTOR_DEBUG, value: D_SECURITY, host: manager, who: admin, then: collector-log,
     why: "A CollectorLog with security tracing, which gives the collector's reason for refusing",
     shown_by: [{text: "HANDSHAKE: handshake() - i am the server"}]}
  - id: shadow-log-size
    kind: setting
    name: MAX_SHADOW_LOG
    value: "200000000"
    host: submit
    who: admin
    why: So that the ShadowLog does not roll over before the next failure is caught, make it larger (the value is in bytes)
  - id: exact-error
    kind: question
    name: exact error
    why: The exact command that you ran and everything that it printed, as text
  - id: what-changed
    kind: question
    name: what changed
    why: When did this last work, and what has changed since (an upgrade, the configuration, the job)?
  - id: job-id
    kind: question
    name: job id
    why: The id of one affected job, and roughly when it happened
  - id: submit-output
    kind: command
    name: condor_submit
    host: submit
    why: Everything that condor_submit prints when you run it by hand on the submit file
    shown_by: [{text: "Submitting job(s)"}, {text: "From submit: "}]
