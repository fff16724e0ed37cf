"""What the PO and CSV files hold, and which of them are read."""

import json
import os
import random
import shutil
import subprocess
import unittest

from exchange import CATALOG, COLD, COLUMNS, WARM, ExchangeTest, table
from program import ROOT

GERMAN = 'grüßt {target}, "laut";\nimmer'
ROW = [WARM, "likes {target}", GERMAN, ""]
PO_HEADER = 'msgid ""\nmsgstr ""\n"Language: de\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n'
AWKWARD = ["=1+1", "+a", "-a", "@a", "\ta", "'a", "'=a", "''a", '"a"', "a\\", "a\\n", "\na", "a\n",
           " a ", "a,b;c", "# a", "100%s", "null", "😀", "שלום"]


def po_entry(key, source, translation):
    quoted = [json.dumps(text, ensure_ascii=False) for text in (key, source, translation)]
    return "\nmsgctxt {}\nmsgid {}\nmsgstr {}\n".format(*quoted)


def catalog_of(texts):
    bands = [{"id": f"b{n}", "range": [n, n + 1], "text": text, "note": text["en"]}
             for n, text in enumerate(texts)]
    axis = {"kind": "mood", "range": [0, len(bands)], "bands": bands}
    return json.dumps({"languages": ["en", "de"], "axes": {"a": axis}}, ensure_ascii=False, indent=1)


