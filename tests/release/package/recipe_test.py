"""Runs the step of samples/ci/content.yml in a game's repository. Usage: recipe_test.py MIEN"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import yaml

ROOT = Path(__file__).resolve().parents[3]
MIEN = Path(sys.argv.pop(1))
WORKFLOW = yaml.safe_load((ROOT / "samples/ci/content.yml").read_text())
STEP = next(s["run"] for s in WORKFLOW["jobs"]["content"]["steps"] if ".sh" in s.get("run", ""))
LUCK = "axes:\n  luck: {kind: need, range: [0, 10]}\n"


class Recipe(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="a game ")
        self.addCleanup(scratch.cleanup)
        self.game = Path(scratch.name)
        self.blob = self.game / "content-output/content.mien"
        shutil.copytree(ROOT / "samples/ci", self.game / "ci")
        self.assertEqual(self.shell("git init -q . && mien new content"), 0, self.said)
        (self.game / "content/luck.yaml").write_text(LUCK)
        self.commit()

    def shell(self, command):
        variables = os.environ | WORKFLOW["env"] | {"PATH": f"{MIEN.parent}:{os.environ['PATH']}"}
        result = subprocess.run(
            ["bash", "-e", "-c", command], cwd=self.game, env=variables, capture_output=True, text=True
        )
        self.said = result.stdout + result.stderr
        return result.returncode

    def commit(self, tag=None):
        git = "git -c user.name=A -c user.email=a@example.invalid -c commit.gpgsign=false"
        command = f"git add content && {git} commit -q --allow-empty -m content"
        self.assertEqual(self.shell(command + (f" && git tag {tag}" if tag else "")), 0, self.said)

    def test_a_game_with_no_release_gets_a_report_and_a_blob(self):
        self.assertEqual(self.shell(STEP), 0, self.said)
        report = ElementTree.parse(self.game / "content-output/junit.xml")
        self.assertEqual(len(report.findall(".//testcase")), 1)
        self.assertEqual(self.shell("mien test content --catalog content-output/content.mien"), 0)

    def test_a_slip_is_annotated_and_leaves_no_older_blob(self):
        self.assertEqual(self.shell(STEP), 0, self.said)
        (self.game / "content/luck.yaml").write_text(LUCK.replace("range", "rnage"))
        self.assertEqual(self.shell(STEP), 1)
        self.assertIn("::error file=content/luck.yaml,line=2,", self.said)
        self.assertFalse(self.blob.exists())

    def test_a_failing_scenario_is_in_the_report(self):
        (self.game / "content/luck.scenario.yaml").write_text(
            "catalog: luck.yaml\ncast: {mara: {}}\nsteps: [{expect: {mara: {values: {luck: 7}}}}]\n"
        )
        self.assertEqual(self.shell(STEP), 1, self.said)
        report = ElementTree.parse(self.game / "content-output/junit.xml")
        self.assertEqual(len(report.findall(".//failure")), 1)
        self.assertFalse(self.blob.exists())

    def test_what_would_orphan_the_last_releases_saves_fails_even_when_it_is_tagged(self):
        self.commit(tag="v1.0")
        self.commit()
        self.assertEqual(self.shell(STEP), 0, self.said)
        (self.game / "content/luck.yaml").unlink()
        self.commit(tag="v1.1")
        self.assertEqual(self.shell(STEP), 1, self.said)
        self.assertRegex(self.said, "orphaned.*luck")
        self.assertFalse(self.blob.exists())

    def test_a_release_from_before_the_catalog_has_no_saves_to_compare(self):
        self.assertEqual(self.shell("mv content later && mkdir content"), 0)
        for number, names in enumerate([[], ["README.md", "a.scenario.yaml", ".b.yaml"]]):
            for name in names:
                (self.game / "content" / name).write_text("[")
            self.commit(tag=f"v0.{number}")
        self.assertEqual(self.shell("rm -r content && mv later content"), 0)
        self.commit()
        for command in [STEP, "ci/check-content.sh content content-output v0.0"]:
            self.assertEqual(self.shell(command), 0, self.said)
            self.assertIn("has no catalog at content", self.said)
            self.assertTrue(self.blob.exists())

    def test_a_released_catalog_that_does_not_build_is_not_passed_over(self):
        (self.game / "content/luck.yaml").write_text("axes: [")
        self.commit(tag="v1.0")
        (self.game / "content/luck.yaml").write_text(LUCK)
        self.commit()
        self.assertNotEqual(self.shell(STEP), 0)
        self.assertIn("luck.yaml", self.said)
        self.assertFalse(self.blob.exists())

    def test_a_release_that_git_cannot_read_is_not_passed_over(self):
        self.commit(tag="v1.0")
        self.commit()
        self.assertEqual(self.shell("git rev-parse v1.0:content"), 0)
        (self.game / ".git/objects" / self.said[:2] / self.said[2:].strip()).unlink()
        self.assertNotEqual(self.shell(STEP), 0)
        self.assertFalse(self.blob.exists())
        shutil.rmtree(self.game / ".git")
        self.assertNotEqual(self.shell(STEP), 0)
        self.assertFalse(self.blob.exists())

    def test_the_last_release_may_be_a_blob(self):
        self.assertEqual(self.shell("mien build content -o shipped.mien"), 0)
        (self.game / "content/luck.yaml").write_text(LUCK.replace("10", "5"))
        self.assertEqual(self.shell("ci/check-content.sh content out shipped.mien"), 1, self.said)
        self.assertRegex(self.said, "clamped.*luck")

    def test_a_release_that_is_not_there_is_not_passed_over(self):
        self.assertEqual(self.shell("ci/check-content.sh content out v9"), 2)
        self.assertIn("v9 is neither", self.said)


if __name__ == "__main__":
    unittest.main()
