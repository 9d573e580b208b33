# A daemon or tool that dies.
schema: 1
causes:
  - id: daemon-fatal-signal
    category: daemon-crash
    title: An HTCondor daemon crashed
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, restarting]
    when:
      - regex: 'The (?P<daemon>\w+) \(pid \d+\) died due to (?:signal (?:4|6|7|8|11)\b|exception)'
      - regex: 'condor_(?P<daemon>\w+)"? on "?\S+ died due to (?:signal (?:4|6|7|8|11)\b|exception)'
      - regex: '(?P<daemon>Shadow|Starter) pid \d+ (?:\S+ ){0,4}died (?:with|on|due to) signal (?:4|6|7|8|11)\b'
      - regex: 'Caught signal (?:4|6|7|8|11): si_code|Stack dump for process \d+ at timestamp'
      - regex: 'condor_(?P<daemon>\w+)\[\d+\]:? (?:segfault at|general protection|trap )'
      - regex: 'condor(?:-ce)?\.service: Main process exited, code=(?:dumped|killed, status=(?:6|11)/)'
      - regex: 'Process \d+ \(condor_\w+\) of user \d+ dumped core|Faulting application name: condor_'
      - said: '\b(?:condor_)?(?:schedd|startd|collector|negotiator|shadow|starter|condor_master|gridmanager|dagman)s? (?:\w+ ){0,2}(?:segfault|seg fault|dump(?:s|ed|ing) core|core dump)'
        confidence: medium
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, "category:claim-lost", connection-closed-by-peer]
    explanation: >-
      The {daemon|daemon} was ended by a fatal signal, which is nearly always a bug in HTCondor or in a library
      that it loads. Its parent starts it again, and running jobs usually reconnect.
    ask: [version, master-log]
    fix:
      - text: Update to the latest release of your series, where it may be fixed.
        who: admin
      - text: >-
          If it happens again, send the HTCondor team the version, the stack dump and the 100 log lines before it.
          Keep any core file in the LOG folder.
        who: admin
    references: ["src/condor_master.V6/masterDaemon.cpp", "src/condor_utils/dprintf.cpp"]
    examples:
      - '03/02/25 10:00:00 The COLLECTOR (pid 912) died due to signal 6 (Aborted)'
      - |
        Caught signal 11: si_code=1, si_pid=0, si_uid=0, si_addr=0x0
        Stack dump for process 4410 at timestamp 1740909600 (9 frames)
    counter_examples:
      - '03/02/25 10:00:00 The SCHEDD (pid 912) died due to signal 15 (Terminated)'

  - id: tool-crash
    category: daemon-crash
    title: An HTCondor tool or the Python bindings crashed
    confidence: medium
    symptoms: [cannot-submit, tool-fails, failed]
    when:
      - regex: '(?:Segmentation fault|Aborted|Bus error) +(?:\(core dumped\) +)?(?:\S*/)?condor_[a-z_]+\b'
        not: 'condor_exec|condor_job_wrapper'
        confidence: high
      - regex: 'condor_(?:q|submit\w*|status|history|rm|config_val)\b.{0,80}(?:Segmentation fault|core dumped|SIGSEGV|(?:exit code|return code|exit status|returned):? -11\b)'
      - regex: '^#\d+ .*(?:libcondor_utils|libclassad|libpyclassad|htcondor2_impl)'
      - said: '\b(?:condor_(?:q|submit\w*|status|history)|(?:python )?bindings|import(?:ing)? (?:htcondor|classad))\b.{0,50}(?:segfault|seg fault|segmentation fault|dumps core)'
    explains: ["category:job-failed"]
    explanation: >-
      The crash is inside HTCondor's own code, not in your job. It is a bug, or a clash with other libraries
      loaded into the same process.
    ask: [version, exact-error]
    fix:
      - text: Try the latest release of your series, in a shell where LD_LIBRARY_PATH and PYTHONPATH are unset.
      - text: >-
          If it still crashes, send the HTCondor team the version and the shortest command or script that shows
          it.
    references: ["src/condor_utils/dprintf.cpp"]
    examples:
      - 'run.sh: line 4: 22817 Segmentation fault (core dumped) condor_history -limit 5'

  - id: daemon-assertion
    category: daemon-crash
    title: An HTCondor daemon stopped on a failed internal check
    confidence: medium
    general: true
    symptoms: [daemon-down, missing-slots, restarting, cannot-submit, tool-fails, failed]
    when:
      - regex: 'Assertion ERROR on|Failed to assert \('
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, service-failed]
    explanation: >-
      HTCondor met a state that its code does not expect, and exited. That is a bug, though something outside,
      such as a timeout or an option that this version does not know, often sets it off. The lines just before it
      usually show what.
    ask: [version, what-changed]
    fix:
      - text: >-
          Update to the latest release of your series. If it persists, send the HTCondor team the version, this
          line and the 100 lines before it.
        who: admin
    references: ["src/condor_utils/except.cpp"]
    examples:
      - '03/02/25 10:00:00 ERROR "Assertion ERROR on (rec != NULL)" at line 812 in file /build/src/condor_schedd.V6/schedd.cpp'

  - id: job-queue-corrupt
    category: daemon-crash
    title: The daemon cannot start because its transaction log is damaged
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'corrupt log record \d+.{0,60}(?:inside closed transaction|recovery failed)|failed recovering from corrupt log record|bad record with op=\d+ in corrupt logfile'
      - text: 'JOB QUEUE DAMAGED'
      - {text: 'Encountered corrupt log record', confidence: medium}
      - {regex: 'Failed to initialize (?:job queue|Accountant) log', confidence: low}
      - {said: 'job_queue\.log.{0,30}\b(?:corrupt|damaged)|corrupt\w* job_queue\.log', confidence: medium}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed]
    explanation: >-
      The schedd replays job_queue.log each time it starts (the negotiator, Accountantnew.log), and stops at a
      record that it cannot read. A full disk or a power cut is the usual origin.
    ask: [sched-log, disk-space]
    fix:
      - text: >-
          Stop HTCondor and copy the file somewhere safe. Then remove the damaged record, whose byte offset the
          log gives, and start HTCondor again. This shows where the queue is kept:
        who: admin
        command: condor_config_val JOB_QUEUE_LOG
      - text: >-
          As a last resort, move the file away. The schedd then starts with an empty queue, and every job has to
          be submitted again.
        who: admin
    references: ["src/condor_utils/classad_log.cpp", "src/condor_schedd.V6/qmgmt.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:71) ERROR "Error: corrupt log record 88 (byte offset 4410) occurred inside closed transaction, recovery failed" at line 1100 in file classad_log.cpp'

  - id: daemon-killed
    category: daemon-crash
    title: A daemon was killed from outside HTCondor
    confidence: medium
    open: true
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'The (?P<daemon>[A-Z_]+) \(pid \d+\) died due to signal 9\b'
      - regex: 'condor_(?P<daemon>\w+)"? on "?\S+ died due to signal 9\b'
    unless:
      - regex: 'appears hung|no longer responding|Timeout for (?:fast|graceful) shutdown|Sent SIGKILL to'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, daemon-too-busy, daemon-saturated,
      connection-closed-by-peer]
    explanation: >-
      The {daemon|daemon} died of signal 9, and the log does not show the master sending it. The kernel's
      out-of-memory killer is the usual sender. The master starts the daemon again.
    ask: [daemon-kernel-log, master-log]
    references: ["src/condor_master.V6/masterDaemon.cpp"]
    examples:
      - '03/02/25 10:00:00 The NEGOTIATOR (pid 913) died due to signal 9 (Killed)'

  - id: procd-failed
    category: daemon-crash
    title: The procd, which tracks HTCondor's processes, failed
    confidence: medium
    symptoms: [daemon-down, missing-slots, restarting]
    when:
      - regex: 'ProcD has failed|unable to (?:spawn|restart|start) the ProcD|error (?:starting|communicating with) (?:the )?(?:condor_)?ProcD'
      - regex: 'ProcD communication error|procd \(pid = \d+\) exited unexpectedly'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, "category:claim-lost"]
    explanation: >-
      Daemons rely on condor_procd to follow their children, and exit when they lose it. It crashed or was killed,
      or its pipe in the LOCK folder was removed or cannot be created.
    ask: [master-log, version]
    fix:
      - text: >-
          Check that the LOCK folder exists on a local disk and that nothing cleans it, then restart HTCondor. The
          end of the ProcLog may say more:
        who: admin
        command: tail -n 50 "$(condor_config_val PROCD_LOG)"
    references: ["src/condor_utils/proc_family_proxy.cpp"]
    examples:
      - '03/02/25 10:00:00 ERROR "ProcD has failed" at line 640 in file proc_family_proxy.cpp'

  - id: daemon-keeps-exiting
    category: daemon-crash
    title: A daemon exits with an error, and the master keeps restarting it
    confidence: low
    open: true
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'The (?P<daemon>[A-Z_]+) \(pid \d+\) exited with status (?:[1-9]|[1-8]\d|1\d\d|2\d\d)\b'
      - regex: 'condor_(?P<daemon>\w+)"? on "?\S+ exited with status [1-9]'
      - said: '\b(?:condor_)?(?:schedd|startd|collector|negotiator|condor_master)s? (?:\w+ )?(?:crash(?:es|ed|ing)|keeps (?:dying|exiting|restarting)|dies|died)\b'
    supports:
      - regex: 'Sending obituary for|restarting \S+ in \d+ seconds'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone]
    explanation: >-
      The master only sees the {daemon|daemon} exit. The reason is in the last lines of that daemon's own log,
      usually one that begins with ERROR.
    ask:
      - {id: sched-log, if: [{fact: exit, where: {who: schedd}}]}
      - {id: start-log, if: [{fact: exit, where: {who: startd}}]}
      - {id: collector-log, if: [{fact: exit, where: {who: collector}}]}
      - {id: negotiator-log, if: [{fact: exit, where: {who: negotiator}}]}
      - {id: shared-port-log, if: [{fact: exit, where: {who: shared_port}}]}
      - failing-daemon-log
      - log-listing
    references: ["src/condor_master.V6/masterDaemon.cpp"]
    examples:
      - |
        03/02/25 10:00:00 The STARTD (pid 3310) exited with status 4
        03/02/25 10:00:00 restarting /usr/sbin/condor_startd in 10 seconds
    counter_examples:
      - '03/02/25 10:00:00 The STARTD (pid 3310) exited with status 0'

  - id: shadow-or-starter-exception
    category: daemon-crash
    title: The job's shadow or starter exits on an error
    confidence: low
    general: true
    open: true
    symptoms: [restarting, idle]
    when:
      - regex: 'Shadow exited with job exception code|has had \d+ shadow exceptions'
      - regex: 'Starter pid \d+ exited with status (?:4|44)\b'
      - regex: 'Shadow pid \d+ for job \S+ exited with status (?:4|44)\b'
    explanation: >-
      One of the two processes that look after the job gave up, so the job went back to the queue. Its own log has
      the reason.
    ask: [shadow-log, starter-log, user-log]
    references: ["src/condor_schedd.V6/schedd.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:71) Match for 52.0 has had 5 shadow exceptions, relinquishing.'

  - id: daemon-exception
    category: daemon-crash
    title: An HTCondor daemon stopped on an error that it could not handle
    confidence: low
    general: true
    open: true
    symptoms: [daemon-down, missing-slots]
    when:
      - {regex: 'ERROR ".*" at line \d+ in file', not: 'Error from |Assertion ERROR|Can no longer talk'}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting]
    explanation: >-
      The text in quotes is the daemon's reason for exiting. The file and line are places in HTCondor's source,
      not in your files.
    ask: [version, what-changed, config-summary]
    references: ["src/condor_utils/except.cpp"]
    examples:
      - '03/02/25 10:00:00 ERROR "Unexpected state Drained in ResState::set_destination" at line 901 in file ResState.cpp'

  - id: daemon-hung
    category: daemon-overload
    title: A daemon stopped responding, so its parent killed it
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'appears hung! Killing it|was killed because it was no longer responding'
      - regex: 'condor(?:-ce)?\.service:? Watchdog timeout'
      - regex: 'successfully killed because (?:it|the \w+) was hung'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, daemon-too-busy, daemon-fatal-signal,
      connection-closed-by-peer, network-timeout, "category:claim-lost"]
    explanation: >-
      The daemon was alive but sent no keep-alive for longer than NOT_RESPONDING_TIMEOUT. It was blocked, most
      often on a slow disk, a network file system or a name lookup.
    ask: [sched-log, system-log]
    fix:
      - text: >-
          Find the gap in that daemon's log: the last line before it shows what it was waiting for. Compare the
          time with the system log.
        who: admin
      - text: Keep LOG, SPOOL and LOCK on a local disk. Raising the timeout only hides the stall.
        who: admin
    references: ["src/condor_daemon_core.V6/daemon_keep_alive.cpp", "src/condor_master.V6/masterDaemon.cpp"]
    examples:
      - '03/02/25 10:00:00 ERROR: Child pid 2201 appears hung! Killing it hard.'

  - id: daemon-too-busy
    category: daemon-overload
    title: The daemon is running but did not answer in time
    confidence: medium
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, idle]
    when:
      - {text: 'did not respond in a reasonable time', confidence: high}
      - regex: 'condor_read\(\): timeout reading \d+ bytes from (?:local )?(?:schedd|collector|negotiator)|Timeout when prefetching from'
      - {regex: 'condor_(?:read|write)\(\): (?:timeout reading|timed out writing)', confidence: low}
      - fact: stack
        where: {subsystem: 'SECMAN', code: '2007'}
        also: 'Failed to (?:end classad|received? post-auth|send auth_info)|Read failure|post_auth_info'
        confidence: low
      - regex: 'Timeout when waiting for remote host|exceeded \d+s? (?:deadline|timeout) during authentication'
      - {regex: '\bcondor_(?:q|submit|history|rm|status)\b.{0,80}timed out after \d+', confidence: low}
      - said: '\b(?:schedds?|collector|condor_q|condor_submit)\b (?:\w+ ){0,3}(?:overloaded|unresponsive|too busy|very slow|extremely slow|hangs|hanging|not responding|times out|timing out|takes (?:minutes|ages|forever))'
        not: '\b(?:if|when|whether|unless|in case) (?:\S+ ){1,3}(?:is|are|gets|goes)\b|\b(?:should|would be|to avoid|to prevent)\b'
    explains: [cannot-connect, collector-unreachable, connection-closed-by-peer, authentication-failed]
    explanation: >-
      The connection was accepted, but no answer came. A daemon does one thing at a time, so a flood of queries or
      submissions, or one slow disk, holds up everybody.
    ask: [duty-cycle, sched-log, master-log]
    fix:
      - text: >-
          Try again in a few minutes. Do not run condor_q in a loop; follow the job's event log with
          condor_watch_q or condor_wait.
      - text: Look in the daemon's log at that time for a gap, or for one client that makes most of the requests.
        who: admin
    references: ["src/condor_io/condor_rw.cpp", "src/condor_io/condor_secman.cpp"]
    examples:
      - 'htcondor.HTCondorIOError: Failed to fetch ads from schedd, errmsg=SECMAN:2007:Failed to received post-auth ClassAd'
      - 'SECMAN:2007:This service is running, but did not respond in a reasonable time. It may be overloaded.'
      - '03/02/25 10:00:00 condor_read(): timeout reading 5 bytes from schedd at <192.0.2.8:9618>.'
      - |
        -- Failed to fetch ads from: <192.0.2.8:9618> : ap.example.edu
        SECMAN:2007:Failed to end classad message.

  - id: daemon-saturated
    category: daemon-overload
    title: The daemon has more work than it can keep up with
    confidence: medium
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, idle]
    when:
      - regex: 'DaemonCoreDutyCycle"? ?[=:] ?(?:0\.9[5-9]|1\.0)'
      - regex: 'ForkWork: not forking because reached max workers [1-9]|QueryWorker: (?:delay forking|dropping) .{0,40}too many'
      - {text: 'SharedPortServer: server was busy', errno: [EAGAIN]}
      - regex: 'refusing to queue more than \d+ requests'
      - said: 'duty ?cycle.{0,40}(?:\b9\d ?%|100 ?%|0\.9\d|very high|too high|saturated)'
      - {said: '\bnegotiation cycles? (?:\w+ ){0,3}(?:too long|very long|very slow|\d\d+ minutes|hours?)\b', confidence: low}
    explains: [cannot-connect, daemon-too-busy, connection-closed-by-peer]
    explanation: >-
      It is busy nearly all the time, so requests queue up and some time out. The usual load is frequent queries,
      very short jobs or very large submissions.
    ask: [duty-cycle, sched-log]
    fix:
      - text: >-
          Query less often, bundle very short jobs into longer ones, and let large submissions enter the queue
          gradually:
        submit: max_idle = 1000
        since: "8.7.1"
      - text: Put SPOOL on a fast local disk, and spread heavy users over more submit hosts.
        who: admin
    references: ["src/condor_utils/forkwork.cpp", "src/condor_io/shared_port_client.cpp"]
    examples:
      - 'RecentDaemonCoreDutyCycle = 0.9971'

  - id: log-lock-contention
    category: daemon-overload
    title: Daemons spend much of their time waiting to write to a shared log
    confidence: medium
    symptoms: [daemon-down, missing-slots, restarting]
    when:
      - text: 'of its time waiting for a lock to its log file'
    explains: [daemon-too-busy]
    explanation: >-
      All shadows write to one ShadowLog and take turns by a lock. With many jobs, verbose logging or a slow disk,
      the wait holds them up.
    ask: [config-summary]
    fix:
      - text: >-
          Remove verbose flags such as D_FULLDEBUG from SHADOW_DEBUG and ALL_DEBUG, and keep LOG and LOCK on a
          fast local disk.
        who: admin
    references: ["src/condor_daemon_core.V6/daemon_keep_alive.cpp"]
    examples:
      - '03/02/25 10:00:00 WARNING: child process 8812 reports that it has spent 41.0% of its time waiting for a lock to its log file.'

  - id: spool-disk-slow
    category: daemon-overload
    title: The schedd is held up by slow writes to its job queue
    confidence: medium
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'Transaction::Commit\(\): (?:fflush|fdatasync|fsync)\(\) took \d+ seconds|CommitTransaction\(\) took \d+ seconds'
    explains: [daemon-too-busy, daemon-hung, cannot-connect]
    explanation: >-
      The schedd waits for each change to reach the disk, and answers nobody meanwhile. Here that took seconds.
    ask: [duty-cycle, mounts]
    fix:
      - text: >-
          Find what else is loading that disk, or stop HTCondor and move job_queue.log to a local SSD, setting
          JOB_QUEUE_LOG to its new path.
        who: admin
    references: ["src/condor_utils/log_transaction.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:71) Transaction::Commit(): fdatasync() took 48 seconds to run'

requests:
  - id: failing-daemon-log
    kind: command
    name: grep ERROR
    who: admin
    platform: unix
    why: The errors on which daemons have exited, with the lines before them
    command: grep -B 10 'ERROR "' "$(condor_config_val LOG)"/*Log | tail -n 100
    shown_by: [{regex: 'ERROR ".*" at line \d+'}]
  - id: daemon-kernel-log
    kind: log
    name: dmesg
    who: admin
    platform: unix
    why: The kernel log of the daemon's host, where the out-of-memory killer records each process that it kills
    command: dmesg | grep -iE 'out of memory|oom|killed process'
  - id: duty-cycle
    kind: command
    name: condor_status -schedd
    why: How busy each schedd is (a duty cycle above 0.95 is too much)
    command: condor_status -schedd -af:h Name RecentDaemonCoreDutyCycle TotalRunningJobs TotalIdleJobs
    shown_by: [{text: DaemonCoreDutyCycle}]
