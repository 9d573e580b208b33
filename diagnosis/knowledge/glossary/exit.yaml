# A job's own exit code, by the conventions of Unix shells, Docker and Windows. Those from 129 that
# are not listed are read from signal.yaml.
0:
  name: success
  text: >-
    The program reported success. A script reports only its last command, so an earlier one may
    still have failed.
1:
  name: failure
  text: >-
    The program reported a failure of its own; HTCondor only passes it on. Read the job's error
    output.
2:
  name: misuse
  text: >-
    By custom, the program was called wrongly. Shells also give it for a syntax error, and Python
    for a script that it cannot open.
124:
  name: timed out
  text: The timeout command stopped the program that it was running.
125:
  name: launcher failed
  text: A launcher such as docker run, env or timeout failed before it could start the program.
126:
  name: cannot execute
  text: >-
    The shell found a command but could not run it: it lacks the execute bit, is a folder, or is
    built for another machine.
127:
  name: not found
  text: >-
    A command, or a shared library that it needs, was not found on the execute host. A job does not
    get your login's PATH unless you pass it on.
137:
  name: SIGKILL
  text: >-
    A shell or container reports that signal 9 killed the program. Running out of memory is the
    usual reason; a time limit or an eviction can do it too.
255:
  name: failure
  text: The program exited with -1. ssh and Apptainer also give this for failures of their own.
3221225477:
  name: STATUS_ACCESS_VIOLATION
  text: On Windows (0xC0000005), the program crashed by touching memory that is not its own.
  aliases: ["0xC0000005"]
3221225781:
  name: STATUS_DLL_NOT_FOUND
  text: >-
    On Windows (0xC0000135), a DLL that the program needs is not on the execute host or not on the
    job's PATH.
  aliases: ["0xC0000135"]
3221225794:
  name: STATUS_DLL_INIT_FAILED
  text: >-
    On Windows (0xC0000142), a DLL failed to start. With many jobs on one host, the desktop heap may
    be used up.
  aliases: ["0xC0000142"]
