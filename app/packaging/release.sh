# shellcheck shell=bash
# Turns the cross builds into a web page and a Windows installer. `lab` reads this file.

version=$(sed -n 's/^project(IclLab VERSION \([0-9.]*\).*/\1/p' "${root:?}/CMakeLists.txt")

# Usage: pack_source TARGET FOLDER. The GPL, which Qt Charts is under, asks for the source of all that is linked.
pack_source() {
    local name place libraries=()
    while read -r name _ place; do
        [[ $name == "#" || $place == *.deb ]] || libraries+=("build/downloads/${place##*/}")
    done <"${packaging:?}/sources.txt"
    # Of Boost's 180 MB of headers, these are the ones that were read.
    while read -r name; do
        libraries+=("build/cross/boost/$name")
    done < <(ninja -C "${cross:?}/lab-$1" -t deps | grep -o 'include/boost/.*' | sort -u)
    tar -cf "$2/icl-lab-$version-source.tar" -C "$root" --owner=0 --group=0 --numeric-owner --exclude=__pycache__ \
        --transform="s,^,icl-lab-$version/," CHANGELOG.md CMakeLists.txt CMakePresets.json LICENSE README.md lab \
        app core docs resources tests translations ui "${libraries[@]}"
}

# The page unpacks the program with this, since a browser's own gzip would leave it a third larger.
make_unpacker() (
    cross_tools web
    emcc -O2 "${sources:?}"/lzma/{LzmaLib,LzmaDec,Alloc}.c -o "$cross/lab-web/bin/lzma.js" -sEXPORT_ES6 \
        -sEXPORTED_FUNCTIONS=_LzmaUncompress,_malloc -sSINGLE_FILE -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH
)

make_page() {
    local out=$root/build/web
    cross_build web icl-lab
    make_unpacker
    python_tools fonttools fonttools==4.55.3
    copy_fonts "$cross/fonts"
    unpack fonts-noto
    rm -rf "$out"
    "$root/build/fonttools/bin/python" -B "$packaging/page.py" "$cross/lab-web/bin" "$cross/fonts" \
        "$sources" "$out"
    python3 -B "$packaging/licences.py" web "$root/build" "$version" >"$out/licences.txt"
    pack_source web "$out"
}

# Usage: web [serve [PORT]]
web() {
    [[ ${1:-serve} == serve && ${2:-0} =~ ^[0-9]+$ ]] || { say "write ./lab web, or ./lab web serve [PORT]"; exit 2; }
    make_page
    [[ ${1:-} ]] || { echo "$root/build/web"; return; }
    local address=http://localhost:${2:-8000}/
    say "the page is at $address until you press Ctrl-C"
    if [[ ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
        (sleep 1 && python3 -m webbrowser -t "$address" >/dev/null) &
    fi
    exec python3 -m http.server --bind 127.0.0.1 --directory "$root/build/web" "${2:-8000}"
}

windows() (
    local out=$root/build/windows name=icl-lab-$version-windows
    local files=$out/$name
    cross_build windows icl-lab icl-lab-window
    unpack nsis mingw
    rm -rf "$out"
    copy_fonts "$files/fonts"
    cp "$cross"/lab-windows/bin/icl-lab{,-window}.exe "$files"
    "$cross/mingw/bin/x86_64-w64-mingw32-strip" "$files"/*.exe
    cp -r "$root"/{README.md,CHANGELOG.md,docs} "$files"
    python3 -B "$packaging/licences.py" windows "$root/build" "$version" >"$files/licences.txt"
    pack_source windows "$out"

    cd "$out" || exit
    cmake -E tar cf "$name.zip" --format=zip "$name"
    # shellcheck disable=SC2016
    find "$name" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
        tr / '\134' >"$cross/removals.nsh"
    # Only Debian's copy of NSIS's parts has those for a 64-bit installer.
    NSISDIR=$sources/nsis/usr/share/nsis "$cross/mingw/bin/makensis" -V2 -WX -NOCONFIG -INPUTCHARSET UTF8 -DVERSION="$version" \
        -DFILES="$files" -DREMOVALS="$cross/removals.nsh" -DOUT="$out/$name-setup.exe" \
        "$root/resources/windows/installer.nsi" >&2
    rm -r "$files"
    ls "$out"/*
)
