# HoldReasonCode and HoldReasonSubCode. Numbers and names: src/condor_utils/condor_holdcodes.h.
# other_subcodes: how to read a subcode that is not listed. `errno` looks it up in errno.yaml;
# `transfer` does too, and reads a multiple of 256 as a plug-in's exit status.
0:
  name: Unspecified
  text: Whatever held the job gave no code, so the hold reason's text is all there is to go on.
1:
  name: UserRequest
  text: >-
    Someone ran condor_hold on the job. The hold reason names the account, and condor_release undoes
    it.
2:
  name: GlobusGramError
  text: >-
    A Globus gatekeeper refused or lost this grid job, and the subcode is GRAM's own error number.
    Current releases no longer speak GRAM.
3:
  name: JobPolicy
  text: >-
    The job held itself: periodic_hold or on_exit_hold in its submit file became true. The subcode
    is whatever the submit file chose.
4:
  name: CorruptedCredential
  text: >-
    A credential that the job needs, such as its X.509 proxy or a token, is missing, unreadable or
    expired.
5:
  name: JobPolicyUndefined
  text: >-
    One of the job's own policy expressions gave neither true nor false, usually because it uses an
    attribute that is misspelt or not set yet.
6:
  name: FailedToCreateProcess
  text: >-
    The job reached an execute host, but the operating system would not run its program. The subcode
    is an errno.
  other_subcodes: errno
  subcodes:
    2:
      name: ENOENT
      text: >-
        The program is not there, or the interpreter on its #! line is not. A script saved with
        Windows line ends fails this way too.
    8:
      name: ENOEXEC
      text: >-
        The file is not a program for this machine: a script with no #! line, or a binary for
        another processor.
    13:
      name: EACCES
      text: >-
        The program may not be run: it lacks the execute bit, a folder above it is closed, or its
        file system is mounted noexec.
7:
  name: UnableToOpenOutput
  text: >-
    The starter could not create the file named by output or error. The subcode is an errno; 2 means
    that its folder does not exist.
  other_subcodes: errno
8:
  name: UnableToOpenInput
  text: The starter could not read the file named by input. The subcode is an errno.
  other_subcodes: errno
9:
  name: UnableToOpenOutputStream
  text: >-
    With stream_output or stream_error on, the file could not be opened on the submit host. The
    subcode is an errno.
  other_subcodes: errno
10:
  name: UnableToOpenInputStream
  text: >-
    With stream_input on, the file could not be opened on the submit host. The subcode is an errno.
  other_subcodes: errno
11:
  name: InvalidTransferAck
  text: >-
    At the end of a file transfer, one side sent a confirmation that the other could not understand.
    The job's files are not at fault.
12:
  name: TransferOutputError
  text: >-
    Output or checkpoint files did not get back from the execute host. Before 9.11 the code meant
    that the receiving side failed, for input too. The subcode is an errno, or a plug-in's exit
    status times 256.
  aliases: [DownloadFileError]
  other_subcodes: transfer
  subcodes: &plugins
    2:
      name: ENOENT
      text: >-
        The job never wrote a file that was to come back, often because it failed early; or the
        folder to put it in is missing on the submit host.
    62: {name: ETIME, text: A transfer plug-in ran out of time and was stopped.}
    -1001:
      name: FileTransferPluginNotFound
      text: The host has no plug-in for this kind of URL. By default the job is requeued, not held.
    -1002:
      name: FileTransferPluginNotOperational
      text: >-
        The plug-in for this URL is installed but out of order. By default the job is requeued, not
        held.
    -1003:
      name: FileTransferPluginExecFailed
      text: The plug-in could not be started. By default the job is requeued, not held.
    -1004:
      name: FileTransferPluginNoResultReported
      text: >-
        The plug-in ended without saying what became of a file. By default the job is requeued, not
        held.
13:
  name: TransferInputError
  text: >-
    Input files did not get to the execute host. Before 9.11 the code meant that the sending side
    failed, for output too. The subcode is an errno, or a plug-in's exit status times 256.
  aliases: [UploadFileError]
  other_subcodes: transfer
  subcodes:
    2: {name: ENOENT, text: A file to be sent does not exist at the path in the hold reason.}
    <<: *plugins
