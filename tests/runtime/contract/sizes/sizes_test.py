"""Builds the runtime as MinSizeRel, prints the sizes of docs/performance.md and checks their limits.

Usage: sizes_test.py BUILD_FOLDER

The folder gives the compiler and `bin/mien`, and keeps this build in `sizes/`.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[3]
sys.path.insert(0, str(ROOT))
from tests.release.project.arrows_test import LAYERS, layer_of

BUILD = Path(sys.argv[1]).resolve()
WORK = BUILD / "sizes"
CACHE = dict(re.findall(r"^(\w+):\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text("utf-8"), re.M))

STATE_LIMIT, OTHERS_LIMIT = 56 * 1024, 512 * 1024
BASE = ["status", "catalog", "world", "state", "prompt", "all"]
# Units that hold files of several folders, and where each is counted.
UNITS = {"base_verifying": "catalog", "other_verifying": "all", "saving": "saves"}
# A program that makes the first calls, with every layer, must link nothing of the second functions.
UNLINKED = [
    (["advance"], ["write_facts", "write_behavior", "write_presence", "write_field"]),
    (["export_world"], ["apply_facts", "apply_behavior", "apply_presence"]),
    (["export_world", "import_world"], ["carry_places", "carry_actions", "has_changed_facts"]),
]
# Some systems' compilers add checks unasked, which are not the runtime's own code.
UNHARDENED = "-fno-stack-protector -fno-stack-clash-protection -fcf-protection=none -U_FORTIFY_SOURCE"

AXES = "traits: {shy: {}}\naxes:\n"
AXES += "".join(f"  a{n}: {{kind: need, range: [0, 1], rate: 1}}\n" for n in range(16))
FACTS = "facts: {a: {type: bool}, b: {type: bool}, c: {type: bool}}\n"
SCRIPTS = "actions: {x: {}}\ncharacters: {who: {scripts: [p, q, r, s]}}\nscripts:\n" + "".join(
    f"  {name}: {{when: {when}, loop: true, resume: restart, steps: [{{do: x}}, {{do: x}}, {{do: x}}]}}\n"
    for name, when in zip("pqrs", ["a", "b", "c", "true"])
)


def run(*command):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=BUILD)
    if result.returncode != 0:
        sys.exit(f"{command[0]} ended with {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stdout


def build():
    """The object files of each layer and of each program."""
    same = ["CMAKE_C_COMPILER", "CMAKE_CXX_COMPILER", "MIEN_FLATC"]
    options = [f"-D{name}={CACHE.get(name, '')}" for name in same]
    options += ["-DCMAKE_BUILD_TYPE=MinSizeRel", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
    options += [f"-DCMAKE_CXX_FLAGS={UNHARDENED}"]
    run("cmake", "-G", "Ninja", "-S", HERE, "-B", WORK, *options)
    run("cmake", "--build", WORK, "--parallel", "2")
    objects = {}
    for entry in json.loads((WORK / "compile_commands.json").read_text("utf-8")):
        source = Path(entry["file"])
        if source.name.startswith("cmake_pch"):
            continue
        unit = re.fullmatch(r"unity_(\w+)_cxx", source.stem)
        if unit and unit[1] in UNITS:
            source = ROOT / "runtime" / UNITS[unit[1]]
        elif source.parent.name == "Unity":
            source = Path(re.search(r'#include "(.*)"', source.read_text("utf-8"))[1])
        source = source.resolve()
        part = source.stem if source.parent == HERE else layer_of(source.relative_to(ROOT).as_posix())
        output = WORK / re.search(r" -o (\S+)", entry["command"])[1]
        objects.setdefault(part.replace("c files", "c"), []).append(output)
    return objects


def link(objects, kept=()):
    """A stripped program, which also has every function that the `kept` objects define."""
    symbols = re.findall(r"^(\S+) T ", run("nm", "--portability", *kept), re.M) if kept else []
    libraries = [WORK / "mien/runtime" / name for name in ("libmien_io.a", "libmien.a")]
    options = ["-s", "-Wl,--gc-sections", *(f"-Wl,-u,{symbol}" for symbol in symbols)]
    run(CACHE["CMAKE_CXX_COMPILER"], *objects, *libraries, *options, "-o", WORK / "program")
    return WORK / "program"


def size_of(program):
    """Code, constants, unwind tables and data, without the file's padding to whole pages."""
    text, data = run("size", "--format=berkeley", program).splitlines()[1].split()[:2]
    return int(text) + int(data)


def code_rows(objects):
    game = objects["state_and_prompts"]
    before = base = size_of(link(game))
    yield "state, traits and prompts", base - size_of(link(objects["empty_program"])), STATE_LIMIT
    kept = []
    for layer in [name for name in LAYERS if name not in BASE + ["save_format", "c"]] + ["io", "c"]:
        kept += objects[layer]
        after = size_of(link(game, kept))
        yield f"`{layer}/`", after - before, None
        before = after
    whole = size_of(link(game, kept + [file for layer in BASE for file in objects[layer]]))
    yield "all but state, traits and prompts", whole - base, OTHERS_LIMIT


def memory_rows(objects):
    program = link(objects["character_bytes"])

    def character_of(yaml):
        (WORK / "catalog.yaml").write_text(yaml)
        run(BUILD / "bin/mien", "build", WORK / "catalog.yaml", "-o", WORK / "catalog.mien")
        return int(run(program, WORK / "catalog.mien"))

    yield "a character with 16 axes, its id included", character_of(AXES), 512
    added = character_of(FACTS + SCRIPTS) - character_of(FACTS)
    yield "what behavior adds to it, with the four scripts above", added, None


def linked_needlessly(objects):
    libraries = [WORK / "mien/runtime/libmien.a"]
    symbols = re.findall(r"^(\S+) [TDR] ", run("nm", "--portability", *libraries), re.M)

    def named(names):
        found = {name: [s for s in symbols if f"{len(name)}{name}E" in s] for name in names}
        assert all(found.values()), found
        return [symbol for each in found.values() for symbol in each]

    for calls, unwanted in UNLINKED:
        options = ["-Wl,--gc-sections", *(f"-Wl,-u,{symbol}" for symbol in named(["all_layers", *calls]))]
        run(CACHE["CMAKE_CXX_COMPILER"], *objects["empty_program"], *libraries, *options, "-o", WORK / "program")
        linked = run("nm", WORK / "program").split()
        yield from (f"{calls} links {symbol}" for symbol in named(unwanted) if symbol in linked)


def main():
    objects = build()
    faults = list(linked_needlessly(objects))
    for heading, rows in (("code", code_rows), ("memory", memory_rows)):
        print(f"\n| {heading} | bytes | limit |\n|---|---|---|")
        for what, size, limit in rows(objects):
            print(f"| {what} | {size:,} | {f'{limit:,} ' if limit else ''}|")
            if size <= 0 or size > (limit or size):
                faults.append(f"out of bounds: {what}")
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
