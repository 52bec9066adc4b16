"""Checks that includes run one way or, given a build, that every file compiles alone.

Usage: includes.py [COMPILE_COMMANDS JOBS], from the top of the project.
"""

import graphlib
import json
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# A folder includes only itself and those before it. docs/architecture.md says what each is for.
CORE = "platform base math nn formats transformer hub tasks worlds lab experiments lessons"
UI = "base platform figures state controls export pages lessons window"
ORDER = [*(f"core/{name}" for name in CORE.split()), *(f"ui/{name}" for name in UI.split()), "app"]
# The framework knows no model, task or world.
BARRED = {"core/lab": ("core/transformer", "core/hub", "core/tasks", "core/worlds")}


def layer_of(file: Path) -> str:
    for layer in ORDER:
        if file.is_relative_to(layer):
            return layer
    sys.exit(f"{file} lies in none of these folders: {', '.join(ORDER)}")


def includes_of(file: Path) -> list[str]:
    return re.findall(r'^#include ["<](.*)[">]', file.read_text(), re.MULTILINE)


def wrong_ways(files: list[Path]) -> list[str]:
    faults = []
    needs: dict[Path, set[Path]] = defaultdict(set)
    for file in files:
        own = layer_of(file)
        if re.search(r"\b(if|while|switch) \([^;{\n]*co_await", file.read_text()):
            faults.append(f"{file} has co_await in a condition, which GCC 12 miscompiles.")
        if re.search(r"co_await[^;]* \? ", file.read_text()):
            faults.append(f"{file} has ?: inside a co_await, whose temporaries GCC 12 frees twice.")
        for name in includes_of(file):
            if own.startswith("core") and name.startswith("Q"):
                faults.append(f"{file} includes {name}, and the core knows no Qt.")
            if not name.startswith(("core/", "ui/", "app/")):
                continue
            other = layer_of(Path(name))
            if ORDER.index(other) > ORDER.index(own) or other in BARRED.get(own, ()):
                faults.append(f"{file} includes {name}, and {own} may not use {other}.")
            # A folder and those inside it count as one.
            here, there = file.parent, Path(name).parent
            if not here.is_relative_to(there) and not there.is_relative_to(here):
                needs[here].add(there)
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as cycle:
        faults.append("These folders include each other: " + ", ".join(map(str, cycle.args[1])))
    return faults


def not_alone(files: list[Path], database: Path, jobs: int) -> list[str]:
    """The build unites a folder's files, which hides a missing include."""
    flags: dict[str, list[str]] = {}
    for entry in json.loads(database.read_text()):
        if found := re.search(r"/unity_(core_base|ui_base|app)_", entry["file"]):
            words = shlex.split(entry["command"])
            flags[found[1].split("_")[0]] = [
                f"{before} {word}" if before == "-isystem" else word
                for before, word in zip(words, words[1:], strict=False)
                if before == "-isystem" or word.startswith(("-I", "-D", "-std", "-fPIC"))
            ]

    def errors(file: Path) -> str:
        given = [part for flag in flags[file.parts[0]] for part in flag.split(" ", 1)]
        command = ["clang++", "-fsyntax-only", "-w", "-xc++", '-DICL_VERSION=""', *given, str(file)]
        return subprocess.run(command, capture_output=True, text=True, check=False).stderr

    # A header that some source includes before all else is checked with that source.
    leading = {
        Path(name) for file in files if file.suffix == ".cpp" for name in includes_of(file)[:1]
    }
    with ThreadPoolExecutor(jobs) as pool:
        return [text for text in pool.map(errors, sorted(set(files) - leading)) if text]


def main(build: list[str]) -> None:
    files = [
        file
        for top in ("core", "ui", "app")
        for file in Path(top).rglob("*")
        if file.suffix in (".h", ".cpp")
    ]
    if faults := not_alone(files, Path(build[0]), int(build[1])) if build else wrong_ways(files):
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main(sys.argv[1:])
