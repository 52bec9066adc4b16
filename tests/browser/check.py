"""Uses the web page in Chromium and Firefox as a class would, and compares it with the desktop.

Usage: check.py BUILD [BROWSER or PART…]. It leaves screenshots in BUILD/web-check.
"""

import json
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from typing import Any

from agreement import differences
from driving import BROWSERS, Host, Student
from selenium.webdriver import Keys

BUILD = Path(sys.argv[1])


def desktop(*words: str) -> dict[str, Any]:
    command = [str(BUILD / "release/bin/icl-lab"), *words, "--json"]
    return dict(json.loads(subprocess.run(command, check=True, capture_output=True).stdout))


def text_of(pdf: Path) -> str:
    return subprocess.check_output(["pdftotext", str(pdf), "-"], encoding="utf-8")


def require_desktops_numbers(state: dict[str, Any], within: float = 1e-9) -> None:
    assert state["summaries"], f"{state['page']} shows no result"
    for name, summary in state["summaries"].items():
        theirs = desktop("run", name, *(f"{k}={v}" for k, v in state["settings"].items()))
        faults = differences(summary, theirs["summary"], name, within)
        assert not faults, "\n".join(faults[:20])


def link_and_slider(student: Student, host: Host) -> None:
    state = student.open(host.address + "#page=shift&T=7&seed=5")
    assert (state["page"], state["settings"]) == ("shift", {"topics": "7", "seed": "5"})
    require_desktops_numbers(state)
    student.drag("topics", 0.2, 0.8)
    dragged = student.settle()
    assert int(dragged["settings"]["topics"]) > 7
    require_desktops_numbers(dragged)
    assert "#" not in student.driver.current_url, "the address still names the old settings"
    student.click("File", "copy-link")
    link = student.driver.current_url
    assert link.endswith(f"#page=shift&seed=5&topics={dragged['settings']['topics']}"), link

    # Another tab has its own work, and leaves this one's alone.
    first = student.driver.current_window_handle
    student.driver.switch_to.new_window("tab")
    assert student.open(link)["summaries"] == dragged["summaries"]
    student.driver.get(host.address + "#page=theorem&K=4")
    student.wait("the second link", lambda: student.state()["page"] == "theorem")
    time.sleep(1.5)
    student.driver.close()
    student.driver.switch_to.window(first)
    student.drag("contexts", 0.1, 0.6)
    before = student.settle()
    assert student.reload()["settings"] == before["settings"] != dragged["settings"]


def work_of_a_closed_tab(student: Student, host: Host) -> None:
    student.open(host.address + "#page=corpus")
    first = student.driver.current_window_handle
    student.driver.switch_to.new_window("tab")
    student.fit()
    student.open(host.address + "#page=shift")
    student.drag("topics", 0.2, 0.8)
    student.settle()
    lost = student.reload()["settings"]
    time.sleep(2.5)
    student.driver.close()
    student.driver.switch_to.window(first)
    time.sleep(2.5)
    student.click("File", "recover")
    student.wait("the other tab's work", lambda: student.state()["settings"] == lost)


def bad_links(student: Student, host: Host) -> None:
    student.open(host.address)
    for link, cause in {
        "page=gpt2-shift&model=someone/model": "cannot name a file or a model",
        "vectors=/etc/passwd": "cannot name a file or a model",
        "lesson=../x.toml": "There is no lesson",
        "T=" + "9" * 9000: "A link may have",
    }.items():
        student.driver.get(f"{host.address}#{link}")
        student.reads(cause)
        student.click("OK")


def lesson_step(student: Student, host: Host) -> None:
    assert student.open(host.address + "#lesson=1&step=4")["step"] == 4
    student.click("lesson-choice-1", "lesson-try")
    student.wait("the explanation", lambda: student.state()["explained"])
    state = student.reload()
    assert state["step"] == 4 and state["explained"], "the reload lost the student's place"
    time.sleep(1)
    student.click("lesson-next")
    assert student.settle()["step"] == 5
    student.open(host.address + "#lesson=1&step=7")
    student.click("lesson-answer")
    student.type("It adds up words.")
    student.reload()
    student.reads("It adds up words.")
    student.click("lesson-leave")
    student.type(Keys.ENTER)  # This must mean Save.
    student.type("Ana" + Keys.ENTER)
    student.click("OK")
    answers = student.downloaded("*-answers.txt").read_text(encoding="utf-8")
    assert all(
        words in answers for words in ("Ana", "An Indian dish", "It adds up words.")
    ), answers
    student.click("Lessons", "Save an answer key", "answer-key-9", "OK")
    key = text_of(student.downloaded("9-*-key.pdf"))
    assert "prepared beforehand" in key and "numbers are left out" not in key, key


