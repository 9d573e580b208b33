# The three digits that begin an event in a job's log; from 100, in an execute host's own event log.
# Numbers and names: src/condor_utils/condor_event.h.
0:
  name: ULOG_SUBMIT
  text: The job entered the queue.
1:
  name: ULOG_EXECUTE
  text: >-
    The program started on the host that the event names. More than one of these means that the job
    was restarted.
2:
  name: ULOG_EXECUTABLE_ERROR
  text: The program could not be run. Current releases hold the job with code 6 instead.
3:
  name: ULOG_CHECKPOINTED
  text: The job's state was saved, so that it can resume from there.
4:
  name: ULOG_JOB_EVICTED
  text: >-
    The job left its slot unfinished. Newer releases add a vacate code and a reason; with older
    ones, look in the StartLog.
5:
  name: ULOG_JOB_TERMINATED
  text: >-
    The program ended. The event gives its exit code or signal, and what it used beside what it
    requested.
6:
  name: ULOG_IMAGE_SIZE
  text: A new measurement of the job's memory use. This is routine.
7:
  name: ULOG_SHADOW_EXCEPTION
  text: >-
    The shadow on the submit host stopped on the error that the event quotes. Unless a hold follows,
    the job is tried again.
8:
  name: ULOG_GENERIC
  text: A free-form note, such as the header of a global event log.
9:
  name: ULOG_JOB_ABORTED
  text: The job was removed from the queue. The event says by whom, or by which policy.
10:
  name: ULOG_JOB_SUSPENDED
  text: >-
    The job was frozen but keeps its slot, because of the host's SUSPEND policy or condor_suspend.
11:
  name: ULOG_JOB_UNSUSPENDED
  text: A frozen job is running again.
12:
  name: ULOG_JOB_HELD
  text: >-
    The job was put on hold, and will not run until it is released. The event gives the reason, a
    hold code and a subcode.
13:
  name: ULOG_JOB_RELEASED
  text: The hold was lifted, and the job waits for a slot again.
14:
  name: ULOG_NODE_EXECUTE
  text: One node of a parallel-universe job started.
15:
  name: ULOG_NODE_TERMINATED
  text: One node of a parallel-universe job ended.
16:
  name: ULOG_POST_SCRIPT_TERMINATED
  text: A DAG node's POST script ended. Its exit code decides whether the node succeeded.
17:
  name: ULOG_GLOBUS_SUBMIT
  text: A Globus gatekeeper took the job. Current releases write event 27 instead.
18:
  name: ULOG_GLOBUS_SUBMIT_FAILED
  text: The job could not be handed to a Globus gatekeeper. Only old releases write this.
19:
  name: ULOG_GLOBUS_RESOURCE_UP
  text: A Globus gatekeeper answers again. Current releases write event 25 instead.
20:
  name: ULOG_GLOBUS_RESOURCE_DOWN
  text: A Globus gatekeeper stopped answering. Current releases write event 26 instead.
21:
  name: ULOG_REMOTE_ERROR
  text: >-
    The starter on the execute host sent an error or a warning. It often explains the eviction or
    hold that follows.
22:
  name: ULOG_JOB_DISCONNECTED
  text: >-
    The submit host lost its connection to the execute host. The job runs on while its lease lasts.
23:
  name: ULOG_JOB_RECONNECTED
  text: The connection was restored, and no work was lost.
24:
  name: ULOG_JOB_RECONNECT_FAILED
  text: The connection could not be restored, so the job goes back to the queue to start again.
25:
  name: ULOG_GRID_RESOURCE_UP
  text: The remote system of a grid job answers again.
26:
  name: ULOG_GRID_RESOURCE_DOWN
  text: The remote system of a grid job does not answer. The GridmanagerLog has the error.
27:
  name: ULOG_GRID_SUBMIT
  text: The remote system took the grid job, under the id that the event gives.
28:
  name: ULOG_JOB_AD_INFORMATION
  text: Attributes that job_ad_information_attrs asked to have logged beside another event.
29:
  name: ULOG_JOB_STATUS_UNKNOWN
  text: The remote system has given no news of a grid job for some time.
30:
  name: ULOG_JOB_STATUS_KNOWN
  text: There is news of the grid job again.
31:
  name: ULOG_JOB_STAGE_IN
  text: A grid job's input is being copied to the remote system.
32:
  name: ULOG_JOB_STAGE_OUT
  text: A grid job's output is being copied back.
33:
  name: ULOG_ATTRIBUTE_UPDATE
  text: One of the job's attributes was changed, as by condor_prio.
34:
  name: ULOG_PRESKIP
  text: A DAG node's PRE script gave the PRE_SKIP code, so the node counts as done without running.
35:
  name: ULOG_CLUSTER_SUBMIT
  text: >-
    A cluster was submitted whose jobs the schedd will create a few at a time (late
    materialization).
36:
  name: ULOG_CLUSTER_REMOVE
  text: A cluster with late materialization left the queue. The event says how many jobs it made.
37:
  name: ULOG_FACTORY_PAUSED
  text: The schedd stopped creating this cluster's jobs, because of a hold or an error.
38:
  name: ULOG_FACTORY_RESUMED
  text: The schedd is creating this cluster's jobs again.
39:
  name: ULOG_NONE
  text: A placeholder for "no event" in the Python bindings. It does not appear in logs.
40:
  name: ULOG_FILE_TRANSFER
  text: >-
    A transfer of input or output was queued, began or finished. The gaps between these events show
    where the time went.
41:
  name: ULOG_RESERVE_SPACE
  text: Space was set aside in an execute host's cache of reusable files.
42:
  name: ULOG_RELEASE_SPACE
  text: Space in the cache of reusable files was given back.
43:
  name: ULOG_FILE_COMPLETE
  text: A file was stored in the cache of reusable files.
44:
  name: ULOG_FILE_USED
  text: A job took a file from the cache instead of transferring it.
45:
  name: ULOG_FILE_REMOVED
  text: A file was dropped from the cache of reusable files.
46:
  name: ULOG_DATAFLOW_JOB_SKIPPED
  text: >-
    The job was not run, because it has skip_if_dataflow and its outputs are newer than its inputs.
47:
  name: ULOG_COMMON_FILES
  text: A step in transferring, or waiting for, input files that several jobs share.
100:
  name: ULOG_EP_STARTUP
  text: The startd began to start up.
101:
  name: ULOG_EP_READY
  text: The startd is ready for jobs.
102:
  name: ULOG_EP_RECONFIG
  text: The startd read its configuration again.
103:
  name: ULOG_EP_SHUTDOWN
  text: The startd is shutting down.
104:
  name: ULOG_EP_REQUEST_CLAIM
  text: A schedd asked for a slot.
105:
  name: ULOG_EP_RELEASE_CLAIM
  text: A schedd gave a slot back.
106:
  name: ULOG_EP_ACTIVATE_CLAIM
  text: A claimed slot was asked to start a job.
107:
  name: ULOG_EP_DEACTIVATE_CLAIM
  text: A slot was asked to end its job and stay claimed.
108:
  name: ULOG_EP_VACATE_CLAIM
  text: A slot was told to evict its job.
109:
  name: ULOG_EP_DRAIN
  text: The execute host was told to drain.
110:
  name: ULOG_EP_RESOURCE_BREAK
  text: A slot or one of its resources was marked as broken.
111:
  name: ULOG_EP_RESOURCE_MEND
  text: A broken slot or resource was put back into use.
