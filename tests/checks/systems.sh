#!/usr/bin/env bash
# Usage: systems.sh PROJECT [apt] [conda]. Runs `./lab run` and `./lab test` on the committed files in a
# bare Debian 13: as root with apt, and as a user who has only micromamba. It needs root.
set -euo pipefail

project=$1
shift
(($# > 0)) || set -- apt conda
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT

# shellcheck disable=SC2016
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1)
debootstrap --variant=minbase trixie "$work/bare" "${mirror:-https://deb.debian.org/debian}" >"$work/debootstrap.log"
cp /etc/resolv.conf /etc/hosts "$work/bare/etc/"
cp /etc/ssl/certs/ca-certificates.crt "$work/bare/opt/certificates"

for route in "$@"; do
    root=$work/$route
    cp -a "$work/bare" "$root"
    mkdir -p "$root/home/user/lab"
    git -C "$project" archive HEAD | tar -x -C "$root/home/user/lab"
    user=0
    if [[ $route == conda ]]; then
        user=1000
        cp "$(command -v micromamba)" "$root/usr/local/bin/"
        install -D -m 644 "$root/opt/certificates" "$root/etc/ssl/certs/ca-certificates.crt"
        chroot "$root" useradd --uid "$user" user
    fi
    chown -R "$user:$user" "$root/home/user"
    # The mounts end with the namespace.
    # shellcheck disable=SC2016
    unshare --mount sh -euc 'mount --bind "$0" "$0"; mount -t proc proc "$0/proc"; exec "$@"' "$root" \
        chroot --userspec="$user:$user" "$root" env -i -C /home/user/lab PATH=/usr/local/bin:/usr/sbin:/usr/bin \
        HOME=/home/user SSL_CERT_FILE=/opt/certificates CURL_CA_BUNDLE=/opt/certificates \
        sh -euc './lab run && ./lab run --screenshot window.png && ./lab test' || failed+=" $route"
    cp "$root/home/user/lab/window.png" "$project/build/systems-$route.png"
done
[[ ! ${failed:-} ]] || { echo "systems: these routes failed:$failed" >&2; exit 1; }
echo "systems: the lab runs and its tests pass by these routes: $*. The windows are in build/systems-*.png"
