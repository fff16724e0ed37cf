"""What happens when the catalog and a translator's file change apart."""

import csv
import io
import os
import re
import subprocess
import unittest

from exchange import COLUMNS, ExchangeTest, table

WAVE, BOW = "verbs.wave.text", "verbs.bow.text"
VERBS = """\
languages: [en, de, fr]
verbs:
  wave:
    text:
      en: wave
      de: winken
  rest:
    text: {en: rest, de: ruhen, fr: se reposer}
  bow:
    text:
      en: bow
"""


class ChangesTest(ExchangeTest):
    def setUp(self):
        super().setUp()
        self.write("c.yaml", VERBS)

    def edit(self, old, new, name="c.yaml"):
        self.assertIn(old, self.text(name))
        (self.folder / name).write_bytes(self.text(name).replace(old, new).encode())

    def outdated(self, catalog="c.yaml"):
        said = self.mien("check", catalog)
        return re.findall(r"`(\S+)` in (\S+) is outdated", said.stdout + said.stderr)

    def tool(self, *command):
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True).stdout

    def bring(self, name, *flags):
        return self.mien("l10n", "import", "c.yaml", name, *flags).stdout


class Outdated(ChangesTest):
    def reword(self):
        self.export()
        self.edit("en: wave", "en: wave goodbye")

    def test_texts_with_no_record_are_current_and_reading_writes_none(self):
        self.edit("en: wave", "en: wave goodbye")
        self.assertNotIn("outdated", self.mien("l10n", "status", "c.yaml").stdout)
        self.assertEqual(self.outdated(), [])
        self.assertEqual(os.listdir(self.folder), ["c.yaml"])

    def test_a_reworded_source_shows_everywhere_until_it_is_confirmed(self):
        self.reword()
        self.assertIn("German, 1 missing, 1 outdated", self.mien("l10n", "status", "c.yaml").stdout)
        self.assertEqual(self.outdated(), [(WAVE, "de")])
        self.assertIn(f'#, fuzzy\n#| msgctxt "{WAVE}"\n#| msgid "wave"\n', self.export("de.po"))
        self.tool(os.environ["MSGFMT"], "--check", "-o", "de.mo", "de.po")
        self.assertEqual([row[4] for row in self.rows()], ["former source", "wave", "", ""])
        for name in ("de.po", "out.csv"):
            self.assertIn("0 taken, 2 unchanged, 1 empty, 0 skipped", self.bring(name))
        self.mien("l10n", "confirm", "c.yaml", "--language", "fr")
        self.mien("l10n", "confirm", "c.yaml", BOW)
        self.mien("l10n", "confirm", "c.yaml", "verbs.wav.text", status=2)
        self.assertEqual(self.outdated(), [(WAVE, "de")])
        self.mien("l10n", "confirm", "c.yaml", "--language", "de", WAVE)
        self.assertEqual(self.outdated(), [])

    def test_a_translator_confirms_by_clearing_the_mark(self):
        for name, mark, cleared in (("de.po", "#, fuzzy\n", ""), ("de.csv", ',"wave"\r', ',""\r')):
            self.write("c.yaml", VERBS)
            self.mien("l10n", "confirm", "c.yaml")
            self.reword()
            self.export(name)
            self.edit(mark, cleared, name)
            self.mien("l10n", "export", "c.yaml", "--language", "de", "-o", name, status=2)
            self.assertIn("1 confirmed", self.bring(name))
            self.assertEqual(self.outdated(), [])

    def test_a_sheet_without_that_column_confirms_nothing(self):
        self.reword()
        self.take(table(row[:4] for row in self.rows()))
        self.assertEqual(self.outdated(), [(WAVE, "de")])

    def test_a_translation_that_is_typed_anew_is_current(self):
        self.reword()
        self.edit("winken", "nachwinken")
        self.assertEqual(self.outdated(), [])

    def test_the_record_follows_a_rename_and_a_move(self):
        self.write("inn/a.yaml", VERBS)
        self.mien("l10n", "confirm", "inn/a.yaml")
        self.edit("  wave:\n    text:\n      en: wave\n      de: winken\n", "", "inn/a.yaml")
        self.write("inn/more/b.yaml", "verbs: {greet: {text: {en: greet, de: winken}}}\n")
        for _ in range(2):
            self.assertEqual(self.outdated("inn"), [("verbs.greet.text", "de")])
            self.export(catalog="inn")

    def test_catalogs_in_one_folder_keep_their_own_records(self):
        self.reword()
        self.write("other.yaml", self.text())
        self.mien("l10n", "confirm", "other.yaml")
        self.assertEqual((self.outdated(), self.outdated("other.yaml")), ([(WAVE, "de")], []))

    def test_another_source_language_outdates_nothing(self):
        self.export()
        self.edit("[en, de, fr]", "[de, en, fr]")
        self.assertEqual(self.outdated(), [])

    def test_conflict_markers_and_line_ends_in_the_record_do_no_harm(self):
        self.reword()
        record = ".mien-sources/de.jsonl"
        clean = self.text(record)
        self.write(record, f"\ufeff{clean}<<<<<<< a\n[1]\n=======\n{clean}>>>>>>> b\n".replace("\n", "\r\n"))
        self.assertEqual(self.outdated(), [(WAVE, "de")])
        self.export()
        self.assertEqual(self.text(record), clean)

    def test_the_depfile_lists_the_record(self):
        self.export()
        self.mien("build", "c.yaml", "-o", "c.mien", "--depfile", "c.d")
        self.assertIn("\n  .mien-sources/de.jsonl", self.text("c.d"))

    def test_git_merges_the_records_of_two_branches(self):
        def git(*words):
            self.tool("git", "-c", "user.name=a", "-c", "user.email=a@example.com",
                      "-c", "commit.gpgsign=false", *words)

        def commit():
            git("add", "c.yaml", ".mien-sources")
            git("commit", "-m", "Translate")

        git("init")
        git("add", "c.yaml")
        git("commit", "-m", "Start")
        git("tag", "start")
        for branch, language, texts in (("a", "de", {BOW: "sich verneigen"}),
                                        ("b", "fr", {WAVE: "saluer"}),
                                        ("c", "de", {"verbs.rest.text": "rasten"})):
            git("checkout", "-b", branch, "start")
            self.translate(texts, language)
            commit()
        # The YAML's own lines for `wave` and `rest` are apart, so only the record could conflict.
        for branch in "ab":
            git("merge", "--no-edit", branch)
        self.assertEqual(self.outdated(), [])
        self.edit("en: ", "en: gladly ")
        self.assertCountEqual(self.outdated(), [
            (WAVE, "de"), (WAVE, "fr"), (BOW, "de"), ("verbs.rest.text", "de"), ("verbs.rest.text", "fr")])


