#include "compiler/l10n/import.hpp"

#include <fmt/format.h>

#include <set>
#include <unordered_map>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/l10n/sheet.hpp"
#include "compiler/l10n/source_record.hpp"
#include "compiler/shape/scalars.hpp"

namespace mien::compiler::l10n {
namespace {

struct Verdict {
  enum class Kind : std::uint8_t {
    take,
    confirm,
    unchanged,
    empty,
    skip,
    conflict
  } kind = Kind::skip;
  /// The reason for a skip, and else the translation. Empty if the translator has left it alone.
  std::string text;
  /// What a translation replaces, if the file does not show that its translator saw that.
  std::string replaced;
};

/// Decides what becomes of each entry of one file.
struct EntryImporter {
  using Kind = Verdict::Kind;

  const catalog::Model& model;
  const SourceRecord& record;
  const Outdated& outdated;
  const Sheet& sheet;
  const ImportOptions& options;
  std::filesystem::path file;
  std::string tag;
  Format format = import_format(file);

  /// Tells a later version of the same file from another translator's copy of the same export.
  [[nodiscard]] std::string origin_of(const Entry& entry) const {
    return entry.stamp + '@' + stamp_of(file.filename().string());
  }

  [[nodiscard]] Verdict importer(const Item& item, const Entry& entry) const {
    const Cell source = cell_of(model, item, source_tag(model));
    const Cell current = cell_of(model, item, tag);
    const std::string source_text = with_lf(source.text);
    const std::string text(text_of(entry.translation, with_lf(current.text)));
    if (item.form == Form::joiner ? text.empty() : catalog::is_blank(text)) return {Kind::empty};

    const bool is_lent = current.is_lent();
    const bool has_same_source =
        !entry.source || trimmed(text_of(*entry.source, source_text)) == trimmed(source_text);
    if (!is_lent && text == with_lf(current.text) && entry.doubt.empty()) {
      const bool confirms = has_same_source && entry.review == Review::done &&
                            !lacks_stamp(entry) &&
                            former_source(outdated, item, current) != nullptr;
      return {confirms ? Kind::confirm : Kind::unchanged, is_untouched(entry) ? "" : text};
    }
    if (is_untouched(entry) && !fills_a_gap(item, entry, text, current)) {
      return {Kind::unchanged};
    }

    if (!entry.doubt.empty()) return {Kind::skip, entry.doubt};
    if (format == Format::po && entry.review == Review::wanted)
      return {Kind::skip, "it is marked fuzzy"};
    if (!has_same_source) {
      return {Kind::skip,
              "the source text has changed since the export; it is now " + cite(source_text)};
    }
    if (tag != source_tag(model) && current.origin != Cell::Origin::missing &&
        item.name_form.empty() && trimmed(text) == trimmed(source_text) &&
        trimmed(current.text) != trimmed(source.text)) {
      return {Kind::skip, "it is a copy of the source, so " + cite(current.text) + " stays"};
    }
    const std::string fault = placeholder_fault(model, text, item.form, source, current);
    if (!fault.empty()) return {Kind::skip, "broken placeholder: " + fault};
    if (current.origin != Cell::Origin::own || entry.stamp == stamp_of(current.text)) {
      return {Kind::take, text};
    }
    const std::string conflict = options.overwrite ? "" : conflict_of(item, entry, text, current);
    if (conflict.empty()) return {Kind::take, text, current.text};
    return {Kind::conflict, fmt::format("{}: the catalog keeps {}, and the file has {}", conflict,
                                        cite(current.text), cite(text))};
  }

  [[nodiscard]] std::string_view text_of(std::string_view cell, std::string_view known) const {
    return format == Format::csv ? unguarded(cell, known) : cell;
  }

  /// An export with no stamps, as release 0.1 wrote them, does not show what its translator did.
  [[nodiscard]] bool lacks_stamp(const Entry& entry) const {
    return entry.stamp.empty() && !sheet.exported_for.empty();
  }

  /// An export of another catalog or branch may bring what this one lacks, but not what has been
  /// taken out of it since.
  [[nodiscard]] bool fills_a_gap(const Item& item, const Entry& entry, std::string_view text,
                                 const Cell& current) const {
    if (current.origin != Cell::Origin::missing) return false;
    if (!sheet.exported_for.empty() && parse_language(sheet.exported_for).value != tag)
      return false;
    const std::string* origin = record.origin_of(tag, item.key, text);
    return origin == nullptr || origin->starts_with(entry.stamp);
  }