14:
  name: IwdError
  text: >-
    The job's working folder (initialdir, or else where it was submitted) is gone or closed to it.
    The subcode is an errno.
  other_subcodes: errno
15:
  name: SubmittedOnHold
  text: The submit file says hold = true, so the job waits for condor_release. Nothing failed.
16:
  name: SpoolingInput
  text: >-
    A remote or -spool submission is still copying its input to the schedd. The hold lifts by
    itself; if it stays, the copy was broken off or never started.
17:
  name: JobShadowMismatch
  text: >-
    A standard-universe program was linked against an HTCondor release that the submit host's shadow
    cannot work with. That universe is gone from 9.0.
18:
  name: InvalidTransferGoAhead
  text: >-
    While waiting for its turn to transfer files, one side got a message that it could not
    understand. The job's files are not at fault.
19:
  name: HookPrepareJobFailure
  text: >-
    The execute host's prepare-job hook failed. The subcode is its exit status, minus the signal
    that killed it, or 0 if it could not be started.
20:
  name: MissedDeferredExecutionTime
  text: >-
    The job was not ready on a machine by its deferral_time or cron time, even allowing for
    deferral_window.
21:
  name: StartdHeldJob
  text: >-
    The execute host's own policy (WANT_HOLD) stopped the job. The site chooses the subcode;
    HTCondor's ready-made policies use 101 to 104.
  subcodes:
    101: {name: CPU_EXCEEDED, text: The job kept more cores busy than its request_cpus.}
    102:
      name: MEMORY_EXCEEDED
      text: The job used more memory than its slot has. Raise request_memory.
    103: {name: RUNTIME_EXCEEDS, text: The job ran for longer than this execute host allows.}
    104: {name: DISK_EXCEEDED, text: The job's scratch folder outgrew its slot. Raise request_disk.}
22:
  name: UnableToInitUserLog
  text: >-
    The event log named by log in the submit file could not be opened for writing. Look at its
    folder, its permissions and the quota.
23:
  name: FailedToAccessUserAccount
  text: >-
    HTCondor could not act as the job's owner: the host does not know the account or, on Windows,
    has no valid password stored for it.
24:
  name: NoCompatibleShadow
  text: >-
    The submit host has no condor_shadow that can run this kind of job, which points to an
    incomplete installation or a dropped universe.
25:
  name: InvalidCronSettings
  text: One of the job's cron_ values cannot be read as a schedule.
26:
  name: SystemPolicy
  text: >-
    The submit host's SYSTEM_PERIODIC_HOLD, which its administrator wrote, became true for the job.
    The site chooses the reason and the subcode.
27:
  name: SystemPolicyUndefined
  text: >-
    One of the submit host's SYSTEM_PERIODIC_ expressions gave neither true nor false for this job.
    The administrator has to mend the expression.
28:
  name: GlexecChownSandboxToUser
  text: >-
    glexec could not hand the scratch folder to the job's account before the start. Only old
    releases use glexec.
29:
  name: PrivsepChownSandboxToUser
  text: >-
    The privilege-separation helper could not hand the scratch folder to the job's account. Only old
    releases have that helper.
30:
  name: GlexecChownSandboxToCondor
  text: >-
    glexec could not hand the scratch folder back to HTCondor after the job. Only old releases use
    glexec.
31:
  name: PrivsepChownSandboxToCondor
  text: >-
    The privilege-separation helper could not hand the scratch folder back to HTCondor. Only old
    releases have that helper.
32:
  name: MaxTransferInputSizeExceeded
  text: >-
    Together, the input files are larger than max_transfer_input_mb in the submit file, or the
    site's MAX_TRANSFER_INPUT_MB.
33:
  name: MaxTransferOutputSizeExceeded
  text: >-
    Together, the output files are larger than max_transfer_output_mb in the submit file, or the
    site's MAX_TRANSFER_OUTPUT_MB.
34:
  name: JobOutOfResources
  text: >-
    The job ran into a hard limit of its slot and was stopped. Subcode 102 is memory and 104 is
    disk; older releases give 0 for memory.
  subcodes:
    0: {name: Unspecified, text: 'Older releases give no subcode here, and mean memory.'}
    102:
      name: Memory
      text: The job reached its memory limit and the kernel killed it. Raise request_memory.
    104: {name: Disk, text: The job filled the disk space set aside for it. Raise request_disk.}
35:
  name: InvalidDockerImage
  text: >-
    Docker could not fetch or start the image. Check its name and tag, that the registry lets the
    host pull it, and its processor type.
36:
  name: FailedToCheckpoint
  text: >-
    A self-checkpointing job did not end in the agreed way when told to checkpoint, or its
    checkpoint could not be uploaded (subcode -1).
37:
  name: EC2UserError
  text: >-
    An EC2 job cannot go on because of something in its submit file or its cloud account. The
    subcode says what.
  subcodes:
    1: {name: no access key, text: The submit file names no access key file (ec2_access_key_id).}
    2:
      name: no secret key
      text: The submit file names no secret key file (ec2_secret_access_key).
    4: {name: no service URL, text: grid_resource says ec2 but gives no URL after it.}
    9: {name: keys refused, text: The cloud service did not accept the keys.}
    10:
      name: key pair unusable
      text: This type of server cannot use an SSH key pair that already exists.
    20: {name: request cancelled, text: The spot request was cancelled from outside HTCondor.}
38:
  name: EC2InternalError
  text: The gridmanager found an EC2 job in a state that should not occur. The subcode says which.
  subcodes:
    3: {name: wrong grid type, text: The job's grid resource is of some other type than ec2.}
    5: {name: no grid resource, text: The job has no grid resource.}
    7: {name: foreign job id, text: The job's GridJobId belongs to some other grid type.}
    21: {name: unknown state, text: The service reported a state that HTCondor did not expect.}
39:
  name: EC2AdminError
  text: The submit host is not set up for EC2 jobs.
  subcodes:
    6:
      name: no EC2_GAHP
      text: The configuration has no EC2_GAHP, the program that talks to the service.
40:
  name: EC2ConnectionProblem
  text: >-
    The gridmanager lost touch with the EC2 service while starting the job. The subcode says at
    which step.
  subcodes:
    11: {name: key pair, text: It happened while the SSH key pair was being made.}
    12: {name: instance start, text: It happened while the instance was being started.}
    17: {name: spot request, text: It happened while the spot request was being placed.}
41:
  name: EC2ServerError
  text: The EC2 service ended the instance or stayed unreachable. The subcode says which.
  subcodes:
    13:
      name: abnormal end
      text: The service ended the instance for a reason that signals a fault.
    14:
      name: unknown end
      text: The service ended the instance for a reason that HTCondor does not know.
    22: {name: service down, text: The service did not answer for longer than HTCondor waits.}
42:
  name: EC2InstancePotentiallyLostError
  text: >-
    HTCondor could not make sure that a cloud instance has stopped. Look in the provider's console,
    as it may still be running and billed.
  aliases: [EC2InstancePotentiallyLost]
  subcodes:
    15: {name: stop interrupted, text: The connection broke while the instance was being stopped.}
    16: {name: stop failed, text: Every attempt to stop the instance failed.}
    17:
      name: cancel interrupted
      text: The connection broke while the spot request was being cancelled.
    18: {name: cancel failed, text: Every attempt to cancel the spot request failed.}
    19:
      name: request vanished
      text: The spot request disappeared before HTCondor learnt which instance it had started.
43:
  name: PreScriptFailed
  text: >-
    The job's PreCmd, which runs on the execute host before the program, failed. This is not a DAG's
    PRE script.
44:
  name: PostScriptFailed
  text: >-
    The job's PostCmd, which runs on the execute host after the program, failed. This is not a DAG's
    POST script.
45:
  name: SingularityTestFailed
  text: >-
    The starter tries the Apptainer or Singularity container before it runs the job, and that trial
    failed. The hold reason has the runtime's message.
46:
  name: JobDurationExceeded
  text: One attempt, file transfer included, took longer than the job's allowed_job_duration.
47:
  name: JobExecuteExceeded
  text: >-
    The program ran for longer than the job's allowed_execute_duration, which does not count file
    transfer.
48:
  name: HookShadowPrepareJobFailure
  text: The prepare-job hook that the shadow runs on the submit host failed, or asked for the hold.
49:
  name: CannotSwitchPrimaryGroup
  text: >-
    The job asked to run under another primary Unix group, and HTCondor could not switch to it. The
    group has to exist and include the owner.
