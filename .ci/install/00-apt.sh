# shellcheck shell=bash
# The tests start their own servers on loopback, so packages must not start any.
if [[ ! -e /usr/sbin/policy-rc.d ]]; then
    printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
    chmod +x /usr/sbin/policy-rc.d
fi
apt-get update -qq

apt_install() { apt-get install -y -qq --no-install-recommends "$@" >/dev/null; }
