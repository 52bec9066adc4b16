#!/usr/bin/env bash
# Sets every table of every experiment with pdflatex, and reads a user's awkward label back.
set -euo pipefail

program=$1
tiny=$(cd "${BASH_SOURCE[0]%/*}/../data/gpt2/tiny" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export LANGUAGE=en ICL_LAB_CACHE=$work/.cache
fail() { echo "latex: $*" >&2; exit 1; }

for name in corpus training encoder prompts shift learn-weights theorem concepts transfer context-length entropy \
    emergence induction gpt2-shift gpt2-attention gpt2-prompt gpt2-icl gpt2-concepts gpt2-transfer gpt2-context; do
    "$program" run "$name" mlp_steps=50 transformer_steps=20 trials=200 model="$tiny" gpt2_steps=2 \
        --out "$name" --format tex >/dev/null 2>&1
done
"$program" run theorem trials=200 --lang es --out es --format tex >/dev/null 2>&1

mkdir own
echo 'This file must stay unread.' >a.tex
cat >own.toml <<'TOML'
format = 2
[[figure.panel]]
experiment = "transfer"
figure = "table"
title = 'A $\hat{p}_1^2$, $\frac{\log n}{\sqrt{\bar{x}}}$, $x_1_2^3^4$, $\mathrm{a_b #}$ and ^^41 ~ <b> -- "q"'
runs = [{ label = '50% & $x_1$ \input{a}' }, { label = '[1] \end{tabular}}', set = { seed = 1 } }]
TOML
"$program" figure own.toml transfer_seeds=2 --out own/table.tex

{
    printf '%s\n' '\documentclass[twocolumn]{article}' '\usepackage{booktabs}' \
        '\usepackage[textwidth=6.75in,columnsep=0.25in]{geometry}' '\begin{document}'
    printf '\\input{%s}\\clearpage\n' ./*/*.tex
    printf '%s\n' '\end{document}'
} >all.tex
pdflatex -interaction=batchmode -halt-on-error -no-shell-escape all.tex >/dev/null || fail "$(grep -A4 '^!' all.log)"
text=$(pdftotext -raw all.pdf - | tr -d ' \n')
[[ $text == *'50%&x1\input{a}'* && $text != *muststayunread* ]] || fail "a label did not stay text"
! grep -B2 -A1 -E 'Overfull \\hbox \([0-9]{2,}' all.log || fail "a table is wider than its column"
echo "latex: $(grep -c input all.tex) tables are set"
