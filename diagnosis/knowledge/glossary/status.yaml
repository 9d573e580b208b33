# JobStatus. Numbers and names: src/condor_includes/proc.h.
1:
  name: IDLE
  text: The job is waiting for a slot (I in condor_q). condor_q -better-analyze says why.
2:
  name: RUNNING
  text: The job has a slot (R in condor_q), and is running or fetching its input.
3:
  name: REMOVED
  text: The job was removed, and stays (X in condor_q) until it has been cleaned up.
4:
  name: COMPLETED
  text: The job has finished (C in condor_q), whether or not the program succeeded.
5:
  name: HELD
  text: The job will not run until it is released (H in condor_q). condor_q -hold says why.
6:
  name: TRANSFERRING_OUTPUT
  text: The program has ended, and its output is on the way back (> in condor_q).
7: {name: SUSPENDED, text: The job is frozen in its slot (S in condor_q).}
