"""Times `icl-lab run embed` beside scikit-learn's t-SNE, on the same points and cores."""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np
from processes import measure

PERPLEXITY = 30

# The peer is a process too, so that both have a peak of memory. Its imports are not timed.
PEER = """
import json, sys, time
import numpy as np
from sklearn.manifold import TSNE
start = time.perf_counter()
model = TSNE(perplexity=float(sys.argv[2]), init="random", max_iter=750, n_jobs=-1, random_state=0)
model.fit(np.load(sys.argv[1]))
print(json.dumps({"seconds": time.perf_counter() - start, "kl": float(model.kl_divergence_)}))
"""


def compare(program: str, file: Path, points: int, dimensions: int) -> None:
    random = np.random.default_rng(0)
    centres = random.standard_normal((20, dimensions), dtype=np.float32)
    noise = random.standard_normal((points, dimensions), dtype=np.float32)
    np.save(file, centres[random.integers(20, size=points)] + noise)

    settings = [f"vectors={file}", f"perplexity={PERPLEXITY}"]
    output, seconds, memory = measure([program, "run", "embed", *settings, "--json"])
    divergence = json.loads(output)["summary"]["kl_divergence"]
    output, _, peer_memory = measure([sys.executable, "-c", PEER, str(file), str(PERPLEXITY)])
    peer = json.loads(output)
    print(
        f"{points:>6} x {dimensions:<4} {seconds:8.1f} {peer['seconds']:8.1f}"
        f" {peer['seconds'] / seconds:7.2f} {memory / peer_memory:8.2f}"
        f" {divergence:8.3f} {peer['kl']:8.3f}",
        flush=True,
    )


def main() -> None:
    print("\nt-SNE of 20 clusters, beside scikit-learn. Ratios are the lab's to the peer's.")
    print("points           lab s   peer s   speed   memory   lab KL  peer KL")
    with tempfile.TemporaryDirectory() as folder:
        for points, dimensions in ((1000, 50), (10000, 768)):
            compare(sys.argv[1], Path(folder) / "points.npy", points, dimensions)


if __name__ == "__main__":
    main()
