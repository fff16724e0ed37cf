#include "mien/state.hpp"
#include "runtime/state/pairs.hpp"

namespace mien {
namespace {

using detail::Access;
using detail::core;
using detail::StateView;

enum class Wanted : std::uint8_t { at_most, same, at_least };

Answer compare_bands(const World& world, Character who, IdOrName<AxisId> axis,
                     IdOrName<BandId> band, std::string_view toward, Wanted wanted) {
  const auto held = band_of(world, who, axis, toward);
  if (!held || held->position == BandId::none) return Answer::unknown;
  const Catalog& catalog = world.catalog();
  const std::string_view name = Access::name(band);
  const BandId asked =
      name.empty() ? Access::id(band) : catalog.find_band(held->axis, name).value_or({});
  if (asked.axis != held->axis || asked.position >= catalog.axis(held->axis).band_count) {
    return Answer::unknown;
  }
  if (held->position == asked.position) return Answer::yes;
  const Wanted found = held->position < asked.position ? Wanted::at_most : Wanted::at_least;
  return found == wanted ? Answer::yes : Answer::no;
}

}  // namespace

Result<double> value_of(const World& world, Character who, IdOrName<AxisId> axis,
                        std::string_view toward) {
  if (!core(world).has(who)) return Status::stale_character;
  const StateView view(world, who.index);
  const auto key = view.find_value(axis, toward);
  if (!key) return key.status();
  return view.felt_value(*key, view.tuning(key->axis));
}

Result<double> baseline_of(const World& world, Character who, IdOrName<AxisId> axis) {
  if (!core(world).has(who)) return Status::stale_character;
  const StateView view(world, who.index);
  const auto index = view.find_axis(axis);
  if (!index) return index.status();
  return view.tuning(*index).baseline;
}

Result<BandId> band_of(const World& world, Character who, IdOrName<AxisId> axis,
                       std::string_view toward) {
  if (!core(world).has(who)) return Status::stale_character;
  const StateView view(world, who.index);
  const auto key = view.find_value(axis, toward);
  if (!key) return key.status();
  return detail::band_id(key->axis, view.load(*key).band);
}

Answer at_least_band(const World& world, Character who, IdOrName<AxisId> axis,
                     IdOrName<BandId> band, std::string_view toward) {
  return compare_bands(world, who, axis, band, toward, Wanted::at_least);
}

Answer at_most_band(const World& world, Character who, IdOrName<AxisId> axis, IdOrName<BandId> band,
                    std::string_view toward) {
  return compare_bands(world, who, axis, band, toward, Wanted::at_most);
}

Answer in_band(const World& world, Character who, IdOrName<AxisId> axis, IdOrName<BandId> band,
               std::string_view toward) {
  return compare_bands(world, who, axis, band, toward, Wanted::same);
}

Result<std::size_t> list_pairs(const World& world, Character who, std::span<Pair> pairs) {
  if (!core(world).has(who)) return Status::stale_character;
  const StateView view(world, who.index);
  std::size_t count = 0;
  for (detail::Link link = view.head().pairs; link; link = view.storage.pairs[link].next, ++count) {
    const std::uint32_t axis = view.storage.pairs[link].axis;
    if (count < pairs.size()) pairs[count] = {AxisId{axis}, target_text(view, {axis, link})};
  }
  return count;
}

}  // namespace mien
