# Submit descriptions that condor_submit cannot read.
schema: 1
causes:
  - id: submit-line-unreadable
    category: submit-error
    title: A line of the submit file cannot be read
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: 'Failed to parse command file(?: \(line (?P<line>\d+)\))?'
      - regex: 'ERROR: on Line (?P<line>\d+) of (?:submit file|\S+:)'
      - text: Failed to parse -a argument line
      - text: is not a valid if condition
        confidence: medium
      - text: Failed to expand macros in
    explains: [dag-node-not-submitted]
    explanation: >-
      Every line must be "name = value", a comment or a queue statement, and condor_submit gave up at the line that it names. The usual reasons are a missing "=", a value that runs onto a second
      line, or a file that is not a submit file.
    fix:
      - text: Correct that line. To continue a value on the next line, end the first with a backslash.
    references: [src/condor_submit.V6/submit.cpp]
    examples:
      - |
        Submitting job(s)
        ERROR: on Line 6 of submit file:
        ERROR: Failed to parse command file (line 6).
      - 'ERROR: on Line 4 of fit.sub:'

  - id: submit-expression-syntax
    category: submit-error
    title: A value in the submit file is not a valid ClassAd expression
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: Parse error in (?:JOBSET )?expression
        not: config
      - text: Failed to parse the job ClassAd
      - regex: Unable to insert (?:JOBSET )?expression
      - text: Error in submit file
        confidence: medium
    supports:
      - regex: '^\W*(?:From submit: )?(?:Request(?:Memory|Disk|Cpus|GPUs)|Requirements|Rank|Periodic\w+|OnExit\w+) = \S'
    explains: [dag-node-not-submitted]
    explanation: >-
      Requests, requirements, policies and custom (+Name) attributes are read as expressions, and the one printed
      after the error is not well formed. Look for text without double quotes, an unknown unit, an empty variable,
      a stray "=" or an unmatched bracket.
    fix:
      - text: >-
          Correct that value, or the setting of the tool that writes it. Text needs straight double quotes; sizes
          take K, M, G or T:
        submit: |-
          request_memory = 4G
          +ProjectName = "my project"
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - |
        Submitting job(s)ERROR: Parse error in expression:
            RequestMemory = 8 gigs

  - id: submit-arguments-quoting
    category: submit-error
    title: The quotes in the job's arguments are not ones that HTCondor accepts
    confidence: high
    symptoms: [cannot-submit]
    when:
      - text: Found illegal unescaped double-quote
      - regex: Unbalanced (?:single[- ])?quote starting here
      - text: Unexpected characters following double-quote
      - text: Unterminated double-quote
      - text: The full arguments you specified were
      - regex: failed to (?:insert|parse) (?:java vm |tool daemon )?arguments
      - {said: '\barguments?\b[^.?]{0,60}(?:(?:not|n.t) (?:\w+ )?(?:quoted|escaped)|(?:wrongly|incorrectly|badly) (?:quoted|escaped))|(?:unescaped|unbalanced|nested) (?:\w+ )?quotes? in (?:\w+ ){0,2}arguments', confidence: low}
      - said: '\barguments?\b'
        also: '\b(?:quotes?|quoting|spaces?|whitespace|backslash\w*|escap\w+|newlines?)\b'
        with: 'break|broke|wrong|fail|split|mangl|lost|strip'
        confidence: low
    unless:
      - text: The environment you specified was
    explains: [dag-node-not-submitted]
    explanation: >-
      The arguments line is not read by a shell. Double quotes may only surround the whole value; inside them,
      single quotes group words, and a quote that the program should see is written twice.
    fix:
      - text: 'Put the whole value in double quotes and use single quotes inside:'
        submit: arguments = "--label 'two words' --count 3"
    ask: [submit-file, submit-output]
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - |
        ERROR: Found illegal unescaped double-quote: "deep field" -n 3
        The full arguments you specified were: --name "deep field" -n 3
      - "ERROR: Unbalanced quote starting here: 's data"
      - "Our tool leaves unescaped quotes in the arguments, and condor_submit fails."
      - "File names with spaces are split in two when they go into the arguments."

  - id: submit-environment-syntax
    category: submit-error
    title: The job's environment setting is malformed
    confidence: high
    symptoms: [cannot-submit]
    when:
      - text: Missing '=' after environment variable
      - text: The environment you specified was
      - text: failed to insert environment
      - text: Environment entry is not compatible with V1 syntax
      - text: "ERROR: missing variable in '"
    explains: [dag-node-not-submitted]
    explanation: >-
      The environment must be a list of NAME=value entries. A value with a blank, a quote or a line break in it
      splits the list unless it is quoted HTCondor's way.
    fix:
      - text: >-
          Put the list in double quotes, separate entries with blanks, and put single quotes around a value with
          blanks:
        submit: environment = "MODE=fast LABEL='two words'"
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - |
        ERROR: ERROR: Missing '=' after environment variable 'field'.
        The environment you specified was: '"AREA=deep field"'

  - id: submit-queue-missing
    category: submit-error
    title: The submit file has no queue statement, so no job was made
    confidence: medium
    symptoms: [cannot-submit]
    when:
      - text: doesn't contain any "queue" commands
      - text: no queue statement
        also: 'ERROR|submit file:'
      - {regex: 'contain any "queue" commands|no queue statement', with: '[$%>#] ?condor_submit ', also: 'ERROR|submit file:', confidence: high}
    explains: [submit-line-unreadable, dag-node-not-submitted]
    ask:
      - {id: submit-file, why: "The submit file, to see where it breaks off"}
    explanation: >-
      A submit file only describes a job; the queue statement is what creates it. If a tool wrote the file, it
      probably stopped on an error of its own before it reached that line.
    fix:
      - text: 'Add this as the last line:'
        submit: queue
    references: [src/condor_submit.V6/submit.cpp]
    examples:
      - 'ERROR: "fit.sub" doesn''t contain any "queue" commands -- no jobs queued'
      - |
        ERROR: on Line 9 of submit file: no queue statement
        ERROR: Failed to parse command file (line 9).

  - id: submit-queue-invalid
    category: submit-error
    title: The queue statement is malformed, or its list of items is missing or empty
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: invalid Queue (?:statement|count expression)
      - regex: Queue (?:count out of range|keyword conflict|statement not allowed)
      - regex: 'without finding closing brace ''\)'' for Queue'
      - text: has only empty "queue" commands
      - regex: 'on Line \d+ of [^:]+: can''t open file'
      - regex: '^\W*0 job\(s\) submitted to cluster'
        confidence: medium
      - {regex: 'could not open item data file|Too many items in Queue itemdata|Invalid queue arguments|conflicts with count in submit QUEUE|QArgs cannot contain a newline'}
    explains: [submit-line-unreadable, dag-node-not-submitted]
    explanation: >-
      A queue statement takes a count, or variable names followed by "in", "from" or "matching" and the items. A
      file or pattern that it names is looked up in the folder where you run condor_submit, and must give at least
      one item.
    fix:
      - text: >-
          Check the statement against these forms: "queue 10", "queue name from names.txt", "queue file matching
          *.dat".
    ask: [submit-file]
    references: [src/condor_utils/submit_utils.cpp, src/condor_submit.V6/submit.cpp]
    examples:
      - 'ERROR: on Line 12 of submit file: invalid Queue statement'
      - 'WARNING: "scan.sub" has only empty "queue" commands -- no jobs queued'
      - "ERROR: on Line 8 of scan.sub: can't open file runs.txt: No such file or directory"

  - id: submit-several-queue-statements
    category: submit-error
    title: The submit file has more than one queue statement, which HTCondor is phasing out
    confidence: medium
    symptoms: [cannot-submit]
    when:
      - text: multiple queue statements
        also: deprecated|not (?:allowed|supported)|error
    unless:
      - regex: '\d+ job\(s\) submitted to cluster'
    explanation: >-
      Recent releases warn about a second queue statement, and DAGMan and the Python bindings may refuse it.
    fix:
      - text: 'Use a single statement with a list of items:'
        submit: |-
          arguments = $(sample)
          queue sample in (north, south)
    ask: [exact-error, submit-file]
    references: [src/condor_submit.V6/submit.cpp]
    examples:
      - 'Warning: Use of multiple queue statements in a single submit file is deprecated.'

  - id: submit-file-not-found
    category: submit-error
    title: condor_submit cannot open the submit file
    confidence: medium
    symptoms: [cannot-submit]
    when:
      - regex: 'Failed to open command file(?: \((?P<path>[^)]+)\) \()?'
      - text: Failed to open submit file
      - text: could not open submit file
      - {regex: 'Failed to open command file', with: '[$%>#] ?condor_submit ', confidence: high}
    explains: [dag-node-not-submitted, dag-failed]
    explanation: >-
      HTCondor could not read {path|the submit file}. A relative name starts from the current folder
      or, for a DAG node, from the folder where the DAG was submitted (or the node's DIR).
    fix:
      - text: >-
          Correct the name or give the full path. If a tool writes the file, check that it still exists when
          condor_submit runs, and that both see the same folder (a container or a remote shell may not).
    ask: [submit-output]
    references: [src/condor_submit.V6/submit.cpp, src/condor_dagman/dagman_submit.cpp]
    examples:
      - 'ERROR: Failed to open command file (jobs/fit.sub) (No such file or directory)'
      - |
        03/04/25 10:00:01 could not open submit file : merge.sub - can't open file merge.sub: No such file or directory
        03/04/25 10:00:01 ERROR: submit attempt failed, errno=2 No such file or directory

  - id: submit-executable-unnamed
    category: submit-error
    title: The submit description does not name a program
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: No '(?:executable|cmd)' parameter was provided
      - text: Used queue command without specifying an executable
    explains: [dag-node-not-submitted]
    explanation: >-
      No executable line comes before the queue statement. It may be misspelt, empty or below the queue line, or
      the file given to condor_submit may be the script itself.
    fix:
      - text: 'Name the program above the queue statement:'
        submit: executable = run.sh
    references: [src/condor_utils/submit_utils.cpp, src/condor_submit.V6/submit.cpp]
    examples:
      - "ERROR: No 'executable' parameter was provided"