class Imports(ChangesTest):
    def test_an_old_file_undoes_no_correction_whatever_has_saved_it(self):
        def respreadsheet(name):
            rows = csv.reader(io.StringIO(self.text(name).removeprefix("\ufeff"), newline=""))
            return table(rows, delimiter=";").encode("utf-16")

        for name, resave in [
            ("de.po", lambda name: self.tool("msgcat", "--width=20", "--sort-output", name)),
            ("de.po", lambda name: self.tool("msgcat", "--indent", "--no-wrap", name)),
            ("de.po", lambda name: self.tool("msgmerge", name, "fresh.po")),
            ("de.po", lambda name: self.text(name).replace("\n", "\r\n").encode("utf-8-sig")),
            ("de.csv", respreadsheet),
        ]:
            self.write("c.yaml", VERBS)
            (self.folder / name).unlink(missing_ok=True)
            self.export(name)
            self.edit("winken", "zuwinken")
            self.export("fresh.po")
            self.edit('"ruhen"', '"rasten"', name)
            self.assertIn("1 taken, 1 unchanged, 1 empty, 0 skipped", self.take(resave(name), name=name))
            self.assertEqual(self.text(), VERBS.replace("winken", "zuwinken").replace("ruhen", "rasten"))

    def test_an_old_file_brings_back_no_deleted_translation(self):
        self.export("de.po")
        self.edit("      de: winken\n", "")
        self.assertIn("0 taken", self.bring("de.po", "--overwrite"))

    def test_where_both_have_changed_it_names_both_and_keeps_the_catalogs(self):
        self.export("de.po")
        self.edit("winken", "zuwinken")
        self.edit("winken", "wedeln", "de.po")
        self.assertRegex(self.bring("de.po"), f"skipped {WAVE}: both have changed.*zuwinken.*wedeln")
        self.assertIn("zuwinken", self.text())
        self.assertRegex(self.bring("de.po", "--overwrite"), "replaced .*zuwinken")
        self.assertIn("wedeln", self.text())

    def test_a_translator_may_go_on_in_a_file_but_its_older_version_changes_nothing(self):
        sent = self.export("de.po")
        for version, name, kept in (("eins", "de.po", "eins"), ("zwei", "de.po", "zwei"),
                                    ("eins", "de.po", "zwei"), ("drei", "colleague.po", "zwei")):
            self.take(sent.replace("winken", version), name=name)
            self.assertEqual(self.translations()[WAVE], kept)

    def test_an_export_with_no_stamps_fills_gaps_and_replaces_nothing(self):
        old = table([COLUMNS, [WAVE, "wave", "wedeln", "Language: de"], [BOW, "bow", "knicksen", "Language: de"]])
        self.assertRegex(self.take(old), f"skipped {WAVE}: the file has no stamp.*winken.*wedeln")
        self.assertEqual(list(self.translations().values()), ["winken", "ruhen", "knicksen"])

    def test_a_copy_of_the_source_replaces_no_translation(self):
        self.assertIn("copy of the source", self.take(table([COLUMNS, [WAVE, "wave", "wave "]]), "--overwrite"))
        self.assertEqual(self.text(), VERBS)

    def test_a_sheet_in_another_language_is_refused(self):
        french = self.export(language="fr")
        self.assertIn("in `fr`, not in `de`", self.take(french, "--language", "de", status=2))
        mixed = french + self.export().partition("\n")[2]
        self.assertIn("not one tag", self.take(mixed, "--language", "de", status=2))

    def test_another_name_for_a_language_adds_none(self):
        self.write("c.yaml", "languages: [en, zh-Hans, he]\nverbs: {bow: {text: bow}}\n")
        po = self.export("x.po", "zh_CN")
        self.assertIn("Language: zh_Hans", po)
        for header, said in (("zh_CN", "zh-Hans"), ("zh_CN.UTF-8", "zh-Hans"), ("zh_TW", "zh-TW")):
            self.assertRegex(self.take(po.replace('"Language: zh_Hans', f'"Language: {header}'), name="x.po"), f"^{said}: ")
        self.assertRegex(self.take("key,translation\n", name="iw.csv"), "^he: ")
        self.assertRegex(self.take('msgid ""\nmsgstr "Language: en_GB\\n"\n', name="x.po"), "^en-GB: ")


