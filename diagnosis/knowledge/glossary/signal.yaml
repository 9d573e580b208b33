# Signals as Linux numbers them on x86 and ARM; see signal(7).
1:
  name: SIGHUP
  text: 'The terminal went away. To an HTCondor daemon it means: read the configuration again.'
2: {name: SIGINT, text: 'The program was interrupted, as by Ctrl-C.'}
3:
  name: SIGQUIT
  text: 'The program was told to quit. To an HTCondor daemon it means: shut down fast.'
4:
  name: SIGILL
  text: >-
    The processor met an instruction that it lacks. Often the program was built for a newer CPU than
    the execute host has.
5: {name: SIGTRAP, text: The program hit a breakpoint or a compiler's trap.}
6:
  name: SIGABRT
  text: >-
    The program stopped itself, after a failed assertion, an uncaught C++ exception or a damaged
    heap. Its error output usually says which.
7:
  name: SIGBUS
  text: >-
    Memory that the program had mapped was no longer there, as when a file changes on a network file
    system or /dev/shm fills up.
8: {name: SIGFPE, text: 'An arithmetic fault, such as dividing an integer by zero.'}
9:
  name: SIGKILL
  text: >-
    Something killed the process outright: the kernel when memory ran out, HTCondor after a request
    to stop went unheeded, or a person.
10: {name: SIGUSR1, text: 'The program gives this signal its own meaning, and dies if it has none.'}
11:
  name: SIGSEGV
  text: >-
    The program crashed by touching memory that is not its own. Look for a bug, a mismatched library
    or too small a stack.
12: {name: SIGUSR2, text: 'The program gives this signal its own meaning, and dies if it has none.'}
13: {name: SIGPIPE, text: The program wrote to a pipe or socket whose reader had gone.}
14: {name: SIGALRM, text: A timer that the program had set ran out.}
15:
  name: SIGTERM
  text: >-
    The process was asked to stop. HTCondor sends this first when it evicts, holds or removes a job.
16: {name: SIGSTKFLT, text: 'Linux does not send this signal itself, so another process did.'}
17: {name: SIGCHLD, text: A child process ended or stopped. This is routine.}
18: {name: SIGCONT, text: 'A stopped process was told to go on, as when a job is unsuspended.'}
19: {name: SIGSTOP, text: 'The process was frozen, as when a job is suspended.'}
20: {name: SIGTSTP, text: 'The process was asked to pause, as by Ctrl-Z.'}
21: {name: SIGTTIN, text: A background process tried to read from its terminal.}
22: {name: SIGTTOU, text: A background process tried to write to its terminal.}
23: {name: SIGURG, text: Urgent data arrived on a socket.}
24: {name: SIGXCPU, text: The process used up its limit of CPU time (ulimit -t).}
25: {name: SIGXFSZ, text: The process tried to grow a file past its limit (ulimit -f).}
26: {name: SIGVTALRM, text: A CPU-time timer that the program had set ran out.}
27: {name: SIGPROF, text: A profiler's timer ran out.}
28: {name: SIGWINCH, text: The terminal changed its size.}
29: {name: SIGIO, text: A file descriptor became ready for input or output.}
30: {name: SIGPWR, text: The machine is losing power.}
31:
  name: SIGSYS
  text: The program made a system call that is unknown, or that a container's filter forbids.
