#include <fmt/format.h>

#include <random>

#include "tests/compiler/catalog/compiled.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

/// The gates are on the lines from 5 on.
std::string catalog_of_gates(const Words& gates) {
  std::string verbs;
  std::string names;
  for (std::size_t place = 0; place < gates.size(); ++place) {
    verbs += fmt::format("  v{}: {{when: '{}'}}\n", place, gates[place]);
    names += fmt::format("v{}, ", place);
  }
  return "axes: {joy: {kind: mood, range: [0, 2]}}\n"
         "facts: {x: bool, meals: {type: integer, range: [0, 2]}, tool: {choice: [hoe, rake]}}\n"
         "characters: {ann: {verbs: [" +
         names + "]}}\nverbs:\n" + verbs;
}

/// Without `is_tangled`, each term compares one thing with constants, and no contradiction is
/// missed.
std::string random_gate(std::mt19937& dice, int depth, bool is_tangled) {
  const auto one_of = [&](const Words& words) { return words[dice() % words.size()]; };
  if (depth > 0 && dice() % 5 != 0) {
    const std::string left = random_gate(dice, depth - 1, is_tangled);
    const std::string right = random_gate(dice, depth - 1, is_tangled);
    const std::string joiner = one_of({"and", "and", "and", "or", is_tangled ? "==" : "and"});
    return fmt::format("{}(({}) {} ({}))", one_of({"", "", "", "not "}), left, joiner, right);
  }
  const std::string order = one_of({"<", "<=", ">", ">=", "==", "!="});
  const Words numbers{"-1", "0", "1", "1.5", "2", "3"};
  const Words times{"00:00", "06:00", "12:00", "18:00"};
  const Words sums{"joy",
                   "meals",
                   "joy - meals",
                   "meals * -2",
                   "abs(joy - 1)",
                   "1 / meals",
                   "min(joy, meals)",
                   "meals % 2",
                   "joy / 2",
                   "max(joy, 1)",
                   "meals + 0.5",
                   "-joy",
                   "1"};
  const std::string value = is_tangled ? one_of(sums) : one_of({"joy", "meals"});
  const std::string limit = one_of(is_tangled && dice() % 2 == 0 ? sums : numbers);
  const std::string time = one_of(times);
  return one_of({"x", "not x", value + " " + order + " " + limit, limit + " " + order + " " + value,
                 value + " in " + limit + "..2",
                 "tool " + one_of({"== hoe", "== rake", "== none", "!= hoe", "!= none"}),
                 (is_tangled ? "clock + 6h in " : "clock in ") + time + ".." + one_of(times)});
}

/// Plays every state that the gates can tell apart.
std::vector<bool> ever_on_offer(const std::string& yaml, std::size_t count) {
  Game game(yaml);
  World& world = game.world;
  const Character ann = game.add("ann", "ann");
  std::vector<bool> was_on(count);
  std::vector<VerbOffer> offers(count);
  constexpr int states_at_a_time = 2 * 3 * 3 * 9;
  for (int state = 0; state < 4 * states_at_a_time; ++state) {
    if (state % states_at_a_time == 0) game.play(std::chrono::hours(6));
    const auto tool = static_cast<std::size_t>(state / 6 % 3);
    REQUIRE((set_fact(world, ann, "x", state % 2 == 0) == Status::ok &&
             set_fact(world, ann, "meals", state / 2 % 3) == Status::ok &&
             set_fact(world, ann, "tool", std::array{"", "hoe", "rake"}[tool]) == Status::ok &&
             set(world, ann, "joy", (state / 18 % 9) * 0.25) == Status::ok &&
             list_verbs(world, ann, offers)));
    for (std::size_t place = 0; place < count; ++place)
      was_on[place] = was_on[place] || offers[place].offer == Offer::on;
  }
  return was_on;
}

}  // namespace

TEST_CASE("never-true agrees with trying every state") {
  const bool is_tangled = GENERATE(false, true);
  std::mt19937 dice(16);
  Words gates(400);
  for (std::string& gate : gates) gate = random_gate(dice, 3, is_tangled);
  const std::string yaml = catalog_of_gates(gates);
  std::vector<bool> is_warned(gates.size());
  for (const Diagnostic& diagnostic : compile_text(yaml).diagnostics) {
    REQUIRE(diagnostic.code == "never-true");
    is_warned[diagnostic.location.line - 5] = true;
  }
  const std::vector<bool> can_hold = ever_on_offer(yaml, gates.size());
  for (std::size_t place = 0; place < gates.size(); ++place) {
    INFO(gates[place]);
    CHECK(!(is_warned[place] && can_hold[place]));
    CHECK((is_tangled || is_warned[place] || can_hold[place]));
  }
  CHECK(std::count(is_warned.begin(), is_warned.end(), true) > 40);
  CHECK(std::count(can_hold.begin(), can_hold.end(), true) > 40);
}

TEST_CASE("never-true names the value that is to blame") {
  const Compilation compilation = compile_text(catalog_of_gates({"x and joy > 150"}));
  REQUIRE(compilation.diagnostics.size() == 1);
  CHECK(compilation.diagnostics[0].message ==
        "this condition is never true: it holds for no value of `joy` from 0 to 2");
}

TEST_CASE("never-true gives up on a condition with 2^100 ways to try") {
  std::string gate;
  for (int term = 1; term <= 100; ++term)
    gate += fmt::format("(joy*{0} > 0 or joy/{0} > 0) and ", term);
  CHECK(codes_of(compile_text(catalog_of_gates({gate + "(joy > 3 or meals > 3)"}))).empty());
  CHECK(codes_of(compile_text(catalog_of_gates({gate + "joy > 3"}))) == Words{"never-true"});
}

}  // namespace mien::test
