#include "editor/playground/value_log.hpp"

#include <algorithm>
#include <cmath>

#include "editor/playground/copy_state.hpp"
#include "editor/playground/makeup.hpp"
#include "mien/state.hpp"
#include "mien/thoughts.hpp"

namespace mien::editor {
namespace {

std::array<std::string, 3> series_key(std::string_view who, std::string_view axis,
                                      std::string_view toward) {
  return {std::string(who), std::string(axis), std::string(toward)};
}

bool lies_between(const ValueSample& before, const ValueSample& sample, const ValueSample& after) {
  if (before.time == after.time) return true;
  const double share = static_cast<double>((sample.time - before.time).count()) /
                       static_cast<double>((after.time - before.time).count());
  return std::abs(std::lerp(before.value, after.value, share) - sample.value) <=
         1e-9 * std::abs(after.value - before.value);
}

/// Those of written values, and those whom a thought is about.
std::vector<std::string_view> targets_to_sample(const World& world, Character who, AxisId axis,
                                                std::span<const Thought> thoughts) {
  std::vector<std::string_view> targets = written_targets(world, who, axis);
  if (world.catalog().axis(axis).kind != AxisKind::relationship) return targets;
  for (const Thought& thought : thoughts) {
    if (!thought.about.empty() && std::ranges::count(targets, thought.about) == 0)
      targets.push_back(thought.about);
  }
  return targets;
}

}  // namespace

void ValueLog::add(std::string_view who, std::string_view axis, std::string_view toward,
                   ValueSample sample) {
  auto found = series_.find(series_key(who, axis, toward));
  if (found == series_.end()) {
    if (series_.size() >= max_series) return;
    found = series_.try_emplace(series_key(who, axis, toward)).first;
  }
  std::vector<ValueSample>& samples = found->second;
  if (samples.size() >= 2 && lies_between(samples[samples.size() - 2], samples.back(), sample))
    samples.pop_back();
  if (samples.size() >= max_samples) {
    for (std::size_t i = 0; 2 * i < samples.size(); ++i) samples[i] = samples[2 * i];
    samples.resize(samples.size() / 2);
  }
  samples.push_back(sample);
}

void ValueLog::sample(const playtest::Stage& stage) {
  const World& world = stage.world();
  last_ = now(world);
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    const std::string id(id_of(world, *who));
    const std::vector<Thought> thoughts = thoughts_of(stage, id);
    for (AxisId axis{0}; axis.index < world.catalog().axis_count(); ++axis.index) {
      if (!baseline_of(world, *who, axis)) continue;
      for (const std::string_view toward : targets_to_sample(world, *who, axis, thoughts)) {
        if (const Result<double> value = value_of(world, *who, axis, toward))
          add(id, world.catalog().axis(axis).name, toward, {now(world), *value});
      }
    }
  }
}

void ValueLog::sample_if_due(const playtest::Stage& stage) {
  if (!last_ || now(stage.world()) - *last_ >= std::chrono::minutes(1)) sample(stage);
}

void ValueLog::sample_one(const playtest::Stage& stage, const std::string& who,
                          const std::string& axis, const std::string& toward) {
  if (const Result<double> value = value_of(stage.world(), stage.handle(who), axis, toward))
    add(who, axis, toward, {now(stage.world()), *value});
}

void ValueLog::drop_after(Time time) {
  last_.reset();
  for (auto& [key, samples] : series_) {
    const auto later = std::ranges::upper_bound(samples, time, {}, &ValueSample::time);
    if (later == samples.end()) continue;
    if (later == samples.begin()) {
      samples.clear();
      continue;
    }
    const ValueSample before = *(later - 1);
    const double share = static_cast<double>((time - before.time).count()) /
                         static_cast<double>((later->time - before.time).count());
    *later = {time, std::lerp(before.value, later->value, share)};
    samples.erase(later + 1, samples.end());
  }
}

const std::vector<ValueSample>& ValueLog::series(std::string_view who, std::string_view axis,
                                                 std::string_view toward) const {
  static const std::vector<ValueSample> no_samples;
  const auto found = series_.find(series_key(who, axis, toward));
  return found == series_.end() ? no_samples : found->second;
}

}  // namespace mien::editor
