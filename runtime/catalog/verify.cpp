#include "runtime/catalog/verify.hpp"

#include <algorithm>

#include "runtime/catalog/content.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/layers.hpp"
#include "runtime/catalog/limits.hpp"
#include "runtime/catalog/structure.hpp"

namespace mien::detail {
namespace {

using blob::Slice;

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

bool valid_types(const blob::Catalog& catalog) {
  const auto name_ok = [&](const blob::Slice& name) {
    return within(name, catalog.text()->size());
  };
  const auto param_ok = [&](const blob::Param& param) {
    return name_ok(param.name()) && valid_typed(catalog, param.typed());
  };
  return each(catalog.choices(), name_ok) && each(catalog.params(), param_ok);
}

bool valid_history(const blob::Catalog& catalog, std::uint32_t text_size) {
  const blob::History* history = catalog.history();
  if (history == nullptr) return true;
  const auto renaming_ok = [&](const blob::Renaming& one) {
    return one.kind() <= blob::Named::MAX && within(one.former(), text_size) &&
           within(one.current(), text_size) && within(one.owner(), text_size);
  };
  const std::uint32_t facts = count_facts(catalog);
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
         has_feature(catalog, Feature::thoughts) == (catalog.thoughts() != nullptr) &&
         has_feature(catalog, Feature::words) == (catalog.words() != nullptr) &&
         (has_behavior ||
          (catalog.presence() == nullptr && varying_axes(*catalog.state()).empty()));
}

}  // namespace

Status verify_content(std::span<const std::byte> buffer, const Layers& layers) {
  if (!has_sound_structure(buffer)) return Status::damaged;

  const blob::Catalog& catalog = *blob::GetCatalog(buffer.data());
  if ((catalog.features() & ~blob::Feature::ANY) != blob::Feature::NONE) return Status::newer;
  if (!tables_match_features(catalog)) return Status::damaged;
  if (has_feature(catalog, ~layers.features)) return Status::missing_layer;

  const std::uint32_t text_size = catalog.text()->size();
  bool valid = valid_settings(catalog, text_size) && valid_types(catalog) &&
               valid_history(catalog, text_size);
  for (const Verifying& row : layers.verifying) {
    valid = valid && (!has_feature(catalog, row.feature) || row.passes(catalog));
  }
  return valid ? Status::ok : Status::damaged;
}

std::uint32_t count_facts(const blob::Catalog& catalog) {
  const blob::Facts* table = catalog.facts();
  return table != nullptr ? table->facts()->size() : 0;
}

bool valid_typed(const blob::Catalog& catalog, const blob::Typed& typed) {
  return typed.type() <= blob::Type::MAX && is_finite(typed.min()) && is_finite(typed.max()) &&
         typed.min() <= typed.max() && within(typed.choices(), size_of(catalog.choices())) &&
         (typed.type() != blob::Type::choice || typed.choices().count() > 0);
}

bool valid_params(const blob::Catalog& catalog, const blob::Slice& params) {
  return params.count() <= max_params && within(params, size_of(catalog.params()));
}

}  // namespace mien::detail
