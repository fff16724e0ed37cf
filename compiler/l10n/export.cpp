#include "compiler/l10n/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "compiler/l10n/items.hpp"
#include "compiler/l10n/sheet.hpp"
#include "compiler/l10n/source_record.hpp"
#include "compiler/prompt/phrasing.hpp"
#include "compiler/text/files.hpp"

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
  if (source.find("plural") != std::string_view::npos) {
    note += "Give plural the categories of your language; # is the number. ";
  }
  return note +
         "You may use {gender, select, feminine {..} other {..}}, likewise target_gender, and "
         "{target, form, dative} for a case.";
}

std::vector<std::string> context_of(const catalog::Model& model, const Item& item,
                                    const Cell& source, const Cell& cell) {
  std::vector<std::string> notes;
  const auto add = [&](std::string_view label, std::string_view text) {
    if (text.empty()) return;
    std::string line = fmt::format("{}: {}", label, with_lf(trimmed(text)));
    std::replace_if(
        line.begin(), line.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
    notes.push_back(std::move(line));
  };
  add("Sentence", example_sentence(model, item, 0));
  add("Use", item.purpose);
  add("When", item.condition);
  for (const std::string_view note : item.notes) add("Note", note);
  add("Placeholders", placeholder_note(item, source.text));
  if (cell.origin == Cell::Origin::parent) add("If left empty", cell.text);
  return notes;
}

/// Phrasing that is built in for both languages needs no translator.
bool needs_translator(const Item& item, const Cell& source, const Cell& cell, bool has_phrasing) {
  if (cell.origin == Cell::Origin::unused) return false;
  if (item.text != nullptr) return !item.text->translations.empty();
  if (source.origin == Cell::Origin::own || cell.origin == Cell::Origin::own) return true;
  return !has_phrasing && item.part != &catalog::Phrasing::pair;
}

bool has_built_in_phrasing(std::string_view tag) {
  while (!tag.empty() && !catalog::built_in_phrasings().contains(tag))
    tag = catalog::parent_tag(tag);
  return !tag.empty();
}

/// What the old file has and the new one lacks, for a message. Empty if nothing would be lost.
std::string unsaved_work(const Sheet& old, const Sheet& fresh) {
  std::unordered_map<std::string_view, const Entry*> by_key;
  for (const Entry& entry : fresh.entries) by_key.emplace(entry.key, &entry);
  for (const Entry& entry : old.entries) {
    if (entry.key.empty())
      return fmt::format("an entry that is not Mien's, on line {}", entry.line);
    const auto found = by_key.find(entry.key);
    const Entry* next = found != by_key.end() ? found->second : nullptr;
    const bool is_kept =
        next != nullptr && unguarded(entry.translation, next->translation) == next->translation;
    if (!is_kept && !entry.translation.empty() && !is_untouched(entry)) {
      return fmt::format("a translation that the catalog lacks, on line {}", entry.line);
    }
    if (is_kept && !entry.stamp.empty() && entry.source == next->source &&
        entry.review == Review::done && next->review == Review::wanted) {
      return fmt::format("a confirmation that the catalog lacks, on line {}", entry.line);
    }
  }
  return old.remark_line == 0 ? ""
                              : fmt::format("a translator's remark, on line {}", old.remark_line);
}

void refuse_to_lose_work(const Sheet& sheet, const std::filesystem::path& file) {
  if (!std::filesystem::is_regular_file(file) || std::filesystem::is_empty(file)) return;
  std::string work;
  try {
    work = unsaved_work(read_sheet(read_file(file, max_file_size), export_format(file)), sheet);
  } catch (const Fault& fault) {
    throw std::invalid_argument(
        fmt::format("{} cannot be read as an export, and would be lost; write to another name ({})",
                    file.string(), fault.what()));
  }
  if (work.empty()) return;
  throw std::invalid_argument(fmt::format(
      "{} holds {}; import it first, move it away, or write to another name", file.string(), work));
}

}  // namespace

Sheet export_sheet(const catalog::Model& model, const Outdated& outdated, std::string_view tag) {
  Sheet sheet{.language = std::string(tag)};
  for (const Item& item : list_items(model)) {
    const Cell source = cell_of(model, item, source_tag(model));
    const Cell cell = cell_of(model, item, tag);
    if (!needs_translator(item, source, cell, has_built_in_phrasing(tag))) continue;
    const bool is_lent = cell.is_lent();
    Entry entry{.key = item.key,
                .source = with_lf(source.text),
                .translation = is_lent ? "" : with_lf(cell.text),
                .notes = context_of(model, item, source, cell)};
    entry.stamp = stamp_of(entry.translation);
    if (const std::string* former = former_source(outdated, item, cell);
        former != nullptr && !is_lent) {
      entry.review = Review::wanted;
      entry.former_source = *former;
    }
    sheet.entries.push_back(std::move(entry));
  }
  return sheet;
}

void write_export(const Sheet& sheet, const std::filesystem::path& file) {
  const std::string bytes = write_sheet(sheet, export_format(file));
  refuse_to_lose_work(sheet, file);
  if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path());
  write_file(file, bytes);
}

}  // namespace mien::compiler::l10n
