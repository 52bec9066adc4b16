"""Times `icl-lab run training` beside PyTorch on eq 6, with a two-hot column for every token.

Usage: training.py PROGRAM [SCALE]. The peer draws both sets, trains, and measures the final train
and dev loss; the lab also finds the optimum and a loss curve. The aim is for eq 6 as written, with
its N x N matrix of uniform attention. A second peer takes the columns' mean instead. Each gets the
quicker of one thread and all cores. The losses must agree within five standard errors of the
difference, plus 0.002 for Adam's noise.
"""

from functools import partial

import numpy as np
import torch
from comparison import (
    CLASSES,
    CORES,
    TOPICS,
    agree_on_loss,
    best_of_three,
    draw_corpus,
    report,
    run_lab,
    scaled,
)
from torch.nn import functional

BATCH, LEARNING_RATE, WEIGHT_DECAY = 40, 0.01, 1e-4
MASK, PADDING = TOPICS * CLASSES, TOPICS * CLASSES + 1


def two_hot_table() -> torch.Tensor:
    """A row for each word, one for the mask, and zeros for the padding."""
    table, words = torch.zeros(PADDING + 1, TOPICS + CLASSES + 2), torch.arange(MASK)
    table[words, 1 + words // CLASSES] = table[words, TOPICS + 2 + words % CLASSES] = 1
    table[MASK, 0] = table[MASK, TOPICS + 1] = 1
    return table


def draw(random: np.random.Generator, size: int) -> list[torch.Tensor]:
    """For each token: what is seen, the true word, its attention, and its share of the loss."""
    words, masked, present = (torch.from_numpy(part) for part in draw_corpus(random, size))
    seen = words.masked_fill(masked, MASK).masked_fill(~present, PADDING)
    shares = [part / part.sum(1, keepdim=True) for part in (present, masked)]
    return [seen.int(), words.int(), *shares]


def train(sequences: int, steps: int, as_written: bool) -> tuple[float, float]:
    random, table = np.random.default_rng(0), two_hot_table()
    training, dev = draw(random, sequences), draw(random, sequences)
    blocks = [torch.zeros(size + 1, size + 1, requires_grad=True) for size in (TOPICS, CLASSES)]

    def losses(data: list[torch.Tensor], rows: torch.Tensor) -> torch.Tensor:
        seen, words, attention, shares = (part.index_select(0, rows) for part in data)
        attention = attention[:, None, :]
        if as_written:
            attention = attention.expand(-1, seen.shape[1], -1)
        # The product that needs no gradient comes first.
        attended = attention @ functional.embedding(seen, table)
        errors = attended @ torch.block_diag(*blocks).T - functional.embedding(words, table)
        each: torch.Tensor = ((errors * errors).sum(2) * shares).sum(1)
        return each

    # Adam's decay is added to the gradient, and that of λ‖W‖² is 2λW.
    optimiser = torch.optim.Adam(blocks, LEARNING_RATE, weight_decay=2 * WEIGHT_DECAY, fused=True)
    size = len(training[0])
    order = np.concatenate([random.permutation(size) for _ in range(steps * BATCH // size + 1)])
    for rows in torch.from_numpy(order).split(BATCH)[:steps]:
        optimiser.zero_grad()
        losses(training, rows).mean().backward()
        optimiser.step()

    def mean_loss(data: list[torch.Tensor]) -> float:
        parts = torch.arange(len(data[0])).split(100)
        return float(torch.cat([losses(data, rows) for rows in parts]).mean())

    with torch.no_grad():
        return mean_loss(training), mean_loss(dev)


def main() -> None:
    sequences, steps = scaled(10000), scaled(1000)
    print(f"\ntraining, {steps:,} steps on {sequences:,} sequences")
    summary, seconds = run_lab("training", f"sequences={sequences}", f"steps={steps}")
    train(BATCH, 1, True)  # PyTorch imports its optimisers' parts on first use.
    for name, as_written in (("PyTorch on eq 6", True), ("PyTorch, mean column", False)):
        times = []
        for threads in {1, CORES}:
            torch.set_num_threads(threads)
            found, peer_seconds = best_of_three(partial(train, sequences, steps, as_written))
            times.append(peer_seconds)
        report(name, seconds, min(times), 50 if as_written else None)
        for field, loss in zip(("loss_train", "loss_dev"), found, strict=True):
            agree_on_loss(summary, field, loss, 0.002)


if __name__ == "__main__":
    main()
