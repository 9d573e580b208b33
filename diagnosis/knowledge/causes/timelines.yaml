# Causes that take more than one line to see; diagnosis/detectors/ finds their facts.
schema: 1
causes:
  - id: claim-released-under-job
    category: claim-lost
    title: The submit host told the execute host to drop the running job, after the job's shadow had exited
    confidence: medium
    open: true
    symptoms: [restarting]
    when: [{fact: released-while-busy}]
    # The schedd also releases the claim of a job that is held or removed.
    unless:
      - {regex: 'via condor_(?:rm|hold|vacate)|going into Hold state|(?:Hold|Remove) all jobs|Failed to start job'}
      - {fact: hold}
      - {fact: exit, where: {who: job, status: '\d+'}}
      - {fact: event, where: {number: "9|12"}}
      - {fact: symptom, where: {name: held|removed}}
    explains: ["category:claim-lost", "category:preemption", "category:job-failed", "category:network", "category:external-kill"]
    explanation: >-
      The execute host did not decide this by itself: only the schedd sends RELEASE_CLAIM, and it
      does so under a running job when that job's shadow is gone. A network fault between the two
      hosts would look the same from this side; the shadow's exit status will tell them apart.
    ask:
      - {id: sched-log, why: "The SchedLog around that time, which should show the shadow's exit status"}
      - {id: shadow-log, why: "The job's lines in the ShadowLog, whose last ones say why the shadow left"}
    references: [src/condor_startd.V6/command.cpp, src/condor_schedd.V6/schedd.cpp]
    examples:
      - |
        9/03 04:10:51 slot7: State change: received RELEASE_CLAIM command
        9/03 04:10:51 slot7: Changing state and activity: Claimed/Busy -> Preempting/Vacating
    counter_examples:
      - |
        09/03/24 04:10:51 slot1_7: State change: received RELEASE_CLAIM command
        09/03/24 04:10:51 slot1_7: Changing state and activity: Claimed/Idle -> Preempting/Vacating

  - id: killed-from-outside
    category: external-kill
    title: Something outside HTCondor killed the job on the execute host
    confidence: medium
    open: true
    symptoms: [restarting, failed, no-output]
    when:
      - {fact: unordered-kill, where: {who: job}}
    explains: ["category:job-failed", "category:transfer-output", "category:claim-lost", "category:preemption"]
    explanation: >-
      Signal 9 (SIGKILL) is not the job's return value: the job was sent it. When HTCondor kills a
      job it first logs a vacate, hold or removal, and there is none here. The usual sender is the
      kernel, when the host runs out of memory; the next suspect is a clean-up script or a person.
    ask:
      - kernel-log
      - {id: start-log, why: "The StartLog around that time, to rule out the machine's own policy"}
    references: ["signal(7)", "V8_8_17:src/condor_starter.std/user_proc.cpp"]
    examples:
      - "10/02/23 14:00:09 (pid:812) Process exited, pid=830, signal=9"
    counter_examples:
      - |
        10/02/23 13:50:09 (pid:812) Got SIGTERM. Performing graceful shutdown.
        10/02/23 14:00:09 (pid:812) Process exited, pid=830, signal=9

  - id: killed-at-memory-request
    category: job-memory
    title: The job was killed when it had used all the memory that it asked for
    confidence: high
    symptoms: [failed, restarting, no-output]
    when: [{fact: killed-over-request}]
    explains: [killed-from-outside, "category:job-failed", "category:external-kill", "category:transfer-output"]
    explanation: >-
      It ended on SIGKILL while using {used|all} MB of the {allocated|allocated} MB in its slot,
      which is how the kernel enforces a memory limit.
    fix:
      - text: Raise request_memory in the submit file well above that, and submit the job again.
    references: [docs/man-pages/condor_submit.rst]
    examples:
      - |
        005 (61.000.000) 2025-02-11 09:30:02 Job terminated.
            (0) Abnormal termination (signal 9)
            Partitionable Resources :    Usage  Request Allocated
               Memory (MB)          :     2047     2048      2048
        ...

  - id: queue-disagrees-with-event-log
    category: stale-state
    title: The job is no longer running, and the queue was never told
    confidence: medium
    open: true
    symptoms: [stuck, restarting]
    when: [{fact: running-after-end}]
    explains: ["category:preemption", "category:stale-state"]
    explanation: >-
      The event log says that the last attempt at job {job|this job} ended, but condor_q still shows it running.
      The queue changes only when the job's shadow exits, so the shadow, or the starter that it
      waits for, probably hung while cleaning up. The logs from both ends will show which.
    fix:
      - text: "After you have collected the logs below, this makes HTCondor schedule the job afresh, from its last checkpoint if it has one:"
        command: condor_hold {job} && condor_release {job}
    ask:
      - start-log
      - starter-log
      - {id: vmgahp-log, if: [{fact: universe, where: {universe: vm}, log: [submit file]}, {fact: universe, where: {universe: vm}}],
         why: "The VMGahpLog, which shows whether the virtual machine really stopped"}
      - shadow-log
    references: [src/condor_shadow.V6.1/baseshadow.cpp]
    examples:
      - |
        004 (930.002.000) 2024-05-06 08:00:41 Job was evicted.
            (0) CPU times
        ...
        $ condor_q -nobatch
         930.2   noor    5/5  21:10   0+19:02:11 R  0   48.0 relax.sh

  - id: starter-timed-out-on-shadow
    category: daemon-overload
    title: The shadow was too slow to answer the starter, which gave up on the job
    confidence: medium
    open: true
    symptoms: [restarting, daemon-down]
    when: [{fact: starter-gave-up}]
    supports:
      - {regex: 'Error from (?:starter on )?\S+: Assertion ERROR', note: the shadow only passes that on}
    explains: [daemon-assertion, starter-assertion-relayed, "category:daemon-crash", "category:claim-lost", "category:network", "category:daemon-overload"]
    explanation: >-
      The assertion is not a crash of the shadow: it only relays the starter's error. The starter
      had waited {seconds|300} seconds for an answer, and after that the job has to be started again. A shadow
      that takes so long is usually blocked on the submit host, most often on a shared file system
      while it locks or writes the job's event log.
    ask:
      - shadow-syscalls
      - storage-trouble
    references: [src/condor_starter.V6.1/NTsenders.cpp, src/condor_shadow.V6.1/pseudo_ops.cpp]
    examples:
      - |
        3/14 09:00:02 Error file: /data/lin/run4.err
        3/14 09:05:02 condor_read(): timeout reading 5 bytes from <192.0.2.8:40112>.
        3/14 09:05:02 ERROR "Assertion ERROR on (result)" at line 317 in file NTsenders.C

  - id: starter-assertion-relayed
    category: daemon-crash
    title: The starter on the execute host failed, and the shadow is only passing that on
    confidence: medium
    open: true
    symptoms: [restarting, daemon-down]
    when: [{regex: 'Error from (?:starter on )?\S+: Assertion ERROR'}]
    explains: [daemon-assertion]
    explanation: >-
      "Error from" marks a message that the starter sent. The job did nothing wrong and is started
      again; what made the starter fail is in its own log on {host}.
    ask: [starter-log, shadow-syscalls]
    references: [src/condor_shadow.V6.1/pseudo_ops.cpp]
    examples:
      - '3/14 09:05:40 (88.1) (4410): ERROR "Error from starter on slot3@wn8.example.net: Assertion ERROR on (result)" at line 655 in file pseudo_ops.C'

  - id: shadow-stalled-on-file-system
    category: filesystem
    title: A shared file system on the submit host stalled, and kept the job's shadow from answering the starter
    confidence: high
    symptoms: [restarting, daemon-down, stuck, slow, failed]
    when: [{fact: shadow-silence, where: {storage: "yes"}}]
    supports:
      - {regex: 'Error from (?:starter on )?\S+: Assertion ERROR', note: "the starter had given up, and the shadow passes that on"}
    explains: [starter-timed-out-on-shadow, starter-assertion-relayed, nfs-locks-unavailable, daemon-assertion,
               "category:filesystem", "category:daemon-crash", "category:claim-lost", "category:network", "category:daemon-overload"]
    explanation: >-
      The shadow of job {job} took {seconds|hundreds of} seconds to answer {call|a request}, and a starter waits only
      300. Shadows lock and write each job's event log, and the file system was failing them in
      those same minutes. An assertion that follows is only how the two give up, not a bug.
    fix:
      - text: Keep the job's event log ("log =" in the submit file) on a local disk of the submit host, not on NFS.
      - who: admin
        text: Check the file server and its lock manager for that time, and compare its outages with the times of the other failures.
      - who: admin
        text: "Have shadows take their locks on local disk, then run condor_reconfig:"
        config: CREATE_LOCKS_ON_LOCAL_DISK = True
        since: "7.5.4"
    references: [src/condor_shadow.V6.1/NTreceivers.cpp, src/condor_utils/file_lock.cpp]
    examples:
      - |
        3/14 09:00:02 (88.1) (4410): Got request for syscall begin_execution (-78)
        3/14 09:00:03 (90.0) (4466): Got request for syscall job_exit (-65)
        3/14 09:00:03 (90.0) (4466): rval = 0, errno = 0
        3/14 09:06:39 (71.9) (3902): FileLock::obtain(1) failed - errno 37 (No locks available)
        3/14 09:06:40 (88.1) (4410): rval = 0, errno = 0

  - id: shadow-blocked
    category: daemon-overload
    title: The job's shadow was blocked for minutes, and could not answer the starter
    confidence: medium
    open: true
    symptoms: [restarting, daemon-down, stuck, slow]
    when: [{fact: shadow-silence, where: {storage: "no"}}]
    explains: [starter-timed-out-on-shadow, starter-assertion-relayed, daemon-assertion, "category:claim-lost"]
    explanation: >-
      It took {seconds|hundreds of} seconds to answer {call|a request}, which is normally instant. The shadow was waiting
      either for the file system that holds the job's files, or for an overloaded schedd.
    ask: [storage-trouble, sched-log]
    references: [src/condor_shadow.V6.1/NTreceivers.cpp]
    examples:
      - |
        3/14 09:00:02 (88.1) (4410): Got request for syscall begin_execution (-78)
        3/14 09:06:40 (88.1) (4410): rval = 0, errno = 0

  - id: checkpoint-without-memory
    category: checkpoint
    title: The job aborted as it began a checkpoint, because it was too close to its memory limit
    confidence: medium
    symptoms: [failed, restarting]
    when: [{fact: died-at-checkpoint}]
    needs: [{regex: 'ulimit -[vdm]|RLIMIT_AS|memory limit|(?:out of|more|much) memory'}]
    supports:
      - {text: probably ran out of disk, note: only the starter's guess at why there is no core file}
      - {fact: exit, where: {signal: "6|7|11"}, log: [UserLog]}
    explains: [died-at-checkpoint, "category:job-failed", "category:job-disk", "category:host-resources", "category:job-memory",
               "category:daemon-crash", "category:checkpoint", "category:job-policy", "category:claim-lost", "category:network"]
    explanation: >-
      The checkpoint code runs inside the job's own process and needs some memory of its own. If
      the job is already at its limit (ulimit -v), that allocation fails and the job dies of signal
      {signal|6} before anything reaches the checkpoint server. The starter's "probably ran out
      of disk" is no sign of a full disk: it prints that whenever it finds no core file.
    fix:
      - text: Run the job on slots with more memory, or lower its use, so that it stays well below the limit.
      - who: admin
        text: Leave room above the jobs' size in any ulimit -v that is set for them, and allow core files, so that another failure shows where it aborts.
    references: ["V7_8_8:src/condor_ckpt/image.cpp", "V7_8_8:src/condor_starter.std/user_proc.cpp"]
    examples:
      - |
        The job runs just under our ulimit -v.
        7/21 02:10:00 Requested user job to do a periodic checkpoint
        7/21 02:10:01 Process 5120 killed by signal 6

  - id: died-at-checkpoint
    category: checkpoint
    title: The job crashed while it was writing a checkpoint
    confidence: medium
    open: true
    symptoms: [failed, restarting]
    when: [{fact: died-at-checkpoint}]
    supports:
      - {text: probably ran out of disk, note: only the starter's guess at why there is no core file}
    explains: ["category:job-failed", "category:job-disk", "category:daemon-crash", "category:claim-lost"]
    explanation: >-
      It died of signal {signal|6} as soon as it was asked for one. The checkpoint code runs inside the job's
      process, and most often fails there for want of memory.
    ask: [memory-limits, job-stderr]
    references: ["V7_8_8:src/condor_ckpt/image.cpp"]
    examples:
      - |
        7/21 02:10:00 Requested user job to do a periodic checkpoint
        7/21 02:10:01 Process 5120 killed by signal 11

  - id: restarted-without-a-trace
    category: claim-lost
    title: The job's shadow died, so the job was started again
    confidence: low
    open: true
    symptoms: [restarting]
    when: [{fact: restart-without-end}]
    explanation: >-
      The job starts twice with no event between. The shadow writes that event, so it was killed or
      the submit host went down.
    ask:
      - {id: sched-log, why: "The SchedLog around the second start, which says how the first shadow ended"}
      - shadow-log
    references: [src/condor_schedd.V6/schedd.cpp]
    examples:
      - |
        001 (77.000.000) 2025-01-09 10:00:00 Job executing on host: <192.0.2.4:9618>
        ...
        001 (77.000.000) 2025-01-09 10:41:10 Job executing on host: <192.0.2.9:9618>
        ...

  - id: evicted-again-and-again
    category: preemption
    title: The execute hosts keep evicting the job before it can finish
    confidence: medium
    general: true
    open: true
    symptoms: [restarting, stuck]
    when: [{fact: eviction-loop}]
    explanation: >-
      It has been evicted {times|several} times. The event log does not give the reason; the execute host's log does.
    ask: [start-log, shadow-log]
    references: [docs/admin-manual/ep-policy-configuration.rst]
    examples:
      - |
        004 (77.000.000) 2025-01-09 10:20:00 Job was evicted.
        ...
        004 (77.000.000) 2025-01-09 10:41:00 Job was evicted.
        ...
        004 (77.000.000) 2025-01-09 11:02:00 Job was evicted.
        ...

  - id: many-jobs-disconnected-at-once
    category: claim-lost
    title: The submit host lost touch with many running jobs at once
    confidence: medium
    open: true
    symptoms: [restarting, stuck]
    when: [{fact: disconnect-burst}]
    explanation: >-
      When several jobs disconnect in the same minute, the fault is in what they share: the submit
      host, its network, or one execute host that runs them all.
    ask: [sched-log, master-log, shadow-log]
    references: [src/condor_shadow.V6.1/remoteresource.cpp]
    examples:
      - |
        022 (77.000.000) 2025-01-09 10:20:00 Job disconnected, attempting to reconnect
        ...
        022 (77.001.000) 2025-01-09 10:20:02 Job disconnected, attempting to reconnect
        ...
        022 (78.000.000) 2025-01-09 10:20:09 Job disconnected, attempting to reconnect
        ...

harmless:
  - id: shadow-answers-a-starter-that-left
    aftermath: true
    when:
      - {regex: 'Assertion ERROR on \(result\).* in file \S*NTreceivers'}
      - {regex: 'condor_write\(\): send\(\) \d+ bytes to .* returned -1', errno: [EPIPE]}
      - {text: "JobExit() failed, waiting for job lease"}
    why: One end writes to the other after that has gone.
    examples:
      - '3/14 09:06:40 (71.9) (3902): ERROR "Assertion ERROR on (result)" at line 350 in file NTreceivers.C'

requests:
  - id: storage-trouble
    kind: question
    name: shared file system
    who: admin
    host: submit
    why: Are the job's event log and working folder on NFS or another shared file system, and was it slow or down at that time?
  - id: memory-limits
    kind: question
    name: memory limits
    why: How much memory was the job using, and does it run under a limit such as ulimit -v?
