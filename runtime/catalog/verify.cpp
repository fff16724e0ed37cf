#include "runtime/catalog/verify.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/catalog/content.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/layers.hpp"
#include "runtime/catalog/limits.hpp"
#include "runtime/catalog/verify_parts.hpp"
#include "runtime/catalog/verify_prompt.hpp"
#include "runtime/catalog/verify_types.hpp"
#include "runtime/catalog/verify_verbs.hpp"

namespace mien::detail {
namespace {

using blob::Slice;

/// An order that is not sorted only makes names go unfound.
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
  const auto effect_ok = [&](const blob::Effect& effect) {
    return is_finite(effect.baseline_shift()) && non_negative(effect.rate_scale()) &&
           non_negative(effect.sensitivity()) && effect.trait() < state.traits()->size();
  };
  return each(state.traits(), [&](const Slice& name) { return within(name, text_size); }) &&
         each(state.effects(), effect_ok) &&
         valid_order(state.traits_by_name(), state.traits()->size());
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

bool valid_settings(const blob::Catalog& catalog, std::uint32_t text_size) {
  const auto* languages = catalog.languages();
  const auto alias_ok = [&](const blob::LanguageAlias& alias) {
    return within(alias.tag(), text_size) && within(alias.modifier(), text_size) &&
           alias.language() < languages->size();
  };
  return each(catalog.language_aliases(), alias_ok) && languages->size() >= 1 &&
         languages->size() <= max_languages &&
         each(languages, [&](const Slice& tag) { return within(tag, text_size); }) &&
         is_finite(catalog.clock_scale()) && catalog.clock_scale() > 0;
}

bool valid_history(const blob::Catalog& catalog, std::uint32_t text_size) {
  const blob::History* history = catalog.history();
  if (history == nullptr) return true;
  const auto renaming_ok = [&](const blob::Renaming& one) {
    return one.kind() <= blob::Named::MAX && within(one.former(), text_size) &&
           within(one.current(), text_size) && within(one.owner(), text_size);
  };
  const std::uint32_t facts = catalog.facts() != nullptr ? catalog.facts()->facts()->size() : 0;
  const auto rescaling_ok = [&](const blob::Rescaling& one) {
    const bool of_axis = one.kind() == blob::Rescaled::axis;
    return one.kind() <= blob::Rescaled::MAX &&
           one.index() < (of_axis ? catalog.state()->axes()->size() : facts) &&
           is_finite(one.at_min()) && is_finite(one.at_max()) && one.at_min() != one.at_max();
  };
  return each(history->renamings(), renaming_ok) && each(history->rescalings(), rescaling_ok);
}

bool tables_match_features(const blob::Catalog& catalog) {
  using blob::Feature;
  const bool has_behavior = has_feature(catalog, Feature::behavior);
  return has_feature(catalog, Feature::state) &&
         has_feature(catalog, Feature::facts) == (catalog.facts() != nullptr) &&
         has_feature(catalog, Feature::history) == (catalog.history() != nullptr) &&
         has_behavior == (catalog.behavior() != nullptr) &&
         has_feature(catalog, Feature::presence) == (catalog.presence() != nullptr) &&
         (has_behavior ||
          (catalog.presence() == nullptr && varying_axes(*catalog.state()).empty()));
}

}  // namespace

Status verify_content(std::span<const std::byte> buffer, const Layers& layers) {
  if (buffer.size() >= FLATBUFFERS_MAX_BUFFER_SIZE) return Status::damaged;
  flatbuffers::Verifier verifier(reinterpret_cast<const std::uint8_t*>(buffer.data()),
                                 buffer.size());
  if (!blob::VerifyCatalogBuffer(verifier)) return Status::damaged;

  const blob::Catalog& catalog = *blob::GetCatalog(buffer.data());
  if ((catalog.features() & ~blob::Feature::ANY) != blob::Feature::NONE) return Status::newer;
  if (!tables_match_features(catalog)) return Status::damaged;
  if (has_feature(catalog, ~(layers.features | blob::Feature::history)))
    return Status::missing_layer;

  const std::uint32_t text_size = catalog.text()->size();
  const blob::State& state = *catalog.state();
  const bool valid = valid_settings(catalog, text_size) && valid_axes(state, text_size) &&
                     valid_traits(state, text_size) && valid_targets(state, text_size) &&
                     valid_characters(catalog, text_size) && valid_prompt(catalog) &&
                     valid_types(catalog) && valid_verbs(catalog) &&
                     valid_history(catalog, text_size) &&
                     (layers.verify == nullptr || layers.verify(catalog));
  return valid ? Status::ok : Status::damaged;
}

}  // namespace mien::detail
