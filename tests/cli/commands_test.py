"""Usage, and the commands that write no blob."""

import json
import os
import pty
import resource
import shlex
import unittest

from program import CLEAN, WITH_ERROR, WITH_WARNING, ProgramTest


class Usage(ProgramTest):
    def test_every_help_has_examples_and_exit_statuses(self):
        for command in ["", "new", "check", "build", "ids", "dump", "run", "test", "schema"]:
            text = self.mien(*command.split(), "--help").stdout
            self.assertIn(f"Examples:\n  mien {command}", text)
            self.assertIn("Exit status:", text)
            self.assertEqual(self.mien("help", *command.split()).stdout, text)
        self.assertRegex(self.mien("--version").stdout, r"^mien \d+\.\d+\.\d+\n$")

    def test_a_bad_call_exits_2_and_says_why(self):
        self.write("a.yaml", CLEAN)
        self.write("a.mien", "")
        self.write("only/day.scenario.yaml", "steps: []\n")
        for arguments, cause in [
            ([], "Usage"),
            (["chekc"], "did you mean `check`"),
            (["version"], "did you mean `--version`"),
            (["l10n", "stats", "a.yaml"], "did you mean `status`"),
            (["check", "a.yaml", "--stirct"], "did you mean `--strict`"),
            (["build", "a.yaml", "--ouput=a.mien"], "did you mean `--output`"),
            (["build", "a.yaml", "-o", "-"], "/dev/stdout"),
            (["build", "a.yaml", "-o", "out/"], "names a folder"),
            (["run", "a.mien"], "--catalog"),
            (["test", "a.mien"], "--catalog"),
            (["check"], "CATALOG"),
            (["check", ""], "empty"),
            (["check", "a.yaml", "--format", "xml"], "xml"),
            (["check", "a.yaml", "--loud"], "--loud"),
            (["check", "absent"], "absent: No such file"),
            (["check", "only"], "only: no catalog"),
            (["check", "only/day.scenario.yaml"], "mien test"),
            (["build", "a.yaml"], "--output"),
            (["schema", "blob"], "blob"),
        ]:
            result = self.mien(*arguments, status=2)
            self.assertIn(cause, result.stderr)
            self.assertEqual(result.stdout, "")

    def test_a_file_of_the_wrong_kind_gets_one_error_that_says_so(self):
        self.write("inn/a.yaml", CLEAN)
        self.write("inn/day.yaml", "start: 06:00\ncast: {mara: {}}\nsteps: [show: mara]\n")
        for arguments, cause in [
            (["check", "inn"], "ends in `.scenario.yaml`"),
            (["run", "inn/day.yaml"], "ends in `.scenario.yaml`"),
            (["run", "inn/a.yaml"], "a catalog, not a scenario"),
        ]:
            result = self.mien(*arguments, status=1)
            self.assertIn(cause, result.stdout + result.stderr)
            self.assertEqual((result.stdout + result.stderr).count("error["), 1)

    def test_a_failed_write_to_standard_output_exits_2(self):
        with open(self.write("a.yaml", CLEAN), encoding="utf-8") as read_only:
            for arguments in [["check", "a.yaml"], ["schema", "catalog"], ["--help"]]:
                result = self.mien(*arguments, status=2, stdout=read_only)
                self.assertIn("standard output", result.stderr)


class New(ProgramTest):
    def test_the_starter_is_clean_and_each_suggested_command_works(self):
        lines = self.mien("new", "games/Mara's inn").stdout.splitlines()[1:]
        self.assertEqual(len(lines), 4)
        for line in lines:
            self.mien(*shlex.split(line)[1:])
        self.mien("check", "games/Mara's inn", "--strict")

    def test_nothing_is_overwritten(self):
        mine = self.write("inn/first-day.scenario.yaml", "mine")
        self.assertIn("exists", self.mien("new", "inn", status=2).stderr)
        self.mien("new", mine, status=2)
        self.assertEqual(list(mine.parent.iterdir()), [mine])
        self.assertEqual(mine.read_text(), "mine")

    def test_a_failure_leaves_what_was_there_and_nothing_else(self):
        def limit_file_size():
            # The catalog and the scenario fit, and a schema does not.
            resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000))

        self.write("notes/todo.txt", "mine")
        self.write("blocked/.schemas", "a file")
        mine = self.write("old/catalog.yaml", "mine")
        (self.folder / "empty/.schemas").mkdir(parents=True)
        before = sorted(self.folder.rglob("*"))
        for folder in ["a/b/inn", "a/b/", "notes", "empty", "empty/inn", "."]:
            result = self.mien("new", folder, status=2, preexec_fn=limit_file_size)
            self.assertIn("schema.json: File too large", result.stderr)
            self.assertEqual(sorted(self.folder.rglob("*")), before)
        for folder in ["blocked", "a/" + "b" * 300, "a/../old"]:
            self.mien("new", folder, status=2)
            self.assertEqual(sorted(self.folder.rglob("*")), before)
        self.assertEqual(mine.read_text(), "mine")


