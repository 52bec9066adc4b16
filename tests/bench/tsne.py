"""Times `icl-lab run embed` beside scikit-learn's t-SNE and openTSNE, on the same points and cores.

Usage: tsne.py PROGRAM [SCALE]. All start at random and take 750 iterations, 250 of them
exaggerated. A time is the best over the seeds, and a KL is the mean. Every KL is computed here,
from the coordinates and the exact affinities, since each program reports its own approximation.
The lab's may be at most 5% above the fastest peer's. The script fails when it is further above
than that and three standard errors over the seeds.
"""

import json
import math
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import perf_counter

import numpy as np
import openTSNE
from comparison import CORES, Array, best_of_three, report, scaled
from processes import measure
from sklearn.manifold import TSNE
from threadpoolctl import threadpool_limits

ITERATIONS, EXAGGERATED, EXAGGERATION = 750, 250, 12
ROWS = 64  # of a matrix over all pairs, at a time


def squared_distances(points: Array, first: int) -> Array:
    """From `ROWS` points to all. A point is infinitely far from itself."""
    norms, rows = np.einsum("ij,ij->i", points, points), slice(first, first + ROWS)
    squares: Array = np.maximum(0, norms[rows, None] + norms - 2 * points[rows] @ points.T)
    np.fill_diagonal(squares[:, rows], np.inf)
    return squares


def affinities(points: Array, perplexity: float) -> Array:
    """P over all pairs."""
    conditional = np.empty((len(points), len(points)), dtype=np.float32)
    for first in range(0, len(points), ROWS):
        gaps = squared_distances(points, first)
        gaps -= gaps.min(1, keepdims=True)
        gaps /= np.median(gaps, 1, keepdims=True)
        log_precision = np.zeros((len(gaps), 1), dtype=np.float32)
        for halvings in range(20):
            energy = np.minimum(gaps * np.exp(log_precision), 60)
            terms = np.exp(-energy)
            total = terms.sum(1, keepdims=True)
            entropy = np.log(total) + (terms * energy).sum(1, keepdims=True) / total
            log_precision += np.sign(entropy - math.log(perplexity)) * 8 / 2**halvings
        conditional[first : first + ROWS] = terms / (total * 2 * len(points))
    return conditional + conditional.T


def divergence(joint: Array, layout: Array) -> float:
    """KL(P‖Q)."""
    total = normaliser = 0.0
    for first in range(0, len(layout), ROWS):
        spread = 1 + squared_distances(layout, first)
        normaliser += (1 / spread).sum()
        np.fill_diagonal(spread[:, first:], 1)
        rows = joint[first : first + ROWS]
        total += (rows * np.log(rows * spread)).sum()
    return total + math.log(normaliser)


def lab(file: Path, perplexity: float, seed: int) -> tuple[Array, float]:
    settings = [f"vectors={file}", f"perplexity={perplexity}", f"seed={seed}"]
    output, seconds, _ = measure([sys.argv[1], "run", "embed", *settings, "--json"])
    return np.array(json.loads(output)["summary"]["coordinates"]), seconds


def scikit_learn(method: str, points: Array, perplexity: float, seed: int, threads: int) -> object:
    return TSNE(
        perplexity=perplexity,
        early_exaggeration=EXAGGERATION,
        max_iter=ITERATIONS,
        n_iter_without_progress=ITERATIONS,
        min_grad_norm=0,
        init="random",
        method=method,
        n_jobs=threads,
        random_state=seed,
    ).fit_transform(points)


def open_tsne(method: str, points: Array, perplexity: float, seed: int, threads: int) -> object:
    return openTSNE.TSNE(
        perplexity=perplexity,
        early_exaggeration=EXAGGERATION,
        early_exaggeration_iter=EXAGGERATED,
        n_iter=ITERATIONS - EXAGGERATED,
        initialization="random",
        neighbors="exact",
        negative_gradient_method=method,
        n_jobs=threads,
        random_state=seed,
    ).fit(points)


PEERS: dict[str, Callable[[Array, float, int, int], object]] = {
    "scikit-learn": partial(scikit_learn, "barnes_hut"),
    "scikit-learn, exact": partial(scikit_learn, "exact"),
    "openTSNE": partial(open_tsne, "bh"),
    "openTSNE, FFT": partial(open_tsne, "fft"),
}


def peer(name: str, file: Path, perplexity: float, threads: int, seed: int) -> tuple[Array, float]:
    with threadpool_limits(threads):
        start = perf_counter()
        layout = PEERS[name](np.load(file), perplexity, seed, threads)
        return np.array(layout, dtype=float), perf_counter() - start


def compare(
    file: Path, shape: tuple[int, int], perplexity: float, seeds: int, aim: float, peers: list[str]
) -> None:
    size, dimensions = shape
    is_tiny = size < 100
    random = np.random.default_rng(0)
    clusters = min(20, size // 5)
    centres = random.standard_normal((clusters, dimensions), dtype=np.float32)
    points = centres[np.arange(size) % clusters] + random.standard_normal(shape, dtype=np.float32)
    np.save(file, points)
    joint = affinities(points, perplexity)
    print(f"\nt-SNE, {size:,} x {dimensions} in {clusters} clusters, perplexity {perplexity}")

    def over_seeds(name: str, run: Callable[[int], tuple[Array, float]]) -> tuple[float, Array]:
        runs = [run(seed) for seed in range(seeds)]
        seconds = min(each for _, each in runs)
        found = np.array([divergence(joint, layout) for layout, _ in runs])
        spread = f" ± {found.std(ddof=1) / math.sqrt(seeds):.4f}" if seeds > 1 else ""
        print(f"    {name:30} {seconds:7.3f} s, KL {found.mean():.4f}{spread}", flush=True)
        return seconds, found

    seconds, own = over_seeds("lab", partial(lab, file, perplexity))
    results = {}
    for name in peers:
        # On a tiny set, threads can cost more than they save.
        for threads in {1, CORES} if is_tiny else {CORES}:
            label = name if threads == CORES else f"{name}, 1 thread"
            results[label] = over_seeds(label, partial(peer, name, file, perplexity, threads))
    fastest = min(results, key=lambda label: results[label][0])
    peer_seconds, theirs = results[fastest]
    report(fastest, seconds, peer_seconds, aim)
    if is_tiny:
        _, start_up = best_of_three(lambda: measure([sys.argv[1], "list"]))
        net = seconds - start_up
        speed = f"{peer_seconds / net:.1f}x" if net > 0.002 else "too short to time"
        print(f"  less its start-up of {start_up:.3f} s, lab {net:.3f} s: {speed}")

    excess = own.mean() / theirs.mean() - 1
    error = math.sqrt((own.var(ddof=1) + theirs.var(ddof=1)) / seeds) if seeds > 1 else 0
    verdict = "met" if excess <= 0.05 else "MISSED"
    print(f"  the lab's KL against that peer's: {excess:+.1%}, aim at most +5% {verdict}")
    if not excess <= 0.05 + 3 * error / theirs.mean():
        sys.exit("the lab's KL is higher")


def main() -> None:
    trees = ["scikit-learn", "openTSNE"]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "points.npy"
        compare(file, (35, 11), 5, scaled(10, 3), 3, [*trees, "scikit-learn, exact"])
        compare(file, (scaled(1000, 200), 50), 30, 3, 3, trees)
        compare(file, (scaled(10000, 500), 768), 30, 1, 1, [*trees, "openTSNE, FFT"])


if __name__ == "__main__":
    main()
