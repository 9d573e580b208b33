# Daemons, their hosts and their security. With `daemons: false` the script starts what it needs.
- name: nothing-is-running
  category: daemon-down
  tell: (?i)can't find address|failed to connect|communication error|schedd is not
  daemons: false
  script: show condor_q; show condor_status; refused
- name: schedd-switched-off
  category: daemon-down
  tell: (?i)can't find address|failed to connect
  script: condor_off -schedd; await 'SCHEDD.*exited' $LOG/MasterLog; show condor_q; refused
- name: collector-port-closed
  category: [daemon-down, network]
  tell: (?i)failed to connect|connection refused
  script: show condor_status -pool localhost:9620
- name: collector-name-unknown
  category: [network, config]
  tell: cm.invalid
  daemons: false
  script: |
    setting 'CONDOR_HOST = cm.invalid' 'DAEMON_LIST = MASTER SCHEDD'; condor_master
    await cm.invalid $LOG/SchedLog; show condor_status
- name: port-taken
  category: network
  tell: (?i)already in use|Failed to (bind|listen)
  daemons: false
  script: |
    web 200; setting 'COLLECTOR_PORT = 8080' 'SHARED_PORT_PORT = 8080'; condor_master
    await 'exited' $LOG/MasterLog
- name: interface-missing
  category: [network, config]
  tell: NETWORK_INTERFACE
  daemons: false
  script: setting 'NETWORK_INTERFACE = eth7'; AS=root show condor_master -f
- name: schedd-frozen
  category: [daemon-overload, network, daemon-down]
  tell: Failed to fetch ads
  script: signal STOP schedd; setting 'Q_QUERY_TIMEOUT = 3'; show condor_q
- name: schedd-hangs-and-is-killed
  category: daemon-overload
  tell: appears hung
  config: SCHEDD_NOT_RESPONDING_TIMEOUT = 10
  script: sleep 5; signal STOP schedd; await 'SCHEDD.*(died|killed)' $LOG/MasterLog
- name: schedd-segfaults
  category: daemon-crash
  tell: signal 11
  script: signal SEGV schedd; await 'restarting' $LOG/MasterLog
- name: startd-aborts
  category: daemon-crash
  tell: signal 6
  script: signal ABRT startd; await 'restarting' $LOG/MasterLog
- name: collector-killed
  category: [external-kill, daemon-crash, daemon-down]
  tell: signal 9
  script: signal KILL collector; await 'restarting' $LOG/MasterLog
- name: daemon-binary-missing
  category: [installation, config]
  tell: (?i)condor_schedd.*(cannot|can't|fail)|(cannot|can't|fail).*condor_schedd
  daemons: false
  script: |
    setting 'SCHEDD = /opt/condor/sbin/condor_schedd'; condor_master
    await condor_startd $LOG/MasterLog
- name: config-syntax-error
  category: config
  tell: (?i)Configuration Error
  daemons: false
  script: setting 'NUM_SLOTS 4'; show condor_status
- name: config-unknown-template
  category: config
  tell: (?i)Configuration Error
  daemons: false
  script: "setting 'use ROLE : Worker'; show condor_q"
- name: config-file-not-found
  category: [config, installation]
  tell: CONDOR_CONFIG environment
  daemons: false
  script: VIEW=condor_q show CONDOR_CONFIG=/opt/condor/etc/condor_config condor_q
- name: config-not-a-number
  category: config
  tell: ERROR.*MAX_JOBS_RUNNING
  daemons: false
  script: setting 'MAX_JOBS_RUNNING = 10 000'; condor_master; await 'exited' $LOG/MasterLog
- name: config-bad-expression
  category: config
  tell: ERROR.*PREEMPT
  daemons: false
  script: |
    setting 'PREEMPTION_REQUIREMENTS = (RemoteUserPrio > 900'; condor_master
    await exited $LOG/MasterLog
- name: config-slots-exceed-machine
  category: config
  tell: \bERROR
  daemons: false
  script: |
    setting 'SLOT_TYPE_1 = cpus=4' 'NUM_SLOTS_TYPE_1 = 3'; condor_master
    await "Can't allocate" $LOG/StartLog; sleep 2
