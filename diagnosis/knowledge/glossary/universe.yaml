# JobUniverse. Numbers and names: src/condor_includes/condor_universe.h.
1:
  name: standard
  text: For programs relinked with condor_compile to checkpoint. It is gone from 9.0.
5:
  name: vanilla
  text: An ordinary job on an execute host. Docker and container jobs have this number too.
7: {name: scheduler, text: 'The schedd runs the job itself on the submit host, as it does DAGMan.'}
8: {name: mpi, text: 'The forerunner of the parallel universe, no longer in use.'}
9: {name: grid, text: 'The gridmanager hands the job to another batch system, pool or cloud.'}
10: {name: java, text: The job runs in the execute host's Java virtual machine.}
11: {name: parallel, text: 'The job takes several slots at once, from a dedicated scheduler.'}
12: {name: local, text: 'The job runs on the submit host under a starter, without being matched.'}
13: {name: vm, text: The job is a virtual machine's disk image.}
