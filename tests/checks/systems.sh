#!/usr/bin/env bash
# Usage: systems.sh PROJECT [apt] [conda]. Runs `./lab run` and `./lab test` on the committed files in a
# bare Debian 13: as root with apt, in a path with a space, and as a user who has only micromamba. It needs root.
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
    user=0 checkout="/home/user/my lab ñ"
    if [[ $route == conda ]]; then
        user=1000 checkout=/home/user/lab
        cp "$(command -v micromamba)" "$root/usr/local/bin/"
        install -D -m 644 "$root/opt/certificates" "$root/etc/ssl/certs/ca-certificates.crt"
        chroot "$root" useradd --uid "$user" user
    fi
    mkdir -p "$root$checkout"
    git -C "$project" archive HEAD | tar -x -C "$root$checkout"
    chown -R "$user:$user" "$root/home/user"
    # The mounts end with the namespace.
    # shellcheck disable=SC2016
    unshare --mount sh -euc 'mount --bind "$0" "$0"; mount -t proc proc "$0/proc"; exec "$@"' "$root" \
        chroot --userspec="$user:$user" "$root" env -i -C "$checkout" PATH=/usr/local/bin:/usr/sbin:/usr/bin \
        HOME=/home/user SSL_CERT_FILE=/opt/certificates CURL_CA_BUNDLE=/opt/certificates \
        sh -euc './lab run && ./lab run --screenshot window.png && ./lab test' &&
        cp "$root$checkout/window.png" "$project/build/systems-$route.png" || failed+=" $route"
done
[[ ! ${failed:-} ]] || { echo "systems: these routes failed:$failed" >&2; exit 1; }
echo "systems: the lab runs and its tests pass by these routes: $*. The windows are in build/systems-*.png"