- name: log-directory-unwritable
  category: file-permission
  tell: (?i)can(no|')t open
  daemons: false
  script: chown root $LOG; AS=root show condor_master -f
- name: spool-unwritable
  category: file-permission
  tell: ERROR "
  daemons: false
  script: chown root /var/lib/condor/spool; condor_master; await 'exited' $LOG/MasterLog
- name: execute-directory-missing
  category: [file-permission, config]
  tell: (?i)(error|can't|cannot|fail).*/srv/scratch
  daemons: false
  script: setting 'EXECUTE = /srv/scratch/execute'; condor_master; await /srv/scratch $LOG/StartLog
- name: log-disk-full
  category: host-resources
  tell: status 44|No space left
  config: SCHEDD_LOG = /mnt/SchedLog
  script: |
    cat /dev/zero >/mnt/filler || true
    until grep -q 'status 44' $LOG/MasterLog; do condor_reconfig -schedd || true; sleep 1; done
- name: spool-disk-full
  category: host-resources
  tell: errno ?=? ?28|No space left
  config: SPOOL = /mnt
  script: cat /dev/zero >/mnt/filler || true; COUNT=300 refused; await 'exited' $LOG/MasterLog
- name: out-of-descriptors
  category: host-resources
  tell: (?i)out of file descriptors|too many open files|safety level
  script: |
    mira true; setting 'SCHEDD_MAX_FILE_DESCRIPTORS = 14'; condor_restart -schedd
    await 'DESCRIPTORS$|PANIC|Too many open|safety level' $LOG/SchedLog
- name: queue-log-corrupt
  category: [daemon-crash, filesystem, stale-state]
  tell: (?i)corrupt
  script: |
    job 'hold = true'; condor_off -schedd; await 'SCHEDD.*exited' $LOG/MasterLog
    sed -i '12s/.*/#!?/' /var/lib/condor/spool/job_queue.log; condor_on -schedd
    await corrupt $LOG/SchedLog
- name: no-common-method
  category: authentication
  tell: AUTHENTICATE:100|No auth methods
  script: |
    setting 'TOOL.SEC_CLIENT_AUTHENTICATION_METHODS = KERBEROS' 'SUBMIT.SEC_CLIENT_AUTHENTICATION_METHODS = KERBEROS'
    refused
- name: token-missing
  category: authentication
  tell: AUTHENTICATE:100
  config: SEC_WRITE_AUTHENTICATION_METHODS = IDTOKENS
  script: refused
- name: token-expired
  category: authentication
  tell: AUTHENTICATE:100|expired
  config: SEC_WRITE_AUTHENTICATION_METHODS = IDTOKENS
  script: |
    mira mkdir -p .condor/tokens.d
    file .condor/tokens.d/pool "$(condor_token_create -identity mira@$HOSTNAME -lifetime 1)"
    chmod 600 .condor/tokens.d/pool; sleep 3; refused
- name: token-from-old-key
  category: authentication
  tell: AUTHENTICATE:100
  config: SEC_WRITE_AUTHENTICATION_METHODS = IDTOKENS
  script: |
    mira mkdir -p .condor/tokens.d
    file .condor/tokens.d/pool "$(condor_token_create -identity mira@$HOSTNAME)"
    chmod 600 .condor/tokens.d/pool; head -c 64 /dev/urandom >/etc/condor/passwords.d/POOL
    condor_reconfig; refused
- name: user-denied
  category: authorization
  tell: DENIED|not authorized
  config: DENY_WRITE = mira@*
  script: refused; show condor_ping -verbose -type SCHEDD WRITE
- name: startd-not-allowed
  category: authorization
  tell: DENIED
  daemons: false
  script: |
    setting 'COLLECTOR.DENY_ADVERTISE_STARTD = *' 'SEC_USE_FAMILY_SESSION = false'; condor_master
    await DENIED $LOG/CollectorLog; await DENIED $LOG/StartLog
- name: administrator-command-denied
  category: authorization
  tell: DENIED
  script: show condor_off -startd
- name: removing-anothers-job
  category: authorization
  tell: (?i)permission denied|Couldn't find/remove
  script: job 'hold = true'; AS=tomas show condor_rm $JOB
- name: runs-as-nobody
  category: [user-mapping, job-paths]
  tell: as standard output
  config: STARTER.UID_DOMAIN = farm.pool.example
  script: job 'should_transfer_files = NO'; held
- name: slot-user-unknown
  category: user-mapping
  tell: (?i)(fail|not found|could not|not in).*cndrusr1|cndrusr1.*(not found|not in|fail)
  config: |
    STARTER_ALLOW_RUNAS_OWNER = false
    SLOT1_USER = cndrusr1
    SLOT1_1_USER = cndrusr1
  script: job; await 'Shadow exception|Error from|held|evicted'
- name: job-wrapper-missing
  category: [config, job-executable]
  tell: (?i)(cannot|fail).*wrapper
  config: USER_JOB_WRAPPER = /usr/local/libexec/job-wrapper
  script: |
    job; await '(Cannot|Failed).*wrapper' $LOG/StarterLog.slot1_1
    await 'exception|Error|held|evicted'
- name: python-bindings-without-schedd
  category: daemon-down
  tell: (?i)unable to locate
  daemons: false
  script: |
    VIEW=python3 show "python3 -c 'import $(ls /usr/lib/python3/dist-packages | grep -xE 'htcondor2?' | head -1) as h
    h.Schedd()'"
- name: config-if-without-end
  category: config
  tell: (?i)Configuration Error
  daemons: false
  script: setting 'if defined GPU_NODE' 'START = true'; show condor_status
- name: config-include-missing
  category: config
  tell: (?i)Configuration Error|can't open
  daemons: false
  script: "setting 'include : /etc/condor/site.conf'; show condor_status"
- name: config-unknown-daemon
  category: config
  tell: no executable path
  daemons: false
  script: setting 'DAEMON_LIST = MASTER SCHED'; condor_master; await 'no executable path' $LOG/MasterLog
- name: master-started-twice
  category: [daemon-down, config, file-permission, stale-state]
  tell: (?i)lock on
  script: AS=root show condor_master -f -t
- name: encryption-mismatch
  category: authentication
  tell: (?i)SECMAN:\d|policy.*(conflict|disagree)|Unable to reconcile
  config: SUBMIT.SEC_CLIENT_ENCRYPTION = NEVER
  script: setting 'SUBMIT.SEC_CLIENT_AUTHENTICATION = NEVER' 'SUBMIT.SEC_CLIENT_INTEGRITY = NEVER'; refused
- name: tmp-unwritable-for-fs
  category: [authentication, file-permission]
  tell: AUTHENTICATE:100|FS:100
  script: chmod 755 /tmp; refused
- name: reading-denied
  category: authorization
  tell: DENIED
  script: setting 'DENY_READ = *'; condor_reconfig -schedd; sleep 3; show condor_q
