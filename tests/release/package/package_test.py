"""Builds games outside the checkout, in each way that a studio can get Mien.

Usage: package_test.py BUILD_FOLDER C_COMPILER CXX_COMPILER FLAGS [Installed] [Archives] [Fetched]
"""

import os
import shlex
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from commands import run

ROOT = Path(__file__).resolve().parents[3]
BUILD, CC, CXX, FLAGS = Path(sys.argv[1]).resolve(), *sys.argv[2:5]
C_CLIENT = sorted((ROOT / "tests/release/clients/v1").glob("*.c"))
HELLO = """
add_executable(game samples/hello/main.cpp)
target_link_libraries(game PRIVATE mien::runtime mien::io)
mien_add_catalog(game SOURCE samples/village OUTPUT village.mien STRICT)
"""
# With these, looking for any of them is an error.
WITHOUT_LIBRARIES = [
    f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("ICU", "yaml-cpp", "fmt", "imgui", "Catch2")
]


class Studio(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)

    def configure(self, lists, *options, languages="CXX", generator="Ninja", fails=False):
        self.game = Path(tempfile.mkdtemp(prefix="a game ", dir=self.scratch))
        self.built = self.game / "build"
        for sample in ("hello", "village"):
            shutil.copytree(ROOT / "samples" / sample, self.game / "samples" / sample)
        head = f"cmake_minimum_required(VERSION 3.22)\nproject(game {languages})\n"
        (self.game / "CMakeLists.txt").write_text(head + lists)
        tools = {"CC": CC, "CXX": CXX, "CFLAGS": FLAGS, "CXXFLAGS": FLAGS}
        command = ["cmake", "-G", generator, "-S", self.game, "-B", self.built, *options]
        return run(*command, env=os.environ | tools, fails=fails)

    def build(self, fails=False):
        return run("cmake", "--build", self.built, fails=fails)

    def assert_plays_the_village(self):
        self.build()
        day = (ROOT / "tests/samples/hello.txt").read_text("utf-8")
        self.assertEqual(run(self.built / "game", self.built / "village.mien"), day)

    def assert_is_a_package(self, prefix):
        self.configure("find_package(mien 0.1 REQUIRED)" + HELLO, *self.finding(prefix), *WITHOUT_LIBRARIES)
        self.assert_plays_the_village()
        for name in ("schemas/mien.fbs", "schemas/catalog.schema.json", "ci/content.yml"):
            self.assertTrue((prefix / "share/mien" / name).is_file(), name)
        run("diff", "-r", BUILD / "amalgamation", prefix / "share/mien/amalgamation")

    def finding(self, prefix):
        return [f"-DCMAKE_PREFIX_PATH={prefix};{os.environ.get('CONDA_PREFIX', '')}"]


