#include <fmt/format.h>

#include "playtest/journal/compare.hpp"
#include "tests/runtime/naive/checks.hpp"
#include "tests/runtime/naive/dice.hpp"
#include "tests/runtime/naive/real_game.hpp"
#include "tests/support/recording.hpp"

namespace naive {
namespace {

namespace playtest = mien::playtest;

/// Nothing for an event that the two sides tell differently.
std::string_view gist_of(const mien::Event& event, const mien::Catalog& catalog) {
  using Type = mien::EventType;
  if (event.type == Type::crossing) return catalog.band(event.crossing.to).name;
  if (event.type == Type::action_started) return event.action.name;
  if (event.type == Type::script) return event.script.name;
  if (event.type == Type::transition) return event.transition.to;
  if (event.type == Type::cue) return event.cue.name;
  return event.type == Type::line ? event.line.text : "";
}

std::string_view gist_of(const playtest::Record::Content& content) {
  if (const auto* it = std::get_if<playtest::CrossingRecord>(&content)) return it->to;
  if (const auto* it = std::get_if<playtest::ActionRecord>(&content))
    return it->kind == playtest::ActionRecord::Kind::started ? std::string_view(it->action) : "";
  if (const auto* it = std::get_if<playtest::ScriptRecord>(&content)) return it->script;
  if (const auto* it = std::get_if<playtest::TransitionRecord>(&content)) return it->to;
  if (const auto* it = std::get_if<playtest::CueRecord>(&content)) return it->cue;
  const auto* line = std::get_if<playtest::LineRecord>(&content);
  return line != nullptr ? std::string_view(line->text) : "";
}

/// Makes the play's calls, with loads, reloads, rollbacks, and writes while the queue is full.
void play_restlessly(const Trial& trial, RealGame& game, Dice& dice) {
  std::string save = game.save();
  Scene scene = game.scene;
  for (const Input& input : trial.play.inputs) {
    if (input.kind == Input::advance && is_unfinished(game.call(input))) {
      game.take_event();
      const Input write = dice.one_of(trial.play.inputs);
      if (write.kind == Input::set_fact || write.kind == Input::send) (void)game.call(write);
      ++trial.tally["writes in an instant"];
    }
    game.apply(input.kind == Input::advance ? Input{Input::advance, "", "", game.remaining}
                                            : input);
    if (input.kind != Input::advance) continue;
    const int roll = dice.between(1, 20);
    if (roll == 1) {
      game.reload();
      ++trial.tally["reloads"];
    } else if (roll == 2) {
      save = game.save();
      scene = game.scene;
    } else if (roll == 3) {
      game.load(save, scene);
      game.apply({Input::advance});
      ++trial.tally["loads"];
    } else if (roll == 4) {
      std::vector<std::byte> snapshot(snapshot_size(game.world));
      (void)take_snapshot(game.world, snapshot);
      (void)advance(game.world, mien::Time(2 * minute));
      (void)restore_snapshot(game.world, snapshot);
      ++trial.tally["rollbacks"];
    }
  }
}

}  // namespace

void check_journal(const Trial& trial) {
  Dice dice(trial.play.seed);
  mien::test::Recording recording;
  RealGame game(trial.play, trial.blob, dice.one_of<std::uint32_t>({2, 256}), &recording.journal);
  game.pace.stop_at_action = dice.percent(30);
  game.pace.budget = dice.one_of<std::uint32_t>({0, 0, 30});
  Names had;
  const auto note = [](Names& list, mien::Time time, std::string_view gist) {
    if (!gist.empty()) list.push_back(fmt::format("{} {}", time.count(), gist));
  };
  game.on_event = [&](const mien::Event& event) {
    note(had, event.time, gist_of(event, game.world.catalog()));
  };
  play_restlessly(trial, game, dice);
  const std::string journal = recording.bytes();

  Names replayed;
  playtest::Replay replay([&](const playtest::Record& record) {
    note(replayed, record.time, gist_of(record.content));
  });
  // It is given the bytes piece by piece, and is stopped in the middle of frames.
  for (std::size_t size = 0; size < journal.size();) {
    size += static_cast<std::size_t>(dice.between(1, 2000));
    replay.read_from(std::string_view(journal).substr(0, size));
    replay.play_until(replay.played() + mien::Time(dice.between(0, 200'000'000)));
    if (replay.is_in_frame()) ++trial.tally["frames cut"];
  }
  replay.play_until();
  require(replay.fault().empty() && replay.bytes_read() == journal.size(), replay.fault());
  require_same(had, replayed, "events", 0);
  require_same({game.save()}, {*playtest::save_of(replay.stage()->world())}, "saves", 0);

  const auto same = playtest::CompiledCatalog::open({trial.blob.begin(), trial.blob.end()});
  playtest::Comparison comparison(journal, *same);
  require(!comparison.find_difference() && comparison.changed().bytes_read() == journal.size(),
          "the same catalog plays differently");
}

}  // namespace naive
