# Configuration knobs. Names and defaults: src/condor_utils/param_info.in.
# In a name, <SUBSYS> stands for a subsystem of log.yaml (and {log} for its log), <LEVEL> for an
# access level such as WRITE, and <NAME> for any word.
# Logging
<SUBSYS>_LOG:
  text: The path of the {log}.
<SUBSYS>_DEBUG:
  text: >-
    The debug flags that decide how much goes into the {log}. Add to the present value instead of
    replacing it, then run condor_reconfig.
MAX_<SUBSYS>_LOG:
  text: >-
    The size at which the {log} is renamed and begun afresh; for most logs 10 Mb by default. A bare
    number is bytes, and a unit such as hr or day rotates by time.
MAX_NUM_<SUBSYS>_LOG:
  text: How many earlier copies of the {log} are kept. The default is one, whose name ends in .old.
TOOL_DEBUG:
  text: >-
    The debug flags of command-line tools, used when one is given -debug. For one command, set
    _condor_TOOL_DEBUG in its environment.
ALL_DEBUG:
  text: Debug flags that are added to those of every daemon and tool.
DEFAULT_DEBUG:
  text: The debug flags of daemons that have none of their own.
DAGMAN_DEBUG:
  text: The debug flags that decide how much goes into a DAG's .dagman.out file.
MAX_DEFAULT_LOG:
  text: The size at which a log rolls over unless it has a limit of its own; 10 Mb by default.
LOG:
  text: The folder of the daemons' logs.
DEBUG_TIME_FORMAT:
  text: A strftime format for the time that begins each log line.
LOGS_USE_TIMESTAMP:
  text: If true, log lines begin with seconds since 1970 instead of a date.
STARTER_LOG_NAME_APPEND:
  text: >-
    What is added to each StarterLog's name: by default the slot, or else the job id or nothing.
EVENT_LOG:
  text: The path of one event log for all jobs of a submit host. There is none by default.
EVENT_LOG_MAX_SIZE:
  text: The size in bytes at which the global event log rolls over.
EVENT_LOG_MAX_ROTATIONS:
  text: How many earlier copies of the global event log are kept.
# Folders and daemons
CONDOR_CONFIG:
  text: >-
    An environment variable that names the first configuration file. Tools read the wrong pool's
    settings when it points elsewhere.
CONDOR_IDS:
  text: >-
    The uid.gid under which daemons started by root do their ordinary work, where there is no
    account named condor.
RELEASE_DIR:
  text: The folder under which HTCondor's programs are installed.
LIBEXEC:
  text: >-
    The folder of HTCondor's helper programs, such as transfer plug-ins and condor_gpu_discovery.
LOCAL_DIR:
  text: The folder under which a host keeps its own logs, spool and scratch space by default.
LOCAL_CONFIG_FILE:
  text: Further configuration files, read after the first.
LOCAL_CONFIG_DIR:
  text: >-
    A folder of configuration files, read in the order of their names, so that a later one overrides
    an earlier.
REQUIRE_LOCAL_CONFIG_FILE:
  text: If true, a missing LOCAL_CONFIG_FILE stops every daemon and tool.
SPOOL:
  text: >-
    The folder in which the schedd keeps the job queue, the history, and spooled and checkpoint
    files.
EXECUTE:
  text: The folder on an execute host under which each job gets its scratch folder.
LOCK:
  text: The folder of the daemons' lock files. It should be on a local disk.
CREATE_LOCKS_ON_LOCAL_DISK:
  text: >-
    If true, as by default, a job's event log is locked through a file on the local disk, because
    locks on NFS are unreliable.
DAEMON_SOCKET_DIR:
  text: >-
    Where the shared port daemon finds the other daemons' sockets. The default, auto, is nearly
    always right.
JOB_QUEUE_LOG:
  text: >-
    The file in which the schedd stores the queue. Each change waits for this disk, so a busy schedd
    needs a fast one.
DAEMON_LIST:
  text: >-
    The daemons that the master runs, which decide the host's role: SCHEDD to submit, STARTD to
    execute, COLLECTOR and NEGOTIATOR to manage.
START_DAEMONS:
  text: If false, the master runs but starts no other daemon until condor_on.
DAEMON_SHUTDOWN:
  text: >-
    An expression that makes a daemon shut down for good, with status 99, when it becomes true.
    Pilots use it to leave when idle.
NOT_RESPONDING_TIMEOUT:
  text: >-
    The seconds for which a daemon may be silent before its parent kills it as hung; an hour by
    default.
MAX_FILE_DESCRIPTORS:
  text: >-
    How many files and connections a daemon may have open. Raising it past the system's limit needs
    root, and a change needs a restart.
