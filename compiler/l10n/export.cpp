#include "compiler/l10n/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/l10n/example.hpp"
#include "compiler/l10n/items.hpp"
#include "compiler/shape/scalars.hpp"

namespace mien::compiler::l10n {
namespace {

std::string placeholder_note(const Item& item, std::string_view source) {
  if (item.form == Form::sentence) return "Keep {list}, once. {subject} is the character's name.";
  if (item.form == Form::name || item.form == Form::joiner) return "None; this is plain text.";
  std::string note;
  if (source.find("{target}") != std::string_view::npos) {
    note += "Keep {target}, the other person's name. ";
  }
  if (source.find("{subject}") != std::string_view::npos) {
    note += "{subject} is the character's name. ";
  }
  if (item.part == &catalog::Phrasing::instructions || item.part == &catalog::Phrasing::actions) {
    note += "Leave JSON, \"say\" and null as they are. ";
  }
  return note + "You may use {gender, select, feminine {..} other {..}}, likewise target_gender.";
}

std::vector<std::string> context_of(const catalog::Model& model, const Item& item,
                                    const Cell& source, const Cell& cell) {
  std::vector<std::string> notes;
  const auto add = [&](std::string_view label, std::string_view text) {
    if (text.empty()) return;
    std::string line = fmt::format("{}: {}", label, with_lf(trimmed(text)));
    std::replace(line.begin(), line.end(), '\n', ' ');
    notes.push_back(std::move(line));
  };
  add("Sentence", example_sentence(model, item, 0));
  add("Use", item.purpose);
  for (const std::string_view note : item.notes) add("Note", note);
  add("Placeholders", placeholder_note(item, source.text));
  if (cell.origin == Cell::Origin::parent) add("If left empty", cell.text);
  return notes;
}

/// Phrasing that is built in for both languages needs no translator.
bool needs_translator(const Item& item, const Cell& source, const Cell& cell, bool has_phrasing) {
  if (item.text != nullptr) return !item.text->translations.empty();
  if (source.origin == Cell::Origin::own || cell.origin == Cell::Origin::own) return true;
  return !has_phrasing && item.part != &catalog::Phrasing::pair;
}

bool has_built_in_phrasing(std::string_view tag) {
  while (!tag.empty() && !catalog::built_in_phrasings().contains(tag))
    tag = catalog::parent_tag(tag);
  return !tag.empty();
}

}  // namespace

Sheet export_sheet(const catalog::Model& model, std::string_view tag) {
  Sheet sheet{.language = std::string(tag)};
  for (const Item& item : list_items(model)) {
    const Cell source = cell_of(model, item, source_tag(model));
    const Cell cell = cell_of(model, item, tag);
    if (!needs_translator(item, source, cell, has_built_in_phrasing(tag))) continue;
    const bool is_lent =
        cell.origin == Cell::Origin::missing || cell.origin == Cell::Origin::parent;
    sheet.entries.push_back({.key = item.key,
                             .source = with_lf(source.text),
                             .translation = is_lent ? "" : with_lf(cell.text),
                             .notes = context_of(model, item, source, cell)});
  }
  return sheet;
}

std::string checked_tag(std::string_view text) {
  Parsed<std::string> tag = parse_language(text);
  if (!tag.fault) return std::move(tag.value);
  throw std::invalid_argument(
      fmt::format("{} is not a language tag; {}", cite(text), tag.fault->advice));
}

}  // namespace mien::compiler::l10n
