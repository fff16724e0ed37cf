"""`mien run` and `mien test`, as a shell and a CI server see them. The argument is the program."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

MIEN = str(Path(sys.argv.pop(1)).resolve())

CATALOG = """
axes:
  calm:
    kind: mood
    range: [0, 10]
    baseline: %d
    bands: [{id: low, range: [0, 5]}, {id: high, range: [5, 10], text: is calm}]
"""


class Commands(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.write("catalog.yaml", CATALOG % 1)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text, "utf-8")
        return name

    def scenario(self, name, *steps):
        lines = "".join(f"- {step}\n" for step in steps)
        return self.write(f"{name}.scenario.yaml", "cast: {a: {}}\nsteps:\n" + lines)

    def mien(self, status, *arguments):
        done = subprocess.run(
            [MIEN, *arguments], cwd=self.folder, capture_output=True, encoding="utf-8"
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def record_types(self, status, name):
        lines = self.mien(status, "run", name, "--json").stdout.splitlines()
        return [json.loads(line)["type"] for line in lines]

    def test_a_seed_replaces_the_scenarios_own(self):
        text = "cast: {a: {}}\nsometimes: [{average: 1h, steps: [{set: {a.calm: 9}}]}]\n"
        text += "steps: [{advance: 9d, each: a, never: calm == high}]\n"
        plain, seeded = self.write("a.scenario.yaml", text), self.write("b.scenario.yaml", "seed: 10\n" + text)
        told = lambda *words: self.mien(1, "run", *words, "--json").stdout.splitlines()
        self.assertEqual(told(plain, "--seed", "010")[0], told(seeded)[0])
        self.assertNotEqual(told(plain)[0], told(seeded)[0])
        crossing, failure = map(json.loads, told(seeded))
        self.assertEqual((failure["who"], failure["time"]), ("a", crossing["time"]))
        printed = self.mien(1, "test", seeded, "--seed", "0").stdout
        self.assertEqual(printed.splitlines()[2:], self.mien(1, "test", plain).stdout.splitlines()[2:])
        self.assertRegex(printed, r"true for a on day 1, \d\d:.*\n.*calm is 9 \(high\)")
        for bad in ("-1", "1.5", "x", "9" * 20):
            self.assertIn("whole number", self.mien(2, "run", plain, f"--seed={bad}").stderr)

    def test_run_prints_a_transcript_and_warns_on_standard_error(self):
        done = self.mien(0, "run", self.scenario("a", "advance: 90m", "set: {a.calm: 7}"))
        self.assertEqual(done.stdout, "01:30  a.calm: low -> high\n")
        self.assertIn("band-no-text", done.stderr)

    def test_a_refusal_fails_test_but_not_run(self):
        name = self.scenario("a", "set: {a.calm: .nan}", "show: a")
        self.assertEqual(self.record_types(0, name), ["refused", "show"])
        self.assertIn(f"{name}:3: set a.calm was refused", self.mien(1, "test", name).stdout)

    def test_run_goes_on_after_a_failed_expectation_and_exits_1(self):
        name = self.scenario("a", "expect: a.calm > 5", "show: a")
        self.assertEqual(self.record_types(1, name), ["failed", "show"])

    def test_a_scenario_with_an_error_plays_nothing(self):
        done = self.mien(1, "run", "--json", self.scenario("a", "show: a", "shwo: a"))
        self.assertEqual(done.stdout, "")
        self.assertIn("a.scenario.yaml:4:3", done.stderr)

    def test_another_catalog_replaces_the_scenarios_own(self):
        text = "catalog: gone\ncast: {a: }\nsteps: [expect: a.calm > 5]"
        name = self.write("a.scenario.yaml", text)
        self.mien(0, "build", self.write("other/calm.yaml", CATALOG % 9), "-o", "other.mien")
        for command in "run", "test":
            self.mien(0, command, name, "--catalog", "other")
            self.mien(0, command, name, "--catalog", "other.mien")
            self.mien(1, command, name, "--catalog", "catalog.yaml")
            self.mien(2, command, name, "--catalog", "gone")

    def test_test_plays_each_scenario_once_and_counts(self):
        self.scenario("bad", "shwo: a")
        self.scenario("fails", "expect: a.calm > 5")
        self.scenario("good", "expect: a.calm < 5")
        lines = self.mien(1, "test", ".", "good.scenario.yaml").stdout.splitlines()
        verdicts = [line for line in lines if line.startswith(("pass", "FAIL"))]
        self.assertEqual(
            verdicts,
            ["FAIL bad.scenario.yaml", "FAIL fails.scenario.yaml", "pass good.scenario.yaml"],
        )
        self.assertEqual(lines[-1], "1 passed, 2 failed")

    def test_a_broken_catalog_is_explained_once(self):
        self.write("catalog.yaml", "axez: {}")
        self.scenario("a", "show: a")
        self.scenario("b", "show: a")
        self.assertEqual(self.mien(1, "test", ".").stdout.count("unknown-key"), 1)

    def test_a_path_with_no_scenario_is_a_fault_of_the_call(self):
        self.assertIn("no *.scenario.yaml", self.mien(2, "test", ".").stderr)
        self.mien(2, "test", self.scenario("a", "show: a"), "gone")
        self.mien(2, "run", "gone.scenario.yaml")
        self.mien(2, "run", ".")

    def test_an_unreadable_scenario_does_not_stop_the_others(self):
        (self.folder / "a.scenario.yaml").symlink_to("gone")
        self.scenario("b", "show: a")
        self.assertIn("1 passed, 1 failed", self.mien(2, "test", ".").stdout)

    def test_junit_is_well_formed_whatever_the_texts_hold(self):
        odd = self.scenario('<é&"\t', 'expect: {a: {prompt: "]]> <b> & \\x01 \\uFFFE"}}')
        self.scenario("good", "show: a")
        self.mien(1, "test", ".", "--junit", "reports/junit.xml")
        suite = ElementTree.parse(self.folder / "reports/junit.xml").find("testsuite")
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("2", "1"))
        self.assertEqual([case.get("name") for case in suite], [odd, "good.scenario.yaml"])
        self.assertIn("]]> <b> &", suite.find("testcase/failure").text)

    def test_junit_never_replaces_a_source(self):
        name = self.scenario("a", "show: a")
        self.mien(2, "test", "--junit", name, ".")
        self.assertIn("show: a", (self.folder / name).read_text())


if __name__ == "__main__":
    unittest.main()
