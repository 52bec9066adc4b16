#!/usr/bin/env bash
# Reads every exported figure with other people's tools: poppler and librsvg.
set -euo pipefail

program=$1
tiny=$(cd "${BASH_SOURCE[0]%/*}/../data/gpt2/tiny" && pwd)
export LANGUAGE=en # The labels below are looked for in English.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
fail() { echo "exports: $*" >&2; exit 1; }

printf '%s\t%s\t%s\n' '<b>&=1+1' 0 0 '<b>&=1+1' 0 1 '=2+2' 5 5 '=2+2' 5 7 >points.tsv
for name in corpus training encoder prompts shift learn-weights theorem concepts transfer \
    context-length best-length entropy emergence induction; do
    "$program" run "$name" mlp_steps=200 transformer_steps=100 --out "$name" --format svg,pdf,csv >/dev/null 2>&1
done
for name in gpt2-shift gpt2-attention gpt2-prompt gpt2-icl gpt2-concepts gpt2-transfer gpt2-context; do
    ICL_LAB_CACHE=$work/.cache "$program" run "$name" model="$tiny" gpt2_steps=3 --out "$name" --format svg,pdf,csv >/dev/null 2>&1
done
"$program" run embed vectors=points.tsv --out embed --format svg,pdf,csv >/dev/null 2>&1
"$program" run entropy vectors=points.tsv --out own-entropy --format svg,pdf,csv >/dev/null 2>&1
for language in es zh_CN; do
    "$program" run prompts --lang "$language" --out "$language" --format svg,pdf >/dev/null 2>&1
done
"$program" sweep theorem trials=500 --vary n=0,1,2 --vary n_1=0,3 --seeds 3 --out sweep --format svg,pdf >/dev/null

count=0
for pdf in */*.pdf; do
    [[ $(pdfinfo "$pdf") == *'Page size:'*' 234 x'* ]] || fail "$pdf is not 3.25 inches wide"
    [[ -z $(pdfimages -list "$pdf" | tail -n +3) ]] || fail "$pdf holds a bitmap"
    [[ -z $(pdftoppm -r 72 -png "$pdf" page 2>&1) ]] || fail "poppler complains about $pdf"
    rsvg-convert "${pdf%.pdf}.svg" >page.png || fail "librsvg cannot draw ${pdf%.pdf}.svg"
    count=$((count + 1))
done

while IFS='|' read -r pdf text; do
    [[ $(pdftotext "$pdf" - | tr -s '\n' ' ') == *"$text"* ]] || fail "pdftotext does not find '$text' in $pdf"
done <<'LABELS'
training/loss.pdf|Masked loss
training/weights.pdf|Word predicted
shift/topics.pdf|Share of queries
shift/contexts.pdf|Context examples, n
theorem/map.pdf|Pre-training sequences
theorem/bound.pdf|Failure rate
theorem/conditions.pdf|ε
concepts/divergence.pdf|Learned distance
corpus/vocabulary.pdf|sushi
prompts/walkthrough.pdf|Predicted word
emergence/attention.pdf|Head 0
induction/context.pdf|Symbols read
context-length/loss.pdf|Bayes risk
entropy/entropy.pdf|Ceiling
gpt2-icl/accuracy.pdf|Commonest label
gpt2-transfer/table-1-f1.pdf|0.631
es/accuracy.pdf|0,2
zh_CN/walkthrough.pdf|查询
embed/points.pdf|<b>&=1+1
sweep/lines.pdf|
LABELS

# A real locale with a decimal comma, compiled here so that the system is left alone.
localedef -i de_DE -f UTF-8 "$work/de_DE.UTF-8"
LOCPATH=$work LC_ALL=de_DE.UTF-8 "$program" run --config shift/lab.toml --lang en --out german >/dev/null 2>&1
for file in result.json lab.toml contexts.csv contexts.svg; do
    cmp "shift/$file" "german/$file" || fail "$file depends on the locale"
done
echo "exports: $count figures are vectors with real text"
