# Authentication with certificates, Kerberos and SciTokens.
schema: 1
causes:
  - id: ca-not-trusted
    category: authentication
    title: The other side's certificate was signed by an authority that is not trusted here
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: '\berr (?:2|18|19|20|21):(?:unable to|self.signed)'
      - regex: 'SSL: library failure: .*(?:certificate verify failed|unknown ca)|SSL Auth: Error loading (?:default )?CA file'
      - regex: 'unable to find the issuer certificate for your credential|unable to verify the server''s credential|because a signing policy file was not found'
      - regex: 'Can''t get the local trusted CA certificate|Cannot find trusted CA certificate|Client does not trust our certificate|The input token has an invalid length of: 0'
        confidence: medium
      - {regex: 'presented an untrusted (?:CA|host) certificate', confidence: medium}
      - regex: 'unable to get local issuer certificate|self.signed certificate in certificate chain'
        confidence: low
        not: 'plugin|curl|pelican|docker|pip'
      - said: '\bCA (?:cert\w*|bundle|files?|chain) (?:\w+ ){0,2}(?:missing|outdated|out of date|not (?:installed|trusted|present))'
        confidence: low
      - regex: '(?:Could not|Cannot|Unable to) (?:find|locate|load) (?:the |any )?(?:trusted )?CA cert|grid-security/certificates\W.{0,30}(?:No such file|not exist|not found)'
        confidence: medium
    explains: [cannot-connect, collector-unreachable, all-auth-methods-failed, authentication-failed,
      ssl-handshake-failed, gsi-failed]
    explanation: >-
      The side that checks the certificate lacks the authority's certificate, or an intermediate one, and breaks
      off. The other side often sees only an empty or failed handshake.
    ask: [tool-debug]
    fix:
      - text: >-
          Install or update the CA certificates on the side that checks, usually the client. HTCondor looks where
          AUTH_SSL_CLIENT_CAFILE and AUTH_SSL_CLIENT_CADIR point; GSI uses /etc/grid-security/certificates.
        who: admin
    references: ["src/condor_io/condor_auth_ssl.cpp", "V8_8_17:src/condor_io/condor_auth_x509.cpp"]
    examples:
      - |
        03/02/25 10:00:00 -Error with certificate at depth: 0
        03/02/25 10:00:00   err 20:unable to get local issuer certificate
        03/02/25 10:00:00 SSL Auth: SSL Authentication failed
      - 'The CA certificates are missing from our HTCondor submit container.'
      - "check_host.sh: Cannot find any CA certificates"

  - id: certificate-expired
    category: authentication
    title: A host certificate or a revocation list has expired
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: '\berr (?:10|12):(?:certificate|CRL) has expired|SSL: library failure: .*certificate expired'
      - regex: 'The available CRL has expired|Invalid CRL: '
      - regex: 'The certificate has expired|certificate has expired'
        confidence: medium
        not: 'proxy|x509up|plugin|curl|pelican|docker'
      - said: '\bhost ?cert\w* (?:\w+ ){0,3}expired'
        confidence: medium
    explains: [cannot-connect, collector-unreachable, all-auth-methods-failed, authentication-failed,
      ssl-handshake-failed, gsi-failed, ca-not-trusted]
    explanation: >-
      A certificate in the chain, or the authority's revocation list, is past its end date, so the handshake is
      refused.
    ask: [tool-debug]
    fix:
      - text: >-
          Check the end date with "openssl x509 -noout -enddate -in FILE". Renew the certificate, or refresh the
          lists with fetch-crl, then restart HTCondor.
        who: admin
    references: ["src/condor_io/condor_auth_ssl.cpp"]
    examples:
      - |
        03/02/25 10:00:00   err 10:certificate has expired
        03/02/25 10:00:00 SSL Auth: SSL Authentication failed

  - id: certificate-name-mismatch
    category: authentication
    title: The daemon's certificate is not for the host name that was used
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'Certificate subjectAltName does not match hostname|Certificate common name \(CN\), .* does not match host'
      - regex: 'host name in the certificate does not match any DNS name|is not currently trusted by you'
    explains: [cannot-connect, collector-unreachable, all-auth-methods-failed, authentication-failed,
      ssl-handshake-failed, gsi-failed]
    explanation: >-
      The client compares the name it connected to with those in the certificate. An alias, a short name or a bare
      address does not match.
    fix:
      - text: >-
          Connect by a name that the certificate lists, or have it issued again with the alias. HOST_ALIAS sets
          the name that a daemon advertises.
        who: admin
    references: ["src/condor_io/condor_auth_ssl.cpp", "V8_8_17:src/condor_io/condor_auth_x509.cpp"]
    examples:
      - '03/02/25 10:00:00 Certificate subjectAltName does not match hostname ce.example.edu.'

  - id: host-certificate-unreadable
    category: authentication
    title: The daemon cannot load its own certificate or key
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'Error loading (?:certificate|private key) from file|Error initializing server security context'
      - regex: 'remote \(server\) side was not able to acquire its credentials'
      - regex: '(?:Could not|Couldn''t|Unable to) (?:find|read|load|open) .{0,60}host(?:cert|key)\.pem'
    explains: [cannot-connect, all-auth-methods-failed, authentication-failed, ssl-handshake-failed, gsi-failed]
    explanation: >-
      The certificate or key file is missing or unreadable, or the two do not belong together, so the daemon
      cannot prove who it is.
    ask: [schedd-security]
    fix:
      - text: >-
          Check that both files exist and match, and that the key is readable by root alone. This shows their
          paths:
        who: admin
        command: condor_config_val AUTH_SSL_SERVER_CERTFILE AUTH_SSL_SERVER_KEYFILE
    references: ["src/condor_io/condor_auth_ssl.cpp"]
    examples:
      - '03/02/25 10:00:00 SSL Auth: Error loading private key from file'

  - id: ssl-handshake-failed
    category: authentication
    title: The SSL handshake failed
    confidence: medium
    general: true
    open: true
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'SSL Auth(?::|entication) .{0,30}fail|SSL: library failure|Error on check of peer certificate|SSL Auth: Anonymous client is not allowed'
    explains: [cannot-connect, authentication-failed]
    explanation: >-
      One side broke off the handshake, most often over a certificate that it cannot verify. Only that side's
      trace gives the reason.
    ask: [tool-debug, schedd-security]
    references: ["src/condor_io/condor_auth_ssl.cpp"]
    examples:
      - '03/02/25 10:00:00 SSL Auth: SSL Authentication fails; client status is -1; server status is 0; terminating'

  - id: gsi-failed
    category: authentication
    title: GSI authentication failed
    confidence: medium
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - {text: 'Condor GSI authentication failure', confidence: high}
      - {fact: stack, where: {subsystem: 'GSI', code: '500[24-9]'}}
      - regex: 'GSS Major Status: (?:Authentication Failed|Communications Error)|globus_gss_assist: Error during context init'
    explains: [cannot-connect, authentication-failed, all-auth-methods-failed]
    explanation: >-
      The X.509 handshake broke off. The last line of the Globus error chain is the reason: usually a missing CA
      certificate, an old revocation list or an expired credential on one side.
    ask: [tool-debug]
    fix:
      - text: >-
          Check your proxy with voms-proxy-info, and that /etc/grid-security/certificates is up to date on your
          machine.
      - text: 'Plan a move to tokens or SSL: HTCondor 10 has no GSI.'
        who: admin
    references: ["V8_8_17:src/condor_io/condor_auth_x509.cpp", "V10_0_9:docs/version-history/upgrading-from-9-0-to-10-0-versions.rst"]
    examples:
      - |
        03/02/25 10:00:00 Condor GSI authentication failure
        GSS Major Status: Authentication Failed
      - "AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using GSI|GSI:5004:Failed to authenticate"

  - id: kerberos-no-ticket
    category: authentication
    title: The client has no valid Kerberos ticket to authenticate with
    confidence: medium
    symptoms: [cannot-submit, tool-fails]
    when:
      - regex: '(?:KERBEROS|AUTH_ERROR):.{0,60}(?:No credentials cache|No Kerberos credentials|Ticket expired|credentials cache|Matching credential not found)'
        confidence: high
      - {text: 'Failed to authenticate using KERBEROS', confidence: low}
    explains: [cannot-connect, authentication-failed]
    explanation: >-
      The client has no Kerberos ticket that it can use. Tickets expire, and are often out of reach inside
      containers, cron jobs and old screen sessions.
    ask: [tool-debug]
    fix:
      - text: >-
          Run kinit, check the ticket with klist, and try again. In a container, KRB5CCNAME must name a cache that
          is visible there.
    references: ["src/condor_io/condor_auth_kerberos.cpp"]
    examples:
      - |
        03/02/25 10:00:00 KERBEROS: No credentials cache found
        AUTHENTICATE:1004:Failed to authenticate using KERBEROS

  - id: kerberos-service-principal
    category: authentication
    title: The daemon's Kerberos principal or keytab is wrong
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'Kerberos server authentication error|not found in Kerberos database|Unable to map Kerberos name'
        confidence: medium
      - regex: '(?:AUTH_ERROR|KERBEROS):.{0,60}(?:Key table|keytab|Cannot find KDC|Cannot contact any KDC)'
    explains: [cannot-connect, all-auth-methods-failed, authentication-failed, kerberos-no-ticket]
    explanation: >-
      The name that the client derived for the server is not known to the realm, or the server's keytab has no
      current key for it.
    ask: [tool-debug, schedd-security]
    fix:
      - text: >-
          Compare "klist -k" on the server with its name in DNS, and check the realm in krb5.conf on both sides.
        who: admin
    references: ["src/condor_io/condor_auth_kerberos.cpp"]
    examples:
      - |
        03/02/25 10:00:00 AUTH_ERROR: Key table entry not found
        AUTHENTICATE:1004:Failed to authenticate using KERBEROS

  - id: scitoken-rejected
    category: authentication
    title: The daemon could not validate the SciToken
    confidence: high
    symptoms: [cannot-submit, tool-fails, daemon-down, missing-slots]
    when:
      - regex: 'Failed to deserialize scitoken|Failed to verify token and generate ACLs|Failed to create SciTokens enforcer'
      - regex: 'SCITOKENS error: |Failed to decode a SciToken|Unable to retrieve token (?:expiration|issuer|subject)'
    explains: [cannot-connect, all-auth-methods-failed, authentication-failed, connection-not-authenticated,
      ssl-handshake-failed]
    explanation: >-
      The end of the line gives the reason. Usually the token has expired, its audience is not this server, or the
      server cannot fetch the issuer's public keys.
    fix:
      - text: Get a fresh token whose audience is this server and whose scopes allow the operation.
      - text: Check SCITOKENS_SERVER_AUDIENCE, and that the host can reach the issuer over HTTPS.
        who: admin
    references: ["src/condor_utils/condor_scitokens.cpp", "src/condor_io/condor_auth_ssl.cpp"]
    examples:
      - '03/02/25 10:00:00 SCITOKENS:2:Failed to verify token and generate ACLs: token verification failed: ''aud'' claim verification failed.'

  - id: scitoken-not-found
    category: authentication
    title: The client found no SciToken to present
    confidence: medium
    symptoms: [cannot-submit, tool-fails]
    when:
      - regex: 'Failed to open scitoken file|Token discovery failure|No SciToken file provided'
    explains: [cannot-connect, all-auth-methods-failed, authentication-failed, no-common-auth-method]
    explanation: >-
      HTCondor looks in SCITOKENS_FILE, BEARER_TOKEN and BEARER_TOKEN_FILE, then for a file named bt_u followed by
      your uid. None held a usable token.
    ask: [tool-debug]
    fix:
      - text: Fetch a token, and set BEARER_TOKEN_FILE to the file that holds it.
    references: ["src/condor_utils/condor_scitokens.cpp", "src/condor_io/condor_auth_ssl.cpp"]
    examples:
      - '03/02/25 10:00:00 Failed to open scitoken file ''/tmp/tok_kim'': 2 (No such file or directory)'
