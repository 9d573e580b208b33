# Settings whose values are wrong or missing.
schema: 1
causes:
  - id: config-expression-invalid
    category: config
    title: A policy expression in the configuration cannot be parsed
    confidence: high
    symptoms: [daemon-down, missing-slots, idle]
    when:
      - regex: 'Syntax error in (?P<knob>[A-Z_]+) expression'
      - regex: 'Error parsing (?P<knob>(?:PREEMPTION|NEGOTIATOR)_\w+) express?ion|Failed to parse (?:GROUP_SORT_EXPR|SYSTEM_PERIODIC_\w+)'
      - regex: 'Bad (?:slot weight|consumption policy) expression'
      - regex: 'Invalid evaluation of (?P<knob>\w+) was marked as fatal|WANT_(?:VACATE|SUSPEND) undefined in internal ClassAd'
        confidence: medium
      - regex: '(?:Error parsing|Failed to parse|Can''t compile) (?-i:(?P<knob>[A-Z]+_[A-Z_]+))(?: expression|\.$| = )|Failed parse of (?:PREEMPTION_\w+) expression'
        not: 'JobRouter|submit'
        confidence: medium
      - {regex: '(?P<knob>\w+) is set to an invalid expression', confidence: medium}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, no-machines-in-pool]
    explanation: >-
      After its macros are expanded, {knob|the setting} is not a valid ClassAd expression. A macro that is not
      defined expands to nothing and leaves a hole; unbalanced brackets or quotes do the same harm.
    fix:
      - text: 'Correct the expression and restart the daemon. This shows its expanded value and where it is set:'
        who: admin
        command: condor_config_val -verbose {knob}
    references: ["src/condor_startd.V6/util.cpp", "src/condor_negotiator.V6/matchmaker.cpp"]
    examples:
      - '03/02/25 10:00:00 ERROR "Syntax error in PREEMPT expression: ''(TotalJobRunTime > )''" at line 580 in file util.cpp'
      - '03/02/25 10:00:00 (pid:71) CURB_MATCHMAKING is set to an invalid expression: Load >'
      - '03/02/25 10:00:00 ERROR "Error parsing ABSENT_REQUIREMENTS expression: a &&" at line 90 in file main.cpp'

  - id: config-attribute-invalid
    category: config
    title: A custom attribute in the configuration is not a valid ClassAd value
    confidence: medium
    symptoms: [idle, daemon-down, missing-slots]
    when:
      - regex: 'Failed to insert ClassAd attribute (?P<knob>\w+)'
    explanation: >-
      {knob|An attribute} is listed for advertising, but its value cannot be parsed, so it is left out and
      expressions that use it are undefined. Usually a string lacks its double quotes.
    ask: [config-summary]
    fix:
      - text: Put the value in double quotes, then run condor_reconfig.
        who: admin
    references: ["src/condor_utils/condor_config.cpp"]
    examples:
      - '03/02/25 10:00:00 CONFIGURATION PROBLEM: Failed to insert ClassAd attribute Rack = row 4. The most common reason for this is that you forgot to quote a string value'

  - id: config-value-invalid
    category: config
    title: A setting has a value that HTCondor does not accept
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: '(?P<knob>\w+) in the condor configuration is (?:not a valid|too low|too high|out of bounds)'
      - regex: 'Invalid (?:expression|result \(not an? \w+\)) for (?P<knob>\w+) \(.*\) in condor configuration'
      - regex: 'SECMAN: (?P<knob>SEC_\w+)=.* is invalid|(?:ENABLE_IPV[46]) is ''.*'', must be'
      - regex: '(?P<knob>[A-Z_]+) (?:config parameter is not a valid|is an invalid) regular expression'
      - regex: 'Invalid config:? (?P<knob>MAX_\w+) ?=|Failed to parse \w+_ENVIRONMENT in config file|failed to parse \w+ daemon arguments'
      - text: 'default values that must be changed before Condor will run'
      - regex: 'Invalid configuration for (?-i:(?P<knob>[A-Z]+_[A-Z_]+))|Invalid rounding parameter|MACHINE_RESOURCE_\w+ is invalid|Can''t define \S+ in the config file|Issuer namespace may not contain'
        confidence: medium
      - regex: 'ERROR "Error in (?-i:(?P<knob>[A-Z]+_[A-Z_]+))=|ERROR "(?-i:[A-Z]+_[A-Z_]+) (?:must not be empty|does not evaluate to|\(\S*\) does not exist)'
        confidence: medium
      - regex: 'ERROR "[^"]*(?:slot type|config(?:uration)? (?:file|value|param)|\bknob\b)[^"]*" at line'
        not: 'Error from |allocate'
        confidence: low
      - regex: '\b(?-i:(?P<knob>[A-Z]+_[A-Z_]+))\W? (?:is invalid|has an invalid|is not a valid|must be set|is not set)'
        log: [daemon log, MasterLog, StartLog, SchedLog, CollectorLog, NegotiatorLog]
        also: 'error'
        confidence: low
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, "category:submit-error", master-not-running]
    explanation: >-
      {knob|The setting} has the wrong type or is out of range. A comment after the value counts as part of it,
      and so do quotes.
    fix:
      - text: 'See the value and the file that sets it, and correct it there:'
        who: admin
        command: condor_config_val -verbose {knob}
    references: ["src/condor_utils/condor_config.cpp", "src/condor_io/condor_secman.cpp"]
    examples:
      - 'ERROR "USE_SHARED_PORT in the condor configuration  is not a valid boolean ("yes please").  Please set it to True or False (default is True)" at line 2400 in file condor_config.cpp'
      - 'ERROR "Invalid result (not an integer) for NUM_CPUS (eight) in condor configuration." at line 2100 in file condor_config.cpp'
      - '03/02/25 10:00:00 ERROR "Invalid configuration for FILE_TRANSFER_DISK_LOAD_THROTTLE: 4 until 8" at line 90 in file main.cpp'
      - "04/02/24 09:00:00 ERROR \"Unknown resource in slot type 2\" at line 310 in file slot_builder.cpp"
      - "04/02/24 09:00:00 ERROR: RESERVED_DISK has an invalid value"

  - id: config-setting-missing
    category: config
    title: A setting that HTCondor needs is not defined
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: '(?P<knob>\w+) address or hostname not specified in config file'
      - {text: 'Error: can''t find collector', confidence: medium}
      - regex: 'ERROR "(?P<knob>LOG|SPOOL|EXECUTE|LOCK|[A-Z]+_[A-Z_]+) (?:directory )?(?:not defined|must be defined|not specified)'
      - regex: 'No ''(?P<knob>\w+_LOG)'' parameter specified|No spool directory specified|nor PERSISTENT_CONFIG_DIR is specified'
      - regex: '\b(?-i:(?P<knob>[A-Z]+_[A-Z_]+|GRIDMANAGER|HISTORY|SPOOL|LOG))''? (?:is )?not (?:found|defined|specified) in (?:the )?config'
        confidence: medium
      - regex: 'No ''(?P<knob>\w+)'' found in config file|No UID_DOMAIN set|No \w+ or LOCAL_DIR directory specified|Can''t find path to \w+ daemon in config|Required attribute "\w+" is not defined'
        confidence: medium
      - regex: 'No history file is defined|KeyError: ''(?P<knob>SCHEDD_HOST|SCHEDD_NAME|COLLECTOR_HOST|CONDOR_HOST|UID_DOMAIN)'''
        confidence: medium
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed]
    explanation: >-
      The configuration in use gives no value for {knob|the central manager or a folder that HTCondor needs}.
      Often the wrong configuration is being read.
    ask: [config-summary]
    fix:
      - text: >-
          Add the setting to one of the files that are read. CONDOR_HOST names the central manager. This lists the
          files:
        who: admin
        command: condor_config_val -config
    references: ["src/condor_daemon_client/daemon.cpp", "src/condor_utils/condor_config.cpp"]
    examples:
      - |
        $ condor_status
        Error: can't find collector
      - '03/02/25 10:00:00 ERROR "SPOOL not defined!" at line 130 in file Accountant.cpp'
      - 'Error: UID_DOMAIN not found in config file'

  - id: daemon-list-wrong
    category: config
    title: The master is told to start a daemon that it has no program for
    confidence: high
    symptoms: [daemon-down, missing-slots]
    when:
      - regex: 'Must have the path to (?P<knob>\w+) defined|(?:\w+) is in the DAEMON_LIST parameter, but there is no executable path'
      - {regex: '(?P<path>\S*condor_\w+): Cannot execute', confidence: medium}
      - {regex: 'Create_Process failed trying to start (?P<path>\S+)', confidence: medium}
      - {regex: '^DAEMON_LIST = MASTER(?:,? SHARED_PORT)?$', log: [configuration], confidence: medium, note: no daemon but the master is started}
      - {regex: '^DAEMON_LIST ?= ?[\["'']', log: [configuration], confidence: medium, note: brackets and quotes become part of the names}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, "category:job-executable"]
    explanation: >-
      Each name in DAEMON_LIST needs a setting of the same name that points to an installed program. The name is
      misspelt, the path is wrong, or the package with that daemon is not installed.
    ask: [{id: daemon-list, why: "The list in force, and the file that sets it"}, master-log]
    fix:
      - text: >-
          Correct DAEMON_LIST or the path, or install the missing package, then restart HTCondor. This shows the
          settings:
        who: admin
        command: condor_config_val -verbose DAEMON_LIST SBIN
    references: ["src/condor_master.V6/masterDaemon.cpp"]
    examples:
      - '03/02/25 10:00:00 ERROR "Must have the path to SHEDD defined." at line 420 in file masterDaemon.cpp'
      - "The startd does not start.\n\nDAEMON_LIST = \"MASTER STARTD\""

  - id: slots-exceed-machine
    category: config
    title: The slot definitions do not fit this machine
    confidence: high
    symptoms: [daemon-down, missing-slots, idle]
    when:
      - regex: 'Can''t allocate (?:\w+ )?slot (?:of type|id) \d+|Ran out of system resources'
      - regex: 'Bad description of slot type|Can''t parse attribute .* in description of slot type'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, no-machines-in-pool]
    explanation: >-
      The SLOT_TYPE settings are malformed, or add up to more cores, memory, disk or GPUs than the startd found.
    fix:
      - text: >-
          Lower the amounts or NUM_SLOTS_TYPE_n, and restart HTCondor. This shows them beside what was detected:
        who: admin
        command: condor_config_val -dump SLOT_TYPE SLOTS_TYPE DETECTED_
    references: ["src/condor_startd.V6/slot_builder.cpp"]
    examples:
      - |
        03/02/25 10:00:00 ERROR: Can't allocate 3rd slot of type 1
        03/02/25 10:00:00 ERROR "Ran out of system resources" at line 122 in file slot_builder.cpp

  - id: security-policy-invalid
    category: config
    title: The security settings on this machine contradict each other
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - {fact: stack, where: {subsystem: 'SECMAN', code: '2002'}}
      - regex: 'The security policy is invalid|SECMAN: failure! can''t resolve security policy'
    explains: [cannot-connect, authentication-failed]
    explanation: >-
      A feature is required but cannot be had: for example encryption is REQUIRED while authentication is NEVER,
      or no listed method exists in this version.
    ask: [security-settings]
    fix:
      - text: >-
          Look for SEC_ settings in your own environment and ~/.condor/user_config as well as the site's files:
        command: condor_config_val -summary
    references: ["src/condor_io/condor_secman.cpp", "docs/admin-manual/security.rst"]
    examples:
      - |
        ERROR: Failed to connect to local queue manager
        SECMAN:2002:Configuration Problem: The security policy is invalid.

  - id: config-rule-ignored
    category: config
    title: A job transform or submit requirement in the configuration is malformed
    confidence: medium
    symptoms: [idle, cannot-submit, tool-fails]
    when:
      - regex: 'JOB_TRANSFORM_\w+ (?:macro (?:stream )?malformed|not defined|definition is empty)|Unable to parse submit requirement'
    explanation: >-
      The schedd could not read this rule and ignores it, so jobs are not changed or checked as intended.
    ask: [config-summary]
    fix:
      - text: 'Correct the rule or remove its name from the list, then run condor_reconfig. This shows the rules:'
        who: admin
        command: condor_config_val -dump JOB_TRANSFORM SUBMIT_REQUIREMENT
    references: ["src/condor_schedd.V6/job_transforms.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:71) JOB_TRANSFORM_AddGroup macro stream malformed, ignoring.'

  - id: daemon-script-failed
    category: config
    title: A script that the configuration tells a daemon to run is failing
    confidence: low
    symptoms: [daemon-down, missing-slots, idle]
    when:
      - {regex: 'Failed to execute local resource \S+ inventory script', not: 'gpu', confidence: high}
      - regex: 'CronJob: Error running job|CronJobParams: (?:No path found for job|Failed to initialize)'
      - {regex: 'invalid path specified for \w+_HOOK_\w+|path specified for \w+_HOOK_\w+ .{0,200}(?:Refusing to use|is not executable)', confidence: medium}
    explains: [daemon-exception, daemon-keeps-exiting]
    explanation: >-
      The script named in the message is missing, is not executable, or sits where anybody could change it. Whatever
      it was meant to advertise or do is then left out.
    ask: [config-summary, start-log]
    fix:
      - text: >-
          Check its path, owner and mode, run it by hand as the condor account, and run condor_reconfig once it works.
        who: admin
    references: ["src/condor_utils/cron_job.cpp", "src/condor_utils/hook_utils.cpp", "src/condor_startd.V6/ResAttributes.cpp"]
    examples:
      - '03/02/25 10:00:00 CronJob: Error running job ''HEALTH'''
      - '03/02/25 10:00:00 ERROR: path specified for SITE_HOOK_PREPARE_JOB (/opt/hooks/prep) is world-writable! Refusing to use.'

  - id: master-already-running
    category: config
    title: Another condor_master is already running with the same configuration
    confidence: medium
    symptoms: [daemon-down, missing-slots]
    when:
      - regex: 'Can''t get lock on "?\S*InstanceLock'
    explains: [daemon-keeps-exiting, daemon-exception, service-failed, nfs-locks-unavailable]
    explanation: >-
      The master locks InstanceLock so that only one runs. A second one was started by hand or by another service,
      or several machines share one LOCK folder.
    ask: [master-log]
    fix:
      - text: >-
          Use the master that is running, or stop it first. Give each machine a LOCK folder of its own on a local
          disk.
        who: admin
    references: ["src/condor_master.V6/master.cpp"]
    examples:
      - '03/02/25 10:00:00 ERROR "Can''t get lock on "/var/lock/condor/InstanceLock"" at line 1400 in file master.cpp'

  - id: config-suspect
    category: config
    title: The configuration does not say what was intended
    confidence: low
    general: true
    open: true
    symptoms: [daemon-down, missing-slots]
    when:
      - {regex: 'Configuration (?:Error|Problem)\b', also: 'condor|config source|macro|Line \d'}
      - said: '\b(?:condor_config(?:\.local)?|config\.d|(?:ht)?condor config\w*|knob|DAEMON_LIST|CONDOR_HOST)\b.{0,60}\b(?:is ignored|are ignored|has no effect|not (?:being )?(?:applied|picked up|honou?red)|overrid(?:den|es)|overwritten|malformed|invalid)'
      - said: '\b(?:wrong|invalid|broken|malformed|incorrect|bad) (?:ht)?condor[ _]config'
      - said: '\bDAEMON_LIST (?:\w+ )?(?:without|lacks|is missing|does not (?:include|contain|have))|\b(?:missing from|not in) (?:the )?DAEMON_LIST'
      - regex: '(?:ht)?condor\b.{0,40} (?:is )?(?:improperly|incorrectly|not properly) configured|in the HTCondor(?:-CE)? configuration does not match'
      - regex: '(?:group quotas: ERROR|ERROR: ENABLE_BACKFILL is TRUE|Not defined: (?-i:[A-Z]+_[A-Z_]+)$)'
        also: 'quotas|BACKFILL|_HOST|DAEMON_LIST'
      - said: '\b(?:generated|rendered|templated|default|shipped) (?:ht)?condor[ _]config\w*(?: file)? (?:\w+ ){0,2}(?:wrong|lacks|omits|empty|missing)|\b(?:ht)?condor (?:is|was) misconfigured|\bmisconfigured (?:ht)?(?:condor|schedd|startd|collector)'
      - said: '\b(?:CONDOR_HOST|COLLECTOR_HOST|SCHEDD_HOST|SCHEDD_NAME|CONDOR_CONFIG|LOCAL_CONFIG_\w+|LOCAL_DIR|NUM_CPUS|NUM_SLOTS\w*|SLOT_TYPE_\w+|STARTD_ATTRS|FILESYSTEM_DOMAIN)\W? (?:\w+ ){0,2}(?:wrong|empty|unset|undefined|misspel|ignored|overwritten|not set|points (?:to|at) (?:the (?:wrong|old)|localhost))'
      - said: '\b(?:syntax error|mistake|error) in (?:the |our |my )?(?:\w+ )?(?:ht)?condor[ _]config|\b(?-i:START|PREEMPT|RANK|SUSPEND) expression (?:\w+ ){0,5}(?:syntax error|malformed|invalid|unparsable)'
      - regex: 'contact the condor_collector on (?:localhost|127\.0\.0\.1|central-manager-hostname)'
        with: '\b(?:worker|execute|submit) ?(?:nodes?|hosts?|machines?)?\b.*|central manager is'
        confidence: medium
    explains: [collector-unreachable, cannot-connect]
    explanation: >-
      A later file may override the setting, its name may be misspelt (HTCondor ignores unknown names), or the
      daemon may not have read it yet.
    ask: [config-summary, what-changed]
    fix:
      - text: >-
          Check the value in force and the file that sets it with condor_config_val -verbose, then run
          condor_reconfig. DAEMON_LIST, network and slot settings need a restart.
        who: admin
    references: ["docs/admin-manual/introduction-to-configuration.rst"]
    examples:
      - 'The value that I put in config.d has no effect on the startd.'
      - 'In the image, CONDOR_HOST is left empty, so nothing joins.'
      - "On the worker:\n\nError: Couldn't contact the condor_collector on localhost."
