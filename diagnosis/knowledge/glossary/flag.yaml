# Debug flags, for a knob such as SHADOW_DEBUG. Names: src/condor_utils/dprintf_common.cpp.
D_ALWAYS:
  text: The messages that a daemon logs without being asked. D_ALWAYS:2 is the same as D_FULLDEBUG.
D_ERROR:
  text: Messages about failures. They are logged by default.
D_FAILURE:
  text: An older name that now selects the same messages as D_ERROR.
D_STATUS:
  text: Routine reports of progress.
D_FULLDEBUG:
  text: >-
    Much more detail on the daemon's ordinary work, and the first flag to try. It does not raise
    other categories, and the log fills faster, so enlarge the log too.
D_ALL:
  text: >-
    Every category, with the process id, a descriptor count and the category on each line. It fills
    a log very quickly, above all as D_ALL:2.
D_ANY:
  text: Every category, like D_ALL, but with the usual line headers.
D_SECURITY:
  text: >-
    Each step of authentication and authorization, which shows the methods tried and why each
    failed. D_SECURITY:2 gives more.
D_SYSCALLS:
  text: >-
    Each request that the starter makes of the shadow, which shows the one that hangs or fails. In
    the schedd, it logs operations on the job queue.
D_COMMAND:
  text: Each command that the daemon receives, with its sender and the time that it took.
D_NETWORK:
  text: Connections opening and closing, and what is sent over them. It is very wordy.
D_HOSTNAME:
  text: How the host's names and addresses were looked up and chosen.
D_PROTOCOL:
  text: The steps of matching, claiming and activating a slot.
D_JOB:
  text: More about each job, including its whole ClassAd.
D_MACHINE:
  text: More about each slot, including its whole ClassAd.
D_MATCH:
  text: >-
    Each match and rejection that the negotiator makes. It is on by default there, and feeds the
    MatchLog.
D_ACCOUNTANT:
  text: How the negotiator charges usage and works out priorities.
D_CONFIG:
  text: How the configuration was read.
D_PRIV:
  text: >-
    Each switch between root, the condor account and the job's owner, which shows as whom a file was
    opened.
D_DAEMONCORE:
  text: 'The inner workings that all daemons share: timers, signals, sockets and child processes.'
D_PERF_TRACE:
  text: Where the daemon's main loop spends its time.
D_PROCFAMILY:
  text: How a job's processes are tracked, measured and signalled.
D_KEYBOARD:
  text: How the startd detects someone at the keyboard or mouse.
D_IDLE:
  text: How the startd works out the time since the machine was last used.
D_LOAD:
  text: How the startd divides the load between jobs and everything else.
D_THREADS:
  text: Switches between a daemon's threads.
D_CRON:
  text: The running of STARTD_CRON and SCHEDD_CRON scripts.
D_MATERIALIZE:
  text: How the schedd creates the jobs of a cluster with late materialization.
D_AUDIT:
  text: Who changed what in the queue; these messages make up the audit log.
D_STATS:
  text: TCP statistics for each file transfer.
D_TEST:
  text: Messages that HTCondor's own tests look for.
D_ZKM:
  text: Temporary messages of HTCondor's developers.
D_DYE:
  text: Messages that show a daemon to be going down.
D_PID:
  text: Adds the process id to each line, to tell apart processes that share a log.
D_FDS:
  text: Adds the lowest free file descriptor to each line. A number that keeps rising shows a leak.
D_CAT:
  text: Adds to each line the category that it was logged under.
  aliases: [D_CATEGORY, D_LEVEL]
D_IDENT:
  text: Adds a connection's id to lines that have one.
D_SUB_SECOND:
  text: Adds milliseconds to each line's time.
D_TIMESTAMP:
  text: Gives each line's time as seconds since 1970, which does not depend on the time zone.
D_BACKTRACE:
  text: Adds an id for the call stack to each line, and prints each stack once.
D_CKPT:
  text: Logged the standard universe's checkpoints. Current releases ignore it without a word.
D_PROC:
  text: An old category that current releases ignore without a word.
D_NFS:
  text: An old category that current releases ignore without a word.
