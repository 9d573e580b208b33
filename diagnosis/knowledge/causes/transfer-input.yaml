# Input files that do not reach the execute host.
schema: 1
causes:
  - id: input-file-missing
    category: transfer-input
    title: An input file does not exist on the submit host
    confidence: high
    symptoms: [held, cannot-submit]
    when:
      - fact: transfer
        where: {direction: input, action: read, protocol: ''}
        errno: [ENOENT]
      - regex: 'SHADOW at \S+ failed to send file.*reading from(?: file)? (?P<path>\S+?):? \(errno 2\)'
      - regex: 'Transfer input files failure at (?:the )?access point.*reading from file (?P<path>\S+?):? \(errno 2\)'
      - regex: 'Can''t open "(?P<path>[^"]+)" with flags 0+\b'
        errno: [ENOENT]
        not: x509|proxy|/bt_u
      - regex: Failed to expand '(?P<path>[^']+)' in transfer input file list
      - fact: hold
        where: {code: 13, subcode: 2}
        not: 'STARTER at \S+ failed to send|Transfer output|writ(?:e|ing) to'
        confidence: medium
      - {said: 'input files?\b[^.?]{0,30}(?:(?:do|does|did)(?: not|n.t) exist|(?:is|are|was|were) (?:missing|deleted|gone)|no longer exists?)|(?:missing|non-?existent) input files?', with: '\bheld\b|\bhold\b', confidence: low}
    explains: [dag-node-not-submitted, job-evicted, output-file-missing, output-transfer-failed, job-exited-nonzero]
    explanation: >-
      HTCondor could not find {path|a file} when it came to send the job's input. Names in transfer_input_files
      are separated by commas and start from the job's initial directory, and the files must stay in place until
      the job starts.
    fix:
      - {text: "If the name is wrong, correct it and submit again. If an earlier job should have made the file, find out why it did not."}
      - {text: "Once the file is there, release the job:", command: "condor_release {job}"}
    ask: [hold-reason, submit-file]
    references: [src/condor_utils/file_transfer.cpp, src/condor_shadow.V6.1/baseshadow.cpp]
    examples:
      - 'Transfer input files failure at access point ap2 while sending files to execution point slot1_2@e14.example.net. Details: reading from file /home/kim/run/mesh.dat: (errno 2) No such file or directory'
      - 'Error from slot2@e14.example.net: SHADOW at 192.0.2.4 failed to send file(s) to <192.0.2.9:40112>: error reading from /home/kim/run/mesh.dat: (errno 2) No such file or directory; STARTER failed to receive file(s) from <192.0.2.4:9618>'
      - 'ERROR: Can''t open "/home/kim/run/mesh.dat"  with flags 00 (No such file or directory)'
      - "The jobs are held, as two input files were deleted by a clean-up."
    counter_examples:
      - 'ERROR: Can''t open "/home/kim/logs/a.out"  with flags 01101 (No such file or directory)'

  - id: input-file-unreadable
    category: transfer-input
    title: HTCondor is not allowed to read an input file
    confidence: high
    symptoms: [held, cannot-submit]
    when:
      - fact: transfer
        where: {direction: input, action: read, protocol: ''}
        errno: [EACCES, EPERM]
        not: &needs-token /afs/|/eos/
      - regex: &unreadable 'SHADOW at \S+ failed to send file.*reading from(?: file)? (?P<path>\S+?):? (?:\(errno 13\)|permission denied)'
        not: *needs-token
      - {regex: *unreadable, confidence: medium}
      - {fact: transfer, where: {direction: input, action: read, protocol: ''}, errno: [EACCES, EPERM], confidence: medium}
      - regex: 'Can''t open "(?P<path>[^"]+)" with flags 0+\b'
        errno: [EACCES]
        not: x509|proxy
    explains: [dag-node-not-submitted, job-evicted, output-file-missing, output-transfer-failed, job-exited-nonzero]
    explanation: >-
      Input is read on the submit host under your account, but without your login session's AFS or Kerberos
      tokens. That access was refused for {path|the file}.
    fix:
      - text: >-
          Make the file readable to your account, or copy it to a folder of your own. To see the permissions
          along the way:
        command: namei -l {path}
      - text: 'Then release the job:'
        command: condor_release {job}
    ask: [submit-file]
    references: [src/condor_utils/file_transfer.cpp]
    examples:
      - 'Transfer input files failure at access point ap2 while sending files to execution point slot1@e3.example.net. Details: reading from file /data/lee/cal.db: (errno 13) Permission denied'

  - id: input-link-to-directory
    category: transfer-input
    title: The input includes a symbolic link to a folder, which HTCondor does not transfer
    confidence: high
    symptoms: [held]
    when:
      - text: Transfer of symlinks to directories is not supported
        not: 'Transfer output|STARTER at \S+ failed to send'
      - regex: 'attempting to transfer symlink \S+ which points to a directory'
        confidence: medium
      - fact: transfer
        where: {direction: input, action: read}
        errno: [EISDIR]
    explains: [job-evicted, output-file-missing, output-transfer-failed, job-exited-nonzero]
    explanation: >-
      Links to files are followed, but a link to a folder stops the transfer. Python environments often hold one
      (lib64).
    fix:
      - text: List the real folder instead, or pack the input with tar and unpack it in the job.
    ask: [hold-reason]
    references: [src/condor_utils/file_transfer.cpp]
    examples:
      - 'Transfer input files failure at access point ap2 while sending files to execution point slot1@e3.example.net. Details: reading from file /home/kim/env/lib64: (errno 21) Is a directory- Transfer of symlinks to directories is not supported.'

  - id: input-too-large
    category: transfer-input
    title: The job's input is larger than the transfer limit
    confidence: high
    symptoms: [held]
    when:
      - fact: hold
        where: {code: 32}
      - regex: is greater than (?:MAX_TRANSFER_INPUT_MB|MaxTransferInputMB)
      - regex: max total (?:upload|download|input) bytes exceeded
        also: 'Transfer input|SHADOW at \S+ failed to send'
      - {said: '(?:input )?sandbox(?:es)? (?:is|are|was|gets?) too (?:large|big)|inputs?(?: files?)? (?:is|are) too (?:large|big) (?:to|for) (?:\w+ ){0,2}transfer', confidence: low}
    explains: [job-evicted, output-file-missing, output-transfer-failed, job-exited-nonzero]
    explanation: >-
      The input adds up to more than MAX_TRANSFER_INPUT_MB, or the job's own max_transfer_input_mb, allows.
    fix:
      - text: >-
          Send less: check for a whole folder listed by mistake, and fetch large data by URL instead. Where the
          site permits it, raise the job's limit:
        submit: max_transfer_input_mb = 10000
    ask: [hold-reason, submit-file]
    references: [src/condor_utils/condor_holdcodes.h, src/condor_utils/file_transfer.cpp]
    examples:
      - TransferInputSizeMB (7300) is greater than MAX_TRANSFER_INPUT_MB (5000) at submit time

  - id: input-cannot-be-written
    category: transfer-input
    title: An input file could not be created in the job's scratch folder
    confidence: medium
    symptoms: [held]
    when:
      - fact: transfer
        where: {direction: input, action: write, protocol: ''}
        errno: [ENOENT, EISDIR, ENOTDIR, EEXIST, EACCES, ENAMETOOLONG]
      - regex: 'STARTER at \S+ failed to (?:write to file|create directory)'
        errno: [ENOENT, EISDIR, ENOTDIR, EEXIST, EACCES]
    explains: [job-evicted, output-file-missing, output-transfer-failed, job-exited-nonzero]
    explanation: >-
      The file arrived, but {path|its name} could not be used there. Inputs all land in one folder, so two with
      the same name collide, and a read-only folder cannot be filled.
    fix:
      - text: 'Give each input its own name, or keep your folder layout:'
        submit: preserve_relative_paths = true
    ask: [submit-file, starter-log]
    references: [src/condor_utils/file_transfer.cpp]
    examples:
      - 'Transfer input files failure at execution point slot1@e3.example.net while receiving files from access point ap2. Details: writing to file /var/lib/condor/execute/dir_411/data: (errno 21) Is a directory'

  - id: input-spooling-unfinished
    category: transfer-input
    title: The job's input was never completely copied to the schedd
    confidence: medium
    symptoms: [held, cannot-submit]
    when:
      - text: Failed to spool job files
      - text: DCSchedd::spoolJobFiles
      - fact: hold
        where: {code: 16}
        confidence: low
      - text: Spooling input data files
        confidence: low
      - regex: 'due to input files missing'
    explains: [stopped-by-policy]
    explanation: >-
      A job submitted with -spool or -remote, or with spool=True from Python, stays held until its input has been
      uploaded. That takes a moment; a hold that lasts means the upload failed or was never started.
    fix:
      - text: >-
          Remove the job, check that every input file exists, and submit again. From Python, call Schedd.spool()
          after submit().
    ask: [exact-error, submit-file, sched-log]
    references: [src/condor_submit.V6/submit.cpp, src/condor_utils/condor_holdcodes.h]
    examples:
      - |
        DCSchedd::spoolJobFiles:7002:File transfer failed for target job 88.0
        ERROR: Failed to spool job files.
      - "RemoveReason = \"CE job removed by SYSTEM_PERIODIC_REMOVE due to input files missing.\""

  - id: input-not-listed
    category: transfer-input
    title: A file that the job needs was not sent with it
    confidence: low
    symptoms: [failed]
    when:
      - said: '(?:input|data|config\w*) files? (?:\w+ ){0,3}(?:not|n''t|never) (?:\w+ ){0,2}(?:transferr?ed|copied|sent|shipped|staged|arriv)'
      - said: '(?:missing from|not (?:in|added to|listed in|included in)) (?:the )?\W?transfer_input_files'
        confidence: medium
      - said: "(?:not|n't|never) (?:being |getting )?(?:transferr?ed|copied|shipped|staged) (?:over )?to the (?:worker|execut|remote|compute|node|job)"
      - {regex: 'FileNotFoundError: \[Errno 2\] No such file or directory: ''[^''/][^'']*\.\w+''', not: 'condor|\.(?:sub|dag|log).$', with: &no-output 'reading from(?: file)? \S*[/\\]dir_\d+[/\\]\S+ \(errno 2\)', confidence: medium}
      - {said: '(?:forg[eo]t\w*|neglect\w*|fails?|failed) to (?:add|list|include|put)\b[^?]{0,60}transfer_input_files|transfer_input_files\W? (?:\w+ ){0,2}(?:is missing|lacks|omits|(?:does not|doesn.t) (?:include|list|contain))', confidence: medium}
      - {said: 'flatten\w* (?:\w+ ){0,2}(?:director|folder|paths?|input)|(?:director\w+|folder) (?:structure|layout) is (?:lost|flattened|not (?:kept|preserved))'}
      - {regex: '(?:input|local) file (?:\S+ )?(?:does not exist|not found|is missing)', not: 'Transfer output|for upload', with: *no-output, confidence: medium}
      - regex: 'No such file or directory: ''[^''/][^'']*\.\w+''|(?:open(?: file)?|stat|access) ''[^''/][^'']*''(?:: \[Errno 2\]|:) No such file|: [\w.-]+\.\w+: No such file'
        not: 'condor|\.(?:sub|dag|log|so[.\d]*|c?sh|h)\W|^\W*tar\b'
        with: '/dir_\d+/|\bjobs?\b|\bworkers?\b'
      - said: '\b(?:inputs?|input files?)\b[^.?]{0,30}same (?:base ?|file ?)?name'
      - {regex: 'can''t open file ''(?:\S*/dir_\d+/)?[^''/]+'': \[Errno 2\]', confidence: medium}
    explains: [output-file-missing, job-exited-nonzero, program-error, job-file-not-visible]
    explanation: >-
      HTCondor sends only the executable and what transfer_input_files lists. They all land in the job's scratch
      folder, without the folders above them.
    fix:
      - text: 'List every file that the job reads, and open it by its bare name:'
        submit: |-
          should_transfer_files = YES
          transfer_input_files = settings.json, data/table.csv
    ask: [submit-file, job-stderr, hold-reason]
    references: [src/condor_utils/file_transfer.cpp]
    examples:
      - My job dies at once because its config file is not transferred to the worker.
      - "FileNotFoundError: [Errno 2] No such file or directory: 'conf/run.yaml'\nError from slot1@wn3.example.edu: STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from /scratch/dir_51/fit.root: (errno 2) No such file or directory"
      - "The job's error file says:\n\nIOError: [Errno 2] No such file or directory: 'weights.npz'"
      - "When two input files have the same name, only one arrives."
      - "python3: can't open file 'steps.py': [Errno 2] No such file or directory"

  - id: input-folder-unpacked
    category: transfer-input
    title: A slash after an input folder's name sends its contents without the folder
    confidence: medium
    symptoms: [failed]
    when:
      - {regex: '^transfer_input_files ?=(?:.*,)? ?(?P<folder>[^\s,:]*[\w)])/ ?(?:,|$)', log: [submit file]}
    needs:
      - regex: 'No such file|not found|does not exist|(?:cannot|can''t|could not|unable to) (?:open|find|read|access|stat)'
        also: '(?:^|[ ''"`])(?:\./)?\w[\w.-]*/\w|\bcd: \w|\b(?:folder|directory) (?:\S+ )?(?:is|was|does)'
    unless:
      - {regex: '^preserve_relative_paths ?= ?(?:true|yes)', log: [submit file]}
      - {fact: transfer, where: {direction: input}}
    explains: [input-not-listed, job-file-not-visible, output-file-missing, "category:job-failed"]
    explanation: >-
      Because of the slash, the files in {folder|that folder} land at the top of the job's scratch folder. A path
      that includes the folder's name then leads nowhere.
    ask: [job-stderr]
    fix:
      - text: In transfer_input_files, take away the slash after {folder|the folder's name}, and submit again.
    references: [docs/man-pages/htcondor-jdl.rst]
    examples:
      - |
        The job fails with
        FileNotFoundError: [Errno 2] No such file or directory: 'tables/ions.txt'

        executable = fit.sh
        transfer_input_files = tables/, fit.py
        queue
    counter_examples:
      - |
        FileNotFoundError: [Errno 2] No such file or directory: 'tables/ions.txt'

        executable = fit.sh
        transfer_input_files = tables/ions.txt, fit.py
        queue

  - id: input-transfer-failed
    category: transfer-input
    title: The job's input could not be transferred
    confidence: medium
    general: true
    symptoms: [held]
    when:
      - fact: transfer
        where: {direction: input, protocol: ''}
      - text: Transfer input files failure
        not: using protocol
      - regex: 'SHADOW at \S+ failed to send file'
        not: FILETRANSFER:1
      - regex: 'STARTER (?:at \S+ )?failed to receive file'
        not: FILETRANSFER:1
      - fact: hold
        where: {code: 13}
        not: 'STARTER at \S+ failed to send|Transfer output|using protocol|FILETRANSFER:1'
      # A shadow sends only input.
      - regex: 'put_file(?:_with_permissions)?(?:\(\))?: Failed to (?:open|stat) file'
        log: [ShadowLog]
      - text: Failed to transfer files
        confidence: low
      - text: TransferInputError
        also: hold|held
        confidence: low
      - {regex: 'Transfer common input files failure'}
      - {said: 'input (?:file |sandbox )?transfers? (?:\w+ )?(?:fails?|failed|failing|hangs?|times? out)|(?:fails?|failed|failing|unable) to (?:transfer|send|stage) (?:\w+ ){0,2}input', confidence: low}
    explains: [job-evicted]
    explanation: >-
      The transfer from the submit host stopped before the job could start. If the message names no file, the
      connection probably broke, and another try may well work.
    fix:
      - text: 'Check that every input exists and is readable, then release the job:'
        command: condor_release {job}
    ask: [hold-reason, submit-file, shadow-log, starter-log]
    references: [src/condor_utils/file_transfer.cpp, src/condor_shadow.V6.1/baseshadow.cpp]
    examples:
      - 'Error from slot1@e3.example.net: SHADOW at 192.0.2.4 failed to send file(s) to <192.0.2.9:40112>; STARTER at 192.0.2.9 failed to receive file /scratch/dir_77/big.tar'
      - '03/04/25 10:00:01 (61.0) (900): ReliSock: put_file: Failed to open file /srv/kim/a.dat, errno = 13.'
harmless:
  - id: transfer-ended-badly
    aftermath: true
    when:
      - regex: 'Do(?:Download|Upload): exiting (?:with (?:up|down)load errors|at \d+)'
      - regex: 'File transfer failed(?: \(status=\d+\)|, forcing disconnect)'
      - text: 'Transfer exit info: Success = False'
      - regex: '(?:get|put)_file\(\): (?:Failed to open file|consumed \d+ bytes)'
      - regex: 'ReliSock::put_file_with_permissions\(\): Failed to stat file'
      - regex: Failed to send download (?:acknowledgment|failure report)
      - text: 'ReliSock: put_file: Failed to open file'
      - regex: 'JIC::transferOutput\(\) failed'
      - regex: 'Diagnostic ''\w+'' did not complete'
    why: A file transfer has already failed; another line gives the reason.
    examples:
      - '03/04/25 10:00:01 (61.0) (900): File transfer failed (status=0).'

  - id: starter-diagnostic-log
    when:
      - regex: 'Failed to open \./\.starter\.log'
    why: The starter prints this while it sends its own log to the shadow.
    examples:
      - "03/04/25 10:00:01 (pid:77) Received the following guidance: 'RunDiagnostic'Failed to open ./.starter.log"
