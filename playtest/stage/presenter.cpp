#include "playtest/stage/presenter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/catalog/presence_content.hpp"
#include "runtime/world/core.hpp"

namespace mien::playtest {

const Frame* Presenter::last_frame(Character who) const {
  const auto found = std::ranges::lower_bound(
      subjects_, who.index, {}, [](const Subject& subject) { return subject.who.index; });
  return found != subjects_.end() && found->who == who ? &found->frame : nullptr;
}

void Presenter::refresh(const World& world) {
  const detail::Core& core = detail::core(world);
  if (core.spawns != spawns_ || core.fingerprint != fingerprint_) find_subjects(world);
  if (now(world) == game_time_ && world.catalog().clock_scale() == scale_) return;
  first_game_time_ = game_time_ = now(world);
  first_frame_time_ = frame_time_;
  scale_ = world.catalog().clock_scale();
}

void Presenter::find_subjects(const World& world) {
  spawns_ = detail::core(world).spawns;
  fingerprint_ = detail::core(world).fingerprint;
  subjects_.clear();
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    if (profile_of(world, *who)) subjects_.push_back({*who});
  }
}

void Presenter::move_to(Time game_time) {
  game_time_ = game_time;
  const double passed = static_cast<double>((game_time - first_game_time_).count()) / scale_;
  const Time last(detail::max_frame_time);
  const Time capped(std::llround(std::min(passed, static_cast<double>(last.count()))));
  frame_time_ = std::min(first_frame_time_ + capped, last);
}

void Presenter::run_frames(World& world, Time game_time) {
  move_to(game_time);
  // Only one that has been removed is refused.
  for (const Subject& subject : subjects_) (void)present(world, subject.who, frame_time_);
}

void Presenter::keep_frames(World& world) {
  move_to(now(world));
  std::erase_if(subjects_, [&](const Subject& each) { return id_of(world, each.who).empty(); });
  for (auto& [who, frame] : subjects_) {
    frame.weights.resize(weight_count(world.catalog()));
    frame.appearance = *present(world, who, frame_time_, frame.weights);
    frame.emote = std::exchange(frame.appearance.emote, {});
    frame.target = std::exchange(frame.appearance.gaze.target, {});
  }
}

}  // namespace mien::playtest
