# A daemon is not running, or a tool cannot find it.
schema: 1
causes:
  - id: master-not-running
    category: daemon-down
    title: HTCondor is not running on this machine
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - {regex: 'Can''t (?:find address (?:for|of)|connect to) (?:the )?local master', confidence: medium}
      - {regex: 'Active: inactive \(dead\)', confidence: medium}
      - regex: 'condor(?:-ce)?\.service:? (?:is )?(?:not running|inactive|stopped)|condor_master (?:is stopped|dead but)'
        confidence: medium
      - said: '\b(?:condor_master|(?:ht)?condor(?: service| daemons?)?) (?:is|was|are|were)(?: not|n''t) (?:running|started)'
        confidence: medium
        not: '\b(?:if|when|whether|unless|jobs?)\b'
      - {said: '\bno condor\w* (?:process|daemon)(?:es|s)? (?:is |are )?running', confidence: medium}
      - said: '\b(?:forgot|forgotten) to start (?:the )?(?:ht)?condor|\b(?:ht)?condor(?:_master| service| daemons?) (?:was |were |had |is )?(?:never (?:been )?started|stopped\b|dead\b)'
        confidence: medium
    needs:
      - regex: 'condor|local master'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone]
    explanation: >-
      The master starts all the other daemons, and it is not running here. Until it is, the tools have nothing to
      talk to.
    ask: [service-status, master-log]
    fix:
      - text: 'Start the service, and have it start at boot:'
        who: admin
        command: systemctl enable --now condor
        platform: unix
      - text: 'Start the service from an administrator''s prompt:'
        who: admin
        command: net start condor
        platform: windows
      - text: In a container or a personal installation without systemd, run condor_master instead.
        who: admin
    references: ["src/condor_master.V6/master.cpp", "src/condor_daemon_client/daemon.cpp"]
    examples:
      - |
        $ condor_restart
        Can't connect to local master
      - |
        * condor.service - Condor Distributed High-Throughput-Computing
        Active: inactive (dead)
      - 'The condor service was never started after the reboot.'

  - id: daemon-not-located
    category: daemon-down
    title: No schedd is running on this machine, or the tool cannot find it
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'Can''t find address (?:for|of) (?:the )?(?:local )?(?:schedd|startd|credd|queue manager)'
        not: 'for (?:schedd|startd|credd) [\w-]+[.@]\w'
      - regex: 'Unable to locate (?:local daemon|schedd address|(?:the )?local schedd)'
      - regex: '(?:Could not|Couldn''t|Cannot|Can''t|Failed to) (?:find|locate) (?:the )?local (?:condor_)?schedd'
      - text: 'You probably saw this error because the condor_schedd is not'
      - said: '\b(?:condor_)?schedd\b(?: (?:on|at|of))?(?: \S+){0,2} (?:is|was|went|has been|seems(?: to be)?) (?:down|dead|not running|offline|unavailable)'
      - regex: 'Can''t find local startd address|Unable to determine default schedd''s name|Can''t open \S*\.schedd_address|Failed to determine schedd''s address'
      - said: '\bno (?:local |running )?(?:condor_)?schedd (?:is |was )?(?:running|available|on (?:this|that|the))|\b(?:schedd|access point) (?:had |has )?(?:been |was )(?:stopped|shut down|switched off|decommissioned|retired)'
    explains: [cannot-connect]
    explanation: >-
      A tool finds the local schedd through an address file that the schedd writes as it starts, and there is
      none. HTCondor is stopped, this machine is not a submit host, or the tool runs in a container that cannot
      see the host's HTCondor configuration.
    ask: [service-status, master-log, daemon-list]
    fix:
      - text: 'Check that you are on a submit host. This lists them:'
        command: condor_status -schedd
      - text: >-
          In a container, mount the host's /etc/condor or set CONDOR_CONFIG, and name the schedd with SCHEDD_HOST.
      - text: >-
          If this should be a submit host, see that SCHEDD is in DAEMON_LIST and that the condor service is
          running.
        who: admin
    references: ["src/condor_daemon_client/daemon.cpp"]
    examples:
      - |
        $ condor_q
        Error: Can't find address for schedd
      - 'ERROR: Can''t find address of local schedd'
      - 'htcondor.HTCondorLocateError: Unable to locate local daemon'
      - 'There is no schedd running on that login node.'

  - id: daemon-not-advertised
    category: daemon-down
    title: The collector has no record of the daemon that was asked for
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'Can''t find address (?:for|of) (?:schedd|startd|master|credd) (?P<name>[\w@.-]*\w)'
      - regex: 'Unable to (?:find|locate) daemon|Collector has no record of schedd'
      - regex: '(?:Unable to|Could not|Cannot|Failed to) (?:find|locate) (?:the |a |any )?(?:remote )?schedd'
        confidence: low
      - regex: 'ERROR: couldn''t locate (?:default daemon type|(?:daemon )?(?P<name>[\w@.-]+)!)|Couldn''t locate daemon on|Error: (?:unknown|cannot get address of) schedd|(?:Unable to|Can''t) locate startd|Failed to (?:resolve daemon names|find daemons matching)'
      - regex: '(?:Unable to|not able to|Could not|Cannot|Failed to) (?:get|find|determine) (?:the |any )?(?:\w+ )?schedd(?: address| to submit| [\w-]+\.)|Schedd address not specified'
        confidence: low
      - {regex: '\bNo (?:\w+ )?schedds? (?:\w+ ){0,4}(?:found|available)|list of schedds is empty', confidence: low}
    unless:
      - text: 'condor_schedd is not'
    explains: [cannot-connect, daemon-not-located]
    explanation: >-
      A daemon is looked up by name in the collector, which does not list {name|this one}. It is down, its updates
      do not reach the collector, or the name differs from the one it advertises.
    ask: [schedd-list, master-log, collector-log]
    fix:
      - text: 'Compare the name, including any part before an @, with those that the collector knows:'
        command: condor_status -any
      - text: >-
          If it is missing, check that HTCondor is running on that host and that the CollectorLog does not refuse
          its updates.
        who: admin
    references: ["src/condor_daemon_client/daemon.cpp"]
    examples:
      - 'ERROR: Can''t find address of schedd ap7.example.edu'
      - 'htcondor.HTCondorValueError: Unable to find daemon.'
      - 'ERROR: couldn''t locate ce7.example.edu!'
      - "RuntimeError: no usable schedds were found"

  - id: collector-unreachable
    category: daemon-down
    title: The collector on the central manager cannot be reached
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - regex: '(?:Couldn''t|Could not|Can''t|Cannot|Unable to|Failed to) (?:contact|connect to|reach|query|locate) (?:the )?(?:condor_)?collector'
      - text: 'Failed communication with collector'
      - regex: 'Failed to (?:start non-blocking update|send (?:TCP |UDP )?update(?: command)? to collector)'
        confidence: low
      - {regex: 'Collector \S+ blacklisted|Will avoid querying collector', confidence: low}
      - said: '\b(?:collector|central manager) (?:is|was|went|seems(?: to be)?) (?:down|dead|not running|offline|unreachable|unavailable)'
      - regex: '(?:Could not|Failed to|Unable to) (?:contact|talk to) (?:\w+ ){1,2}collector\b|Failed to talk to (?:the )?collector|Unable to determine collector host'
      - regex: 'Failed to advertise to collector|Unknown error from collector query|Could not fetch startd ads|Failed to send (?:non-blocking )?update to <|Unable to send UPDATE_COLLECTOR_AD'
        confidence: low
    explains: [cannot-connect, daemon-not-located, daemon-not-advertised]
    explanation: >-
      Nothing answered at the collector's address. Either it is not running, COLLECTOR_HOST names the wrong
      machine or port, or a firewall is in the way.
    ask: [collector-address, master-log, collector-log]
    fix:
      - text: 'See which address is being tried:'
        command: condor_config_val -verbose COLLECTOR_HOST
      - text: >-
          On that host, check that HTCondor is running with COLLECTOR in DAEMON_LIST, and that TCP port 9618 is
          open to the pool.
        who: admin
    references: ["src/condor_daemon_client/daemon.cpp", "docs/admin-manual/networking.rst"]
    examples:
      - |
        Error: communication error
        CEDAR:6001:Failed to connect to <192.0.2.14:9618>
        Error: Couldn't contact the condor_collector on cm.example.edu
      - 'htcondor.HTCondorIOError: Failed communication with collector.'
      - 'ERROR: Could not contact CE collector at ''ce7.example.edu:9619''.'

  - id: connection-refused
    category: daemon-down
    title: Nothing is listening at the daemon's address
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'attempt to connect to \S+.{0,200} failed: .{0,80}(?:Connection refused|actively refused|connect errno = (?:111|61|10061))'
    explains: [cannot-connect]
    explanation: >-
      The host answered, but refused the connection. The daemon is stopped or restarting, or listens on another
      port; a firewall that rejects connections looks the same.
    ask: [master-log, service-status]
    fix:
      - text: On the host at that address, check that HTCondor is running, and read the end of the MasterLog.
        who: admin
    references: ["src/condor_io/sock.cpp"]
    examples:
      - '03/02/25 10:00:00 attempt to connect to <192.0.2.14:9618> failed: Connection refused (connect errno = 111).'

  - id: daemon-socket-gone
    category: daemon-down
    title: The shared port is up, but the daemon behind it is not
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'SharedPort(?:Server|Client):.{0,30}failed to connect to'
        errno: [ENOENT, ECONNREFUSED]
        not: 'to (?:shadow|starter|slot)\w*_\d'
      - text: 'SharedPortClient: Failed to open named pipe id'
    explains: [cannot-connect, connection-closed-by-peer]
    explanation: >-
      The connection reached port 9618, but the daemon that it was meant for has exited, or has restarted under a
      new socket name. A few of these lines are normal after a restart or when a job ends.
    ask: [master-log]
    fix:
      - text: If they go on, look in the MasterLog for the daemon that exited and in its own log for the reason.
        who: admin
    references: ["src/condor_io/shared_port_client.cpp"]
    examples:
      - '03/02/25 10:00:00 SharedPortServer: failed to connect to schedd_811_a1b2 as requested by TOOL on <192.0.2.9:40112>: primary (<cookie>/schedd_811_a1b2): Connection refused (111); alt (/var/lock/condor/daemon_sock/schedd_811_a1b2): No such file or directory (2)'

  - id: negotiator-not-running
    category: daemon-down
    title: The pool's negotiator is not running
    confidence: medium
    symptoms: [idle, daemon-down, missing-slots]
    when:
      - regex: '(?:Can''t find address for|Can''t locate|Unable to locate|Could not (?:find|locate|connect to)|Unable to connect to) (?:the )?(?:local )?negotiator'
      - said: '\bnegotiator (?:is|was|went|seems(?: to be)?) (?:down|dead|not running)'
        confidence: medium
    explains: [cannot-connect]
    explanation: >-
      Only the negotiator matches jobs with machines, and the collector knows of none. Running jobs go on, but new
      ones stay idle.
    ask:
      - {id: daemon-list, why: Which daemons the central manager is set to run}
      - {id: master-log, why: "The central manager's MasterLog, which shows whether the negotiator was started and how it ended"}
      - {id: negotiator-log, why: "The end of the NegotiatorLog, if there is one, which says why it stopped"}
    fix:
      - text: >-
          On the central manager, check that NEGOTIATOR is in DAEMON_LIST. If it is, the MasterLog says why it
          stopped. Otherwise add this and restart HTCondor:
        who: admin
        config: DAEMON_LIST = $(DAEMON_LIST) NEGOTIATOR
    references: ["src/condor_daemon_client/daemon.cpp"]
    examples:
      - 'condor_userprio: Can''t locate negotiator in local pool'

  - id: daemon-switched-off
    category: daemon-down
    title: The daemon was switched off on purpose
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'Handling (?:admin command )?DAEMONS?_OFF'
      - {text: 'START_DAEMONS flag was set to FALSE', confidence: high}
      - regex: 'The (?:SCHEDD|STARTD|COLLECTOR|NEGOTIATOR) \(pid \d+\) exited with status 99'
    needs:
      - regex: 'Can''t find address|Unable to locate|Failed to connect|START_DAEMONS'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-not-advertised]
    explanation: >-
      The master was told to stop this daemon, by condor_off or by the configuration, and does not start it again
      by itself.
    ask: [master-log, config-summary]
    fix:
      - text: >-
          Find out why it was stopped, and check START_DAEMONS and DAEMON_SHUTDOWN. Then start the daemons again:
        who: admin
        command: condor_on
    references: ["src/condor_master.V6/master.cpp", "src/condor_master.V6/masterDaemon.cpp"]
    examples:
      - |
        I cannot submit any jobs.
        03/02/25 10:00:00 START_DAEMONS flag was set to FALSE.  Not starting daemons.

  - id: service-failed
    category: daemon-down
    title: The HTCondor service fails to start
    confidence: medium
    open: true
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'condor(?:-ce)?\.service:? (?:Failed with result|failed|Main process exited, code=exited, status=[1-9]|Start request repeated|entered failed state)'
      - regex: 'Failed to start (?:HT)?Condor|Could not start Service\[(?:ht)?condor|Unable to (?:re)?start service (?:ht)?condor|Systemd (?:re)?start for condor\S* failed'
      - regex: 'The (?:HT)?Condor service (?:terminated unexpectedly|could not be started|failed to start)'
      - regex: '(?:exited|gave up): (?:ht)?condor\w* (?:\(exit status [1-9]|entered FATAL)'
      - said: '\b(?:condor_master|(?:ht)?condor(?:-ce)?(?: service)?) (?:fails to|failed to|does not|doesn''t|won''t|will not|refuses to) (?:start|come up)\b'
        confidence: low
        not: '\bjobs?\b'
      - regex: 'Starting (?:up )?(?:HT)?Condor\S*(?: daemons)?[:. ]+\[ ?FAIL|Daemon initialization failed|Job for condor(?:-ce)?\.service failed'
      - said: '\b(?:condor_)?(?:schedd|startd|collector|negotiator) (?:never (?:starts|comes up)|(?:fails to|does not|doesn''t|won''t) (?:start|come up))(?: (?:up|in|on|at|after|any)\b|[.,]|$)'
        confidence: low
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      master-not-running]
    explanation: >-
      The service manager started the master, and it exited. The reason is in the master's own output, most often
      a configuration error or a folder that it cannot write to.
    ask: [master-log, service-status, config-summary]
    fix:
      - text: 'Check that the configuration can be read; an error names the file and line:'
        who: admin
        command: condor_config_val -summary
    references: ["src/condor_master.V6/master.cpp"]
    examples:
      - 'systemd[1]: condor.service: Failed with result ''exit-code''.'
      - 'Starting Condor daemons: [ FAILED ]'
      - 'The startd never starts in the container.'

  - id: no-machines-in-pool
    category: daemon-down
    title: No execute machine is reporting to the collector
    confidence: low
    open: true
    symptoms: [idle, daemon-down, missing-slots]
    when:
      - said: 'condor_status.{0,40}\b(?:returns|shows|prints|gives|lists|outputs|is) (?:nothing|empty|no (?:output|slots|machines|nodes|workers))'
      - said: '\b(?:worker|execute|compute)(?: nodes?| hosts?| machines?|s)? (?:do(?:es)? not|don''t|doesn''t|never) (?:show up|appear|join|register).{0,30}(?:condor_status|pool|collector)'
      - said: '\bstartds? (?:is|are|was|were) (?:down|not running)'
    explanation: >-
      The startd is not running on those machines, or its updates do not reach the collector, or the collector
      refuses them.
    ask: [start-log, collector-log, master-log]
    references: ["src/condor_daemon_client/daemon.cpp"]
    examples:
      - 'We installed two nodes, but condor_status shows nothing.'

  - id: cannot-connect
    category: daemon-down
    title: The daemon could not be reached
    confidence: medium
    general: true
    open: true
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - {fact: stack, where: {subsystem: 'CEDAR', code: '6001'}}
      - {fact: stack, where: {subsystem: 'SECMAN', code: '2003'}, confidence: low}
      - regex: '(?:Failed|Unable) to connect to (?:the )?(?:local |remote )?(?:queue manager|schedd|startd|daemon|qmgr)'
        confidence: low
      - regex: 'Failed to fetch ads from|Can''t connect to (?:queue manager|schedd)|Failed to connect to <[\d\[]'
        confidence: low
      - {fact: exception, where: {type: '.*HTCondorLocateError'}, confidence: low}
      - {regex: 'Failed to ping <\S+ with|Can''t send [\w-]+ command to', confidence: low}
      - regex: 'ERROR: (?:failed to make connection|can''t connect) to|(?:Can''t|couldn''t) connect to (?:daemon|master|startd) |Failed to connect to (?:remote daemon|master)|TCP (?:auth )?connection to (?:collector|daemon at|<\S+).{0,80} failed|Failed to create security session to'
        confidence: low
      - regex: '(?:Failed|Unable|not able|Could not) (?:to )?(?:contact|query|reach) (?:the )?(?:remote )?(?:schedd|grid scheduler)'
        confidence: low
      - said: '\b(?:schedd|collector)s? (?:is|was|are|were|becomes?|became) (?:unreachable|not reachable|not available|being restarted)'
        confidence: low
      - {regex: '(?:RuntimeError|HTCondor\w+Error): Failed to start command', confidence: low}
    explanation: >-
      No connection was made, and this message does not say why. The daemon may be stopped or restarting; a
      firewall or a refused login can look the same.
    ask:
      - {id: collector-address, if: [{regex: 'condor_status|Error: communication error'}]}
      - queue
      - tool-debug
      - master-log
      - sched-log
    references: ["src/condor_io/sock.cpp", "src/condor_daemon_client/daemon.cpp"]
    examples:
      - |
        -- Failed to fetch ads from: <192.0.2.8:9618?sock=schedd_77_ab12> : ap.example.edu
        CEDAR:6001:Failed to connect to <192.0.2.8:9618?sock=schedd_77_ab12>
      - 'htcondor.HTCondorIOError: Failed to connect to schedd.'
      - 'ERROR: failed to make connection to <192.0.2.8:9618>'

requests:
  - id: daemon-list
    kind: command
    name: condor_config_val DAEMON_LIST
    why: Which daemons this machine is set to run
    command: condor_config_val -verbose DAEMON_LIST
    shown_by: [{text: DAEMON_LIST =}]
  - id: schedd-list
    kind: command
    name: condor_status -schedd
    why: The schedds that the collector knows
    command: condor_status -schedd
    shown_by: [{text: RunningJobs IdleJobs}]
  - id: collector-address
    kind: command
    name: condor_config_val COLLECTOR_HOST
    why: The collector's address as this machine has it
    command: condor_config_val -verbose COLLECTOR_HOST
    shown_by: [{text: COLLECTOR_HOST =}]
