# Parts of different versions that disagree, and features that are gone.
schema: 1
causes:
  - id: security-defaults-changed
    category: version-mismatch
    title: The pool still relies on host names for trust, which HTCondor dropped by default in 9.0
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
          A program that saves its own state can still resume, with checkpoint_exit_code. Use the parallel universe
          for MPI, and otherwise:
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
      - regex: 'module ''(?:htcondor|classad)2?'' has no attribute ''(?:JobEventLog|JobEventType|Credd|CredTypes|HTCondor\w+|read_events|EventIterator|dags|parseOld|parseNext|parseAds)'''
        confidence: medium
      - regex: 'Query fetch option unsupported by this schedd|(?:Deprecation|Future)Warning: .{0,60}(?:Schedd|Submit)\.\w+.{0,60}deprecated'
        confidence: low
      - said: '\b(?:htcondor2|classad2|(?:v2|version 2|new) (?:python )?bindings)\W? (?:\w+ ){0,2}(?:no longer|dropped|removed|lacks|(?:does not|doesn''t) (?:have|accept|support))'
        confidence: medium
      - {regex: '''(?:ClassAd|Submit|JobEvent|DaemonLocation)'' object has no attribute', confidence: medium}
      - regex: 'got an unexpected keyword argument|positional arguments? but \d+ (?:was|were) given|required positional argument'
        with: '\b(?:htcondor2|classad2)\b|\b(?:new|v2|version 2) (?:python )?bindings'
        confidence: low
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
      - 'AttributeError: module ''htcondor'' has no attribute ''JobEventLog'''
      - "AttributeError: 'ClassAd' object has no attribute 'lookupOld'"
      - "With htcondor2:\n\nTypeError: query() got an unexpected keyword argument 'attr_list'"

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
      - regex: '\b(?P<tool>condor_(?:q|status|history|rm|submit_dag|config_val|ping))\b.{0,200}(?:unrecognized|unknown) (?:argument|option):? \W?-\w'
      - regex: '^Error: (?:unrecognized argument|Unknown option) (?P<option>-[\w:-]+)'
        with: '\bcondor_(?:q|status|history|rm)\b'
    unless: [{regex: 'condor_\w+ --?h(?:elp)?$'}]
    explains: [submit-failed, dag-failed, dag-node-not-submitted, program-error]
    explanation: >-
      The program refused its command line and stopped. If another program built that line, it was written for an
      older or a newer HTCondor than the one installed. A line typed by hand may just have a typing error.
    fix:
      - text: Compare the command with the options in the usage text. Update the calling program, or HTCondor, so that the two agree.
    ask: [version]
    references: [src/condor_dagman/dagman_main.cpp, src/condor_submit.V6/submit.cpp]
    examples:
      - |
        03/02/25 10:00:00 Unknown argument: -Oldflag
        03/02/25 10:00:00 Usage: condor_dagman -f -t -l .
      - "RuntimeError('stderr:\\nUsage: condor_submit [options] [<attrib>=<value>]')"
      - "$ condor_q -nobatch\nError: unrecognized argument -nobatch"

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
    title: The two sides run versions of HTCondor that do not fit together
    confidence: high
    symptoms: [cannot-submit, tool-fails, held]
    when:
      - regex: '(?:schedd|credd|condor version)\b.{0,60}\bis too old (?:to|for)|is too old for condor_|version of Condor we are talking to is too old'
      - regex: 'Schedd does not support (?:late materialization|jobsets)|Launched by a pre-8\.2 HTCondor process'
        confidence: medium
      - regex: 'Received (?:TCP|UDP) command \d+ .{0,100}UNREGISTERED COMMAND|Got request for unknown syscall|ERROR: unknown syscall \d+ received'
        confidence: medium
      - {fact: hold, where: {code: '17|24'}, confidence: medium}
      - regex: 'Remote daemon is an unsupported version|from remote daemon \(unsupported version\)|SCHEDD \S+ does not support -dry-run'
        confidence: medium
      - regex: 'mismatched versions of (?:HT)?Condor|(?:requires|needs) (?:at least )?(?:ht)?condor (?:version )?(?:>= ?|v)?\d+\.\d[\d.]* or (?:later|newer|higher|above)'
        also: 'error|exception|found'
        confidence: medium
      - said: '\b(?:bindings|client|tools?|condor_\w+) (?:\w+ ){0,2}(?:newer|older) than (?:the |our )?(?:pool|schedd|server|daemons?|collector|(?:ht)?condor)|\b(?:ht)?condor (?:version )?(?:\w+ ){0,4}(?:is|was) too old|\b(?:ht)?condor version mismatch'
        confidence: medium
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
      - 'RuntimeError: Found multiple, mismatched versions of HTCondor libraries.'
      - 'The pip bindings are much newer than the schedd, and queries fail.'

requests:
  - id: pool-versions
    kind: command
    name: condor_status -master
    why: The HTCondor version on each machine of the pool
    command: condor_status -master -af Machine CondorVersion
