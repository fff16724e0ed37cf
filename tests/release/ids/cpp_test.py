"""Builds a game on what `mien ids` writes for C++.

Usage: cpp_test.py MIEN CXX_COMPILER FLAGS LIBRARY...
"""

import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
MIEN, CXX, FLAGS, *LIBRARIES = sys.argv[1:]
WARNINGS = "-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror"

GAME = """
#include <cassert>
#include <cerrno>
#include <mien/owned_world.hpp>
#define near
#include "ids.hpp"
#include "village.hpp"

static_assert(ids::axes::axes == "axes" && ids::bands::hunger::near_ == "near");
static_assert(ids::traits::class_ == "class" && ids::traits::errno_ == "errno");
static_assert(ids::traits::id__LINE__ == "__LINE__" && ids::traits::_ == "_");
static_assert(ids::traits::空腹 == "空腹" && ids::traits::_u20BB7 == "𠮷");
static_assert(ids::choices::tool::default_ == "default" && ids::lines::greet::sore == "greet.sore");
static_assert(ids::states::duty::off_duty == "off_duty" && ids::name_of<ids::events::name> == "name");
static_assert(game::village::axes::fear == "fear" && game::village::emotes::pain == "pain");

int main() {
  using Gift = ids::events::gift;
  using Thank = ids::actions::thank;
  auto owned = mien::OwnedWorld::open("catalog.mien");
  mien::World& world = owned->world();
  const mien::Character ann = *spawn(world, "ann", ids::characters::ann);
  assert(set(world, ann, ids::axes::hunger, 60) == mien::Status::ok);
  assert(in_band(world, ann, ids::axes::hunger, ids::bands::hunger::hunger) == mien::Answer::yes);

  int thanks = 0, chimes = 0, loud_chimes = 0;
  const auto play = [&](const auto& check) {
    assert(owned->pump({}, [&](const mien::Event& event) {
      assert(!ids::as<ids::actions::go_to>(event) && event.type != mien::EventType::notice);
      if (const auto chime = ids::as<ids::cues::chime>(event)) ++(chime->loud ? loud_chimes : chimes);
      if (const auto thank = ids::as<Thank>(event)) {
        check(*thank);
        ++thanks;
        assert(finish_action(world, event.action.handle) == mien::Status::ok);
      }
    }) == mien::Status::ok);
    assert(owned->pump({}, [](const mien::Event&) {}) == mien::Status::ok);
  };

  const Gift full{true, "a \\"pot\\"", -3, 0.5, "bob", mien::Point{1, 2, 3}, Gift::kind_choice_::int_, true};
  assert(ids::send_event(world, ann, full) == mien::Status::ok);
  play([](const Thank& thank) {
    assert(thank.gift && thank.name == "a \\"pot\\"" && thank.new_ == -3 && thank.worth == 0.5);
    assert(thank.from == "bob" && thank.at == (mien::Point{1, 2, 3}));
    assert(thank.kind == Thank::kind_choice_::int_ && thank.kind_choice);
  });
  assert(*ids::send_event_around(world, {}, 1, Gift{.worth = 2, .from = "cy"}) == 1);
  play([](const Thank& thank) {
    assert(!thank.gift && thank.name.empty() && thank.new_ == 0 && thank.worth == 2);
    assert(thank.from == "cy" && !thank.at && !thank.kind);
  });
  assert(ids::send_event(world, ann, ids::events::name{}) == mien::Status::ok);
  assert(ids::invoke_script(world, ann, ids::invocations::ring{.loud = true}) == mien::Status::ok);
  play([](const Thank&) {});
  assert(*ids::invoke_script_around(world, {}, 1, ids::invocations::ring{}) == 1);
  play([](const Thank&) {});
  assert(thanks == 2 && chimes == 2 && loud_chimes == 2);
}
"""

