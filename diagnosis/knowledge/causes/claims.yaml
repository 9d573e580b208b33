# The submit and execute sides of a job lose each other.
schema: 1
causes:
  - id: job-lease-expired
    category: claim-lost
    title: The submit and execute hosts lost contact for longer than the job's lease
    confidence: medium
    symptoms: [restarting]
    when:
      - regex: 'Job disconnected too long|JobLeaseDuration \(\d+ seconds\) expired'
      - regex: 'No reconnect from shadow for \d+ seconds'
    explains: [starter-connection-lost, claim-lease-expired, cannot-connect, connection-refused, daemon-too-busy,
      connection-closed-by-peer, network-timeout, daemon-socket-gone, daemon-saturated]
    explanation: >-
      A job survives a broken connection only until its lease runs out; then it starts again elsewhere. One of the
      two hosts went away (a reboot, or a pilot or cloud machine that ended), or the network between them failed.
    ask: [start-log, shadow-log]
    fix:
      - text: 'The job reruns by itself. To ride out longer outages, lengthen the lease (in seconds):'
        submit: job_lease_duration = 7200
      - text: Check what happened to {host|the execute host} at the time of the disconnection.
        who: admin
    references: ["src/condor_shadow.V6.1/remoteresource.cpp", "src/condor_starter.V6.1/jic_shadow.cpp"]
    examples:
      - |
        024 (88.000.000) 2025-03-02 10:40:00 Job reconnection failed
            Job disconnected too long: JobLeaseDuration (2400 seconds) expired
            Can not reconnect to slot1@ep3.example.edu, rescheduling job
        ...

  - id: job-gone-at-reconnect
    category: claim-lost
    title: The job was gone from the execute host when the shadow reconnected
    confidence: medium
    general: true
    symptoms: [restarting]
    when:
      - text: 'Job not found at execution machine'
      - regex: 'ClaimId \(.*\) and GlobalJobId \(.*\) not found'
    explains: [starter-connection-lost, connection-closed-by-peer, daemon-socket-gone]
    explanation: >-
      The connection to the starter broke, and the execute host no longer knew the job. The starter gave up while
      setting up the job, or it died, or HTCondor restarted there.
    ask: [starter-log, start-log]
    fix:
      - text: The job reruns by itself. If it keeps happening on one machine, tell its administrator.
    references: ["src/condor_shadow.V6.1/remoteresource.cpp", "src/condor_startd.V6/command.cpp"]
    examples:
      - '03/02/25 10:00:00 (88.0) (4012): Reconnect FAILED: Job not found at execution machine'

  - id: claim-lease-expired
    category: claim-lost
    title: The execute host heard nothing from the schedd, and ended the claim
    confidence: medium
    symptoms: [restarting]
    when:
      - text: 'claim lease expired'
      - {text: 'claim no longer recognized by the schedd'}
      - regex: 'Alive failed - couldn''t initiate connection|Couldn''t send ALIVE to schedd|Response problem from schedd \S+ on ALIVE'
    explains: [starter-connection-lost, cannot-connect, connection-refused, connection-closed-by-peer]
    explanation: >-
      A claim lasts only while the startd and the schedd exchange keep-alives. The schedd was down, stalled or cut
      off for too long, so the startd evicted the job.
    ask: [sched-log, master-log]
    fix:
      - text: >-
          On the submit host, look in the SchedLog and MasterLog for a restart or a gap at that time, and check
          that execute hosts can connect to its port 9618.
        who: admin
    references: ["src/condor_startd.V6/claim.cpp"]
    examples:
      - '03/02/25 10:00:00 slot1_2: State change: claim lease expired (condor_schedd gone?), evicting claim'

  - id: shadow-killed
    category: claim-lost
    title: The job's shadow was killed on the submit host
    confidence: medium
    open: true
    symptoms: [restarting]
    when:
      - regex: 'Shadow pid \d+ (?:\S+ ){0,4}died with signal 9\b'
    unless:
      - regex: 'appears hung|because the shadow was hung'
    explains: [starter-connection-lost, claim-released-under-job, connection-closed-by-peer]
    explanation: >-
      Without its shadow the job loses its claim and starts again, and its event log does not say why. The signal
      usually comes from the submit host's out-of-memory killer or from a script.
    ask: [sched-log, shadow-log]
    fix:
      - text: Look in the submit host's kernel and system logs at that second for what sent the signal.
        who: admin
    references: ["src/condor_schedd.V6/schedd.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:71) Shadow pid 4012 died with signal 9 (Killed)'

  - id: claim-refused
    category: claim-lost
    title: The execute host refused to start the job on the matched slot
    confidence: low
    open: true
    symptoms: [idle, restarting]
    when:
      - regex: 'Request to run on .{0,300}was REFUSED|Request was NOT accepted for claim|activate_claim refused'
      - {fact: hold, where: {code: '1006|102[6-9]|103[0-6]'}}
      - regex: 'Failed to send REQUEST_CLAIM|WARNING: Current match timed out|State change: match timed out'
      - regex: 'claiming protocol failed|Refusing request to claim Resource|Failed to request claim from startd|slot can''t be split to allocate a dynamic slot'
    explanation: >-
      The match was made, but the claim had ended or the slot had changed by the time the job arrived. Now and
      then that is normal and the job is matched again. If it repeats, the StartLog gives the reason.
    ask: [start-log, sched-log]
    references: ["src/condor_shadow.V6.1/remoteresource.cpp", "src/condor_startd.V6/command.cpp"]
    examples:
      - '03/02/25 10:00:00 (88.0) (4012): Request to run on slot1_4@ep3.example.edu <192.0.2.30:9618> was REFUSED'
      - '03/02/25 10:00:00 slot1: State change: claiming protocol failed'

  - id: starter-connection-lost
    category: claim-lost
    title: The shadow and the starter lost their connection while the job ran
    confidence: medium
    general: true
    open: true
    symptoms: [restarting]
    when:
      - regex: 'Socket between submit and execute hosts closed unexpectedly|Can no longer talk to (?:condor_)?starter'
      - regex: 'Job reconnection failed|Reconnect FAILED|Can not reconnect to \S+ rescheduling'
      - {fact: hold, where: {code: '1008'}}
      - {regex: 'Job disconnected, attempting to reconnect|Lost connection to shadow', confidence: low}
      - said: '\bjobs? (?:\w+ ){0,3}disconnect(?:s|ed|ing)\b|lost (?:the |its |their )?(?:connection|contact) (?:to|with) the (?:shadow|starter|startd|execute)'
        confidence: low
      - regex: 'Failed to send Alive to schedd|Error sending signals to starter|Can not reconnect to slot'
        confidence: low
      - said: '\bshadows? (?:\w+ ){0,2}(?:loses?|lost) (?:\w+ )?(?:contact|connection)|\b(?:job|claim) lease (?:\w+ )?(?:expire[sd]|ran out|runs out)|\bjobs? (?:\w+ ){0,2}(?:fails?|failed|unable) to reconnect|\b(?:worker|execute|compute) nodes? (?:\w+ )?(?:rebooted|crashed|went (?:down|away)|vanished|disappeared) (?:while|during|under|mid)'
        confidence: low
    unless:
      - {fact: hold, where: {code: '[1-9]|[1-4]\d'}}
    explanation: >-
      The connection between the submit and execute hosts closed without a goodbye. The starter died, its machine
      went away, or a firewall dropped the idle connection; the execute host's logs tell which.
    ask: [starter-log, start-log, shadow-log]
    references: ["src/condor_shadow.V6.1/NTreceivers.cpp", "src/condor_shadow.V6.1/remoteresource.cpp"]
    examples:
      - |
        022 (88.000.000) 2025-03-02 10:00:00 Job disconnected, attempting to reconnect
            Socket between submit and execute hosts closed unexpectedly
            Trying to reconnect to slot1@ep3.example.edu <192.0.2.30:9618>
        ...
      - 'The worker node rebooted while my HTCondor job was on it.'
