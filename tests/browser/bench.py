"""Times a slider's redraw in each browser, beside the desktop's window in the same run.

Usage: bench.py BUILD. As in window_bench, it is the median of nine key presses on the Overview,
each timed to the first figure that is painted.
"""

import os
import signal
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from driving import BROWSERS, Host, Student
from selenium.webdriver import Keys

SLIDERS = ("topics", "classes", "coherence", "mask_probability", "contexts")
STOPWATCH = """
    window.times = [];
    const start = (event) => {
        if (!event.key.startsWith("Arrow")) return;
        const pressed = performance.now();
        const stop = () => times.push(performance.now() - pressed);
        addEventListener("figuredrawn", stop, {once: true});
    };
    addEventListener("keydown", start, {capture: true});
"""


def on_desktop(build: Path) -> dict[str, float]:
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24"]
    command = [*screen, str(build / "release/tests/window_bench")]
    medians: dict[str, float] = {}
    # The rest of that benchmark takes minutes, and is not needed here.
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, process_group=0) as bench:
        for words in map(str.split, bench.stdout or []):
            if words[0] in SLIDERS:
                medians[words[0]] = float(words[1])
            if len(medians) == len(SLIDERS):
                os.killpg(bench.pid, signal.SIGTERM)
                break
    return medians


def in_browser(name: str, build: Path) -> dict[str, float]:
    medians = {}
    with tempfile.TemporaryDirectory() as work:
        host, student = Host(build / "web", Path(work)), Student(name, build, Path(work))
        try:
            student.open(host.address + "#page=overview")
            student.driver.execute_script(STOPWATCH)
            for key in SLIDERS:
                student.click("Paper")
                # Tab leads from the slider's box to the slider, and a click would move it.
                student.click(f"{key}/icl::ui::ValueBox")
                student.type(Keys.TAB)
                student.settle()
                student.driver.execute_script("times.length = 0")
                for _ in range(9):
                    student.type(Keys.DOWN if key == "coherence" else Keys.UP)
                    student.settle()
                medians[key] = statistics.median(student.driver.execute_script("return times"))
        finally:
            student.driver.quit()
            host.stop()
    return medians


def main(build: Path) -> None:
    desktop = on_desktop(build)
    browsers = [in_browser(name, build) for name in BROWSERS]
    print(f"{'median redraw, ms':18}{'desktop':>9}" + "".join(f"{name:>17}" for name in BROWSERS))
    for key in SLIDERS:
        cells = [f"{times[key]:.0f} ({times[key] / desktop[key]:.1f}x)" for times in browsers]
        print(f"{key:18}{desktop[key]:9.0f}" + "".join(f"{cell:>17}" for cell in cells))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
