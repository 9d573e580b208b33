# Configuration files that cannot be found or read.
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
      - {regex: 'Configuration error while interpreting|Configuration Error parsing runtime', confidence: medium}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, master-not-running]
    explanation: >-
      HTCondor cannot parse line {line|named here} of {path|the file}. Every tool and daemon that reads the file
      stops, even a running master at its next reconfig.
    fix:
      - text: >-
          Correct that line. Look for a missing "=", a continued line without a backslash at the end of the one
          before, or an "if" without "endif". Once it is right, this runs without an error:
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
      - {text: 'Neither the environment variable CONDOR_CONFIG', not: 'Warning|null condor_config', confidence: medium}
      - regex: 'File specified in CONDOR_CONFIG environment variable|Cannot stat file specified in CONDOR_CONFIG|Condor error: can''t find config source'
    unless:
      - regex: 'using a null condor_config|CONDOR_CONFIG is unset'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, master-not-running]
    explanation: >-
      HTCondor reads the file named by CONDOR_CONFIG, or else condor_config in /etc/condor, /usr/local/etc or
      ~condor, and found none. Containers, batch jobs and cron often lack the variable or the folder.
    ask: [install-source]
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
      - regex: 'configuration files cannot be read by user ''condor'''
      - {regex: 'Cannot open (?P<path>\S*config\.d\S*): (?:Permission denied|No such file)', confidence: medium}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, master-not-running, config-syntax-error]
    explanation: >-
      The configuration includes {path|a file} through LOCAL_CONFIG_FILE, LOCAL_CONFIG_DIR or an include line, and
      the account that runs HTCondor cannot read it.
    fix:
      - text: >-
          Create the file and make it readable to all who run HTCondor's tools, or remove the reference. If the
          local file is optional, set:
        who: admin
        config: REQUIRE_LOCAL_CONFIG_FILE = false
    references: ["src/condor_utils/condor_config.cpp", "docs/admin-manual/introduction-to-configuration.rst"]
    examples:
      - 'ERROR: Can''t read config source /etc/condor/hosts/ep3.local'
      - 'ERROR: the following configuration files cannot be read by user ''condor''. Aborting command'
