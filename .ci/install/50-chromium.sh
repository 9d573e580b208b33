# shellcheck shell=bash
apt_install chromium fonts-dejavu-core poppler-utils
