#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// What goes to a translator and comes back, and the two formats that carry it.

namespace mien::compiler::l10n {

/// A translation file or a catalog cannot be used. what() tells a designer why.
class Fault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Entry {
  std::string key;
  /// Nothing if the file does not say.
  std::optional<std::string> source;
  std::string translation;
  /// Lines of context. They are written, and not read back.
  std::vector<std::string> notes;
  /// Where it was read; 0 if that is not known.
  std::size_t line = 0;
  /// Why the file itself says not to take it.
  std::string doubt;
};

struct Sheet {
  /// As the file states it, which may be no tag at all. Empty if it does not.
  std::string language;
  /// What a PO file's language was before a translator's tool could change it, if it says.
  std::string exported_for;
  std::vector<Entry> entries;

  [[nodiscard]] std::size_t untranslated() const;
};

enum class Format : std::uint8_t { po, csv };

/// By extension, in any letter case. Throws std::invalid_argument for any other.
[[nodiscard]] Format export_format(const std::filesystem::path& file);
[[nodiscard]] Format import_format(const std::filesystem::path& file);

[[nodiscard]] std::string write_sheet(const Sheet& sheet, Format format);

/// Takes UTF-8 or UTF-16, and gives texts in NFC with LF line ends. Throws Fault. A CSV cell may
/// still have its guard; see csv.hpp.
[[nodiscard]] Sheet read_sheet(std::string_view bytes, Format format);

/// Without white space of any script at its ends.
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string with_lf(std::string_view text);

}  // namespace mien::compiler::l10n
