#!/bin/sh
# Put Byrnie in this user's menu, and open .byrnie files with it. Nothing outside the user's
# data folder is changed.
#   install.sh [PATH_TO_BYRNIE]    by default, the bundle that holds this script
#   install.sh --remove
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/byrnie.desktop
type=$data/mime/packages/byrnie.xml
icon=$data/icons/hicolor/scalable/apps/byrnie.svg

if [ "${1-}" = --remove ]; then
    rm -f "$entry" "$type" "$icon"
else
    program=${1-$here/../byrnie}
    if [ ! -f "$program" ] || [ ! -x "$program" ]; then
        echo "$program is not a program. Give the path to byrnie." >&2
        exit 1
    fi
    picture=$here/byrnie.svg
    [ -f "$picture" ] || picture=$here/../../resources/byrnie_resources/icons/byrnie.svg
    install -D -m 644 "$picture" "$icon"
    install -D -m 644 "$here/byrnie.xml" "$type"
    # A desktop entry escapes an argument twice: inside its quotes, and as a value.
    quoted=$(realpath "$program" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    mkdir -p "$data/applications"
    { grep -v '^Exec=' "$here/byrnie.desktop"; printf 'Exec="%s" %%f\n' "$quoted"; } >"$entry"
fi
if command -v update-mime-database >/dev/null && [ -d "$data/mime" ]; then
    update-mime-database "$data/mime"
fi
if command -v update-desktop-database >/dev/null && [ -d "$data/applications" ]; then
    update-desktop-database "$data/applications"
fi
