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
