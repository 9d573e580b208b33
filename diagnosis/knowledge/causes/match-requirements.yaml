# Jobs that no slot suits, and slots that will not have the job.
schema: 1
causes:
  - id: match-memory-too-large
    category: match-requirements
    title: No machine has as much memory as the job asks for
    confidence: high
    symptoms: [idle]
    when:
      - fact: unmatched
        where: {condition: '.*\bMemory\b.*'}
    supports:
      - regex: 'RequestMemory = \d'
    unless:
      - regex: '\b[1-9]\d* (?:slots )?(?:are (?:able|available) to run your job|match and are (?:willing|already running)|match,? but are serving|would match if drained)'
    explains: [match-no-slot]
    explanation: >-
      No slot meets the job's memory request, so it will wait for ever. A bare number in request_memory means
      megabytes.
    fix:
      - text: 'See what the machines have:'
        command: condor_status -af Machine TotalMemory | sort -u
      - text: 'Lower request_memory. For the waiting job (here to 2048 MB):'
        command: condor_qedit {job} RequestMemory 2048
    references: [src/condor_q.V6/queue_analyze.cpp]
    examples:
      - |
        The Requirements expression for job 71.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [0]          40  TARGET.Arch == "X86_64"
        [5]           0  TARGET.Memory >= RequestMemory

  - id: match-cpus-too-many
    category: match-requirements
    title: No slot has as many cores as the job asks for
    confidence: high
    symptoms: [idle]
    when:
      - fact: unmatched
        where: {condition: '.*\bCpus\b.*'}
    supports:
      - regex: 'RequestCpus = \d'
    unless:
      - regex: '\b[1-9]\d* (?:slots )?(?:are (?:able|available) to run your job|match and are (?:willing|already running)|match,? but are serving|would match if drained)'
    explains: [match-no-slot]
    explanation: >-
      All of a job's cores must come from one slot on one machine, and no slot offers that many. A machine divided
      into fixed one-core slots cannot run a larger job.
    fix:
      - text: 'See what the slots offer, and lower request_cpus to fit:'
        command: condor_status -af Name TotalSlotCpus Cpus
    references: [src/condor_q.V6/queue_analyze.cpp]
    examples:
      - |
        The Requirements expression for job 71.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [0]          40  TARGET.Arch == "X86_64"
        [7]           0  TARGET.Cpus >= RequestCpus

  - id: match-disk-too-large
    category: match-requirements
    title: No machine has as much scratch space as the job asks for
    confidence: high
    symptoms: [idle]
    when:
      - fact: unmatched
        where: {condition: '.*\bDisk\b.*'}
    supports:
      - regex: 'RequestDisk = \d'
    unless:
      - regex: '\b[1-9]\d* (?:slots )?(?:are (?:able|available) to run your job|match and are (?:willing|already running)|match,? but are serving|would match if drained)'
    explains: [match-no-slot]
    explanation: >-
      No slot meets the job's disk request. Without request_disk, the request is the size of the executable and
      the input files.
    fix:
      - text: 'See what the slots have, in kilobytes, and lower request_disk to fit:'
        command: condor_status -af Name Disk
    references: [src/condor_q.V6/queue_analyze.cpp]
    examples:
      - |
        The Requirements expression for job 71.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [0]          40  TARGET.Arch == "X86_64"
        [3]           0  TARGET.Disk >= RequestDisk

  - id: match-no-gpu
    category: match-requirements
    title: No slot offers the GPUs that the job asks for
    confidence: high
    symptoms: [idle]
    when:
      - fact: unmatched
        where: {condition: '.*(?:GPUs|CUDA).*'}
    unless:
      - regex: '\b[1-9]\d* (?:slots )?(?:are (?:able|available) to run your job|match and are (?:willing|already running)|match,? but are serving|would match if drained)'
    explains: [match-no-slot]
    explanation: >-
      No slot advertises that number or kind of GPU. The pool has none, the job's conditions on them are too
      strict, or the machines were not set up to advertise theirs.
    fix:
      - text: 'See which GPUs the pool has, and ask for no more:'
        command: condor_status -constraint 'TotalGPUs > 0' -af Machine TotalGPUs GPUs_DeviceName GPUs_Capability
      - text: 'If a machine with GPUs is not listed, add this there and restart HTCondor:'
        who: admin
        config: 'use feature : GPUs'
    references: [src/condor_q.V6/queue_analyze.cpp]
    examples:
      - |
        The Requirements expression for job 71.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [0]          40  TARGET.Arch == "X86_64"
        [9]           0  TARGET.GPUs >= RequestGPUs

  - id: match-platform
    category: match-requirements
    title: No machine has the operating system or processor type that the job requires
    confidence: high
    symptoms: [idle]
    when:
      - fact: unmatched
        where: {condition: '.*\b(?:OpSys\w*|Arch|Microarch)\b.*'}
    unless:
      - regex: '\b[1-9]\d* (?:slots )?(?:are (?:able|available) to run your job|match and are (?:willing|already running)|match,? but are serving|would match if drained)'
    explains: [match-no-slot]
    explanation: >-
      Unless its requirements say otherwise, a job asks for the same operating system and processor type as the
      submit host. No slot has the one that this job asks for.
    fix:
      - text: "See what the pool has, and name one of those in the job's requirements:"
        command: condor_status -af Arch OpSys OpSysAndVer | sort | uniq -c
    references: [src/condor_q.V6/queue_analyze.cpp]
    examples:
      - |
        The Requirements expression for job 71.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [0]           0  TARGET.OpSysAndVer == "CentOS7"

  - id: match-file-system-domain
    category: match-requirements
    title: The job expects a shared file system that no machine claims to have
    confidence: high
    symptoms: [idle]
    when:
      - fact: unmatched
        where: {condition: '.*FileSystemDomain.*'}
        not: HasFileTransfer
    unless:
      - regex: '\b[1-9]\d* (?:slots )?(?:are (?:able|available) to run your job|match and are (?:willing|already running)|match,? but are serving|would match if drained)'
      - regex: '^\W*\[\d+\] [1-9]\d* .{0,10}HasFileTransfer'
    explains: [match-no-slot]
    explanation: >-
      A job that does not use file transfer runs only where FILESYSTEM_DOMAIN is the same as on the submit host.
      By default each host has its own.
    fix:
      - text: "Let HTCondor carry the job's files:"
        submit: should_transfer_files = YES
      - text: If the hosts do share their files, give them all the same FILESYSTEM_DOMAIN.
        who: admin
    references: [src/condor_q.V6/queue_analyze.cpp, src/condor_utils/submit_utils.cpp]
    examples:
      - |
        The Requirements expression for job 71.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [0]          40  TARGET.Arch == "X86_64"
        [7]           0  TARGET.FileSystemDomain == MY.FileSystemDomain

  - id: match-feature-missing
    category: match-requirements
    title: No machine advertises a feature that the job needs
    confidence: high
    symptoms: [idle]
    when:
      - fact: unmatched
        where: {condition: '.*\bHas_?[A-Za-z].*'}
        not: PluginMethods
    unless:
      - regex: '\b[1-9]\d* (?:slots )?(?:are (?:able|available) to run your job|match and are (?:willing|already running)|match,? but are serving|would match if drained)'
    explains: [match-no-slot]
    explanation: >-
      No slot meets {condition|a condition on a feature}. A machine advertises Docker, Apptainer, Java and the
      like only if its own test of them passed when HTCondor started.
    fix:
      - text: Drop the requirement if the job can do without it.
      - text: >-
          Otherwise install the feature on the execute hosts, check that the condor account can use it, and
          restart HTCondor there.
        who: admin
    references: [src/condor_q.V6/queue_analyze.cpp]
    examples:
      - |
        The Requirements expression for job 71.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [0]           0  TARGET.HasDocker

  - id: match-condition-unmet
    category: match-requirements
    title: One of the job's requirements is met by no machine
    confidence: high
    symptoms: [idle]
    when:
      - fact: unmatched
        not: '\b(?:Memory|Cpus|Disk|OpSys\w*|Arch|Microarch|FileSystemDomain|Has_?[A-Za-z]\w*)\b|GPUs|CUDA'
    unless:
      - regex: '\b[1-9]\d* (?:slots )?(?:are (?:able|available) to run your job|match and are (?:willing|already running)|match,? but are serving|would match if drained)'
    explains: [match-no-slot]
    explanation: >-
      No slot meets {condition|the condition with 0 matches}. A misspelt attribute, or a text value without double
      quotes, matches nothing either.
    fix:
      - text: >-
          Compare it with what "condor_status -long" shows for a machine that should match, then correct or drop
          it and submit again.
    references: [src/condor_q.V6/queue_analyze.cpp]
    examples:
      - |
        The Requirements expression for job 71.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [0]           0  TARGET.Machine == "e99.example.net"

  - id: match-slots-refuse-job
    category: match-requirements
    title: The machines that suit the job refuse it by their own policy
    confidence: high
    symptoms: [idle]
    when:
      - regex: '\b[1-9]\d* (?:slots )?reject your job because of their own requirements'
      - regex: did not match any (?:machines?'?s?'?|resource's|slots?'?s?'?) constraints
    needs:
      - regex: '\b0 (?:are (?:able|available) to run your job|slots match and are willing)|did not match any \S+ constraints'
    unless:
      - regex: '\b[1-9]\d* (?:slots )?(?:are (?:able|available) to run your job|match and are (?:willing|already running)|match,? but are serving|would match if drained)'
      - regex: No (?:machines|resources|slots) matched
      - fact: unmatched
    explains: [match-no-slot]
    explanation: >-
      Matching goes both ways, and the machines' START expression says no to this job. They may be kept for
      certain users or kinds of job, need an attribute that the job lacks, or be in use by their owner.
    fix:
      - text: >-
          This shows which part of a machine's policy fails. Add what it asks for to the job, or ask its
          administrator:
        command: condor_q -better-analyze -reverse -machine {host} {job}
    references: [src/condor_q.V6/queue_analyze.cpp]
    examples:
      - |
        71.000:  Run analysis summary ignoring user priority.  Of 12 machines,
              0 are rejected by your job's requirements
             12 reject your job because of their own requirements
              0 are able to run your job
    counter_examples:
      - |
        71.000:  Run analysis summary ignoring user priority.  Of 12 machines,
              2 reject your job because of their own requirements
             10 are able to run your job

  - id: match-slots-closed
    category: match-requirements
    title: The machines are not accepting jobs at present
    confidence: medium
    symptoms: [idle]
    when:
      - regex: '^\W*\S+ (?:LINUX|WINDOWS|WINNT\d+|OSX|macOS) \S+ (?:Owner|Drained) (?:Idle|Retiring)\b'
      - regex: '^\W*START ?= ?\(? ?false ?\)?$'
        log: [configuration]
      - said: '(?:slots?|machines?|nodes?|workers?) (?:\w+ ){0,4}in (?:the )?\W?(?:Owner|Drained)\W? state'
    needs:
      - fact: symptom
        where: {name: idle}
    unless:
      - regex: '\S+ (?:LINUX|WINDOWS|OSX|macOS) \S+ Unclaimed Idle'
    explains: [match-no-slot]
    explanation: A slot in the Owner or Drained state, or with a START expression that is false, takes no jobs.
    fix:
      - text: 'Look at START on the execute host and at the file that sets it:'
        who: admin
        command: condor_config_val -verbose START
    ask: [reverse-analyze, analyze, start-log]
    references: [src/condor_q.V6/queue_analyze.cpp]
    examples:
      - |
        My jobs stay idle for ever.

        slot1@e3.example.net LINUX      X86_64 Owner     Idle      0.000 7800  0+02:10:04

  - id: match-pool-has-no-slots
    category: match-requirements
    title: The pool has no execute slots to match the job with
    confidence: medium
    symptoms: [idle]
    when:
      - regex: Run analysis summary.{0,40}Of 0 (?:machines|slots)
      - said: 'condor_status\W{0,2} (?:\w+ ){0,2}(?:nothing|empty|no (?:slots|machines|nodes|output))'
        confidence: low
    explains: [match-no-slot]
    explanation: >-
      The collector lists no slots at all. No startd is running, the execute hosts cannot register with it, or (in
      a pool that grows on demand) none has started yet.
    fix:
      - text: On an execute host, check that condor_startd runs and that CONDOR_HOST names the central manager.
        who: admin
    ask: [status, start-log, collector-log]
    references: [src/condor_q.V6/queue_analyze.cpp]
    examples:
      - '71.000:  Run analysis summary ignoring user priority.  Of 0 machines,'

  - id: match-request-above-offer
    category: match-requirements
    title: The jobs seem to ask for more than any slot offers
    confidence: medium
    symptoms: [idle]
    when:
      - regex: 'Max_?Wall_?Time|GLIDEIN_Max_?(?:Walltime|MemMBs)|\bMax_?Memory'
      - said: '(?:request|ask|need|requir)\w* (?:\w+ ){0,3}more (?:memory|ram|cores|cpus|disk|gpus|wall ?time|time|resources) than (?:\w+ ){0,3}(?:any|available|slots?|nodes?|machines?|pilots?|sites?|workers?)'
      - said: '(?:no|none of the|none of our) (?:\w+ )?(?:slots?|nodes?|machines?|pilots?|workers?|glideins?) (?:\w+ )?(?:has|have|with|offers?|provides?) (?:that|so|enough|this|as)\b'
    needs:
      - fact: symptom
        where: {name: idle}
    explanation: >-
      A job starts only on a slot that has all the memory, cores, disk and run time that it requests. If none
      does, the job stays idle without any error.
    fix:
      - text: Lower the request to what the largest slot offers, or split the work into smaller jobs.
    ask: [analyze, job-ad]
    references: [src/condor_q.V6/queue_analyze.cpp]
    examples:
      - The jobs stay idle. I notice that they request more memory than any node has.

  - id: match-no-slot
    category: match-requirements
    title: No slot in the pool matches the job
    confidence: medium
    general: true
    symptoms: [idle]
    when:
      - regex: No (?:machines|resources|slots) matched (?:the )?(?:job|request)
      - text: 'Reason for last match failure: no match found'
        confidence: low
      - regex: 'Rejected \d+\.\d+ .*no match found'
        confidence: low
      - text: LastRejMatchReason = "no match found
        confidence: low
      - regex: '\b[1-9]\d* (?:slots )?are rejected by your job''s requirements'
        confidence: low
      - said: '(?:jobs?|requirements?) (?:\w+ ){0,3}(?:not|n''t|never|cannot) (?:be |get |being )?match'
        confidence: low
      - said: '(?:unmatchable|no matching (?:slots?|machines?|resources?|nodes?))'
        confidence: low
    unless:
      - regex: '\b[1-9]\d* (?:slots )?(?:are (?:able|available) to run your job|match and are (?:willing|already running)|match,? but are serving|would match if drained)'
    explanation: >-
      The job's requirements, which include its requests for memory, cores and disk, and the machines' own
      policies leave no slot that both sides accept.
    fix:
      - text: 'Find the first condition that no slot meets, and relax it:'
        command: condor_q -better-analyze {job}
    ask: [analyze, submit-file, status]
    references: [src/condor_q.V6/queue_analyze.cpp, src/condor_negotiator.V6/matchmaker.cpp]
    examples:
      - |
        WARNING:  Be advised:
           No machines matched the jobs's constraints
