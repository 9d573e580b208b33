# Last resorts for a pool's trouble: the category that the ticket's words resemble most.
# They stay at `low`, so they steer the requests and never bring a fix into a reply.
schema: 1
causes:
  - id: topic-daemon-down
    category: daemon-down
    title: The schedd or the collector did not answer
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: daemon-down}}]
    explanation: >-
      The program could not get what it wanted from the daemon, which may be stopped, busy or known
      under another name.
    ask: [exact-error, schedd-list]
    fix: [{text: "Run condor_q and condor_status by hand on the same host, to see their message."}]
    references: [docs/man-pages/condor_q.rst]
    examples: ["Nobody started the service after the reboot, so there is no schedd process."]

  - id: topic-daemon-crash
    category: daemon-crash
    title: A part of HTCondor crashes
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: daemon-crash}}]
    explanation: >-
      The last lines of its own log, and the exact version, show whether this is a known bug.
    ask: [master-log, version]
    fix: [{text: "Try the latest release of the same series."}]
    references: [docs/admin-manual/logging.rst]
    examples: ["I have a backtrace from gdb of the negotiator, and it looks like a bug."]

  - id: topic-daemon-overload
    category: daemon-overload
    title: A daemon is too busy to answer in time
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: daemon-overload}}]
    explanation: >-
      Each daemon does one thing at a time, so a flood of requests or one slow disk holds up all the
      rest.
    ask: [duty-cycle, sched-log]
    fix: [{text: "Find out what the daemon spends its time on, and what changed in its load."}]
    references: [docs/admin-manual/logging.rst]
    examples: ["The schedd sits at 100% CPU with so many queries, and its duty cycle is 1."]

  - id: topic-config
    category: config
    title: The trouble lies with HTCondor's configuration
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: config}}]
    explanation: >-
      A setting is missing, misspelt or overridden by a later file.
    ask: [config-summary, master-log]
    fix: [{text: "Ask condor_config_val -v for the setting, which also names the file that sets it."}]
    references: [docs/admin-manual/introduction-to-configuration.rst]
    examples: ["The knob is spelt differently in the file that puppet writes."]

  - id: topic-network
    category: network
    title: A network connection failed
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: network}}]
    explanation: >-
      The other host did not answer or hung up. Execute hosts often have no route to the outside, or
      only one through a proxy.
    ask: [exact-error, network-settings]
    fix: [{text: "Try the same address and port by hand from the host that failed."}]
    references: [docs/admin-manual/networking.rst]
    examples: ["The workers sit behind NAT and a firewall, and advertise a private address."]

  - id: topic-authentication
    category: authentication
    title: The trouble lies with authentication
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: authentication}}]
    explanation: >-
      One side could not prove who it is. The log of the side that refused has the reason.
    ask: [tool-debug, security-settings]
    fix: [{text: "Check the dates and names in the certificates or tokens on both sides."}]
    references: [docs/admin-manual/security.rst]
    examples: ["Nothing gets in since we replaced the signing key and the host certificate."]

  - id: topic-authorization
    category: authorization
    title: A user or host is recognised, but not allowed
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: authorization}}]
    explanation: >-
      The log of the daemon that refused names the identity that it saw, and the level that was
      missing.
    ask: [ping, sched-log]
    fix: [{text: "Compare that identity with the ALLOW and DENY settings and the map file."}]
    references: [docs/admin-manual/security.rst]
    examples: ["The map file turns her into another identity, which our ALLOW list lacks."]

  - id: topic-credential
    category: credential
    title: The trouble lies with the job's proxy, token or ticket
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: credential}}]
    explanation: >-
      A job uses a credential of its own to reach storage and other services. It may be missing, too
      old, or issued for another group or scope.
    ask: [exact-error, proxy-info]
    fix: [{text: "Get a new credential, check its lifetime and scope, and submit again."}]
    references: [docs/users-manual/file-transfer.rst]
    examples: ["The credmon hands my jobs a vault token without the storage scope."]

  - id: topic-user-mapping
    category: user-mapping
    title: The job runs as the wrong user
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: user-mapping}}]
    explanation: >-
      A job runs as its owner only if both hosts have the same UID_DOMAIN, and the account exists on
      the execute host.
    ask: [uid-domain, starter-log]
    fix: [{text: "Have a job print the output of id."}]
    references: [docs/admin-manual/security.rst]
    examples: ["Inside the job, id prints another uid and not my account."]

  - id: topic-filesystem
    category: filesystem
    title: The trouble lies with a shared file system
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: filesystem}}]
    explanation: >-
      A network file system can be slow, stale or missing on one host while it works on the others.
    ask: [mounts, storage-trouble]
    fix: [{text: "List the same folder on the host where it failed."}]
    references: [docs/users-manual/file-transfer.rst]
    examples: ["A file written to NFS by one job shows up on the other nodes a minute late, from attribute caching."]

  - id: topic-host-resources
    category: host-resources
    title: A host has run out of something
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: host-resources}}]
    explanation: >-
      That may be disk space, a quota, memory, processes or open files.
    ask: [disk-space, exact-error]
    fix: [{text: "Check the free space and the limits on the host where it failed."}]
    references: [getrlimit(2)]
    examples: ["The submit host's partition is at 100%, and it has no inodes left."]

  - id: topic-file-permission
    category: file-permission
    title: A daemon may not use its own files
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: file-permission}}]
    explanation: >-
      HTCondor's log, spool, execute and lock folders must belong to the account that its daemons
      run as.
    ask: [log-listing, master-log]
    fix: [{text: "Check the owner and mode of those folders."}]
    references: [docs/admin-manual/security.rst]
    examples: ["I ran chown and chmod over /var/lib/condor, and the daemons dislike it."]

  - id: topic-version-mismatch
    category: version-mismatch
    title: The versions involved do not agree
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: version-mismatch}}]
    explanation: >-
      An upgrade may have changed a default or an interface, or two parts may be too far apart.
    ask: [version, what-changed, pool-versions]
    fix: [{text: "Compare the versions on both sides, and read the upgrade notes between them."}]
    references: [docs/version-history/index.rst]
    examples: ["Our old bindings worked until the schedd was upgraded to a newer version."]

  - id: topic-clock-skew
    category: clock-skew
    title: The hosts' clocks disagree
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: clock-skew}}]
    explanation: >-
      Tokens, certificates and leases all depend on the time.
    ask: [clocks]
    fix: [{text: "Compare the time on both hosts, and check that each is synchronised."}]
    references: [date(1)]
    examples: ["Time sync with chrony or NTP is not enabled on that node, and its date is in the future."]

  - id: topic-installation
    category: installation
    title: The trouble lies with HTCondor's installation
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: installation}}]
    explanation: >-
      The package or the Python bindings may be missing, or built for another system.
    ask: [exact-error, install-source]
    fix: [{text: "Install the build that is made for this system and this Python."}]
    references: [docs/getting-htcondor/index.rst]
    examples: ["The conda package of the bindings conflicts with the rest of my environment."]

  - id: topic-dagman
    category: dagman
    title: The trouble lies with the DAG
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: dagman}}]
    explanation: >-
      DAGMan's own log says what it read, what it submitted and where it stopped.
    ask: [dagman-out, dag-file]
    fix: [{text: "Find the first error in the .dagman.out file."}]
    references: [docs/automated-workflows/index.rst]
    examples: ["The PARENT and CHILD lines of my DAG form a cycle."]

  - id: topic-grid
    category: grid
    title: The trouble lies between HTCondor and the remote system
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: grid}}]
    explanation: >-
      HTCondor hands these jobs to another system. The gridmanager's or job router's log has that
      system's answer.
    ask: [hold-reason, gridmanager-log]
    fix: [{text: "Submit a small job to the remote system directly, under the same account."}]
    references: [docs/grid-computing/grid-universe.rst]
    examples: ["The pilots reach the CE, but the job router and the blahp never pass them to the batch system."]
