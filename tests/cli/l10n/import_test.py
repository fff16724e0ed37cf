"""What an import takes, and what it does to the YAML."""

import random
import resource
import unittest

from exchange import CATALOG, COLD, COLUMNS, WARM, ExchangeTest, table

SHARING = """\
languages: [en, de, ja]
axes:
  a: &axis
    kind: mood
    range: [0, 6]
    bands: &bands
      - {id: map, range: [0, 1], text: &map {en: one, ja: &word 一}}
      - {id: alias, range: [1, 2], text: *map}
      - {id: merge, range: [2, 3], text: {<<: *map, en: two}}
      - {id: bare, range: [3, 4], text: &bare three}
      - {id: again, range: [4, 5], text: *bare}
      - {id: word, range: [5, 6], text: {en: *bare, ja: *word}}
  b: {kind: mood, range: [0, 6], bands: *bands}
  c: {<<: *axis}
characters:
  mara: &mara {subject: &name Mara}
  twin: *mara
targets:
  player: {name: *name}
"""


class Patches(ExchangeTest):
    def test_only_the_texts_change(self):
        self.translate({COLD: "zögert", WARM: "mag {target}", "characters.mara.subject": "Marah"})
        self.assertEqual(self.text(), CATALOG
                         .replace("text: is wary # for now",
                                  "text: # for now\n          en: is wary\n          de: zögert")
                         .replace('だ"\n', 'だ"\n          de: mag {target}\n')
                         .replace("Mara}", "{en: Mara, de: Marah, ja: Mara}}"))

    def test_keys_outlive_a_new_order(self):
        self.write("c.yaml", CATALOG.replace("bands:\n", "bands:\n      - {id: new, range: [-1, 0], text: x}\n"))
        self.translate({COLD: "zögert"})
        self.assertEqual([key for key, text in self.translations().items() if text == "zögert"], [COLD])

    def test_encoding_and_line_ends_survive(self):
        self.translate({COLD: "zögert"})
        wanted = self.text().replace("\n", "\r\n")
        for encoding in ("utf-8-sig", "utf-16"):
            (self.folder / "c.yaml").write_bytes(CATALOG.replace("\n", "\r\n").encode(encoding))
            self.translate({COLD: "zögert"})
            self.assertEqual((self.folder / "c.yaml").read_bytes(), wanted.encode(encoding))

    def test_a_tag_keeps_its_spelling(self):
        self.write("c.yaml", CATALOG.replace("ja:", "JA:"))
        self.translate({WARM: "{target}を慕う"}, "ja")
        self.assertIn('JA: "{target}を慕う"\nchar', self.text())

    def test_a_new_language_is_listed_and_gets_its_phrasing(self):
        self.assertEqual(self.translations("nb")["phrasing.sentence"], "")
        texts = {COLD: "nøler", "phrasing.sentence": "Nå: {subject} {list}.",
                 "phrasing.subject": "figuren", "phrasing.join": " "}
        self.assertIn("Added nb", self.translate(texts, "nb"))
        self.assertIn("languages: [en, de, ja, nb] # ours", self.text())
        self.assertLessEqual(texts.items(), self.translations("nb").items())

    def test_a_missing_list_of_languages_starts_with_the_source(self):
        self.write("c.yaml", "characters: {cat: {subject: the cat}}\n")
        self.translate({"characters.cat.subject": "die Katze"})
        self.assertIn("languages: [en, de]", self.text())
        self.mien("check", "c.yaml", "--strict")

    def test_new_sections_follow_the_last_text_of_a_file(self):
        texts = {"verbs.bow.text": "bukk", "phrasing.sentence": "Nå: {subject} {list}.", "phrasing.subject": "hen"}
        for catalog in ("verbs:\n  bow:\n    text: bow", "verbs:\n  bow:\n    text:\n      en: bow # low\n",
                        "verbs: {bow: {text: bow}}\n", "{verbs: {bow: {text: bow}}}",
                        "{\n  verbs: {bow: {text: bow}} # all\n}\n"):
            with self.subTest(catalog):
                self.write("c.yaml", catalog)
                self.translate(texts, "nb")
                self.assertLessEqual(texts.items(), self.translations("nb").items())

    def test_shared_texts_change_only_where_they_are_translated(self):
        self.write("c.yaml", SHARING)
        before = {language: self.translations(language) for language in ("en", "de", "ja")}
        keys = list(before["en"])
        draw = random.Random(3)
        for chosen in [[key] for key in keys] + [draw.sample(keys, 8) for _ in range(12)]:
            language = draw.choice(list(before))
            texts = {key: draw.choice(["x", "y"]) for key in chosen}
            with self.subTest(language=language, texts=texts):
                self.write("c.yaml", SHARING)
                self.translate(texts, language)
                after = {tag: self.translations(tag) for tag in before}
                self.assertEqual(after, {**before, language: {**before[language], **texts}})

    def test_users_of_an_anchor_that_agree_go_on_sharing_it(self):
        self.write("c.yaml", SHARING)
        self.translate({f"axes.{axis}.bands.{band}.text": "eins"
                        for axis in "abc" for band in ("map", "alias", "merge")})
        self.assertEqual(self.text(), SHARING.replace("一}", "一, de: eins}"))

    def test_an_error_that_was_there_is_no_obstacle_unless_it_hides_texts(self):
        self.write("c.yaml", CATALOG.replace("[1, 2]", "[1.5, 2]"))
        self.assertIn("1 taken", self.translate({COLD: "zögert"}))
        self.write("c.yaml", CATALOG + "targets: [\n")
        self.assertIn("mend the catalog first", self.translate({COLD: "zögert"}, status=1))

    def test_a_new_error_stops_the_import(self):
        listed = ", ".join(f"x-a{n}" for n in range(252))
        full = self.write("c.yaml", CATALOG.replace("ja]", f"ja, {listed}]")).read_bytes()
        self.assertIn("at most 255 languages", self.translate({COLD: "nøler"}, "nb", status=1))
        self.assertEqual(self.text().encode(), full)

    def test_a_write_that_fails_leaves_every_file_as_it_was(self):
        self.write("inn/a.yaml", CATALOG)
        last = self.write("inn/b.yaml", "targets: {player: {name: you}}\n" + "# padding\n" * 1000)
        before = {path: path.read_bytes() for path in last.parent.iterdir()}
        texts = {COLD: "zögert", "targets.player.name": "dir"}
        self.translate(texts, catalog="inn", status=2,
                       preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))
        last.chmod(0o444)
        self.assertIn("b.yaml", self.translate(texts, catalog="inn", status=2))
        self.assertEqual({path: path.read_bytes() for path in last.parent.iterdir()}, before)
        last.chmod(0o640)
        self.assertEqual(self.translate(texts, catalog="inn").count("Updated"), 2)
        self.assertEqual(last.stat().st_mode & 0o777, 0o640)


