"""Every #include runs from a folder to one that it may use, from a layer to an earlier one, and
never in a cycle between folders at any depth."""

import graphlib
import os
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]

MAY_USE = {
    "runtime": set(),
    "compiler": {"runtime"},
    "playtest": {"runtime", "compiler"},
    "cli": {"runtime", "compiler", "playtest"},
    "editor": {"runtime", "compiler", "playtest"},
    "samples": {"runtime"},
    "tests": {"runtime", "compiler", "playtest", "cli", "editor", "samples"},
}

# Each may use those before it.
LAYERS = ["status", "catalog", "world", "json", "save_format", "state", "traits", "prompt", "thoughts"]
LAYERS += ["facts", "situation", "conditions", "words", "verbs", "behavior", "presence", "inspect", "saves", "autosave", "journal", "all", "c"]

# The runtime's files that are not in their layer's folder. mien::io stands beside the layers.
LAYER_OF_FILE = {
    "status.cpp": "status",
    "layers.cpp": "all",
    "state_layers.cpp": "all",
    "c/files.cpp": "c files",
    "include/mien/mien.h": "c",
    "include/mien/status.hpp": "status",
    "include/mien/statuses.inc": "status",
    "include/mien/catalog.hpp": "catalog",
    "include/mien/world.hpp": "world",
    "include/mien/character.hpp": "world",
    "include/mien/events.hpp": "world",
    "include/mien/state.hpp": "state",
    "include/mien/facts.hpp": "facts",
    "include/mien/prompt.hpp": "prompt",
    "include/mien/thoughts.hpp": "thoughts",
    "include/mien/value.hpp": "status",
    "include/mien/verbs.hpp": "verbs",
    "include/mien/turn.hpp": "verbs",
    "include/mien/lines.hpp": "words",
    "include/mien/behavior.hpp": "behavior",
    "include/mien/explain.hpp": "behavior",
    "include/mien/places.hpp": "behavior",
    "include/mien/presence.hpp": "presence",
    "include/mien/inspect.hpp": "inspect",
    "include/mien/journal.hpp": "journal",
    "include/mien/capacity.hpp": "inspect",
    "capacity.cpp": "inspect",
    "include/mien/save.hpp": "save_format",
    "include/mien/autosave.hpp": "autosave",
    "include/mien/text.hpp": "status",
    "include/mien/store.hpp": "status",
    "include/mien/snapshot.hpp": "saves",
    "include/mien/reload.hpp": "saves",
    "include/mien/file_store.hpp": "io",
    "include/mien/watched_file.hpp": "io",
    "include/mien/mien.hpp": "all",
    "include/mien/mapped_file.hpp": "io",
    "include/mien/owned_world.hpp": "owned world",
}


def layer_of(path):
    inside = path.removeprefix("runtime/")
    return LAYER_OF_FILE.get(inside, inside.removeprefix("include/mien/").split("/")[0])


def fault_of(source, header):
    """Why `source` may not include `header`, if it may not. Both are paths from the root."""
    user, used = source.split("/")[0], header.split("/")[0]
    if user != used and used not in MAY_USE.get(user, ()):
        return f"{user}/ may not use {used}/"
    if user == "samples" and used != user and "/include/" not in header:
        return "a sample sees only public headers"
    if "/include/" in source and "/include/" not in header:
        return "a public header may not include a private one"
    if user == "runtime":
        upper, lower = layer_of(source), layer_of(header)
        if upper == "c files":
            return None if lower in ("io", "c") else f"the C API's files may not use {lower}"
        if upper == "owned world":
            return None if lower in ("io", "all") else f"OwnedWorld may not use {lower}"
        if upper == "io":
            return None if lower in ("io", "status", "catalog") else f"io may not use {lower}"
        if upper not in LAYERS:
            return f"{upper} is no layer"
        if lower not in LAYERS[: LAYERS.index(upper) + 1]:
            return f"{upper} may not use {lower}"
    return None


def arrows():
    folders = [path for path in ROOT.iterdir() if (path / "CMakeLists.txt").is_file()]
    search = [ROOT] + [folder / "include" for folder in folders]
    for source in (path for folder in folders for path in folder.rglob("*.[ch]*")):
        if source.suffix not in (".c", ".h", ".cpp", ".hpp"):
            continue
        for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', source.read_text("utf-8"), re.M):
            found = [base / name for base in [source.parent] + search if (base / name).is_file()]
            if found:
                yield os.path.relpath(source, ROOT), os.path.relpath(found[0], ROOT)


def cycle_among(includes):
    """The includes that make up one cycle between folders, if there is any."""
    uses = {}
    for source, header in includes:
        user, used = os.path.dirname(source), os.path.dirname(header)
        if user != used:
            uses.setdefault(user, {})[used] = f"{source} includes {header}"
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        folders = error.args[1]
        return [uses[user][used] for used, user in zip(folders, folders[1:])]
    return []


class Arrows(unittest.TestCase):
    def test_every_include_runs_the_right_way(self):
        found = list(arrows())
        self.assertIn(("runtime/status.cpp", "runtime/include/mien/status.hpp"), found)
        faults = [f"{a} includes {b}: {fault}" for a, b in found if (fault := fault_of(a, b))]
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_no_folders_include_each_other(self):
        cycle = cycle_among(arrows())
        self.assertFalse(cycle, "\n" + "\n".join(cycle))

    def test_a_cycle_through_three_subfolders_is_named(self):
        chain = [("editor/a/x.cpp", "editor/b/x.hpp"), ("editor/b/y.cpp", "editor/b/c/x.hpp")]
        self.assertEqual(cycle_among(chain), [])
        chain.append(("editor/b/c/x.cpp", "editor/a/x.hpp"))
        self.assertCountEqual(cycle_among(chain), [f"{a} includes {b}" for a, b in chain])

    def test_an_include_that_runs_backward_is_a_fault(self):
        for source, header in [
            ("runtime/state/a.cpp", "compiler/pipeline.hpp"),
            ("compiler/a.cpp", "playtest/a.hpp"),
            ("playtest/a.cpp", "cli/a.hpp"),
            ("cli/a.cpp", "tests/support/catch.hpp"),
            ("samples/hello/main.cpp", "runtime/state/bands.hpp"),
            ("runtime/world/a.cpp", "runtime/state/bands.hpp"),
            ("runtime/state/a.cpp", "runtime/include/mien/prompt.hpp"),
            ("runtime/prompt/a.cpp", "runtime/include/mien/mapped_file.hpp"),
            ("runtime/include/mien/state.hpp", "runtime/catalog/limits.hpp"),
            ("runtime/unlisted/a.cpp", "runtime/include/mien/status.hpp"),
        ]:
            with self.subTest(source=source, header=header):
                self.assertTrue(fault_of(source, header))


if __name__ == "__main__":
    unittest.main()
