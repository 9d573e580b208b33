#!/bin/bash
# The first process of a test pool's namespaces: condor-init.sh PREFIX FOLDER HOSTNAME.
# It ends when its standard input closes, and the kernel then ends everything in the pool.
set -euo pipefail
prefix=$1 folder=$2 root=$2/mount

hostname "$3"
ip link set lo up

mount --bind --options ro "$prefix" "$root"
for own in etc home var/log/condor var/lib/condor; do
    mount --bind "$folder/$own" "$root/$own"
done
for scratch in tmp var/tmp run dev root; do
    mount --types tmpfs --options size=64m tmpfs "$root/$scratch"
done
# Small enough for a test to fill.
mount --types tmpfs --options size=2m tmpfs "$root/mnt"
mount --types proc --options ro proc "$root/proc"

chmod 755 "$root"/{run,dev,root}
for device in null zero full random urandom; do
    touch "$root/dev/$device"
    mount --bind "/dev/$device" "$root/dev/$device"
done
cp --archive "$prefix"/dev/{fd,stdin,stdout,stderr} "$root/dev/"
mkdir --mode 1777 "$root/dev/shm"

cd "$root"
pivot_root . media
umount --lazy /media
echo ready
# Bash stays as process 1 because it reaps the daemons that their parents leave behind.
cat >/dev/null
