"""Types into the real editor with real input methods and keyboard layouts."""

import subprocess
import unittest

import yaml
from desk import WIDTH
from window_test import COLOR, OUTLINE, TABS, EditorTest

# X11's numbers for keys, by their place on a US keyboard.
CAPS_LOCK, CONTROL, SHIFT, RIGHT_ALT = 66, 37, 50, 108
PLACE = dict(zip("1234567890-=", range(10, 22))) | dict(zip("qwertyuiop[]", range(24, 36)))
PLACE |= dict(zip("asdfghjkl;'", range(38, 49))) | dict(zip("zxcvbnm,./", range(52, 62)))


class KeyboardTest(EditorTest):
    def run_on_desk(self, *command):
        return subprocess.run(command, env=self.desk.environment, check=True, capture_output=True)

    def open_text(self):
        """Leaves the cursor after "Mara" in the band's text."""
        self.open_inn()
        self.desk.press("F8")
        self.see("the text field's focus", "accent", TABS, run=300)
        self.desk.type("Mara")
        self.see_title("inn* - Mien")

    def saved_text(self):
        return yaml.safe_load(self.file.read_bytes())["axes"]["sleepiness"]["bands"][1].get("text")

    def assert_saves(self, text, keys="ctrl+s"):
        self.desk.press(keys)
        self.wait_for("the save", self.saved_text)
        self.assertEqual(self.saved_text(), text)

    def assert_held_backspace_repeats(self):
        self.desk.type("abcdefgh")
        self.desk.xdotool("keydown", "BackSpace", "sleep", 2.5, "keyup", "BackSpace")
        self.desk.type("x")
        self.assert_saves("x")


