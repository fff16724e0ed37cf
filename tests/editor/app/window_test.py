"""Uses the real editor as a designer does: by keys and clicks, and by looking at its window."""

import os
import re
import resource
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from desk import HEIGHT, PATIENCE_SECONDS, WIDTH, Desk, wait_for

EDITOR = os.path.abspath(os.environ["MIEN_EDITOR"])
MIEN = os.path.abspath(os.environ["MIEN"])
THEME = (Path(__file__).resolve().parents[3] / "editor/ui/theme.cpp").read_text("utf-8")
COLOR = {name: int(rgb, 16) for name, rgb in re.findall(r"\.(\w+) = opaque\((\w+)\)", THEME)}

# Parts of the window at its first size, as (left, top, right, bottom).
PROBLEMS = (270, 700, 1010, 868)
TABS = (270, 90, 1010, 860)
OUTLINE = (10, 40, 255, 860)
OUTLINE_FOOT = (20, 865, 200, 866)
STATUS = (0, 872, 200, 900)
NOTICES = (1020, 700, 1440, 870)
MIDDLE = (400, 150, 1040, 700)
WHOLE = (0, 0, WIDTH, HEIGHT)

CATALOG = """\
# The inn's catalog.  Two spaces, and a comment that must survive.
languages: ['ja']

axes:
  sleepiness:   # so must this one
    kind: need
    range: [0, 100]
    bands:
      - {id: rested, range: [0, 60], mention: never}
      # Yawning starts here.
      - id: drowsy
        range: [60, 100]
"""
JAPANESE = "あくびが止まらない"


class EditorTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="mien-test-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.desk = Desk(self.folder)
        self.addCleanup(self.desk.close)
        self.desk.add_keys(JAPANESE)
        self.file = self.folder / "inn/catalog.yaml"
        self.file.parent.mkdir()
        self.file.write_bytes(CATALOG.encode())

    def start(self, *arguments):
        homes = {"HOME": "", "XDG_STATE_HOME": "state", "XDG_CONFIG_HOME": "config"}
        environment = {name: str(self.folder / path) for name, path in homes.items()}
        environment = self.desk.environment | environment
        self.editor = subprocess.Popen([EDITOR, *arguments], env=environment)
        self.addCleanup(self.editor.wait)
        self.addCleanup(self.editor.kill)
        self.wait_for("a window", lambda: self.desk.has_window("Mien$"))
        # With no window manager, the keys go to the window under the pointer.
        self.desk.xdotool("mousemove", 700, 10)

    def open_inn(self):
        self.start(self.file.parent)
        self.see("the warning that a band has no text", "warning", PROBLEMS)

    def wait_for(self, what, condition):
        try:
            return wait_for(what, condition)
        except AssertionError as failure:
            picture = shutil.copy(self.desk.frame_buffer, Path.cwd() / f"{self.id()}.xwd")
            raise AssertionError(f"{failure}; the screen is in {picture}") from None

    def see(self, what, color, box, run=1, tolerance=0):
        return self.wait_for(what, lambda: self.desk.find(COLOR[color], box, run, tolerance))

    def see_no(self, what, color, box, run=1):
        self.wait_for(f"the end of {what}", lambda: not self.desk.find(COLOR[color], box, run))

    def see_dialog(self):
        self.see_no("the undimmed window", "pane", OUTLINE_FOOT)
        self.see("a dialog's answers", "border", MIDDLE, run=400)

    def see_no_dialog(self):
        self.see("the undimmed window", "pane", OUTLINE_FOOT)

    def see_title(self, title):
        self.wait_for(f"the title {title}", lambda: self.desk.has_window(f"^{re.escape(title)}$"))

    def see_exit(self):
        self.assertEqual(self.editor.wait(PATIENCE_SECONDS), 0)

    def add_axis(self, name):
        self.desk.press("ctrl+shift+n")
        self.see_dialog()
        self.desk.type(name)
        self.desk.press("Return")
        self.see_no_dialog()

    def show_source(self):
        self.desk.press("ctrl+3")
        self.see("the source's ground", "sunken", (900, 600, 960, 601), run=50)

    def open_inn_and_change_it(self):
        self.open_inn()
        self.add_axis("thirst")
        self.see_title("inn* - Mien")

    def assert_saved_with_thirst(self):
        self.assertRegex(self.file.read_text("utf-8"), f"^{re.escape(CATALOG)}\n?  thirst:\n")


