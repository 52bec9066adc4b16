"""Times `icl-lab run encoder` beside PyTorch, which works from word counts.

Usage: encoder.py PROGRAM [SCALE]. The peer trains the uniform and the learned run in a process
each, and measures only what the summary holds; the lab also keeps a loss curve. Losses must agree
within five standard errors of the difference, plus 0.01 / SCALE, since a short run depends more on
its start. Accuracies belong to one trained model, and must agree within 0.05 / SCALE. The plain
topic's is left out, since it is only that model's tilt.
"""

import math

import numpy as np
import torch
from comparison import (
    ANSWER_FRACTION,
    CLASSES,
    CORES,
    LONGEST,
    SCALE,
    SHORTEST,
    TARGET,
    TOPICS,
    Array,
    agree,
    agree_on_loss,
    best_of_three,
    draw_classes,
    draw_corpus,
    report,
    run_lab,
    scaled,
    start_pool,
)
from torch.nn import functional

HIDDEN, BATCH, LEARNING_RATE, AVERAGING, QUERY_WEIGHT = 104, 40, 0.01, 0.005, 2 / 3
WORDS = MASK = TOPICS * CLASSES
Data = tuple[torch.Tensor, torch.Tensor]  # the shares of the words seen, and of the masked ones


def shares(words: Array, counted: Array) -> torch.Tensor:
    """Each word's share, and the mask's, of the tokens that are counted in each row."""
    cells = (words + (WORDS + 1) * np.arange(len(words))[:, None])[counted]
    counts = torch.from_numpy(np.bincount(cells, minlength=len(words) * (WORDS + 1)))
    rows = counts.reshape(len(words), -1).float()
    return rows / rows.sum(1, keepdim=True)


def draw_set(random: np.random.Generator, size: int) -> Data:
    words, masked, present = draw_corpus(random, size)
    seen = shares(np.where(masked, MASK, words), present)
    return seen, shares(words, masked)[:, :WORDS].contiguous()


def draw_segment(random: np.random.Generator, size: int, is_query: bool) -> Data:
    """The words' shares in a query or a context, and its first class."""
    length = random.integers(SHORTEST, LONGEST + 1, (size, 1))
    is_answer = np.arange(LONGEST) >= length - (ANSWER_FRACTION * length + 0.5).astype(int)
    classes = draw_classes(random, size)
    words = random.integers(TOPICS, size=classes.shape, dtype=np.int16) * CLASSES + classes
    words = np.where(is_answer, MASK if is_query else TARGET * CLASSES + classes, words)
    return shares(words, np.arange(LONGEST) < length), torch.from_numpy(classes[:, 0])


def logits(weights: list[torch.Tensor], seen: torch.Tensor) -> torch.Tensor:
    """Uniform attention has no query and no key."""
    table, bias, value, *learned = weights
    if learned:
        query, key = learned
        scores = table @ (query @ table[MASK] @ key) / math.sqrt(HIDDEN)
        seen = seen * scores.softmax(0)
        seen = seen / seen.sum(1, keepdim=True)
    return functional.linear(functional.linear(seen @ table, value), table[:WORDS], bias)


def accuracies(
    random: np.random.Generator, weights: list[torch.Tensor], trials: int
) -> dict[str, float]:
    query, first = draw_segment(random, trials, True)
    context, _ = draw_segment(random, trials, False)
    found = {}
    for kind, seen in (("plain", query), ("icl", context.lerp(query, QUERY_WEIGHT))):
        words = logits(weights, seen).softmax(1).reshape(trials, TOPICS, CLASSES)
        found[f"topic_accuracy_{kind}"] = int((words.sum(2).argmax(1) == TARGET).sum()) / trials
        found[f"class_accuracy_{kind}"] = int((words.sum(1).argmax(1) == first).sum()) / trials
    return found


def train(learns: bool, sequences: int, steps: int, trials: int) -> dict[str, float]:
    """The summary's fields that come from one run."""
    random = np.random.default_rng(0)
    torch.manual_seed(0)
    training, dev = draw_set(random, sequences), draw_set(random, sequences)
    weights = [0.02 * torch.randn(WORDS + 1, HIDDEN), torch.zeros(WORDS)]
    weights += [0.02 * torch.randn(HIDDEN, HIDDEN) for _ in range(3 if learns else 1)]
    averaged = [matrix.clone() for matrix in weights]
    optimiser = torch.optim.Adam(
        [matrix.requires_grad_() for matrix in weights], LEARNING_RATE, fused=True
    )

    def loss(model: list[torch.Tensor], seen: torch.Tensor, answers: torch.Tensor) -> torch.Tensor:
        return functional.cross_entropy(logits(model, seen), answers)

    size = len(training[0])
    order = np.concatenate([random.permutation(size) for _ in range(steps * BATCH // size + 1)])
    for step, rows in enumerate(torch.from_numpy(order).split(BATCH)[:steps], 1):
        optimiser.zero_grad()
        loss(weights, *(part.index_select(0, rows) for part in training)).backward()
        optimiser.step()
        if not learns:
            with torch.no_grad():
                for mean, matrix in zip(averaged, weights, strict=True):
                    mean.lerp_(matrix, max(AVERAGING, 1 / step))

    with torch.no_grad():
        if learns:
            return {"loss_dev_learned": float(loss(weights, *dev))}
        return {
            "loss_train": float(loss(weights, *training)),
            "loss_dev_uniform": float(loss(weights, *dev)),
            "loss_dev_averaged": float(loss(averaged, *dev)),
            **accuracies(random, averaged, trials),
        }


def warm_up() -> None:
    """PyTorch imports its optimisers' parts on first use."""
    torch.set_num_threads(max(1, CORES // 2))
    train(True, BATCH, 1, 1)


def main() -> None:
    sequences, steps, trials = scaled(10000), scaled(1000), scaled(10000)
    print(f"\nencoder, two runs of {steps:,} steps on {sequences:,} sequences, {trials:,} trials")
    summary, seconds = run_lab(
        "encoder", f"sequences={sequences}", f"steps={steps}", f"trials={trials}"
    )
    jobs = [(learns, sequences, steps, trials) for learns in (False, True)]
    with start_pool(warm_up, min(2, CORES)) as pool:
        runs, peer_seconds = best_of_three(lambda: pool.starmap(train, jobs, chunksize=1))
    report("PyTorch", seconds, peer_seconds, 2)
    for field, value in sorted((runs[0] | runs[1]).items()):
        if field.startswith("loss"):
            agree_on_loss(summary, field, value, 0.01 / SCALE)
        elif field != "topic_accuracy_plain":
            agree(field, summary[field], value, 0.05 / SCALE)


if __name__ == "__main__":
    main()
