# The Python bindings: htcondor and classad, htcondor2 and classad2.
schema: 1
causes:
  - id: bindings-not-installed
    category: installation
    title: Python cannot find the HTCondor bindings
    confidence: high
    symptoms: [install, tool-fails, cannot-submit]
    when:
      - regex: 'No module named ''?(?P<name>htcondor|classad)(?:''|$|[ ,;)"]|\.\w)'
      - regex: '(?:ht)?condor (?:python )?(?:bindings|module|package|api) (?:is |are |was |were )?(?:not (?:installed|found|available)|missing|could not be (?:imported|found|loaded))'
      - regex: '(?:could not|couldn''t|cannot|unable to|failed to) (?:import|load) (?:the )?\W?htcondor'
        confidence: medium
      - regex: "(?:The '|No package metadata was found for )htcondor(?:[^']*' distribution was not found|$)"
      - regex: '(?:install|requires?|needs?) (?:the )?\W?(?:python-)?htcondor\W? (?:python )?(?:bindings|package|module|extra)'
        also: 'error|exception'
        confidence: medium
      - regex: 'name ''(?P<name>htcondor|classad)'' is not defined|No module named ''?(?:_htcondor|_classad|htcondor_cli)\b|''NoneType'' object has no attribute ''(?:Schedd|Submit|Collector)'''
        confidence: medium
      - said: '\b(?:python|condor) bindings (?:are|were|is) (?:not (?:installed|available|present)|missing)'
        confidence: medium
    explains: ['category:job-environment', 'category:job-failed', 'category:submit-error']
    explanation: >-
      The Python that ran has no "{name|htcondor}" module. Either the bindings are not installed for it (a virtual
      environment does not see the system's), or they are version 25 or later, which has only htcondor2 and
      classad2.
    fix:
      - text: 'With that same Python, install the bindings:'
        command: python3 -m pip install htcondor
      - text: >-
          If "import htcondor2" works, change the imports to htcondor2 and classad2. A program that you cannot
          change needs "htcondor<25".
    ask: [bindings-version]
    references: [docs/apis/python-bindings/install.rst]
    examples:
      - |
        Traceback (most recent call last):
          File "watch.py", line 2, in <module>
            import htcondor
        ModuleNotFoundError: No module named 'htcondor'
      - 'ImportError: No module named classad'
      - 'RuntimeError: this executor requires the htcondor python package'
      - 'NameError: name ''htcondor'' is not defined'
    counter_examples:
      - "ModuleNotFoundError: No module named 'condor'"

  - id: bindings-version-2-missing
    category: installation
    title: The program needs version 2 of the Python bindings, which this Python does not have
    confidence: high
    symptoms: [install, tool-fails, cannot-submit]
    when:
      - regex: 'No module named ''?(?:htcondor2|classad2)\b'
    explains: ['category:job-environment', 'category:job-failed', 'category:submit-error']
    explanation: >-
      htcondor2 and classad2 come in the same "htcondor" package as the older modules, in every release from 24
      on. The package is too old here, or is not installed for this Python.
    fix:
      - text: 'With that same Python, run:'
        command: python3 -m pip install --upgrade htcondor
    references: [docs/apis/python-bindings/install.rst]
    examples:
      - "ModuleNotFoundError: No module named 'htcondor2'"

  - id: bindings-cannot-load
    category: installation
    title: The HTCondor bindings are installed but their compiled part does not load
    confidence: high
    symptoms: [install, tool-fails, cannot-submit]
    when:
      - regex: '(?:ImportError|OSError): .*(?:libcondor_utils|libclassad|libpyclassad|htcondor\S*\.so|classad\S*\.so)'
      - regex: DLL load failed while importing _?(?:htcondor|classad)
      - regex: dynamic module does not define .{0,40}(?:htcondor|classad)
      - regex: 'initialization of _?(?:htcondor|classad)\w* (?:raised|failed)'
      - text: 'ImportError: libboost_python'
        confidence: medium
      - regex: '^\W*from (?:\.|htcondor2?\.|classad2?\.)_?(?:htcondor|classad)\w* import'
        confidence: medium
      - regex: 'File "[^"]*-packages/(?:htcondor|classad)2?/__init__\.py", line \d+, in <module>'
        confidence: medium
    needs:
      - regex: 'ImportError|OSError: \S*\.so|DLL load failed|SystemError|undefined symbol|cannot open shared object'
    unless:
      - regex: No module named '?(?:htcondor|classad)2?'
    explains: ['category:job-environment', 'category:job-failed']
    explanation: >-
      The bindings were built for another Python or other libraries than the ones in use. That happens when
      system, pip and conda copies are mixed, often through PYTHONPATH or LD_LIBRARY_PATH.
    fix:
      - text: 'Unset those two variables and install the bindings from one source into a fresh environment:'
        command: python3 -m venv condor-env && condor-env/bin/pip install htcondor
    ask: [bindings-version, install-source]
    references: [docs/apis/python-bindings/install.rst]
    examples:
      - 'ImportError: /opt/env/lib/python3.9/site-packages/htcondor/htcondor.so: undefined symbol: _ZN7classad7ClassAdD1Ev'
      - 'ImportError: libcondor_utils_9_0_1.so: cannot open shared object file: No such file or directory'
      - |
        File "/opt/env/lib/python3.9/site-packages/classad/__init__.py", line 20, in <module>
        ImportError: libpython3.9.so.1.0: cannot open shared object file: No such file or directory

  - id: bindings-no-build-available
    category: installation
    title: There is no build of the HTCondor bindings for this system and Python
    confidence: high
    symptoms: [install, tool-fails]
    when:
      - text: No matching distribution found for htcondor
      - text: Could not find a version that satisfies the requirement htcondor
      - text: Unable to find installation candidates for htcondor
      - regex: '(?:Failed building wheel for|Failed to build|Could not build wheels for) \W?htcondor'
      - regex: 'htcondor\S*\W.{0,120}(?:doesn''t have a source distribution or wheel|has no wheels|is not a supported wheel)'
      - regex: '(?:nothing provides (?:requested )?|PackagesNotFoundError.{0,120})(?:python-)?htcondor'
      - regex: '(?:python-)?htcondor\b.{0,40}(?:does not exist \(perhaps|is not installable)'
        not: 'Depends:'
      - regex: '^\W*- (?:python-)?htcondor[=<>\d.*]*$'
        confidence: low
      - said: '\bno (?:\w+ ){0,2}wheels?\b.{0,60}htcondor|htcondor\b.{0,60}\bno (?:\w+ ){0,2}wheels?'
        confidence: medium
      - regex: 'Failed to build installable wheels.{0,60}htcondor|package (?:python-)?htcondor\S* requires .{0,120}none of the providers'
    explanation: >-
      The bindings are published ready-built, for Linux and for certain Python versions only. This fails on macOS
      and Windows, and when the release that is asked for is older than your Python.
    fix:
      - text: >-
          On Linux, upgrade pip and allow a newer htcondor release, or use an older Python. Elsewhere, use a Linux
          container; on Windows the HTCondor installer includes the bindings.
      - text: >-
          If htcondor is a dependency of your own package, limit it to Linux: htcondor; sys_platform == "linux".
    ask: [bindings-version, install-source]
    references: [docs/apis/python-bindings/install.rst]
    examples:
      - |
        ERROR: Could not find a version that satisfies the requirement htcondor==9.0.1 (from versions: none)
        ERROR: No matching distribution found for htcondor==9.0.1
      - "ERROR: Failed to build installable wheels for some pyproject.toml based projects (htcondor)"

  - id: bindings-name-missing
    category: installation
    title: The installed Python bindings lack something that the program uses
    confidence: medium
    symptoms: [install, tool-fails, cannot-submit]
    when:
      - regex: 'module ''(?:htcondor|classad)2?(?:\.\w+)?'' has no attribute ''(?P<name>\w+)'''
    explains: ['category:job-failed', 'category:job-environment']
    explanation: >-
      These bindings have no "{name|such name}". They are older or newer than the program expects, or a file or
      folder of your own called htcondor is being imported in their place.
    fix:
      - text: Check which copy is imported, and install the release that the program asks for.
    ask: [bindings-version, version]
    references: [docs/apis/python-bindings/install.rst]
    examples:
      - "AttributeError: module 'htcondor' has no attribute 'Schedd'"
requests:
  - id: bindings-version
    kind: command
    name: pip show htcondor
    why: Which bindings are installed, asked of the same Python that fails
    command: python3 -m pip show htcondor
    shown_by: [{regex: '^Name: htcondor'}]