class Exports(ExchangeTest):
    def msgfmt(self, name):
        result = subprocess.run([os.environ["MSGFMT"], "--check", "-o", "out.mo", name],
                                cwd=self.folder, capture_output=True, encoding="utf-8")
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_a_csv_has_a_bom_four_columns_and_the_context(self):
        self.assertTrue(self.export().startswith("\ufeffkey,source,translation,note\r\n"))
        rows = self.rows()
        self.assertEqual([row[:3] for row in rows[1:]], [
            [COLD, "is wary", ""], [WARM, "likes {target}", ""],
            ["characters.mara.subject", "Mara", "Mara"]])
        for context in ("Right now: this character likes player.", "Earned slowly.",
                        "Not romantic.", "Keep {target}"):
            self.assertIn(context, rows[2][3])

    def test_a_po_has_the_key_as_context_and_the_sentence_as_a_comment(self):
        text = self.export("de.po")
        self.assertIn(f'msgctxt "{WARM}"\nmsgid "likes {{target}}"\nmsgstr ""\n', text)
        self.assertIn("#. Sentence: Right now: this character likes player.\n", text)
        self.msgfmt("de.po")

    def test_the_village_comes_back_with_no_byte_changed(self):
        village = shutil.copytree(ROOT / "samples/village", self.folder / "village")
        before = {path: path.read_bytes() for path in village.glob("*.yaml")}
        for language in ("en", "ja", "ru", "pt-BR", "nb"):
            for name in ("out.po", "out.csv"):
                said = self.take(self.export(name, language, "village"), name=name, catalog="village")
                self.assertRegex(said, f"^{language}: 0 taken, .* 0 skipped\n$")
            self.msgfmt("out.po")
        self.assertEqual({path: path.read_bytes() for path in before}, before)

    def test_any_text_reaches_a_catalog_that_lacks_it(self):
        draw = random.Random(7)
        texts = AWKWARD + ["".join(draw.choices(AWKWARD, k=3)) for _ in range(40)]
        pairs = [{"en": draw.choice(texts), "de": text} for text in texts]
        self.write("full.yaml", catalog_of(pairs))
        for name in ("de.po", "de.csv"):
            self.write("c.yaml", catalog_of([{"en": pair["en"]} for pair in pairs]))
            said = self.take(self.export(name, catalog="full.yaml"), name=name)
            self.assertIn(f"{len(texts)} taken", said)
            self.assertEqual(self.rows(), self.rows(catalog="full.yaml"))
        self.msgfmt("de.po")

    def test_a_po_carries_control_characters_as_escapes(self):
        self.write("c.yaml", catalog_of([{"en": "a\x0e1", "de": "\x1b[0m"}]))
        self.assertIn("0 taken, 1 unchanged", self.take(self.export("de.po"), name="de.po"))
        self.assertIn('msgid "a\\0161"\nmsgstr "\\033[0m"', self.text("de.po"))
        self.msgfmt("de.po")

    def test_no_cell_is_a_formula_and_a_dropped_guard_changes_nothing(self):
        self.write("c.yaml", catalog_of([{"en": text, "de": text} for text in AWKWARD]))
        rows = self.rows()
        self.assertEqual([cell for row in rows for cell in row if cell[0] in "=+-@\t"], [])
        dropped = [[cell.removeprefix("'") for cell in row] for row in rows]
        self.assertEqual([row[2] for row in dropped[1:]], AWKWARD)
        for saved in (rows, dropped):
            self.assertIn(f"0 taken, {len(AWKWARD)} unchanged", self.take(table(saved)))

    def test_a_bad_call_writes_nothing(self):
        for language, name, cause in (("de", "x.xlsx", ".po or .csv"), ("German", "x.po", "tag")):
            result = self.mien("l10n", "export", "c.yaml", "--language", language, "-o", name, status=2)
            self.assertIn(cause, result.stderr)
            self.assertFalse((self.folder / name).exists())

    def test_status_counts_each_language(self):
        self.assertEqual(self.mien("l10n", "status", "c.yaml").stdout,
                         "en  3/3  100%  English, source\n"
                         "de  1/3   33%  German, 2 missing\n"
                         "ja  2/3   66%  Japanese, 1 missing\n")

    def test_status_is_the_same_for_a_blob(self):
        self.write("kin.yaml", """
            languages: [pt-BR, pt-PT, en, en-GB, nl]
            targets: {player: {name: {en: you}}}
            verbs: {wave: {text: {pt: acena}}, bow: {text: {pt-BR: curva-se, en: bows}}, nod: {}}
            characters:
              elder: {subject: Ana, persona: {pt-BR: Velha., nl: Oud.}, verbs: [wave, feel]}
              heir: {is: elder}
            """)
        for catalog in ["c.yaml", "kin.yaml", ROOT / "samples/village"]:
            self.mien("build", catalog, "-o", "c.mien")
            self.assertEqual(self.mien("l10n", "status", "c.mien").stdout,
                             self.mien("l10n", "status", catalog).stdout)
        self.write("c.mien", "cut")
        self.assertIn("bad-blob", self.mien("l10n", "status", "c.mien", status=1).stderr)


