# Queries and queue transactions that a tool or the Python bindings could not complete.
schema: 1
causes:
  - id: query-constraint-invalid
    category: submit-error
    title: The constraint given to the query is not a valid ClassAd expression
    confidence: medium
    symptoms: [tool-fails]
    when:
      - regex: 'Parse error in constraint|Query constraints could not be parsed|Error: (?:could not parse|Invalid) constraint'
      - regex: 'Invalid constraint expression|\) is not a valid constraint|Error: Unable to parse requirements expression'
    explains: [program-error, cannot-connect]
    explanation: >-
      HTCondor could not parse the expression that selects the jobs or machines. Usually a string has lost its
      double quotes on the way through the shell, "=" stands for "==", or an empty variable has left a gap.
    fix:
      - text: 'Print the constraint just as it is passed. In a shell, put single quotes around all of it, like this:'
        command: condor_q -constraint 'Owner == "kim"'
    ask: [exact-error]
    references: [src/condor_q.V6/queue.cpp, 'V9_0_17:src/python-bindings/schedd.cpp']
    examples:
      - 'RuntimeError: Parse error in constraint.'
      - '-- Parse error in constraint expression "Owner = kim"'

  - id: queue-transaction-failed
    category: submit-error
    title: The schedd did not accept the changes that the program sent to its queue
    confidence: low
    general: true
    open: true
    symptoms: [cannot-submit, tool-fails]
    when:
      - regex: '(?:Error|Exception): Failed to (?:commm?it and disconnect from queue|create new (?:cluster|proc)|(?:abort|begin) transaction|create send job attributes)'
      - regex: 'Transaction already in progress for schedd|Job queue attempt without active transaction'
    explains: [program-error]
    explanation: >-
      The Python bindings send jobs in one transaction, and it did not go through. The schedd refused the job or its
      owner, or closed a connection that was held open too long. The SchedLog has its reason.
    ask: [sched-log, exact-error, submit-file]
    references: ['V9_0_17:src/python-bindings/schedd.cpp']
    examples:
      - 'RuntimeError: Failed to abort transaction.'
