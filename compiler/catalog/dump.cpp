#include <algorithm>
#include <utility>

#include "compiler/catalog/catalog.hpp"
#include "compiler/catalog/settings.hpp"
#include "compiler/core/dump.hpp"
#include "compiler/core/section.hpp"

namespace mien::compiler {

void catalog::dump_features(Dump& dump) {
  Json& features = dump.json["features"] = Json::array();
  for (const blob::Feature feature : blob::EnumValuesFeature()) {
    if (detail::has_feature(dump.root, feature)) features.push_back(blob::EnumNameFeature(feature));
  }
}

void catalog::dump_languages(Dump& dump) {
  for (const blob::Slice* tag : *dump.root.languages())
    dump.json["languages"].push_back(dump.text(*tag));
}

void catalog::dump_clock(Dump& dump) {
  dump.json["clock"]["scale"] = dumped_number(dump.root.clock_scale());
}

std::vector<SaveChange> diff_saves(const Catalog& before, const Catalog& after) {
  diff::Update update(before, after);
  diff::compare_names(update);
  for (const auto& [thing, number] : update.before.things) {
    const catalog::Section* section = catalog::section_saved_as(thing.kind);
    if (section == nullptr || section->diff.compare == nullptr) continue;
    const auto heir = update.heir_of(thing);
    if (heir && is_saved(update.before, thing))
      section->diff.compare({thing, number, *heir}, update);
  }
  std::ranges::stable_sort(update.changes, {}, &SaveChange::effect);
  return std::move(update.changes);
}

std::string dump_json(const Catalog& catalog) {
  catalog::Dump dump(catalog);
  for (const catalog::Section* section : catalog::sections_for(catalog::Pass::dump)) {
    if (section->dump.pointer != nullptr) section->dump.pointer(dump);
  }
  return dump.json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace mien::compiler
