#!/usr/bin/env bash
# Compiles the lab, without linking or running it, for Windows with MinGW and against libc++, which
# is macOS's standard library.
set -euo pipefail

build=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Only the libraries' own headers, so that none of Linux's is found.
for name in eigen3/Eigen boost nlohmann toml++ unicode pcre2.h gif_lib.h; do
    ln -s "/usr/include/$name" "$work/"
done
native=/usr/include/$(g++ -print-multiarch)
ln -s "$native/curl" "$work/"
mkdir "$work/openssl"
ln -s /usr/include/openssl/* "$native"/openssl/* "$work/openssl/"

qt=$native/qt6
includes=(-I . -I "$build/core" -isystem "$work" -isystem "$qt")
for module in Core Gui Widgets Charts Svg; do
    includes+=(-isystem "$qt/Qt$module")
done

compile() {
    sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' "$build/compile_commands.json" |
        grep -v '_autogen/\|/\.rcc/\|/qrc_' | grep -vF "$PWD/tests/" |
        xargs -d '\n' -n 1 -P "$(nproc)" "$@" -std=c++20 -fsyntax-only -fopenmp-simd \
            -DICL_VERSION='""' "${includes[@]}"
    echo "portability: the lab compiles with $*"
}
compile x86_64-w64-mingw32-g++-posix
compile clang++ -stdlib=libc++ -fPIC
