# A host has run out of something.
schema: 1
causes:
  - id: disk-full
    category: host-resources
    title: A disk is full
    confidence: high
    symptoms: [held, failed, daemon-down, missing-slots, cannot-submit, tool-fails, restarting]
    when:
      - regex: 'No space left on device|\bENOSPC\b|There is not enough space on the disk'
        also: 'condor|shadow|spool|\(errno 28\)|errno: 28|/home/|/var/|Log\b'
        not: '/dir_\d+|/scratch/|inotify|cgroup|/dev/shm'
      - {regex: 'No space left on device|\bENOSPC\b|not enough space on the disk', confidence: medium, not: 'inotify|cgroup|/dir_\d+'}
      - {regex: 'No space left on device', also: 'errno[ =:]+28\)|(?-i:STARTER|SHADOW)|Transfer \w+ files|Create_Process|execute directory', confidence: medium}
      - regex: '(?:write|flush|fsync|writing|close)\b.{0,200}errno[ =:]+28\b'
      - {text: 'database or disk is full', confidence: medium}
      - regex: '^\S+ [\d.]+[KMGT]? [\d.]+[KMGT]? (?:0|[\d.]+K) 100% /'
        confidence: medium
        not: 'cvmfs|/snap|loop|squash|/media|/dir_\d+'
      - said: '\b(?:disk|partition|file ?system|volume|spool|/var\S*|/tmp)\b (?:\w+ ){0,3}(?:is|was|got|became|gets|100%) (?:completely |100% )?full\b|\b(?:disk|partition|spool|file ?system)\b (?:\S+ ){0,4}fill(?:s|ed|ing) up|\bran out of (?:disk )?(?:space|inodes)'
        confidence: medium
      - regex: 'not enough (?:free )?(?:disk )?space (?:available )?(?:in|on) \W?/|Space on ''\S+'' not enough|insufficient (?:free )?disk space (?:in|on) \W?/'
        confidence: medium
      - {regex: 'Failed to write the modified job queue log to disk', confidence: medium}
      - said: '\b(?:fill(?:s|ed|ing) up|filled) (?:the |our )?(?:\w+ )?(?:disk|partition|spool|file ?system|/var|/tmp)\b'
        not: '\bjobs? (?:\w+ )?fill'
        confidence: medium
      - said: '\bno (?:disk )?space left (?:on|in) (?:the |our )?(?:submit|schedd|worker|execute|spool|disk)'
        confidence: medium
      - said: '\b(?:spool|/var/\w+/condor\S*|history files?|execute dir\w*)\b[^.?]{0,30}(?:keeps? growing|grew|grows|huge|never cleaned)'
        confidence: low
    unless:
      - regex: 'exceeded (?:its )?(?:allocated|request(?:ed)?)[ _]disk|disk usage exceeded'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, daemon-cannot-log, job-queue-corrupt, spool-unwritable,
      execute-directory-unusable, shadow-or-starter-exception, "category:transfer-input", "category:transfer-output",
      "category:transfer-plugin", "category:job-paths", "category:job-failed", "category:submit-error",
      "category:container", "category:claim-lost", fs-authentication-failed]
    explanation: >-
      A write failed because the file system has no free space, or no free inodes. The path in the message shows
      which one, and on which machine.
    ask: [disk-space]
    fix:
      - text: >-
          Free space there, or send the output somewhere else. Then release any held jobs with condor_release.
      - text: >-
          Check HTCondor's own folders too. Daemons that cannot write their logs exit, so start HTCondor again
          afterwards. This shows the free space:
        who: admin
        command: df -h "$(condor_config_val LOG)" "$(condor_config_val SPOOL)" "$(condor_config_val EXECUTE)"
        platform: unix
    references: ["errno(3)"]
    examples:
      - '03/02/25 10:00:00 (pid:71) ERROR "write to /var/lib/condor/spool/job_queue.log failed, errno = 28" at line 310 in file classad_log.h'
      - 'Hold reason: Error from slot1@ep3.example.edu: SHADOW at 192.0.2.8 failed to write to file /home/kim/out.dat: (errno 28) No space left on device'
      - 'Old sandboxes filled up the spool partition on our HTCondor submit host.'
      - "The spool on our submit host grows without end."
    counter_examples:
      - 'How do I keep HTCondor going if the disk is full?'

  - id: quota-exceeded
    category: host-resources
    title: Your disk quota is used up
    confidence: high
    symptoms: [held, failed, cannot-submit, tool-fails]
    when:
      - {regex: 'Disk quota exceeded|\bEDQUOT\b|\(errno[ =]+122\)', not: 'keyring|keyctl'}
      - said: '\b(?:disk|home|afs|eos|storage|file) quota (?:\w+ ){0,2}(?:exceeded|full|used up|reached)|\b(?:over|exceeded|out of|hit) (?:my|their|his|her) (?:disk|home|afs|eos|storage) quota'
        confidence: medium
        not: '\b(?:if|not)\b'
      - said: '\b(?:is|was|are|went|am) over (?:their |my |his |her )?quota'
        not: 'group|negotiat'
        confidence: low
      - regex: 'quota (?:on \S+ )?(?:is )?too (?:small|low)|over quota|quota (?:has been |is )?(?:exceeded|reached)'
        not: 'group|negotiat|keyring|keyctl|\bcpus?\b|instance'
        confidence: low
    explains: [daemon-keeps-exiting, daemon-exception, service-failed, daemon-cannot-log, shadow-or-starter-exception,
      "category:transfer-input", "category:transfer-output", "category:transfer-plugin", "category:job-paths",
      "category:job-failed", "category:submit-error", "category:container", "category:claim-lost", afs-eos-access]
    explanation: >-
      A write was refused because the account has reached its limit on space, or on the number of files, on that
      file system.
    fix:
      - text: >-
          Delete or move files there, or send output and logs to a larger area. If a job was held, release it
          afterwards:
        command: condor_release {job}
    references: ["errno(3)"]
    examples:
      - 'Hold reason: Error from slot1@ep3.example.edu: SHADOW at 192.0.2.8 failed to write to file /home/kim/out.dat: (errno 122) Disk quota exceeded'
      - "check_host.sh: ERROR: quota on /work/pilot too small"

  - id: daemon-cannot-log
    category: host-resources
    title: A daemon exits because it cannot write its log, as happens on a full disk
    confidence: medium
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails]
    when:
      - regex: '\(pid \d+\) exited with status 44\b|status=44/|EXITING WITH STATUS 44\b'
      - regex: 'dprintf_failure\.[A-Z]|dprintf\(\) had a fatal error|Error writing debug log'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, master-not-running, shadow-or-starter-exception,
      "category:claim-lost"]
    explanation: >-
      Status 44 means that writing to the log failed, and a dprintf_failure file is left if there is room. The
      disk that holds LOG is full, or the daemon has run out of file descriptors.
    ask: [disk-space, log-listing]
    fix:
      - text: 'Free space on that file system, then start HTCondor again. This shows how full it is:'
        who: admin
        command: df -h "$(condor_config_val LOG)"
        platform: unix
    references: ["src/condor_utils/dprintf.cpp", "src/condor_includes/exit.h"]
    examples:
      - '03/02/25 10:00:00 The COLLECTOR (pid 912) exited with status 44'

  - id: out-of-file-descriptors
    category: host-resources
    title: A process has run out of file descriptors
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, failed]
    when:
      - regex: 'OUT OF FILE DESCR|file descriptor safety level exceeded'
      - {regex: 'Too many open files|\bEMFILE\b', also: 'condor|errno[ =:]+24 ?\(|\(errno[ =]+24\)|accept|Create_'}
      - {regex: 'Too many open files|\bEMFILE\b', confidence: medium}
      - {said: '\b(?:r[au]ns?|running) out of (?:file descriptors|file handles|fds)', confidence: medium}
      - {regex: '(?:Create_Process|accept|socket|pipe|open)\b.{0,120}errno[ =:]+24\b', confidence: medium}
      - said: '\bleak(?:s|ing|ed)? (?:file descriptors|file handles|fds|sockets)|\b(?:file descriptor|fd) leak|\b(?:hits?|hitting|reach(?:es|ed)) the (?:\w+ )?(?:limit (?:on|of) open files|open.files? limit|file descriptor limit)'
        confidence: medium
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, daemon-cannot-log, daemon-log-unwritable,
      shadow-or-starter-exception, "category:job-failed", "category:job-paths", "category:submit-error",
      "category:claim-lost", daemon-too-busy, connection-closed-by-peer]
    explanation: >-
      Each open file and connection takes one descriptor, and the process reached its limit. The limit is too low
      for the load, or something leaks them.
    ask: [exact-error]
    fix:
      - text: >-
          If it is your own program, have it close files that it is done with, or raise "ulimit -n" before it
          starts.
      - text: >-
          For a daemon, remove any lower limit that is set for it alone. Then set this and restart HTCondor, whose
          master must run as root:
        who: admin
        config: MAX_FILE_DESCRIPTORS = 65536
    references: ["src/condor_utils/dprintf.cpp", "errno(3)"]
    examples:
      - '**** PANIC -- OUT OF FILE DESCRIPTORS at line 220 in reli_sock.cpp'
      - 'The schedd hits the file descriptor limit at about 900 running jobs.'

  - id: descriptor-limit-huge
    category: host-resources
    title: A huge limit on open files makes HTCondor stall when it starts a process
    confidence: medium
    symptoms: [daemon-down, missing-slots]
    when:
      - regex: '(?:file descriptors|open files|nofile|ulimit -n)\b.{0,30}\b(?:1073741816|1073741824|2147483584)\b'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-too-busy, daemon-hung]
    explanation: >-
      Some container runtimes allow a billion open files. A program that steps through every possible descriptor
      then takes minutes or runs out of memory.
    ask: [version, master-log]
    fix:
      - text: Start the container with an ordinary limit, such as --ulimit nofile=65536:65536.
        who: admin
    references: ["getrlimit(2)"]
    examples:
      - 'condor_master hangs in the container, where ulimit -n gives 1073741816.'

  - id: cannot-fork
    category: host-resources
    title: The machine or the account has reached its limit on processes
    confidence: high
    symptoms: [daemon-down, missing-slots, failed, restarting, cannot-submit, tool-fails]
    when:
      - regex: '\bfork\b.{0,120}(?:Resource temporarily unavailable|errno[ =:]+11\b)|fork rejected by pids controller'
      - regex: 'pthread_create.{0,50}(?:Resource temporarily unavailable|failed)|can''t start new thread|unable to create (?:new )?native thread'
        confidence: medium
      - {regex: 'ForkWorker::Fork: Fork failed|Create_(?:Process|Thread): fork\(\) failed', confidence: medium}
      - said: '\b(?:hits?|hitting|reach(?:es|ed)|exceed(?:s|ed)) the (?:nproc|process|pids?|thread) limit|\b(?:r[au]ns?|running) out of (?:pids|process ids|threads)'
        confidence: medium
      - {said: '\b(?:hits?|hitting|reach(?:es|ed)|exceed(?:s|ed)) (?:\S+ ){0,3}(?:TasksMax|pids\.max)', confidence: medium}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, "category:job-failed", shadow-or-starter-exception]
    supports:
      - regex: 'Tasks: \d+ \(limit: \d+\)'
    explanation: >-
      A new process or thread could not be created. The limit is the account's "ulimit -u", the service's
      TasksMax, or the kernel's own.
    ask: [daemon-system-log]
    fix:
      - text: If it is your job that fails, have it start no more threads than the cores it requests.
      - text: >-
          A submit host needs one shadow for each running job, so raise the limit or lower MAX_JOBS_RUNNING. This
          shows the service's count and limit:
        who: admin
        command: systemctl show condor -p TasksCurrent -p TasksMax
        platform: unix
    references: ["fork(2)", "src/condor_utils/forkwork.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:71) Create_Process: fork() failed: Resource temporarily unavailable (11)'
      - 'The HTCondor submit host ran out of pids last night.'
      - "03/02/25 10:00:00 Create Process: fork() for '/opt/htcondor/sbin/condor_starter' failed: Resource temporarily unavailable (11)"
      - 'On busy days the condor service reaches its TasksMax.'

  - id: host-out-of-memory
    category: host-resources
    title: The machine that runs the daemon is out of memory
    confidence: high
    symptoms: [daemon-down, missing-slots, restarting, cannot-submit, tool-fails]
    when:
      - regex: 'Kill(?:ed)? process \d+ \(condor_(?:sch|sha|col|neg|mas|startd|dag|gri)\w*\)|condor(?:-ce)?\.service:.{0,60}(?:oom-kill|OOM killer)'
      - {regex: '(?:\bfork\b|clone\(\)|Create_Process|my_popen).{0,60}Cannot allocate memory', confidence: medium}
      - {regex: 'ERROR "Out of memory|condor_\w+.{0,60}std::bad_alloc', confidence: medium, not: 'condor_exec'}
      - said: '\b(?:schedd|collector|negotiator|submit (?:node|host|machine)|access point|central manager)\b (?:\w+ ){0,3}(?:out of memory|OOM|swapping|leak(?:s|ing) memory)'
        confidence: medium
      - regex: '\[Errno 12\] Cannot allocate memory'
        with: 'os\.fork\(\)|_execute_child|_fork_exec'
        confidence: medium
      - regex: 'Cannot run program "\S*condor_\w+".{0,200}error=12\b|Error inserting ad \(out of memory\)'
        confidence: medium
      - said: '\b(?:OOM.?killer|kernel) (?:\w+ )?kill(?:s|ed) (?:the |our )?(?:condor_)?(?:schedd|collector|negotiator)|\bmemory leak in (?:the )?(?:condor_)?(?:schedd|collector|negotiator|startd)'
        confidence: medium
      - {regex: 'ERROR ".*Cannot allocate memory.*" at line \d+', not: 'Error from ', confidence: medium}
      - said: '\b(?:shadows?|condor_shadow|schedd|collector|dagman)\b[^.?]{0,40}(?:us\w+|eats?|consum\w+|tak\w+|exhausts?) (?:up )?(?:all|too much|\d+ ?GB)(?: of)?(?: the)? (?:RAM|memory)'
        confidence: low
    explains: [tools-not-on-path, cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, daemon-killed, daemon-fatal-signal,
      shadow-or-starter-exception, "category:claim-lost", "category:external-kill"]
    explanation: >-
      HTCondor's own processes could not get memory, or the kernel killed one to free some. A submit host needs
      memory for every queued job and for one shadow per running job.
    ask: [daemon-kernel-log]
    fix:
      - text: >-
          See what uses the memory. Add more, move other work off the machine, or lower MAX_JOBS_RUNNING and
          MAX_JOBS_SUBMITTED.
        who: admin
    references: ["errno(3)", "src/condor_schedd.V6/schedd.cpp"]
    examples:
      - 'Mar  2 10:00:00 ap7 kernel: Out of memory: Killed process 2201 (condor_schedd) total-vm:31200400kB'
      - "Calling condor_q from our service fails:\n```\n    self.pid = os.fork()\nOSError: [Errno 12] Cannot allocate memory\n```"
      - 'Every night the OOM killer kills the schedd.'
      - '03/02/25 10:00:00 ERROR "select, error # = 12 Cannot allocate memory" at line 90 in file main.cpp'
      - "The shadows eat all the memory of our login host."

  - id: swap-reserve-reached
    category: host-resources
    title: The schedd starts no more jobs because it thinks swap space is short
    confidence: high
    symptoms: [idle]
    when:
      - regex: 'Swap space (?:exhausted|estimate reached)|schedd is not running jobs because it believes that doing so'
    explanation: >-
      The schedd keeps RESERVED_SWAP free, and the submit host has less swap than that allows for, or none.
    fix:
      - text: 'If the machine has enough memory, turn the check off and run condor_reconfig:'
        who: admin
        config: RESERVED_SWAP = 0
    references: ["src/condor_schedd.V6/schedd.cpp"]
    examples:
      - '03/02/25 10:00:00 (pid:71) Swap space estimate reached! No more jobs can be run!'

  - id: out-of-ports
    category: host-resources
    title: The machine has no free network port left
    confidence: high
    symptoms: [daemon-down, missing-slots, cannot-submit, tool-fails, restarting]
    when:
      - text: 'failed to bind any port within'
      - {regex: 'attempt to connect to .*Cannot assign requested address|nf_conntrack: table full', confidence: medium}
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed, port-in-use, "category:claim-lost"]
    explanation: >-
      Every connection needs a port, and all of those allowed are taken. A narrow LOWPORT to HIGHPORT range is
      soon used up on a busy submit host.
    ask: [network-settings]
    fix:
      - text: >-
          Widen or remove the range, and restart HTCondor. With the shared port, only 9618 has to be open for
          incoming connections. This shows the range:
        who: admin
        command: condor_config_val -dump LOWPORT HIGHPORT
    references: ["src/condor_io/sock.cpp", "docs/admin-manual/networking.rst"]
    examples:
      - '03/02/25 10:00:00 Sock::bindWithin - failed to bind any port within (9600 ~ 9620)'

  - id: kernel-keyring-unavailable
    category: host-resources
    title: The master cannot get a kernel keyring of its own
    confidence: high
    symptoms: [daemon-down, missing-slots]
    when:
      - regex: 'DISCARD_SESSION_KEYRING_ON_STARTUP(?:=True errno|, suggest increasing)|Unable to create new session keyring'
    explains: [cannot-connect, daemon-not-located, collector-unreachable, connection-refused, daemon-socket-gone,
      daemon-keeps-exiting, daemon-exception, service-failed]
    explanation: The kernel's quota of keys is used up, or a container forbids the call.
    fix:
      - text: >-
          Raise kernel.keys.root_maxkeys with sysctl. In a container that holds no Kerberos or AFS credentials,
          skip the step instead:
        who: admin
        config: DISCARD_SESSION_KEYRING_ON_STARTUP = false
    references: ["src/condor_master.V6/master.cpp", "src/condor_utils/uids.cpp"]
    examples:
      - 'ERROR "Failed DISCARD_SESSION_KEYRING_ON_STARTUP=True errno=38" at line 600 in file master.cpp'

  - id: cgroup-unusable
    category: host-resources
    title: HTCondor cannot set up the job's control group on the execute host
    confidence: medium
    symptoms: [held, failed, restarting, idle]
    when:
      - regex: 'error tracking family with root \d+ via cgroup'
      # Jobs run in spite of these, so they matter only to someone who misses the limits.
      - regex: 'Error setting cgroup (?:memory limit|cpu weight)|Error writing procid \d+ to|track_family_via_cgroup error writing|Unable to create cgroup|Cannot attach pid \d+ to cgroup|Cannot mkdir \S+ failing to use cgroups'
        with: '(?:not|n''t|never|no longer) (?:\w+ ){0,2}(?:enforc|limited|confined|applied)|limits? (?:\w+ ){0,2}(?:ignored|no effect)'
    explains: [job-could-not-start, shadow-or-starter-exception]
    explanation: >-
      HTCondor tracks a job and limits its memory and cores through a cgroup, and the kernel refused that. Usually
      HTCondor runs without root or in a container, or is too old for the host's cgroup v2.
    ask: [starter-log, version]
    fix:
      - text: >-
          Start HTCondor as root from its systemd unit; a container needs a writable cgroup tree of its own. This
          shows the cgroup version and whether it is mounted read-only:
        who: admin
        command: grep cgroup /proc/mounts
    references: [src/condor_utils/proc_family_direct_cgroup_v2.cpp, src/condor_daemon_core.V6/daemon_core.cpp, cgroups(7)]
    examples:
      - "03/02/25 10:00:00 (pid:77) Create_Process: error tracking family with root 80 via cgroup htcondor/slot1_1"
      - |
        On the new nodes request_memory is not enforced.

        03/02/25 10:00:00 (pid:77) Error setting cgroup memory limit of 2147483648 in cgroup /sys/fs/cgroup/htcondor/slot1_1: Permission denied
    counter_examples:
      - "03/02/25 10:00:00 (pid:77) Error writing procid 80 to /sys/fs/cgroup/htcondor/slot1_1/cgroup.procs: Permission denied"

  - id: host-short-of-something
    category: host-resources
    title: The machine has run out of a system resource
    confidence: low
    general: true
    open: true
    symptoms: [daemon-down, missing-slots, failed]
    when:
      - regex: 'No buffer space available|inotify (?:instance|watch) limit reached|inotify_\w+\(?\)? failed|Insufficient system resources exist|paging file is too small'
      - {text: 'Too many links', also: 'mkdir|create|errno'}
      - regex: 'consecutive pid collisions|Volume group \S+ has insufficient free space|VolumeManager:\d+:Failed to allocate space'
    explanation: The operating system refused a request because one of its tables or buffers is full.
    ask: [system-log, disk-space]
    references: ["errno(3)"]
    examples:
      - '03/02/25 10:00:00 condor_write() failed: send() 900 bytes to <192.0.2.14:9618> returned -1, timeout=20, errno=105 No buffer space available.'