class Check(ProgramTest):
    def test_warnings_fail_only_under_strict(self):
        self.write("a.yaml", WITH_WARNING)
        self.assertIn("warning[retired-kind]", self.mien("check", "a.yaml").stdout)
        self.assertIn("--strict", self.mien("check", "a.yaml", "--strict", status=1).stdout)

    def test_each_format_says_where_the_fault_is(self):
        self.write("inn/a.yaml", WITH_ERROR)
        text, github, array = (
            self.mien("check", "inn", "--format", name, status=1).stdout
            for name in ["text", "github", "json"]
        )
        self.assertRegex(text, r"^inn/a.yaml:5:5: error\[unknown-key\].*\n 5 \|     basline: 10\n")
        self.assertRegex(github, r"^::error file=inn/a.yaml,line=5,col=5,.*baseline`\n$")
        (fault,) = json.loads(array)
        self.assertEqual((fault["file"], fault["line"], fault["column"]), ("inn/a.yaml", 5, 5))

    def test_json_is_one_array_whatever_happens(self):
        self.write("a.yaml", CLEAN)
        self.write("a.mien", "")
        for arguments, status, count in [
            (["check", "a.yaml"], 0, 0),
            (["check", "a.mien"], 1, 1),
            (["check", "absent"], 2, 0),
            (["build", "a.yaml", "-o", "b.mien"], 0, 0),
            (["build", "a.yaml", "-o", "a.yaml"], 2, 0),
            (["build", "a.yaml", "-o", "a.mien/b.mien"], 2, 0),
        ]:
            array = self.mien(*arguments, "--format", "json", status=status).stdout
            self.assertEqual(len(json.loads(array)), count)

    def test_color_is_only_for_a_terminal_that_wants_it(self):
        self.write("a.yaml", WITH_ERROR)
        self.assertNotIn("\x1b", self.mien("check", "a.yaml", status=1).stdout)
        for no_color, colored in [("", True), ("1", False)]:
            screen, terminal = pty.openpty()
            environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
            self.mien("check", "a.yaml", status=1, stdout=terminal, env=environment)
            self.assertEqual(b"\x1b[" in os.read(screen, 4096), colored)
            os.close(screen)
            os.close(terminal)

    def test_a_blob_is_verified(self):
        self.write("a.yaml", CLEAN)
        self.mien("build", "a.yaml", "-o", "a.bin")
        self.mien("check", "a.bin")
        blob = self.folder / "a.bin"
        blob.write_bytes(blob.read_bytes()[:-1])
        self.assertIn("cut short", self.mien("check", "a.bin", status=1).stdout)
        self.assertIn("cut short", self.mien("dump", "a.bin", status=1).stderr)


class Dump(ProgramTest):
    def test_a_blob_is_shown_by_name_with_texts_by_language(self):
        self.write(
            "a.yaml",
            """
            languages: [en, ru]
            axes:
              other: {kind: mood, range: [0, 1]}
              rest:
                kind: need
                range: [0, 10]
                rate: 0.5/m
                bands:
                  - {id: fresh, range: [0, 5], text: "waves at {target}"}
                  - id: tired
                    range: [5, 10]
                    text: {en: is tired, ru: "{gender, select, feminine {устала} other {устал}}"}
            traits: {shy: {axes: {rest: {rate_scale: 1.5}}}}
            characters: {mara: {traits: [shy], axes: [rest], gender: feminine, language: ru}}
            """,
        )
        self.mien("build", "a.yaml", "-o", "a.mien")
        text = self.mien("dump", "a.mien").stdout
        self.assertEqual(text, self.mien("dump", "a.yaml").stdout)
        content = json.loads(text)
        self.assertEqual(content["axes"]["rest"]["rate"], 30)
        fresh, tired = content["axes"]["rest"]["bands"]
        self.assertEqual(fresh["text"], {"en": "waves at {target}", "ru": "waves at {target}"})
        self.assertEqual(fresh["text_fell_back"], ["ru"])
        self.assertEqual(tired["text"]["ru"], {"gender": {"feminine": "устала", "other": "устал"}})
        self.assertEqual(content["traits"]["shy"]["axes"]["rest"]["rate_scale"], 1.5)
        self.assertEqual(
            content["characters"]["mara"],
            {"traits": ["shy"], "axes": ["rest"], "gender": "feminine", "language": "ru"},
        )
        self.assertEqual(content["phrasing"]["en"]["sentence"], "Right now: {subject} {list}.")

    def test_a_catalog_with_errors_prints_no_content(self):
        self.write("a.yaml", WITH_ERROR)
        self.assertEqual(self.mien("dump", "a.yaml", status=1).stdout, "")


if __name__ == "__main__":
    unittest.main()
