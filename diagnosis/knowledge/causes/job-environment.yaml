# The program starts, but something that it needs is not on the execute host.
schema: 1
causes:
  - id: shared-library-missing
    category: job-environment
    title: A shared library that the program needs is not on the execute host
    confidence: high
    symptoms: [failed, held]
    when:
      - regex: 'error while loading shared libraries: (?P<library>[^\s:]+)'
        not: &not-the-job 'condor_(?:[a-df-z]|e[^x])\w*: |libcondor|libclassad|libpyclassad|htcondor|classad2?\b|libcuda\.|libnvidia|_gahp|_plugin|(?:singularity|apptainer|starter|starter-suid): error'
      - regex: '(?P<library>lib[\w.+-]+): cannot open shared object file'
        not: 'condor_(?:[a-df-z]|e[^x])\w*: |libcondor|classad|htcondor|libcu|libnv|dlerror|Failed to open \w+ librar|libvoms|libmunge|libSciTokens|libglobus|libkrb|LD_PRELOAD|error while loading'
        confidence: medium
      - {regex: 'dyld.{0,12}Library not loaded: (?P<library>\S+)', not: *not-the-job, confidence: medium}
      - {regex: '(?:return value|exit code|status)\W{1,3}(?:-1073741515|3221225781|0xC0000135)'}
      - {regex: '(?:return value|exit code|status)\W{1,3}(?:-107374151[12]|322122578[45]|0xC000013[89])', confidence: medium}
    explains: &died-early [output-file-missing, output-transfer-failed, "category:job-failed", held-by-exit-policy, exit-127]
    explanation: >-
      The loader could not find {library|a library}, so the program stopped before doing any work.
      The execute host lacks it, or the library path of your login shell is not set in the job.
    ask: [submit-file, job-stderr]
    fix:
      - text: Run the job in a container that has the library, or link the program statically.
      - text: "Or add the library to transfer_input_files and point the loader at the job's folder:"
        submit: environment = "LD_LIBRARY_PATH=."
    references: [ld.so(8), docs/users-manual/env-of-job.rst]
    examples:
      - "./fit: error while loading shared libraries: libhdf5.so.103: cannot open shared object file: No such file or directory"
      - "The condor job prints:\nImportError: libGL.so.1: cannot open shared object file: No such file or directory"
      - "(1) Normal termination (return value -1073741511)"
    counter_examples:
      - "condor_q: error while loading shared libraries: libclassad.so.15: cannot open shared object file: No such file or directory"

  - id: system-libraries-too-old
    category: job-environment
    title: The program was built on a newer system than the one it ran on
    confidence: high
    symptoms: [failed]
    when:
      - {regex: 'version .(?P<symbol>(?:GLIBC|GLIBCXX|CXXABI|GFORTRAN|GOMP|OPENSSL|ZLIB)_[\w.]+). not found', not: *not-the-job}
      - text: "FATAL: kernel too old"
      - {said: '(?:built|compiled) (?:on|for|under|against) (?:a newer|(?:centos|rhel|alma\w*|rocky|ubuntu|slc?|el|cc) ?\d)[^.?]{0,80}\b(?:lands?|runs?|ran|running|end up|sent) (?:on|at|to)\b', also: 'fail|crash|\bdies?\b|error', confidence: low}
    explains: *died-early
    explanation: >-
      The program needs {symbol|a newer system library}, which the execute host's operating system
      is too old to provide. In a mixed pool only some jobs fail.
    fix:
      - text: Run it in a container of the system that you built it on, or rebuild it on the oldest system in the pool.
      - {text: "Or require a suitable system by OpSysAndVer. To see which there are:", command: "condor_status -af OpSysAndVer | sort | uniq -c"}
    ask: [job-stderr, user-log]
    references: [ld.so(8)]
    examples: ["./fit: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./fit)"]

  - id: library-build-mismatch
    category: job-environment
    title: The job loaded a different build of a library from the one it was made for
    confidence: medium
    symptoms: [failed]
    when:
      - {regex: 'undefined symbol: \w+|symbol lookup error|wrong ELF class', not: *not-the-job}
      - regex: 'numpy\.\w+ size changed, may indicate binary incompatibility.*Expected \d+ from C header|multiarray failed to import|compiled against API version|compiled using NumPy 1\.x cannot be run'
        not: RuntimeWarning
    explains: *died-early
    explanation: >-
      A library was found, but not the one that the program was built against. Mixing two software
      set-ups does this, often through getenv = true or packages under ~/.local.
    ask: [submit-file, job-stderr]
    fix: [{text: "Remove getenv = true, and set up one software environment at the top of the job's script."}]
    references: [ld.so(8)]
    examples: ["condor_exec.exe: symbol lookup error: /opt/sw/lib/libfit.so: undefined symbol: gsl_sf_lngamma"]

  - id: python-module-missing
    category: job-environment
    title: The Python that ran the job cannot find one of its modules
    confidence: medium
    symptoms: [failed]
    when:
      - regex: "No module named '?(?P<module>[\\w.]+)"
        not: "named '?_?(?:htcondor|classad|condor|encodings)"
      - {regex: 'ImportError: cannot import name', not: 'htcondor|classad', confidence: low}
      - {regex: 'DistributionNotFound|PackageNotFoundError', not: 'htcondor|classad', confidence: low}
      - {said: '(?:workers?|jobs?|nodes?) (?:cannot|can''t|could not|couldn''t|fails? to|(?:is|are) unable to) (?:import|find (?:the |my )?(?:python )?(?:module|package))', confidence: low}
      - {regex: 'ImportError: cannot import name', not: 'htcondor|classad', with: &no-output 'reading from(?: file)? \S*[/\\]dir_\d+[/\\]\S+ \(errno 2\)'}
    explains: *died-early
    explanation: >-
      Python could not import {module|a module}. A job does not inherit your active environment or
      PYTHONPATH, so it often runs the host's bare Python, and your own modules are there only if
      they are transferred or on a shared disk.
    ask: [submit-file, job-stderr]
    fix:
      - text: Activate the environment in the job's script, or call its Python by full path. Without a shared disk, use a container.
      - text: Add your own modules to transfer_input_files.
      - text: If the job already runs in a container, install the module in its image.
    references: [docs/users-manual/env-of-job.rst]
    examples: ["My condor job's error file has:\nModuleNotFoundError: No module named 'scipy'"]
    counter_examples: ["ModuleNotFoundError: No module named 'htcondor'"]

  - id: python-home-wrong
    category: job-environment
    title: Python cannot find its own standard library in the job
    confidence: high
    symptoms: [failed]
    when:
      - regex: "No module named '?encodings|Could not find platform independent libraries|Fatal Python error: (?:init_fs_encoding|Py_Initialize|initfsencoding)"
      - regex: "ImportError: No module named site$"
    explains: [python-module-missing, output-file-missing, output-transfer-failed, "category:job-failed"]
    explanation: >-
      Python stopped while starting. PYTHONHOME or PYTHONPATH points at another installation, or the
      environment was copied without the Python that it was made from.
    fix: [{text: "Unset PYTHONHOME and PYTHONPATH in the job's script. To move an environment, use conda-pack or a container."}]
    references: [docs/users-manual/env-of-job.rst]
    examples: ["Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding"]

  - id: software-versions-differ
    category: job-environment
    title: The job runs another version of Python or its packages than the one you use
    confidence: medium
    symptoms: [failed]
    when:
      - regex: 'unsupported pickle protocol|bad magic number in|Missing parentheses in call to|future feature annotations is not defined'
      - regex: "Can't get attribute '\\w+' on <module"
      - {regex: 'VersionMismatchWarning|Mismatched versions found', confidence: low}
      - {text: 'SyntaxError: invalid syntax', confidence: low}
      - regex: 'requires Python ?(?:>=|version )?\d'
        confidence: low
      - {regex: 'SyntaxError: invalid syntax|requires Python ?(?:>=|version )?\d', with: *no-output}
      - {said: '\b(?:jobs?|workers?)\b[^.?]{0,40}(?:picks? up|picked up|us(?:es?|ing)|gets?|runs? with) (?:the|a) (?:system|wrong|different|default|old\w*) (?:version of )?python', confidence: low}
      - said: '\b(?:workers?|nodes?|jobs?) (?:\w+ )?(?:ha(?:ve|s)|uses?|runs?) (?:an? )?(?:another|different|older|newer) (?:\w+ )?version'
        not: 'condor v|version of (?:ht)?condor'
        confidence: low
    explains: *died-early
    explanation: >-
      Code or data made by one version was read by another. The python found in a job is often not
      the one in your login shell.
    ask: [submit-file, job-stderr]
    fix: [{text: Use the same environment or container image for submitting and for the job.}]
    references: [docs/users-manual/env-of-job.rst]
    examples:
      - "The condor workers die with\nValueError: unsupported pickle protocol: 5"
      - "The workers have a different numpy version from the login host."

  - id: command-not-found
    category: job-environment
    title: The job's script calls a command that is not on its PATH
    confidence: medium
    symptoms: [failed]
    when:
      - {regex: 'line \d+: (?:exec: )?(?P<program>[^\s:]+): (?:command )?not found', not: &tools ': condor_\w+: |: (?:htcondor|singularity|apptainer|docker|nvidia-smi): '}
      - {regex: '(?:condor_exec\.exe|/execute/\S+|/srv/+[\w.-]+): (?:line )?\d+: (?:exec: )?(?P<program>[^\s:]+): (?:command )?not found', not: *tools, confidence: high}
      - {regex: 'sh: \d+: (?:exec: )?(?P<program>[^\s:]+): not found', not: *tools}
      - {regex: '(?P<program>[^\s:]+): command not found', not: 'condor\w*: command|(?:singularity|apptainer|docker|nvidia-smi): command', confidence: low}
      - {regex: '(?P<program>[^\s:]+): command not found', not: *tools, with: *no-output}
      - {regex: 'line \d+: (?P<program>/\S*bin/[\w.+-]+): No such file', not: 'bin/(?:condor_|singularity|apptainer|docker)'}
      - {regex: '\benv: .?(?P<program>[\w.+-]+).?: No such file or directory', not: 'condor_\w+.?: No'}
      - {regex: "error trying to exec '(?P<program>cc1\\w*|f951|as|ld)'|collect2: fatal error: cannot find 'ld'"}
      - {text: is not recognized as an internal or external command, not: condor_}
      - {regex: 'Executable `(?P<program>[^`]+)` not found|which: no (?:python|java|perl)\w* in', confidence: low}
      - {regex: 'No such file or directory: ''(?P<program>python[\d.]*|perl|java|gcc|gfortran|make|git|curl|wget|xrdcp|bash)'''}
      - {said: '\bPATH (?:variable )?(?:is|was) (?:not set|unset|empty|not defined|missing|different)|\b(?:is|are)(?: not|n.t) (?:in|on) (?:the )?\W?PATH\W? (?:of|in|on) the (?:job|worker|execut)', not: 'condor_\w+', confidence: low}
    explains: *died-early
    explanation: >-
      The shell could not find {program|the command}. A job starts with an almost empty environment
      and reads none of your login files, so it has a minimal PATH, and the execute host may not
      have the program at all.
    ask: [submit-file, job-stderr]
    fix:
      - text: Set PATH or source your software's set-up file at the top of the script, or call the program by its full path.
      - text: Call a program that you transfer as ./NAME. If the hosts lack it, use a container.
    references: [docs/users-manual/env-of-job.rst, bash(1)]
    examples:
      - "/var/lib/condor/execute/dir_311/condor_exec.exe: line 9: samtools: command not found"
      - "The condor job says\n/usr/bin/env: 'Rscript': No such file or directory"
      - "In a condor job PATH is empty, so the script dies."
    counter_examples: ["go.sh: line 2: condor_submit: command not found"]

  - id: python-command-absent
    category: job-environment
    title: The job calls "python", and the execute host has no command of that name
    confidence: medium
    symptoms: [failed]
    when:
      - regex: '\benv: \W?python\W?: No such file|\bpython: (?:command )?not found'
    explains: [command-not-found, interpreter-missing, exit-127, output-file-missing, output-transfer-failed, "category:job-failed"]
    explanation: >-
      Recent Linux releases install only python3. If your "python" comes from conda or a virtual environment, the
      job does not have that environment active.
    ask: [submit-file]
    fix:
      - text: >-
          Write python3 in the script and on its #! line, or give the full path of a Python that the execute host
          can see.
    references: [env(1)]
    examples:
      - "The job's error file has only:\n\n./steps.sh: line 2: python: command not found"
      - "The condor job says\n/usr/bin/env: 'python': No such file or directory"

  - id: exit-127
    category: job-environment
    title: A command or library that the job needs was not found on the execute host
    confidence: medium
    symptoms: [failed]
    when:
      - {fact: exit, where: {who: job, status: 127}, not: 'condor_(?:[a-df-z])|(?:PRE|POST) Script|Shadow pid|gahp|plugin'}
      - {regex: '(?:exit(?:ed)? ?(?:with )?(?:code|status)|exited with|return (?:value|code)|failed with status)\W{0,3}127\b', not: 'condor_(?:submit|q|rm|status|history)|script of node|gahp|plugin', confidence: low}
    explains: [output-file-missing, output-transfer-failed, job-exited-nonzero, held-by-exit-policy, retries-used-up]
    explanation: >-
      The shell and the loader both exit with 127 when something is missing on the execute host. The
      job's error output names it.
    ask: [job-stderr, submit-file]
    fix: [{text: "Look for \"not found\" in the job's error file, then provide what is missing or set PATH in the script."}]
    references: [bash(1), ld.so(8)]
    examples: ["005 (61.000.000) 2025-03-02 10:00:09 Job terminated.\n\t(1) Normal termination (return value 127)\n..."]

  - id: shell-setup-not-loaded
    category: job-environment
    title: conda or module is not set up in the job's shell
    confidence: high
    symptoms: [failed]
    when:
      - regex: "shell has not been properly configured to use 'conda|Run 'conda init' before"
      - regex: '\d: (?:conda|mamba|module|activate|cmsenv|scramv?1?|setupATLAS|lsetup): (?:command not found|not found|No such file)'
      - {regex: 'Could not find conda environment|EnvironmentNameNotFound|EnvironmentLocationNotFound|Not a conda environment', confidence: medium}
      - {regex: 'bin/activate: No such file|The following module\(s\) are unknown|Unable to locate a modulefile', confidence: medium}
    explains: [command-not-found, python-module-missing, exit-127, output-file-missing, output-transfer-failed, "category:job-failed"]
    explanation: >-
      Commands such as conda activate and module are defined by your login files, which a job does
      not read. The environment must also be at a path that the execute host can see.
    ask: [submit-file, job-stderr]
    fix:
      - text: Source the set-up file in the job's script first. For conda that is etc/profile.d/conda.sh under its installation; then activate the environment by its full path.
      - text: Without a shared disk, send the environment with conda-pack or use a container.
    references: [bash(1)]
    examples:
      - "CommandNotFoundError: Your shell has not been properly configured to use 'conda activate'."
      - "/var/lib/condor/execute/dir_5/condor_exec.exe: line 2: module: command not found"

  - id: script-needs-bash
    category: job-environment
    title: The script uses bash features but was run by a plain sh
    confidence: medium
    symptoms: [failed]
    when:
      - regex: ': \d+: (?:source|\[\[|declare|function|pushd|shopt): not found'
      - regex: ': \d+: (?:Bad substitution|Syntax error: "\(" unexpected|set: Illegal option -o pipefail)'
    explains: [command-not-found, exit-127, output-file-missing, output-transfer-failed, "category:job-failed"]
    explanation: >-
      On Debian, Ubuntu and many container images /bin/sh is not bash, and knows neither source nor
      [[ nor arrays.
    ask: [job-stderr]
    fix: [{text: "Make #!/bin/bash the script's first line."}]
    references: [dash(1)]
    examples: ["/var/lib/condor/execute/dir_5/condor_exec.exe: 3: source: not found"]

  - id: variable-not-set
    category: job-environment
    title: The job lacks an environment variable that is set in your login shell
    confidence: medium
    symptoms: [failed]
    when:
      - regex: '(?P<variable>\w+): (?:unbound variable|parameter not set|parameter null or not set|Undefined variable\.)'
      - regex: "KeyError: '(?P<variable>USER|PATH|LOGNAME|PYTHONPATH|LD_LIBRARY_PATH|SHELL|CONDA_PREFIX|\\w+_(?:HOME|PATH|BASE))'"
      - {regex: 'environment variable \S+ (?:is )?(?:not set|not defined|undefined|must be set)|\w+ environment variable (?:is )?(?:not set|not defined|must be set)|JAVA_HOME is not set', not: 'CONDOR_|X509|TOKEN|KRB5', confidence: low}
      - {said: '(?:environment(?: variables?)?|LD_LIBRARY_PATH|PYTHONPATH) (?:is|are|was|were|does|do)(?: not|n''t)(?: being| get)? (?:passed|propagated|inherited|forwarded|exported|copied|available|set)', confidence: low}
    explains: *died-early
    explanation: >-
      HTCondor gives a job almost none of the submitter's environment, so {variable|the variable} is
      unset there.
    ask: [submit-file, job-stderr]
    fix:
      - {text: "Set it in the submit file:", submit: 'environment = "NAME=value"'}
      - {text: "Or copy it by name from the shell that submits:", submit: "getenv = NAME", since: "9.0"}
    references: [docs/man-pages/htcondor-jdl.rst]
    examples:
      - "/var/lib/condor/execute/dir_5/condor_exec.exe: line 4: DATA_ROOT: unbound variable"
      - "Under condor it stops with\nKeyError: 'USER'"

  - id: home-not-usable
    category: job-environment
    title: The program needs a home folder, and the job has none that it can use
    confidence: medium
    symptoms: [failed]
    when:
      - regex: "KeyError: 'HOME'|HOME(?: environment variable)?(?: is)? not (?:set|defined)|HOME: unbound variable|(?:Could not|Can't|cannot|unable to) (?:determine|find) (?:the |your |user'?s? )?home directory"
        not: 'condor.s home|_HOME|tilde'
      - regex: "(?:Permission denied|Read-only file system|No such file or directory): '(?:/nonexistent|/\\.(?:cache|config|local|conda|astropy|keras))"
      - regex: "cannot create directory .(?:/nonexistent|/\\.\\w+)"
      - regex: '/\.(?:cache|config|local|conda|matplotlib|astropy|keras|nv|java)\b'
        errno: [EACCES, EROFS]
        not: 'condor'
        with: '\b(?:jobs?|workers?)\b'
      - {said: '\$HOME\b|\b(?-i:HOME) (?:is|points|variable)', also: 'wrong|unset|not set|scratch|empty|missing', confidence: low}
    explains: [variable-not-set, job-file-not-visible, output-file-missing, output-transfer-failed, "category:job-failed"]
    explanation: >-
      HOME is unset in the job or points where it cannot write, and the program keeps its settings
      or cache there.
    ask: [job-stderr, {id: submit-file, why: "The submit file, to see what environment the job is given"}]
    fix: [{text: 'Put export HOME="$_CONDOR_SCRATCH_DIR" at the top of the job''s script.'}]
    references: [docs/users-manual/env-of-job.rst]
    examples:
      - "The condor job fails:\nPermissionError: [Errno 13] Permission denied: '/.cache'"
      - "In the job:\n\nPermissionError: [Errno 13] Permission denied: '/users/ines/.cache/torch'"
      - "In my jobs $HOME is empty."

  - id: language-package-missing
    category: job-environment
    title: An R, Perl, Julia or MATLAB package is not installed where the job runs
    confidence: medium
    symptoms: [failed]
    when:
      - text: there is no package called
      - {regex: "Can't locate \\S+\\.pm in @INC", not: condor_}
      - regex: 'Package \w+ not found in current path'
      - regex: 'Could not (?:find version [\d.]+ of|access) the (?:MATLAB Runtime|MCR)'
      - {regex: 'package or namespace load failed|Undefined function or variable|cannot load such file -- |Cannot find module ''', confidence: low}
    explains: *died-early
    explanation: >-
      The package is in your own library on the submit host, which the job cannot see or is not told about.
    ask: [submit-file, job-stderr]
    fix:
      - text: Use a container that has the packages, or transfer your library and point R_LIBS, PERL5LIB or JULIA_DEPOT_PATH at it in the job's script.
    references: [docs/users-manual/env-of-job.rst]
    examples:
      - "From the condor job:\nError in library(lme4) : there is no package called 'lme4'"
      - "From the condor job:\nCan't locate Bio/Seq.pm in @INC (you may need to install the Bio::Seq module)"
      - "Error: package or namespace load failed for 'terra'"
