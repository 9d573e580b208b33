# GPU discovery, assignment and drivers.
schema: 1
causes:
  - id: gpu-not-visible
    category: gpu
    title: The job cannot see a GPU
    confidence: medium
    symptoms: [failed]
    when:
      - regex: 'no CUDA-capable device is detected|CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice|No CUDA GPUs are available|Found no NVIDIA driver|torch\.cuda\.is_available\(\) is False|No visible GPU devices'
      - regex: 'libcuda\.so[.\d]*: cannot open shared object|nvidia-smi: (?:command )?not found'
        not: 'dlerror|Could not load dynamic'
      - {regex: '^CUDA_VISIBLE_DEVICES ?[=:] ?"?10000"?$', confidence: low}
    explains: &effects ["category:job-failed", output-file-missing, output-transfer-failed, held-by-exit-policy, exit-127]
    explanation: >-
      HTCondor hides a host's GPUs from a job that did not request one. A container also needs the
      host's driver passed in, which HTCondor does only for containers that it starts itself.
    ask: [submit-file, gpu-slots, job-stderr]
    fix:
      - {text: "Request a GPU, and leave CUDA_VISIBLE_DEVICES as HTCondor sets it:", submit: request_gpus = 1}
      - text: If your script starts Apptainer itself, add --nv.
    references: [docs/man-pages/htcondor-jdl.rst]
    examples: ["My condor job prints\nRuntimeError: No CUDA GPUs are available"]

  - id: gpu-wrong-device
    category: gpu
    title: The program picks a GPU that was not assigned to the job
    confidence: medium
    symptoms: [failed]
    when:
      - regex: 'invalid device ordinal|CUDA-capable devices?(?:\(s\))? (?:is/are|are|is) busy or unavailable|CUDA_ERROR_INVALID_DEVICE'
      - regex: "invalid literal for int\\(\\) with base 10: '(?:GPU-|MIG-|CUDA\\d)"
      - {said: 'CUDA_VISIBLE_DEVICES\W? (?:is|was|gets) (?:\w+ )?(?:overwritten|overridden|reset|ignored|unset)', confidence: low}
    explains: *effects
    explanation: >-
      HTCondor lists the job's GPUs in CUDA_VISIBLE_DEVICES, usually by id (GPU-1a2b3c4d) and not by
      number. Inside the job they count from 0.
    ask: [submit-file, job-stderr]
    fix: [{text: "Use device 0 (up to request_gpus less one), and neither overwrite that variable nor read it as numbers."}]
    references: [docs/man-pages/condor_gpu_discovery.rst]
    examples: ["My condor job prints\nRuntimeError: CUDA error: invalid device ordinal"]

  - id: gpu-driver-too-old
    category: gpu
    title: The host's GPU driver is too old for the job's CUDA version
    confidence: high
    symptoms: [failed]
    when:
      - regex: 'CUDA driver version is insufficient|cudaErrorInsufficientDriver|NVIDIA driver on your system is too old|compiled with an unsupported toolchain|unsatisfied condition: cuda>='
    explains: [docker-failed, "category:job-failed", output-file-missing, output-transfer-failed]
    explanation: >-
      The job brings its CUDA libraries, but the driver is the host's. A job with no access to a
      driver at all can get the same message.
    fix:
      - text: Check that the job has request_gpus, and use a build for an older CUDA version if the hosts need it.
      - {text: "Or ask for a host whose driver supports your version, for example:", submit: "require_gpus = MaxSupportedVersion >= 12020", since: "10.0"}
    references: [docs/man-pages/htcondor-jdl.rst]
    examples: ["CUDA error: CUDA driver version is insufficient for CUDA runtime version"]

  - id: gpu-model-unsupported
    category: gpu
    title: The program was not built for the model of GPU that it got
    confidence: high
    symptoms: [failed]
    when:
      - regex: 'no kernel image is available|CUDA_ERROR_NO_BINARY_FOR_GPU|capability sm_\d+ is not compatible|minimum (?:required )?cuda capability'
      - {text: invalid device function, confidence: medium}
    explains: *effects
    explanation: >-
      GPU code is compiled for certain compute capabilities, and this card is older or newer than
      those. In a mixed pool only some jobs fail.
    ask: [gpu-slots]
    fix:
      - {text: "Rebuild for more models, or ask for the range that your build supports, for example:", submit: "require_gpus = Capability >= 7.0 && Capability < 9.0", since: "10.0"}
      - {text: "Rebuild for more models, or ask for one that your build supports, for example:", submit: "requirements = CUDACapability >= 7.0", until: "10.0"}
    references: [docs/man-pages/htcondor-jdl.rst]
    examples: ["RuntimeError: CUDA error: no kernel image is available for execution on the device"]

  - id: gpu-memory-full
    category: gpu
    title: The job ran out of memory on the GPU
    confidence: medium
    symptoms: [failed]
    when: [{regex: 'CUDA (?:error: )?out of memory|CUDA_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation|CUBLAS_STATUS_ALLOC_FAILED|OOM when allocating tensor|cuda\.OutOfMemoryError'}]
    explains: *effects
    explanation: >-
      This is the card's own memory, which request_memory does not affect. The work is too large for
      that card, or another process is using it.
    ask: [job-stderr, gpu-slots]
    fix:
      - text: Use smaller batches.
      - {text: "Or ask for a larger card, for example:", submit: "require_gpus = GlobalMemoryMb >= 24000", since: "10.0"}
    references: [docs/man-pages/htcondor-jdl.rst]
    examples: ["My condor job prints\nRuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"]

  - id: gpu-driver-broken
    category: gpu
    title: The GPU or its driver is not working on the execute host
    confidence: high
    symptoms: [failed, idle]
    when:
      - regex: "Driver/library version mismatch|couldn't communicate with the NVIDIA driver|CUDA_ERROR_SYSTEM_DRIVER_MISMATCH|fallen off the bus|uncorrectable ECC error|Unable to determine the device handle for GPU"
      - {regex: 'Failed to initialize NVML|CUDA unknown error|cuInit returned [1-9]|NVRM: Xid', confidence: medium}
    explains: [gpu-not-visible, gpu-not-discovered, docker-failed, "category:job-failed", "category:match-requirements"]
    explanation: >-
      The fault is on the host, not in the job. A driver update without a reboot is the usual
      reason; a failing card is another.
    ask: [gpu-discovery, kernel-log]
    fix:
      - {who: admin, text: "Run nvidia-smi on that host. If it fails too, drain and reboot the host."}
    references: [src/gpu/condor_gpu_discovery.cpp]
    examples: ["Failed to initialize NVML: Driver/library version mismatch"]

  - id: gpu-not-discovered
    category: gpu
    title: HTCondor does not find the host's GPUs
    confidence: medium
    symptoms: [idle]
    when:
      - regex: 'condor_gpu_discovery_error|Failed to enumerate (?:GPU|MIG|CUDA)|Unable to load a CUDA library'
      - {regex: 'DetectedGPUs ?= ?0\b', confidence: low}
      - said: 'gpus? (?:is|are|was|were)(?: not|n''t)(?: being)? (?:detected|discovered|advertised|recogni[sz]ed)|(?:not|n''t|fails to) (?:detect|discover|advertise|recogni[sz]e) (?:the |my |our |any )?gpus?'
    explanation: >-
      The startd looks for GPUs once, as it starts, and offers only those that condor_gpu_discovery
      reports then. That needs a working driver at that moment.
    ask: [gpu-discovery, gpu-slots, start-log]
    fix:
      - {who: admin, text: "Check that nvidia-smi works. Then restart HTCondor there (a reconfig is not enough), with this in its configuration:", config: "use feature : GPUs"}
    references: [src/gpu/condor_gpu_discovery.cpp, docs/man-pages/condor_gpu_discovery.rst]
    examples: ["Our new HTCondor node is up but its GPUs are not detected."]

  - id: docker-gpu-support-missing
    category: gpu
    title: Docker on the execute host cannot pass GPUs into containers
    confidence: medium
    symptoms: [held, failed]
    when: [{regex: 'could not select device driver .{0,20}with capabilities|nvidia-container-cli: \w+ error|unknown (?:or invalid )?runtime (?:name|specified):? nvidia'}]
    explains: [docker-failed, "category:job-failed"]
    explanation: >-
      Docker needs NVIDIA's container toolkit to give a container a GPU, and it is missing or
      failing on that host.
    ask: [starter-log, gpu-discovery]
    fix: [{who: admin, text: "Install or repair the NVIDIA container toolkit, and restart Docker."}]
    references: [src/condor_utils/docker-api.cpp]
    examples: ['Error from slot1@gpu2.example.edu: Error running docker job: could not select device driver "" with capabilities: [[gpu]]']

  - id: gpu-error
    category: gpu
    title: The job failed while using its GPU
    confidence: low
    general: true
    symptoms: [failed]
    when:
      - regex: 'CUDA (?:runtime )?error|CUDA_ERROR_\w+|cudaError\w+|CUDNN_STATUS_\w+|CUBLAS_STATUS_\w+|NCCL error|hipError\w+'
      - said: '(?:same|wrong) gpus?\b.{0,40}(?:assigned|jobs)|jobs\b.{0,40}(?:same|wrong) gpu|(?:not|n''t) (?:get|see|find|use) (?:a |the |any )?gpus?'
    explains: [program-error, job-exited-nonzero]
    explanation: >-
      The trouble is with the GPU. If it shows on one host only, suspect that card or driver;
      otherwise the job's request or its CUDA build.
    ask: [submit-file, job-stderr, gpu-slots]
    fix: [{text: "Check that the job has request_gpus, and run nvidia-smi at the start of its script to record what it gets."}]
    references: [docs/man-pages/htcondor-jdl.rst]
    examples: ["My condor job prints\nRuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED"]

requests:
  - id: gpu-slots
    kind: command
    name: condor_status -constraint
    host: submit
    why: The slots that have GPUs, and which ones they were given
    command: condor_status -constraint 'TotalGPUs > 0' -af:h Name GPUs AssignedGPUs
  - id: gpu-discovery
    kind: command
    name: condor_gpu_discovery
    host: execute
    who: admin
    platform: unix
    why: The GPUs that HTCondor can find on the host
    command: '"$(condor_config_val LIBEXEC)"/condor_gpu_discovery -properties'
    shown_by: [{text: DetectedGPUs=}]