RIGHT_AND_WRONG = [
    ("ids::axes::hunger", "ids::axes::hungre"),
    ("ids::bands::hunger::near_", "ids::bands::axes::near_"),
    ("ids::events::gift{.worth = 1}", "ids::events::gift{.wroth = 1}"),
    ('ids::events::gift{.name = "x"}', 'ids::events::gift{.worth = "x"}'),
    ("ids::events::gift{.new_ = 1}", "ids::events::gift{.new_ = 1.5}"),
    ("ids::events::gift{.kind = ids::events::gift::kind_choice_::tea}", 'ids::events::gift{.kind = "tea"}'),
    ("ids::send_event(world, {}, ids::events::name{})", "ids::send_event(world, {}, ids::actions::thank{})"),
    ("ids::as<ids::actions::thank>(event)", "ids::as<ids::events::gift>(event)"),
]


class Ids(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def run_here(self, *command, status=0):
        result = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stderr

    def ids(self, catalog=HERE / "catalog.yaml", *options, output="ids.hpp", language="cpp", status=0):
        return self.run_here(MIEN, "ids", catalog, "--language", language, "-o", output, *options, status=status)

    def compile(self, source, *options, status=0):
        (self.folder / "game.cpp").write_text(source, "utf-8")
        flags = shlex.split(f"-std=c++20 {WARNINGS} {FLAGS}")
        return self.run_here(CXX, *flags, f"-I{ROOT}/runtime/include", "game.cpp", *options, status=status)

    def test_a_game_sends_and_reads_every_type_under_awkward_names(self):
        self.ids()
        self.ids(ROOT / "samples/village", "--namespace", "game::village", output="village.hpp")
        self.run_here(MIEN, "build", HERE / "catalog.yaml", "-o", "catalog.mien")
        self.compile(GAME, "-Wno-missing-field-initializers", *LIBRARIES, "-o", "game")
        self.run_here("./game")

    def test_each_typo_fails_to_compile_and_nothing_else_does(self):
        self.ids()
        lines = ['#include "ids.hpp"', "void play(mien::World& world, const mien::Event& event) {"]
        lines += [f"(void){code};" for pair in RIGHT_AND_WRONG for code in pair] + ["}"]
        errors = self.compile("\n".join(lines), "-fsyntax-only", status=1)
        for number, line in enumerate(lines[2:-1], 3):
            self.assertEqual(f"game.cpp:{number}:" in errors, number % 2 == 0, f"{line}\n{errors}")

    def test_a_catalog_with_no_names_compiles(self):
        (self.folder / "empty.yaml").write_text("mien: 1\n")
        self.ids("empty.yaml")
        self.compile('#include "ids.hpp"\n', "-fsyntax-only")

    def test_a_blob_gives_the_same_file_and_an_unchanged_one_keeps_its_time(self):
        self.ids(output="new/ids.hpp")
        before = (self.folder / "new/ids.hpp").stat()
        self.run_here(MIEN, "build", HERE / "catalog.yaml", "-o", "catalog.mien")
        self.ids("catalog.mien", output="new/ids.hpp")
        after = (self.folder / "new/ids.hpp").stat()
        self.assertEqual((before.st_ino, before.st_mtime_ns), (after.st_ino, after.st_mtime_ns))

    def test_what_cannot_be_written_is_refused_and_leaves_the_files_alone(self):
        own = self.folder / "own.hpp"
        own.write_text("int precious;\n")
        self.assertIn("would be lost", self.ids(output=own, status=2))
        self.assertEqual(own.read_text(), "int precious;\n")
        for space in ("", "a b", "1st", "a::", "a.b", "class", "x {} namespace y"):
            self.assertIn("namespace", self.ids(HERE / "catalog.yaml", "--namespace", space, status=2))
        for language, names in (("cpp", "class: {}, class_: {}"), ("csharp", "is_shy: {}, isShy: {}")):
            (self.folder / "two.yaml").write_text(f"traits: {{{names}}}\n")
            self.assertIn("rename one", self.ids("two.yaml", language=language, status=1))
        (self.folder / "bad.yaml").write_text("axis: {}\n")
        self.assertIn("unknown-key", self.ids("bad.yaml", status=1))
        self.assertFalse((self.folder / "ids.hpp").exists())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
