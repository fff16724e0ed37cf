#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "tests/runtime/naive/checks.hpp"
#include "tests/runtime/naive/dice.hpp"
#include "tests/runtime/naive/real_game.hpp"

namespace naive {
namespace {

bool is_waiting(const RealGame& game, mien::Character who, const std::string& script) {
  std::array<mien::Reason, 32> reasons;
  return std::ranges::any_of(std::span(reasons).first(*explain(game.world, who, reasons)),
                             [&](const mien::Reason& reason) {
                               return reason.name == script &&
                                      reason.standing == mien::Standing::waiting;
                             });
}

void use_a_verb(const Trial& trial, RealGame& game, const std::string& id, Dice& dice) {
  const auto who = find_character(game.world, id);
  std::array<mien::VerbOffer, 10> offers;
  const int count = who ? static_cast<int>(*list_verbs(game.world, *who, offers)) : 0;
  if (count == 0) return;
  const mien::VerbOffer verb = offers[static_cast<std::size_t>(dice.between(0, count - 1))];
  if (!verb.name.starts_with("ask_")) return;
  const bool is_outranked = verb.offer == mien::Offer::outranked;
  ++trial.tally[verb.offer == mien::Offer::on ? "on" : (is_outranked ? "outranked" : "off")];
  std::array<char, 64> buffer{};
  const std::string reply = fmt::format(R"({{"verb": "{}"}})", verb.name);
  const bool is_accepted = accept_reply(game.world, *who, reply, buffer).status == mien::Status::ok;
  require(is_accepted == (verb.offer == mien::Offer::on), "the offer and the reply disagree");
  if (!is_accepted) return;
  game.events.clear();
  game.apply({Input::advance});
  const std::string script(verb.name.substr(verb.name.find('_') + 1));
  const auto was = [&](const char* change) {
    return std::ranges::any_of(game.events, [&](const std::string& event) {
      return word_of(event, 1) == id && word_of(event, 2) == change && word_of(event, 3) == script;
    });
  };
  // If it ends a script, that one's `finally` or its goal may put a better one forward.
  const bool is_interfered_with = std::ranges::any_of(game.events, [&](const std::string& event) {
    return word_of(event, 2) == "ended" &&
           (event.find(" for ") != std::string::npos ||
            !trial.play.catalog.scripts.at(word_of(event, 3)).finally.steps.empty());
  });
  if (is_interfered_with) return;
  // Its own steps may invoke it once more.
  require(!was("dropped") || was("started") || was("waiting") || is_waiting(game, *who, script),
          fmt::format("{} was on offer, and then: {}", verb.name, fmt::join(game.events, ", ")));
}

/// Takes each event, and answers some with a write. Returns how many it has made.
int drain_and_write(RealGame& game, const Play& play, Dice& dice, int most) {
  int writes = 0;
  while (game.take_event()) {
    const Input write = dice.one_of(play.inputs);
    if (write.kind == Input::advance || writes >= most || dice.percent(50)) continue;
    const mien::Status status = game.call(write);
    require(status != mien::Status::mid_instant && status != mien::Status::events_full,
            fmt::format("{} gives {}", text_of(write), name(status)));
    ++writes;
  }
  return writes;
}

}  // namespace

void check_verbs(const Trial& trial) {
  RealGame game(trial.play, trial.blob);
  Dice dice(trial.play.seed);
  for (const Input& input : trial.play.inputs) {
    game.apply(input);
    // Any message would switch it on again, and so intervene.
    if (has_runaway(game.events)) return;
    if (input.kind == Input::advance) use_a_verb(trial, game, dice.one_of({"ann", "bob"}), dice);
  }
}

// A reload has everything evaluated again, so whatever was missed would happen after it.
void check_writes_while_draining(const Trial& trial) {
  const Play& play = trial.play;
  RealGame game(play, trial.blob, static_cast<std::uint32_t>(1 + play.seed % 3));
  Dice dice(play.seed);
  for (std::size_t i = 0; i < play.inputs.size(); ++i) {
    Input input = play.inputs[i];
    if (input.kind != Input::advance) {
      game.apply(input);
      continue;
    }
    game.pace.budget = dice.one_of<std::uint32_t>({0, 5});
    for (int left = 8; is_unfinished(game.call(input));) {
      const int writes = drain_and_write(game, play, dice, left);
      if (const Input move = dice.one_of(play.inputs); move.kind == Input::move && left > 0) {
        (void)game.call(move);
        --left;
      }
      trial.tally["writes"] += writes;
      left -= writes;
      input.amount = game.remaining;
    }
    game.drain();
    game.check_actions();
    if (!dice.percent(30)) continue;
    const Names state = game.state();
    game.events.clear();
    game.reload();
    game.apply({Input::advance});
    require_same({}, game.events, "late events", i);
    require_same(state, game.state(), "states", i);
  }
}

}  // namespace naive