class Readers(ExchangeTest):
    def test_what_spreadsheets_and_po_editors_save_is_read(self):
        plain = table([COLUMNS, ROW])
        po = PO_HEADER + po_entry(*ROW[:3])
        for name, content in {
            "semicolons.csv": table([COLUMNS, ROW], delimiter=";"),
            "tabs.tsv": table([COLUMNS, ROW], delimiter="\t"),
            "unicode.txt": table([COLUMNS, ROW], delimiter="\t").encode("utf-16"),
            "big-endian.CSV": ("\ufeff" + plain).encode("utf-16-be"),
            "sep.csv": "\ufeffsep=|\r\n" + table([COLUMNS, ROW], delimiter="|"),
            "title.csv": '"Our translation; draft, 2\n,,,\n' + plain,
            "header.csv": table([[" Key", "SOURCE ", "\u00a0Translation", "Note"], ROW]),
            "order.csv": table([["who", *COLUMNS[::-1]], ["me", *ROW[::-1]]]),
            "short.csv": table([COLUMNS, [], ["", "", ""], ROW[:3], [COLD], COLUMNS]),
            "crlf.csv": plain.replace(";\n", ";\r\n"),
            "nfd.csv": plain.replace("ü", "u\u0308"),
            "twice.csv": table([COLUMNS, ROW, ROW]),
            "bom.po": "\ufeff" + po.replace("\n", "\r\n"),
            "wide.po": po.encode("utf-16"),
            "template.po": po.replace("UTF-8", "CHARSET"),
            "twice.po": po + po_entry(*ROW[:3]),
            "obsolete.po": po + '\n#~ msgctxt "gone"\n#~ msgid "a"\n#~ msgstr "b"\n',
        }.items():
            with self.subTest(name):
                self.write("c.yaml", CATALOG)
                self.assertRegex(self.take(content, "--language", "de", name=name), "1 taken.* 0 skipped")
                self.assertEqual(self.translations()[WARM], GERMAN)

    def test_an_unreadable_file_is_named_with_its_cause_and_changes_nothing(self):
        good = table([COLUMNS, [COLD, "is wary", "zögert", ""]])
        for name, content, cause in [
            ("de.csv", good.encode("cp1252"), "line 2: byte 0xF6 is not UTF-8"),
            ("de.csv", good + f'{WARM},x,"open\n', "line 3: a quote"),
            ("de.csv", good + f'{WARM},x,"open\n{COLD},"y",z\n', "line 3: a quote"),
            ("de.csv", good + f'{WARM},x,"open""', "line 3: a quote"),
            ("de.csv", "a,b\n1,2\n", "no row names the columns"),
            ("de.csv", "key,translation,Translation\n", "two columns"),
            ("de.csv", "", "empty"),
            ("de.csv", b"PK\3\4\0\0", "workbook"),
            ("de.po", PO_HEADER + '\nmsgid "open\n', "not valid PO"),
            ("de.po", "not gettext\n" * 100, "line 1"),
            ("de.po", PO_HEADER + '\nmsgid "a"\nmsgstr "\\366"\n', "UTF-8"),
        ]:
            with self.subTest(cause):
                said = self.take(content, name=name, status=1)
                self.assertIn(cause, said)
                self.assertEqual(said.count("\n"), 1)
                self.assertEqual(self.text(), CATALOG)

    def test_a_po_names_its_fuzzy_and_conflicting_entries(self):
        said = self.take(PO_HEADER + "\n#, fuzzy" + po_entry(COLD, "is wary", "zögert")
                         + po_entry(*ROW[:3]) + po_entry(*ROW[:2], "mag {target}"), name="x.po")
        self.assertIn(f"{COLD}: it is marked fuzzy", said)
        self.assertEqual(said.count(f"{WARM}: duplicate"), 2)
        self.assertEqual(self.text(), CATALOG)

    def test_the_language_is_never_guessed(self):
        plain, exported, po = table([COLUMNS, ROW]), self.export(), self.export("x.po")
        regional = po.replace('"Language: de', '"Language: de_DE')
        for content, name, flags, status, said in [
            (plain, "village_JA.csv", [], 0, "ja: 1 taken"),
            (plain, "back.csv", [], 2, "--language"),
            (plain, "fr.csv", [], 2, "--language"),
            (exported, "back.csv", [], 0, "de: 0 taken"),
            (exported.replace(": de", ": de, checked", 1), "back.csv", [], 0, "de: 0 taken"),
            (exported, "ja.csv", [], 2, "exported for `de`"),
            (po, "ja.po", [], 0, "de: 0 taken"),
            (po, "x.po", ["--language", "ja"], 2, "in `de`, not in `ja`"),
            (regional, "x.po", ["--language", "DE"], 0, "de: 0"),
            (regional, "x.po", ["--language", "de-DE"], 0, "de-DE: "),
            (regional, "x.po", [], 0, "de: 0"),
            (po.replace("Language: de", "Language: "), "x.po", [], 2, "--language"),
        ]:
            with self.subTest(name=name, flags=flags):
                self.assertIn(said, self.take(content, *flags, name=name, status=status))


if __name__ == "__main__":
    unittest.main()
