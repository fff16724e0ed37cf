"""What holds for every call of the C API. Usage: promises_test.py C_COMPILER FLAGS SHARED_LIBRARY"""

import re
import runpy
import shlex
import subprocess
import sys
import unittest
from pathlib import Path

import interface

LIBRARY = Path(sys.argv[3])
COMPILER = [sys.argv[1], *shlex.split(sys.argv[2])]
LINKED = [*COMPILER, LIBRARY, f"-Wl,-rpath,{LIBRARY.parent}"]
BASELINE = interface.BASELINE.read_text().splitlines()


class Promises(unittest.TestCase):
    def test_nothing_in_the_baseline_has_changed_and_all_that_is_new_is_in_it(self):
        current = interface.interface(COMPILER)
        self.assertEqual(interface.broken_promises(BASELINE, current), [])
        new = [line for line in current if line not in BASELINE]
        self.assertEqual(new, [], "to promise these for good, run tests/release/c_api/interface.py")

    def test_only_growth_at_the_end_is_allowed(self):
        old = ["function f int(int)", "number A 1", "growing g 16", "field g.a 8 int", "fixed p 8"]

        def after(*changes):
            text = "\n".join(old)
            for before, now in changes:
                text = text.replace(before, now)
            return interface.broken_promises(old, text.splitlines())

        self.assertEqual(after(("g 16", "g 24\nfield g.b 16 int"), ("A 1", "A 1\nnumber B 2")), [])
        for change in [
            ("f int(int)", "f int(long)"),
            ("A 1", "A 2"),
            ("g 16", "g 8"),
            ("g.a 8", "g.a 4"),
            ("g 16", "g 16\nfield g.b 12 int"),
            ("p 8", "p 16"),
        ]:
            self.assertTrue(after(change), change)

    def test_the_shared_library_exports_what_is_declared_and_nothing_else(self):
        table = subprocess.check_output(["nm", "--dynamic", "--defined-only", LIBRARY], text=True)
        exported = sorted(line.split()[-1] for line in table.splitlines())
        self.assertEqual(exported, sorted(name for name, _, _ in interface.functions()))

    def test_each_call_takes_null_and_zero_for_everything(self):
        body, statuses = [], []
        for name, result, types in interface.functions():
            zeros = ", ".join("NULL" if "*" in each else f"({each}){{0}}" for each in types)
            if result == "mien_status":
                statuses.append(name)
                body.append(f'printf("{name} %s\\n", mien_status_name({name}({zeros})));')
            else:
                body.append(f"{name}({zeros});")
        self.assertGreater(len(statuses), 50)
        printed = interface.run_c("\n".join(body), LINKED).splitlines()
        self.assertEqual(printed, [f"{name} bad_call" for name in statuses])

    def test_c_has_a_number_for_each_status(self):
        printed = interface.run_c("for (unsigned n = 0; n < 999; ++n) puts(mien_status_name(n));", LINKED)
        named = {f"MIEN_{name.upper()}": str(n) for n, name in enumerate(printed.split()) if name != "invalid"}
        header = (interface.INCLUDE / "mien/c/status.h").read_text()
        self.assertEqual(named, dict(re.findall(r"(MIEN_\w+) = (\d+)", header)))

    def test_the_header_has_the_statuses_of_their_table(self):
        script = runpy.run_path(str(interface.INCLUDE.parent / "c/write_statuses.py"))
        self.assertEqual(script["updated_header"](), script["HEADER"].read_text("utf-8"))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
