# shellcheck shell=bash
# For the files in deploy/: nginx, promtool and systemd-analyze.
apt_install nginx-light prometheus systemd
