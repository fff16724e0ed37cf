import json
import unittest

from program import ProgramTest

CATALOG = """
facts:
  raining: {type: bool, scope: world}
  fuel: {type: number, range: [0, 5], default: 2}
  tool: {choice: [hoe, rake]}
  rival: target
  home: point
  motto: text
characters:
  farmer: {facts: {tool: rake, rival: player, home: [1, 2, 3], motto: Early to bed}}
"""


class Facts(ProgramTest):
    def test_a_dump_has_them_with_what_characters_start_at(self):
        self.write("c.yaml", CATALOG)
        self.mien("build", "c.yaml", "-o", "c.mien")
        dump = json.loads(self.mien("dump", "c.mien").stdout)
        self.assertEqual(dump["features"], ["state", "facts"])
        facts = dump["facts"]
        self.assertEqual(facts["raining"], {"type": "bool", "scope": "world", "default": False})
        self.assertEqual((facts["fuel"]["range"], facts["fuel"]["default"]), ([0, 5], 2))
        self.assertEqual((facts["tool"]["choice"], facts["tool"]["default"]), (["hoe", "rake"], None))
        self.assertEqual(
            dump["characters"]["farmer"]["facts"],
            {"tool": "rake", "rival": "player", "home": [1, 2, 3], "motto": "Early to bed"},
        )

    def test_a_faulty_write_or_a_failed_check_names_its_cause(self):
        self.write("c.yaml", CATALOG)
        for step, said in [
            ("set: {rainng: true}", "no fact `rainng`(?s:.*)`raining`"),
            ("set: {fuel: 1}", "`fuel` does not say whose it is"),
            ("set: {a.raining: true}", "`raining` is a fact of the world"),
            ("set: {a.fuel: 0,5}", "decimal comma"),
            ("set: {a.home: [1, 2]}", "no fact or parameter can have this value"),
            ("expect: a.tool == hoe or a.rival == tom", "a.tool is rake, a.rival is player"),
            ("expect: since(raining) < 1d", "is longer than any time"),
        ]:
            with self.subTest(step):
                self.write("s.scenario.yaml", f"cast: {{a: farmer}}\nsteps:\n  - {step}\n")
                done = self.mien("test", "s.scenario.yaml", status=1)
                self.assertRegex(done.stdout + done.stderr, said)


if __name__ == "__main__":
    unittest.main()
