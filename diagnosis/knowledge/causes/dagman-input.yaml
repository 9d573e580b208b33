# DAGs that DAGMan cannot read or start.
schema: 1
causes:
  - id: dag-files-left-over
    category: dagman
    title: Files from an earlier run of this DAG are in the way
    confidence: high
    symptoms: [cannot-submit, dag-fails]
    when:
      - text: needed by condor_dagman already exist
      - regex: '(?:\.condor\.sub|\.lib\.out|\.lib\.err|\.dagman\.log|\.rescue)"? already exists'
      - text: Unable to write condor_dagman output files
        confidence: medium
    explains: [submit-failed]
    explanation: condor_submit_dag will not overwrite what an earlier submission of the same DAG left behind.
    fix:
      - text: >-
          Check with condor_q that the DAG is not still running. To carry on where it stopped, add -update_submit
          to condor_submit_dag.
      - text: To run every node again, add -force instead; that also sets rescue files aside.
    ask: [exact-error]
    references: [src/condor_utils/dagman_utils.cpp]
    examples:
      - 'ERROR: "sky.dag.condor.sub" already exists.'

  - id: dag-already-running
    category: dagman
    title: Another DAGMan seems to be running this DAG already
    confidence: high
    symptoms: [dag-fails]
    when:
      - regex: another instance of DAGMan is (?:currently|already) running
      - regex: 'Duplicate DAGMan PID \d+ is alive'
      - {said: '(?:stale|old|leftover|left-over) (?:dag\w* )?lock ?file', with: '\bdags?\b|dagman', confidence: low}
    explains: [job-exited-nonzero]
    explanation: >-
      DAGMan found the DAG's lock file in use and stopped, because two copies would overwrite each other's files.
    fix:
      - text: "Delete the DAG's .lock file and submit again only if no other copy is running. To look for one:"
        command: condor_q -dag -nobatch
    ask: [dagman-out]
    references: [src/condor_dagman/dagman_main.cpp]
    examples:
      - '03/04/25 10:00:01 Aborting because it looks like another instance of DAGMan is currently running on this DAG; if that is not the case, delete the lock file (sky.dag.lock) and re-submit the DAG.'

  - id: dag-cycle
    category: dagman
    title: The DAG's dependencies form a loop
    confidence: high
    symptoms: [dag-fails]
    when:
      - text: a cycle exists in the dag
      - text: DAG_STATUS_CYCLE
      - regex: 'Cycle detected: \S+ ?->'
      - {said: '\bdag (?:file )?(?:has|contains|had|ends up with) an? (?:cycle|loop|circular)', confidence: medium}
    explains: [job-exited-nonzero]
    explanation: >-
      Some nodes are, through their PARENT and CHILD lines, their own ancestors, so none of them can ever start.
    fix:
      - text: >-
          Follow the PARENT … CHILD lines of the nodes that never ran, and remove the one that leads back to an
          earlier node.
    ask: [dagman-out, dag-file]
    references: [src/condor_dagman/dagman_main.cpp]
    examples:
      - '03/04/25 10:00:01 ... ERROR: a cycle exists in the dag, please check input'

  - id: dag-node-unknown
    category: dagman
    title: The DAG file refers to a node that it does not define
    confidence: high
    symptoms: [dag-fails]
    when:
      - regex: '\(line \d+\): Unknown (?:Job|node) (?P<name>\S+)'
      - regex: 'Unknown (?:child|parent) node (?P<name>\S+) specified'
      - text: References to undefined nodes
      - {regex: 'ERROR: Unknown node (?P<name>\S+) referenced'}
    explains: [dag-syntax, job-exited-nonzero]
    explanation: >-
      No JOB or SUBDAG line defines {name|that node}. Names are case-sensitive, and a rescue file from before the
      DAG was edited can also name nodes that are gone.
    fix:
      - text: Correct the name or add its JOB line, and submit the DAG again.
    references: ['V9_0_17:src/condor_dagman/parse.cpp', src/condor_dagman/dag.cpp]
    examples:
      - '03/04/25 10:00:01 ERROR: sky.dag (line 14): Unknown Job stack2'
      - '03/04/25 10:00:01 ERROR: Unknown child node stack2 specified'

  - id: dag-node-name
    category: dagman
    title: A node's name is used twice or is not allowed
    confidence: high
    symptoms: [dag-fails]
    when:
      - regex: "[Nn]ode (?:name )?'?(?P<name>[^ ']+)'? already exists in DAG"
      - regex: '(?:JobName|Node name) (?:(?P<name>\S+) )?contains (?:one or more )?illegal'
      - regex: '(?:JobName|Node name) cannot be a reserved word'
      - text: must not also be a splice name
      - {regex: 'Splice names must be unique|Splice named \S+ already exists|name \S+ already associated with a (?:splice|node)'}
      - {said: '(?:duplicate|duplicated|identical|illegal|invalid) (?:node|job) names?|(?:node|job) names? (?:\w+ ){0,2}(?:not unique|collide|clash)', with: '\bdags?\b|dagman', confidence: medium}
    explains: [dag-syntax, job-exited-nonzero]
    explanation: >-
      Each node needs a name of its own, without "+" and other than PARENT, CHILD or ALL_NODES. Some versions
      forbid "." too.
    fix:
      - {text: "Give the node a name that is unique and allowed, in every line that means it. If a tool writes the DAG, the tool needs that change."}
    ask: [dagman-out, dag-file]
    references: ['V9_0_17:src/condor_dagman/parse.cpp', src/condor_dagman/parse.cpp]
    examples:
      - "03/04/25 10:00:01 ERROR: sky.dag (line 9): node name 'stack' already exists in DAG"
      - '03/04/25 10:00:01 ERROR: sky.dag:3 Failed to parse JOB command: Node name contains illegal charater'
      - "The DAG that we generate has duplicate node names, so it fails."

  - id: dag-file-not-found
    category: dagman
    title: DAGMan cannot open a DAG file or a folder that the DAG names
    confidence: high
    symptoms: [dag-fails, cannot-submit]
    when:
      - regex: 'Could not open file (?P<path>\S+) for input \(cwd'
      - text: Provided file path does not exist
      - regex: 'FileReader::Open\(\): safe_fopen_wrapper\w*\((?P<path>[^)]+)\) failed'
      - text: Could not change to DAG directory
      - text: "ERROR: can't change to directory"
      - text: Can't read DAGMan config file
      - regex: 'but rescue DAG file \S+ does not exist'
      - text: Could not read DAG file
      - {regex: '(?:Could not|Failed to) change (?:to node|into DAG) directory|Error reading DAG file|Unable to read submit append file|ERROR: no dag file specified'}
    explains: [dag-syntax, submit-failed, job-exited-nonzero]
    explanation: >-
      DAGMan did not find {path|a file or folder} where it looked. Relative names in a DAG start from
      the folder where condor_submit_dag was run, not from the DAG file's own.
    fix:
      - text: Correct the name, or submit from the DAG's folder, or add -usedagdir to condor_submit_dag.
    references: ['V9_0_17:src/condor_dagman/parse.cpp', src/condor_utils/dagman_utils.cpp]
    examples:
      - '03/04/25 10:00:01 ERROR: Could not open file inner.dag for input (cwd /home/kim) (errno 2, No such file or directory)'

  - id: dag-syntax
    category: dagman
    title: The DAG file has a line that DAGMan cannot read
    confidence: high
    symptoms: [dag-fails, cannot-submit]
    when:
      - text: is not a valid DAG command
      - regex: 'ERROR: expected JOB, (?:DATA, )?SUBDAG'
      - text: Expected JOB, DATA, SCRIPT
      - regex: 'Failed to parse [A-Z_-]+ command:'
      - regex: 'ERROR: \S+ \(line \d+\):? \w'
        also: '\.dag|\.rescue|\.spl|node|job|script|CHILD|retry|must be quoted'
      - regex: 'Processing error at \S+:\d+'
      - regex: 'Failed to parse (?:\S+\.dag\b|dag file|splice|save file)'
      - regex: DAGMan failed to parse (?:DAG|rescue|save) file
      - regex: 'Illegal variable name\b.*can ?not begin with'
      - regex: 'Failed to parse \S+'
        log: [dagman.out]
        confidence: medium
      - regex: 'Failed to parse .{1,200}dagman_main\.cpp'
      - {regex: '\.(?:dag|spl|rescue\d*) \(line \d+\):? \w', not: 'warning'}
      - {regex: 'ERROR: (?:token \(\S+\) is a reserved word|(?:parent |child |Connect \w+ )?splice \S+ (?:has|does not exist)|pin_in/out mismatch|only SUBDAG EXTERNAL is supported|Recursive DAG file parsing|\w+ node \S+ can ?not (?:have|be added))'}
      - {regex: 'DAG already has a (?:final|provisioner) node|DIR specification in node lines not allowed|sub-command can not be used with -UseDagDir|REJECT specification (?:at|in)'}
    explains: [submit-failed, job-exited-nonzero]
    explanation: >-
      DAGMan stops before it runs anything if one line is wrong; the error gives the file and the line. Common
      slips are a misspelt keyword, a VARS value without double quotes, and a command that is newer than this
      version.
    fix:
      - text: Correct that line and submit the DAG again with -force.
      - text: To check a DAG without running it, give it to condor_dag_checker.
        since: "25.0"
    ask: [dagman-out, dag-file]
    references: [src/condor_dagman/parse.cpp, 'V9_0_17:src/condor_dagman/parse.cpp']
    examples:
      - "ERROR: sky.dag:4 'PARNET' is not a valid DAG command"
      - "03/04/25 10:00:01 ERROR: sky.dag (line 2): tile's value must be quoted"
      - "03/04/25 10:00:01 sky.dag (line 7): Invalid Retry value \"x\""

  - id: dag-given-to-condor-submit
    category: submit-error
    title: A DAG file was given to condor_submit
    confidence: high
    symptoms: [cannot-submit]
    when:
      - text: A DAG file was provided
    explains: [submit-line-unreadable]
    explanation: condor_submit reads only submit files. A DAG has its own command.
    fix:
      - text: Run condor_submit_dag on the file instead.
    references: [src/condor_submit.V6/submit.cpp]
    examples:
      - |
        ERROR: on Line 1 of sky.dag:
        ERROR: A DAG file was provided. Please provide a submit file or use condor_submit_dag.

  - id: dag-log-location
    category: dagman
    title: DAGMan will not keep its node log in this folder
    confidence: high
    symptoms: [dag-fails]
    when:
      - regex: 'Error: log file \S+ (?:is )?on NFS'
        not: This could cause
      - regex: 'default node log file \S+ is in /tmp'
        confidence: low
    explains: [job-exited-nonzero]
    explanation: >-
      DAGMan follows its jobs through the .nodes.log file. It objects to NFS, where events can be lost, and to
      /tmp, which may be cleaned while the DAG runs.
    fix:
      - text: >-
          Run the DAG from a folder on a local disk, outside /tmp, or point DAGMAN_DEFAULT_NODE_LOG at one in the
          DAG's CONFIG file.
    ask: [dagman-out]
    references: [src/condor_dagman/dagman_main.cpp]
    examples:
      - '03/04/25 10:00:01 Error: log file /nfs/kim/sky.dag.nodes.log on NFS'

  - id: dag-strict-warning
    category: dagman
    title: DAGMan treated a warning as fatal
    confidence: high
    symptoms: [dag-fails]
    when:
      - text: fatal error because of DAGMAN_USE_STRICT
    supports:
      - regex: '^Warning: \w'
        not: DAGNodeName
    explains: [job-exited-nonzero]
    explanation: >-
      With DAGMAN_USE_STRICT, certain warnings stop the DAG, such as the one about a node log in /tmp. The line
      just before the error is the warning.
    fix:
      - text: Mend what that warning describes, and submit the DAG again.
    references: [docs/admin-manual/configuration/dagman.rst]
    examples:
      - '03/04/25 10:00:01 ERROR: Warning is fatal error because of DAGMAN_USE_STRICT setting'
