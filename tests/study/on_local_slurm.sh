#!/usr/bin/env bash
# Starts a real Slurm with twelve pretend GPUs, in a network namespace that has only loopback.
# Runs the command that its arguments make up against it, and stops it all.
# Exits with 77 where that cannot be done.
set -euo pipefail
export PATH=$PATH:/usr/sbin

skip() {
  echo "$1"
  exit 77
}

if [[ $1 != --isolated ]]; then
  ((EUID == 0)) || skip 'A local Slurm needs root.'
  for program in slurmctld slurmd slurmdbd sbatch munged mariadbd ip; do
    command -v "$program" >/dev/null || skip "$program is not installed; ./dev slurm does that."
  done
  unshare -n true 2>/dev/null || skip 'This machine allows no network namespace.'
  exec unshare -n "$0" --isolated "$@"
fi

shift
root=$(mktemp -d)
started=()
export SLURM_CONF=$root/slurm.conf

finish() {
  local status=$? index
  ((status == 0)) || tail -n 15 "$root"/*.log
  timeout 5 scancel --user=root 2>/dev/null || true
  for ((index = ${#started[@]} - 1; index >= 0; index--)); do
    if kill "${started[index]}" 2>/dev/null; then
      wait "${started[index]}" || true
    fi
  done
  rm -rf "$root"
}
trap finish EXIT

start() {
  "$@" >"$root/$1.log" 2>&1 &
  started+=($!)
}

wait_for() {
  local deadline=$((SECONDS + 180))
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || { echo "Gave up waiting for: $*"; return 1; }
    sleep 0.3
  done
}

listens() { ss -Hltn "sport = :$1" | grep -q .; }
node_is_idle() { [[ $(sinfo -h -o %t) == idle ]]; }

ip link set lo up
ip address add 127.0.0.2/8 dev lo
chmod 755 "$root"
host=$(hostname -s)
for gpu in {0..11}; do
  mknod "$root/gpu$gpu" c 1 3
done
echo "Name=gpu Type=a100 File=$root/gpu[0-11]" >"$root/gres.conf"
cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=$host(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$root/munge.socket
StateSaveLocation=$root/state
SlurmdSpoolDir=$root/spool
SlurmctldPidFile=$root/slurmctld.pid
SlurmdPidFile=$root/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
GresTypes=gpu
AccountingStorageTRES=gres/gpu
AccountingStorageType=accounting_storage/slurmdbd
AccountingStorageHost=127.0.0.1
AccountingStoragePass=$root/munge.socket
NodeName=node NodeHostname=$host NodeAddr=127.0.0.1 CPUs=128 RealMemory=2000000 Gres=gpu:a100:12
PartitionName=all Nodes=node Default=YES State=UP
END
cat >"$root/slurmdbd.conf" <<END
AuthInfo=socket=$root/munge.socket
DbdHost=localhost
DbdAddr=127.0.0.1
SlurmUser=root
PidFile=$root/slurmdbd.pid
StorageType=accounting_storage/mysql
StorageHost=127.0.0.1
StorageUser=root
END
chmod 600 "$root/slurmdbd.conf"
(umask 077 && head -c 128 /dev/urandom >"$root/munge.key")

start munged --foreground --force --key-file="$root/munge.key" --socket="$root/munge.socket" \
  --pid-file="$root/munge.pid" --seed-file="$root/munge.seed"
database=(--no-defaults --datadir="$root/database" --user=root --innodb-flush-log-at-trx-commit=0)
mariadb-install-db "${database[@]}" --skip-test-db >"$root/install.log" 2>&1
start mariadbd "${database[@]}" --bind-address=127.0.0.1 --socket="$root/database.socket" --skip-grant-tables
wait_for listens 3306
start slurmdbd -D
wait_for listens 6819
start slurmctld -D
start slurmd -D -N node
wait_for node_is_idle

"$@"
