# Slots that will not have the job, and pools with no slot for it.
schema: 1
causes:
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
      - {text: "See which part of a machine's policy fails:", command: "condor_q -better-analyze -reverse -machine {host} {job}"}
      - {text: "Add what it asks for to the job, or ask that machine's administrator."}
    references: [src/condor_q.V6/jobmatch.cpp]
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
    references: [src/condor_q.V6/jobmatch.cpp]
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
    references: [src/condor_q.V6/jobmatch.cpp]
    examples:
      - '71.000:  Run analysis summary ignoring user priority.  Of 0 machines,'

  - id: match-request-above-offer
    category: match-requirements
    title: The jobs ask for more than any slot offers
    confidence: medium
    symptoms: [idle]
    when:
      - regex: Max_?Wall_?Time|Max_?Mem(?:ory|MBs)
        confidence: low
      - said: '(?:request|ask|need|requir)\w* (?:\w+ ){0,3}more (?:memory|ram|cores|cpus|disk|gpus|wall ?time|time|resources) than (?:\w+ ){0,3}(?:any|available|slots?|nodes?|machines?|pilots?|sites?|workers?)'
      - said: '(?:no|none of the|none of our) (?:\w+ )?(?:slots?|nodes?|machines?|pilots?|workers?|glideins?) (?:\w+ )?(?:has|have|with|offers?|provides?) (?:that|so|enough|this|as|\d+)\b'
      - {said: '(?:request|ask for|need)s? \d+ ?(?:cores|cpus|gpus|[gt]b)\b[^?]{0,60}(?:largest|biggest|only ha(?:ve|s)|at most|no (?:node|machine|slot))'}
      - said: '\b(?:bytes|terabytes|petabytes|wrong units?|\d{8,} ?[MG]i?B)\b|request_?(?:memory|cpus) ?= ?\d{7,}'
        also: 'memory|disk|request'
        confidence: low
      - said: 'request_(?:gpus|cpus|memory|disk)|\b(?:multi-?core|whole[ -]node|high[ -]memory|large|big|gpu) jobs?\b'
        also: '\bidle\b|never (?:start|run)|(?:not|n''t) (?:start|match)'
        confidence: low
    needs:
      - fact: symptom
        where: {name: idle}
    explanation: >-
      A job starts only on a slot that has all the memory, cores, disk and run time that it requests. If none
      does, the job stays idle without any error.
    fix:
      - text: Lower the request to what the largest slot offers, or split the work into smaller jobs.
    ask: [analyze, job-ad]
    references: [src/condor_q.V6/jobmatch.cpp]
    examples:
      - The jobs stay idle. I notice that they request more memory than any node has.
      - "They stay idle: they request 96 cores and our largest machine has 48."
      - "My jobs stay idle. The tool gives the memory in bytes."
      - "Only the multicore jobs stay idle."
      - "The jobs are idle, and none of our nodes has 96 cores."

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
      - said: '(?:glideins?|pilots?|slots?|machines?|nodes?|workers?) (?:\w+ ){0,4}(?:not|n''t|never) (?:\w+ )?match'
        confidence: low
      - said: '(?:requirements?|start) (?:expression|line|clause)s?\b.{0,60}(?:never|cannot|can''t|impossible|(?:not|n''t) (?:be )?(?:match|satisf|met)|too (?:strict|restrictive)|excludes?)'
        confidence: low
      - said: '\b(?:idle|never (?:start|run))\b.{0,200}\brequirements ?= ?\S'
        confidence: low
      - said: '\brequirements ?= ?\S.{0,200}\b(?:idle|never (?:start|run))\b'
        confidence: low
      - {said: '(?:requirements?|desired_?sites|site ?(?:white)?list)\W? (?:\w+ ){0,2}(?:wrong|incorrect|too (?:strict|tight)|unsatisfiable|empty|(?:contains?|lists?|names?) only)', with: '\bidle\b|\bpending\b|never (?:start|run)', confidence: low}
      - {said: '\bjobs? (?:still )?(?:requires?|asks? for|requests?) \S+ (?:\S+ )?but (?:\w+ ){0,3}(?:nodes?|machines?|slots?|workers?|pilots?|sites?)\b', with: '\bidle\b|\bpending\b|never (?:start|run)', confidence: low}
      - {regex: 'Found 0 potential dedicated resources', with: 'parallel|\bMPI\b', confidence: low}
    unless:
      - regex: '\b[1-9]\d* (?:slots )?(?:are (?:able|available) to run your job|match and are (?:willing|already running)|match,? but are serving|would match if drained)'
    explanation: >-
      The job's requirements, which include its requests for memory, cores and disk, and the machines' own
      policies leave no slot that both sides accept.
    fix:
      - text: 'Relax the first condition that no slot meets. To find it:'
        command: condor_q -better-analyze {job}
    ask: [analyze, submit-file, status]
    references: [src/condor_q.V6/jobmatch.cpp, src/condor_negotiator.V6/matchmaker.cpp]
    examples:
      - |
        WARNING:  Be advised:
           No machines matched the jobs's constraints
      - "The parallel job is idle.\n\n04/02/24 09:00:00 Found 0 potential dedicated resources in 0 seconds"
