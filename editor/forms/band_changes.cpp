#include "editor/forms/band_changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

namespace mien::editor::forms {
namespace {

namespace yaml = compiler::yaml;
using compiler::catalog::Axis;
using compiler::catalog::Band;

constexpr std::size_t band_start = 0;
constexpr std::size_t band_end = 1;

EditFile setting(const Address& address, edit::Value value) {
  return {address.file, edit::Set{address.path, std::move(value)}};
}

EditFile setting_edge(const Address& band, std::size_t end, double value) {
  return setting(band / "range" / end, edit::number(value));
}

std::string unused_band_id(const Axis& axis, std::string_view stem) {
  std::string id(stem);
  const auto has_it = [&](const Band& band) { return band.id.value == id; };
  for (int number = 2; std::any_of(axis.bands.begin(), axis.bands.end(), has_it); ++number) {
    id = fmt::format("{}_{}", stem, number);
  }
  return id;
}

/// A line for each language.
std::string words_of(const yaml::Node* text) {
  if (text == nullptr) return {};
  std::string words(text->text);
  const auto add = [&](const std::string& line) { words += (words.empty() ? "" : "\n") + line; };
  for (const yaml::Node* item : text->items) add(words_of(item));
  for (const yaml::Entry& entry : text->entries) {
    add(fmt::format("{}: {}", entry.key->text, words_of(entry.value)));
  }
  return words;
}

}  // namespace

Address band_address(const Address& address, const Axis& axis, std::size_t position) {
  // The model leaves out empty items.
  const auto items =
      axis.bands_node != nullptr ? axis.bands_node->items : std::span<yaml::Node* const>();
  std::size_t index = position;
  if (items.size() != axis.bands.size()) {
    std::size_t seen = 0;
    for (index = 0; index < items.size(); ++index) {
      if (items[index]->kind != yaml::Kind::null && seen++ == position) break;
    }
  }
  return address / "bands" / index;
}

Change move_edge(const Address& address, const Axis& axis, const BandEdge& edge, double value) {
  Change change{"Move band edge"};
  if (edge.lower) {
    change.steps.emplace_back(
        setting_edge(band_address(address, axis, *edge.lower), band_end, value));
  }
  if (edge.upper) {
    change.steps.emplace_back(
        setting_edge(band_address(address, axis, *edge.upper), band_start, value));
  }
  return change;
}

Change split_band(const Address& address, const Axis& axis, std::size_t position, double value) {
  const std::string_view id = axis.bands[position].id.value;
  const Address lower = band_address(address, axis, position);
  Address upper = lower;
  ++std::get<std::size_t>(upper.path.back());
  return {"Split band",
          {EditFile{lower.file, edit::Duplicate{lower.path}},
           setting(upper / "id", edit::scalar(unused_band_id(axis, id.empty() ? "band" : id))),
           setting_edge(upper, band_start, value), setting_edge(lower, band_end, value)}};
}

Change merge_bands(const Address& address, const Axis& axis, std::size_t kept,
                   std::size_t absorbed) {
  const Band& keeper = axis.bands[kept];
  const Band& other = axis.bands[absorbed];
  const Address at = band_address(address, axis, kept);
  Change change{"Merge bands"};
  if (other.min() < keeper.min())
    change.steps.emplace_back(setting_edge(at, band_start, other.min()));
  if (other.max() > keeper.max())
    change.steps.emplace_back(setting_edge(at, band_end, other.max()));

  std::string note(keeper.note.value);
  const auto add_to_note = [&](std::string_view what, std::string_view words) {
    note += fmt::format("{}{} of the merged band {}:\n{}", note.empty() ? "" : "\n", what,
                        other.id.value, words);
  };
  const std::string own_words = words_of(keeper.text.node);
  const std::string other_words = words_of(other.text.node);
  if (!other_words.empty() && own_words.empty()) {
    change.steps.emplace_back(setting(at / "text", edit::value_of(*other.text.node)));
  } else if (!other_words.empty() && other_words != own_words) {
    add_to_note("Text", other_words);
  }
  if (!other.note.value.empty() && other.note.value != keeper.note.value) {
    add_to_note("Note", other.note.value);
  }
  if (note != keeper.note.value)
    change.steps.emplace_back(setting(at / "note", edit::scalar(note)));

  change.steps.emplace_back(
      EditFile{address.file, edit::Erase{band_address(address, axis, absorbed).path}});
  return change;
}

AddedBand add_band(const Address& address, const Axis& axis) {
  const Ruler ruler = ruler_of(axis);
  AddedBand added{{"Add band"}, ruler.bands.size()};
  Stretch stretch = ruler.view;

  const std::vector<Flaw> flaws = flaws_of(ruler);
  const auto hole = std::find_if(flaws.begin(), flaws.end(), [](const Flaw& flaw) {
    return flaw.kind == Flaw::Kind::gap || flaw.kind == Flaw::Kind::uncovered;
  });
  const auto width = [](const std::optional<Stretch>& band) {
    return band ? band->length(0.5) : 0;
  };
  const auto widest =
      std::max_element(ruler.bands.begin(), ruler.bands.end(),
                       [&](const auto& a, const auto& b) { return width(a) < width(b); });
  if (hole != flaws.end()) {
    stretch = hole->stretch;
    const auto next = std::find_if(ruler.bands.begin(), ruler.bands.end(), [&](const auto& band) {
      return band && band->min >= stretch.max;
    });
    added.position = static_cast<std::size_t>(next - ruler.bands.begin());
  } else if (widest != ruler.bands.end() && *widest) {
    const Stretch whole = **widest;
    const auto position = static_cast<std::size_t>(widest - ruler.bands.begin());
    stretch = {split_point(whole, whole.at(0.5), whole.length(0.1)).value_or(whole.max), whole.max};
    added.change.steps.emplace_back(
        setting_edge(band_address(address, axis, position), band_end, stretch.min));
    added.position = position + 1;
  }

  edit::Value band =
      edit::map({{"id", edit::scalar(unused_band_id(axis, "band"))},
                 {"range", edit::list({edit::number(stretch.min), edit::number(stretch.max)})}});
  added.change.steps.emplace_back(
      EditFile{address.file,
               edit::Insert{band_address(address, axis, added.position).path, std::move(band)}});
  return added;
}

}  // namespace mien::editor::forms
