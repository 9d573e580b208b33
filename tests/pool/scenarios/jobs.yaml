# The job's own program, paths, description and limits.
- name: executable-missing-on-node
  category: job-executable
  tell: Failed to execute '|Create_Process.*failed
  script: job 'executable = /opt/tools/bin/align' 'transfer_executable = false'; held
- name: executable-not-permitted
  category: job-executable
  tell: Failed to execute '|Create_Process.*failed
  script: chmod 644 run.sh; job 'should_transfer_files = NO'; held
- name: executable-wrong-format
  category: job-executable
  tell: Failed to execute '|Create_Process.*failed
  script: head -c 900 /dev/zero >run.sh; job; held
- name: interpreter-missing
  category: job-executable
  tell: Failed to execute '|Create_Process.*failed
  script: file run.sh '#!/opt/python2/bin/python' 'print 1'; job; held
- name: script-with-dos-line-ends
  category: job-executable
  tell: CRLF
  script: sed -i 's/$/\r/' run.sh; refused
- name: library-missing
  category: job-environment
  tell: error while loading shared
  script: sed 's/libc\.so\.6/libq.so.4/' /bin/true >run.sh; job; ended
- name: command-not-on-path
  category: job-environment
  tell: command not found
  script: program 'Rscript fit.R'; job; ended
- name: python-module-missing
  category: job-environment
  tell: ModuleNotFoundError
  script: file run.sh '#!/usr/bin/python3' 'import astropy'; job; ended
- name: job-exits-nonzero
  category: job-failed
  tell: return value 3
  script: program 'exit 3'; job; ended
- name: job-segfaults
  category: job-failed
  tell: signal[ =]11
  script: file run.sh '#!/usr/bin/python3' 'import ctypes; ctypes.string_at(0)'; job; ended
- name: job-raises-exception
  category: job-failed
  tell: ZeroDivisionError
  script: file run.sh '#!/usr/bin/python3' 'print(1 / 0)'; job; ended
