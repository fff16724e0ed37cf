"""Opens pages of `mien simulate` in headless Chromium, and leaves screenshots in a folder.

The arguments are `mien`, the browser and that folder. `./dev browser` runs it.
"""

import os
import subprocess
import sys
import tempfile
import unittest
from html.parser import HTMLParser
from pathlib import Path

MIEN, BROWSER, FOLDER = sys.argv[1], sys.argv[2], Path(sys.argv[3]).resolve()
ROOT = Path(__file__).resolve().parents[3]


def browse(page, *flags):
    """What Chromium prints for a local page. It is allowed to look up no host."""
    # Its sandbox does not start for root.
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory() as profile:
        words = [BROWSER, "--headless", "--disable-gpu", "--enable-logging=stderr", *sandbox]
        words += ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        words += [f"--user-data-dir={profile}", *flags, page.as_uri()]
        return subprocess.run(words, capture_output=True, encoding="utf-8", timeout=120, check=True)


class Page(unittest.TestCase):
    def open(self, scenario, status):
        """The names of the elements and attributes in the browser's tree, and its texts."""
        page = FOLDER / (scenario.name.split(".")[0] + ".html")
        words = [MIEN, "simulate", scenario, "--seeds", "8", "--html", page]
        self.assertEqual(subprocess.run(words, stdout=subprocess.DEVNULL).returncode, status)
        shown = browse(page, "--dump-dom")
        # A bad SVG attribute and a blocked request are both told there.
        self.assertNotIn("CONSOLE", shown.stderr)
        browse(page, f"--screenshot={page.with_suffix('.png')}", "--window-size=1366,2000")
        names, texts = [], []
        parser = HTMLParser()
        parser.handle_starttag = lambda tag, attributes: names.extend([tag, *dict(attributes)])
        parser.handle_data = texts.append
        parser.feed(shown.stdout)
        self.assertEqual(texts.count(scenario.name), 2, "the title and the heading")
        self.assertIn("The most used of each capacity", texts)
        return names, texts

    def test_markup_stays_text(self):
        names, texts = self.open(ROOT / "tests/cli/simulate/markup.scenario.yaml", 1)
        self.assertFalse({"script", "img", "u", "onerror", "src", "href"} & set(names))
        self.assertIn("<img src=x onerror=document.title=1>", texts)
        self.assertIn("</table><script>document.title=2</script> &amp; <!--", texts)
        self.assertTrue(any(text.startswith('</svg><u>"Bo"</u> toward player') for text in texts))

    def test_the_colony_has_a_plot_of_each_axis(self):
        names, _ = self.open(ROOT / "samples/colony/scenarios/soak.scenario.yaml", 0)
        self.assertEqual(names.count("polyline"), 5)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
