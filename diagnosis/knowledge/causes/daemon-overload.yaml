# A daemon that is alive, but too busy or blocked to answer.
schema: 1
causes:
  - id: daemon-hung
    category: daemon-overload
    title: A daemon stopped responding, so its parent killed it
    confidence: medium
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'appears hung! Killing it|was killed because it was no longer responding'
      - regex: 'condor(?:-ce)?\.service:? Watchdog timeout'
      - regex: 'successfully killed because (?:it|the \w+) was hung'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, daemon-too-busy, daemon-fatal-signal,
      connection-closed-by-peer, network-timeout, "category:claim-lost"]
    explanation: >-
      The daemon was alive, but gave no sign of life for longer than NOT_RESPONDING_TIMEOUT. It was blocked, most
      often on a slow disk, a network file system or a name lookup.
    ask: [sched-log, daemon-system-log]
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
      - regex: 'Timeout when trying to write to remote host|Too many failures connecting to schedd|Failed to (?:fetch ads from|query) .{0,60}\btimed? ?out'
      - regex: 'Failed to (?:receive remote ad|get (?:reply|EOM) from schedd\.|receive response from (?:remote daemon|schedd))|Can''t (?:read response ad|receive reply) from|Unable to send (?:history command|request(?: classad)?) to (?:remote|schedd)|FAILED TO SEND INITIAL KEEP ALIVE'
        confidence: low
      - regex: 'Timeout \(\d+ seconds\) for .{0,30}condor_\w+|(?:timed out|timeout|took too long)\W.{0,30}\b(?:condor_(?:q|submit|history|status)|(?:the )?schedd)\b'
        also: 'error|exception|warn|fail'
        confidence: low
      - said: '\b(?:overload|overwhelm|hammer|swamp|flood)(?:s|ed|ing) (?:the |our )?(?:ht)?(?:condor )?(?:schedd|collector|negotiator)|\b(?:high|heavy|excessive|too much) load on the (?:schedd|collector|negotiator)'
      - said: '\b(?:condor_(?:q|history|status|submit)|(?:schedd|collector|condor) quer(?:y|ies))\W? (?:\w+ ){0,2}(?:time[sd]? out|(?:takes?|took) (?:\w+ ){0,2}(?:minutes|too long))|\b(?:schedd|collector) (?:stop(?:s|ped) (?:responding|answering)|(?:does not|doesn''t) (?:respond|answer)|(?:is |was |gets )(?:blocked|stuck|busy))'
        confidence: low
      - said: '\b(?:poll|quer[yi]|call|run|invok)\w* (?:the )?\W?(?:condor_(?:q|history)|schedd)\b'
        also: 'too (?:often|many|frequent)|every (?:\w+ )?seconds?|\b(?:each|every|per) (?:single )?(?:job|task)|\bload\b|slow'
        confidence: low
      - said: '\bquer(?:y|ies)\b[^.?]{0,20}(?:takes? (?:minutes|ages|too long)|times? out|(?:is|are) (?:very )?slow)'
        also: 'schedd|collector|condor'
        confidence: low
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
      - 'htcondor.HTCondorIOError: Timeout when trying to write to remote host'
      - 'htcondor.HTCondorIOError: Failed to receive remote ad.'
      - 'Our monitoring script is hammering the schedd with queries.'
      - "The pipeline runs condor_q for every task, and everything gets slow."
      - "We read the collector for a dashboard, and each query takes minutes."
    counter_examples:
      - 'What should the agent do if the schedd is overloaded?'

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
      - said: '\b(?:schedd|collector|negotiator)s? (?:\w+ )?(?:under (?:\w+ )?(?:heavy|high) load|(?:cannot|can''t|could not|unable to) (?:keep up|cope))'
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
      - 'With 200k jobs in the queue the schedd cannot keep up.'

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
  - id: duty-cycle
    kind: command
    name: condor_status -schedd
    why: How busy each schedd is (a duty cycle above 0.95 is too much)
    command: condor_status -schedd -af:h Name RecentDaemonCoreDutyCycle TotalRunningJobs TotalIdleJobs
    shown_by: [{text: DaemonCoreDutyCycle}]
