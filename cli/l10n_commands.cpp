#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "cli/checked_catalog.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/render.hpp"
#include "compiler/diagnostics/terminal_text.hpp"
#include "compiler/l10n/blob_coverage.hpp"
#include "compiler/l10n/export.hpp"
#include "compiler/l10n/import.hpp"
#include "compiler/l10n/items.hpp"
#include "compiler/l10n/save.hpp"
#include "compiler/text/files.hpp"

namespace mien::cli {
namespace {

namespace l10n = compiler::l10n;

l10n::ParsedCatalog open_texts(const std::string& catalog) {
  if (compiler::is_blob_file(catalog)) {
    throw std::invalid_argument(catalog + " is a blob; translations go with the catalog's YAML");
  }
  return l10n::ParsedCatalog(check_catalog(catalog).sources);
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
  for (const l10n::Skip& skip : import.skipped) {
    const std::string line = skip.line == 0 ? "" : fmt::format(":{}", skip.line);
    say(fmt::format("{}{}: skipped {}: {}", file, line, skip.key.empty() ? "an entry" : skip.key,
                    skip.reason));
  }
  if (import.adds_language) say(fmt::format("Added {} to `languages`", import.language));
  for (std::size_t at = 0; at < import.sources.size(); ++at) {
    if (import.sources[at] != catalog.sources[at]) say("Updated " + import.sources[at]->name());
  }
  say(import.language + ": " + import.summary());
}

struct LanguageStatus {
  std::string_view tag;
  l10n::Coverage coverage;
};

/// The first is the source language.
void print_status(const std::vector<LanguageStatus>& languages) {
  std::size_t width = 0;
  for (const LanguageStatus& language : languages) width = std::max(width, language.tag.size());
  for (const auto& [tag, coverage] : languages) {
    std::string remarks = l10n::language_name(tag);
    const auto remark = [&](const std::string& text) {
      remarks += (remarks.empty() ? "" : ", ") + text;
    };
    if (tag == languages.front().tag) remark("source");
    if (const std::size_t missing = coverage.total - coverage.translated; missing > 0) {
      remark(fmt::format("{} missing", missing));
    }
    if (!coverage.has_phrasing) remark("no phrasing");
    say(fmt::format("{:{}}  {:{}}/{}  {:3}%  {}", tag, width, coverage.translated,
                    std::to_string(coverage.total).size(), coverage.total, coverage.percent(),
                    remarks));
  }
}

int show_status_of_blob(const std::string& path) {
  const CheckedCatalog checked =
      check_aloud({.catalog = path}, stderr, [&] { return check_catalog(path); });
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
  const l10n::Format format = l10n::export_format(options.file);
  const std::string tag = l10n::checked_tag(options.language);
  const l10n::ParsedCatalog catalog = open_texts(options.catalog);
  if (!catalog.errors.empty()) return show_errors(catalog);

  const l10n::Sheet sheet = l10n::export_sheet(catalog.model, tag);
  try {
    const std::string bytes = l10n::write_sheet(sheet, format);
    const std::filesystem::path file = options.file;
    if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path());
    compiler::write_file(file, bytes);
  } catch (const l10n::Fault& fault) {
    return refuse_content(fault.what());
  }
  say(fmt::format("Wrote {}: {} of {} to translate into {}", options.file, sheet.untranslated(),
                  sheet.entries.size(), tag));
  return exit_ok;
}

int run_l10n_import(const L10nOptions& options) {
  const l10n::ParsedCatalog catalog = open_texts(options.catalog);
  const std::string bytes = compiler::read_file(options.file, compiler::max_file_size);
  try {
    const l10n::Import import = l10n::plan_import(catalog, options.file, bytes, options.language);
    l10n::save_all(catalog.sources, import.sources);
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

int run_l10n_status(const L10nOptions& options) {
  if (compiler::is_blob_file(options.catalog)) return show_status_of_blob(options.catalog);
  const l10n::ParsedCatalog catalog = open_texts(options.catalog);
  if (!catalog.errors.empty()) return show_errors(catalog);

  const std::vector<l10n::Item> items = l10n::list_items(catalog.model);
  std::vector<LanguageStatus> languages;
  for (const auto& language : catalog.model.languages.listed) {
    const std::string& tag = language.tag.value;
    languages.push_back({tag, l10n::coverage_of(catalog.model, items, tag)});
  }
  print_status(languages);
  return exit_ok;
}

}  // namespace mien::cli
