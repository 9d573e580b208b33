# Output files that do not come back.
schema: 1
causes:
  - id: output-file-missing
    category: transfer-output
    title: The job ended without making a file that it was meant to send back
    confidence: medium
    symptoms: [held, no-output]
    when:
      - fact: transfer
        where: {direction: output, action: read, protocol: ''}
        errno: [ENOENT]
      - regex: 'STARTER at \S+ failed to send file.*reading from(?: file)? (?P<path>\S+?):? \(errno 2\)'
      - regex: 'reading from(?: file)? (?P<path>\S*[/\\]dir_\d+[/\\]\S+?):? \(errno 2\)'
      - fact: hold
        where: {code: 12, subcode: 2}
        not: 'writ(?:e|ing) to|Transfer input|SHADOW at \S+ failed to send|using protocol'
      - regex: 'Failed to stat the local file for upload|could not open local file|(?:stat|open) (?P<path>\S*/(?:dir_\d+|srv)/\S+): no such file'
        also: Transfer output|for upload
      - {said: '(?:files?|outputs?)\b[^.?]{0,50}(?:(?:does|do|did)(?: not|n.t) exist|(?:not|never) (?:created|produced|written|generated))', also: 'transfer_output_files|\boutputs? files?', with: '(?:\bheld\b|\bhold\b).*transfer|transfer.*(?:\bheld\b|\bhold\b)', confidence: low}
    explains: [job-evicted, claim-released-under-job]
    explanation: >-
      HTCondor was told to bring back {path|a file}, but it was not there when the job ended. Usually
      the program failed before writing it; otherwise it wrote it under another name or in another
      folder.
    fix:
      - text: Read the job's error output first, and mend whatever stopped the program.
      - text: >-
          If the program did finish, make the name in transfer_output_files match what it writes, relative to the
          folder where the job starts.
    ask: [job-stderr, submit-file]
    references: [src/condor_utils/file_transfer.cpp, src/condor_shadow.V6.1/baseshadow.cpp]
    examples:
      - 'Transfer output files failure at execution point slot1_4@e14.example.net while sending files to access point ap2. Details: reading from file /var/lib/condor/execute/dir_5120/fit.root: (errno 2) No such file or directory'
      - 'Error from slot3@e14.example.net: STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from /scratch/dir_5120/fit.root: (errno 2) No such file or directory; SHADOW failed to receive file(s) from <192.0.2.9:31877>'
      - "Jobs are held when an entry of transfer_output_files is never written."

  - id: output-destination-missing
    category: transfer-output
    title: The folder that the job's output should come back to does not exist
    confidence: high
    symptoms: [held, no-output]
    when:
      - fact: transfer
        where: {direction: output, action: write, protocol: ''}
        errno: [ENOENT, ENOTDIR]
      - regex: 'SHADOW at \S+ .{0,12}(?:failed to write|writing) to file (?P<path>\S+?):? \(errno 20?\)'
      - {regex: 'failed to create output directory \((?P<path>[^)]+)\): No such file'}
    explains: [job-evicted, claim-released-under-job]
    explanation: >-
      The job ran, but {path|its output} could not be written on the submit host because a folder in that path is
      missing. It was never made, or was moved or deleted while the job ran.
    fix:
      - text: 'Create the folder and release the job, which will run again from the start:'
        command: condor_release {job}
    references: [src/condor_utils/file_transfer.cpp, src/condor_shadow.V6.1/baseshadow.cpp]
    examples:
      - 'Transfer output files failure at access point ap2 while receiving files from execution point slot1_1@e14.example.net. Details: writing to file /home/kim/results/7/fit.root: (errno 2) No such file or directory'
      - 'Error from slot1@e14.example.net: STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>; SHADOW at 192.0.2.4 failed to write to file /home/kim/results/fit.root: (errno 2) No such file or directory'

  - id: output-destination-unwritable
    category: transfer-output
    title: The job's output cannot be written where it should go on the submit host
    confidence: high
    symptoms: [held, no-output]
    when:
      - fact: transfer
        where: {direction: output, action: write, protocol: ''}
        errno: [EACCES, EPERM, EROFS, EISDIR, EEXIST]
        not: &needs-token /afs/|/eos/
      - {fact: transfer, where: {direction: output, action: write, protocol: ''}, errno: [EACCES, EPERM], confidence: medium}
      - regex: 'SHADOW at \S+ .{0,12}(?:failed to write|writing) to file (?P<path>\S+?):? \(errno (?:1|13|21|30)\)'
        not: *needs-token
    explains: [job-evicted, claim-released-under-job]
    explanation: >-
      The job ran, but {path|its output} could not be saved. The folder is closed to your account, a read-only
      file or a folder has that name, or the file system needs a token that HTCondor lacks.
    fix:
      - text: 'Check the owner and mode of each part of the path:'
        command: namei -l {path}
      - text: 'Mend that and release the job, which will run again from the start:'
        command: condor_release {job}
    ask: [submit-file]
    references: [src/condor_utils/file_transfer.cpp, src/condor_shadow.V6.1/baseshadow.cpp]
    examples:
      - 'Transfer output files failure at access point ap2 while receiving files from execution point slot1_1@e14.example.net. Details: writing to file /data/archive/fit.root: (errno 13) Permission denied'

  - id: output-file-unsendable
    category: transfer-output
    title: The job left an output file that HTCondor cannot read or send
    confidence: high
    symptoms: [held, no-output]
    when:
      - fact: transfer
        where: {direction: output, action: read, protocol: ''}
        errno: [EACCES, EPERM, EISDIR, ELOOP]
      - text: Transfer of symlinks to directories is not supported
        also: 'Transfer output|STARTER at \S+ failed to send'
    explains: [job-evicted, claim-released-under-job]
    explanation: >-
      HTCondor could not send {path|an output file}: the job's own account may not read it, or it is a
      symbolic link to a folder.
    fix:
      - text: >-
          Have the job remove it or make it readable before it ends, or name only the files that you want in
          transfer_output_files.
    references: [src/condor_utils/file_transfer.cpp]
    examples:
      - 'Transfer output files failure at execution point slot1@e14.example.net while sending files to access point ap2. Details: reading from file /scratch/dir_88/key.out: (errno 13) Permission denied'

  - id: output-too-large
    category: transfer-output
    title: The job's output is larger than the transfer limit
    confidence: high
    symptoms: [held, no-output]
    when:
      - fact: hold
        where: {code: 33}
      - regex: max total (?:upload|download|output) bytes exceeded
        not: 'Transfer input|SHADOW at \S+ failed to send'
    explains: [job-evicted, claim-released-under-job]
    explanation: >-
      The output adds up to more than MAX_TRANSFER_OUTPUT_MB, or the job's own max_transfer_output_mb, allows.
      Without transfer_output_files, every new file at the top of the scratch folder counts.
    fix:
      - text: >-
          Name only the files that you need in transfer_output_files, or send large ones to storage by URL. Where
          the site permits it, raise the job's limit:
        submit: max_transfer_output_mb = 10000
    references: [src/condor_utils/condor_holdcodes.h, src/condor_utils/file_transfer.cpp]
    examples:
      - 'STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error sending /scratch/dir_88/all.h5: max total upload bytes exceeded (max=2000 MB, this file=5100 MB)'

  - id: output-remap-refused
    category: transfer-output
    title: HTCondor could not work out where one of the job's output files should go
    confidence: high
    symptoms: [held, no-output]
    when:
      - regex: 'remaps resulted in a cycle|Remap of output file resulted in a URL'
      - {text: Attempt to write to illegal sandbox path, not: 'Transfer input|SHADOW at \S+ failed to send', confidence: medium}
    explains: [job-evicted, claim-released-under-job]
    explanation: >-
      Output names pass through transfer_output_remaps, and the result was not usable. Entries may lead
      to each other, or a path may leave the job's folder. Old versions also report a cycle for a path
      that is merely more than about 20 folders deep.
    ask: [submit-file]
    fix:
      - text: Map each name once, straight to its final path, and keep the output and error files in a folder with a short path.
    references: [src/condor_utils/file_transfer.cpp]
    examples:
      - 'STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>; remaps resulted in a cycle: <0: a.txt><1: b.txt><2: a.txt>'

  - id: output-not-brought-back
    category: transfer-output
    title: The job's output was left behind on the execute host
    confidence: low
    symptoms: [no-output]
    when:
      - said: '(?:output|result)s?(?: files?| director\w+| folders?)? (?:\w+ ){0,3}(?:not|n''t|never) (?:\w+ ){0,2}(?:transferr?ed|copied|returned|sent back|brought back|come back|came back|retrieved)'
      - said: "(?:not|n't|never) (?:being |getting )?(?:transferr?ed|copied|sent|brought) back"
      - said: '(?:not|n''t|never) (?:transfer|copy|bring|get)\w* (?:back )?(?:the |my |any )?output'
      - regex: 'MissingOutputException|Missing output file|(?:expected )?output files? (?:\S+ )?(?:(?:is|are|was|were) )?(?:missing|not found|not created)'
        also: 'error|exception|fail|missing output'
        not: 'Transfer output|Error from'
      - said: '\b(?:outputs?|results?)\b[^.?]{0,40}(?:ends? up|ended up|lands?|arrives?|(?:is|are) (?:put|placed|copied|written)) in (?:the )?(?:wrong|submit|top|initial)|\btransfer_output_(?:files|remaps)\W? (?:\w+ ){0,2}(?:ignored|missing|empty|wrong|not set)'
      - said: '\b(?:stdout|stderr|\.out|\.err|log files?)\b[^.?]{0,30}(?:not|n''t|never) (?:\w+ ){0,2}(?:back|returned|transferr?ed)'
    explains: [program-error]
    explanation: >-
      By default only new files at the top of the job's scratch folder come back, and no subfolders. For a job
      submitted with -spool or -remote they wait on the schedd until you run condor_transfer_data.
    fix:
      - text: 'Name the files and folders that you want back:'
        submit: transfer_output_files = results, summary.txt
    ask: [submit-file, user-log, job-stderr]
    references: [src/condor_utils/file_transfer.cpp]
    examples:
      - The job finishes, but the output folder is never copied back to my home directory.
      - "ERROR: expected output file plots/fit.png is missing"
      - "My results always arrive in the submit folder and not under out/."
      - "For removed jobs stderr never makes it back."

  - id: output-in-subfolder
    category: transfer-output
    title: The job wrote its results into a subfolder, which does not come back by default
    confidence: medium
    symptoms: [no-output]
    when:
      - said: '\bsub-?(?:folder|director(?:y|ies)|dir)s?\b[^.?]{0,60}(?:not|n''t|never) (?:\w+ ){0,2}(?:back|returned|transferr?ed|copied)'
      - regex: '\bmkdir (?:-p )?(?:\./)?\w[\w.-]*|\b(?:wrote|writes|saved?|saves|written) (?:\w+ ){0,4}\W?(?:\./)?\w[\w-]*/\w'
        not: '^\S*\$ |\blogs?\b'
        with: '(?:not|n''t|never|nothing) (?:\w+ ){0,3}(?:comes? back|came back|(?:transferr?ed|copied|brought|sent) back|returned)|\b(?:no|not the) (?:results?|output|folder|directory)\b'
    needs:
      # Only the submit file, or a word about it, tells that no output is listed.
      - {fact: symptom, where: {name: no-output}, with: '^queue\b|transfer_output_files|should_transfer_files'}
    unless:
      - {regex: '^transfer_output_files ?=|^should_transfer_files ?= ?no\b', log: [submit file]}
      - regex: 'transfer_output_files ?=|should_transfer_files ?= ?no\b| -(?:spool|remote)\b'
      - {fact: transfer}
      - {fact: exit, where: {who: job, status: '[1-9]\d*'}}
    explains: [output-not-brought-back]
    explanation: >-
      Without transfer_output_files, HTCondor brings back only the new files at the top of the job's scratch
      folder. Subfolders are deleted with it when the job ends.
    ask: [submit-file]
    fix:
      - text: "Name the folder and run the job again. Only what you list will come back, so add any other files too:"
        submit: transfer_output_files = FOLDER, FILE
    references: [docs/users-manual/file-transfer.rst]
    examples:
      - My job puts its plots in a subdirectory, and those files are never copied back. I do not use transfer_output_files.
      - |
        The job saves its tables to tables/run1.csv and exits 0, but I get no output.

        executable = sum.sh
        should_transfer_files = YES
        queue
    counter_examples:
      - |
        The job saves its tables to tables/run1.csv and exits 0, but I get no output.

        executable = sum.sh
        transfer_output_files = tables
        queue

  - id: output-transfer-failed
    category: transfer-output
    title: The job's output could not be transferred back
    confidence: medium
    general: true
    symptoms: [held, no-output]
    when:
      - fact: transfer
        where: {direction: output, protocol: ''}
      - text: Transfer output files failure
        not: using protocol
      - regex: 'STARTER at \S+ failed to send file'
        not: FILETRANSFER:1
      - regex: 'SHADOW (?:at \S+ )?failed to receive file'
        not: FILETRANSFER:1
      - fact: hold
        where: {code: 12}
        not: 'Transfer input|SHADOW at \S+ failed to send|using protocol|FILETRANSFER:1|Failed to transfer files'
      # A shadow receives only output, and a starter sends nothing else.
      - {text: 'get_file(): Failed to open file', log: [ShadowLog]}
      - regex: 'put_file(?:_with_permissions)?(?:\(\))?: Failed to (?:open|stat) file'
        log: [StarterLog]
      - text: DCSchedd::receiveJobSandbox
      - text: TransferOutputError
        also: hold|held
        confidence: low
      - {regex: 'Repeated attempts to transfer output failed'}
      - {said: 'output (?:file |sandbox )?transfers? (?:\w+ )?(?:fails?|failed|failing|hangs?|times? out)|(?:fails?|failed|failing|unable) to (?:transfer|send|copy|bring) (?:\w+ ){0,2}output', confidence: low}
      - {said: 'output files?\b[^.?]{0,40}overwrit\w+ (?:each other|one another)', confidence: low}
    explains: [job-evicted]
    explanation: >-
      The job ran, but the transfer of its files to the submit host stopped. The end of the full hold reason names
      the file and the error; if it names none, the connection probably broke.
    ask: [hold-reason, job-stderr, submit-file, shadow-log]
    references: [src/condor_utils/file_transfer.cpp, src/condor_shadow.V6.1/baseshadow.cpp]
    examples:
      - '03/04/25 10:00:01 (61.0) (900): get_file(): Failed to open file /srv/kim/out/a.dat, errno = 2: No such file or directory.'
      - Transfer output files failure at execution point slot1_4@e14.example.net while sen
