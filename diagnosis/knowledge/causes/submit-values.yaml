# Submit commands with a name or a value that HTCondor does not accept.
schema: 1
causes:
  - id: submit-value-invalid
    category: submit-error
    title: A submit command is missing, or has a value that it does not accept
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: is invalid[,.] (?:it )?must (?:be|eval)
      - text: Notification must be 'Never'
      - regex: is not valid for (?:Image Size|disk_usage)
      - text: Image Size must be positive
      - regex: 'ERROR: Invalid (?:accounting_group|concurrency limit|integer setting|signal|shell arguments)'
      - text: No machine_count specified
      - text: In Java universe, you must specify the class name
      - text: If you wish to specify both '
      - regex: 'ERROR: (?:You cannot use both|you specified (?:a value for )?both|cannot declare both)'
      - text: must have an increasing sequence of values
      - regex: Invalid parameter value .{0,40}for cron
      - {regex: ''' is not a valid (?:docker_image|container image)|(?:docker|container) jobs require a (?:docker|container)_image|docker universe does not allow use of|must be a directory, have a docker:: prefix'}
      - {regex: 'does not work for scheduler universe jobs|is out of bounds 0 to|is invalid\. self reference|retry increment .{0,80}must|Is Circular\. Did you intend|'' is not valid for Memory Usage|machine_count must be >=|Requested container service \S+ was not assigned a port'}
      - {regex: 'ERROR: .{0,80}(?:has been disabled by the administrator|may not both be specified|takes exactly one argument|is deprecated\. Please use on_exit|must be of the form ''x'' or|Value should be true, false, or auto|attribute not defined for grid universe)'}
      - {regex: 'ERROR: (?:\w+ (?:grid )?jobs require an? |''\w+'' (?:cannot be found|has incorrect format|is incorrectly specified|requires '')|You cannot use input, ou\w+, and error)'}
    explains: [dag-node-not-submitted]
    explanation: >-
      condor_submit checks each command's value before it queues anything. The error names the command and says
      what it expects.
    fix:
      - text: Correct that line of the submit file, or the option of the tool that writes it, and submit again.
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - 'ERROR: max_retries=three is invalid, must eval to an integer.'
      - "ERROR: Notification must be 'Never', 'Always', 'Complete', or 'Error'"
      - 'ERROR: Invalid accounting_group: soft matter'
      - "ERROR: docker jobs require a docker_image"
      - "ERROR: 'vm_memory' cannot be found."

  - id: submit-units-required
    category: submit-error
    title: This pool requires a unit on memory and disk requests
    confidence: high
    symptoms: [cannot-submit]
    when:
      - text: must contain a units suffix
    explains: [dag-node-not-submitted]
    explanation: >-
      A bare number means megabytes for memory but kilobytes for disk, so the administrator has made the unit
      compulsory.
    fix:
      - text: 'Give each request a unit:'
        submit: |-
          request_memory = 2G
          request_disk = 4G
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - 'ERROR: request_disk=500 defaults to kilobytes, must contain a units suffix (i.e K, M, or B)'
    counter_examples:
      - 'WARNING: request_disk=500 defaults to kilobytes, should contain a units suffix (i.e K, M, or B)'

  - id: submit-universe-unknown
    category: submit-error
    title: This HTCondor does not have the universe that the job asks for
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: I don't know about the '(?P<name>[^']*)' universe
      - regex: "'(?P<name>[^']*)' is not a supported universe"
      - text: unknown or unsupported universe
      - {regex: 'ERROR: Unknown (?:Remote_)*universe of ''(?P<name>[^'']*)'''}
    explains: [dag-node-not-submitted]
    explanation: >-
      The universe that the error names is misspelt, has been retired, or is newer than this
      installation. Version 9.0 has no container universe, for example.
    fix:
      - text: 'Most jobs want the default:'
        submit: universe = vanilla
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - "ERROR: I don't know about the 'vanila' universe."

  - id: submit-transfer-settings
    category: submit-error
    title: The file-transfer commands in the submit file are invalid or contradict each other
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: you specified files you want (?:HT)?Condor to transfer
      - text: but you disabled should_transfer_files
      - regex: 'invalid value \([^)]*\) for (?:Should_?Transfer_?Files|When_?To_?Transfer_?Output)'
      - text: '"should_transfer_files = IF_NEEDED" are incompatible'
      - text: You explicitly requested that the executable be transfer
      - text: transfer_output_remaps must be a quoted string
      - regex: 'WhenToTransferOutput specified as \w+ yet'
    explains: [dag-node-not-submitted]
    explanation: >-
      Lists of files to transfer need file transfer switched on, ON_EXIT_OR_EVICT needs should_transfer_files =
      YES, and transfer_output_remaps needs double quotes around its whole value.
    fix:
      - text: 'These two settings suit most jobs:'
        submit: |-
          should_transfer_files = YES
          when_to_transfer_output = ON_EXIT
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - |
        ERROR: you specified files you want Condor to transfer via
        "transfer_input_files", but you disabled should_transfer_files.
      - 'ERROR: invalid value (True) for ShouldTransferFiles. Please either specify'

  - id: submit-attribute-name
    category: submit-error
    title: condor_submit was given an attribute name that it does not accept
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: invalid attribute name '(?P<name>[^']*)'
    explains: [dag-node-not-submitted]
    explanation: >-
      On the command line a name may hold only letters, digits, underscores and dots, so {name|this one} is
      refused. Some versions of DAGMan pass a node's VARS that way, where a leading "+" fails.
    fix:
      - text: >-
          Write a custom attribute as My.Name instead of +Name, in the DAG's VARS line or on the command line.
    references: [src/condor_submit.V6/submit.cpp]
    examples:
      - "condor_submit: invalid attribute name '+Stage' for attrib=value assigment"

  - id: submit-match-macro-undefined
    category: submit-error
    title: The job uses a $$() macro that the machine it matched does not define
    confidence: high
    symptoms: [held]
    when:
      - regex: 'Cannot expand \$\$ ?(?:expression )?\((?P<name>[^)]*)'
    explanation: >-
      Two dollar signs tell HTCondor to take {name|the value} from the matched slot's attributes, and that slot
      has no such attribute.
    fix:
      - text: Use one dollar sign for a macro of the submit file, or give a default after a colon, as in $$(Name:none).
    references: [src/condor_schedd.V6/qmgmt.cpp]
    examples:
      - "Cannot expand $$ expression (ToolPath)."

  - id: submit-command-misspelt
    category: submit-error
    title: A line of the submit file had no effect, because HTCondor does not know its name
    confidence: low
    when:
      - regex: '(?P<name>\w+) is not a (?:valid submit keyword|submit command), did you mean'
        confidence: medium
      - regex: 'the line ''(?P<name>(?:req|transfer|should|when|argu|envi|exec|outp|initial|period|max_|notif|univ|get_?env|account)\w*) = .*was unused by condor_submit'
      # The complaint is of just what the command would have done.
      - regex: 'the line ''(?P<name>transfer_?in\w*) ?= .*was unused by condor_submit'
        with: 'No such file|not found|(?:cannot|can''t|could not) (?:find|open)|(?:not|n''t|never) (?:\w+ )?(?:transferr?ed|copied|sent|arrive)'
        confidence: medium
      - regex: 'the line ''(?P<name>transfer_?out\w*) ?= .*was unused by condor_submit'
        with: '(?:not|n''t|never|nothing) (?:\w+ ){0,2}(?:back|returned|transferr?ed)|\bno (?:output|results)'
        confidence: medium
      - regex: 'the line ''(?P<name>req\w*mem\w*) ?= .*was unused by condor_submit'
        with: '\bmemory (?:limit|usage)|(?:out of|more|enough|of) memory|\bOOM\b'
        confidence: medium
      - regex: 'the line ''(?P<name>req\w*(?:gpu|cpu|core)\w*) ?= .*was unused by condor_submit'
        with: '\b(?:no|without an?|only (?:\w+ )?(?:one|1)|single) (?:gpu|cuda|cpu|core)'
        confidence: medium
      - regex: 'the line ''(?P<name>(?:argu|envi|get_?env)\w*) ?= .*was unused by condor_submit'
        with: 'usage: |(?:no|without|missing) (?:\w+ )?arguments|not set|unset|KeyError|command not found'
        confidence: medium
    explains: [input-not-listed, output-not-brought-back, job-rejects-arguments, variable-not-set, gpu-not-visible,
      "category:job-failed", "category:job-memory"]
    explanation: >-
      HTCondor takes an unknown name such as {name|this one} for a variable of your own, and only warns that
      nothing uses it. The job is submitted without the setting.
    fix:
      - text: >-
          Check the spelling against "man condor_submit", and that your version has the command. A custom job
          attribute needs a "+" before its name.
    ask: [submit-file, version]
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - "WARNING: the line 'transfer_input_file = grid.dat' was unused by condor_submit. Is it a typo?"
      - 'WARNING: request_cpu is not a valid submit keyword, did you mean request_cpus?'
      - "The job stops with: cuts.txt: No such file or directory\n\nWARNING: the line 'transfer_inputfile = cuts.txt' was unused by condor_submit. Is it a typo?"
      - "Nothing comes back from the job.\n\nWARNING: the line 'transfer_outputs = maps' was unused by condor_submit. Is it a typo?"
      - "My job runs out of memory.\n\nWARNING: the line 'requst_memory = 9GB' was unused by condor_submit. Is it a typo?"
      - "The job gets only one core.\n\nWARNING: the line 'requested_cpus = 6' was unused by condor_submit. Is it a typo?"
      - "The job starts with no arguments.\n\nWARNING: the line 'argumets = -n 4' was unused by condor_submit. Is it a typo?"
    counter_examples:
      - "Submit warning: Submit:0:the line 'batch_id = 71.0' was unused by DAGMAN. Is it a typo?"
