"""A screen, a keyboard and a mouse of the test's own: Xvfb and xdotool."""

import ctypes
import ctypes.util
import os
import re
import shutil
import struct
import subprocess
import time

WIDTH, HEIGHT = 1440, 900

# Only a failing test waits this long.
PATIENCE_SECONDS = 60


def wait_for(what, condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.05)
    return result


class Desk:
    def __init__(self, folder):
        for program in ("Xvfb", "xdotool"):
            if not shutil.which(program):
                raise AssertionError(f"{program} is needed to test the editor's window")
        self.frame_buffer = folder / "Xvfb_screen0"
        reading, writing = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
            + ["-fbdir", folder, "-nolisten", "tcp", "-noreset"],
            pass_fds=[writing],
        )
        os.close(writing)
        with os.fdopen(reading) as pipe:
            number = pipe.readline().strip()
        if not number:
            raise AssertionError(f"Xvfb ended with status {self.server.wait()}")
        self.environment = {**os.environ, "DISPLAY": f":{number}", "LC_ALL": "C.UTF-8"}
        for name in ("WAYLAND_DISPLAY", "XMODIFIERS", "MIEN_SCALE"):
            self.environment.pop(name, None)

    def close(self):
        self.server.terminate()
        self.server.wait()

    def connect(self):
        x11 = ctypes.CDLL(ctypes.util.find_library("X11") or "libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.environment["DISPLAY"].encode()))
        assert display, "cannot connect to Xvfb"
        return x11, display

    def make_keys_sticky(self):
        x11, display = self.connect()
        core_keyboard, sticky_keys = 0x100, 1 << 3
        x11.XkbChangeEnabledControls(display, core_keyboard, sticky_keys, sticky_keys)
        x11.XCloseDisplay(display)

    def add_keys(self, characters):
        """Gives each character a key for good.

        xdotool would lend it one for a moment, which a busy program can miss.
        """
        x11, display = self.connect()
        symbols = [0x1000000 + ord(character) for character in sorted(set(characters))]
        first_media_key = 208
        table = (ctypes.c_ulong * len(symbols))(*symbols)
        x11.XChangeKeyboardMapping(display, first_media_key, 1, table, len(symbols))
        x11.XCloseDisplay(display)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, encoding="utf-8")

    def press(self, *keys):
        self.xdotool("key", "--delay", 100, *keys).check_returncode()

    def type(self, text):
        self.xdotool("type", "--delay", 100, text).check_returncode()

    def click(self, x, y):
        self.xdotool("mousemove", x, y, "sleep", 0.1, "click", 1).check_returncode()

    def has_window(self, title_pattern):
        return self.xdotool("search", "--onlyvisible", "--name", title_pattern).returncode == 0

    def find(self, color, box, run=1, tolerance=0):
        """The topmost place in (left, top, right, bottom) with `run` such pixels side by side."""
        image = self.frame_buffer.read_bytes()
        header = struct.unpack_from(">25I", image)
        start, stride = header[0] + 12 * header[19], header[12]
        pixel = b"".join(
            rb"[\x%02x-\x%02x]" % (max(part - tolerance, 0), min(part + tolerance, 255))
            for part in color.to_bytes(3, "little")
        )
        wanted = re.compile(b"((?:....)*?)(?:%b.){%d}" % (pixel, run), re.DOTALL)
        left, top, right, bottom = box
        for y in range(top, bottom):
            row = image[start + y * stride + left * 4 : start + y * stride + right * 4]
            if found := wanted.match(row):
                return left + found.end(1) // 4, y
        return None
