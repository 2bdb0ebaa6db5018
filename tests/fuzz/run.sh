#!/usr/bin/env bash
# Fuzzes parsers side by side, under caps on memory and time. Findings land beside the corpus.
# usage: run.sh FUZZER SECONDS [PARSER...]
set -euo pipefail
cd "$(dirname "$0")/../.."
fuzzer=$1 seconds=$2
shift 2

if (($# != 1)); then
  (($#)) || set -- json tables logs configs feeder events fields traces benchmarks
  printf '%s\n' "$@" | xargs -P "$(nproc)" -n 1 tests/fuzz/run.sh "$fuzzer" "$seconds"
  exit
fi

corpus=$(dirname "$fuzzer")/corpus/$1
mkdir -p "$corpus"
shopt -s nullglob
seeds=(tests/fuzz/inputs/"$1"-*)
case $1 in
  json) seeds+=(tests/fixtures/*.json tests/fixtures/*.loadline) ;;
  tables) seeds+=(tests/fixtures/*.csv tests/fixtures/*.txt) ;;
  traces) seeds+=(tests/fixtures/*-trace.*) ;;
  benchmarks) seeds+=(tests/fixtures/{aiperf,guidellm,inference-perf,vllm-bench}*) ;;
  feeder) seeds+=(tests/fixtures/*.dss resources/feeders/*) ;;
esac
cp "${seeds[@]}" "$corpus"
status=0
LOADLINE_FUZZ=$1 "$fuzzer" "$corpus" -max_total_time="$seconds" -timeout=10 -rss_limit_mb=2048 \
  -artifact_prefix="$corpus-" >"$corpus.log" 2>&1 || status=1
echo "$1: $(tail -n 1 "$corpus.log")"
exit "$status"
