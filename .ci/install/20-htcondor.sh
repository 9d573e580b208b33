# shellcheck shell=bash
# HTCondor 23, from Debian 13, in a tree of its own that the test pools mount read-only.
export HTCONDOR_TEST_PREFIX=${HTCONDOR_TEST_PREFIX:-/opt/htcondor-23}
apt_install debootstrap iproute2

if [[ ! -e $HTCONDOR_TEST_PREFIX/.complete ]]; then
    # Its own namespaces, so that no mount or process of the installation outlives it.
    unshare --mount --pid --fork --mount-proc bash -euc '
        debootstrap --variant=minbase --include=procps trixie "$1" >/dev/null
        cp /usr/sbin/policy-rc.d "$1/usr/sbin/"
        mount --types proc --options ro proc "$1/proc"
        chroot "$1" apt-get install -y -qq --no-install-recommends condor >/dev/null
        touch "$1/.complete"' install "$HTCONDOR_TEST_PREFIX"
fi
