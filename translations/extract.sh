#!/usr/bin/env bash
# Collects every visible string into FOLDER/loadline.ts, the template for a translation.
# Widgets use Qt's tr(). The engine has no Qt, so gettext's extractor finds its phrase() calls.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$1
tools=/usr/lib/qt6/bin
mkdir -p "$folder"
rm -f "$folder"/*.ts
find app cuda engine widgets -name '*.cpp' -o -name '*.h' | sort >"$folder/sources.txt"
xgettext --c++ --from-code=UTF-8 --keyword= --keyword=phrase --keyword=counted:2 \
  --files-from="$folder/sources.txt" --output="$folder/phrases.po"
xgettext --c++ --from-code=UTF-8 --keyword= --keyword=counted:3 --join-existing \
  --files-from="$folder/sources.txt" --output="$folder/phrases.po"
"$tools/lupdate" -silent -I . app widgets -ts "$folder/widgets.ts"
"$tools/lconvert" -locations none "$folder/phrases.po" "$folder/widgets.ts" -o "$folder/loadline.ts"
echo "$folder/loadline.ts: $(grep -c '<source>' "$folder/loadline.ts") strings"