  /// Why `text` may not replace a translation that it was not exported with. Empty if it may.
  [[nodiscard]] std::string conflict_of(const Item& item, const Entry& entry, std::string_view text,
                                        const Cell& current) const {
    // With no source either, the file is a list of corrections and no export.
    if (!entry.source && entry.stamp.empty()) return {};
    if (record.origin_of(tag, item.key, text) != nullptr) return "it has been corrected since";
    const std::string* origin = record.origin_of(tag, item.key, current.text);
    if (origin != nullptr && *origin == origin_of(entry)) return {};
    if (lacks_stamp(entry)) return "the file has no stamp to show which side has changed";
    return entry.stamp.empty() ? "" : "both have changed since the export";
  }
};

std::vector<Verdict> judge_sheet(const EntryImporter& importer) {
  const std::vector<Item> items = list_items(importer.model);
  std::unordered_map<std::string_view, const Item*> by_key;
  for (const Item& item : items) by_key.emplace(item.key, &item);

  std::vector<Verdict> verdicts;
  for (const Entry& entry : importer.sheet.entries) {
    if (const auto item = by_key.find(entry.key); item != by_key.end()) {
      verdicts.push_back(importer.importer(*item->second, entry));
    } else if (entry.key.empty()) {
      verdicts.push_back({.text = cite(entry.source.value_or(entry.translation)) + " has no key"});
    } else {
      verdicts.push_back({.text = "unknown key: the catalog has no such text"});
    }
  }
  return verdicts;
}

void tally_verdicts(const EntryImporter& importer, const std::vector<Verdict>& verdicts,
                    Import& import) {
  using Kind = Verdict::Kind;
  const std::vector<Entry>& entries = importer.sheet.entries;
  std::unordered_map<std::string_view, std::set<std::string_view>> offered;
  for (std::size_t at = 0; at < verdicts.size(); ++at) {
    const Kind kind = verdicts[at].kind;
    if (kind == Kind::skip || kind == Kind::conflict || verdicts[at].text.empty()) continue;
    offered[entries[at].key].insert(verdicts[at].text);
  }
  for (std::size_t at = 0; at < verdicts.size(); ++at) {
    const Entry& entry = entries[at];
    const auto& [kind, text, replaced] = verdicts[at];
    if (kind == Kind::empty) {
      ++import.empty;
    } else if (kind == Kind::skip || kind == Kind::conflict) {
      import.has_conflicts = import.has_conflicts || kind == Kind::conflict;
      import.skipped.push_back({entry.key, entry.line, text});
    } else if (offered[entry.key].size() > 1) {
      import.skipped.push_back(
          {entry.key, entry.line, "duplicate key, with translations that differ: " + cite(text)});
    } else if (kind == Kind::unchanged) {
      ++import.unchanged;
    } else if (kind == Kind::confirm) {
      ++import.confirmed;
      import.confirmations.push_back({importer.tag, entry.key});
    } else if (import.taken.emplace(entry.key, text).second) {
      import.confirmations.push_back({importer.tag, entry.key, importer.origin_of(entry)});
      if (!replaced.empty())
        import.replaced.push_back({entry.key, entry.line, "it was " + cite(replaced)});
    }
  }
}

}  // namespace

std::string Import::summary() const {
  return fmt::format("{} taken, {}{} unchanged, {} empty, {} skipped", taken.size(),
                     confirmed == 0 ? "" : fmt::format("{} confirmed, ", confirmed), unchanged,
                     empty, skipped.size());
}

Import plan_import(const ParsedCatalog& catalog, const SourceRecord& record,
                   const Outdated& outdated, const std::filesystem::path& file,
                   std::string_view bytes, const ImportOptions& options) {
  const catalog::Model& model = catalog.model;
  const Format format = import_format(file);
  const std::string given = options.language.empty() ? "" : language_meant(model, options.language);
  catalog.require_readable();
  Sheet sheet;
  try {
    sheet = read_sheet(bytes, format);
  } catch (const Fault& fault) {
    throw Fault(file.filename().string() + ": " + fault.what());
  }

  Import import{.language = file_language(model, file, sheet, given)};
  const EntryImporter importer{model, record, outdated, sheet, options, file, import.language};
  tally_verdicts(importer, judge_sheet(importer), import);
  import.adds_language = !import.taken.empty() && !is_listed(model, import.language);
  if (!import.taken.empty())
    import.after = with_translations(catalog, import.language, import.taken);
  return import;
}

}  // namespace mien::compiler::l10n