class Installed(Studio):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        run("cmake", "--install", BUILD, "--prefix", cls.scratch / "first")
        cls.prefix = (cls.scratch / "first").rename(cls.scratch / "moved")
        cls.blob = cls.scratch / "client.mien"
        run(cls.prefix / "bin/mien", "build", ROOT / "tests/release/clients/v1/catalog.yaml", "-o", cls.blob)

    def with_package(self, lists, *options, **more):
        return self.configure(lists, *self.finding(self.prefix), *options, **more)

    def assert_client_passes(self, program, **variables):
        folder = tempfile.mkdtemp(dir=self.scratch)
        self.assertIn("passed", run(program, self.blob, folder, env=os.environ | variables))

    def test_a_game_needs_none_of_the_compilers_libraries(self):
        self.assert_is_a_package(self.prefix)

    def test_no_library_has_a_symbol_that_a_games_flatbuffers_could_replace(self):
        for name in ("libmien.a", "libmien_io.a", "libmien_c.so", "libmien_compiler.a"):
            symbols = run("nm", "--demangle", self.prefix / "lib" / name)
            self.assertIn("mien::", symbols, name)
            self.assertEqual([line for line in symbols.splitlines() if "flatbuffers" in line], [], name)

    def test_no_text_names_the_checkout_or_the_first_prefix(self):
        texts = [path for path in self.prefix.rglob("*") if path.suffix in (".cmake", ".pc", ".cpp")]
        self.assertGreater(len(texts), 5)
        for path in texts:
            for place in (ROOT, BUILD, self.scratch):
                self.assertNotIn(f"{place}/", path.read_text(), path)

    def test_a_tool_in_another_folder_links_the_compiler_without_asking_for_it(self):
        tool = self.scratch / "tool"
        tool.mkdir()
        (tool / "tool.cpp").write_text(
            '#include <mien/compiler.hpp>\nint main() { return !mien::compile_text("axes: {}").ok(); }\n'
        )
        (tool / "CMakeLists.txt").write_text(
            "add_executable(tool tool.cpp)\ntarget_link_libraries(tool PRIVATE mien::compiler)\n"
        )
        self.with_package(f'find_package(mien REQUIRED)\nadd_subdirectory("{tool}" tool)\n')
        self.build()
        run(self.built / "tool/tool")

    def test_components_are_found_or_say_what_they_lack(self):
        asking = "find_package(mien REQUIRED COMPONENTS runtime io shared cli {})\n"
        self.with_package(asking.format("compiler") * 2)
        said = self.with_package(asking.format("compiler"), *WITHOUT_LIBRARIES, fails=True)
        self.assertIn("needs yaml-cpp", said)
        self.assertIn("no component `sound`", self.with_package(asking.format("sound"), fails=True))

    def test_a_project_in_c_alone_links_either_library(self):
        lists = "find_package(mien REQUIRED)\n"
        for name in ("io", "shared"):
            sources = " ".join(f'"{path}"' for path in C_CLIENT)
            lists += f"add_executable({name} {sources})\ntarget_link_libraries({name} mien::{name})\n"
        self.with_package(lists, languages="C")
        self.build()
        for name in ("io", "shared"):
            self.assert_client_passes(self.built / name)

    def test_pkg_config_serves_c99(self):
        variables = os.environ | {"PKG_CONFIG_PATH": str(self.prefix / "lib/pkgconfig")}
        for name, needs in (("mien", {}), ("mien-shared", {"LD_LIBRARY_PATH": self.prefix / "lib"})):
            flags = shlex.split(run("pkg-config", "--cflags", "--libs", name, env=variables) + FLAGS)
            run(CC, "-std=c99", "-pedantic-errors", *C_CLIENT, *flags, "-o", self.scratch / name)
            self.assert_client_passes(self.scratch / name, **needs)

    def test_a_plain_lmien_serves_cpp(self):
        folders = [f"-I{self.prefix}/include", f"-L{self.prefix}/lib"]
        source, program = ROOT / "tests/release/clients/v1/client.cpp", self.scratch / "plain"
        run(CXX, "-std=c++20", source, *folders, "-lmien_io", "-lmien", *shlex.split(FLAGS), "-o", program)
        self.assert_client_passes(program)

    def test_a_catalog_is_rebuilt_when_a_file_is_changed_added_or_removed_and_only_then(self):
        lists = "find_package(mien REQUIRED)\n"
        lists += "mien_add_catalog(content SOURCE samples/village OUTPUT data/village.mien)\n"
        for generator in ("Ninja", "Unix Makefiles"):
            with self.subTest(generator=generator):
                self.with_package(lists, generator=generator)
                self.check_rebuilds(self.built / "data/village.mien")

    def test_ids_are_written_before_the_game_and_a_renamed_axis_stops_its_build(self):
        lists = """
find_package(mien REQUIRED)
file(WRITE ${CMAKE_BINARY_DIR}/game.cpp "#include \\"made/ids.hpp\\"\\nauto axis = my::ids::axes::zeal;")
add_library(game ${CMAKE_BINARY_DIR}/game.cpp)
target_link_libraries(game PRIVATE mien::runtime)
mien_add_catalog(game SOURCE samples/hello OUTPUT a.mien IDS made/ids.hpp NAMESPACE my::ids)
mien_add_catalog(scripts SOURCE samples/hello OUTPUT b.mien IDS Ids.cs)
"""
        for generator in ("Ninja", "Unix Makefiles"):
            with self.subTest(generator=generator):
                self.with_package(lists, generator=generator)
                source = self.game / "samples/hello/axes.yaml"
                source.write_text("axes: {zeal: {kind: mood, range: [0, 1]}}\n")
                self.build()
                self.assertIn('const string Zeal = "zeal";', (self.built / "Ids.cs").read_text())
                source.write_text("axes: {zeal: {kind: mood, range: [0, 2]}}\n")
                self.assertNotIn("game.cpp", self.build())
                source.write_text("axes: {zest: {kind: mood, range: [0, 2]}}\n")
                self.assertRegex(self.build(fails=True), "error.*zeal")

    def check_rebuilds(self, blob):
        def axes_after_build():
            self.build()
            dump = run(self.prefix / "bin/mien", "dump", blob)
            return [name for name in ("zeal", "zest") if f'"{name}"' in dump]

        self.assertEqual(axes_after_build(), [])
        added = self.game / "samples/village/new folder/more.yml"
        added.parent.mkdir()
        added.write_text("axes: {zeal: {kind: mood, range: [0, 1]}}\n")
        os.utime(added, (0, 0))
        self.assertEqual(axes_after_build(), ["zeal"])
        added.write_text("axes: {zest: {kind: mood, range: [0, 1]}}\n")
        self.assertEqual(axes_after_build(), ["zest"])
        added.write_text("axes: {zest: {knid: mood}}\n")
        self.assertIn("unknown-key", self.build(fails=True))
        added.unlink()
        self.assertEqual(axes_after_build(), [])
        written = blob.stat().st_mtime_ns
        self.build()
        self.assertEqual(blob.stat().st_mtime_ns, written)


