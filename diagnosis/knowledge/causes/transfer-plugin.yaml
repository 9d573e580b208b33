# Transfers by URL: http, osdf and Pelican, s3, XRootD and other plug-ins.
schema: 1
causes:
  - id: url-not-found
    category: transfer-plugin
    title: A URL that the job transfers does not exist on the server
    confidence: high
    symptoms: [held]
    when:
      - fact: transfer
        where: {status: '404|410'}
      - regex: 'requested URL returned error: 4(?:04|10)'
        also: 'using protocol|URL file|FILETRANSFER:|TransferError|_plugin\b|pelican(?::/| client| object)|osdf:|stash:|stashcp'
      - text: The URL you requested could not be found
      - regex: '\b404\b.{0,3}Not Found|(?:status|code|returned|response|error)\W{1,3}404\b|(?:object|file) (?:not found|does not exist)|no such file|NoSuchKey|NoSuchBucket|Specification\.FileNotFound'
        also: 'using protocol|URL file|FILETRANSFER:|TransferError|_plugin\b|pelican(?::/| client| object)|osdf:|stash:|stashcp'
        not: '-classad|Failed to execute|local file|(?:stat|open) \S*/(?:dir_\d+|srv)/'
      - regex: '(?:Could not|Couldn''t) open file \S+ \( ?URL file'
      - regex: '(?:no|not find a?|unknown) namespace'
        also: 'using protocol|URL file|FILETRANSFER:|TransferError|_plugin\b|pelican(?::/| client| object)|osdf:|stash:|stashcp'
      - text: No sources found for the requested path
    explains: ['category:transfer-input', 'category:transfer-output', job-evicted, claim-released-under-job]
    explanation: >-
      The server answered, but has nothing under that name. The path is mistyped, or the file was moved or is not
      there yet; for an upload, the folder may be missing.
    fix:
      - {text: "Try the URL from the submit host. If it is wrong, correct it and submit again."}
      - {text: "If the file was missing, put it in place and release the job:", command: "condor_release {job}"}
    references: [src/condor_filetransfer_plugins/multifile_curl_plugin.cpp, src/condor_utils/file_transfer.cpp]
    examples:
      - 'Transfer input files failure at execution point slot1@e3.example.net using protocol https. Details: The requested URL returned error: 404 ( URL file = https://data.example.net/maps/v9.tgz )'
      - 'Pelican Client Error: Attempt #1: from cache.example.net:8443: server returned 404 Not Found ( URL file = osdf:///lab/kim/v9.tgz )'
    counter_examples:
      - 'curl: (22) The requested URL returned error: 404'

  - id: url-access-denied
    category: transfer-plugin
    title: The storage server refused the job access to a URL
    confidence: medium
    symptoms: [held]
    when:
      - fact: transfer
        where: {status: '401|403'}
      - regex: 'requested URL returned error: 40[13]'
        also: 'using protocol|URL file|FILETRANSFER:|TransferError|_plugin\b|pelican(?::/| client| object)|osdf:|stash:|stashcp'
      - regex: '403 Forbidden|401 Unauthorized|(?:status|code|returned|response|error)\W{1,3}40[13]\b|permission denied|AccessDenied|SignatureDoesNotMatch|InvalidAccessKeyId|Authorization Error'
        also: 'using protocol|URL file|FILETRANSFER:|TransferError|_plugin\b|pelican(?::/| client| object)|osdf:|stash:|stashcp'
        not: '-classad|Failed to execute'
      - {regex: 'Specification\.FileAlreadyExists|remote object already exists'}
    explains: ['category:transfer-input', 'category:transfer-output', job-evicted, claim-released-under-job]
    explanation: >-
      The server was reached and turned the request down. The transfer carried no token or key, an expired one, or
      one that does not cover this path; an upload may also be refused because the file exists.
    fix:
      - text: >-
          Check that the path is in an area that you may use and that the job asks for the right credential, then
          submit again.
    ask: [submit-file, hold-reason]
    references: [src/condor_filetransfer_plugins/multifile_curl_plugin.cpp, src/condor_utils/file_transfer.cpp]
    examples:
      - 'Transfer output files failure at execution point slot1@e3.example.net using protocol https. Details: The requested URL returned error: 403 ( URL file = https://store.example.net/kim/out.tgz )'

  - id: url-server-unreachable
    category: transfer-plugin
    title: The execute host could not reach the server in a transfer URL
    confidence: high
    symptoms: [held]
    when:
      - regex: "Could(?: not|n't) resolve (?:host|proxy)|Failed (?:to )?connect to|Could(?: not|n't) connect to server|connection refused|no such host|no route to host|network is unreachable|dial tcp|Connection timed out"
        also: 'using protocol|URL file|FILETRANSFER:|TransferError|_plugin\b|pelican(?::/| client| object)|osdf:|stash:|stashcp'
      - {regex: '\b(?:Contact|Resolution)(?:\.\w+)? Error: Error code \d'}
    explains: ['category:transfer-input', 'category:transfer-output', 'category:network', job-evicted, claim-released-under-job]
    explanation: >-
      The plug-in got no connection. The host name is wrong, the server is down, or that execute host has no way
      out to it.
    fix:
      - {text: "Try the URL from the submit host. If it works there, release the job:", command: "condor_release {job}"}
      - {text: "If the same execute hosts keep failing, tell the administrators which."}
    references: [src/condor_filetransfer_plugins/multifile_curl_plugin.cpp]
    examples:
      - 'Transfer input files failure at execution point slot1@e3.example.net using protocol http. Details: Could not resolve host: dta.example.net ( URL file = http://dta.example.net/a.tgz )'
      - 'FILETRANSFER:1:non-zero exit (1) from /usr/libexec/condor/curl_plugin. Error: Failed to connect to data.example.net port 8080: Connection refused (http://data.example.net:8080/a.tgz)'

  - id: url-server-error
    category: transfer-plugin
    title: The storage server or cache failed while serving the job's transfer
    confidence: high
    symptoms: [held]
    when:
      - fact: transfer
        where: {status: '5\d\d|429'}
      - regex: '(?:status|code|returned|response|error)\W{1,3}(?:50[0-7]|429)\b|Service Unavailable|Bad Gateway|Internal Server Error|Too Many Requests'
        also: 'using protocol|URL file|FILETRANSFER:|TransferError|_plugin\b|pelican(?::/| client| object)|osdf:|stash:|stashcp'
      - {regex: 'Transfer\.(?:OriginUnresponsive|OriginSlow|CacheOverloaded)'}
    explains: ['category:transfer-input', 'category:transfer-output', job-evicted, claim-released-under-job]
    explanation: >-
      The server reported a fault of its own, or too many requests. Nothing is wrong with the job, and this often
      passes.
    fix:
      - {text: "Wait a little, then release the job:", command: "condor_release {job}"}
      - {text: "If it keeps happening, send the whole hold reason to whoever runs that server."}
    references: [src/condor_filetransfer_plugins/multifile_curl_plugin.cpp]
    examples:
      - 'Transfer input files failure at execution point slot1@e3.example.net using protocol https. Details: The requested URL returned error: 503 ( URL file = https://data.example.net/a.tgz )'

  - id: url-transfer-cut-short
    category: transfer-plugin
    title: A transfer by URL stalled or arrived incomplete
    confidence: high
    symptoms: [held]
    when:
      - regex: does not match expected size|unexpected EOF|checksum mismatch|transfer closed with|Operation too slow|too slow|slow ?transfer|stopped ?transfer|no progress|lack of progress|deadline exceeded|Operation timed out|timeout waiting|timed out waiting|connection reset
        also: 'using protocol|URL file|FILETRANSFER:|TransferError|_plugin\b|pelican(?::/| client| object)|osdf:|stash:|stashcp'
      - regex: 'File transfer plugin \S+ (?:timed out|was killed|exceeded)'
      - {regex: 'Transfer\.(?:StoppedTransfer|SlowTransfer|TimedOut|HeaderTimeout|DirectorTimeout|ChecksumMismatch)'}
    explains: ['category:transfer-input', 'category:transfer-output', job-evicted, claim-released-under-job]
    explanation: >-
      The transfer began but did not finish intact. That is usually a passing fault in a cache, the server or the
      network; it also happens when a file is replaced under the same name after a cache has stored it.
    fix:
      - text: 'Release the job to try again:'
        command: condor_release {job}
      - text: >-
          If the file was changed, publish it under a new name. If one cache keeps failing, report it to its
          operators.
    references: [src/condor_utils/file_transfer.cpp, src/condor_filetransfer_plugins/multifile_curl_plugin.cpp]
    examples:
      - 'Transfer input files failure at execution point slot1@e3.example.net using protocol osdf. Details: Pelican Client Error: from cache2.example.net:8443: transfer error: unexpected EOF ( URL file = osdf:///lab/kim/a.tgz )'
      - 'FILETRANSFER:1:non-zero exit (1) from /usr/libexec/condor/curl_plugin. |Error: transfer closed with 90112 bytes remaining to read'
      - "Transfer.TimedOut Error: Error code 6003"

  - id: url-certificate-untrusted
    category: transfer-plugin
    title: The execute host does not trust the certificate of the server in a transfer URL
    confidence: high
    symptoms: [held]
    when:
      - regex: 'SSL certificate problem|certificate verif\w+ failed|failed to verify certificate|x509: certificate|Peer''s Certificate issuer|SSL CA cert|SSL peer certificate|no alternative certificate subject name'
        also: 'using protocol|URL file|FILETRANSFER:|TransferError|_plugin\b|pelican(?::/| client| object)|osdf:|stash:|stashcp'
    explains: ['category:transfer-input', 'category:transfer-output', 'category:authentication', job-evicted, claim-released-under-job]
    explanation: >-
      The plug-in checks the server's certificate against the authorities installed on the execute host. The
      certificate has expired, is for another name, or comes from an authority that is missing there.
    fix:
      - text: Renew the server's certificate, or install its authority on the execute hosts.
        who: admin
    references: [src/condor_filetransfer_plugins/multifile_curl_plugin.cpp]
    examples:
      - 'Transfer input files failure at execution point slot1@e3.example.net using protocol https. Details: SSL certificate problem: unable to get local issuer certificate ( URL file = https://data.example.net/a.tgz )'
      - 'TransferError = "SSL certificate problem: self-signed certificate in certificate chain"'

  - id: url-plugin-missing
    category: transfer-plugin
    title: No transfer plug-in handles the kind of URL that the job uses
    confidence: high
    symptoms: [held, idle]
    when:
      - regex: 'plugin for type (?P<scheme>\S+) not found'
      - regex: URL transfers (?:are|were) disabled by
      - regex: 'user-supplied plugin \S+ not allowed'
      - regex: 'plugin \S+ is not operational'
      - fact: hold
        where: {code: '1[23]', subcode: '-100[12]'}
      - fact: unmatched
        where: {condition: '.*HasFileTransferPluginMethods.*'}
      - {regex: 'No plugin table defined'}
    explains: ['category:transfer-input', 'category:transfer-output', 'category:match-requirements', job-evicted, claim-released-under-job]
    explanation: >-
      Each kind of URL needs a plug-in on the execute host, and there is no working one for {scheme|this kind}.
    fix:
      - text: 'Check the spelling before "://" against what the pool offers:'
        command: condor_status -af HasFileTransferPluginMethods | sort | uniq -c
      - text: Install the plug-in on the execute hosts and add it to FILETRANSFER_PLUGINS.
        who: admin
    references: [src/condor_utils/file_transfer.cpp, src/condor_utils/condor_holdcodes.h]
    examples:
      - 'Failed to transfer files: FILETRANSFER:1:FILETRANSFER: plugin for type gsiftp not found!'

  - id: url-plugin-broken
    category: transfer-plugin
    title: A transfer plug-in crashed or gave no usable answer
    confidence: high
    symptoms: [held]
    when:
      - text: no valid classads in output file
      - text: did not report a TransferError message
      - regex: 'Multi-file plugin at \S+ did not produce valid response'
      - regex: 'file transfer plugin \S+ exited with code -?\d+, unable to open output file'
      - text: exited unexpectedly without producing an error message
      - regex: 'exit by signal \d+ from \S+plugin'
      - fact: hold
        where: {code: '1[23]', subcode: '-100[34]'}
    explains: ['category:transfer-input', 'category:transfer-output', job-evicted, claim-released-under-job]
    explanation: >-
      The plug-in ended without reporting on the transfer. It probably lacks an interpreter or a library on the
      execute host, or has a bug.
    fix:
      - text: >-
          Run the plug-in on that execute host with -classad, and look for its error output in the StarterLog.
        who: admin
    references: [src/condor_utils/file_transfer.cpp]
    examples:
      - 'Error: file transfer plugin /opt/site/box_plugin.py exited (exit code 1), no valid classads in output file /scratch/dir_9/.box_plugin.py.out'

  - id: url-s3-keys
    category: transfer-plugin
    title: HTCondor cannot sign the job's S3 URL
    confidence: high
    symptoms: [held, cannot-submit]
    when:
      - regex: 'URLs require \S*access_key'
      - regex: unable to read from (?:access key|secret key|security token) file
      - regex: '(?:access|secret) key file not defined'
      - text: Failure when signing URL
      - text: invalid format for domain-based buckets
    explains: ['category:transfer-input', 'category:transfer-output', dag-node-not-submitted]
    explanation: >-
      An s3:// or gs:// URL is signed on the submit host with keys read from two files. A file is not named or not
      readable, or the URL is not in a form that can be signed.
    fix:
      - text: 'Name both files in the submit file:'
        submit: |-
          aws_access_key_id_file = $ENV(HOME)/.s3/access_key
          aws_secret_access_key_file = $ENV(HOME)/.s3/secret_key
    references: [src/condor_utils/submit_utils.cpp, src/condor_utils/AWSv4-utils.cpp]
    examples:
      - 'ERROR: [s3|gs]:// URLS require [s3|aws|gs]_secret_access_key_file to be set.'

  - id: url-transfer-failed
    category: transfer-plugin
    title: A transfer by URL failed
    confidence: medium
    general: true
    symptoms: [held]
    when:
      - fact: transfer
        where: {protocol: '.+'}
        also: using protocol|URL file|non-zero exit
      - regex: files failure at .{0,200}using protocol
      - regex: 'non-zero exit ?\(-?\d+\) from \S+'
      - text: Pelican Client Error
      - regex: '\( ?URL file = \w'
      - regex: 'FILETRANSFER: Multiple file (?:down|up)load failed'
      - regex: '(?:stash|osdf|pelican|curl|xrootd|xroot)_plugin\b.{0,60}(?:failed|error)'
        not: '-classad'
      - regex: '(?:stashcp|pelican object (?:get|put|copy))\b.{0,60}(?:failed|error)'
        confidence: low
      - said: '(?:osdf|pelican|stashcache|transfer plug-?in)\b.{0,50}(?:fails|failed|failing|failure|broken)'
        confidence: low
      - {said: '(?:downloads?|uploads?|transfers?) (?:from|to|via|through) (?:the )?(?:osdf|pelican|stash\w*|s3)\b[^.?]{0,30}(?:fail|times? out|timed out|hang|stall)|(?:curl|https?|s3|stash|osdf|transfer)[ _]plug-?in (?:does not|doesn.t|cannot|crash|hang|times out)', confidence: low}
      - {said: '\b(?:osdf|stash|pelican|s3|gs|davs?)://\S', also: '\bheld\b|on hold|fail|flaky|time[sd]? ?out', confidence: low}
      - regex: 'TransferError = "[^"]'
    explains: [input-transfer-failed, output-transfer-failed, job-evicted]
    explanation: >-
      The plug-in that moves this URL on the execute host reported an error. Its own words follow "Details" or
      "Error" in the full hold reason.
    fix:
      - text: 'Try the same URL from the submit host. If it works there, release the job:'
        command: condor_release {job}
    ask: [hold-reason, submit-file, starter-log]
    references: [src/condor_utils/file_transfer.cpp, src/condor_shadow.V6.1/baseshadow.cpp]
    examples:
      - 'Transfer input files failure at execution point slot1@e3.example.net using protocol dav. Details: unexpected reply'
      - "Some jobs are held on pelican://data.example.edu/lab/a.h5 every night."
      - 'TransferError = "Unrecognized transfer encoding"'
harmless:
  - id: plugin-probe-skipped
    when:
      - regex: 'FILETRANSFER: (?:Failed to execute|No output from) \S+(?: -classad|, ignoring)'
        not: non-zero exit|plugin for type|Failed to transfer files|failed to (?:send|receive) file|files failure
      - text: 'FILETRANSFER: failed to add plugin'
    why: An optional transfer plug-in is not installed. That matters only to a job that uses its kind of URL.
    examples:
      - '03/04/25 10:00:01 (pid:77) FILETRANSFER: Failed to execute /usr/libexec/condor/box_plugin.py -classad: No such file or directory skipping'
