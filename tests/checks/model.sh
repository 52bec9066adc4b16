#!/usr/bin/env bash
# Runs the lab on real models, which it downloads itself unless they are in the Hugging Face cache.
set -euo pipefail

program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LANGUAGE=en ICL_LAB_CACHE=$work
fail() { echo "model: $*" >&2; exit 1; }
folder_of() {
    local entry=${HF_HUB_CACHE:-${HF_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/huggingface}/hub}/models--${1/\//--}
    echo "$entry/snapshots/$(cat "$entry/refs/main")"
}

"$program" run gpt2-prompt model=distilbert/distilgpt2 prompt='Hello world' --json >"$work/prompt.json"
[[ $(tr -d ' \n' <"$work/prompt.json") == *'"tokens":[15496,995]'* ]] || fail "wrong tokens for 'Hello world'"

# The engine's tests, against what transformers computed on these weights.
tests=${program%/*}/../tests
ICL_LAB_TEST_MODEL=$(folder_of distilbert/distilgpt2) "$tests/core_tests" gpt2 -silent

# A hub may refuse these. The tiny models of their families, in core/tokenizer, always run.
for model in HuggingFaceTB/SmolLM2-135M EleutherAI/pythia-70m; do
    if "$program" run gpt2-prompt model="$model" prompt='Hello world' >/dev/null 2>"$work/error"; then
        ICL_LAB_TEST_MODEL=$(folder_of "$model") ICL_LAB_TEST_VALUES=${model#*/}.json \
            "$tests/core_tests" tokenizer -silent eachFamilyAgreesWithTransformers
    elif grep -Eq 'has no public model|shows no model|is gated|Cannot download|HF_HUB_OFFLINE' "$work/error"; then
        echo "model: skipped $model, which the hub does not give: $(tail -n 1 "$work/error")"
    else
        fail "$(cat "$work/error")"
    fi
done

# The lesson's claims are about gpt2 itself.
"$program" lesson 9-real-model
