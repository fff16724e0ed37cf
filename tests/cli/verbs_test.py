"""Verbs and personas, through `mien grammar`, `run`, `check`, `dump` and `l10n`."""

import csv
import json
import unittest

import jsonschema

from program import WITH_ERROR, ProgramTest

INN = """
languages: [en, de]
axes:
  cheer: {kind: mood, range: [-5, 5], model_delta: 2, bands: [{id: low, range: [-5, 1], mention: never}, {id: high, range: [1, 5], mention: never}]}
  hunger: {kind: need, range: [0, 100]}
verbs:
  race:
    text: {en: "race {target}", de: "gegen {target} laufen"}
    params: {rival: target, stake: {choice: [pride, coin]}, laps: {type: integer, range: [1, 3]}}
  sing: {when: cheer == high, note: not in the mood}
characters:
  host: {persona: {en: You keep an inn., de: Du führst einen Gasthof.}, verbs: [race, sing, feel]}
  mara: {is: host}
  tom: {is: host, persona: {en: You sweep., de: Du fegst.}}
  cat: {}
"""


def acting(verb, **params):
    return {"say": "Well.", "action": {"verb": verb, "params": params}}


class VerbsTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("inn.yaml", INN)

    def dump(self, text):
        self.write("some.yaml", text)
        return json.loads(self.mien("dump", "some.yaml").stdout)


class Grammar(VerbsTest):
    def validator(self, character):
        printed = self.mien("grammar", "inn.yaml", "--character", character, "--format", "json-schema")
        schema = json.loads(printed.stdout)
        jsonschema.Draft7Validator.check_schema(schema)
        return jsonschema.Draft7Validator(schema)

    def test_the_schema_allows_what_a_new_character_may_do(self):
        validator = self.validator("mara")
        for reply, allowed in [
            ({"say": "Hello.", "action": None}, True),
            (acting("race", rival="player", stake="coin", laps=3), True),
            (acting("feel", axis="cheer", delta=-2, reason="teased"), True),
            ({"say": "Hello."}, False),
            ({"say": "Hello.", "action": None, "mood": 1}, False),
            (acting("sing"), False),
            (acting("race", rival="tom", stake="coin", laps=3), False),
            (acting("race", rival="player", stake="honor", laps=3), False),
            (acting("race", rival="player", stake="coin", laps=4), False),
            (acting("race", rival="player", stake="coin"), False),
            (acting("feel", axis="hunger", delta=-2, reason="ate"), False),
        ]:
            with self.subTest(reply):
                self.assertEqual(validator.is_valid(reply), allowed)

    def test_a_character_with_no_verbs_may_only_speak(self):
        validator = self.validator("cat")
        self.assertTrue(validator.is_valid({"say": "Meow.", "action": None}))
        self.assertFalse(validator.is_valid(acting("feel", axis="cheer", delta=1, reason="milk")))

    def test_gbnf_is_the_default_and_a_blob_gives_the_same(self):
        grammar = self.mien("grammar", "inn.yaml", "--character", "mara").stdout
        self.assertRegex(grammar, r"(?m)^root ::= ")
        self.assertIn("race", grammar)
        self.assertNotRegex(grammar, "sing|hunger")
        self.mien("build", "inn.yaml", "-o", "inn.mien")
        self.assertEqual(self.mien("grammar", "inn.mien", "--character", "mara", "--format", "gbnf").stdout, grammar)

    def test_a_fault_is_named_and_no_grammar_is_printed(self):
        self.write("bad.yaml", WITH_ERROR)
        for arguments, status, said in [
            (["inn.yaml", "--character", "marra"], 2, "did you mean `mara`"),
            (["inn.yaml", "--character", ""], 2, "no character"),
            (["inn.yaml"], 2, "--character"),
            (["inn.yaml", "--character", "mara", "--format", "ebnf"], 2, "--format"),
            (["bad.yaml", "--character", "mara"], 1, "unknown-key"),
        ]:
            with self.subTest(arguments):
                result = self.mien("grammar", *arguments, status=status)
                self.assertIn(said, result.stderr)
                self.assertEqual(result.stdout, "")


