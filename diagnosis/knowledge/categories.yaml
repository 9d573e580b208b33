job-executable: The program will not start
job-environment: The program starts but misses something it needs on the execute host
job-failed: The program fails by itself
job-memory: The job passed a memory limit
job-disk: The job passed its scratch space
job-runtime: The job passed a time limit
job-policy: Held or removed by a person or a policy
job-paths: The job's own folder, streams or event log cannot be opened
submit-error: The submission is malformed or refused
container: Container images and runtimes
checkpoint: Saving or resuming a checkpoint
vm: Virtual machine jobs
gpu: Finding, assigning and driving GPUs
transfer-input: Getting input to the job
transfer-output: Getting output back
transfer-plugin: Transfers by URL
match-requirements: No slot suits the job
match-priority: The job waits its turn
preemption: The job was made to leave its slot
claim-lost: The two ends of a running job lost each other
external-kill: Killed from outside HTCondor
stale-state: The queue shows something that is no longer true
daemon-down: A daemon is stopped or cannot be found
daemon-crash: A daemon or tool crashes
daemon-overload: A daemon answers too slowly
config: Mistakes in the configuration
network: Hosts cannot reach each other
authentication: Proving identity
authorization: Being allowed to act
credential: The job's proxy, token or ticket
user-mapping: Which account a job runs as
filesystem: Shared file systems
host-resources: A host is out of disk, memory or another resource
file-permission: A daemon is locked out of its own files
version-mismatch: Upgrades and mixed versions
clock-skew: Clocks that differ
installation: Installing HTCondor and its Python bindings
dagman: DAG files and DAGMan
grid: Grid jobs, compute entrypoints and routing
