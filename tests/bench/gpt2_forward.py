"""A forward pass beside the machine's limit and beside llama.cpp, and the time to a first answer.

It measures gpt2 and SmolLM2-135M.
Usage: gpt2_forward.py ICL_LAB. It looks for llama.cpp's llama-bench on the PATH.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gguf
import torch
from metaicl import ROOT, Driver, load, model_folder
from processes import measure, peak_memory
from transformers import (
    AutoModelForCausalLM,
    AutoTokenizer,
    GPT2Config,
    GPT2LMHeadModel,
    PreTrainedModel,
)

ROUNDS = 7
TOKENS = 512


def seconds(work: Callable[[], Any]) -> float:
    time.sleep(0.3)  # PyTorch's threads spin for a while after their work.
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def by_turns(*timers: Callable[[], float]) -> list[float]:
    """Returns each timer's median, after one round to warm up."""
    rounds = [[timer() for timer in timers] for _ in range(ROUNDS + 1)]
    return [statistics.median(own) for own in zip(*rounds[1:], strict=True)]


def operations(config: GPT2Config) -> float:
    """Counts only the products that are needed: causal attention is half of a square."""
    per_token = config.n_layer * (12 * config.n_embd + TOKENS) + config.vocab_size
    return float(2 * TOKENS * config.n_embd * per_token)


def beside_large_product(lab: Driver, model: GPT2LMHeadModel, tokens: list[int]) -> None:
    size = 4096
    factor, out = torch.randn(size, size), torch.empty(size, size)
    ours, theirs = by_turns(
        lambda: seconds(lambda: lab("forward", tokens=tokens)),
        lambda: seconds(lambda: torch.mm(factor, factor, out=out)),
    )
    rate, limit = operations(model.config) / ours / 1e9, 2 * size**3 / theirs / 1e9
    print(f"{TOKENS} tokens, all scored: {ours:.3f} s, {rate:.0f} GFLOP/s")
    print(f"  PyTorch's large product: {limit:.0f} GFLOP/s, of which that is {rate / limit:.0%}")


def save_for_llama(model: PreTrainedModel, file: Path) -> None:
    """Only the time counts, so a Llama's queries and keys stay in transformers' order."""
    config = model.config
    is_gpt2 = config.model_type == "gpt2"
    writer = gguf.GGUFWriter(file, config.model_type)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_head_count(config.num_attention_heads)
    if is_gpt2:
        writer.add_feed_forward_length(4 * config.hidden_size)
        writer.add_layer_norm_eps(config.layer_norm_epsilon)
    else:
        writer.add_feed_forward_length(config.intermediate_size)
        writer.add_layer_norm_rms_eps(config.rms_norm_eps)
        writer.add_head_count_kv(config.num_key_value_heads)
        writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(config.vocab_size)
    kind = gguf.MODEL_ARCH.GPT2 if is_gpt2 else gguf.MODEL_ARCH.LLAMA
    names = gguf.get_tensor_name_map(kind, config.num_hidden_layers)
    for name, tensor in model.named_parameters():
        turned = tensor.T if ".h." in name and tensor.dim() == 2 else tensor
        writer.add_tensor(
            names.get_name(name, try_suffixes=(".weight", ".bias")),
            turned.detach().contiguous().numpy(),
        )
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def beside_llama(lab: Driver, model: PreTrainedModel, tokens: list[int], scratch: Path) -> None:
    """llama-bench scores only after the last token, so here the lab does too."""
    if not shutil.which("llama-bench"):
        print("llama-bench is not on the PATH. conda-forge has it, in the package llama.cpp.")
        return
    save_for_llama(model, scratch / "model.gguf")
    command = ["llama-bench", "-m", str(scratch / "model.gguf"), "-p", str(TOKENS), "-n", "0"]
    command += ["-r", "1", "-t", str(torch.get_num_threads()), "-o", "json"]

    def llama() -> float:
        report = json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))
        return float(report[0]["avg_ns"]) / 1e9

    ours, theirs = by_turns(lambda: seconds(lambda: lab("next", tokens=tokens)), llama)
    print(f"{TOKENS} tokens, the last scored: {ours:.3f} s")
    print(f"  llama.cpp in float32: {theirs:.3f} s, so the lab is {theirs / ours:.2f}x as fast")


def first_answer(program: str, folder: str, scratch: Path) -> None:
    """The peer only reads the weights' file. Each prompt is new, so no answer is a stored one."""
    os.environ["ICL_LAB_CACHE"] = str(scratch)
    command = [program, "run", "gpt2-prompt", f"model={folder}", "k=0", "options=Paris,London"]
    ours, theirs = by_turns(
        lambda: measure([*command, f"prompt=In {time.time_ns() % 10**4} the capital was"])[1],
        lambda: seconds((Path(folder) / "model.safetensors").read_bytes),
    )
    print(f"From start to the first answer: {ours:.3f} s")
    print(f"  Python reads the weights' file in {theirs:.3f} s")


def gpt2(program: str) -> None:
    folder = model_folder("openai-community/gpt2")
    model, tokenizer = load(folder)
    tokens = tokenizer.encode((ROOT / "resources/texts/lighthouse.txt").read_text())[:TOKENS]
    lab = Driver(program, folder)
    print(f"gpt2 on {torch.get_num_threads()} threads; the lab uses {lab('kernel')}")
    with tempfile.TemporaryDirectory() as scratch:
        beside_large_product(lab, model, tokens)
        beside_llama(lab, model, tokens, Path(scratch))
        lab.close()
        first_answer(program, folder, Path(scratch))


def smol_lm(program: str) -> None:
    folder = model_folder("HuggingFaceTB/SmolLM2-135M")
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    tokens = tokenizer.encode((ROOT / "resources/texts/lighthouse.txt").read_text())[:TOKENS]
    lab = Driver(program, folder)
    print("SmolLM2-135M, where the aim is 1.3x llama.cpp's speed in 1.3x the weights' memory")
    with tempfile.TemporaryDirectory() as scratch:
        beside_llama(lab, model, tokens, Path(scratch))
        lab.close()
        os.environ["ICL_LAB_CACHE"] = scratch
        prompt = f"prompt={tokenizer.decode(tokens)}"
        peak = peak_memory([program, "run", "gpt2-prompt", f"model={folder}", "k=0", prompt])
    print(f"Peak memory on that prompt: {peak / (4 * model.num_parameters()):.2f}x the weights")


if __name__ == "__main__":
    gpt2(sys.argv[1])
    smol_lm(sys.argv[1])
