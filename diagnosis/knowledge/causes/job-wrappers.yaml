# What a job's own script, or a workflow system's wrapper, prints when it gives up.
schema: 1
causes:
  - id: job-setup-failed
    category: job-environment
    title: The job's script could not set up its software on the execute host
    confidence: medium
    general: true
    symptoms: [failed, held, no-output]
    when:
      - regex: '(?:fail(?:ed|ure) to|unable to|could not|couldn''t|cannot|can''t) (?:source|bootstrap|set ?up|activate) (?:\S+ ){0,3}?(?:\S*\.c?sh\b|environment|software|release|librar|conda|virtualenv|venv)'
        not: &not-the-job 'condor_(?:[a-df-ik-z])|htcondor|classad|\bwarn|\bdebug|\binfo\b|cgroup|globus|\bgsi\b|kerberos|cmake|\bpip\b|singularity image|\(pid:'
      - {regex: '(?:error|fail\w+) (?:during|in|while|to run) (?:\w+ ){0,2}(?:bootstrap|set-?up scripts?|environment set-?up)', not: *not-the-job}
      - {regex: '(?:bootstrap|environment set-?up|set-?up script)(?: \S+)?:? (?:has )?failed', not: *not-the-job}
      - regex: '(?:\b(?:python[\d.]*|perl|java|curl|wget|gfortran|compiler|interpreter)|(?:software|application) (?:version|release|area))(?: \S+)? (?:is not|isn''t|was not|not) (?:available|found|installed|present)'
        also: 'error|fatal|\b(?:on|at) (?:the|this) (?:worker|node|host|site)'
        not: *not-the-job
      - regex: '(?:unable to|could not|couldn''t|cannot|failed to) (?:find|locate) (?:an? |the |any )?(?:usable |suitable |valid |working )?(?:python[\d.]*|perl|java|curl|wget|gfortran|compiler)(?:$|[/.,]| (?:exec|interp|binary|in |on |or ))'
        not: *not-the-job
      - {regex: '(?:unable to|could not|failed to) (?:download|find|install) .{0,40}for this (?:platform|system|architecture)', not: *not-the-job}
      - {regex: '(?:setup|env|init|thisroot|cmsset_default)[\w-]*\.c?sh: No such file|SCRAM (?:fatal|error)|Unable to find SCRAM version', not: '/cvmfs/', with: &no-output 'reading from(?: file)? \S*[/\\]dir_\d+[/\\]\S+ \(errno 2\)'}
      - {regex: '\bld: cannot find -l\w+|fatal error: \S+\.h: No such file', with: '\b(?:worker|execute) (?:node|host)|\bsub-?jobs?\b|/dir_\d+/', confidence: low}
    explains: [output-file-missing, output-transfer-failed, "category:job-failed", held-by-exit-policy, environment-differs]
    explanation: >-
      The script stopped before the real work began, because a program, set-up file or software area
      that it expects was not usable on that host. If only some jobs fail, those hosts differ from the rest.
    ask: [job-stderr, user-log, submit-file]
    fix:
      - text: Bring what is missing with the job, most simply in a container, or require hosts that have it.
      - {text: "If every host should have it, tell the administrators where the job ran:", command: "condor_history -limit 1 {job} -af LastRemoteHost"}
    references: [docs/users-manual/env-of-job.rst]
    examples:
      - "wrapper: ERROR: perl is not available on this node"
      - "start.sh: fatal: could not source /opt/lab/profile.sh"
      - "run.sh: line 4: /opt/lab/setup.sh: No such file or directory\nError from slot1@wn3.example.edu: STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from /scratch/dir_51/fit.root: (errno 2) No such file or directory"
    counter_examples: ["WARNING: unable to find curl, trying wget"]

  - id: input-archive-unusable
    category: transfer-input
    title: The job could not unpack its input
    confidence: medium
    symptoms: [failed, held]
    when:
      - {regex: 'tar(?: \(child\))?: \S+: Cannot open: No such file|unzip: cannot find or open', not: &packing 'condor\S*\.t'}
      - {regex: 'tar: (?:Unexpected EOF in archive|This does not look like a tar archive)|gzip: \S+ (?:unexpected end of file|not in gzip format)', with: '\bjobs?\b|/dir_\d+/'}
      - {regex: '(?:unable to|failed to|could not|error) (?:unpack|untar|extract)\w* (?:\S+ ){0,3}?(?:input|sandbox|tarball)', not: 'image|condor'}
    explains: &effects [output-file-missing, output-transfer-failed, "category:job-failed", held-by-exit-policy, exit-127]
    explanation: >-
      The archive was not in the job's folder, or was incomplete. It may be left out of
      transfer_input_files, or have been rewritten while jobs were starting.
    ask: [submit-file, job-stderr]
    fix:
      - text: List the archive in transfer_input_files, and open it by its bare name in the script.
      - text: Test it on the submit host with tar -tf, and leave it unchanged until all the jobs have started.
    references: [docs/users-manual/file-transfer.rst]
    examples:
      - "tar (child): model.tgz: Cannot open: No such file or directory"
      - "tar: Unexpected EOF in archive\nError from slot1@wn3.example.edu: STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from /scratch/dir_51/fit.root: (errno 2) No such file or directory"

  - id: job-stage-in-failed
    category: transfer-input
    title: The job's own step for fetching its input failed
    confidence: low
    general: true
    symptoms: [failed, held]
    when:
      - {regex: '\bstag(?:e|ing)[ _-]?in(?: (?:of )?\S+)? ?(?:fail(?:ed|ure)|error\b|timed out)', not: &by-the-grid 'globus|gridmanager|\barc\b|\bnode\b|\bwarn'}
      - {regex: '(?:(?:failed|unable) to|(?:error|failure|timeout) (?:in|during)) (?:\w+ )?stag(?:e|ing)[ -]?in\b', not: *by-the-grid}
      - {regex: '(?:failed to|unable to|could not) (?:get|fetch|download|copy) (?:\w+ ){0,2}(?:sandbox|input files?)', not: 'location|condor'}
      - {regex: '\bstag(?:e|ing)[ -]?in\b', also: &printed '(?:error|fatal|exception|failure)\W{0,2}: .*(?:fail|unable|time)', not: *by-the-grid, confidence: medium}
      - regex: '(?:root|xroot|davs|gsiftp|srm)://|TNetXNGFile|FileOpenError|XRootD error|xrdcp|rucio (?:download|get)'
        also: 'error|fatal|fail'
        not: 'using protocol|_plugin|FILETRANSFER|destination|upload|stage.?out|\bwrit'
      - regex: 'expected checksum .{0,160}does not match|checksum (?:mismatch|verification failed|error)|Some transfers failed'
        not: 'using protocol|_plugin|FILETRANSFER|pelican|stage.?out'
    explains: *effects
    explanation: >-
      The job's wrapper copies this input itself, so HTCondor's file transfer is not involved. The
      copy command's error, just above, tells a missing file from a refused or unreachable server.
    ask: [job-stderr]
    fix: [{text: "Try the same copy by hand with the job's credential. If it works, run the job again."}]
    references: [docs/users-manual/file-transfer.rst]
    examples:
      - "wrapper: ERROR: stage-in of events.dat failed"
      - "OSError: Failed to open file root://store.example.edu//data/run7.root"
      - "wrapper: ERROR: checksum mismatch for events.dat"

  - id: job-stage-out-failed
    category: transfer-output
    title: The job's own step for storing its output failed
    confidence: low
    general: true
    symptoms: [failed, no-output]
    when:
      - {regex: '\bstag(?:e|ing)[ _-]?out(?: (?:of )?\S+)? ?(?:fail(?:ed|ure)|error\b|timed out)', not: *by-the-grid}
      - {regex: '(?:(?:failed|unable) to|(?:error|failure|timeout) (?:in|during|for)) (?:\w+ )?stag(?:e|ing)[ -]?out\b', not: *by-the-grid}
      - {regex: '\bstag(?:e|ing)[ -]?out\b', also: *printed, not: *by-the-grid, confidence: medium}
      - {regex: 'gfal-copy|xrdcp|lcg-cp|rucio upload|ifdh cp', also: '(?:error|fatal|fail).*(?:destination|upload|\bwrit)'}
    explains: [job-exited-nonzero, program-error, held-by-exit-policy]
    explanation: >-
      The job's wrapper copies its results to storage itself, so HTCondor's file transfer is not
      involved. The destination may be full, unreachable or closed to the job's credential.
    ask: [job-stderr]
    fix: [{text: "Copy a small file to the same destination by hand, with the job's credential, to see the server's answer."}]
    references: [docs/users-manual/file-transfer.rst]
    examples:
      - "wrapper: ERROR: timeout during stage-out of fit.root"
      - "Copying the output fails:\ngfal-copy error: 13 (Permission denied) - DESTINATION MAKE_PARENT refused"

  - id: job-script-syntax
    category: job-failed
    title: The shell cannot read a line of the job's script or command
    confidence: medium
    symptoms: [failed]
    when:
      - regex: &unreadable 'line \d+: (?:syntax error(?: near unexpected token|: unexpected end of file)|unexpected EOF while looking for matching)|: \d+: Syntax error: (?:"[^("]+" unexpected|Unterminated quoted string|end of file unexpected)'
        not: &returns '\\r|\^M'
        with: 'condor_exec|/dir_\d+/'
      - {regex: *unreadable, not: *returns, with: '\b(?:jobs?|workers?)\b', confidence: low}
    explains: [output-file-missing, output-transfer-failed, job-exited-nonzero, held-by-exit-policy]
    explanation: >-
      The shell stopped at that line. When a tool writes the script or the arguments, an empty setting
      or a quote lost on the way is the usual reason.
    ask: [submit-file, job-stderr]
    fix:
      - text: Check the script with bash -n.
      - {text: "For a command passed as arguments, see what the job was given:", command: "condor_history -limit 1 {job} -af Cmd Args Arguments"}
    references: [bash(1)]
    examples: ["condor_exec.exe: line 14: syntax error near unexpected token `done'"]
