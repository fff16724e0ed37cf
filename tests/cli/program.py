"""Runs the program that $MIEN names, in an empty folder for each test."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

MIEN = os.path.abspath(os.environ["MIEN"])
ROOT = Path(__file__).resolve().parents[2]

CLEAN = "axes: {hunger: {kind: need, range: [0, 100]}}\n"
WITH_WARNING = "axes: {old: {kind: trait, range: [0, 1]}}\n"
WITH_ERROR = "axes:\n  hunger:\n    kind: need\n    range: [0, 100]\n    basline: 10\n"


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="mien-test-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def mien(self, *arguments, status=0, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        result = subprocess.run([MIEN, *arguments], cwd=self.folder, encoding="utf-8", **options)
        self.assertEqual(result.returncode, status, (arguments, result.stdout, result.stderr))
        return result
