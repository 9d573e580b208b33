# The wordings of typed facts. Named groups and further keys become the fact's fields.
schema: 1
facts:
  # For causes; docs/knowledge.md lists the fields.
  hold:
    - '\bCode (?P<code>\d+),? Subcode (?P<subcode>-?\d+)'
    - '\bcode=(?P<code>\d+) subcode=(?P<subcode>-?\d+)'
    - '\(code (?P<code>\d+), ?(?P<subcode>-?\d+)\)'
    - '(?:Hold|Vacate)ReasonCode["'']?(?: ?[=:] ?| is |> ?<i>| )(?P<code>[1-9]\d*)'
    - '\bhold (?:reason )?code:? (?:is )?(?P<code>[1-9]\d*)(?:,? (?:and )?sub-?code:? (?P<subcode>-?\d+))?'
    - '^(?P<job>\d+\.\d+) \S+ \d+/\d+ \d+:\d+ (?P<code>\d+)(?:/(?P<subcode>-?\d+))? '
  hold-subcode:
    - 'ReasonSubCode["'']?(?: ?[=:] ?| is |> ?<i>| )(?P<subcode>-?\d+)'
  exec:
    - 'Failed to execute ''(?P<path>[^''\n]+)'''
    - 'Create_Process\((?P<path>[^,\n]+),.*\) failed'
    - 'Cannot access specified executable "(?P<path>[^"\n]+)"'
    - 'Create_Process\((?P<path>[^)\n]+)\): child failed'
  transfer:
    - 'Transfer (?:in|out)put files failure|failed to (?:send|receive) file\(?s|to send file\(s\) to'
    - 'error reading from \S+: \(errno|reading from file \S+: \(errno|failed to write to file|writing to file \S+: \(errno'
    - 'FILETRANSFER:\d+:non-zero exit|Failed to transfer files|File transfer failed'
  exit:
    - 'Normal termination \(return value (?P<status>\d+)\)'
    - 'Abnormal termination \(signal (?P<signal>\d+)\)'
    - 'of its own accord at \S+ with (?:exit-code (?P<status>\d+)|signal (?P<signal>\d+))'
    - '\bJob (?P<job>\d+\.\d+) terminated: (?:exited with status (?P<status>\d+)|(?:killed by|died on) signal (?P<signal>\d+))'
    - 'Job (?P<job>\d+\.\d+) exited, termsig = (?:0, coredump = \d+, retcode = (?P<status>\d+)|(?P<signal>[1-9]\d*))'
    - 'Process exited, pid=(?P<pid>\d+), (?:status=(?P<status>\d+)|signal=(?P<signal>\d+))'
    - '\bProcess (?P<pid>\d+) killed by signal (?P<signal>\d+)'
    - 'job proc \((?P<job>\d+\.\d+)\.\d+\) failed with (?:status (?P<status>\d+)|signal (?P<signal>\d+))'
    - '"ReturnValue"(?:: |> ?<i>)(?P<status>\d+)'
    - '"TerminatedBySignal"(?:: |> ?<i>)(?P<signal>\d+)'
    - '^ExitCode = (?P<status>\d+)'
    - '^ExitSignal = (?P<signal>\d+)'
    - '\b(?:job|task|worker|payload|process|script|program|command|executable|application)s?(?: \S*[^\s:]){0,3}? (?:exit(?:ed|s)?|fail(?:ed|s)?|end(?:ed|s)?|finished|terminated|die[ds]?) with (?:an? )?(?:non-zero )?(?:exit |return |error )?(?:code|status|value)?[ :=(]*(?P<status>\d{1,3})\b(?:[^.]|\.\D|\.?$)'
    - '\b(?:job|task|worker|payload|program)s?(?: \S+){0,3}? (?:killed|terminated|die[ds]?|exit(?:ed|s)) (?:by|with|on|due to) (?:signal (?P<signal>\d+)|SIG(?P<signame>[A-Z]{3,4}))'
    - '\bThe (?P<who>[A-Z_]+) \(pid (?P<pid>\d+)\) (?:exited with status (?P<status>\d+)|died due to signal (?P<signal>\d+))'
    - '\*\*\*\* \S+ \(condor_(?P<who>\w+)\) (?:pid (?P<pid>\d+) )?EXITING WITH STATUS (?P<status>\d+)'
    - '\b(?P<who>Starter) pid (?P<pid>\d+) (?:exited with status (?P<status>\d+)|died on signal (?P<signal>\d+))'
    - '\b(?P<who>Shadow) pid (?P<pid>\d+)(?: for job (?P<job>\d+\.\d+))? (?:exited with status (?P<status>\d+)|died with signal (?P<signal>\d+))'
    - '\*\* (?P<who>Shadow) Exiting\((?P<status>\d+)\)'
  stack:
    - '\b(?P<subsystem>SECMAN|AUTHENTICATE|CEDAR|SCHEDD|DCSchedd|DCStartd|GSI|FS|SSL|TOKEN|SCITOKENS|KERBEROS|PASSWD|FILETRANSFER|DAEMON|CRED|MUNGE|SHADOW|STARTER):(?P<code>\d{1,5}):'
  policy:
    - '(?P<name>\w+) expression ''(?P<expression>[^\n]*?)'' evaluated to (?P<result>TRUE|FALSE|UNDEFINED)'
    - '(?:job attribute|system macro) (?P<name>\w+) expression(?:$| ''(?P<expression>[^''\n]*)$)'
  policy-text:
    - 'expression ''(?P<expression>[^\n]*?)'' evaluated to TRUE'
  exception:
    - '(?:^|[ :|\]=])(?-i:(?P<type>(?:\w+\.)*[A-Z]\w*(?:Error|Exception)))(?: ?: |\(b?["'']|$)(?P<message>.*)'
  queued:
    - '^(?P<job>\d+\.\d+) \S+ \d+/\d+ \d+:\d+ \d+\+\d+:\d+:\d+ (?P<state>[IRHXC]) '
    - {regex: ' ID: \d+ \d+/\d+ \d+:\d+ \S+ \S+ \S+ \d+ \d+ (?P<job>\d+\.\d+)\S*$', state: held}
    - {regex: '\d+ jobs; .*\b[1-9]\d* held', state: held}
    - {regex: '\d+ jobs; .*\b[1-9]\d* idle, 0 running, 0 held', state: idle}
  unmatched:
    - '^\[\d+\] 0 (?:0 )?(?P<condition>\D.*)'
    - '^\d+ (?P<condition>\( .+ \)) ?0 (?:REMOVE|MODIFY)'

  # For the ticket's context.
  version:
    - '\$CondorVersion: (?P<version>\d+\.\d+\.\d+)'
    - '\b(?:ht)?condor(?:[ -]version:?| is| to)?[ =-]+v?(?P<version>\d{1,2}\.\d{1,2}(?:\.\d{1,2})?)\b'
    - 'libcondor_utils_(?P<version>\d+_\d+_\d+)'
  platform:
    - '\$CondorPlatform: (?P<platform>[^\s$]+)'
  windows:
    - '\bWindows (?:XP|Vista|Server|\d+|machines?|PCs?|nodes?|hosts?|pool)\b|\bon Windows\b|\bWINNT\d'
    - {regex: '\$CondorPlatform: \S*WIN|^(?:PS )?[A-Z]:\\.*>|C:\\condor\\', everywhere: "yes"}
  universe:
    - '^universe ?= ?(?P<universe>[a-z]+)'
    - '(?:Starting|Initializing) a (?P<universe>[A-Z]+) (?:universe job|shadow)'
    - '\b(?P<universe>standard|vanilla|parallel|grid|docker|container|scheduler|vm)[ -]universe jobs?'
  job:
    - '\bjob(?: ?id)?s?(?: is|:| with ID:)? (?P<job>\d+\.\d+)\b(?:[^.]|\.\D|\.?$)'
    - '\bcondor_(?:q|history|rm|release|ssh_to_job)(?: -(?:limit|match) \d+| -[\w:-]+)* (?P<job>\d+(?:\.\d+)?)\b'
    - '\bcluster ?(?:id)?:? (?P<job>\d{2,})\b'
  execute-host:
    - '\bslot\d[\d_]*(?:@|__AT__)(?:glidein_\w+@)?(?P<host>[a-z0-9](?:[\w.-]*\w)?)'
    - 'executing on host: <(?:\S*alias=(?P<host>[\w.-]+)|(?P<address>[\d.]+))'
    - '\bhost = (?P<host>[\w.-]+) inet_addr'
  submit-host:
    - 'Submitting machine is "(?P<host>[\w.-]+)"'
    - '-- (?:Schedd|Submitter): (?:\S+@)?(?P<host>[a-z][\w.-]+)'
    - 'submitted from host: <\S*alias=(?P<host>[\w.-]+)'
  error:
    - '\b(?:error|failed|failure|fatal|cannot|can''t|could not|couldn''t|unable to|denied|refused|timed out|not found|no such|invalid|aborted|abnormal)\b|\w(?:Error|Exception)\b ?:'
  success:
    - 'Normal termination \(return value 0\)|terminated: exited with status 0|All jobs Completed|\(condor_DAGMAN\).* EXITING WITH STATUS 0|Process exited, pid=\d+, status=0|"ReturnValue"(?:: |> ?<i>)0'

  # For detectors.
  claim-released:
    - '^(?:(?P<slot>\w+)(?:\[[\d.]+\])?: )?State change: received RELEASE_CLAIM'
  left-busy:
    - '^(?:(?P<slot>\w+)(?:\[[\d.]+\])?: )?Changing state and activity: Claimed/(?:Busy|Retiring|Suspended) ?-> ?Preempting'
  job-ended-by-shadow:
    - 'Called deactivate_claim'
  shadow-gone:
    - 'Failed to send job exit status to shadow|Lost connection to shadow|disconnected from shadow'
  told-to-stop:
    - 'Got SIG(?:TERM|QUIT)|Shutdown(?:Fast|Graceful) all jobs|(?:Hold|Remove) all jobs|asynchronous event "(?:VACATE|DIE)"'
    - '(?:PREEMPT|KILL|WANT_VACATE) is TRUE|(?:Busy|Retiring|Suspended) ?-> ?Preempting/|DEACTIVATE_CLAIM_FORCIBLY|via condor_(?:rm|hold|vacate)|appears hung|Sent SIGKILL to|killed because it was no longer'
  checkpoint-begins:
    - 'asynchronous event "(?:PERIODIC_)?CKPT"|Requested user job to do a (?:periodic )?checkpoint|(?:Periodic )?checkpointing all jobs'
  read-timeout:
    - 'condor_read\(\): timeout reading'
  starter-assertion:
    - 'Assertion ERROR on \(\s?result\).* in file \S*NTsenders'
  syscall:
    - 'Got request for syscall (?P<call>\w+)'
  storage-error:
    - 'No locks available|Stale (?:NFS )?file handle|FileLock::obtain\(\d+\) failed|Input/output error|server \S+ not responding'
  queried-at:
    - '^-- Schedd: .* @ (?P<time>[\d/]+ [\d:]+)'
  usage:
    - '^(?P<resource>Memory|Disk) \(\w+\) : (?P<used>\d{1,15}) (?P<requested>\d+) (?P<allocated>\d{1,15})\b'

  # For redaction: `secret` is taken out wherever it stands.
  secret:
    - {regex: '>#\d+#\d+#(?:\[[^\]]*\] ?)?(?P<secret>[0-9a-f]{6,}(?: [0-9a-f]{4,}\b)*)', what: claim}
    - {regex: '>#(?P<secret>\d{6,}(?:#\d+)?)(?:[^#\d]|$)', what: claim}
    - {regex: '";\] ?(?P<secret>[0-9a-f]{16,})', what: claim}
    - {regex: '(?-i:(?P<secret>eyJ[\w-]{8,}(?:\.[\w-]*){0,2}(?: [\w.-]{24,})*))', what: token}
    - {regex: '(?:\b|_)(?:token|access_?token|authz|sig|signature|secret|api_?key|access_?key|secret_key|password|passwd|credential)=(?:Bearer%20)?["'']?(?P<secret>[^\s&"''<>|$(]{6,})', what: token}
    - {regex: '(?:password|passwd|secret|secret_access_key|api_?key|auth_?token|access_token|refresh_token)["'']? ?[=:] ?["''](?P<secret>[^\s"''$]{4,})["'']', what: token}
    - {regex: '^(?:export )?\w*(?:password|passwd|secret|secret_access_key|api_?key)(?: = |: )(?P<secret>[^\s/$"'']\S{5,})$', what: token}
    - {regex: '\b(?:password is|store_cred .*-p) ["'']?(?P<secret>[^\s"'']*\d[^\s"'']*)', what: token}
    - {regex: '\b(?:Bearer|Authorization: (?:Basic|token)) (?P<secret>[\w.~+/=-]{16,})', what: token}
    - {regex: '://[^\s/:@]+:(?P<secret>[^\s/@]{3,})@', what: token}
    - {regex: '(?-i:\b(?P<secret>(?:AKIA|ASIA)[A-Z0-9]{16}|(?:ghp_|gho_|github_pat_|glpat-|hvs\.|xox[bp]-)[\w-]{16,}))', what: token}
    - {regex: '-----BEGIN [A-Z ]*PRIVATE KEY-----(?P<secret>[\w\s+/=]*)', what: key}
