#include <cmath>

#include "runtime/catalog/limits.hpp"
#include "runtime/catalog/verify.hpp"
#include "runtime/state/effects.hpp"
#include "runtime/state/storage.hpp"

namespace mien::detail {
namespace {

using blob::Slice;

/// Whether the order is sorted is not checked: at worst a name is then not found.
bool valid_order(const flatbuffers::Vector<std::uint32_t>* by_name, std::uint32_t count) {
  return by_name->size() == count && all_below(all(by_name), count);
}

bool valid_numbers(const blob::Axis& axis) {
  const bool range = axis.broken() ? axis.min() == 0 && axis.max() == 0 : axis.min() < axis.max();
  const bool can_drift = !axis.broken() && axis.kind() != blob::AxisKind::trait;
  return range && (can_drift || axis.rate() == 0) && is_finite(axis.min()) &&
         is_finite(axis.max()) && axis.min() <= axis.baseline() && axis.baseline() <= axis.max() &&
         non_negative(axis.kind() == blob::AxisKind::need ? std::abs(axis.rate()) : axis.rate()) &&
         non_negative(axis.hysteresis()) && non_negative(axis.model_delta());
}

bool valid_axes(const blob::State& state, std::uint32_t text_size) {
  const auto axis_ok = [&](const blob::Axis& axis) {
    return axis.kind() <= blob::AxisKind::MAX && valid_numbers(axis) &&
           within(axis.name(), text_size) && within(axis.bands(), state.bands()->size()) &&
           axis.bands().count() <= max_bands_per_axis &&
           within(axis.effects(), state.effects()->size());
  };
  const auto band_ok = [&](const blob::Band& band) {
    return is_finite(band.min()) && is_finite(band.max()) && non_negative(band.pace()) &&
           within(band.name(), text_size) && band.mention() <= blob::Mention::MAX;
  };
  const auto former_name_ok = [&](const blob::FormerName& former) {
    return within(former.name(), text_size) && former.axis() < state.axes()->size();
  };
  return each(state.former_names(), former_name_ok) && each(state.axes(), axis_ok) &&
         each(state.bands(), band_ok) && valid_order(state.axes_by_name(), state.axes()->size()) &&
         all_below(varying_axes(state), state.axes()->size());
}

bool valid_traits(const blob::State& state, std::uint32_t text_size) {
  const std::uint32_t count = state.traits()->size();
  const auto effect_ok = [&](const blob::Effect& effect) {
    return is_finite(effect.baseline_shift()) && non_negative(effect.rate_scale()) &&
           non_negative(effect.sensitivity()) && trait_of(effect) < count;
  };
  return each(state.traits(), [&](const Slice& name) { return within(name, text_size); }) &&
         each(state.effects(), effect_ok) && valid_order(state.traits_by_name(), count);
}

bool valid_targets(const blob::State& state, std::uint32_t text_size) {
  const auto target_ok = [&](const blob::Target& target) {
    return within(target.name(), text_size) && target.gender() <= blob::Gender::MAX;
  };
  return state.targets()->size() >= 1 && each(state.targets(), target_ok) &&
         valid_order(state.targets_by_name(), state.targets()->size());
}

bool valid_characters(const blob::Catalog& catalog, std::uint32_t text_size) {
  const blob::State& state = *catalog.state();
  const auto lists = all(state.lists());
  const auto list_ok = [&](const Slice& list, std::uint32_t count) {
    return within(list, lists.size()) && all_below(part(lists, list), count);
  };
  const auto character_ok = [&](const blob::Character& character) {
    return within(character.name(), text_size) && character.gender() <= blob::Gender::MAX &&
           character.language() < catalog.languages()->size() &&
           list_ok(character.traits(), state.traits()->size()) &&
           list_ok(character.axes(), state.axes()->size());
  };
  return each(state.characters(), character_ok) &&
         valid_order(state.characters_by_name(), state.characters()->size());
}

}  // namespace

bool valid_state(const blob::Catalog& catalog) {
  const std::uint32_t text_size = catalog.text()->size();
  const blob::State& state = *catalog.state();
  return valid_axes(state, text_size) && valid_traits(state, text_size) &&
         valid_targets(state, text_size) && valid_characters(catalog, text_size);
}

}  // namespace mien::detail
