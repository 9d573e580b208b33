# An invented desk. `ago` is in hours, and a step's `after` in minutes. {log -60} and {event -60}
# are the time 60 seconds before the mail, as a daemon's log and a job's event log print it.

- from: Imke Dorn
  ago: 305
  subject: Alignment jobs go on hold after an hour
  text: |
    Hello,

    The small samples ran fine, but the large ones all stop after about an hour:

    012 (4471.003.000) {event -900} Job was held.
    	Error from slot1_4@node08.example.org: Job has gone over cgroup memory limit of 2048 megabytes. Last measured usage: 2046 megabytes.  Consider resubmitting with a higher request_memory.
    	Code 34 Subcode 102
    ...

    Releasing them only makes it happen again. What should I change?
  then:
    - {after: 22, do: send}
    - {after: 190, do: confirm, text: "The aligner loads the whole index for each thread. request_memory = 12GB was enough."}
    - {after: 1, do: close}

- from: Tomas Ferreira
  ago: 281
  subject: Script runs on the login node but not as a job
  text: |
    I edited the wrapper on my laptop, and now condor_submit refuses it:

    Submitting job(s)
    ERROR: Executable file prepare_run.sh is a script with CRLF (DOS/Windows) line endings.
  then:
    - {after: 9, do: send}
    - {after: 45, do: confirm, text: "dos2unix, and the editor set to LF."}
    - {after: 1, do: close}

- from: Hana Okafor
  ago: 255
  subject: Jobs restart every few minutes
  text: |
    One of my fits never finishes. It starts, runs a little, and starts again:

    001 (4490.000.000) {event -5200} Job executing on host: <192.0.2.41:9618?alias=node41.example.org>
    ...
    001 (4490.000.000) {event -3900} Job executing on host: <192.0.2.23:9618?alias=node23.example.org>
    ...
    007 (4490.000.000) {event -2700} Shadow exception!
    	Assertion ERROR on (result)
    ...

    The ShadowLog has:

    {log -3100} (4490.0) (61120): FileLock::obtain(1) failed - errno 37 (No locks available)
  then:
    - {after: 48, do: send, text: "Hi Hana,\n\nYour event log is on the lab's NFS server, which stopped granting locks. We are restarting its lock daemon.\n"}
    - {after: 130, do: confirm, text: "Restarted rpc.statd on files2, and moved the event log to the submit host's own disk."}
    - {after: 1, do: close}

- from: Luca Brandt
  ago: 232
  subject: How do I run one job for each file in a folder?
  text: |
    I have 400 input files. Is there a way to submit one HTCondor job for each without writing 400 submit files?
  then:
    - {after: 35, do: send, text: "Hi Luca,\n\nEnd the submit file with this, and use $(sample) in its arguments:\n\n  queue sample matching files inputs/*.dat\n"}
    - {after: 60, do: close}

- from: Mei Sandoval
  ago: 210
  subject: Solver dies at start
  text: |
    Every job of cluster 4502 ends within seconds. From the error file of the condor job:

    flowsolve: ERROR checkout of feature cfd_parallel failed: all 64 seats are in use (server lic1.example.org)
  then:
    - {after: 64, do: send, text: "Hi Mei,\n\nThe licence has 64 seats. With this line, jobs wait for one instead of failing:\n\n  concurrency_limits = flowsolve\n"}
    - {after: 200, do: close}

- from: Arjun Weiss
  ago: 206
  channel: gpu-help
  subject: Training fails on some GPU nodes
  text: |
    About a third of my condor jobs stop at the first batch with

    RuntimeError: CUDA error: no kernel image is available for execution on the device
  then:
    - {after: 240, do: confirm, text: "The wheel has no kernels for the old P100s. gpus_minimum_capability = 7.0 keeps the jobs off them."}
    - {after: 1, do: close}

- from: Freya Nakamura
  ago: 180
  subject: DAG will not start again
  text: |
    I fixed a typo and ran condor_submit_dag again:

    ERROR: "survey.dag.condor.sub" already exists.
  then:
    - {after: 14, do: send}
    - {after: 90, do: close}

- from: Omar Lindgren
  ago: 158
  subject: No results came back
  text: |
    Job 4533.0 is held:

    Transfer output files failure at execution point slot1_9@node31.example.org while sending files to access point submit1. Details: reading from file /var/lib/condor/execute/dir_20413/spectrum.h5: (errno 2) No such file or directory
  then:
    - {after: 18, do: send}
    - after: 75
      do: write
      text: |
        You were right, the job's error file has more:

        Traceback (most recent call last):
          File "reduce.py", line 3, in <module>
            import h5py
        ModuleNotFoundError: No module named 'h5py'
    - {after: 12, do: send}
    - {after: 100, do: confirm, text: "The job used the node's Python. It now runs in the group's container image."}
    - {after: 1, do: close}

