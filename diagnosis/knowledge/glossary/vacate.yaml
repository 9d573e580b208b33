# VacateReasonCode: why a job left its slot and went back to the queue. The keys are those of
# hold.yaml. Numbers and names: src/condor_utils/condor_holdcodes.h.
1000:
  name: JobPolicyVacate
  text: The job gave up its slot because periodic_vacate in its own submit file became true.
  aliases: [VacateBase]
1001:
  name: SystemPolicyVacate
  text: The submit host's SYSTEM_PERIODIC_VACATE became true for the job.
1002:
  name: ShadowException
  text: The job's shadow stopped on an error. Event 007 and the ShadowLog have the message.
1003:
  name: JobNotStarted
  text: >-
    The job had a slot, but preparing it failed before the program ran. Subcodes 1 to 7 concern
    input files that several jobs share.
  subcodes:
    1:
      name: CommonTransferBadReply
      text: The starter's answer about transferring the shared files made no sense.
    2: {name: CommonTransferFailed, text: The shared files could not be transferred.}
    3:
      name: CommonMappingFailed
      text: The shared files could not be placed in the job's scratch folder.
    4: {name: SlotColoringFailed, text: The slot could not be marked as holding the shared files.}
    5: {name: SlotColoringBadReply, text: The answer about marking the slot made no sense.}
    6:
      name: OfferResourcesFailed
      text: The slot that holds the shared files could not offer its resources to other jobs.
    7:
      name: CatalogNameError
      text: >-
        No name could be made for the set of shared files. Trying elsewhere would not help, so the
        job is held.
1004:
  name: UserVacateJob
  text: Someone ran condor_vacate_job on the job.
1005:
  name: JobShouldRequeue
  text: The attempt ended and nothing recorded why. The ShadowLog and StarterLog may say more.
1006:
  name: FailedToActivateClaim
  text: >-
    The shadow asked the execute host to start the job, and got a refusal or no answer. Newer
    releases give the reason as a code from 1026 to 1036.
1007:
  name: StarterError
  text: The starter failed on the execute host. Event 021 or the StarterLog has the message.
1008:
  name: ReconnectFailed
  text: >-
    The two hosts lost their connection, and it was not restored before the job's lease ran out or
    the starter was gone.
1009:
  name: ClaimDeactivated
  text: The submit host told the execute host to stop the job but keep the slot for it.
1010:
  name: StartdVacateCommand
  text: An administrator cleared the slot, as condor_vacate does.
1011:
  name: StartdPreemptExpression
  text: >-
    The execute host's PREEMPT policy became true. Typical reasons are a time or memory limit, or
    the machine's owner coming back.
1012:
  name: StartdException
  text: The startd stopped on an error of its own and took its jobs with it. See the StartLog.
1013:
  name: StartdShutdown
  text: HTCondor on the execute host was stopped or restarted.
1014:
  name: StartdDraining
  text: >-
    The execute host was being emptied, by condor_drain or the defrag daemon, and the job's
    retirement time was used up.
1015:
  name: StartdCoalesce
  text: condor_now took the slot, merged with others, to run another job at once.
1016:
  name: StartdHibernate
  text: The execute host went to sleep under its power-saving policy.
1017:
  name: StartdReleaseCommand
  text: >-
    The submit host gave the slot back while the job was on it. The reason is in the SchedLog or
    ShadowLog, not on the execute host.
1018:
  name: StartdPreemptingClaimRank
  text: The execute host's RANK prefers another job, which took the slot.
1019:
  name: StartdPreemptingClaimUserPrio
  text: The negotiator gave the slot to a user whose priority is better.
1020:
  name: VMError
  text: The hypervisor on the execute host failed to run the virtual machine.
1021:
  name: ContainerError
  text: Docker, Apptainer or Singularity failed on the execute host.
1022:
  name: ScheddVacate
  text: The schedd itself took the job off its slot. The SchedLog says why.
1023:
  name: JobRemoved
  text: The job was removed from the queue while it ran.
  subcodes:
    1:
      name: HOLD_SUBCODE_FINAL_TRANSFER_ON_REMOVE
      text: It was removed with condor_rm -transfer, so its output is still sent back.
1024:
  name: ScratchDirError
  text: >-
    The starter could not set up the job's scratch folder. Look at the space and permissions of
    EXECUTE on that host.
1025:
  name: SuccessfulCheckpoint
  text: >-
    The job saved a checkpoint but could not carry on in the same slot. It will resume from that
    checkpoint elsewhere.
1026:
  name: ActivationRefusedBadRequest
  text: >-
    The execute host would not start the job, because the job ad that it was sent is incomplete or
    invalid.
1027:
  name: ActivationRefusedNoMatch
  text: When the job was about to start, the slot's requirements no longer accepted it.
1028:
  name: ActivationRefusedStillCleaning
  text: 'The slot was not free yet: the previous job''s starter was still tidying up.'
1029:
  name: ActivationRefusedWorklifeExpired
  text: >-
    The claim on the slot is older than CLAIM_WORKLIFE, so it takes no more jobs. The job will be
    matched afresh.
1030:
  name: ActivationRefusedPreempted
  text: The slot was already being taken away when the job was about to start.
1031:
  name: ActivationRefusedBroken
  text: >-
    The execute host has marked the slot as broken, usually after failing to clean up behind a job.
1032:
  name: ActivationRefusedNotIdle
  text: The slot was occupied with something else when the job was about to start.
1033:
  name: ActivationRefusedUnclaimed
  text: The submit host tried to start the job on a slot that it no longer holds.
1034:
  name: ActivationRefusedClaimNotFound
  text: >-
    The execute host does not know the claim that the submit host presented, as after a restart of
    the startd.
1035:
  name: ActivationRefusedOldClaim
  text: The claim that the submit host presented has been used up.
1036:
  name: ActivationRefusedUnhealthy
  text: The slot was failing a health check and would not take the job.
1037:
  name: StartdRehoming
  text: The execute host was told to serve another schedd, and ended all its claims to do so.
