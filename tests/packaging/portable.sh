#!/usr/bin/env bash
# Uses the portable archives as a plain user, from a path with a space, in a new Debian root that has
# none of Loadline's libraries, no font and no X library. The X server is outside it.
# usage: portable.sh BUILD_FOLDER [DEBIAN_SUITE]
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
build=$(readlink -f "$1")
suite=${2:-bookworm}
work=$(mktemp -d)
root=$work/root
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf --one-file-system "$work"' EXIT

# The command line needs glibc alone, and answers the same on Rocky 8's.
program=$build/portable/loadline-cli
if objdump -p "$program" | grep NEEDED | grep -Ev ' (lib(c|m|dl|rt|pthread)|ld-linux-x86-64)\.so'; then
  echo "The portable command line needs more than glibc." >&2
  exit 1
fi
old=$build/sysroot/x86_64-conda-linux-gnu/sysroot/lib64
printf '#!/bin/bash\nexec %q --library-path %q %q "$@"\n' "$old/ld-linux-x86-64.so.2" "$old" "$program" >"$work/on-old-glibc"
chmod +x "$work/on-old-glibc"
python3 -B "$here/../without_qt/command_line.py" "$work/on-old-glibc"
echo "The command line needs $(objdump -p "$program" | grep -o 'GLIBC_2[0-9.]*' | sort -V | tail -n 1)."

if ((EUID != 0)); then
  echo "Without root, the test in a new Debian root is skipped." >&2
  exit
fi
# shellcheck disable=SC2016 # The field is apt's to expand.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' | sed -n 1p)
debootstrap --variant=minbase "$suite" "$root" "$mirror" >/dev/null
home="/home/a user"
install --directory --owner 1000 "$root$home"
cp "$build"/portable/*.tar.gz "$here/use_installation.sh" "$root$home"

coproc Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset 2>/dev/null
server=$COPROC_PID
read -r display <&"${COPROC[0]}"

inside() {
  # shellcheck disable=SC2016 # The inner shells expand these.
  unshare --mount sh -c 'mount -t proc proc "$0/proc" && exec chroot --userspec 1000:1000 "$0" "$@"' "$root" \
    env -i -C "$home" HOME="$home" PATH=/usr/bin:/bin LC_ALL=C.UTF-8 DISPLAY=":$display" bash -euo pipefail -c "$1"
}

# shellcheck disable=SC2016 # The inner shell expands these.
inside '
  mkdir "only cli" "moved here"
  tar -xf loadline-cli-*.tar.gz -C "only cli" --strip-components 1
  for example in "only cli"/share/loadline/examples/*.loadline; do
    "only cli/bin/loadline-cli" run "$example" --json 2>/dev/null | grep "\"overview\"" >/dev/null
  done
  echo "The command line has run every example, as user $EUID on $(ldd --version | sed -n 1p)."
  tar -xf loadline-[0-9]*.tar.gz -C "moved here" --strip-components 1
  ./use_installation.sh "$PWD/moved here" xcb
  ln -s "moved here/bin/loadline" link
  ./link "moved here/share/loadline/examples/reference-hour.loadline" --language zh_CN --export report.pdf
'
fonts=$(pdffonts "$root$home/report.pdf")
[[ $fonts == *Inter* && $fonts == *WenQuanYi* ]]
echo "The report has the bundle's fonts."
