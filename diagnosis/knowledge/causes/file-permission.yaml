# Files and folders of its own that a daemon may not use.
schema: 1
causes:
  - id: daemon-log-unwritable
    category: file-permission
    title: A daemon cannot write to its log file
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: '(?:Can''t open|Cannot open log file|Failed to open log|Could not open DebugFile) ["'']?(?P<path>\S*(?:Master|Sched|Start|Starter|Shadow|Collector|Negotiator|SharedPort|Proc|Cred|Match|Gridmanager|JobRouter|Audit)Log[\w.]*)'
      - regex: '^-r-[-x][-r][-w][-x][-r][-w][-x]\S* .* (?P<path>(?:Master|Sched|Start|Shadow|Collector|Negotiator|SharedPort|Proc)Log)$'
      - text: 'Can''t create lock directory'
    supports:
      - regex: 'errno: (?:13|2|30) \('
    unless:
      - regex: 'errno: (?:28|122|24|23) \('
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, master-not-running, daemon-cannot-log,
      shadow-or-starter-exception, file-system-read-only]
    explanation: >-
      A daemon exits at once if it cannot open {path|its log}, so the log itself says nothing. The file or its
      folder is missing, read-only or owned by another account.
    fix:
      - text: >-
          Make the folder and its logs belong to the account that HTCondor runs as (normally condor), with write
          permission for the owner, then start HTCondor again. This shows the owners and modes:
        who: admin
        command: ls -la "$(condor_config_val LOG)"
    references: ["src/condor_utils/dprintf.cpp"]
    examples:
      - |
        dprintf() had a fatal error in pid 2210
        Can't open "/var/log/condor/MasterLog"
        errno: 13 (Permission denied)
      - '-r--r----- 1 condor condor 90112 Mar  2 10:00 NegotiatorLog'

  - id: execute-directory-unusable
    category: file-permission
    title: The EXECUTE folder is missing, or has the wrong owner or mode
    confidence: high
    symptoms: [daemon-down, missing-slots, idle, held, restarting]
    when:
      - regex: 'Invalid execute directory|Execute directory \S+ is invalid|Error accessing execute directory|stat\(\) failed on execute path|can''t stat execute path'
      - regex: 'Execute path \(\S+\) owned by uid|chmod exec path'
      - regex: 'couldn''t create dir \S*dir_\d+|Failed to create (?:scratch dir|sandbox)\w*'
        errno: [EACCES, EPERM, ENOENT, EROFS]
      - {fact: hold, where: {code: '1024'}, confidence: medium}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, no-machines-in-pool, shadow-or-starter-exception,
      "category:claim-lost", file-system-read-only, daemon-folder-unusable, slots-exceed-machine]
    explanation: >-
      Each job gets a scratch folder under EXECUTE, and HTCondor cannot create one there. Recent releases insist
      that the folder belongs to the condor account, and no longer correct it.
    ask: [start-log]
    fix:
      - text: >-
          Create it on a local disk, owned by condor with mode 0755, and restart HTCondor. This shows what is
          there now:
        who: admin
        command: ls -ld "$(condor_config_val EXECUTE)"
    references: ["src/condor_startd.V6/util.cpp", "src/condor_startd.V6/slot_builder.cpp", "docs/version-history/upgrading-from-24-0-to-25-0-versions.rst"]
    examples:
      - |
        03/02/25 10:00:00 Execute path (/scratch/condor) owned by uid 0 (not user condor as required)
        03/02/25 10:00:00 ERROR "Invalid execute directory: /scratch/condor" at line 123 in file util.cpp

  - id: spool-unwritable
    category: file-permission
    title: HTCondor cannot use its SPOOL folder
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, held]
    when:
      - regex: 'failed to open log \S*(?:job_queue|Accountantnew)\.log\S* errno = (?:13|2|30|1)\b|Failed to open \S*spool_version for writing'
      - {regex: 'Failed to create (?:parent )?spool director|Failed to chown \S*spool', confidence: medium}
      - {regex: 'job_queue\.log|spool_version|/condor(?:-ce)?/spool', errno: [EACCES, EROFS], confidence: medium}
      - {regex: 'Can''t open address file \S*/spool/', confidence: medium}
      - regex: 'Unable to chown ''\S*/spool/|create parent spool directory of .{0,200}errno = (?:13|30)\b'
        confidence: medium
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, job-queue-corrupt, file-system-read-only,
      daemon-folder-unusable]
    explanation: >-
      The job queue and spooled files are kept there. The folder is missing or belongs to another account, as
      after a restore, a new volume or a changed uid.
    ask: [sched-log]
    fix:
      - text: >-
          Make the folder and the files directly in it belong to the account that HTCondor runs as (normally
          condor), then start HTCondor again. This shows the owners and modes:
        who: admin
        command: ls -la "$(condor_config_val SPOOL)"
    references: ["src/condor_utils/classad_log.cpp", "src/condor_utils/spool_version.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:71) ERROR "failed to open log /var/lib/condor/spool/job_queue.log, errno = 13" at line 80 in file classad_log.h'
      - '03/02/25 10:00:00 Error: Unable to chown ''/var/lib/condor/spool/41/0/cluster41.proc0.subproc0/in'' from 4021 to 990'

  - id: selinux-denial
    category: file-permission
    title: SELinux or AppArmor is blocking HTCondor
    confidence: medium
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, held]
    when:
      - {regex: 'avc: +denied .*condor|SELinux is preventing \S*condor|apparmor="DENIED".*condor', not: 'permissive=1'}
      - said: '\bselinux\b.{0,40}\b(?:block(?:s|ed|ing)|den(?:ies|ied|ial)|prevent(?:s|ed|ing))|works (?:\w+ ){0,3}(?:setenforce 0|selinux (?:is )?(?:disabled|permissive))'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, daemon-folder-unusable, daemon-log-unwritable]
    explanation: >-
      The security module refused an access that the file's own permissions allow. That is common after HTCondor's
      folders are moved, because the new ones have the wrong label.
    ask: [selinux-denials]
    fix:
      - text: >-
          Give moved folders the label of the originals with semanage fcontext and restorecon, or
          allow that one access in a local policy module.
        who: admin
    references: ["selinux(8)"]
    examples:
      - 'type=AVC msg=audit(1740909600.1:88): avc:  denied  { write } for  pid=910 comm="condor_schedd" name="spool" tclass=dir permissive=0'

  - id: daemon-folder-unusable
    category: file-permission
    title: HTCondor cannot use one of its own folders
    confidence: medium
    general: true
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'cannot chdir to dir <|can''t safe_open_wrapper\(\S*InstanceLock|cannot write to the DAEMON_SOCKET_DIR'
        confidence: high
      - regex: '(?:/var/(?:log|lock|run)|/run(?:/lock)?|/etc)/condor|condorLocks|procd_pipe'
        errno: [EACCES, EPERM]
        not: 'tokens\.d|passwords\.d|Key generation|cred'
      - {regex: 'SharedPortEndpoint: failed to bind|can''t open (?:pid|address) file', errno: [EACCES, ENOENT, EPERM]}
      - said: '(?:/var/(?:log|lock|lib|run)/condor\S*|\b(?:spool|execute|lock) (?:dir\w*|folder)) (?:\w+ ){0,3}(?:owned by root|wrong (?:owner|permissions)|not writ(?:e)?able)'
        confidence: low
      - regex: 'DaemonCore: ERROR: (?:can''t create directory|Can''t open (?:daemon )?address file|\S+ exists and is not a directory)|Failed to (?:create lock at|open lock file) /'
      - regex: '/var/(?:log|lock|run|lib)/condor\S*'
        errno: [EACCES, EPERM]
        also: 'mkdir|chown|chmod|touch|PermissionError'
        not: '/dir_\d|tokens\.d|passwords\.d|cred'
      - said: '\b(?:condor (?:user|account)|daemons?|schedd|startd|condor_master) (?:\w+ )?(?:cannot|can''t|could not|is unable to|has no permission to) (?:write|create|access|read) (?:\w+ ){0,3}(?:log|spool|execute|lock) ?(?:dir|folder|file)|\bwrong (?:owner\w*|permissions) (?:on|of|for) (?:the )?\W?(?:/var/\w+/condor|spool|execute dir)'
        confidence: low
      - {regex: 'ERROR ".*" at line \d+ in file', errno: [EACCES], not: 'Error from |job|user|exec', confidence: low}
      - regex: '(?:Failed to|Can''t|Cannot|Could not|Unable to) (?:open|create|write|rename|remove|rotate)'
        errno: [EACCES]
        log: [MasterLog, CollectorLog, NegotiatorLog, SharedPortLog]
        not: 'tokens\.d|passwords\.d|/proc/|/sys/|cgroup'
        confidence: low
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, master-not-running]
    explanation: >-
      The LOG, LOCK or RUN folder is missing, or the account that the daemon runs as may not write to it. Folders
      under /run vanish at each reboot unless something creates them.
    ask: [log-listing, master-log]
    fix:
      - text: >-
          Create the folders, owned by the account that HTCondor runs as (normally condor), and start the master
          as root. This shows where they are:
        who: admin
        command: condor_config_val LOG LOCK RUN SPOOL
    references: ["src/condor_daemon_core.V6/daemon_core_main.cpp", "src/condor_master.V6/master.cpp"]
    examples:
      - 'ERROR "can''t safe_open_wrapper(/var/lock/condor/InstanceLock,O_WRONLY|O_CREAT|O_APPEND,S_IRUSR|S_IWUSR) - errno 2" at line 1390 in file master.cpp'
      - 'mkdir: cannot create directory ''/var/lib/condor/execute'': Permission denied'
      - 'After the move the condor user cannot write to the log directory.'
      - '03/02/25 10:00:00 ERROR "Cannot open /srv/htc/state/ads: Permission denied" at line 90 in file main.cpp'
