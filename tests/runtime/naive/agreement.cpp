#include <fmt/format.h>

#include <algorithm>

#include "tests/runtime/naive/checks.hpp"
#include "tests/runtime/naive/real_game.hpp"
#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

/// Returns false if both have run away, which ends the play.
bool compare_events(World& world, RealGame& game, bool is_endless, std::size_t input) {
  for (std::string& event : game.events) event = event.substr(0, event.find('|'));
  // Messages that multiply run out of room before anyone has used up the allowance.
  const auto runaway = std::ranges::find_if(game.events, [&](const std::string& event) {
    return word_of(event, 2) == "runaway" ? world.runaways.contains(word_of(event, 1))
                                          : word_of(event, 2) == "refused" && is_endless;
  });
  const bool agreed = runaway != game.events.end();
  if (agreed) {
    game.events.erase(runaway, game.events.end());
    world.events.resize(game.events.size());
  } else if (is_endless) {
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
    bool is_endless = false;
    try {
      if (!apply(world, input)) world.events.emplace_back("0 game declined");
    } catch (const Endless&) {
      is_endless = true;
    }
    if (!compare_events(world, game, is_endless, i)) {
      ++trial.tally["ran away"];
      return;
    }
    if (input.kind == Input::advance) require_same(state_of(world), game.state(), "states", i);
  }
  for (const std::string& feature : world.reached) ++trial.tally[feature];
}

}  // namespace naive
