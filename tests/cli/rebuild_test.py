"""Under real build tools, an edit rebuilds the blob and nothing else does, whatever the names."""

import os
import shlex
import subprocess
import unittest

from program import CLEAN, MIEN, ROOT, ProgramTest

SIGNS = [*" !\"#$%&'()*+,:;<=>?@[\\]^`{|}~\t", "[b]", "(b)", "\\ ", "\\#", "${b}", "$<b>", "é猫"]


class Rebuilds:
    """A subclass has set_up(catalog), which returns the command that builds out/a.mien."""

    def rebuilds(self):
        blob = self.folder / "out/a.mien"
        before = blob.exists() and blob.stat().st_mtime_ns
        result = subprocess.run(self.command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return blob.stat().st_mtime_ns != before

    def assert_rebuilds(self, changed):
        # The file system's clock is coarse.
        while changed.stat().st_mtime_ns <= (self.folder / "out/a.mien").stat().st_mtime_ns:
            os.utime(changed)
        self.assertTrue(self.rebuilds(), changed)

    def check(self, catalog, names):
        self.write(f"{catalog}/axes.yaml", CLEAN)
        files = [self.write(f"{catalog}/{name}", "# empty\n") for name in names]
        self.command = self.set_up(catalog)
        self.assertTrue(self.rebuilds())
        self.assertFalse(self.rebuilds())
        for file in files:
            file.write_text("# edited\n")
            self.assert_rebuilds(file)
        self.assertFalse(self.rebuilds())
        added = files[-1].with_name("added;.yaml")
        for change in [added.touch, added.unlink, files[-1].unlink]:
            change()
            self.assert_rebuilds(added.parent)
            self.assertFalse(self.rebuilds())

    def test_signs_in_the_names_of_files(self):
        self.check("inn", [f"a{sign}c.yaml" for sign in SIGNS] + ["a=b;c'd&e/f.yaml"])

    def test_signs_in_the_name_of_the_catalog(self):
        catalog = "Mara's inn; a=b & [c] 100% #1"
        record = self.write(f"{catalog}/.mien-sources/fr.jsonl", "")
        self.check(catalog, ["more/a.yaml"])
        record.write_text("\n")
        self.assert_rebuilds(record)


def build_command(catalog):
    words = [MIEN, "build", catalog, "-o", "out/a.mien", "--depfile", "out/a.d"]
    return shlex.join(words).replace("$", "$$")


class Make(Rebuilds, ProgramTest):
    def set_up(self, catalog):
        self.write("Makefile", f"out/a.mien:\n\t{build_command(catalog)}\n-include out/a.d\n")
        return ["make"]

    def test_signs_in_the_name_of_the_blob(self):
        source = self.write("a.yaml", CLEAN)
        names = "EQUALS := =\nSEMICOLON := \\;\n.DEFAULT_GOAL = $(value BLOB)\n"
        spellings = {"=": "$(EQUALS)", ";": "$(SEMICOLON)", "$": "$$", "'": "'", "&": "&"}
        for number, sign in enumerate("=;'&%#$:"):
            target = "a" + spellings.get(sign, "\\" + sign) + "b.mien"
            blob = self.folder / f"a{sign}b.mien"
            recipe = f'{shlex.quote(MIEN)} build a.yaml -o "$$BLOB" --depfile {number}.d'
            self.write("Makefile", f"{names}{target}:\n\t{recipe}\n-include {number}.d\n")

            def make(*flags, name=blob.name):
                variables = os.environ | {"BLOB": name}
                return subprocess.run(["make", "-s", *flags], cwd=self.folder, env=variables)

            with self.subTest(sign):
                self.assertEqual(make().returncode, 0)
                self.assertEqual(make("-q").returncode, 0)
                os.utime(blob, (source.stat().st_mtime - 1,) * 2)
                self.assertEqual(make("-q").returncode, 1)


class Ninja(Rebuilds, ProgramTest):
    def set_up(self, catalog):
        rule = f"rule mien\n  command = {build_command(catalog)}\n  depfile = out/a.d\n"
        self.write("build.ninja", rule + "build out/a.mien: mien\n")
        return ["ninja"]


class CMakeWithNinja(Rebuilds, ProgramTest):
    generator = "Ninja"

    def set_up(self, catalog):
        self.write(
            "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.22)\nproject(game NONE)\n"
            f"include([[{ROOT}/cmake/add_catalog.cmake]])\n"
            f"mien_add_catalog(content SOURCE [[{catalog}]] OUTPUT a.mien)\n",
        )
        command = ["cmake", "-B", "out", "-G", self.generator, f"-DMIEN_PROGRAM={MIEN}"]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
        return ["cmake", "--build", "out"]


class CMakeWithMake(CMakeWithNinja):
    generator = "Unix Makefiles"


if __name__ == "__main__":
    unittest.main()
