#!/usr/bin/env bash
# Packages a fresh clone, installs that in a minimal Debian, and runs it there. It needs root.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
root=$work/root

git clone --quiet "file://$1" "$work/clone"
"$work/clone/lab" package

# The same release and sources as this machine's.
# shellcheck disable=SC2016
read -r mirror suite < <(apt-get indextargets --format '$(REPO_URI) $(CODENAME)' 'Origin: Debian' 'Label: Debian' | grep -v -- '-[a-z]*$')
debootstrap --variant=minbase "$suite" "$root" "$mirror" >"$work/debootstrap.log"
cp -r /etc/apt/sources.list* /etc/apt/apt.conf.d "$root/etc/apt/"
cp /etc/resolv.conf /etc/hosts "$root/etc/"
cp "$work"/clone/build/release/*.deb "$root/tmp/"
cp -r "$work/clone/tests/consumer" "$work/clone/tests/data/gpt2/tiny" "$root/tmp/"

chroot "$root" env -i PATH=/usr/sbin:/usr/bin HOME=/root DEBIAN_FRONTEND=noninteractive sh -eu <<'INSIDE'
add() { apt-get install -y -qq --no-install-recommends "$@" >/dev/null </dev/null; }
cd /tmp
apt-get update -qq
add ./icl-lab_*.deb
icl-lab run theorem --out theorem --format pdf,svg,png --lang zh_CN
icl-lab run gpt2-icl model=tiny
add xvfb xauth
xvfb-run -a env QT_QPA_PLATFORM=xcb icl-lab --screenshot window.png
add ./libicl-dev_*.deb cmake make g++
cmake -S consumer -B built >/dev/null
cmake --build built >/dev/null
built/consumer
INSIDE
cp "$root/tmp/window.png" "$1/build/clean-root.png"
echo "clean-root: both packages work; the window is in build/clean-root.png"
