# Lines from the starter, the startd and jobs that look alarming but are no cause.
schema: 1
harmless:
  - id: starter-without-root
    when:
      - regex: 'get_user_[ug]id\(\) called when UserIds not inited|cannot use cgroups'
      - regex: 'Unable to (?:open|write into) oom_(?:score_)?adj|Memcg is not available'
    why: The starter is not running as root or has no control group, and runs the job all the same.
    examples: ["03/02/25 10:00:00 (pid:812) get_user_uid() called when UserIds not inited!"]
  - id: job-processes-already-ended
    when: [{regex: 'No family with the given PID is registered|error unregistering pid|error getting family usage'}]
    why: The job's processes had already ended when the starter tidied up.
    examples: ["03/02/25 10:00:00 (pid:812) error unregistering pid 815 with the procd"]
  - id: optional-job-files
    when: [{regex: "Failed to open '[^']*\\.update\\.ad|Failed to write ToE tag|can't forward ToE tag"}]
    why: These bookkeeping files are optional.
    examples: ["03/02/25 10:00:00 (pid:812) Failed to open '.update.ad' to read update ad: No such file or directory (2)."]
  - id: starter-names-its-files
    when: [{regex: '^Error file: \S+$|Transfer exit info: Success = True|SLOT_CONFIG_FAILURE_MODE is'}]
    why: This reports a setting or a success; the alarming word is part of a name.
    examples: ["03/02/25 10:00:00 (pid:812) Error file: /var/lib/condor/execute/dir_812/_condor_stderr"]
  - id: optional-runtime-probe
    when:
      - regex: 'DockerAPI::detect\(\) failed|JavaDetect: |SINGULARITY is undefined|DOCKER is undefined|VM universe will be tested'
      - regex: "Failed to run '[^']*(?:docker|singularity|apptainer) (?:-v|--version)"
      - regex: 'my_popenv: Failed to exec \S*(?:java|docker|singularity|apptainer),'
      - text: Singularity exec failed, trying again without pid namespaces
      - {text: VM-gahp server reported an internal error}
    why: At start-up the host looks for Docker, Apptainer and Java, and does without those that it lacks.
    examples: ["03/02/25 10:00:00 DockerAPI::detect() failed to detect the Docker version; assuming absent."]
  - id: hibernation-probe
    when: [{regex: 'condor_power_state|hibernation plugin|Cannot determine rotationality of execute dir'}]
    why: The startd looks at the host's power and disk features, which jobs do not need.
    examples: ["03/02/25 10:00:00 Failed to run hibernation plugin '/usr/libexec/condor/condor_power_state ad'"]
  - id: idle-claim-ends
    when: [{regex: 'Claimed/Idle -> Preempting/|Preempting/(?:Killing|Vacating) -> Owner/Idle|No preempting claim, returning to owner'}]
    why: Every claim passes through the Preempting state as it ends, also when no job is running.
    examples: ["03/02/25 10:00:00 slot1_1: Changing state and activity: Claimed/Idle -> Preempting/Killing"]
  - id: apptainer-notices
    when:
      - regex: 'INFO: +(?:Converting SIF file to temporary sandbox|squashfuse not found|fuse2fs not found|gocryptfs not found|underlay of \S+ required more than|Environment variable \w+ is set, but)'
      - regex: "WARNING: +(?:skipping mount of|Bind mount '[^']+' overlaps container CWD|passwd file doesn't exist in container|group file doesn't exist in container)"
    why: Apptainer prints this and goes on to run the job.
    examples: ["INFO:    Converting SIF file to temporary sandbox..."]
  - id: shell-notices
    when: [{regex: 'setlocale: LC_\w+: cannot change locale|perl: warning: Setting locale failed|tput: No value for .TERM|no job control in this shell|from LD_PRELOAD cannot be preloaded'}]
    why: A job has no terminal and few settings; the program warns and goes on.
    examples: ["tput: No value for $TERM and no -T specified"]
  - id: starter-gives-up
    aftermath: true
    when: [{regex: 'Failed to start (?:main )?job, exiting|Aborting OsProc::StartJob|Failed to open some/all of the std files|Singularity enabled but setup failed|Skipping execution of Job [\d.]+ because of setup failure'}]
    why: The starter stops after the error just above it.
    examples: ["03/02/25 10:00:00 (pid:812) Failed to start job, exiting"]
  - id: starter-outlives-shadow
    aftermath: true
    when:
      - regex: "Lost connection to shadow|RPC error: disconnected from shadow|can't find resource with ClaimId|logEvictEvent with unknown reason"
      - regex: 'Could not read job ClassAd update from starter|is not responding to the request to hardkill'
      - regex: 'i/o error result is 0, errno is|Failed to send starter error string|JobExit\(\) failed, waiting for job lease'
    why: Once a job is held or evicted its shadow exits, and the execute host notices.
    examples: ["03/02/25 10:00:00 (pid:812) RPC error: disconnected from shadow (UNKNOWN)"]
