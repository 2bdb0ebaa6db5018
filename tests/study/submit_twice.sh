#!/usr/bin/env bash
# Submits the exported study in FOLDER twice, and runs its sacct command after each.
# It is meant to run under on_local_slurm.sh.
set -euo pipefail

study=$1
tasks=$(grep -c ') run_pair ' "$study/study.sbatch")
accounting=$(sed -n 's/^# Afterwards run: *//p' "$study/study.sbatch")
for round in 1 2; do
  # From another folder, as the script has to find its own.
  (cd "$(dirname "$SLURM_CONF")" && sbatch "$study/study.sbatch")
  deadline=$((SECONDS + 180))
  until [[ $(sacct -nPX -S now-1hour -o State | grep -cE 'COMPLETED|FAILED') == $((round * tasks)) ]]; do
    ((SECONDS < deadline)) || { echo "Gave up waiting for round $round."; exit 1; }
    sleep 0.3
  done
  (cd "$study" && bash -c "$accounting" && cp sacct.txt "sacct-$round.txt" && cp ledger.csv "ledger-$round.csv")
done
sacct --parsable2 -S now-1hour -o JobID,JobIDRaw,State,ExitCode,Submit,Start,End,Elapsed,AllocTRES,JobName >"$study/sacct-steps.txt"
