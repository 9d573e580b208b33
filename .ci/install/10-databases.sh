# shellcheck shell=bash
apt_install curl postgresql redis-server
