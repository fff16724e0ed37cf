"""Writes a page's `cpp program` fences as PAGE_1.cpp and so on, and prints them as a CMake list.

Usage: extract_programs.py PAGE FOLDER
"""

import json
import sys
from pathlib import Path

import markdown

page, folder = map(Path, sys.argv[1:])
paths = []
for number, fence in enumerate(markdown.programs(page.read_text("utf-8")), 1):
    path = folder / f"{page.stem}_{number}.cpp"
    source = f"#line {fence.line + 1} {json.dumps(str(page), ensure_ascii=False)}\n{fence.text}"
    # An untouched file is not compiled again.
    if not path.exists() or path.read_text("utf-8") != source:
        path.write_text(source, "utf-8")
    paths.append(str(path))
print(";".join(paths), end="")
