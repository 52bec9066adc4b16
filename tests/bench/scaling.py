"""Raises each size to ten times its default, and compares the growth with what the job needs.

Usage: scaling.py PROGRAM [SCALE]. Ratios are of time and peak memory beyond those of
`icl-lab list`, since start-up would hide the growth. A ratio is flagged when it passes the need by
more than a quarter, plus 20 ms or 2 MiB. The script fails if memory grows with `trials`.

A child's peak memory is at least its parent's, so nothing heavy is imported here.
"""

import json
import resource
import sys
from typing import NamedTuple

from processes import measure

SCALE = float(sys.argv[2]) if len(sys.argv) > 2 else 1.0
SHRUNK = ["sequences", "steps", "trials", "concept_steps"]
SLACK, NOISE_SECONDS, NOISE_MEMORY = 1.25, 0.02, 2.0
KEYS = {
    "T": ["topics"],
    "K": ["classes"],
    "n": ["contexts"],
    "N": ["min_length", "max_length"],
    "H": ["tasks"],
}


class Need(NamedTuple):
    size: str
    experiments: str
    time: float
    memory: float
    reason: str


NEEDS = [
    Need("T", "training shift prompts concepts", 100, 100, "W^V has a (T+1)² block"),
    Need("T", "theorem", 10, 10, "a count for each topic"),
    Need("T", "corpus", 1, 1, "a token is one draw, whatever T"),
    Need("K", "training shift prompts", 100, 100, "W^V has a (K+1)² block"),
    Need("K", "corpus", 1, 1, "a token is one draw, whatever K"),
    Need("n", "shift prompts", 5.5, 1, "11 segments for 2, added up as they are drawn"),
    Need("n", "theorem", 1, 1, "all contexts are one draw of counts"),
    Need("N", "training shift prompts", 1, 1, "counts are drawn, and no tokens"),
    Need("N", "corpus", 10, 1, "every token is drawn, a sequence at a time"),
    Need("task_length", "theorem concepts", 1, 1, "counts are drawn, and no tokens"),
    Need("H", "theorem", 10, 1, "a draw for each task, into the same counts"),
    Need("H", "concepts", 76, 76, "exact t-SNE takes all pairs, of 305 tokens for 35"),
    Need("sequences", "training shift prompts", 10, 10, "each sequence's counts are kept"),
    Need("sequences", "corpus", 10, 1, "each sequence is counted and dropped"),
    Need("trials", "shift prompts theorem", 10, 1, "each trial is tallied and dropped"),
]


def cost(*arguments: str) -> tuple[float, float]:
    """The least seconds and peak MiB of three runs, or of one that takes over ten seconds."""
    runs = [measure([sys.argv[1], *arguments])[1:]]
    if runs[0][0] < 10:
        runs += [measure([sys.argv[1], *arguments])[1:] for _ in range(2)]
    return min(run[0] for run in runs), min(run[1] for run in runs)


def run_cost(experiment: str, sizes: dict[str, int]) -> tuple[float, float]:
    return cost("run", experiment, *(f"{key}={size}" for key, size in sizes.items()), "--json")


def default_sizes(experiment: str) -> dict[str, int]:
    given = json.loads(measure([sys.argv[1], "run", experiment, "--json"])[0])["parameters"]
    kept = [key for need in NEEDS for key in KEYS.get(need.size, [need.size]) if key in given]
    shrunk = {key: max(10, round(given[key] * SCALE)) for key in SHRUNK if key in given}
    return {key: given[key] for key in kept} | shrunk


def growth(before: float, after: float, need: float, noise: float) -> tuple[str, bool]:
    """The ratio beside its need, and whether it is above. No base counts as less than noise / 4."""
    before = max(before, noise / 4)
    is_above = after > SLACK * need * before + noise
    return f"x{max(0, after) / before:<6.1f} of x{need:<4g} {'ABOVE' * is_above:5}", is_above


def main() -> None:
    idle_seconds, idle_memory = cost("list")
    print(f"\nAt ten times each size, beyond {idle_seconds:.3f} s and {idle_memory:.0f} MiB idle")
    if resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024 >= idle_memory:
        print("This script's own peak is as large, and hides any memory below it.")
    sizes, defaults = {}, {}
    for name in sorted({name for need in NEEDS for name in need.experiments.split()}):
        sizes[name] = default_sizes(name)
        defaults[name] = run_cost(name, sizes[name])
        print(f"  {name:9}{defaults[name][0]:7.3f} s{defaults[name][1]:33.0f} MiB by default")

    flagged = []
    for need in NEEDS:
        print(f"{need.size}: {need.reason}")
        for name in need.experiments.split():
            raised = {key: 10 * sizes[name][key] for key in KEYS.get(need.size, [need.size])}
            seconds, memory = run_cost(name, sizes[name] | raised)
            base_seconds, base_memory = defaults[name]
            time, is_slow = growth(
                base_seconds - idle_seconds, seconds - idle_seconds, need.time, NOISE_SECONDS
            )
            space, is_large = growth(
                base_memory - idle_memory, memory - idle_memory, need.memory, NOISE_MEMORY
            )
            print(f"  {name:9}{seconds:7.3f} s {time}{memory:10.0f} MiB {space}", flush=True)
            if is_slow or is_large:
                flagged.append(f"{name} in {need.size}")
    print(f"Above the need: {', '.join(flagged) or 'none'}")

    # Short sequences have a cheaper sampler, so the step to long ones is no growth without bound.
    for name in ("training", "shift", "prompts"):
        long, longer = (
            run_cost(name, sizes[name] | {key: times * sizes[name][key] for key in KEYS["N"]})[0]
            for times in (10, 100)
        )
        print(f"{name}, 10 to 100 times N: {long:.3f} to {longer:.3f} s", flush=True)

    few, many = (max(1, round(trials * SCALE)) for trials in (10**4, 10**6))
    for name in (name for name in sizes if "trials" in sizes[name]):
        before, after = (run_cost(name, sizes[name] | {"trials": n})[1] for n in (few, many))
        print(f"{name}, {few:,} to {many:,} trials: {before:.1f} to {after:.1f} MiB", flush=True)
        if after > before + NOISE_MEMORY:
            sys.exit("memory grows with trials")


if __name__ == "__main__":
    main()
