# The peer is known but not allowed, and which account a job runs as.
schema: 1
causes:
  - id: permission-denied-by-policy
    category: authorization
    title: The daemon's access list does not allow this client
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - regex: 'PERMISSION DENIED to (?P<user>\S+(?: user)?) from host (?P<peer>\S+) for .{0,80}access level (?P<level>\w+)'
        not: unauthenticated
      - regex: 'PERMISSION DENIED to \S+(?: user)? from host|DaemonCore: PERMISSION DENIED for \d+|authorization policy contains no matching'
        not: unauthenticated
      - regex: 'Received "?DENIED"? from server for user (?P<user>\S+)'
        not: unauthenticated
      - {fact: stack, where: {subsystem: 'SECMAN', code: '2010'}, not: unauthenticated}
      - regex: '(?:PERMISSION DENIED to|"?DENIED"? from server for user) (?P<user>unauthenticated(?:@unmapped| user))(?:.{0,120}access level (?P<level>\w+))?'
        confidence: medium
        note: the client did not authenticate, which may be the real fault
    explains: [cannot-connect, collector-unreachable, daemon-not-advertised, no-machines-in-pool,
      connection-closed-by-peer, claim-refused, not-authorized, idtoken-missing]
    explanation: >-
      The daemon took the client to be {user|the identity shown}, and no ALLOW entry for this kind of command
      matches that identity and host.
    ask: [security-settings, tool-debug]
    fix:
      - text: >-
          If this client should have access, add its identity to ALLOW_{level|WRITE} (or the level that the
          daemon's log names) on the daemon's host, and run condor_reconfig. Never add "*" or an
          unauthenticated identity: give such a client a token instead. This shows the lists:
        who: admin
        command: condor_config_val -dump ^ALLOW_ ^DENY_
    references: ["src/condor_daemon_core.V6/daemon_core.cpp", "src/condor_io/condor_ipverify.cpp", "docs/admin-manual/security.rst"]
    examples:
      - '03/02/25 10:00:00 PERMISSION DENIED to condor@ep3.example.edu from host 192.0.2.30 for command 0 (UPDATE_STARTD_AD), access level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy contains no matching ALLOW entry for this request'
      - 'SECMAN:2010:Received "DENIED" from server for user kim@example.edu using method IDTOKENS.'

  - id: denied-by-deny-list
    category: authorization
    title: The client is shut out by a DENY entry or an empty ALLOW list
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - regex: '(?P<level>\w+) authorization policy denies (?:IP address|hostname|all access)'
    explains: [cannot-connect, collector-unreachable, permission-denied-by-policy, no-machines-in-pool,
      idtoken-missing, not-authorized]
    explanation: A DENY entry wins over any ALLOW entry, and a level whose ALLOW list is empty admits nobody.
    fix:
      - text: >-
          If that is not intended, correct DENY_{level|WRITE} or ALLOW_{level|WRITE} on the daemon's host, and run
          condor_reconfig. This shows the lists:
        who: admin
        command: condor_config_val -dump ^ALLOW_ ^DENY_
    references: ["src/condor_io/condor_ipverify.cpp", "docs/admin-manual/security.rst"]
    examples:
      - '03/02/25 10:00:00 PERMISSION DENIED to kim@example.edu from host 192.0.2.9 for command 1112 (QMGMT_WRITE_CMD), access level WRITE: reason: WRITE authorization policy denies IP address 192.0.2.9'

  - id: identity-not-mapped
    category: authorization
    title: The client authenticated, but the map file has no entry for it
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'Failed to map (?:SCITOKENS|SSL) authenticated identity'
      - regex: '(?:DENIED to|for user) (?:gsi|ssl|scitokens|kerberos)@unmapped'
      - {regex: 'you are not in the server''s authorization file|Globus-based mapping failed', confidence: medium}
      - regex: 'Remote Mapping: (?:gsi|ssl|scitokens|kerberos)@unmapped'
      - regex: 'Failed to map SciToken to a local identity'
      - said: '\b(?:DN|subject|issuer|identity) (?:\w+ ){0,2}(?:missing from|not in|not listed in) (?:the |our )?\S*map ?-?file|\bmap ?-?file (?:has no|lacks|is missing|does not (?:have|contain|list))'
        confidence: medium
    explains: [cannot-connect, permission-denied-by-policy, connection-not-authenticated, all-auth-methods-failed,
      no-common-auth-method, authentication-failed, gsi-failed]
    explanation: >-
      The certificate or token is valid, but nothing turns its subject into a local user name, so the daemon
      allows it nothing.
    ask: [schedd-security]
    fix:
      - text: >-
          Add a line for that subject (for a token: its issuer and subject) to the map file, and run
          condor_reconfig. On a CE the files are in /etc/condor-ce/mapfiles.d; elsewhere this shows the path:
        who: admin
        command: condor_config_val -dump MAPFILE
    references: ["src/condor_io/condor_auth_ssl.cpp", "src/condor_io/authentication.cpp", "docs/admin-manual/security.rst"]
    examples:
      - '03/02/25 10:00:00 Failed to map SCITOKENS authenticated identity ''https://issuer.example.org,kim'', failing authentication to give another authentication method a go.'
      - 'SECMAN:2010:Received "DENIED" from server for user gsi@unmapped using method GSI.'
      - 'The new frontend''s DN is missing from the condor_mapfile.'
      - |
        03/02/25 10:00:00 Failed to map SSL authenticated identity '/O=Lab/CN=kim', failing authentication to give another authentication method a go.
        03/02/25 10:00:00 DC_AUTHENTICATE: required authentication of 192.0.2.7 failed: AUTHENTICATE:1003:Failed to authenticate with any method

  - id: map-file-invalid
    category: authorization
    title: The map file has a line that cannot be parsed
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'Error parsing \S*map\S* at line \d+|Error parsing line \d+ of \S*map|Error compiling expression ''.*'' (?:at line|--)'
      - {regex: 'Could not open (?:canonicalization|usermap) file', confidence: medium}
    explains: [permission-denied-by-policy, identity-not-mapped, connection-not-authenticated]
    explanation: >-
      Identities that depend on that line are not mapped, and so are refused. Since 10.0 regular expressions are
      checked more strictly: a hyphen inside brackets must come last or be escaped.
    ask: [config-summary]
    fix:
      - text: Correct the line (method, pattern, user name), then run condor_reconfig.
        who: admin
    references: ["src/condor_io/authentication.cpp", "V10_0_9:docs/version-history/upgrading-from-9-0-to-10-0-versions.rst"]
    examples:
      - '03/02/25 10:00:00 AUTHENTICATION: Error parsing /etc/condor/certificate_mapfile at line 7'

  - id: token-scope-too-narrow
    category: authorization
    title: The token is valid but does not cover this operation
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - regex: 'resulted in a limited authorization which did not include this command|permission is not included in the authentication bounding set'
    explains: [cannot-connect, permission-denied-by-policy, collector-unreachable, no-machines-in-pool]
    explanation: A token can be limited to some access levels, and this command needs one that it lacks.
    fix:
      - text: >-
          Issue a token with the levels needed: READ and WRITE to submit, ADVERTISE_STARTD and ADVERTISE_MASTER
          for an execute host. This shows each token's levels, as "scope":
        who: admin
        command: condor_token_list
    references: ["src/condor_daemon_core.V6/daemon_command.cpp", "src/condor_io/condor_secman.cpp"]
    examples:
      - '03/02/25 10:00:00 DC_AUTHENTICATE: authentication of <192.0.2.9:40112> was successful but resulted in a limited authorization which did not include this command (1112 QMGMT_WRITE_CMD), so aborting.'

  - id: not-job-owner
    category: authorization
    title: Only the job's owner or a queue administrator may change it
    confidence: high
    symptoms: [cannot-submit, tool-fails]
    when:
      - regex: 'Permission denied to (?:remove|hold|release|vacate|suspend|continue|fast-vacate|force removal of) job'
      - regex: 'OwnerCheck(?:\(\S+\) failed| reject, ''\S+'' not ad owner)|not authorized to edit job|cannot allow user \S+ to spool files'
      - regex: 'may not change attributes for jobs they do not own'
      - {regex: 'is not the (?:job''s )?owner', with: 'condor_(?:rm|hold|release|qedit)', confidence: medium}
    explains: [cannot-connect, not-authorized, connection-not-authenticated]
    explanation: >-
      The schedd takes you to be somebody other than the job's owner. That also happens to your own jobs if you
      authenticate in another way, or with another domain, than when you submitted.
    fix:
      - text: 'Compare the job''s User attribute with the identity shown here:'
        command: condor_ping -verbose -type SCHEDD WRITE
      - text: An account that must manage other people's jobs belongs in QUEUE_SUPER_USERS.
        who: admin
    references: ["src/condor_schedd.V6/qmgmt.cpp", "src/condor_daemon_client/dc_schedd.cpp"]
    examples:
      - 'Permission denied to remove job 412.0'
      - 'QMGMT:13:User kim may not change attributes for jobs they do not own (job 41.0)'
      - "condor_rm: user portal is not the owner"

  - id: cannot-submit-as-other-user
    category: authorization
    title: The job names an owner other than the user who submits it
    confidence: medium
    symptoms: [cannot-submit, tool-fails]
    when:
      - regex: '(?:SetEffectiveOwner|SetAttribute) security violation|Setting (?:job )?owner to .{1,100} is not permitted|Queue super user not allowed to set owner'
        not: 'not a valid user account|owner to "?(?:root|condor)\b'
      - regex: 'Failed to set Owner="?\S+ for job|Unable to set effective owner|SetEffectiveOwner\(\S*\) failed'
      - {fact: stack, where: {subsystem: 'SCHEDD', code: '4004'}}
    explains: [cannot-connect, not-authorized, "category:submit-error"]
    explanation: >-
      The schedd only accepts jobs for the user that the connection authenticated as. Your local name differs from
      the mapped one, or a service is submitting on behalf of others.
    ask: [ping, sched-log]
    fix:
      - text: 'Remove any Owner line from the submit description, and check how you are mapped:'
        command: condor_ping -verbose -type SCHEDD WRITE
      - text: >-
          A trusted service needs its account in QUEUE_SUPER_USERS, and the users that it acts for must match
          QUEUE_SUPER_USER_MAY_IMPERSONATE.
        who: admin
    references: ["src/condor_schedd.V6/qmgmt.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:71) SetAttribute security violation: setting owner to "kim" when active owner is "portal"'

  - id: attribute-protected
    category: authorization
    title: The schedd does not let you change that job attribute
    confidence: medium
    when:
      - regex: 'Update of (?:immutable|protected|secure) attribute|of protected attribute (?:\w+ )?denied'
      - regex: 'Attempt to edit (?:secure|immutable) attribute'
    explanation: The schedd keeps some attributes fixed, and lets only queue administrators change some others.
    fix:
      - text: Submit the job again with the value that you need, or ask an administrator.
    references: ["src/condor_schedd.V6/qmgmt.cpp"]
    examples:
      - |
        $ condor_qedit 41.0 ClusterId 7
        Update of immutable attribute "ClusterId" is not allowed.
      - 'QMGMT:13:Attempt to edit immutable attribute ClusterId in job 41.0'

  - id: user-disabled
    category: authorization
    title: Your account is not enabled on this submit host
    confidence: high
    symptoms: [cannot-submit, tool-fails]
    when:
      - regex: 'rejecting attempt by disabled user|\bUser \S+@\S+ is disabled|(?:ERROR|SCHEDD\S*):? ?User \S+ is disabled'
      - regex: 'only users with domain \S+ can submit jobs'
      - regex: 'Use condor_qusers to add user|fail because no User record for|SCHEDD:\d+:(?:Unknown User \S|Project \S+ is suspended)'
    explains: [cannot-connect, "category:submit-error"]
    explanation: >-
      The schedd keeps a record of who may submit, and refuses new jobs from this user. Jobs already queued go on.
    fix:
      - text: 'If the user should be able to submit, use condor_qusers -add or -enable. This lists the users:'
        who: admin
        command: condor_qusers
    references: ["src/condor_schedd.V6/qmgmt.cpp", "v23.9.6:docs/version-history/upgrading-from-10-0-to-23-0-versions.rst"]
    examples:
      - |
        ERROR: Failed to create cluster
        SCHEDD:1:User kim@example.edu is disabled : over quota
      - 'SCHEDD:13:Unknown User kim@example.edu. Use condor_qusers to add user before submitting jobs.'

  - id: server-not-trusted
    category: authorization
    title: The client's own configuration does not trust this daemon
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - text: 'DENIED authorization of server'
    explains: [cannot-connect, collector-unreachable]
    explanation: >-
      The client checks the daemon's identity against ALLOW_CLIENT and DENY_CLIENT, and it did not pass.
    fix:
      - text: If the daemon is the right one, add its identity to ALLOW_CLIENT on the client's machine.
        who: admin
    references: ["src/condor_io/condor_secman.cpp"]
    examples:
      - 'SECMAN:2009:DENIED authorization of server ''condor@example.edu/192.0.2.14'' (I am acting as the client): reason: CLIENT authorization policy contains no match'

  - id: not-authorized
    category: authorization
    title: The daemon refused the request
    confidence: low
    general: true
    open: true
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'DC_AUTHENTICATE: Command not authorized|Authorized: FALSE'
      - said: '\b(?:schedd|collector|condor_\w+|pool|CE)\b.{0,50}\b(?:not authori[sz]ed|authori[sz]ation (?:fail|error|denied)|denies|is denied)'
      - regex: '^(?:\(cid:\d+\) )?Authorization Denied'
      - regex: 'Potential security problem, request refused|Attempt to (?:un)?set configuration "|Not authorized to query remote daemon|Insufficient privilege to approve request|requested to set the priority factor of .* not authorized|Not an administrator and authorization maps'
        confidence: medium
      - regex: '(?:Error|Exception): (?:Unable to edit job|Error when performing action on the schedd|Failed to set remote daemon parameter)|Failed to set attribute "\w+" (?:for job|by constraint)|ransaction failed\. No attributes were set'
      - {regex: 'does not have permissions? for (?:READ|WRITE|DAEMON|ADMINISTRATOR)\b', confidence: medium}
      - said: '\b(?:not in|missing from|not (?:listed|included) in|not covered by) (?:the |our )?\W?(?:ALLOW_[A-Z]+|QUEUE_SUPER_USERS)|\b(?:ALLOW_[A-Z_]+|QUEUE_SUPER_USERS)\W? (?:lacks|does not (?:include|list|contain|cover)|only (?:lists|allows))'
        confidence: medium
      - said: '\b(?:not|n''t) (?:authori[sz]ed|allowed|permitted) to (?:submit to|query|advertise to|write to|join) (?:the |our |that )?(?:schedd|collector|pool|CE\b)'
      - {said: 'queue.super.?user', also: 'refus|denied|cannot|can''t|fail'}
    explains: [cannot-connect]
    explanation: >-
      The daemon would not do this for this client, most often because it lacks the right. The daemon's log names
      the identity that it saw and the access level that was needed.
    ask: [ping, sched-log, security-settings]
    references: ["src/condor_daemon_core.V6/daemon_command.cpp"]
    examples:
      - '03/02/25 10:00:00 DC_AUTHENTICATE: Command not authorized, done!'
      - 'Attempt to set configuration "START = false" on startd ep3 <192.0.2.30:9618> failed.'
      - 'htcondor.HTCondorIOError: Unable to edit job'
      - 'The new machines are not listed in ALLOW_DAEMON on the collector.'
      - "The portal cannot edit jobs, although we made it a queue superuser."
