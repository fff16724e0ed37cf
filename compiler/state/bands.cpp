#include "compiler/state/bands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/prompt/budget.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/state/keys.hpp"
#include "runtime/catalog/limits.hpp"

namespace mien::compiler::catalog {
namespace {

static_assert(static_cast<int>(Mention::always) == static_cast<int>(blob::Mention::always));

Band read_band(const Slot& slot, const Model& model) {
  const Record band = slot.record();
  return {.node = band.node(),
          .id = band[band_keys::id].id(),
          .range = band[band_keys::range].range(),
          .text = read_text(band[band_keys::text], TextRole::phrase, model),
          .mention = read_choice<Mention>(band[band_keys::mention]),
          .pace = band[band_keys::pace].number(),
          .note = band[note_field].text()};
}

void check_band_ids(const Axis& axis, Report& report) {
  std::unordered_map<std::string_view, const yaml::Node*> ids;
  ids.reserve(axis.bands.size());
  for (const Band& band : axis.bands) {
    if (!band.id.given()) continue;
    const auto [first, is_new] = ids.try_emplace(band.id.value, band.id.node);
    if (is_new) continue;
    // Two uses of one anchor share their id's node.
    const bool is_alias = first->second == band.id.node;
    report_duplicate(title(band), *first->second, is_alias ? *band.node : *band.id.node,
                     "give each band an id of its own", report);
  }
}

/// A misspelt key may be the text, or the `mention`, that the band seems to lack.
bool has_unknown_key(const Band& band) {
  return std::any_of(band.node->entries.begin(), band.node->entries.end(), [](const auto& entry) {
    return std::none_of(band_keys::all.begin(), band_keys::all.end(),
                        [&](const Field* field) { return field->key == entry.key->text; });
  });
}

void check_band_text(const Band& band, const Axis& axis, const Model& model, Report& report) {
  if (band.id.given()) {
    check_languages(band.text, "text of the band", band.id.value, model.languages, report);
  }
  const bool is_described = band.mention.valid && band.mention.value != Mention::never &&
                            axis.kind.value != AxisKind::trait;
  if (!is_described || band.node == nullptr) return;

  check_budget(band.text, model, report);
  if (band.text.translations.empty() && band.text.valid && !has_unknown_key(band)) {
    report
        .add(Code::band_no_text, yaml::place(*band.node),
             fmt::format("{} has no text, so the model is never told of it", title(band)))
        .fix("give it a `text`, or write `mention: never`");
  }
}

}  // namespace

bool has_both_ends(const Read<Range>& range) {
  return range.given() && range.value.min.given() && range.value.max.given();
}

bool Band::has_edges() const {
  return has_both_ends(range) && min() <= max();
}

bool share_edge(const Band& lower, const Band& upper, const Axis& axis) {
  return lower.has_edges() && upper.has_edges() &&
         std::abs(upper.min() - lower.max()) <= axis.tolerance();
}

std::vector<Band> read_bands(const Slot& slot, const Model& model) {
  const std::vector<Slot> items = slot.items();
  const std::size_t count = std::min<std::size_t>(items.size(), detail::max_bands_per_axis);
  if (count < items.size()) {
    slot.report().add(Code::limit, yaml::place(*items[count].node()),
                      fmt::format("an axis has at most {} bands", detail::max_bands_per_axis));
  }
  std::vector<Band> bands;
  bands.reserve(count);
  for (const Slot& item : std::span(items).first(count)) bands.push_back(read_band(item, model));
  return bands;
}

void check_bands(const Axis& axis, const Model& model, Report& report) {
  check_band_ids(axis, report);
  check_band_edges(axis, report);
  for (const Band& band : axis.bands) check_band_text(band, axis, model, report);
}

void emit_bands(const Axis& axis, const Model& model, Tables& tables) {
  const std::vector<Band>& bands = axis.bands;
  const auto is_kept = [&](std::size_t at) { return !bands[at].id.value.empty(); };
  const auto shares_min = [&](std::size_t at) {
    return at > 0 && at < bands.size() && is_kept(at - 1) && is_kept(at) &&
           share_edge(bands[at - 1], bands[at], axis);
  };

  for (std::size_t at = 0; at < bands.size(); ++at) {
    if (!is_kept(at)) continue;
    const Band& band = bands[at];
    double min = 0;
    double max = 0;
    if (band.has_edges()) {
      // A shared edge is one number in the blob, though its two spellings may round apart.
      min = shares_min(at) ? tables.bands.back().max() : band.min();
      max = std::max(min, band.max());
    }
    const bool above = axis.edge.value == Edge::above;
    const bool owns_min = band.has_edges() && (above || !shares_min(at));
    const bool owns_max = band.has_edges() && (!above || !shares_min(at + 1));
    tables.bands.emplace_back(canonical(min), canonical(max), canonical(band.pace.value),
                              tables.add_text(band.id.value),
                              static_cast<blob::Mention>(band.mention.value), owns_min, owns_max);
    tables.add_messages(band.text, model.languages, tables.band_texts);
  }
}

}  // namespace mien::compiler::catalog
