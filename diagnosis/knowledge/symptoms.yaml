# What reporters complain of, and an expert's first requests when the ticket shows no cause.
# Of two that are stated equally plainly, the earlier one leads.
schema: 1
symptoms:
  - id: held
    opening: HTCondor records a reason with every hold, and that is the place to start.
    when:
      - said: '\b(?:on|in|into|to) (?:a |the )?hold\b|\bheld\b|\bhold (?:state|status|reason)|(?:state|status|shows?|goes to|went to|as) ["''`]?H\b|\b["''`]?H["''`]? (?:state|status)'
      - {fact: queued, where: {state: held}}
      - {fact: event, where: {number: 12}}
      - {regex: 'going into Hold state|Putting job \S+ on hold|ULOG_JOB_HELD|HoldReason\b|^Hold reason'}
    ask: [hold-reason, user-log, submit-file]
    examples: ["Two of my jobs are on hold.", "Job 41.2 shows H"]
  - id: no-gpu
    opening: The first thing to settle is whether the job really asks for a GPU, and whether a slot offers one.
    when:
      - said: '\b(?:no|without|missing) (?:a |any )?gpus?\b|(?:not|n''t|never|cannot|unable to) (?:\w+ ){0,2}(?:get|see|find|use|detect|request|access|allocate|assign)\w* (?:a |any |the )?gpus?\b|\bgpus? (?:is |are )?(?:not|n''t) '
    ask: [submit-file, analyze, job-ad]
    examples: ["My training job does not get a GPU."]
  - id: idle
    opening: A job waits either because no machine suits it or because others are ahead of it, and HTCondor can say which.
    when:
      - said: '\bidle\b|\bidling|(?:stuck|sits?|sitting|stays?|remains?|hangs?|hanging)(?: \w+){0,2} (?:in (?:the )?queue|waiting|pending|queued)|\b(?:state|status) ["''`]?I\b["''`]?(?:[ .,]|$)'
      - said: '(?:jobs?|workers?|pilots?|glideins?|tasks?|nodes?|they)\b(?: \S+){0,5}? (?:(?:not|never|won''t|don''t|doesn''t|aren''t|isn''t|no longer) (?:\w+ ){0,2}?(?:start(?:s|ed|ing)?|match(?:es|ed|ing)?|scheduled|picked up)\b|(?:never|won''t|not) (?:run|runs|running)(?:[.,]|$| at all))'
      - said: 'waiting (?:for (?:hours|days|ever|a slot|workers)|forever|in the queue|since)|\bjobs? (?:just |only |still )?waits?\b|(?:no longer gets?|not get|n''t get|never gets?) (?:any )?workers|nothing (?:starts|runs|is running)|only \w+ (?:of \S+ (?:\S+ )?)?(?:jobs? )?(?:run|are running|start)'
      - {fact: queued, where: {state: idle}, not: ' [1-9]\d* (?:running|held)'}
      - text: Run analysis summary
    ask: [analyze, submit-file, status]
    examples: ["My jobs have been idle since Monday.", "The workers never start."]
  - id: restarting
    opening: Each restart leaves a reason in the logs, which the ticket does not show yet.
    when:
      - said: '\bjobs?\b(?: \S+){0,6}? (?:restart(?:s|ed|ing)?|re-?run(?:s|ning)?|requeued|rescheduled|cycl(?:es|ing))\b|\bevict(?:ed|ions?)\b|preempt(?:ed|ion)\b|\bvacated|start(?:s|ing|ed)? (?:over|again|from (?:scratch|the beginning|step))|(?:back|returns?|returned) to idle|thrown off|kicked off (?:the|a)\b|job restart|start(?:ed)? jobs multiple times|loses? (?:its )?connection|disconnect(?:s|ed|ing)\b'
    ask: [user-log, shadow-log, start-log]
    examples: ["The job keeps restarting after an hour."]
  - id: removed
    opening: HTCondor records who or what removed a job, even after it has left the queue.
    when:
      - said: '\bjobs?\b(?: \S+){0,5}? (?:vanish\w*|disappear\w*|removed|aborted|cancell?ed|gone from)\b|who removed|vanished from the queue'
    ask: [history, user-log]
    examples: ["My job vanished overnight."]
  - id: cannot-submit
    opening: The reason is in what condor_submit printed, which tools that call it often hide.
    when:
      - said: '(?:cannot|can''t|can not|unable to|fail(?:s|ed|ing)? to|could not|couldn''t|not able to|nobody can|no longer) submit|submi(?:ssions?|t|tting)\b(?: \S+){0,3}? (?:fails?|failed|failing|failure|errors?|refused|rejected|hangs?|broken|(?:does not|doesn''t|won''t) work)\b|(?:errors?|fails?|problems?) (?:when|while|on|during|in|at) (?:\S+ )?submi|not (?:being |get |getting )?submitted'
      - regex: 'Submitting job\(s\) ?ERROR|submit attempt failed|condor_submit\S*(?: \S+){0,6} (?:failed|returned non-zero)'
    ask: [submit-output, submit-file, queue]
    examples: ["I cannot submit anything today."]
  - id: daemon-down
    opening: The master records how each daemon ended, and the daemon's own log says why.
    when:
      - said: '\b(?:condor_)?(?:schedd|startd|master|collector|negotiator|credd|gridmanager|shadow|starter|daemons?|service|condor-ce)\b(?: \S+){0,4}? (?:crash\w*|dies|died|die|dying|dead|down|gone|exit(?:s|ed|ing)|segfault\w*|restart(?:s|ed|ing)|restart loop|stopped|stops|(?:not|won''t|never|doesn''t|fails? to|cannot) (?:start\w*|stay|come|running|get going))\b|\b(?:ht)?condor (?:does not|doesn''t|won''t|will not|fails to) (?:start|come up)|assertion'
    ask:
      - {id: sched-log, if: [{said: schedd}], why: "The end of the SchedLog, whose last lines before each exit say why"}
      - {id: start-log, if: [{said: 'startd'}], why: "The end of the StartLog, whose last lines before each exit say why"}
      - {id: collector-log, if: [{said: collector}]}
      - {id: negotiator-log, if: [{said: negotiator}]}
      - master-log
      - service-status
      - version
    examples: ["The schedd crashes every few minutes."]
  - id: missing-slots
    opening: Either the execute host's startd is not running, or its updates do not get into the collector.
    when:
      - said: '(?:nodes?|machines?|workers?|slots?|hosts?|startds?|execute points?)\b(?: \S+){0,4}? (?:(?:not|n''t|never|no longer|cannot|fails? to) (?:\w+ )?(?:show\w*|appear\w*|join\w*|listed|visible|regist\w+)|(?:is |are )?missing from|drops? out|dropped out|disappear\w*)|condor_status\b(?: \S+){0,3}? (?:nothing|empty|no (?:slots|machines|output|nodes))'
    ask: [start-log, collector-log, master-log]
    examples: ["The new node does not show up in the pool."]
  - id: tool-fails
    opening: The tool did not get an answer from HTCondor; the first step is to see how far it gets.
    when:
      - said: 'condor_(?:q|status|history|rm|hold|release|ssh_to_job|userprio|config_val|reconfig|tail|transfer_data)\b(?: \S+){0,4}? (?:fail\w*|hangs?|hanging|errors?|times? out|timed out|unusable|(?:does not|doesn''t|won''t|no longer) work)|condor commands? (?:fail|hang|works)|(?:cannot|can''t|unable to|fail(?:s|ed) to|could not) (?:connect|reach|contact|query|talk|locate)'
      - regex: 'Failed to (?:fetch ads|connect to (?:the )?(?:local )?(?:schedd|collector|queue manager))|Unable to locate local daemon'
    ask: [queue, tool-debug, sched-log]
    examples: ["condor_q hangs and then fails."]
  - id: dag-fails
    opening: DAGMan records what happened to each node, and that shows where the workflow stopped.
    when:
      - said: '\b(?:dag|dagman|workflow|sub-?dag)s?\b(?: \S+){0,5}? (?:fail\w*|abort\w*|stuck|stops?|stopped|stall\w*|quits?|hangs?|exits|dies|died|(?:not|n''t|never) (?:run|start|finish|complete|progress|get going))|(?:is|was|wrote|got|get|left) an? rescue (?:file|dag)'
    ask: [dagman-out, user-log, job-stderr]
    examples: ["The workflow stops after its second node."]
  - id: no-output
    opening: Missing output usually means that the job ended early, or wrote its files where HTCondor does not look.
    when:
      - said: '\b(?:no|missing|empty|without) (?:any )?(?:outputs?|results?)\b|\b(?:outputs?|results?|stdout|\.out|files?)\b(?: \S+){0,4}? (?:empty|missing|lost|truncated|(?:not|never|n''t) (?:\w+ )?(?:transferred|returned|copied|come back|comes back|written|created|there|produced|appear\w*))|never produces'
    ask: [user-log, job-stderr, submit-file]
    examples: ["The output file is empty."]
  - id: failed
    opening: The job's event log will show how it ended, and its error output why.
    when:
      - said: '\b(?:jobs?|tasks?|workers?|pilots?|programs?|scripts?|runs?|payloads?)\b(?: \S+){0,6}? (?:fail(?:s|ed|ing|ures?)?|crash\w*|dies?|died|dying|dead|killed|segfault\w*|exit(?:s|ed|ing)? (?:with|immediately|right|after)|(?:terminat|end|finish|stop)\w* (?:normally |early|immediately|after (?:only|\w+ seconds)))\b|\b(?:failed|failing|crashed|killed) (?:\S+ )?jobs?\b'
    ask: [user-log, job-stderr, submit-file]
    examples: ["About half of the jobs crash."]
  - id: stuck
    opening: The first step is to see what state the job is really in.
    when:
      - said: '\bstuck\b|\bhang(?:s|ing)?\b|\bhung\b|freez(?:e|es|ing)\b|frozen|\bstall(?:s|ed)\b|deadlock|trapped|(?:never|not|n''t) (?:\w+ )?(?:finish|complete|end)(?:es|ed|s|d)?\b|(?:runs?|running) (?:forever|for ever)|still running'
    ask: [analyze, user-log, job-stderr]
    examples: ["My job 7.0 is stuck."]
  - id: slow
    opening: To see where the time goes, it helps to compare the job's record with the daemon's log.
    when:
      - said: '\bslow(?:ly|er|ness|down)?\b|takes? (?:ages|forever|too long|very long|much longer|a long time)|took ages|sluggish|unresponsive|high load'
    ask: [user-log, sched-log, what-changed]
    examples: ["Everything is slow since the weekend."]
  - id: install
    opening: The installer's own output will show which piece is missing.
    when:
      - said: '(?:cannot|can''t|unable to|fail(?:s|ed)? to|could not) (?:install|import|build|upgrade)|(?:install\w*|import|build)\b(?: \S+){0,3}? (?:fails?|failed|errors?|broken)\b'
    ask: [exact-error, version, what-changed]
    examples: ["I cannot install the bindings."]

  # Not symptoms, but signs of what kind of ticket it is.
  - id: trouble
    opening: Something is wrong, but the ticket does not say what.
    when:
      - said: 'fail|error|problem|broke|wrong|trouble|\bissues?\b|\bbug\b|crash|not work|n''t work|no longer|stopped|cannot|can''t|can not|unable|won''t|will not|does not|doesn''t|did not|didn''t|do not|don''t|is not|isn''t|are not|aren''t|\bnever\b|nothing|ignor|missing|unexpected|strange|weird|\bodd\b|instead of|refus|denied|lost|why (?:is|are|does|do|did)|what(?: is|''s) (?:going on|happening)|have a look|take a look|\bhelp\b|urgent|\bonly\b|\bkeeps?\b|too (?:many|much|few)'
    ask: [exact-error, user-log, queue, submit-file]
  - id: question
    opening: A question about how to do something.
    when:
      - said: '\bhow (?:do|does|can|could|should|would|to|many|much|long)\b|\bis (?:it|this|that) (?:possible|supported)|\bis there (?:a|an|any|some) (?:\w+ )?(?:way|option|setting|knob|example|command|flag|equivalent)|\bcan (?:I|we|one|you) (?:use|run|set|make|get|have|specify|tell|explain)|what(?: is|''s| are| would be) the (?:best|right|recommended|proper|correct|difference|syntax|default|meaning)|\ba question\b|question:|best practices?|(?:would|''d) like to (?:know|understand)|wondering (?:if|how|whether)|where (?:can|do) I'
    examples: ["How do I run ten jobs with different arguments?"]
  - id: wish
    opening: A wish for a feature or for documentation.
    when:
      - said: 'feature request|\benhancement\b|\bproposal\b|would be (?:really |very |quite )?(?:nice|great|useful|helpful|good|handy|convenient|cool)|\badd(?:ing)? (?:\w+ )?(?:support|an? option|an? flag|an? example|documentation)|please (?:add|support|consider|document)|any plans?\b|plans? to (?:add|support)|not a bug|I (?:propose|suggest)|nice to have|^(?:# )?(?:support for|allow|document|implement|expose) '
    examples: ["It would be nice to have a progress bar."]
  - id: worry
    opening: A wish to know that all is well.
    when:
      - said: 'want to (?:be|make) sure|(?:should|do) (?:I|we) (?:need to |have to )?(?:be )?(?:worr|concern|care|do anything)|(?:is|are) (?:this|that|it|these|they|those)(?: \w+){0,2} (?:normal|harmless|expected|ok|okay|fine|serious|a problem|anything)|to worry about|(?:safe(?:ly)? to|can (?:I|we)(?: safely)?) ignore|(?:seems?|appears?|looks?) (?:to (?:be |work |run )?)?(?:fine|ok|okay|healthy|normal)\b|everything (?:works|ran|finished|is working|worked)|just (?:checking|curious)|all (?:\w+ )?jobs (?:finished|completed|succeeded|ran fine)'
    examples: ["All jobs finished, but is this warning anything to worry about?"]
  - id: other-system
    opening: Another batch system is named.
    when:
      - regex: '\b(?:slurm\w*|sbatch|squeue|srun|scancel|qsub|qstat|bsub|bjobs|torque|pbs ?pro|openpbs|grid ?engine|kubernetes|aws batch)\b|\b(?:PBS|LSF|SGE)(?:Cluster)?\b'
  - id: htcondor
    opening: HTCondor is named.
    when:
      - regex: 'ht-?condor|condor[_-][a-z]|(?:^|[^''"/.\w])condor(?:$|[^''"/\w])|/condor/|\w+condor|condor[a-z]|\bschedd|\bstartd|classad|dagman|glidein|hold ?reason|slot\d[\d_]*@'
  - id: batch-work
    opening: The ticket speaks of batch work.
    when:
      - regex: '\b(?:sub-?)?jobs?\b|\bworkers?\b|submi[ts]|\bnodes?\b|\bslots?\b|cluster|\bpool\b|workflow|\bpilots?\b|\bbatch\b|\bqueue|\bgrid|\bsites?(?:[^-\w]|$)|\btasks?\b|\bdag\b|executor'
