#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/core/model.hpp"
#include "compiler/l10n/items.hpp"
#include "compiler/l10n/patch.hpp"
#include "compiler/l10n/sheet.hpp"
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

/// It takes a person to say which language a file is in. what() tells why.
class UnclearLanguage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The language that a person means by a tag: a listed one under another name (`zh_CN` for
/// `zh-Hans`), or else the tag in standard form. So `de-AT` beside `de` is a language of its own.
/// Throws std::invalid_argument if it is no tag.
[[nodiscard]] std::string language_meant(const catalog::Model& model, std::string_view tag);

/// The language of a translator's file. `given` is from language_meant(), or empty.
[[nodiscard]] std::string file_language(const catalog::Model& model,
                                        const std::filesystem::path& file, const Sheet& sheet,
                                        const std::string& given);

/// What is wrong with the placeholders of a translation that would replace `current`. Empty if
/// they are sound.
[[nodiscard]] std::string placeholder_fault(const catalog::Model& model, std::string_view text,
                                            Form form, const Cell& source, const Cell& current);

}  // namespace mien::compiler::l10n
