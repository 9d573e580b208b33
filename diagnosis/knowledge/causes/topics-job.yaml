# Last resorts for a job's trouble: an unknown error, or the reporter's wording, still names its topic.
# They stay at `low`, so they steer the requests and never bring a fix into a reply.
schema: 1
causes:
  - id: topic-credential
    category: credential
    title: The trouble lies with the job's proxy, token or ticket
    confidence: low
    general: true
    when:
      - regex: '\btokens?\b|htgettoken|\bvault\b|\bproxy\b|\bvoms|\bkinit\b|credentials?\b|\bkrb5'
        also: &printed '(?:error|exception|fatal|critical|failure)\w*\W{0,2}[:\]]|(?-i:\b(?:ERROR|FATAL)\b)|\bError in \S|(?:^|[:)\]] )(?:failed to|unable to|could not|couldn''t|cannot|can''t) '
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|(?:unexpected|invalid|near|bad) token|token(?:iz|s\.d)|idtoken|TOKEN:|https?.proxy|proxy ?error|squid|AUTHENTICATE|SECMAN|pars'
      - said: '\b(?:x\.?509|voms|grid|user) ?prox(?:y|ies)|x509userproxy|\bcred(?:d|mon|entials?)\b|\b(?:oauth|vault|bearer)\b|kerberos ticket'
        also: &subject '^(?:# |Subject: )'
      - said: 'x509userproxy|use_oauth_services|\bvoms\b|\bcredmon\b|\bkinit\b|X509_USER_PROXY'
    explanation: >-
      A job uses a credential of its own to reach storage and other services. It may be missing, too
      old, or issued for another group or scope.
    ask: [exact-error, proxy-info]
    fix: [{text: "Get a new credential, check its lifetime and scope, and submit again."}]
    references: [docs/users-manual/file-transfer.rst]
    examples:
      - "RuntimeError: the token lacks the group /lab/prod"
      - "# VOMS proxy problem on the new login host"
      - "Long runs break, though I set x509userproxy."

  - id: topic-container
    category: container
    title: The trouble lies with the job's container
    confidence: low
    general: true
    when:
      - regex: 'singularity|apptainer|\bdocker\b|\.sif\b|\bcontainer\b|open master pty'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|docker.compose|kube'
      - said: 'singularity|apptainer|(?:docker|container)[ _](?:universe|jobs?|image)'
        also: *subject
      - said: 'HasDocker|HasSingularity|docker group|(?:docker|container)[ _](?:universe|image)|singularity_?image'
    explanation: >-
      The image, the runtime on the execute host or a folder that is mounted into the container is the
      usual reason.
    ask: [hold-reason, submit-file, job-stderr]
    fix: [{text: "Run the same image by hand with the same command, to tell the image from the pool."}]
    references: [docs/users-manual/env-of-job.rst]
    examples:
      - "launcher: ERROR: container ended before the payload began"
      - "# Apptainer jobs are broken since Monday"
      - "One worker has lost HasDocker."

  - id: topic-gpu
    category: gpu
    title: The trouble lies with the job's GPU
    confidence: low
    general: true
    when:
      - regex: '\bcuda\b|nvidia|\bgpus\b|(?: a|no|he) gpu\b|cudnn'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|dlerror|dynamic library'
      - said: '\bgpus?\b|\bcuda\b|request_gpus'
        also: *subject
      - said: 'CUDA_VISIBLE_DEVICES|nvidia-smi|(?:Total|Detected)GPUs|condor_gpu_discovery|AssignedGPUs|\b(?:use|share|see|get)s? (?:the )?(?:same |all )?gpus?\b'
    explanation: >-
      The job may not have asked for a GPU, the host may not advertise one, or the driver may not suit
      the program.
    ask: [submit-file, gpu-slots]
    fix: [{text: "Check that the submit file has request_gpus, and run nvidia-smi inside the job."}]
    references: [docs/users-manual/submitting-a-job.rst]
    examples:
      - "RuntimeError: backend cuda did not initialise"
      - "# Problem with GPUs in the pool"
      - "Both of my jobs use GPU 1."
      - "TotalGPUs is wrong on that host."

  - id: topic-memory
    category: job-memory
    title: The trouble lies with the job's memory
    confidence: low
    general: true
    when:
      - regex: 'out of memory|(?:not enough|insufficient) memory|memory (?:limit|allocation)|allocate memory|oom.kill'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|cuda|\bgpu|java|condor_[a-df-z]'
      - said: '(?:out of|much|enough|excessive) memory|memory (?:limit|usage|error|issue|problem)|\boom\b'
        also: *subject
    explanation: >-
      The program may need more memory than the job asks for. The event log shows how much it used.
    ask: [user-log, hold-reason]
    fix: [{text: "Compare the use in the event log with request_memory, and ask for more if they are close."}]
    references: [docs/users-manual/submitting-a-job.rst]
    examples:
      - "solver: FATAL: insufficient memory for the matrix"
      - "# Merge step fails, memory issue"

  - id: topic-environment
    category: job-environment
    title: The trouble lies with the job's software environment
    confidence: low
    general: true
    when:
      - regex: 'LD_LIBRARY_PATH|PYTHONPATH|environment variable|virtual ?env|\bconda\b|shared librar|is not installed|dlopen'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|condor|X509|TOKEN'
      - said: '\bgetenv\b|environment var|\benv var|LD_LIBRARY_PATH|PYTHONPATH|virtual ?env|conda env|job environment'
        also: *subject
      - said: '\bgetenv\b|LD_LIBRARY_PATH|PYTHONPATH'
    explanation: >-
      A job starts without your shell's variables and set-up, on a host that may have other software
      installed.
    ask: [job-stderr, submit-file]
    fix: [{text: "Print the environment at the top of the job's script, and compare it with your shell's."}]
    references: [docs/users-manual/env-of-job.rst]
    examples:
      - "job.sh: ERROR: the tool samtools is not installed"
      - "# PYTHONPATH wrong inside condor jobs"
      - "The fit breaks in the pool, even with getenv on."

  - id: topic-input
    category: transfer-input
    title: The trouble lies with the job's input files
    confidence: low
    general: true
    when:
      - regex: 'input (?:files?|sandbox|data)|transfer_input'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|output'
      - said: 'transfer_input_files|input (?:files?|sandbox|transfer)'
        also: *subject
      - said: 'transfer_input_files|preserve_relative_paths'
    explanation: >-
      A file that the job reads was not sent with it, or is not where the job looks for it.
    ask: [hold-reason, submit-file]
    fix: [{text: "List the job's folder at the top of its script, to see what arrived."}]
    references: [docs/users-manual/file-transfer.rst]
    examples:
      - "wrapper: ERROR: no usable input file for part 3"
      - "# Input sandbox problem"
      - "Something is off with the folder in my transfer_input_files."

  - id: topic-output
    category: transfer-output
    title: The trouble lies with bringing back the job's output
    confidence: low
    general: true
    when:
      - regex: 'output (?:files?|sandbox)|transfer_output|retrieve (?:the )?output'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|input|condor_dagman'
      - said: 'transfer_output_\w+|output (?:files?|sandbox|transfer|retrieval)|stage[ -]?out'
        also: *subject
      - said: 'transfer_output_\w+|output_destination|condor_transfer_data'
    explanation: >-
      A file was not written, was not named for transfer, or could not be stored at its destination.
    ask: [hold-reason, submit-file, job-stderr]
    fix: [{text: "List the job's folder at the end of its script, to see what it wrote."}]
    references: [docs/users-manual/file-transfer.rst]
    examples:
      - "agent: ERROR: output sandbox of job 41 is unavailable"
      - "# Output retrieval fails"
      - "Something is off with my transfer_output_remaps."

  - id: topic-submit
    category: submit-error
    title: The trouble lies with the job's submission
    confidence: low
    general: true
    when:
      - regex: '(?:failed|unable|not able) to submit|(?:could not|cannot) submit|submi(?:ssion|t) (?:has )?(?:fail|error)|Submi(?:ssion|t)(?:Error|Exception)|submit (?:file|description)|error (?:while |when )?submitting|must specify'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|JobRouter|gahp|sbatch|qsub'
      - said: 'condor_submit\b|submit (?:file|description|script)|\bjdl\b'
        also: *subject
      - said: '(?:generated|resulting|produced) (?:\w+ )?(?:submit|jdl)|(?:submit (?:file|description)|\bjdl)\b[^.?]{0,60}(?:wrong|ignored|missing|twice|instead|overrid|overwrit)|(?:line|command|value) (?:of|in) the (?:\w+ )?submit (?:file|description)|(?:without|missing|extra|needs?) (?:the )?(?:double )?quotes'
    explanation: >-
      The job did not get into the queue as it was meant to. The submit description and condor_submit's
      own words will show why.
    ask: [submit-output, submit-file]
    fix: [{text: "Run condor_submit by hand on the same file, to see its message."}]
    references: [docs/man-pages/condor_submit.rst]
    examples:
      - "backend.SubmissionError: 3 of 3 jobs were not accepted"
      - "# JDL for array jobs"
      - "The site name is written without quotes."
      - "A value in the submit file gets cut in half."

  - id: topic-dag
    category: dagman
    title: The trouble lies with the DAG
    confidence: low
    general: true
    when:
      - regex: 'dagman|\.dag\b|rescue (?:dag|file)|sub-?dag'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|IS_ERROR|Job proc|STATUS_ERROR'
      - said: 'dagman|\bsub-?dags?\b|rescue (?:dag|file)|\bdag (?:file|node)|\b(?:pre|post) ?scripts?\b|\b(?-i:RETRY|SPLICE|VARS)\b'
        also: *subject
      - said: 'rescue (?:dag|file)|\bsub-?dags?\b|\b(?:pre|post) ?scripts?\b|\b(?:final|service|parent|child) nodes?\b|\bsplices?\b'
    explanation: >-
      DAGMan's own log says what it read, what it submitted and where it stopped.
    ask: [dagman-out, dag-file]
    fix: [{text: "Find the first error in the .dagman.out file."}]
    references: [docs/automated-workflows/index.rst]
    examples:
      - "planner: ERROR: could not continue fit.dag"
      - "# Sub-DAG ignores its limits"
      - "Everything ran again in spite of the rescue file."
      - "The service node is left out."

  - id: topic-executable
    category: job-executable
    title: The trouble lies with the job's executable
    confidence: low
    general: true
    when:
      - {said: 'executable|shebang', also: *subject}
      - said: 'transfer_executable|condor_exec\.exe|shebang'
    explanation: >-
      HTCondor copies the executable to the execute host unless told otherwise, and does not search PATH
      for it.
    ask: [hold-reason, submit-file]
    fix: [{text: "Give the full path, and set transfer_executable = false for a program that is installed there."}]
    references: [docs/man-pages/condor_submit.rst]
    examples:
      - "# Wrong executable is started"
      - "It breaks because of transfer_executable."

  - id: topic-paths
    category: job-paths
    title: The trouble lies with the job's folders
    confidence: low
    general: true
    when:
      - {said: '(?:working|work|log|wrong|initial|current) ?(?:dir|folder)|relative paths?|\bcwd\b', also: *subject}
      - said: 'initial_?dir|\biwd\b|\blog (?:path|dir\w*|folder)|\btilde\b'
    explanation: >-
      With file transfer a job starts in a scratch folder, and without it in a folder that both hosts
      must share.
    ask: [hold-reason, submit-file]
    fix: [{text: "Use absolute paths on a shared disk, or transfer the files and use their bare names."}]
    references: [docs/users-manual/file-transfer.rst]
    examples:
      - "# Relative paths break in jobs"
      - "Something is wrong with the initialdir of these jobs."
      - "The jobs are held, and their log path looks odd."

  - id: topic-policy
    category: job-policy
    title: The trouble lies with a hold, release or remove rule
    confidence: low
    general: true
    when:
      - said: 'periodic_?(?:hold|release|remove)|on_?exit_?(?:hold|remove)'
    explanation: >-
      HTCondor evaluates these expressions again and again, and acts whenever one is true.
    ask: [hold-reason, job-ad]
    fix: [{text: "Evaluate the expression against the job with condor_q -af."}]
    references: [docs/users-manual/automatic-job-management.rst]
    examples:
      - "The jobs go round in circles with our periodic_release."

  - id: topic-checkpoint
    category: checkpoint
    title: The trouble lies with the job's checkpoints
    confidence: low
    general: true
    when:
      - {said: 'checkpoint', also: *subject}
      - said: 'checkpoint_exit_code|transfer_checkpoint_files'
    explanation: >-
      HTCondor saves a checkpoint only when the program exits with the code that the submit file names.
    ask: [submit-file, user-log]
    fix: [{text: "Compare checkpoint_exit_code with the program's exit code."}]
    references: [docs/users-manual/self-checkpointing-applications.rst]
    examples:
      - "# Checkpointing job just ends"
      - "Nothing comes of my checkpoint_exit_code."
