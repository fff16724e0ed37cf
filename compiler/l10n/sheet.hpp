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

/// What a file says of checking a translation against its source.
enum class Review : std::uint8_t { unstated, wanted, done };

struct Entry {
  std::string key;
  /// Nothing if the file does not say.
  std::optional<std::string> source;
  std::string translation;
  /// Of the translation as it was exported. Empty if the file does not say.
  std::string stamp;
  Review review = Review::unstated;
  /// What a translation that wants a review was made from. It is written, and not read back.
  std::string former_source;
  /// Lines of context, likewise.
  std::vector<std::string> notes;
  /// Where it was read; 0 if that is not known.
  std::size_t line = 0;
  /// Why the file itself says not to take it.
  std::string doubt;
};

struct Sheet {
  /// As the file states it, which may be no tag at all. Empty if it does not.
  std::string language;
  /// The language before a translator's tool could change it. Empty unless Mien wrote the file.
  std::string exported_for;
  std::vector<Entry> entries;
  /// The first line with a translator's words that no import takes, such as a comment; or 0.
  std::size_t remark_line = 0;

  /// Those that are empty or outdated.
  [[nodiscard]] std::size_t untranslated() const;
};

/// Eight hexadecimal digits that tell one text from another, whatever its line ends.
[[nodiscard]] std::string stamp_of(std::string_view text);
/// What stands before a stamp in a file.
inline constexpr std::string_view stamp_label = "Mien stamp ";
/// The last stamp in a comment or a note. Empty if it has none.
[[nodiscard]] std::string stamp_in(std::string_view note);
/// Whether the translation is known to be as it was exported.
[[nodiscard]] bool is_untouched(const Entry& entry);

enum class Format : std::uint8_t { po, csv };

/// By extension, in any letter case. Throws std::invalid_argument for any other.
[[nodiscard]] Format export_format(const std::filesystem::path& file);
[[nodiscard]] Format import_format(const std::filesystem::path& file);

[[nodiscard]] std::string write_sheet(const Sheet& sheet, Format format);

/// Takes UTF-8 or UTF-16, and gives texts in NFC with LF line ends. Throws Fault. A CSV cell may
/// still have its guard; see unguarded().
[[nodiscard]] Sheet read_sheet(std::string_view bytes, Format format);

/// Without white space of any script at its ends.
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string with_lf(std::string_view text);

// gettext's PO. Both of these throw Fault.

[[nodiscard]] std::string write_po(const Sheet& sheet);

/// Takes UTF-8 with LF line ends, whatever its header says. Obsolete entries are left out.
[[nodiscard]] Sheet read_po(std::string_view text);

/// A cell that a spreadsheet would run as a formula gets a guard: an apostrophe before it. So does
/// one that starts with an apostrophe. The stamp and the language go into each note.
[[nodiscard]] std::string write_csv(const Sheet& sheet);

/// Takes text with LF line ends. Throws Fault.
[[nodiscard]] Sheet read_csv(std::string_view text);

/// A cell without its guard. Some spreadsheets keep a guard and some drop it, so `'=` may be either
/// a guard or text: it is text if the cell is `known`, what the catalog has there.
[[nodiscard]] std::string_view unguarded(std::string_view cell, std::string_view known);

}  // namespace mien::compiler::l10n
