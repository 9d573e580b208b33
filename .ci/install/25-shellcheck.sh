# shellcheck shell=bash
apt_install shellcheck
