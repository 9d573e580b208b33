# DAGs that fail or stall while they run.
schema: 1
causes:
  - id: dag-script-not-started
    category: dagman
    title: DAGMan could not start a node's PRE or POST script
    confidence: high
    symptoms: [dag-fails]
    when:
      - regex: Failed to execute (?:PRE|POST|HOLD) (?:script )?for Node
      - regex: '(?:PRE|POST) script of (?:node|job) \S+ failed with status 12[67]\b'
        confidence: medium
      - regex: Create_Process.{0,60}(?:PRE|POST) script
      - regex: 'Create_Process\((?P<path>[^)]+)\): child failed|Create_Process: Cannot access specified executable'
        not: 'condor_|Error from'
        with: '(?:Running (?:PRE|POST) script|(?:PRE|POST) Script) of Node'
      - said: '\b(?:PRE|POST)[ -]?script\b[^.?]{0,30}(?:(?:not|n''t) executable|permission denied|(?:cannot|can''t|could not) be (?:run|executed|started))'
    explains: [dag-pre-script-failed, dag-post-script-failed, job-exited-nonzero, "category:job-executable"]
    explanation: >-
      The script runs on the submit host, in the node's folder and without a shell. It is missing, is not
      executable, or has a bad first (#!) line.
    fix:
      - text: Check the path on the SCRIPT line, make the script executable, and submit the DAG again.
    ask: [dag-file, dagman-out]
    references: [src/condor_dagman/dag.cpp]
    examples:
      - |
        03/04/25 10:00:01 Error: Failed to execute PRE for Node stack
        03/04/25 10:00:01 PRE Script of Node stack failed with status 1
      - |
        03/04/25 10:00:01 Running PRE script of Node stack...
        03/04/25 10:00:01 Create_Process(unpack.py): child failed with errno 8 (Exec format error) before exec()
      - In my DAG the POST script cannot be executed, so every node fails.

  - id: dag-pre-script-failed
    category: dagman
    title: A node's PRE script failed, so its job was not submitted
    confidence: medium
    symptoms: [dag-fails]
    when:
      - regex: 'PRE Script (?:of (?:node|job) (?P<name>\S+) )?(?:failed with status|died on signal)'
    explains: [job-exited-nonzero]
    explanation: >-
      The PRE script of {name|the node} did not exit with 0. DAGMan counts that as a failure of the node, and runs
      nothing that depends on it.
    fix:
      - text: >-
          Run the script by hand in the node's folder to see its error. Mend that and submit the DAG again;
          finished nodes are not repeated.
    ask: [{id: dagman-out, why: "The end of the .dagman.out file, which shows how the script was called"}, dag-file]
    references: [src/condor_dagman/dag.cpp]
    examples:
      - '03/04/25 10:00:01 PRE Script of Job stack failed with status 3'

  - id: dag-post-script-failed
    category: dagman
    title: A node's POST script failed
    confidence: medium
    general: true
    symptoms: [dag-fails]
    when:
      - regex: 'POST Script (?:of (?:node|job) (?P<name>\S+) )?(?:failed with status|died on signal)'
      - {said: '\bpost[ -]?scripts? (?:\w+ )?(?:fails?|failed|crash\w*|is failing)\b', with: '\bdags?\b|dagman|\bnodes?\b', confidence: low}
    unless:
      - regex: 'job proc \([\d.]+\) failed with (?:status|signal)'
      - regex: 'Job (?:exited with status [1-9]\d*|failed due to DAGMAN error -\d+) and POST'
      - regex: 'termination \((?:return value [1-9]|signal)|exitcode\W{1,4}[1-9]'
    explains: [job-exited-nonzero]
    explanation: >-
      The POST script's exit status decides whether {name|the node} succeeded, whatever the job did. The script
      may be broken, or may be rightly reporting that the job's results are bad.
    fix:
      - text: >-
          Run the script by hand in the node's folder to see its error. Mend that and submit the DAG again;
          finished nodes are not repeated.
    ask: [job-stderr, dagman-out, dag-file]
    references: [src/condor_dagman/dag.cpp]
    examples:
      - '03/04/25 10:00:01 POST Script of node stack failed with status 1'

  - id: dag-abort-requested
    category: dagman
    title: A node's exit value told DAGMan to abort the whole DAG
    confidence: medium
    symptoms: [dag-fails]
    when:
      - text: Aborting DAG because we got the ABORT exit value
      - text: DAG_STATUS_ABORT
    explains: ['category:job-failed', dag-pre-script-failed, dag-post-script-failed]
    explanation: The DAG has an ABORT-DAG-ON line for this node, and the node returned exactly that value.
    fix:
      - text: >-
          Find out from the node's output why it did so. If that value should not stop the DAG, change the
          ABORT-DAG-ON line.
    ask: [job-stderr, dagman-out]
    references: [src/condor_dagman/dag.cpp]
    examples:
      - '03/04/25 10:00:01 Aborting DAG because we got the ABORT exit value from a job'

  - id: dag-node-log-unreadable
    category: dagman
    title: DAGMan's record of its jobs was damaged, changed or removed
    confidence: medium
    symptoms: [dag-fails]
    when:
      - regex: failures? to read job log
      - text: DAGMan exiting due to error in log file
      - text: Unable to monitor log file
      - text: Fatal log file monitoring error
      - text: aborting DAG because of bad event
      - regex: job ID in userlog submit event .* doesn't match ID reported
      - regex: 'log file (?:\S+ )?has (?:shrunk|been deleted)'
      - text: 'Error: DAG semantics violated'
      - regex: 'BAD EVENT: job \('
        confidence: low
      - {regex: 'repeated \(\d+\) unknown log errors|Unable to monitor user logfile|Error checking (?:HT)?Condor job events'}
    explains: [job-exited-nonzero, event-log-unreadable]
    explanation: >-
      DAGMan learns what its jobs do only from the .nodes.log file, and that no longer makes sense. It was deleted
      or cut short, two DAGs wrote to it, or the disk or file server failed.
    fix:
      - text: >-
          Make sure that no jobs of the old run are queued, and that nothing else uses or cleans that folder. Then
          submit the DAG again.
    ask: [dagman-out, disk-space]
    references: [src/condor_dagman/dag.cpp, src/condor_dagman/dagman_main.cpp]
    examples:
      - '03/04/25 10:00:01 ERROR: aborting DAG because of bad event (BAD EVENT: job (88.0.0) ended, submit count < 1 (0))'

  - id: dag-rescue-file-used
    category: dagman
    title: DAGMan resumed from a rescue file and skipped the nodes that it lists as done
    confidence: medium
    when:
      - regex: 'Running rescue DAG \d+'
      - regex: 'Found rescue DAG number \d+; running'
      - regex: 'USING RESCUE DAG'
      - regex: '\.dag\.rescue\d{3}\b'
        not: 'Writing|Wrote|Renaming'
    needs:
      - said: '\bskip(?:s|ped|ping)\b|nothing (?:runs|ran|happens|(?:is|was|gets) submitted)|(?:not|n''t) (?:be |being )?(?:re-?run|run again)|(?:exits|finishes|ends|completes) (?:immediately|at once|right away|(?:with)?in (?:a few )?seconds)|only (?:re-?)?(?:runs|ran|submits|submitted) (?:the last|some|part|a few)|(?:marked|counted|shown) (?:as )?(?:already )?done'
        not: 'want to skip|how (?:do|can|to)'
    explanation: >-
      An earlier run that failed left a rescue file beside the DAG. DAGMan uses the newest one without being
      asked, and does not repeat the nodes marked DONE there, even if their input has changed.
    fix:
      - text: To run every node again, add -force to condor_submit_dag.
    ask: [dagman-out]
    references: [src/condor_utils/dagman_utils.cpp]
    examples:
      - |
        I resubmitted and it skips the first steps.

        Running rescue DAG 2
      - |
        I changed the input, yet DAGMan only runs the last two nodes.

        $ ls
        survey.dag  survey.dag.dagman.out  survey.dag.rescue003
      - "Half of the nodes are skipped.\n\n03/04/25 10:00:01 USING RESCUE DAG survey.dag.rescue001"

  - id: dag-halted
    category: dagman
    title: The DAG has been halted, so it submits no new nodes
    confidence: medium
    symptoms: [dag-fails, idle]
    when:
      - text: DAG_STATUS_HALTED
      - regex: '(?:DAG is halted|Exiting because DAG is halted|halt file \S+ (?:exists|found))'
    explanation: >-
      While a file named after the DAG with ".halt" added exists, running jobs finish but no new ones start.
    fix:
      - text: Delete the .halt file. If DAGMan has already left the queue, submit the DAG again.
    ask: [dagman-out]
    references: [src/condor_dagman/dagman_main.cpp]
    examples:
      - '03/04/25 10:00:01 DAG status: 6 (DAG_STATUS_HALTED)'

  - id: dag-node-not-submitted
    category: submit-error
    title: DAGMan could not submit a node's job
    confidence: low
    general: true
    symptoms: [dag-fails, cannot-submit]
    when:
      - text: submit attempt failed
      - regex: '(?:Job|Node) submit (?:try \d+/\d+ )?failed'
      - text: ULOG_SUBMIT_FAILURE
      - text: Failed to run condor_submit for node
      - text: condor_submit_dag -no_submit failed
      - {regex: 'Recursive submit\(s\) failed|but DAGMAN_PROHIBIT_MULTI_JOBS is set'}
    supports:
      - regex: 'From submit: \w'
    explains: [dag-failed]
    explanation: >-
      The submission of a node was refused. The reason is in the lines just above this in the .dagman.out file.
    fix:
      - text: >-
          Run condor_submit on that node's submit file by hand, from the DAG's folder, to see the error plainly.
    ask: [dagman-out, submit-file]
    references: [src/condor_dagman/dagman_submit.cpp, src/condor_dagman/dag.cpp]
    examples:
      - '03/04/25 10:00:01 Job submit try 2/6 failed, will try again in >= 2 seconds.'

  - id: dag-failed
    category: dagman
    title: The DAG stopped before all its nodes were done
    confidence: low
    general: true
    symptoms: [dag-fails]
    when:
      - regex: 'ERROR: the following (?:job|node)\(s\) failed'
      - regex: DAG_STATUS_(?:ERROR|NODE_FAILED)
      - regex: '\(condor_DAGMAN\) pid \d+ EXITING WITH STATUS [1-9]'
      - text: no cycle found; unknown error condition
      - said: '\b(?:dagman|dag) (?:file )?(?:\w+ ){0,2}(?:is invalid|is malformed|is stuck|hangs|aborts|aborted|stalls)'
      - {regex: 'ERROR while bootstrapping|Unable to write condor_dagman submit file|ERROR: unable to create submit file \S+\.condor\.sub|Could not open \S+\.rescue\d* for writing'}
      - {said: 'rescue (?:dag|file)s? (?:\w+ ){0,2}(?:ignored|(?:not|never) (?:\w+ )?(?:used|written|read|picked up|created))'}
      - {said: '(?:dependenc\w+|edges?) (?:is|are) (?:missing|wrong|lost)|(?:child|children)\b[^.?]{0,30}(?:starts?|runs?|ran) before (?:\w+ ){0,2}parent', with: '\bdags?\b|dagman'}
      - regex: 'Aborting DAG'
    unless:
      - regex: 'job proc \([\d.]+\) failed with (?:status|signal)'
    explanation: >-
      DAGMan runs what it can, then writes a rescue file and exits. The first error in the .dagman.out file says
      which node failed and at which step.
    fix:
      - text: Once that is mended, submit the same DAG file again; finished nodes are not repeated.
    ask: [dagman-out, job-stderr, dag-file]
    references: [src/condor_dagman/dagman_main.cpp]
    examples:
      - '03/04/25 10:00:01 ERROR: the following job(s) failed:'
      - "Since yesterday the rescue DAG is ignored and the workflow fails again."
      - "04/02/24 09:00:00 Aborting DAG..."
harmless:
  - id: dagman-routine
    when:
      - text: failed to get attribute DAGNodeName
      - regex: '\bDAGMAN_\w+\)? setting:'
        not: fatal
      - text: Done Pre Queued Post Ready Un-Ready Failed
      - text: Idle Held Running Successful Failed
      - regex: '\b0 job proc\(s\) currently held'
      - regex: 'Note: \d+ total .{0,30}deferrals because of'
      - regex: Log of (?:HT)?Condor library error messages
      - text: Ignoring value of DAGMAN_LOG_ON_NFS_IS_ERROR
      - regex: Submit cycle elapsed time .* has exceeded log scan interval
      - text: ReadMultipleUserLogs destructor called, but still monitoring
      - text: BAD EVENT is warning only
      - regex: 'Warning: your DAGMAN_\w+ setting of \d+ may interfere'
      - regex: 'Warning: category \S+ has no (?:assigned nodes|throttle value)'
      - text: ProcessId not confirmed unique
      - text: DAGMan Runtime Statistics
    why: DAGMan prints this in runs that succeed too.
    examples:
      - '03/04/25 10:00:01 Warning: failed to get attribute DAGNodeName'

  - id: dagman-winding-up
    aftermath: true
    when:
      - regex: 'Aborting DAG\.\.\.'
      - text: Writing Rescue DAG to
      - regex: 'condor_rm -const \S*DAGManJobId'
      - text: 'Node Status: STATUS_ERROR'
      - text: failed while reading from pipe
      - regex: 'Shortcutting node \S+ retries because of submit failure'
      - text: DAG finished but not all nodes are complete
      - regex: 'ERROR: (?:job|node) \S+ not found!'
      - regex: Error removing DAG(?:Man| node) jobs
      - regex: 'ERROR: the following (?:job|node)\(s\) failed'
      - regex: '^Error: Job (?:submit failed|proc \()'
      - regex: '(?:Job|Node) submit failed after \d+ tr'
      - text: 'ERROR: submit attempt failed'
    why: DAGMan is cleaning up after a failure that another line describes.
    examples:
      - '03/04/25 10:00:01 Aborting DAG...'