- name: job-killed-from-outside
  category: external-kill
  tell: Abnormal termination \(signal 9
  script: running; kill -KILL $(pgrep -u mira -f 'sleep 600'); ended
- name: initial-directory-missing
  category: job-paths
  tell: No such directory
  script: refused 'initialdir = runs/17'
- name: initial-directory-removed
  category: job-paths
  tell: Cannot access initial working directory
  script: |
    mira mkdir work
    job 'initialdir = work' 'log = /home/mira/job.log' 'should_transfer_files = NO' 'hold = true'
    rm -r work; mira condor_release $JOB; await 'Cannot access' job.log $LOG/ShadowLog; held
- name: output-directory-removed
  category: job-paths
  tell: as standard output
  script: |
    mira mkdir out; job 'output = out/fit.txt' 'should_transfer_files = NO' 'hold = true'
    rm -r out; mira condor_release $JOB; await 'standard output'; held
- name: stdin-missing
  category: job-paths
  tell: as standard input
  script: |
    file in.txt 1; job 'input = in.txt' 'should_transfer_files = NO' 'hold = true'
    rm in.txt; mira condor_release $JOB; await 'standard input'; held
- name: event-log-unwritable
  category: job-paths
  tell: job.log.*Permission denied|Failed to initialize user log
  script: job 'log = /home/tomas/job.log'; await 'job.log' $LOG/ShadowLog
- name: submit-bad-expression
  category: submit-error
  tell: Parse error
  script: refused 'requirements = (OpSys == "LINUX" && '
- name: submit-bad-quoting
  category: submit-error
  tell: \bERROR
  script: refused 'arguments = --title "two words"'
- name: submit-unknown-universe
  category: submit-error
  tell: \bERROR
  script: refused 'universe = vanila'
- name: submit-stray-line
  category: submit-error
  tell: \bERROR
  script: refused 'request_cpus 2'
- name: submit-contradictory-transfer
  category: submit-error
  tell: \bERROR
  script: refused 'should_transfer_files = NO' 'when_to_transfer_output = ON_EXIT'
- name: submit-requirement-unmet
  category: submit-error
  tell: ProjectName|NamesProject
  config: |
    SUBMIT_REQUIREMENT_NAMES = NamesProject
    SUBMIT_REQUIREMENT_NamesProject = ProjectName =!= undefined
    SUBMIT_REQUIREMENT_NamesProject_REASON = "Set +ProjectName to your allocation."
  script: refused
- name: submit-too-many-jobs
  category: submit-error
  tell: MAX_JOBS_PER_SUBMISSION
  config: MAX_JOBS_PER_SUBMISSION = 5
  script: COUNT=9 refused
- name: submit-owner-limit
  category: submit-error
  tell: MAX_JOBS_PER_OWNER
  config: MAX_JOBS_PER_OWNER = 3
  script: COUNT=3 job 'hold = true'; refused
- name: memory-policy-of-node
  category: job-memory
  tell: memory usage exceeded
  config: "use POLICY : HOLD_IF_MEMORY_EXCEEDED"
  script: |
    file run.sh '#!/usr/bin/python3' 'import time; a = b"x" * 200_000_000; time.sleep(600)'; job
    held
- name: memory-policy-of-schedd
  category: job-memory
  tell: ResidentSetSize > 1024
  config: SYSTEM_PERIODIC_HOLD = JobStatus == 2 && ResidentSetSize > 1024 * RequestMemory
  script: |
    file run.sh '#!/usr/bin/python3' 'import time; a = b"x" * 200_000_000; time.sleep(600)'; job
    held
- name: memory-ulimit
  category: job-memory
  tell: MemoryError
  script: program 'ulimit -v 200000' "python3 -c 'bytearray(10**9)'"; job; ended
- name: disk-policy-of-node
  category: job-disk
  tell: disk usage exceeded
  config: |
    use POLICY : HOLD_IF_DISK_EXCEEDED
    MODIFY_REQUEST_EXPR_REQUESTDISK = RequestDisk
  script: program 'head -c 40M /dev/zero >big' 'sleep 600'; job; held
- name: disk-policy-of-job
  category: job-disk
  tell: DiskUsage > 20000
  script: |
    program 'head -c 40M /dev/zero >big' 'sleep 600'; job 'periodic_remove = DiskUsage > 20000'
    ended
- name: execute-duration-exceeded
  category: job-runtime
  tell: exceeded allowed
  script: running 'allowed_execute_duration = 3'; held
- name: job-duration-exceeded
  category: job-runtime
  tell: exceeded allowed
  script: running 'allowed_job_duration = 5'; held
- name: wall-time-removal
  category: job-runtime
  tell: JobCurrentStartDate
  config: SYSTEM_PERIODIC_REMOVE = JobStatus == 2 && time() - JobCurrentStartDate > 5
  script: running; ended
- name: held-by-user
  category: job-policy
  tell: via condor_hold
  script: running; mira condor_hold $JOB; held; await 'Job was held'
- name: removed-by-administrator
  category: job-policy
  tell: via condor_rm
  script: running; condor_rm $JOB; ended
- name: submitted-on-hold
  category: job-policy
  tell: submitted on hold
  script: job 'hold = true'; held
- name: held-for-too-many-starts
  category: job-policy
  tell: NumJobStarts >= 1
  script: running 'periodic_hold = NumJobStarts >= 1'; held
- name: held-on-exit-code
  category: [job-failed, job-policy]
  tell: OnExitHold
  script: program 'exit 2'; job 'on_exit_hold = ExitCode != 0'; held
- name: deferral-missed
  category: [job-policy, clock-skew]
  tell: missed
  script: |
    job "deferral_time = $(($(date +%s) + 4))" 'hold = true'; sleep 6
    condor_qedit $JOB Requirements true; mira condor_release $JOB; await missed; held
- name: checkpoint-file-missing
  category: [checkpoint, transfer-output]
  tell: state.ckpt.*No such file|failed to upload checkpoint
  script: |
    program 'exit 85'; job 'checkpoint_exit_code = 85' 'transfer_checkpoint_files = state.ckpt'; held
- name: proxy-expired
  category: credential
  tell: expired
  script: |
    mira openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=mira -keyout proxy -out cert \
      -not_before 20200101000000Z -not_after 20200102000000Z
    cat cert proxy >both; cat both >proxy; refused 'x509userproxy = proxy'
- name: proxy-missing
  category: credential
  tell: \bERROR
  script: refused 'use_x509userproxy = true'
- name: oauth-without-credd
  category: credential
  tell: (?i)locate.credd|credential requests
  script: refused 'use_oauth_services = scitokens'
- name: container-runtime-missing
  category: container
  tell: Singularity enabled but
  config: |
    SINGULARITY = /usr/bin/apptainer
    SINGULARITY_JOB = true
    SINGULARITY_IMAGE_EXPR = "/images/r.sif"
  script: job; await 'Job was (held|evicted)'
- name: prepare-hook-fails
  category: [job-policy, config, job-executable]
  tell: PREPARE_JOB.*failed
  config: |
    STARTER_JOB_HOOK_KEYWORD = SITE
    SITE_HOOK_PREPARE_JOB = /usr/bin/false
  script: job; held
- name: executable-is-a-folder
  category: job-executable
  tell: Failed to execute '
  script: job 'executable = /usr/share' 'transfer_executable = false'; held
- name: executable-missing-at-submit
  category: [job-executable, submit-error]
  tell: \bERROR
  script: refused 'executable = analyse.py'
- name: executable-for-another-processor
  category: job-executable
  tell: Failed to execute '
  script: cat /bin/true >run.sh; printf '\xb7' | dd of=run.sh bs=1 seek=18 conv=notrunc; job; held
- name: env-interpreter-missing
  category: [job-environment, job-executable]
  tell: "env: "
  script: file run.sh '#!/usr/bin/env julia' 'println(1)'; job; ended
- name: home-not-set
  category: job-environment
  tell: unbound variable
  script: program 'set -u' 'cd "$ANALYSIS_HOME"'; job; ended
- name: job-aborts
  category: job-failed
  tell: signal[ =]6
  script: program 'kill -ABRT $$'; job; ended
- name: job-retries-run-out
  category: job-failed
  tell: return value 7
  script: program 'exit 7'; job 'max_retries = 1'; await 'return value 7'
- name: submit-bad-memory
  category: submit-error
  tell: \bERROR
  script: refused 'request_memory = 4 gigs'
- name: submit-bad-environment
  category: submit-error
  tell: \bERROR
  script: refused 'environment = "MODE=fast verbose"'
- name: submit-file-missing
  category: submit-error
  tell: \bERROR
  script: show condor_submit jobs.sub
- name: submit-item-list-missing
  category: submit-error
  tell: \bERROR
  script: COUNT='name from samples.txt' refused
- name: submit-getenv-forbidden
  category: submit-error
  tell: \bERROR
  config: SUBMIT_ALLOW_GETENV = false
  script: refused 'getenv = true'
- name: submit-user-disabled
  category: [authorization, submit-error]
  tell: is disabled|disabled user
  script: job 'hold = true'; condor_qusers -disable mira -reason 'over allocation'; refused
- name: removed-after-long-hold
  category: job-policy
  tell: SYSTEM_PERIODIC_REMOVE
  config: SYSTEM_PERIODIC_REMOVE = JobStatus == 5 && time() - EnteredCurrentStatus > 2
  script: job 'hold = true'; ended
- name: wall-time-policy-of-node
  category: job-runtime
  tell: (?i)runtime exceeded
  config: "use POLICY : HOLD_IF_RUNTIME_EXCEEDS(4)"
  script: running; held
- name: cpu-time-ulimit
  category: job-runtime
  tell: signal[ =]24
  script: program 'ulimit -St 1' 'while :; do :; done'; job; ended
