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
      - regex: '\*\*\* (?:glibc detected \*\*\*|Error in|(?:buffer overflow|stack smashing) detected \*\*\*:) \W?\S*condor_(?P<daemon>[b-df-z]\w+)'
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
      - '*** buffer overflow detected ***: condor_schedd terminated'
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
      - regex: '\bcondor_(?:q|submit\w*|status|history|rm|ping|advertise)\b.{0,80}(?:(?:terminated|died|killed) (?:with|by) \W?(?:signal (?:6|11)\b|Signals\.SIG(?:SEGV|ABRT))|exit (?:code|status):? (?:139|134)\b)'
      - regex: 'Fatal Python error: (?:Segmentation fault|Aborted)|double free or corruption|free\(\): invalid pointer|terminate called after throwing'
        with: 'import (?:htcondor|classad)|/(?:htcondor|classad)2?/\w+\.(?:py|so)|libcondor_utils|libclassad'
      - regex: 'Uncaught C\+\+ exception encountered|HTCondorInternalError: (?:Internal|Logic) error'
        confidence: low
      - said: '(?:segfault|segmentation fault|core dump)\w* (?:\w+ ){0,3}\W?(?:condor_(?:q|submit|status|history)|(?:the )?(?:python |htcondor )+bindings|(?:import )?(?:htcondor|classad)2?[.`])'
      - said: '\b(?:schedd|collector|htcondor2?|classad2?)\.\w+\(?\)?.{0,80}(?:segfault|seg fault|segmentation fault|crashes the interpreter|core dump)'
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
      - 'Failed to ping ce.example.edu; condor_ping terminated with signal 11.'
      - "$ python3 -c 'import htcondor, ROOT'\nfree(): invalid pointer"
      - "Using collector.query() after a fork ends in a segfault."

  - id: daemon-assertion
    category: daemon-crash
    title: An HTCondor daemon stopped on a failed internal check
    confidence: medium
    general: true
    symptoms: [daemon-down, missing-slots, restarting, cannot-submit, tool-fails, failed]
    when:
      - regex: 'Assertion ERROR on|Failed to assert \('
      - regex: '\bcondor_[b-df-z]\w+: \S+:\d+: .*Assertion \W.* failed'
    explains: [daemon-exception, cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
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
      - 'condor_schedd: /build/include/vector:1123: f(): Assertion ''__n < this->size()'' failed.'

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
      - said: '\b(?:condor_)?(?:shadow|starter|gridmanager|credd|procd|job ?router|shared.port daemon)s? (?:\w+ )?(?:crash(?:es|ed|ing)|keeps (?:dying|exiting))\b|\b(?:crash(?:es|ed|ing)|brings? down|brought down|t(?:akes|ook) down) (?:the|our) (?:condor_)?(?:schedd|startd|collector|negotiator)|\b(?:schedd|startd|collector|negotiator) (?:is )?in a (?:crash|restart).?loop'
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
      - 'A certain query brings down the collector every time.'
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
