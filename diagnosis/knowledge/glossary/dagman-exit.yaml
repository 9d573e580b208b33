# How condor_dagman ended. Numbers and names: src/condor_dagman/dagman_main.h.
0:
  name: EXIT_OKAY
  text: The DAG finished successfully.
1:
  name: EXIT_ERROR
  text: A node failed or the DAG could not be read. The end of the .dagman.out file says which.
2:
  name: EXIT_ABORT
  text: The DAG was aborted, as by condor_rm.
3:
  name: EXIT_RESTART
  text: DAGMan stopped but stays in the queue, to be started again and pick up where it was.
