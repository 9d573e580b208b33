# A person or a policy held or removed the job, for a reason other than memory, disk or time.
schema: 1
causes:
  - id: held-by-a-person
    category: job-policy
    title: Someone put the job on hold with condor_hold
    confidence: high
    symptoms: [held]
    when:
      - regex: 'via condor_hold(?: \(by user (?P<user>[^)]+)\))?'
      - {fact: hold, where: {code: 1}, confidence: medium}
    explains: &effects ["category:preemption", killed-from-outside, job-got-sigterm]
    explanation: >-
      The hold was asked for by {user|the job's owner or an administrator}, by hand or through a
      script. HTCondor found nothing wrong with the job.
    ask: [hold-reason]
    fix: [{text: "If it was not you, ask why first. Then release it:", command: "condor_release {job}"}]
    references: [src/condor_rm.V6/rm.cpp]
    examples: ["012 (80.000.000) 2025-03-02 10:00:09 Job was held.\n\tvia condor_hold (by user kim)\n\tCode 1 Subcode 0\n..."]

  - id: removed-by-a-person
    category: job-policy
    title: Someone, or a program acting for them, removed the job
    confidence: medium
    general: true
    symptoms: [removed]
    when:
      - regex: 'via condor_rm(?: -\w+)?(?: \(by user (?P<user>[^)]+)\))?'
      - regex: 'Python-initiated action\.?(?: \(by user (?P<user>[^)]+)\))?'
    explains: [job-got-sigterm, job-evicted]
    explanation: >-
      The removal was asked for under the account of {user|the job's owner or an administrator}.
      Workflow tools do this when they shut down or give up on a job.
    ask: [user-log, history]
    fix: [{text: "If it was not you, look in your workflow tool's log at that time, or ask the account's owner. A removed job must be submitted again."}]
    references: [src/condor_rm.V6/rm.cpp, bindings/python/htcondor2/_schedd.py]
    examples: ["My job vanished.\n009 (81.000.000) 2025-03-02 10:00:09 Job was aborted.\n\tvia condor_rm (by user ops)\n..."]

  - id: submitted-on-hold
    category: job-policy
    title: The job was submitted on hold
    confidence: high
    symptoms: [held, idle]
    when:
      - text: submitted on hold at user's request
      - {fact: hold, where: {code: 15}}
      - {regex: '^hold ?= ?true$', log: [submit file], confidence: medium}
    explanation: >-
      The submit description has hold = true, so the job waits until it is released.
    fix: [{text: "Release it, and remove that line for future jobs:", command: "condor_release {job}"}]
    references: [src/condor_utils/submit_utils.cpp]
    examples: ["82.0 kim 3/2 10:00 submitted on hold at user's request"]

  - id: own-periodic-policy
    category: job-policy
    title: The job's own periodic_hold or periodic_remove expression became true
    confidence: high
    symptoms: [held, removed]
    when:
      # A hidden expression reads as underscores. A long one tests many things, perhaps memory or time.
      - {fact: policy, where: {owner: job, name: 'Periodic(?:Hold|Remove)|TimerRemove', result: 'true', about: other}, not: &long '_{120}'}
      - {fact: policy, where: {owner: job, name: 'Periodic(?:Hold|Remove)', result: 'true', about: other}, confidence: medium}
    # These only clear away a job that some other fault has stopped.
    unless: &tidying
      - &waited {fact: policy-text, where: {expression: '[^|]*JobStatus ?=[=?]+ ?[15]\b[^|]*(?:EnteredCurrentStatus|QDate)[^|]*'}, also: 'Periodic_?Remove'}
      - &restarted {fact: policy-text, where: {expression: '[^|]*(?:JobRunCount|NumJobStarts|NumShadowStarts) ?(?:> ?[1-9]|>= ?(?:[2-9]|1\d))[^|]*'}, also: 'Periodic_?(?:Hold|Remove)'}
    explains: *effects
    explanation: >-
      HTCondor checks the job's {name|periodic} expression at intervals and acts as soon as it is
      true. It comes from the submit file, or from the tool that wrote it.
    fix:
      - text: Correct or remove the expression in the submit file. A released job is held again while it stays true.
      - {text: "For a job that is held, switch it off and release the job:", command: "condor_qedit {job} PeriodicHold false && condor_release {job}"}
    ask: [{id: history, why: "The job's record, to see which part of the expression was true"}]
    references: [src/condor_utils/user_job_policy.cpp, docs/users-manual/automatic-job-management.rst]
    examples: ["The job attribute PeriodicHold expression 'NumJobStarts > 0' evaluated to TRUE"]

  - id: held-by-exit-policy
    category: job-policy
    title: The job ended, and its on_exit_hold expression put it on hold
    confidence: medium
    symptoms: [held]
    when:
      - {fact: policy, where: {name: 'OnExitHold|SYSTEM_ON_EXIT_HOLD', result: 'true'}}
      - {regex: 'OnExitHold expression .*evaluated to TRUE'}
      - {said: 'on_?exit_?hold\W? (?:\w+ )?(?:puts?|holds?|fires?|triggers?)\b', confidence: low}
    explains: [job-exited-nonzero, job-evicted]
    explanation: >-
      The program ran to its end, and the way that it ended made on_exit_hold true. That normally
      means a non-zero exit code or a signal, so the reason is in the job's own output.
    ask: [job-stderr, job-ad]
    fix:
      - {text: "Read the job's error file. To see how the job ended and where that file is:", command: "condor_q {job} -af ExitCode ExitSignal Err"}
      - {text: "Once that is mended, run it again:", command: "condor_release {job}"}
    references: [src/condor_utils/user_job_policy.cpp, docs/users-manual/automatic-job-management.rst]
    examples: ["The job attribute OnExitHold expression 'ExitCode != 0' evaluated to TRUE"]

  - id: requeued-by-exit-policy
    category: job-policy
    title: The job's on_exit_remove expression sends it back to the queue each time it ends
    confidence: medium
    symptoms: [restarting]
    when:
      - {regex: 'OnExitRemove expression .*evaluated to FALSE', not: 'return value [1-9]|Abnormal termination'}
      - {regex: 'Job terminated and was requeued', also: 'return value 0'}
      - regex: '^on_exit_remove ?= ?\(? ?(?:false|(?:\(?ExitBySignal ?=[=?]+ ?false\)? ?&& ?\(?)?ExitCode ?(?:=[=?]=? ?[1-9]\d*|(?:!=|=!=|>) ?0))[ )]*$'
        log: [submit file]
        with: '\b(?:runs?|ran|starts?|started|running) (?:over|again)|re-?(?:runs?|start|queue)|back to idle|never leaves?|over and over'
        note: false for a job that exits with 0
    # Then the job is being retried because it failed, as max_retries asks.
    unless: [{fact: exit, where: {who: job, status: '[1-9]\d*'}}]
    explains: [job-evicted]
    explanation: >-
      on_exit_remove says when a job is finished, not when to retry it. It is false when this program succeeds,
      so the job goes back to the queue and runs again.
    ask: [submit-file, user-log]
    fix: [{text: "Remove on_exit_remove. To rerun only failed jobs, a few times, use:", submit: max_retries = 3}]
    references: [src/condor_utils/user_job_policy.cpp]
    examples:
      - "004 (83.000.000) 2025-03-02 10:00:09 Job was evicted.\n\t(0) Job terminated and was requeued\n\t(1) Normal termination (return value 0)\n..."
      - |
        Each job writes its result and then runs again, all day.

        executable = render.sh
        on_exit_remove = ExitCode =!= 0
        queue 5
    counter_examples:
      - |
        03/02/25 10:00:09 (pid:77) Process exited, pid=80, status=7
        03/02/25 10:00:09 (83.0) (900): Job 83.0 is being put back in the job queue: The job attribute OnExitRemove expression 'NumJobCompletions > JobMaxRetries || ExitCode =?= 0' evaluated to FALSE

  - id: policy-undefined
    category: job-policy
    title: A policy expression could not be evaluated, so the job was held
    confidence: high
    symptoms: [held]
    when:
      - {fact: policy, where: {result: undefined}}
      - {fact: hold, where: {code: '5|27'}}
      - {regex: "^' ?evaluated to UNDEFINED|\\)' evaluated to UNDEFINED", confidence: medium}
    explains: *effects
    explanation: >-
      The expression uses an attribute that this job does not have, so its value is UNDEFINED. No
      limit was passed. Usage figures such as MemoryUsage, for instance, are missing before a job
      has run and in many grid jobs.
    ask: [job-ad]
    fix:
      - text: "Make the expression false when an attribute is missing, by writing it in this form:"
        submit: periodic_remove = (MemoryUsage > RequestMemory) =?= true
    references: [src/condor_utils/user_job_policy.cpp]
    examples: ["The job attribute OnExitRemove expression 'ExitCode == 0' evaluated to UNDEFINED"]

  - id: pool-periodic-policy
    category: job-policy
    title: The pool's hold or remove policy stopped the job
    confidence: high
    symptoms: [held, removed]
    when:
      - {fact: policy, where: {owner: system, action: 'hold|remove', result: 'true', about: other}, not: *long}
      - {fact: policy, where: {owner: system, action: 'hold|remove', result: 'true', about: other}, confidence: medium}
    unless: *tidying
    explains: *effects
    explanation: >-
      The administrators' {name|SYSTEM_PERIODIC} rule was true for this job. The quoted expression
      shows what it tests.
    fix:
      - text: Change the job so that the rule no longer applies, or ask the administrators what it is for.
      - {who: admin, text: "See where the rule is set:", command: condor_config_val -verbose -dump SYSTEM_PERIODIC}
    ask: [{id: history, why: "The job's record, to see which part of the expression was true"}]
    references: [src/condor_utils/user_job_policy.cpp]
    examples: ["The system macro SYSTEM_PERIODIC_HOLD expression 'ProjectName =?= undefined' evaluated to TRUE"]

  - id: started-too-often
    category: job-policy
    title: A policy stopped the job because it had been started too many times
    confidence: medium
    symptoms: [held, removed, restarting]
    when:
      - regex: '(?:too many|excessive|exceed\w*(?: \w+){0,3}) (?:job )?(?:restarts|starts|run ?count|shadow starts|execution attempts)|(?:re)?started (?:too many|more than \d+) times|(?:JobRunCount|NumJobStarts|NumShadowStarts) (?:exceed|too )'
        also: 'held|hold|remov|abort'
      - *restarted
    explanation: >-
      A rule of the pool or of the submit file limits how often a job may start. Every eviction and requeue
      counts, and releasing the job does not reset the count. The event log shows what ended each attempt.
    ask: [user-log, shadow-log]
    fix: [{text: "Find why the earlier attempts ended before you submit it again."}]
    references: [docs/users-manual/automatic-job-management.rst]
    examples:
      - "Hold reason: Job was started more than 10 times"
      - "HoldReason = \"The system macro SYSTEM_PERIODIC_HOLD expression 'JobRunCount > 12' evaluated to TRUE\""
    counter_examples:
      - "The job attribute PeriodicHold expression 'NumJobStarts >= 1' evaluated to TRUE"

  - id: removed-after-waiting
    category: job-policy
    title: A policy removed the job because it stayed held or idle too long
    confidence: medium
    symptoms: [removed]
    when:
      - regex: '(?:held|on hold|in hold|idle)(?: state| status)? (?:for )?(?:too long|(?:more|longer) than|over \d)|due to (?:job )?(?:being (?:held|idle)|idle time)'
        also: 'SYSTEM_PERIODIC_REMOVE|was aborted|remove ?reason|removed (?:by|due)'
      - *waited
      - regex: 'being in the hold state for \d'
    explanation: >-
      The pool clears out jobs that wait too long. Whatever held the job or kept it from matching is
      the fault to mend.
    ask: [history, user-log]
    fix: [{text: "See why it was waiting:", command: "condor_history -limit 1 {job} -af LastHoldReason RemoveReason"}]
    references: [docs/users-manual/automatic-job-management.rst]
    examples:
      - "Job removed by SYSTEM_PERIODIC_REMOVE due to being held for more than 7 days"
      - "RemoveReason = \"The job attribute PeriodicRemove expression '(JobStatus == 5) && (time() - EnteredCurrentStatus > 900)' evaluated to TRUE\""
      - "RemoveReason = \"CE job removed by SYSTEM_PERIODIC_REMOVE due to being in the hold state for 24 hours.\""

  - id: too-many-cores-used
    category: job-policy
    title: The job was held for using more cores than it requested
    confidence: high
    symptoms: [held]
    when:
      - regex: 'usage exceeded request_cpus'
      - {fact: hold, where: {code: 21, subcode: 101}}
      - {regex: '(?:used|using) (?:more|too many) (?:cpus|cores|cpu cores)', also: 'held|hold|remov', confidence: medium}
      - {regex: '\bcpus? (?:usage|use|load) (?:\w+ )?(?:over|above|exceed\w*|too high)', also: 'held|hold|remov|abort', confidence: medium}
    explains: *effects
    explanation: >-
      The execute host compares the job's load with request_cpus. Many programs start one thread for
      each core of the whole machine unless they are told otherwise.
    ask: [hold-reason, submit-file]
    fix: [{text: "Limit the program's threads, and request the same number:", submit: request_cpus = 4}]
    references: [src/condor_utils/param_info.in]
    examples:
      - "Error from slot1_1@wn3.example.edu: CPU usage exceeded request_cpus"
      - "RemoveReason = \"CPU use above the limit\""

  - id: missed-start-time
    category: job-policy
    title: The job missed the start time that it was given
    confidence: high
    symptoms: [held]
    when:
      - {regex: 'missed (?:its )?(?:deferred )?execution time', not: but is within}
      - {fact: hold, where: {code: 20}}
      - {fact: exit, where: {who: shadow, status: 114}}
      - {regex: 'Invalid (?:deferred )?execution time .{0,30}for Job'}
    explains: [job-evicted]
    explanation: >-
      The job has a deferral_time or a cron schedule, and reached a slot only after that time. By
      default no lateness is allowed.
    fix: [{text: "Check that the time is in the future, and allow a late start with deferral_window (in seconds)."}]
    references: [src/condor_starter.V6.1/starter.cpp]
    examples:
      - "Error from slot1@wn3.example.edu: Job 84.0 missed its execution time."
      - Job missed deferred execution time

  - id: held-by-execute-host
    category: job-policy
    title: The execute host's policy put the job on hold
    confidence: medium
    general: true
    symptoms: [held]
    when:
      - regex: 'The startd put this job on hold|WANT_HOLD is TRUE'
      - {fact: hold, where: {code: 21}}
    explains: ["category:preemption"]
    explanation: >-
      That machine's WANT_HOLD expression was true. Such rules usually guard against a job using
      more than it requested.
    ask: [hold-reason, start-log]
    fix: [{who: admin, text: "See the rule on that host:", command: condor_config_val -dump WANT_HOLD}]
    references: [src/condor_startd.V6/Resource.cpp]
    examples: ["012 (85.000.000) 2025-03-02 10:00:09 Job was held.\n\tError from slot1@wn3.example.edu: not on this host, please\n\tCode 21 Subcode 0\n..."]

  - id: stopped-by-policy
    category: job-policy
    title: A hold or remove rule stopped the job
    confidence: medium
    general: true
    symptoms: [held, removed]
    when:
      - {fact: hold, where: {code: '3|26'}}
      - regex: '(?:removed|held|on hold) by SYSTEM_PERIODIC_\w+'
      - {regex: '\bheld job due to', confidence: low}
      - {regex: '(?:job attribute Periodic(?:Hold|Remove)|system macro SYSTEM_PERIODIC_(?:HOLD|REMOVE)\w*) expression', confidence: low}
      - {said: 'periodic[ _]?(?:remove|hold)\W? (?:\w+ ){0,2}(?:kills?|removes?|holds?|fires?|triggers?|puts?|killed|removed|fired|triggered)\b|(?:removed|held|killed) by (?:\w+ ){0,2}periodic[ _]?(?:remove|hold)', confidence: low}
      - {regex: '(?:Hold|Remove) ?Reason\W+(?:CE job|SYSTEM_PERIODIC_)', confidence: low}
      - fact: event
        where: {number: '12'}
        also: 'held\.\s+\w+ \w+'
        not: 'Error|Code \d|Transfer|Failed|Cannot|Unable|unspecified'
        confidence: low
    explains: [job-evicted, job-got-sigterm]
    explanation: >-
      A rule in the submit file (hold code 3) or in the pool's configuration (code 26) was true for
      this job. Its author chose the wording of the reason.
    ask: [hold-reason, submit-file]
    fix:
      - {text: "See the job's own rules:", command: "condor_q {job} -af:lr PeriodicHold PeriodicRemove OnExitHold"}
      - {text: "And the pool's:", command: condor_config_val -dump SYSTEM_PERIODIC}
    references: [src/condor_utils/user_job_policy.cpp]
    examples:
      - "012 (86.000.000) 2025-03-02 10:00:09 Job was held.\n\tYour project has no allocation\n\tCode 26 Subcode 7\n..."
      - "Our periodic_remove rule kills healthy condor jobs."
      - "HoldReason = \"SYSTEM_PERIODIC_HOLD Efficiency/limit 1/5\""
      - "012 (064.000.000) 2024-04-02 09:00:00 Job was held.\n\tProject allocation has ended\n..."
