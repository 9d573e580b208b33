# The job's folder, standard streams or event log cannot be opened.
schema: 1
causes:
  - id: stdout-directory-missing
    category: job-paths
    title: The folder for the job's output or error file does not exist
    confidence: high
    symptoms: [held]
    when:
      - {regex: "Failed to open '(?P<path>[^']+)' as standard (?:output|error)", errno: [ENOENT, ENOTDIR]}
      - {regex: 'as standard (?:output|error): No such file'}
      - {fact: hold, where: {code: 7, subcode: '2|20'}}
      - {said: '\b(?:logs?|output|error|stdout|stderr) (?:director(?:y|ies)|folders?|dirs?)\b[^.?]{0,20}(?:(?:does|do|did)(?: not|n.t) exist|(?:is|are|was|were) (?:missing|not created|never created))', with: '\bheld\b|\bhold\b|submi[ts]', confidence: low}
      - said: '\b(?:never|not|n''t) creat\w+ (?:the |a |its )?\W?(?:logs?|output|error)\b|\b(?:logs?|output) (?:dir\w*|folder) (?:is )?(?:absent|missing)'
        with: '\bheld\b|\bhold\b'
        confidence: low
    explanation: >-
      HTCondor creates {path|the output file} but not the folders above it, so the job could not
      start. If the folder exists on the submit host, then the execute host does not share that
      disk.
    fix:
      - {text: "Create the folder, then release the job:", command: "condor_release {job}"}
      - &use-transfer {text: "If the hosts do not share that disk, submit again with:", submit: should_transfer_files = YES}
    ask: [hold-reason, submit-file]
    references: &streams [src/condor_starter.V6.1/user_proc.cpp]
    examples:
      - "Failed to open '/srv/kim/out/7.txt' as standard output: No such file or directory (errno 2)"
      - "The jobs are held because the logs folder was never created."
      - "The plug-in does not create the log folder, so the jobs are held."
    counter_examples: ["Failed to open '/srv/kim/out/7.txt' as standard output: Permission denied (errno 13)"]

  - id: stdout-not-writable
    category: job-paths
    title: The job may not write its output or error file
    confidence: medium
    symptoms: [held]
    when:
      - {regex: "Failed to open '(?P<path>[^']+)' as standard (?:output|error)", errno: [EACCES, EPERM, EROFS, EISDIR]}
      - {regex: 'as standard (?:output|error): (?:Permission denied|Read-only|Is a directory)'}
      - {fact: hold, where: {code: 7, subcode: '1|13|21|30'}}
    explanation: >-
      The execute host could not open {path|the file} for writing. The path is a folder or is
      read-only there, or the job runs under an account (often nobody) that may not write to it.
    fix:
      - text: Point output and error at files in a folder that you may write to.
      - {text: "If the job does not run under your account, have HTCondor bring the files back:", submit: should_transfer_files = YES}
    ask: [submit-file, {id: starter-log, why: "The StarterLog, which shows the account that the job ran under"}]
    references: *streams
    examples: ["Error from slot1@wn3.example.edu: Failed to open '/srv/kim/7.err' as standard error: Permission denied (errno 13)"]

  - id: stdin-unreadable
    category: job-paths
    title: The job's input file cannot be opened on the execute host
    confidence: high
    symptoms: [held]
    when:
      - {regex: "Failed to open '(?P<path>[^']+)' as standard input", not: &disk-fault 'Stale|Input/output error|quota|No space|Too many open'}
      - {fact: hold, where: {code: 8}, not: *disk-fault}
    explanation: >-
      The file named by "input =" is opened before the program starts, and {path|it} is missing or
      unreadable there.
    fix:
      - text: Correct the path or its permissions. That line is for standard input only; data files go in transfer_input_files.
      - *use-transfer
    references: *streams
    examples: ["Error from slot1@wn3.example.edu: Failed to open '/srv/kim/in.7' as standard input: No such file or directory (errno 2)"]

  - id: stream-not-opened
    category: job-paths
    title: A file that the job streams cannot be opened on the submit host
    confidence: high
    symptoms: [held]
    when:
      - regex: 'unable to establish standard (?:output|error|input) stream'
      - {fact: hold, where: {code: '9|10'}}
    explanation: >-
      With stream_output, stream_error or stream_input, the file is opened on the submit host as the
      job starts. Its folder is missing there, or you may not use it.
    fix: [{text: "Create the folder or correct its permissions, then release the job:", command: "condor_release {job}"}]
    references: *streams
    examples: ["Error from slot1@wn3.example.edu: unable to establish standard output stream"]

  - id: initial-directory-unusable
    category: job-paths
    title: The job's working folder is missing or cannot be entered
    confidence: high
    symptoms: [held, cannot-submit]
    when:
      - {regex: 'Cannot access initial working directory(?: (?P<path>[^:]+):)?', not: 'Stale|Input/output error|quota|No space|Too many open|Permission denied'}
      - {regex: 'Cannot access initial working directory (?P<path>[^:]+): Permission denied', confidence: medium}
      - text: Could not cd to initial working directory
      - {fact: hold, where: {code: 14}, not: *disk-fault, confidence: medium}
      - {regex: 'Cannot access specified (?:iwd|cwd|working directory)'}
      - {regex: 'ERROR: No such directory: (?P<path>\S+)', confidence: medium}
      - {said: '(?:initial_?dir|\biwd|(?:initial|submit|working) director(?:y|ies))\W? (?:\w+ )?(?:(?:is|was|gets?|got|been) (?:deleted|removed|cleaned)|(?:does not|doesn.t|no longer) exists?)', with: '\bheld\b|\bhold\b', confidence: low}
    explains: [executable-missing, job-could-not-start]
    explanation: >-
      A job works from initialdir, or else the folder that it was submitted from, and HTCondor could
      not enter {path|that folder}. It was never made or has been deleted, or it is not visible
      where the job is handled, as with a temporary folder or a path inside a container.
    ask: [submit-file]
    fix:
      - {text: "Restore the folder or its permissions, then release the job:", command: "condor_release {job}"}
      - text: If the schedd is on another host that cannot see the folder, submit with condor_submit -spool.
    references: [src/condor_shadow.V6.1/baseshadow.cpp, src/condor_utils/submit_utils.cpp]
    examples: ["Hold reason: Cannot access initial working directory /tmp/run-81: No such file or directory"]

  - id: event-log-unwritable
    category: job-paths
    title: HTCondor cannot write the job's event log
    confidence: medium
    symptoms: [held, cannot-submit]
    when:
      - {regex: 'Failed to initialize user log(?: to (?P<path>\S+))?', not: *disk-fault}
      - {fact: hold, where: {code: 22}}
      - {regex: 'WriteUserLog::initialize: (?:safe_open_wrapper|failed to open file)', not: *disk-fault, confidence: medium}
      - {regex: 'ERROR: Log file (?P<path>\S+) is on NFS\. This could cause'}
      - {said: '(?:cannot|can.t|could not|unable to|fails? to) (?:write|create|open) (?:to )?(?:the|its|my) (?:job |user |event )?log\b', with: '\bheld\b|\bhold\b', confidence: low}
    explanation: >-
      The file named by "log =" is written on the submit host under your account. Its folder is
      missing or not writable there, or is on a file system whose credentials HTCondor does not
      hold.
    ask: [submit-file, shadow-log]
    fix: [{text: "Create the folder or put the log on a local disk. If the path is unchanged, release the job:", command: "condor_release {job}"}]
    references: [src/condor_shadow.V6.1/baseshadow.cpp]
    examples: ["Hold reason: Failed to initialize user log to /srv/kim/logs/7.log"]

  - id: event-log-unreadable
    category: job-paths
    title: The job's event log is damaged, so the program that follows it cannot read on
    confidence: medium
    symptoms: [stuck, tool-fails, failed]
    when:
      - regex: 'ULOG_RD_ERROR|ULOG_UNK_ERROR|Unable to parse input stream into a HTCondor event'
      - regex: 'ReadUserLog: (?:error reading event on second try|synchronize\(\) failed)|ReadMultipleUserLogs: read error'
    explains: [program-error]
    explanation: >-
      The reader met something that is not a whole event. That happens when several hosts write one log over a
      shared file system, when the disk fills, or when the file is emptied or also used for the job's output.
    ask: [{id: user-log, why: "The job's event log, around the last event that was read"}, submit-file]
    fix:
      - text: Give each run a new event log on a local disk of the submit host, and let nothing else write to it.
      - {text: "The jobs themselves are not affected. This shows how yours ended:", command: 'condor_history -limit 20 "$USER"', platform: unix}
    references: [src/condor_utils/read_user_log.cpp, src/python-bindings/htcondor2/job_event_log.cpp]
    examples:
      - "htcondor.HTCondorIOError: ULOG_RD_ERROR in file runs/all.log at offset 81920"
      - "03/02/25 10:00:00 ReadUserLog: error reading event on second try"

  - id: output-path-refused-at-submit
    category: job-paths
    title: condor_submit cannot create the job's output, error or log file
    confidence: medium
    symptoms: [cannot-submit]
    when:
      - {regex: 'Can''t open "(?P<path>[^"]+)" with flags 0\d*[1-9]\d*', not: *disk-fault}
      - {regex: 'Invalid (?:user )?log file(?: specified)?: "?(?P<path>[^\s"]+)'}
    explanation: >-
      condor_submit checks that it can write {path|these files}. It does not create folders, so each
      one must exist and be writable.
    ask: [submit-file]
    fix: [{text: "Create the folder, or correct the path, and submit again."}]
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - 'ERROR: Can''t open "/srv/kim/out/0.out"  with flags 01101 (No such file or directory)'
      - 'ERROR: Invalid log file: "/srv/kim/logs/7.log" (No such file or directory)'
    counter_examples: ['ERROR: Can''t open "/srv/kim/in.dat"  with flags 00 (No such file or directory)']

  - id: job-file-not-visible
    category: job-paths
    title: The job uses a file or folder that it cannot reach on the execute host
    confidence: low
    symptoms: [failed]
    when:
      - {regex: 'line \d+: cd: (?P<path>[^:]+): No such file', confidence: medium}
      - {regex: "can't open file '(?P<path>[^']+)': \\[Errno 2\\]|can't cd to /", confidence: medium}
      - {regex: 'line \d+: (?P<path>/[^\s:]+): No such file', not: 'bin/|/cvmfs/|(?:setup|env)\w*\.c?sh: No'}
      - regex: "No such file or directory: '(?P<path>/(?:home|users?|nfs|data|scratch|work|mnt|afs|eos)/[^']+)'"
        not: 'condor_|\.(?:sub|dag|log)'''
      - said: '(?:no|without an?|not have an?|n''t have an?|assum\w+ an?) shared file ?system|(?:not|n''t) (?:mounted|visible|accessible|available) (?:on|from|to) the (?:worker|execut|compute)'
        not: 'support|possible|cvmfs'
      - {regex: '(?:cp|mv|cat|ln|head|source): (?:cannot stat )?''?(?P<path>/[^\s:'']+)''?: No such file', not: '/cvmfs/|/dir_\d+/', with: &no-output 'reading from(?: file)? \S*[/\\]dir_\d+[/\\]\S+ \(errno 2\)', confidence: medium}
      - {regex: 'FileNotFoundError: \[Errno 2\] No such file or directory: ''(?P<path>/[^'']+)''', not: '/cvmfs/|/dir_\d+/|condor', with: *no-output, confidence: medium}
      - {said: '(?:directory|folder|path|files?)\b[^.?]{0,40}(?:exists? only|only exists?|is only available) on the (?:submit|login|head|access)'}
      - {regex: '(?:cannot create directory .|(?:Permission denied|Read-only file system): '')(?P<path>/(?:home|users?|nfs|data|work|mnt)/[^''’]+)', not: 'condor|quota|No space|File exists', with: *no-output, confidence: medium}
      - regex: 'getcwd(?:\(\))?:? (?:cannot access|failed)|error retrieving current directory'
      - regex: 'No such file or directory|Permission denied|\bnot found|does not exist'
        also: '(?:^|[ ''"])/(?:home|users?|nfs|data|work|mnt|project|gpfs|lustre)\w*/'
        not: 'condor_|\.(?:sub|dag|log)\b|/\.\w|bin/|shared object|Error from|errno \d+\)|with flags|ERROR: Can'
        with: '\b(?:on|at|from) (?:the|a|an|some) (?:\w+ )?(?:worker|execut\w+|compute|remote) ?(?:node|host|machine|point|side)?s?\b'
    explains: [job-exited-nonzero, program-error, output-file-missing, output-transfer-failed]
    explanation: >-
      A job sees the submit host's paths only where the disk is shared, and may run under another
      account. Otherwise it has just a scratch folder with the files that were transferred, without
      their folders.
    ask: [submit-file, job-stderr]
    fix:
      - text: "Transfer what the job reads, and open it by its bare name:"
        submit: |-
          should_transfer_files = YES
          transfer_input_files = FILE1, FILE2
    references: [docs/users-manual/file-transfer.rst]
    examples:
      - "/var/lib/condor/execute/dir_3/condor_exec.exe: line 3: cd: /srv/kim/run: No such file or directory"
      - "mkdir: cannot create directory '/home/kim': Permission denied\nSTARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from /scratch/dir_51/fit.root: (errno 2) No such file or directory"
      - "job-working-directory: error retrieving current directory: getcwd: cannot access parent directories"
      - "On the worker node I get:\n\nError: rules file \"/home/ines/flow/rules.txt\" not found."

  - id: standard-file-not-opened
    category: job-paths
    title: The execute host could not open the job's output or error file
    confidence: medium
    general: true
    symptoms: [held]
    when:
      - {fact: hold, where: {code: 7}}
      - regex: "' as standard (?:output|error|input)"
      - text: Failed to open some/all of the std files
      - regex: 'Failed to open std(?:in|out|err) for docker job'
    explanation: >-
      These files are opened before the program starts. The hold reason gives the path and the system's error.
    ask: [hold-reason, submit-file]
    fix: [{text: "Check the paths in the input, output and error lines."}, *use-transfer]
    references: *streams
    examples: ["03/02/25 10:00:00 (pid:812) Failed to open some/all of the std files..."]
