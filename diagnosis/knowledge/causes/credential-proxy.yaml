# The job's own X.509 proxy, bearer token or Kerberos ticket.
schema: 1
causes:
  - id: proxy-missing
    category: credential
    title: The job's X.509 proxy is missing or unreadable
    confidence: high
    symptoms: [cannot-submit, held]
    when:
      - text: unable to read proxy file
      - text: Can't determine proxy filename
      - text: X509 user proxy is required for this job
      - regex: 'Can''t open "(?P<path>[^"]*(?:x509|proxy)[^"]*)" with flags 0+\b'
      - regex: 'reading from(?: file)? (?P<path>\S*(?:x509up|proxy)\S*?):? \(errno (?:2|13)\)'
      - regex: '(?P<path>\S*x509up_u\d+)\W{0,3}.{0,30}(?:No such file|not found|does not exist|doesn''t exist)'
        not: GSI:|AUTHENTICATE|globus_
      - regex: '(?:No such file or directory|not found|does not exist)\W{1,4}(?P<path>\S*x509up_u\d+)'
        not: GSI:|AUTHENTICATE|globus_
      - regex: "(?:Couldn't|Could not|Unable to|cannot) find (?:a )?valid proxy"
        not: GSI:|AUTHENTICATE|globus_
      - text: Proxy not found
        confidence: medium
      - regex: '(?:Failed to|Error) (?:read|open|import|acquir\w+|get expiration time of) (?:the )?(?:user |x509 |job )?proxy'
        not: http|squid|proxy-connect
      - text: invalid proxy file
      - regex: x509userproxy (?:is )?not (?:set|defined)
        confidence: medium
      - fact: hold
        where: {code: 4}
        not: expire
        confidence: medium
      - text: Failed to read job proxy
      - text: Unable to determine proxy expiration time
      - regex: '(?:Proxy (?:certificate|file)|X509_USER_PROXY) (?:''\S+'' )?(?:is )?(?:does not exist|not (?:present|set|defined|available|readable))'
        confidence: medium
      - regex: '(?:No valid|Could not (?:read|find)(?: an?)?) (?:credential|bearer token|token)\W.{0,20}\bx\.?509 proxy|token and proxy not found|ARC job has no credentials|Failed to get identity of proxy'
        confidence: medium
      - {regex: 'due to (?:an? )?(?:missing|no) (?:user |x509 |job )?proxy', confidence: medium}
    explains: [dag-node-not-submitted, 'category:transfer-input', 'category:submit-error', 'category:authentication']
    explanation: >-
      The job uses a grid proxy, and HTCondor found no valid one in {path|the file where it looked}. It tries
      x509userproxy, then $X509_USER_PROXY, then /tmp/x509up_uUID; a file in /tmp exists only on the host where
      you made it.
    fix:
      - text: >-
          Make a proxy with "voms-proxy-init -voms YOUR_VO", in a place that the schedd can read, and name it in
          x509userproxy.
      - text: If the job needs no proxy, take out x509userproxy and use_x509userproxy.
    ask: [proxy-info, submit-file]
    references: [src/condor_utils/submit_utils.cpp, src/condor_utils/globus_utils.cpp]
    examples:
      - 'Submitting job(s)ERROR: unable to read proxy file'
      - 'ERROR: Can''t open "/tmp/x509up_u4021"  with flags 00 (No such file or directory)'
      - 'Transfer input files failure at access point ap2 while sending files to execution point slot1@e3.example.net. Details: reading from file /tmp/x509up_u4021: (errno 2) No such file or directory'
      - 'ERROR: X509_USER_PROXY is not set'
      - "HoldReason = \"CE job in status 1 put on hold by SYSTEM_PERIODIC_HOLD due to missing user proxy.\""
    counter_examples:
      - '03/02/25 10:00:00 CCB: failed to read proxy-connect request from <192.0.2.9:40112>'

  - id: proxy-expired
    category: credential
    title: The job's X.509 proxy has expired or is about to
    confidence: high
    symptoms: [cannot-submit, held]
    when:
      - regex: proxy (?:certificate |credential |file )?(?:has |is |was )?(?:already )?expired
        also: error|hold|held|fail|exception
      - regex: proxy (?:certificate |credential |file )?(?:has |had |is |was )?(?:already )?expired
        not: '\b(?:if|when|once|whether|case)\b'
        confidence: medium
      - regex: 'x509up_u\d+.{0,60}expired|expired.{0,60}x509up_u\d'
        confidence: medium
      - text: proxy lifetime too short
      - regex: Proxy (?:is )?(?:about to expire|almost(?:ed)? expired)
      - regex: expired (?:user |x509 |voms |grid )?proxy
        confidence: medium
      - text: held job due to expired user proxy
      - regex: 'The proxy credential: .{0,200}expired'
      - regex: Not enough time left on (?:the |your )?proxy
      - regex: '^\W*timeleft ?: 0?0:00:00'
        confidence: medium
      - regex: 'Proxy (?:is )?not (?:valid in|long lived enough)|proxy near expiration|Could not get a proxy valid for at least'
        confidence: medium
      - said: '\bprox(?:y|ies) (?:then |often |sometimes )?(?:expires?|runs? out|ran out) (?:while|before|during|after)|\bprox(?:y|ies) (?:is|are|was|were) (?:not|never|no longer) (?:being )?(?:renewed|refreshed)'
        confidence: medium
      - regex: '(?:due to|because of) (?:\w+ )?proxy expir'
      - {fact: policy-text, where: {expression: '[^|]*x509UserProxyExpiration[^|]*'}, confidence: medium}
    explains: [dag-node-not-submitted, 'category:submit-error', 'category:authentication', 'category:grid', 'category:job-policy', 'category:transfer-plugin', 'category:job-failed', time-limit-policy]
    explanation: A proxy lasts only hours or days, and must stay valid for as long as the job waits and runs.
    fix:
      - text: >-
          Make a new one in the same file with "voms-proxy-init -voms YOUR_VO -valid 96:00". Then submit again, or
          release the job if it is held.
    ask: [proxy-info]
    references: [src/condor_utils/submit_utils.cpp, src/condor_gridmanager/condorjob.cpp]
    examples:
      - 'Submitting job(s)ERROR: proxy has expired'
      - HoldReason = "Proxy about to expire"
      - HoldReason = "HTCondor-CE held job due to expired user proxy."
      - 'ERROR: Proxy not valid in 12 hours, only 310 seconds left'
      - 'The proxy runs out while the jobs are still waiting in the queue.'
      - "RemoveReason = \"Job removed because of proxy expiry\""
      - "RemoveReason = \"The job attribute PeriodicRemove expression 'x509UserProxyExpiration < time()' evaluated to TRUE\""
    counter_examples:
      - What happens if the proxy expired while the job was waiting?

  - id: proxy-not-usable
    category: credential
    title: The job's proxy could not be passed on, or lacks what the service needs
    confidence: medium
    symptoms: [held, failed]
    when:
      - regex: '(?:proxy delegation|job_refresh_proxy\(\)|download_proxy\(\)) failed'
      - regex: '(?:delegation|delegate\w*\(\)) failed'
        also: proxy|x509
      - regex: Failed to (?:delegate|send delegated|receive delegated|refresh|renew|retrieve) (?:the |user |x509 )?proxy
      - regex: '(?:VOMS extension not found|VOMS attributes? (?:are |is )?(?:missing|expired)|Cannot verify AC signature|User unknown to this VO)'
      - regex: 'my-?proxy\S*\b.{0,80}(?:failed|error|no credentials)|(?:problems?|error|failed|not been|impossible to).{0,40}my-?proxy'
      - text: held job due to missing user proxy
      - regex: '(?:Failed to push|Failure when renewing|Impossible to retrieve) (?:\w+ ){0,2}proxy|Failed to get voms info of proxy|Could not retrieve VOMS|ee key too small'
    explains: ['category:grid', 'category:transfer-input']
    explanation: >-
      The proxy exists, but a step that copies, renews or checks it failed. It may have no VO attributes,
      attributes that ran out before the proxy did, or too short a key.
    fix:
      - text: Make a new one with "voms-proxy-init -voms YOUR_VO", and submit again.
    ask: [proxy-info, shadow-log]
    references: [src/condor_utils/globus_utils.cpp, src/condor_gridmanager/arcjob.cpp]
    examples:
      - '03/04/25 10:00:01 [4410] (310.0) proxy delegation failed: unexpected reply'

  - id: job-has-no-grid-credential
    category: credential
    title: The job reached the storage service without a valid proxy or token
    confidence: medium
    symptoms: [failed]
    when:
      - text: 'Auth failed: No protocols left to try'
      - regex: '\[FATAL\] Auth failed'
      - regex: '\[3010\] .{0,80}(?:permission denied|unauthorized identity|not authorized)'
      - regex: Could not load (?:the )?user credentials
      - regex: No (?:valid )?(?:grid |voms |x509 )proxy (?:was )?(?:found|available)
    explains: ['category:job-failed', 'category:authentication', output-file-missing]
    explanation: >-
      The storage server asked the job who it is, and got no answer that it accepts. A credential on the submit
      host does not travel with the job unless the submit file asks for that.
    fix:
      - text: 'Make a fresh proxy and have HTCondor send it:'
        submit: use_x509userproxy = true
    ask: [proxy-info, submit-file]
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - 'Error in <TNetXNGFile::Open>: [FATAL] Auth failed: No protocols left to try'

  - id: token-file-missing
    category: credential
    title: The job's bearer token file is missing or unusable
    confidence: high
    symptoms: [cannot-submit, held]
    when:
      - text: No Scitokens filename specified
      - text: Failed to provide GAHP with token
      - text: Unable to open credential file
      - regex: 'requested by \$_CONDOR_CREDS not set'
      - text: Unable to parse token as JSON
      - regex: '(?:Can''t open|Failed to (?:open|read)|reading from(?: file)?) \W?\S*/bt_u\d+'
      - regex: '(?:Failed|Unable) to (?:read|open|find|load) (?:the )?(?:scitokens?|bearer token)(?: file)?'
        not: library
        confidence: medium
      - regex: '(?:credential|token) is required.{0,60}(?:not discovered|not found|not provided)|failed to (?:find|get|retrieve) (?:or generate )?(?:a )?token'
        also: 'using protocol|URL file|FILETRANSFER:|_plugin\b|pelican(?::/| client| object)|osdf:|stash:|stashcp'
        confidence: medium
    explains: [dag-node-not-submitted, 'category:submit-error', 'category:transfer-plugin', 'category:transfer-input', 'category:grid']
    explanation: The job, or a transfer made for it, needs a token, and there is none where HTCondor looked.
    fix:
      - text: >-
          Get a token in your site's usual way and name its file in scitokens_file. If the submit host issues the
          tokens, name the service in use_oauth_services instead.
    ask: [submit-file, hold-reason]
    references: [src/condor_utils/submit_utils.cpp, src/condor_filetransfer_plugins/multifile_curl_plugin.cpp]
    examples:
      - 'ERROR: No Scitokens filename specified. Expected either scitokens_file command or the BEARER_TOKEN_FILE environment variable to be set.'

  - id: job-token-expired
    category: credential
    title: The job's access token has expired
    confidence: medium
    symptoms: [held, failed]
    when:
      - regex: '(?:scitokens?|bearer token|access token|refresh token|vault token|oauth token)\b.{0,30}(?:expired|revoked)'
        not: AUTHENTICATE|SECMAN|IDTOKEN
      - regex: token (?:has |is )?expired
        also: 'using protocol|URL file|FILETRANSFER:|_plugin\b|pelican(?::/| client| object)|osdf:|stash:|stashcp'
      - text: invalid_grant
        also: token|oauth|vault|credmon
      - said: '\b(?:access|bearer|vault|oauth) tokens?\b|scitokens?\b'
        also: 'only valid|short[ -]lived|lifetime|expir|refresh|renew'
        with: '\bjobs?\b.{0,60}(?:fail|held|cannot|can''t|die)'
        confidence: low
    explains: ['category:transfer-plugin', 'category:job-failed']
    explanation: >-
      Access tokens last minutes or hours. One that is sent as a plain file is not renewed, and the credmon can
      renew one only while its refresh token is valid.
    fix:
      - text: >-
          Log in to the token service again and resubmit. Where the site supports it, ask for the token with
          use_oauth_services, so that HTCondor keeps it fresh.
    ask: [submit-file, credd-log]
    references: [src/condor_utils/store_cred.cpp]
    examples:
      - 'upload failed: the access token has expired'
      - "Long jobs fail at the upload, because the bearer token has a lifetime of twenty minutes."

  - id: kerberos-ticket-missing
    category: credential
    title: Your Kerberos ticket is missing or has expired
    confidence: medium
    symptoms: [cannot-submit, failed, held]
    when:
      - regex: No (?:Kerberos )?credentials cache (?:file )?found|No Kerberos credentials available|Credentials cache (?:file |keyring )?'[^']+' not found
        not: AUTHENTICATE|AUTH_ERROR
      - text: Ticket expired
        not: AUTHENTICATE|AUTH_ERROR
      - regex: "aklog: (?:Couldn't|can't|unable)"
      - said: '(?:kerberos|krb5?|afs) (?:ticket|token|credential)s? (?:\w+ ){0,2}(?:expire|ran out|runs out|missing|invalid)'
    explains: ['category:submit-error', 'category:job-failed', credential-producer-failed]
    explanation: >-
      This pool passes your Kerberos ticket on to jobs, which use it to reach AFS and other services. There was no
      valid one.
    fix:
      - text: Run kinit (and aklog, for AFS) in the shell or container that you submit from, then submit again.
      - text: If only long jobs fail, the ticket ran out on the way. Ask your administrator how this pool renews tickets.
    ask: [kerberos-tickets]
    references: [src/condor_utils/submit_utils.cpp]
    examples:
      - 'klist: No credentials cache found (filename: /tmp/krb5cc_4021)'

  - id: credential-trouble
    category: credential
    title: The job's credential is probably missing or no longer valid
    confidence: low
    general: true
    symptoms: [held, cannot-submit, failed]
    when:
      - said: '(?:x509|x\.509|voms|grid|user) proxy\b.{0,50}(?:expir|missing|invalid|not (?:found|valid|set|transferr?ed|forwarded|copied|available))'
      - said: '(?:no|without an?|missing|invalid) (?:valid )?(?:x509|x\.509|voms|grid) proxy'
      - said: '\b(?:credd|credmon)\b.{0,50}(?:fail|error|broke|crash|not running)'
      - regex: '\bCREDMON: .{0,60}(?:ERROR|fail)'
      - regex: 'voms-proxy-(?:init|info)\b.{0,60}(?:error|fail)'
      - regex: '(?:error|fail\w*|cannot|unable to|invalid)\b.{0,40}\b(?:(?:x\.?509|voms|grid|user) proxy|proxy (?:file|certificate|credential))'
      - regex: proxy (?:file )?(?:is )?(?:not valid|invalid)
        not: https?_proxy|squid
      - regex: '(?:error|fail\w*|cannot|unable to)\b.{0,40}\boauth2? (?:token|credential)'
      - regex: '/(?:oauth|krb)_credentials/\S+.{0,40}(?:No such file|not exist|denied)'
        confidence: medium
      - said: '\b(?:scitokens?|oauth tokens?|bearer tokens?|kerberos (?:ticket|credential)s?|credentials?) (?:\w+ ){0,2}(?:not|never|no longer) (?:being )?(?:renewed|refreshed|forwarded|delegated|stored|(?:passed|sent|copied) to the (?:job|worker))'
      - said: '\b(?:the|my|their|our) (?:\w+ )?token (?:had |has )?expired'
      - regex: 'Couldn''t find valid credentials to generate a proxy'
    explanation: >-
      The job needs a proxy, token or ticket of its own, apart from your log-in to HTCondor. The exact message
      will show which one and what is wrong with it.
    ask: [exact-error, submit-file, hold-reason]
    references: [src/condor_utils/store_cred.cpp]
    examples:
      - Jobs stop working after a day, and I think my grid proxy is not forwarded.
      - 'The Kerberos credentials are not forwarded to our batch jobs.'
requests:
  - id: proxy-info
    kind: command
    name: voms-proxy-info
    host: submit
    why: What "voms-proxy-info -all" says about your proxy and the time left on it (never send the proxy file itself)
    shown_by: [{regex: '^timeleft ?:'}]
