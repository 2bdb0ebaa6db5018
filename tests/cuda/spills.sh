#!/usr/bin/env bash
# Reports the trial kernels' registers at sm_90, and fails if one spills more than a few.
# usage: spills.sh NVCC
set -euo pipefail
cd "$(dirname "$0")/../.."

most_bytes=32
report=$("$1" -std=c++20 --expt-relaxed-constexpr -arch=sm_90 -I. --resource-usage -cubin \
  -o /dev/null cuda/kernels.cu 2>&1)
grep -E 'spill|registers' <<<"$report"
worst=$(grep -oE '[0-9]+ bytes spill' <<<"$report" | sort -n | tail -n 1 | cut -d ' ' -f 1)
((worst <= most_bytes))
