"""Compares another system's summary with Linux's.

Usage: agreement.py OTHER LINUX TOLERANCE, for two files that `run --json` printed.
"""

import json
import math
import sys
from pathlib import Path


def differences(ours: object, theirs: object, place: str, within: float) -> list[str]:
    if isinstance(theirs, list) and isinstance(ours, list):
        ours, theirs = dict(enumerate(ours)), dict(enumerate(theirs))
    if isinstance(theirs, dict) and isinstance(ours, dict) and ours.keys() == theirs.keys():
        return [d for k in theirs for d in differences(ours[k], theirs[k], f"{place}.{k}", within)]
    if isinstance(ours, int | float) and isinstance(theirs, int | float):
        if math.isclose(ours, theirs, rel_tol=within, abs_tol=within):
            return []
    elif ours == theirs:
        return []
    return [f"{place}: {ours} here, and {theirs} on Linux"]


if __name__ == "__main__":
    other, linux = (json.loads(Path(name).read_bytes())["summary"] for name in sys.argv[1:3])
    sys.exit("\n".join(differences(other, linux, "summary", float(sys.argv[3]))) or None)
