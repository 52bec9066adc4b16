#!/usr/bin/env bash
# Fuzzes each parser from samples of its format: for FUZZ_SECONDS, or else for a thousand inputs. An
# input that breaks one is kept beside the fuzzer.
set -euo pipefail

fuzzer=$1
data=$(cd "${BASH_SOURCE[0]%/*}/../data" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Usage: sample PARSER TEXT…, where a text may hold printf's escapes.
sample() {
    local text
    for text in "${@:2}"; do
        printf '%b' "$text" >"$(mktemp "$1/samples/XXXXXX")"
    done
}
npy() { printf '\\x93NUMPY\\x01\\x00\\x46\\x00%-69s\\n%s' "{'descr': '$1', 'fortran_order': False, 'shape': $2, }" "$3"; }

mapfile -t parsers < <("$fuzzer" -runs=1 2>/dev/null)
for parser in "${parsers[@]}"; do
    mkdir -p "$parser/samples"
done
cp "$data"/format-1/{lab.toml,gpt2.toml,sweep/sweep.toml} lab-file/samples/
cp "$data/format-2/panels.toml" lab-file/samples/
cp "$data/format-1/lesson.toml" lesson/samples/
cp "$data/format-1/sweep/runs/0-0.json" summary/samples/
cp "$data/gpt2/tiny/config.json" model-config/samples/
for family in llama-2 gpt-neox qwen3; do
    cp "$data/families/$family/config.json" "model-config/samples/$family"
    cp "$data/families/$family/tokenizer.json" "tokenizer/samples/$family"
done
sample lab-file '<svg><icl:lab xmlns:icl="urn:icl-lab">format = 1\n[parameters]\ndatasets = ["a, b", "./c"]\nprompt = "&lt;"</icl:lab>'
sample vectors 'id\tx\ty\na\t1\t2\nb\t3\t4\n' 'sep=;\n"1,5";2\n3;"4.000,5"\n' '2 2\na 1 2\nb 3 4\n' 'v,l\n"[1, 2]",a\n"[3, 4]",b\n' "$(npy '<f4' '(2, 2)' aaaabbbbccccdddd)"
sample concepts 'concept,a,b,prior\nx,1,2,1\ny,3,4,2\n' 'sep=;\n0,5;50%\n1;2\n'
sample projector '{"embeddings":[{"tensorPath":"t.bytes","tensorShape":[3,2]}]}'
sample labels 'a\nb\nc\n' 'name\tkind\na\t1\n"b"\t2\n \t3\n' "$(npy '<U1' '(3,)' 'a\0\0\0b\0\0\0c\0\0\0')" "$(npy '|i1' '(3,)' abc)"
sample task 'text,label,options\n"a, b",x,x|y\nc,y,"['"'x', 'y'"']"\n' 'a b\tx\nc d\ty\n' '{"input": "a", "output": "x", "options": ["x", "y"]}\n{"text": "b", "label": 1}\n' '[{"text": "b", "label": true}]'
sample safetensors "\\x78\\0\\0\\0\\0\\0\\0\\0$(printf '%-120s' '{"a":{"dtype":"F32","shape":[1],"data_offsets":[0,4]},"b":{"dtype":"BF16","shape":[2],"data_offsets":[4,8]}}')00000000"
sample shard-index '{"weight_map": {"a": "model-1.safetensors"}}'
sample text "It's  \\xE2\\x82 東京<|endoftext|>\\r\\n" '\xFF\xFEa\0\x3D\xD8\0\xDE'
# shellcheck disable=SC2016
sample markup '$a_{n+1}^2 \\alpha$ \\$' '$\\frac{\\hat x}{\\sqrt{y_{i_j}}} \\mathrm{a}\\log$'
sample words 'vT=2:20:4:log' 'va=[1,2],[1,4]' 'eq.3=t5c2 1.7=t2c0' 'm1Sim,2Diff1Sim' 'da => b\nc\td' 'closs > 2 * seed' 'sa=[1,2]' 'sdatasets=["a",b]'
vocabulary=$(sed 's/,"[^"]*":257,.*/,"ab":257,"ba":258}/' "$data/gpt2/tiny/vocab.json")
printf '{"pre_tokenizer": {"type": "ByteLevel"}, "added_tokens": [{"id": 0, "content": "<s>"}], "model": {"merges": [["a", "b"], "b a"], "vocab": %s}}' "$vocabulary" >tokenizer/samples/first
printf '%s\n#version: 0.2\na b\nb a\n' "$vocabulary" >merges/samples/first

fuzz() (
    cd "$1"
    limit=${FUZZ_SECONDS:+-max_total_time=$FUZZ_SECONDS}
    ICL_FUZZ=$1 "$fuzzer" -seed="${FUZZ_SEED:-1}" "${limit:--runs=1000}" -timeout=20 \
        -artifact_prefix="$fuzzer-$1-" samples >log 2>&1 || { tail -n 40 log; echo "fuzz: $1 failed"; exit 1; }
    echo "fuzz: $1: $(tail -n 1 log)"
)
export -f fuzz
export fuzzer
# shellcheck disable=SC2016
printf '%s\n' "${parsers[@]}" | xargs -P "$(nproc)" -n 1 bash -c 'fuzz "$0"'
