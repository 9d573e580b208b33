# Submissions that are well formed but that a rule or a limit turns away.
schema: 1
causes:
  - id: submit-requirement-not-met
    category: submit-error
    title: The job breaks one of this submit host's rules for new jobs
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: 'Submit requirement (?:reason )?(?P<name>\S+) (?:not met|evaluated to non-boolean|failed to evaluate)'
      - text: Failed to commit job submission into the queue
        confidence: medium
      - regex: '(?:Failed|Unable) to commit (?:and disconnect from queue|(?:ongoing )?transaction)'
        confidence: low
      - text: Failed to apply a required job transform
    supports:
      - regex: '^\W*(?:From submit: )?ERROR: \w'
    explains: [dag-node-not-submitted]
    explanation: >-
      The schedd checks each submission against rules that the site sets, and refused this one. The rule's name or
      the site's own message follows "Failed to commit"; it often asks for an accounting group, a project or a
      smaller request.
    fix:
      - {text: "Change the submit file as the message asks. If it is unclear, read the rules:", command: "condor_config_val -dump SUBMIT_REQUIREMENT"}
    ask: [submit-output, submit-file, sched-log]
    references: [src/condor_schedd.V6/qmgmt.cpp, src/condor_schedd.V6/schedd.cpp]
    examples:
      - |
        ERROR: Failed to commit job submission into the queue.
        ERROR: Submit requirement NeedsProject not met.
      - |
        ERROR: Failed to commit job submission into the queue.
        ERROR: Please set an accounting group.

  - id: submit-too-many-jobs
    category: submit-error
    title: The submission would pass a limit on the number of queued jobs
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: 'would exceed (?P<limit>MAX_JOBS_\w+|-maxjobs)'
      - regex: '(?P<limit>MAX_JOBS_(?:SUBMITTED|PER_OWNER|PER_SUBMISSION)) exceeded'
      - regex: submission failed because of (?P<limit>MAX_JOBS_SUBMITTED)
      - regex: number of procs exceeds (?P<limit>SUBMIT_MAX_PROCS_IN_CLUSTER)
      - {said: '(?:hits?|hitting|reach\w+|exceed\w+|r[au]ns? into) (?:\w+ ){0,2}max\w*[ _]jobs[ _](?:per[ _](?:owner|user|submission)|submitted)', confidence: medium}
    explains: [dag-node-not-submitted]
    explanation: >-
      The number of jobs in one submission, for one user and in the whole queue is capped. This submission met
      {limit|one of the caps}, and none of it was queued.
    fix:
      - text: >-
          Submit in smaller batches, remove held jobs that you no longer need, or let HTCondor create the jobs a
          few at a time:
        submit: max_idle = 500
        since: "8.7.1"
      - text: If the submit host can carry more, raise {limit|the limit} and run condor_reconfig.
        who: admin
    ask: [submit-output]
    references: [src/condor_schedd.V6/qmgmt.cpp, src/condor_submit.V6/submit.cpp]
    examples:
      - |
        ERROR: Failed to create proc
        Number of submitted jobs would exceed MAX_JOBS_PER_SUBMISSION
      - '03/04/25 10:00:01 (pid:811) NewProc(): MAX_JOBS_PER_OWNER exceeded for kim, submit failed.  Current total is 5000.  Limit is 5000.'

  - id: submit-as-root
    category: submit-error
    title: Jobs cannot be submitted as root
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: 'Submitting jobs as user/group 0 \(root\) is not allowed'
      - regex: Setting job owner to "?root"? is not permitted
      - regex: Failed to create new User record for (?:root|condor)@
      - regex: Setting job owner to "?condor"? is not
        confidence: medium
      - text: Cannot allocate a cluster id
        confidence: medium
    supports:
      - regex: 'root@\S+ ?\S*# condor_submit'
      - text: The given user is not allowed to own jobs
    explains: [dag-node-not-submitted]
    explanation: >-
      HTCondor refuses jobs from root and from its own "condor" account, because they would run with too many
      rights. Containers and CI systems often run everything as root.
    fix:
      - text: Submit from an ordinary account. In the htcondor/mini image that is "submituser".
    ask: [exact-error, sched-log]
    references: [src/condor_submit.V6/submit.cpp]
    examples:
      - 'ERROR: Submitting jobs as user/group 0 (root) is not allowed for security reasons.'
      - |
        ERROR: Failed to create new User record for condor@ap2.example.net.
        The given user is not allowed to own jobs

  - id: submit-getenv-forbidden
    category: submit-error
    title: This pool does not allow "getenv = true"
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: getenv ?= ?true command not allowed
      - text: administrator has set SUBMIT_ALLOW_GETENV
    explains: [dag-node-not-submitted]
    explanation: >-
      The administrator has forbidden copying your whole environment into a job, since it rarely suits the execute
      host and can hold secrets.
    fix:
      - text: 'Name only the variables that the job needs:'
        submit: getenv = PATH, PYTHONPATH
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - 'ERROR: getenv = true command not allowed because administrator has set SUBMIT_ALLOW_GETENV = false'

  - id: submit-late-materialization
    category: submit-error
    title: The schedd will not create this submission's jobs a few at a time
    confidence: high
    symptoms: [cannot-submit]
    when:
      - text: Late materialization is not allowed
      - regex: '(?:does not|too old to) support late materialization'
      - text: only an older Late materialization protocol
      - text: Interactive jobs cannot be materialized late
    explanation: >-
      max_idle, max_materialize and -factory ask for late materialization, which this schedd has switched off or
      cannot do for this job.
    fix:
      - text: Take those out of the submission, or ask the administrator to set SCHEDD_ALLOW_LATE_MATERIALIZE.
    references: [src/condor_submit.V6/submit.cpp]
    examples:
      - 'ERROR: Late materialization is not allowed by this SCHEDD'

  - id: submit-attribute-refused
    category: submit-error
    title: The schedd refused one of the job's attributes
    confidence: medium
    symptoms: [cannot-submit]
    when:
      - regex: 'Failed (?:to )?set (?P<name>[^ =]+) ?=.* (?:job|cluster) -?\d'
        not: set (?:Owner|User) ?=
    explains: [dag-node-not-submitted]
    explanation: >-
      The submit file was read, but the schedd would not store {name|an attribute}. Its name or value may hold a
      character that is not allowed, such as a line break, or only an administrator may set it.
    fix:
      - text: Correct or remove the line that sets it.
    ask: [submit-file, sched-log]
    references: [src/condor_submit.V6/submit.cpp]
    examples:
      - 'ERROR: Failed to set RunLabel="x" for job 812.0 (22)'

  - id: submit-bindings-value
    category: submit-error
    title: The Python bindings could not turn the description into a job
    confidence: medium
    symptoms: [cannot-submit]
    when:
      - regex: '(?:Error|Exception)\W{1,3}Failed to create (?:a )?(?:new )?(?:job|cluster) ad'
      - text: ClassAdParseError
      - text: Unable to parse string into a ClassAd
      - regex: Failed to parse (?:string|input stream) (?:in)?to (?:an? )?(?:old |new )?(?:ClassAd|expression)
      - {regex: '(?:Error|Exception)\W{1,3}(?:Failed to (?:create )?send (?:job attributes|Cluster Ad)|Failed to make submit digest|Not a Submit object|itemdata cannot be used when)'}
      - regex: 'HTCondor(?:Value|Type|Enum)Error|ClassAd(?:Value|Type|Evaluation)Error|No registered converter was able|value must be a string'
        with: 'submit'
        confidence: low
    explains: [program-error]
    explanation: >-
      A value handed to the bindings is not one that a submit file could hold. They take the same commands, with
      every value as a string and custom text attributes in double quotes.
    fix:
      - text: >-
          Print the Submit object into a file and run "condor_submit -dry-run - FILE" on it, which names the line
          at fault.
    ask: [submit-file, exact-error, version]
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - 'htcondor.HTCondorInternalError: Failed to create new job ad'
      - "sub = htcondor.Submit(settings)\nTypeError: No registered converter was able to produce a C++ rvalue of type std::string"

  - id: submit-failed
    category: submit-error
    title: The submission was refused
    confidence: low
    general: true
    symptoms: [cannot-submit]
    when:
      - regex: 'Submitting job\(s\)\.* ?ERROR'
      - text: 'From submit: ERROR'
      - regex: 'ERROR: Failed to (?:queue job|create (?:proc|cluster))'
      - text: Failed submission for job
      - regex: 'condor_submit(?:_dag)?\b.{0,80}(?:failed|returned non-zero|exited with|exit (?:code|status):? [1-9])'
      - regex: '(?:failed to|error) (?:run(?:ning)?|execut\w+|call(?:ing)?)\W+condor_submit'
      - regex: 'condor_submit: (?:unknown|unrecognized|invalid|-\S+ requires)'
      - said: '(?:submit|submission|description) file (?:\w+ ){0,4}(?:invalid|malformed|rejected|syntax error|wrong)'
      - said: '(?:invalid|malformed|broken|incorrect) (?:\w+ ){0,2}submit (?:file|description|script)'
      - said: 'condor_submit (?:\w+ ){0,2}(?:rejects|refuses|complains|chokes)'
      - {regex: '^\W*ERROR: \w', not: 'connect|address|authenti|authoriz|cred|proxy|token|denied|config|^\W*ERROR: the following', with: '^\W*Submitting job\(s\)\.*$'}
      - {regex: '(?:Error|Exception)\W{1,3}Failed to create new (?:cluster|proc id)|ERROR: (?:Failed to submit jobset|failed to transfer executable file|No submit filename was provided)'}
      - {said: '(?:submit|submission) (?:file|description|script)\b[^.?]{0,30}(?:is missing|lacks|has no|(?:does not|doesn.t) (?:set|contain|include|have))\b', also: 'reject|refus|submi\w+ fail|fails? to submit'}
      - {said: '(?:into|in) the (?:\w+ )?submit (?:file|description)\b[^.?]{0,40}(?:submi\w+ fails|rejects?|refuses?|syntax error|cannot be parsed)'}
      - regex: '^\W*ERROR: \w'
        not: 'connect|address|authenti|authoriz|cred|proxy|token|denied|config|^\W*ERROR: the following'
        with: '[$%>#] ?condor_submit\b'
      - said: '\b(?:ht)?condor\b[^.?]{0,50}(?:rejects|refuses|(?:does not|doesn''t) (?:accept|understand|know)) (?:the |that |this )?(?:job|unit|value|line|syntax|option|command)'
    explanation: >-
      condor_submit did not queue the job. Its own error text, and the file that it was given, will show why.
    ask: [exact-error, submit-file, version]
    references: [src/condor_submit.V6/submit.cpp]
    examples:
      - "subprocess.CalledProcessError: Command '['condor_submit', 'w/job.sub']' returned non-zero exit status 1."
      - "Submitting job(s)\nERROR: a wording that no rule knows"
      - "$ condor_submit fit.sub\nERROR: Please name a project for this job."
      - "The tool writes 2 GiB, and condor refuses the value."
harmless:
  - id: submit-unused-variable
    when:
      - regex: was unused by (?:DAGMAN|condor_dagman|Submit object)
      - regex: the (?:Queue variable|line) '.*was unused by
        not: 'the line ''(?:req|transfer|should|when|argu|envi|exec|outp|initial|period|max_|notif|univ|get_?env|account)\w* ='
    why: A variable was defined and never used. The job is submitted all the same.
    examples:
      - "WARNING: the line 'tile = 4' was unused by condor_submit. Is it a typo?"

  - id: submit-gives-up
    aftermath: true
    when:
      - regex: 'ERROR: Failed to (?:create (?:proc|cluster)|queue job)'
      - text: Error no collector table for CredD
    why: The submission has failed; a line next to this one gives the reason.
    examples:
      - 'ERROR: Failed to create proc'

  - id: submit-advice
    when:
      - text: should contain a units suffix
      - regex: 'Can''t determine whether log file \S+ is on NFS'
      - regex: unable to extract VOMS attributes.*continuing
    why: condor_submit gives this as advice and carries on.
    examples:
      - 'WARNING: request_memory=512 defaults to megabytes, but should contain a units suffix (i.e K, M, G or T)'
