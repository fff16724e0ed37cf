#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "tests/runtime/naive/checks.hpp"
#include "tests/runtime/naive/dice.hpp"
#include "tests/runtime/naive/real_game.hpp"

// A game that is disturbed must play as one that is not.

namespace naive {
namespace {

/// Characters stand in the order of their slots, which a load need not keep, so each is given its
/// place in the order of spawning. Numbers keep their bits.
Names lines_of_save(const std::string& text, bool with_activations) {
  auto save = nlohmann::ordered_json::parse(text);
  if (save.contains("liveRound")) save["liveRound"].erase("order");
  std::map<int, std::string> characters;
  for (auto& [id, character] : save["characters"].items()) {
    const int order = character["spawnedAs"].value("order", static_cast<int>(characters.size()));
    character["spawnedAs"].erase("order");
    for (const char* key : {"activations", "countedFor", "turns", "turnedFor"}) {
      if (!with_activations && character.contains("liveAgenda")) character["liveAgenda"].erase(key);
    }
    if (character["liveAgenda"].empty()) character.erase("liveAgenda");
    characters[order] = id + character.dump();
  }
  save.erase("characters");
  Names lines = {save.dump()};
  for (const auto& [order, character] : characters) lines.push_back(character);
  return lines;
}

struct Pair {
  const Trial& trial;
  RealGame plain;
  RealGame disturbed;
  Dice dice{trial.play.seed};
  std::set<std::string> reached;

  /// A move after a load counts as putting back, so it does not start the count of activations
  /// anew.
  bool has_moved_after_load = false;

  void compare_saves(std::size_t input) const {
    const std::string one = plain.save();
    const std::string other = disturbed.save();
    if (one == other) return;
    require_same(lines_of_save(one, !has_moved_after_load),
                 lines_of_save(other, !has_moved_after_load), "saves", input);
  }

  void compare(std::size_t input) {
    for (const std::string& event : plain.events) reached.insert(word_of(event, 2));
    require_same(plain.events, disturbed.events, "events", input);
    plain.events.clear();
    disturbed.events.clear();
    if (trial.play.inputs[input].kind != Input::advance) return;
    disturbed.check_actions();
    require_same(plain.state(), disturbed.state(), "states", input);
    compare_saves(input);
  }

  void apply_to_both(std::size_t input) {
    for (RealGame* game : {&plain, &disturbed}) {
      if (!game->apply(trial.play.inputs[input])) game->events.emplace_back("0 game declined");
    }
  }

