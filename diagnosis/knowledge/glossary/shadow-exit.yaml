# How a condor_shadow ended: "EXITING WITH STATUS" in the ShadowLog. These are not the job's own
# exit codes. Numbers and names: src/condor_includes/exit.h.
4:
  name: JOB_EXCEPTION
  text: >-
    The shadow stopped on an error, which is the last ERROR line for this job in the ShadowLog. The
    job goes back to the queue.
44:
  name: DPRINTF_ERROR
  text: >-
    The shadow could not write the ShadowLog. The disk may be full, the file closed to it, or its
    file descriptors used up.
100:
  name: JOB_EXITED
  text: >-
    The job ran to its end. This is the normal status, whatever exit code the program itself gave.
101:
  name: JOB_CKPTED
  text: >-
    A standard-universe job left its slot after saving a checkpoint. Current releases do not use
    this status.
102:
  name: JOB_KILLED
  text: The job was stopped on purpose, usually by condor_rm or condor_hold.
103:
  name: JOB_COREDUMPED
  text: The program died on a signal and left a core file. The job counts as finished.
105:
  name: JOB_NO_MEM
  text: The submit host was too short of memory to run another shadow.
106:
  name: JOB_SHADOW_USAGE
  text: >-
    The shadow did not understand the arguments that the schedd gave it. The two programs may come
    from different releases.
107:
  name: JOB_SHOULD_REQUEUE
  text: >-
    The attempt ended before the job finished, and the job goes back to the queue. It does not say
    why: an eviction, a lost connection and some holds all end so.
  aliases: [JOB_NOT_CKPTED]
108:
  name: JOB_NOT_STARTED
  text: >-
    The job never began, because the execute host refused it or could not be reached. It waits for
    another match.
109:
  name: JOB_BAD_STATUS
  text: >-
    The shadow started and found that its job was not marked as running. Current releases do not use
    this status.
110:
  name: JOB_EXEC_FAILED
  text: >-
    A program could not be started, for a reason other than lack of memory. Current shadows do not
    use this status.
111:
  name: JOB_NO_CKPT_FILE
  text: A standard-universe job's checkpoint had been lost. Current releases do not use this status.
112:
  name: JOB_SHOULD_HOLD
  text: The shadow asks the schedd to hold the job. The hold reason says why.
113:
  name: JOB_SHOULD_REMOVE
  text: >-
    The shadow asks the schedd to remove the job, usually because a policy such as periodic_remove
    became true.
114:
  name: JOB_MISSED_DEFERRAL_TIME
  text: The job was too late for its deferral_time, and is held with code 20.
115:
  name: JOB_EXITED_AND_CLAIM_CLOSING
  text: >-
    The job ran to its end, as with 100, and the slot will take no further job on this claim.
    Nothing is wrong.
116:
  name: JOB_RECONNECT_FAILED
  text: >-
    A shadow started to pick up a running job, as after a restart of the schedd, could not reach its
    starter. The job goes back to the queue.
117:
  name: JOB_CXFER_FAILED_REQUEUE
  text: Input files that several jobs share could not be transferred, and another attempt may work.
118:
  name: JOB_CXFER_FAILED_HOLD
  text: >-
    Input files that several jobs share could not be transferred, in a way that calls for a hold.
119:
  name: JOB_MAPPING_FAILED
  text: >-
    Shared input files were on the execute host, but could not be placed in this job's scratch
    folder.
