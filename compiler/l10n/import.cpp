#include "compiler/l10n/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/l10n/csv.hpp"
#include "compiler/l10n/export.hpp"
#include "compiler/l10n/items.hpp"
#include "compiler/shape/scalars.hpp"

namespace mien::compiler::l10n {
namespace {

/// The catalog's language that `de.csv`, `village.de.csv` or `village_pt-BR.csv` is named after.
std::string language_in_name(const catalog::Model& model, const std::filesystem::path& file) {
  const std::string stem = file.stem().string();
  for (std::size_t at = 0; at < stem.size(); ++at) {
    if (at > 0 && std::string_view("._- ").find(stem[at - 1]) == std::string_view::npos) continue;
    std::string tag = parse_language(stem.substr(at)).value;
    if (is_listed(model, tag)) return tag;
  }
  return {};
}

std::string settle_language(const catalog::Model& model, const std::filesystem::path& file,
                            const Sheet& sheet, std::string given) {
  const bool is_po = import_format(file) == Format::po;
  std::string stated = parse_language(sheet.language).value;
  if (!given.empty()) {
    // PO editors often make `de_DE` of `de`.
    if (!is_po || stated.empty() || (stated + '-').starts_with(given + '-')) return given;
    throw UnclearLanguage(
        fmt::format("the file's header says that it is in `{}`, not in `{}`", stated, given));
  }
  if (stated.empty() && !sheet.language.empty()) {
    throw UnclearLanguage(fmt::format("the file gives its language as {}, which is not one tag",
                                      cite(sheet.language)));
  }
  if (const std::string exported = parse_language(sheet.exported_for).value;
      stated.starts_with(exported + '-')) {
    throw UnclearLanguage(fmt::format(
        "the file was exported for `{}`, but its header now says `{}`", exported, stated));
  }
  std::string named = is_po ? "" : language_in_name(model, file);
  if (stated.empty() && named.empty()) throw UnclearLanguage("the file does not say its language");
  if (stated.empty()) return named;
  if (named.empty() || named == stated) return stated;
  throw UnclearLanguage(
      fmt::format("the file's name says `{}`, but it was exported for `{}`", named, stated));
}

/// Nothing after a fault, whose message goes to `fault`.
std::optional<catalog::Message> expand_text(std::string_view text, Form form, std::string& fault) {
  const Source source("", "- " + yaml::spell(text));
  Report report;
  const yaml::Tree tree = yaml::Tree::parse(source, report);
  std::optional<catalog::Message> message;
  if (!report.has_errors()) {
    using Role = catalog::MessageRole;
    message = catalog::parse_message(
        *tree.root().items.front(), form == Form::sentence ? Role::sentence : Role::phrase, report);
  }
  if (message) return message;
  const Diagnostic first = report.take().front();
  fault = first.message + (first.fix ? "; " + first.fix->advice : "");
  return std::nullopt;
}

/// Whether it names the target whatever the genders are.
bool always_names_target(std::string_view text, Form form) {
  std::string fault;
  const catalog::Message message = expand_text(text, form, fault).value_or(catalog::Message{});
  for (unsigned both = 0; both < catalog::gender_count * catalog::gender_count; ++both) {
    const auto names_target = [&](const catalog::Piece& piece) {
      return piece.kind == catalog::PieceKind::target &&
             piece.written_for(both / catalog::gender_count, both % catalog::gender_count);
    };
    if (std::none_of(message.begin(), message.end(), names_target)) return false;
  }
  return true;
}

/// Empty if they are sound.
std::string placeholder_fault(std::string_view text, Form form, const Cell& source,
                              const Cell& current) {
  if (form == Form::name || form == Form::joiner) return {};
  std::string fault;
  const auto message = expand_text(text, form, fault);
  if (!message) return fault;
  if (message->empty()) return "the text comes to nothing";
  // Where names decline, a designer may have chosen to do without the name in this language.
  const Cell& model_text =
      current.origin == Cell::Origin::own && !always_names_target(current.text, form) ? current
                                                                                      : source;
  if (always_names_target(model_text.text, form) && !always_names_target(text, form)) {
    return "`{target}` is missing";
  }
  return {};
}

struct Verdict {
  enum class Kind : std::uint8_t { take, unchanged, empty, skip } kind = Kind::skip;
  /// The reason for a skip, and else the translation.
  std::string text;
};

Verdict judge_entry(const catalog::Model& model, const Item& item, const Entry& entry,
                    std::string_view tag, Format format) {
  using Kind = Verdict::Kind;
  const auto text_of = [&](std::string_view cell, std::string_view known) {
    return format == Format::csv ? unguarded(cell, known) : cell;
  };
  const Cell source = cell_of(model, item, source_tag(model));
  const Cell current = cell_of(model, item, tag);
  const std::string source_text = with_lf(source.text);
  const std::string current_text = with_lf(current.text);
  const std::string text(text_of(entry.translation, current_text));

  if (item.form == Form::joiner ? text.empty() : catalog::is_blank(text)) return {Kind::empty};
  if (!entry.doubt.empty()) return {Kind::skip, entry.doubt};
  const bool is_lent =
      current.origin == Cell::Origin::missing || current.origin == Cell::Origin::parent;
  const bool is_same = !is_lent && text == current_text;
  // A proofread source that has been taken is no longer the source of its own file.
  if (is_same && tag == source_tag(model)) return {Kind::unchanged, text};
  if (entry.source && trimmed(text_of(*entry.source, source_text)) != trimmed(source_text)) {
    return {Kind::skip,
            "the source text has changed since the export; it is now " + cite(source_text)};
  }
  if (is_same) return {Kind::unchanged, text};
  const std::string fault = placeholder_fault(text, item.form, source, current);
  if (!fault.empty()) return {Kind::skip, "broken placeholder: " + fault};
  return {Kind::take, text};
}

std::vector<Verdict> judge_sheet(const catalog::Model& model, const Sheet& sheet,
                                 std::string_view tag, Format format) {
  const std::vector<Item> items = list_items(model);
  std::unordered_map<std::string_view, const Item*> by_key;
  for (const Item& item : items) by_key.emplace(item.key, &item);

  std::vector<Verdict> verdicts;
  for (const Entry& entry : sheet.entries) {
    if (const auto item = by_key.find(entry.key); item != by_key.end()) {
      verdicts.push_back(judge_entry(model, *item->second, entry, tag, format));
    } else if (entry.key.empty()) {
      verdicts.push_back({.text = cite(entry.source.value_or(entry.translation)) + " has no key"});
    } else {
      verdicts.push_back({.text = "unknown key: the catalog has no such text"});
    }
  }
  return verdicts;
}

void tally_verdicts(const Sheet& sheet, const std::vector<Verdict>& verdicts, Import& import) {
  using Kind = Verdict::Kind;
  std::unordered_map<std::string_view, std::set<std::string_view>> offered;
  for (std::size_t at = 0; at < verdicts.size(); ++at) {
    const Kind kind = verdicts[at].kind;
    if (kind == Kind::take || kind == Kind::unchanged) {
      offered[sheet.entries[at].key].insert(verdicts[at].text);
    }
  }
  for (std::size_t at = 0; at < verdicts.size(); ++at) {
    const Entry& entry = sheet.entries[at];
    const Verdict& verdict = verdicts[at];
    if (verdict.kind == Kind::empty) {
      ++import.empty;
    } else if (verdict.kind == Kind::skip) {
      import.skipped.push_back({entry.key, entry.line, verdict.text});
    } else if (offered[entry.key].size() > 1) {
      import.skipped.push_back(
          {entry.key, entry.line,
           "duplicate key, with translations that differ: " + cite(verdict.text)});
    } else if (verdict.kind == Kind::unchanged) {
      ++import.unchanged;
    } else {
      import.taken.emplace(entry.key, verdict.text);
    }
  }
}

}  // namespace

std::string Import::summary() const {
  return fmt::format("{} taken, {} unchanged, {} empty, {} skipped", taken.size(), unchanged, empty,
                     skipped.size());
}

Import plan_import(const ParsedCatalog& catalog, const std::filesystem::path& file,
                   std::string_view bytes, std::string_view language) {
  const Format format = import_format(file);
  const std::string given = language.empty() ? "" : checked_tag(language);
  catalog.require_readable();
  Sheet sheet;
  try {
    sheet = read_sheet(bytes, format);
  } catch (const Fault& fault) {
    throw Fault(file.filename().string() + ": " + fault.what());
  }

  Import import{.language = settle_language(catalog.model, file, sheet, given)};
  tally_verdicts(sheet, judge_sheet(catalog.model, sheet, import.language, format), import);
  import.adds_language = !import.taken.empty() && !is_listed(catalog.model, import.language);
  import.sources = with_translations(catalog, import.language, import.taken);
  return import;
}

}  // namespace mien::compiler::l10n
