"""A small catalog, and a translator's moves on it."""

import csv
import io

from program import ProgramTest

WARM = "axes.trust.bands.warm.text"
COLD = "axes.trust.bands.cold.text"
COLUMNS = ["key", "source", "translation", "note"]
CATALOG = """\
languages: [en, de, ja] # ours
axes:
  trust:
    kind: relationship
    note: Earned slowly.
    range: [0, 2]
    bands:
      - id: cold
        range: [0, 1]
        text: is wary # for now
      - id: warm
        range: [1, 2]
        note: Not romantic.
        text:
          en: likes {target}
          ja: "{target}が好きだ"
characters:
  mara: {subject: Mara}
"""


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


class ExchangeTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("c.yaml", CATALOG)

    def text(self, name="c.yaml"):
        return (self.folder / name).read_bytes().decode()

    def export(self, name="out.csv", language="de", catalog="c.yaml"):
        self.mien("l10n", "export", catalog, "--language", language, "-o", name)
        return self.text(name)

    def rows(self, language="de", catalog="c.yaml"):
        text = self.export(language=language, catalog=catalog)
        return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline="")))

    def translations(self, language="de", catalog="c.yaml"):
        return {row[0]: row[2] for row in self.rows(language, catalog)[1:]}

    def take(self, content, *flags, name="de.csv", status=0, catalog="c.yaml", **options):
        (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        result = self.mien("l10n", "import", catalog, name, *flags, status=status, **options)
        if status == 0:
            self.assertEqual(result.stderr, "")
        return result.stdout + result.stderr

    def translate(self, texts, language="de", **options):
        rows = [["key", "translation"], *texts.items()]
        return self.take(table(rows), "--language", language, **options)
