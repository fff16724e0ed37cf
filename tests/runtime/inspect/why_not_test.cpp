#include <fmt/format.h>

#include <cstring>
#include <random>

#include "runtime/catalog/content.hpp"
#include "runtime/catalog/envelope.hpp"
#include "tests/support/c_game.hpp"
#include "tests/support/exercise_behavior.hpp"
#include "tests/support/random_behavior.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::test {
namespace {

/// "verb eat: meals >= 1 (meals is 0)", on a line each.
std::string unmet_lines(const World& world, Character who) {
  const UnmetList needed = why_not(world, who, {}, {});
  std::vector<Unmet> unmet(needed.count);
  std::vector<char> buffer(needed.size);
  REQUIRE(why_not(world, who, unmet, buffer).status == Status::ok);
  std::string lines;
  for (const Unmet& one : unmet)
    lines += fmt::format("{} {}: {}\n", name(one.kind), one.name, one.terms);
  return lines;
}

std::string catalog_with_gate(std::string_view gate) {
  return fmt::format(
      "axes: {{unit: {{kind: mood, range: [0, 1]}}}}\n"
      "facts: {{a: integer, b: integer, c: integer, gone: target}}\n"
      "characters: {{ann: {{verbs: [v, w]}}}}\n"
      "verbs:\n  w: {{when: a == 99}}\n  v:\n    when: {}\n",
      gate);
}

/// A condition, with its answer and its unmet terms worked out as it is made up.
struct MadeUp {
  std::string text;
  Answer answer;
  /// Alone, and within an `and`.
  std::string terms;
  std::string terms_in_and;
  bool is_or = false;
};

MadeUp made_up_term(std::mt19937& dice, const std::array<int, 3>& values) {
  if (dice() % 6 == 0) {
    const std::string terms = "gone.a > 0 (gone.a is unknown)";
    return {"gone.a > 0", Answer::unknown, terms, terms};
  }
  const std::size_t fact = dice() % 3;
  const auto limit = static_cast<int>(dice() % 4);
  const bool is_negated = dice() % 3 == 0;
  const std::string text = fmt::format("{}{} >= {}", is_negated ? "not " : "", "abc"[fact], limit);
  const std::string terms = fmt::format("{} ({} is {})", text, "abc"[fact], values[fact]);
  return {text, (values[fact] >= limit) != is_negated ? Answer::yes : Answer::no, terms, terms};
}

MadeUp made_up_group(std::mt19937& dice, const std::array<int, 3>& values, int depth, bool is_or) {
  if (depth == 0 || dice() % 4 == 0) return made_up_term(dice, values);
  const std::string joiner = is_or ? " or " : " and ";
  const Answer decisive = is_or ? Answer::yes : Answer::no;
  MadeUp group{.answer = is_or ? Answer::no : Answer::yes, .is_or = is_or};
  std::vector<MadeUp> unmet;
  for (auto count = 2 + dice() % 2; count > 0; --count) {
    const MadeUp part = made_up_group(dice, values, depth - 1, !is_or);
    group.text +=
        (group.text.empty() ? "" : joiner) + (part.is_or ? "(" + part.text + ")" : part.text);
    if (group.answer != decisive && (part.answer == decisive || part.answer == Answer::unknown))
      group.answer = part.answer;
    if (part.answer != Answer::yes) unmet.push_back(part);
  }
  for (const MadeUp& part : unmet) {
    const std::string lead = group.terms.empty() ? "" : joiner;
    group.terms += lead + (is_or || unmet.size() == 1 ? part.terms : part.terms_in_and);
    group.terms_in_and += lead + (is_or ? part.terms : part.terms_in_and);
  }
  if (is_or) group.terms_in_and = "(" + group.terms + ")";
  return group;
}

}  // namespace

TEST_CASE("why not gives just the unmet terms of random conditions, with their values") {
  std::size_t listed = 0;
  for (std::uint32_t seed = 1; seed <= 300; ++seed) {
    std::mt19937 dice(seed);
    std::array<int, 3> values{};
    for (int& value : values) value = static_cast<int>(dice() % 4);
    const MadeUp gate = made_up_group(dice, values, 3, seed % 2 == 0);
    INFO(gate.text);
    Game game(catalog_with_gate(gate.text));
    const Character ann = game.add("ann", "ann");
    for (std::size_t fact = 0; fact < 3; ++fact)
      REQUIRE(set_fact(game.world, ann, std::string_view(&"abc"[fact], 1), values[fact]) ==
              Status::ok);
    const std::string line = gate.answer == Answer::yes ? "" : "verb v: " + gate.terms + "\n";
    CHECK(unmet_lines(game.world, ann) ==
          fmt::format("{}verb w: a == 99 (a is {})\n", line, values[0]));
    listed += line.empty() ? 0U : 1U;
  }
  CHECK(listed > 100);
}

