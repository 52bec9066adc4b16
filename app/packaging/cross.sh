# shellcheck shell=bash
# Builds Qt, the other libraries and the lab for TARGET, which is web or windows. `lab` reads this.

cross=${root:?}/build/cross
packaging=$root/app/packaging

# Usage: once TARGET STEP. A step is done again when its function or the sources have changed.
once() {
    local mark=$cross/$1/$2.done recipe
    recipe=$({ declare -f "$2"; grep -v '^#\|^lzma\|\.deb$' "$packaging/sources.txt"; cat "${@:3}" /dev/null; } | cksum)
    [[ $(cat "$mark" 2>/dev/null) != "$recipe" ]] || return 0
    say "${2/_/ing } for $1; the log is build/cross/$1-$2.log"
    rm -rf "$cross/work/$1"
    mkdir -p "$cross/work/$1"
    (cd "$cross/work/$1" && "$2" "$1") >"$cross/$1-$2.log" 2>&1 &
    wait $! || { tail -n 30 "$cross/$1-$2.log" >&2; exit 1; }
    rm -rf "$cross/work/$1"
    echo "$recipe" >"$mark"
}

# Usage: cross_install TARGET NAME SOURCE [CMAKE OPTION…]
cross_install() {
    "$cross/$1/bin/qt-cmake" -G Ninja -S "$3" -B "$2" -DCMAKE_INSTALL_PREFIX="$cross/$1" \
        -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:4}"
    cmake --build "$2" --parallel "$(jobs)"
    cmake --install "$2"
}

build_qt() {
    local feature options=(
        -prefix "$cross/$1" -qt-host-path "$cross/host" -static -release -optimize-size -unity-build
        -no-sbom -no-pch -nomake examples -nomake tests -no-dbus -no-icu -no-gif -no-libjpeg
    )
    for feature in sql xml printsupport concurrent androiddeployqt textodfwriter mdiarea calendarwidget \
        wizard fontdialog dockwidget columnview dial lcdnumber undoview splashscreen systemtrayicon; do
        options+=("-no-feature-$feature")
    done
    if [[ $1 == web ]]; then
        options+=(-platform wasm-emscripten -feature-thread -feature-wasm-exceptions -feature-wasm-simd128
            -no-feature-network -no-feature-testlib -no-feature-timezone)
    else
        # Debian's sources lack the tablet headers. Only the tests use Qt Network.
        options+=(-xplatform win32-g++ -device-option CROSS_COMPILE=x86_64-w64-mingw32- -no-opengl
            -no-feature-ssl -no-feature-schannel -no-feature-networklistmanager -no-feature-tabletevent
            -no-feature-stack_clash_protection -- -DCMAKE_TOOLCHAIN_FILE="$packaging/mingw.cmake")
    fi
    "${sources:?}/qtbase/configure" "${options[@]}"
    cmake --build . --parallel "$(jobs)"
    cmake --install .
    cross_install "$1" svg "$sources/qtsvg" -DQT_GENERATE_SBOM=OFF -DQT_UNITY_BUILD=ON
    cross_install "$1" charts "$sources/qtcharts" -DQT_GENERATE_SBOM=OFF -DQT_UNITY_BUILD=ON
}

build_libraries() {
    cross_install "$1" small "$packaging/libraries" -DSOURCES="$sources" -DCMAKE_C_FLAGS_RELEASE=-O2 \
        -DCMAKE_CXX_FLAGS_RELEASE=-Os
    cross_install "$1" json "$sources/json" -DJSON_BuildTests=OFF
    cross_install "$1" toml "$sources/toml"
    cross_install "$1" eigen "$sources/eigen" -DEIGEN_BUILD_DOC=OFF -DCMAKE_Fortran_COMPILER=NOTFOUND
    if [[ $1 == web ]]; then
        # Eigen takes SSE to mean x86, and gives GCC a hint in its assembly.
        sed -i 's/EIGEN_GNUC_AT_LEAST([0-9, ]*) && defined(EIGEN_VECTORIZE_SSE)/0/' \
            "$cross/$1/include/eigen3/Eigen/src/Core/products/GeneralBlockPanelKernel.h"
    else
        # Schannel trusts the certificates that Windows does, a school's own among them.
        cross_install "$1" curl "$sources/curl" -DCMAKE_UNITY_BUILD=ON -DHTTP_ONLY=ON -DCURL_USE_SCHANNEL=ON \
            -DBUILD_CURL_EXE=OFF -DBUILD_EXAMPLES=OFF -DBUILD_LIBCURL_DOCS=OFF -DBUILD_MISC_DOCS=OFF \
            -DCURL_USE_PKGCONFIG=OFF -DCURL_USE_LIBPSL=OFF -DCURL_USE_LIBSSH2=OFF -DUSE_LIBIDN2=OFF \
            -DUSE_NGHTTP2=OFF -DCURL_ZLIB=OFF -DCURL_BROTLI=OFF -DCURL_ZSTD=OFF
    fi
    ln -sfn "$cross/boost/include/boost" "$cross/$1/include/boost"
}

# Usage: cross_tools TARGET. It changes the environment, so call it in a subshell.
cross_tools() {
    [[ $(uname -sm) == "Linux x86_64" ]] || { say "cross builds need Linux on x86-64"; exit 1; }
    install cmake ninja-build curl ca-certificates xz-utils bzip2 icu-devtools python3-venv
    conda_tools cross/host qt6-main=6.8.2 emscripten=3.1.58
    conda_tools cross/boost libboost-headers=1.88
    [[ $1 == web ]] || conda_tools cross/mingw gxx_impl_win-64=14.3 nsis=3.11
    export EMSDK=$cross/emsdk PATH=$cross/host/bin:$cross/mingw/bin:$PATH
    # Qt looks for Emscripten in the layout of its own installer.
    mkdir -p "$EMSDK/upstream"
    ln -sfn "$cross/host/lib/emscripten-3.1.58" "$EMSDK/upstream/emscripten"
    echo "EMSCRIPTEN_ROOT = emsdk_path + '/upstream/emscripten'" >"$EMSDK/.emscripten"
}

# Usage: cross_build TARGET CMAKE_TARGET…, into build/cross/lab-TARGET.
cross_build() (
    cross_tools "$1"
    unpack qtbase qtsvg qtcharts qttranslations icu pcre2 curl giflib eigen json toml lzma
    once "$1" build_qt "$packaging/mingw.cmake"
    once "$1" build_libraries "$packaging/libraries/CMakeLists.txt"
    local folder=$cross/lab-$1
    if [[ ! -f $folder/build.ninja ]]; then
        "$cross/$1/bin/qt-cmake" -G Ninja -S "$root" -B "$folder" --log-level=WARNING -DCMAKE_UNITY_BUILD=ON \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG'
    fi
    cmake --build "$folder" --parallel "$(jobs)" --target "${@:2}"
) >&2
