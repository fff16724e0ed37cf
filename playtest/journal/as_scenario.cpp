#include "playtest/journal/as_scenario.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "playtest/calls/cast.hpp"
#include "playtest/calls/reading.hpp"
#include "playtest/calls/syntax.hpp"
#include "playtest/scenario/write_expect.hpp"

namespace mien::playtest {

void ScenarioWriter::add(std::string text) {
  steps_.push_back({last_, std::move(text)});
  last_ = steps_.size() - 1;
}

void ScenarioWriter::add_time(const Replay& replay) {
  has_begun_ = true;
  if (last_ <= fixed_ || !steps_[last_].text.empty()) add("");
  steps_[last_].length += replay.played() - std::exchange(played_, replay.played());
}

std::string ScenarioWriter::file_for(const Stage& stage) {
  const std::span<const std::byte> bytes = stage.world().catalog().bytes();
  const std::string_view blob(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  for (const auto& [name, known] : blobs) {
    if (known == blob) return compiler::yaml::spell(name);
  }
  const std::string name =
      blobs.empty() ? stem_ + ".mien" : fmt::format("{}-{}.mien", stem_, blobs.size() + 1);
  blobs[name] = blob;
  return compiler::yaml::spell(name);
}

void ScenarioWriter::add_call(const Stage& stage, const Call& call) {
  if (const auto* spawn = std::get_if<call::Spawn>(&call)) {
    ids_.insert(spawn->member.id);
    if (!has_begun_) {
      cast_ += write_member(spawn->member);
      return;
    }
  }
  has_begun_ = has_begun_ || !(std::holds_alternative<call::Move>(call) ||
                               std::holds_alternative<call::Place>(call));
  // A step can only name those who were spawned. The load makes them what they were saved as.
  if (std::holds_alternative<call::Load>(call)) {
    for (auto who = next_character(stage.world()); who; who = next_character(stage.world(), who)) {
      const std::string id(id_of(stage.world(), *who));
      if (ids_.insert(id).second) add(write_step(call::Spawn{{id}}));
    }
  }
  add(write_step(call));
}

void ScenarioWriter::hear(const Replay& replay, const JournalEntry& entry, Status status) {
  if (std::holds_alternative<entry::Frame>(entry)) return add_time(replay);
  if (status != Status::ok || replay.stage() == nullptr) return;
  const Stage& stage = *replay.stage();
  if (const auto* call = std::get_if<Call>(&entry)) {
    add_call(stage, *call);
  } else if (std::holds_alternative<entry::LoadClock>(entry)) {
    add_call(stage, call::Load{"", save_of(stage.world()).value_or("")});
  } else if (const auto* made = std::get_if<entry::NewWorld>(&entry)) {
    if (made->is_reload)
      return add_call(stage, call::Reload{file_for(stage), stage.shared_catalog()});
    head_ = fmt::format("catalog: {}\nstart: \"{}\"\nseed: {}\nstand_in: false\n", file_for(stage),
                        spell_clock(made->limits.start), made->limits.seed);
  } else if (const auto* snapshot = std::get_if<entry::Snapshot>(&entry)) {
    has_begun_ = true;
    last_ = snapshots_.try_emplace(snapshot->number, last_).first->second;
    fixed_ = steps_.size() - 1;
  }
}

std::string ScenarioWriter::text(const Replay& replay) {
  if (replay.played() > played_) add_time(replay);
  std::vector<const Written*> path;
  for (std::size_t at = last_; at != 0; at = steps_[at].before) path.push_back(&steps_[at]);
  std::string text = head_ + (cast_.empty() ? "" : "cast:\n" + cast_) + "steps:\n";
  std::ranges::reverse(path);
  for (const Written* step : path)
    text += step->text.empty() ? write_step(call::Advance{step->length}) : step->text;
  const Stage& stage = *replay.stage();
  auto who = next_character(stage.world());
  for (int left = most_expected; who && left > 0; --left, who = next_character(stage.world(), who))
    text += write_expect(stage, std::string(id_of(stage.world(), *who)), "player", false);
  return text;
}

}  // namespace mien::playtest
