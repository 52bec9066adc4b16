#!/usr/bin/env bash
# Runs the lab on real models, which it downloads itself unless they are in the Hugging Face cache.
set -euo pipefail

program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LANGUAGE=en ICL_LAB_CACHE=$work
fail() { echo "model: $*" >&2; exit 1; }

"$program" run gpt2-prompt model=distilbert/distilgpt2 prompt='Hello world' --json >"$work/prompt.json"
[[ $(tr -d ' \n' <"$work/prompt.json") == *'"tokens":[15496,995]'* ]] || fail "wrong tokens for 'Hello world'"

# The engine's tests, against what transformers computed on these weights.
entry=${HF_HUB_CACHE:-${HF_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/huggingface}/hub}/models--distilbert--distilgpt2
ICL_LAB_TEST_MODEL=$entry/snapshots/$(cat "$entry/refs/main") "${program%/*}/../tests/core_gpt2_test" -silent

# The lesson's claims are about gpt2 itself.
"$program" lesson 9-real-model
