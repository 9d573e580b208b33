# The job outran a time limit.
schema: 1
causes:
  - id: allowed-duration-exceeded
    category: job-runtime
    title: The job ran longer than its allowed duration
    confidence: high
    symptoms: [held]
    when:
      - regex: 'exceeded allowed (?:job|execute) duration'
      - {fact: hold, where: {code: '46|47'}}
    explains: &effects [killed-from-outside, "category:external-kill", "category:preemption", "category:job-failed", stopped-by-policy, held-by-execute-host, held-by-exit-policy, removed-by-a-person, removed-after-waiting, output-file-missing, output-transfer-failed]
    explanation: >-
      The job has an allowed_job_duration or allowed_execute_duration, from the submit file or added
      by the pool, and one run took longer. Released unchanged, it starts over and stops at the same
      point.
    fix:
      - text: Raise that value, which is in seconds, and submit again.
      - text: If the pool sets the limit, split the work into shorter jobs or have the job save checkpoints.
    references: [src/condor_utils/user_job_policy.cpp, docs/users-manual/self-checkpointing-applications.rst]
    examples: ["Hold reason: The job exceeded allowed execute duration of 20:00:00"]

  - id: time-limit-policy
    category: job-runtime
    title: A policy stopped the job for running too long
    confidence: high
    symptoms: [held, removed, failed, restarting]
    when:
      - {fact: policy, where: {about: time, result: 'true', action: 'hold|remove|vacate'}}
      - text: runtime exceeded maximum
      - {fact: hold, where: {code: 21, subcode: 103}}
      - regex: &over '(?:wall[ _-]?(?:clock)?(?:[ _-]?time)?|run[ _-]?time|running time|execution time|cpu time|time limit|job duration)(?: limit| usage)?(?: of)?[ (\d.:]*(?:s|h|seconds|minutes|hours|days)?\)?(?: (?:has|have|was|is|been))* (?:exceed|reached|expired|too (?:long|high)|over (?:the )?limit|(?:greater|longer|more) than)'
        also: &verdict 'held|hold|remov|abort|evict|kill|Error from|policy|terminat'
        not: &other 'slurm|\bpbs\b|\blsf\b|\bif\b|\bwhen(?:ever)?\b|\bwould\b|\bshould\b|\bhow (?:do|can|to)\b|\?$|allowed (?:job|execute) duration|CPU time limit exceeded'
        confidence: medium
      - regex: &exceeded '(?:exceed\w*|excessive|too much|reached|over(?:ran| its)) (?:[\w.%()-]+ ){0,4}?(?:max_?)?(?:wall[ _-]?(?:clock|time)|run[ _-]?time|running time|execution time|time limit)|(?:ran|running|runs?) (?:for )?(?:too long|(?:more|longer) than)'
        also: *verdict
        not: *other
        confidence: medium
      - {regex: *over, also: &by-condor 'hold ?reason|was held|was aborted|remove ?reason|SYSTEM_PERIODIC_|Error from slot|^\d+\.\d+ ', not: *other}
      - {regex: *exceeded, also: *by-condor, not: *other}
      - {regex: '(?:removed|held|killed|hold|terminated)\b.{0,60}(?:due to|because of|for) (?:its |the )?(?:wall ?(?:clock|time)|run ?time|time limit)', not: *other, confidence: medium}
      - regex: '(?:removed|SYSTEM_PERIODIC_\w+) due to (?:wall ?(?:clock|time)|run ?time)'
      - {regex: 'exit ?code\W{0,3}50664|Job failed to complete in \d+ (?:hrs|hours)', confidence: medium}
      - regex: '(?:hold ?reason|was held|remove ?reason|SYSTEM_PERIODIC_\w+)\b[^'']{0,80}?(?:run ?time|wall ?(?:clock|time)|time limit)'
        not: 'Error from|Transfer|Failed to|expression|RuntimeError|idle|\?$|memory|disk|allowed (?:job|execute) duration'
        confidence: medium
    explains: *effects
    explanation: >-
      The job passed a time limit in a hold or remove rule, set by the pool or in the submit file.
      Where a pool has run-time classes, a job that names none usually gets a short one.
    ask: [{id: hold-reason, if: [{fact: symptom, where: {name: held}}]}, history, submit-file]
    fix:
      - text: Raise the limit if it is in your submit file. Otherwise ask for a longer run time in the way that your pool documents.
      - text: If the work does not fit the longest limit, split it or have the job save checkpoints.
    references: [src/condor_utils/user_job_policy.cpp, src/condor_utils/param_info.in]
    examples:
      - "009 (70.000.000) 2025-03-02 10:20:09 Job was aborted.\n\tJob removed by SYSTEM_PERIODIC_REMOVE due to wall time exceeded allowed max.\n..."
      - "Error from slot1@wn3.example.edu: runtime exceeded maximum (86400 seconds)"
      - "The job attribute PeriodicRemove expression 'JobStatus == 2 && time() - JobCurrentStartDate > 3600' evaluated to TRUE"
      - "HoldReason = \"SYSTEM_PERIODIC_HOLD Run Time/limit 86500/86400\""

  - id: own-time-limit
    category: job-runtime
    title: The submit file's periodic_remove ends the job after a set time
    confidence: medium
    symptoms: [removed]
    when:
      - regex: '^periodic_remove ?=.*(?:(?:time\(\)|CurrentTime) ?- ?(?:EnteredCurrentStatus|Job\w*StartDate|JobCurrentStartExecutingDate)|RemoteWallClockTime)[ )]*>'
        log: [submit file]
        not: 'JobStatus ?=[=?]+ ?[15]\b'
    needs:
      - said: 'vanish|disappear|\bgone\b|\b(?:removed|aborted|killed|cut off)\b'
    # The recorded reason is better evidence.
    unless: [{fact: policy}, {regex: 'via condor_rm|SYSTEM_PERIODIC_REMOVE'}]
    explains: [out-of-time]
    explanation: >-
      The time in that line is in seconds. Once it has passed, the job is killed and leaves the queue, finished or
      not.
    ask: [{id: history, why: "The record of one such job, whose RemoveReason will confirm it"}]
    fix: [{text: "Raise the limit well above the job's run time, or delete the line, and submit again."}]
    references: [docs/man-pages/htcondor-jdl.rst]
    examples:
      - |
        My bigger jobs vanish before they finish.

        executable = anneal
        periodic_remove = time() - JobCurrentStartDate > 4 * 3600
        queue 8
    counter_examples:
      - |
        My bigger jobs vanish before they finish.

        executable = anneal
        periodic_remove = JobStatus == 5 && time() - EnteredCurrentStatus > 3600
        queue 8

  - id: batch-system-time-limit
    category: job-runtime
    title: The batch system that ran the job stopped it at its time limit
    confidence: medium
    symptoms: [held, removed, failed, restarting]
    when: [{regex: 'CANCELLED AT \S+ DUE TO TIME LIMIT|TERM_RUNLIMIT|job killed: (?:wall|cput)'}]
    explains: [out-of-time, output-file-missing, job-exited-nonzero, job-evicted]
    explanation: >-
      The limit belongs to Slurm, PBS or LSF, not to HTCondor. A job that reaches such a system with no run time of
      its own gets the queue's default.
    ask: [submit-file]
    fix:
      - text: Ask for the time that the job needs. In a grid job of type batch, set batch_runtime, in seconds.
      - {who: admin, text: "On a CE, check the run time that the route gives its jobs, and the queue's own limit."}
    references: [docs/man-pages/htcondor-jdl.rst]
    examples:
      - "slurmstepd: error: *** JOB 5150 ON n04 CANCELLED AT 2024-05-01T03:00:00 DUE TO TIME LIMIT ***"

  - id: cpu-time-limit
    category: job-runtime
    title: The job used up its CPU-time limit
    confidence: high
    symptoms: [failed]
    when:
      - {fact: exit, where: {who: job, signal: 24}}
      - {fact: exit, where: {who: job, status: 152}, confidence: medium}
      - {regex: 'CPU time limit exceeded|received SIGXCPU', confidence: medium}
    explains: *effects
    explanation: >-
      The system sends signal 24 when a process passes the limit shown by ulimit -t. It comes from
      the job's script, the site's wrapper or the account that started HTCondor.
    ask: [job-stderr]
    fix: [{text: "Print ulimit -t in the job to see the limit. Split the work, or ask for the limit to be raised."}]
    references: [getrlimit(2)]
    examples: ["condor_exec.exe: line 4: 918 CPU time limit exceeded (core dumped) ./anneal"]

  - id: out-of-time
    category: job-runtime
    title: The job hits a time limit
    confidence: low
    general: true
    symptoms: [held, removed, failed]
    when:
      - said: '(?:killed|removed|held|aborted|terminated|dies?|stops?)\b.{0,30}(?:after|at) (?:exactly|precisely) \d+ ?(?:min|h\b|hours?|days?)|(?:killed|removed|held|aborted)\b.{0,30}after (?:about |around |~)?\d+ ?(?:minutes|hours?|days?)'
      - said: '(?:jobs?|workers?|tasks?)\b.{0,60}(?:hits?|hitting|exceed\w*|reach\w*|runs? into|ran into|(?:ran|runs?|running) out of) (?:\w+ ){0,3}(?:wall[ -]?(?:clock|time)|time limit|max ?run ?time)'
      - {fact: exit, where: {who: job, status: 124}}
      - {regex: '(?:job|payload|task) has been running for (?:more|longer) than|due to (?:the )?wall ?(?:clock|time)(?: time)? limit', confidence: medium}
      - {said: '(?:killed|removed|held|stopped|evicted|aborted) (?:by|at|for|on|due to|because of) (?:\w+ ){0,3}(?:wall[ -]?(?:clock|time)|time limit|max ?run ?time)|(?:wall[ -]?time|time limit|max ?run ?time|job ?flavou?r)\b[^.?]{0,40}too (?:short|low|small)', confidence: medium}
      - {said: '\bjobs? (?:\w+ )?(?:times? out|timed out) after \d+ ?(?:min|h\b|hours?|days?)'}
      - said: 'wall[ -]?(?:clock|time)|max_?run_?time|job_?flavou?r|time limit'
        also: '\b(?:killed|removed|aborted|held|on hold|terminated|cut off)\b'
      - said: '\bjobs?\b[^.?]{0,30}(?:longer|more) than \d+ ?(?:h\b|hours?|days?|minutes)'
        also: 'killed|removed|held|aborted|lost|taken|cancel|vanish|disappear'
    explains: [output-file-missing, job-exited-nonzero, job-evicted]
    explanation: >-
      Jobs that end after the same length of time have usually met a limit, in the pool's policy or
      in their own script. The job's record gives the reason.
    ask: [user-log, history, submit-file]
    fix: [{text: "Ask for a longer run time in the way that your pool documents, or split the work."}]
    references: [docs/users-manual/automatic-job-management.rst]
    examples:
      - "All my condor jobs are killed after exactly 20 minutes."
      - "Our longest condor jobs are removed at the walltime limit."
      - "We never set MaxRuntime, and the longer fits get aborted."
      - "Jobs that need longer than 12 hours all vanish."
