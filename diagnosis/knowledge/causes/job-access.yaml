# Reaching a running job: condor_ssh_to_job, interactive jobs and condor_chirp.
schema: 1
causes:
  - id: ssh-to-job-disabled
    category: config
    title: The execute host does not allow logging in to jobs
    confidence: high
    symptoms: [tool-fails]
    when: [{text: 'Rejecting request, because ENABLE_SSH_TO_JOB=false'}]
    explanation: >-
      The site has turned off condor_ssh_to_job on that host, and interactive jobs with it.
    fix:
      - text: If the submit file names an output file, condor_tail still shows what the job writes to it.
      - {who: admin, text: "To allow it, set this on the execute hosts and run condor_reconfig:", config: ENABLE_SSH_TO_JOB = true}
    references: [docs/man-pages/condor_ssh_to_job.rst]
    examples: ["slot1_2@wn3.example.edu: Rejecting request, because ENABLE_SSH_TO_JOB=false"]

  - id: ssh-to-job-setup-failed
    category: installation
    title: The execute host could not start an SSH server for the job
    confidence: medium
    symptoms: [tool-fails]
    when:
      - regex: 'condor_ssh_to_job_sshd_setup failed|Failed to parse output of condor_ssh_to_job_sshd_setup|sshd not correctly configured'
      - {regex: 'Failed to (?:execute|start) \S*sshd', with: 'ssh_to_job|interactive'}
    explains: [command-not-found, executable-missing]
    explanation: >-
      For condor_ssh_to_job and interactive jobs, the starter runs ssh-keygen and sshd under the job's
      account. Small host images often lack them, and both need that account to be known to the system.
    ask: [starter-log]
    fix:
      - {who: admin, text: "Install the OpenSSH server and client on the execute host. The sshd service need not run."}
    references: [src/condor_starter.V6.1/starter.cpp]
    examples:
      - "slot1@wn3.example.edu: Failed, because sshd not correctly configured (SSH_TO_JOB_SSHD=/usr/sbin/sshd): No such file or directory."
      - "$ condor_ssh_to_job 61.0\nslot1@wn3.example.edu: Failed to start sshd"

  - id: chirp-not-enabled
    category: submit-error
    title: The job uses condor_chirp without a connection to its starter
    confidence: medium
    symptoms: [failed]
    when: [{text: cannot chirp_connect to}]
    explains: [job-exited-nonzero, program-error]
    explanation: >-
      condor_chirp works only inside a job, and finds the starter through the file that
      _CONDOR_CHIRP_CONFIG names. The job did not ask for that, or its script cleared the variable.
    ask: [submit-file]
    fix: [{text: "Add this to the submit file:", submit: want_io_proxy = true}]
    references: [docs/man-pages/condor_chirp.rst]
    examples: ["cannot chirp_connect to condor_starter"]
