"""Remakes, with transformers, a tiny random model of each family, and what core/tokenizer expects
of these and of two real models.

Usage: PYTHONPATH=tests/bench python tests/peers/family_reference.py
"""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

import torch
from metaicl import ROOT, model_folder
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers, processors, trainers
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, logging

DATA = ROOT / "tests/data/families"
Json = dict[str, Any]
END = "<|endoftext|>"
MARK = "\u2581"
TEXTS = [
    "The keeper's lamp wasn't lit; they'd've SAID'S so, I'M sure.\r\n\r\nFrance: Paris\n",
    "  two  spaces,\ttabs\t\n\n\nand lines \n end   1  23,4567 (a) ...\n\n.b \x04c     ",
    "naïve cafe\u0301, 東京の灯台 😀👩\u200d👧 ٣٤ Ⅻ ½ \u00a0\u180e\u2003x\u0085y \u2581z",
    f"<s>#tag http://a.b/c?d=1 3.14159{END}after</s> <|im_start|>user<|padding|> <s> <0x41>",
]
LLAMA_3_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
SIZES = {
    "vocab_size": 448,
    "hidden_size": 12,
    "intermediate_size": 21,
    "num_hidden_layers": 2,
    "max_position_embeddings": 32768,
    "bos_token_id": 0,
    "eos_token_id": 0,
}


def heads(queries: int, keys: int, **more: object) -> Json:
    return {"num_attention_heads": queries, "num_key_value_heads": keys} | more


# Each has its model type, its config, and its tokenizer's class.
FOLDERS: dict[str, tuple[str, Json, str]] = {
    "llama-3": ("llama", heads(2, 1, head_dim=16, tie_word_embeddings=True), "TokenizersBackend"),
    "llama-2": ("llama", heads(3, 3, attention_bias=True, mlp_bias=True), "LlamaTokenizer"),
    "gpt-neox": ("gpt_neox", {"num_attention_heads": 2, "hidden_size": 16}, "GPTNeoXTokenizer"),
    "qwen2": ("qwen2", heads(3, 1, tie_word_embeddings=True), "Qwen2Tokenizer"),
    "qwen3": ("qwen3", heads(4, 2, head_dim=10), "Qwen2Tokenizer"),
}


def rope(kind: str, **given: object) -> Json:
    return {"config.json": {"rope_parameters": {"rope_type": kind, "rope_theta": 300} | given}}


def old(**keys: object) -> Json:
    return {"config.json": {"rope_parameters": None} | keys}


def settings(**keys: object) -> Json:
    return {"tokenizer_config.json": keys}


def variants() -> dict[str, Json]:
    """Each names a folder, and the keys that it replaces in that folder's JSON files."""
    first = {"original_max_position_embeddings": 100, "factor": 8.0}
    ramp = {"beta_fast": 4.0, "beta_slow": 0.5, "truncate": False}
    marks = [
        {"type": "Prepend", "prepend": MARK},
        {"type": "Replace", "pattern": {"String": " "}, "content": MARK},
    ]
    marked = {"pre_tokenizer": None, "normalizer": {"type": "Sequence", "normalizers": marks}}
    return {name: {} for name in FOLDERS} | {
        "llama-3 linear": old(rope_theta=50, rope_scaling={"type": "linear", "factor": 2.5}),
        "llama-3 dynamic": rope("dynamic", factor=4.0) | settings(tokenizer_class="LlamaTokenizer"),
        "llama-3 llama3": rope("llama3", low_freq_factor=1.0, high_freq_factor=4.0, **first),
        "llama-3 yarn": rope("yarn", **first),
        "llama-3 yarn-ramp": rope("yarn", mscale=2.0, mscale_all_dim=0.5, **first, **ramp),
        "llama-2 legacy": settings(legacy=True) | old(hidden_act="gelu_new"),
        "llama-2 no-prefix": settings(add_prefix_space=False),
        "llama-2 metaspace": settings(tokenizer_class=None),
        "llama-2 marks": settings(tokenizer_class=None) | {"tokenizer.json": marked},
        "gpt-neox sequential": old(use_parallel_residual=False, rotary_pct=0.5, rotary_emb_base=70),
        "qwen2 wrong-class": settings(tokenizer_class="LlamaTokenizerFast", add_prefix_space=True),
    }


