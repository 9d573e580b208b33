# Jobs that wait, and jobs that lose their slot.
- name: asks-too-much-memory
  category: match-requirements
  tell: '\b0 +TARGET.Memory'
  script: job 'request_memory = 900GB'; unmatched
- name: asks-for-a-gpu
  category: [match-requirements, gpu]
  tell: '\b0 +TARGET.GPUs'
  script: job 'request_gpus = 1'; unmatched
- name: asks-for-another-system
  category: match-requirements
  tell: '\b0 +(TARGET.)?OpSysMajorVer'
  script: job 'requirements = OpSysMajorVer == 7'; unmatched
- name: asks-for-docker
  category: [match-requirements, container]
  tell: '\b0 +TARGET.HasDocker'
  script: job 'universe = docker' 'docker_image = debian:13'; unmatched
- name: start-expression-refuses
  category: match-requirements
  tell: 1 (slots )?reject your job
  config: START = TARGET.Owner == "tomas"
  script: job; unmatched
- name: concurrency-limit
  category: match-priority
  tell: concurrency limit \w+ reached
  config: MATLAB_LIMIT = 1
  script: job 'concurrency_limits = matlab:2'; unmatched
- name: group-quota
  category: match-priority
  tell: (?i)quota.*exceeded|at or over|exceed.*quota|skipping, zero
  config: |
    GROUP_NAMES = group_bio
    GROUP_QUOTA_group_bio = 1
    GROUP_ACCEPT_SURPLUS = false
  script: COUNT=3 running 'accounting_group = group_bio'; sleep 8; show condor_q -better-analyze 1.2
- name: running-job-limit
  category: match-priority
  tell: MAX_JOBS_RUNNING
  config: MAX_JOBS_RUNNING = 1
  script: COUNT=2 running; await MAX_JOBS_RUNNING $LOG/SchedLog
- name: pool-is-full
  category: match-priority
  tell: 1 (are able to run|slots would match if drained)
  script: running 'request_cpus = 2'; job; unmatched
- name: vacated
  category: preemption
  tell: (?i)Job was evicted|received VACATE|vacate.*command
  script: running; condor_vacate; await 'Job was evicted'
- name: job-vacated-by-user
  category: preemption
  tell: Job was evicted
  script: running; mira condor_vacate_job $JOB; await 'Job was evicted'
- name: drained
  category: preemption
  tell: Job was evicted|Initiating \w+ draining
  script: running; condor_drain -quick $HOSTNAME; await 'Job was evicted'
- name: preempt-expression
  category: preemption
  tell: Job was evicted|PREEMPT is TRUE
  config: PREEMPT = TotalJobRunTime > 3
  script: running; await 'Job was evicted'
- name: startd-shut-down
  category: preemption
  tell: Job was evicted
  script: running; condor_off -startd; await 'Job was evicted'
- name: starter-killed
  category: [claim-lost, external-kill, daemon-crash]
  tell: Job disconnected|Starter pid \d+ died on signal|Can no longer talk
  script: running 'job_lease_duration = 20'; signal KILL starter; await 'reconnection failed'
- name: node-vanishes
  category: claim-lost
  tell: Job reconnection failed|Reconnect FAILED
  script: |
    running 'job_lease_duration = 20'; signal STOP master
    kill -KILL $(pidof condor_startd condor_starter); await 'reconnection failed'
- name: shadow-killed
  category: [claim-lost, external-kill, daemon-crash]
  tell: died with signal 9
  script: running; signal KILL shadow; await 'signal 9' $LOG/SchedLog
- name: submit-host-vanishes
  category: claim-lost
  tell: (?i)lease (has )?expired
  script: |
    running 'job_lease_duration = 20'; signal STOP schedd; signal KILL shadow
    await '[Ll]ease (has )?expired' $LOG/StartLog $LOG/StarterLog.slot1_1
