# The job outgrew a memory limit.
schema: 1
causes:
  - id: memory-limit-exceeded
    category: job-memory
    title: The job used more memory than it requested
    confidence: high
    symptoms: [held, failed, restarting]
    when:
      - regex: 'gone over (?:its |the )?(?:cgroup )?memory limit(?: of (?P<limit>\d+))?'
      - regex: 'gone over (?:cgroup )?mem|over cgroup memory limit|with a higher request_memory|encountered an out-of-memory event|held due to OOM event'
      - text: OOM killed by cgroup memory limit
      - {fact: hold, where: {code: '21|34', subcode: 102}}
      - {fact: hold, where: {code: 34, subcode: '0|'}, not: disk, confidence: medium}
    explains: &effects [killed-from-outside, "category:external-kill", "category:preemption", output-file-missing, output-transfer-failed, "category:job-failed", stopped-by-policy, held-by-execute-host, held-by-exit-policy, removed-by-a-person, removed-after-waiting, job-could-not-start]
    explanation: >-
      The execute host stops a job when all its processes together pass the slot's memory, which
      request_memory sets. Usage is only sampled, so the figure that HTCondor reports can be well
      below the peak.
    ask: [hold-reason, user-log]
    fix: &more-memory
      - text: "Ask for more than the job's peak. Use your own figure in place of this one:"
        submit: request_memory = 8GB
      - text: "For a job that is held, set the new amount in MB and release it:"
        command: condor_qedit {job} RequestMemory 8192 && condor_release {job}
      - text: "If only a few jobs need more, keep the request low and let those run again with more:"
        submit: retry_request_memory = 16GB
        since: "25.2"
    references: [src/condor_starter.V6.1/vanilla_proc.cpp, src/condor_starter.V6.1/docker_proc.cpp, docs/users-manual/automatic-job-management.rst]
    examples:
      - "Error from slot1_4@wn3.example.edu: Job has gone over cgroup memory limit of 2048 megabytes. Last measured usage: 1710 megabytes.  Consider resubmitting with a higher request_memory."
      - "Error from slot1@wn3.example.edu: Job has gone over memory limit of 512 megabytes. Peak usage: 530 megabytes."
      - "Error from slot1@wn3.example.edu: Docker job has gone over memory limit of 4096 Mb"

  - id: memory-policy
    category: job-memory
    title: A policy stopped the job for using too much memory
    confidence: high
    symptoms: [held, removed, failed, restarting]
    when:
      - {fact: policy, where: {about: memory, result: 'true', action: 'hold|remove|vacate'}}
      - text: memory usage exceeded request_memory
      - regex: &over '(?:memory|resident ?set ?size|\brss\b|\bram\b|imagesize)(?: ?usage| use| used| limit| request)?(?: of)?[ (\d.]*(?:[kmg]i?b|megabytes)?\)?(?: (?:has|have|was|is|been))* (?:exceed|too (?:high|large|big)|over (?:the )?(?:limit|request)|(?:greater|higher|larger|more) than|limit reached)'
        also: &verdict 'held|hold|remov|abort|evict|kill|Error from|policy|terminat'
        not: &other-memory 'cuda|\bgpu|slurm|\bpbs\b|\blsf\b|\bif\b|\bwhen(?:ever)?\b|\bwould\b|\bshould\b|\bhow (?:do|can|to)\b|\?$|gone over'
        confidence: medium
      - regex: &exceeded '(?:exceed\w*|excessive|too much|more than (?:\w+ ){0,3}request\w*|over(?:ran| its| the)|us(?:e[ds]?|ing) more) (?:[\w.%()-]+ ){0,4}?(?:request_?|max_?)?(?:memory|rss\b|ram\b|pss\b)'
        also: *verdict
        not: *other-memory
        confidence: medium
      - {regex: *over, also: &by-condor 'hold ?reason|was held|was aborted|remove ?reason|SYSTEM_PERIODIC_|Error from slot|^\d+\.\d+ ', not: *other-memory}
      - {regex: *exceeded, also: *by-condor, not: *other-memory}
      - {regex: '(?:removed|held|killed|hold|terminated)\b.{0,60}(?:due to|because of|for) (?:high |its )?(?:memory|rss\b)', also: *by-condor, not: *other-memory}
      - regex: '(?:removed|SYSTEM_PERIODIC_\w+) due to (?:high )?memory'
      - {regex: 'exit ?code\W{0,3}50660|maxPSS.{0,40}exceed|exceeded maxPSS|exceeded maxRSS', confidence: medium}
      - regex: '(?:hold ?reason|was held|remove ?reason|SYSTEM_PERIODIC_\w+)\b[^'']{0,80}?(?:memory|\brss\b)'
        not: 'Error from|Transfer|Failed to|expression|cuda|\bgpu|/memory|\?$|disk|\btime\b'
        confidence: medium
    explains: *effects
    explanation: >-
      The job's measured memory passed a limit in a hold or remove rule, set by the pool or in the
      submit file. Such limits normally follow request_memory.
    ask: [{id: hold-reason, if: [{fact: symptom, where: {name: held}}]}, history, submit-file]
    fix: *more-memory
    references: [src/condor_utils/user_job_policy.cpp, src/condor_utils/param_info.in]
    examples:
      - "Error from slot1_1@wn3.example.edu: memory usage exceeded request_memory"
      - "The system macro SYSTEM_PERIODIC_HOLD expression 'MemoryUsage > RequestMemory' evaluated to TRUE"
      - "HoldReason = \"Job in status 2 put on hold by SYSTEM_PERIODIC_HOLD due to memory usage 5120000.\""
      - "Hold reason: Job exceeded its requested memory (3100 MB > 2000 MB)"
      - "HoldReason = \"SYSTEM_PERIODIC_HOLD Memory/limit 4410/4096\""
    counter_examples:
      - "The job attribute PeriodicRemove expression 'MemoryUsage > RequestMemory' evaluated to UNDEFINED"

  - id: cgroup-oom-kill
    category: job-memory
    title: The kernel killed the job at its memory limit
    confidence: high
    symptoms: [failed, held]
    when:
      - regex: 'Memory cgroup out of memory|constraint=CONSTRAINT_MEMCG|killed as a result of limit of'
        not: 'condor_(?:schedd|collector|negotiator|master|shadow)'
      - {regex: 'OOMKilled\W{1,4}true|Reason: OOMKilled|Detected \d+ oom[-_]kill event', confidence: medium}
    explains: *effects
    explanation: >-
      The job's control group reached its own memory limit; the machine as a whole was not short.
      The killed process sees only signal 9, or status 137.
    ask: [user-log, kernel-log]
    fix: *more-memory
    references: [src/condor_starter.V6.1/vanilla_proc.cpp, cgroups(7)]
    examples: ["On the condor node:\nkernel: Memory cgroup out of memory: Killed process 5123 (python3) total-vm:9120332kB, anon-rss:2090112kB"]

  - id: allocation-failed
    category: job-memory
    title: The program asked for more memory than it could get
    confidence: medium
    symptoms: [failed]
    when:
      - regex: '\bMemoryError\b|ArrayMemoryError|Unable to allocate [\d.]+ [KMGT]iB|std::bad_alloc|cannot allocate vector of size|Allocation would exceed memory limit|insufficient virtual memory|DefaultCPUAllocator: (?:can.t allocate|not enough) memory'
        not: 'condor_(?:[a-df-z])|cuda'
      - {regex: 'failed to map segment from shared object|memory allocation of \d+ bytes failed|xmalloc: cannot allocate|Out of memory!|memory exhausted|malloc\w* failed', not: 'condor|ERROR "', confidence: low}
      - {regex: '\[Errno 12\] Cannot allocate memory', confidence: low}
      - {regex: "Setting job's virtual memory rlimit", confidence: low}
    explains: [output-file-missing, output-transfer-failed, "category:job-failed", held-by-exit-policy]
    explanation: >-
      An allocation was refused. Either the job has an address-space limit (ulimit -v), which counts
      memory reserved as well as used, or it asked for more than the machine has.
    ask: [job-stderr, submit-file, user-log]
    fix:
      - text: Raise request_memory, or give each job a smaller share of the data. Print ulimit -v in the job to see whether it has such a limit.
    references: [getrlimit(2), src/condor_starter.V6.1/os_proc.cpp]
    examples:
      - "My condor job ends with\nterminate called after throwing an instance of 'std::bad_alloc'"
      - "My condor job ends with\nError: cannot allocate vector of size 7.5 Gb"

  - id: java-heap-limit
    category: job-memory
    title: Java's heap does not fit the job's needs or its slot
    confidence: medium
    symptoms: [failed]
    when:
      - regex: 'java\.lang\.OutOfMemoryError|Could not reserve enough space for .{0,20}object heap|insufficient memory for the Java Runtime'
        not: 'native thread'
    explains: [output-file-missing, output-transfer-failed, "category:job-failed", held-by-exit-policy]
    explanation: >-
      Java has a heap limit of its own, -Xmx, which a larger request_memory need not change. It must
      be large enough for the data and smaller than the slot.
    ask: [submit-file, job-stderr]
    fix: [{text: "Set -Xmx to what the program needs, and request_memory about a quarter higher."}]
    references: [docs/users-manual/env-of-job.rst]
    examples: ["In the condor job:\nException in thread \"main\" java.lang.OutOfMemoryError: Java heap space"]

  - id: worker-memory-budget
    category: job-memory
    title: The program's own memory watchdog stopped it
    confidence: medium
    symptoms: [failed, restarting]
    when:
      - regex: 'exceeded \d+% memory budget|killed due to the node running low on memory|exceeded (?:its |the )?(?:maximum |max )?memory (?:budget|allowance)'
      - {regex: 'Worker is at \d+% memory usage', confidence: low}
    explains: *effects
    explanation: >-
      The framework inside the job watches its own memory, and ends a worker that nears the amount
      that it was given.
    ask: [job-stderr, submit-file]
    fix: [{text: "Give each worker more memory in the framework's settings, or make its chunks of work smaller."}]
    references: [docs/man-pages/htcondor-jdl.rst]
    examples: ["Our condor workers log\nWARNING - Worker tcp://192.0.2.8:4100 (pid=77) exceeded 95% memory budget. Restarting..."]

  - id: short-of-memory
    category: job-memory
    title: The job needs more memory than it asks for
    confidence: low
    general: true
    symptoms: [held, failed]
    when:
      - said: '(?:jobs?|workers?|tasks?|nodes?)\b.{0,80}(?:(?:ran|runs?|running|went|goes|going) (?:out of|over(?: the| their| its)?) memory|(?:us(?:es?|ed|ing)|needs?|needed) (?:too much|more) (?:memory|ram\b)|(?:exceed\w*|hits?|hitting) (?:\w+ ){0,3}memory)'
        not: &other '\b(?:gpu|cuda|schedd|collector)'
      - said: '(?:held|on hold|killed|removed|evicted|fail\w*)\b.{0,60}(?:for|due to|because of|over|with) (?:\w+ ){0,3}(?:memory|oom\b)'
        not: *other
        confidence: medium
      - said: '(?:memory request|request_?memory|requested memory)\b.{0,40}(?:too (?:low|small)|not enough|insufficient)|(?:request|ask for)s? too little (?:memory|ram\b)'
      - {said: '(?:jobs?|workers?|tasks?) (?:\w+ ){0,3}oom[ -]?killed', not: *other}
      - {said: 'memory leak|leaks? memory', also: '\bheld\b|on hold', not: *other}
      - {regex: '\b(?:rss|memory|ram)\b.{0,30}\d ?[kmgt]i?b\b.{0,30}\b(?:above|over|exceed\w*|more than|allow\w*|limit)\b', not: 'gpu|cuda', confidence: medium}
      - said: 'request_?memory|\bmemory\b|\bRAM\b'
        also: '(?:\bheld\b|on hold|\bkilled\b).*(?:not enough|too (?:small|low|little)|increas|rais|bump|limit|more)|(?:not enough|too (?:small|low|little)|limit).*(?:\bheld\b|on hold|\bkilled\b)'
        not: '\b(?:gpu|cuda|schedd|collector)'
    explains: [output-file-missing, job-exited-nonzero, job-evicted]
    explanation: >-
      A job that passes its request_memory is held or killed in most pools. The hold reason or the
      event log will confirm it.
    ask: [hold-reason, user-log, submit-file]
    fix: *more-memory
    references: [docs/users-manual/troubleshooting.rst]
    examples:
      - "watchdog: RSS 12.1 GB is above the 8 GB that the job asked for"
      - "Half of my condor jobs ran out of memory."
      - "My condor jobs get held because of memory."
      - "The big samples end up on hold until I raise their RequestMemory."
    counter_examples: ["How do I tell HTCondor that my job needs more memory?"]

  - id: job-killed-hard
    category: job-memory
    title: A process in the job was killed outright, as happens at a memory limit
    confidence: low
    symptoms: [failed]
    when:
      - {regex: 'line \d+: \d+ Killed', confidence: medium}
      - {fact: exit, where: {who: job, status: 137}, confidence: medium}
      - {regex: '(?:exit(?:ed)? ?(?:with )?(?:code|status)|exited with|return (?:value|code))\W{0,3}137\b'}
      - regex: 'KilledWorker|BrokenProcessPool|TerminatedWorkerError|(?:died with|exited with|killed by signal:?) \W?(?:Signals\.SIGKILL|-9\b|Killed)'
      - {regex: '(?:exit (?:code|status)|return ?code)\W{0,2}-9\b', not: 'condor_[a-df-z]'}
    explains: [job-exited-nonzero, program-error, output-file-missing, output-transfer-failed, held-by-exit-policy]
    explanation: >-
      "Killed" and status 137 are how a shell reports signal 9. Inside a job that usually comes from
      the kernel, at the slot's memory limit or when the machine runs short.
    ask: [user-log, kernel-log]
    fix: [{text: "Compare the memory used in the event log with the request, and try a larger request_memory."}]
    references: [signal(7), bash(1)]
    examples:
      - "condor_exec.exe: line 11: 3301 Killed python3 train.py"
      - "BrokenProcessPool: A child process terminated abruptly"
      - "CalledProcessError: Command './solve' returned non-zero exit status -9."
