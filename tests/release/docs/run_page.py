"""Runs a page's examples from top to bottom in one empty folder, and follows its links.
docs/development.md lists the tags.

Usage: run_page.py SOURCE_FOLDER BUILD_FOLDER COMPILER COMPILER_FLAGS PAGE
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import markdown


class Fault(Exception):
    pass


class Desk:
    """A reader's folder and shell: `mien` and `c++` on the PATH, and $MIEN as a built checkout."""

    def __init__(self, scratch, source, build, compiler, flags):
        self.build = build
        self.folder = scratch / "reader"
        checkout, tools = scratch / "mien checkout", scratch / "bin"
        for folder in (self.folder, checkout, tools):
            folder.mkdir()
        for name in ("runtime", "compiler", "samples", "schemas"):
            (checkout / name).symlink_to(source / name)
        (checkout / "build").symlink_to(build)
        (self.folder / "village.mien").symlink_to(build / "samples/village.mien")
        (tools / "mien").symlink_to(build / "bin/mien")
        (tools / "c++").write_text(f'#!/bin/sh\nexec {shlex.quote(compiler)} {flags} "$@"\n')
        (tools / "c++").chmod(0o755)
        self.variables = os.environ | {"MIEN": checkout, "PATH": f"{tools}:{os.environ['PATH']}"}

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")

    def run(self, command, statuses=(0,)):
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=self.folder,
            env=self.variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        if result.returncode not in statuses:
            raise Fault(f"`{command}` ended with {result.returncode}:\n{result.stdout}")
        return result.stdout


def compare(shown, printed):
    """A shown line that is only `...` stands for any number of lines."""
    pattern = "".join(
        r"(.*\n)*" if line == "..." else re.escape(line) + r" *\n" for line in shown.splitlines()
    )
    if not re.fullmatch(pattern + r"\n*", printed + "\n"):
        raise Fault(f"the page shows\n{shown}but the output is\n{printed}")


def run_console(desk, fence):
    before, *steps = re.split(r"^\$ ((?:.*\\\n)*.*)\n", fence.text, flags=re.M)
    if before or not steps:
        raise Fault("a console fence starts with `$ `")
    for command, shown in zip(steps[::2], steps[1::2]):
        compare(shown, desk.run(command, [int(fence.tags.get("exit", 0))]))


def run_yaml(desk, fence):
    default = "example.scenario.yaml" if "scenario" in fence.tags else "example.yaml"
    name = fence.tags.get("file", default)
    desk.write(name, fence.text)
    path = shlex.quote(name)
    if "catalog" in fence.tags:
        desk.run(f"mien check --strict {path}")
    if "scenario" in fence.tags:
        desk.run(f"mien test {path}")
    if "diagnostic" in fence.tags:
        report = desk.run(f"mien check --format json {path} 2>/dev/null", [0, 1])
        codes = [diagnostic["code"] for diagnostic in json.loads(report)]
        if fence.tags["diagnostic"] not in codes:
            raise Fault(f"expected {fence.tags['diagnostic']}, and got {codes}")


def run_fence(desk, fence, programs):
    """Returns a program's output. `programs` gives the built programs in the page's order."""
    language, tags = fence.language, fence.tags.keys()
    if language == "yaml" and tags and tags <= {"catalog", "scenario", "diagnostic", "file"}:
        run_yaml(desk, fence)
    elif language == "cpp" and tags == {"program"}:
        return desk.run(shlex.quote(str(next(programs))))
    elif language == "console" and tags - {"exit"} == {"run"}:
        run_console(desk, fence)
    elif tags == {"file"}:
        desk.write(fence.tags["file"], fence.text)
    elif tags or language.lower() in ("yaml", "yml", "cpp", "c++"):
        raise Fault(f"this {language} fence has no tag that runs it; see docs/development.md")
    return None


def example_faults(desk, page):
    text = page.read_text("utf-8")
    count = len(markdown.programs(text))
    programs = (desk.build / f"tests/release/docs/{page.stem}_{index + 1}" for index in range(count))
    output = None
    for fence in markdown.fences(text):
        previous_output, output = output, None
        try:
            if fence.tags.keys() != {"output"}:
                output = run_fence(desk, fence, programs)
            elif previous_output is None:
                raise Fault("no program ran just before this output")
            else:
                compare(fence.text, previous_output)
        except Fault as fault:
            yield fence.line, fault
    if unclosed := re.search(r"^ *```", prose := markdown.prose(text), re.M):
        yield markdown.line_at(prose, unclosed.start()), "this fence is not closed"


def link_faults(page):
    for line, link in markdown.relative_links(page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists():
            yield line, f"{link} leads nowhere"
        elif anchor and target.suffix == ".md":
            if anchor not in markdown.anchors(target.read_text("utf-8")):
                yield line, f"{target.name} has no heading #{anchor}"


def faults_of(source, build, compiler, flags, page):
    with tempfile.TemporaryDirectory() as scratch:
        desk = Desk(Path(scratch), Path(source), Path(build), compiler, flags)
        faults = [*example_faults(desk, Path(page)), *link_faults(Path(page))]
    return [f"{page}:{line}: {fault}" for line, fault in faults]


if __name__ == "__main__":
    sys.exit("\n".join(faults_of(*sys.argv[1:])) or None)
