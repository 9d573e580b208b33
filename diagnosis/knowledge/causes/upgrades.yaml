# Behaviour that changes from one release to the next.
schema: 1
causes:
  - id: old-router-syntax-removed
    category: version-mismatch
    title: The job routes or transforms use a syntax that this version no longer reads
    confidence: high
    symptoms: [idle, daemon-down, missing-slots]
    when:
      - regex: 'JOB_ROUTER_(?:ENTRIES|DEFAULTS)\w*.{0,120}no longer supported|appears to be in ClassAd format, which is no longer supported'
      - {regex: 'JOB_ROUTER_(?:ENTRIES|DEFAULTS)\w*.{0,120}deprecated', confidence: low}
    explains: ["category:grid", config-rule-ignored]
    explanation: >-
      Routes in JOB_ROUTER_ENTRIES and transforms written as ClassAds were deprecated and later removed. Once they
      are ignored, jobs are not routed or changed.
    ask: [version, job-router-log]
    fix:
      - text: >-
          Rewrite each in the transform language, as JOB_ROUTER_ROUTE_name or JOB_TRANSFORM_name, list it in
          JOB_ROUTER_ROUTE_NAMES or JOB_TRANSFORM_NAMES, and run condor_reconfig.
        who: admin
    references: ["v24.0.1:docs/version-history/upgrading-from-23-0-to-24-0-versions.rst", "docs/version-history/upgrading-from-24-0-to-25-0-versions.rst", "src/condor_schedd.V6/job_transforms.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:71) JOB_TRANSFORM_SetGroup macro appears to be in ClassAd format, which is no longer supported. Ignoring.'

  - id: memory-limit-now-enforced
    category: version-mismatch
    title: The new version enforces request_memory, which the old one did not
    confidence: medium
    symptoms: [held]
    when:
      - said: '\b(?:after|since) (?:\S+ ){0,4}(?:upgrad|updat)\w+.{0,120}\b(?:(?:held|hold|killed)\b.{0,60}memory|(?:cgroup|memory) limits?.{0,30}enforced)'
    explains: [short-of-memory]
    explanation: >-
      Since 10.x, an execute host started by root holds a job that uses more memory than it asked for. Jobs that
      used to get away with it now stop.
    ask: [hold-reason, version]
    fix:
      - text: Raise request_memory to what the job really uses.
      - text: 'To allow time for that, the old behaviour can be restored on the execute hosts:'
        who: admin
        config: CGROUP_MEMORY_LIMIT_POLICY = none
    references: ["v23.9.6:docs/version-history/upgrading-from-10-0-to-23-0-versions.rst"]
    examples:
      - 'Since the HTCondor upgrade, cgroup limits are suddenly enforced and our jobs stop.'

  - id: dagman-environment-trimmed
    category: version-mismatch
    title: DAGMan no longer inherits your whole environment
    confidence: medium
    symptoms: [failed]
    when:
      - said: '\b(?:dagman|DAG|(?:PRE|POST) scripts?)\b.{0,100}\b(?:no longer|not|doesn''t|don''t) (?:\w+ ){0,2}(?:inherit|pass|see|get|propagat|forward)\w* .{0,40}(?:environment|env var)'
      - said: '\b(?:environment|env var\w*)\b.{0,60}\b(?:no longer|not) (?:being )?(?:inherited|passed|propagated|forwarded)\b.{0,60}\b(?:dagman|DAG)\b'
    explanation: >-
      Since 10.x, condor_submit_dag passes on only a few variables. Scripts, and nodes with getenv, no longer see
      the others.
    ask: [version, dagman-out]
    fix:
      - text: Name the variables with condor_submit_dag -include_env, or with an "ENV GET" line in the DAG file.
      - text: To add some for everybody, list them in DAGMAN_MANAGER_JOB_APPEND_GETENV.
        who: admin
    references: ["v23.9.6:docs/version-history/upgrading-from-10-0-to-23-0-versions.rst"]
    examples:
      - 'With HTCondor 23 the PRE scripts no longer see my environment variables.'

  - id: gpu-attributes-renamed
    category: version-mismatch
    title: The job asks for GPU attributes that machines no longer advertise
    confidence: medium
    symptoms: [idle]
    when:
      - fact: unmatched
        where: {condition: '.*CUDA(?:Capability|GlobalMemoryMb|DeviceName|DriverVersion).*'}
        confidence: low
      - said: '\bCUDA(?:Capability|GlobalMemoryMb|DeviceName)\b.{0,60}\b(?:no longer|undefined|missing|disappeared|not advertised)'
    explanation: >-
      Since 10.0 each GPU's properties are advertised separately, so requirements on CUDACapability and the like
      match nothing.
    ask: [slot-ad, version]
    fix:
      - text: 'Move the condition from requirements to require_gpus, without the CUDA prefix:'
        submit: require_gpus = Capability >= 7.5
    references: ["V10_0_9:docs/version-history/upgrading-from-9-0-to-10-0-versions.rst"]
    examples:
      - 'With HTCondor 10, CUDACapability is no longer in the machine ads.'

  - id: slots-now-partitionable
    category: version-mismatch
    title: Execute hosts now offer one partitionable slot instead of one slot per core
    confidence: medium
    symptoms: [idle]
    when:
      - said: '\b(?:after|since) (?:\S+ ){0,4}(?:upgrad|updat)\w+.{0,100}\b(?:only (?:one|a single|1) slot|one (?:big|large|single) slot)'
    explanation: >-
      That is the default since 23.0. The slot is split as jobs arrive, so no capacity is lost, but the startd's
      RANK no longer has any effect.
    ask: [status]
    fix:
      - text: 'If you need the old layout, set this and restart HTCondor:'
        who: admin
        config: 'use FEATURE : StaticSlots'
        since: "23.0"
    references: ["v23.9.6:docs/version-history/upgrading-from-10-0-to-23-0-versions.rst"]
    examples:
      - 'After the upgrade, condor_status shows only one slot for each of our machines.'

  - id: classad-unit-suffix-removed
    category: version-mismatch
    title: ClassAd expressions no longer accept numbers with a unit
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: '(?:Parse error in expression|Syntax error in \w+ expression).{0,200}[<>]=? ?\d+(?:\.\d+)?[KMGT]\b'
    needs:
      - said: '\b(?:upgrad|updat)\w+|used to work|\b(?:since|after) (?:ht)?condor'
    explains: [submit-expression-syntax, config-expression-invalid]
    explanation: >-
      Since 24.0 a number such as 4G is an error inside an expression. Units still work in request_memory and
      request_disk.
    ask: [version]
    fix:
      - text: 'Write the plain number: megabytes for Memory, kilobytes for Disk.'
    references: ["v24.0.1:docs/version-history/upgrading-from-23-0-to-24-0-versions.rst"]
    examples:
      - |
        This submit file used to work with HTCondor 23.
        ERROR: Parse error in expression: Requirements = Memory > 4G

  - id: obsolete-setting
    category: version-mismatch
    title: The configuration uses a setting that this version no longer honours
    confidence: low
    symptoms: [daemon-down, missing-slots, idle]
    when:
      - regex: 'config contains obsolete \w+|\w+ is obsolete, use \w+ instead|obsolete use of '':'' for parameter assignment|GLEXEC_STARTER is no longer supported'
      - regex: '(?:HOSTALLOW|HOSTDENY)\w*.{0,60}(?:no longer|obsolete|deprecated|removed)'
    explanation: The setting was renamed or removed, so what it used to do may no longer happen.
    ask: [config-summary, version]
    fix:
      - text: Replace it as the message says, then run condor_reconfig.
        who: admin
    references: ["src/condor_startd.V6/Resource.cpp", "V9_0_17:docs/version-history/upgrading-from-88-to-90-series.rst"]
    examples:
      - '03/02/25 10:00:00 WARNING: config contains obsolete STARTD_EXPRS or SLOT_TYPE_n_STARTD_EXPRS which will be (partially) ignored! use STARTD_ATTRS instead.'

  - id: output-format-changed
    category: version-mismatch
    title: A program that reads HTCondor's output expects the format of another version
    confidence: medium
    symptoms: [tool-fails, stuck, failed]
    when:
      - said: '\b(?:output|format|layout) of (?:the )?\W?(?:condor_(?:q|status|history|version|submit)|(?:job |event |user )log)\W? (?:\w+ ){0,2}(?:changed|different)'
      - said: '\b(?:condor_(?:q|status|history|version)|event log|user log)\W? (?:output|format|date format) (?:\w+ ){0,2}(?:changed|different)|\bnew \W?condor_q\W? (?:output|format|batch)'
      - regex: 'time data ''\d{4}-\d\d-\d\d[^'']*'' does not match format ''(?:%Y.)?%m/%d'
        with: condor
      - regex: '(?:Unable to|Failed to|Could not|Cannot) parse (?:the )?(?:output (?:of|from) )?(?:(?:ht)?condor[ _]version|condor_q)'
        confidence: low
      - regex: '(?:Unable to|Failed to|Could not|Cannot) (?:parse|extract|read) (?:the )?(?:job|cluster) ?id'
        with: 'job\(s\) submitted to cluster'
        confidence: low
      - regex: 'JSONDecodeError|ValueError: (?:invalid literal|not enough values|too many values|Invalid version)|InvalidVersion|IndexError: list index'
        with: '\bcondor_(?:q|history|status|version)\b.{0,60}(?:output|-json|-xml|pars)|(?:pars|output)\w*.{0,40}\bcondor_(?:q|history|status|version)\b'
        confidence: low
    explains: [program-error]
    explanation: >-
      What HTCondor prints for people changes between releases: condor_q groups jobs into batches since 8.6, event
      logs have ISO dates since 9.0, and version numbers jumped from 10 to 23.
    ask: [version, exact-error]
    fix:
      - text: >-
          Update the program that reads it. In your own scripts, read event logs with the Python bindings, and ask
          condor_q for named attributes, like this:
        command: condor_q -af ClusterId ProcId JobStatus
    references: ["docs/man-pages/condor_q.rst"]
    examples:
      - The output of condor_q has changed, and our poller now marks every job as lost.
      - "Reading the condor log fails:\nValueError: time data '2025-03-02 10:00:00' does not match format '%m/%d %H:%M:%S'"
      - "ValueError: Cannot extract job id from reply\n1 job(s) submitted to cluster 73."
      - "Our script parses what condor_q prints, and dies:\n\nValueError: invalid literal for int() with base 10: 'OWNER'"

  - id: changed-by-upgrade
    category: version-mismatch
    title: A change between HTCondor versions is the likely reason
    confidence: low
    general: true
    open: true
    when:
      - said: '\b(?:after|since) (?:\S+ ){0,3}(?:upgrad|updat)\w+ (?:\S+ ){0,4}(?:ht)?condor\b|\b(?:after|since) (?:the|our|an?) (?:ht)?condor (?:\S+ )?(?:upgrade|update)'
      - said: '\b(?:work(?:s|ed)|fine) (?:\w+ )?(?:with|in|on|under) (?:ht)?condor v?\d+\.\d.{0,80}\b(?:but|not|fails?|broken?)\b'
      - said: '\b(?:broken?|breaks|fails?|incompatible|no longer works?|stopped working) (?:with|in|on|since|under|by) (?:the )?(?:(?:new(?:er)?|latest|recent|old(?:er)?) (?:versions? of )?(?:ht)?condor|(?:ht)?condor (?:v|version |>= ?)?\d+\.\d)'
      - said: '\b(?:ht)?condor v?\d[\d.x]* (?:\w+ ){0,2}(?:changed|removed|dropped|renamed|deprecated|no longer|broke)\b'
      - said: '\b(?:fails?|failed|failing|cannot|can''t|broken?|errors?)\b.{0,60}\b(?:with|since|under|after) (?:ht)?condor v?\d+\.\d.{0,80}\b(?:changed|removed|renamed|no longer|new format)'
      - said: '\b(?:newer|recent|latest|older) (?:versions? of )?(?:ht)?condor (?:versions? |releases? )?(?:\w+ )?(?:no longer|rejects?|refuses?|dropped|removed|changed|(?:does|do)(?: not|n''t) (?:accept|support|allow|know))|\b(?:was|were|been|got) (?:removed|dropped|renamed|changed) in (?:ht)?condor v?\d'
      - said: '\b(?:since|after) (?:\S+ ){0,3}(?:moved|moving|switch\w+|migrat\w+|went|going) to (?:ht)?condor v?\d|\bdowngrad\w+ (?:\w+ ){0,2}(?:ht)?condor.{0,40}\b(?:fixe[sd]|works|helps|solves)'
      - said: '\b(?:started|began|broke|stopped working) (?:\w+ )?(?:when|after) (?:\w+ ){0,3}(?:upgraded|updated) (?:\w+ )?to (?:ht)?condor|\b(?:since|after) (?:we |they )?upgrad\w+ (?:\w+ ){0,2}to v?(?:[89]|10|2[3-9])\.\d'
      - said: '\b(?:work(?:s|ed)|fine|ok) (?:\w+ )?(?:with|in|on|under|until|up to) (?:version |v)?(?:[89]|10|2[3-9])\.\d.{0,80}\b(?:[89]|10|2[3-9])\.\d'
        with: 'condor'
    explains: [program-error]
    explanation: >-
      The trouble follows the version. The "Upgrading from" pages of the manual list what each series changes.
    ask: [pool-versions, exact-error, config-summary]
    references: ["v23.9.6:docs/version-history/upgrading-from-10-0-to-23-0-versions.rst", "docs/version-history/upgrading-from-24-0-to-25-0-versions.rst"]
    examples:
      - 'Our wrapper stopped working with HTCondor 24.0, and nothing else has changed.'
      - 'That knob was removed in HTCondor 24, and our pilots still depend on it.'
      - 'This started when the pool was upgraded to HTCondor 23.'
      - "Our condor wrapper was fine on 10.0.9 but dies on 23.0.4."
