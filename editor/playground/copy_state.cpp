#include "editor/playground/copy_state.hpp"

#include <algorithm>
#include <vector>

#include "editor/playground/makeup.hpp"
#include "mien/events.hpp"
#include "mien/state.hpp"
#include "runtime/saves/save_text.hpp"

namespace mien::editor {

using playtest::Stage;

namespace {

void drop_events(World& world) {
  for ([[maybe_unused]] const Event& event : drain_events(world)) {
  }
}

/// The one axis of `catalog` that `other` lacks.
std::optional<AxisId> only_axis_missing_from(const Catalog& other, const Catalog& catalog) {
  std::optional<AxisId> missing;
  for (AxisId axis{0}; axis.index < catalog.axis_count(); ++axis.index) {
    if (other.find_axis(catalog.axis(axis).name)) continue;
    if (missing) return std::nullopt;
    missing = axis;
  }
  return missing;
}

/// `value` is its own, on which thoughts lay `added`.
void put_in_band(World& world, Character who, AxisId axis, std::string_view target, double value,
                 double added, std::string_view band_name) {
  const auto put = [&](double one) {
    (void)set(world, who, axis, one, {.toward = target});
    drop_events(world);
  };
  put(value);
  const Result<BandId> band = world.catalog().find_band(axis, band_name);
  const Result<BandId> held = band_of(world, who, axis, target);
  if (!band || !held || *held == *band) return;
  // Hysteresis holds a band for a value that has come from it.
  const BandInfo edges = world.catalog().band(*band);
  put(*baseline_of(world, who, axis) - added);
  put(edges.min / 2 + edges.max / 2 - added);
  put(value);
}

}  // namespace

std::vector<std::string_view> written_targets(const World& world, Character who, AxisId axis) {
  if (world.catalog().axis(axis).kind != AxisKind::relationship) return {std::string_view()};
  std::vector<Pair> pairs(list_pairs(world, who, {}).value_or(0));
  (void)list_pairs(world, who, pairs);
  std::vector<std::string_view> targets;
  for (const Pair& pair : pairs) {
    if (pair.axis == axis) targets.push_back(pair.toward);
  }
  std::reverse(targets.begin(), targets.end());
  return targets;
}

std::optional<AxisRename> renamed_axis(const Catalog& before, const Catalog& after) {
  const std::optional<AxisId> gone = only_axis_missing_from(after, before);
  if (!gone || gone != only_axis_missing_from(before, after)) return std::nullopt;
  if (before.axis(*gone).kind != after.axis(*gone).kind) return std::nullopt;
  return AxisRename{std::string(before.axis(*gone).name), std::string(after.axis(*gone).name)};
}

void copy_axis(const Stage& from, AxisId axis, const std::string& who, Stage& to,
               std::string_view name) {
  const World& world = from.world();
  const Character source = from.handle(who);
  const Result<AxisId> place = to.world().catalog().find_axis(name);
  if (!place || !baseline_of(world, source, axis)) return;
  for (const std::string_view target : written_targets(world, source, axis)) {
    const Result<double> value = own_value_of(world, source, axis, target);
    const Result<BandId> band = band_of(world, source, axis, target);
    if (!value || !band) continue;
    put_in_band(to.world(), to.handle(who), *place, target, *value,
                added_by_thoughts(to, who, *place, target), world.catalog().band(*band).name);
  }
}

Status copy_member(const Stage& from, const std::string& who, Stage& to) {
  constexpr auto purpose = detail::Purpose::reload;
  const std::uint32_t source = from.handle(who).index;
  detail::Writer measured;
  write_character(from.world(), source, purpose, measured);
  std::string text(measured.size(), '\0');
  detail::Writer out(text);
  write_character(from.world(), source, purpose, out);
  return load_character(to.world(), to.handle(who), text, purpose);
}

}  // namespace mien::editor