class Outputs(ChangesTest):
    def test_an_export_refuses_a_file_with_work_until_that_is_imported(self):
        for name in ("de.po", "de.csv"):
            self.write("c.yaml", VERBS)
            self.export(name)
            self.edit('"winken"', '"wedeln"', name)
            filled = self.text(name)
            for language in ("de", "fr"):
                said = self.mien("l10n", "export", "c.yaml", "--language", language, "-o", name, status=2)
                self.assertIn("import it first", said.stderr)
            self.assertEqual(self.text(name), filled)
            self.bring(name)
            self.assertIn("wedeln", self.export(name))

    def test_an_export_refuses_a_file_with_remarks(self):
        po, sheet = self.export("x.po"), self.export()
        for name, content in [("x.po", po.replace("\nmsgctxt", "\n# ask about this\nmsgctxt", 1)),
                              ("x.po", po + '\n#~ msgid "a"\n#~ msgstr "b"\n'),
                              ("x.csv", sheet.replace(" | ", " ask about this | ", 1)),
                              ("x.csv", sheet.replace('"bow"', '"knicksen"')),
                              ("x.csv", sheet.replace('de"\r', 'de",ask about this\r', 1))]:
            self.write(name, content)
            said = self.mien("l10n", "export", "c.yaml", "--language", "de", "-o", name, status=2)
            self.assertIn("remark", said.stderr)

    def test_each_output_replaces_its_own_kind_and_no_other(self):
        self.write("a.scenario.yaml", "catalog: c.yaml\nsteps: []\n")
        commands = {"blob": ["build", "c.yaml", "-o"],
                    "deps": ["build", "c.yaml", "-o", "c.mien", "--depfile"],
                    "junit": ["test", "a.scenario.yaml", "--junit"],
                    "sheet.csv": ["l10n", "export", "c.yaml", "--language", "de", "-o"]}
        for name, command in [*commands.items()] * 2:
            self.mien(*command, name)
        contents = {name: (self.folder / name).read_bytes() for name in commands}
        contents["prose"] = b"item,price\nale,2\n"
        commands["probe"] = ["probe", "c.yaml", "--character", "a", "--url", "unused",
                             "--question", "a", "--words", "a", "-o"]
        for name, command in commands.items():
            for content in (content for kind, content in contents.items() if kind != name):
                (self.folder / "mine.csv").write_bytes(content)
                self.assertIn("would be lost", self.mien(*command, "mine.csv", status=2).stderr)
                self.assertEqual((self.folder / "mine.csv").read_bytes(), content)


if __name__ == "__main__":
    unittest.main()
