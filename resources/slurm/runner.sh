# shellcheck shell=bash disable=SC2154
# The part of every exported study that runs a pair. The export sets the variables above it.

give_up() {
  echo "$1" >&2
  exit 2
}

# Slurm runs a copy of this file, so it has to be asked where the original is.
find_folder() {
  local original candidate
  original=$(scontrol show job "${SLURM_JOB_ID:-0}" 2>/dev/null | sed -n 's/^ *Command=//p' | head -n 1)
  for candidate in "$(dirname -- "$0")" "$(dirname -- "${original:-$0}")" "${SLURM_SUBMIT_DIR:-.}"; do
    if [[ -f $candidate/study.sbatch && -f $candidate/runs.csv ]]; then
      folder=$(cd -- "$candidate" && pwd)
      return
    fi
  done
  give_up 'Submit study.sbatch from the folder that holds it and runs.csv.'
}

# Before any claim is made, so that the study can simply be submitted again.
check_paths() {
  local name
  for name in "${paths[@]}"; do
    [[ -n ${!name:-} ]] || give_up "Set $name when you submit, as the top of study.sbatch shows."
    [[ ${!name} != /path/to/* ]] || give_up "Set $name to a path of your own."
  done
}

open_ledger() {
  local draft=$folder/claims/header.$job_id
  ledger=$folder/ledger.csv
  mkdir -p -- "$folder/claims" "$folder/logs" || give_up "Cannot write in $folder."
  # A link appears whole or not at all, also on a network file system.
  echo run_id,pair_id,configuration_id,period,task_gpu_count,allocation_gpu_count,attempt,state,reason,peak_mib,elapsed_seconds,job_id,time_utc >"$draft"
  ln -- "$draft" "$ledger" 2>/dev/null || [[ -f $ledger ]] || cp -n -- "$draft" "$ledger"
  rm -f -- "$draft"
}

# record STATE [REASON [PEAK [SECONDS]]]. A later line about an attempt replaces the earlier.
record() {
  {
    flock -w 30 9 2>/dev/null
    echo "$run,$pair,$configuration,$period,${#ordinals[@]},$allocation_gpus,$attempt,$1,${2:-},${3:-},${4:-},$job_id,$(date -u +%FT%TZ)" >&9
  } 9>>"$ledger" || give_up "Cannot write to $ledger."
  sync -- "$ledger"
}

query() {
  timeout 60 nvidia-smi --id="$all_devices" --query-gpu="$1" --format=csv,noheader,nounits 2>/dev/null
}

# Prints why no run may start, unless the same GPUs are all there and fall idle in time.
check_devices() {
  local deadline=$((SECONDS + idle_timeout))
  if ((${#devices[@]} != allocation_gpus)); then
    echo device_count
  elif ! command -v nvidia-smi >/dev/null; then
    return
  elif [[ -z $identity || $(query uuid) != "$identity" ]]; then
    echo device_identity
  else
    until query memory.used | awk '$1 + 0 > 1024 { busy = 1 } END { exit busy || !NR }'; do
      ((SECONDS < deadline)) || { echo devices_busy; return; }
      sleep 1
    done
  fi
}

# judge STATUS MILLISECONDS LOG. Only the GPU's own words make a memory failure.
judge() {
  state=unresolved reason=exit_$1
  if (($1 == 0 && !interrupted)); then
    state=completed reason=
  elif ((interrupted || $1 == 143)); then
    reason=interrupted
  elif (($2 >= payload_timeout * 1000)); then
    reason=timeout
  elif (($1 == 137)) || grep -aqE 'oom[-_]kill|node running low on memory|DefaultCPUAllocator' -- "$3"; then
    reason=host_memory
  elif grep -aqiE '(CUDA|HIP)( error:)? out of memory|torch\.(cuda\.)?OutOfMemoryError|Free memory on device .* is less than|No available memory for the cache blocks' -- "$3"; then
    state=memory_failure reason=gpu_memory
  fi
}

launch() {
  local log=$folder/logs/$run.$attempt visible=() ordinal monitor='' child start status spent peak=''
  for ordinal in "${ordinals[@]}"; do
    visible+=("${devices[ordinal]}")
  done
  local subset
  subset=$(IFS=, && echo "${visible[*]}")
  record launched
  if command -v nvidia-smi >/dev/null; then
    nvidia-smi --id="$subset" --query-gpu=memory.used --format=csv,noheader,nounits --loop-ms=100 >"$log.memory" 2>/dev/null &
    monitor=$!
  fi
  start=$(date +%s%3N)
  timeout --kill-after=10 "$payload_timeout" env CUDA_DEVICE_ORDER=PCI_BUS_ID CUDA_VISIBLE_DEVICES="$subset" \
    LOADLINE_RUN_ID="$run" LOADLINE_PAIR_ID="$pair" LOADLINE_PERIOD="$period" LOADLINE_SEED="$seed" \
    LOADLINE_GPUS="${#ordinals[@]}" "${variables[@]}" bash -o pipefail -c "$payload" "$run" "${overrides[@]}" >"$log.log" 2>&1 </dev/null &
  child=$!
  wait "$child"
  status=$?
  spent=$(($(date +%s%3N) - start))
  # timeout leads a process group, which holds whatever the run left behind.
  kill -KILL -- "-$child" 2>/dev/null
  [[ -z $monitor ]] || kill "$monitor" 2>/dev/null
  judge "$status" "$spent" "$log.log"
  if [[ $state == completed && -n $monitor ]]; then
    peak=$(grep -E '^[0-9]+$' -- "$log.memory" | sort -n | tail -n 1)
  fi
  record "$state" "$reason" "$peak" "$((spent / 1000)).$(printf %03d $((spent % 1000)))"
}

select_run() {
  local words
  read -ra words <<<"$1"
  run=${words[0]} configuration=${words[1]} ordinals=("${words[@]:2}") attempt=1
  period=$((period + 1))
  settings_of "$configuration"
}

was_launched() {
  awk -F, -v run="$run" '$1 == run && $8 == "launched" { found = 1 } END { exit !found }' <"$ledger"
}

run_period() {
  local obstacle
  for ((attempt = 1; attempt <= attempts && !interrupted; attempt++)); do
    obstacle=$(check_devices)
    if [[ -n $obstacle ]]; then
      record not_started "$obstacle"
      return 1
    fi
    launch
    [[ $state == unresolved ]] || break
  done
  [[ ${state:-} == completed ]]
}

# run_pair PAIR SEED 'RUN CONFIGURATION ORDINAL...'...
run_pair() {
  local start=${SLURM_RESTART_COUNT:-0} entry failed=0
  pair=$1 seed=$2 interrupted=0 job_id=${SLURM_ARRAY_JOB_ID:-0}_$SLURM_ARRAY_TASK_ID
  shift 2
  check_paths
  find_folder
  open_ledger
  if ((start >= most_starts)) || ! mkdir -- "$folder/claims/$pair.$start" 2>/dev/null; then
    echo "$pair has had its allocation. For its runs that never started, remove claims/$pair.* and submit again."
    return
  fi
  trap 'interrupted=1' TERM INT
  all_devices=${CUDA_VISIBLE_DEVICES:-${ROCR_VISIBLE_DEVICES:-$(seq -s , 0 $((allocation_gpus - 1)))}}
  # Slurm may list all the allocation's GPUs under AMD's names too. HIP would take a run's subset
  # from within such a list, and verl refuses one beside CUDA's.
  unset ROCR_VISIBLE_DEVICES HIP_VISIBLE_DEVICES GPU_DEVICE_ORDINAL
  IFS=, read -ra devices <<<"$all_devices"
  identity=$(query uuid)
  period=0
  for entry in "$@"; do
    select_run "$entry"
    was_launched || record not_started
  done
  period=0
  for entry in "$@"; do
    select_run "$entry"
    was_launched || run_period || failed=1
  done
  return "$failed"
}
