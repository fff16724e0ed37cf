#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mien {

enum class Severity : std::uint8_t { error, warning };

/// A stretch of a source file. Lines and columns count from 1, columns in Unicode code points, and
/// the end is just past the last character.
struct Location {
  std::string file;
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  std::uint32_t end_line = 1;
  std::uint32_t end_column = 1;
  friend bool operator==(const Location&, const Location&) = default;
};

struct Replacement {
  Location location;
  std::string text;
};

struct Fix {
  /// What to do, as a short command: "start this band at 30".
  std::string advice;
  /// The edits that do it, which never overlap. Empty when it takes a person's judgment.
  std::vector<Replacement> replacements;
};

/// Another place that bears on a diagnostic, such as the first of two duplicates.
struct Remark {
  Location location;
  std::string message;
};

struct Diagnostic {
  /// Stable, such as "band-gap". The message's wording is not.
  std::string code;
  Severity severity = Severity::error;
  std::string message;
  Location location;
  /// The field, such as "axes.trust.bands[1].range". Empty for a fault of the file as a whole.
  std::string path;
  std::vector<Remark> remarks;
  std::optional<Fix> fix;
};

}  // namespace mien
