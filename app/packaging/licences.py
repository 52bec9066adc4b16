"""Prints the licences of all that a cross build holds.

Usage: licences.py TARGET BUILD VERSION, where BUILD is the folder that `lab` builds in.
"""

import json
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
HEAD = """ICL Lab {version}

This program is free software, under the GNU General Public License, version 3, and comes with no
warranty. It holds Qt 6 and Qt Charts, Copyright (C) The Qt Company Ltd. and other contributors,
which it uses under that same licence, and the other works that are listed below.

Its complete source code, with that of its libraries and the scripts that build them, is the file
icl-lab-{version}-source.tar. {place} Whoever passes the program on must offer that file too.

Portions of this software are copyright (C) The FreeType Project (www.freetype.org). All rights
reserved.
"""
PLACES = {
    "web": "It lies beside this file.",
    "windows": "It is published beside the installer and the zip.",
}
COMMON = {
    "ICU": "sources/icu/LICENSE",
    "PCRE2": "sources/pcre2/LICENCE.md",
    "giflib": "sources/giflib/COPYING",
    "Eigen": "sources/eigen/COPYING.MPL2",
    "Boost": "sources/qtbase/LICENSES/BSL-1.0.txt",
    "JSON for Modern C++": "sources/json/LICENSE.MIT",
    "toml++": "sources/toml/LICENSE",
    "The Inter fonts": "sources/fonts-inter/usr/share/doc/*/copyright",
    "The Liberation fonts": "sources/fonts-liberation/usr/share/doc/*/copyright",
    "The DejaVu fonts": "sources/fonts-dejavu/usr/share/doc/*/copyright",
    "The font WenQuanYi Micro Hei": "sources/fonts-wqy/usr/share/doc/*/copyright",
    "The Apache License, for that font and others": "sources/qtbase/LICENSES/Apache-2.0.txt",
}
OWN = {
    "web": {
        "The Noto fonts": "sources/fonts-noto/usr/share/doc/*/copyright",
        "Emscripten": "cross/host/lib/emscripten-*/LICENSE",
        "7-Zip's LZMA decoder, which is in the public domain": "sources/lzma/License.txt",
        "musl": "cross/host/lib/emscripten-*/system/lib/libc/musl/COPYRIGHT",
        "libc++": "cross/host/lib/emscripten-*/system/lib/libcxx/LICENSE.TXT",
        "mimalloc": "cross/host/lib/emscripten-*/system/lib/mimalloc/LICENSE",
    },
    "windows": {
        "curl": "sources/curl/COPYING",
        "MinGW-w64 and winpthreads": "sources/mingw/usr/share/doc/*/copyright",
        "NSIS, in the installer": "sources/nsis/usr/share/doc/*/copyright",
    },
}


def section(title: str, text: str) -> str:
    return f"\n{'=' * 100}\n{title}\n{'=' * 100}\n\n{text.strip()}\n"


def parts_of_qt(sources: Path) -> list[str]:
    """Lists every work that Qt's libraries credit, whether or not this build needs it."""
    credits, names = [], set()
    for file in sorted(sources.glob("qt*/src/**/qt_attribution.json")):
        listed = json.loads(file.read_text(encoding="utf-8"), strict=False)
        for work in listed if isinstance(listed, list) else [listed]:
            holders = work.get("Copyright", "")
            if "CopyrightFile" in work:
                holders = (file.parent / work["CopyrightFile"]).read_text(encoding="utf-8")
            holders = holders if isinstance(holders, str) else "\n".join(holders)
            credits.append(f"{work['Name']} ({work['License']})\n{holders}")
            names |= set(re.findall(r"[\w.-]+", work.get("LicenseId", "")))
    texts = {path.stem: path for path in sources.glob("qt*/LICENSES/*") if path.stem in names}
    return [section("Works inside Qt", "\n\n".join(credits))] + [
        section(f"{name}, for works inside Qt", texts[name].read_text(encoding="utf-8"))
        for name in sorted(texts)
    ]


def main(target: str, build: Path, version: str) -> None:
    parts = [HEAD.format(version=version, place=PLACES[target])]
    parts.append(
        section("ICL Lab, Qt and Qt Charts", (ROOT / "LICENSE").read_text(encoding="utf-8"))
    )
    for title, pattern in (COMMON | OWN[target]).items():
        (path,) = build.glob(pattern)
        parts.append(section(title, path.read_text(encoding="utf-8")))
    # The mark tells a browser and Notepad that it is UTF-8.
    sys.stdout.buffer.write("".join(parts + parts_of_qt(build / "sources")).encode("utf-8-sig"))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3])