class Archives(Studio):
    def only(self, folder, pattern):
        found = list(folder.glob(pattern))
        self.assertEqual(len(found), 1, found)
        return found[0]

    def assert_has_notices(self, prefix):
        notices = (prefix / "share/doc/mien/THIRD-PARTY-NOTICES.txt").read_text("utf-8")
        for words in ("END OF TERMS AND CONDITIONS", "Omar Cornut", "Niels Lohmann", "Cincinnati"):
            self.assertIn(words, notices)

    def test_the_tarball_is_a_package(self):
        shutil.unpack_archive(self.only(BUILD / "packages", "*.tar.gz"), self.scratch / "tarball")
        self.assert_is_a_package(self.only(self.scratch / "tarball", "*"))
        self.assert_has_notices(self.only(self.scratch / "tarball", "*"))

    def test_the_deb_is_a_package_that_names_its_libraries(self):
        deb = self.only(BUILD / "packages", "*.deb")
        self.assertRegex(run("dpkg-deb", "--field", deb, "Depends"), "libicu.*libyaml-cpp")
        run("dpkg-deb", "--extract", deb, self.scratch / "deb")
        self.assert_is_a_package(self.scratch / "deb/usr")
        self.assert_has_notices(self.scratch / "deb/usr")
        self.assertIn("mien", run(self.scratch / "deb/usr/bin/mien-editor", "--help"))


class Fetched(Studio):
    def test_a_game_fetches_and_builds_the_runtime_alone(self):
        # A repository of the files as they are now, committed or not.
        origin = self.scratch / "origin"
        run("git", "init", "-q", origin)
        git = ["git", f"--git-dir={origin}/.git", "-c", "user.name=A", "-c", "user.email=a@example.invalid"]
        run(*git, f"--work-tree={ROOT}", "add", "--all", cwd=ROOT)
        run(*git, "-c", "commit.gpgsign=false", "commit", "-q", "-m", "Mien")
        run(*git, "tag", "fetched")
        lists = f"""
include(FetchContent)
FetchContent_Declare(mien GIT_REPOSITORY {origin.as_uri()} GIT_TAG fetched)
FetchContent_MakeAvailable(mien)
"""
        self.configure(lists + HELLO, f"-DMIEN_PROGRAM={BUILD}/bin/mien", *WITHOUT_LIBRARIES)
        self.assert_plays_the_village()
        libraries = sorted(path.name for path in self.built.rglob("libmien*"))
        self.assertEqual(libraries, ["libmien.a", "libmien_io.a"])
        run("cmake", "--install", self.built, "--prefix", self.scratch / "game")
        self.assertFalse((self.scratch / "game").exists())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[5:], verbosity=2)
