# A container image cannot be fetched or used.
schema: 1
causes:
  - id: image-not-in-registry
    category: container
    title: The registry does not have that image, or will not give it out
    confidence: high
    symptoms: [held, failed]
    when:
      - regex: 'pull access denied|manifest unknown|manifest for \S+ not found|repository does not exist|requested access to the resource is denied'
      - regex: 'invalid reference format|Error: image \S+ not found|unauthorized: authentication required'
      - {regex: 'Cannot pull image|Unable to find image', also: 'not found|denied|unauthorized'}
    explains: &effects ["category:job-failed", output-file-missing, output-transfer-failed, job-could-not-start, job-evicted, job-wrapper-failed]
    explanation: >-
      The image's name or tag is wrong, or the image is private. The execute host pulls it without
      your login, and cannot see an image that exists only on your own machine.
    fix:
      - text: Check the full name and tag, and that the image is pushed and can be pulled without logging in. Then submit again.
    references: &docker [src/condor_starter.V6.1/docker_proc.cpp]
    examples:
      - "Error from slot1@wn3.example.edu: Cannot pull image kim/fit:v9 Error response from daemon: manifest for kim/fit:v9 not found: manifest unknown"
      - "Error from slot1@wn3.example.edu: Error response from daemon: pull access denied for fit, repository does not exist or may require 'docker login'"

  - id: registry-rate-limit
    category: container
    title: The image registry is refusing the pool's many pulls
    confidence: high
    symptoms: [held, failed]
    when: [{regex: 'toomanyrequests|reached your (?:unauthenticated )?pull rate limit'}]
    explains: *effects
    explanation: >-
      The registry limits pulls for each address, and a site's hosts often share one.
    fix: [{text: "Copy the image to a registry without that limit, or convert it once to a .sif file and use that."}]
    references: *docker
    examples: ["Error from slot1@wn3.example.edu: Error response from daemon: toomanyrequests: You have reached your pull rate limit."]

  - id: image-pull-failed
    category: container
    title: The execute host could not download or unpack the image
    confidence: medium
    symptoms: [held, failed]
    when:
      - regex: 'Cannot pull image|failed to register layer|error pulling image|Unable to handle (?:docker|library|oras)://|While making image from oci registry|Failed to pull (?:singularity|apptainer|docker) image|conveyor failed to get|root filesystem extraction failed'
        not: &refused 'denied|not found|manifest unknown|unauthorized|toomanyrequests|invalid reference'
      - {regex: 'Error from .*Unable to find image', not: *refused}
      - {regex: 'Error response from daemon: Get "?https?://', not: *refused}
      - {regex: '(?:unable|failed) to (?:load|pull|fetch) (?:the )?(?:docker |container )?image from', not: *refused}
      - {said: '(?:singularity|apptainer|docker|container) images? (?:\w+ ){0,2}(?:cannot|can.t|could not|fails? to) (?:be )?(?:pull|download|fetch)', confidence: low}
    explains: *effects
    explanation: >-
      The pull started but did not finish. The host may be unable to reach the registry, or short of
      room for the unpacked layers.
    ask: [hold-reason, starter-log]
    fix:
      - text: With Apptainer, convert the image once to a .sif file and use that, or raise request_disk, since the conversion happens in the job's folder.
      - {who: admin, text: "Try the pull by hand on that host, and check its free space and proxy settings."}
    references: *docker
    examples: ['Error from slot1@wn3.example.edu: Cannot pull image kim/fit:v2 Error response from daemon: Get "https://registry.example.org/v2/": i/o timeout']

  - id: image-file-missing
    category: container
    title: The container image is not at that path on the execute host
    confidence: high
    symptoms: [held, failed, restarting]
    when:
      - regex: &absent 'could not open image|failed to retrieve path for|Image path (?:\S+ )?doesn.t exist|(?:Unable to access|could not find|cannot find) the (?:Singularity|Apptainer|container) image'
        not: /cvmfs/
      - {regex: *absent, confidence: medium}
      - text: unable to determine the image to use
    explains: *effects
    explanation: >-
      Apptainer could not open the image. An image that is not transferred must be readable at the
      same path on every execute host, and one under /cvmfs needs that repository mounted there.
    fix:
      - text: Check the path. Give a .sif file as container_image, so that HTCondor transfers it, or require hosts that have the file system.
    ask: [submit-file, hold-reason]
    references: [src/condor_starter.V6.1/singularity.cpp, docs/users-manual/env-of-job.rst]
    examples:
      - "Error from slot1@wn3.example.edu: Singularity test failed:FATAL: could not open image /srv/kim/fit.sif: failed to retrieve path for /srv/kim/fit.sif: lstat /srv/kim: no such file or directory"

  - id: image-damaged
    category: container
    title: The image file is damaged or is not a container image
    confidence: high
    symptoms: [held, failed]
    when:
      - regex: 'image format not recognized|bad superblock for squashfs|SIF image .{0,80}corrupted|invalid SIF magic|Unknown image format/type'
    explains: [image-file-missing, "category:job-failed", output-file-missing, output-transfer-failed]
    explanation: >-
      Apptainer found the file but cannot read it as an image. It may be a partial copy, or an
      archive made by docker save.
    fix: [{text: "Check it with apptainer inspect, and build or copy it again under a new name."}]
    references: [src/condor_starter.V6.1/singularity.cpp]
    examples: ["Singularity test failed:FATAL: could not open image /scratch/dir_4/fit.sif: image format not recognized"]

  - id: image-wrong-architecture
    category: container
    title: The image was built for another kind of processor
    confidence: high
    symptoms: [held, failed]
    when:
      - regex: "Image Architecture \\S+ not compatible|image's architecture \\(\\w+\\) could not run|no matching manifest for linux|image targets '\\w+', cannot run on"
      - {regex: "image's platform \\S+ does not match", confidence: medium}
      - {regex: 'exec user process caused:? "?exec format error', confidence: medium}
    explains: [executable-wrong-format, image-pull-failed, "category:job-failed", output-file-missing, output-transfer-failed]
    explanation: >-
      An image built on an ARM machine, such as a recent Mac, does not run on x86-64 hosts, and the reverse.
    ask: [hold-reason, submit-file]
    fix: [{text: "Build it for the pool's hosts (docker build --platform linux/amd64) and push it under a new tag."}]
    references: *docker
    examples: ["Error from slot1@wn3.example.edu: DockerProc::StartJob(): Image Architecture arm64 not compatible with this machine."]
