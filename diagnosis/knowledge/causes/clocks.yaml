# Clocks that disagree.
schema: 1
causes:
  - id: credential-not-yet-valid
    category: clock-skew
    title: A credential is refused because two clocks disagree
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, held]
    when:
      - regex: 'Clock skew too great|Rewound credential'
      - regex: '(?:certificate|CRL|credential|proxy|token) (?:\S+ ){0,6}(?:is )?not yet valid|You have sent a proxy from the future|token used before issued'
        confidence: medium
      - {regex: '(?:token|certificate|proxy) (?:\S+ ){0,3}(?:issued|starts?|dated) in the future', confidence: medium}
      - {regex: 'token (?:is )?not valid before|token\b.{0,60}\bnbf\b.{0,30}future', confidence: medium}
    explains: [cannot-connect, "category:authentication"]
    explanation: >-
      Tickets, tokens and certificates carry a start time. To the machine that checks this one, that time has not
      come yet or is too far from its own.
    ask: [clocks]
    fix:
      - text: >-
          Compare "date -u" on both machines, and turn on time synchronisation (chrony or NTP) where it is off.
        who: admin
    references: ["src/condor_io/condor_auth_kerberos.cpp", "src/condor_io/condor_auth_ssl.cpp"]
    examples:
      - |
        03/02/25 10:00:00 KERBEROS: Clock skew too great
        AUTHENTICATE:1004:Failed to authenticate using KERBEROS
      - |
        03/02/25 10:00:00   err 9:certificate is not yet valid
        03/02/25 10:00:00 SSL Auth: SSL Authentication failed
      - "SCITOKENS error: Failed to deserialize scitoken: token not valid before 1712048400"

  - id: clock-jumped
    category: clock-skew
    title: The machine's clock jumped
    confidence: medium
    symptoms: [daemon-down, missing-slots, restarting]
    when:
      - regex: 'The system clock jumped (?:approximately )?-?\d+ seconds|Time skip noticed'
    explains: ["category:claim-lost", daemon-hung]
    explanation: >-
      The time changed by a large step, as after a suspend, a paused virtual machine or a manual correction.
      Leases and timers go wrong then, and the master may restart its daemons.
    ask: [system-log]
    fix:
      - text: Keep the clock synchronised with chrony or NTP, and start HTCondor only after it is set.
        who: admin
    references: ["src/condor_master.V6/master.cpp", "src/condor_daemon_core.V6/daemon_core.cpp"]
    examples:
      - '03/02/25 10:00:00 The system clock jumped 5400 seconds unexpectedly. Restarting all daemons'

  - id: clocks-disagree
    category: clock-skew
    title: The clocks of two machines disagree
    confidence: medium
    general: true
    when:
      - regex: 'Clock skew detected|modification time .{0,30}in the future|time stamp .{0,40} in the future'
        confidence: low
      - said: '\bclocks? (?:\S+ ){0,6}(?:is|are|was|were|runs?) (?:\S+ ){0,4}(?:ahead|behind|off by|out of sync|not (?:in )?sync\w*|skewed|wrong)\b'
        not: 'wall.?clock'
      - {said: '\b(?:clock|time) (?:skew|drift)\b', confidence: low, not: '\b(?:no|not|if|how)\b'}
      - {text: 'System clock synchronized: no', confidence: medium}
      - said: '\b(?:ntpd?|chronyd?|time sync\w*) (?:is|was|had) (?:not running|stopped|broken|disabled|off)\b|\bsystem time (?:\w+ ){0,4}(?:is|was) (?:\w+ ){0,3}(?:wrong|off|ahead|behind)\b'
        confidence: low
      - said: '\btime on (?:the |that |our )?(?:\w+ ){1,3}(?:is|was) (?:\w+ ){0,3}(?:ahead|behind)\b'
        not: 'wall|run time|cpu time'
    explains: [all-auth-methods-failed]
    explanation: >-
      HTCondor compares times from different machines for leases, credentials and run times. When the clocks
      differ, these expire early or come out negative.
    ask: [clocks]
    fix:
      - text: Turn on time synchronisation (chrony or NTP) on every machine of the pool.
        who: admin
    references: ["src/condor_daemon_core.V6/daemon_core.cpp"]
    examples:
      - 'The clock on the HTCondor execute node is about ten minutes behind the submit host.'
      - 'On that HTCondor node chronyd was not running.'

requests:
  - id: clocks
    kind: command
    name: date
    platform: unix
    why: The time on both machines, taken at the same moment
    command: date -u
