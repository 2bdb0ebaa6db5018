#!/usr/bin/env bash
# Runs clang-tidy on the whole tree or, with --recent, on what changed in the six hours up to the
# last commit. A file that passed is not checked again until it, or a header of ours that it
# includes, has other content.
set -euo pipefail
cd "$(dirname "$0")/.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/loadline-tidy
database=build/tidy
plugin_source=.ci/own_code_only.cpp
plugin_flags=(-std=c++20 -isystem /usr/lib/llvm-19/include)
plugin=$database/own_code_only.so

tidy() {
  clang-tidy-19 --quiet --config-file=.clang-tidy --load="$plugin" "$@"
}

check() {
  local file=$1 key
  key=$({
    clang-tidy-19 --version | head -n 1
    g++ -std=c++20 -MM -MG -nostdinc -I. "$file" | tr -s ' \134' '\n' | grep -E '^(\.ci|app|cuda|engine|packaging|tests|widgets)/' |
      xargs cat .clang-tidy CMakeLists.txt
  } | sha256sum | cut -d ' ' -f 1)
  [[ -e $cache/$key ]] && return
  local output flags=(-p "$database")
  [[ $file != tests/packaging/* ]] || flags=(-- -std=c++20 -I "$database")
  if [[ $file == app/python/* ]]; then
    local python=build/python/types/bin/python
    flags=(-- -std=c++20 -I. -isystem "$("$python" -m nanobind --include_dir)"
      -isystem "$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')")
  fi
  [[ $file != "$plugin_source" ]] || flags=(-- "${plugin_flags[@]}")
  if output=$(tidy "$file" "${flags[@]}" 2>&1); then
    touch "$cache/$key"
  else
    echo "$output"
    return 1
  fi
}

if [[ ${1:-} == --one ]]; then
  check "$2"
  exit
fi

# Each changed source, and for a changed header one source that includes it.
recent_sources() {
  local since file
  since=$(($(git log -1 --format=%ct) - 6 * 3600))
  {
    git log --since="@$since" --name-only --format=
    git diff HEAD --name-only
    git ls-files --others --exclude-standard
  } | sort -u | while read -r file; do
    [[ -f $file ]] || continue
    case $file in
      *.cpp) echo "$file" ;;
      *.h | *.cu) git grep --untracked -l -F "\"$file\"" -- '*.cpp' | sed -n 1p || true ;;
    esac
  done | sort -u
}

if [[ ${1:-} == --recent ]]; then
  mapfile -t files < <(recent_sources)
else
  mapfile -t files < <(git ls-files --cached --others --exclude-standard -- '*.cpp')
fi
echo "clang-tidy: ${#files[@]} files"
((${#files[@]})) || exit 0

# Clang can read neither GCC's precompiled headers nor all of its warning flags. Compiler warnings
# are the build's to check.
mkdir -p "$cache" "$database"
# The outside project includes the engine's header by its installed name.
ln -sfn "$PWD/engine/api" "$database/loadline"
sed -E 's/ -include [^ ]*cmake_pch\.hxx//; s/ -W(error|no-restrict|no-maybe-uninitialized)//g' \
  build/compile_commands.json >"$database/compile_commands.json"
[[ $plugin -nt $plugin_source ]] || g++ "${plugin_flags[@]}" -shared -fPIC "$plugin_source" -o "$plugin"
echo 'int* No_ne() { return 0; }' >"$database/canary.cpp"
if [[ $(tidy "$database/canary.cpp" -- 2>&1 || true) != *identifier-naming*modernize-use-nullptr* ]]; then
  echo "clang-tidy misses a planted fault, so $plugin_source hides too much." >&2
  exit 1
fi
printf '%s\n' "${files[@]}" | xargs -P "$(nproc)" -n 1 .ci/tidy.sh --one
