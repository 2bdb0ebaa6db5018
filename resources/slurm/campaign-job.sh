#!/usr/bin/env bash
# Runs one link of a job of a campaign that was planned with Loadline. submit.sh submits it.
# A link that fails, is killed or meets its time limit leaves the job to the next link.
set -u

folder=$1 job=$2 run=$2
state=$folder/state
needs=() rank=0 share=1 variables=() overrides=() payload=

# Ends the whole chain, whose other links would only wait for GPUs to find nothing to do.
finish() {
  tac "$state/$job.links" | awk -v own="$SLURM_JOB_ID" '$1 > own' |
    xargs -r scancel --quiet --state=PENDING
  exit "$1"
}

give_up() {
  echo "$job does not run: $1" >&2
  finish 75
}

# The study's own script asks for its GPUs, and runs nothing twice.
# shellcheck disable=SC2317
run_study() {
  local name
  name=$(sed -n 's/^#SBATCH --job-name=//p' "$1/study.sbatch")
  while [[ -n $(squeue --noheader --user="$(id -un)" --name="$name") ]]; do
    sleep 30
  done
  (cd "$1" && sbatch --wait "${@:2}" study.sbatch)
}
export -f run_study

# Prints the runs of the round before, the lowest score first. One without a number drops out.
ranking() {
  local earlier
  for earlier in "${needs[@]}"; do
    [[ ! -e $state/$earlier.done ]] || cat "$state/$earlier.done"
  done | grep -E '^[-+]?[0-9.]+([eE][-+]?[0-9]+)? ' | LC_ALL=C sort -g | cut -d ' ' -f 2
}

[[ ! -e $state/$job.done ]] || finish 0
# shellcheck source=/dev/null
source "$folder/jobs/$job.sh" || give_up 'its settings are missing.'

if ((rank > 0)); then
  run=$(ranking | sed -n "${rank}p")
  [[ -n $run ]] || give_up 'too few runs of the round before have a score.'
  # The run keeps its parameters, and takes this round's length and checkpoint interval.
  own_share=$share own_payload=$payload own_variables=("${variables[@]}")
  # shellcheck source=/dev/null
  source "$folder/jobs/$run.sh"
  share=$own_share payload=$own_payload
  for variable in "${own_variables[@]}"; do
    case $variable in LOADLINE_CHECKPOINT_S=* | LOADLINE_SAVE_STEPS=*) variables+=("$variable") ;; esac
  done
else
  for earlier in "${needs[@]}"; do
    [[ -e $state/$earlier.done ]] || give_up "$earlier is not done."
  done
fi

dir=$folder/runs/$run
mkdir -p "$dir" || exit
rm -f "$dir/score"
env "${variables[@]}" LOADLINE_DIR="$dir" LOADLINE_RUN_ID="$run" LOADLINE_SHARE="$share" \
  LOADLINE_SCORE_FILE="$dir/score" bash -o pipefail -c "$payload" "$job" "${overrides[@]}" || exit

score=none
[[ ! -s $dir/score ]] || score=$(tail -n 1 "$dir/score" | tr -d '[:space:]')
echo "$score $run" >"$state/$job.done"
finish 0
