# Firewalls, names and interfaces.
schema: 1
causes:
  - id: network-no-route
    category: network
    title: A firewall or a missing route blocks the connection
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, idle, restarting]
    when:
      - regex: 'attempt to connect to .{0,300}failed: .{0,40}(?:No route to host|Network is unreachable|connect errno = (?:113|101|10065|10051))'
      - regex: 'No route to host|Network is unreachable'
        confidence: medium
        not: 'plugin|curl|https?:|pelican|osdf|docker|singularity|apptainer'
    explains: [grid-resource-down, cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      "category:claim-lost", daemon-not-advertised, no-machines-in-pool]
    explanation: >-
      The network itself turned the connection away. "No route to host" usually comes from the other machine's
      firewall, or means that it is off; "Network is unreachable" means that the address is on a network, or of an
      IP version, that this machine cannot use.
    ask: [network-settings]
    fix:
      - text: >-
          Check that the address is the one you expect, and open TCP port 9618 on that host to the pool's
          machines.
        who: admin
    references: ["src/condor_io/sock.cpp", "docs/admin-manual/networking.rst"]
    examples:
      - '03/02/25 10:00:00 attempt to connect to <192.0.2.14:9618> failed: No route to host (connect errno = 113).'

  - id: network-timeout
    category: network
    title: A firewall is dropping the connections
    confidence: medium
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, idle, restarting]
    when:
      - regex: 'attempt to connect to .{0,300}failed: .{0,20}(?:timed out after|Connection timed out|connect errno = (?:110|10060))'
      - regex: 'condor_(?:read|write)\(\) failed.{0,80}Connection timed out'
      - {regex: '(?:connect to (?:host|address) \S+|telnet:|Ncat:|nc:).{0,60}(?:timed out|TIMEOUT)', confidence: low}
      - said: '\b(?:firewall|iptables|firewalld|security group)s?\b.{0,40}\b(?:block(?:s|ed|ing)|drop(?:s|ped|ping))\b|\bblocked by (?:a |the |our )?(?:\w+ )?firewall|\bports? \d+ (?:is|are|was|were) (?:closed|blocked|not open|filtered)'
      - said: '\bports? (?:\d+ )?(?:is|are|was|were)(?: not|n''t) (?:opened|exposed|published|reachable|forwarded)|\bfirewall (?:does not|doesn''t|did not) (?:allow|permit|let)'
      - said: '\b(?:because of|due to|caused by) (?:a |the |our )?(?:\w+ )?firewall|\bbehind (?:a )?NAT\b.{0,60}\b(?:cannot|can''t|unreachable|not reachable)'
      - {said: '\b(?:VPN|from home|off.campus|outside (?:the|our) (?:network|site|campus))', with: 'Failed to connect to <|CEDAR:6001'}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-not-advertised, no-machines-in-pool, starter-connection-lost]
    explanation: >-
      Packets to that address vanish. A firewall is dropping them, the address is private to another network, or
      the host is off.
    ask: [network-settings, shared-port-log]
    fix:
      - text: Open TCP port 9618 between the submit hosts, the execute hosts and the central manager.
        who: admin
      - text: >-
          For execute hosts behind NAT or a firewall that you cannot open, let the collector broker their
          connections:
        who: admin
        config: CCB_ADDRESS = $(COLLECTOR_HOST)
    references: ["src/condor_io/sock.cpp", "docs/admin-manual/networking.rst"]
    examples:
      - '03/02/25 10:00:00 attempt to connect to <198.51.100.7:9618> failed: timed out after 20 seconds.'
      - 'Port 9618 is not exposed on the HTCondor container.'
      - 'The worker cannot reach the collector because of the firewall.'
      - "It only works with the VPN.\n\nCEDAR:6001:Failed to connect to <192.0.2.4:9618>"

  - id: hostname-unresolved
    category: network
    title: A host name cannot be resolved
    confidence: medium
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, idle]
    when:
      - regex: '(?:Error|condor_\w+): unknown host (?P<name>\S+)|The DNS lookup failed'
      - {regex: 'unknown host (?P<name>[\w-]+\.[\w.-]*\w)'}
      - regex: 'getaddrinfo\(\) could not look up|failed to resolve address of TCP_FORWARDING_HOST|Can''t resolve collector'
      - {regex: 'get_full_hostname\(\) failed|Failed in determining hostname|can''t find host info for'}
      - regex: 'Name or service not known|Temporary failure in name resolution|nodename nor servname'
        not: 'plugin|curl|pelican|osdf|docker|singularity|apptainer|URL file|IPVERIFY'
      - regex: 'Unable to resolve COLLECTOR_HOST \((?P<name>[^)]+)\)|Can''t resolve collector \S+; skipping'
      - said: '\bhost ?name (?:\w+ )?(?:does not|doesn''t|did not|cannot be|can''t be|is not) resolv|\bDNS (?:lookups? |resolution )?(?:fail(?:s|ed|ure)|is (?:down|broken))'
      - {regex: 'gethostbyname\S* failed'}
      - regex: 'Can''t contact condor_collector: invalid hostname|ERROR: Unable to determine hostname|Inverse DNS lookup failed'
      - said: '\b(?:cannot|can''t|unable to|fails? to|could not) resolve (?:the |its |their )?(?:own )?(?:host ?name|name of|central manager|collector|schedd|FQDN)'
      - regex: 'socket\.[gh](?:ai)?error: \[Errno|Could not resolve host(?:name)?:? (?P<name>[\w.-]*\w)'
        not: 'plugin|curl|pelican|osdf|docker|singularity|apptainer|URL file|FILETRANSFER'
        confidence: low
    explains: [daemon-exception, cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-not-advertised, no-machines-in-pool]
    explanation: >-
      The lookup of {name|the host's name} failed. The name is misspelt or not in DNS, or this machine cannot
      reach its name server.
    ask: [collector-address, exact-error]
    fix:
      - text: 'Check the spelling, and try the lookup on the machine that reports the error:'
        command: getent hosts {name}
        platform: unix
      - text: >-
          Correct the name in the configuration (CONDOR_HOST, COLLECTOR_HOST), or add it to DNS or /etc/hosts.
        who: admin
    references: ["src/condor_daemon_client/daemon.cpp", "src/condor_utils/ipv6_hostname.cpp"]
    examples:
      - |
        $ condor_status -pool cm.exmaple.edu
        Error: unknown host cm.exmaple.edu
      - 'The HTCondor pods cannot resolve the central manager.'

  - id: dns-inconsistent
    category: network
    title: A host's name and address do not agree in DNS
    confidence: medium
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, idle]
    when:
      - regex: 'forward resolution of \S+ doesn''t match'
        not: localhost
      - said: 'reverse (?:DNS|lookup)\b.{0,40}\b(?:fails?|failing|missing|wrong|broken|does not|doesn''t)|\bno (?:reverse DNS|PTR record)'
    explains: [permission-denied-by-policy, uid-domain-untrusted]
    explanation: >-
      HTCondor turns a peer's address into a name and that name back into an address, and distrusts the name if
      they differ. Rules that list host names then do not match.
    ask: [network-settings]
    fix:
      - text: Make the forward and reverse DNS records agree, and check /etc/hosts for an old entry.
        who: admin
    references: ["src/condor_utils/ipv6_hostname.cpp"]
    examples:
      - '03/02/25 10:00:00 WARNING: forward resolution of ep3.example.edu doesn''t match 192.0.2.30!'

  - id: dns-slow
    category: network
    title: Slow DNS lookups are stalling the daemon
    confidence: medium
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - text: 'Saw slow DNS query'
    explains: [daemon-too-busy, daemon-hung, cannot-connect]
    explanation: A daemon does nothing else while it waits for a name lookup, and these took seconds.
    ask: [network-settings]
    fix:
      - text: Check that every name server in /etc/resolv.conf answers, and run a local caching resolver.
        who: admin
    references: ["src/condor_utils/ipv6_addrinfo.cpp"]
    examples:
      - '03/02/25 10:00:00 WARNING: Saw slow DNS query, which may impact entire system: getaddrinfo(ep3.example.edu) took 10.012 seconds.'

  - id: network-interface-wrong
    category: network
    title: NETWORK_INTERFACE matches no address of this machine
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'Failed to determine my IP address using NETWORK_INTERFACE|None match NETWORK_INTERFACE|Failed to convert NETWORK_INTERFACE'
      - regex: 'Asked to bind to a single \w+ interface, but cannot find'
      - {text: 'Sock::bind failed', errno: [EADDRNOTAVAIL], confidence: medium}
      - regex: 'Failed to determine my private IP address using PRIVATE_NETWORK_INTERFACE'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, ip-protocol-mismatch]
    explanation: >-
      HTCondor found no usable address. The setting names an address or interface that the machine lacks, or
      HTCondor started before the network was up.
    fix:
      - text: >-
          Compare the setting with the machine's addresses, correct or remove it, and restart HTCondor. This shows
          where it is set:
        who: admin
        command: condor_config_val -verbose NETWORK_INTERFACE
    references: ["src/condor_utils/my_hostname.cpp", "src/condor_utils/ipv6_hostname.cpp", "docs/admin-manual/networking.rst"]
    examples:
      - 'ERROR "Failed to determine my IP address using NETWORK_INTERFACE=10.9.*" at line 210 in file my_hostname.cpp'

  - id: ip-protocol-mismatch
    category: network
    title: The IPv4 and IPv6 settings do not fit the addresses in use
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, idle]
    when:
      - regex: 'ENABLE_IPV[46] is (?:TRUE, but no|false, yet we found)|ENABLE_IPV4 and ENABLE_IPV6 are both false'
      - regex: 'Unwilling or unable to try IPv4 or IPv6|unable to locate address of a compatible protocol'
      - {text: 'Does this computer have IPv6 support', confidence: medium}
      - said: '\bIPv6[- ]only\b.{0,80}\b(?:fail|cannot|can''t|unable)|\b(?:fail\w*|cannot|can''t|unable)\b.{0,60}\b(?:over|via|on|with) IPv6'
        confidence: low
      - regex: 'No protocols are enabled, unable to Bind|Failed to bind to the same port on IPv4 and IPv6'
        confidence: medium
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed]
    explanation: >-
      HTCondor is told to use an IP version for which this machine has no address, or the two ends have no version
      in common.
    ask: [network-settings]
    fix:
      - text: >-
          Submit hosts and the central manager need every IP version that the execute hosts use. To let HTCondor
          detect both, set this and restart it:
        who: admin
        config: "ENABLE_IPV4 = auto\nENABLE_IPV6 = auto"
    references: ["src/condor_utils/my_hostname.cpp", "src/condor_io/sock.cpp", "docs/admin-manual/networking.rst"]
    examples:
      - 'ERROR "ENABLE_IPV6 is TRUE, but no IPv6 address was detected.  Ensure that your NETWORK_INTERFACE parameter is not set to an IPv4 address." at line 250 in file my_hostname.cpp'

  - id: wrong-address-advertised
    category: network
    title: A daemon advertises an address that other machines cannot reach
    confidence: medium
    symptoms: [daemon-down, missing-slots, idle, cannot-submit, tool-fails]
    when:
      - regex: '(?:Failed to connect to|attempt to connect to) <(?:127\.0\.1\.1|172\.17\.0\.\d+|10\.0\.2\.15):'
      - said: '\b(?:advertis\w+|pick(?:s|ed|ing)|us(?:es|ing)|bind(?:s|ing) to|listen(?:s|ing) on) the (?:wrong|private|internal|loopback|docker\w*) (?:network )?(?:interface|IP|address)'
      - {regex: '<172\.17\.0\.1:\d+\?addrs=', with: 'MyAddress', note: "the address of Docker's bridge"}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      network-timeout, network-no-route, no-machines-in-pool]
    explanation: >-
      Daemons tell the collector where to find them. This one chose a loopback, container or NAT address that
      means nothing elsewhere.
    ask: [network-settings]
    fix:
      - text: >-
          Set NETWORK_INTERFACE to the address that the rest of the pool can reach, and restart HTCondor. Behind
          port forwarding, set TCP_FORWARDING_HOST to the outside address.
        who: admin
    references: ["docs/admin-manual/networking.rst"]
    examples:
      - 'CEDAR:6001:Failed to connect to <172.17.0.3:9618?sock=schedd_20_ab12>'
      - "Jobs never start on this node.\n\nMyAddress = \"<172.17.0.1:9618?addrs=172.17.0.1-9618&sock=startd_20_ab12>\""

requests:
  - id: network-settings
    kind: command
    name: condor_config_val -dump
    who: admin
    why: The network settings on both machines
    command: condor_config_val -dump NETWORK_ CCB_ADDRESS FORWARDING_HOST ENABLE_IPV COLLECTOR_HOST IP_ADDRESS
    shown_by: [{text: NETWORK_INTERFACE =}]
