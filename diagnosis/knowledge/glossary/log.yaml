# Logs and other files that a reply can ask for. `subsystem` fills <SUBSYS> in knob.yaml.
SchedLog:
  text: >-
    On the submit host: submissions, matches, and how each job's shadow ended. condor_config_val
    SCHEDD_LOG gives its path.
  subsystem: SCHEDD
  aliases: [ScheddLog]
ShadowLog:
  text: >-
    On the submit host: file transfers and how each attempt ended. All jobs share it, with the job
    id in brackets on each line, so it rolls over quickly. condor_config_val SHADOW_LOG gives its
    path.
  subsystem: SHADOW
StartLog:
  text: >-
    On the execute host: each slot's claims and changes of state, with the reason for an eviction.
    condor_config_val STARTD_LOG gives its path.
  subsystem: STARTD
  aliases: [StartdLog]
StarterLog:
  text: >-
    On the execute host: how a job was set up, started and stopped. Each slot has its own, with the
    slot's name added, as in StarterLog.slot1_3. condor_config_val STARTER_LOG gives its path.
  subsystem: STARTER
MasterLog:
  text: >-
    On every host: when each daemon was started, and the status or signal with which it ended.
    condor_config_val MASTER_LOG gives its path.
  subsystem: MASTER
CollectorLog:
  text: >-
    On the central manager: which daemons report to the pool, and which are refused.
    condor_config_val COLLECTOR_LOG gives its path.
  subsystem: COLLECTOR
NegotiatorLog:
  text: >-
    On the central manager: each round of matchmaking, with users' shares and why a job was passed
    over. condor_config_val NEGOTIATOR_LOG gives its path.
  subsystem: NEGOTIATOR
MatchLog:
  text: >-
    On the central manager: one line for each match or rejection. condor_config_val
    NEGOTIATOR_MATCH_LOG gives its path.
  subsystem: NEGOTIATOR_MATCH
SharedPortLog:
  text: >-
    On every host: connections that arrive on the shared port (9618), and failures to pass them to a
    daemon. condor_config_val SHARED_PORT_LOG gives its path.
  subsystem: SHARED_PORT
ProcLog:
  text: >-
    On every host: the processes that belong to each job or daemon, and the signals sent to them.
    condor_config_val PROCD_LOG gives its path.
  subsystem: PROCD
GridmanagerLog:
  text: >-
    On the submit host: what a remote system answered about grid-universe jobs. Each user has one,
    with the user's name added. condor_config_val GRIDMANAGER_LOG gives its path.
  subsystem: GRIDMANAGER
JobRouterLog:
  text: >-
    On a submit host or CE: which route took each job, and why none did. condor_config_val
    JOB_ROUTER_LOG gives its path.
  subsystem: JOB_ROUTER
CredLog:
  text: >-
    On the submit host: the storing and fetching of users' passwords and tokens. condor_config_val
    CREDD_LOG gives its path.
  subsystem: CREDD
  aliases: [CreddLog]
CredMonOAuthLog:
  text: >-
    On the submit host: the issuing and renewal of jobs' OAuth tokens. condor_config_val
    CREDMON_OAUTH_LOG gives its path.
  subsystem: CREDMON_OAUTH
SchedAuditLog:
  text: >-
    On the submit host: who connected to change the queue, and with what identity. condor_config_val
    SCHEDD_AUDIT_LOG gives its path.
  subsystem: SCHEDD_AUDIT
  aliases: [AuditLog]
VMGahpLog:
  text: >-
    On the execute host: what the hypervisor was told for a vm-universe job, and what it answered.
    condor_config_val VM_GAHP_LOG gives its path.
  subsystem: VM_GAHP
CGAHPLog:
  text: >-
    On the submit host: a Condor-C job's exchanges with the remote schedd. condor_config_val
    C_GAHP_LOG gives its path.
  subsystem: C_GAHP
ArcGahpLog:
  text: >-
    On the submit host: a grid job's exchanges with an ARC CE. condor_config_val ARC_GAHP_LOG gives
    its path.
  subsystem: ARC_GAHP
