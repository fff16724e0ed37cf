"""The generated C# in bindings/dotnet is what the headers give, and the check of that can fail."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


def check(*options):
    command = [sys.executable, "-B", ROOT / "bindings/dotnet/generate.py", "--check", *options]
    return subprocess.run(command, capture_output=True, text=True)


class Imports(unittest.TestCase):
    def test_they_have_not_drifted(self):
        result = check()
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_an_edit_of_a_header_is_noticed(self):
        for old, new, said in [
            ("uint64_t seed;", "uint32_t seed;", "Imports.g.cs has drifted"),
            ("mien_now(const mien_world* world)", "mien_now(void)", "Imports.g.cs has drifted"),
            ("MIEN_GENDER_PLURAL = 5", "MIEN_GENDER_PLURAL = 6", "Enums.g.cs has drifted"),
            ("uint64_t seed;", "uint64_t seed[2];", "cannot say `uint64_t seed[2]`"),
        ]:
            with self.subTest(new), tempfile.TemporaryDirectory() as scratch:
                headers = shutil.copytree(ROOT / "runtime/include/mien/c", Path(scratch) / "c")
                header = headers / "world.h"
                header.write_text(header.read_text().replace(old, new))
                result = check("--headers", headers)
                self.assertEqual(result.returncode, 1)
                self.assertIn(said, result.stderr)


if __name__ == "__main__":
    unittest.main()
