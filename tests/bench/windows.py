"""Times the Windows lab under Wine, beside the Linux one in the same run.

Usage: windows.py BUILD. Each time is the best of three, less that of starting the program.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from processes import measure

MODEL = "distilbert/distilgpt2"


def seconds(program: list[str], words: list[str]) -> float:
    def once(given: tuple[str, ...]) -> float:
        shutil.rmtree(Path(os.environ["ICL_LAB_CACHE"], "runs"), ignore_errors=True)
        return measure([*program, *given])[1]

    def best(*given: str) -> float:
        return min(once(given) for _ in range(3))

    return best("run", *words, "--json") - best("--version")


def main(build: Path, work: Path) -> None:
    linux = [str(build / "release/bin/icl-lab")]
    windows = ["wine", str(build / "cross/lab-windows/bin/icl-lab.exe")]
    measure([*linux, "run", "gpt2-prompt", f"model={MODEL}"])
    home = Path(os.environ.get("HF_HOME", Path.home() / ".cache/huggingface"))
    entry = Path(
        os.environ.get("HF_HUB_CACHE", home / "hub"), "models--" + MODEL.replace("/", "--")
    )
    model = entry / "snapshots" / (entry / "refs/main").read_text()
    os.environ["ICL_LAB_CACHE"] = str(work / "store")
    print(f"{'seconds':12}{'Linux':>8}{'no OpenBLAS':>13}{'Windows':>9}")
    for words in (
        ["shift", "trials=1000000"],
        ["concepts", "concept_steps=3000"],
        ["induction"],
        ["gpt2-icl", f"model={model}"],
    ):
        usual = seconds(linux, words)
        plain = seconds(["env", "ICL_LAB_BLAS=0", *linux], words)
        own = seconds(windows, words)
        print(f"{words[0]:12}{usual:8.2f}{plain:13.2f}{own:9.2f} ({own / usual:.2f}x)", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {
            "WINEPREFIX": f"{folder}/wine",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }
        os.mkdir(os.environ["WINEPREFIX"])
        subprocess.run(["wineserver", "--persistent"], check=True)
        try:
            # Its services outlive it, and would hold a pipe open.
            quiet = subprocess.DEVNULL
            subprocess.run(["wineboot", "--init"], stdout=quiet, stderr=quiet, check=True)
            main(Path(sys.argv[1]), Path(folder))
        finally:
            subprocess.run(["wineserver", "-k"], check=False)  # It serves this prefix alone.