TEST_CASE(
    "asking why not leaves every byte of a world as it was, and a load gives the same answer") {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    Game game(RandomBehavior(seed).yaml());
    const Character ann = game.add("ann", "c");
    REQUIRE(exercise_behavior(game.world));
    const std::vector<std::byte> before = game.memory;
    const std::string lines = unmet_lines(game.world, ann);
    CHECK((game.memory == before));
    REQUIRE(import_world(game.world, game.save()) == Status::ok);
    CHECK(unmet_lines(game.world, ann) == lines);
  }
}

TEST_CASE("the layout of a condition does not reach the blob") {
  const std::string usual =
      "not (gone.a + -1 in 1..max(b, 2)) and distance(gone) > 2 or 1s real > 2s";
  const std::string other =
      "|\n      not( gone . a+ - 1 in 1 .. max( b,2 ))and\n      distance( gone )>2 or 1s  real>2s";
  CHECK((blob_of(catalog_with_gate(usual)) == blob_of(catalog_with_gate(other))));
  Game game(catalog_with_gate(other));
  CHECK(unmet_lines(game.world, game.add("ann", "ann")) ==
        "verb v: not (gone.a + -1 in 1..max(b, 2)) (gone.a is unknown, b is 0) and distance(gone) "
        "> 2 (distance(gone) is unknown) or 1s real > 2s\nverb w: a == 99 (a is 0)\n");
}

TEST_CASE("a blob of release 0.1 says only that a condition is false") {
  const std::string file = contents(MIEN_SOURCE_DIR "/tests/fixtures/v1-behavior/catalog.mien");
  std::vector<std::byte> bytes(file.size());
  std::memcpy(bytes.data(), file.data(), file.size());
  Game game(std::move(bytes));
  REQUIRE(set_fact(game.world, "raining", true) == Status::ok);
  const std::string lines = unmet_lines(game.world, game.add("ann", "guard"));
  CHECK(lines.starts_with("script patrol: its `when` is false\n"));
  CHECK(lines.ends_with("verb rest: its `when` is false\n"));
}

TEST_CASE("a term's text that lies outside the blob is refused, or by the state layers not read") {
  std::vector<std::byte> bytes = blob_of(
      "axes: {joy: {kind: mood, range: [0, 1]}}\nverbs: {v: {when: joy > 0.5}}\n"
      "characters: {ann: {verbs: [v]}}");
  const auto texts = detail::all(blob::GetCatalog(bytes.data())->code_texts());
  const_cast<blob::Slice&>(texts.back()) = {0, UINT32_MAX};
  detail::seal(bytes);
  CHECK(Catalog::open(bytes).status() == Status::damaged);
  const Catalog catalog = *Catalog::open(bytes, state_layers);
  std::vector<std::byte> memory(*World::bytes_needed(catalog, {}));
  World world = *World::create(catalog, {}, memory);
  CHECK(unmet_lines(world, *spawn(world, "ann", "ann")) == "verb v: its `when` is false\n");
}

TEST_CASE("why not in C counts all, and says when terms do not fit") {
  CGame game(catalog_with_gate("b > 0"));
  mien_character ann{};
  REQUIRE(mien_spawn(game.world, mien_text_of("ann"), mien_text_of("ann"), nullptr, &ann) ==
          MIEN_OK);
  std::array<mien_unmet, 2> unmet{{{.struct_size = sizeof(mien_unmet)}}};
  std::array<char, 30> buffer{};
  std::size_t count = 0;
  std::size_t size = 0;
  const auto ask = [&](mien_character who, std::size_t capacity, std::size_t room) {
    return mien_why_not(game.world, who, {}, unmet.data(), capacity, &count, buffer.data(), room,
                        &size);
  };
  const auto terms = [&](std::size_t place) {
    return std::string(unmet[place].terms.data, unmet[place].terms.size);
  };
  CHECK(ask(ann, 0, 0) == MIEN_OK);
  CHECK(count == 2);
  CHECK(size == 30);
  CHECK(ask(ann, 2, 29) == MIEN_BUFFER_TOO_SMALL);
  CHECK(terms(0) == "b > 0 (b is 0)");
  CHECK(unmet[1].terms.size == 0);
  CHECK(ask(ann, 2, 30) == MIEN_OK);
  CHECK(unmet[1].kind == MIEN_UNMET_VERB);
  CHECK(terms(1) == "a == 99 (a is 0)");
  CHECK(ask({ann.index, ann.generation + 1}, 2, 30) == MIEN_STALE_CHARACTER);
}

}  // namespace mien::test
