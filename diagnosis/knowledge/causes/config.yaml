# Mistakes in HTCondor's configuration.
schema: 1
causes:
  - id: config-syntax-error
    category: config
    title: A configuration file has a syntax error
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'Configuration Error (?:File )?Line (?P<line>[1-9]\d*) while reading (?:[a-z]+ ){1,4}(?P<path>\S*[/\\]\S+)'
      - regex: 'Configuration Error Line [1-9]|Config(?:uration)? (?:source )?Error "?[^ ]+, Line [1-9]'
      - regex: 'Configuration Error File <[^>]+>, Line \d+|Illegal Identifier: <'
      - regex: 'is not a valid (?:el)?if condition|endif\(s\) not found before end-of-file|Found end-of-file while scanning for ''@'
        confidence: medium
        not: 'submit'
      - {regex: '\$(?:INT|REAL|CHOICE|RANDOM_\w+|SUBSTR)\(\) (?:config )?macro: .* at line \d+ in file', confidence: medium}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, master-not-running]
    explanation: >-
      HTCondor cannot parse line {line|named here} of {path|the file}. Every tool and daemon that reads the file
      stops, even a running master at its next reconfig.
    fix:
      - text: >-
          Correct that line. Look for a missing "=", a continued line without a backslash at the end of the one
          before, or an "if" without "endif". This runs without an error once it is right:
        who: admin
        command: condor_config_val -summary
      - text: Start HTCondor again if the master has exited.
        who: admin
    references: ["src/condor_utils/condor_config.cpp", "src/condor_utils/config.cpp", "docs/admin-manual/introduction-to-configuration.rst"]
    examples:
      - 'Configuration Error Line 12 while reading config source /etc/condor/config.d/20-policy.conf'

  - id: config-template-unknown
    category: config
    title: The configuration uses a template that this version of HTCondor does not have
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'use (?P<name>\w+ ?: ?\w+)\S*: does not recogni[sz]e|no template named \w+:'
      - regex: 'Error: use \w+: does not recogni[sz]e'
      - regex: 'Line \d+: at use (?P<name>\w+ ?: ?\w+)'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, master-not-running, config-syntax-error]
    explanation: >-
      The line "use {name|CATEGORY:NAME}" is misspelt, or was written for a newer release than the one that reads
      it.
    fix:
      - text: 'Correct the name, or update HTCondor on this machine. This lists the templates of a category:'
        who: admin
        command: condor_config_val use FEATURE
    references: ["src/condor_utils/config.cpp", "docs/admin-manual/introduction-to-configuration.rst"]
    examples:
      - |
        Error: use FEATURE:Gpuz: does not recognise Gpuz
        Configuration Error Line 2 while reading config source /etc/condor/config.d/30-gpu.conf

  - id: config-script-failed
    category: config
    title: A program that supplies part of the configuration failed
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'Error "(?P<path>[^"|]+?) ?\|": command terminated with exit code'
      - regex: 'while reading (?:\w+ )?config source (?P<path>[^|]+?) ?\|'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, config-syntax-error, "category:submit-error"]
    explanation: >-
      A configuration source that ends in "|" is run as a program, and {path|this one} exited with an error, so
      HTCondor stopped. Its own message, just above, says why.
    fix:
      - text: >-
          Run that program by hand to see its error. If it needs a Kerberos ticket or a token, renew that and try
          again.
    references: ["src/condor_utils/condor_config.cpp", "docs/admin-manual/introduction-to-configuration.rst"]
    examples:
      - |
        Error "/opt/site/pick_ap |": command terminated with exit code 256
        Configuration Error Line 0 while reading config source /opt/site/pick_ap |

  - id: config-not-found
    category: config
    title: HTCondor cannot find its configuration file
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - {text: 'Neither the environment variable CONDOR_CONFIG', not: 'Warning|null condor_config'}
      - regex: 'File specified in CONDOR_CONFIG environment variable|Cannot stat file specified in CONDOR_CONFIG|Condor error: can''t find config source'
    unless:
      - regex: 'using a null condor_config|CONDOR_CONFIG is unset'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, master-not-running]
    explanation: >-
      HTCondor reads the file named by CONDOR_CONFIG, or else condor_config in /etc/condor, /usr/local/etc or
      ~condor, and found none. Containers, batch jobs and cron often lack the variable or the folder.
    fix:
      - text: >-
          Set CONDOR_CONFIG to the full path of your pool's condor_config. For a personal installation, source its
          condor.sh; in a container, mount the host's /etc/condor.
    references: ["src/condor_utils/condor_config.cpp", "docs/admin-manual/introduction-to-configuration.rst"]
    examples:
      - |
        Neither the environment variable CONDOR_CONFIG,
        /etc/condor/, /usr/local/etc/, nor ~condor/ contain a condor_config source.
      - |
        File specified in CONDOR_CONFIG environment variable:
        "/opt/htc/etc/condor_config" does not exist.

  - id: bindings-without-config
    category: config
    title: The Python bindings found no HTCondor configuration
    confidence: medium
    general: true
    symptoms: [cannot-submit, tool-fails]
    when:
      - regex: 'using a null condor_config|CONDOR_CONFIG is unset and none of the default'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-not-advertised]
    explanation: >-
      The bindings fell back on an empty configuration, so they do not know where the collector or the schedd is.
      Installing them with pip or conda does not set up or join a pool.
    ask: [collector-address, exact-error]
    fix:
      - text: >-
          Run on a submit host, or set CONDOR_CONFIG to a file that names your pool's COLLECTOR_HOST and
          SCHEDD_HOST before you import the module.
    references: ["src/condor_utils/condor_config.cpp", "docs/admin-manual/introduction-to-configuration.rst"]
    examples:
      - |
        UserWarning: The environment variable CONDOR_CONFIG is unset and none of the default locations contain a condor_config file. Using /dev/null, instead.
        htcondor.HTCondorLocateError: Unable to locate local daemon

  - id: config-file-unreadable
    category: config
    title: A file that the configuration refers to is missing or cannot be read
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'ERROR: Can''t read (?:\w+ )?config (?:source|file) (?P<path>\S+)'
      - regex: 'Config source Error "(?P<path>[^"]+)".{0,60}can''t open file'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, master-not-running, config-syntax-error]
    explanation: LOCAL_CONFIG_FILE or an include line names {path|a file} that this account cannot read.
    fix:
      - text: >-
          Create the file and make it readable to all who run HTCondor's tools, or remove the reference. If the
          local file is optional:
        who: admin
        config: REQUIRE_LOCAL_CONFIG_FILE = false
    references: ["src/condor_utils/condor_config.cpp", "docs/admin-manual/introduction-to-configuration.rst"]
    examples:
      - 'ERROR: Can''t read config source /etc/condor/hosts/ep3.local'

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
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, "category:job-executable"]
    explanation: >-
      Each name in DAEMON_LIST needs a setting of the same name that points to an installed program. The name is
      misspelt, the path is wrong, or the package with that daemon is not installed.
    ask: [daemon-list, master-log]
    fix:
      - text: >-
          Correct DAEMON_LIST or the path, or install the missing package, then restart HTCondor. This shows the
          settings:
        who: admin
        command: condor_config_val -verbose DAEMON_LIST SBIN
    references: ["src/condor_master.V6/masterDaemon.cpp"]
    examples:
      - '03/02/25 10:00:00 ERROR "Must have the path to SHEDD defined." at line 420 in file masterDaemon.cpp'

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

  - id: master-already-running
    category: config
    title: Another condor_master is already running with the same configuration
    confidence: high
    symptoms: [daemon-down, missing-slots]
    when:
      - regex: 'Can''t get lock on "?\S*InstanceLock'
    explains: [daemon-keeps-exiting, daemon-exception, service-failed, nfs-locks-unavailable]
    explanation: >-
      The master locks InstanceLock so that only one runs. A second one was started by hand or by another service,
      or several machines share one LOCK folder.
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
