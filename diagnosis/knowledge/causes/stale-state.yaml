# A queue, slot or workflow whose record disagrees with what is happening.
schema: 1
causes:
  - id: removed-job-lingers
    category: stale-state
    title: The job was removed, but HTCondor is still waiting to finish cleaning it up
    confidence: medium
    symptoms: [stuck]
    when:
      - fact: queued
        where: {state: removed}
        confidence: low
      - said: '(?:stuck|stay|remain|sit|linger|hang)\w* (?:\w+ ){0,3}(?:in|as|with) (?:the )?(?:state |status )?\W?(?:X|removed)\W? ?(?:state|status|$|[ ,.])'
      - said: 'condor_rm\b.{0,50}(?:no effect|does nothing|still (?:there|in the queue|listed|show)|(?:not|n''t) (?:remove|go away|disappear))'
      - {said: '\bstill\b[^.?]{0,40}(?:(?:state|status) \W?X\b|\bX\W? (?:state|status))', with: 'condor_rm|\bremoved\b'}
    explanation: >-
      A removed job stays in state X until its shadow, or the remote system for a grid job, confirms that it has
      stopped. If the other side is gone or stuck, that never comes.
    fix:
      - text: 'Check that the job is no longer running anywhere, then drop it from the queue:'
        command: condor_rm -forcex {job}
    ask: [queue, {id: gridmanager-log, if: [{regex: 'grid|pilot|(?-i:\bCE\b)'}]}, shadow-log, sched-log]
    references: [docs/man-pages/condor_rm.rst]
    examples:
      - I removed my jobs yesterday and they are still stuck in the X state.
      - A week after condor_rm the jobs still have status X.

  - id: completed-job-lingers
    category: stale-state
    title: The job has finished but is being kept in the queue
    confidence: medium
    symptoms: [stuck]
    when:
      - fact: queued
        where: {state: completed}
        confidence: low
      - said: '(?:completed|finished) jobs? (?:\w+ ){0,2}(?:stay|remain|linger|never leave|(?:do not|don''t) leave)\w* (?:in )?the queue'
      - said: '(?:stuck|stay|remain|sit)\w* (?:\w+ ){0,3}in (?:the )?(?:state |status )?\W?C\W? (?:state|status)'
    explanation: >-
      A job submitted with -spool or -remote, or with leave_in_queue, stays in state C so that its output can be
      fetched.
    fix:
      - text: 'Fetch the output of a spooled job:'
        command: condor_transfer_data {job}
      - text: 'Then take it out of the queue:'
        command: condor_rm {job}
    ask: [job-ad, submit-file]
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - Completed jobs stay in the queue for days.

  - id: dag-lost-track-of-node
    category: stale-state
    title: DAGMan is waiting for a job that is no longer in the queue
    confidence: high
    symptoms: [stuck, dag-fails]
    when:
      - text: DAGMan lost track of node
      - regex: 'DAGMan thinks (?:there are )?\d+ (?:idle )?job.{0,40}(?:even though|still running)'
        confidence: low
    explains: [dag-failed]
    explanation: >-
      The job left the queue, but its last event never reached DAGMan's node log, for instance because the disk
      was full or the schedd crashed.
    fix:
      - text: >-
          Remove the DAGMan job if it is still there, then submit the same DAG file again. It resumes from the
          rescue file.
    ask: [dagman-out, history]
    references: [src/condor_dagman/dag.cpp]
    examples:
      - '03/04/25 10:00:01 ERROR: DAGMan lost track of node stack (ClusterId=88). Please resubmit DAG from produced rescue file.'

  - id: slot-ad-outlives-machine
    category: stale-state
    title: The collector still lists slots that no longer exist
    confidence: medium
    symptoms: [stuck]
    when:
      - said: 'condor_status\b.{0,30}still (?:shows|lists|reports)'
      - said: '(?:nodes?|machines?|slots?|workers?|instances?)\b.{0,60}still (?:show|appear|listed|visible)\w* (?:up )?in \W?condor_status'
      - said: '(?:ghost|stale|phantom|zombie) (?:slots?|startds?|machine ads?|slot ads?)'
    explanation: >-
      A machine that goes away without shutting HTCondor down stays listed until its ad expires, which takes 15
      minutes by default (CLASSAD_LIFETIME).
    fix:
      - text: Stop HTCondor on a machine before it is switched off or deleted, so that it withdraws its slots.
        who: admin
    ask: [status, collector-log]
    references: [docs/admin-manual/configuration/collector.rst]
    examples:
      - I deleted the cloud workers, but condor_status still shows them.

  - id: job-shown-running-after-end
    category: stale-state
    title: The job has stopped, but the queue has not heard of it yet
    confidence: medium
    open: true
    symptoms: [stuck]
    when:
      - said: 'still (?:\w+ ){0,3}(?:as )?\W?running\b.{0,80}(?:although|though|but|while|yet)\b.{0,60}(?:finished|ended|exited|dead|gone|died|no process|nothing (?:is )?running|shut ?down|powered off|rebooted)'
      - said: '(?:finished|ended|exited|died|dead|gone|shut ?down|powered off|rebooted)\b.{0,80}(?:condor_q|queue|condor)\W{0,2} (?:\w+ )?still (?:\w+ ){0,5}\W?(?:running|R\b)'
      - said: '(?:ghost|phantom|zombie) jobs?'
        confidence: low
      - said: '(?:condor_q|queue|schedd|condor)\W{0,2} (?:still )?(?:shows|lists|says|reports|thinks)\b.{0,40}\brunning\b.{0,20}\b(?:but|although|though|while|yet)\b.{0,80}(?:finished|ended|exited|dead|gone|died|no (?:such )?process|nothing (?:is )?running|not running|shut ?down|powered off|rebooted|is idle|unclaimed)'
      - said: '(?:condor_q|queue|schedd)\W{0,2} (?:still )?(?:shows|lists|says|reports)\b.{0,30}(?:\bR\b|running).{0,60}\bno (?:such )?(?:slot|shadow|condor_shadow|starter)'
    explanation: >-
      The schedd believes that a job runs until its shadow says otherwise. If the execute host vanished, that
      takes until the job's lease runs out (40 minutes by default); if the starter is stuck, it can last longer.
    fix:
      - text: 'To put the job back in the queue at once:'
        command: condor_vacate_job -fast {job}
    ask: [user-log, shadow-log, starter-log, start-log]
    references: [src/condor_schedd.V6/schedd.cpp]
    examples:
      - The node was powered off an hour ago and condor_q still shows the job as running.
      - 'condor_q lists it as running, yet there is no shadow for it.'

  - id: workflow-state-out-of-date
    category: stale-state
    title: The status that you see is out of step with HTCondor's own
    confidence: low
    general: true
    symptoms: [stuck]
    when:
      - said: '(?:status|state)\b.{0,40}(?:never|not|n''t) (?:get |being |been )?(?:updated|refreshed)'
      - said: '(?:shows?|shown|reports?|reported|listed|marked|stuck|stays?|remains?) (?:\w+ ){0,3}(?:as|in) \W?(?:running|idle|pending|submitted|queued)\b.{0,80}(?:already|although|though|but)\b.{0,50}(?:finished|completed|removed|left the queue|no longer in|not in (?:the queue|condor_q))'
      - said: '\bstill (?:\w+ ){0,2}\W?(?:running|idle|pending|queued)\b.{0,60}(?:not|no longer|n''t) (?:\w+ ){0,2}in \W?(?:the queue|condor_q)'
      - regex: 'Couldn''t find/(?:remove|hold|release) all jobs (?:in cluster|matching)|\bJob \d+\.\d+ (?:not found$|is not in the queue)|Could not find the job in cluster \d'
      - said: '\b(?:out of sync|inconsistent|disagrees?|mismatch) (?:with|between) (?:\w+ ){0,3}(?:(?:ht)?condor|schedd|condor_q|queue)\b|\blos(?:es|t|ing) track of (?:\w+ ){0,2}jobs?|\b(?:orphan(?:ed)?|leftover) jobs? (?:\w+ ){0,2}in the queue'
      - said: '\b(?:thinks|believes|assumes) (?:that )?(?:the |these |those |its )?(?:jobs?|tasks?|workers?|pilots?|they) (?:is|are) still (?:running|idle|queued|pending)|\b(?:never|not|n''t) (?:notices?|detects?|reali[sz]es?) (?:that |when )?(?:the |a )?jobs? (?:\w+ ){0,2}(?:finish|complet|remov|ended|gone)'
      - said: '\bjobs? (?:\w+ ){0,2}(?:finished|completed|ended|gone|removed)\b.{0,20}\b(?:but|yet)\b.{0,40}\bstill (?:shows|lists|reports|counts|has) (?:it|them) as'
      - regex: 'condor job (?:\S+ )?not found|(?:cannot|could not|unable to|failed to) (?:get|find|determine|retrieve) (?:the )?(?:job ?status|status (?:of|for) (?:the )?(?:job|cluster))|not found in (?:the )?(?:queue|condor_q|(?:condor.)?history)'
      - said: '\b(?:mark|report|show|treat|count|flag|consider|list)\w* (?:\w+ ){0,3}as \W?(?:failed|lost|unknown|running|done|finished|completed|succe\w+)\b'
        also: '\b(?:although|though|but|even|despite|while|wrongly|incorrectly)\b'
      - said: '\bjobs? (?:\w+ ){0,2}(?:remain|stay|(?:are|is) left|keep running|continue)'
        also: 'cancel|ctrl.?c|interrupt|shut\w* ?down|clos(?:e|ing)\b|abort'
      - said: '\b(?:keeps? (?:on )?(?:waiting|polling)|waits? (?:for ?ever|indefinitely))\b'
        also: '\bjobs?\b.{0,40}(?:removed|finished|completed|aborted|gone|ended|left the queue)'
    explanation: >-
      Tools that sit on top of HTCondor keep their own record of each job, from the event log or by asking the
      queue. One missed event leaves that record behind.
    ask: [queue, history, user-log]
    references: [docs/users-manual/managing-a-job.rst]
    examples:
      - The dashboard shows the job as running although it finished yesterday.
      - "It still lists the job.\n$ condor_rm 4410\nCouldn't find/remove all jobs in cluster 4410"
      - 'Our portal thinks the jobs are still running, a day after they left the queue.'
      - 'The jobs have finished but the agent still shows them as running.'
      - "monitor: ERROR: cannot get JobStatus of job 771.0"
      - "Our portal counts the condor jobs as lost even when they have ended well."
      - "After I cancel the pipeline, its jobs stay in the queue."
      - "The job has long finished, yet the runner keeps polling."