DISCARD_SESSION_KEYRING_ON_STARTUP:
  text: >-
    If true, as by default, a master run by root drops the kernel keyring that it inherited, so that
    jobs cannot use root's credentials. Containers often forbid that call.

# Network
CONDOR_HOST:
  text: The name of the pool's central manager.
COLLECTOR_HOST:
  text: >-
    Where daemons and tools find the collector, as a host and perhaps a port (9618). It follows
    CONDOR_HOST by default.
SCHEDD_HOST:
  text: Makes tools use the schedd on the named host instead of a local one.
NETWORK_INTERFACE:
  text: >-
    Which of the host's addresses or interfaces HTCondor tells others to use. Set it when the
    automatic choice cannot be reached.
NETWORK_HOSTNAME:
  text: The name by which HTCondor calls this host, instead of the one that the system gives.
DEFAULT_DOMAIN_NAME:
  text: A domain to add to host names that have none.
HOST_ALIAS:
  text: The name that clients should expect in this daemon's SSL certificate.
ENABLE_IPV4:
  text: >-
    Whether HTCondor uses IPv4: true, false, or auto to use it if the host has such an address.
ENABLE_IPV6:
  text: >-
    Whether HTCondor uses IPv6: true, false, or auto to use it if the host has such an address.
CCB_ADDRESS:
  text: >-
    A broker, usually the collector, through which others can reach this host although it is behind
    NAT or a firewall.
PRIVATE_NETWORK_NAME:
  text: >-
    A label for a private network. Hosts with the same one connect directly instead of through CCB.
TCP_FORWARDING_HOST:
  text: The public address to give out when a router forwards its ports to this host.
USE_SHARED_PORT:
  text: If true, as by default, all of a host's daemons are reached through one port.
SHARED_PORT_PORT:
  text: The port on which the shared port daemon listens; 9618 by default.
UPDATE_INTERVAL:
  text: The seconds between an execute host's routine reports to the collector; 300 by default.
FLOCK_TO:
  text: >-
    Other pools' central managers, in which this schedd looks for slots when its own pool has none.
FLOCK_FROM:
  text: Submit hosts of other pools whose jobs may run in this one.

# Security and accounts
ALLOW_<LEVEL>:
  text: >-
    Who may use this level of access, as a list of user@domain/host patterns. The daemon's log gives
    the identity that it refused.
DENY_<LEVEL>:
  text: Who may not use this level of access. It wins over the matching ALLOW_ list.
SEC_<LEVEL>_AUTHENTICATION:
  text: >-
    Whether the other side has to prove who it is: REQUIRED, PREFERRED, OPTIONAL or NEVER. REQUIRED
    on one side and NEVER on the other fails.
SEC_<LEVEL>_AUTHENTICATION_METHODS:
  text: >-
    The ways of proving identity to try, in order, such as FS, IDTOKENS and SSL. The two sides need
    one in common.
SEC_<LEVEL>_ENCRYPTION:
  text: 'Whether connections are encrypted: REQUIRED, PREFERRED, OPTIONAL or NEVER.'
SEC_<LEVEL>_INTEGRITY:
  text: 'Whether messages are checked for tampering: REQUIRED, PREFERRED, OPTIONAL or NEVER.'
SEC_<LEVEL>_CRYPTO_METHODS:
  text: >-
    The ciphers to offer, in order. The two sides need one in common, and releases before 9.0 lack
    AES.
SEC_PASSWORD_DIRECTORY:
  text: >-
    The folder of the keys with which IDTOKENS are signed and checked. Only root should be able to
    read it.
SEC_PASSWORD_FILE:
  text: The file that holds the pool password.
SEC_TOKEN_DIRECTORY:
  text: Where a user's IDTOKENS are kept; ~/.condor/tokens.d unless set.
SEC_TOKEN_SYSTEM_DIRECTORY:
  text: Where the daemons' own IDTOKENS are kept.
SEC_CREDENTIAL_PRODUCER:
  text: A program that condor_submit runs to get the user's Kerberos credential for the job.
SEC_CREDENTIAL_STORER:
  text: A program that condor_submit runs to obtain and store the OAuth tokens that a job asks for.
TRUST_DOMAIN:
  text: >-
    The name under which this pool issues IDTOKENS. A client offers a token only if its issuer is
    the server's trust domain.
CERTIFICATE_MAPFILE:
  text: >-
    The file that turns a certificate's subject, a Kerberos name or a token's issuer into an
    HTCondor user.
AUTH_SSL_SERVER_CERTFILE:
  text: The certificate that a daemon shows to SSL clients.
AUTH_SSL_SERVER_KEYFILE:
  text: The private key of the daemon's SSL certificate.
AUTH_SSL_CLIENT_CAFILE:
  text: A file of the certificate authorities that a client trusts when it checks a daemon.