def make_tokenizer(kind: str) -> Tokenizer:
    """Its merges are learned across the cuts between words, so that a wrong cut shows."""
    tokenizer = Tokenizer(models.BPE())
    if kind == "LlamaTokenizer":
        special, alphabet = ["<s>", "</s>", "<unk>"], [f"<0x{byte:02X}>" for byte in range(256)]
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first", split=False)
        trainer = trainers.BpeTrainer(
            vocab_size=440, special_tokens=special + alphabet, limit_alphabet=50
        )
    else:
        special = [END]
        # As in SmolLM2, a rare byte has no token.
        alphabet = sorted(set(pre_tokenizers.ByteLevel.alphabet()) - {"\u0104"})
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
        trainer = trainers.BpeTrainer(
            vocab_size=440, special_tokens=special, initial_alphabet=alphabet
        )
    trainer.show_progress = False
    pieces = [text[start : start + 3] for text in TEXTS for start in range(len(text))]
    letters = set("".join(TEXTS)) - set("\x04😀京\u2003")
    tokenizer.train_from_iterator([each for each in pieces if set(each) <= letters], trainer)

    held = json.loads(tokenizer.to_str())
    held["added_tokens"] = held["added_tokens"][: len(special)]
    held["model"] |= {
        "byte_fallback": kind == "LlamaTokenizer",
        "ignore_merges": kind == "TokenizersBackend",
    }
    tokenizer = Tokenizer.from_str(json.dumps(held))
    tokenizer.add_special_tokens(["<|im_start|>"])
    tokenizer.add_tokens(["    "])
    if kind != "Qwen2Tokenizer":
        start = special[0]
        tokenizer.post_processor = processors.TemplateProcessing(
            single=f"{start} $A", special_tokens=[(start, 0)]
        )
    if kind == "TokenizersBackend":
        tokenizer.normalizer = normalizers.NFC()
        tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
            [pre_tokenizers.Split(Regex(LLAMA_3_WORDS), "isolated"), tokenizer.pre_tokenizer]
        )
    return tokenizer


def make_folder(name: str) -> None:
    """The weights are large enough to matter, and are stored in BF16 as real ones are."""
    model_type, given, kind = FOLDERS[name]
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(AutoConfig.for_model(model_type, **SIZES | given))
    for key, weights in model.named_parameters():
        torch.nn.init.normal_(weights, 1 if key.endswith("norm.weight") else 0, 0.4)
    model.to(torch.bfloat16).save_pretrained(DATA / name)
    (DATA / name / "generation_config.json").unlink()
    make_tokenizer(kind).save(str(DATA / name / "tokenizer.json"), pretty=False)
    (DATA / name / "tokenizer_config.json").write_text(json.dumps({"tokenizer_class": kind}) + "\n")


def signed_sum(gradient: torch.Tensor) -> float:
    """Stands in for a whole gradient: a wrong or misplaced entry changes it."""
    places = torch.arange(gradient.numel()) % 65521
    signs = 1 - 2 * (places * places * 40503 % 65521 % 2)
    return float((gradient.flatten().double() * signs).sum())


def expected(folder: str) -> Json:
    tokenizer = AutoTokenizer.from_pretrained(folder)
    # In float32, pythia's own two ways to attend differ by 0.003, so this is in float64. Only the
    # eager way shows its attention, but that rounds the scores to float32.
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float64)
    whole = tokenizer("z", return_special_tokens_mask=True)
    tokens = [tokenizer.encode(text, add_special_tokens=False) for text in TEXTS]
    text = torch.tensor([token for each in tokens for token in each][:80])

    def run(**inputs: object) -> torch.Tensor:
        logs = model(**inputs, use_cache=False).logits[0].log_softmax(-1)
        return logs[torch.arange(len(text) - 1), text[1:]]

    scores = run(input_ids=text[None])
    (-scores.sum()).backward()
    # The names and order are those of the files, where GPT-NeoX's head is called otherwise.
    head = "embed_out" if model.config.model_type == "gpt_neox" else "lm_head"
    gradients = {
        name.replace("lm_head", head): [float(each.grad.double().norm()), signed_sum(each.grad)]
        for name, each in model.named_parameters()
    }
    embedded = model.get_input_embeddings()(text[None]).detach().requires_grad_()
    (-run(inputs_embeds=embedded).sum()).backward()

    # A head is silenced where its output meets the matrix that follows.
    layer = model.base_model.layers[1]
    out = layer.attention.dense if head == "embed_out" else layer.self_attn.o_proj
    width = out.in_features // model.config.num_attention_heads
    with torch.no_grad():
        out.weight[:, width : 2 * width] = 0
        silenced = float(run(input_ids=text[None]).sum())
        model.set_attn_implementation("eager")
        attention = model(text[None], output_attentions=True).attentions
    return {
        "opening": whole.input_ids[: whole.special_tokens_mask.index(0)],
        "tokens": tokens,
        "size": len(tokenizer),
        "log_probs": scores.tolist(),
        "attention": attention[1][0, 1, 7, :8].tolist(),
        "silenced": silenced,
        "by_first_token": embedded.grad[0, 0, :12].tolist(),
        "gradients": gradients,
    }


def variant(name: str, files: Json) -> Json:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(DATA / name.split()[0], folder, dirs_exist_ok=True)
        for file, keys in files.items():
            path = Path(folder) / file
            path.write_text(json.dumps(json.loads(path.read_text()) | keys))
        return {"name": name, "files": files} | expected(folder)


def write(file: str, cases: list[Json]) -> None:
    rounded = json.loads(json.dumps(cases), parse_float=lambda text: float(f"{float(text):.7g}"))
    lines = ",\n".join(json.dumps(case, separators=(",", ":")) for case in rounded)
    (DATA / file).write_text(f'{{"texts": {json.dumps(TEXTS)},\n"cases": [\n{lines}\n]}}\n')


def main() -> None:
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    for name in FOLDERS:
        make_folder(name)
    write("tiny.json", [variant(name, files) for name, files in variants().items()])
    for name in ("HuggingFaceTB/SmolLM2-135M", "EleutherAI/pythia-70m"):
        write(f"{name.split('/')[1]}.json", [{"name": name} | expected(model_folder(name))])


if __name__ == "__main__":
    main()
