"""Adds Mien to a game that is compiled with fast math.

Usage: fast_math_test.py C_COMPILER CXX_COMPILER [Sources] [Flags] [Unoptimized] [Optimized]
"""

import json
import platform
import re
import shlex
import sys
import tempfile
import unittest
from pathlib import Path

from commands import run

ROOT = Path(__file__).resolve().parents[3]
CC, CXX = sys.argv[1:3]
WEEK = ROOT / "tests/fixtures/week"
FUSING = "-mfma" if platform.machine() == "x86_64" else ""
LTO = "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON"
PROBE = '#include "runtime/catalog/finite.hpp"\ndouble sum(double a, double b, double c) { return a * b + c; }\n'
FUSED = r"fmadd|fmuladd|fmul contract"


def compile_probe(*flags, fails=False):
    """The assembly, or else the errors."""
    command = [CXX, "-std=c++20", f"-I{ROOT}", *flags, "-Werror", "-S", "-xc++", "-", "-o", "-"]
    return run(*command, input=PROBE, fails=fails)


class Sources(unittest.TestCase):
    def test_fast_math_from_another_build_system_is_refused(self):
        for flag in ("-ffast-math", "-Ofast", "-ffinite-math-only"):
            self.assertIn("Mien needs exact math", compile_probe(flag, fails=True), flag)

    @unittest.skipUnless(platform.machine() == "x86_64", "only an x86 has an x87")
    def test_x87_arithmetic_is_refused(self):
        self.assertIn("-mfpmath=sse", compile_probe("-mno-sse", fails=True))

    def test_no_check_of_a_number_can_be_swapped_for_the_games_copy(self):
        sources = [path for name in ("runtime", "compiler") for path in (ROOT / name).rglob("*.[ch]pp")]
        self.assertGreater(len(sources), 100)
        shared = re.compile(r"\b(isfinite|isnan|isinf|isnormal|fpclassify)\b")
        users = [str(path) for path in sources if shared.search(path.read_text("utf-8"))]
        self.assertFalse(users, "use runtime/catalog/finite.hpp")


class Game(unittest.TestCase):
    def configure(self, flags, *options):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.built = Path(scratch.name)
        options += (f"-DCMAKE_C_COMPILER={CC}", f"-DCMAKE_CXX_COMPILER={CXX}", f"-DCMAKE_CXX_FLAGS={flags}")
        run("cmake", "-G", "Ninja", "-S", ROOT / "tests/release/package/fast_math", "-B", self.built, *options)

    def assert_keeps_exact(self, *more_targets):
        run("cmake", "--build", self.built, "--parallel", "2", "--target", "game", "mien_shared", *more_targets)
        run(self.built / "game", WEEK / "village.mien", "nan", "inf", "-inf")
        # The game's own FlatBuffers would replace the verifier.
        symbols = run("nm", "--demangle", self.built / "mien/runtime/libmien.a")
        self.assertIn("mien_fb::", symbols)
        self.assertNotIn("flatbuffers", symbols)
        # This function, when linked in, sets the processor to take tiny numbers for zero.
        self.assertNotIn("set_fast_math", run("nm", self.built / "mien/runtime/libmien_c.so"))


class Flags(Game):
    def test_the_runtime_and_the_compiler_get_exact_math_and_the_game_keeps_its_own(self):
        self.configure(f"-Ofast {FUSING}", LTO, "-DMIEN_BUILD_TOOLS=ON", "-DMIEN_BUILD_EDITOR=OFF")
        flags = {}
        for entry in json.loads((self.built / "compile_commands.json").read_text("utf-8")):
            target = re.search(r" -o \S*?(\w+)\.dir/", entry["command"])[1]
            flags[target] = [word for word in shlex.split(entry["command"]) if re.match("-[fmO]", word)]
        self.assertRegex(compile_probe("-O2", "-ffp-contract=fast", *FUSING.split()), FUSED)
        compile_probe(*flags["game"], fails=True)
        for target in ("mien_runtime", "mien_io", "mien_compiler", "mien_cli"):
            assembly = compile_probe(*flags[target])
            self.assertRegex(assembly, "mulsd|fmul", target)
            self.assertNotRegex(assembly, f"{FUSED}|gnu.lto|preserve-sign", target)


class Unoptimized(Game):
    def test_a_number_that_is_not_finite_is_refused(self):
        self.configure("-ffast-math", "-DMIEN_BUILD_SHARED=ON")
        self.assert_keeps_exact()


class Optimized(Game):
    def test_the_week_keeps_its_hash_under_link_time_optimization(self):
        self.configure("-Ofast -march=native", LTO, "-DMIEN_BUILD_SHARED=ON")
        self.assert_keeps_exact("week")
        run(self.built / "week", WEEK / "village.mien", WEEK / "hash.txt")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[3:], verbosity=2)
