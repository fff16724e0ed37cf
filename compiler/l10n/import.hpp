#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/l10n/parsed_catalog.hpp"
#include "compiler/l10n/patch.hpp"
#include "compiler/l10n/sheet.hpp"

namespace mien::compiler::l10n {

/// It takes a person to say which language a file is in. what() tells why.
class UnclearLanguage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Skip {
  std::string key;
  /// 0 if it is not known.
  std::size_t line = 0;
  std::string reason;
};

struct Import {
  std::string language;
  bool adds_language = false;
  Translations taken;
  std::size_t unchanged = 0;
  std::size_t empty = 0;
  std::vector<Skip> skipped;
  /// The catalog afterward. A file that needs no change keeps its pointer.
  Sources sources;

  /// "2 taken, 40 unchanged, 1 empty, 0 skipped"
  [[nodiscard]] std::string summary() const;
};

/// Works out what a translation file with this name and these bytes does to a catalog, and writes
/// nothing. `language` may be empty. Throws Fault, UnclearLanguage, or std::invalid_argument for a
/// bad tag or extension.
[[nodiscard]] Import plan_import(const ParsedCatalog& catalog, const std::filesystem::path& file,
                                 std::string_view bytes, std::string_view language = {});

}  // namespace mien::compiler::l10n
