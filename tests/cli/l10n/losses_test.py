"""Under any order of edits, exports and imports, no typed text is lost without a message."""

import csv
import io
import itertools
import json
import os
import random
import re
import shutil
import subprocess
import unittest

import yaml
from exchange import ExchangeTest, table
from program import MIEN

NAMES = ["a", "b", "c"]
FILES = ["one.po", "two.po", "three.csv"]
SEEDS = int(os.environ.get("MIEN_SEEDS", "10"))


class Studio:
    """A designer and translators, whose every text is new. It keeps its own account of them."""

    def __init__(self, test, seed):
        self.test, self.draw = test, random.Random(seed)
        self.words = (f"w{number}" for number in itertools.count())
        self.texts = {name: {"en": next(self.words)} for name in NAMES}
        # By file and verb: the catalog's texts at the export, and what has been typed since.
        self.sent, self.typed = {}, {}
        # By translation: its source when a command first saw it, and the file that it came from.
        self.made_from, self.came_from = {}, {}
        self.save()

    def save(self):
        verbs = {name: {"text": text} for name, text in self.texts.items()}
        self.test.write("c.yaml", json.dumps({"languages": ["en", "de"], "verbs": verbs}, indent=1))

    def note_sources(self):
        for text in self.texts.values():
            self.made_from.setdefault(text.get("de"), text["en"])

    def edit(self):
        self.texts[self.draw.choice(NAMES)][self.draw.choice(["en", "de", "de"])] = next(self.words)
        self.save()

    def export(self):
        file = self.draw.choice(FILES)
        before = self.test.text(file) if file in self.sent else None
        result = subprocess.run([MIEN, "l10n", "export", "c.yaml", "--language", "de", "-o", file],
                                cwd=self.test.folder, capture_output=True)
        unsaved = any(self.texts[name].get("de") != word for name, word in self.typed.get(file, {}).items())
        self.test.assertEqual(result.returncode, 2 if unsaved else 0, result.stderr)
        if unsaved:
            self.test.assertEqual(self.test.text(file), before)
            return
        self.note_sources()
        self.sent[file] = {name: dict(text) for name, text in self.texts.items()}
        self.typed[file] = {}

    def translate(self):
        if not self.sent:
            return
        file, name, word = self.draw.choice(list(self.sent)), self.draw.choice(NAMES), next(self.words)
        key, text = f"verbs.{name}.text", self.test.text(file)
        if file.endswith(".po"):
            text = re.sub(rf'#, fuzzy\n(?=#\| msgctxt "{key}")', "", text)
            text = re.sub(rf'(\nmsgctxt "{key}"\n.*\n).*', rf'\1msgstr "{word}"', text)
        else:
            rows = csv.reader(io.StringIO(text, newline=""))
            text = table(row[:2] + [word] + row[3:] if row[0] == key else row for row in rows)
        (self.test.folder / file).write_bytes(text.encode())
        self.typed[file][name] = word

    def bring_back(self):
        if not self.sent:
            return
        file = self.draw.choice(list(self.sent))
        said = self.test.mien("l10n", "import", "c.yaml", file).stdout
        self.note_sources()
        for name, verb in yaml.safe_load(self.test.text())["verbs"].items():
            old, new, word = self.texts[name], verb["text"], self.typed[file].get(name)
            self.test.assertEqual(new["en"], old["en"])
            if word is not None and old == self.sent[file][name]:
                self.test.assertEqual(new.get("de"), word)
            if new != old:
                self.test.assertEqual(new["de"], word)
                self.came_from[word] = file
                self.made_from[word] = new["en"]
                if old.get("de") != self.sent[file][name].get("de"):
                    self.test.assertEqual(self.came_from.get(old["de"]), file)
                    self.test.assertRegex(said, f"replaced verbs.{name}.text: .*{old['de']}")
            elif word not in (None, new.get("de")):
                self.test.assertIn(f"skipped verbs.{name}.text", said)
            self.texts[name] = new

    def check(self):
        said = self.test.mien("check", "c.yaml")
        outdated = [name for name, text in self.texts.items()
                    if "de" in text and self.made_from.get(text["de"], text["en"]) != text["en"]]
        self.test.assertEqual(re.findall(r"`verbs\.(\w)\.text` in de is outdated", said.stdout + said.stderr), outdated)


class Losses(ExchangeTest):
    def test_no_typed_text_is_lost_without_a_message(self):
        for seed in range(SEEDS):
            shutil.rmtree(self.folder)
            with self.subTest(seed=seed):
                studio = Studio(self, seed)
                moves = [studio.edit, studio.export, studio.translate, studio.bring_back, studio.check]
                for move in studio.draw.choices(moves, weights=[2, 2, 4, 3, 1], k=50):
                    move()


if __name__ == "__main__":
    unittest.main()
