#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/l10n/file_language.hpp"
#include "compiler/l10n/parsed_catalog.hpp"
#include "compiler/l10n/patch.hpp"
#include "compiler/l10n/source_record.hpp"

namespace mien::compiler::l10n {

struct ImportOptions {
  /// Empty to go by the file.
  std::string language;
  /// The file wins where the catalog has changed too.
  bool overwrite = false;
};

/// What a person should know of one entry.
struct EntryNotice {
  std::string key;
  /// 0 if it is not known.
  std::size_t line = 0;
  std::string reason;
};

struct Import {
  std::string language;
  bool adds_language = false;
  Translations taken;
  /// Outdated translations that the translator has kept.
  std::size_t confirmed = 0;
  std::size_t unchanged = 0;
  std::size_t empty = 0;
  std::vector<EntryNotice> skipped;
  /// ImportOptions::overwrite would take some of those.
  bool has_conflicts = false;
  /// Taken in place of a translation that the translator may not have seen.
  std::vector<EntryNotice> replaced;
  /// For the record: what was taken or confirmed.
  std::vector<Confirmation> confirmations;
  /// Null if nothing was taken. A file that needs no change keeps its pointer.
  std::unique_ptr<ParsedCatalog> after;

  /// "2 taken, 40 unchanged, 1 empty, 0 skipped"
  [[nodiscard]] std::string summary() const;
};

/// Works out what a translation file with this name and these bytes does to a catalog, and writes
/// nothing. The record must have reviewed the catalog. Throws Fault, UnclearLanguage, or
/// std::invalid_argument for a bad tag or extension.
[[nodiscard]] Import plan_import(const ParsedCatalog& catalog, const SourceRecord& record,
                                 const Outdated& outdated, const std::filesystem::path& file,
                                 std::string_view bytes, const ImportOptions& options);

}  // namespace mien::compiler::l10n
