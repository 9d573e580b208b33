# Shared file systems that stall or fail.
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
      - regex: 'unable to (?:\w+ )?lock (?:the )?file|database is locked|file locking (?:is )?(?:disabled|failed|not supported)|disk I/O error'
        not: 'InstanceLock'
        confidence: low
    explains: [daemon-keeps-exiting, daemon-exception, service-failed, daemon-hung, daemon-too-busy,
      shadow-or-starter-exception, "category:claim-lost", "category:job-failed", file-system-slow]
    explanation: >-
      A lock on a file, usually a job's event log, was refused or never answered by the file server. The process
      that asked can block for minutes, long enough for its peers to give up on it.
    fix:
      - text: Keep the event log ("log =" in the submit file) on a local disk of the submit host.
      - text: >-
          Check the lock service (lockd and statd) on the file server and its client, and any firewall between
          them. To have HTCondor take its locks locally, set:
        who: admin
        config: CREATE_LOCKS_ON_LOCAL_DISK = true
    references: ["src/condor_utils/file_lock.cpp", "fcntl(2)"]
    examples:
      - '03/02/25 10:00:00 (88.0) (4012): FileLock::obtain(1) failed - errno 37 (No locks available)'
      - "sqlite3.OperationalError: database is locked"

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
      - {regex: 'Can''t stat binary .{0,200}file server probably down', confidence: medium}
      - said: '\b(?:NFS|AFS|EOS|Lustre|GPFS|CephFS|shared file ?system)\b (?:\w+ ){0,2}(?:glitch|hiccup|flaky|unstable|overloaded|(?:is|was) not mounted|(?:is|was) (?:very )?slow)|\b(?:flaky|unstable|stale|hung|slow) (?:NFS|AFS|EOS|Lustre|GPFS|CephFS)\b'
        confidence: low
      - {regex: 'Host is down: \W?/', confidence: medium}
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
      - 'Our HTCondor jobs die whenever they land on a node with a hung NFS mount.'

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
      - regex: '\bCVMFS\b(?: \w+){0,3} (?:is |are |might |may )?not (?:be )?(?:mounted|available|accessible|present|found)|(?:failed|unable) to (?:mount|access|find) \W?/?cvmfs\b'
        also: 'error|fail|warn|fatal|unable'
      - regex: 'Failed to (?:initialize (?:shared )?lru cache|setup posix cache)|failed to discover HTTP proxy servers|\(\d+ - (?:file catalog failure|cache directory/plugin problem|quota init failure)\)'
      - regex: 'cvmfs2?(?:\[\d+\])?: .{0,300}(?:serving data too slowly|failed to resolve (?:proxy|host) address|corrupted data received|local I/O failure)'
      - regex: '/cvmfs/[^\s:'']+''?: No such file|No such file or directory: ''/cvmfs/'
        with: '\b(?:one|some|certain|few|single|these|those|new) (?:\w+ ){0,2}(?:nodes?|sites?|workers?|hosts?|machines?)\b|sometimes|intermittent|now and then'
      - {regex: 'Failed to execute ''/cvmfs/', errno: [ENOENT]}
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
      - "Our HTCondor pilots print:\nERROR: required CVMFS repositories are not mounted on this node"
      - "It happens on a few nodes.\n\nstart.sh: line 2: /cvmfs/soft.example.edu/v4/setup.sh: No such file or directory"
      - "Error from slot1@wn3.example.edu: Failed to execute '/cvmfs/soft.example.edu/bin/fit': (errno=2: 'No such file or directory')"
    counter_examples:
      - "start.sh: line 2: /cvmfs/soft.example.edu/v4/stup.sh: No such file or directory"

  - id: mount-missing-on-some-hosts
    category: filesystem
    title: A shared folder is missing on some execute hosts
    confidence: medium
    symptoms: [held, failed]
    when:
      - regex: "Failed to (?:execute|open) '(?P<path>/[^']+)'|Cannot access initial working directory (?P<path>/[^:]+)"
        errno: [ENOENT]
        not: '/dir_\d+/|/spool/|''/(?:usr|bin)/'
        with: '\bonly (?:\w+ )?(?:on|at) (?:one|some|certain|a few|the new) (?:\w+ )?(?:node|host|machine|worker)|(?:node|host|machine|worker)s? only\b|\b(?:other|remaining) (?:nodes|hosts|machines|workers) (?:are fine|work)|\bautofs\b|automount|\bafter (?:a|the) reboot'
    explains: [executable-missing, stdout-directory-missing, initial-directory-unusable, stdin-unreadable]
    explanation: >-
      The execute host did not find {path|the path}. If the same job works elsewhere, the file system
      that holds it is not mounted there, or the automounter was too slow.
    ask: [mounts]
    fix:
      - {who: admin, text: "Mount it on {host|that host}, and have HTCondor start only after the mount."}
      - {text: "Then release the job:", command: "condor_release {job}"}
    references: [docs/users-manual/file-transfer.rst]
    examples:
      - "It happens only on one node.\n\nError from slot1@wn3.example.edu: Failed to open '/lab/ines/7.out' as standard output: No such file or directory (errno 2)"
    counter_examples:
      - "Error from slot1@wn3.example.edu: Failed to open '/lab/ines/7.out' as standard output: No such file or directory (errno 2)"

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
      - regex: '(?:Connection timed out|No such device|Communication error on send|Key has expired|Required key not available): \W?/(?:afs|eos)/'
      - {regex: 'Failed to execute ''/(?:afs|eos)/', errno: [EACCES]}
    explains: ["category:job-failed", "category:job-paths", "category:transfer-input", "category:transfer-output", executable-not-permitted]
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
      - "Our HTCondor job prints:\nOSError: [Errno 110] Connection timed out: '/afs/example.edu/user/kim/in.dat'"
      - "Error from slot1@wn3.example.edu: Failed to execute '/afs/example.edu/u/ines/go.sh': (errno=13: 'Permission denied')"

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
      - regex: 'Read-only file system'
        also: '/(?:log|lib|lock)/condor'
        not: 'Key generation|cgroup|/dir_\d'
        confidence: medium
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

requests:
  - id: mounts
    kind: command
    name: df -T
    platform: unix
    why: What kind of file system holds the job's folder (run this in it) and HTCondor's own folders
    command: df -hT . "$(condor_config_val LOG)" "$(condor_config_val SPOOL)"
    shown_by: [{text: Mounted on}]
