"""Unpacks the zip of the Windows tools outside the checkout, and uses them under Wine.

$MIEN_ZIP is the zip, $MIEN the Linux build that they must agree with, and $MIEN_WINE_FOLDER the
folder that Wine keeps its Windows in.
"""

import ctypes
import json
import os
import pty
import re
import select
import shutil
import subprocess
import sys
import tempfile
import tty
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
# Neither Windows-1252 nor any other one code page of old has all these letters.
SCRATCH = tempfile.TemporaryDirectory(prefix="mien Zoë 村 деревня ")
tempfile.tempdir = SCRATCH.name
shutil.unpack_archive(os.environ["MIEN_ZIP"], Path(SCRATCH.name, "zip"))
[TOOLS] = Path(SCRATCH.name, "zip").iterdir()
os.environ["MIEN_EDITOR"] = str(TOOLS / "mien-editor.exe")
sys.path += [str(ROOT / "tests" / folder) for folder in ("cli", "cli/model", "editor/app")]

import keyboard_test
import window_test
from desk import HEIGHT, PATIENCE_SECONDS, WIDTH
from program import MIEN, WITH_ERROR, ProgramTest
from stand_in import completion, serve

# Under Wine the window is 16 pixels shorter than on Linux.
window_test.OUTLINE_FOOT = (20, 849, 200, 850)
window_test.STATUS = (0, 856, 200, 884)

PREFIX = Path(os.environ["MIEN_WINE_FOLDER"]).resolve()
WINE = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    "LC_ALL": "C.UTF-8",
}
NO_DISPLAY = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | WINE


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in found}


def end_wine():
    """Ends the programs of this test's own Wine."""
    subprocess.run(["wineserver", "--kill"], env=NO_DISPLAY)
    subprocess.run(["wineserver", "--wait"], env=NO_DISPLAY, check=True)


def start_wine():
    """Otherwise its services would start with the first program, and keep that one's pipes open."""
    PREFIX.mkdir(parents=True, exist_ok=True)
    subprocess.run(["wineserver", "--persistent"], env=NO_DISPLAY, check=True)
    subprocess.run(["wine", "wineboot"], env=NO_DISPLAY, check=True)


def tearDownModule():
    SCRATCH.cleanup()


