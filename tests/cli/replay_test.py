"""mien run --record, and mien replay."""

import json
import unittest

from program import ROOT, ProgramTest

CATALOG = """\
axes:
  hunger:
    kind: need
    range: [0, 100]
    rate: 10
    bands: [{id: fed, range: [0, 50], mention: never}, {id: hungry, range: [50, 100], text: is hungry}]
  luck: {kind: need, range: [0, 100], rate: 1}
actions: {eat: {takes: 20m}}
targets: {inn: {}}
scripts:
  dine: {when: hunger == hungry, steps: [{do: eat, at: inn}, {modify: {hunger: -50}}]}
characters: {guest: {scripts: [dine]}}
"""
PLAY = """\
catalog: c.yaml
start: 06:00
cast: {ada: guest}
steps:
  - move: {inn: [3, 0, 0]}
  - advance: 1h
  - spawn: {"b: o": guest}
  - advance: {by: 12h, step: 1s}
  - save: slot
  - remove: ada
  - load: slot
  - advance: 1d
"""


def events(text):
    records = map(json.loads, text.splitlines())
    return [r for r in records if r["type"] not in ("show", "failed", "refused")]


class Replay(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("c.yaml", CATALOG)
        self.write("p.scenario.yaml", PLAY)
        self.told = self.mien("run", "p.scenario.yaml", "--record", "j").stdout

    def test_the_transcript_is_the_games_and_idle_frames_take_no_room(self):
        self.assertIn("hungry", self.told)
        self.assertEqual(self.mien("replay", "j").stdout, self.told)
        self.mien("build", "c.yaml", "-o", "c.mien")
        self.assertLess((self.folder / "j").stat().st_size - (self.folder / "c.mien").stat().st_size, 4000)

    def test_every_case_replays_and_becomes_a_scenario_that_passes(self):
        scenarios = sorted((ROOT / "tests/cases").rglob("*.scenario.yaml"))
        self.assertGreater(len(scenarios), 100)
        for scenario in scenarios:
            with self.subTest(scenario.name):
                had = events(self.mien("run", scenario, "--json", "--record", "j").stdout)
                self.assertEqual(events(self.mien("replay", "j", "--json").stdout), had)
                self.mien("replay", "j", "--scenario", "out.scenario.yaml")
                self.mien("test", "out.scenario.yaml")

    def against(self, before, after, *flags, status):
        self.assertIn(before, CATALOG)
        self.write("new.yaml", CATALOG.replace(before, after))
        return self.mien("replay", "j", "--against", "new.yaml", *flags, status=status).stdout

    def test_against_tells_the_first_thing_that_goes_differently(self):
        self.assertIn("Nothing", self.against("is hungry", "could eat", status=0))
        said = self.against("rate: 10", "rate: 20", status=1)
        self.assertIn("now:      day 1, 08:30  ada.hunger: fed -> hungry", said)
        difference = json.loads(self.against("-50", "-40", "--json", status=1))
        self.assertEqual((difference["now"]["who"], difference["now"]["to"]), ("ada", "hungry"))
        # The save that the game loaded has 13, and a day follows.
        self.assertIn("luck ends at 61", self.against("rate: 1}", "rate: 2}", status=1))

    def test_until_stops_at_the_exact_moment_and_shows_whom_it_concerns(self):
        for condition, who, time in (("ada.hunger >= 33.3", "ada", 11988), ("luck >= 36.5", "ada", 131400)):
            records = self.mien("replay", "j", "--until", condition, "--json").stdout.splitlines()
            last = json.loads(records[-1])
            self.assertEqual((last["type"], last["who"]), ("show", who))
            self.assertAlmostEqual(last["time"], time, places=4)
        self.assertIn("never holds", self.mien("replay", "j", "--until", "luck > 99", status=1).stderr)
        self.assertIn("hunger", self.mien("replay", "j", "--until", "ada.hungr > 1", status=2).stderr)

    def test_a_scenario_can_end_at_that_moment_and_fails_on_other_content(self):
        self.mien("replay", "j", "--until", "ada.luck >= 7", "--scenario", "bug.scenario.yaml")
        self.mien("test", "bug.scenario.yaml", "--catalog", "c.yaml")
        self.write("new.yaml", CATALOG.replace("-50", "-40"))
        self.mien("test", "bug.scenario.yaml", "--catalog", "new.yaml", status=1)

    def test_a_cut_journal_plays_and_another_file_is_refused(self):
        whole = (self.folder / "j").read_bytes()
        (self.folder / "cut").write_bytes(whole[:-40])
        result = self.mien("replay", "cut")
        self.assertTrue(self.told.startswith(result.stdout) and "hungry" in result.stdout)
        (self.folder / "bad").write_bytes(whole[:200] + b"x" + whole[201:])
        self.assertIn("checksum", self.mien("replay", "bad", status=1).stderr)
        self.assertIn("not a journal", self.mien("replay", "c.yaml", status=1).stderr)
        self.mien("replay", "absent", status=2)

    def test_no_file_of_another_kind_is_replaced(self):
        self.mien("run", "p.scenario.yaml", "--record", "c.yaml", status=2)
        self.mien("replay", "j", "--scenario", "p.scenario.yaml", status=2)
        self.write("game.mien", "The blob that shipped")
        self.mien("replay", "j", "--scenario", "game.yaml", status=2)
        for name, text in (("c.yaml", CATALOG), ("p.scenario.yaml", PLAY), ("game.mien", "The blob that shipped")):
            self.assertEqual((self.folder / name).read_text("utf-8"), text)


if __name__ == "__main__":
    unittest.main()
