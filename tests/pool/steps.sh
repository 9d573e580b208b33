# shellcheck shell=bash
# The words that scenarios are written in. They run inside the pool, as root, in mira's home.
LOG=/var/log/condor

mira() { setpriv --reuid=mira --regid=mira --init-groups env HOME=/home/mira USER=mira "$@"; }

# file NAME LINE...
file() { printf '%s\n' "${@:2}" >"$1" && chown mira: "$1"; }

# program LINE...: the job's shell script.
program() { file run.sh '#!/bin/bash' "$@" && chmod +x run.sh; }

# describe LINE...: job.sub, in which these lines override the usual ones.
describe() {
    file job.sub 'executable = run.sh' 'log = job.log' 'output = job.out' 'error = job.err' \
        'should_transfer_files = YES' 'request_memory = 128' 'request_disk = 10MB' "$@" \
        "queue ${COUNT:-}"
}

# job LINE...: submit that, and set JOB.
job() { describe "$@" && JOB=$(mira condor_submit -terse job.sub | grep -oE '^[0-9]+\.[0-9]+'); }

# show COMMAND: keep what mira (or the user named by AS) sees at the prompt.
show() {
    local user=${AS:-mira} prompt='$'
    [[ $user == root ]] && prompt='#'
    {
        echo "[$user@ap1 ~]$prompt $*"
        timeout 90 setpriv --reuid="$user" --regid="$user" --init-groups \
            env HOME="/home/$user" USER="$user" bash -c "$*" 2>&1 || true
    } >"shown/$(printf '%s' "${VIEW:-$1}" | cut -d' ' -f1)"
}

# eventually COMMAND...
eventually() {
    local deadline=$((SECONDS + 120))
    until "$@" &>/dev/null; do
        ((SECONDS < deadline)) || { echo "gave up waiting for: $*" && return 1; }
        sleep 0.5
    done
}

# await PATTERN [FILE...]: by default, in the job's event log.
await() { (($# > 1)) || set -- "$1" job.log; eventually grep -qE -- "$@"; }

has() { condor_q -allusers -constraint "$1" -af ClusterId | grep -q .; }
left() { [[ $(condor_history -limit 1 "$JOB" -af ClusterId) ]]; }

held() { eventually has 'JobStatus == 5' && show condor_q -hold; }
ended() { await 'Job (terminated|was aborted)' && eventually left; }
running() { program 'exec sleep 600' && job "$@" && await 'Job executing'; }
refused() { describe "$@" && show condor_submit job.sub; }
unmatched() {
    eventually has 'LastRejMatchReason =!= undefined' && show condor_q -better-analyze "$JOB"
}

# dag LINE...: run this DAG until DAGMan exits.
dag() {
    file flow.dag "$@" && show condor_submit_dag flow.dag
    await 'EXITING WITH STATUS' flow.dag.dagman.out
}

# setting LINE...: for tools and for daemons that start from now on.
setting() { printf '%s\n' "$@" >>/etc/condor/config.d/60-local.conf; }

# signal NAME DAEMON: the process table holds this pool's processes only.
signal() { kill -s "$1" "$(pidof -s "condor_$2")"; }

# web STATUS: answer every request to port 8080 with it.
web() {
    python3 -c "
from http.server import *
class Answer(BaseHTTPRequestHandler):
    do_GET = do_PUT = do_HEAD = lambda self: self.send_error($1)
HTTPServer(('127.0.0.1', 8080), Answer).serve_forever()" &>/dev/null &
    eventually bash -c ': </dev/tcp/127.0.0.1/8080'
}

mkdir -p shown
program 'echo done'