class Contents(unittest.TestCase):
    def test_the_programs_need_only_what_windows_has(self):
        own = "advapi32 bcrypt crypt32 dwrite gdi32 imm32 kernel32 msvcrt opengl32 shell32 user32"
        for program in ("mien.exe", "mien-editor.exe"):
            dump = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", TOOLS / program])
            needed = re.findall(r"dll name: (.*)\.dll", dump.decode().lower())
            self.assertIn("kernel32", needed)
            self.assertLessEqual(set(needed), {*own.split(), "ws2_32"})

    def test_the_notices_are_there(self):
        notices = (TOOLS / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
        for words in ("END OF TERMS AND CONDITIONS", "cjdict", "Daniel Stenberg", "Lockless"):
            self.assertIn(words, notices)


class CommandLine(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.addClassCleanup(end_wine)
        start_wine()

    def setUp(self):
        super().setUp()
        self.village = shutil.copytree(TOOLS / "village", self.folder / "마을")

    def exe(self, *arguments, status=0, **options):
        command = ["wine", TOOLS / "mien.exe", *arguments]
        options = {"env": NO_DISPLAY, "capture_output": True, "cwd": self.folder} | options
        result = subprocess.run(command, timeout=10 * PATIENCE_SECONDS, **options)
        self.assertEqual(result.returncode, status, (arguments, result.stdout, result.stderr))
        return (result.stdout + result.stderr).decode()

    def assert_builds_as_on_linux(self, catalog, on_linux):
        self.exe("build", catalog, "-o", "新しい\\村.mien")
        self.mien("build", on_linux, "-o", "linux.mien")
        blob = (self.folder / "新しい/村.mien").read_bytes()
        self.assertEqual(blob, (self.folder / "linux.mien").read_bytes())

    def test_the_village_builds_to_the_same_bytes_however_it_is_named(self):
        for name in ("마을", ".\\마을\\", on_windows(self.village)):
            with self.subTest(name):
                self.assert_builds_as_on_linux(name, self.village)

    def test_the_line_ends_of_a_checkout_on_windows_change_no_byte(self):
        for file in self.village.glob("*.yaml"):
            file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
        self.assert_builds_as_on_linux("마을", TOOLS / "village")

    def test_the_scenarios_of_the_village_and_of_the_tests_pass(self):
        shutil.copytree(ROOT / "tests/cases", self.folder / "cases")
        said = self.exe("test", "마을", "cases")
        self.assertRegex(said, r"\n\d{3,} passed, 0 failed\n$")
        self.assertEqual(said, self.mien("test", "마을", "cases").stdout)

    def test_commands_print_what_they_do_on_linux(self):
        scenario = min(self.village.glob("scenarios/*")).relative_to(self.folder).as_posix()
        self.write("壊れた.yaml", WITH_ERROR)
        for status, *arguments in [
            (0, "dump", "마을"),
            (0, "run", scenario),
            (0, "simulate", scenario, "--seeds=4", "--json"),
            (0, "schema", "catalog"),
            (1, "check", "壊れた.yaml"),
            (2, "check", "ない"),
        ]:
            with self.subTest(arguments):
                linux = self.mien(*arguments, status=status)
                self.assertEqual(self.exe(*arguments, status=status), linux.stdout + linux.stderr)

    def test_a_translation_goes_out_and_comes_back_as_on_linux(self):
        twin = shutil.copytree(self.village, self.folder / "twin")
        self.exe("l10n", "export", "마을", "--language=ko", "-o", "한국어.po")
        self.mien("l10n", "export", twin, "--language=ko", "-o", "linux.po")
        sheet = (self.folder / "한국어.po").read_text("utf-8")
        self.assertEqual(sheet, (self.folder / "linux.po").read_text("utf-8"))

        blank = 'msgid "keeps yawning"\nmsgstr ""'
        self.write("한국어.po", sheet.replace(blank, blank[:-1] + '계속 하품한다"'))
        self.exe("l10n", "import", "마을", "한국어.po")
        self.mien("l10n", "import", twin, "한국어.po")
        self.assertIn("계속 하품한다", (self.village / "needs.yaml").read_text("utf-8"))
        self.assertEqual(files_in(self.village), files_in(twin))

    def test_a_new_catalog_passes_and_its_next_steps_are_quoted_for_windows(self):
        self.assertIn('mien test "宿 屋"', self.exe("new", "宿 屋"))
        self.exe("new", on_windows(self.folder / "二/軒"))
        self.assertIn("2 passed", self.exe("test", "宿 屋", "二"))

    def test_a_depfile_leaves_the_colon_of_a_drive_alone(self):
        self.exe("build", on_windows(self.village), "-o", "a.mien", "--depfile", "a.d")
        rule = (self.folder / "a.d").read_text("utf-8")
        self.assertRegex(rule, r"\n  Z:/.*/마을/needs.yaml \\\n")

    def test_a_network_path_is_refused_and_not_taken_for_one_on_this_drive(self):
        twin = "\\" + on_windows(self.village).removeprefix("Z:")
        self.assertIn("needs a drive letter", self.exe("check", twin, status=2))

    def test_a_chat_on_a_console_is_typed_and_shown_in_any_script(self):
        heard = []

        def answer(request):
            heard.append(request.body["messages"][-1]["content"])
            return completion(json.dumps({"say": "Привет", "action": None}))

        ours, theirs = pty.openpty()
        tty.setraw(theirs)
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)

        def see(text):
            shown = b""
            while text.encode() not in shown:
                self.assertTrue(select.select([ours], [], [], PATIENCE_SECONDS)[0], shown)
                shown += os.read(ours, 4096)

        with serve(answer) as url:
            command = ["wine", TOOLS / "mien.exe", "chat", "마을", "--character=mara", "--url", url]
            streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
            chat = subprocess.Popen(command, cwd=self.folder, env=NO_DISPLAY, **streams)
            self.addCleanup(chat.wait)
            self.addCleanup(chat.kill)
            see(">")
            os.write(ours, "Здравствуй\r".encode())
            see("Привет")
            os.write(ours, b"/quit\r")
            self.assertEqual(chat.wait(PATIENCE_SECONDS), 0)
        self.assertIn('"Здравствуй"', heard[0])

    def test_the_editor_prints_its_version_into_a_pipe(self):
        command = ["wine", TOOLS / "mien-editor.exe", "--version"]
        said = subprocess.check_output(command, env=NO_DISPLAY, timeout=PATIENCE_SECONDS)
        self.assertEqual(said.split()[1].decode(), self.mien("--version").stdout.split()[1])


class Editor(window_test.WindowTest, keyboard_test.KeyboardTest):
    """All that the editor's window is tested for on Linux, and the village."""

    def setUp(self):
        super().setUp()
        self.addCleanup(end_wine)
        # Wine drops keys that it does not know, so the Japanese goes onto the shifted top row.
        pairs = list(zip("qwertyuiop", sorted(set(window_test.JAPANESE))))
        symbols = [code for key, letter in pairs for code in (ord(key), 0x1000000 + ord(letter))]
        x11, display = self.desk.connect()
        key_q, table = 24, (ctypes.c_ulong * len(symbols))(*symbols)
        x11.XChangeKeyboardMapping(display, key_q, 2, table, len(pairs))
        x11.XCloseDisplay(display)

    def start(self, *arguments):
        # Wine gives a program WINEHOME as HOME.
        homes = {"WINEHOME": "", "XDG_STATE_HOME": "state", "XDG_CONFIG_HOME": "config"}
        environment = {name: on_windows(self.folder / path) for name, path in homes.items()}
        command = ["wine", window_test.EDITOR, *map(on_windows, arguments)]
        self.editor = subprocess.Popen(command, env=WINE | self.desk.environment | environment)
        self.addCleanup(self.editor.wait)
        self.addCleanup(self.editor.kill)
        self.wait_for("a window", lambda: self.desk.has_window("Mien$"))
        # Wine leaves room for a frame, which nothing here draws.
        window = ("search", "--onlyvisible", "--name", "Mien$")
        self.first_place = self.desk.xdotool(*window, "getwindowgeometry", "--shell").stdout
        self.desk.xdotool(*window, "windowmove", 0, 0, "windowsize", WIDTH, HEIGHT, "windowfocus")
        self.desk.xdotool("mousemove", 700, 10)

    def test_the_village_is_opened_edited_saved_and_built(self):
        village = shutil.copytree(TOOLS / "village", self.folder / "村")
        before = files_in(village)
        self.start(village)
        self.see_title("村 - Mien")
        self.see("the village with no problem", "success", window_test.STATUS)
        place = {key: int(value) for key, value in re.findall(r"(\w+)=(.+)", self.first_place)}
        self.assertLessEqual(place["X"] + place["WIDTH"], WIDTH)
        self.assertLessEqual(place["Y"] + place["HEIGHT"], HEIGHT)

        self.show_source()
        self.desk.press("ctrl+End")
        self.desk.type(f"# {window_test.JAPANESE}")
        self.see_title("村* - Mien")
        self.desk.press("ctrl+s")
        self.see_title("村 - Mien")
        [changed] = [name for name in before if (village / name).read_bytes() != before[name]]
        added = f"# {window_test.JAPANESE}".encode()
        self.assertEqual((village / changed).read_bytes(), before[changed] + added)

        self.desk.press("ctrl+b")
        self.see_dialog()
        self.desk.press("Return")
        self.wait_for("the blob", (self.folder / "村.mien").exists)
        subprocess.run([MIEN, "build", village, "-o", self.folder / "linux.mien"], check=True)
        blob = (self.folder / "村.mien").read_bytes()
        self.assertEqual(blob, (self.folder / "linux.mien").read_bytes())

    def test_japanese_is_composed_with_an_input_method(self):
        """Wine passes uim's work on in the messages that an input method of Windows sends."""
        keyboard_test.InputMethods.open_with(self, "anthy-utf8")
        self.desk.press(*"shift+space n e k o Return i n u BackSpace Return".split())
        self.desk.press(*"n e k o space Return".split())
        self.assert_saves("Maraねこい猫")

    def test_a_failed_save_is_shown_and_keeps_the_catalog_open(self):
        """Windows has no limit on file size. A file that is not checked out fails as well."""
        self.open_inn_and_change_it()
        self.file.chmod(0o444)
        self.desk.press("ctrl+s")
        self.see("the notice of failure", "error", window_test.NOTICES)
        self.see_title("inn* - Mien")
        self.assertEqual(self.file.read_text("utf-8"), window_test.CATALOG)

        self.file.chmod(0o644)
        self.desk.press("ctrl+s")
        self.see_title("inn - Mien")
        self.assert_saved_with_thirst()


if __name__ == "__main__":
    unittest.main()
