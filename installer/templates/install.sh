#!/bin/sh
# Adds this folder's TermExtract to your applications menu and to ~/.local/bin. The folder stays where it is.
# `install.sh --remove` takes the entries away again. Corpora and projects are never touched.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
link=$HOME/.local/bin/termextract
entry=$data/applications/termextract.desktop
type=$data/mime/packages/termextract.xml
icon=$data/icons/hicolor/scalable/apps/termextract.svg

if [ "${1-}" = --remove ]; then
    rm -f "$link" "$entry" "$type" "$icon"
    echo "TermExtract is off the menu. You can now delete $here."
else
    for file in "$link" "$entry" "$type" "$icon"; do mkdir -p "$(dirname "$file")"; done
    ln -sf "$here/termextract" "$link"
    cp "$here/runtime/termextract.svg" "$icon"
    cat > "$entry" <<END
[Desktop Entry]
Type=Application
Name=TermExtract
Comment=Find the terms of a document and make a glossary
Comment[zh_CN]=提取文档中的术语，制作术语表
Comment[zh_TW]=擷取文件中的術語，製作詞彙表
Exec="$link" %F
Icon=termextract
Categories=Office;Translation;
MimeType=application/x-termextract;application/x-termextract-termbase;
StartupWMClass=TermExtract
END
    cat > "$type" <<END
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-termextract">
    <comment>TermExtract project</comment>
    <icon name="termextract"/>
    <glob pattern="*.termextract"/>
  </mime-type>
  <mime-type type="application/x-termextract-termbase">
    <comment>TermExtract termbase</comment>
    <icon name="termextract"/>
    <glob pattern="*.termbase"/>
  </mime-type>
</mime-info>
END
    echo "TermExtract is in your applications menu, and at $link."
fi
# Not every desktop has these two.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