class WindowTest(EditorTest):
    def test_a_gap_is_seen_and_fixed_and_japanese_is_saved(self):
        self.open_inn()
        self.assertIsNone(self.desk.find(COLOR["error"], WHOLE))

        # The source view opens on the axis's name, and the lower band ends 4 lines below it.
        self.show_source()
        self.desk.press(*["Down"] * 4, "End", *["Left"] * len("0], mention: never}"), "shift+Left")
        self.desk.type("4")
        self.see("the gap among the problems", "error", PROBLEMS)
        self.see("the axis's mark in the outline", "error", OUTLINE)
        self.see_title("inn* - Mien")

        x, y = self.see("the button that closes the gap", "accent", PROBLEMS, run=40, tolerance=30)
        self.desk.click(x + 20, y + 10)
        self.see_no("the gap", "error", WHOLE)

        self.desk.press("ctrl+1", "F8")
        self.see("the text field's focus", "accent", TABS, run=300)
        self.desk.type(JAPANESE)
        self.see("the empty list of problems", "success", PROBLEMS)
        self.assertEqual(self.file.read_bytes(), CATALOG.encode())

        self.desk.press("ctrl+s")
        self.see_title("inn - Mien")
        expected = CATALOG.replace("60", "40") + f"        text: {JAPANESE}\n"
        self.assertEqual(self.file.read_bytes().decode(), expected)

    def test_quitting_asks_about_unsaved_work_and_can_be_cancelled(self):
        self.open_inn_and_change_it()
        self.desk.press("ctrl+q")
        self.see_dialog()
        self.desk.press("Escape")
        self.see_no_dialog()
        self.assertEqual(self.file.read_bytes(), CATALOG.encode())

        self.desk.press("ctrl+q")
        self.see_dialog()
        self.desk.press("Return")
        self.see_exit()
        self.assert_saved_with_thirst()

    def test_quitting_works_while_the_source_has_the_keyboard(self):
        self.open_inn()
        self.show_source()
        self.desk.type("deep_")
        self.desk.press("ctrl+q")
        self.see_dialog()
        self.desk.press("Return")
        self.see_exit()
        self.assertEqual(self.file.read_text("utf-8"), CATALOG.replace("sleep", "deep_sleep"))

    def test_a_change_from_outside_is_asked_about_and_can_be_taken(self):
        self.open_inn_and_change_it()
        self.file.write_bytes(CATALOG.encode() + b"        text: yawns\n")
        self.see_dialog()
        self.desk.press("ctrl+l")
        self.see("the mended catalog", "success", STATUS)
        self.see_title("inn - Mien")

    def test_work_that_was_given_up_is_neither_saved_nor_offered_again(self):
        self.open_inn_and_change_it()
        self.desk.press("ctrl+q")
        self.see_dialog()
        self.desk.press("ctrl+d")
        self.see_exit()
        self.assertEqual(self.file.read_bytes(), CATALOG.encode())

        # A question would dim the warning, and would take the keys.
        self.open_inn()
        self.desk.press("ctrl+q")
        self.see_exit()

    def test_a_failed_save_is_shown_and_keeps_the_catalog_open(self):
        self.open_inn_and_change_it()
        limits = resource.prlimit(self.editor.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.editor.pid, resource.RLIMIT_FSIZE, (16, limits[1]))
        self.desk.press("ctrl+q")
        self.see_dialog()
        self.desk.press("Return")
        self.see_no_dialog()
        self.see("the notice of failure", "error", NOTICES)
        self.see_title("inn* - Mien")
        self.assertEqual(self.file.read_bytes(), CATALOG.encode())

        resource.prlimit(self.editor.pid, resource.RLIMIT_FSIZE, limits)
        self.desk.press("ctrl+s")
        self.see_title("inn - Mien")
        self.assert_saved_with_thirst()

    def test_unsaved_work_is_restored_after_the_editor_is_killed(self):
        self.open_inn_and_change_it()
        state = self.folder / "state"

        def has_a_copy():
            search = ["grep", "-rq", "--exclude=.*", "--exclude=*.tmp*", "thirst", state]
            return subprocess.run(search, stderr=subprocess.DEVNULL).returncode == 0

        self.wait_for("a recovery copy", has_a_copy)
        self.editor.kill()
        self.editor.wait()
        self.wait_for("the window's end", lambda: not self.desk.has_window("Mien$"))
        self.assertEqual(self.file.read_bytes(), CATALOG.encode())

        self.start(self.file.parent)
        self.see_dialog()
        self.desk.press("Return")
        self.see_title("inn* - Mien")
        self.see_no_dialog()
        self.desk.press("ctrl+s")
        self.see_title("inn - Mien")
        self.assert_saved_with_thirst()

    def test_a_catalog_made_from_nothing_builds_as_on_the_command_line(self):
        self.start()
        self.see("the start screen", "accent", MIDDLE)
        self.desk.press("ctrl+n")
        self.see_dialog()
        self.desk.type("farm")
        self.desk.press("Down", "Return")
        self.see_title("farm - Mien")
        self.see_no_dialog()
        self.add_axis("joy")
        self.see_title("farm* - Mien")
        self.desk.press("ctrl+s")
        self.see_title("farm - Mien")

        self.desk.press("ctrl+b")
        self.see_dialog()
        self.desk.press("Return")
        self.wait_for("the blob", (self.folder / "farm.mien").exists)
        build = [MIEN, "build", "--strict", "farm", "-o", "cli.mien"]
        subprocess.run(build, cwd=self.folder, check=True)
        blob = (self.folder / "farm.mien").read_bytes()
        self.assertIn(b"feels great joy", blob)
        self.assertEqual(blob, (self.folder / "cli.mien").read_bytes())


class FlagsTest(unittest.TestCase):
    def test_flags_need_no_display_and_a_missing_display_is_explained(self):
        environment = {k: v for k, v in os.environ.items() if not k.endswith("DISPLAY")}
        for arguments, status, said in [
            (["--help"], 0, "Usage: mien-editor [CATALOG]"),
            (["--version"], 0, "mien-editor 0."),
            (["--halp"], 2, "--halp is not a flag"),
            (["inn", "farm"], 2, "one catalog at a time"),
            (["inn", "--journal"], 2, "needs a file"),
            (["--journal", "a.journal"], 2, "needs a catalog"),
            ([], 2, "no display"),
        ]:
            with self.subTest(arguments=arguments):
                result = subprocess.run(
                    [EDITOR, *arguments],
                    env=environment,
                    capture_output=True,
                    encoding="utf-8",
                    timeout=PATIENCE_SECONDS,
                )
                self.assertEqual(result.returncode, status)
                self.assertIn(said, result.stderr if status else result.stdout)


if __name__ == "__main__":
    unittest.main()
