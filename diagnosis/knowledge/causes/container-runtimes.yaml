# Docker or Apptainer fails on the execute host.
schema: 1
causes:
  - id: docker-not-reachable
    category: container
    title: HTCondor cannot use the Docker service on the execute host
    confidence: high
    symptoms: [held, idle, failed]
    when:
      - regex: 'Cannot connect to the Docker daemon|while trying to connect to the Docker (?:daemon|API)|Is the docker daemon running|docker\.sock: connect: permission denied'
      - regex: 'Declaring a hung docker|Docker is not responding'
    explains: &effects ["category:job-failed", output-file-missing, output-transfer-failed, job-could-not-start, job-evicted, job-wrapper-failed, "category:match-requirements"]
    explanation: >-
      Docker is stopped or hung, or the condor account may not use its socket. A host in that state
      stops offering Docker, so jobs that need it can also stay idle.
    fix:
      - {who: admin, text: "Check that Docker is running and that the condor account is in the docker group. Then restart HTCondor on that host."}
      - {who: admin, text: "See which hosts offer Docker:", command: condor_status -af Machine HasDocker}
    references: [src/condor_utils/docker-api.cpp]
    examples:
      - "03/02/25 10:00:00 '/usr/bin/docker info' did not exit successfully (code 256); the first line of output was 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock.'"

  - id: container-runtime-missing
    category: container
    title: The execute host has no container runtime that the job can use
    confidence: high
    symptoms: [held, failed]
    when:
      - text: singularity does not appear to be configured on this host
      - {regex: '(?:singularity|apptainer|docker)''?: (?:command not found|not found|No such file)', not: 'Failed to run|my_popen|\.singularity|\.docker', confidence: medium}
      - {regex: "Failed to execute '[^']*bin/(?:singularity|apptainer|docker)'"}
      - {regex: '(?:singularity|apptainer) (?:binary |executable |command )?(?:was |is )?not (?:found|installed)|unable to find (?:valid )?(?:singularity|apptainer)', confidence: medium}
    explains: ["category:job-failed", output-file-missing, output-transfer-failed, job-could-not-start, exit-127, command-not-found]
    explanation: >-
      The job needs Apptainer (Singularity) or Docker, and it ran on a host where that is not
      installed or not on the job's PATH.
    ask: [submit-file, slot-ad]
    fix:
      - {text: "Let HTCondor start the container, so that only suitable hosts match:", submit: "container_image = IMAGE", since: "10.0"}
      - {text: "If your script starts Apptainer itself, add:", submit: "requirements = (HasSingularity =?= true)"}
    references: [src/condor_starter.V6.1/singularity.cpp]
    examples: ["/var/lib/condor/execute/dir_3/condor_exec.exe: line 6: apptainer: command not found"]

  - id: user-namespaces-off
    category: container
    title: Apptainer is not allowed to create the namespaces that it needs
    confidence: high
    symptoms: [held, failed]
    when:
      - regex: 'Failed to create (?:user|mount|pid|network) namespace|user namespace (?:is )?disabled|not allowed to create user namespace|Could not write info to setgroups'
      - regex: 'No setuid installation found|starter-suid doesn.t have setuid bit|Failed to set effective UID to 0|Could not virtualize (?:file system|PID) namespace'
    explains: *effects
    explanation: >-
      Without a setuid installation, Apptainer needs unprivileged user namespaces. They are switched
      off or used up on that host, or blocked by a container that it runs inside.
    fix:
      - {who: admin, text: "Check that this is well above 0, and that no outer container or AppArmor profile forbids them:", command: cat /proc/sys/user/max_user_namespaces}
    references: [user_namespaces(7)]
    examples: ["Error from slot1@wn3.example.edu: Singularity test failed:ERROR : Failed to create user namespace: user namespace disabled"]

  - id: container-bind-failed
    category: container
    title: A folder cannot be mounted into the container
    confidence: high
    symptoms: [held, failed]
    when:
      - {regex: "mount source \\S+ doesn't exist|destination \\S+ doesn't exist in container", not: 'WARNING: skipping'}
      - regex: 'bind source path does not exist|error while creating mount source path|invalid mount config for type|Duplicate mount point|unable to add \S+ to mount list'
      - {regex: 'error mounting "[^"]+" to rootfs'}
      - {said: '(?:not|n.t) (?:bind[ -]?)?(?:mounted|bound|visible|accessible) (?:in|into|inside|within) the (?:\w+ )?container', confidence: low}
      - said: '\b(?:volumes?|bind[ -]?(?:mounts?|paths?))\b[^.?]{0,30}(?:not|n''t|never) (?:\w+ )?(?:mounted|bound|applied|visible)'
        with: 'docker|singularity|apptainer|container'
        confidence: low
    explains: *effects
    explanation: >-
      The container is told to mount a path that is missing on that host, or that has no place to go
      in the image. The list comes from the site's settings or from APPTAINER_BIND, which getenv =
      true copies from your shell.
    fix:
      - text: Remove the path from your own bind list, or create that folder in the image.
      - {who: admin, text: "Check the mounts configured on that host:", command: condor_config_val -dump SINGULARITY_BIND DOCKER_VOLUME}
    ask: [submit-file, job-stderr]
    references: [src/condor_starter.V6.1/singularity.cpp, src/condor_starter.V6.1/docker_proc.cpp]
    examples:
      - "FATAL: container creation failed: mount /pool->/pool error: while mounting /pool: mount source /pool doesn't exist"
      - "The condor job fails as /data is not mounted inside the container."
      - "In docker jobs the data volume is not mounted."

  - id: image-mount-failed
    category: container
    title: The execute host cannot mount the image
    confidence: high
    symptoms: [held, failed]
    when:
      - regex: 'failed to find loop device|could not attach image file to loop device|no loop devices available|failed to mount squashfs filesystem|squashfuse\w* (?:exited|failed)'
    explains: *effects
    explanation: >-
      A .sif file is mounted through a loop device or FUSE, and neither worked on that host.
    fix:
      - text: Use an unpacked (sandbox) image, which needs no such mount.
      - {who: admin, text: Check the host's loop devices and /dev/fuse.}
    references: [loop(4)]
    examples: ["FATAL: container creation failed: while mounting image /proc/self/fd/3: failed to find loop device: no loop devices available"]

  - id: container-shared-memory
    category: container
    title: The container's shared memory is too small for the program
    confidence: medium
    symptoms: [failed]
    when: [{regex: 'insufficient shared memory \(shm\)|workers are out of shared memory|unable to write to file </torch_'}]
    explains: ["category:job-failed", output-file-missing, output-transfer-failed]
    explanation: >-
      Worker processes pass data through /dev/shm, which Docker limits to 64 MB unless it is told otherwise.
    ask: [submit-file, job-stderr]
    fix:
      - text: Use fewer data-loading workers, or none.
      - {who: admin, text: "Give Docker jobs more, in bytes:", config: "DOCKER_SHM_SIZE = 2147483648", since: "10.0"}
    references: [src/condor_utils/docker-api.cpp]
    examples: ["In my condor job:\nERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm)."]

  - id: docker-network-refused
    category: container
    title: The execute host does not offer the Docker network that the job asks for
    confidence: high
    symptoms: [held, restarting]
    when: [{text: not allowed by parameter DOCKER_NETWORKS}]
    explains: *effects
    explanation: >-
      A docker_network_type of the site's own must be listed in that host's DOCKER_NETWORKS.
    fix: [{text: "Remove docker_network_type, or ask for that network to be allowed."}]
    references: [src/condor_utils/docker-api.cpp]
    examples: ["03/02/25 10:00:00 (pid:812) Docker job requested network lab0 not allowed by parameter DOCKER_NETWORKS with value none, refusing to run job"]

  - id: apptainer-failed
    category: container
    title: Apptainer (Singularity) could not start the job's container
    confidence: high
    general: true
    symptoms: [held, failed, restarting]
    when:
      - regex: 'Singularity test failed|Apptainer runtime failed to start|Singularity enabled but setup failed|from singularity test of|exec of singularity failed'
      - {fact: hold, where: {code: 45}}
      - {regex: 'FATAL: +(?:container creation failed|While (?:initializing|checking|performing|running|setting|parsing|extracting)|failed to create (?:an|a new) image cache|Unsupported transport type|Could not configure --|could not use \S+ as container|failed to (?:open|mount) .{0,40}(?:image|container))', confidence: medium}
      - {regex: '(?:singularity|apptainer)\b.{0,60}(?:failed|FATAL|ABORT|error:)', not: "Failed to run|detect|trying again|did not exit successfully|\\?$", confidence: low}
      - {regex: 'Failed to mount (?:\w+ )?image in|Both SIF and Sandbox tests on startup failed', confidence: medium}
      - {said: '(?:singularity|apptainer|container) (?:\w+ ){0,2}(?:fails? to|does not|doesn.t|cannot|won.t) (?:start|launch)', not: 'docker[ -]compose|\bpod\b', confidence: low}
    explains: [job-exited-nonzero, job-evicted, output-file-missing, output-transfer-failed]
    explanation: >-
      The container failed before your program ran. If that happens on every host, suspect the
      image; if on a few, their Apptainer installation.
    ask: [hold-reason, submit-file, starter-log]
    fix: [{text: "Try the image by hand with apptainer exec IMAGE true. If that works, tell the administrators which host failed."}]
    references: [src/condor_starter.V6.1/os_proc.cpp, src/condor_starter.V6.1/singularity.cpp]
    examples:
      - "Error from slot1@wn3.example.edu: Singularity test failed:FATAL: something unforeseen"
      - "FATAL:   While setting bind mount configuration: bad option"

  - id: docker-failed
    category: container
    title: Docker could not start the job's container
    confidence: medium
    general: true
    symptoms: [held, failed, restarting]
    when:
      - {fact: hold, where: {code: '35|1021'}, confidence: high}
      - regex: 'Error running docker job|Cannot start container|Unable to Launch Container|Cannot inspect exited container|Failed to launch Docker universe job|DockerAPI::createContainer\(.*failed'
      - regex: 'Error response from daemon|OCI runtime (?:create|exec) failed|docker job with > 31 bit uid|Failed to get userid to run docker job'
      - {said: '(?:docker|container)(?: universe)? jobs?\b.{0,40}(?:fail|held|on hold|do(?:es)?(?: not|n''t) (?:start|work))', confidence: low}
    explains: [job-exited-nonzero, job-evicted, output-file-missing, output-transfer-failed]
    explanation: >-
      Docker reported an error before your program ran. HTCondor runs the image as an ordinary user
      in the job's scratch folder, so an image that expects root can fail here and work elsewhere.
    ask: [hold-reason, submit-file, starter-log]
    fix: [{text: "Try the image with docker run --user 1000:1000. If that works, tell the administrators which host failed."}]
    references: [src/condor_starter.V6.1/docker_proc.cpp]
    examples: ["Error from slot1@wn3.example.edu: Cannot start container: invalid image name: fit"]
