#!/usr/bin/env bash
# Uses an installed Loadline with nothing else at hand: opens each example, simulates and exports.
# usage: use_installation.sh PREFIX [QT_PLATFORM]
set -euo pipefail
export PATH=$1/bin:$PATH
examples=$1/share/loadline/examples
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

for example in "$examples"/*.loadline; do
  loadline-cli run "$example" --json >answer.json 2>warnings.txt
  grep -q '"overview"' answer.json
  rm -f report.pdf
  loadline "$example" --export report.pdf
  [[ $(head -c 5 report.pdf) == %PDF- ]]
  # The window logs this once it has painted the example's page.
  : >window.log
  QT_QPA_PLATFORM=${2:-offscreen} QT_LOGGING_RULES=loadline.timing.info=true HOME=$work \
    loadline "$example" 2>window.log &
  for _ in {1..600}; do
    grep -q 'answer painted' window.log && break
    sleep 0.1
  done
  if ! kill $! || ! grep -q 'answer painted' window.log; then
    cat window.log >&2
    exit 1
  fi
  wait $! || true
  echo "${example##*/}: answered, exported and opened"
done
loadline-cli simulate "$examples/reference-hour.loadline" --json | grep -q '"violation_share"'
echo "simulated"