- from: Sofia Adeyemi
  ago: 133
  subject: Sweep fails at random
  text: |
    Some condor jobs of my sweep fail at once, and others are fine. The failed ones say:

    flowsolve: ERROR checkout of feature cfd_parallel failed: all 64 seats are in use (server lic2.example.org)
  then:
    - {after: 41, do: send, text: "Hi Sofia,\n\nThe solver's licence ran out of seats. Please add this line, and tell us if it helps:\n\n  concurrency_limits = flowsolve\n"}

- from: Jonas Petrov
  ago: 128
  subject: Binary from my workstation does not run
  text: |
    The error file of job 4551.2 has one line:

    ./mesher: /lib64/libc.so.6: version `GLIBC_2.38' not found (required by ./mesher)
  then:
    - {after: 27, do: send}
    - {after: 300, do: close}

- from: Nadia Castellan
  ago: 106
  subject: Held while writing results
  text: |
    Hold reason: Error from slot1_2@node12.example.org: SHADOW at 192.0.2.10 failed to write to file /home/nadia/maps/tile_88.fits: (errno 122) Disk quota exceeded
  then:
    - {after: 11, do: send}

- from: Kwame Haddad
  ago: 83
  channel: gpu-help
  subject: nvidia-smi fails inside my job
  text: |
    Since this morning my condor job prints only this:

    Failed to initialize NVML: Driver/library version mismatch

- from: Elin Moreau
  ago: 78
  subject: Jobs idle since Monday
  text: |
    My 200 jobs in cluster 4580 have been idle since Monday and never start. Is the pool full?
  then:
    - {after: 31, do: send}
    - after: 4300
      do: write
      text: |
        Sorry for the delay. Here is what condor_q -better-analyze says:

        The Requirements expression for job 4580.000 reduces to these conditions:

                 Slots
        Step    Matched  Condition
        -----  --------  ---------
        [0]         312  TARGET.Arch == "X86_64"
        [1]         312  TARGET.OpSys == "LINUX"
        [3]         298  TARGET.Disk >= RequestDisk
        [5]           0  TARGET.Memory >= RequestMemory

        I asked for request_memory = 4096GB, as the manual of the tool says 4096.

- from: Paulo Virtanen
  ago: 57
  subject: Held before the job even starts
  text: |
    012 (4596.000.000) {event -400} Job was held.
    	Transfer input files failure at access point submit1 while sending files to execution point slot1_1@node22.example.org. Details: reading from file /home/paulo/run7/lattice.cfg: (errno 2) No such file or directory
    	Code 13 Subcode 2
    ...
  then:
    - {after: 16, do: send}

- from: Greta Osei
  ago: 33
  subject: Long chain was stopped
  text: |
    After three days of running, job 4611.0 now shows

    Hold reason: The job exceeded allowed execute duration of 72:00:00
  then:
    - {after: 25, do: send}

- from: Rafael Kim
  ago: 19
  subject: Jobs held, something about a stale handle
  text: |
    Eleven of my jobs went on hold this afternoon, and the rest are running:

    012 (4630.014.000) {event -1500} Job was held.
    	Error from slot1_3@node17.example.org: Failed to open '/data/rafael/out/14.txt' as standard output: Stale file handle (errno 116)
    	Code 7 Subcode 116
    ...

- from: Yara Lindholm
  ago: 16
  subject: Cannot write my output file?
  text: |
    Nothing changed on my side, but job 4633.2 is held:

    Error from slot1_7@node17.example.org: Failed to open '/data/yara/fits/2.out' as standard output: Stale file handle (errno 116)

- from: Dmitri Achebe
  ago: 13
  subject: Half of my DAG is on hold
  text: |
    condor_q -hold gives this for each of them:

    4641.0  dmitri  Error from slot1_1@node17.example.org: Failed to open '/data/dmitri/dag/b12.err' as standard error: Stale file handle (errno 116)

- from: Ines Takahashi
  ago: 8
  channel: gpu-help
  subject: Held again after every release
  text: |
    I released job 4650.0 twice, and it comes straight back:

    Error from slot1_5@node17.example.org: Failed to open '/data/ines/train.log' as standard output: Stale file handle (errno 116)

- from: Noor Eriksen
  ago: 7
  subject: Solver jobs fail overnight
  text: |
    Forty of my condor jobs failed last night. All have this in the error file:

    flowsolve: ERROR checkout of feature cfd_mesh failed: all 16 seats are in use (server lic1.example.org)
    flowsolve: ERROR checkout of feature cfd_parallel failed: all 64 seats are in use (server lic1.example.org)

- from: Bastian Rao
  ago: 5
  subject: Simulation is evicted again and again
  text: |
    Job 4655.0 needs about two hours, and never gets them. Its log is attached.
  files:
    anneal.log: |
      000 (4655.000.000) {event -15000} Job submitted from host: <192.0.2.10:9618?alias=submit1.example.org>
      ...
      001 (4655.000.000) {event -14100} Job executing on host: <192.0.2.104:9618?alias=lab04.example.org>
      ...
      004 (4655.000.000) {event -11900} Job was evicted.
      	(0) Job was not checkpointed.
      ...
      001 (4655.000.000) {event -11000} Job executing on host: <192.0.2.109:9618?alias=lab09.example.org>
      ...
      004 (4655.000.000) {event -8300} Job was evicted.
      	(0) Job was not checkpointed.
      ...
      001 (4655.000.000) {event -7500} Job executing on host: <192.0.2.102:9618?alias=lab02.example.org>
      ...
      004 (4655.000.000) {event -5600} Job was evicted.
      	(0) Job was not checkpointed.
      ...
      001 (4655.000.000) {event -4400} Job executing on host: <192.0.2.104:9618?alias=lab04.example.org>
      ...
      004 (4655.000.000) {event -1300} Job was evicted.
      	(0) Job was not checkpointed.
      ...
  then:
    - {after: 20, do: take}

- from: Wei Lindqvist
  ago: 4
  subject: Simulation keeps restarting from the beginning
  text: |
    Hi,

    My job 4662.0 has started over several times today, on different machines. It does not crash when I run it by hand.

    Wei
  then:
    - {after: 13, do: send}
    - {after: 1, do: take}
    - after: 170
      do: write
      text: |
        Thanks. Here is the job's log:

        001 (4662.000.000) {event -2400} Job executing on host: <192.0.2.58:9618?alias=node58.example.org>
        ...
        007 (4662.000.000) {event -1905} Shadow exception!
        	Assertion ERROR on (result)
        ...
        001 (4662.000.000) {event -1840} Job executing on host: <192.0.2.33:9618?alias=node33.example.org>
        ...

        Our admin pulled the other two for me.
      files:
        ShadowLog: |
          {log -2403} (4662.0) (88213): Request to run on slot1_2@node58.example.org <192.0.2.58:9618> was ACCEPTED
          {log -2401} (4662.0) (88213): Got request for syscall get_job_info (-63)
          {log -2401} (4662.0) (88213): rval = 0, errno = 0
          {log -2370} (4662.0) (88213): Got request for syscall register_starter_info (-77)
          {log -2370} (4662.0) (88213): rval = 0, errno = 0
          {log -2330} (4662.0) (88213): Got request for syscall begin_execution (-78)
          {log -2290} (4658.4) (87950): Got request for syscall job_exit (-65)
          {log -2290} (4658.4) (87950): rval = 0, errno = 0
          {log -1915} (4658.4) (87950): FileLock::obtain(1) failed - errno 37 (No locks available)
          {log -1910} (4662.0) (88213): rval = 0, errno = 0
          {log -1905} (4662.0) (88213): **** condor_shadow (condor_SHADOW) pid 88213 EXITING WITH STATUS 4
          {log -1843} (4662.0) (88402): Request to run on slot1_6@node33.example.org <192.0.2.33:9618> was ACCEPTED
          {log -1841} (4662.0) (88402): Got request for syscall get_job_info (-63)
          {log -1841} (4662.0) (88402): rval = 0, errno = 0
        StarterLog.slot1_2: |
          {log -2402} (pid:30551) ** condor_starter (CONDOR_STARTER) STARTING UP
          {log -2401} (pid:30551) Communicating with shadow <192.0.2.10:9618>
          {log -2370} (pid:30551) Job 4662.0 set to execute immediately
          {log -2331} (pid:30551) Create_Process succeeded, pid=30560
          {log -2030} (pid:30551) condor_read(): timeout reading 5 bytes from <192.0.2.10:9618>.
          {log -2030} (pid:30551) ERROR "Assertion ERROR on (result)" at line 384 in file NTsenders.cpp
          {log -2029} (pid:30551) **** condor_starter (condor_STARTER) pid 30551 EXITING WITH STATUS 4

# These come in while the demo runs.

- from: Carmen Holt
  ago: 0.6
  subject: Assembly job held near the end
  text: |
    It had almost finished, and then:

    012 (4671.000.000) {event -600} Job was held.
    	Error from slot1_1@node44.example.org: Job has gone over cgroup memory limit of 8192 megabytes. Last measured usage: 8190 megabytes.  Consider resubmitting with a higher request_memory.
    	Code 34 Subcode 102
    ...

- from: Felix Nyambura
  ago: 0.3
  subject: Is something wrong with /data?
  text: |
    My job 4674.1 is on hold:

    Error from slot1_2@node17.example.org: Failed to open '/data/felix/scan/1.out' as standard output: Stale file handle (errno 116)

- from: Aiko Marchetti
  ago: 0.1
  subject: My jobs never start
  text: |
    I submitted cluster 4677 an hour ago, and all of it is still idle. This is my first time with HTCondor. What am I missing?
