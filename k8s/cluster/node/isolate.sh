#!/usr/bin/env bash
# PID 1 of the cluster's namespaces. All that it mounts, routes or starts ends with it.
set -euo pipefail
cd "$1"

# Private copies of the folders that Kubernetes and its runtime write to.
mount -t tmpfs tmpfs /run
mkdir -p var/lib var/log
mount --bind var/lib /var/lib
mount --bind var/log /var/log
mount --bind hosts /etc/hosts

# These show the namespaces of the process that mounts them, so they are mounted again.
hierarchies=$(awk '$3 == "cgroup" || $3 == "cgroup2" { print $2, $3, $4 }' /proc/mounts)
umount --lazy /sys
mount -t sysfs sysfs /sys
mount -t tmpfs tmpfs /sys/fs/cgroup
while read -r path type options; do
  mkdir -p "$path"
  # cgroup2's options hold for the whole machine, so they are repeated as they are.
  mount -t "$type" -o "$options" "$type" "$path"
done <<< "$hierarchies"

# The kubelet sets these, and they belong to the whole machine. It gets plain files to write to.
mkdir sysctl
for setting in vm/overcommit_memory vm/panic_on_oom kernel/panic kernel/panic_on_oops kernel/keys/root_max{keys,bytes}; do
  cat "/proc/sys/$setting" > "sysctl/${setting##*/}"
  mount --bind "sysctl/${setting##*/}" "/proc/sys/$setting"
done
mount --make-rshared /

# One bridge, and no route out.
ip link set lo up
ip link add pods address 02:00:00:00:00:01 type bridge
ip address add "$NODE_IP/24" dev pods
ip link set pods up
ip route add "$SERVICE_RANGE" dev pods
echo 1 > /proc/sys/net/ipv4/ip_forward
echo 1 > /proc/sys/net/bridge/bridge-nf-call-iptables

# shellcheck source=start.sh
source "$(dirname "$0")/start.sh"
echo started > started

# Waits on standard input, which the test holds open. So the cluster stops whenever the test exits.
read -r || true
