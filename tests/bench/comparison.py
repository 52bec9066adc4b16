"""What the comparisons with a peer share: timing, the rules of agreement, and the default world."""

import json
import math
import multiprocessing
import os
import sys
from collections.abc import Callable
from multiprocessing.pool import Pool
from time import perf_counter
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from processes import measure

Array = NDArray[Any]
Answer = TypeVar("Answer")

CORES = len(os.sched_getaffinity(0))
SCALE = float(sys.argv[2]) if len(sys.argv) > 2 else 1.0
ERRORS = 5  # standard errors of their difference, by which two answers may differ

TOPICS, CLASSES, TARGET, SHORTEST, LONGEST = 10, 10, 2, 100, 150
COHERENCE, KEY_PROBABILITY, MASK_PROBABILITY, ANSWER_FRACTION = 0.91, 0.55, 0.15, 0.3


def scaled(size: int, least: int = 10) -> int:
    return max(least, round(size * SCALE))


def best_of_three(work: Callable[[], Answer]) -> tuple[Answer, float]:
    """An answer and its seconds. Work that takes over ten seconds is done once."""
    best = math.inf
    for _ in range(3):
        start = perf_counter()
        answer = work()
        best = min(best, perf_counter() - start)
        if best > 10:
            break
    return answer, best


def run_lab(*arguments: str) -> tuple[dict[str, Any], float]:
    """An experiment's summary, and the seconds of the whole process."""
    output, seconds = best_of_three(lambda: measure([sys.argv[1], "run", *arguments, "--json"])[0])
    return json.loads(output)["summary"], seconds


def start_worker(warm_up: Callable[[], object], wait: Callable[[], object]) -> None:
    warm_up()
    wait()


def start_pool(warm_up: Callable[[], object] = tuple, size: int = CORES) -> Pool:
    """Processes of one thread each, which have finished their imports and `warm_up`."""
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    context = multiprocessing.get_context("spawn")
    ready = context.Barrier(size + 1)
    pool = context.Pool(size, start_worker, (warm_up, ready.wait))
    ready.wait(timeout=300)
    return pool


def chunks(trials: int) -> list[tuple[int, int]]:
    """Seeds and sizes of pieces whose arrays stay in a core's cache."""
    return [(first, min(4096, trials - first)) for first in range(0, trials, 4096)]


def report(peer: str, seconds: float, peer_seconds: float, aim: float | None) -> None:
    speed = peer_seconds / seconds
    verdict = "" if aim is None else f", aim {aim:g}x {'met' if speed >= aim else 'MISSED'}"
    print(f"  lab {seconds:.3f} s, {peer} {peer_seconds:.3f} s: {speed:.1f}x{verdict}", flush=True)


def agree(name: str, own: float, peer: float, limit: float) -> None:
    print(f"    {name:22} lab {own:.4f}, peer {peer:.4f}, may differ by {limit:.4f}", flush=True)
    if not abs(own - peer) <= limit:
        sys.exit(f"{name} differs")


def share_limit(own: float, peer: float, trials: int) -> float:
    """For two shares of independent draws."""
    pooled = (own + peer) / 2
    return ERRORS * math.sqrt(2 * pooled * (1 - pooled) / trials)


def agree_on_loss(summary: dict[str, Any], field: str, peer: float, noise: float) -> None:
    """Each side draws its own sequences, and `noise` allows for where Adam's last steps land."""
    limit = ERRORS * math.sqrt(2) * summary[f"{field}_error"] + noise
    agree(field, summary[field], peer, limit)


def favouring(random: np.random.Generator, size: int, values: int, chance: float) -> Array:
    """Rows of tokens that take 0 with `chance`, and otherwise one of the other values."""
    shape = size, LONGEST
    tokens: Array = random.integers(1, values, shape, dtype=np.int16)
    tokens *= random.random(shape, dtype=np.float32) >= chance
    return tokens


def draw_classes(random: np.random.Generator, size: int) -> Array:
    offsets = favouring(random, size, CLASSES, COHERENCE)
    offsets[:, 0] = 0
    return (offsets + random.integers(CLASSES, size=(size, 1), dtype=np.int16)) % CLASSES


def draw_corpus(random: np.random.Generator, size: int) -> tuple[Array, Array, Array]:
    """Each token's word, whether it is masked, and whether it lies within its sequence."""
    key = random.integers(TOPICS, size=(size, 1), dtype=np.int16)
    topics = (favouring(random, size, TOPICS, KEY_PROBABILITY) + key) % TOPICS
    words = topics * CLASSES + draw_classes(random, size)
    present = np.arange(LONGEST) < random.integers(SHORTEST, LONGEST + 1, (size, 1))
    masked = present & (random.random(words.shape, dtype=np.float32) < MASK_PROBABILITY)
    scored = masked.any(1)
    return words[scored], masked[scored], present[scored]
