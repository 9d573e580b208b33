# How each daemon's log is recognised: what people and file names call it, the program in its
# banner, and words that it prints and the others rarely do.
ShadowLog:
  called: shadow'?s? ?log
  program: condor_shadow
  prints: [shadow for job, Request to run on, Got request for syscall, Shadow starting up,
           going into Hold state, logEvictEvent, Can no longer talk to condor_starter]
StarterLog:
  called: starter'?s? ?log
  program: condor_starter
  prints: [Communicating with shadow, Submitting machine is, universe job with ID, About to exec,
           Create_Process succeeded, "Process exited, pid", "*FSM*", ShutdownFast, ShutdownGraceful,
           "IWD: ", Lost connection to shadow, Failed to start job, starter exiting, Renice expr,
           "Output file: ", Started user job, job exit status to shadow, Hold all jobs, NTsenders,
           Running job as user, set to execute immediately, STARTER starting up, Got SIGQUIT]
StartLog:
  called: startd?'?s? ?log
  program: condor_startd
  prints: ["State change: ", Changing state, Changing activity, activate_claim, Remote job ID is,
           Starter pid, hibernation, deactivate_claim, Request accepted, Remote owner is,
           VM universe will be tested, New machine resource, Match_info, in START expression]
SchedLog:
  called: schedd?'?s? ?log
  program: condor_schedd
  prints: [add_shadow_birthdate, Started shadow for job, Shadow pid, Negotiating for, Sent ad to,
           Finished negotiating, Match record, TransferQueueManager, job_transforms, job_queue.log,
           Activity on stashed negotiator socket, Rebuilt prioritized, "SetEffectiveOwner"]
MasterLog:
  called: master'?s? ?log
  program: condor_master
  prints: [Started DaemonCore process, Sending obituary, "restarting /", StartAllDaemons,
           Setting ready state, "The SCHEDD (pid", "The STARTD (pid", "The COLLECTOR (pid",
           "The NEGOTIATOR (pid", Preen pid, All daemons are gone]
CollectorLog:
  called: collector'?s? ?log
  program: condor_collector
  prints: [Got QUERY_, "Inserting ** ", "Query info: ", Housekeeper, Got INVALIDATE_, ads in response]
NegotiatorLog:
  called: negotiator'?s? ?log
  program: condor_negotiator
  prints: [Negotiation Cycle, "Phase 1: ", "Phase 2: ", "Phase 3: ", "Phase 4.", Negotiating with,
           so far for this, prefetch, Successfully matched with, no match found, Getting Scheduler]
MatchLog:
  called: match ?log
SharedPortLog:
  called: shared_? ?port ?log
  program: condor_shared_port
  prints: [SharedPortServer, About to update statistics in shared_port]
ProcLog:
  called: procd? ?log
  prints: [PROC_FAMILY_, taking a snapshot]
GridmanagerLog:
  called: gridmanager ?log
  program: condor_gridmanager
  prints: [gmState, "GAHP[", GAHP server, doEvaluateState, Found job]
JobRouterLog:
  called: job_? ?router ?log
  program: condor_job_router
  prints: ["JobRouter: ", "JobRouter (src=", JobRouter failure]
CredLog:
  called: credd? ?log
  program: condor_credd
VMGahpLog:
  called: vm_?-? ?gahp ?logs?
  program: condor_vm-gahp
  prints: ["VMGAHP[", VM-GAHP initialized]
CkptServerLog:
  called: (?:ckpt|checkpoint) ?server ?log
  prints: [ckpt server ad, "[reqid: ", Receiving checkpoint to file]
dagman.out:
  called: dagman\.out
  program: condor_dagman
  prints: ["Event: ULOG_", nodes total, Un-Ready, job proc(s) currently held, "DAG status: ",
           "From submit:", Condor Node, Script of Node, DAGMAN_, Number of idle job procs,
           Rescue DAG, submit attempt failed, Dag contains, "submitting: "]
