#!/usr/bin/env bash
# Submits the campaign in FOLDER, and kills its job "main" once that has saved a step. It saves
# sacct's output while that job runs again, and submits the same export once more meanwhile.
# It is meant to run under tests/study/on_local_slurm.sh.
set -euo pipefail

cd "$1"
accounting=$(sed -n 's/^#   sacct/sacct/p' submit.sh)

wait_for() {
  local deadline=$((SECONDS + 120))
  until "$@"; do
    ((SECONDS < deadline)) || { echo "Gave up waiting for: $*"; squeue; tail logs/*; exit 1; }
    sleep 0.2
  done
}

has_started() { [[ -e starts && $(wc -l <starts) -ge $1 ]]; }
accounts_show() { sacct -nPX -S now-1hour -o JobName,State | grep -c "$1" >/dev/null; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }

bash submit.sh
wait_for has_started 1
scancel "$(squeue --noheader --state=RUNNING --name=llc-trial.main --format=%i)"
wait_for has_started 2
wait_for accounts_show 'main|CANCELLED'
wait_for accounts_show 'main|RUNNING'
bash -c "$accounting"
mv sacct.txt sacct-midway.txt
bash submit.sh
touch go-on
wait_for queue_is_empty
wait_for accounts_show 'eval|COMPLETED'
bash -c "$accounting"
