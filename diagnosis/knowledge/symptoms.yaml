# What reporters complain of, and an expert's first requests when the ticket shows no cause.
# A topic only suggests requests. A sign tells what kind of ticket it is.
# Of two that are stated equally plainly, the earlier one leads.
schema: 1
symptoms:
  - id: held
    opening: HTCondor records a reason with every hold, and that is the place to start.
    when:
      - said: '\b(?:on|in|into|to) (?:a |the )?hold\b|\bheld|\bhold (?:state|status|reason)|(?:state|status|shows?|goes to|went to|as) ["''`]?H\b|\b["''`]?H["''`]? (?:state|status)'
      - {fact: queued, where: {state: held}}
      - {fact: event, where: {number: 12}}
      - {regex: 'going into Hold state|Putting job \S+ on hold|ULOG_JOB_HELD|HoldReason\b|^Hold reason'}
    ask: [hold-reason, user-log, submit-file]
    examples: ["Two of my jobs are on hold.", "Job 41.2 shows H"]
  - id: no-gpu
    opening: The first thing to settle is whether the job really asks for a GPU, and whether a slot offers one.
    when:
      - said: '\b(?:no|without|missing) (?:a |any )?gpus?\b|(?:not|n''t|never|cannot|unable to) (?:\w+ ){0,2}(?:get|see|find|use|detect|request|access|allocate|assign)\w* (?:a |any |the )?gpus?\b|\bgpus? (?:is |are )?(?:not|n''t) '
    ask: [submit-file, gpu-slots, analyze, gpu-discovery]
    examples: ["My training job does not get a GPU."]
  - id: idle
    opening: A job waits either because no machine suits it or because others are ahead of it, and HTCondor can say which.
    when:
      - said: '\bidle\b|\bidling|(?:stuck|sits?|sitting|stays?|remains?|hangs?|hanging)(?: \w+){0,2} (?:in (?:the )?queue|waiting|pending|queued)|\b(?:state|status) ["''`]?I\b["''`]?(?:[ .,]|$)'
      - said: '(?:jobs?|workers?|pilots?|glideins?|tasks?|nodes?|they)\b(?: \S+){0,5}? (?:(?:not|never|won''t|don''t|doesn''t|aren''t|isn''t|no longer) (?:\w+ ){0,2}?(?:start(?:s|ed|ing)?|match(?:es|ed|ing)?|scheduled|picked up)\b|(?:never|won''t|not) (?:run|runs|running)(?:[.,]|$| at all))'
      - said: 'waiting (?:for (?:hours|days|ever|a slot|workers)|forever|in the queue|since)|\bjobs? (?:just |only |still )?waits?\b|(?:no longer gets?|not get|n''t get|never gets?) (?:any )?workers|nothing (?:starts|runs|is running)|(?:nothing|none|not one)(?: \w+){0,3} (?:has|have) started|gets? no (?:work|jobs)\b|jobs? (?:\w+ )?pending|only \w+ (?:of \S+ (?:\S+ )?)?(?:jobs? )?(?:run|are running|start)'
      - text: Waiting for job to start
      - {fact: queued, where: {state: idle}, not: ' [1-9]\d* (?:running|held)'}
      - text: Run analysis summary
    ask: [analyze, submit-file, user-log, status]
    examples: ["My jobs have been idle since Monday.", "The workers never start."]
  - id: restarting
    opening: Each restart leaves a reason in the logs, which the ticket does not show yet.
    when:
      - said: '\bjobs?\b(?: \S+){0,6}? (?:restart(?:s|ed|ing)?|re-?run(?:s|ning)?|requeued|rescheduled|cycl(?:es|ing))\b|\bevict(?:ed|ions?)\b|preempt(?:ed|ion)\b|\bvacated|start(?:s|ing|ed)? (?:over|again|from (?:scratch|the beginning|step))|(?:back|returns?|returned) to idle|thrown off|kicked off (?:the|a)\b|job restart|(?:run|ran|runs|start\w*|execut\w+)(?: jobs)? (?:twice|(?:several|multiple|many|\d+) times)|NumJobStarts|between running and idle|running (?:and|then|to) (?:back to )?idle|(?:begins?|starts?) (?:all )?(?:again|over|from (?:the )?(?:top|zero|start))|back to zero|kick(?:s|ed|ing)? (?:\w+ ){0,2}off\b|loses? (?:its )?connection|disconnect(?:s|ed|ing)\b'
    ask: [user-log, shadow-log, start-log]
    examples: ["The job keeps restarting after an hour."]
  - id: cannot-remove
    opening: A job stays in the queue until the other side confirms its end, or for as long as it was told to.
    when:
      - said: '(?:cannot|can''t|unable to|won''t let me) (?:remove|delete|get rid of)|(?:state|status|with an|as|in) ["''`]?X\b|marked for removal'
    ask: [job-ad, sched-log, shadow-log]
    examples: ["The jobs that I removed are still listed with an X."]
  - id: interactive
    opening: An interactive job is an ssh server that the starter runs in the slot, so the starter's log says what became of it.
    when:
      - said: 'condor_submit -i|interactive (?:job|session)|condor_ssh_to_job'
    ask: [starter-log, user-log, exact-error]
    examples: ["My interactive job closes at once."]
  - id: removed
    opening: HTCondor records who or what removed a job, even after it has left the queue.
    when:
      - said: '\bjobs?\b(?: \S+){0,5}? (?:vanish\w*|disappear\w*|removed|aborted|cancell?ed|gone from)\b|who removed|vanished from the queue|did(?: not|n''t) (?:cancel|remove|delete)'
    ask: [history, user-log]
    examples: ["My job vanished overnight."]
  - id: cannot-submit
    opening: The reason is in what condor_submit printed, which tools that call it often hide.
    when:
      - said: '(?:cannot|can''t|can not|unable to|fail(?:s|ed|ing)? to|could not|couldn''t|not able to|nobody can|no longer) submit|submi(?:ssions?|t|tting)\b(?: \S+){0,3}? (?:fails?|failed|failing|failure|errors?|refused|rejected|hangs?|broken|(?:does not|doesn''t|won''t) work)\b|(?:errors?|fails?|problems?) (?:when|while|on|during|in|at) (?:\S+ )?submi|not (?:being |get |getting )?submitted|submit_?failed'
      - regex: 'fail(?:ure|ed) (?:when|while|to) submit|submission fail|Submitting job\(s\) ?ERROR|submit attempt failed|condor_submit\S*(?: \S+){0,6} (?:failed|returned non-zero)'
    ask: [submit-output, sched-log, submit-file]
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
      - said: '(?:nodes?|machines?|workers?|slots?|hosts?|startds?|execute points?)\b(?: \S+){0,4}? (?:(?:not|n''t|never|no longer|cannot|fails? to) (?:\w+ )?(?:show\w*|appear\w*|join\w*|(?:to )?be part|listed|visible|regist\w+)|(?:is |are )?missing from|drops? out|dropped out|come and go|disappear\w*)|condor_status\b(?: \S+){0,3}? (?:nothing|empty|no (?:slots|machines|output|nodes))'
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
      - text: Writing Rescue DAG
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
      - said: '\b(?:jobs?|tasks?|workers?|pilots?|programs?|scripts?|runs?|payloads?)\b(?: \S+){0,6}? (?:fail(?:s|ed|ing|ures?)?|crash\w*|dies?|died|dying|dead|killed|segfault\w*|exit(?:s|ed|ing)? (?:with|immediately|right|after)|(?:terminat|end|finish|stop)\w* (?:normally |early|immediately|after (?:only|\w+ seconds)))\b|\b(?:failed|failing|crashed|killed) ?(?:\S+ )?(?:jobs?|workers?)\b'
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
      - said: '\bslow(?:ly|er|ness|down)?\b|takes? (?:ages|for ?ever|too long|very long|much longer|a long time)|took ages|sluggish|unresponsive|high load'
    ask: [sched-log, user-log, duty-cycle, what-changed]
    examples: ["Everything is slow since the weekend."]
  - id: install
    opening: The installer's own output will show which piece is missing.
    when:
      - said: '(?:cannot|can''t|unable to|fail(?:s|ed)? to|could not) (?:install|import|build|upgrade)|(?:install\w*|import|build)\b(?: \S+){0,3}? (?:fails?|failed|errors?|broken)\b'
    ask: [exact-error, version, what-changed]
    examples: ["I cannot install the bindings."]

  - id: about-routing
    kind: topic
    when: [{regex: '\brout(?:e|es|ed|ing)\b|job ?router'}]
    ask: [job-router-log, job-ad]
  - id: about-remote-systems
    kind: topic
    when: [{regex: '\bbosco|\bblahp|\bglite|grid[ _](?:universe|resource)|gridmanager|\bgahp|condor-c\b|(?-i:\b(?:CE|ARC|EC\d)s?\b)'}]
    ask: [gridmanager-log, user-log]
  - id: about-gpus
    kind: topic
    when: [{said: '\bgpus?\b|\bcuda\b|nvidia'}]
    ask: [gpu-slots, gpu-discovery, submit-file]
  - id: about-bindings
    kind: topic
    when: [{regex: '\bbindings\b|import (?:htcondor|classad)|pip install|conda install'}]
    ask: [bindings-version, exact-error, version]
  - id: about-security
    kind: topic
    when: [{said: 'authenticat|authori[sz]|\bidtokens?\b|\btokens?\b|kerberos|certificate|\bssl\b|permission|pool password'}]
    ask: [tool-debug, sched-log]
  - id: about-credentials
    kind: topic
    when: [{said: '\bprox(?:y|ies)\b|\bvoms|credmon|\bcredd\b|credential'}]
    ask: [proxy-info, hold-reason, credd-log]
  - id: about-dags
    kind: topic
    when: [{regex: '\b(?:sub-?)?dags?\b|dagman|\brescue\b'}]
    ask: [dagman-out, user-log]
  - id: about-execute-hosts
    kind: topic
    when:
      - said: '\bstartds?\b|\b(?:pilots?|glideins?)\b|(?:execute|worker|compute|new) (?:nodes?|hosts?|points?|pods?|machines?)|(?:of|in|from|joins?|joined) the pool|slot count|\bdrain|partitionable|\bregister'
    ask: [start-log, master-log, collector-log]
  - id: about-the-schedd
    kind: topic
    when: [{said: '\bschedds?\b|submit (?:host|machine|node)|access point|condor quer'}]
    ask: [sched-log, duty-cycle]
  - id: about-sharing
    kind: topic
    when: [{said: 'fair ?share|priorit|\bquotas?\b|negotiat|accounting group|other users|\bwaiting\b|\bpending\b'}]
    ask: [analyze, negotiator-log, userprio]
  - id: about-transfers
    kind: topic
    when: [{said: '\btransfer|\bsandbox|\bosdf\b|\bstash|\bpelican|stage[- ]?(?:in|out)|\bspool'}]
    ask: [user-log, submit-file, shadow-log]
  - id: about-containers
    kind: topic
    when: [{said: 'singularity|apptainer|docker universe|container universe|container_image'}]
    ask: [starter-log, submit-file]
  - id: about-resources
    kind: topic
    when: [{said: '\bmemory\b|\bcores?\b|\bcpus?\b|request_|wall ?time|environment|\barguments\b'}]
    ask: [submit-file, job-ad]
  - id: about-workers
    kind: topic
    when: [{said: '\bworkers?\b'}]
    ask: [job-stderr, queue, user-log]
  - id: about-settings
    kind: topic
    when: [{said: '\bconfig(?:uration|ured)?\b|\bknobs?\b|\bpuppet|\bansible'}]
    ask: [config-summary, master-log]

  - id: trouble
    kind: sign
    must_be_stated: false
    when:
      - said: 'fail|error|problem|broke|wrong|trouble|\bissues?\b|\bbug\b|crash|not work|n''t work|no longer|stopped|cannot|can''t|unable|won''t|will not|does not|doesn''t|did not|didn''t|isn''t|aren''t|\bnever\b|nothing|ignor|missing|strange|weird|refus|denied|\bwhy\b|a look|\bhelp\b|urgent|\bkeeps?\b'
    ask: [user-log, queue, submit-file, exact-error]
  - id: trouble-stated
    kind: sign
    when:
      - said: '\b(?:fails|failing|crashes|broken|no longer|stopped working|(?:not|n''t) work|any ?more|used to|(?:is|are|went|goes) wrong)\b'
  - id: question
    kind: sign
    must_be_stated: false
    when:
      - said: '\bhow (?:do|does|can|could|should|would|to|many|much|long)\b|\bis (?:it|this|that) (?:possible|supported)|\bis there (?:a|an|any|some) (?:\w+ )?(?:way|option|setting|knob|example|command|flag|equivalent)|\bcan (?:I|we|one|you) (?:use|run|set|make|get|have|specify|tell|explain)|what(?: is|''s| are| would be) the (?:best|right|recommended|proper|correct|difference|syntax|default|meaning)|\ba question\b|question:|best practices?|(?:would|''d) like to (?:understand|know (?:how|if|whether|what|which))|wondering (?:if|how|whether)|where (?:can|do) I|\bshould (?:I|we|it) (?:use|set|live|go)|what (?:does|happens)|\bdoes \w+ support|which (?:\w+ )?(?:should|is better|wins)|is it better to|difference between|pointers? to the'
    examples: ["How do I run ten jobs with different arguments?"]
  - id: wish
    kind: sign
    must_be_stated: false
    when:
      - said: 'feature request|\benhancement\b|\bproposal\b|\bRFE\b|(?:would|''d) be (?:really |very |quite |much )?(?:nice|great|useful|helpful|good|handy|convenient|cool|clean|tid|simpl|better|easier)|would (?:really )?help|\bwish(?:list)?:|\b(?:to|could|can|should|please) add (?:\w+ )?(?:support|an? option|an? flag|an? example|documentation)|please (?:add|support|consider|document|publish|release)|any plans?\b|plans? to (?:add|support)|not a bug|(?:I|we) (?:propose|suggest)|nice to have|would you (?:accept|consider|be open)|happy to (?:send|open|make|write|submit) a (?:PR|pull|patch)|low priority'
      # Notices, chores and requests that are no fault reports.
      - said: '\bthis (?:PR|pull request|patch|MR)\b|^this adds\b|\bchangelog\b|release notes|reviews? welcome|no action (?:is )?(?:needed|required)|(?:planned|scheduled) (?:downtime|maintenance)|will be (?:rebooted|down|unavailable|upgraded)|(?:could|can) you (?:please )?(?:add|create|give|enable)|(?:new|request(?:ing)? an?) account\b|^(?:# |Subject: )(?:release|tracking|todo|checklist|announce\w*|thank)\b'
      # A title that gives an order.
      - said: '^(?:# |Subject: )(?:\[[\w -]+\] ?)?(?:add|allow|support|document|implement|expose|publish|provide|improve|refactor|rename|bump|consider|drop|remove|replace|deprecate|migrate|switch to|use (?:a|an|the)|make|let|enable|update (?:the|docs?)|clean ?up|move) '
      - {said: '\btypos?\b|(?:dead|broken|outdated) links?|(?:docs?|documentation|manual|readme|tutorial|guide|troubleshooting)(?: page| section)?:? (?:is |are |still )?(?:says|tells|links|wrong|outdated|out of date|unclear)|\bthe section "', not: 'but I|but when|however'}
      - {regex: '^[-*] \[ \] (?:tag|announce|release|update|add|move|rename|drop|remove|write|unit test)\b'}
    examples: ["It would be nice to have a progress bar.", "# Publish images for ARM"]
  - id: worry
    kind: sign
    must_be_stated: false
    when:
      - said: 'want to (?:be|make) sure|(?:should|do) (?:I|we) (?:need to |have to )?(?:be )?(?:worr|concern|care|do anything)|(?:is|are) (?:this|that|it|these|they|those)(?: \w+){0,2} (?:normal|harmless|expected|ok|okay|fine|serious|a problem|anything)|to worry about|(?:safe(?:ly)? to|can (?:I|we)(?: safely)?) ignore|everything (?:works|ran|finished|is working|worked|seems (?:fine|ok))|just (?:checking|curious)|(?:all (?:\w+ )?jobs|jobs (?:all )?(?:run and )?)(?: )?(?:finish(?:ed)?|completed?|succeed(?:ed)?|ran|run) (?:fine|successfully|ok)|nothing (?:is|seems) (?:broken|wrong)|confirm (?:that )?this is'
    examples: ["All jobs finished, but is this warning anything to worry about?"]
  - id: thanks
    kind: sign
    must_be_stated: false
    when:
      - said: 'just to say|(?:works|working|fixed|solved) now|(?:that|this) (?:fixed|solved) it|unsubscribe|pleased to announce|has been released|out of (?:the )?office'
  - id: other-system
    kind: sign
    must_be_stated: false
    when:
      - regex: '\b(?:slurm\w*|sbatch|squeue|srun|scancel|qsub|qstat|bsub|bjobs|torque\w*|pbs ?pro|openpbs|grid ?engine|aws batch)\b|\b(?:PBS|LSF|SGE)(?:Cluster)?\b'
  - id: htcondor
    kind: sign
    must_be_stated: false
    when:
      - regex: 'ht-?condor|condor[_-][a-z]|\bschedd|\bstartd|classad|dagman|glidein|hold ?reason|slot\d[\d_]*@|\bbosco|\bblahp|\bglite|\bpilots?\b|\brouted?\b|Attempts to submit failed|(?-i:\bCE\b)'
      # The bare word is also a bird, an airline and several other programs.
      - {regex: 'condor', also: '\bjobs?\b|submi[ts]|cluster|\bpool\b|\bqueue|\bworkers?\b|\bnodes?\b'}
  - id: condor-in-passing
    kind: sign
    must_be_stated: false
    when: [{regex: '\b(?:under|on|via|with|through|to|using|in) condor\b'}]
  - id: batch-work
    kind: sign
    must_be_stated: false
    when:
      - regex: '\b(?:sub-?)?jobs?\b|workers?\b|submi[ts]|\bnodes?\b|\bslots?\b|cluster|\bpool\b|workflow|\bbatch\b|\bqueue|\bgrid|\bsites?(?:[^-=\w]|$)|\btasks?\b|\bdags?\b|executor|\bheld\b|\bidle\b|transfer|\bdrain'
