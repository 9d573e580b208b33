# Credentials that HTCondor keeps for jobs: the credd and its monitors.
schema: 1
causes:
  - id: credd-unreachable
    category: credential
    title: The job needs a stored credential, but the credential daemon cannot be reached
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: Can't find address of (?:local )?credd
      - regex: 'locate\(credd\) failed'
      - text: startCommand to CredD failed
      - text: could not find local CredD
      - regex: 'startCommand\(CREDD_CHECK_CREDS\) failed'
      - text: Failed to query OAuth from the CredD
      - regex: Unable to (?:locate|connect to) (?:local )?credd
      - regex: '(?:could not locate|Failed to connect to) CredD'
    explains: [dag-node-not-submitted, credential-not-stored, 'category:submit-error', 'category:daemon-down']
    explanation: >-
      The submit file or the site's configuration asks for OAuth or Kerberos credentials. Those are kept by
      condor_credd, which is not running or not set up on this submit host.
    fix:
      - text: If the job needs no token, take out use_oauth_services.
      - text: Otherwise install a credmon, add CREDD to DAEMON_LIST and restart HTCondor.
        who: admin
    references: [src/condor_utils/submit_utils.cpp, src/condor_utils/store_cred.cpp]
    examples:
      - "Failed to process job credential requests: 'Can't find address of credd ap2.example.net'; BAILING OUT."
      - "Failed to process job credential requests (1): 'CRED: locate(credd) failed!"
      - 'htcondor2.HTCondorException: could not locate CredD'

  - id: credential-producer-failed
    category: credential
    title: The program that fetches your credential at submission failed
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: 'ERROR: \(-?\d+\) invoking (?P<path>\S+)'
      - regex: 'failed to read any data from (?P<path>\S+)!'
      - regex: 'credential requests.{0,12}(?:Failed to run ''|''\S+'' failed: exit code)'
      - regex: '(?:condor_vault_storer|htgettoken)\b.{0,80}(?:fail|error)'
      - regex: 'Failed attempting \W?htgettoken'
    explains: [dag-node-not-submitted, credential-not-stored, 'category:submit-error']
    explanation: >-
      condor_submit runs {path|a site program} to get a Kerberos ticket or a token for the job, and it gave none.
      Usually your own log-in has expired, or the program is not available here, as in a container.
    fix:
      - text: Log in again in your site's way (for Kerberos, kinit) and submit from the same shell.
      - text: >-
          If that does not help, run the program named by SEC_CREDENTIAL_PRODUCER or SEC_CREDENTIAL_STORER as that
          user to see its error.
        who: admin
    references: [src/condor_utils/submit_utils.cpp, 'V8_8_17:src/condor_submit.V6/submit.cpp']
    examples:
      - 'ERROR: failed to read any data from /usr/local/bin/site_krb_credential!'
      - "PermissionError: Failed attempting 'htgettoken -a vault.example.edu'"

  - id: oauth-login-needed
    category: credential
    title: You must log in to the token service before this job can be submitted
    confidence: high
    symptoms: [cannot-submit]
    when:
      - regex: 'Failed to submit job\(s\) due to credential setup'
      - regex: 'Please visit: https?://\S+/key/'
    explains: [dag-node-not-submitted, 'category:submit-error']
    explanation: The job asks for an OAuth token that HTCondor does not hold for you yet.
    fix:
      - text: Open the link that condor_submit prints, log in to each service shown, and submit again.
    references: [src/condor_dagman/dagman_submit.cpp, src/condor_utils/submit_utils.cpp]
    examples:
      - |
        Hello, kim.
        Please visit: https://ap2.example.net/key/0a1b2c

  - id: oauth-request-mismatch
    category: credential
    title: The token that the job asks for does not fit what the submit host offers or holds
    confidence: high
    symptoms: [cannot-submit]
    when:
      - text: did not match requested scopes or audience
      - regex: credentials? (?:exist|stored|found).{0,40}(?:do not|does not|don't) match the request
      - regex: 'You must specify \S+ to use OAuth service'
      - regex: 'OAuth error: \w'
        confidence: medium
      - regex: 'check_creds: ERROR: \S+ not configured for service|_CLIENT_ID not set in config|request for a token from provider \S+ is denied'
        confidence: medium
    explains: [dag-node-not-submitted, credential-not-stored, 'category:submit-error']
    explanation: >-
      HTCondor keeps one token for each service and handle. The request names a service that is not set up, leaves
      out a required setting, or wants other scopes than the stored token has.
    fix:
      - text: >-
          Check the service's name and its _oauth_permissions and _oauth_resource lines against your site's guide.
          For different scopes, add a handle of your own to those names.
    ask: [submit-file, credd-log]
    references: [src/condor_utils/store_cred.cpp, src/condor_utils/submit_utils.cpp]
    examples:
      - "Failed to process job credential requests: 'OAuth error: Credential was found but it did not match requested scopes or audience'; BAILING OUT."

  - id: credmon-not-answering
    category: credential
    title: The credential monitor did not prepare the job's credential in time
    confidence: high
    symptoms: [cannot-submit, held]
    when:
      - text: credmon did not process credentials within
      - text: credential is stored, but it has not yet been processed
      - regex: credmon failed to (?:produce file|store the)
      - regex: 'failed to signal \w+ credmon'
      - text: User credentials not up-to-date
        confidence: low
      - regex: 'CREDMON: .{0,40}never (?:created|produced)'
      - regex: 'User credentials unavailable after \d+ minutes'
      - regex: 'Failed to (?:renew|refresh) \S+ tokens? for user|Failed to renew SciToken for user|Exception occurred when refreshing access token|Token issuer \S+ failed to|_CREDMON_PRIVATE_KEY .{0,100}not found|vault_(?:token|url) missing from'
        confidence: medium
    explains: [dag-node-not-submitted, credential-not-stored, 'category:submit-error']
    explanation: >-
      The credd stores a credential, and a separate credmon turns it into one that jobs can use. The credmon is
      not running, or cannot reach the service that issues it.
    fix:
      - text: Check that the credmon is running, and read its log in HTCondor's log folder.
        who: admin
    ask: [credd-log, master-log]
    references: [src/condor_utils/store_cred.cpp, src/condor_utils/credmon_interface.cpp, src/condor_starter.V6.1/jic_shadow.cpp]
    examples:
      - 'ERROR: store_cred of Kerberos credential failed - The credmon did not process credentials within the timeout period'
      - '03/02/25 10:00:00 ERROR "User credentials unavailable after 10 minutes" at line 90 in file main.cpp'
      - '2025-03-02 10:00:00,120 - ERROR - Failed to refresh box tokens for user kim'

  - id: job-credential-unavailable
    category: credential
    title: The job's stored credential was not there when the job came to start
    confidence: high
    symptoms: [held]
    when:
      - text: Job credentials are not available
      - text: Failed to receive user credentials
      - text: Shadow failed to provide credential for service
      - regex: Failed to (?:get|fetch|obtain|load) (?:the )?(?:user|job|oauth2?|kerberos) cred
    explains: ['category:claim-lost']
    explanation: >-
      The job was submitted with a token or Kerberos credential that the submit host no longer has. It expired,
      was cleaned away, or was never stored, as can happen with the Python bindings.
    fix:
      - text: >-
          Submit any small job that asks for the same credential with condor_submit, which stores it afresh. Then
          release this one:
        command: condor_release {job}
    references: [src/condor_starter.V6.1/jic_shadow.cpp]
    examples:
      - HoldReason = "Job credentials are not available"

  - id: windows-password-not-stored
    category: credential
    title: HTCondor does not have your current Windows password
    confidence: high
    symptoms: [cannot-submit, held]
    when:
      - text: No credential stored for
      - regex: Could not locate (?:valid )?credential for user
      - text: A credential is stored, but it is invalid
      - text: run_as_owner requires a valid CREDD_HOST
    explains: ['category:submit-error', 'category:user-mapping']
    explanation: >-
      On Windows, HTCondor needs your password to act as you, and needs it again whenever you change it. A job
      with run_as_owner also needs a credd that the whole pool uses (CREDD_HOST).
    fix:
      - text: Run "condor_store_cred add" on the submit host, and enter the password when asked.
    references: [src/condor_submit.V6/submit.cpp, src/condor_utils/store_cred.cpp]
    examples:
      - 'ERROR: No credential stored for kim@LAB'

  - id: credential-not-stored
    category: credential
    title: HTCondor could not store the job's credential
    confidence: medium
    general: true
    symptoms: [cannot-submit]
    when:
      - text: Failed to process job credential requests
      - text: Failed to produce job credentials
      - regex: 'store_cred(?: of \w+ credential)?:? failed'
        not: pool
      - regex: 'STORE_CRED: (?:Failed|Unable)'
      - regex: 'SEC_CREDENTIAL_DIRECTORY\w* (?:is )?not defined'
      - regex: 'No credential supplied but SEC_CREDENTIAL_PRODUCER|(?:attempting to create OAuth cred subdir|could not parse cred (?:from|for))|CREDS: failed to read securely|\bCRED:\d+:(?:Cannot open|Failed to read)'
    explains: [dag-node-not-submitted, submit-failed]
    explanation: >-
      Before it queues the job, condor_submit hands a token or Kerberos ticket to the credd, and that step failed.
    fix:
      - text: Log in again in your site's way (for Kerberos, kinit) and submit once more.
    ask: [exact-error, credd-log]
    references: [src/condor_utils/submit_utils.cpp, src/condor_utils/store_cred.cpp]
    examples:
      - 'ERROR: store_cred failed!'
