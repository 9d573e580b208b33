# How a daemon ended, as the MasterLog reports it. Numbers and names: src/condor_includes/exit.h.
0:
  name: success
  text: The daemon shut down in good order, normally because it was told to.
1:
  name: failure
  text: >-
    The daemon gave up, usually while starting and often over its configuration. The message may be
    on its standard error and not in its log.
4:
  name: EXIT_EXCEPTION
  text: >-
    The daemon stopped on an error, which is the last ERROR line in its own log. The master starts
    it again, waiting longer each time.
44:
  name: DPRINTF_ERROR
  text: >-
    The daemon could not write its log, because of a full disk, permissions or a lack of file
    descriptors. Look for a dprintf_failure file in LOG.
99:
  name: DAEMON_NO_RESTART
  text: >-
    The daemon left on purpose and the master will not start it again, as when DAEMON_SHUTDOWN
    becomes true.
