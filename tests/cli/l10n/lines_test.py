"""Lines, the forms of names and facts, on their way to a translator and back."""

import unittest

from exchange import ExchangeTest

CATALOG = """\
languages: [en, ru]
facts: {debt: integer}
lines:
  greet:
    owing:
      when: debt > 0
      note: Sourly.
      text: "{target} owes {debt, plural, one {# coin} other {# coins}}."
characters:
  ada: {language: ru}
  boris: {subject: Boris}
"""
PLAY = """\
catalog: c.yaml
cast: {ada: ada, boris: boris}
steps:
  - set: {ada.debt: 22}
  - {say: ada.greet, toward: boris}
  - expect: {ada: {line: {text: С Бориса 22 монеты.}}}
"""
OWING = "lines.greet.owing.text"
RUSSIAN = "С {target, form, genitive} {debt, plural, one {# монета} few {# монеты} other {# монет}}."


class Lines(ExchangeTest):
    def setUp(self):
        super().setUp()
        self.write("c.yaml", CATALOG)

    def test_a_line_comes_with_its_id_condition_and_note(self):
        note = next(row[3] for row in self.rows("ru") if row[0] == OWING)
        for part in ("greet.owing", "debt > 0", "Sourly."):
            self.assertIn(part, note)

    def test_a_form_that_a_translation_uses_gets_an_entry_for_each_name(self):
        self.translate({OWING: RUSSIAN, "characters.boris.subject": "Борис"}, "ru")
        self.assertEqual(self.translations("ru")["characters.boris.subject.genitive"], "")
        self.translate({"characters.boris.subject.genitive": "Бориса"}, "ru")
        self.assertEqual(self.translations("ru")["characters.boris.subject"], "Борис")
        self.write("play.scenario.yaml", PLAY)
        self.mien("test", "play.scenario.yaml")

    def test_a_translation_that_reads_no_fact_of_the_catalog_is_skipped(self):
        self.assertIn("dept", self.translate({OWING: "{target}: {dept}"}, "ru"))
        self.assertEqual(self.text(), CATALOG)


if __name__ == "__main__":
    unittest.main()
