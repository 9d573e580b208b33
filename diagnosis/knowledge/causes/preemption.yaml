# The job was evicted on purpose.
schema: 1
causes:
  - id: evicted-by-host-policy
    category: preemption
    title: The execute host's PREEMPT policy evicted the job
    confidence: high
    symptoms: [restarting]
    when:
      - text: PREEMPT expression evaluated to True
      - text: PREEMPT is TRUE
      - {fact: hold, where: {code: 1011}}
      - said: '\b(?:kicked|evicted|vacated|killed|preempted)\b[^.?]{0,50}(?:owner (?:comes|returns|logs)|keyboard|mouse|someone logs in)'
        confidence: medium
    explains: &effects [job-evicted, job-got-sigterm, killed-from-outside, starter-killed, job-killed-hard]
    explanation: >-
      The machine's owner has a rule for when jobs must leave, such as a time limit or someone using
      the keyboard. The job goes back to the queue, and starts from the beginning unless it saves
      checkpoints.
    fix:
      - &survive {text: "If the job is long, have it save checkpoints or split it, so that an eviction costs little."}
      - {who: admin, text: "See the rule on that host:", command: condor_config_val -verbose PREEMPT}
    references: &states [src/condor_startd.V6/ResState.cpp, docs/codes-other-values/vacate-code-table.rst]
    examples:
      - "03/02/25 10:00:00 slot1_1: State change: PREEMPT is TRUE"
      - "Jobs on the desktops are evicted as soon as someone logs in."

  - id: preempted-by-priority
    category: preemption
    title: The job lost its slot to a user with better priority
    confidence: high
    symptoms: [restarting]
    when:
      - regex: 'Preempted for a Priority user|preempting claim based on user priority'
      - {fact: hold, where: {code: 1019}}
      - {regex: 'Preempting \S+ \(user prio=', confidence: medium}
      - {said: '(?:kicked (?:off|out)|preempted|evicted|displaced)\b[^.?]{0,30}by (?:\w+ ){0,2}(?:higher|better)[ -]prio', confidence: medium}
    explains: *effects
    explanation: >-
      This pool lets a user who has had less than their share take a running slot. The evicted job
      returns to the queue by itself.
    ask: [userprio]
    fix:
      - *survive
      - {who: admin, text: "To let jobs finish first, give them time (in seconds) on the execute hosts:", config: MAXJOBRETIREMENTTIME = 86400}
    references: *states
    examples: ["03/02/25 10:00:00 slot1: State change: preempting claim based on user priority"]

  - id: preempted-by-rank
    category: preemption
    title: The job lost its slot to one that the machine prefers
    confidence: high
    symptoms: [restarting]
    when:
      - regex: 'Preempted for a higher Ranked job|preempting claim based on machine rank'
      - {fact: hold, where: {code: 1018}}
    explains: [preempted-by-priority, job-evicted, job-got-sigterm, killed-from-outside]
    explanation: >-
      The machine's RANK favours certain jobs, usually its owners', and one of those takes the slot
      whatever your priority.
    fix:
      - *survive
      - {text: "Or keep off that machine:", submit: 'requirements = (Machine != "HOST")'}
    references: *states
    examples: ["03/02/25 10:00:00 slot1: State change: preempting claim based on machine rank"]

  - id: evicted-by-drain
    category: preemption
    title: The job was evicted because its machine was being drained
    confidence: high
    symptoms: [restarting]
    when:
      - text: Startd was draining
      - {fact: hold, where: {code: 1014}}
      - {regex: 'Initiating (?:graceful|quick|fast) draining|Processing drain request from|badput caused by draining', confidence: medium}
      - {said: '(?:killed|evicted|vacated|restart\w*)\b[^.?]{0,30}(?:when|while|because|as|by|during) (?:\w+ ){0,3}(?:drain(?:s|ed|ing)?|defrag)\b', confidence: low}
    explains: *effects
    explanation: >-
      An administrator or the defrag daemon asked the machine to empty itself. Jobs get only their
      retirement time to finish, which is none by default, and then return to the queue.
    ask: [user-log, start-log]
    fix:
      - text: The job will run again by itself.
      - {who: admin, text: "To let jobs finish during a drain, give them time (in seconds) on the execute hosts:", config: MAXJOBRETIREMENTTIME = 86400}
    references: [src/condor_startd.V6/ResMgr.cpp]
    examples:
      - "004 (95.000.000) 2025-03-02 10:00:09 Job was evicted. Code 1014 Subcode 0\n\tReason: Startd was draining\n..."
      - "Long condor jobs get killed when their node is drained."

  - id: vacated-by-command
    category: preemption
    title: Someone told HTCondor to vacate the job
    confidence: high
    symptoms: [restarting]
    when:
      - regex: 'Claim vacated by the administrator|User requested the job to vacate|received VACATE_(?:ALL_CLAIMS|ALL_FAST|CLAIM)|Claim was coalesced|Job vacated by schedd'
      - {fact: hold, where: {code: '1004|1010|1015|1022'}}
    explains: *effects
    explanation: >-
      A person or a script ran condor_vacate, condor_vacate_job or condor_now. Nothing is wrong with
      the job, which returns to the queue.
    fix: [{text: "The job will run again by itself. If this keeps happening, ask the administrators what sends the command."}]
    references: [src/condor_startd.V6/command.cpp, src/condor_shadow.V6.1/shadow_v61_main.cpp]
    examples: ["03/02/25 10:00:00 State change: received VACATE_ALL_CLAIMS command"]

  - id: evicted-by-shutdown
    category: preemption
    title: The job was evicted because HTCondor on its machine was shut down
    confidence: high
    symptoms: [restarting]
    when:
      - regex: 'Startd was shutdown|Startd hibernated'
      - {fact: hold, where: {code: '1013|1016|1037'}}
      - {regex: 'shutdown (?:graceful|fast)|Performing (?:graceful|fast) shutdown', log: [StartLog], confidence: low}
      - {said: '\b(?:pilots?|glideins?|(?:spot|preemptible) \w+|allocation)\b.{0,60}(?:end of (?:its|their) (?:life|wall ?time)|expir\w+|(?:runs?|ran) out of (?:wall ?)?time|shuts? down|(?:is|are|was|were|gets?) (?:reclaimed|terminated))', also: 'kill|evict|lost|restart|preempt|dies?', confidence: medium}
      - {regex: 'CANCELLED AT \S+ DUE TO PREEMPTION', confidence: medium}
    explains: *effects
    explanation: >-
      The execute host was stopped, restarted or put to sleep, or it was a pilot at the end of its
      life. The job returns to the queue.
    ask: [user-log, master-log]
    fix:
      - *survive
      - {who: admin, text: "Before maintenance, stop a host with condor_off -peaceful, which waits for its jobs."}
    references: [src/condor_startd.V6/startd_main.cpp]
    examples: ["004 (96.000.000) 2025-03-02 10:00:09 Job was evicted. Code 1013 Subcode 0\n\tReason: Startd was shutdown\n..."]

  - id: vacated-by-submit-policy
    category: preemption
    title: A rule on the submit host evicted the job
    confidence: medium
    symptoms: [restarting]
    when:
      - {fact: policy, where: {action: vacate, result: 'true', about: other}}
      - {fact: hold, where: {code: '1000|1001'}}
      - regex: 'Preempting \d+ jobs due to MAX_JOBS_RUNNING'
    explains: *effects
    explanation: >-
      The schedd took the job off its machine, because periodic_vacate or SYSTEM_PERIODIC_VACATE was
      true, or because it had to run fewer jobs.
    ask: [submit-file, sched-log]
    fix: [{text: "Check the submit file for periodic_vacate, and the pool's rule:", command: condor_config_val -dump SYSTEM_PERIODIC_VACATE}]
    references: [src/condor_schedd.V6/schedd.cpp, docs/users-manual/automatic-job-management.rst]
    examples: ["03/02/25 10:00:00 (pid:77) Preempting 40 jobs due to MAX_JOBS_RUNNING change"]

  - id: suspended-by-host-policy
    category: preemption
    title: The execute host paused the job
    confidence: medium
    when:
      - text: SUSPEND is TRUE
      - text: Job was suspended
    explanation: >-
      The machine's SUSPEND rule pauses jobs, typically while someone uses it. The job keeps its
      slot and goes on later, or is evicted if the pause lasts. condor_suspend has the same effect.
    ask: [start-log, user-log]
    fix: [{who: admin, text: "On a machine meant only for jobs, switch that off:", config: WANT_SUSPEND = false}]
    references: *states
    examples: ["010 (97.000.000) 2025-03-02 10:00:09 Job was suspended.\n\tNumber of processes actually suspended: 2\n..."]

  - id: job-evicted
    category: preemption
    title: The job was taken off its machine before it finished
    confidence: low
    general: true
    symptoms: [restarting]
    when:
      - {regex: 'Job was evicted|is being evicted from', not: 'Code \d{1,2} Subcode|Code 10(?:0[236-8]|2[0134])|was requeued'}
      - said: '(?:jobs?|workers?)\b.{0,40}(?:gets?|getting|got|being|were|was|are|keeps?) (?:\w+ )?(?:preempted|pre-empted|evicted)'
      - said: '\b(?:evicted|preempted) (?:jobs?|workers?)|(?:due to|because of|lost to) (?:evictions?|preemption)'
    explanation: >-
      An eviction is usually the pool's doing: the machine's policy, a user with better priority, a
      drain or a shutdown. The StartLog on that machine says which.
    ask: [user-log, start-log, shadow-log]
    fix: [*survive]
    references: *states
    examples: ["004 (98.000.000) 2025-03-02 10:00:09 Job was evicted.\n\t(0) Job was not checkpointed.\n...",
               "004 (99.000.000) 2025-03-02 10:00:09 Job was evicted. Code 1005 Subcode 0\n\tReason: Unspecified job interruption\n..."]
