# Last resorts for a job's trouble: the category that the ticket's words resemble most.
# They stay at `low`, so they steer the requests and never bring a fix into a reply.
schema: 1
causes:
  - id: topic-job-executable
    category: job-executable
    title: The trouble lies with the job's executable
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: job-executable}}]
    explanation: >-
      HTCondor copies the executable to the execute host unless told otherwise, and does not search
      PATH for it.
    ask: [hold-reason, submit-file]
    fix: [{text: "Give the full path, and set transfer_executable = false for a program that is installed there."}]
    references: [docs/man-pages/condor_submit.rst]
    examples: ["The script that I name as my executable is never started; could its first line be at fault?"]

  - id: topic-job-environment
    category: job-environment
    title: The trouble lies with the job's software environment
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: job-environment}}]
    explanation: >-
      A job starts without your shell's variables and set-up, on a host that may have other software
      installed.
    ask: [job-stderr, submit-file]
    fix: [{text: "Print the environment at the top of the job's script, and compare it with your shell's."}]
    references: [docs/users-manual/env-of-job.rst]
    examples: ["On the login node my conda packages import well, but inside the job the library is not there."]

  - id: topic-job-failed
    category: job-failed
    title: The job's own program fails
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: job-failed}}]
    explanation: >-
      Nothing points at the pool. The program's error output usually says what it did not like.
    ask: [job-stderr, user-log]
    fix: [{text: "Run the same command by hand, with the same input."}]
    references: [docs/users-manual/managing-a-job.rst]
    examples: ["My fit stops with an index out of range in my own loop, on my laptop too."]

  - id: topic-job-memory
    category: job-memory
    title: The trouble lies with the job's memory
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: job-memory}}]
    explanation: >-
      The program may need more memory than the job asks for. The event log shows how much it used.
    ask: [user-log, hold-reason]
    fix: [{text: "Compare the use in the event log with request_memory, and ask for more if they are close."}]
    references: [docs/users-manual/submitting-a-job.rst]
    examples: ["The merge step loads everything into RAM and grows past what I requested."]

  - id: topic-job-disk
    category: job-disk
    title: The trouble lies with the job's disk space
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: job-disk}}]
    explanation: >-
      A job's scratch folder may hold no more than request_disk, and that includes its input.
    ask: [user-log, submit-file]
    fix: [{text: "Compare the disk use in the event log with request_disk."}]
    references: [docs/users-manual/submitting-a-job.rst]
    examples: ["The job unpacks a large archive into its scratch directory, far more than its request_disk."]

  - id: topic-job-runtime
    category: job-runtime
    title: The job runs into a time limit
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: job-runtime}}]
    explanation: >-
      The limit may come from the submit file, from the tool that wrote it, or from the site.
    ask: [user-log, history, submit-file]
    fix: [{text: "Compare the run time in the event log with the job's and the site's limits."}]
    references: [docs/users-manual/automatic-job-management.rst]
    examples: ["Short chains finish, but the long ones are cut off after exactly 24 hours."]

  - id: topic-job-policy
    category: job-policy
    title: The trouble lies with a hold, release or remove rule
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: job-policy}}]
    explanation: >-
      HTCondor evaluates these expressions again and again, and acts whenever one is true.
    ask: [hold-reason, job-ad]
    fix: [{text: "Evaluate the expression against the job with condor_q -af."}]
    references: [docs/users-manual/automatic-job-management.rst]
    examples: ["The jobs go round in circles, held and released by our periodic_release expression."]

  - id: topic-job-paths
    category: job-paths
    title: The trouble lies with the job's folders
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: job-paths}}]
    explanation: >-
      With file transfer a job starts in a scratch folder, and without it in a folder that both
      hosts must share.
    ask: [hold-reason, submit-file]
    fix: [{text: "Use absolute paths on a shared disk, or transfer the files and use their bare names."}]
    references: [docs/users-manual/file-transfer.rst]
    examples: ["My initialdir and log directory do not exist yet when the job wants to write its stdout."]

  - id: topic-submit-error
    category: submit-error
    title: The trouble lies with the job's submission
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: submit-error}}]
    explanation: >-
      The job did not get into the queue as it was meant to. The submit description and
      condor_submit's own words will show why.
    ask: [submit-output, submit-file]
    fix: [{text: "Run condor_submit by hand on the same file, to see its message."}]
    references: [docs/man-pages/condor_submit.rst]
    examples: ["The arguments line in my submit file comes after the queue statement, and is ignored."]

  - id: topic-container
    category: container
    title: The trouble lies with the job's container
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: container}}]
    explanation: >-
      The image, the runtime on the execute host or a folder that is mounted into the container is
      the usual reason.
    ask: [hold-reason, submit-file, job-stderr]
    fix: [{text: "Run the same image by hand with the same command, to tell the image from the pool."}]
    references: [docs/users-manual/env-of-job.rst]
    examples: ["Inside the Apptainer image the bind mount is missing."]

  - id: topic-checkpoint
    category: checkpoint
    title: The trouble lies with the job's checkpoints
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: checkpoint}}]
    explanation: >-
      HTCondor saves a checkpoint only when the program exits with the code that the submit file
      names.
    ask: [submit-file, user-log]
    fix: [{text: "Compare checkpoint_exit_code with the program's exit code."}]
    references: [docs/users-manual/self-checkpointing-applications.rst]
    examples: ["The program writes its checkpoint, but never resumes from it."]

  - id: topic-vm
    category: vm
    title: The trouble lies with the job's virtual machine
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: vm}}]
    explanation: >-
      HTCondor drives the hypervisor through a helper, whose log has the hypervisor's answers.
    ask: [vmgahp-log, starter-log]
    fix: [{text: "Start the same image by hand on the execute host."}]
    references: [docs/users-manual/choosing-an-htcondor-universe.rst]
    examples: ["The KVM guest shows a black screen, and virsh lists it as paused."]

  - id: topic-gpu
    category: gpu
    title: The trouble lies with the job's GPU
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: gpu}}]
    explanation: >-
      The job may not have asked for a GPU, the host may not advertise one, or the driver may not
      suit the program.
    ask: [submit-file, gpu-slots]
    fix: [{text: "Check that the submit file has request_gpus, and run nvidia-smi inside the job."}]
    references: [docs/users-manual/submitting-a-job.rst]
    examples: ["Two of my trainings end up on one card, as nvidia-smi shows."]

  - id: topic-transfer-input
    category: transfer-input
    title: The trouble lies with the job's input files
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: transfer-input}}]
    explanation: >-
      A file that the job reads was not sent with it, or is not where the job looks for it.
    ask: [hold-reason, submit-file]
    fix: [{text: "List the job's folder at the top of its script, to see what arrived."}]
    references: [docs/users-manual/file-transfer.rst]
    examples: ["I list a folder with a trailing slash in transfer_input_files, and its contents arrive without it."]

  - id: topic-transfer-output
    category: transfer-output
    title: The trouble lies with bringing back the job's output
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: transfer-output}}]
    explanation: >-
      A file was not written, was not named for transfer, or could not be stored at its destination.
    ask: [hold-reason, submit-file, job-stderr]
    fix: [{text: "List the job's folder at the end of its script, to see what it wrote."}]
    references: [docs/users-manual/file-transfer.rst]
    examples: ["The job writes its results into a subdirectory, which never comes back."]

  - id: topic-transfer-plugin
    category: transfer-plugin
    title: The trouble lies with a transfer from or to a URL
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: transfer-plugin}}]
    explanation: >-
      The execute host fetches and stores such files itself, with its own network, certificates and
      plug-ins.
    ask: [hold-reason, submit-file]
    fix: [{text: "Fetch the same URL by hand on an execute host."}]
    references: [docs/users-manual/file-transfer.rst]
    examples: ["The https URL downloads in my browser, but the plugin on the worker gets nothing."]

  - id: topic-match-requirements
    category: match-requirements
    title: The trouble lies with what the job asks of a machine
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: match-requirements}}]
    explanation: >-
      A job runs only where its requirements and the slot's own are both true.
    ask: [analyze, submit-file]
    fix: [{text: "Look for the condition that matches the fewest slots in condor_q -better-analyze."}]
    references: [docs/users-manual/managing-a-job.rst]
    examples: ["I request eight cores, and our static slots have one each, so the job stays idle."]

  - id: topic-match-priority
    category: match-priority
    title: A priority, quota or throttle keeps the jobs waiting
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: match-priority}}]
    explanation: >-
      Free slots are not enough: shares, group quotas and limits on the number of jobs also decide
      what starts.
    ask: [analyze, userprio]
    fix: [{text: "Compare your share in condor_userprio with the limits in the submit or DAG file."}]
    references: [docs/admin-manual/cm-configuration.rst]
    examples: ["We wait all week, because our group is at its quota and another has a better priority."]

  - id: topic-preemption
    category: preemption
    title: The jobs lose their machine while they run
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: preemption}}]
    explanation: >-
      A job starts again from the beginning when its machine is drained, reclaimed or given to
      someone else.
    ask: [user-log, start-log]
    fix: [{text: "Let machines finish their jobs before they stop, or make the jobs shorter."}]
    references: [docs/admin-manual/ep-policy-configuration.rst]
    examples: ["My run is vacated to make way for the owner of the desktop, or a user with higher rank."]

  - id: topic-claim-lost
    category: claim-lost
    title: The submit and execute hosts lose each other while the job runs
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: claim-lost}}]
    explanation: >-
      If they cannot reconnect before the job's lease runs out, the job starts again elsewhere.
    ask: [user-log, shadow-log, starter-log]
    fix: [{text: "Look for a restart, or a firewall that drops idle connections, at the time of the loss."}]
    references: [docs/users-manual/managing-a-job.rst]
    examples: ["The link to the workers drops for longer than the lease, and the shadows cannot reconnect."]

  - id: topic-external-kill
    category: external-kill
    title: Something outside HTCondor kills the job
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: external-kill}}]
    explanation: >-
      The kernel, a clean-up script or a person on the execute host can do that.
    ask: [kernel-log, system-log, user-log]
    fix: [{text: "Read the execute host's system log from the minute in which the job died."}]
    references: [signal(7)]
    examples: ["The sysadmin has a watchdog in cron that reaps long processes, ours too."]

  - id: topic-stale-state
    category: stale-state
    title: The queue's record no longer fits what is really happening
    confidence: low
    general: true
    when: [{fact: resembles, where: {category: stale-state}}]
    explanation: >-
      A job keeps its last state until the other side reports, which a host that is gone never does.
    ask: [job-ad, sched-log, user-log]
    fix: [{text: "Check on the execute host or remote system whether the job still exists."}]
    references: [docs/man-pages/condor_rm.rst]
    examples: ["There are ghost entries in condor_q, from a machine that was scrapped weeks ago."]
