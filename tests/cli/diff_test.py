import random
import re
import unittest

from program import ROOT, WITH_ERROR, ProgramTest

OLD = """
axes:
  hunger: {kind: need, range: [0, 100], renamed_from: [appetite], bands: [{id: fed, range: [0, 100], mention: never}]}
  trust: {kind: relationship, range: [0, 20]}
  cheer: {kind: mood, range: [0, 10]}
facts: {coins: {type: integer}, tool: {choice: [hoe, rake]}}
characters: {cat: {axes: [hunger, trust]}}
"""

SCALES = """
axes:
  food:
    kind: need
    range: [0, 100]
    bands: [{id: low, range: [0, 20], mention: never}, {id: full, range: [20, 100], mention: never}]
  chill: {kind: need, range: [0, 8], rate: 1}
  luck: {kind: mood, range: [0, 6], rescaled_from: [[0, 3]]}
facts:
  fuel: {type: number, range: [0, 1]}
  ore: {type: integer, range: [0, 50], default: 0}
  miles: {type: number, default: 7}
verbs: {trade: {when: ore >= 9}}
"""
TENFOLD = {"[0, 100]": "[0, 1000]", "[0, 20]": "[0, 200]", "[20, 100]": "[200, 1000]"}
REVERSED = {"low, range: [0, 20]": "full, range: [0, 80]", "full, range: [20,": "low, range: [80,"}

NAMES = """
targets: {miller: {}, wolf: {}}
traits: {shy: {}}
facts:
  rival: {type: target, default: wolf}
  tool: {choice: [hoe, rake], default: hoe}
  wet: {type: bool}
events: {met: {params: {mood: {choice: [glad, sad]}, force: number}}}
rules: {gift: {when: true, once: true}, tick: {every: 1h}}
scripts: {idle: {}}
goals: {wed: {script: idle, when: wet, once: true, serves: {joy: 1}}}
characters: {tom: {facts: {tool: rake}, goals: [wed], values: {joy: 1}}, golem: {}}
"""


