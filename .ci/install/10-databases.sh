# shellcheck shell=bash
apt_install redis-server postgresql
