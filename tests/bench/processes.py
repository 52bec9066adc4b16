"""Runs a program as a process, so that it has a peak of memory of its own."""

import os
import subprocess
import sys
from time import perf_counter


def measure(command: list[str]) -> tuple[str, float, float]:
    """Returns a command's output, its seconds, and its peak memory in MiB."""
    start = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout is not None
        output = process.stdout.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return output, perf_counter() - start, usage.ru_maxrss / 1024


def peak_memory(command: list[str]) -> float:
    """In bytes. A child starts with its parent's peak, so a small process stands between."""
    return 2**20 * float(subprocess.check_output([sys.executable, __file__, *command]))


if __name__ == "__main__":
    print(measure(sys.argv[1:])[2])
