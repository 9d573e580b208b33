# Last resorts for a pool's trouble: an unknown error, or the reporter's wording, still names its topic.
# They stay at `low`, so they steer the requests and never bring a fix into a reply.
schema: 1
causes:
  - id: topic-authentication
    category: authentication
    title: The trouble lies with authentication
    confidence: low
    general: true
    when:
      - regex: 'authenticat|certificate|\bidtokens?\b|handshake|SSL ?(?:error|connect|routines)'
        also: &printed '(?:error|exception|fatal|critical|failure)\w*\W{0,2}[:\]]|(?-i:\b(?:ERROR|FATAL)\b)|\bError in \S|(?:^|[:)\]] )(?:failed to|unable to|could not|couldn''t|cannot|can''t) '
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|polkit|proxy|plugin|AUTHENTICATE:|SECMAN'
      - said: 'authenticat|\bidtokens?\b|host ?cert|pool password|\bSEC_[A-Z_]+'
        also: &subject '^(?:# |Subject: )'
      - said: 'host ?cert|\bidtokens?\b|pool password|\bSEC_[A-Z_]+'
    explanation: >-
      One side could not prove who it is. The log of the side that refused has the reason.
    ask: [tool-debug, security-settings]
    fix: [{text: "Check the dates and names in the certificates or tokens on both sides."}]
    references: [docs/admin-manual/security.rst]
    examples:
      - "client: ERROR: peer certificate was not accepted"
      - "# IDTOKENS do not work on the new workers"
      - "Nothing gets in since we replaced the host certificate."

  - id: topic-network
    category: network
    title: A network connection failed
    confidence: low
    general: true
    when:
      - regex: 'Connection ?(?:refused|reset|timed out|aborted|error)|Connect(?:ion)?Timeout|Max retries exceeded with url|(?:failed|unable) to (?:establish a new )?connect|could(?: not|n.t) connect|Failed to load file .{0,80}https?://|socket\.timeout'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|schedd|collector|queue manager|CEDAR|SECMAN|<\d|plugin|docker|condor_'
      - said: 'firewall|\bCCB\b|\bIPv6\b|\bNAT\b|shared.port|NETWORK_INTERFACE|\bDNS\b'
        also: *subject
      - said: 'firewall|\bCCB\b|\bNAT\b|NETWORK_INTERFACE|TCP_FORWARDING_HOST'
    explanation: >-
      The other host did not answer or hung up. Execute hosts often have no route to the outside, or
      only one through a proxy.
    ask: [exact-error, network-settings]
    fix: [{text: "Try the same address and port by hand from the host that failed."}]
    references: [docs/admin-manual/networking.rst]
    examples:
      - "requests.exceptions.ConnectionError: Max retries exceeded with url: /calib/v2"
      - "# Problem with workers behind NAT"
      - "The workers drop out, and there is a new firewall."
      - "curl: (7) Failed to connect to calib.example.edu port 8443"

  - id: topic-file-system
    category: filesystem
    title: The trouble lies with a shared file system
    confidence: low
    general: true
    when:
      - regex: '(?:^| )cvmfs\b|lustre\b[^/]|gpfs\b[^/]|cephfs\b[^/]|autofs|mount ?point|not mounted|Device or resource busy'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|cgroup|container|singularity|apptainer'
      - said: '\b(?:cvmfs|nfs|afs|eos|lustre|gpfs|cephfs|autofs)\b'
        also: *subject
      - said: '\b(?:nfs|afs|lustre|gpfs|cephfs|file ?system) (?:\w+ )?(?:cach|latency|delay|lag\b|lock|mount|server|export|share)'
    explanation: >-
      A network file system can be slow, stale or missing on one host while it works on the others.
    ask: [mounts, storage-trouble]
    fix: [{text: "List the same folder on the host where it failed."}]
    references: [docs/users-manual/file-transfer.rst]
    examples:
      - "check_host.sh: ERROR: CVMFS is still unavailable"
      - "# Jobs fail on the NFS share"
      - "The file shows up late, maybe from NFS caching."
      - "It began when the NFS server was moved."

  - id: topic-schedd
    category: daemon-down
    title: The schedd or the collector did not answer
    confidence: low
    general: true
    when:
      - regex: '\bschedds?\b|\bcollector\b'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|garbage|CEDAR|SECMAN|AUTHENTICATE|\bFile "|attribute|argument|at line \d'
    explanation: >-
      The program could not get what it wanted from the daemon, which may be stopped, busy or known
      under another name.
    ask: [exact-error, schedd-list]
    fix: [{text: "Run condor_q and condor_status by hand on the same host, to see their message."}]
    references: [docs/man-pages/condor_q.rst]
    examples:
      - "poller: ERROR: no reply from any schedd"

  - id: topic-grid
    category: grid
    title: The trouble lies between HTCondor and the remote system
    confidence: low
    general: true
    when:
      - regex: 'gridmanager|blahp|\bgahp\b|job_?router|\bbosco\b|grid_?resource|condor.ce\b'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|vm.?gahp'
      - said: 'gridmanager|\bblahp?\b|\bgahp\b|job[ _]?router|\bbosco\b|grid universe|\b(?:arc|cream)[ -]ce\b|\broutes?\b'
        also: *subject
      - said: 'gridmanager|\bblahp\b|job[ _]?router|\bbosco\b|grid_resource|\bxcount\b|remote_cerequirements'
    explanation: >-
      HTCondor hands these jobs to another system. The gridmanager's or job router's log has that
      system's answer.
    ask: [hold-reason, gridmanager-log]
    fix: [{text: "Submit a small job to the remote system directly, under the same account."}]
    references: [docs/grid-computing/grid-universe.rst]
    examples:
      - "blahp: ERROR: no answer for job 8841"
      - "# Job router ignores the memory setting"
      - "The pilots lose their xcount on the way."

  - id: topic-configuration
    category: config
    title: The trouble lies with HTCondor's configuration
    confidence: low
    general: true
    when:
      - regex: 'condor_config|config\.d/'
        also: *printed
        not: '(?:^| )(?:I|we|my|our) |\bwarn|\bdebug\b|\binfo\b|deprecat|^\W*(?:raise|except|File) |evaluated to|could not convert|invalid literal|command not found'
      - said: 'condor_config|(?:ht)?condor config|config\.d|\bknobs?\b|DAEMON_LIST|CONDOR_HOST|SLOT_TYPE|STARTD_(?:ATTRS|CRON)'
        also: *subject
      - said: 'DAEMON_LIST|CONDOR_HOST|SLOT_TYPE|NUM_(?:CPUS|SLOTS)|STARTD_(?:ATTRS|CRON)|MAX_HISTORY|advertis\w+ (?:\w+ ){0,3}(?:memory|cores|cpus)'
    explanation: >-
      A setting is missing, misspelt or overridden by a later file.
    ask: [config-summary, master-log]
    fix: [{text: "Ask condor_config_val -v for the setting, which also names the file that sets it."}]
    references: [docs/admin-manual/introduction-to-configuration.rst]
    examples:
      - "setup.sh: ERROR: could not append to condor_config"
      - "# STARTD_ATTRS is not taking effect"
      - "The pods advertise too many cores."

  - id: topic-installation
    category: installation
    title: The trouble lies with HTCondor's installation
    confidence: low
    general: true
    when:
      - said: '\b(?:install\w*|import\w*|wheels?|packag\w+|pip|rpms?|dependency)\b.{0,40}condor|condor.{0,40}\b(?:install\w*|import|wheels?|rpms?|dependency)\b'
        also: *subject
    explanation: >-
      The package or the Python bindings may be missing, or built for another system.
    ask: [exact-error, install-source]
    fix: [{text: "Install the build that is made for this system and this Python."}]
    references: [docs/getting-htcondor/index.rst]
    examples:
      - "# Problem with the HTCondor RPMs on our new system"

  - id: topic-matching
    category: match-requirements
    title: The trouble lies with what the job asks of a machine
    confidence: low
    general: true
    when:
      - {said: 'requirements?\b|\bmatch(?:es|ing|making)?\b', also: *subject, with: &matching '\bidle\b|pending|unclaimed|never (?:start|run)|only runs? on'}
      - said: 'FileSystemDomain|\bOpSys\w*|requirements (?:expression|line)|\bSTART expression'
        with: *matching
    explanation: >-
      A job runs only where its requirements and the slot's own are both true.
    ask: [analyze, submit-file]
    fix: [{text: "Look for the condition that matches the fewest slots in condor_q -better-analyze."}]
    references: [docs/users-manual/managing-a-job.rst]
    examples:
      - "# Requirements leave jobs idle"
      - "The nodes stay Unclaimed, each with its own FileSystemDomain."

  - id: topic-limits
    category: match-priority
    title: A priority, quota or throttle keeps the jobs waiting
    confidence: low
    general: true
    when:
      - {said: 'priorit|fair.?share|group quota|starv', also: *subject, with: &limits '\bidle\b|pending|waiting|\bwaits?\b|at a time|at once|starv'}
      - said: 'max_?(?:idle|jobs|materialize)\b|concurrency.limit|condor_userprio|GROUP_QUOTA|accounting.group|quota of \d+ (?:cores|slots|cpus)|\bfills? the (?:farm|pool|cluster)'
        with: *limits
    explanation: >-
      Free slots are not enough: shares, group quotas and limits on the number of jobs also decide what
      starts.
    ask: [analyze, userprio]
    fix: [{text: "Compare your share in condor_userprio with the limits in the submit or DAG file."}]
    references: [docs/admin-manual/cm-configuration.rst]
    examples:
      - "# Priority trouble: jobs waiting"
      - "Just ten run at a time, perhaps from max_materialize."
      - "We wait all week because another group fills the pool."

  - id: topic-eviction
    category: preemption
    title: The jobs lose their machine while they run
    confidence: low
    general: true
    when:
      - {said: 'preempt|pre-empt|evict|\bdrain', also: *subject, with: &eviction 'restart|(?:start|run)\w* (?:again|over)|killed|evict|lost|preempt'}
      - said: 'MaxJobRetirementTime|(?:pilots?|glideins?) (?:\w+ )?(?:stop|end|retire|exit|die)|spot instance|preemptible|autoscal\w+|scal\w+ down'
        with: *eviction
    explanation: >-
      A job starts again from the beginning when its machine is drained, reclaimed or given to someone
      else.
    ask: [user-log, start-log]
    fix: [{text: "Let machines finish their jobs before they stop, or make the jobs shorter."}]
    references: [docs/admin-manual/ep-policy-configuration.rst]
    examples:
      - "# Draining makes jobs restart"
      - "Jobs start over whenever the cluster scales down."
      - "When the pilots end, our fits run again."
