# How a condor_starter ended, as the StartLog reports it. A local-universe starter uses the
# shadow's codes. Numbers and names: src/condor_includes/exit.h.
0:
  name: STARTER_EXIT_NORMAL
  text: The starter ended in good order. That says nothing about whether the job succeeded.
1:
  name: STARTER_EXIT_GENERAL_FAILURE
  text: The starter gave up, often before the job began. The end of that slot's StarterLog says why.
2:
  name: STARTER_EXIT_LOST_SHADOW_CONNECTION
  text: The starter lost its connection to the shadow and gave up waiting for a new one.
3:
  name: STARTER_EXIT_EXCEPTION
  text: >-
    The starter was cleaning up after an error of its own. It mostly uses this number internally,
    and then exits with 4.
4:
  name: EXIT_EXCEPTION
  text: The starter stopped on an error, which is the last ERROR line in that slot's StarterLog.
15:
  name: STARTER_EXIT_IMMORTAL_LVM
  text: The job's logical volume could not be deleted, so the startd marks the slot as broken.
16:
  name: STARTER_EXIT_IMMORTAL_JOB_PROCESS
  text: >-
    One of the job's processes survived being killed, as happens on a hung mount or device. The
    startd marks the slot as broken.
17:
  name: STARTER_EXIT_BROKEN_BY_REQUEST
  text: The job asked for its slot to be marked as broken.
18:
  name: STARTER_EXIT_CGROUP_LOCKED
  text: The job's cgroup could not be removed, so the startd marks the slot as broken.
44:
  name: DPRINTF_ERROR
  text: >-
    The starter could not write its log. Check the space and permissions of LOG on the execute host.
