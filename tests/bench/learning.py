"""Times `emergence` and `induction` beside the same training in PyTorch, on the same cores.

The lab's time is the whole command's, with its tests and figures. The peer's is only its steps, on
data that was drawn beforehand, at whichever thread count is faster.
"""

import math
from collections.abc import Callable
from time import perf_counter

import torch
from comparison import CORES, agree, report, run_lab
from torch import Tensor, nn
from torch.nn import functional

STEPS, BATCH, WIDTH, TESTS = 1500, 32, 32, 2000
TOPICS, CLASSES, SYMBOLS, LENGTH = 10, 10, 6, 48


class Decoder(nn.Module):  # type: ignore[misc]
    """Pre-norm attention with no MLP. It has learned positions, or else biases by distance."""

    def __init__(self, words: int, length: int, layers: int, heads: int, scale: float) -> None:
        super().__init__()
        self.heads, self.scale = heads, scale / math.sqrt(WIDTH // heads)
        self.embed = nn.Embedding(words, WIDTH)
        self.positions = nn.Parameter(torch.zeros(length, WIDTH)) if layers == 1 else None
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(layers + 1))
        self.ins = nn.ModuleList(nn.Linear(WIDTH, 3 * WIDTH) for _ in range(layers))
        self.outs = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(layers))
        self.head = nn.Linear(WIDTH, words, bias=False)
        for name, weights in self.named_parameters():
            if weights.dim() == 2:
                nn.init.normal_(weights, 0, 0.1)
            elif name.endswith("bias"):
                nn.init.zeros_(weights)
        self.distances = nn.Parameter(torch.zeros(layers, heads, length))
        self.back = torch.arange(length)[:, None] - torch.arange(length)

    def forward(self, tokens: Tensor, wanted: slice) -> Tensor:
        x = self.embed(tokens).sum(2)
        if self.positions is not None:
            x = x + self.positions
        for layer, (widen, narrow) in enumerate(zip(self.ins, self.outs, strict=True)):
            parts = widen(self.norms[layer](x)).unflatten(2, (3, self.heads, -1))
            queries, keys, values = parts.permute(2, 0, 3, 1, 4)
            mask = None
            if self.positions is None:
                mask = self.distances[layer][:, self.back.clamp(min=0)]
                mask = mask.masked_fill(self.back < 0, -math.inf)
            mixed = functional.scaled_dot_product_attention(
                queries, keys, values, mask, is_causal=mask is None, scale=self.scale
            )
            x = x + narrow(mixed.transpose(1, 2).flatten(2))
        return self.head(self.norms[-1](x[:, wanted]))


def draw_prompts(count: int) -> Tensor:
    """Each word's two tokens: its topic, and the number of topics plus its class."""

    def mostly(kept: Tensor, chance: float, values: int) -> Tensor:
        other = (kept + torch.randint(1, values, kept.shape)) % values
        return torch.where(torch.rand(kept.shape) < chance, kept, other)

    topics = torch.randint(TOPICS, (count, 8, 4))
    topics[..., 3] = mostly(torch.randint(TOPICS, (count, 1)).expand(-1, 8), 0.7, TOPICS)
    classes = torch.randint(CLASSES, (count, 8, 1)).repeat(1, 1, 4)
    classes[..., 1:] = mostly(classes[..., 1:], 0.91, CLASSES)
    return torch.stack([topics, TOPICS + classes], -1).flatten(1, 2)


def prompt_loss(model: Decoder, words: Tensor, step: int) -> Tensor:
    logits = model(words[:, :-1], slice(2, None, 4)).flatten(0, 1)
    answers = words[:, 3::4].flatten(0, 1)
    topic = functional.cross_entropy(logits[:, :TOPICS], answers[:, 0])
    word_class = functional.cross_entropy(logits[:, TOPICS:], answers[:, 1] - TOPICS)
    return topic + (0.1 if step < STEPS // 3 else 1) * word_class


def draw_walks(count: int) -> Tensor:
    chains = torch.distributions.Dirichlet(torch.full((SYMBOLS,), 0.2)).sample((count, SYMBOLS))
    walk = [torch.randint(SYMBOLS, (count,))]
    for _ in range(LENGTH):
        walk.append(torch.multinomial(chains[torch.arange(count), walk[-1]], 1)[:, 0])
    return torch.stack(walk, 1)[..., None]


def walk_loss(model: Decoder, walks: Tensor, _step: int) -> Tensor:
    logits = model(walks[:, :-1], slice(None))
    return functional.cross_entropy(logits.flatten(0, 1), walks[:, 1:].flatten())


def train(
    model: Decoder, data: Tensor, loss: Callable[[Decoder, Tensor, int], Tensor], rate: float
) -> tuple[float, float]:
    """The loss on the last texts, which are held out, and the seconds of training."""
    optimiser = torch.optim.AdamW(model.parameters(), rate, (0.9, 0.99), 1e-8, 0.01, fused=True)
    start = perf_counter()
    for step in range(STEPS):
        optimiser.param_groups[0]["lr"] = rate * min(1, (step + 1) / 50, 2 - 2 * step / STEPS)
        optimiser.zero_grad()
        loss(model, data[step * BATCH : (step + 1) * BATCH], step).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
    seconds = perf_counter() - start
    with torch.no_grad():
        return float(loss(model, data[-TESTS:], STEPS)), seconds


def main() -> None:
    for name, field, shape, draw, loss, rate in (
        ("emergence", "loss", (TOPICS + CLASSES, 31, 1, 2, 0.1), draw_prompts, prompt_loss, 0.003),
        ("induction", "loss_fresh", (SYMBOLS, LENGTH, 2, 1, 1.0), draw_walks, walk_loss, 0.01),
    ):
        print(f"\n{name}: {STEPS} steps")
        torch.manual_seed(0)
        data = draw(STEPS * BATCH + TESTS)
        runs = []
        for threads in sorted({1, CORES}):
            torch.set_num_threads(threads)
            runs.append(train(Decoder(*shape), data, loss, rate))
        peer_loss, peer_seconds = min(runs, key=lambda run: run[1])
        summary, seconds = run_lab(name)
        report("PyTorch", seconds, peer_seconds, None)
        # A run with no step costs all but the steps, though it draws no film.
        idle = run_lab(name, "transformer_steps=0")[1]
        print("  Its steps alone:")
        report("PyTorch", seconds - idle, peer_seconds, 5)
        agree(field, summary[field], peer_loss, 0.05)


if __name__ == "__main__":
    main()
