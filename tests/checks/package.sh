#!/usr/bin/env bash
# Checks what the .deb holds, with Debian's own tools, and runs it unpacked.
set -euo pipefail

package=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LANGUAGE=en
fail() { echo "package: $*" >&2; exit 1; }

dpkg-deb --extract "$package" "$work"
share=$work/usr/share
export PATH=$work/usr/bin:$PATH
for name in libqt6charts6 libcurl4 libopenblas0 qt6-qpa-plugins fonts-liberation; do
    [[ $(dpkg-deb --field "$package" Depends) == *"$name"* ]] || fail "it does not depend on $name"
done
[[ -z $(desktop-file-validate "$share/applications/icl-lab.desktop") ]] || fail "the desktop entry is wrong"
rsvg-convert "$share/icons/hicolor/scalable/apps/icl-lab.svg" >/dev/null
page=$(gzip -dc "$share/man/man1/icl-lab.1.gz")
[[ -z $(groff -man -ww -z <<<"$page" 2>&1) ]] || fail "groff warns of the man page"
[[ -s $share/doc/icl-lab/copyright ]] || fail "it has no licence"
icl-lab --page shift --screenshot "$work/window.png"

# shellcheck source=resources/linux/icl-lab.bash
source "$share/bash-completion/completions/icl-lab"
completes() {
    COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDBREAKS=' ='
    _icl_lab icl-lab || true
    [[ ${COMPREPLY[*]} == "$2" ]] || fail "'$1' completes to '${COMPREPLY[*]}', not '$2'"
}
completes 'icl-lab sw' sweep
completes 'icl-lab run gpt2-con' 'gpt2-concepts gpt2-context'
completes 'icl-lab run shift predictor=c' closed-form
completes 'icl-lab sweep shift --vary tri' trials=
completes 'icl-lab --theme ' 'light dark'
completes 'icl-lab --lang=e' 'en es'
completes 'icl-lab run shift --format pdf,c' pdf,csv
completes 'icl-lab run shift --out ' ''
echo "package: ${package##*/} is whole"
