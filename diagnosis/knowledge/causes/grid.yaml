# Grid universe jobs, compute entry points, the job router and remote batch systems.
schema: 1
causes:
  - id: grid-resource-down
    category: grid
    title: The remote resource that the job was sent to is not answering
    confidence: medium
    symptoms: [idle]
    when:
      - regex: Detected Down (?:Grid|Globus) Resource
      - fact: event
        where: {number: '2[06]'}
      - regex: resource (?P<name>.{1,100}) is (?:now|still) down
      - regex: 'GridResourceUnavailableTime = \d'
      - regex: 'Resource was down for too long'
    unless:
      - regex: Grid Resource Back Up|Globus Resource Back Up
    explains: [match-no-slot, network-timeout, connection-closed-by-peer, 'category:daemon-down']
    explanation: >-
      The gridmanager cannot talk to the service named in grid_resource. It keeps trying, and the job waits
      meanwhile. The service may be down, misnamed, behind a firewall or refusing your credential.
    fix:
      - text: >-
          Check the host and port in grid_resource, and ask the remote site whether the service is up. The
          GridmanagerLog has the error from each attempt.
    references: [src/condor_gridmanager/basejob.cpp]
    examples:
      - |
        026 (310.000.000) 2025-03-04 10:00:01 Detected Down Grid Resource
            GridResource: condor ce1.example.net ce1.example.net:9619
        ...

  - id: grid-resource-invalid
    category: grid
    title: The job's grid_resource is missing or of a type that this HTCondor does not support
    confidence: medium
    symptoms: [cannot-submit, held]
    when:
      - regex: Invalid value '(?P<name>[^']*)' for grid type
      - text: grid_resource attribute not defined
      - text: No resource identifier was found
      - regex: GridResource (?:missing|is not set|not of type|not defined)
      - text: EC2 grid jobs require a service URL
    explains: [dag-node-not-submitted]
    explanation: >-
      A grid universe job needs a grid_resource that starts with a supported type: condor, batch, arc, ec2, gce or
      azure. The Globus types (gt2, gt5), cream and nordugrid have been removed from current releases.
    fix:
      - text: 'Ask the remote site which service it offers. For an HTCondor-CE the line looks like this:'
        submit: grid_resource = condor ce.example.org ce.example.org:9619
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - "ERROR: Invalid value 'gt5' for grid type"

  - id: grid-batch-submit-refused
    category: grid
    title: The batch system behind HTCondor refused the job
    confidence: high
    symptoms: [held]
    when:
      - regex: 'submission command failed \(exit code'
      - regex: 'blah_job_submit\(\) failed'
      - {text: Attempts to submit failed, confidence: medium}
      - regex: Error from (?:sbatch|qsub|bsub)
      - text: no job id in submission script's output
      - {regex: 'Error from flux batch|Error: job id missing|Error submitting job via SFAPI', confidence: medium}
    explains: ['category:submit-error']
    explanation: >-
      HTCondor turned the job into a Slurm, PBS, LSF or SGE submission, and that failed. The text after "stderr"
      is the batch system's own reason: often an unknown queue or account, a request above its limits, or a
      command that is not on the path.
    ask: [gridmanager-log]
    fix:
      - text: >-
          Submit a small job with the same queue, account and sizes directly on that cluster, as the same user.
          Then correct batch_queue, batch_project or the requests.
      - text: If the batch commands were not found, set their folder in blah.config on that cluster.
        who: admin
    references: [src/condor_gridmanager/infnbatchjob.cpp]
    examples:
      - '03/04/25 10:00:01 [4410] (310.0) blah_job_submit() failed: submission command failed (exit code = 1) (stdout:) (stderr:sbatch: error: invalid partition specified: gpu2)'

  - id: grid-batch-status-lost
    category: grid
    title: The remote system has lost or cancelled the job, or does not report on it
    confidence: medium
    symptoms: [held, stuck]
    when:
      - regex: 'blah_job_(?:status|cancel)\(\) failed'
      - text: Error parsing classad or job not found
      - text: The job's remote status is unknown
      - text: Job disappeared from remote schedd
      - fact: event
        where: {number: 29}
      - regex: 'Job removed from batch queue manually|Job exit information (?:missing|invalid|is missing)|not able to talk with logparser'
    explanation: >-
      The remote system did not answer for this job, or no longer knows it. The job may have been cancelled there
      or purged soon after it ended, or the status command may be failing.
    fix:
      - text: 'Look the job up on the remote system by the id at the end of this:'
        command: condor_q {job} -af GridJobId
    ask: [gridmanager-log, user-log]
    references: [src/condor_gridmanager/infnbatchjob.cpp, src/condor_gridmanager/condorjob.cpp]
    examples:
      - HoldReason = "Error parsing classad or job not found"
      - 'HoldReason = "Job removed from batch queue manually"'

  - id: grid-helper-not-started
    category: grid
    title: The helper program that talks to the remote system did not start
    confidence: medium
    symptoms: [held, idle]
    when:
      - regex: Failed to (?:start|initialize) (?:transfer )?GAHP
      - regex: Error (?:starting|initializing) (?:transfer )?GAHP
      - text: Failed to read GAHP server version
      - regex: GAHP server .{0,30}(?:exited|died) .{0,30}unexpectedly
      - regex: 'Gahp Server \(pid=\d+\) (?:exited|died) .*unexpectedly'
      - {regex: '\b(?:ARC|CONDOR|BATCH|EC2|GCE|AZURE|NORDUGRID)_GAHP not defined', confidence: high}
      - regex: 'Permission denied \(publickey|Host key verification failed'
        with: 'bosco|remote_gahp|condor_remote_cluster|grid_resource ?= ?batch'
    explanation: >-
      The gridmanager reaches each kind of resource through a helper (a GAHP), which is missing or exited at once.
      For a cluster reached by SSH, that usually means that the log-in failed or the helper is not installed
      there.
    ask: [gridmanager-log]
    fix:
      - text: >-
          For a cluster reached by SSH, check that you can log in without a prompt, and test it with
          "condor_remote_cluster --test".
      - text: >-
          Otherwise find the helper's own error in the GridmanagerLog, and check that its package is installed.
        who: admin
    references: [src/condor_gridmanager/infnbatchjob.cpp, src/condor_gridmanager/condorjob.cpp]
    examples:
      - |
        012 (310.000.000) 2025-03-04 10:00:01 Job was held.
            Failed to start GAHP: Agent pid 3301
            Code 0 Subcode 0
        ...
      - 'HoldReason = "ARC_GAHP not defined"'

  - id: grid-staging-failed
    category: grid
    title: The job's files could not be moved to or from the remote site
    confidence: medium
    symptoms: [held]
    when:
      - regex: File stage-(?:in|out) failed
      - regex: 'blah_(?:download|upload)_sandbox\(\) failed'
      - regex: 'condor_job_stage_(?:in|out)\(\) failed'
      - regex: Error (?:sending files to|receiving files from) schedd
      - regex: 'didn''t send expected files'
    explanation: >-
      The gridmanager copies input to the remote service and output back from it, and one of those copies failed.
      A missing output usually means that the job died early there.
    fix:
      - text: >-
          Check that every file in the transfer lists exists or is made, and read the job's error output if it
          came back.
    ask: [hold-reason, gridmanager-log, job-stderr]
    references: [src/condor_gridmanager/arcjob.cpp, src/condor_gridmanager/infnbatchjob.cpp, src/condor_gridmanager/condorjob.cpp]
    examples:
      - 'HoldReason = "File stage-out failed: 404 Not Found"'
      - "HoldReason = \"Schedd gate2.example.edu didn't send expected files\""

  - id: grid-arc-job-failed
    category: grid
    title: The ARC compute element reported that the job failed
    confidence: medium
    symptoms: [held]
    when:
      - text: ARC job failed
      - regex: 'ARC_JOB_\w+ (?:timed out|failed)'
      - regex: '\bLRMS error:'
    explanation: >-
      ARC took the request, but the job failed in ARC or in the batch system behind it. The rest of the message is
      that site's reason.
    ask: [gridmanager-log]
    fix:
      - text: >-
          If the reason names a limit, change the job's requests. Otherwise send the site the reason and the
          job's id there, which this prints:
        command: condor_q {job} -af GridJobId
    references: [src/condor_gridmanager/arcjob.cpp]
    examples:
      - 'HoldReason = "ARC job failed: Job submission to LRMS failed"'

  - id: grid-globus-error
    category: grid
    title: The remote Globus gatekeeper reported an error
    confidence: medium
    symptoms: [held]
    when:
      - regex: 'Globus error (?P<number>\d+)'
      - fact: hold
        where: {code: 2}
      - regex: GRAM Job (?:submission )?failed because
      - text: Globus job submission failed
      - text: no reason given by GRAM server
    explanation: >-
      The job went to a Globus GRAM service, which answered with error {number|text}. The text beside it says
      which step failed at the remote site.
    ask: [gridmanager-log]
    fix:
      - text: Check that your proxy is valid, then send the whole message to that site's administrators.
    references: ['V8_8_17:src/condor_gridmanager/globusjob.cpp', src/condor_utils/condor_holdcodes.h]
    examples:
      - 'HoldReason = "Globus error 17: the job failed when the job manager attempted to run it"'

  - id: grid-cloud-request-failed
    category: grid
    title: The cloud service refused or lost the job's instance
    confidence: high
    symptoms: [held]
    when:
      - fact: hold
        where: {code: '3[789]|4[012]'}
      - regex: '<Code>(?:AuthFailure|InstanceLimitExceeded|InsufficientInstanceCapacity|InvalidAMIID|UnauthorizedOperation)'
      - {regex: 'InstanceLimitExceeded|VcpuLimitExceeded|InsufficientInstanceCapacity|InvalidAMIID'}
      - regex: 'Spot request purged|Error doing batched (?:EC2|GCE|Azure) (?:spot )?status query|(?:spot instance request|job create keypair) failed'
        confidence: medium
    explanation: >-
      The cloud's answer is in the hold reason. It usually concerns the access keys, the image id, the region or
      an account limit.
    fix:
      - text: >-
          Correct what it names and submit again. Look in the cloud's console for an instance that is still
          running, since it would be billed.
    references: [src/condor_utils/condor_holdcodes.h]
    examples:
      - |
        012 (310.000.000) 2025-03-04 10:00:01 Job was held.
            The image id does not exist
            Code 37 Subcode 0
        ...

  - id: grid-no-route
    category: grid
    title: The job router has no route that will take the job
    confidence: high
    symptoms: [held, idle]
    when:
      - text: no matching routes, route job limit, or route failure threshold
      - regex: held job due to (?:no matching routes|invalid job universe)
      - regex: non-existent route (?:or entry )?in JOB_ROUTER
      - text: no route found
        also: JobRouter
        confidence: medium
      - regex: 'due to invalid job universe'
    explains: ['category:job-policy']
    explanation: >-
      The job reached the entry point but was never passed to the batch system. It meets no route's requirements,
      or its route is full or has been throttled after failures.
    fix:
      - text: >-
          On the entry point, give the job's ad to "condor_ce_job_router_info -match-jobs -ignore-prior-routing
          -jobads FILE" to see which routes match, and read the JobRouterLog.
        who: admin
    ask: [job-router-log, job-ad]
    references: [src/condor_job_router/JobRouter.cpp]
    examples:
      - HoldReason = "HTCondor-CE held job due to no matching routes, route job limit, or route failure threshold; see 'HTCondor-CE Troubleshooting Guide'"
      - "HoldReason = \"CE job in status 1 put on hold by SYSTEM_PERIODIC_HOLD due to invalid job universe.\""

  - id: grid-route-invalid
    category: grid
    title: A job router route has a mistake in it
    confidence: high
    symptoms: [idle]
    when:
      - text: JobRouter CONFIGURATION ERROR
      - regex: 'JobRouter failure in p\w+-route transform'
      - regex: 'ERROR in route \S+ :'
      - text: 'JobRouter: Failed to parse umbrella constraint'
      - regex: 'from JOB_ROUTER_ROUTE_NAMES not found in the routing table|JobRouter: Missing or invalid \w+ in job route'
    explains: [grid-no-route]
    explanation: >-
      The job router could not read or apply a route, so it leaves the jobs meant for that route where they are.
    fix:
      - text: >-
          Correct the route that the message names and reconfigure. This shows the routes as they are read (on an
          HTCondor-CE, use condor_ce_job_router_info):
        who: admin
        command: condor_job_router_info -config
    references: [src/condor_job_router/JobRouter.cpp]
    examples:
      - '03/04/25 10:00:01 JobRouter CONFIGURATION ERROR: Missing GridResource in job route.'
      - '03/02/25 10:00:00 route ''Local'' from JOB_ROUTER_ROUTE_NAMES not found in the routing table'

  - id: grid-router-handover-failed
    category: grid
    title: The job router could not hand the job to the destination queue
    confidence: medium
    symptoms: [idle]
    when:
      - regex: 'JobRouter failure \(.*(?:failed to submit job|could not be claimed|still not in job queue mirror|failed to finalize)'
      - text: giving up, because submitted job is still not in job queue mirror
      - regex: 'No job_queue\.log to follow for|JOB_ROUTER_SCHEDD2_SPOOL .{0,60}does not match'
    explains:
      - daemon-exception
    explanation: >-
      A route took the job, but the copy was not accepted by the destination schedd or could not be found there
      afterwards.
    fix:
      - text: >-
          Check that JOB_ROUTER_SCHEDD2_NAME and JOB_ROUTER_SCHEDD2_POOL describe that
          schedd, and that the job's owner may submit to it.
        who: admin
    ask: [job-router-log, sched-log]
    references: [src/condor_job_router/JobRouter.cpp]
    examples:
      - '03/04/25 10:00:01 JobRouter failure (src=310.0,route=Local): failed to submit job'
      - '03/02/25 10:00:00 ERROR "No job_queue.log to follow for source schedd (SCHEDD1)" at line 90 in file main.cpp'

  - id: grid-job-failed
    category: grid
    title: The job failed on its way to, or at, the remote site
    confidence: low
    general: true
    symptoms: [held, idle]
    when:
      - text: Unspecified gridmanager error
      - regex: 'condor_job_(?:submit|status\w*|update|remove)\(\) failed'
      - text: JobRouter failure
      - regex: condor_gridmanager .{0,40}exited with (?:return code|status) [1-9]
      - regex: 'Error (?:connecting to|locating) schedd \S+'
        also: hold|held|gahp|grid
        confidence: medium
      - regex: 'CREAM(?:_\w+)? error'
      - said: '\b(?:blahp|bosco|gridmanager|job ?router|htcondor-ce|condor-ce|arc[- ]ce)\b.{0,60}(?:fails|failed|failing|broken|rejects|(?:not|n''t) (?:work|submit|rout|pick up))'
      - regex: '\(\d+\.\d+\) (?:job (?:probe|cancel|cleanup|submit)|exit info gathering) failed|Remote schedd returned multiple ads|JobRouter \(\S+\): failed to|Remote job, \d+\.\d+, was held'
      - said: '\b(?:routed|remote|batch.system) jobs? (?:\w+ ){0,2}(?:lose|lack|ignore|(?:do not|don''t|never) (?:get|inherit|receive))|\bjobs? (?:\w+ )?(?:not|never) (?:being |get |getting )?routed|\b(?:not|never) (?:passed|forwarded|translated|propagated) (?:on )?to (?:slurm|pbs|lsf|sge|the (?:local )?batch system)'
      - regex: 'Hold ?Reason\W+\w|Job was held'
        not: 'Error from|Code [1-9]|Transfer'
        with: 'Grid_?Resource ?=|universe ?= ?grid|\bgrid[ -]universe'
        confidence: low
    explanation: >-
      HTCondor passes this job to another system, and that step went wrong. The gridmanager's or job router's log
      has the other side's answer.
    ask: [gridmanager-log, hold-reason, submit-file, job-router-log]
    references: [src/condor_gridmanager/condorjob.cpp, src/condor_job_router/JobRouter.cpp]
    examples:
      - HoldReason = "Unspecified gridmanager error"
      - 'On our HTCondor-CE the memory request is not passed on to Slurm.'
      - '03/02/25 10:00:00 [4410] (310.0) job probe failed: 503 Service Unavailable'
      - "Grid universe jobs stop with:\n\nHoldReason = \"HTTP response 502\""