- name: grid-resource-down
  category: grid
  tell: Detected Down Grid|is now down
  script: |
    job 'universe = grid' 'grid_resource = condor ce.invalid localhost:9619'; await 'Down Grid'
- name: dag-cycle
  category: dagman
  tell: (?i)ERROR.*cycle
  config: DAGMAN_STARTUP_CYCLE_DETECT = true
  script: describe; dag 'JOB A job.sub' 'JOB B job.sub' 'PARENT A CHILD B' 'PARENT B CHILD A'
- name: dag-unknown-node
  category: dagman
  tell: (?i)unknown (job|node|child)|merge
  script: describe; dag 'JOB split job.sub' 'PARENT split CHILD merge'
- name: dag-bad-keyword
  category: dagman
  tell: expected JOB|not a valid DAG
  script: |
    describe; file flow.dag 'JOB A job.sub' 'RETRIES A 3'; show condor_submit_dag flow.dag
    ! has true || await EXITING flow.dag.dagman.out
- name: dag-pre-script-fails
  category: dagman
  tell: PRE [Ss]cript.*failed
  script: describe; dag 'JOB A job.sub' 'SCRIPT PRE A /bin/false'
- name: dag-submit-file-missing
  category: [dagman, submit-error]
  tell: (?i)(error|fail|can't).*align.sub|submit attempt failed
  config: DAGMAN_MAX_SUBMIT_ATTEMPTS = 1
  script: dag 'JOB A align.sub'
- name: dag-node-fails
  category: [job-failed, dagman]
  tell: failed with status \(?4
  script: program 'exit 4'; describe; dag 'JOB A job.sub'
- name: dag-files-exist
  category: dagman
  tell: already exist
  script: |
    describe; file flow.dag 'JOB A job.sub'; mira condor_submit_dag -no_submit flow.dag
    show condor_submit_dag flow.dag
- name: preempted-by-rank
  category: preemption
  tell: Job was evicted|(?i:preempting claim|preempting.*rank)
  config: |
    NUM_SLOTS_TYPE_1 = 1
    SLOT_TYPE_1 = 100%
    SLOT_TYPE_1_PARTITIONABLE = false
    RANK = TARGET.Urgent =?= true
  script: running; job '+Urgent = true' 'log = urgent.log'; await 'Job was evicted'
- name: asks-too-many-cores
  category: match-requirements
  tell: '\b0 +TARGET.Cpus'
  script: job 'request_cpus = 96'; unmatched
- name: asks-for-unknown-machine
  category: match-requirements
  tell: '\b0 +(TARGET.)?Machine'
  script: job 'requirements = Machine == "ep9.pool.example"'; unmatched
- name: file-system-domain-differs
  category: [match-requirements, job-paths]
  tell: '\b0 +TARGET.FileSystemDomain'
  config: STARTD.FILESYSTEM_DOMAIN = farm.pool.example
  script: job 'should_transfer_files = NO'; unmatched
- name: negotiator-switched-off
  category: daemon-down
  tell: (?i)(can't|cannot|failed|unable).*negotiator
  script: condor_off -negotiator; await 'NEGOTIATOR.*exited' $LOG/MasterLog; job; show condor_userprio
- name: suspended-by-owner-policy
  category: preemption
  tell: Job was suspended|SUSPEND is TRUE
  config: |
    WANT_SUSPEND = true
    SUSPEND = true
    CONTINUE = false
  script: running; await 'Job was suspended'
- name: dag-duplicate-node
  category: dagman
  tell: (?i)already exists|duplicate (node|job)
  script: describe; dag 'JOB A job.sub' 'JOB A job.sub'
- name: dag-post-script-fails
  category: dagman
  tell: POST [Ss]cript.*failed
  script: describe; dag 'JOB A job.sub' 'SCRIPT POST A /bin/false'
- name: dag-aborted-by-node
  category: [dagman, job-failed]
  tell: (?i)aborting DAG
  script: program 'exit 9'; describe; dag 'JOB A job.sub' 'ABORT-DAG-ON A 9'