  void count() const {
    for (const std::string& thing : reached) ++trial.tally[thing];
  }
};

std::uint32_t tiny_queue(const Play& play) {
  return static_cast<std::uint32_t>(1 + play.seed % 3);
}

/// Has the disturbed game, in whatever state, load what the plain one saves.
void load(Pair& pair, std::size_t input, bool is_mid_instant) {
  const Play& play = pair.trial.play;
  RealGame& game = pair.disturbed;
  const int way = pair.dice.between(0, 2);
  if (way == 0) {
    game = RealGame({.seed = play.seed + 1}, pair.trial.blob, tiny_queue(play));
  } else if (way == 1 || is_mid_instant) {
    for (int left = pair.dice.between(0, 6); left > 0; --left) {
      game.apply(pair.dice.one_of(play.inputs));
    }
    (void)game.call({Input::advance, "", "", pair.dice.minutes(0, 2)});
  }
  pair.reached.insert(Names{"fresh world", "run on", "same world"}[static_cast<std::size_t>(way)]);
  if (!pair.plain.scene.actions.empty()) pair.reached.insert("live action");
  game.load(pair.plain.save(), pair.plain.scene);
  game.events = pair.plain.events;
  pair.compare_saves(input);
}

bool runs_away(const Trial& trial) {
  RealGame game(trial.play, trial.blob);
  for (const Input& input : trial.play.inputs) game.apply(input);
  return has_runaway(game.events);
}

/// Whether the game makes one of these calls from `input` on, before it next advances.
bool comes_in_frame(const Play& play, std::size_t input, const std::set<Input::Kind>& kinds) {
  for (; play.inputs[input].kind != Input::advance; ++input) {
    if (kinds.contains(play.inputs[input].kind)) return true;
  }
  return false;
}

void advance_with_loads(Pair& pair, std::size_t input) {
  Input rest = pair.trial.play.inputs[input];
  Input disturbed_rest = rest;
  bool has_loaded = false;
  pair.plain.pace.budget = pair.dice.one_of<std::uint32_t>({0, 0, 12});
  while (is_unfinished(pair.plain.call(rest))) {
    pair.plain.drain();
    rest.amount = pair.plain.remaining;
    if (has_loaded || !pair.dice.percent(10)) continue;
    if (const Input write = pair.dice.one_of(pair.trial.play.inputs);
        write.kind != Input::advance && pair.dice.percent(40)) {
      pair.plain.apply(write);
    }
    load(pair, input, true);
    pair.reached.insert("mid-instant");
    disturbed_rest = rest;
    has_loaded = true;
  }
  pair.plain.drain();
  pair.disturbed.apply(disturbed_rest);
}

}  // namespace

void check_slicing(const Trial& trial) {
  const Play& play = trial.play;
  Pair pair{trial, {play, trial.blob}, {play, trial.blob, tiny_queue(play)}};
  for (std::size_t i = 0; i < play.inputs.size(); ++i) {
    if (play.inputs[i].kind != Input::advance) {
      pair.apply_to_both(i);
    } else {
      pair.plain.apply(play.inputs[i]);
      Time left = play.inputs[i].amount;
      do {
        const Time slice = std::min(left, pair.dice.one_of<Time>({0, 1, 7'000'001, minute}));
        pair.disturbed.pace = {pair.dice.percent(50), pair.dice.one_of<std::uint32_t>({0, 1, 20})};
        pair.disturbed.apply({Input::advance, "", "", slice});
        left -= slice;
      } while (left > 0);
    }
    pair.compare(i);
  }
  pair.count();
}

void check_loads(const Trial& trial) {
  const Play& play = trial.play;
  Pair pair{trial, {play, trial.blob, tiny_queue(play)}, {play, trial.blob, tiny_queue(play)}};
  const bool has_runaways = runs_away(trial);
  for (std::size_t i = 0; i < play.inputs.size(); ++i) {
    // Until it advances, a game that has loaded has no handles, and is putting things back.
    const bool moves =
        comes_in_frame(play, i, {Input::move, Input::place, Input::spawn, Input::remove});
    if (pair.dice.percent(20) && !(moves && has_runaways) &&
        !comes_in_frame(play, i, {Input::finish, Input::fail, Input::remove_object})) {
      load(pair, i, false);
      pair.has_moved_after_load = moves;
      if (i > 0 && play.inputs[i - 1].kind != Input::advance) pair.reached.insert("after a write");
    }
    if (play.inputs[i].kind == Input::advance) {
      advance_with_loads(pair, i);
    } else {
      pair.apply_to_both(i);
    }
    // A loaded action that has not started again needs no cancelling.
    for (RealGame* game : {&pair.plain, &pair.disturbed}) {
      std::erase_if(game->events, [&](const std::string& event) {
        return play.inputs[i].kind == Input::remove && word_of(event, 2) == "cancels";
      });
    }
    pair.compare(i);
  }
  pair.count();
}

void check_reloads(const Trial& trial) {
  const Play& play = trial.play;
  Pair pair{trial, {play, trial.blob}, {play, trial.blob}};
  for (std::size_t i = 0; i < play.inputs.size(); ++i) {
    if (pair.dice.percent(15)) {
      pair.disturbed.reload();
      pair.disturbed.check_actions();
      pair.compare_saves(i);
      if (!pair.plain.scene.actions.empty()) pair.reached.insert("live action");
    }
    pair.apply_to_both(i);
    pair.compare(i);
  }
  pair.count();
}

}  // namespace naive