def files(student: Student, host: Host) -> None:
    student.open(host.address + "#page=theorem&T=6")
    student.click("Export ▾", "Save PDF…", "OK")
    pdf = student.downloaded("*.pdf")
    text = text_of(pdf)
    assert "Theorem" in text, text
    student.click("File", "export-all")
    assert "theorem/lab.toml" in zipfile.ZipFile(student.downloaded("*.zip")).namelist()
    student.click("File", "save-as", "OK")
    assert (
        desktop("run", "theorem", "--config", str(student.downloaded("lab.toml")))["parameters"][
            "topics"
        ]
        == 6
    )

    student.open(host.address + "#page=shift")
    student.pick(pdf, "File", "open")
    student.wait("the figure's page", lambda: student.state()["settings"].get("topics") == "6")
    vectors = student.downloads / "mis vectores 词.csv"
    rows = [f"{'猫狗'[row % 2]},{row % 2 * 5 + row / 9},{row % 3},{row % 5}" for row in range(30)]
    vectors.write_text("\n".join(["label,a,b,c", *rows]), encoding="utf-8")
    student.pick(vectors, "File", "open-vectors")
    before: object = student.wait("the vectors", lambda: student.state()["summaries"].get("embed"))
    student.wait("a font for their labels", lambda: any("wqy" in path for path in host.asked))
    assert student.reload()["summaries"]["embed"] == before, "the reload lost the user's file"


def every_page(student: Student, host: Host) -> None:
    """Networks train in single precision, and a long training may magnify its rounding."""
    short = "mlp_steps=20&lengths=2,8&repeats=2&pool_sizes=2,4&pool_seeds=2&transformer_steps=30"
    networks = (
        "encoder",
        "emergence",
        "induction",
        "diversity",
        "context-length",
        "best-length",
        "entropy",
    )
    for experiment in desktop("list")["experiments"]:
        name = experiment["name"]
        if name in networks:
            state = student.open(f"{host.address}#page={name}&{short}")
            require_desktops_numbers(state, 1e-4)
        elif name.startswith("gpt2") and name != "gpt2-prompt":  # That one's tab is gpt2-tasks.
            state = student.open(f"{host.address}#page={name}")
            assert name in state["summaries"], f"{name} has no prepared result"
            student.reads("needs the desktop")
        elif name not in ("embed", "gpt2-prompt"):
            require_desktops_numbers(student.open(f"{host.address}#page={name}"))


def touch_and_languages(student: Student, host: Host) -> None:
    student.open(host.address + "#page=shift&T=4")
    student.drag("topics", 0.1, 0.7, "touch")
    assert int(student.settle()["settings"]["topics"]) > 4
    student.click("page-theorem", kind="touch")
    assert student.settle()["page"] == "theorem"
    student.click("View", "present")
    student.type(Keys.RIGHT)
    assert not student.find("File")
    student.type(Keys.ESCAPE)
    student.click("View", "Language", "language-zh_CN")
    student.reads("文件")
    student.reload()
    student.reads("文件")


def offline_and_update(student: Student, host: Host) -> None:
    def is_kept() -> bool:
        return bool(student.driver.execute_script("return window.iclLab?.isKept"))

    def stored() -> set[str]:
        script = "return caches.keys().then(([name]) => caches.open(name)).then((c) => c.keys())"
        urls = student.driver.execute_script(script + ".then((all) => all.map((r) => r.url))")
        return {url.split("/")[5] for url in urls if "/lab-" in url}

    online = student.open(host.address + "#page=shift&T=9")
    student.wait("the offline copy", is_kept)
    fetched = [host.folder / path.split("lab/", 1)[1] for path in set(host.asked)]
    assert sum(file.stat().st_size for file in fetched if file.is_file()) <= 8_000_000
    host.stop()
    assert student.reload()["summaries"] == online["summaries"]

    (old,) = host.folder.glob("lab-*")
    new = old.rename(old.with_name("lab-newer"))
    for front in (host.folder / "index.html", new / "index.html"):
        front.write_bytes(front.read_bytes().replace(old.name.encode(), b"lab-newer"))
    host.start()
    student.reload()
    student.wait("the new version", lambda: is_kept() and stored() == {"lab-newer"})
    host.stop()
    assert student.reload()["summaries"] == online["summaries"]
    host.start()


PARTS = (
    link_and_slider,
    work_of_a_closed_tab,
    bad_links,
    lesson_step,
    files,
    touch_and_languages,
    offline_and_update,
    every_page,
)


def main(wanted: list[str]) -> None:
    shots = BUILD / "web-check"
    shots.mkdir(exist_ok=True)
    for browser in [name for name in BROWSERS if name in wanted] or BROWSERS:
        for part in [part for part in PARTS if part.__name__ in wanted] or PARTS:
            with tempfile.TemporaryDirectory() as work:
                host, student = Host(BUILD / "web", Path(work)), Student(browser, BUILD, Path(work))
                try:
                    part(student, host)
                    assert not student.errors, f"the console has errors: {student.errors}"
                finally:
                    student.driver.save_screenshot(shots / f"{browser}-{part.__name__}.png")
                    student.driver.quit()
                    host.stop()
            print(f"web: {browser} passes {part.__name__}", flush=True)


if __name__ == "__main__":
    main(sys.argv[2:])
