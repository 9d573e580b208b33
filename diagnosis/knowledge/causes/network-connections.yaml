# Ports, CCB, the shared port and connections that break.
schema: 1
causes:
  - id: port-in-use
    category: network
    title: Another process already holds the port that the daemon needs
    confidence: medium
    symptoms: [daemon-down, missing-slots]
    when:
      - {regex: 'Sock::bind failed|Failed to listen on TCP socket|SharedPortEndpoint: failed to bind', errno: [EADDRINUSE]}
      - text: 'Sock::bind failed: WSAError = 10048'
      - regex: 'Failed to (?:listen\(\d+\) on TCP\S* command socket|bind to (?:UDP )?command (?:port|ReliSock)|bind\(\d+\))'
      - {text: 'Address already in use'}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, ip-protocol-mismatch, daemon-list-wrong,
      shared-port-socket-path, "category:job-failed"]
    explanation: >-
      Only one process can listen on a port. Usually an earlier copy is still running, or two services are set to
      the same port.
    ask: [master-log]
    fix:
      - text: 'Stop the other process, or choose another port. This shows who listens where:'
        who: admin
        command: ss -ltnp
        platform: unix
    references: ["src/condor_io/sock.cpp", "src/condor_daemon_core.V6/daemon_core.cpp"]
    examples:
      - '03/02/25 10:00:00 Sock::bind failed: errno = 98 Address already in use'

  - id: ccb-failed
    category: network
    title: A connection through the connection broker (CCB) failed
    confidence: medium
    symptoms: [idle, restarting, daemon-down, missing-slots]
    when:
      - regex: 'CCBListener: (?:connection to CCB server \S+ failed|failed to (?:create reversed|receive message)|registration failed|no activity from CCB)'
      - regex: 'received failure message from CCB server|Failed to (?:read response from CCB server|reverse connect to)|after requesting reversed connection from'
      - regex: 'CCB server rejecting request|CCBClient: (?:no more CCB servers|deadline expired)'
      - regex: 'CCB: rejecting request from .{0,200}no daemon is currently registered|CCB: reconnect request from .{0,200}has wrong IP|Failed to write request to CCB server'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      starter-connection-lost, claim-refused, network-timeout]
    explanation: >-
      A machine behind NAT keeps a connection open to the broker and calls back when asked. Either it is no longer
      registered, as when a pilot has ended, or it cannot reach the broker or the caller.
    ask: [collector-log, start-log, network-settings]
    fix:
      - text: >-
          Check that the execute host can open connections to port 9618 on both the central manager and the submit
          host.
        who: admin
    references: ["src/ccb/ccb_client.cpp", "src/ccb/ccb_listener.cpp", "docs/admin-manual/networking.rst"]
    examples:
      - '03/02/25 10:00:00 CCBListener: connection to CCB server cm.example.edu failed; will try to reconnect in 60 seconds.'
      - '03/02/25 10:00:00 CCB: rejecting request from SCHEDD <192.0.2.8:9618> for ccbid 41 because no daemon is currently registered with that id'

  - id: both-ends-private
    category: network
    title: Both hosts are on private networks, so neither can call the other
    confidence: high
    symptoms: [idle, restarting, cannot-submit, tool-fails]
    when:
      - regex: 'connection from one private network to another|does not support CCB streaming mode'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      ccb-failed, network-timeout]
    explanation: >-
      CCB has the hidden machine call back, which needs the caller to be reachable. Here both ends are behind CCB.
    fix:
      - text: >-
          Give the submit host a reachable address and remove its CCB_ADDRESS. If the two do share a network, give
          them the same PRIVATE_NETWORK_NAME.
        who: admin
    references: ["src/ccb/ccb_client.cpp", "docs/admin-manual/networking.rst"]
    examples:
      - '03/02/25 10:00:00 CCBClient: WARNING: trying to connect to startd ep3 via CCB, but this appears to be a connection from one private network to another, which is not supported by CCB.'

  - id: shared-port-socket-path
    category: network
    title: The folder for the shared port's sockets cannot be used
    confidence: high
    symptoms: [daemon-down, missing-slots]
    when:
      - regex: 'socket name.{0,60} is too long|DAEMON_SOCKET_DIR \S+ setting is too long|Unable to determine an appropriate DAEMON_SOCKET_DIR'
      - {regex: 'Failed to start local listener \(USE_SHARED_PORT', confidence: medium}
      - {text: 'Unable to determine my own address, aborting rather than hang', confidence: low}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed]
    explanation: >-
      Daemons are reached through Unix sockets in DAEMON_SOCKET_DIR. The folder must be local and writable, and a
      socket's whole path must fit in about 100 characters.
    ask: [master-log]
    fix:
      - text: >-
          Set DAEMON_SOCKET_DIR to a short path on a local disk that only HTCondor can write to, and restart
          HTCondor.
        who: admin
    references: ["src/condor_io/shared_port_endpoint.cpp"]
    examples:
      - '03/02/25 10:00:00 ERROR: SharedPortEndpoint: full listener socket name is too long. Consider changing DAEMON_SOCKET_DIR to avoid this: /very/long/path'

  - id: worker-cannot-call-home
    category: network
    title: The job cannot connect back to the service that it depends on
    confidence: medium
    symptoms: [failed]
    when:
      - regex: 'Timed out (?:trying to connect|during handshake while connecting) to \W?(?:tcp|tls)://'
      - said: '\b(?:workers?|jobs?) (?:\w+ ){0,2}(?:cannot|can''t|can not|fail to|unable to|never|do not|don''t) (?:connect|reach) (?:back )?(?:to )?the (?:\w+ )?(?:scheduler|manager|submit (?:node|host)|head ?node)'
      - said: '\b(?:worker|execute|compute) nodes? (?:have|has) no (?:outbound |outgoing )?(?:internet|network|connectivity)'
        not: '\b(?:if|how|whether)\b'
      - {fact: exception, where: {type: '(?:.*\.)?(?:ConnectionRefusedError|CommClosedError)'}, confidence: low}
      - {regex: '\[Errno 99\] Cannot assign requested address', confidence: low}
      - regex: 'Waiting to connect to: (?:tcp|tls)://|(?:Nanny|Worker) failed to start in \d+ seconds'
        with: 'Timeout|timed out|never connect|(?:not|n''t) connect'
        confidence: low
    explains: ["category:job-failed", network-no-route]
    explanation: >-
      The job started, but its own connection to another host got no answer. That host listens on an address or
      port that execute hosts cannot reach, or it had already stopped.
    ask: [job-stderr, submit-file]
    fix:
      - text: >-
          Have the service listen on an address that the execute hosts can reach, and ask your administrator which
          ports are open to them.
    references: ["docs/admin-manual/networking.rst"]
    examples:
      - |
        Our HTCondor workers start and then exit:
        OSError: Timed out trying to connect to tcp://192.0.2.8:40211 after 30 s
      - "worker - INFO - Waiting to connect to: tcp://192.0.2.8:40100\nTimeoutError: gave up after 60 seconds"

  - id: connection-closed-by-peer
    category: network
    title: The connection was cut before the exchange finished
    confidence: low
    general: true
    open: true
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'condor_(?:read|write)\(\) failed.{0,120}(?:Connection reset by peer|errno ?= ?(?:104|10054))'
      - {fact: stack, where: {subsystem: 'CEDAR', code: '600[2-489]'}}
      - {fact: stack, where: {subsystem: 'SECMAN', code: '2007|2011'}}
      - said: '\bnetwork (?:outage|glitch|problem|issue|failure|interruption|partition)s?\b'
        not: '\b(?:if|not|no|in case)\b'
      - regex: 'Client and server do not agree on number of ads sent|SharedPortClient: failed to send (?:connect|target id) to|Failed to send (?:ClassAd #\d|EOM) to collector'
    explanation: >-
      The other side, or something in between, closed the connection. A daemon that refuses or dies does that as
      well as a faulty network, and only its log says which.
    ask: [tool-debug, sched-log, collector-log]
    references: ["src/condor_io/condor_rw.cpp"]
    examples:
      - '03/02/25 10:00:00 condor_read() failed: recv(fd=9) returned -1, errno = 104 Connection reset by peer, reading 5 bytes from collector cm.example.edu.'