class Replies(VerbsTest):
    def run_steps(self, steps, *flags, status=0):
        self.write("a.scenario.yaml", json.dumps({"catalog": "inn.yaml", "cast": {"mara": "mara"}, "steps": steps}))
        return self.mien("run", "a.scenario.yaml", *flags, status=status)

    def records(self, reply):
        printed = self.run_steps([{"reply": {"mara": reply}}], "--json").stdout
        return [json.loads(line) for line in printed.splitlines()]

    def test_a_record_has_the_speech_and_the_action(self):
        reply = json.dumps(acting("race", laps=2, stake="coin", rival="player"))
        params = {"rival": "player", "stake": "coin", "laps": 2}
        self.assertEqual(
            self.records(reply),
            [{"type": "reply", "time": 0, "who": "mara", "say": "Well.", "verb": "race", "params": params}],
        )
        self.assertIn(
            'mara says "Well."\n         race {rival: "player", stake: "coin", laps: 2}\n',
            self.run_steps([{"reply": {"mara": reply}}]).stdout,
        )

    def test_what_a_reply_causes_follows_its_record(self):
        said, crossing = self.records(json.dumps(acting("feel", axis="cheer", delta=2, reason="a joke")))
        self.assertEqual((said["verb"], crossing["to"], crossing["reason"]), ("feel", "high", "a joke"))
        said, refused = self.records(json.dumps(acting("sing")))
        self.assertEqual((said["say"], said["verb"], said["params"]), ("Well.", None, {}))
        self.assertEqual(refused["status"], "verb_gated")

    def test_speech_cannot_steer_the_terminal(self):
        reply = json.dumps({"say": "Boo\x1b[2J", "action": None})
        printed = self.run_steps([{"reply": {"mara": reply}}]).stdout
        self.assertIn("Boo", printed)
        self.assertNotIn("\x1b", printed)

    def test_a_faulty_step_is_reported(self):
        for step, code in [
            ({"reply": {"marra": "Hi."}}, "unknown-name"),
            ({"reply": {"mara": None}}, "missing-field"),
            ({"reply": {"mara": {"say": "Hi."}}}, "bad-value"),
            ({"reply": {"mara": "Hi."}, "targets": "player"}, "bad-value"),
            ({"reply": {"mara": "Hi."}, "targets": [""]}, "bad-value"),
            ({"advance": "1h", "targets": []}, "unknown-key"),
        ]:
            with self.subTest(step):
                self.assertIn(f"error[{code}]", self.run_steps([step], status=1).stderr)


