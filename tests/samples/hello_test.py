"""Usage: hello_test.py HELLO VILLAGE_BLOB"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HELLO, VILLAGE = sys.argv[1:]


def hello(blob):
    return subprocess.run([HELLO, blob], capture_output=True, encoding="utf-8")


class Hello(unittest.TestCase):
    maxDiff = None

    def test_prints_the_days_crossings_and_prompts(self):
        result = hello(VILLAGE)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(result.stdout, Path(__file__).with_name("hello.txt").read_text("utf-8"))

    def test_names_a_blob_that_is_missing_or_cut_short(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "cut.mien").write_bytes(Path(VILLAGE).read_bytes()[:-8])
            for name in ("missing.mien", "cut.mien"):
                result = hello(Path(folder, name))
                self.assertEqual((result.returncode, result.stdout), (1, ""))
                self.assertRegex(result.stderr, rf"{name}: \w+")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
