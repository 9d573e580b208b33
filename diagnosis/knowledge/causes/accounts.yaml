# Which account a job or daemon runs as.
schema: 1
causes:
  - id: account-unknown-on-execute-host
    category: user-mapping
    title: The job's owner has no account on the execute host
    confidence: high
    symptoms: [held, idle, restarting]
    when:
      - regex: 'Uid for "(?P<user>[^"]+)" not found in passwd file|not found in passwd file and SOFT_UID_DOMAIN'
    explains: [cannot-switch-user, "category:claim-lost", shadow-or-starter-exception, daemon-exception,
      account-unknown]
    explanation: >-
      The two hosts share a UID_DOMAIN, so the job is to run as {user|its owner}, but the execute host cannot look
      that account up.
    fix:
      - text: >-
          Create the account there, or repair its LDAP or SSSD lookup. If user ids are the same everywhere but the
          accounts are left out on purpose, set:
        who: admin
        config: SOFT_UID_DOMAIN = true
    references: ["src/condor_starter.V6.1/jic_shadow.cpp", "docs/admin-manual/security.rst"]
    examples:
      - '03/02/25 10:00:00 (pid:90) ERROR: Uid for "kim" not found in passwd file and SOFT_UID_DOMAIN is False'

  - id: account-unknown
    category: user-mapping
    title: The user has no account on this machine
    confidence: medium
    symptoms: [cannot-submit, tool-fails, held, failed]
    when:
      - {regex: 'getpwnam\("(?P<user>[^"]+)"\) failed|\S+ not in passwd file', not: '"condor"'}
      - {text: 'which is not a valid user account', confidence: high}
      - regex: 'getpwuid\(\): uid not found|No user exists for uid|unknown userid \d|Couldn''t determine user account information'
      - {regex: 'cannot find name for user ID|can''t find username of current user', confidence: low}
      - {regex: 'which is not a valid OS account|No OS user (?:available )?for', confidence: high}
      - said: '\b(?:user|account) (?:\S+ )?(?:does not|doesn''t|did not) exist on (?:the |that |our )?(?:worker|execute|submit|schedd|CE\b)|\bha(?:s|ve) no (?:local |unix )?account on (?:the |that )?(?:worker|execute|submit|schedd|CE\b)'
      - {regex: 'getpwnam\(\): name not found', confidence: medium}
    explains: [cannot-switch-user, cannot-submit-as-other-user, event-log-unwritable, program-error,
      job-exited-nonzero]
    explanation: >-
      The lookup of {user|the user} failed. The identity is mapped to an account that was never created, the
      directory service is down, or a container has no entry for this user id.
    ask: [account-lookup]
    fix:
      - text: >-
          Create the account or correct the mapping. If it should exist, check LDAP or SSSD on that machine, then
          run condor_reconfig to clear HTCondor's cache.
        who: admin
    references: ["src/condor_utils/passwd_cache.unix.cpp", "src/condor_utils/uids.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:71) passwd_cache::cache_uid(): getpwnam("vo042") failed: user not found'
      - 'SCHEDD:13:AP user has OS user value vo042, which is not a valid OS account'
      - 'The mapped user does not exist on the submit host, so jobs fail.'

  - id: uid-domain-untrusted
    category: user-mapping
    title: The job runs as nobody because the submit host's name is not in UID_DOMAIN
    confidence: high
    symptoms: [held, failed]
    when:
      - text: 'the submitting host claims to be in our UidDomain'
    explains: [runs-as-nobody, "category:job-paths", "category:job-executable"]
    explanation: >-
      The execute host believes a UID_DOMAIN only if the submit host's name in DNS ends with it. It does not, so
      the job runs without its owner's rights.
    fix:
      - text: >-
          Correct the submit host's DNS name. If both machines do share their accounts, and only trusted hosts can
          submit, set this on the execute hosts:
        who: admin
        config: TRUST_UID_DOMAIN = true
    references: ["src/condor_starter.V6.1/jic_shadow.cpp", "docs/admin-manual/security.rst"]
    examples:
      - '03/02/25 10:00:00 (pid:90) ERROR: the submitting host claims to be in our UidDomain (example.edu), yet its hostname (ap7) does not match.'

  - id: runs-as-nobody
    category: user-mapping
    title: The job runs as nobody instead of as its owner
    confidence: medium
    symptoms: [held, failed]
    when:
      - regex: 'Running job as user nobody|Initialized user_priv as "nobody"|Submit host is in different UidDomain'
      - said: '\b(?:run|runs|running|ran|executed?s?|owned|started) (?:as|by|under) (?:the )?(?:user )?\W?(?:nfs)?nobody\b'
      - {regex: 'uid=\d+\((?:nfs)?nobody\)', confidence: medium}
      - regex: 'Failed to (?:execute|open) ''|Cannot access initial working directory'
        errno: [EACCES]
        with: '\b(?:runs?|running|ran) (?:job )?as (?:the )?(?:user )?\W?nobody\b'
      - said: '\b(?:whoami|id|USER)\b[^.?]{0,30}\bnobody\b'
    needs:
      - regex: 'Permission denied|not permitted|instead of|rather than|cannot (?:write|read|access)|can''t (?:write|read|access)'
    explains: ["category:job-paths", "category:job-failed", executable-not-permitted]
    explanation: >-
      A job runs as its owner only if the submit and execute hosts have the same UID_DOMAIN. Otherwise it runs as
      nobody, who cannot use your files on a shared file system.
    ask: [uid-domain, starter-log]
    fix:
      - text: 'Have HTCondor copy the job''s files, so that it needs no access to your folders:'
        submit: should_transfer_files = YES
      - text: Only if the machines really share their accounts, give them all the same UID_DOMAIN and restart HTCondor.
        who: admin
    references: ["src/condor_starter.V6.1/jic_shadow.cpp", "docs/admin-manual/security.rst"]
    examples:
      - 'My HTCondor jobs run as nobody instead of under my own account.'
      - "The jobs run as nobody.\n\nError from slot1@wn3.example.edu: Failed to execute '/users/ines/go.sh': (errno=13: 'Permission denied')"
      - "Permission denied in my folder, and whoami gives nobody there."

  - id: condor-account-missing
    category: user-mapping
    title: HTCondor has no account of its own to run as
    confidence: high
    symptoms: [daemon-down, missing-slots]
    when:
      - regex: 'Can''t find "?condor"? in the password file|badly formed value in CONDOR_IDS|the uid specified in CONDOR_IDS'
      - regex: 'invalid user: \Wcondor\b|id: \W?condor\W? ?: no such user|user condor does not exist'
        confidence: medium
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, master-not-running, account-unknown]
    explanation: >-
      Started as root, the daemons switch to the user "condor" or to the ids in CONDOR_IDS, and neither is usable
      here.
    fix:
      - text: >-
          Create a system account named condor, or set CONDOR_IDS to the uid.gid of an unprivileged account that
          owns HTCondor's folders.
        who: admin
    references: ["src/condor_utils/uids.cpp", "docs/admin-manual/security.rst"]
    examples:
      - 'Can''t find "condor" in the password file and CONDOR_IDS not defined in condor_config or as an environment variable.'
      - 'chown: invalid user: ''condor:condor'''

  - id: glexec-failed
    category: user-mapping
    title: gLExec could not switch to the user's account on the execute host
    confidence: high
    symptoms: [held, failed]
    when:
      - regex: 'glexec (?:call )?(?:exited|failed|returned)|LCMAPS failed|LCAS failed|error changing sandbox ownership|condor_glexec_\w+ (?:exited|failed)'
      - {fact: hold, where: {code: '28|30'}}
    explains: [cannot-switch-user, "category:job-executable"]
    explanation: >-
      The pilot uses gLExec to run the job under an account mapped from your proxy, and the site's mapping refused
      or failed. The job itself is not at fault.
    fix:
      - text: 'Check that your proxy is valid, then release the job so that it can run elsewhere:'
        command: condor_release {job}
      - text: Ask the site to look in that machine's syslog for the mapping error.
        who: admin
    references: ["V8_8_17:src/condor_utils/condor_holdcodes.h"]
    examples:
      - 'HoldReason: Error from slot1@ep3.example.edu: error changing sandbox ownership to the user: condor_glexec_setup exited with status 256'

  - id: cannot-switch-user
    category: user-mapping
    title: HTCondor could not switch to the job's account
    confidence: medium
    general: true
    symptoms: [held, restarting]
    when:
      - {fact: hold, where: {code: '23|49'}, confidence: high}
      - regex: 'init_user_ids\(\) failed|Failed to ini?tialize user_priv|Could not initialize user.priv|Failed to (?:init|initialize) user ids?|Unable to switch to user'
      - regex: 'set_user_[er]gid - ERROR: setgroups|Failed to create a user nobody|Can''t find UID for "nobody"'
      - said: '\bjobs? (?:\w+ ){0,2}(?:run|runs|running|ran) (?:as|under) (?:the |a )?(?:wrong|different|another) (?:user|account|uid)'
        confidence: low
      - {text: 'Failed to determine what user to run this job as', confidence: high}
      - regex: 'Attempt to initialize user_priv with root privileges rejected|Tried to start condor_gmanager as root'
        confidence: high
      - regex: 'couldn''t switch to (?:\"condor\" )?user|init_user_ids: failed because user switching is disabled|set_(?:owner|condor)_[er]gid - ERROR'
      - said: '\bjobs? (?:\w+ ){0,2}(?:run|runs|running|ran|start) as (?:the )?(?:user )?\W?(?:condor|root|slot\w*)\W? (?:user )?(?:instead|rather)|\b(?:mapped|maps) to the wrong (?:user|account)|\bUID_DOMAIN\W? (?:\w+ ){0,2}(?:differs?|different|mismatch|(?:does not|doesn''t) match)'
        confidence: low
      - said: '\b(?:owned by|belongs? to|written as|created as|runs? as|running as) (?:the )?(?:user )?\W?(?:(?:nfs)?nobody|slot ?user|slot\d)\b'
        confidence: low
    explains: [shadow-or-starter-exception, daemon-exception]
    explanation: >-
      The account or group that the job should run as does not exist on that machine, or the daemons are not
      allowed to become it.
    ask: [account-lookup, starter-log, uid-domain]
    fix:
      - text: >-
          Check that the account, its group and any SLOTn_USER exist there, and that the master was started as
          root.
        who: admin
    references: ["src/condor_utils/uids.cpp", "src/condor_starter.V6.1/jic_shadow.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:90) ERROR: Could not initialize user_priv as "slotuser3"'
      - 'All jobs run as the condor user instead of their owners.'
      - "All the files that my jobs write belong to nobody."

requests:
  - id: account-lookup
    kind: command
    name: id
    platform: unix
    why: Whether the account is known on the machine that reports the error
    command: id {user}
    shown_by: [{regex: 'uid=\d+\(\S+\) gid='}]
  - id: uid-domain
    kind: command
    name: condor_config_val UID_DOMAIN
    why: The UID_DOMAIN of both the submit and the execute host
    command: condor_config_val -verbose UID_DOMAIN
    shown_by: [{text: UID_DOMAIN =}]
