"""Lays out the web page for a static host.

Usage: page.py PROGRAM FONTS SOURCES OUT. PROGRAM holds what Emscripten made, FONTS the lab's own
fonts, and SOURCES what sources.txt lists.
"""

import hashlib
import io
import json
import lzma
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

RESOURCES = Path(__file__).parents[2] / "resources"
MOST_BYTES = 8_000_000
# Latin, Greek, punctuation, sub- and superscripts, arrows, mathematics and shapes. DejaVu Sans,
# which is built into Qt, stands in for the rest.
WINDOW_LETTERS = [
    *range(0x20, 0x250),
    *range(0x300, 0x400),
    *range(0x1E00, 0x1F00),
    *range(0x2000, 0x2800),
]
CHINESE = "wqy-microhei.ttc"


def cut(path: Path, letters: list[int], family: str = "") -> bytes:
    font = TTFont(path, fontNumber=0, recalcTimestamp=False)
    cutter = subset.Subsetter(
        subset.Options(name_IDs=["*"], notdef_outline=True, drop_tables=["FFTM"])
    )
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    for record in font["name"].names:
        if family and record.nameID in (1, 3, 4, 6, 16):
            record.string = family
    result = io.BytesIO()
    font.save(result)
    return result.getvalue()


def first_fonts(folder: Path, sources: Path) -> dict[str, bytes]:
    fonts = {path.name: cut(path, WINDOW_LETTERS) for path in sorted(folder.glob("Inter-*"))}
    # Their licence lets only unchanged copies keep the name.
    fonts |= {path.name: path.read_bytes() for path in sorted(folder.glob("Liberation*"))}
    del fonts["LiberationSerif-Bold.ttf"]
    # The lab's own Chinese then works offline. The whole font is ten times the size.
    texts = [
        RESOURCES.parent / "ui/base/language.cpp",
        RESOURCES.parent / "translations/icl-lab_zh_CN.ts",
        sources / "qttranslations/translations/qtbase_zh_CN.ts",
    ]
    letters = {ord(letter) for text in texts for letter in text.read_text(encoding="utf-8")}
    fonts["chinese.ttf"] = cut(folder / CHINESE, [c for c in letters if c >= 0x2E80], "LabChinese")
    return fonts


def later_fonts(folder: Path, noto: Path) -> dict[str, Path]:
    """These are under the names that `fontFor` gives."""
    paths = [*sorted(noto.glob("NotoSans*-Regular.ttf")), noto / "NotoSerifTibetan-Regular.ttf"]
    fonts = {str(TTFont(path)["name"].getBestFamilyName()): path for path in paths}
    return fonts | {"Noto Sans CJK": folder / CHINESE}


def packed(content: bytes) -> bytes:
    """Returns an .lzma file whose header gives its length, which Python leaves open."""
    file = lzma.compress(content, lzma.FORMAT_ALONE)
    return file[:5] + len(content).to_bytes(8, "little") + file[13:]


def write(folder: Path, files: dict[str, bytes]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def main(program: Path, fonts: Path, sources: Path, out: Path) -> None:
    web = {path.name: path.read_bytes() for path in sorted((RESOURCES / "web").iterdir())}
    worker = web.pop("service-worker.js")
    large = {"icl-lab.wasm": (program / "icl-lab.wasm").read_bytes()} | first_fonts(fonts, sources)
    files = {f"{name}.bin": packed(content) for name, content in large.items()} | web
    files |= {name: (program / name).read_bytes() for name in ("icl-lab.js", "lzma.js")}
    files["icl-lab.svg"] = (RESOURCES / "icl-lab.svg").read_bytes()
    later = later_fonts(fonts, sources / "fonts-noto/usr/share/fonts/truetype/noto")
    contents = {
        "packed": {name: len(files[f"{name}.bin"]) for name in large},
        "files": [*files, "contents.js"],
        "fonts": {family: path.name for family, path in later.items()},
    }
    files["contents.js"] = "".join(
        f"export const {name} = {json.dumps(value)};\n" for name, value in contents.items()
    ).encode()
    # A version's files lie in a folder of their own, so that no cache can mix two versions.
    version = "lab-" + hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    files["index.html"] = files["index.html"].replace(b"@VERSION@", version.encode())

    write(out, {"index.html": files["index.html"], "service-worker.js": worker})
    write(out / version, files)
    write(out / "fonts", {f"{path.name}.bin": packed(path.read_bytes()) for path in later.values()})
    size = sum(map(len, files.values()))
    print(f"A first visit fetches {size / 1e6:.2f} MB.", file=sys.stderr)
    if size > MOST_BYTES:
        sys.exit(f"That is more than {MOST_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
