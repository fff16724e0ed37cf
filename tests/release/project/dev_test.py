"""./dev on make-believe machines. Its PATH holds only mocks and a few text tools, so no real package
manager is within reach."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BASH = shutil.which("bash")

RECORD = 'echo "${0##*/} $*" >>"$CALLS"'
DEBIAN = {
    "dpkg-query": '[[ " $MISSING " != *" ${!#} "* ]] && printf "install ok installed"',
    "apt-cache": '[[ $2 == "$OFFERED" ]] && echo "  Candidate: 3.7.1" || echo "  Candidate: (none)"',
    "apt-get": RECORD + '; [[ $DEBIAN_FRONTEND == noninteractive && " $* " != *" $FAILING "* ]]',
    "sudo": 'echo sudo >>"$CALLS"; exec "$@"',
}
TOOLCHAIN = {name: RECORD for name in ("cmake", "ctest", "ninja", "flatc", "c++", "python3")}


class Dev(unittest.TestCase):
    def dev(self, *arguments, programs=DEBIAN | TOOLCHAIN, user=0, **environment):
        """Runs a copy of ./dev from another folder, and keeps what it called and printed."""
        with tempfile.TemporaryDirectory(prefix="a machine ") as name:
            machine = Path(name)
            checkout, tools, calls = machine / "my checkout", machine / "bin", machine / "calls"
            shutil.copytree(ROOT / "scripts", checkout / "scripts")
            shutil.copy(ROOT / "dev", checkout)
            (checkout / "samples/village").mkdir(parents=True)
            (checkout / "build/bin").mkdir(parents=True)
            (checkout / "build/samples").mkdir()
            for built in ("bin/mien-editor", "samples/hello", "samples/village-game"):
                (checkout / "build" / built).write_text(f'#!{BASH}\n{RECORD}\n[[ -e $1 || -e ${{!#}} ]]\n')
                (checkout / "build" / built).chmod(0o755)
            (checkout / "build/samples/village.mien").touch()
            tools.mkdir()
            (tools / "my catalog").mkdir()
            calls.touch()
            for tool in ("cat", "dirname", "env", "grep", "tr"):
                (tools / tool).symlink_to(shutil.which(tool))
            for program, body in (programs | {"id": f"echo {user}"}).items():
                (tools / program).write_text(f"#!{BASH}\n{body}\n")
                (tools / program).chmod(0o755)
            if environment.pop("in_conda", False):
                environment["CONDA_PREFIX"] = machine
            result = subprocess.run(
                [BASH, "../my checkout/dev", *arguments],
                cwd=tools,
                env={"PATH": tools, "CALLS": calls, "MIEN_JOBS": "3"} | environment,
                capture_output=True,
                text=True,
            )
            self.calls = calls.read_text().splitlines()
        self.programs = [call.split()[0] for call in self.calls]
        self.said = result.stdout + result.stderr
        return result.returncode

    def test_root_updates_installs_what_is_missing_and_builds(self):
        self.assertEqual(self.dev("build", MISSING="cmake libicu-dev"), 0)
        self.assertEqual(self.programs, ["apt-get", "apt-get", "cmake", "cmake"])
        self.assertRegex(self.calls[0], " update$")
        self.assertRegex(self.calls[1], " install -y --no-install-recommends cmake libicu-dev$")
        self.assertIn("installing cmake libicu-dev", self.said)

    def test_another_user_gets_sudo_for_apt_alone(self):
        self.assertEqual(self.dev("build", user=1000, MISSING="g++"), 0)
        self.assertEqual(self.programs, ["sudo", "apt-get", "sudo", "apt-get", "cmake", "cmake"])

    def test_without_sudo_it_says_what_root_should_run(self):
        programs = {name: body for name, body in DEBIAN.items() if name != "sudo"}
        self.assertEqual(self.dev("build", programs=programs, user=1000, MISSING="g++ cmake"), 1)
        self.assertIn("apt-get install g++ cmake", self.said)
        self.assertEqual(self.calls, [])

    def test_with_nothing_missing_neither_sudo_nor_apt_runs(self):
        self.assertEqual(self.dev("test", "-R", "two words", user=1000), 0)
        self.assertEqual(self.programs, ["cmake", "cmake", "ctest"])
        self.assertRegex(self.calls[2], "--parallel 3 -R two words$")

    def test_a_command_installs_only_its_own_packages(self):
        missing = "python3-yaml libbenchmark-dev clang-tidy clang"
        self.assertEqual(self.dev("setup", "run", MISSING=missing), 0)
        self.assertEqual(self.calls, [])
        self.assertEqual(self.dev("setup", "test", "bench", MISSING=missing), 0)
        self.assertRegex(self.calls[1], "recommends python3-yaml libbenchmark-dev$")

    def test_a_first_build_needs_no_test_library(self):
        self.assertEqual(self.dev("build"), 0)
        self.assertIn("-DMIEN_BUILD_TESTS=OFF", self.calls[0])

    def test_run_needs_nothing_of_the_editor(self):
        self.assertEqual(self.dev("run", MISSING="libimgui-dev libglfw3-dev fonts-inter xvfb"), 0)
        self.assertEqual(self.programs, ["cmake", "cmake", "hello"])
        self.assertIn("-DMIEN_BUILD_EDITOR=OFF", self.calls[0])
        self.assertNotIn("-DMIEN_BUILD_EDITOR=ON", self.calls[0])

    def test_build_makes_the_editor_but_installs_no_fonts(self):
        self.assertEqual(self.dev("build", MISSING="libimgui-dev fonts-inter"), 0)
        self.assertRegex(self.calls[1], "recommends libimgui-dev$")
        self.assertRegex(self.calls[2], "-DMIEN_BUILD_EDITOR=ON(?!.*EDITOR=OFF)")
        self.assertIn("mien_editor", self.calls[3])

    def test_edit_installs_fonts_and_opens_the_village(self):
        self.assertEqual(self.dev("edit", MISSING="fonts-inter xvfb"), 0)
        self.assertRegex(self.calls[1], "recommends fonts-inter$")
        self.assertRegex(self.calls[-1], "^mien-editor -- /.*/my checkout/samples/village$")

    def test_play_builds_the_game_and_starts_it_on_the_village(self):
        self.assertEqual(self.dev("play", MISSING="libglx-mesa0 fonts-noto-cjk"), 0)
        self.assertRegex(self.calls[1], "recommends libglx-mesa0$")
        self.assertIn("-DMIEN_BUILD_EDITOR=ON", self.calls[2])
        self.assertEqual(self.calls[-1], "village-game build/samples/village.mien build/samples/village.journal")

    def test_edit_finds_a_catalog_from_the_callers_folder(self):
        self.assertEqual(self.dev("edit", "my catalog"), 0)
        self.assertEqual(self.calls[-1], "mien-editor -- my catalog")

    def test_catch2_goes_by_the_name_that_the_release_has(self):
        for name in ("catch2", "libcatch2-dev"):
            self.dev("setup", "test", MISSING="catch2 libcatch2-dev", OFFERED=name)
            self.assertRegex(self.calls[1], f"recommends {name}$")
            self.assertEqual(self.dev("setup", "test", MISSING=name), 0)
            self.assertEqual(self.calls, [])

    def test_a_failed_install_stops_it_and_a_failed_update_does_not(self):
        self.assertEqual(self.dev("build", MISSING="cmake", FAILING="install"), 1)
        self.assertNotIn("cmake", self.programs)
        self.assertEqual(self.dev("build", MISSING="cmake", FAILING="update"), 0)

    def test_off_debian_it_names_what_to_install(self):
        self.assertEqual(self.dev("test", programs={"cmake": RECORD}), 1)
        for expected in ("libyaml-cpp-dev", "environment.yml", "not found: ninja flatc"):
            self.assertIn(expected, self.said)
        self.assertEqual(self.calls, [])

    def test_off_debian_it_goes_on_when_the_tools_are_there(self):
        self.assertEqual(self.dev("test", programs=TOOLCHAIN), 0)
        self.assertEqual(self.programs, ["cmake", "cmake", "ctest"])

    def test_the_conda_environment_takes_the_place_of_apt(self):
        self.assertEqual(self.dev("build", MISSING="cmake", in_conda=True), 0)
        self.assertEqual(self.programs, ["cmake", "cmake"])

    def test_a_failing_build_or_test_fails_it(self):
        for program in ("cmake", "ctest"):
            self.assertEqual(self.dev("test", programs=TOOLCHAIN | {program: "exit 1"}), 1)

    def test_help_and_bad_calls_do_nothing(self):
        for arguments, status in [
            ([], 0),
            (["test", "--help"], 0),
            (["tset"], 2),
            (["build", "fast"], 2),
            (["edit", "no such catalog"], 2),
            (["edit", "my catalog", "my catalog"], 2),
            (["setup", "lunch"], 2),
            (["lint", "no such file.cpp"], 2),
            (["fuzz", "0"], 2),
            (["package", "rpm"], 2),
            (["portable", "gcc", "amiga"], 2),
            (["soak", "100"], 2),
            (["windows", "arm64"], 2),
        ]:
            with self.subTest(arguments=arguments):
                self.assertEqual(self.dev(*arguments, MISSING="cmake"), status)
                self.assertIn("./dev", self.said)
                self.assertEqual(self.calls, [])


if __name__ == "__main__":
    unittest.main()
