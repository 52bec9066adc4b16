#!/usr/bin/env bash
# Usage: windows.sh BUILD [PART…]. Installs the Windows lab under Wine, on the display that it is given,
# and compares it with the Linux one. It leaves a picture of the window in BUILD/windows-check.png.
set -euo pipefail

build=$1
tests=$(realpath "${BASH_SOURCE%/*}/..")
shift
work=$(mktemp -d)
# Wine's server belongs to this prefix alone.
trap 'wineserver -k || true; rm -rf "$work"' EXIT
hub=${HF_HUB_CACHE:-${HF_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/huggingface}/hub}
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
unset HF_HUB_CACHE HF_HOME XDG_CACHE_HOME SSL_CERT_FILE CURL_CA_BUNDLE REQUESTS_CA_BUNDLE
fail() { echo "windows: $*" >&2; exit 1; }

installed="$WINEPREFIX/drive_c/Mis programas/实验室 ñ"
files="$WINEPREFIX/drive_c/données de 学生"
lab() { wine "$installed/icl-lab.exe" "$@" --lang en; }
linux() { HF_HUB_CACHE=$hub ICL_LAB_CACHE=$work/cache "$build/release/bin/icl-lab" "$@" --lang en; }

# Usage: agree TOLERANCE ARGUMENT…
agree() {
    lab "${@:2}" --json | cat >"$work/windows.json"
    linux "${@:2}" --json >"$work/linux.json"
    python3 -B "$tests/browser/agreement.py" "$work/windows.json" "$work/linux.json" "$1"
}

check_numbers() {
    local name
    for name in shift training concepts theorem; do
        agree 1e-9 run "$name"
    done
    wine "$installed/icl-lab.exe" list --lang zh_CN | grep -q '主题' || fail "a pipe does not get UTF-8"
}

check_paths() {
    printf 'label,a,b\n猫,1,2\n猫,2,1\nñu,8,9\nñu,9,7\n' >"mis vectores 词.csv"
    local again
    for again in 1 2; do
        lab run embed 'vectors=C:\données de 学生\mis vectores 词.csv' projection=pca seed="$again" \
            --out 'résultats 图' --format pdf,svg,png,csv >/dev/null
    done
    [[ $(find 'résultats 图' -name '*.pdf' -exec pdftotext {} - ';') == *猫* ]] || fail "the PDF lacks a label"
    [[ ! $(find . -name '*.part') ]] || fail "a save left a part behind"
}

# Usage: start_sweep FOLDER. It returns once some runs are done, and $! is then the lab.
start_sweep() {
    wine "$installed/icl-lab.exe" "${sweep[@]}" --out "$1" --lang en >/dev/null 2>"$work/error" &
    until (($(find "$1/runs" -name '*.json' 2>/dev/null | wc -l) >= 3)); do
        kill -0 $! || fail "the sweep ended early: $(<"$work/error")"
        sleep 0.05
    done
}

check_sweep() {
    local sweep=(sweep shift trials=100000 --vary T=2:20:10 --seeds 4 --format csv) status=0
    set -m # Without job control, a program in the background ignores Ctrl-C.
    start_sweep 'barrido 扫描'
    kill -KILL $!
    wait $! 2>/dev/null || true
    [[ ! -e 'barrido 扫描/sweep.csv' ]] || fail "the sweep was not killed in time"
    local before
    before=$(stat -c '%n %i %y' 'barrido 扫描'/runs/*.json)
    lab "${sweep[@]}" --out 'barrido 扫描' >/dev/null
    ! grep -qvxFf <(stat -c '%n %i %y' 'barrido 扫描'/runs/*.json) <<<"$before" || fail "finished runs were made again"

    start_sweep interrupted
    kill -INT $!
    wait $! || status=$?
    set +m
    if ((status != 130)) || ! grep -q Interrupted "$work/error"; then
        fail "Ctrl-C gave status $status: $(<"$work/error")"
    fi
    lab "${sweep[@]}" --out whole >/dev/null
    cmp whole/sweep.csv 'barrido 扫描/sweep.csv'
}

check_model() {
    local -x HF_HOME='C:\données de 学生\modèles'
    local scoring=(run gpt2-icl model=distilbert/distilgpt2 test_examples=12 draws=2)
    agree 1e-4 run gpt2-prompt model=distilbert/distilgpt2
    agree 1e-4 "${scoring[@]}"
    [[ -f $(echo modèles/hub/models--*/snapshots/*/model.safetensors) && ! $(find modèles -type l) ]] ||
        fail "the model is not in the cache as a plain file"
}

check_tests() (
    cd "$work" # The tests name their data with no drive, so they run on the drive that has it.
    local source name failed=
    for source in "$tests"/core/*_test.cpp; do
        name=$(basename "$source" _test.cpp)
        wine "$build/cross/lab-windows/tests/core_tests.exe" "$name" -silent -o report.txt,txt || failed+=" $name"
        cat report.txt && echo
    done
    [[ ! $failed ]] || fail "these failed:$failed"
)

check_window() {
    wine "$installed/icl-lab-window.exe" --size 1350x720 --lang en &
    local window
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^ICL Lab' | tail -n 1)
    sleep 8
    import -window root "$build/windows-check.png"
    if wine "$installed/uninstall.exe" /S '_?=C:\Mis' 'programas\实验室' ñ || [[ ! -e $installed/icl-lab.exe ]]; then
        fail "it was uninstalled while it ran"
    fi
    xdotool windowfocus "$window" key ctrl+q
    timeout 30 tail --pid=$! -f /dev/null || fail "the window does not quit"
}

wineboot --init 2>/dev/null
mkdir "$files"
cd "$files"
# NSIS takes the rest of the line as the folder, and no quotes.
wine "$build"/windows/*-setup.exe /S '/D=C:\Mis' 'programas\实验室' ñ
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\icl-lab'
wine reg query "$entry" >/dev/null || fail "it is not in the list of programs"
[[ $(find "$WINEPREFIX/drive_c/users" -name 'ICL Lab.lnk') ]] || fail "it is not in the Start menu"
unzip -q "$build"/windows/*.zip -d "$work/zip"
diff -r --exclude=uninstall.exe "$work"/zip/* "$installed"

(($# > 0)) || set -- numbers paths sweep window model tests
for part in "$@"; do
    "check_$part"
    echo "windows: $part passed"
done

echo mine >"$installed/docs/mine.txt"
wine "$installed/uninstall.exe" /S
wineserver -w
[[ $(find "$installed" -type f) == "$installed/docs/mine.txt" ]] || fail "uninstalling left or took too much"
! wine reg query "$entry" >/dev/null 2>&1 || fail "it is still in the list of programs"
[[ ! $(find "$WINEPREFIX/drive_c/users" -name 'ICL Lab.lnk') ]] || fail "it is still in the Start menu"
echo "windows: it installs, works and uninstalls under Wine"
