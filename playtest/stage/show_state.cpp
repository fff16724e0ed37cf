#include <algorithm>
#include <span>
#include <unordered_set>
#include <utility>

#include "mien/state.hpp"
#include "playtest/stage/show.hpp"

namespace mien::playtest {
namespace {

// The oldest first.
Result<std::vector<Pair>> written_pairs(const World& world, Character who) {
  const Result<std::size_t> count = list_pairs(world, who, {});
  if (!count) return count.status();
  std::vector<Pair> pairs(*count);
  if (const auto listed = list_pairs(world, who, pairs); !listed) return listed.status();
  std::reverse(pairs.begin(), pairs.end());
  return pairs;
}

std::vector<std::string_view> targets_to_show(AxisId axis, std::span<const Pair> pairs,
                                              const View& view) {
  std::vector<std::string_view> targets;
  std::unordered_set<std::string_view> seen;
  const auto add = [&](std::string_view target) {
    if (seen.insert(target).second) targets.push_back(target);
  };
  add(view.toward);
  for (const Pair& pair : pairs) {
    if (pair.axis == axis) add(pair.toward);
  }
  for (const std::string& target : view.also_toward) add(target);
  return targets;
}

}  // namespace

Status show_state(const Stage& stage, const std::string& who, const View& view, Value& shown) {
  const World& world = stage.world();
  const Catalog& catalog = world.catalog();
  const Character character = stage.handle(who);
  const Result<std::vector<Pair>> pairs = written_pairs(world, character);
  if (!pairs) return pairs.status();

  Value values = Value::empty_map();
  Value bands = Value::empty_map();
  for (AxisId axis{0}; axis.index < catalog.axis_count(); ++axis.index) {
    const AxisInfo info = catalog.axis(axis);
    const auto targets = info.kind == AxisKind::relationship ? targets_to_show(axis, *pairs, view)
                                                             : std::vector<std::string_view>(1);
    for (const std::string_view target : targets) {
      const Result<double> value = value_of(world, character, axis, target);
      // The character is limited to other axes.
      if (value.status() == Status::unknown_axis) break;
      if (!value) return value.status();
      const Result<BandId> band = band_of(world, character, axis, target);
      if (!band) return band.status();
      values.add(axis_key(info.name, target), Value::of_number(*value));
      bands.add(axis_key(info.name, target), Value::of_name(catalog.band(*band).name));
    }
  }
  shown.add(shown_values, std::move(values));
  shown.add(shown_bands, std::move(bands));
  shown.add("crossings", Value::of_number(static_cast<double>(stage.crossings(who))));
  return Status::ok;
}

}  // namespace mien::playtest
