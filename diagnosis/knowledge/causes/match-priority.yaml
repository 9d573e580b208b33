# Jobs that could run but wait their turn.
schema: 1
causes:
  - id: wait-concurrency-limit
    category: match-priority
    title: The job is waiting for a concurrency limit
    confidence: high
    symptoms: [idle]
    when:
      - regex: 'concurrency limit (?:(?P<name>\S+) )?reached'
      - {said: '(?:hits?|hitting|reach\w+|blocked by|held back by) (?:\w+ ){0,2}concurrency[ _]limit', confidence: medium}
    explains: [match-no-slot, wait-for-turn]
    explanation: >-
      The job needs a share of {name|a limited resource}, and not enough is free. It starts when other jobs
      give theirs back, or never if it asks for more than the whole limit.
    fix:
      - text: "Compare the job's concurrency_limits with the limits, on the central manager:"
        command: condor_config_val -dump _LIMIT
      - text: If the limit is too low, raise it there and run condor_reconfig.
        who: admin
    ask: [analyze]
    references: [src/condor_negotiator.V6/matchmaker.cpp]
    examples:
      - 'Reason for last match failure: concurrency limit solver reached'

  - id: wait-running-job-limit
    category: match-priority
    title: The submit host is already running as many jobs as it may
    confidence: high
    symptoms: [idle]
    when:
      - text: Reached MAX_JOBS_RUNNING
      - text: has hit the MAX_JOBS_RUNNING limit
      - regex: '^\W*MAX_JOBS_RUNNING ?= ?\d{1,2}$'
        log: [configuration]
        confidence: low
      - {said: '(?:hits?|hitting|reach\w+|capped (?:by|at)|limited by) (?:\w+ )?\W?MAX_JOBS_RUNNING', confidence: medium}
    explains: [match-no-slot, wait-for-turn]
    explanation: >-
      The schedd starts no more jobs once MAX_JOBS_RUNNING are running, however many slots are free. The rest
      start as those finish.
    fix:
      - text: >-
          Raise the limit if the host has the memory for more shadows, then run condor_reconfig. To see
          where it is set:
        who: admin
        command: condor_config_val -verbose MAX_JOBS_RUNNING
    ask: [sched-log]
    references: [src/condor_schedd.V6/schedd.cpp, src/condor_q.V6/jobmatch.cpp]
    examples:
      - '03/04/25 10:00:01 (pid:811) Reached MAX_JOBS_RUNNING: no more can run, 0 jobs matched'

  - id: wait-local-universe-limit
    category: match-priority
    title: The submit host's policy is not starting any more local or scheduler universe jobs
    confidence: medium
    symptoms: [idle]
    when:
      - regex: 'this schedd''s (?:policy \S+|\S+ policy) (?:evalu?a?tes to false|failed to eval)'
      - regex: START_(?:LOCAL|SCHEDULER)_UNIVERSE.{0,80}(?:false|evaluated to)
    explanation: >-
      Such jobs, DAGMan among them, run on the submit host itself. START_LOCAL_UNIVERSE and
      START_SCHEDULER_UNIVERSE decide how many may run at once.
    fix:
      - text: 'Look at the two policies:'
        command: condor_config_val START_LOCAL_UNIVERSE START_SCHEDULER_UNIVERSE
    ask: [queue, sched-log]
    references: [src/condor_q.V6/jobmatch.cpp]
    examples:
      - WARNING -- this schedd's policy START_SCHEDULER_UNIVERSE evalutes to false for this job.

  - id: wait-group-quota
    category: match-priority
    title: The job's accounting group has used up its quota
    confidence: medium
    symptoms: [idle]
    when:
      - text: group quota exceeded
        confidence: high
      - regex: 'Group \S+ is using its quota'
      - regex: 'Group \S+ - skipping, (?:at or over quota|zero slots allocated)'
        not: '<none>'
      - said: '(?:group|accounting) quotas?\b.{0,60}(?:idle|not (?:start|run)|starv|exceed|used up)'
        confidence: low
    explains: [match-no-slot, wait-for-turn]
    explanation: >-
      A group gets no more slots than its quota, even when machines are free, unless it may take surplus.
    fix:
      - text: "Compare each group's quota with its use:"
        command: condor_userprio -quotas
      - text: 'To let groups use idle machines, set this on the central manager and run condor_reconfig:'
        who: admin
        config: GROUP_ACCEPT_SURPLUS = true
    ask: [userprio, analyze, negotiator-log]
    references: [src/condor_negotiator.V6/matchmaker.cpp]
    examples:
      - '03/04/25 10:00:01 Group group_optics - skipping, at or over quota (quota=20) (usage=20)'

  - id: wait-user-ceiling
    category: match-priority
    title: You have reached the cap on how much of the pool one user may hold
    confidence: high
    symptoms: [idle]
    when:
      # The largest integer stands for no ceiling.
      - {text: skipped because submitterCeiling remaining is, not: remaining is 2147\d+}
      - text: submitter has hit the ceiling
    explains: [match-no-slot, wait-for-turn]
    explanation: >-
      An administrator has set a ceiling on your cores. More jobs start only as your running ones finish.
    fix:
      - text: 'Change it with "condor_userprio -setceiling USER NUMBER". To see the ceilings:'
        who: admin
        command: condor_userprio -all
    references: [src/condor_negotiator.V6/matchmaker.cpp]
    examples:
      - '03/04/25 10:00:01   Negotiation with kim@example.net skipped because submitterCeiling remaining is 0'
    counter_examples:
      - '03/04/25 10:00:01   Negotiation with kim@example.net skipped because submitterCeiling remaining is 2147483647'

  - id: wait-fair-share
    category: match-priority
    title: Other users are ahead of you in the pool's fair share
    confidence: medium
    symptoms: [idle]
    when:
      - regex: '(?:match failure:|Rejected \d+\.\d+ .*:|LastRejMatchReason =) "?(?:insufficient priority|submitter limit exceeded|fair share exceeded|PREEMPTION_REQUIREMENTS == False)'
      - regex: '\b[1-9]\d* (?:slots )?match,? but are serving users with a better priority'
      - said: '(?:user ?prio\w*|fair[- ]?share|effective priority)\b.{0,60}(?:idle|wait|starv|worse|too high)'
        confidence: low
      - said: '(?:another|other|one|a single) users?\b.{0,60}(?:tak\w+|us\w+|hog\w*|occup\w+|fill\w*) (?:up )?(?:all|most|the whole|the entire)\b.{0,20}(?:slots|cores|pool|cluster|machines|nodes)'
        confidence: low
      - {said: '\b(?:jobs?|users?|workflows?|groups?) (?:\w+ ){0,2}starv(?:e|es|ed|ing)\b|(?:waits?|waiting|stuck|queued) behind (?:\w+ ){0,3}(?:jobs|users?|workflows?)', confidence: low}
      - said: '\b(?:colleague|other (?:users?|people|groups?)|another user|someone else)\W?s?\W? jobs\b'
        also: '\b(?:start|run)\w* (?:\w+ )?(?:first|before|ahead|right away|at once|immediately)|submitted (?:\w+ )?(?:later|after)'
        confidence: low
    explains: [match-no-slot, wait-pool-busy, wait-for-turn]
    explanation: >-
      Slots go first to those who have used the pool least of late. Your jobs can run, and will start as slots
      come free and your recent use fades.
    fix:
      - text: 'See where you stand; a lower number goes first:'
        command: condor_userprio -allusers
    ask: [userprio, analyze]
    references: [src/condor_negotiator.V6/matchmaker.cpp, 'V7_8_8:src/condor_q.V6/queue.cpp']
    examples:
      - 'Reason for last match failure: insufficient priority'
      - "Our condor jobs are stuck behind another group's, and small users starve."
      - "Mine are idle while other users' jobs start at once."

  - id: wait-pool-busy
    category: match-priority
    title: The machines that suit the job are all busy
    confidence: medium
    symptoms: [idle]
    when:
      - regex: '\b[1-9]\d* (?:slots )?match,? but are serving other users'
      - regex: '\b[1-9]\d* (?:slots )?match and are already running (?:one of )?your jobs'
      - regex: '\b[1-9]\d* (?:slots )?would match if drained'
      - regex: '\b[1-9]\d* (?:slots )?match,? but (?:will not currently preempt|current work outranks)'
      - said: '(?:pool|cluster|farm|queue) (?:is|was|seems) (?:\w+ )?(?:full|busy|saturated)\b'
        confidence: low
    unless:
      - regex: '\b[1-9]\d* are (?:able|available) to run your job'
    explains: [match-no-slot, wait-for-turn]
    explanation: >-
      Some machines could run the job, but their room is taken. It will start when enough comes free on one of
      them, which takes longer for a large request.
    fix:
      - text: Wait, or ask only for the cores and memory that the job really uses.
    ask: [userprio, status]
    references: [src/condor_q.V6/jobmatch.cpp]
    examples:
      - |
        71.000:  Run analysis summary ignoring user priority.  Of 12 machines,
              0 are rejected by your job's requirements
             12 match but are serving other users
              0 are able to run your job

  - id: wait-deferred-start
    category: match-priority
    title: The job is waiting for the start time that it asked for
    confidence: medium
    symptoms: [idle]
    when:
      - regex: '\bDeferralTime = \d{9}'
      - regex: '\bDeferralTime - (?:MY\.)?DeferralPrepTime'
    needs:
      - fact: symptom
        where: {name: idle}
    explains: [match-no-slot, match-condition-unmet]
    explanation: >-
      With deferral_time or the cron_ commands, a job is not matched until shortly before its start time.
    fix:
      - text: 'Check the time, which is in seconds since 1970:'
        command: condor_q {job} -af DeferralTime
    ask: [submit-file]
    references: [docs/users-manual/job-scheduling.rst]
    examples:
      - |
        My job stays idle.

        DeferralTime = 1893456000

  - id: wait-for-turn
    category: match-priority
    title: The job can run and is waiting its turn
    confidence: low
    general: true
    symptoms: [idle]
    when:
      - regex: '\b[1-9]\d* (?:are (?:able|available) to run your job|slots match and are willing to run your job)'
      - text: has not yet been considered by the matchmaker
    needs:
      - fact: symptom
        where: {name: idle}
    explanation: >-
      Nothing here rules the job out. It may only be waiting for the next negotiation cycle, or be held back by a
      limit or a priority that the analysis does not look at. Older versions also count a machine as able while
      other jobs fill it.
    ask: [userprio, negotiator-log, sched-log]
    references: [src/condor_q.V6/jobmatch.cpp]
    examples:
      - |
        My job stays idle.

        71.000:  Run analysis summary ignoring user priority.  Of 12 machines,
             12 are able to run your job
harmless:
  - id: job-still-unmatched
    aftermath: true
    when:
      - text: 'Reason for last match failure: no match found'
    why: The negotiator found no free slot for the job; the rest of the analysis says why.
    examples:
      - 'Reason for last match failure: no match found'

  - id: negotiation-routine
    when:
      - regex: 'Reached submitter resource limit: \S+ \.\.\. stopping'
      - text: 'Hit submitter limit: done negotiating'
      - text: Got NO_MORE_JOBS
      - regex: 'Out of (?:servers|jobs|requests) - \d+ jobs matched'
      - text: No PREEMPTION_REQUIREMENTS expression in config file
      - text: 'Warning: Found no submitters'
      - regex: Analysis is (?:meaningless|only meaningful) for
      - regex: '\b0 (?:slots )?(?:are rejected by your job''s|reject your job because)'
      - regex: '^Last (?:failed|successful) match:'
      - text: No successful match recorded
      - text: 'GridAd : Inserting'
      - text: Analysis is not complete for
      - regex: '^Last (?:failed|successful) match for this autocluster'
    why: These are the ordinary steps and counts of matchmaking.
    examples:
      - '03/04/25 10:00:01     Reached submitter resource limit: 4.000000 ... stopping'
