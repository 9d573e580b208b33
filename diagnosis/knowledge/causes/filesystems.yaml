# Shared file systems that stall or fail, and files that a daemon may not use.
schema: 1
causes:
  - id: nfs-locks-unavailable
    category: filesystem
    title: File locking is failing on a network file system
    confidence: high
    symptoms: [restarting, held, daemon-down, missing-slots, failed, cannot-submit, tool-fails]
    when:
      - {regex: 'No locks available|\bENOLCK\b', not: 'Ignoring error'}
      - regex: '(?:FileLock::obtain|lock_file)\b.{0,40}errno[ =]+37\b'
      - regex: 'lockd: (?:server \S+ not responding|cannot monitor|couldn''t create RPC)'
      - regex: '(?:FileLock::obtain|lock_file).{0,60}Function not implemented'
    explains: [daemon-keeps-exiting, daemon-exception, service-failed, daemon-hung, daemon-too-busy,
      shadow-or-starter-exception, "category:claim-lost", "category:job-failed", file-system-slow]
    explanation: >-
      A lock on a file, usually a job's event log, was refused or never answered by the file server. The process
      that asked can block for minutes, long enough for its peers to give up on it.
    fix:
      - text: Keep the event log ("log =" in the submit file) on a local disk of the submit host.
      - text: >-
          Check the lock service (lockd and statd) on the file server and its client, and any firewall between
          them. Have HTCondor take its locks locally:
        who: admin
        config: CREATE_LOCKS_ON_LOCAL_DISK = true
    references: ["src/condor_utils/file_lock.cpp", "fcntl(2)"]
    examples:
      - '03/02/25 10:00:00 (88.0) (4012): FileLock::obtain(1) failed - errno 37 (No locks available)'

  - id: nfs-stale-handle
    category: filesystem
    title: A file or folder on a network file system has gone stale
    confidence: high
    symptoms: [held, failed, daemon-down, missing-slots, restarting, cannot-submit, tool-fails]
    when:
      - regex: 'Stale (?:NFS )?file handle|\bESTALE\b|binaries are on a stale NFS mount'
    explains: [daemon-keeps-exiting, daemon-exception, service-failed, "category:job-paths",
      "category:transfer-input", "category:transfer-output", "category:job-executable", "category:job-failed",
      "category:job-environment"]
    explanation: >-
      The file server no longer knows a file that this machine had open. It was deleted or replaced from another
      machine, or the server or its export changed.
    fix:
      - text: Check that nothing replaces the files while jobs use them, then release or resubmit the job.
      - text: If it persists on one machine, mount the file system again there.
        who: admin
    references: ["errno(3)", "src/condor_startd.V6/Starter.cpp"]
    examples:
      - 'Hold reason: Cannot access initial working directory /nfs/lab/kim/run4: Stale file handle'

  - id: file-server-not-responding
    category: filesystem
    title: A shared file system is not responding
    confidence: high
    symptoms: [held, failed, daemon-down, missing-slots, restarting]
    when:
      - regex: 'nfs: server \S+ not responding'
      - regex: 'LustreError: |Lustre: .{0,120}(?:was lost|evicted)|Cannot send after transport endpoint shutdown|afs: Lost contact with (?:file|volume)'
      - text: 'Transport endpoint is not connected'
        confidence: medium
        not: 'cvmfs|getpeername|shutdown|socket|condor_(?:read|write)'
      - {regex: 'task \S+ blocked for more than \d+ seconds', confidence: medium}
      - said: '\b(?:processes|jobs|shadows?|tasks)\b.{0,40}\b(?:in (?:the )?(?:state )?\W?D\W? state|in state \W?D\b|uninterruptible)'
        confidence: medium
      - said: '\b(?:NFS|AFS|EOS|Lustre|GPFS|Ceph(?:FS)?|BeeGFS|HDFS|shared file ?system|file server)\b (?:\w+ ){0,3}(?:hangs?|hung|hanging|stall(?:s|ed)|outage|down|unresponsive|unavailable|not responding|froze)\b'
        confidence: medium
        not: '\b(?:if|when|whether|unless|in case) (?:\S+ ){1,3}(?:is|are|gets|goes)\b|\b(?:should|would be|to avoid|to prevent)\b'
    explains: [daemon-keeps-exiting, daemon-exception, service-failed, daemon-hung, daemon-too-busy,
      "category:claim-lost", "category:job-paths", "category:job-failed", "category:transfer-input",
      "category:transfer-output"]
    explanation: >-
      A process that touches the file system waits, or gets an error, until the server is back. That stops jobs,
      and also any HTCondor daemon that writes a log or output there.
    ask: [system-log, mounts]
    fix:
      - text: >-
          Check the file server and the network to it, and mount it again where it does not recover. Keep
          HTCondor's own folders on local disks.
        who: admin
    references: ["nfs(5)", "errno(3)"]
    examples:
      - |
        Our HTCondor jobs stall.
        Mar  2 10:00:00 ep3 kernel: nfs: server files.example.edu not responding, still trying

  - id: cvmfs-unavailable
    category: filesystem
    title: CVMFS is not working on the execute host
    confidence: medium
    symptoms: [failed, held]
    when:
      - regex: '/cvmfs\b.{0,300}(?:Transport endpoint is not connected|Input/output error|Too many levels of symbolic links)'
        confidence: high
      - regex: '(?:Transport endpoint is not connected|Input/output error|Too many levels of symbolic links).{0,20}/cvmfs'
        confidence: high
      - regex: 'cvmfs2?(?:\[\d+\])?: .{0,300}(?:failed to (?:fetch|download|open|load)|returned HTTP error|connection problem|data transfer cut short|all proxies failed|crash)'
      - {regex: 'Probing /cvmfs/\S+ Failed|Failed to initialize root file catalog', confidence: high}
      - regex: '/cvmfs(?:/[\w.-]+)?/?[''":]* (?:No such file or directory|does not exist|(?:is )?not (?:mounted|available|accessible|present|found)|is missing)'
      - said: '\bcvmfs\b (?:\w+ ){0,4}(?:not (?:mounted|available|accessible|working)|unavailable|broken|hangs?|stuck|down|stale)\b'
        not: '\b(?:if|when|whether|unless|in case) (?:\S+ ){1,3}(?:is|are|gets|goes)\b|\b(?:should|would be|to avoid|to prevent)\b'
    explains: [output-file-missing, output-transfer-failed, "category:job-failed", "category:job-environment", "category:job-executable", "category:container",
      file-server-not-responding, io-error]
    explanation: >-
      The machine could not mount the repository or fetch files from it. Its proxy or the servers are unreachable,
      its cache is full or damaged, or the client has hung.
    ask: [system-log, job-stderr]
    fix:
      - text: Note which machines it happens on, and keep jobs off them until they are mended.
      - text: Run "cvmfs_config probe" there, and check the proxy and the cache's free space.
        who: admin
    references: ["errno(3)"]
    examples:
      - |
        Our HTCondor job prints:
        ls: cannot access '/cvmfs/soft.example.org': Transport endpoint is not connected

  - id: io-error
    category: filesystem
    title: Reading or writing a file failed with an I/O error
    confidence: medium
    symptoms: [held, failed, daemon-down, missing-slots]
    when:
      - regex: 'Input/output error|Remote I/O error|Structure needs cleaning'
      - regex: '(?:EXT4-fs|XFS \(\S+\):?) (?:error|metadata I/O error|Corruption)|Remounting filesystem read-only'
        confidence: high
    explains: [daemon-keeps-exiting, daemon-exception, service-failed, "category:job-paths",
      "category:transfer-input", "category:transfer-output", "category:job-failed"]
    explanation: >-
      The error came from the storage underneath, not from HTCondor: a failing disk, or a network file system that
      lost its server.
    ask: [system-log, mounts]
    fix:
      - text: Try to read the same file by hand on that machine. If that works now, release or resubmit the job.
      - text: Look in that machine's kernel log for disk or file-server errors at that time.
        who: admin
    references: ["errno(3)"]
    examples:
      - '03/02/25 10:00:00 ERROR "fsync of /var/lib/condor/spool/job_queue.log failed, errno = 5 Input/output error" at line 300 in file classad_log.h'

  - id: afs-eos-access
    category: filesystem
    title: HTCondor cannot use this path on AFS or EOS
    confidence: medium
    symptoms: [held, cannot-submit, tool-fails, failed]
    when:
      - regex: '/(?:afs|eos)/\S+.{0,80}(?:Connection timed out|No such device|Bad address|Communication error on send|Key has expired|Required key not available)'
      - {regex: '/(?:afs|eos)/\S+.{0,80}Permission denied', confidence: low}
    explains: ["category:job-failed", "category:job-paths", "category:transfer-input", "category:transfer-output"]
    explanation: >-
      These file systems need a valid token and a working mount on the machine that opens the file. Either was
      missing at that moment, or the folder's access list does not allow it.
    ask: [hold-reason, submit-file]
    fix:
      - text: >-
          Renew your ticket with kinit (and aklog for AFS), check that you can write to the folder, and release
          the job. Where you can, keep logs and output on another file system.
    references: ["errno(3)"]
    examples:
      - |
        Our HTCondor job prints:
        cp: cannot stat '/eos/lab/k/kim/in.root': No such device

  - id: file-system-slow
    category: filesystem
    title: Writing the job's event log takes seconds, so its file system is stalling
    confidence: medium
    symptoms: [restarting, daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: 'UserLog::doWriteEvent\(\): .{0,20} took \d+ sec|lock_file\(\) took \d+ seconds'
    explains: [daemon-too-busy, daemon-hung, "category:claim-lost"]
    explanation: >-
      The schedd and the shadow write each event themselves, and do nothing else until the write returns.
    ask: [mounts, system-log]
    fix:
      - text: Keep the event log ("log =" in the submit file) on a local disk of the submit host.
    references: ["src/condor_utils/write_user_log.cpp", "src/condor_utils/file_lock.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:71) UserLog::doWriteEvent(): fsyncing file took 94 secs'

  - id: file-system-read-only
    category: filesystem
    title: The file system is mounted read-only
    confidence: low
    general: true
    symptoms: [held, failed, daemon-down, missing-slots]
    when:
      - {text: 'Read-only file system', not: 'Key generation|oom_score|cgroup|/sys/|/proc/|/cvmfs'}
    explanation: >-
      The path is on a read-only mount. That is by design inside many containers; otherwise the kernel has usually
      made it so after a disk error.
    ask: [mounts, system-log]
    fix:
      - text: >-
          Write to the job's working folder instead. If the path is normally writable, tell the machine's
          administrator.
    references: ["errno(3)"]
    examples:
      - |
        Our HTCondor job prints:
        touch: cannot touch '/data/lab/flag': Read-only file system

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
    ask: [system-log]
    fix:
      - text: >-
          List the denials with "ausearch -m avc -ts recent". Give moved folders the label of the originals with
          semanage fcontext and restorecon, or allow that one access in a local policy module.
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

requests:
  - id: mounts
    kind: command
    name: df -T
    platform: unix
    why: What kind of file system holds the job's folder (run this in it) and HTCondor's own folders
    command: df -hT . "$(condor_config_val LOG)" "$(condor_config_val SPOOL)"
    shown_by: [{text: Mounted on}]
