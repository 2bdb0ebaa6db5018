#!/usr/bin/env bash
# Submits a campaign that was planned with Loadline. Its commands run in the folder that you run
# this from. Run it again after a new export: it keeps what is done or running, and replaces what
# is still pending.
set -euo pipefail

folder=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$folder/state" "$folder/logs"
# For each job, the ids of its links in Slurm, each after a colon.
declare -A links
# Every new job waits for these, which run although the plan does not know it.
unplanned=

# Cancels the pending links of an earlier submission, and notes those that run.
take_over() {
  local planned=" $1 " queue file job id
  compgen -G "$folder/state/*.links" >/dev/null || return 0
  queue=$(squeue --noheader --user="$(id -un)" --format=%i)
  cat "$folder"/state/*.links | { grep -Fx "${queue:-none}" || true; } | tac |
    xargs -r scancel --quiet --state=PENDING || true
  queue=$(squeue --noheader --user="$(id -un)" --format=%i)
  for file in "$folder"/state/*.links; do
    job=$(basename "$file" .links)
    while read -r id; do
      links[$job]+=:$id
      [[ $planned == *" $job "* ]] || unplanned+=:$id
    done < <(grep -Fx "${queue:-none}" "$file")
  done
}

# usage: submit JOB LINKS 'EARLIER JOBS' OPTION...
# A job waits for the jobs that it depends on, and for those whose GPUs it takes over, which is what
# keeps the caps. The waits are `afterany`, as a job that `afterok` cancelled would release those
# behind it too early. run-job.sh checks that the dependencies succeeded.
submit() {
  local job=$1 count=$2 earlier=$3 before=$unplanned other id
  shift 3
  for other in $earlier $job; do
    before+=${links[$other]:-}
  done
  if [[ -e $folder/state/$job.done ]]; then
    links[$job]=$before
    return
  fi
  for (( ; count > 0; count--)); do
    id=$(sbatch --parsable --requeue --open-mode=append --output="${folder//%/%%}/logs/$job.out" \
      ${before:+"--dependency=afterany$before"} "$@" "$folder/run-job.sh" "$folder" "$job")
    id=${id%%;*}
    echo "$id" >>"$folder/state/$job.links"
    links[$job]+=:$id
    before=${links[$job]}
  done
  echo "$job: ${links[$job]//:/ }"
}
