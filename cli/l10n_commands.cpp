#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "cli/checked_catalog.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/render.hpp"
#include "compiler/l10n/export.hpp"
#include "compiler/l10n/import.hpp"
#include "compiler/l10n/items.hpp"
#include "compiler/l10n/patch.hpp"
#include "compiler/l10n/source_record.hpp"
#include "compiler/text/files.hpp"

namespace mien::cli {
namespace {

namespace l10n = compiler::l10n;

l10n::ParsedCatalog open_texts(const std::string& catalog) {
  if (compiler::is_blob_file(catalog)) {
    throw std::invalid_argument(catalog + " is a blob; translations go with the catalog's YAML");
  }
  require_catalog(catalog);
  return l10n::ParsedCatalog(compiler::load_sources(catalog));
}

l10n::SourceRecord load_record(const std::string& catalog) {
  l10n::SourceRecord record(catalog);
  record.load();
  return record;
}

/// A failure here is not fatal: an export from a read-only checkout has still done its work.
void save_record_or_warn(l10n::SourceRecord& record) {
  try {
    record.save();
  } catch (const std::filesystem::filesystem_error& error) {
    print(stderr, compiler::printable("warning: the translations' sources were not noted: " +
                                      describe_file_error(error)) +
                      '\n');
  }
}

int show_errors(const l10n::ParsedCatalog& catalog) {
  print(stderr, compiler::render_text(catalog.errors, catalog.sources, wants_color(stderr)));
  return exit_bad_content;
}

int refuse_content(std::string_view message) {
  refuse(message);
  return exit_bad_content;
}

void say(std::string_view line) {
  print(stdout, compiler::printable(line) + '\n');
}

void report_import(const l10n::Import& import, const l10n::ParsedCatalog& catalog,
                   const std::string& file) {
  const auto tell = [&](std::string_view verb, const l10n::EntryNotice& notice) {
    say(fmt::format("{}:{}: {} {}: {}", file, notice.line, verb,
                    notice.key.empty() ? "an entry" : notice.key, notice.reason));
  };
  for (const l10n::EntryNotice& notice : import.skipped) tell("skipped", notice);
  for (const l10n::EntryNotice& notice : import.replaced) tell("replaced", notice);
  if (import.has_conflicts)
    say("To take the file's texts in place of the catalog's, add --overwrite");
  if (import.adds_language) say(fmt::format("Added {} to `languages`", import.language));
  for (std::size_t at = 0; import.after && at < catalog.sources.size(); ++at) {
    const auto& source = import.after->sources[at];
    if (source != catalog.sources[at]) say("Updated " + source->name());
  }
  say(import.language + ": " + import.summary());
}

struct LanguageStatus {
  std::string_view tag;
  l10n::Coverage coverage;
  std::size_t outdated = 0;
};

/// The first is the source language.
void print_status(const std::vector<LanguageStatus>& languages) {
  std::size_t width = 0;
  for (const LanguageStatus& language : languages) width = std::max(width, language.tag.size());
  for (const auto& [tag, coverage, outdated] : languages) {
    std::string remarks = l10n::language_name(tag);
    const auto remark = [&](const std::string& text) {
      remarks += (remarks.empty() ? "" : ", ") + text;
    };
    if (tag == languages.front().tag) remark("source");
    if (const std::size_t missing = coverage.total - coverage.translated; missing > 0) {
      remark(fmt::format("{} missing", missing));
    }
    if (outdated > 0) remark(fmt::format("{} outdated", outdated));
    if (!coverage.has_phrasing) remark("no phrasing");
    say(fmt::format("{:{}}  {:{}}/{}  {:3}%  {}", tag, width, coverage.translated,
                    std::to_string(coverage.total).size(), coverage.total, coverage.percent(),
                    remarks));
  }
}

int show_status_of_blob(const std::string& path) {
  const CheckedCatalog checked =
      check_and_print({.catalog = path}, stderr, [&] { return check_catalog(path); });
  const Result<Catalog> catalog = Catalog::open(checked.compilation.blob);
  if (!catalog) return exit_bad_content;
  std::vector<LanguageStatus> languages;
  for (std::uint32_t at = 0; at < catalog->language_count(); ++at) {
    languages.push_back({catalog->language(at), l10n::blob_coverage(*catalog, at)});
  }
  print_status(languages);
  return exit_ok;
}

}  // namespace

int run_l10n_export(const L10nOptions& options) {
  const l10n::ParsedCatalog catalog = open_texts(options.catalog);
  if (!catalog.errors.empty()) return show_errors(catalog);
  const std::string tag = l10n::language_meant(catalog.model, options.language);

  l10n::SourceRecord record = load_record(options.catalog);
  const l10n::Sheet sheet = l10n::export_sheet(catalog.model, record.review(catalog.model), tag);
  try {
    l10n::write_export(sheet, options.file);
  } catch (const l10n::Fault& fault) {
    return refuse_content(fault.what());
  }
  save_record_or_warn(record);
  say(fmt::format("Wrote {}: {} of {} to translate into {}", options.file, sheet.untranslated(),
                  sheet.entries.size(), tag));
  return exit_ok;
}

int run_l10n_import(const L10nOptions& options) {
  const l10n::ParsedCatalog catalog = open_texts(options.catalog);
  const std::string bytes = compiler::read_file(options.file, compiler::max_file_size);
  l10n::SourceRecord record = load_record(options.catalog);
  try {
    const l10n::Import import =
        l10n::plan_import(catalog, record, record.review(catalog.model), options.file, bytes,
                          {options.language, options.overwrite});
    if (import.after) l10n::save_all(catalog.sources, import.after->sources);
    record.review((import.after ? *import.after : catalog).model, import.confirmations);
    save_record_or_warn(record);
    report_import(import, catalog, options.file);
  } catch (const l10n::UnclearLanguage& doubt) {
    const char* advice =
        options.language.empty() ? "name it with --language" : "correct one of them";
    return refuse(fmt::format("{}: {}; {}", options.file, doubt.what(), advice));
  } catch (const l10n::Fault& fault) {
    return refuse_content(fmt::format("{} (nothing was imported)", fault.what()));
  }
  return exit_ok;
}

int run_l10n_confirm(const L10nOptions& options) {
  const l10n::ParsedCatalog catalog = open_texts(options.catalog);
  if (!catalog.errors.empty()) return show_errors(catalog);
  const auto& model = catalog.model;
  const std::string only =
      options.language.empty() ? "" : l10n::language_meant(model, options.language);
  if (!only.empty() && !model.languages.numbers.contains(only)) {
    return refuse(fmt::format("`{}` is not one of the catalog's languages", only));
  }
  const std::vector<l10n::Item> items = l10n::list_items(model);
  for (const std::string& key : options.keys) {
    if (std::ranges::count(items, key, &l10n::Item::key) > 0) continue;
    return refuse(
        fmt::format("the catalog has no text `{}`; `mien check` names the outdated", key));
  }

  l10n::SourceRecord record = load_record(options.catalog);
  const l10n::Outdated outdated = record.review(model);
  std::vector<l10n::Confirmation> confirmations;
  if (only.empty()) {
    for (const auto& [name, former] : outdated) confirmations.push_back({name.first, name.second});
  } else {
    confirmations = l10n::outdated_in(model, items, outdated, only);
  }
  std::erase_if(confirmations, [&](const l10n::Confirmation& one) {
    return !options.keys.empty() && std::ranges::count(options.keys, one.key) == 0;
  });
  record.review(model, confirmations);
  record.save();
  for (const auto& one : confirmations)
    say(fmt::format("Confirmed {} in {}", one.key, one.language));
  if (confirmations.empty()) say("Nothing was outdated");
  return exit_ok;
}

int run_l10n_status(const L10nOptions& options) {
  if (compiler::is_blob_file(options.catalog)) return show_status_of_blob(options.catalog);
  const l10n::ParsedCatalog catalog = open_texts(options.catalog);
  if (!catalog.errors.empty()) return show_errors(catalog);

  const std::vector<l10n::Item> items = l10n::list_items(catalog.model);
  const l10n::Outdated outdated = load_record(options.catalog).review(catalog.model);
  std::vector<LanguageStatus> languages;
  for (const auto& language : catalog.model.languages.listed) {
    const std::string& tag = language.tag.value;
    languages.push_back({tag, l10n::coverage_of(catalog.model, items, tag),
                         l10n::outdated_in(catalog.model, items, outdated, tag).size()});
  }
  print_status(languages);
  return exit_ok;
}

}  // namespace mien::cli
