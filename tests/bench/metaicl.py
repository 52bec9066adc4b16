"""MetaICL's prompts and scores on transformers, as the peer for the lab's GPT-2 engine."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import snapshot_download
from transformers import AutoTokenizer, GPT2LMHeadModel, PreTrainedTokenizerBase

ROOT = Path(__file__).resolve().parents[2]
Row = dict[str, Any]
Completion = tuple[list[int], list[int]]


def model_folder(name: str) -> str:
    if Path(name).is_dir():
        return name
    files = ["config.json", "vocab.json", "merges.txt", "*token*.json", "model.safetensors"]
    return str(snapshot_download(name, allow_patterns=files))


def load(folder: str) -> tuple[GPT2LMHeadModel, PreTrainedTokenizerBase]:
    """The model in float32 and without dropout, and its tokenizer."""
    model = GPT2LMHeadModel.from_pretrained(folder, dtype=torch.float32)
    return model.eval(), AutoTokenizer.from_pretrained(folder, model_max_length=10**9)


def read_rows(file: Path) -> list[Row]:
    lines = file.read_text().removesuffix("\n").split("\n")
    if file.suffix == ".jsonl":
        return [json.loads(line) | {"line": number} for number, line in enumerate(lines, 1)]
    cells = [line.split("\t") for line in lines[1:]]
    options = sorted({label for _, label in cells})
    return [
        {"input": text, "output": label, "options": options, "line": number}
        for number, (text, label) in enumerate(cells, 2)
    ]


@dataclass
class Format:
    tokenizer: PreTrainedTokenizerBase
    channel: bool = False
    newline: bool = False

    def options(self, text: str, options: list[str], first: bool) -> list[Completion]:
        """For each option, the tokens that are given and those that are scored."""
        before = "" if first else "\n\n\n" if self.newline else " "
        between = "\n" if self.newline else " "
        encode = self.tokenizer.encode
        labels = [encode((before if self.channel else between) + option) for option in options]
        tokens = encode((between if self.channel else before) + text)
        tokens = tokens[: 254 - max(map(len, labels))]
        return [(label, tokens) if self.channel else (tokens, label) for label in labels]

    def solved(self, row: Row, first: bool) -> Completion:
        return self.options(row["input"], [row["output"]], first)[0]

    def joined(self, rows: list[Row]) -> list[int]:
        pairs = [self.solved(row, index == 0) for index, row in enumerate(rows)]
        return [token for given, scored in pairs for token in given + scored]

    def eval_set(
        self, shown: list[Row], tested: list[Row], window: int
    ) -> tuple[list[int], list[list[Completion]]]:
        queries = [self.options(row["input"], row["options"], False) for row in tested]
        longest = max(len(given + scored) for query in queries for given, scored in query)
        while shown and len(self.joined(shown)) + longest > window:
            shown = shown[1:]
        if not shown:
            queries = [self.options(row["input"], row["options"], True) for row in tested]
        return self.joined(shown), queries


def answer_losses(
    model: GPT2LMHeadModel,
    exercises: list[Completion],
    lead: torch.Tensor | None = None,
    trim: bool = True,
) -> torch.Tensor:
    """Each answer's mean loss, in one padded batch. `trim` makes logits only where they count."""
    skip = 0 if lead is None else len(lead)
    tokens = torch.zeros(len(exercises), max(len(a + b) for a, b in exercises), dtype=torch.long)
    scored = torch.zeros(len(exercises), skip + tokens.shape[1], dtype=torch.bool)
    for index, (given, answer) in enumerate(exercises):
        tokens[index, : len(given + answer)] = torch.tensor(given + answer)
        scored[index, skip + len(given) - 1 : skip + len(given + answer) - 1] = True
    # The padding is at the end, where causal attention hides it.
    embedded = model.transformer.wte(tokens)
    if lead is not None:
        embedded = torch.cat([lead.expand(len(exercises), -1, -1), embedded], 1)
    states = model.transformer(inputs_embeds=embedded, use_cache=False).last_hidden_state
    logits = model.lm_head(states[scored]) if trim else model.lm_head(states)[scored]
    targets = torch.tensor([token for _, answer in exercises for token in answer])
    losses = torch.nn.functional.cross_entropy(logits, targets, reduction="none")
    return torch.stack([part.mean() for part in losses.split([len(b) for _, b in exercises])])


@torch.inference_mode()  # type: ignore[misc]
def score_whole_prompts(
    model: GPT2LMHeadModel, shown: list[int], queries: list[list[Completion]], trim: bool = False
) -> list[list[float]]:
    """MetaICL's loop: one whole prompt for each option. It pads each to 1,024; this does not."""
    return [
        [-answer_losses(model, [(shown + a, b)], trim=trim).item() for a, b in query]
        for query in queries
    ]


class Driver:
    """The lab's engine, through tests/bench/gpt2_driver.cpp."""

    def __init__(self, program: str, folder: str) -> None:
        driver = Path(program).parents[1] / "tests" / "gpt2_driver"
        self.process = subprocess.Popen(
            [driver, folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def __call__(self, work: str, **arguments: object) -> Any:  # noqa: ANN401
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"work": work} | arguments), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def close(self) -> None:
        self.process.communicate()