class Compiling(VerbsTest):
    def test_faults_are_placed_and_get_a_suggestion(self):
        for right, wrong in [("== high", "== hihg"), (" sing, feel", " snig, feel")]:
            text = INN.replace(right, wrong)
            self.write("bad.yaml", text)
            (fault,) = json.loads(self.mien("check", "bad.yaml", "--format", "json", status=1).stdout)
            line = text.splitlines()[fault["line"] - 1]
            mended = line[: fault["column"] - 1] + fault["fix"]["replacements"][0]["text"] + line[fault["end_column"] - 1 :]
            self.assertEqual(text.replace(line, mended), INN)

    def test_keep_going_drops_a_verb_whose_limits_are_at_fault(self):
        for verb in [
            "{when: cheer == hihg}",
            "{when: cheer >}",
            "{when: ''}",
            "{when: fog < 1}",
            "{when: [cheer > 1]}",
            "{wen: cheer > 1}",
            "{when: cheer > 1, hunger < 5}",
            "cheer > 1",
            "{params: [song]}",
            "{params: {song: txt}}",
            "{params: {song: }}",
            "{params: {song: {choice: []}}}",
            "{params: {hunger: number}}",
            "{params: {pitch: {type: number, range: [5, 1]}}}",
            "{params: {pitch: {type: number, rnage: [1, 5]}}}",
        ]:
            with self.subTest(verb):
                broken_axis = "  fog: {kind: mood, range: [1, 0]}\n" if "fog" in verb else ""
                text = INN.replace("verbs:\n", f"{broken_axis}verbs:\n  hum: {verb}\n").replace("[race,", "[hum, race,")
                self.write("bad.yaml", text)
                self.mien("build", "bad.yaml", "-o", "bad.mien", "--keep-going", status=1)
                dump = json.loads(self.mien("dump", "bad.mien").stdout)
                self.assertEqual(list(dump["verbs"]), ["feel", "race", "sing"])
                self.assertEqual(dump["characters"]["mara"]["verbs"], ["race", "sing", "feel"])

    def test_the_dump_has_verbs_and_inherited_personas(self):
        dump = self.dump(INN)
        self.assertEqual(dump["verbs"]["race"]["text"]["de"], "gegen {target} laufen")
        self.assertEqual(list(dump["verbs"]["race"]["params"]), ["rival", "stake", "laps"])
        self.assertEqual((dump["verbs"]["race"]["gated"], dump["verbs"]["sing"]["gated"]), (False, True))
        self.assertEqual(dump["verbs"]["sing"]["note"], "not in the mood")
        personas = {name: one.get("persona", {}).get("de") for name, one in dump["characters"].items()}
        inherited = "Du führst einen Gasthof."
        self.assertEqual(personas, {"host": inherited, "mara": inherited, "tom": "Du fegst.", "cat": None})

    def test_each_built_in_language_has_instructions_of_its_own(self):
        dump = self.dump("languages: [en, de, es, fr, it, ja, ko, pt, ru, zh]")
        for key, word in [("instructions", '"say"'), ("actions", "null")]:
            texts = {phrasing[key] for phrasing in dump["phrasing"].values()}
            self.assertEqual(len([text for text in texts if word in text]), 10)
        self.assertEqual(len(set(dump["verbs"]["feel"]["text"].values())), 10)

    def test_instructions_fall_back_to_a_parent_the_source_and_english(self):
        dump = self.dump(
            "languages: [nl, nl-BE, sv]\n"
            "phrasing: {nl: {sentence: '{list}.', instructions: 'Antwoord:'}, sv: {sentence: '{list}.'}}"
        )
        english = self.dump("languages: [en]")["phrasing"]["en"]
        for language, phrasing in dump["phrasing"].items():
            self.assertEqual((phrasing["instructions"], phrasing["actions"]), ("Antwoord:", english["actions"]))
            self.assertEqual("instructions" in phrasing["fell_back"], language != "nl")
        self.mien("check", "some.yaml", "--strict")

    def test_translators_get_verbs_personas_and_instructions(self):
        self.mien("l10n", "export", "inn.yaml", "--language", "nl", "-o", "nl.csv")
        with open(self.folder / "nl.csv", encoding="utf-8-sig", newline="") as file:
            notes = {row["key"]: row["note"] for row in csv.DictReader(file)}
        self.assertIn("Sentence: race player", notes["verbs.race.text"])
        rows = {
            "verbs.race.text": "tegen {target} rennen",
            "characters.tom.persona": "Je veegt.",
            "phrasing.instructions": "Antwoord als {subject}:",
            "phrasing.actions": "Acties:",
            "phrasing.feel": "iets voelen",
        }
        self.assertLessEqual(rows.keys(), notes.keys())
        self.write("nl.csv", "key,translation\n" + "".join(f"{key},{text}\n" for key, text in rows.items()))
        self.mien("l10n", "import", "inn.yaml", "nl.csv", "--language", "nl")
        dump = json.loads(self.mien("dump", "inn.yaml").stdout)
        taken = [
            dump["verbs"]["race"]["text"]["nl"],
            dump["characters"]["tom"]["persona"]["nl"],
            dump["phrasing"]["nl"]["instructions"],
            dump["phrasing"]["nl"]["actions"],
            dump["verbs"]["feel"]["text"]["nl"],
        ]
        self.assertEqual(taken, list(rows.values()))


if __name__ == "__main__":
    unittest.main()