AUTH_SSL_CLIENT_CADIR:
  text: A folder of the certificate authorities that a client trusts when it checks a daemon.
SCITOKENS_SERVER_AUDIENCE:
  text: The audiences that this daemon accepts in a SciToken.
QUEUE_SUPER_USERS:
  text: The accounts that may change or remove anyone's jobs.
QUEUE_SUPER_USER_MAY_IMPERSONATE:
  text: >-
    A regular expression for the users in whose name a queue super user, such as the job router, may
    act.
UID_DOMAIN:
  text: >-
    Hosts with the same value are taken to share user accounts. Where it differs from the submit
    host's, a job runs as nobody or as a slot user.
TRUST_UID_DOMAIN:
  text: >-
    If true, an execute host believes the submit host's UID_DOMAIN even when that host's name does
    not end in it.
SOFT_UID_DOMAIN:
  text: >-
    If true, a job runs under its owner's uid even when the execute host has no entry for that
    account.
FILESYSTEM_DOMAIN:
  text: >-
    Hosts with the same value are taken to see the same files. A job that does not transfer files
    matches only those hosts.

# The submit host
MAX_JOBS_RUNNING:
  text: >-
    How many shadows, and so running jobs, one schedd may have at once. The default follows the
    host's memory.
MAX_JOBS_SUBMITTED:
  text: How many jobs the whole queue may hold.
MAX_JOBS_PER_OWNER:
  text: How many jobs one user may have in the queue; 100,000 by default.
MAX_JOBS_PER_SUBMISSION:
  text: How many jobs one condor_submit may add; 20,000 by default.
SCHEDD_ALLOW_LATE_MATERIALIZE:
  text: >-
    Whether the schedd may create a cluster's jobs a few at a time, as max_materialize and max_idle
    ask.
START_LOCAL_UNIVERSE:
  text: >-
    An expression that says whether another local-universe job may start. By default, 200 can run.
START_SCHEDULER_UNIVERSE:
  text: An expression that says whether another scheduler-universe job, such as DAGMan, may start.
RESERVED_SWAP:
  text: >-
    Megabytes of swap that the schedd leaves free before it starts another shadow. 0, the default,
    turns the check off.
SYSTEM_PERIODIC_HOLD:
  text: An expression, tested on every job from time to time, that holds it with code 26 when true.
SYSTEM_PERIODIC_RELEASE:
  text: An expression that releases a held job when true.
SYSTEM_PERIODIC_REMOVE:
  text: An expression that removes a job from the queue when true.
SYSTEM_PERIODIC_VACATE:
  text: An expression that takes a running job off its slot, and back to the queue, when true.
PERIODIC_EXPR_INTERVAL:
  text: The least number of seconds between tests of the periodic policies; 60 by default.
SUBMIT_REQUIREMENT_NAMES:
  text: The site's conditions that a job must meet to be accepted into the queue.
SUBMIT_REQUIREMENT_<NAME>:
  text: >-
    One of the site's conditions for accepting a job or, with _REASON at the end, the message for a
    job that fails it.
JOB_TRANSFORM_NAMES:
  text: The site's rules that rewrite each job as it is submitted, in order.
JOB_TRANSFORM_<NAME>:
  text: One of the site's rules for rewriting a job as it is submitted.
JOB_DEFAULT_LEASE_DURATION:
  text: >-
    The seconds for which a job runs on without contact with its submit host, unless it sets
    job_lease_duration; 2400 by default.
MAX_CONCURRENT_UPLOADS:
  text: >-
    How many jobs may be sent their input at once. The others wait their turn while holding a slot.
MAX_CONCURRENT_DOWNLOADS:
  text: >-
    How many jobs may send back their output at once. The others wait their turn while holding a
    slot.
MAX_TRANSFER_INPUT_MB:
  text: >-
    The most input, in megabytes, that a job may transfer. Past it, the job is held with code 32.
MAX_TRANSFER_OUTPUT_MB:
  text: >-
    The most output, in megabytes, that a job may transfer. Past it, the job is held with code 33.
CHECKPOINT_DESTINATION_MAPFILE:
  text: >-
    The file that says which plug-in cleans up the checkpoints stored at each
    checkpoint_destination.
CKPT_SERVER_HOST:
  text: The server that stored standard-universe checkpoints. It has no use from 9.0.
DAGMAN_DEFAULT_NODE_LOG:
  text: >-
    Where DAGMan keeps the event log of its nodes; by default the .nodes.log beside the DAG file.
DAGMAN_MANAGER_JOB_APPEND_GETENV:
  text: More environment variables to pass from condor_submit_dag to DAGMan and its scripts.
