import unittest

from program import WITH_ERROR, ProgramTest

OLD = """
axes:
  hunger: {kind: need, range: [0, 100], renamed_from: [appetite], bands: [{id: fed, range: [0, 100], mention: never}]}
  trust: {kind: relationship, range: [0, 20]}
  cheer: {kind: mood, range: [0, 10]}
facts: {coins: {type: integer}, tool: {choice: [hoe, rake]}}
characters: {cat: {axes: [hunger, trust]}}
"""


class Diff(ProgramTest):
    def diff(self, edits, status):
        new = OLD
        for before, after in edits.items():
            self.assertIn(before, new)
            new = new.replace(before, after)
        self.write("old.yaml", OLD)
        self.write("new.yaml", new)
        self.mien("build", "old.yaml", "-o", "old.mien")
        return self.mien("diff", "old.mien", "new.yaml", status=status).stdout

    def test_passes_what_keeps_every_saved_value(self):
        for edits, said in [
            ({}, "^every saved value carries over\n$"),
            ({"cheer": "mirth", "[0, 10]": "[0, 1]"}, "^every"),
            ({"[0, 20]": "[-5, 30]"}, "^every"),
            ({"trust": "faith", "[0, 20]": "[0, 20], renamed_from: [trust]"}, "renamed: `trust`.*`faith`"),
            ({"kind: mood": "kind: mood, persist: true"}, "added: `cheer`"),
            ({"integer": "number", "hoe": "spade, hoe"}, "^every"),
            ({"facts: {": "facts: {wet: bool, "}, "added: the fact `wet`"),
            ({"id: fed": "id: full"}, "changed: the band `fed`"),
        ]:
            with self.subTest(edits):
                self.assertRegex(self.diff(edits, 0), said)

    def test_fails_what_orphans_or_clamps(self):
        for edits, said in [
            ({"trust": "faith"}, r"orphaned: `trust` is gone.*renamed_from: \[trust\]"),
            ({"[0, 20]": "[0, 10]"}, r"clamped: `trust`.*\[0, 20\] to \[0, 10\]"),
            ({"trust": "faith", "[0, 20]": "[1, 20], renamed_from: [trust]"}, "clamped: `trust`"),
            ({"kind: need": "kind: mood"}, "orphaned: `hunger` is no longer saved"),
            ({"kind: relationship": "kind: need"}, "orphaned: `trust` is no longer a relationship"),
            ({"coins": "purse"}, "orphaned: the fact `coins` is gone"),
            ({"integer": "bool"}, "orphaned: the fact `coins` goes from the type integer to bool"),
            ({"integer": "integer, scope: world"}, "orphaned: the fact `coins` is now the world's"),
            ({"integer": "integer, range: [0, 9]"}, "clamped: the fact `coins`"),
            ({"hoe, ": ""}, "orphaned: the fact `tool` loses the choice `hoe`"),
            ({"[appetite]": "[]"}, "orphaned: `appetite`"),
            ({"[hunger, trust]": "[hunger]"}, "orphaned: the character `cat` no longer has `trust`"),
        ]:
            with self.subTest(edits):
                self.assertRegex(self.diff(edits, 1), said)

    def test_tells_a_faulty_catalog_from_a_missing_one(self):
        self.write("old.yaml", OLD)
        self.write("bad.yaml", WITH_ERROR)
        self.assertIn("unknown-key", self.mien("diff", "old.yaml", "bad.yaml", status=1).stderr)
        self.mien("diff", "old.yaml", "none.yaml", status=2)


if __name__ == "__main__":
    unittest.main()
