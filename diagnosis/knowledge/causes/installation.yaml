# HTCondor's programs and packages: missing, broken or not found.
schema: 1
causes:
  - id: tools-not-on-path
    category: installation
    title: HTCondor's commands are not installed, or not on the PATH, where they were called
    confidence: high
    symptoms: [cannot-submit, install, tool-fails]
    when:
      - regex: '(?P<tool>condor_(?:submit_dag|submit|q|qedit|status|rm|history|version|config_val|dagman|master|wait|hold|release|ping|token_\w+|ce_\w+))[''"`]?:? (?:command not found|not found|Command not found|commande introuvable|Kommando nicht gefunden|Befehl nicht gefunden|orden no encontrada|no se encontr|comando n|未找到命令)'
      - regex: 'command not found: (?P<tool>condor_(?:submit_dag|submit|q|qedit|status|rm|history|version|config_val|dagman|master|wait|hold|release|ping|token_\w+|ce_\w+))\b'
      - regex: 'Command [''"](?P<tool>condor_(?:submit_dag|submit|q|qedit|status|rm|history|version|config_val|dagman|master|wait|hold|release|ping|token_\w+|ce_\w+))[''"] not found'
      - regex: 'No such file or directory: b?[''"](?:\S*/)?(?P<tool>condor_(?:submit_dag|submit|q|qedit|status|rm|history|version|config_val|dagman|master|wait|hold|release|ping|token_\w+|ce_\w+))[''" ]'
      - regex: '(?P<tool>condor_(?:submit_dag|submit|q|qedit|status|rm|history|version|config_val|dagman|master|wait|hold|release|ping|token_\w+|ce_\w+))[''"]?: (?:No such file or directory|executable file not found)'
        not: error while loading
      - regex: 'Cannot run program "(?:\S*/)?(?P<tool>condor_\w+)"'
      - regex: 'Can''t exec "(?:\S*/)?(?P<tool>condor_\w+)"'
      - regex: 'spawn (?P<tool>condor_\w+) ENOENT'
      - regex: '(?P<tool>condor_\w+)''? is not recognized as'
      - regex: 'which: no (?P<tool>condor_\w+) in'
      - regex: '(?:can''t|cannot|could not|couldn''t|unable to|failed to|did not) (?:find|locate) (?:the |an? )?(?:executable |command |program |binary )?\W?(?P<tool>condor_(?:submit_dag|submit|q|qedit|status|rm|history|version|config_val|dagman|master|wait|hold|release|ping|token_\w+|ce_\w+))\b'
        not: address
        confidence: medium
      - regex: '(?:find|locate) (?P<tool>condor_\w+) (?:executable )?(?:in|on) (?:the |your )?\$?PATH'
      - regex: '(?P<tool>condor_(?:submit_dag|submit|q|qedit|status|rm|history|version|config_val|dagman|master|wait|hold|release|ping|token_\w+|ce_\w+))\W{0,2} (?:command |executable |binary )?(?:was |is |could )?not (?:be )?(?:found|installed|in (?:the |your )?\$?PATH|on (?:the |your )?\$?PATH|available)'
        confidence: medium
      - said: '(?:ht)?condor (?:is|was) not (?:even )?installed'
        confidence: low
      - said: '(?:there is|have|has) no \W?condor_(?:submit|q)\b'
        confidence: medium
      - regex: '(?:error|exception)\w*\W.{0,30}\b(?:ht)?condor (?:is |was |does )?not (?:installed|found|(?:appear|seem) to be installed)'
        confidence: medium
      - regex: '(?:Unable to|Could not|Cannot|Failed to) (?:determine|find|get) (?:the )?(?:version (?:of|information using) (?:ht)?condor|(?:ht)?condor (?:version|installation|binaries|bin dir))'
        confidence: low
      - said: '\b(?:ht)?condor (?:commands|binaries|tools|client|executables) (?:\w+ ){0,2}(?:missing|not (?:installed|available|found|(?:in|on) (?:the |my )?\$?PATH))'
        confidence: medium
      - regex: '\b(?P<tool>condor_(?:reconfig|restart|on|off|store_cred|advertise|userprio|drain|tail|transfer_data|ssh_to_job|watch_q|who|vacate\w*)|htcondor): (?:command )?not found'
      - {regex: '\b(?P<tool>condor_(?:chirp|gpu_discovery))(?:: command|:)? not found', confidence: medium}
      - regex: '(?:cannot|can''t|could not|unable to|failed to) (?:find|locate) (?:the |an? )?(?:ht)?condor(?: (?:executables?|commands?|tools|client|in )|[.,!]|$)'
        confidence: medium
    explains: ['category:submit-error', 'category:job-environment', 'category:job-executable', dag-failed]
    explanation: >-
      {tool|The command} was not found, so HTCondor was never asked to do anything. Containers, notebooks, cron
      jobs and execute hosts often lack the tools even when the login host has them, and "pip install htcondor"
      brings only the Python bindings.
    fix:
      - text: 'Run this in the same place as the failing command:'
        command: command -v condor_submit
      - text: >-
          If it prints nothing, work on the pool's submit host, or add HTCondor's bin folder to PATH (for a
          tarball, source its condor.sh).
    ask: [exact-error]
    references: [docs/getting-htcondor/install-linux-as-user.rst, src/condor_utils/dagman_utils.cpp]
    examples:
      - '/bin/sh: 1: condor_submit: not found'
      - 'bash: condor_q: command not found'
      - "FileNotFoundError: [Errno 2] No such file or directory: 'condor_submit'"
      - 'java.io.IOException: Cannot run program "condor_submit" (in directory "/w/3f"): error=2, No such file or directory'
      - "ERROR: can't find condor_dagman in PATH, aborting."
      - 'The condor commands are not available inside the notebook''s container.'
      - 'sudo: condor_reconfig: command not found'
      - "OSError: could not find the HTCondor commands"
    counter_examples:
      - 'bash: samtools: command not found'

  - id: tools-library-missing
    category: installation
    title: An HTCondor program cannot load a library that it was built with
    confidence: high
    symptoms: [cannot-submit, install, tool-fails, daemon-down]
    when:
      - regex: '\bcondor_(?:submit_dag|submit|q|qedit|status|rm|history|version|config_val|dagman|master|wait|hold|release|ping|token_\w+|ce_\w+|schedd|startd|starter|shadow|collector|procd): (?:error while loading shared libraries|symbol lookup error|relocation error)'
      - regex: '\bcondor_(?:submit_dag|submit|q|qedit|status|rm|history|version|config_val|dagman|master|wait|hold|release|ping|token_\w+|ce_\w+|schedd|startd|starter|shadow|collector|procd): \S+: version \W\w+_[\d.]+\w*'' not found'
      - regex: 'error while loading shared libraries: lib(?:condor_utils|classad)'
      - regex: 'Library not loaded: \S*lib(?:condor_utils|classad)'
      - regex: 'version \W\w+_[\d.]+\w*'' not found \(required by \S*lib(?:condor_utils|classad)'
      - {regex: '^(?:\W*)error while loading shared libraries', with: '\bcondor_(?:master|startd|schedd|q|submit|status|version)\b|tarball', confidence: medium}
      - regex: '^\W*(?:\S+: )?version \W(?:GLIBC|GLIBCXX|OPENSSL|CXXABI)_[\d._]+\w*'' not found$'
        with: '\bcondor_(?:master|startd|schedd|version)\b'
        confidence: medium
      - regex: '\bcondor_(?:negotiator|shared_port|gridmanager|credd|job_router|advertise|chirp|gpu_discovery|store_cred|ssh_to_job|userprio|reconfig|off|on): (?:error while loading shared libraries|symbol lookup error)'
    explains: ['category:job-environment', 'category:submit-error', 'category:daemon-down', 'category:daemon-crash']
    ask:
      - version
    explanation: >-
      This HTCondor was built for another operating system release, is only partly installed, or is picking up
      other libraries through LD_LIBRARY_PATH.
    fix:
      - text: 'See which library is missing or comes from the wrong place:'
        command: ldd "$(command -v condor_version)"
      - text: >-
          Try again with LD_LIBRARY_PATH unset. If that does not help, install the HTCondor build made for this
          system.
    references: [docs/getting-htcondor/from-our-repositories.rst]
    examples:
      - 'condor_q: error while loading shared libraries: libssl.so.1.1: cannot open shared object file: No such file or directory'
      - "condor_submit: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by condor_submit)"
      - "On the new nodes condor_startd will not start:\n```\nerror while loading shared libraries: libpcre.so.1: cannot open shared object file\n```"
      - 'condor_chirp: error while loading shared libraries: libpcre2-8.so.0: cannot open shared object file'

  - id: tools-wrong-platform
    category: installation
    title: This build of HTCondor cannot run on this machine
    confidence: medium
    symptoms: [install, tool-fails, daemon-down, cannot-submit]
    when:
      - regex: '\bcondor_(?:master|startd|schedd|starter|procd|submit(?:_dag)?|q|status|version|config_val|dagman)\W{1,3}(?:cannot execute binary file|Exec format error|.{0,200}bad ELF interpreter|Bad CPU type)'
        confidence: high
      - regex: '(?:Exec format error|Illegal instruction|Bad CPU type in executable)\W.{0,200}\bcondor_(?:master|startd|schedd|starter|procd|submit(?:_dag)?|q|status|version|config_val|dagman)\b'
      - regex: '\bcondor_(?:master|startd|schedd|starter|procd|submit(?:_dag)?|q|status|version|config_val|dagman)\W{1,3}(?:Permission denied|cannot execute: required file)'
        also: '(?:ba)?sh: |bin/condor_'
      - regex: '(?:no|find a|unsupported) (?:supported |matching |suitable )?(?:ht)?condor (?:tarball|binar(?:y|ies)|platform)'
      - said: '\b(?:ht)?condor (?:tarball|binar(?:y|ies)|build|rpms?) (?:\w+ ){0,3}(?:wrong|another|different) (?:OS|platform|arch|distr)|\bwrong (?:ht)?condor (?:tarball|binar)'
      - regex: 'Permission denied: ''(?:\S*/)?condor_(?:submit\w*|q|status|rm|history|version)'''
    explains: ['category:job-executable', 'category:submit-error', 'category:daemon-down', processor-too-old]
    explanation: >-
      The system refused to start one of HTCondor's own programs. It was built for another processor or operating
      system, or it lies on a file system that forbids running programs.
    fix:
      - text: 'Install the build made for this machine. This shows what the machine is:'
        command: uname -sm; head -n 3 /etc/os-release
        platform: unix
    ask: [install-source]
    references: [docs/getting-htcondor/install-linux-as-user.rst]
    examples:
      - 'bash: /opt/htc/sbin/condor_master: cannot execute binary file: Exec format error'
      - The pilot downloads the wrong condor tarball on these machines.
    counter_examples:
      - 'bash: ./condor_exec.exe: cannot execute binary file: Exec format error'

  - id: security-library-missing
    category: installation
    title: HTCondor cannot load the library for an authentication method
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'Failed to (?:open|load) (?P<name>Kerberos|OpenSSL|SciTokens|Globus|GSI|Munge|VOMS) librar'
        confidence: low
      - regex: 'Server not built with SciTokens support'
    explanation: >-
      HTCondor loads the {name|method's} library only when it is needed, and it is not installed here. That matters
      only if the pool relies on this method.
    fix:
      - text: Install the package that has the library, then restart HTCondor.
        who: admin
    ask: [security-settings, install-source]
    references: [src/condor_io/condor_auth_ssl.cpp, src/condor_utils/condor_scitokens.cpp]
    examples:
      - '03/02/25 10:00:00 Failed to open SciTokens library: libSciTokens.so.0: not there'

  - id: package-repository
    category: installation
    title: The package manager cannot use the HTCondor repository
    confidence: high
    symptoms: [install, tool-fails]
    when:
      - regex: 'NO_PUBKEY|EXPKEYSIG|is not signed|does not have a Release file|Failed to fetch https?:|GPG key|GPG check FAILED|Public key for \S+ is not installed|Failed to download metadata|Cannot download repomd|repomd\.xml|signature could not be verified|signatures (?:were invalid|couldn''t be verified)'
        also: condor
    explains: ['category:network', 'category:authentication']
    explanation: >-
      The repository's address or signing key does not fit. Each release series has its own of both, and exists
      only for certain operating system releases.
    fix:
      - text: >-
          Set the repository up again from the current installation instructions, for your system and a supported
          series. Leave signature checking on.
        who: admin
    references: [docs/getting-htcondor/from-our-repositories.rst]
    examples:
      - "E: The repository 'https://repo.example.net/htcondor/ubuntu/9.0 noble Release' does not have a Release file."
      - Public key for condor-23.0.4-1.el9.x86_64.rpm is not installed

  - id: package-not-installable
    category: installation
    title: The HTCondor package, or something that it depends on, is not available for this system
    confidence: high
    symptoms: [install, tool-fails]
    when:
      - regex: Unable to locate package (?:ht|mini|python3-)*condor
      - regex: Package '?(?:ht|mini)*condor'? has no installation candidate
      - regex: '(?:No match for argument:|No package|Unable to find a match:) (?:ht|mini|python3-)*condor'
      - regex: 'nothing provides .{1,120} needed by \S*condor'
      - regex: 'condor\S* ?: (?:Pre)?Depends:'
      - regex: 'Error: Package: \S*condor'
      - regex: 'package \S*condor\S* (?:from \S+ )?(?:requires|conflicts with) .*(?:none of the providers|provided by)'
      - regex: 'conflicts with file from package \S*condor'
      - regex: 'dpkg: error processing (?:package |archive )?\S*condor'
    explanation: >-
      The package manager found no HTCondor package that it can install here. The HTCondor repository is not
      enabled, is the one for another system release, or needs a second repository such as EPEL.
    fix:
      - text: >-
          Enable the HTCondor repository for exactly this system release (and EPEL, on Red Hat-like systems),
          refresh the package lists, and install again.
        who: admin
    references: [docs/getting-htcondor/from-our-repositories.rst]
    examples:
      - 'E: Unable to locate package htcondor'
      - 'Problem: nothing provides libfmt.so.8()(64bit) needed by condor-23.0.4-1.el9.x86_64'
      - ' htcondor : Depends: libssl1.1 (>= 1.1.0) but it is not installable'

  - id: installation-incomplete
    category: installation
    title: A program that belongs to HTCondor is missing from this installation
    confidence: medium
    symptoms: [install, tool-fails, daemon-down]
    when:
      - regex: 'Unit (?:file )?condor(?:-ce)?\.service (?:not found|could not be found|does not exist)'
      - text: 'condor: unrecognized service'
      - regex: '(?:/sbin|/libexec\S*)/condor_(?:schedd|startd|starter|shadow|collector|negotiator|procd|shared_port|master)\W{1,3}(?:.{0,40})(?:No such file|Cannot execute|not found|errno ?= ?2\b)'
      - regex: '(?:Cannot access specified executable|Failed to exec(?:ute)?) \W?\S*/condor_(?:schedd|startd|starter|shadow|collector|negotiator|procd|shared_port|dagman|gridmanager)\b'
        errno: [ENOENT]
    explains: ['category:daemon-down', 'category:job-executable']
    explanation: >-
      The service or one of its daemons is not where it is expected. Only the tools or the Python bindings were
      installed, or RELEASE_DIR points at the wrong folder.
    fix:
      - text: >-
          Install the full package if the daemons are absent. This shows where HTCondor expects them:
        who: admin
        command: condor_config_val -verbose RELEASE_DIR SBIN
    ask: [version, install-source, master-log]
    references: [docs/getting-htcondor/from-our-repositories.rst]
    examples:
      - 'Failed to start condor.service: Unit condor.service not found.'

  - id: installation-failed
    category: installation
    title: HTCondor is not properly installed
    confidence: low
    general: true
    symptoms: [install, tool-fails]
    when:
      - said: '(?:install(?:ing|ation of)?|build(?:ing)?|compil(?:e|ing)) (?:the )?(?:python-|mini)?(?:ht)?condor\b.{0,40}(?:fail|error|broke|(?:not|n''t) work)'
      - said: '(?:can''t|cannot|unable to|failed to|fails to|could not|couldn''t) (?:pip |conda )?(?:install|build|compile|import) \W?(?:the )?(?:python-|mini)?(?:ht)?condor'
      - said: '(?:ht)?condor (?:install(?:ation|er)?|package|rpm|wheel|build)s? (?:\w+ ){0,2}(?:fail|broke|missing|unavailable)'
      - regex: '(?:get\.htcondor|get_htcondor|condor_install|condor_configure)\b.{0,80}(?:error|fail|not supported|unsupported)'
      - regex: 'CMake Error.{0,200}(?:condor|classad)|fatal error: (?:classad|condor)\S*\.h: No such file|(?:%post|%pre|scriptlet)\W.{0,40}condor.{0,60}fail|Package\[(?:ht)?condor\S*\].{0,80}(?:failed|returned 1)'
      - said: '\b(?:ht)?condor\b.{0,30}\b(?:repo|repository|download|tarball) (?:\w+ ){0,2}(?:has moved|is gone|404|no longer (?:exists|available)|unreachable)|\b(?:ht)?condor\W? (?:is |was )?(?:missing from|not (?:included|listed) in) (?:the |our )?(?:image|container|requirements|dependencies|environment)'
      - regex: '(?:404|Not Found).{0,200}condor\S*\.(?:tar\.gz|rpm|deb)|condor\S*\.(?:tar\.gz|rpm|deb)\b.{0,60}\b404\b'
    explanation: >-
      The installation did not complete, or does not suit this system. The installer's own output will show which.
    ask: [exact-error, install-source]
    references: [docs/getting-htcondor/from-our-repositories.rst]
    examples:
      - I cannot install htcondor on my new laptop.
      - 'It turns out that htcondor is missing from the image that we deploy.'
requests:
  - id: install-source
    kind: question
    name: how it was installed
    why: How was HTCondor installed (system package, tarball, pip, conda or a container image), and on which system release?
