"""The JSON Schemas, as a text editor's validator sees them."""

import json
import re
import unittest

import jsonschema
import yaml

from program import ROOT, ProgramTest


class CoreLoader(yaml.SafeLoader):
    """Types scalars as YAML 1.2 and editors do: `no` and `22:00` are text."""

    yaml_implicit_resolvers = {}


for tag, pattern in [
    ("null", r"~|null|"),
    ("bool", r"true|false|True|False"),
    ("int", r"[-+]?\d+"),
    ("float", r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|[-+]?\.inf|\.nan"),
    ("merge", r"<<"),
]:
    CoreLoader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"({pattern})$"), None)


def committed(kind):
    return ROOT / f"schemas/{kind}.schema.json"


def complaints(schema_path, text):
    schema = json.loads(schema_path.read_text(encoding="utf-8"))
    errors = jsonschema.Draft7Validator(schema).iter_errors(yaml.load(text, CoreLoader))
    return [error.message for error in errors]


class Schemas(ProgramTest):
    def test_the_committed_schemas_are_current(self):
        for kind in ["catalog", "scenario"]:
            text = self.mien("schema", kind).stdout
            jsonschema.Draft7Validator.check_schema(json.loads(text))
            self.assertTrue(
                text == committed(kind).read_text(encoding="utf-8"),
                f"run: mien schema {kind} > schemas/{kind}.schema.json",
            )

    def test_the_starter_fits_the_schemas_that_it_names(self):
        self.mien("new", "inn")
        files = list((self.folder / "inn").glob("*.yaml"))
        self.assertEqual(len(files), 2)
        for path in files:
            text = path.read_text(encoding="utf-8")
            named = re.match(r"# yaml-language-server: \$schema=(\S+)", text)[1]
            self.assertEqual(complaints(path.parent / named, text), [], path)

    def test_the_village_fits(self):
        kinds = set()
        for path in (ROOT / "samples/village").rglob("*.yaml"):
            kind = "scenario" if path.name.endswith(".scenario.yaml") else "catalog"
            kinds.add(kind)
            self.assertEqual(complaints(committed(kind), path.read_text("utf-8")), [], path)
        self.assertEqual(kinds, {"catalog", "scenario"})

    def test_what_the_compiler_forgives_the_schema_forgives(self):
        text = """
            languages: [no, PT_br]
            axes:
              眠気: &base {kind: Need, range: ["0", 1e2], baseline: "+5", rate: 0.1/s real}
              copy: {<<: *base, hysteresis: }
              old: {kind: trait, range: [0, 1], bands: [{id: a, range: [0, 1], text: 42}]}
            characters:
              nobody:
            """
        self.mien("check", self.write("a.yaml", text))
        self.assertEqual(complaints(committed("catalog"), text), [])
        unmerged = 'axes: {"<<": {}, a: {"<<": {kind: need, range: [0, 1]}}}'
        self.assertEqual(complaints(committed("catalog"), unmerged), [])

    def test_slips_are_rejected(self):
        for kind, text, cause in [
            ("catalog", "axes: {a: {kind: need, range: [0, 1], basline: 1}}", "basline"),
            ("catalog", "axes: {a: {range: [0, 1]}}", "kind"),
            ("catalog", "axes: {a: {kind: nede, range: [0, 1]}}", "nede"),
            ("catalog", "axes: {a: {kind: need, range: [0, 1], rate: '0,5'}}", "0,5"),
            ("catalog", "characters: {well-fed: {}}", "well-fed"),
            ("scenario", "steps: [{advnace: 1h}]", "advnace"),
            ("scenario", "steps: [{advance: 90}]", "90"),
        ]:
            self.assertIn(cause, " ".join(complaints(committed(kind), text)))


if __name__ == "__main__":
    unittest.main()
