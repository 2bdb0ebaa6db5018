#!/usr/bin/env bash
# Installs the packages into a new Debian 12 root, from this machine's apt sources, and uses them.
# usage: in_clean_root.sh FOLDER_OF_PACKAGES
set -euo pipefail
packages=$1
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"

# shellcheck disable=SC2016 # The field is apt's to expand.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' | sed -n 1p)
debootstrap --variant=minbase bookworm "$root" "$mirror" >/dev/null
cp -r /etc/apt/apt.conf.d "$root/etc/apt"
cp "$packages"/*.deb "$(dirname "$0")/use_installation.sh" "$root/tmp"
inside() {
  chroot "$root" env DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 bash -ec "$1"
}
install='apt-get install -y -qq --no-install-recommends'

inside "apt-get update -qq; $install /tmp/loadline-cli_*.deb >/dev/null"
if inside 'dpkg-query -W' | grep -i qt6; then
  echo "The command line has drawn in Qt." >&2
  exit 1
fi
inside 'loadline-cli model Qwen3-8B >/dev/null'
inside "$install /tmp/loadline_*.deb >/dev/null; /tmp/use_installation.sh /usr"