class Skips(ExchangeTest):
    def test_each_skip_is_named_and_the_rest_is_taken(self):
        source = "likes {target}"
        for rows, reason in [
            ([["axes.gone.bands.warm.text", source, "x"]], "unknown key"),
            ([[WARM, "loves {target}", "liebt {target}"]], "source text has changed"),
            ([[WARM, source, "mag {target"]], "never closed"),
            ([[WARM, source, "mag {Ziel}"]], "`Ziel` is not an argument"),
            ([[WARM, source, "mag dich"]], "`{target}` is missing"),
            ([[WARM, source, "{gender, select, feminine {mag} other {mag {target}}}"]], "is missing"),
            ([[WARM, source, "a {target}"], [WARM, source, "b {target}"]], "duplicate"),
            ([[WARM, source, "#NAME?"]], "formula"),
            ([[WARM, source, "mag {target}", " sehr", "Language: de"]], "more cells"),
            ([["phrasing.sentence", "", "Jetzt {subject}."]], "`{list}` exactly once"),
        ]:
            with self.subTest(reason):
                self.write("c.yaml", CATALOG)
                said = self.take(table([COLUMNS, *rows, [COLD, "is wary", "zögert"]]))
                self.assertIn(f"de.csv:2: skipped {rows[0][0]}: ", said)
                self.assertIn(reason, said)
                self.assertEqual(list(self.translations().values()), ["zögert", "", "Mara"])

    def test_a_select_may_be_added(self):
        text = "ist {target} {gender, select, feminine {eine Freundin} other {ein Freund}}"
        self.translate({WARM: text})
        self.assertEqual(self.translations()[WARM], text)

    def test_an_empty_translation_erases_nothing(self):
        self.assertIn("2 empty", self.translate({WARM: "", COLD: " "}, "ja"))
        self.assertEqual(self.text(), CATALOG)


if __name__ == "__main__":
    unittest.main()
