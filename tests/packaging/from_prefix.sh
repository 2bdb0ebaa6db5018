#!/usr/bin/env bash
# Installs a build into an empty prefix, uses it, and links a project of someone else's against it.
# usage: from_prefix.sh BUILD_FOLDER
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

cmake --install "$1" --prefix "$work/prefix" >/dev/null
"$here/use_installation.sh" "$work/prefix"
for command in $("$work/prefix/bin/loadline-cli" --help | sed -n '/^Subcommands/,$s/^  \([a-z]\+\) .*/\1/p'); do
  zgrep -qx ".SS $command" "$work/prefix/share/man/man1/loadline-cli.1.gz"
done
zgrep -q 'one\\-page' "$work/prefix/share/man/man1/loadline.1.gz"

cp -r "$here/consumer" "$work"
cmake -S "$work/consumer" -B "$work/build" -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build "$work/build" >/dev/null
"$work/build/consumer" | grep -E '^(fits|tight|does_not_fit), [0-9.]*[1-9][0-9]* s a step$'
