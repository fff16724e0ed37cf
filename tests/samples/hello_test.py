"""Usage: hello_test.py HELLO WATCH VILLAGE_BLOB MIEN"""

import json
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HELLO, WATCH, VILLAGE, MIEN = sys.argv[1:]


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


INN = """
axes:
  {axis}:
    kind: need
    range: [0, 100]
    rate: 10
    renamed_from: [{former}]
    bands: [{{id: fed, range: [0, 50], mention: never}}, {{id: low, range: [50, 100], text: {text}}}]
characters: {{mara: {{subject: Mara}}}}
"""


class Watch(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def build(self, **parts):
        (self.folder / "inn.yaml").write_text(INN.format(**parts))
        subprocess.run([MIEN, "build", "inn.yaml", "-o", "inn.mien"], cwd=self.folder, check=True)

    def start(self):
        game = subprocess.Popen(
            [WATCH, "inn.mien", "saves"], cwd=self.folder, stdout=subprocess.PIPE, text=True
        )
        self.addCleanup(game.stdout.close)
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        return game

    def hear(self, game):
        """All that the game prints until it waits again."""
        text = ""
        for line in game.stdout:
            if line.startswith("watching"):
                return text
            text += line
        self.fail(f"the game ended after: {text}")

    def quit(self, game):
        game.send_signal(signal.SIGINT)
        self.assertEqual(game.wait(), 0)
        return json.loads((self.folder / "saves/mien-save.mara.json").read_text())["values"]

    def test_follows_the_blob_while_it_runs_and_saves_for_the_next_run(self):
        self.build(axis="hunger", former="", text="could eat")
        game = self.start()
        self.assertIn("Mara could eat.", self.hear(game))

        self.build(axis="appetite", former="hunger", text="eyes the pie")
        self.assertEqual(self.hear(game), "restored\n    en  Right now: Mara eyes the pie.\n")

        (self.folder / "cut").write_bytes((self.folder / "inn.mien").read_bytes()[:-1])
        (self.folder / "cut").replace(self.folder / "inn.mien")
        self.assertRegex(self.hear(game), "still on the old catalog: .*\n.*eyes the pie")

        self.build(axis="appetite", former="hunger", text="is famished")
        self.assertIn("Mara is famished.", self.hear(game))
        self.assertEqual(self.quit(game), {"appetite": 60})

        game = self.start()
        self.assertTrue(self.hear(game).startswith("restored"))
        self.assertEqual(self.quit(game), {"appetite": 100})


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
