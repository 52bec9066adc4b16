"""Times `icl-lab run shift` with the closed form beside NumPy, which draws counts on every core.

Usage: shift.py PROGRAM [SCALE]. Every accuracy and every bar of both topic histograms must agree
within five standard errors of the difference.
"""

import sys
from typing import Any

import numpy as np
from comparison import (
    ANSWER_FRACTION,
    CLASSES,
    COHERENCE,
    LONGEST,
    MASK_PROBABILITY,
    SHORTEST,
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


def closed_form(size: int) -> Array:
    """A block of W^V without its mask row, transposed to act on rows."""
    kept = 1 - MASK_PROBABILITY
    u = -1 / (kept * (size + (kept / MASK_PROBABILITY) ** 2))
    return np.vstack([np.full(size, -u * kept / MASK_PROBABILITY), u + np.eye(size) / kept])


def segment(random: np.random.Generator, size: int, is_query: bool) -> tuple[Array, Array]:
    """Each sequence's scores, topics before classes, and its first class."""
    length = random.integers(SHORTEST, LONGEST + 1, size)
    answer = (ANSWER_FRACTION * length + 0.5).astype(int)
    masks = answer * is_query
    topics = random.multinomial(length - answer, np.full(TOPICS, 1 / TOPICS))
    topics[:, TARGET] += answer - masks

    chances = np.full(CLASSES, (1 - COHERENCE) / (CLASSES - 1))
    chances[0] = COHERENCE
    classes = random.multinomial(length - masks - 1, chances)
    rows, first = np.arange(size), random.integers(CLASSES, size=size)
    classes[:, 0], classes[rows, first] = classes[rows, first], classes[:, 0] + 1

    blocks = [np.c_[masks, part] @ closed_form(part.shape[1]) for part in (topics, classes)]
    return np.hstack(blocks) / length[:, None], first


def tally(seed: int, size: int, query_weight: float) -> Array:
    """A row for plain and one for in context: each topic's count, then the right classes."""
    random = np.random.default_rng(seed)
    query, first = segment(random, size, True)
    context, _ = segment(random, size, False)
    ties = 1e-12 * random.random(query.shape)
    rows = []
    for scores in (query + ties, query_weight * query + (1 - query_weight) * context + ties):
        topics = np.bincount(scores[:, :TOPICS].argmax(1), minlength=TOPICS)
        rows.append(np.append(topics, np.count_nonzero(scores[:, TOPICS:].argmax(1) == first)))
    return np.array(rows)


def check(summary: dict[str, Any], tallies: list[Array], trials: int) -> None:
    for kind, shares in zip(("plain", "icl"), np.sum(tallies, 0) / trials, strict=True):
        for name, peer in (("topic", shares[TARGET]), ("class", shares[-1])):
            field = f"{name}_accuracy_{kind}"
            agree(field, summary[field], peer, share_limit(summary[field], peer, trials))
        bars = zip(summary[f"topic_histogram_{kind}"], shares[:-1], strict=True)
        if any(abs(own - peer) > share_limit(own, peer, trials) for own, peer in bars):
            sys.exit(f"topic_histogram_{kind} differs")


def main() -> None:
    trials = scaled(10**6)
    print(f"\nshift, {trials:,} trials with the closed form")
    summary, seconds = run_lab("shift", f"trials={trials}", "predictor=closed-form")
    with start_pool() as pool:
        jobs = [(*chunk, 2 / 3) for chunk in chunks(trials)]
        tallies, peer_seconds = best_of_three(lambda: pool.starmap(tally, jobs))
        report("NumPy", seconds, peer_seconds, 5)
        check(summary, tallies, trials)

        trials = scaled(10**5)
        print(f"  Untimed: {trials:,} trials at equal weights, where the class is often wrong")
        summary, _ = run_lab(
            "shift", f"trials={trials}", "predictor=closed-form", "weighting=uniform"
        )
        check(summary, pool.starmap(tally, [(*chunk, 0.5) for chunk in chunks(trials)]), trials)


if __name__ == "__main__":
    main()
