# Lines of the master, schedd, collector, shared port and network layer that look worse than they are.
schema: 1
harmless:
  - id: start-up-banner
    when:
      - regex: 'Log last touched|Daemon Log is logging:'
    why: Every daemon prints this as it starts.
    examples:
      - '03/02/25 10:00:00 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS'
  - id: shared-port-starting
    when:
      - regex: 'SharedPortEndpoint: (?:failed to open \S*shared_port_ad|did not successfully find SharedPortServer address\. Will retry)'
      - regex: 'Bypassing connection to shared port server|Not using shared port because|UDP Command socket not created'
    why: The shared port daemon had not finished starting; the others wait for it.
    examples:
      - '03/02/25 10:00:00 SharedPortEndpoint: failed to open /var/lock/condor/shared_port_ad: No such file or directory'
  - id: optional-master-features
    when:
      - regex: 'Not tuning kernel parameters|Not setting systemd watchdog|systemd watchdog notification support not available|Not modifying DAEMON_LIST'
      - regex: 'DISCARD_SESSION_KEYRING_ON_STARTUP, continuing anyway|Failed to tune kernel parameters|Preen is already running'
    why: The master skips a feature that it does not need in order to run.
    examples:
      - '03/02/25 10:00:00 Not tuning kernel parameters: can''t switch IDs.'
  - id: loopback-only
    when:
      - regex: 'Condor is running on (?:a|the) loopback address|may not (?:be )?visible to other hosts'
    why: Normal for a pool on one machine.
    examples:
      - '03/02/25 10:00:00 WARNING: Condor is running on a loopback address'
  - id: automatic-keys-skipped
    when:
      - regex: 'Key generation: failed to open the private key file|Failed to create \w+ token signing key in file|Not trying SSL auth because'
    why: HTCondor tries to set up SSL and token keys by itself, and goes on without them.
    examples:
      - '03/02/25 10:00:00 Key generation: failed to open the private key file /etc/condor/trust_domain_ca_privkey.pem for writing: Permission denied (errno=13)'
  - id: collector-housekeeping
    when:
      - regex: 'Got INVALIDATE_\w+_ADS|\(Invalidated \d+ ads\)|OfflineCollectorPlugin::invalidate|Removing stale ads?:|Removed\(\d+\) ad'
    why: The collector drops the ads of slots and daemons that have gone.
    examples:
      - '03/02/25 10:00:00 Got INVALIDATE_STARTD_ADS'
  - id: counters-at-zero
    when:
      - regex: '^Error file: |RequestsFailed = 0|0 were paused, 0 failed to load|SLOT_CONFIG_FAILURE_MODE is|NEGOTIATOR_TIMEOUT = \d+ sec'
    why: A counter or a setting, not an event.
    examples:
      - '03/02/25 10:00:00 (pid:71) Loaded 0 job factories, 0 were paused, 0 failed to load'
  - id: peer-hung-up
    when:
      - regex: 'condor_read\(\): Socket closed when trying to read \d+ bytes? (?:packet header|from .*non-blocking)|IO: EOF reading packet header|QMGR Connection closed'
    why: The other side closed its connection when it was done.
    examples:
      - '03/02/25 10:00:00 IO: EOF reading packet header'
  - id: schedd-bookkeeping
    when:
      - regex: 'not runnan?ble \(|skipped until PrioRec rebuild|attempt to add pre-existing match|Send_Signal\(\): Doing kill|PROC_FAMILY_KILL_FAMILY'
      - regex: 'Directory::Rewind\(\): path .* does not exist \(yet\)|All shadows (?:have been killed|are gone)|Failed to send response for SET_PRIORITY'
    why: Routine work, logged in detail.
    examples:
      - '03/02/25 10:00:00 (pid:71) record for job 8.0 skipped until PrioRec rebuild - not runnable (not IDLE)'
  - id: optional-authentication
    when:
      - regex: 'authentication of \S+ failed but was not required|failed but was not required, so continuing|HANDSHAKE: excluding \w+|Ignoring error ENOLCK'
    why: HTCondor went on without it, as it is configured to.
    examples:
      - '03/02/25 10:00:00 DC_SECURITY: authentication of 192.0.2.9 failed but was not required, so continuing.'
  - id: one-method-of-several
    aftermath: true
    when:
      - regex: 'AUTHENTICATE: method -?\d+ \(\S+\) failed|TOKEN: No token found|Ignoring token as it|AUTHENTICATION: did not find user'
    why: Methods and tokens are tried in turn, so one that fails matters only if all do.
    examples:
      - '03/02/25 10:00:00 AUTHENTICATE: method 4 (FS) failed.'
  - id: gsi-warning
    aftermath: true
    when:
      - regex: 'GSI authentication is (?:is )?enabled by your security configuration|plan-to-replace-gst'
    why: GSI is still listed in the configuration and is skipped. It matters only if no other method works.
    examples:
      - 'WARNING: GSI authentication is enabled by your security configuration! GSI is no longer supported.'
  - id: broken-connection
    aftermath: true
    when:
      - regex: 'condor_(?:read|write)\(\): Socket closed|Buf::write\(\): condor_write\(\) failed|IO: Failed to read packet header'
      - regex: 'Can''t receive command request from|DC_AUTHENTICATE unable to receive auth_info|SharedPortServer: failed to receive request|SECMAN: no classad from server'
      - regex: 'Can''t receive request from negotiator|Failed to send NEGOTIATE|Ignoring submitter for this cycle|Failed to get reply from schedd'
    why: The other side went away in the middle of an exchange; the reason is on that side.
    examples:
      - '03/02/25 10:00:00 Buf::write(): condor_write() failed'
  - id: master-restarts-daemon
    aftermath: true
    when:
      - regex: 'Sending obituary for|restarting \S+ in \d+ seconds'
    why: The master reports a daemon's exit and starts it again.
    examples:
      - '03/02/25 10:00:00 Sending obituary for "/usr/sbin/condor_schedd"'
  - id: security-session-forgotten
    aftermath: true
    when:
      - regex: 'attempt to open invalid session|DC_AUTHENTICATE: session \S+ NOT FOUND|Server rejected our session id'
    why: Sessions end when a daemon restarts or a claim ends, and the peer then starts a new one.
    examples:
      - '03/02/25 10:00:00 DC_AUTHENTICATE: attempt to open invalid session ap7:41:1740909600:3, failing'
  - id: signing-keys-closed-to-users
    when:
      - regex: 'Can''t open directory "\S*passwords\.d" as PRIV_ROOT, errno: 13'
    why: A tool run by an ordinary user looks for the pool's signing keys, which only root may read.
    examples:
      - '03/02/25 10:00:00 Can''t open directory "/etc/condor/passwords.d" as PRIV_ROOT, errno: 13 (Permission denied)'
  - id: procd-clean-up
    when:
      - regex: 'unregister_subfamily failure: family with root \d+ not found|EncryptedMappingDetect: failed to find'
    why: Clean-up or a probe that found nothing to do.
    examples:
      - '03/02/25 10:00:00 : unregister_subfamily failure: family with root 4410 not found'
  - id: request-not-delivered
    aftermath: true
    when:
      - regex: '^Error: communication error|Collector update failed; will try to get a token request|Failed to read resume session response'
      - regex: 'RemoteResource::killStarter\(\): (?:Could not send|DEACTIVATE error)|locateStarter\(\): |Failed to create IPv[46] command socket'
    why: A request failed; the lines around it say why.
    examples:
      - 'Error: communication error'
