"""Builds games from a copy of the amalgamation, with a compiler alone.

Usage: amalgamation_test.py BUILD_FOLDER C_COMPILER CXX_COMPILER [Unoptimized] [Optimized]

If mien.cpp does not compile, two of the runtime's files probably use one file-local name.
"""

import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from commands import run

ROOT = Path(__file__).resolve().parents[3]
BUILD, CC, CXX = Path(sys.argv[1]).resolve(), *sys.argv[2:4]
CLIENT = ROOT / "tests/release/clients/v1"


class Game(unittest.TestCase):
    FLAGS = []

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.game = Path(scratch.name)
        shutil.copytree(BUILD / "amalgamation", cls.game / "engine")
        # This is found before the system's.
        (cls.game / "engine/flatbuffers").mkdir()
        for name in ("flatbuffers.h", "base.h"):
            (cls.game / "engine/flatbuffers" / name).write_text("#error FlatBuffers is not installed\n")
        cls.compile("-Wall", "-Wextra", "-Werror", "-c", "engine/mien.cpp", "engine/mien_io.cpp")

    @classmethod
    def compile(cls, *arguments):
        run(CXX, "-std=c++20", "-Iengine", *cls.FLAGS, *arguments, cwd=cls.game)

    def link(self, *sources):
        self.compile(*sources, "mien.o", "mien_io.o", "-o", "game")
        return self.game / "game"

    def blob_of(self, catalog):
        run(BUILD / "bin/mien", "build", catalog, "-o", self.game / "catalog.mien")
        return self.game / "catalog.mien"


class Unoptimized(Game):
    def test_a_game_in_cpp_plays_the_village(self):
        game = self.link(ROOT / "samples/hello/main.cpp")
        day = (ROOT / "tests/samples/hello.txt").read_text("utf-8")
        self.assertEqual(run(game, self.blob_of(ROOT / "samples/village")), day)

    def test_a_game_in_c_passes(self):
        sources = sorted(CLIENT.glob("*.c"))
        run(CC, "-std=c99", "-Iengine", "-c", *sources, cwd=self.game)
        game = self.link(*(f"{source.stem}.o" for source in sources))
        self.assertIn("passed", run(game, self.blob_of(CLIENT / "catalog.yaml"), self.game / "saves"))

    def test_a_games_own_flatbuffers_can_replace_nothing(self):
        symbols = run("nm", "--demangle", self.game / "mien.o", self.game / "mien_io.o")
        self.assertIn("mien_fb::", symbols)
        self.assertEqual([line for line in symbols.splitlines() if "flatbuffers" in line], [])


class Optimized(Game):
    # Left to themselves, GCC and Clang fuse a multiplication and an addition wherever they can.
    FLAGS = ["-O2", "-march=native", "-flto", "-fno-exceptions", "-fno-rtti"]

    def test_the_week_keeps_its_hash_with_no_flag_for_exact_math(self):
        portable, week = ROOT / "tests/runtime/portable", ROOT / "tests/fixtures/week"
        names = ["week", "village", "happenings"]
        # The game's own arithmetic is a part of the hash.
        self.compile(f"-I{ROOT}", "-ffp-contract=off", "-c", *(portable / f"{name}.cpp" for name in names))
        game = self.link(*(f"{name}.o" for name in names))
        self.assertEqual(run(game, week / "village.mien"), (week / "hash.txt").read_text())
        self.assertNotRegex(run("objdump", "--disassemble", game), r"\tv?fn?m(add|sub)")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[4:], verbosity=2)
