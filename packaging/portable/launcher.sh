#!/bin/sh
# Starts the window with the bundle's own glibc, Qt and fonts, wherever the bundle is.
top=$(dirname "$(dirname "$(readlink -f "$0")")")

# What conda, a module or the desktop has set is meant for another Qt.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH QT_QPA_PLATFORMTHEME QT_STYLE_OVERRIDE
# The bundle has no Wayland plug-in. Such desktops run it through Xwayland.
if [ "${QT_QPA_PLATFORM:-}" != offscreen ]; then
  unset QT_QPA_PLATFORM WAYLAND_DISPLAY
  [ -z "${DISPLAY:-}" ] || export QT_QPA_PLATFORM=xcb
fi
export FONTCONFIG_FILE="$top/share/fonts/fonts.conf"

# Unlike LD_LIBRARY_PATH, this option does not reach the CUDA worker, which needs the machine's glibc.
# shellcheck disable=SC2016 # $ORIGIN is the loader's to expand.
exec "$top/libexec/ld.so" --library-path '$ORIGIN/../lib' "$top/libexec/loadline" "$@"
