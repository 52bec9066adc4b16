"""Times `icl-lab run theorem` beside NumPy, which draws counts on every core.

Usage: theorem.py PROGRAM [SCALE]. The posterior predictive's arg max is the most frequent topic.
The peer is timed twice: with a multinomial for each task, and with the lab's own shortcut, which
pools the uniform part of all tasks. `agreement` must agree within five standard errors of the
difference.
"""

from functools import partial

import numpy as np
from comparison import (
    TARGET,
    TOPICS,
    Array,
    agree,
    best_of_three,
    chunks,
    report,
    run_lab,
    scaled,
    share_limit,
    start_pool,
)

SIMILARITY, SIGNAL, LENGTH = [0.8, 0.7, 0.6, 0.2, 0.1, 0.0], 0.3, 10
BACKGROUND = (1 - SIGNAL) / (TOPICS - 1)
MARGIN = SIGNAL - BACKGROUND
Source = tuple[int, float, int]  # tokens, similarity, rival


def by_task(random: np.random.Generator, size: int, sources: list[Source]) -> Array:
    counts = np.zeros((size, TOPICS), dtype=int)
    for tokens, similarity, rival in sources:
        chances = np.full(TOPICS, BACKGROUND)
        chances[TARGET] += MARGIN * similarity
        chances[rival] += MARGIN * (1 - similarity)
        counts += random.multinomial(tokens, chances, size)
    return counts


def pooled(random: np.random.Generator, size: int, sources: list[Source]) -> Array:
    counts = np.zeros((TOPICS, size), dtype=int)
    for tokens, similarity, rival in sources:
        marked = random.binomial(tokens, MARGIN, size)
        on_target = random.binomial(marked, similarity) if similarity < 1 else marked
        counts[TARGET] += on_target
        counts[rival] += marked - on_target
    uniform = sum(source[0] for source in sources) - counts.sum(0)
    return counts.T + random.multinomial(uniform, np.full(TOPICS, 1 / TOPICS))


def hits(seed: int, size: int, sequences: int, contexts: int, pools: bool) -> int:
    random = np.random.default_rng(seed)
    sources = [
        (sequences * LENGTH, similarity, (TARGET + 1 + task % (TOPICS - 1)) % TOPICS)
        for task, similarity in enumerate(SIMILARITY)
    ]
    sources.append(((contexts + 1) * LENGTH - 1, 1.0, TARGET))
    counts = (pooled if pools else by_task)(random, size, sources)
    # Noise below 1 breaks ties at random, and changes no other order.
    return int(np.count_nonzero((counts + random.random(counts.shape)).argmax(1) == TARGET))


def main() -> None:
    trials = scaled(10**6)
    with start_pool() as pool:
        for sequences, contexts, note in ((50, 1, "the defaults"), (1, 1, "agreement below 1")):
            print(f"\ntheorem, {trials:,} trials at n_1 = {sequences}, n = {contexts} ({note})")
            summary, seconds = run_lab(
                "theorem", f"trials={trials}", f"n_1={sequences}", f"n={contexts}"
            )
            for name, pools in (("NumPy by task", False), ("NumPy, pooled", True)):
                jobs = [(*chunk, sequences, contexts, pools) for chunk in chunks(trials)]
                counts, peer_seconds = best_of_three(partial(pool.starmap, hits, jobs))
                # Pooling is the lab's own shortcut, and is shown for reference.
                report(name, seconds, peer_seconds, None if pools else 3)
                own, peer = summary["agreement"], sum(counts) / trials
                agree("agreement", own, peer, share_limit(own, peer, trials))


if __name__ == "__main__":
    main()
