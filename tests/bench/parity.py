"""Times `icl-lab run context-length` beside the same training in PyTorch, on the same cores.

Networks this small gain nothing from PyTorch's threads, so the peer runs a process on each core.
It is timed twice: with a network at a time, and with each length's repeats stacked into one.
"""

import json
import math
import multiprocessing
import os
import sys
from time import perf_counter

import numpy as np
import torch
from processes import measure
from torch.nn import functional

LENGTHS, REPEATS = [2, 4, 8, 16, 32, 64], 3
LONGEST, SUBTASKS, LOCALITY, NOISE = 64, 8, 0.8, 0.05
EXAMPLES, WIDTH, STEPS = 2000, 64, 2000
Data = tuple[torch.Tensor, torch.Tensor, torch.Tensor]  # inputs, labels, Bayes's prediction


def draw(length: int, repeat: int) -> Data:
    """The training, dev and test examples, one after the other."""
    random = np.random.default_rng(repeat)
    reach = 2 * (1 - np.arange(SUBTASKS) / SUBTASKS) ** (-1 / LOCALITY)
    far = np.minimum(LONGEST, np.ceil(reach - 1e-9)).astype(int)
    near = random.integers(1, far)
    rows = np.arange(EXAMPLES + 2000 + 4000)
    task = random.integers(SUBTASKS, size=len(rows))
    bits = random.integers(2, size=(len(rows), LONGEST))
    parity = bits[rows, far[task] - 1] ^ bits[rows, near[task] - 1]
    labels = parity ^ (random.random(len(rows)) < NOISE)
    bayes = np.where(far[task] > length, 0.5, abs(parity - NOISE))
    inputs = np.hstack([math.sqrt(SUBTASKS) * np.eye(SUBTASKS)[task], 2 * bits[:, :length] - 1])
    return torch.tensor(inputs).float(), torch.tensor(labels).float(), torch.tensor(bayes).float()


def train(length: int, repeats: list[int]) -> list[float]:
    """Each repeat's loss. Several are trained as one stack of matrices."""
    torch.set_num_threads(1)
    torch.manual_seed(100 * length + repeats[0])
    drawn = [draw(length, repeat) for repeat in repeats]
    inputs, labels, bayes = (torch.stack(part).squeeze(0) for part in zip(*drawn, strict=True))
    stack = inputs.shape[:-2]
    affine = torch.baddbmm if stack else torch.addmm
    weights = [
        ((2 * torch.rand(*stack, rows, outputs) - 1) / math.sqrt(size)).requires_grad_()
        for size, outputs in ((SUBTASKS + length, WIDTH), (WIDTH, WIDTH), (WIDTH, 1))
        for rows in (1, size)
    ]

    def loss(x: torch.Tensor, y: torch.Tensor) -> torch.Tensor:
        x = affine(weights[0], x, weights[1]).relu_()
        x = affine(weights[2], x, weights[3]).relu_()
        logits = affine(weights[4], x, weights[5]).squeeze(-1)
        if not stack:
            return functional.binary_cross_entropy_with_logits(logits, y)
        return functional.binary_cross_entropy_with_logits(logits, y, reduction="none").mean(-1)

    optimiser = torch.optim.AdamW(weights, 0.01, weight_decay=0.3, fused=True)
    dev, test = slice(EXAMPLES, EXAMPLES + 2000), slice(EXAMPLES + 2000, None)
    best, kept = torch.full(stack, math.inf), [matrix.detach().clone() for matrix in weights]
    for step, batch in enumerate(torch.randint(EXAMPLES, (STEPS + 1, 128))):
        if step % 25 == 0:
            with torch.no_grad():
                found = loss(inputs[..., dev, :], labels[..., dev])
                better, best = (found < best)[..., None, None], torch.minimum(found, best)
                kept = [new.where(better, old) for new, old in zip(weights, kept, strict=True)]
        optimiser.zero_grad()
        found = loss(inputs.index_select(-2, batch), labels.index_select(-1, batch))
        (found.sum() if stack else found).backward()
        optimiser.step()
    weights = kept
    return [float(each) for each in loss(inputs[..., test, :], bayes[..., test]).reshape(-1)]


def main() -> None:
    singly = [(length, [repeat]) for length in LENGTHS for repeat in range(REPEATS)]
    stacked = [(length, list(range(REPEATS))) for length in LENGTHS]
    print("\nThe default parity run, beside PyTorch: the best of three, and the mean losses.")
    runs = [measure([sys.argv[1], "run", "context-length", "--json"]) for _ in range(3)]
    seconds = min(run[1] for run in runs)
    own = np.array(json.loads(runs[0][0])["summary"]["loss"])
    print(f"{'lab':24} {seconds:5.1f} s             {own.round(3)}", flush=True)

    with multiprocessing.get_context("spawn").Pool(len(os.sched_getaffinity(0))) as pool:
        for name, jobs in (("PyTorch", singly), ("PyTorch, stacked", stacked)):
            times = []
            for _ in range(3):  # The first also pays for the imports.
                start = perf_counter()
                losses = pool.starmap(train, jobs[::-1], chunksize=1)[::-1]
                times.append(perf_counter() - start)
            means = np.concatenate(losses).reshape(-1, REPEATS).mean(1)
            speed = min(times) / seconds
            print(f"{name:24} {min(times):5.1f} s  speed {speed:4.1f} {means.round(3)}", flush=True)
            # The two draw other tasks, and a far subtask is only sometimes learned.
            if abs(means - own).max() > 0.1:
                sys.exit("the losses differ")


if __name__ == "__main__":
    main()