GceGahpLog:
  text: >-
    On the submit host: a grid job's exchanges with Google Compute Engine. condor_config_val
    GCE_GAHP_LOG gives its path.
  subsystem: GCE_GAHP
DefragLog:
  text: >-
    Where the defrag daemon runs: which machines it drained to make room for large jobs.
    condor_config_val DEFRAG_LOG gives its path.
  subsystem: DEFRAG
KbdLog:
  text: >-
    On a desktop execute host: the detection of keyboard and mouse use. condor_config_val KBDD_LOG
    gives its path.
  subsystem: KBDD
RoosterLog:
  text: >-
    Where condor_rooster runs: attempts to wake sleeping machines. condor_config_val ROOSTER_LOG
    gives its path.
  subsystem: ROOSTER
HADLog:
  text: >-
    On redundant central managers: which of them runs the negotiator. condor_config_val HAD_LOG
    gives its path.
  subsystem: HAD
ReplicationLog:
  text: >-
    On redundant central managers: the copying of users' priorities between them. condor_config_val
    REPLICATION_LOG gives its path.
  subsystem: REPLICATION
TransfererLog:
  text: >-
    On redundant central managers: each transfer of the replicated state. condor_config_val
    TRANSFERER_LOG gives its path.
  subsystem: TRANSFERER
GangliadLog:
  text: >-
    Where condor_gangliad runs: the publishing of the pool's metrics. condor_config_val GANGLIAD_LOG
    gives its path.
  subsystem: GANGLIAD
AnnexLog:
  text: >-
    On the submit host: requests for cloud machines made with condor_annex. condor_config_val
    ANNEX_LOG gives its path.
  subsystem: ANNEX
LibrarianLog:
  text: >-
    On the submit host: the indexing of the job history files. condor_config_val LIBRARIAN_LOG gives
    its path.
  subsystem: LIBRARIAN
PlacementdLog:
  text: >-
    On the submit host: the issuing of tokens for placing jobs there. condor_config_val
    PLACEMENTD_LOG gives its path.
  subsystem: PLACEMENTD
KernelTuning.log:
  text: >-
    On Linux hosts: the kernel limits that the master changed when it started. KERNEL_TUNING_LOG
    gives its path.
XferStatsLog:
  text: >-
    On submit and execute hosts: sizes, times and TCP statistics of file transfers. SHADOW_STATS_LOG
    and STARTER_STATS_LOG give its path.
UserLog:
  text: >-
    The job's event log, named by log in the submit file: each start, eviction, hold and ending. Its
    owner can read it without an administrator.
  aliases: [job.log, job event log]
EventLog:
  text: 'On the submit host: the events of all jobs in one file. It is off until EVENT_LOG is set.'
dagman.out:
  text: 'Beside the DAG file: DAGMan''s own log, which ends with the nodes that failed.'
nodes.log:
  text: >-
    Beside the DAG file: the events of all its nodes' jobs, which DAGMan reads to follow them.
history:
  text: >-
    On the submit host: the ClassAd of each job that has left the queue. Read it with
    condor_history.
startd_history:
  text: >-
    On the execute host: the ClassAd of each job that ran there. Read it with condor_history -file.
transfer_history:
  text: 'In LOG: a record of each file that was transferred. Its URLs can hold secrets.'
job_queue.log:
  text: >-
    In SPOOL on the submit host: the queue itself, not a log to read. Deleting it loses every job.
submit file:
  text: 'The description of a job that condor_submit reads: its program, files and requests.'
  aliases: [job.sub]
DAG file:
  text: The list of a workflow's nodes and their order, which condor_submit_dag reads.
job stderr:
  text: >-
    What the program wrote to standard error, in the file named by error in the submit file. It
    usually comes back only when the job ends.
  aliases: [job.err, stderr]
job stdout:
  text: What the program wrote to standard output, in the file named by output in the submit file.
  aliases: [job.out, stdout]
dmesg:
  text: >-
    The Linux kernel's messages, which record out-of-memory kills, crashes, and disk or NFS errors.
    Reading them may need root.
syslog:
  text: >-
    The host's system log (journalctl, or /var/log/messages), which shows reboots and services being
    stopped.
  aliases: [journal, journalctl]
