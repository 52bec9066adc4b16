# shellcheck shell=bash
# Brings tools and sources into build/, without root. `lab` reads this file.

downloads=${root:?}/build/downloads
sources=$root/build/sources

# Debian drops a file once a newer one replaces it, but its snapshot of this day has them all.
archives=(https://deb.debian.org/debian https://snapshot.debian.org/archive/debian/20261230T000000Z)

# Usage: download PLACE SHA256 FILE
download() {
    [[ ! -f $3 ]] || return 0
    say "downloading ${3##*/}"
    mkdir -p "${3%/*}"
    local archive sum
    for archive in "${archives[@]}"; do
        curl --fail --silent --show-error --location --retry 3 --output "$3.part" "$archive/pool/main/$1" || continue
        sum=$(sha256sum "$3.part" 2>/dev/null || shasum -a 256 "$3.part")
        if [[ ${sum%% *} == "$2" ]]; then
            mv "$3.part" "$3"
            return
        fi
        say "$archive gave another file than the one that was expected"
    done
    rm -f "$3.part"
    say "${3##*/} could not be downloaded. Check the network"
    exit 1
}

# Usage: conda_tools NAME PACKAGE…, which end up in build/NAME.
conda_tools() {
    local folder=$root/build/$1 manager
    [[ $(cat "$folder/installed" 2>/dev/null) != "${*:2}" ]] || return 0
    [[ $root != *[[:space:]]* ]] || { say "conda-forge's compilers fail in a path with spaces. Move this folder to one without"; exit 1; }
    manager=$(command -v micromamba || command -v mamba || command -v conda) || {
        say "this needs micromamba, mamba or conda, none of which needs root. See docs/install.md"
        exit 1
    }
    say "installing ${*:2} from conda-forge into build/$1"
    rm -rf "$folder"
    "$manager" create --yes --prefix "$folder" --override-channels --channel conda-forge "${@:2}" >&2
    echo "${*:2}" >"$folder/installed"
}

# Usage: unpack NAME…, of sources.txt, each into build/sources/NAME.
unpack() {
    local name sum place file
    for name in "$@"; do
        read -r _ sum place < <(grep "^$name " "$root/app/packaging/sources.txt")
        file=$downloads/${place##*/}
        download "$place" "$sum" "$file"
        [[ $(cat "$sources/$name/.unpacked" 2>/dev/null) != "$sum" ]] || continue
        rm -rf "${sources:?}/$name"
        mkdir -p "$sources/$name"
        if [[ $file == *.deb ]]; then
            (cd "$sources/$name" && cmake -E tar xf "$file" && cmake -E tar xf data.tar.xz)
        else
            tar -xf "$file" -C "$sources/$name" --strip-components=1 --exclude='*/tests/auto'
        fi
        echo "$sum" >"$sources/$name/.unpacked"
    done
}

# Usage: copy_fonts FOLDER. These are the fonts that the window and the figures name.
copy_fonts() {
    unpack fonts-dejavu fonts-inter fonts-liberation fonts-wqy
    mkdir -p "$1"
    cp "$sources"/fonts-inter/usr/share/fonts/*/inter/Inter-{Regular,Italic,SemiBold,Bold}.otf \
        "$sources"/fonts-liberation/usr/share/fonts/*/liberation/Liberation{Sans,Serif}-{Regular,Italic,Bold}.ttf \
        "$sources"/fonts-dejavu/usr/share/fonts/*/dejavu/DejaVu{Sans,Serif}.ttf \
        "$sources"/fonts-wqy/usr/share/fonts/*/wqy/wqy-microhei.ttc "$1"
}
