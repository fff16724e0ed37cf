"""`flatc --conform` misses a struct that grows. Usage: structs_test.py RELEASED CURRENT"""

import re
import sys
import unittest
from pathlib import Path

RELEASED, CURRENT = sys.argv[1:]


def declarations(path, keyword):
    text = re.sub(r"//.*", "", Path(path).read_text("utf-8"))
    found = re.findall(rf"\b{keyword} (\w+)([^{{]*)\{{([^}}]*)\}}", text)
    return {name: re.findall(r"\w+", head + " " + body) for name, head, body in found}


class Schema(unittest.TestCase):
    def test_no_struct_has_changed(self):
        released, current = declarations(RELEASED, "struct"), declarations(CURRENT, "struct")
        self.assertTrue(released)
        self.assertEqual({name: current.get(name) for name in released}, released)

    def test_enums_have_grown_only_at_the_end(self):
        released, current = declarations(RELEASED, "enum"), declarations(CURRENT, "enum")
        self.assertEqual(bool(released), "\nenum " in Path(RELEASED).read_text("utf-8"))
        starts = {name: current.get(name, [])[: len(words)] for name, words in released.items()}
        self.assertEqual(starts, released)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