class InputMethods(KeyboardTest):
    def open_with(self, engine):
        # uim serves no program whose locale is named C, and the machine may have no other.
        (self.folder / "en_US.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
        self.desk.environment |= {"XMODIFIERS": "@im=uim", "LC_ALL": "en_US.UTF-8"}
        for name in ("HOME", "XDG_RUNTIME_DIR", "LOCPATH"):
            self.desk.environment[name] = str(self.folder)
        self.method = subprocess.Popen(
            ["uim-xim", f"--engine={engine}"], env=self.desk.environment, stdout=subprocess.DEVNULL
        )
        self.addCleanup(self.method.wait)
        self.addCleanup(self.method.kill)
        servers = ("xprop", "-root", "XIM_SERVERS")
        self.wait_for("the input method", lambda: b"uim" in self.run_on_desk(*servers).stdout)
        self.open_text()

    def keys(self, words):
        self.desk.press(*words.split())

    def test_japanese(self):
        self.open_with("anthy-utf8")
        self.keys("shift+space n e k o Return")
        self.keys("i n u BackSpace Left Right Return")
        self.keys("s a Escape n e k o space Return")
        self.keys("Left BackSpace")
        self.assert_saves("Maraねこ猫")

    def test_chinese(self):
        self.open_with("py")
        self.keys("shift+space n i 1 h a o BackSpace o 1 m a Escape")
        self.assert_saves("Mara你好")

    def test_korean_passes_on_the_key_that_ends_a_syllable(self):
        self.open_with("byeoru")
        self.keys("shift+space g k s r m f space r k s BackSpace period s k Left e k")
        self.assert_saves("Mara한글 가.다나")

    def test_a_composition_is_shown_and_a_click_keeps_it(self):
        self.open_with("byeoru")
        self.desk.press("shift+space")
        _, card = self.desk.find(COLOR["accent"], TABS, run=300)
        left, top = self.desk.find(COLOR["accent"], (TABS[0], card + 4, *TABS[2:]), run=300)
        inside = (left, top + 8, left + 200, top + 24)
        self.see_no("any underline", "accent", inside, run=9)
        self.keys("g k s")
        self.see("the composition's underline", "accent", inside, run=9)
        self.desk.click(WIDTH // 2, 10)
        self.see_no("the field's focus", "accent", (left, top, TABS[2], top + 1), run=300)
        self.assert_saves("Mara한")

    def test_fast_typing_keeps_its_order(self):
        self.open_with("byeoru")
        self.desk.press("shift+space")
        self.desk.xdotool("type", "--delay", 5, "gksrmf, 12 rkskek. " * 5 + "0")
        self.assert_saves("Mara" + "한글, 12 가나다. " * 5 + "0")

    def test_keys_repeat_through_a_method(self):
        self.open_with("anthy-utf8")
        self.assert_held_backspace_repeats()

    def test_typing_goes_on_when_the_method_has_ended(self):
        self.open_with("anthy-utf8")
        self.method.kill()
        self.method.wait()
        self.desk.xdotool("sleep", 0.5)
        self.desk.type("h")
        self.assert_saves("Marah")


class Layouts(KeyboardTest):
    def use_layout(self, *words):
        self.run_on_desk("setxkbmap", *words)

    def strike(self, *keys):
        """Holds keys down in order, and lets them go. A letter or a sign stands for its place."""
        codes = [PLACE.get(key, key) for key in keys]
        words = [word for code in codes for word in ("keydown", code)]
        words += [word for code in reversed(codes) for word in ("keyup", code)]
        self.desk.xdotool(*words).check_returncode()

    def see_saved(self, text):
        self.wait_for(f"{text} to be saved", lambda: self.saved_text() == text)

    def test_keys_repeat(self):
        self.open_text()
        self.assert_held_backspace_repeats()

    def test_caps_lock_as_ctrl(self):
        self.open_text()
        self.use_layout("-option", "ctrl:swapcaps")
        self.strike(CAPS_LOCK, "s")
        self.see_saved("Mara")

    def test_sticky_keys(self):
        self.open_text()
        self.desk.make_keys_sticky()
        for key in (SHIFT, "a", "b", CONTROL, "s"):
            self.strike(key)
        self.see_saved("MaraAb")

    def test_dead_keys_compose_and_altgr_type_and_do_nothing_else(self):
        self.open_text()
        self.use_layout("de", "-option", "compose:caps")
        # AltGr+Q is @, where Ctrl+Q would quit.
        for keys in ["=", "e", [CAPS_LOCK], "o", "c", [RIGHT_ALT, "q"], [CONTROL, "s"]]:
            self.strike(*keys)
        self.see_saved("Maraé©@")

    def test_letters_follow_a_latin_layout_and_otherwise_their_place(self):
        self.open_text()
        self.desk.press("Return")
        for layout, undo, redo, save in [
            (["de"], "y", "z", "s"),
            (["fr"], "w", "y", "s"),
            (["us", "dvorak"], "/", "t", ";"),
            (["ru", "-variant", ""], "z", "y", "s"),
        ]:
            self.use_layout(*layout)
            for key, text in [(redo, "Mara"), (undo, None), (redo, "Mara")]:
                self.strike(CONTROL, key)
                self.strike(CONTROL, save)
                self.see_saved(text)

    def test_zooming(self):
        def size():
            """The menu bar grows, and pushes the outline down."""
            return (self.desk.find(COLOR["pane"], (20, 0, 200, OUTLINE[3]), run=100) or (0, 0))[1]

        self.open_inn()
        actual = size()
        keypad_plus, keypad_minus, keypad_0 = 86, 82, 90
        for layout, larger, smaller, reset in [
            ("us", ["="], ["-"], ["0"]),
            ("us", [keypad_plus], [keypad_minus], [keypad_0]),
            ("fr", [SHIFT, "="], ["6"], [SHIFT, "0"]),
            ("fr", ["="], ["6"], ["0"]),
            ("de", ["]"], ["/"], ["0"]),
            ("ch", [SHIFT, "1"], ["/"], ["0"]),
        ]:
            self.use_layout(layout)
            for keys, sign in [(larger, 1), (reset, 0), (smaller, -1), (reset, 0)]:
                self.strike(CONTROL, *keys)
                self.wait_for(
                    f"the zoom of {keys} on {layout}",
                    lambda sign=sign: (size() > actual) - (size() < actual) == sign,
                )


if __name__ == "__main__":
    unittest.main()
