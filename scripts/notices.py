"""Writes the notices that must go with a package, from the libraries' own packages on this machine.

    python3 scripts/notices.py OUTPUT PART...

`runtime` is for any build or copy of the runtime, `mingw` for anything that MinGW has linked, and
`linux-tools` and `windows-tools` for `mien` and the editor. It needs Debian or Ubuntu.
"""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

INTRODUCTION = """\
Mien contains code of the projects below. Pass this file on with it.

Each heading names the licence under which that code is used. The text beneath is from the project's
Debian package. It covers all of that package, and so also build scripts, tests and other files that
are not in Mien and may have other licences.
"""


@dataclass(frozen=True)
class Library:
    name: str
    licence: str
    package: str
    more_texts: tuple[Path, ...] = ()
    credit: str = ""

    def notice(self) -> str:
        files = [Path("/usr/share/doc", self.package, "copyright"), *self.more_texts]
        texts = [file.read_text("utf-8") for file in files]
        rule = "=" * 100
        return "\n".join([rule, f"{self.name} ({self.licence})", rule, self.credit, *texts])


FLATBUFFERS = Library(
    "FlatBuffers",
    "Apache-2.0",
    "libflatbuffers-dev",
    (Path("/usr/share/common-licenses/Apache-2.0"),),
)
MINGW = Library("MinGW-w64", "ZPL-2.1, MIT, BSD and others alike", "mingw-w64-common")

# On Linux the others are the system's shared libraries, and so is most of fmt, yaml-cpp and ICU.
IN_ALL_TOOLS = [
    FLATBUFFERS,
    Library("fmt", "MIT", "libfmt-dev"),
    Library("yaml-cpp", "MIT", "libyaml-cpp-dev"),
    Library("JSON for Modern C++", "MIT", "nlohmann-json3-dev"),
    Library("CLI11", "BSD-3-Clause", "libcli11-dev"),
    Library("Dear ImGui", "MIT", "libimgui-dev"),
]

PARTS = {
    "runtime": [FLATBUFFERS],
    "mingw": [MINGW],
    "linux-tools": [*IN_ALL_TOOLS, Library("ICU", "Unicode", "libicu-dev")],
    "windows-tools": [
        *IN_ALL_TOOLS,
        # Debian's text leaves out the notices of ICU's data.
        Library(
            "ICU", "Unicode", "libicu-dev", (ROOT / "build-windows-libraries/icu/source/LICENSE",)
        ),
        Library("curl", "curl", "libcurl4-openssl-dev"),
        Library("GLFW", "Zlib", "libglfw3-dev"),
        Library(
            "FreeType",
            "FTL",
            "libfreetype-dev",
            credit="This software is based in part on the work of the FreeType Team.\n",
        ),
        MINGW,
    ],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    call = parser.parse_args()
    libraries = dict.fromkeys(library for part in call.parts for library in PARTS[part])
    try:
        text = "\n".join([INTRODUCTION, *(library.notice() for library in libraries)])
    except FileNotFoundError as error:
        sys.exit(f"notices.py: there is no {error.filename}; install the package that has it")
    call.output.parent.mkdir(parents=True, exist_ok=True)
    call.output.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
