# The job outgrew its scratch space.
schema: 1
causes:
  - id: disk-limit-exceeded
    category: job-disk
    title: The job wrote more to its scratch folder than it requested
    confidence: high
    symptoms: [held, removed, restarting]
    when:
      - regex: 'exceeded (?:allocated disk|request_disk)|increasing the value of request_disk'
      - {fact: hold, where: {code: '21|34', subcode: 104}}
      - {fact: policy, where: {about: disk, result: 'true', action: 'hold|remove|vacate'}}
      - regex: &over '(?:disk|scratch)(?: ?usage| use| space| limit| request)*(?: of)?[ (\d.]*(?:[kmg]i?b)?\)?(?: (?:has|have|was|is|been))* (?:exceed|too (?:high|large|big)|over (?:the )?(?:limit|request)|(?:greater|higher|larger|more) than)'
        also: &verdict 'held|hold|remov|abort|evict|kill|Error from|policy|terminat'
        not: &other 'quota exceeded|\bif\b|\bwhen(?:ever)?\b|\bwould\b|\bshould\b|\bhow (?:do|can|to)\b|\?$'
        confidence: medium
      - regex: &exceeded '(?:exceed\w*|excessive|too much|us(?:e[ds]?|ing) more) (?:[\w.%()-]+ ){0,3}?(?:request_?)?(?:disk|scratch)'
        also: *verdict
        not: *other
        confidence: medium
      - {regex: *over, also: &by-condor 'hold ?reason|was held|was aborted|remove ?reason|SYSTEM_PERIODIC_|Error from slot|^\d+\.\d+ ', not: *other}
      - {regex: *exceeded, also: *by-condor, not: *other}
      - {regex: '(?:removed|held|killed|hold|terminated)\b.{0,60}(?:due to|because of|for) (?:high |its )?disk (?:usage|use)\b', not: *other, confidence: medium}
      - regex: '(?:removed|SYSTEM_PERIODIC_\w+) due to (?:high )?disk us'
      - {regex: 'exit ?code\W{0,3}50662', confidence: medium}
      - regex: '(?:hold ?reason|was held|remove ?reason|SYSTEM_PERIODIC_\w+)\b[^'']{0,80}?\bdisk'
        not: 'Error from|Transfer|Failed to|expression|quota|/disk|\?$|memory|\btime\b'
        confidence: medium
    explains: [killed-from-outside, "category:external-kill", "category:preemption", output-file-missing, output-transfer-failed, "category:job-failed", stopped-by-policy, held-by-execute-host, held-by-exit-policy, removed-by-a-person, removed-after-waiting]
    explanation: >-
      Everything in the job's folder counts against request_disk: inputs, unpacked archives,
      temporary files and outputs. The job passed that amount and was stopped.
    ask: [hold-reason, user-log]
    fix: &more-disk
      - text: "Ask for more, with a unit (a bare number means KiB), for example:"
        submit: request_disk = 20GB
      - text: "For a job that is held, set the new amount in KiB and release it:"
        command: condor_qedit {job} RequestDisk 20971520 && condor_release {job}
    references: [src/condor_starter.V6.1/starter.cpp, src/condor_utils/param_info.in]
    examples:
      - "Error from slot1_1@wn3.example.edu: Job has exceeded allocated disk (2.00 GB). Consider increasing the value of request_disk."
      - "The system macro SYSTEM_PERIODIC_REMOVE expression 'DiskUsage > 3 * RequestDisk' evaluated to TRUE"
      - "Hold reason: Disk usage (12 GB) exceeded the amount requested"
      - "HoldReason = \"DiskUsage 9100000 > RequestDisk 4000000\""
    counter_examples: ["Error from slot1@wn3.example.edu: failed to write to file /srv/kim/a: (errno 122) Disk quota exceeded"]

  - id: scratch-folder-full
    category: job-disk
    title: The job ran out of room in its scratch folder
    confidence: medium
    symptoms: [failed]
    when:
      - regex: 'No space left on device|\bENOSPC\b'
        also: '/dir_\d+'
        not: 'errno[ =:]+28\)|(?-i:STARTER|SHADOW)|Transfer \w+ files|Create_Process|execute directory'
      - {regex: ' 100% /\S*/dir_\d+', note: "the job's own volume is full"}
      - regex: '(?:tar|cp|gzip|unzip|sort): .{0,160}(?:Cannot write|write error|error writing|write failed).{0,160}No space left on device'
        confidence: low
      - {regex: '(?:work\w*|scratch)\b.{0,40}(?:not enough|insufficient) (?:free )?(?:disk )?space', not: 'condor_|install'}
    explains: [output-file-missing, output-transfer-failed, "category:job-failed"]
    explanation: >-
      A write in the job failed for lack of space. Some hosts give each job a volume of exactly
      request_disk; on others the disk is shared, and may have been filled by other jobs.
    ask: [{id: user-log, why: "The job's event log, whose last event compares the disk used with the request"}, submit-file, {id: disk-space, why: The free space on the execute host}]
    fix:
      - {text: "Ask for room for the input, the output and all temporary files together, for example:", submit: request_disk = 20GB}
    references: [src/condor_starter.V6.1/starter.cpp]
    examples:
      - "OSError: [Errno 28] No space left on device: '/var/lib/condor/execute/dir_81/frames/0091.npy'"
      - "gzip: /pool/condor/dir_402/reads.fq: No space left on device"
      - "The job died, and df inside it gave:\n\n/dev/loop4 976M 976M 0 100% /pool/condor/dir_402"

  - id: file-size-limit
    category: job-disk
    title: The job wrote a file larger than its file-size limit
    confidence: medium
    symptoms: [failed]
    when:
      - {fact: exit, where: {who: job, signal: 25}}
      - {fact: exit, where: {who: job, status: 153}}
      - regex: 'File size limit exceeded|SIGXFSZ'
    explains: [output-file-missing, output-transfer-failed, "category:job-failed"]
    explanation: >-
      The system sends signal 25 when a file passes the limit shown by ulimit -f. The job's script
      or the site's wrapper sets that limit.
    ask: [job-stderr]
    fix: [{text: "Check for runaway output. If the size is right, split the file or ask for the limit to be raised."}]
    references: [getrlimit(2)]
    examples: ["condor_exec.exe: line 4: 918 File size limit exceeded (core dumped) ./dump"]

  - id: short-of-disk
    category: job-disk
    title: The job needs more scratch disk than it asks for
    confidence: low
    general: true
    symptoms: [held, failed]
    when:
      - said: '(?:held|on hold|killed|removed|evicted)\b.{0,60}(?:for|due to|because of|over) (?:\w+ ){0,3}disk\b|jobs?\b.{0,60}exceed\w* (?:\w+ ){0,3}disk\b|(?:disk request|request_?disk)\b.{0,30}(?:too (?:low|small)|not enough|insufficient)'
        not: quota
      - {regex: '\b(?:scratch|sandbox|disk)\b.{0,30}\d ?[kmgt]i?b\b.{0,30}\b(?:above|over|exceed\w*|more than|allow\w*|limit)\b', confidence: medium}
      - {said: '\bjobs?\b[^.?]{0,40}(?:(?:ran|runs?|running) out of (?:disk|scratch)|fills? (?:up )?(?:the|its|their) (?:\w+ )?(?:scratch|sandbox))', not: 'quota|spool|schedd|submit (?:host|node)'}
      - {said: 'request_?disk|\bof disk\b|disk (?:space|request|limit)', also: '\bheld\b|on hold', not: 'quota|\bfull\b|spool'}
    explains: [output-file-missing, job-exited-nonzero, job-evicted]
    explanation: >-
      Many pools stop a job whose folder grows past request_disk. The hold reason will confirm it.
    ask: [hold-reason, user-log, submit-file]
    fix: *more-disk
    references: [docs/users-manual/troubleshooting.rst]
    examples:
      - "guard: stopping payload, scratch use 31 GB, allowed 25 GB"
      - "My condor jobs were held because of their disk use."
      - "The condor jobs run out of scratch space halfway."
      - "They are held, as we ask for only 2 GB of disk."
