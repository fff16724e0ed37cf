"""What `mien build` writes, and what it leaves alone."""

import os
import resource
import subprocess
import unittest

from program import CLEAN, MIEN, WITH_ERROR, WITH_WARNING, ProgramTest


class Build(ProgramTest):
    def test_missing_folders_are_made(self):
        self.write("a.yaml", CLEAN)
        result = self.mien("build", "a.yaml", "-o", "out/game/a.mien")
        self.assertEqual(result.stdout + result.stderr, "")
        self.mien("check", "out/game/a.mien")

    def test_a_failed_build_leaves_the_old_blob(self):
        old = self.write("out/a.mien", "old")
        for text, flags in [(WITH_ERROR, []), (WITH_WARNING, ["--strict"])]:
            self.write("a.yaml", text)
            self.mien("build", "a.yaml", "-o", old, "--depfile", "out/a.d", *flags, status=1)
            self.assertEqual(old.read_text(), "old")
            self.assertEqual(list(old.parent.iterdir()), [old])

    def test_a_write_that_fails_halfway_leaves_the_old_blob_and_no_litter(self):
        old = self.write("out/a.mien", "old")
        self.write("a.yaml", CLEAN)

        def limit_file_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        result = self.mien("build", "a.yaml", "-o", old, status=2, preexec_fn=limit_file_size)
        self.assertIn("a.mien: File too large", result.stderr)
        self.assertEqual(old.read_text(), "old")
        self.assertEqual(list(old.parent.iterdir()), [old])

    def test_keep_going_writes_a_sound_blob_and_exits_1(self):
        for text in [WITH_ERROR, "axes: ["]:
            self.write("a.yaml", text)
            self.mien("build", "a.yaml", "-o", "a.mien", "--keep-going", status=1)
            self.mien("check", "a.mien")
            (self.folder / "a.mien").unlink()

    def test_no_source_is_overwritten(self):
        source = self.write("inn/a.yaml", CLEAN)
        (self.folder / "link.mien").symlink_to(source)
        for outputs in [
            ["-o", "inn/../inn/a.yaml"],
            ["-o", "link.mien"],
            ["-o", "a.mien", "--depfile", source],
            ["-o", "a.mien", "--depfile", "./a.mien"],
        ]:
            self.mien("build", "inn", *outputs, status=2)
        self.assertEqual(source.read_text(), CLEAN)
        self.assertFalse((self.folder / "a.mien").exists())


class Depfile(ProgramTest):
    def test_names_are_escaped_and_folders_are_listed(self):
        self.write("my inn/#1 $.yaml", CLEAN)
        self.mien("build", "my inn", "-o", "a b.mien", "--depfile", "a.d")
        self.assertEqual(
            (self.folder / "a.d").read_text().splitlines(),
            ["a\\ b.mien: \\", "  my\\ inn/\\#1\\ $$.yaml \\", "  my\\ inn"]
            + ["my\\ inn/\\#1\\ $$.yaml:", "my\\ inn:"],
        )

    def ninja_rebuilds(self):
        result = subprocess.run(["ninja"], cwd=self.folder, capture_output=True, check=True)
        return b"no work to do" not in result.stdout

    def test_ninja_rebuilds_when_a_file_comes_or_goes_and_not_otherwise(self):
        self.write("my inn/more/#1 $.yaml", CLEAN)
        self.write(
            "build.ninja",
            f"rule mien\n  command = '{MIEN}' build 'my inn' -o $out --depfile a.d\n"
            "  depfile = a.d\n  restat = 1\nbuild my$ inn/a.mien: mien\n",
        )
        self.assertTrue(self.ninja_rebuilds())
        self.assertFalse(self.ninja_rebuilds())
        added = self.folder / "my inn/more/b.yaml"
        for change in [added.touch, added.unlink]:
            # The file system's clock is coarse, so what is there is first made old.
            for path in [*(self.folder / "my inn").rglob("*"), self.folder / "my inn"]:
                os.utime(path, (1000, 1000))
            self.assertFalse(self.ninja_rebuilds())
            change()
            self.assertTrue(self.ninja_rebuilds())


if __name__ == "__main__":
    unittest.main()
