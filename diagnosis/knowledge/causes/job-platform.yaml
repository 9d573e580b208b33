# The execute host's runtime, processor or desktop is not what the program expects.
schema: 1
causes:
  - id: java-class-missing
    category: job-environment
    title: Java cannot find one of the job's classes
    confidence: medium
    symptoms: [failed]
    when: [{regex: 'NoClassDefFoundError|ClassNotFoundException|Could not find or load main class|Unable to access jarfile', not: CondorJavaInfo}]
    explains: &died-early [output-file-missing, output-transfer-failed, "category:job-failed", held-by-exit-policy]
    explanation: >-
      The class or its jar is not on the class path in the job. Transferred files land side by side
      in the job's folder, whatever their paths were on the submit host.
    ask: [submit-file, job-stderr]
    fix:
      - text: Transfer every jar and refer to it by its bare name. In the java universe, list them in jar_files and give the main class as the first argument.
    references: [docs/users-manual/env-of-job.rst]
    examples: ["The condor job prints\nError: Could not find or load main class org.example.Sim"]

  - id: java-unsuitable
    category: job-environment
    title: The execute host's Java is missing or too old for the job
    confidence: high
    symptoms: [failed]
    when:
      - regex: 'UnsupportedClassVersionError|Unsupported major\.minor version|compiled by a more recent version of the Java Runtime'
      - regex: "JavaProc: (?:Java is not configured|I'll assume Java is misconfigured)"
    explains: *died-early
    explanation: >-
      The job needs a Java runtime at least as new as the compiler that built its classes, and that
      host does not offer one.
    fix: [{text: "Compile with javac --release for the hosts' version, or bring a runtime in a container."}]
    references: [src/condor_starter.V6.1/java_proc.cpp]
    examples: ["java.lang.UnsupportedClassVersionError: Sim has been compiled by a more recent version of the Java Runtime"]

  - id: processor-too-old
    category: job-environment
    title: The program uses processor instructions that the execute host lacks
    confidence: medium
    symptoms: [failed]
    when:
      - {fact: exit, where: {who: job, signal: 4}}
      - {fact: exit, where: {who: job, status: 132}}
      - {regex: 'Illegal instruction|SIGILL\b', not: 'condor_(?:[a-df-z])|CUDA'}
      - regex: 'CPU does not support x86-64-v\d|CPU ISA level is lower than required|compiled to use \w+ instructions, but these aren'
        confidence: high
    explains: *died-early
    explanation: >-
      A program built for a recent processor (AVX2, AVX-512, -march=native) dies on an older one. In
      a mixed pool it fails on some hosts only.
    ask: [user-log, slot-ad]
    fix:
      - text: Rebuild without -march=native.
      - {text: "Or ask for hosts that have the instructions:", submit: "requirements = (has_avx2 =?= true)"}
    references: [signal(7), docs/classad-attributes/machine-classad-attributes.rst]
    examples: ["condor_exec.exe: line 5: 4121 Illegal instruction (core dumped) ./train"]

  - id: no-display
    category: job-environment
    title: The program tries to open a window, and a job has no display
    confidence: medium
    symptoms: [failed]
    when:
      - regex: "no display name and no .DISPLAY|cannot connect to X server|(?:could not|couldn't) connect to display|(?:cannot|can't|unable to) open (?:X )?display|Invalid DISPLAY variable|HeadlessException|unable to start device X11"
        not: kbdd
    explains: *died-early
    explanation: >-
      Execute hosts run jobs without a screen, so plotting or window code fails unless it is told to
      draw to files.
    ask: [job-stderr]
    fix:
      - {text: "Use the program's batch mode. For Matplotlib and Qt:", submit: 'environment = "MPLBACKEND=Agg QT_QPA_PLATFORM=offscreen"'}
    references: [docs/users-manual/env-of-job.rst]
    examples: ["Only under condor:\n_tkinter.TclError: no display name and no $DISPLAY environment variable"]

  - id: locale-not-set
    category: job-environment
    title: The job runs without the language settings of your login shell
    confidence: medium
    symptoms: [failed]
    when:
      - regex: 'configured to use ASCII as encoding|unsupported locale setting|_S_create_c_locale name not valid'
      - {regex: "'ascii' codec can't (?:en|de)code", confidence: low}
    explains: *died-early
    explanation: >-
      LANG is unset in the job, or names a locale that the execute host lacks, so the program cannot
      handle text beyond ASCII.
    ask: [job-stderr, {id: submit-file, why: "The submit file, to see what environment the job is given"}]
    fix: [{text: "Set a locale in the submit file:", submit: 'environment = "LC_ALL=C.UTF-8"'}]
    references: [locale(7)]
    examples: ["In the condor job:\nlocale.Error: unsupported locale setting"]

  - id: environment-differs
    category: job-environment
    title: The job's surroundings on the execute host differ from your login shell
    confidence: low
    general: true
    symptoms: [failed]
    when:
      - said: '(?:works?|runs?) (?:fine |well |ok |perfectly |correctly )?(?:locally|interactively|by hand|on the (?:login|submit|head) (?:node|host|machine)|from the (?:command line|shell|terminal)).{0,80}(?:but|however|yet).{0,80}(?:fail|crash|dies|error|not work)'
      - {fact: exception, where: {type: ImportError}, not: 'htcondor|classad|condor|deprecated'}
      - regex: 'cling::\S*AutoLoad|Error in <TUnixSystem::(?:FindDynamicLibrary|DynamicPathName|Load)>|unable to load shared object'
      - regex: 'SCRAM (?:fatal|error)|Unable to find SCRAM version|(?:setup|env|thisroot|cmsset_default)\.c?sh: No such file'
      - {said: '(?:not|n.t) (?:installed|available|present|found) (?:on|at|in) (?:the|some|all|those|these|our|every) (?:\w+ ){0,2}(?:workers?|nodes?|sites?)\b|(?:missing|absent) (?:on|at|from) (?:the|some|those|these) (?:\w+ ){0,2}(?:workers?|nodes?|sites?)\b', not: 'condor_\w+|cvmfs|singularity|apptainer|docker|proxy|token|input|bindings|director|certif'}
      - {said: '\b(?:workers?|nodes?|sites?) (?:do(?:es)?(?: not|n.t) have|lacks?|(?:is|are) missing) (?:\S+ ){0,2}(?:installed|librar|lib\w+|python|packages?|modules?|compiler)|\b(?:nodes?|sites?|hosts?) where \S+ (?:is|are) (?:missing|not installed)', not: 'condor_\w+|cvmfs|singularity|apptainer|docker|bindings'}
      - regex: 'AF_UNIX path too long|No usable temporary directory|is not a TTY|TERM environment variable not set|License checkout failed|Cannot connect to license server|does not seem to match the system|Unsupported (?:operating system|OS version)'
      - said: '\b(?:interactively|locally|by hand|on the (?:login|submit) (?:node|host))\b[^.?]{0,20}\b(?:fine|works|ok)\b'
        also: 'fail|crash|error|dies'
    explains: [program-error]
    explanation: >-
      A job has none of your shell's variables, and may run on another operating system without your
      folders. A program that works by hand often fails for lack of one of these.
    ask: [job-stderr, submit-file, user-log]
    fix: [{text: "Try the job's commands in a slot, to see what is missing there:", command: condor_submit -interactive}]
    references: [docs/users-manual/env-of-job.rst]
    examples:
      - "My script runs fine locally but under HTCondor it fails."
      - "Some worker nodes lack the compiler, and the condor jobs die there."
      - "OSError: AF_UNIX path too long"
      - "By hand all is fine, whereas the job fails."
