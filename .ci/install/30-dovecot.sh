# shellcheck shell=bash
[[ -x /usr/sbin/dovecot ]] || apt_install dovecot-imapd
