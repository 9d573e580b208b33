# The program itself fails. Any sign of a fault in the pool outranks these.
schema: 1
causes:
  - id: job-segfault
    category: job-failed
    title: The job's program crashed on a bad memory access
    confidence: medium
    symptoms: [failed]
    when:
      - {fact: exit, where: {who: job, signal: 11}, not: &daemon 'Shadow pid|Starter pid|condor_(?:[a-df-z])'}
      - {fact: exit, where: {who: job, status: '139|-1073741819|3221225477'}}
      - {regex: 'line \d+: \d+ Segmentation fault', not: &condor-itself 'condor_(?:[a-df-z])'}
      - {regex: 'segmentation violation|\*\*\* caught segfault|Program received signal SIGSEGV|forrtl: severe \(174\)'}
      - {regex: '\bjobs?\b.{0,80}(?:Segmentation fault|segfault|SIGSEGV)', not: 'condor_(?:[a-df-z])|htcondor\.|classad|bindings|schedd|startd|shadow|starter', confidence: low}
    unless: [{text: Stack dump for process}]
    explains: &effects [output-file-missing, output-transfer-failed, job-exited-nonzero, held-by-exit-policy, retries-used-up]
    explanation: >-
      Signal 11 (a segmentation fault, shown by shells as status 139) comes from the program itself,
      not from HTCondor. Common reasons are a bug, an input that it did not check, or a library that
      differs on the execute host.
    ask: [job-stderr, user-log]
    fix:
      - text: Run the same command and input by hand, under gdb if it crashes there too.
      - {text: "If it crashes only in the pool, try it in a slot:", command: condor_submit -interactive}
    references: [signal(7)]
    examples:
      - "005 (61.000.000) 2025-03-02 10:00:09 Job terminated.\n\t(0) Abnormal termination (signal 11)\n\t(0) No core file\n..."
      - "condor_exec.exe: line 12: 9051 Segmentation fault (core dumped) ./sim in.dat"

  - id: job-aborted-itself
    category: job-failed
    title: The job's program aborted itself
    confidence: medium
    symptoms: [failed]
    when:
      - {fact: exit, where: {who: job, signal: 6}, not: *daemon}
      - {fact: exit, where: {who: job, status: 134}}
      - {regex: 'line \d+: \d+ Aborted', not: *condor-itself}
      - {regex: 'terminate called after throwing an instance of', not: 'bad_alloc', confidence: low}
      - {regex: 'double free or corruption|stack smashing detected|free\(\): invalid (?:pointer|size)', not: *condor-itself, confidence: low}
      - {regex: 'terminate called after throwing|Assertion .{1,200} failed\.$', not: 'bad_alloc|condor_(?:[a-df-z])', with: &no-output 'reading from(?: file)? \S*[/\\]dir_\d+[/\\]\S+ \(errno 2\)'}
    unless: [{text: Stack dump for process}]
    explains: *effects
    explanation: >-
      Signal 6 (status 134 in a shell) is raised by the program when an assertion fails, a C++
      exception is not caught, or its heap is damaged. It usually prints the reason just before.
    ask: [job-stderr]
    fix: [{text: "Read the last lines of the job's error file, and run the same input by hand."}]
    references: [abort(3)]
    examples: ["condor_exec.exe: line 8: 771 Aborted (core dumped) ./reco run7.cfg"]

  - id: job-arithmetic-fault
    category: job-failed
    title: The job's program crashed on an arithmetic error
    confidence: high
    symptoms: [failed]
    when:
      - {fact: exit, where: {who: job, signal: 8}}
      - {fact: exit, where: {who: job, status: 136}}
      - {regex: '\d+ Floating point exception|received signal SIGFPE', not: *condor-itself, confidence: medium}
    explains: *effects
    explanation: >-
      Signal 8 means an integer division by zero or a trapped floating-point error in the program.
      An empty input is a common trigger.
    ask: [job-stderr]
    fix: [{text: Run this job's input by hand under a debugger.}]
    references: [signal(7)]
    examples: ["005 (62.000.000) 2025-03-02 10:00:09 Job terminated.\n\t(0) Abnormal termination (signal 8)\n..."]

  - id: job-bus-error
    category: job-failed
    title: The job's program crashed with a bus error
    confidence: medium
    symptoms: [failed]
    when:
      - {fact: exit, where: {who: job, signal: 7}}
      - {fact: exit, where: {who: job, status: 135}}
      - {regex: '\d+ Bus error|\*\*\* Break \*\*\* bus error', not: *condor-itself}
    explains: *effects
    explanation: >-
      Signal 7 usually means that a file mapped into memory changed or became unreadable. Rebuilding
      a program on a shared disk while jobs run it does this, as does a full /dev/shm.
    ask: [job-stderr, user-log]
    fix: [{text: "Leave the program and its libraries unchanged while jobs run, or transfer a copy with each job."}]
    references: [mmap(2)]
    examples: ["condor_exec.exe: line 8: 771 Bus error (core dumped) /srv/kim/bin/sim"]

  - id: job-rejects-arguments
    category: job-failed
    title: The program rejects the arguments that it was given
    confidence: low
    symptoms: [failed]
    when:
      - {regex: 'error: (?:unrecognized arguments|the following arguments are required|argument \S+: (?:invalid|expected))', not: 'condor_\w+: error|htcondor: error'}
      - {regex: '\.py: error: (?:unrecognized arg|the following arg|argument )', with: *no-output, confidence: medium}
      - regex: 'sh: -c: (?:option requires an argument|line \d+: (?:syntax error|unexpected EOF))|sh: (?:0: )?(?:Illegal option|-c requires an argument)|no such option: -|Error: Missing (?:argument|option)'
        not: 'condor_\w+|pipefail'
    explains: *effects
    explanation: >-
      No shell reads the arguments line, so wildcards, variables and redirections reach the program
      as typed, and quoting follows HTCondor's own rules.
    ask: [submit-file, job-stderr]
    fix:
      - {text: "Put the whole line in double quotes, and single quotes around an argument with blanks:", submit: "arguments = \"--name 'two words'\""}
    references: [docs/man-pages/htcondor-jdl.rst]
    examples:
      - "The condor job ends at once:\nfit.py: error: unrecognized arguments: > out.txt"
      - "/bin/sh: 0: -c requires an argument"

  - id: retries-used-up
    category: job-failed
    title: The job kept failing until its retries were used up
    confidence: medium
    general: true
    symptoms: [failed, restarting]
    explains: [job-exited-nonzero, job-evicted]
    when:
      - {regex: 'Job terminated and was requeued', also: 'return value [1-9]|Abnormal termination'}
      - {regex: 'job (?:has )?failed (?:after )?\d+ (?:times|retries|attempts)|(?:exceeded|reached) (?:the )?max(?:imum)?[ _](?:number of )?retries', also: '\bjob\b', not: 'url|HTTPS?Connection|submit', confidence: low}
    explanation: >-
      The program ended in failure, and max_retries or on_exit_remove put the job back in the queue.
      Running it again does not help when the fault is in the program or its input.
    ask: [job-stderr, submit-file]
    fix: [{text: "Mend the failure shown in the job's error file. Each attempt overwrites that file."}]
    references: [docs/users-manual/automatic-job-management.rst]
    examples: ["004 (63.000.000) 2025-03-02 10:00:09 Job was evicted.\n\t(0) Job terminated and was requeued\n\t(1) Normal termination (return value 3)\n..."]

  - id: job-exited-nonzero
    category: job-failed
    title: The job's program ran and ended with an error of its own
    confidence: medium
    general: true
    symptoms: [failed]
    when:
      # 85 is the usual code by which a running job announces a checkpoint.
      - fact: exit
        where: {who: job, status: '-?[1-9]\d*'}
        also: 'Normal termination|of its own accord|terminated: exited|Process exited, pid|retcode =|ReturnValue|^ExitCode ='
        not: 'status=85$'
      - {fact: exit, where: {who: job, status: '-?[1-9]\d*'}, not: 'condor_(?:[a-df-z])|Shadow pid|(?:PRE|POST) Script|status=85$', confidence: low}
      - {regex: 'job proc \([\d.]+\) failed with status (?P<status>[1-9]\d*)'}
      - {regex: 'exited normally with (?:status|return value) (?P<status>[1-9]\d*)', not: script}
      - {fact: exit, where: {who: job, signal: '5|13|31'}, confidence: low}
      - regex: '(?:job|task|payload|application|process|command|rule|step)\b.{0,80}(?:exit(?:ed)? (?:with )?(?:(?:exit |error )?code|status)|error exit status|exitcode|return code)\W{0,3}(?P<status>[1-9]\d*)'
        not: 'condor_(?:[a-df-z])|\b(?:shadow|starter|gahp|plugin|schedd|startd|master|dagman|systemd)\b|EXITING WITH|Main process exited|Control process|(?:PRE|POST) Script|Process exited, pid'
        confidence: low
      - {regex: '(?:task|payload|application|executable|command)\b.{0,40}(?:failed|exited)\b.{0,20}(?:exit ?code|status|with)\W{0,3}(?P<status>[1-9]\d*)', not: 'condor_(?:[a-df-z])|plugin|Script of', with: *no-output}
      - {said: '\b(?:jobs?|payloads?) (?:\w+ ){0,2}(?:exit|end|return|fail)\w* (?:with )?(?:an? )?non-?zero', confidence: low}
    explains: [output-file-missing]
    supports:
      - {fact: exception, where: {message: '.+'}}
    explanation: >-
      HTCondor started the program, and it ended by itself with status {status|other than 0}.
      "Normal termination" means only that no signal killed it. The meaning of that status is the
      program's own.
    ask: [job-stderr, submit-file]
    fix: [{text: "Start from the last error in the job's error or output file. To reproduce it, run the same command by hand with that job's arguments."}]
    references: [docs/users-manual/managing-a-job.rst]
    examples:
      - "005 (64.000.000) 2025-03-02 10:00:09 Job terminated.\n\t(1) Normal termination (return value 2)\n..."
      - "wrapper: payload failed with exit code 3\nError from slot1@wn3.example.edu: STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from /scratch/dir_51/fit.root: (errno 2) No such file or directory"
    counter_examples: ["005 (64.000.000) 2025-03-02 10:00:09 Job terminated.\n\t(1) Normal termination (return value 0)\n..."]

  - id: program-error
    category: job-failed
    title: The program stopped on an error in its own code or input
    confidence: low
    general: true
    symptoms: [failed]
    when:
      - fact: exception
        where: {message: '.+'}
        # The other words mark errors that have a topic of their own.
        not: 'condor|classad|schedd|collector|deprecat|Warning|KeyboardInterrupt|\btoken (?:is|has|does|lacks|file)|\bproxy\b|credential|certificate|authenticat|submit|submission|Connection ?(?:refused|reset|error)|Connect(?:ion)?Timeout|out of memory|environment variable|not installed|(?:in|out)put (?:file|sandbox)|singularity|apptainer|\bcuda\b|must specify'
      - regex: 'Exception in thread "[^"]+" [\w.]+|Begin Fatal Exception|Fortran runtime error|forrtl: severe|Execution halted|MPI_ABORT was invoked|panicked at |ERROR: LoadError'
      - {regex: 'Segmentation fault|SIGSEGV', not: 'condor_(?:[a-df-z])|htcondor|classad|bindings'}
      - regex: 'mpirun (?:noticed|detected) that|BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES'
      - {regex: '\w\.(?:c|cc|cpp|cxx|h):\d+: .{0,200}Assertion .{1,200} failed', not: 'condor'}
      - {fact: exception, where: {type: '(?:Type|Value|Index|Key|Name|Attribute|ZeroDivision|Overflow|UnboundLocal)Error', message: '.+'}, not: 'condor|classad|schedd|\bheld|\bhold', with: *no-output, confidence: medium}
      - {regex: 'Exception in thread "main"|Begin Fatal Exception|Fortran runtime error|forrtl: severe|Execution halted|MPI_ABORT was invoked|panicked at |ERROR: LoadError|Segmentation fault|make(?:\[\d+\])?: \*\*\* .*Error \d', not: 'condor_(?:[a-df-z])', with: *no-output, confidence: medium}
    explains: [output-file-missing]
    explanation: >-
      This error comes from the program or one of its libraries, not from HTCondor, and nothing else
      shown points at the pool.
    ask: [job-stderr, user-log, submit-file]
    fix: [{text: "Run the same command and input by hand. If it fails there too, mend it there; if not, compare the software versions."}]
    references: [docs/users-manual/troubleshooting.rst]
    examples:
      - "My condor job's error file:\nTraceback (most recent call last):\n  File \"fit.py\", line 8, in <module>\nZeroDivisionError: division by zero"
      - "The condor job ends with\nException in thread \"main\" java.lang.NullPointerException"
      - "IndexError: list index out of range\nError from slot1@wn3.example.edu: STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from /scratch/dir_51/fit.root: (errno 2) No such file or directory"
