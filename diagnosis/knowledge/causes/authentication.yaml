# Two parties cannot prove who they are: methods, FS, IDTOKENS and passwords.
schema: 1
causes:
  - id: no-common-auth-method
    category: authentication
    title: The client and the daemon have no authentication method in common
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - {fact: stack, where: {subsystem: 'AUTHENTICATE', code: '1003'}}
      - regex: 'Protocol Error: No auth methods|no auth methods in response ad|AUTHENTICATE: no available authentication methods succeeded'
        confidence: medium
    supports:
      - regex: 'HANDSHAKE: in handshake\(my_methods|SECMAN: Auth methods:|required authentication with .* failed'
    unless:
      - regex: 'AUTHENTICATE:1004|Failed to authenticate using'
    explains: [cannot-connect, collector-unreachable, authentication-failed, connection-closed-by-peer,
      no-machines-in-pool]
    explanation: >-
      Authentication failed, and no method is named as tried. The two sides list different methods, or the client
      left out those for which it has no credential, such as IDTOKENS without a token.
    ask: [security-settings, tool-debug, token-list]
    fix:
      - text: >-
          Check which methods you offer. A setting in your environment or in ~/.condor/user_config overrides the
          site's; remove it if so. This shows them:
        command: condor_config_val -dump AUTHENTICATION_METHODS
      - text: >-
          See that the daemon's list has a method for which the client has a credential: FS on the same machine,
          IDTOKENS or SSL from another.
        who: admin
    references: ["src/condor_io/authentication.cpp", "src/condor_io/condor_secman.cpp", "docs/admin-manual/security.rst"]
    examples:
      - |
        ERROR: Failed to connect to local queue manager
        AUTHENTICATE:1003:Failed to authenticate with any method
      - 'SECMAN:2005:Protocol Error: No auth methods.'
    counter_examples:
      - 'AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using SSL'

  - id: all-auth-methods-failed
    category: authentication
    title: Every authentication method that was tried failed
    confidence: high
    general: true
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - {fact: stack, where: {subsystem: 'AUTHENTICATE', code: '1004'}}
      - regex: 'Failed to authenticate using \w+'
    explains: [cannot-connect, collector-unreachable, daemon-not-advertised, authentication-failed,
      connection-closed-by-peer, no-machines-in-pool]
    explanation: >-
      The client could not prove who it is. Each method that was tried is listed, and most are expected to fail:
      the one that matters is the one your pool uses. FS works only on the daemon's own machine.
    ask: [tool-debug, token-list]
    fix:
      - text: >-
          Check that you hold a valid credential of the kind that your pool uses: a token, a Kerberos ticket or a
          certificate. This shows each attempt:
        command: _condor_TOOL_DEBUG=D_SECURITY condor_ping -debug -type SCHEDD WRITE
      - text: Look for the daemon's own reason in its log, on a DC_AUTHENTICATE line at the same time.
        who: admin
    references: ["src/condor_io/authentication.cpp", "docs/admin-manual/security.rst"]
    examples:
      - 'AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using SSL|AUTHENTICATE:1004:Failed to authenticate using FS'

  - id: connection-not-authenticated
    category: authentication
    title: The client did not authenticate, and this command needs a known user
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - text: 'did not result in a valid mapped user name'
      - regex: 'Client is not authenticated and owner is undefined|Owner is UNDEFINED, but client not authenticated|Authentication is required for this authorization but it was not used'
      - {text: 'QMGT command failed: anonymous user not permitted', confidence: low}
      - regex: 'Authentication is required to set attributes'
    explains: [cannot-connect, authentication-failed, connection-closed-by-peer]
    explanation: >-
      The connection ended up with no user name, because no method succeeded or the identity has no entry in the
      map file. Submitting or changing jobs needs one.
    ask: [schedd-security, token-list]
    fix:
      - text: >-
          Check that the account that runs the client has a credential for this pool, and see who the schedd takes
          you to be:
        command: condor_ping -verbose -type SCHEDD WRITE
      - text: >-
          Read the "reason for authentication failure" line that follows in the daemon's log; D_SECURITY adds each
          step.
        who: admin
    references: ["src/condor_daemon_core.V6/daemon_command.cpp", "docs/admin-manual/security.rst"]
    examples:
      - '03/02/25 10:00:00 (pid:71) DC_AUTHENTICATE: authentication of <192.0.2.9:40112> did not result in a valid mapped user name, which is required for this command (478 ACT_ON_JOBS), so aborting.'

  - id: fs-authentication-failed
    category: authentication
    title: The client and the daemon do not share a temporary folder, which FS authentication needs
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'FS(?:_REMOTE)?:100\d:(?:Unable to lstat|Bad attributes on|mkdir\(|Client unable to create dir|Server Error|condor_mkstemp|Unable to lookup uid)'
      - regex: 'Unable to lstat\(\S*/FS_|FS_REMOTE_DIR is likely misconfigured'
    unless:
      - regex: 'Failed to authenticate using (?:IDTOKENS?|TOKEN|SSL|GSI|KERBEROS|SCITOKENS|PASSWORD|MUNGE)'
    explains: [cannot-connect, collector-unreachable, all-auth-methods-failed, authentication-failed,
      connection-not-authenticated]
    explanation: >-
      With FS, the client proves who it is by creating a folder in /tmp for the daemon to inspect. That fails from
      another machine, from a container or service with its own /tmp, and when /tmp is not writable.
    fix:
      - text: >-
          Run the command on the daemon's own host, with the host's /tmp. From anywhere else, use a token: run
          condor_token_fetch on that host, and put the result in ~/.condor/tokens.d.
    references: ["src/condor_io/condor_auth_fs.cpp", "docs/admin-manual/security.rst"]
    examples:
      - 'AUTHENTICATE:1004:Failed to authenticate using FS|FS:1004:Unable to lstat(/tmp/FS_XXXq1w2e3)'

  - id: idtoken-missing
    category: authentication
    title: The client has no token that this pool accepts
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - regex: 'TOKEN: No token found|There was no token present|Unable to find any tokens for owner'
      - regex: 'Token requested(?:; please ask| not yet approved)|please ask collector \S+ admin to approve request ID'
      - said: '\b(?:no|without an?|missing(?: an| the)?) idtokens?\b|\bidtokens? (?:file )?(?:is|was|are|were) (?:missing|not (?:found|copied|installed|there))'
        confidence: low
    needs:
      - regex: 'Failed to authenticate|DENIED|authentication (?:with|of) .*failed|approve'
    explains: [cannot-connect, collector-unreachable, authentication-failed, no-common-auth-method,
      no-machines-in-pool]
    explanation: >-
      IDTOKENS needs a token from this pool in ~/.condor/tokens.d, or in /etc/condor/tokens.d for daemons and
      root. The client has none there, or has asked for one that is not yet approved.
    ask: [token-list, tool-debug]
    fix:
      - text: >-
          Run condor_token_list as the account that fails. If it lists nothing, get a token with
          condor_token_fetch on the submit host, or from the administrator.
      - text: >-
          If a request is waiting and you recognise it, approve it with condor_token_request_approve. This lists
          them:
        who: admin
        command: condor_token_request_list
    references: ["src/condor_io/condor_auth_passwd.cpp", "docs/admin-manual/security.rst"]
    examples:
      - '03/02/25 10:00:00 Token requested not yet approved; please ask collector cm.example.edu admin to approve request ID 4410927.'

  - id: idtoken-wrong-issuer
    category: authentication
    title: The token was issued for another trust domain or with another key
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - regex: 'Ignoring token as it (?:is from trust domain|was signed with key)'
      - text: 'No compatible security key found'
    needs:
      - regex: 'Failed to authenticate|DENIED|authentication (?:with|of) .*failed|No token found|No auth methods|Failed to start non-blocking update'
    explains: [cannot-connect, collector-unreachable, authentication-failed, no-common-auth-method, idtoken-missing,
      all-auth-methods-failed]
    explanation: >-
      A token is offered only if its issuer equals the daemon's TRUST_DOMAIN and the daemon has the key that
      signed it. The default TRUST_DOMAIN changed in 10.0, which shuts out older tokens.
    ask: [token-list, security-settings]
    fix:
      - text: >-
          Compare "iss" and "kid" in condor_token_list with the daemon's trust domain and key files. Issue a new
          token there, or set TRUST_DOMAIN to the old issuer. This shows the domain and where the keys are:
        who: admin
        command: condor_config_val TRUST_DOMAIN SEC_PASSWORD_DIRECTORY
    references: ["src/condor_io/condor_auth_passwd.cpp", "V10_0_9:docs/version-history/upgrading-from-9-0-to-10-0-versions.rst"]
    examples:
      - |
        03/02/25 10:00:00 Ignoring token as it is from trust domain old.example.edu (server trust domain is example.edu).
        03/02/25 10:00:00 TOKEN: No token found.

  - id: idtoken-expired
    category: authentication
    title: The token has expired or was revoked
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - regex: 'User token has been expired for|User token age \(\d+\) is greater than max age|User token with payload .* has been revoked'
      - said: '\bidtokens? (?:\w+ ){0,2}expired'
        confidence: medium
    explains: [cannot-connect, collector-unreachable, authentication-failed, no-common-auth-method,
      all-auth-methods-failed, connection-not-authenticated, idtoken-missing]
    explanation: The daemon recognised the token but no longer accepts it.
    fix:
      - text: 'Get a new token and remove the old file from tokens.d. This shows when each one ends, as "exp":'
        command: condor_token_list
    references: ["src/condor_io/condor_auth_passwd.cpp"]
    examples:
      - '03/02/25 10:00:00 User token has been expired for 86012 seconds.'

  - id: signing-key-unreadable
    category: authentication
    title: The pool's signing key or password is missing or cannot be read
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - regex: 'Failed to (?:fetch (?:POOL key|pool password|key named)|read token signing key)|Failed to read file \S+ securely'
        not: '\bCRED:|_credentials/'
      - regex: 'read_secure_file\(\S*(?:passwords\.d|pool_password|POOL)\S*\): Failed|SEC_PASSWORD_FILE (?:is )?not defined'
        confidence: medium
      - {text: 'Failed to generate a token', confidence: medium}
      - regex: 'Server does not have a signing key configured|No master pool token key setup|SEC_PASSWORD_DIRECTORY is undefined|error writing password file'
    explains: [cannot-connect, collector-unreachable, authentication-failed, no-common-auth-method,
      all-auth-methods-failed]
    explanation: >-
      Tokens are issued and checked with a key file, by default /etc/condor/passwords.d/POOL, which only root can
      read. It is not there, or this account may not read it.
    ask: [security-settings]
    fix:
      - text: >-
          Run condor_token_create as root on a host that has the key. If a daemon reports this, copy the key from
          the central manager, owned by root with mode 0600.
        who: admin
    references: ["src/condor_io/condor_auth_passwd.cpp", "docs/admin-manual/security.rst"]
    examples:
      - |
        Failed to generate a token.
        TOKEN:1:Failed to read file /etc/condor/passwords.d/POOL securely.
      - 'TOKEN_UTILS:4:Server does not have a signing key configured.'
    counter_examples:
      - 'CRED:1:Failed to read file /var/lib/condor/oauth_credentials/kim/box.use securely.'

  - id: secret-file-too-open
    category: authentication
    title: A token or key file is ignored because of its owner or mode
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - regex: 'read_secure_file\((?P<path>[^)]+)\): file must (?:be owned|not be readable)'
    explains: [cannot-connect, collector-unreachable, authentication-failed, no-common-auth-method,
      all-auth-methods-failed, signing-key-unreadable, idtoken-missing]
    explanation: >-
      HTCondor reads a secret only if the file belongs to the account that uses it (root, for daemons) and nobody
      else can read it.
    fix:
      - text: 'Check with "ls -l" that the file belongs to that account. Then close it to others:'
        command: chmod 600 {path}
    references: ["src/condor_utils/secure_file.cpp"]
    examples:
      - '03/02/25 10:00:00 ERROR: read_secure_file(/etc/condor/passwords.d/POOL): file must not be readable by others'

  - id: pool-secret-differs
    category: authentication
    title: The two machines do not share the same pool password or signing key
    confidence: medium
    symptoms: [daemon-down, missing-slots, idle, cannot-submit, tool-fails]
    when:
      - regex: 'Hash supplied by (?:server|client) doesn''t match|PW: WARNING: client ID .* do not match'
      - {text: 'Failed to authenticate using PASSWORD', not: 'using (?:IDTOKENS|GSI|SSL|KERBEROS|SCITOKENS)'}
    explains: [cannot-connect, collector-unreachable, authentication-failed, no-machines-in-pool, all-auth-methods-failed]
    explanation: >-
      Both sides must derive the same key from the secret. One has a different file or none, or the token was
      signed with a key that has since been replaced. A stray newline in the file is enough.
    ask: [collector-security, security-settings]
    fix:
      - text: >-
          Compare checksums of the password file on both machines, and copy it from the central manager if they
          differ. Tokens made with an old key must be issued again.
        who: admin
    references: ["src/condor_io/condor_auth_passwd.cpp", "docs/admin-manual/security.rst"]
    examples:
      - '03/02/25 10:00:00 Hash supplied by server doesn''t match that calculated by the client.'
      - "04/02/24 09:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using PASSWORD\n\nThe new workers do not join the pool."

  - id: security-levels-incompatible
    category: authentication
    title: The two sides cannot agree on authentication, encryption or integrity
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - {text: 'DC_AUTHENTICATE: Unable to reconcile', confidence: high}
      - regex: 'provided no crypto method to use|suggested a crypto method|no crypto available|Failed to establish a crypto key'
        confidence: high
      - regex: '(?:Encryption|Integrity) is required for this authorization but|Used authentication method \S+ is not valid for permission level'
        confidence: high
      - {text: 'Connection closed during command authorization', confidence: low}
    explains: [cannot-connect, collector-unreachable, connection-closed-by-peer, authentication-failed,
      permission-denied-by-policy]
    explanation: >-
      One side requires what the other has set to NEVER, or their lists of ciphers or methods do not overlap, so
      the daemon hangs up. A much older client does this too.
    ask: [security-settings, sched-log, version]
    fix:
      - text: >-
          Compare the SEC_ settings of both sides, and raise the weaker one to match. This shows what differs from
          the defaults:
        who: admin
        command: condor_config_val -summary
    references: ["src/condor_daemon_core.V6/daemon_command.cpp", "src/condor_io/condor_secman.cpp", "docs/admin-manual/security.rst"]
    examples:
      - '03/02/25 10:00:00 (pid:71) DC_AUTHENTICATE: Unable to reconcile!'

  - id: munge-failed
    category: authentication
    title: MUNGE authentication failed
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'MUNGE:\d+:(?:Client|Server) (?:had )?error|AUTHENTICATE_MUNGE: (?:Client|Server) (?:had )?error'
    explains: [cannot-connect, all-auth-methods-failed, authentication-failed]
    explanation: >-
      The munged service is not running on one side, the two sides have different keys, or their clocks are far
      apart.
    fix:
      - text: Check that munged runs on both machines with the same key. "munge -n | unmunge" tests it on each.
        who: admin
    references: ["src/condor_io/condor_auth_munge.cpp"]
    examples:
      - 'AUTHENTICATE:1004:Failed to authenticate using MUNGE|MUNGE:1000:Client error: 6: Socket communication error'

  - id: authentication-failed
    category: authentication
    title: The client and the daemon could not authenticate each other
    confidence: medium
    general: true
    open: true
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots, idle]
    when:
      - regex: 'DC_AUTHENTICATE: (?:required authentication of \S+ failed|reason for authentication failure)|SECMAN: required authentication with .* failed'
      - {fact: stack, where: {subsystem: 'AUTHENTICATE', code: '100[1257]'}}
      - regex: 'AUTHENTICATE: handshake failed|Failed to authenticate with any method'
      - said: '\b(?:idtokens?|scitokens?|token|ssl|gsi|kerberos|password|condor|schedd|collector) auth\w* (?:\w+ ){0,2}(?:fail|error|broken|not work|doesn''t work)'
        confidence: low
      - {said: '\b(?:cannot|can''t|unable to|fails? to|failed to|could not) authenticate\b', confidence: low}
      - text: 'Authentication Failed, MethodsTried'
      - {fact: stack, where: {subsystem: 'SECMAN', code: '2004'}, not: 'with TCP', confidence: low}
      - regex: 'Failure performing handshake|Failed to securely exchange session key|authenticated remote host does not match connection address|Failure to (?:spool job files|update GSI cred) - Authentication failed|Failed to act on jobs - Authentication failed'
      - regex: 'KERBEROS: (?:Could not authenticate|Authentication failed)|Unable to initialize kerberos|DCSchedd\S*.{0,30} authentication failure|Authentication Error: \w+:\d|SECMAN: no auth method|AUTHENTICATE:\d+:Plugin '
      - regex: 'Failed to (?:request a (?:session|new) token|retrieve a new token|exchange SciToken|get a status update for token request)|Remote token fetch failed|Failed to decode (?:provided JWT|\d+ JWT lines)|Message Digest/MAC verification failed|IO: Failed to unwrap the packet'
        confidence: low
      - said: '\bauthenticat(?:ion|ing) (?:to|with|against|between) (?:\w+ ){1,4}(?:fails?|failed|is broken|breaks)|\b(?:idtokens?|scitokens?|pool password) (?:\w+ ){0,2}(?:rejected|refused|not accepted|(?:does not|doesn''t|do not) match)'
        confidence: low
    explains: [cannot-connect, collector-unreachable]
    explanation: >-
      The two sides could not establish who they are. A trace from the client, and the daemon's log at the same
      moment, will show at which step.
    ask: [tool-debug, sched-log, security-settings]
    references: ["src/condor_io/authentication.cpp", "src/condor_daemon_core.V6/daemon_command.cpp"]
    examples:
      - '03/02/25 10:00:00 DC_AUTHENTICATE: required authentication of 192.0.2.9 failed: AUTHENTICATE:1002:Failure performing handshake'
      - 'SCHEDD:4001:Failed to act on jobs - Authentication failed'
      - 'Failed to request a session token: DAEMON:1:Failed to create token request ClassAd'
      - 'Since Monday the idtoken is rejected by the collector.'

requests:
  - id: security-settings
    kind: command
    name: condor_config_val -dump
    why: The authentication methods and access lists in force, from both machines
    command: condor_config_val -dump _AUTHENTICATION _CRYPTO_METHODS ^ALLOW_ ^DENY_ TRUST_DOMAIN
    shown_by: [{regex: '^SEC_\w+_AUTHENTICATION_METHODS ='}]