class Diff(ProgramTest):
    def diff(self, edits, status, old=OLD):
        new = old
        for before, after in edits.items():
            self.assertIn(before, new)
            new = new.replace(before, after)
        self.write("old.yaml", old)
        self.write("new.yaml", new)
        self.mien("build", "old.yaml", "-o", "old.mien")
        return self.mien("diff", "old.mien", "new.yaml", status=status).stdout

    def test_a_line_that_is_said_once_may_be_renamed_and_not_lost(self):
        old = "lines: {greet: {debut: {text: Hi., once: true}, nod: {text: Hm.}}}"
        self.assertIn("debut", self.diff({"debut:": "first:"}, 1, old))
        self.diff({"debut: {": "first: {renamed_from: [debut], "}, 0, old)
        self.diff({"nod:": "shrug:"}, 0, old)

    def test_a_budget_that_changes_is_told(self):
        old = "axes: {trust: {kind: relationship, range: [0, 9], model_delta: 1, model_budget: 2/d}}"
        self.assertIn("retuned", self.diff({"2/d": "3/d"}, 0, old))
        self.assertIn("is gone", self.diff({", model_budget: 2/d": ""}, 0, old))
        self.assertNotIn("budget", self.diff({}, 0, old))

    def test_passes_what_keeps_every_saved_value(self):
        for edits, said in [
            ({}, "^every saved value carries over\n$"),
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
            ({"cheer": "mirth"}, "orphaned: `cheer` is gone"),
            ({"[0, 10]": "[0, 1]"}, "clamped: `cheer`"),
            ({"kind: mood": "kind: mood, persist: false"}, "orphaned: `cheer` is no longer saved"),
            ({"[0, 20]": "[0, 20], baseline: 5"}, "misread: `trust` has the baseline 5.*`baseline: 0`"),
            ({"[appetite]": "[]", "cheer:": "appetite: {kind: need, range: [0, 1]}\n  cheer:"}, "misread: `appetite`"),
            ({"[appetite]": "[appetite, cheer]", "  cheer:": "  #"}, "orphaned: `cheer` and `hunger` both load"),
        ]:
            with self.subTest(edits):
                self.assertRegex(self.diff(edits, 1), said)

    def test_an_axis_that_is_never_saved_may_change_freely(self):
        old = "axes: {a: {kind: mood, range: [0, 9], persist: false}}"
        self.assertRegex(self.diff({"a:": "b:", "9": "1"}, 0, old), "^every")

    def test_fails_a_change_of_scale_and_passes_it_with_the_fix_that_it_gives(self):
        for edits, beside, fix in [
            (TENFOLD, "kind: need\n", "[[0, 100]]"),
            (REVERSED, "kind: need\n", "[[100, 0]]"),
            ({"rate: 1": "rate: -1"}, "chill: {", "[[8, 0]]"),
            ({"rate: 1": "rate: 1, baseline: 8"}, "chill: {", "[[8, 0]]"),
            ({"[0, 8], rate: 1": "[0, 16], rate: 2"}, "chill: {", "[[0, 8]]"),
            ({"[0, 8]": "[0, 4]"}, "chill: {", "[[0, 8]]"),
            ({"[0, 1]": "[0, 100]"}, "fuel: {", "[[0, 1]]"),
            ({"[0, 50]": "[0, 500]", ">= 9": ">= 90"}, "ore: {", "[[0, 50]]"),
            ({"[0, 6], rescaled_from: [[0, 3]]": "[0, 60]"}, "luck: {", "[[0, 3], [0, 6]]"),
            ({", rescaled_from: [[0, 3]]": ""}, "luck: {", "[[0, 3]]"),
        ]:
            with self.subTest(edits):
                given = re.search("`(rescaled_from: .*?)`", self.diff(edits, 1, SCALES))[1]
                self.assertEqual(given, f"rescaled_from: {fix}")
                key = f"{given}, " if beside.endswith("{") else f"    {given}\n"
                self.assertNotIn("band", self.diff(edits | {beside: beside + key}, 0, SCALES))

    def test_passes_a_wider_range_whose_unit_has_plainly_stayed(self):
        for edits in [
            {"[0, 100]": "[0, 200]", "[20, 100]": "[20, 200]"},
            {"[0, 8]": "[0, 16]"},
            {"[0, 50]": "[0, 500]"},
            {", range: [0, 1]": ""},
            {"[0, 1]": "[0, 2], rescaled_from: [[0, 2]]"},
            {"default: 7": "default: 7000, rescaled_from: [[0, 0.001]]"},
        ]:
            with self.subTest(edits):
                self.diff(edits, 0, SCALES)

    def test_fails_a_conversion_that_is_wrong(self):
        for edits, said in [
            (REVERSED | {"kind: need\n": "kind: need\n    rescaled_from: [[0, 100]]\n"}, "against the order"),
            ({"fuel: {": "fuel: {rescaled_from: [[0, 0.5]], "}, "clamped: some converted values"),
            ({"[[0, 3]]": "[[0, 4]]"}, r"no longer converts.*\[\[0, 3\]\]"),
            ({"[0, 6]": "[-6, 6]"}, r"no longer converts.*\[\[-3, 3\]\]"),
            ({"default: 7": "default: 7, rescaled_from: [[0, 0.5]]"}, "start it at `14`"),
        ]:
            with self.subTest(edits):
                self.assertRegex(self.diff(edits, 1, SCALES), said)

    def test_a_chain_of_its_fixes_carries_the_first_range_to_the_last(self):
        chance = random.Random(11)
        old, history = None, ""
        for release in range(8):
            low = chance.randrange(-500, 500) / 10
            ends = f"[{low}, {low + 1000 / (release + 1)}]"
            if old is None:
                first = ends
            else:
                self.write("new.yaml", f"axes: {{a: {{kind: need, range: {ends}{history}}}}}")
                said = self.mien("diff", old, "new.yaml", status=1).stdout
                history = ", " + re.search("`(rescaled_from: .*?)`", said)[1]
            new = self.write(f"{release}.yaml", f"axes: {{a: {{kind: need, range: {ends}{history}}}}}")
            self.mien("diff", old or new, new)
            old = new
        self.assertTrue(history.startswith(f", rescaled_from: [{first}"), history)
        self.mien("diff", "0.yaml", old)

    def test_fails_what_else_saves_name_or_leave_out(self):
        for edits, said in [
            ({"miller": "baker"}, r"orphaned: the target `miller` is gone.*renamed_from: \[miller\]"),
            ({"golem": "robot"}, "orphaned: the character `golem` is gone"),
            ({"shy": "coy"}, "orphaned: the trait `shy` is gone"),
            ({"tick": "tock"}, "orphaned: the rule `tick` is gone"),
            ({"true, once: true": "true"}, "orphaned: the rule `gift` is no longer `once`"),
            ({"wet, once: true": "wet"}, "orphaned: the goal `wed` is no longer `once`"),
            ({"force": "might"}, "orphaned: the event `met` loses the parameter `force`"),
            ({"force: number": "force: bool"}, "orphaned: the parameter `force` of the event `met` goes"),
            ({"glad": "merry"}, "orphaned: the parameter `mood` of the event `met` loses the choice `glad`"),
            ({"type: bool": "type: bool, default: true"}, "misread: the fact `wet` starts at `true`.*at `false`"),
            ({"default: wolf": "default: miller"}, "misread: the fact `rival` starts at `miller`"),
            ({"default: hoe": "default: none"}, "misread: the fact `tool` starts at `none`"),
            ({"{tool: rake}": "{}"}, "misread: the fact `tool` of the character `tom` starts at `hoe`"),
            ({"golem: {": "golem: {facts: {wet: true}"}, "misread: the fact `wet` of the character `golem`"),
        ]:
            with self.subTest(edits):
                self.assertRegex(self.diff(edits, 1, NAMES), said)

    def test_follows_thoughts(self):
        old = "facts: {wet: bool}\nthoughts: {hurt: {lasts: 2d, stack: 3}, damp: {while: wet}}"
        for edits, status, said in [
            ({"hurt: {": "stung: {renamed_from: [hurt], "}, 0, "renamed: the thought `hurt`"),
            ({"2d": "3d", "stack: 3": "stack: 4, falloff: 0.5"}, 0, "^every"),
            ({", damp: {while: wet}": ""}, 0, "^every"),
            ({"hurt": "stung"}, 1, "orphaned: the thought `hurt` is gone"),
            ({"stack: 3": "stack: 2"}, 1, "clamped: .* stacks to 2"),
            ({"2d": "1d"}, 1, "clamped: .* lasts less"),
            ({"stack: 3": "stack: 3, text: 'fears {target}'"}, 1, "orphaned: .* about someone"),
            ({"lasts: 2d, stack: 3": "while: wet"}, 1, "orphaned: .* now has `while`"),
        ]:
            with self.subTest(edits):
                self.assertRegex(self.diff(edits, status, old), said)

    def test_a_default_follows_a_declared_rename(self):
        for edits in [
            {"wolf": "fox", "fox: {": "fox: {renamed_from: [wolf]"},
            {"wolf": "fox", "golem: {}": "golem: {}, fox: {renamed_from: [wolf]}"},
            {"hoe": "spade", "[spade": "[{id: spade, renamed_from: [hoe]}"},
            {"glad": "{id: merry, renamed_from: [glad]}"},
            {"[hoe, rake]": "[rake, hoe]"},
            {"choice: [hoe, rake]": "type: text"},
        ]:
            with self.subTest(edits):
                self.diff(edits, 0, NAMES)

    def test_the_blobs_of_the_first_release_equal_their_catalogs(self):
        blobs = list((ROOT / "tests/fixtures").glob("v1*/catalog.mien"))
        self.assertGreater(len(blobs), 1)
        for blob in blobs:
            said = self.mien("diff", blob, blob.with_suffix(".yaml")).stdout
            self.assertEqual(said, "every saved value carries over\n")

    def test_tells_a_faulty_catalog_from_a_missing_one(self):
        self.write("old.yaml", OLD)
        self.write("bad.yaml", WITH_ERROR)
        self.assertIn("unknown-key", self.mien("diff", "old.yaml", "bad.yaml", status=1).stderr)
        self.mien("diff", "old.yaml", "none.yaml", status=2)


if __name__ == "__main__":
    unittest.main()
