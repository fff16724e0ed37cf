#include "editor/playground/breakpoints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "runtime/world/clock.hpp"

namespace mien::editor {
namespace {

bool has_begun(const StepPlace& step, const Progress& before, const Progress& now) {
  if (std::ranges::count(now.steps, step) == 0) return false;
  if (std::ranges::count(before.steps, step) == 0) return true;
  if (now.steps.front() != step || before.steps.front() != step) return false;
  const bool has_arrived = before.is_walking && !now.is_walking;
  return !has_arrived && (now.action != before.action || now.timer != before.timer);
}

}  // namespace

void Breakpoints::set_steps(std::vector<AtStep> steps) {
  if (steps == steps_) return;
  steps_ = std::move(steps);
  is_armed_ = false;
}

void Breakpoints::add_condition(std::string text) {
  conditions_.push_back({std::move(text)});
  compiled_for_.reset();
}

void Breakpoints::remove_condition(std::size_t position) {
  conditions_.erase(conditions_.begin() + static_cast<std::ptrdiff_t>(position));
  compiled_for_.reset();
}

void Breakpoints::compile(const playtest::Stage& stage) {
  const World& world = stage.world();
  std::vector<std::string> ids;
  for (auto who = next_character(world); who && !conditions_.empty();
       who = next_character(world, who))
    ids.emplace_back(id_of(world, *who));
  if (compiled_for_ == stage.shared_catalog() && ids == compiled_ids_) return;
  compiled_for_ = stage.shared_catalog();
  compiled_ids_ = std::move(ids);
  watches_.clear();
  for (OnCondition& condition : conditions_) {
    const playtest::WatchText read =
        playtest::read_watch(condition.text, compiled_for_, compiled_ids_);
    condition.fault =
        read.watch || read.diagnostics.empty() ? "" : read.diagnostics.front().message;
    if (read.watch) watches_.push_back(read.watch);
  }
  is_armed_ = false;
}

void Breakpoints::rearm() {
  is_armed_ = false;
  hit_.reset();
}

void Breakpoints::look_at_steps(const World& world) {
  for (auto who = next_character(world); who && !steps_.empty(); who = next_character(world, who)) {
    const std::string id(id_of(world, *who));
    Progress& progress = progress_[id];
    const Progress before = std::exchange(progress, progress_of(world, *who));
    for (const AtStep& step : steps_) {
      if (is_armed_ && !hit_ && has_begun(step.place, before, progress))
        hit_ = {id, fmt::format("{} begins {}", id, step.label)};
    }
  }
}

void Breakpoints::take(const std::vector<playtest::Sighting>& sightings) {
  if (!is_armed_ || hit_ || sightings.empty()) return;
  const playtest::Sighting& first = sightings.front();
  const std::string who = first.who.empty() ? "" : first.who.front();
  hit_ = {who, fmt::format("{}{}{}: {}", watches_[first.watch]->text, who.empty() ? "" : " for ",
                           who, first.values)};
}

bool Breakpoints::look(playtest::Stage& stage) {
  if (compiled_for_ != stage.shared_catalog()) compile(stage);
  if (!is_armed_) watcher_.watch(watches_);
  if (!watches_.empty()) take(watcher_.during(stage.world(), [] {}));
  look_at_steps(stage.world());
  is_armed_ = true;
  return hit_.has_value();
}

Time Breakpoints::next_look(const playtest::Stage& stage, Time limit) const {
  const World& world = stage.world();
  Time next = std::min({limit, detail::next_due(world), stage.stand_in.due()});
  for (const auto& watch : watches_) next = watch->next_change(world, next);
  return std::min(std::max(next, now(world) + Time(1)), limit);
}

void Breakpoints::advance(playtest::Stage& stage, Time limit) {
  take(watcher_.advance(stage, next_look(stage, limit) - now(stage.world())));
}

}  // namespace mien::editor
