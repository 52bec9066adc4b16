"""Times `icl-lab run entropy vectors=FILE` beside scikit-learn's KernelDensity."""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np
from processes import measure

BANDWIDTH = 0.4
# One leaf makes the tree a plain double sum, which is its quickest form in many dimensions.
PEER = """
import json, os, sys, time
import numpy as np
from joblib import Parallel, delayed
from sklearn.neighbors import KernelDensity
cores = len(os.sched_getaffinity(0))
with Parallel(cores) as parallel:
    parallel(delayed(KernelDensity)() for _ in range(4 * cores))
    start = time.perf_counter()
    x, b = np.load(sys.argv[1]).astype(float), float(sys.argv[2])
    x -= x.mean(0)
    x /= np.sqrt((x * x).sum(1).mean())
    model = KernelDensity(bandwidth=b, leaf_size=len(x)).fit(x)
    logs = parallel(delayed(model.score_samples)(part) for part in np.array_split(x, cores))
    entropy = -np.concatenate(logs).mean() - x.shape[1] / 2 * np.log(2 * np.pi * b * b)
    print(json.dumps({"seconds": time.perf_counter() - start, "entropy": entropy}))
"""


def main() -> None:
    lab = [sys.argv[1], "run", "entropy", "--json"]
    random = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "states.npy"
        np.save(file, random.standard_normal((5000, 64), dtype=np.float32))
        output, seconds, _ = measure([*lab, f"vectors={file}", f"bandwidth={BANDWIDTH}"])
        entropy = json.loads(output)["summary"]["entropy"]
        peer = json.loads(measure([sys.executable, "-c", PEER, str(file), str(BANDWIDTH)])[0])
        print(
            f"\nEntropy of 5,000 x 64: lab {seconds:.2f} s, scikit-learn {peer['seconds']:.2f} s,"
            f" speed {peer['seconds'] / seconds:.1f}; {entropy:.10f} and {peer['entropy']:.10f}",
            flush=True,
        )
        if abs(entropy - peer["entropy"]) > 1e-9:
            sys.exit("the entropies differ")

        np.save(file, random.standard_normal((20000, 768), dtype=np.float32))
        _, seconds, memory = measure([*lab, f"vectors={file}", "--out", folder])
        print(f"20,000 x 768, with bandwidth and figures: {seconds:.0f} s, {memory:.0f} MiB")


if __name__ == "__main__":
    main()
