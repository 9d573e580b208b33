# The job's program cannot be started.
schema: 1
causes:
  - id: executable-missing
    category: job-executable
    title: The job's program is not at that path on the execute host
    confidence: high
    symptoms: [held, failed]
    when:
      - fact: exec
        errno: [ENOENT, ENOTDIR]
        not: &not-a-job 'my_popen|condor_(?:master|schedd|startd|starter|shadow|collector|negotiator|procd|shared_port|power_state|credd|credmon|gridmanager|job_router|dagman|gpu_)|_gahp|_plugin|bin/(?:docker|singularity|apptainer)'
      - {regex: "Failed to execute '(?P<path>[^']+)'", errno: [ENOENT, ENOTDIR], not: *not-a-job}
      - {fact: hold, where: {code: 6, subcode: 2}, not: *not-a-job}
      - {regex: '\bexecv[ep]*\b.{0,80}No such file or directory', not: 'error trying to exec|ENOENT \(|condor_|^execvp?e?\("', confidence: medium}
      - {regex: 'exec:? "[^"]+": (?:executable file not found|stat .{1,200}no such file)', not: '"(?:condor_|docker|nvidia)', confidence: medium}
      - {regex: '(?:line \d+|bash|exec): (?P<path>\./[\w.+-]+): (?:No such file or directory|not found)', confidence: low}
      - {regex: 'FATAL: "[^"]+": executable file not found', confidence: medium}
      - {regex: '(?:unable to execute|could not execute|cannot execute) the specified binary', confidence: medium}
      - {regex: 'executable .{0,120}(?:does not exist|could not be found|not found) on the (?:worker|execute|remote|compute)', confidence: medium}
      - {regex: 'exec: (?P<path>\./condor_exec\.exe): (?:not found|No such file)', confidence: medium}
      - {regex: '\bexecutable(?: file)? (?:is |was )?not found', not: 'condor_\w+|singularity|apptainer|docker|\$PATH', confidence: low}
      - {said: 'executable (?:\w+ )?(?:is|was|does)(?: not|n.t) (?:being |get )?(?:transferr?ed|copied|staged|shipped)|(?:needs?|requires?|expects?) (?:an? |the )?(?:absolute|full) path (?:for|to|of) the executable', confidence: low}
      - said: '\bexecutable\b'
        also: 'relative path|(?:absolute|full) path|bare name|(?:search|look)\w* (?:in |up |at )?(?:the )?\$?PATH'
        with: 'fail|error|held|not found'
        confidence: low
    explains: [output-file-missing, output-transfer-failed, job-exited-nonzero, held-by-exit-policy]
    explanation: >-
      The execute host answered "no such file" when asked to run {path|the program}. A program that
      is not transferred must exist at the same path there. If the file is there, then the
      interpreter on its #! line is what is missing, or that line has a Windows ending.
    ask: [submit-file, executable-type]
    fix:
      - text: "Correct the path. If the program is only on the submit host, have it sent with the job:"
        submit: |-
          should_transfer_files = YES
          transfer_executable = true
      - text: In a container, give the program's full path inside the image, or transfer it.
    references: [src/condor_starter.V6.1/os_proc.cpp, docs/man-pages/htcondor-jdl.rst]
    examples:
      - "Error from slot1_2@wn3.example.edu: Failed to execute '/opt/fit/bin/fit' with arguments -n 4: (errno=2: 'No such file or directory')"
      - 'Create_Process: Cannot access specified executable "/srv/kim/run": errno = 2 (No such file or directory)'
      - 'Error running docker job: OCI runtime create failed: exec: "align": executable file not found in $PATH: unknown'
      - "The executable is not transferred, so every condor job is held."
      - "Submission fails since the executable is given as a relative path."
    counter_examples:
      - "my_popenv: Failed to exec /usr/libexec/condor/condor_power_state, errno=2 (No such file or directory)"

  - id: executable-missing-at-submit
    category: job-executable
    title: condor_submit cannot find the file named as the executable
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: 'Executable file (?P<path>\S+) does not exist'
      - regex: "ERROR: Can't access executable file (?P<path>[^:]+):"
    explanation: >-
      There is no usable file at {path|that path} on the submit host. HTCondor does not search PATH
      for the executable, and a relative name counts from the folder where you submit, not from
      initialdir.
    fix:
      - text: Give the full path in the executable line.
      - text: "If the program exists only on the execute hosts or in the container, add:"
        submit: transfer_executable = false
    references: [src/condor_submit.V6/submit.cpp, "V8_8_17:src/condor_submit.V6/submit.cpp"]
    examples:
      - "ERROR: Executable file python3 does not exist"
      - "ERROR: Can't access executable file bin/go.sh: No such file or directory"

  - id: executable-empty
    category: job-executable
    title: The file named as the executable is empty
    confidence: high
    symptoms: [cannot-submit]
    when: [{regex: 'Executable file (?P<path>\S+) has zero length'}]
    explanation: >-
      When the job was submitted, {path|the file} had no content. A program that writes the script and
      submits before closing it causes this, and so does a full quota.
    fix: [{text: "Write the file again, and close it before submitting."}]
    references: [src/condor_submit.V6/submit.cpp]
    examples: ["ERROR: Executable file /srv/kim/step1.sh has zero length"]

  - id: executable-not-permitted
    category: job-executable
    title: The job is not allowed to execute its program
    confidence: high
    symptoms: [held, failed]
    when:
      - {fact: exec, errno: [EACCES], not: *not-a-job}
      - {regex: "Failed to execute '(?P<path>[^']+)'", errno: [EACCES], not: *not-a-job}
      - {fact: hold, where: {code: 6, subcode: 13}, not: *not-a-job}
      - {regex: '\bexecv[ep]*\b.{0,80}Permission denied', not: condor_, confidence: medium}
      - {regex: 'exec:? "[^"]+": permission denied', confidence: medium}
      - {regex: '(?:line \d+|sh|exec): (?P<path>\./[^\s:]+|[^\s:]+\.(?:sh|py|exe)): Permission denied', confidence: medium}
      - {fact: exit, where: {who: job, status: 126}, confidence: medium}
      - {said: '(?:script|executable|wrapper|binary) (?:is|was)(?: not|n''t) (?:marked |set )?(?:as )?executable|(?:lacks?|lost|loses|missing|without) (?:the |its )?execut\w+ (?:bit|permission)', confidence: medium}
      - {regex: '(?:not|n.t) have (?:the )?execut\w+ (?:bit|permission)|has no exe\w* permission', confidence: medium}
    explains: &died-early [output-file-missing, output-transfer-failed, "category:job-failed", held-by-exit-policy]
    explanation: >-
      The system refused to run {path|the program}. Usually the file lacks its execute bit. A folder
      above it that the job's account cannot enter, a noexec mount, or a path that names a folder
      gives the same error.
    ask: [executable-type, submit-file]
    fix:
      - {text: "Before you release or resubmit the job, make the file executable:", command: "chmod +x {path}"}
    references: [src/condor_starter.V6.1/os_proc.cpp, execve(2)]
    examples:
      - "Error from slot1@wn3.example.edu: Failed to execute '/srv/kim/fit.sh': (errno=13: 'Permission denied')"
      - "condor_exec.exe: line 7: ./fit: Permission denied"

  - id: executable-wrong-format
    category: job-executable
    title: The program is not in a format that the execute host can run
    confidence: high
    symptoms: [held, failed]
    when:
      - {text: Exec format error, not: *not-a-job}
      - {fact: exec, errno: [ENOEXEC], not: *not-a-job}
      - {fact: hold, where: {code: 6, subcode: 8}}
      - text: cannot execute binary file
      - text: is not a valid Win32 application
      - text: Bad CPU type in executable
      - {said: '(?:missing|without|no|lacks?|forgot) (?:a |the |its )?(?:shebang|hashbang)', confidence: medium}
    explains: *died-early
    explanation: >-
      The system did not recognise the file as a program. Either it is a script whose very first
      line is not a #! line, or it is a binary built for another processor or operating system. A
      shell forgives the missing line; HTCondor does not.
    ask: [executable-type]
    fix:
      - text: "For a script, make #!/bin/bash (or the right interpreter) its first line, with nothing before it."
      - text: "For a binary, rebuild it for the execute hosts, or ask for the kind that it was built for:"
        submit: requirements = (Arch == "X86_64") && (OpSys == "LINUX")
    references: [src/condor_starter.V6.1/os_proc.cpp, execve(2)]
    examples:
      - "Error from slot1@wn3.example.edu: Failed to execute '/scratch/dir_77/condor_exec.exe': (errno=8: 'Exec format error')"
      - "condor_exec.exe: line 3: ./solver: cannot execute binary file"

  - id: interpreter-missing
    category: job-executable
    title: The interpreter named on the script's first line is not on the execute host
    confidence: high
    symptoms: [held, failed]
    when:
      - regex: 'invalid interpreter \((?P<interpreter>[^)]*)\)'
      - text: specified on first line of script
      - regex: 'failed due to bad interpreter \((?P<interpreter>[^)]*)\)'
      - {regex: '(?P<interpreter>[^\s:]+): bad interpreter', not: '\^M|\\r'}
      - {text: "cannot execute: required file not found", confidence: medium}
    explains: [executable-missing, output-file-missing, output-transfer-failed, "category:job-failed", held-by-exit-policy]
    explanation: >-
      The script arrived, but its #! line names {interpreter|an interpreter} that the execute host
      does not have. Scripts installed in a virtual environment carry the submit host's path there.
    ask: [executable-type]
    fix:
      - text: "Name an interpreter that exists where the job runs, such as #!/usr/bin/env python3, or run the job in a container that has it."
    references: [src/condor_daemon_core.V6/daemon_core.cpp]
    examples:
      - "Failed to execute '/scratch/dir_9/plot.py': invalid interpreter (/srv/kim/env/bin/python) specified on first line of script (errno=2: 'No such file or directory')"
      - "condor_exec.exe: ./sum.tcsh: /bin/tcsh: bad interpreter: No such file or directory"

  - id: windows-line-endings
    category: job-executable
    title: The script has Windows line endings
    confidence: high
    symptoms: [held, failed, cannot-submit]
    when:
      - regex: 'Executable file (?P<path>\S+) is a script with CRLF'
      - text: (DOS/Windows) line endings
      - {regex: '^00000[0-6]0 [^\\]+ \\r', note: 'In this dump of the script, \r is the carriage return.'}
      - regex: '(?:\^M|\\r): bad interpreter'
      - regex: '(?:\\r|\^M|\$'' ?)''?: command not found'
      - regex: 'env: .?\w+(?:\\r|\^M).?: No such file'
      - {said: '(?:script|file)s? (?:has|have|had|with) (?:windows|crlf)[ -](?:style )?line[ -]endings', confidence: medium}
      - {regex: 'script.{0,60}with CRLF line terminators'}
    explains: [executable-missing, interpreter-missing, command-not-found, output-file-missing, output-transfer-failed, "category:job-failed"]
    explanation: >-
      Each line ends in a carriage return, which Linux takes as part of the interpreter's or command's name.
    ask: [executable-type]
    fix: [{text: "Before you submit again, remove the carriage returns:", command: "sed -i 's/\\r$//' {path}"}]
    references: [src/condor_submit.V6/submit.cpp]
    examples:
      - "ERROR: Executable file go.sh is a script with CRLF (DOS/Windows) line endings."
      - "condor_exec.exe: ./go.sh: /bin/bash^M: bad interpreter: No such file or directory"
      - 'go.sh: POSIX shell script, ASCII text executable, with CRLF line terminators'

  - id: arguments-too-long
    category: job-executable
    title: The job's arguments and environment are too large for the system to start it
    confidence: high
    symptoms: [held, failed]
    when:
      - {regex: '(?:Failed to execute|Create_Process).*Argument list too long'}
      - {fact: hold, where: {code: 6, subcode: 7}}
      - {text: Argument list too long, confidence: low}
    explains: *died-early
    explanation: >-
      Linux limits one argument or variable to 128 KiB, and all of them together to about 2 MiB.
    ask: [submit-file]
    fix:
      - text: Put long lists in a file, transfer it and pass its name. Replace getenv = true with the few variables that the job needs.
    references: [execve(2)]
    examples: ["Error from slot1@wn3.example.edu: Failed to execute '/srv/kim/merge': (errno=7: 'Argument list too long')"]

  - id: executable-being-written
    category: job-executable
    title: The program was still open for writing when the job tried to run it
    confidence: high
    symptoms: [held, failed]
    when:
      - {regex: '(?:Failed to execute|Create_Process|bad interpreter).*Text file busy'}
      - {fact: hold, where: {code: 6, subcode: 26}}
      - {text: Text file busy, confidence: medium}
    explains: [interpreter-missing]
    explanation: >-
      Linux will not run a file that some process has open for writing, for instance while it is
      being copied or rebuilt.
    ask: [submit-file]
    fix: [{text: "Finish writing and close the file before jobs start. Then release the job:", command: "condor_release {job}"}]
    references: [execve(2)]
    examples: ["Error from slot2@wn3.example.edu: Failed to execute '/srv/kim/sim': (errno=26: 'Text file busy')"]

  - id: job-wrapper-failed
    category: job-executable
    title: The site's job wrapper could not start the job
    confidence: medium
    symptoms: [held, restarting]
    when:
      - text: Cannot find/execute USER_JOB_WRAPPER
      - {text: The job wrapper failed to execute the job, not: 'singularity|apptainer|image|cvmfs'}
    explanation: >-
      The execute host starts every job through the script named by USER_JOB_WRAPPER. That script is
      missing or gave up, so your program never ran.
    ask: [starter-log]
    fix:
      - {who: admin, text: "Check that the wrapper exists, is executable by all users and ends with exec \"$@\". To find it:", command: condor_config_val -dump USER_JOB_WRAPPER}
    references: [src/condor_starter.V6.1/os_proc.cpp, src/condor_starter.V6.1/user_proc.cpp]
    examples: ["03/02/25 10:00:00 (pid:812) Cannot find/execute USER_JOB_WRAPPER file /opt/site/wrap.sh"]

  - id: prepare-step-failed
    category: job-executable
    title: A hook or script that runs around the job's program failed
    confidence: medium
    symptoms: [held]
    when:
      - {fact: hold, where: {code: '19|43|44|48'}}
      - regex: 'PREPARE_JOB\w* \(.*\) (?:failed|reported|exited|died)|failed to execute \w*PREPARE_JOB'
      - regex: '(?:Pre|Post) script failed(?:, putting job on hold|\.$)'
        also: 'Error from|on hold|held'
    explanation: >-
      The host runs a prepare-job hook, or the job's own PreCmd or PostCmd, beside the main program.
      That step failed, so the job was held.
    ask: [hold-reason, starter-log]
    fix:
      - text: If your submit file sets +PreCmd or +PostCmd, run that command by hand and mend it.
      - {who: admin, text: "Otherwise run the hook by hand on that host. To find it:", command: condor_config_val -dump HOOK}
    references: [src/condor_starter.V6.1/StarterHookMgr.cpp, src/condor_starter.V6.1/starter.cpp]
    examples: ["Error from slot1@wn3.example.edu: HOOK_PREPARE_JOB (/opt/site/prep) failed (exited with status 1)"]

  - id: job-could-not-start
    category: job-executable
    title: The execute host could not start the job's program
    confidence: medium
    general: true
    symptoms: [held, failed]
    when:
      - {fact: hold, where: {code: 6}}
      - {regex: "Failed to execute '(?P<path>[^']+)'", not: *not-a-job}
      - {fact: exec, not: *not-a-job, confidence: low}
      - {text: FailedToCreateProcess, confidence: low}
      - {said: '(?:cannot|can''t|could not|couldn''t|unable to|fails? to) (?:find|locate|start|execute) (?:the|my|its) executable', confidence: low}
      - regex: 'Error from (?:starter on )?(?:slot|glidein)\S+: \w'
        not: 'transfer|failed to (?:send|receive|write)|memory|disk|policy|assertion|hold|held|Code \d|time'
        with: 'Shadow exception'
        confidence: low
    explanation: >-
      The job reached a machine, but the system refused to run {path|its program}. The end of the
      hold reason gives the system's error.
    ask: [hold-reason, submit-file, executable-type, starter-log]
    fix: [{text: "Check that the program exists, is executable, and starts with a #! line if it is a script."}]
    references: [src/condor_starter.V6.1/os_proc.cpp]
    examples:
      - "Error from slot1@wn3.example.edu: Failed to execute '/srv/kim/a.out': (errno=80: 'Accessing a corrupted shared library')"
      - "007 (064.000.000) 2024-04-02 09:00:00 Shadow exception!\n\tError from slot1@wn3.example.edu: could not prepare the mounts\n..."

requests:
  - id: executable-type
    kind: command
    name: ls -l
    host: submit
    platform: unix
    why: The program's permissions and first bytes, which show what kind of file it is
    command: ls -lL {path}; head -c 64 {path} | od -c
