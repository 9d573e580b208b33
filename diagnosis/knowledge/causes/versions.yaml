# What changes between releases, and parts of different versions that disagree.
schema: 1
causes:
  - id: security-defaults-changed
    category: version-mismatch
    title: Since 9.0, HTCondor no longer trusts machines by their host name
    confidence: medium
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, idle]
    when:
      - said: '\b(?:upgrad|updat|migrat)\w+ (?:\S+ ){0,6}(?:from (?:(?:ht)?condor )?(?:v|version )?8\.\d|to (?:(?:ht)?condor )?(?:v|version )?9\.0)'
    needs:
      - regex: 'PERMISSION DENIED to|Failed to authenticate|Received "?DENIED|unauthenticated@unmapped'
    explains: [cannot-connect, collector-unreachable, no-machines-in-pool]
    explanation: >-
      From 9.0 the default configuration requires daemons to authenticate. HOSTALLOW settings are ignored, and
      ALLOW_DAEMON no longer follows ALLOW_WRITE, so a pool that relied on host names stops working.
    ask: [security-settings, collector-log]
    fix:
      - text: >-
          Give the machines a shared signing key (condor_store_cred -c add) and a token each
          (condor_token_create). Rename HOSTALLOW and HOSTDENY settings to ALLOW and DENY, and set ALLOW_DAEMON.
        who: admin
    references: ["V9_0_17:docs/version-history/upgrading-from-88-to-90-series.rst"]
    examples:
      - |
        We upgraded the pool from 8.8 last week, and now the nodes log this:
        03/02/25 10:00:00 SECMAN: required authentication with collector cm.example.edu failed, so aborting command UPDATE_STARTD_AD. Failed to authenticate

  - id: gsi-removed
    category: version-mismatch
    title: The configuration relies on GSI, which HTCondor no longer has
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'GSI is no longer supported|GSI authentication is (?:is )?enabled by your security configuration'
    needs:
      - regex: 'Failed to authenticate|security policy is invalid|No auth methods|valid mapped user name|unauthenticated@unmapped'
    explains: [cannot-connect, authentication-failed, security-policy-invalid]
    explanation: >-
      GSI authentication was removed during the 9.x series and is absent from 10.0 on. Jobs can still carry a
      proxy, but it no longer logs you in by GSI.
    ask: [security-settings, tool-debug]
    fix:
      - text: >-
          Replace GSI in the SEC_*_AUTHENTICATION_METHODS settings with IDTOKENS, SCITOKENS or SSL, and give the
          clients such a credential.
        who: admin
    references: ["V10_0_9:docs/version-history/upgrading-from-9-0-to-10-0-versions.rst"]
    examples:
      - |
        WARNING: GSI authentication is enabled by your security configuration! GSI is no longer supported.
        SECMAN:2002:Configuration Problem: The security policy is invalid.

  - id: universe-removed
    category: version-mismatch
    title: This version of HTCondor no longer has the universe that the job asks for
    confidence: high
    symptoms: [cannot-submit, tool-fails, held]
    when:
      - regex: 'does not support the Standard Universe|I don''t know about the ''(?:standard|pvm|globus|mpi)'' universe|standard universe.{0,20}no longer supp'
      - regex: 'mpi universe (?:is )?no longer supp|vm_type of ''?vmware''? is no longer supported|''(?:standard|pvm|globus)'' is not a (?:valid|supported) universe'
      - regex: 'condor_compile: (?:command )?not found'
    explains: ["category:submit-error", "category:installation", "category:vm", "category:job-environment"]
    explanation: >-
      The standard universe and condor_compile are gone since 9.0. So are the older MPI, PVM and Globus universes,
      and VMware support.
    fix:
      - text: >-
          Use the vanilla universe, or parallel for MPI. A program that saves its own state can still resume, with
          checkpoint_exit_code.
        submit: universe = vanilla
    references: ["V9_0_17:src/condor_utils/submit_utils.cpp", "src/condor_utils/submit_utils.cpp"]
    examples:
      - 'ERROR: I don''t know about the ''standard'' universe.'

  - id: old-bindings-removed
    category: version-mismatch
    title: The code imports the old Python bindings, which HTCondor 25 no longer ships
    confidence: medium
    symptoms: [cannot-submit, tool-fails, failed]
    when:
      - regex: 'No module named ''?(?:htcondor|classad)\b'
    needs:
      - regex: '\b(?:htcondor2|classad2)\b|(?:condor|CondorVersion:)[ =v-]{1,3}(?:version )?2[5-9]\.\d|\bHTCondor 25\b'
    explains: ["category:installation", "category:job-environment", "category:job-failed"]
    explanation: The modules htcondor and classad were replaced by htcondor2 and classad2, and removed in 25.0.
    ask: [version]
    fix:
      - text: >-
          Change the imports to "import htcondor2 as htcondor" and "import classad2 as classad", or update the
          package that does the import. Until then, pin the bindings to "htcondor<25".
    references: ["docs/version-history/upgrading-from-24-0-to-25-0-versions.rst", "docs/apis/python-bindings/api/version2/migration-guide.rst"]
    examples:
      - |
        pip installed htcondor 25.0.1, and now:
        ModuleNotFoundError: No module named 'htcondor'

  - id: bindings-api-changed
    category: version-mismatch
    title: The code was written for another version of the Python bindings
    confidence: high
    symptoms: [cannot-submit, tool-fails, failed]
    when:
      - regex: '''(?:Schedd|Submit)'' object has no attribute ''(?:transaction|xquery|submitMany|queue|queue_with_itemdata|jobs|procs)'''
      - regex: 'module ''(?:htcondor|classad)2'' has no attribute ''(?:SecMan|Token|TokenRequest|Transaction|poll|BlockingMode|VacateTypes|CredStatus|Attribute|Function|Literal|register)'''
      - {regex: 'cannot import name ''\w+'' from ''(?:htcondor|classad)2?''', confidence: medium}
      - regex: '''(?:Schedd|Collector|SubmitResult|JobEventLog|Credd|ExprTree)'' object has no attribute'
        confidence: medium
      - regex: 'Python argument types in (?:Schedd|Submit|Collector|Credd)\.|(?:Schedd|Collector|Submit)\.\w+\(\) got an unexpected keyword argument'
        confidence: medium
      - {regex: 'Boost\.Python\.ArgumentError', confidence: low}
    explains: ["category:job-failed", "category:installation", "category:job-environment"]
    explanation: >-
      It uses something that the installed bindings do not have. Version 2 (htcondor2, the only one since 25.0)
      dropped transactions, Submit.queue, xquery and SecMan.
    ask: [version]
    fix:
      - text: >-
          Submit with schedd.submit(htcondor2.Submit(...)) and query with schedd.query(), or install the version
          of the bindings that the code was written for.
    references: ["docs/apis/python-bindings/api/version2/migration-guide.rst", "docs/version-history/upgrading-from-24-0-to-25-0-versions.rst"]
    examples:
      - 'AttributeError: ''Schedd'' object has no attribute ''transaction'''
      - 'AttributeError: module ''htcondor2'' has no attribute ''SecMan'''

  - id: dagman-version-differs
    category: version-mismatch
    title: The DAG was prepared by a different version of HTCondor than the one that runs it
    confidence: high
    symptoms: [failed, cannot-submit, tool-fails]
    when:
      - regex: 'of this DAG''s (?:HT)?Condor submit file.{0,80}(?:is invalid|is older than oldest|does not match)'
        not: 'continuing because'
      - {text: 'is older than oldest permissible version', not: 'continuing because'}
    explains: ["category:dagman"]
    explanation: >-
      The .condor.sub file records the version that wrote it, and this condor_dagman does not accept that version.
    fix:
      - text: >-
          Run condor_submit_dag again with -update_submit, using the tools that belong to the schedd's own
          installation.
    references: ["src/condor_dagman/dagman_main.cpp"]
    examples:
      - '03/02/25 10:00:00 Error: the version ($CondorVersion: 7.0.5 Sep 20 2008 $) of this DAG''s HTCondor submit file is older than oldest permissible version (7.1.2)'

  - id: option-unknown-to-tool
    category: version-mismatch
    title: An HTCondor program was given an option that its version does not know
    confidence: medium
    symptoms: [cannot-submit, tool-fails, dag-fails, failed]
    when:
      - regex: 'Usage: (?:\S*/)?(?P<tool>condor_\w+) '
        not: '-help'
      - regex: '(?:unrecognized|unknown|invalid) (?:argument|option|flag)s?:? \(?.?(?P<option>-[\w-]+)'
        with: 'Usage: (?:\S*/)?condor_|for usage|condor_dagman|dagman\.out'
    unless: [{regex: 'condor_\w+ --?h(?:elp)?$'}]
    explains: [submit-failed, dag-failed, dag-node-not-submitted, program-error]
    explanation: >-
      It printed its usage text and stopped. When another program builds the command line, that program was
      written for an older or a newer HTCondor than the one installed; typed by hand, it may be a typing error.
    fix:
      - text: Compare the command with the options in the usage text. Update the calling program, or HTCondor, so that the two agree.
    ask: [version]
    references: [src/condor_dagman/dagman_main.cpp, src/condor_submit.V6/submit.cpp]
    examples:
      - |
        03/02/25 10:00:00 Unknown argument: -Oldflag
        03/02/25 10:00:00 Usage: condor_dagman -f -t -l .
      - "RuntimeError('stderr:\\nUsage: condor_submit [options] [<attrib>=<value>]')"

  - id: spool-from-other-version
    category: version-mismatch
    title: The SPOOL folder was written by a version that this schedd cannot read
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'SPOOL directory (?:requires that I support|is written in) spool version'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed]
    explanation: >-
      A newer schedd changes the format of its queue, and an older one cannot take it over. A very old queue must
      likewise be upgraded in steps.
    fix:
      - text: >-
          Install the version that last used this folder again. To change versions anyway, let the queue drain and
          start with an empty SPOOL.
        who: admin
    references: ["src/condor_utils/spool_version.cpp", "v23.9.6:docs/version-history/upgrading-from-10-0-to-23-0-versions.rst"]
    examples:
      - '03/02/25 10:00:00 ERROR "According to /var/lib/condor/spool/spool_version, the SPOOL directory requires that I support spool version 2, but I only support 1." at line 70 in file spool_version.cpp'

  - id: peer-too-old
    category: version-mismatch
    title: The daemon at the other end is too old for this request
    confidence: high
    symptoms: [cannot-submit, tool-fails, held]
    when:
      - regex: '(?:schedd|credd|condor version)\b.{0,60}\bis too old (?:to|for)|is too old for condor_|version of Condor we are talking to is too old'
      - regex: 'Schedd does not support (?:late materialization|jobsets)|Launched by a pre-8\.2 HTCondor process'
        confidence: medium
      - regex: 'Received (?:TCP|UDP) command \d+ .{0,100}UNREGISTERED COMMAND|Got request for unknown syscall|ERROR: unknown syscall \d+ received'
        confidence: medium
      - {fact: hold, where: {code: '17|24'}, confidence: medium}
    explains: [cannot-connect, connection-closed-by-peer, "category:submit-error"]
    explanation: >-
      The client uses a feature that the other side's version does not have. Tools or bindings from pip, conda or
      a container are often newer than the pool.
    ask: [pool-versions, version]
    fix:
      - text: Use tools and bindings of the same series as the pool, or leave that feature out.
      - text: Update the older side.
        who: admin
    references: ["src/condor_submit.V6/submit.cpp", "src/condor_utils/file_transfer.cpp"]
    examples:
      - 'ERROR: The SCHEDD is too old to support late materialization'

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
    title: Newer versions enforce request_memory, which older ones did not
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
      - said: '\b(?:ht)?condor v?\d+\.\d[\d.x]* (?:\w+ ){0,2}(?:changed|removed|dropped|renamed|deprecated|no longer|broke)\b'
      - said: '\b(?:fails?|failed|failing|cannot|can''t|broken?|errors?)\b.{0,60}\b(?:with|since|under|after) (?:ht)?condor v?\d+\.\d.{0,80}\b(?:changed|removed|renamed|no longer|new format)'
    explanation: >-
      The trouble follows the version. The "Upgrading from" pages of the manual list what each series changes.
    ask: [pool-versions, exact-error, config-summary]
    references: ["v23.9.6:docs/version-history/upgrading-from-10-0-to-23-0-versions.rst", "docs/version-history/upgrading-from-24-0-to-25-0-versions.rst"]
    examples:
      - 'Our wrapper stopped working with HTCondor 24.0, and nothing else has changed.'

requests:
  - id: pool-versions
    kind: command
    name: condor_status -master
    why: The HTCondor version on each machine of the pool
    command: condor_status -master -af Machine CondorVersion
