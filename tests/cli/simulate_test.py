"""`mien simulate`, as a shell sees it."""

import json
import os
import pty
import subprocess
import unittest
from html.parser import HTMLParser

from program import MIEN, ROOT, ProgramTest

MARKUP = ROOT / "tests/cli/simulate/markup.scenario.yaml"

CATALOG = """
axes:
  food:
    kind: need
    range: [0, 100]
    baseline: 85
    rate: -10
    bands:
      - {id: starving, range: [0, 10], mention: never}
      - {id: fed, range: [10, 90], mention: never}
      - {id: stuffed, range: [90, 100], mention: never}
actions: {work: {takes: 3h}}
scripts:
  toil: {when: food == fed, while: food == fed, loop: true, steps: [{do: work}]}
  beg: {when: food == starving, steps: [{fail: nobody gives}]}
  brawl: {when: food == stuffed, steps: [{do: work}]}
characters: {colonist: {scripts: [toil, beg, brawl]}}
"""


class Simulate(ProgramTest):
    def scenario(self, step, cast="{ada: colonist}"):
        self.write("catalog.yaml", CATALOG)
        return self.write("a.scenario.yaml", f"cast: {cast}\nsteps: [{step}]\n").name

    def test_each_takes_in_the_heirs_of_a_character(self):
        self.write("heirs.scenario.yaml", """
catalog:
  axes: {food: {kind: need, range: [0, 9], baseline: 9}}
  characters: {colonist: {}, miner: {is: colonist}, foreman: {is: miner, starts: {food: 0}}, ox: {starts: {food: 0}}}
cast: {ada: colonist, bo: foreman, ox: ox}
steps: [{advance: 1h, each: colonist, never: food < 1}]
""")
        report = json.loads(self.mien("simulate", "heirs.scenario.yaml", "--seeds=1", "--json", status=1).stdout)
        self.assertEqual([failure["who"] for failure in report["failures"]], ["bo"])

    def test_json_has_shares_what_was_not_reached_and_failures(self):
        name = self.scenario("{advance: 10h, each: colonist, never: food == starving}")
        done = self.mien("simulate", name, "--seeds", "3", "--json", status=1)
        report = json.loads(done.stdout)
        self.assertEqual((report["seeds"], done.stderr), (3, ""))
        band = report["bands"][0]
        self.assertAlmostEqual(band.pop("share"), 0.25)
        self.assertEqual(band, {"character": "colonist", "axis": "food", "band": "starving"})
        self.assertEqual(report["unreached"]["bands"], ["food.stuffed"])
        self.assertEqual(report["unreached"]["scripts"], ["brawl"])
        self.assertEqual(report["unreached"]["rules"], [])
        failures = [(one["seed"], round(one["time"]), one["who"]) for one in report["failures"]]
        self.assertEqual(failures, [(seed, 27000, "ada") for seed in (1, 2, 3)])
        self.assertEqual(
            report["failed_scripts"], [{"script": "beg", "count": 3, "reason": "nobody gives"}]
        )
        self.assertEqual(report["cancelled_actions"], [{"action": "work", "count": 3}])
        self.assertEqual({one["name"]: one["peak"] for one in report["capacities"]}["characters"], 1)

    def test_the_page_names_the_first_seed_that_fails(self):
        name = self.scenario("{advance: 10h}, {expect: ada.food == fed}")
        page = self.mien("simulate", name, "--seeds", "9", status=1).stdout
        self.assertIn("starving 25.0%, fed 75.0%, stuffed 0%", page)
        self.assertIn("and 4 more\n\n9 of 9 seeds failed. The first is seed 1.", page)
        page = self.mien("simulate", self.scenario("{advance: 1h}"), "--seeds", "1").stdout
        self.assertTrue(page.endswith("No check failed.\n"))

    def test_a_terminal_gets_a_progress_bar(self):
        reader, terminal = pty.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, terminal)
        self.mien("simulate", self.scenario("{advance: 1h}"), "--seeds", "2", stderr=terminal)
        self.assertIn(b"] 0 of 2 seeds", os.read(reader, 4096))

    def test_bad_calls_are_refused_and_no_other_file_is_lost(self):
        name = self.scenario("{advance: 1h}")
        for seeds in ([], ["--seeds=0"], ["--seeds=-3"], ["--seeds=many"]):
            self.assertIn("--seeds", self.mien("simulate", name, *seeds, status=2).stderr)
        own = self.write("index.html", "<!DOCTYPE html>\n<p>Mine")
        for path in ("index.html", name, "new.yaml", ".", "out/"):
            self.mien("simulate", name, "--seeds", "1", "--html", path, status=2)
        self.assertEqual(own.read_text("utf-8"), "<!DOCTYPE html>\n<p>Mine")
        for seeds in ("1", "2"):
            self.mien("simulate", name, "--seeds", seeds, "--html", "out/report.html")
        self.assertIn("2 seeds", (self.folder / "out/report.html").read_text("utf-8"))

    def test_markup_in_a_name_stays_text(self):
        self.mien("simulate", MARKUP, "--seeds", "2", "--html", "report.html", status=1)
        tags, texts = set(), []
        parser = HTMLParser()
        parser.handle_starttag = lambda tag, attributes: tags.update([tag], dict(attributes))
        parser.handle_data = texts.append
        parser.feed((self.folder / "report.html").read_text("utf-8"))
        self.assertIn("svg", tags)
        self.assertFalse(tags & {"script", "img", "u", "onerror", "src", "href"})
        self.assertIn("<img src=x onerror=document.title=1>", texts)

    def test_in_the_samples_nobody_starves_and_all_is_reached(self):
        for sample in ("colony", "village"):
            soak = ROOT / "samples" / sample / "scenarios/soak.scenario.yaml"
            report = json.loads(self.mien("simulate", soak, "--seeds", "4", "--json").stdout)
            self.assertEqual(sum(report["unreached"].values(), report["notices"]), [], sample)

    def test_memory_does_not_grow_with_the_seeds(self):
        name = self.scenario("{advance: 10h, never: ada.food == starving}")

        def peak_and_report(seeds):
            # A sanitizer would hold on to what is freed.
            options = os.environ.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=0"
            words = [MIEN, "simulate", name, "--seeds", str(seeds), "--json", "--threads", "2"]
            with subprocess.Popen(
                words,
                cwd=self.folder,
                stdout=subprocess.PIPE,
                env={**os.environ, "ASAN_OPTIONS": options},
            ) as child:
                report = json.load(child.stdout)
                return os.wait4(child.pid, 0)[2].ru_maxrss, report

        few, _ = peak_and_report(100)
        many, report = peak_and_report(1500)
        # In KiB. To keep each seed's tally would take over 20,000.
        self.assertLess(many, few + 3000)
        self.assertEqual((len(report["failures"]), report["more_failures"]), (500, 1000))


if __name__ == "__main__":
    unittest.main()
