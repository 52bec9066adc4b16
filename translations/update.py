"""Brings the catalogues up to date with the code and the lessons, or with --check only tests them.

Usage: update.py [--check] LUPDATE
"""

import json
import re
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
Key = tuple[str, str]  # a context and a source text
# What a translation must keep as it is: arguments, a lesson's fields, formulas and tags.
FIXED = re.compile(r"%\d|\[\[[\w.%]+\]\]|\$[^$]*\$|</?[a-z]\w*>")


def lesson_prose() -> Iterator[str]:
    for file in sorted((ROOT / "resources/lessons").glob("*.toml")):
        lesson = tomllib.loads(file.read_text(encoding="utf-8"))
        yield from (lesson[key] for key in ("title", "recap") if key in lesson)
        for step in lesson["step"]:
            yield from (step[key] for key in ("text", "question") if key in step)
            yield from step.get("choices", [])
            yield from (step[key] for key in ("explanation",) if key in step)


def messages(file: Path) -> Iterator[tuple[Key, ElementTree.Element]]:
    for context in ElementTree.parse(file).iter("context"):
        # lupdate files Text::tr under either name, by whether it could resolve the class there.
        name = context.findtext("name", "").replace("icl::Text", "Text")
        for message in context.iter("message"):
            yield (name, message.findtext("source", "")), message


def sources(lupdate: str) -> dict[Key, str]:
    """Every text that a user can read, with its note for translators."""
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        command = [lupdate, "-silent", "-I", ".", "core", "ui", "app", "-ts", str(found)]
        subprocess.run(command, cwd=ROOT, check=True)
        notes = {key: message.findtext("extracomment", "") for key, message in messages(found)}
    return notes | {("Text", prose): "" for prose in lesson_prose()}


def translations(file: Path) -> dict[Key, str]:
    return {
        key: message.findtext("translation", "")
        for key, message in messages(file)
        if message.find("translation[@type='unfinished']") is None
    }


def catalogue(file: Path, notes: dict[Key, str], known: dict[Key, str]) -> str:
    root = ElementTree.Element("TS", version="2.1", language=file.stem.removeprefix("icl-lab_"))
    root.append(ElementTree.Comment(" Model-translated. No native speaker has checked it. "))
    contexts: dict[str, ElementTree.Element] = {}
    for name, source in sorted(notes):
        if name not in contexts:
            contexts[name] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[name], "name").text = name
        message = ElementTree.SubElement(contexts[name], "message")
        ElementTree.SubElement(message, "source").text = source
        if notes[name, source]:
            ElementTree.SubElement(message, "extracomment").text = notes[name, source]
        text = known.get((name, source), "")
        state = {} if text else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = text
    ElementTree.indent(root)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    return head + ElementTree.tostring(root, encoding="unicode") + "\n"


def faults(notes: dict[Key, str], known: dict[Key, str]) -> Iterator[str]:
    for key in notes.keys() | known.keys():
        quoted = json.dumps(key[1], ensure_ascii=False)
        if key not in notes:
            yield f"no longer used: {quoted}"
        elif not known.get(key):
            yield f"missing: {quoted}"
        elif set(FIXED.findall(key[1])) != set(FIXED.findall(known[key])):
            yield f"its arguments, fields or formulas differ from those of {quoted}"


def main() -> None:
    notes = sources(sys.argv[-1])
    found = []
    for file in sorted((ROOT / "translations").glob("*.ts")):
        if "--check" not in sys.argv:
            file.write_text(catalogue(file, notes, translations(file)), encoding="utf-8")
        found += [f"{file.name}: {fault}" for fault in sorted(faults(notes, translations(file)))]
    if found:
        sys.exit("\n".join([*found, "Run ./lab translate, and fill in what is unfinished."]))
    print(f"translations: all {len(notes)} texts are there in each language")


if __name__ == "__main__":
    main()
