#include <fmt/format.h>

#include <algorithm>

#include "tests/runtime/naive/checks.hpp"
#include "tests/runtime/naive/real_game.hpp"
#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

enum class Outcome : std::uint8_t { ended, endless, flooded };

/// Returns false if both have run away, which ends the play.
bool compare_events(World& world, RealGame& game, Outcome outcome, std::size_t input) {
  for (std::string& event : game.events) event = event.substr(0, event.find('|'));
  // A step's message that finds no room is refused. A crossing waits for room, so a flood of those
  // goes on until the allowance is used up, and for longer than the naive world follows it.
  const auto runaway = std::ranges::find_if(game.events, [&](const std::string& event) {
    return word_of(event, 2) == "runaway"
               ? outcome == Outcome::flooded || world.runaways.contains(word_of(event, 1))
               : word_of(event, 2) == "refused" && outcome != Outcome::ended;
  });
  const bool agreed = runaway != game.events.end();
  if (agreed) {
    game.events.erase(runaway, game.events.end());
    if (outcome == Outcome::flooded && game.events.size() > world.events.size())
      game.events.resize(world.events.size());
    world.events.resize(game.events.size());
  } else if (outcome != Outcome::ended) {
    world.events.emplace_back("no end");
  }
  require_same(world.events, game.events, "events", input);
  for (const std::string& event : game.events) world.reached.insert(word_of(event, 2));
  world.events.clear();
  game.events.clear();
  return !agreed;
}

}  // namespace

void require_same(const Names& expected, const Names& got, const std::string& what,
                  std::size_t input) {
  if (expected == got) return;
  const auto [one, other] = std::ranges::mismatch(expected, got);
  const auto lines = [](auto from, auto to) {
    return fmt::format("{}",
                       fmt::join(from, from + std::min<std::ptrdiff_t>(to - from, 12), "\n  "));
  };
  throw std::runtime_error(
      fmt::format("{} differ at input {}. After\n  {}\nexpected\n  {}\nand got\n  {}", what, input,
                  lines(one - std::min<std::ptrdiff_t>(one - expected.begin(), 12), one),
                  lines(one, expected.end()), lines(other, got.end())));
}

void check_agreement(const Trial& trial) {
  World world{trial.play};
  RealGame game(trial.play, trial.blob);
  for (std::size_t i = 0; i < trial.play.inputs.size(); ++i) {
    const Input& input = trial.play.inputs[i];
    if (!game.apply(input)) game.events.emplace_back("0 game declined");
    Outcome outcome = Outcome::ended;
    try {
      if (!apply(world, input)) world.events.emplace_back("0 game declined");
    } catch (const Flood&) {
      outcome = Outcome::flooded;
    } catch (const Endless&) {
      outcome = Outcome::endless;
    }
    if (!compare_events(world, game, outcome, i)) {
      ++trial.tally["ran away"];
      return;
    }
    if (input.kind == Input::advance) require_same(state_of(world), game.state(), "states", i);
  }
  for (const std::string& feature : world.reached) ++trial.tally[feature];
}

}  // namespace naive
