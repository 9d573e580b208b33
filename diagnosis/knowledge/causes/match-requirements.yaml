# Conditions of the job's own that no slot meets.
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
    references: [src/condor_q.V6/jobmatch.cpp]
    examples:
      - |
        The Requirements expression for job 71.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [0]          40  TARGET.Arch == "X86_64"
        [5]           0  TARGET.Memory >= RequestMemory

  - id: match-memory-wrong-unit
    category: match-requirements
    title: The memory request was written in bytes or kilobytes, but is read as megabytes
    confidence: medium
    symptoms: [idle]
    when:
      - {regex: '^request_?memory ?= ?\d{7,}$', log: [submit file]}
      - regex: '\brequest_?memory["'']? ?[=:] ?["'']?\d{7,}\b'
      - {regex: 'condor_q .*-a(?:f|utoformat)\b.* RequestMemory$', with: '^(?:\S+ )*\d{8,}$'}
    needs: [{fact: symptom, where: {name: idle}}]
    unless:
      - regex: '\b[1-9]\d* (?:slots )?are (?:able|available) to run your job'
      - {regex: '^request_memory ?= ?[\d.]+ ?[KMGT]', log: [submit file]}
      - regex: 'request_memory ?= ?[\d.]+ ?[KMGT]'
    explains: [match-no-slot]
    explanation: >-
      A bare number in request_memory means megabytes, so this job asks for a terabyte or more, and waits for a
      machine that has it.
    ask: [analyze]
    fix:
      - {text: "Give the amount with a unit, for example:", submit: request_memory = 4GB}
      - {text: "Correct a job that is already waiting (here to 4096 MB):", command: "condor_qedit {job} RequestMemory 4096"}
    references: [docs/man-pages/htcondor-jdl.rst]
    examples:
      - "My job stays idle.\n\nexecutable = align\nrequest_memory = 2147483648\nqueue"
      - "The workers never start. The tool's description has 'request_memory': '16000000000' in it."
      - "Both jobs are idle.\n\n$ condor_q -af Owner RequestMemory\nkim 8589934592\nkim 8589934592"
    counter_examples:
      - "My job stays idle.\n\nexecutable = align\nrequest_memory = 128000\nqueue"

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
      - text: 'Lower request_cpus to fit. To see what the slots offer:'
        command: condor_status -af Name TotalSlotCpus Cpus
    references: [src/condor_q.V6/jobmatch.cpp]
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
      - text: 'Lower request_disk to fit. To see what the slots have, in kilobytes:'
        command: condor_status -af Name Disk
    references: [src/condor_q.V6/jobmatch.cpp]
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
    confidence: medium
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
      - text: 'Ask for no more than one machine has. To see the GPUs in the pool:'
        command: condor_status -constraint 'TotalGPUs > 0' -af Machine TotalGPUs GPUs_DeviceName GPUs_Capability
      - text: 'If a machine with GPUs is not listed, add this there and restart HTCondor:'
        who: admin
        config: 'use feature : GPUs'
    references: [src/condor_q.V6/jobmatch.cpp]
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
      - text: "Name a platform that the pool has in the job's requirements. To list them:"
        command: condor_status -af Arch OpSys OpSysAndVer | sort | uniq -c
    references: [src/condor_q.V6/jobmatch.cpp]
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
      - said: '\bjobs? (?:\w+ ){0,3}(?:runs?|starts?) (?:only )?on the (?:submit|head|access|local) ?(?:host|node|machine|point)'
        also: '\bonly\b'
        with: 'should_transfer_files ?= ?no\b|FileSystemDomain'
        confidence: medium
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
    references: [src/condor_q.V6/jobmatch.cpp, src/condor_utils/submit_utils.cpp]
    examples:
      - |
        The Requirements expression for job 71.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [0]          40  TARGET.Arch == "X86_64"
        [7]           0  TARGET.FileSystemDomain == MY.FileSystemDomain
      - With should_transfer_files = NO my jobs run only on the submit host, and the rest stay idle.

  - id: match-feature-missing
    category: match-requirements
    title: No machine advertises a feature that the job needs
    confidence: high
    symptoms: [idle]
    when:
      - fact: unmatched
        where: {condition: '.*\bHas_?[A-Za-z].*'}
        not: PluginMethods|Has_?(?:Docker|Singularity|Container|SIF|VM)
      # Then the fault may well be a broken runtime on the hosts.
      - {fact: unmatched, where: {condition: '.*\bHas_?(?:Docker|Singularity|Container|SIF|VM).*'}, confidence: medium}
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
    ask: [slot-ad, start-log]
    references: [src/condor_q.V6/jobmatch.cpp]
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
        not: '\b(?:Memory|Cpus|Disk|OpSys\w*|Arch|Microarch|FileSystemDomain|Has_?[A-Za-z]\w*)\b|GPUs|CUDA|\[\d+\] && \['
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
    references: [src/condor_q.V6/jobmatch.cpp]
    examples:
      - |
        The Requirements expression for job 71.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [0]           0  TARGET.Machine == "e99.example.net"

  - id: match-conditions-conflict
    category: match-requirements
    title: Each of the job's requirements suits some machine, but none suits them all
    confidence: high
    symptoms: [idle]
    when:
      - fact: unmatched
        where: {condition: '(?:0 )?\[\d+\] && \[\d+\].*'}
    unless:
      - regex: '\b[1-9]\d* (?:slots )?(?:are (?:able|available) to run your job|match and are (?:willing|already running)|match,? but are serving|would match if drained)'
      - fact: unmatched
        where: {condition: '(?:0 )?[^\[0].*'}
    explains: [match-no-slot]
    explanation: >-
      The step with 0 matches joins earlier steps. Each of those is met by some slots, but never by the same one.
    fix:
      - text: Relax one of the steps that it names, and submit again.
    references: [src/condor_q.V6/jobmatch.cpp]
    examples:
      - |
        The Requirements expression for job 71.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [1]           8  TARGET.HasSingularity
        [2]          40  TARGET.Memory >= RequestMemory
        [3]           0  [1] && [2]
