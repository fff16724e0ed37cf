"""A wrong page fails. Takes the arguments of run_page.py, less the page."""

import sys
import tempfile
import unittest
from pathlib import Path

from run_page import faults_of

WRONG_PAGES = {
    "```yaml\naxes: {}\n```": "no tag",
    "```cpp\nint main() {}\n```": "no tag",
    "```yaml catalogue\naxes: {}\n```": "no tag",
    "```yaml catalog\naxes: {}": "not closed",
    "```yaml catalog\naxes: {a: {kind: trait, range: [0, 1]}}\n```": "retired-kind",
    "```yaml diagnostic=band-gap\naxis: {}\n```": "unknown-key",
    "```yaml scenario\ncatalog: {axes: {a: {kind: need, range: [0, 1]}}}\n"
    "cast: {x: {}}\nsteps: [expect: x.a > 0.5]\n```": "ended with 1",
    "```console run\n$ echo yes\nno\n```": "the output is",
    "```console run\n$ echo yes\n```": "the output is",
    "```console run\n$ seq 3\n...\n2\n```": "the output is",
    "```console run\n$ false\n```": "ended with 1",
    "```console run exit=1\n$ true\n```": "ended with 0",
    "```text output\nhello\n```": "no program",
    "[gone](gone.md)": "leads nowhere",
    "# Here\n[there](#there)": "no heading",
}


class WrongPages(unittest.TestCase):
    def test_each_has_its_one_fault(self):
        for text, expected in WRONG_PAGES.items():
            with self.subTest(page=text), tempfile.TemporaryDirectory() as folder:
                page = Path(folder, "page.md")
                page.write_text(text + "\n")
                faults = faults_of(*sys.argv[1:], page)
                self.assertEqual(len(faults), 1, faults)
                self.assertIn(expected, faults[0])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
