"""Compiles the public headers after the macros of Xlib and of <windows.h>.

Usage: headers_test.py CXX_COMPILER

./dev portable windows does so after the real <windows.h>.
"""

import re
import subprocess
import sys
import unittest
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[3] / "runtime/include"
CXX = sys.argv[1]
HEADERS = sorted(INCLUDE.glob("mien/*.h*"))
MIEN = "".join(f"#include <mien/{path.name}>\n" for path in HEADERS)
# libstdc++ has not been written for these macros, so it comes before them.
STANDARD = "".join(re.findall(r"^#include <\w+>\n", "".join(path.read_text() for path in HEADERS), re.M))
WINDOWS = """
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define near
#define far
#define small char
#define hyper long long
#define interface struct
"""
XLIB = "#include <X11/Xlib.h>\n"


def errors_of(source, *flags):
    command = [CXX, "-std=c++20", f"-I{INCLUDE}", "-Wall", "-Wextra", "-Werror", *flags, "-xc++", "-"]
    return subprocess.run(command, input=source, capture_output=True, text=True).stderr


class Headers(unittest.TestCase):
    def test_they_compile_after_the_macros_of_windows_with_no_exceptions(self):
        self.assertGreater(len(HEADERS), 20)
        self.assertEqual(errors_of(STANDARD + WINDOWS + MIEN, "-fsyntax-only", "-fno-exceptions"), "")

    def test_the_first_error_after_xlib_names_a_remedy_that_works(self):
        remedy = re.search(r"(#undef Status), then (typedef int Status;)", errors_of(XLIB + MIEN, "-E"))
        self.assertTrue(remedy)
        more_of_x = "#include <X11/Xutil.h>\nmien::Status status;\n"
        self.assertEqual(errors_of(f"{XLIB}{remedy[1]}\n{remedy[2]}\n{MIEN}{more_of_x}", "-fsyntax-only"), "")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
