#!/usr/bin/env bash
# Makes the two archives that run without root: the command line, and the window with all that it
# loads. It takes the libraries and fonts of the Debian that it runs on.
# usage: pack.sh BUILD_FOLDER OUTPUT_FOLDER
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
build=$1
output=$2
version=$("$build/bin/loadline-cli" --version | cut -d ' ' -f 2)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
top=$work/loadline-$version

pack() {
  local archive=$output/$1-$version-linux-x86_64.tar.gz
  tar --create --gzip --file "$archive" --directory "$work" --owner 0 --group 0 \
    --mode u+w,go-w,a+rX "${top##*/}"
  echo "$archive"
}

# Copies files of the system into a folder of the bundle, and notes them for their licences.
taken=()
take() {
  mkdir -p "$top/$1"
  cp --dereference "${@:2}" "$top/$1"
  taken+=("${@:2}")
}

cmake --install "$build" --prefix "$top" --component cli >/dev/null
rm "$top/bin/loadline-cli"
cmake --install "$build" --prefix "$top" --component portable >/dev/null
pack loadline-cli

cmake --install "$build" --prefix "$top" --component desktop --strip >/dev/null
mkdir "$top/libexec"
mv "$top/bin/loadline" "$top/libexec"
install "$here/launcher.sh" "$top/bin/loadline"
# Qt takes the loader's folder for the program's, and looks for the worker and qt.conf there.
ln -s ../bin/loadline-cli "$top/libexec"
printf '[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = share/translations\n' >"$top/libexec/qt.conf"
take libexec /lib64/ld-linux-x86-64.so.2
mv "$top/libexec/ld-linux-x86-64.so.2" "$top/libexec/ld.so"

plugins=/usr/lib/x86_64-linux-gnu/qt6/plugins
take plugins/platforms "$plugins"/platforms/libq{xcb,offscreen}.so
take plugins/iconengines "$plugins/iconengines/libqsvgicon.so"
take plugins/imageformats "$plugins/imageformats/libqsvg.so"
take plugins/platforminputcontexts "$plugins"/platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
mapfile -t libraries < <(ldd "$top/libexec/loadline" "$top"/plugins/*/*.so | awk '$2 == "=>" {print $3}' | sort -u)
take lib "${libraries[@]}"

for language in "$here"/../../translations/loadline_*.ts; do
  language=${language##*/loadline_}
  take share/translations "/usr/share/qt6/translations/qtbase_${language%.ts}.qm"
done
take share/fonts /usr/share/fonts/opentype/inter/Inter-*.otf /usr/share/fonts/truetype/wqy/wqy-microhei.ttc \
  /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono,Mono-Bold}.ttf
cp "$here/fonts.conf" "$top/share/fonts"

# dpkg knows some libraries by /lib and others by /usr/lib.
licences=$top/share/doc/loadline/licences
mkdir "$licences"
mapfile -t packages < <(realpath "${taken[@]}" | sed 's|^/usr|*|' | xargs dpkg-query --search | cut -d : -f 1 | sort -u)
packages+=(bootstrap-icons)
for package in "${packages[@]}"; do
  cp "/usr/share/doc/$package/copyright" "$licences/$package"
done
cp --recursive --dereference /usr/share/common-licenses "$licences"
{
  echo "The libraries and fonts are Debian's, unchanged, and may be replaced. For the source of one, run"
  echo "its command on Debian $(cut -d . -f 1 /etc/debian_version). The window as a whole is under the GPL, version 3 or later."
  echo
  # shellcheck disable=SC2016 # The fields are dpkg's to expand.
  dpkg-query --show --showformat '${Package}: apt source ${source:Package}=${source:Version}\n' "${packages[@]}"
} >"$licences/SOURCES"
pack loadline
