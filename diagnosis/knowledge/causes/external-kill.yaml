# Something outside HTCondor ended the job.
schema: 1
causes:
  - id: host-oom-killer
    category: external-kill
    title: The execute host ran out of memory, and the kernel killed the job
    confidence: medium
    symptoms: [restarting, failed]
    when:
      - regex: 'Out of memory: Kill(?:ed)? process|constraint=CONSTRAINT_NONE'
        not: &not-the-job 'cgroup out of memory|condor_(?:schedd|collect|negotia|master|shadow|dagman)'
      - {regex: 'invoked oom-killer|killed by the OOM killer|systemd-oomd.{0,30}Killed', not: *not-the-job, confidence: low}
      - {regex: 'Worker node is out of memory|Evicting job because system is out of memory', confidence: high}
      - {said: 'oom[ -]?killer\b[^.?]{0,30}(?:kills?|killed|killing|takes? out) (?:\w+ ){0,2}(?:jobs?|payloads?)', confidence: low}
    explains: &effects [killed-from-outside, job-killed-hard, "category:job-failed", output-file-missing, output-transfer-failed, job-evicted]
    explanation: >-
      The machine as a whole was short of memory, so the kernel chose a process to kill. The job
      need not have passed its own request: other jobs or services may have taken the memory.
    ask: [kernel-log, user-log]
    fix:
      - text: Check that request_memory covers the job's peak, and run it again.
      - {who: admin, text: "Keep some memory (in MB) out of the slots, and restart HTCondor on that host:", config: RESERVED_MEMORY = 4096}
    references: [src/condor_starter.V6.1/vanilla_proc.cpp]
    examples:
      - "On the condor node:\nkernel: Out of memory: Killed process 5123 (sim) total-vm:61203320kB"
      - "Error from slot1_2@wn3.example.edu: Worker node is out of memory"
    counter_examples: ["kernel: Memory cgroup out of memory: Killed process 5123 (sim)"]

  - id: starter-killed
    category: external-kill
    title: Something outside HTCondor killed the starter that ran the job
    confidence: medium
    symptoms: [restarting, failed]
    when: [{regex: 'Starter pid \d+ died on signal 9\b'}]
    unless: [{regex: 'not responding to the request to hardkill|appears hung|directly hard kill'}]
    explains: ["category:claim-lost", job-evicted]
    explanation: >-
      The starter died of signal 9, and the StartLog does not show the startd sending it. The
      kernel's out-of-memory killer, an administrator or a clean-up script are the usual senders.
      The job is lost with it and starts again.
    ask: [kernel-log, system-log]
    fix: [{who: admin, text: Look in that host's kernel and system logs at that second for what sent the signal.}]
    references: [src/condor_startd.V6/startd_main.cpp]
    examples: ["03/02/25 10:00:00 Starter pid 5120 died on signal 9 (signal 9 (Killed))"]

  - id: job-got-sigterm
    category: external-kill
    title: Something sent the job a signal to stop
    confidence: medium
    general: true
    symptoms: [failed]
    when:
      - {fact: exit, where: {who: job, signal: '1|2|15'}, also: 'termination|terminated|failed with'}
      - {fact: exit, where: {who: job, status: '129|130|143'}, confidence: low}
      - {said: '(?:cron ?(?:job|script)?|clean-?up script|watchdog|reaper|sysadmin|administrator)\b[^.?]{0,40}(?:kills|killed|is killing) (?:\w+ ){0,2}(?:jobs?|processes)', confidence: low}
    explains: [job-exited-nonzero]
    explanation: >-
      The program was ended by a signal, not by a fault of its own. When HTCondor sends one, it logs
      an eviction, hold or removal; without such an event, the sender was a person, a script or the
      system.
    ask: [user-log, starter-log, system-log]
    fix: [{text: "Check your own script for kill or timeout. Otherwise ask the administrators what happened on that host at that time."}]
    references: [signal(7)]
    examples: ["005 (91.000.000) 2025-03-02 10:00:09 Job terminated.\n\t(0) Abnormal termination (signal 15)\n..."]