JOB_ROUTER_ROUTE_NAMES:
  text: The job router's routes, in the order in which they are tried.
JOB_ROUTER_SCHEDD2_NAME:
  text: The schedd into which the job router puts routed jobs.
JOB_ROUTER_SCHEDD2_POOL:
  text: The collector through which the job router finds that schedd.
JOB_ROUTER_SCHEDD2_SPOOL:
  text: >-
    The spool folder of the schedd into which the job router puts routed jobs. Current releases no
    longer read it.

# The execute host
START:
  text: An expression that says whether a slot will take a given job now.
RANK:
  text: How much a slot prefers each job. A job that it ranks higher can evict a running one.
PREEMPT:
  text: An expression that evicts the running job when true, once its retirement time is over.
SUSPEND:
  text: An expression that freezes the running job when true, if WANT_SUSPEND is true.
WANT_SUSPEND:
  text: >-
    If true, the slot tests SUSPEND, and tests PREEMPT only for a frozen job. If false, it tests
    PREEMPT directly.
WANT_HOLD:
  text: An expression that stops the running job and holds it, with code 21, when true.
MAXJOBRETIREMENTTIME:
  text: >-
    The seconds, counted from its start, for which a job may run on before an eviction takes effect.
MachineMaxVacateTime:
  text: The seconds that a job gets between being asked to stop and being killed.
CLAIM_WORKLIFE:
  text: >-
    The seconds for which a claim accepts new jobs before the slot is matched afresh; 1200 by
    default. It does not stop a running job.
NUM_CPUS:
  text: How many cores the host offers, instead of the number detected.
MEMORY:
  text: How many megabytes the host offers, instead of the amount detected.
RESERVED_MEMORY:
  text: Megabytes that are kept back from jobs, for the system.
RESERVED_DISK:
  text: Megabytes of the EXECUTE file system that are kept back from jobs.
SLOT_TYPE_<NAME>:
  text: >-
    The resources of one type of slot or, with _PARTITIONABLE at the end, whether it is split up to
    fit each job.
NUM_SLOTS_TYPE_<NAME>:
  text: >-
    How many slots of that type the host has. Together they must fit its resources, and a change
    needs a restart.
CGROUP_MEMORY_LIMIT_POLICY:
  text: >-
    Whether the kernel enforces a slot's memory: hard holds a job that goes over, none only
    measures, and custom takes the limit from an expression.
BASE_CGROUP:
  text: The cgroup under which jobs are placed. If it is empty, HTCondor uses no cgroups.
ENABLE_SSH_TO_JOB:
  text: Whether the execute host lets a job's owner log in to it with condor_ssh_to_job.
MOUNT_UNDER_SCRATCH:
  text: >-
    Folders, by default /tmp and /var/tmp, of which each job sees a private copy inside its scratch
    folder.
USER_JOB_WRAPPER:
  text: A site's script that is run in place of every job, and has to exec it.
FILETRANSFER_PLUGINS:
  text: >-
    The programs that transfer files given as URLs. Each handles its own schemes, such as https or
    osdf.
MAX_FILE_TRANSFER_PLUGIN_LIFETIME:
  text: The seconds after which a transfer plug-in is stopped; 20 hours by default.
DOCKER:
  text: The path of the docker program. Where it does not work, the host takes no Docker jobs.
DOCKER_VOLUMES:
  text: Names for the host's folders that can be mounted in Docker jobs.
DOCKER_VOLUME_DIR_<NAME>:
  text: The folder on the host, and perhaps its place in the container, for one of DOCKER_VOLUMES.
DOCKER_MOUNT_VOLUMES:
  text: Which of DOCKER_VOLUMES every Docker job gets.
DOCKER_SHM_SIZE:
  text: >-
    The size in bytes of /dev/shm in a Docker job. Docker's own default is too small for many
    programs.
SINGULARITY:
  text: The path of the apptainer or singularity program.
SINGULARITY_BIND_EXPR:
  text: The host's folders that are mounted in Apptainer and Singularity jobs.

# The central manager
NEGOTIATOR_INTERVAL:
  text: The seconds between rounds of matchmaking; 60 by default.
PREEMPTION_REQUIREMENTS:
  text: >-
    An expression that says whether a user with better priority may take a running job's slot. It is
    false by default.
PRIORITY_HALFLIFE:
  text: >-
    The seconds in which past usage loses half its weight in a user's priority; a day by default.
GROUP_NAMES:
  text: The accounting groups among which the pool is divided.
GROUP_QUOTA_<NAME>:
  text: >-
    An accounting group's share of the pool: a number of cores or, after DYNAMIC_, a fraction.
GROUP_ACCEPT_SURPLUS:
  text: If true, an accounting group may go past its quota by using what others leave idle.
