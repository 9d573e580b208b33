openapi: 3.1.0
info:
  title: Condor Desk
  description: >-
    Diagnoses HTCondor support tickets and drafts the replies. Ids are opaque strings.
    Keys and enum values may be added to any answer.

paths:
  /api/v1/diagnose:
    post:
      operationId: diagnose
      summary: Diagnose a ticket at once, storing nothing
      tags: [Tickets]
      security: [token: [diagnose]]
      requestBody: &message {$ref: "#/components/requestBodies/Message"}
      responses:
        "200":
          description: The report.
          content: {application/json: {schema: {$ref: "#/components/schemas/Report"}}}
        4XX: &refused {$ref: "#/components/responses/Refused"}
        "503": &unavailable {$ref: "#/components/responses/Unavailable"}

  /api/v1/tickets:
    post:
      operationId: createTicket
      summary: Store a ticket and queue its diagnosis
      description: >-
        An `external_id` that is in use gives that ticket again if the content is the same, and
        409 if it is not. A raw mail joins the ticket that its references name.
      tags: [Tickets]
      security: [token: [write]]
      parameters:
        - &wait {$ref: "#/components/parameters/wait"}
        - &idempotency {$ref: "#/components/parameters/Idempotency-Key"}
      requestBody: *message
      responses: &accepted
        "200": {$ref: "#/components/responses/Ready"}
        "202": {$ref: "#/components/responses/Accepted"}
        4XX: *refused
        "503": *unavailable
    get:
      operationId: listTickets
      summary: List tickets, newest first
      description: Filters match exactly, and combine.
      tags: [Tickets]
      security: [token: [read]]
      parameters:
        - {name: status, in: query, schema: {type: string, enum: [queued, ready, failed]}}
        - {name: stage, in: query, schema: {type: string, enum: [needs-us, waiting, closed]}}
        - name: verdict
          in: query
          schema: {type: string, enum: [diagnosed, needs-info, no-fault, out-of-scope]}
        - {name: cause, in: query, description: The top cause's id., schema: {type: string}}
        - {name: channel, in: query, schema: {type: string}}
        - {name: requester, in: query, schema: {type: string}}
        - {name: owner, in: query, schema: {type: string}}
        - {name: external_id, in: query, schema: {type: string}}
        - &limit {$ref: "#/components/parameters/limit"}
        - &after {$ref: "#/components/parameters/after"}
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                allOf: &page [$ref: "#/components/schemas/Page"]
                properties: {items: {items: {$ref: "#/components/schemas/TicketSummary"}}}
        4XX: *refused
        "503": *unavailable

  /api/v1/tickets/{id}:
    parameters: [&id {$ref: "#/components/parameters/id"}]
    get:
      operationId: getTicket
      summary: Read a ticket and its report
      tags: [Tickets]
      security: [token: [read]]
      parameters: [*wait]
      responses:
        "200":
          description: The ticket.
          content: &ticket {application/json: {schema: {$ref: "#/components/schemas/Ticket"}}}
        4XX: *refused
        "503": *unavailable
    delete:
      operationId: eraseTicket
      summary: Erase a ticket for good
      tags: [Tickets]
      security: [token: [admin]]
      responses:
        "204": {description: Erased. Polling and importing do not bring it back.}
        4XX: *refused
        "503": *unavailable

  /api/v1/tickets/{id}/messages:
    parameters: [*id]
    post:
      operationId: addMessage
      summary: Add a follow-up, and diagnose the whole thread again
      tags: [Tickets]
      security: [token: [write]]
      parameters: [*wait, *idempotency]
      requestBody: *message
      responses: *accepted

  /api/v1/tickets/{id}/reply:
    parameters: [*id]
    post:
      operationId: sendReply
      summary: Send the draft, or your own text, through the ticket's channel
      description: >-
        409 if `revision` is stale, or if the ticket has no channel. The same request twice
        sends once.
      tags: [Tickets]
      security: [token: [send]]
      parameters: [*wait]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewReply"}}}
      responses:
        "200":
          description: The reply has been sent.
          content: &reply {application/json: {schema: {$ref: "#/components/schemas/Reply"}}}
        "202": {description: "The reply is in the outbox: see its `state`.", content: *reply}
        4XX: *refused
        "503": *unavailable

  /api/v1/tickets/{id}/waived/{request_id}:
    parameters:
      - *id
      - name: request_id
        in: path
        required: true
        description: The id of one of the report's requests.
        schema: {type: string}
    put:
      operationId: waiveRequest
      summary: Stop making a request
      tags: [Tickets]
      security: [token: [write]]
      parameters: [*wait]
      responses: *accepted
    delete:
      operationId: restoreRequest
      summary: Make a waived request again
      tags: [Tickets]
      security: [token: [write]]
      parameters: [*wait]
      responses: *accepted

  /api/v1/tickets/{id}/collector:
    parameters: [*id]
    get:
      operationId: getCollector
      summary: Get the shell scripts that collect what the report asks for
      tags: [Tickets]
      security: [token: [read]]
      responses:
        "200":
          description: One script for each host.
          content:
            application/json:
              schema:
                allOf: *page
                properties: {items: {items: {$ref: "#/components/schemas/Script"}}}
        4XX: *refused
        "503": *unavailable

  /api/v1/tickets/{id}/feedback:
    parameters: [*id]
    post:
      operationId: giveFeedback
      summary: Confirm, pick or reject a cause
      description: The ticket is diagnosed again, and the verdict holds through its follow-ups.
      tags: [Tickets]
      security: [token: [write]]
      parameters: [*wait]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewFeedback"}}}
      responses:
        "200": {$ref: "#/components/responses/Ready"}
        "202": {$ref: "#/components/responses/Accepted"}
        4XX: *refused
        "503": *unavailable

  /api/v1/tickets/{id}/similar:
    parameters: [*id]
    get:
      operationId: listSimilar
      summary: List the tickets most like this one, with what fixed them
      description: They are other people's tickets, so show them to staff only.
      tags: [Tickets]
      security: [token: [read]]
      responses:
        "200":
          description: Up to ten, closest first.
          content:
            application/json:
              schema:
                allOf: *page
                properties: {items: {items: {$ref: "#/components/schemas/SimilarTicket"}}}
        4XX: *refused
        "503": *unavailable

  /api/v1/incidents:
    get:
      operationId: listIncidents
      summary: List the incidents, newest first
      tags: [Tickets]
      security: [token: [read]]
      parameters:
        - {name: state, in: query, schema: {type: string, enum: [open, all], default: open}}
        - *limit
        - *after
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                allOf: *page
                properties: {items: {items: {$ref: "#/components/schemas/Incident"}}}
        4XX: *refused
        "503": *unavailable

  /api/v1/channels:
    get:
      operationId: listChannels
      summary: List the channels and their health
      tags: [Operations]
      security: [token: [admin]]
      responses:
        "200":
          description: All channels.
          content:
            application/json:
              schema:
                allOf: *page
                properties: {items: {items: {$ref: "#/components/schemas/Channel"}}}
        4XX: *refused
        "503": *unavailable

  /api/v1/parked:
    get:
      operationId: listParked
      summary: List the work that was given up on
      tags: [Operations]
      security: [token: [admin]]
      parameters: [*limit, *after]
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                allOf: *page
                properties: {items: {items: {$ref: "#/components/schemas/Parked"}}}
        4XX: *refused
        "503": *unavailable

  /api/v1/parked/{id}/retry:
    parameters: [*id]
    post:
      operationId: retryParked
      summary: Run parked work again
      description: A mail whose state is `unknown` may have gone out, and is then sent twice.
      tags: [Operations]
      security: [token: [admin]]
      responses:
        "204": {description: Queued.}
        4XX: *refused
        "503": *unavailable

  /webhooks/{channel}:
    post:
      operationId: receiveWebhook
      summary: Take in a mail or a ticket system's event
      description: The body, and the signature or secret, are as the channel's kind defines them.
      tags: [Webhooks]
      security: []
      parameters: [{name: channel, in: path, required: true, schema: {type: string}}]
      requestBody: {required: true, content: {"*/*": {}}}
      responses:
        "200":
          description: Stored, or an event that is not used.
          content:
            application/json:
              schema:
                type: object
                required: [tickets]
                properties:
                  tickets:
                    description: The ids of its tickets; none while a thread is still to be read.
                    type: array
                    items: {type: string}
        4XX: *refused
        "503": *unavailable

  /healthz:
    get:
      operationId: alive
      summary: Is the web process running?
      tags: [Operations]
      security: []
      responses:
        "200":
          description: It is.
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {const: ok}}}

  /readyz:
    get:
      operationId: ready
      summary: Can tickets be taken in, and are they being worked on?
      tags: [Operations]
      security: []
      responses:
        "200":
          description: Tickets can be stored. If `degraded`, their work is held up.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: {enum: [ok, degraded]}
                  problems: {type: array, items: {type: string}}
        "503": *unavailable

  /metrics:
    get:
      operationId: metrics
      summary: Metrics for Prometheus
      description: The scope `read` includes `metrics`.
      tags: [Operations]
      security: [token: [metrics]]
      responses:
        "200":
          description: The whole site's metrics, in Prometheus's text format.
          content: {text/plain: {schema: {type: string}}}
        4XX: *refused
        "503": *unavailable

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `condor-desk token create`. The scope `admin` includes all others.

  parameters:
    id: {name: id, in: path, required: true, schema: {type: string}}
    wait:
      name: wait
      in: query
      description: Seconds to wait for the result. More than 25 counts as 25.
      schema: {type: number, minimum: 0, default: 0}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 500, default: 50}}
    after: {name: after, in: query, description: Set by the `next` URL., schema: {type: string}}
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: A repeat gives the same ticket, or 422 if the body differs.
      schema: {type: string}

  requestBodies:
    Message:
      required: true
      content:
        application/json:
          schema: {$ref: "#/components/schemas/NewMessage"}
          example:
            subject: My job is held
            body: "12.0 ada 3/4 10:15 Job has gone over memory limit of 2048 megabytes."
        multipart/form-data:
          schema:
            type: object
            properties:
              subject: {type: string}
              body: {type: string}
              from: {type: string}
              external_id: {type: string, maxLength: 255}
              attachments:
                description: A file under any other name is attached too.
                type: array
                items: {type: string, format: binary}
        text/plain: {schema: {type: string}}
        text/markdown: {schema: {type: string}}
        text/html: {schema: {type: string}}
        message/rfc822: {schema: {type: string}}

  responses:
    Ready:
      description: The diagnosis was ready within `wait`.
      headers: &location {Location: {description: The ticket's URL., schema: {type: string}}}
      content: *ticket
    Accepted: {description: Stored., headers: *location, content: *ticket}
    Refused:
      description: >-
        400 malformed, 401 no valid credential, 403 missing scope, 404 unknown, 409 conflict,
        410 erased, 413 too large, 415 unknown content type, 422 invalid, 429 too many requests
        (see `Retry-After`).
      content: &problem {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Unavailable: {description: The database is down or full. Try again later., content: *problem}

  schemas:
    Page:
      type: object
      required: [items, next]
      properties:
        items: {type: array}
        next: {type: [string, "null"], description: The URL of the next page.}
    Problem:
      type: object
      required: [type, title, status, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string}
