#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/diagnostics/report.hpp"

// How single values are spelt, in a catalog, in a condition and in the editor's fields. Each parser
// takes the whole of its text, and none depends on the machine's locale.

namespace mien::compiler {

/// `real` amounts are in real time, and their reader converts them by the catalog's clock.
struct Rate {
  double per_hour = 0;
  bool real = false;
  /// As it is written: so much in so many seconds.
  double amount = 0;
  double seconds = 3600;
};

struct Duration {
  std::int64_t microseconds = 0;
  bool real = false;
};

inline constexpr Duration endless_duration{INT64_MAX};

struct ScalarFault {
  /// `bad_value` or `not_finite`.
  Code code = Code::bad_value;
  /// Follows the text in a sentence: "has a decimal comma". Empty if it is something else entirely.
  std::string cause;
  /// What to do, where there is no correction. May be empty.
  std::string advice;
  /// The text that was evidently meant. May be empty.
  std::string correction;
};

template <class T>
struct Parsed {
  /// T{} after a fault, except that a number or a rate that is not finite keeps its value, and
  /// such a duration, or one that is too long to count, is `endless_duration`.
  T value{};
  std::optional<ScalarFault> fault;

  explicit operator bool() const { return !fault; }
};

[[nodiscard]] Parsed<bool> parse_boolean(std::string_view text);

/// Always decimal: `5`, `+5`, `-.5`, `1e3`, `010`.
[[nodiscard]] Parsed<double> parse_number(std::string_view text);
[[nodiscard]] Parsed<std::int64_t> parse_integer(std::string_view text);

/// The shortest text that parse_number() reads back as the same bits.
[[nodiscard]] std::string format_number(double value);

/// `4`, `4/h`, `0.5/m`, `0.02/s`, `30/d`, `0.1/s real`.
[[nodiscard]] Parsed<Rate> parse_rate(std::string_view text);

/// `1h30m`, `1.5h`, `-20ms`, `20s real`. It is exact: a part of a microsecond is a fault.
[[nodiscard]] Parsed<Duration> parse_duration(std::string_view text);

/// `6:30`, `06:30` or `06:30:15`, as microseconds since midnight. `24:00` is a whole day.
[[nodiscard]] Parsed<std::int64_t> parse_time_of_day(std::string_view text);

/// How many bytes at the start of `text` make an id.
[[nodiscard]] std::size_t id_length(std::string_view text);
[[nodiscard]] Parsed<std::string_view> parse_id(std::string_view text);

/// Gives the tag in standard form: `pt-BR`, `zh-Hant`.
[[nodiscard]] Parsed<std::string> parse_language(std::string_view text);

/// Reports `text`, which stands at `place`. `expected` reads like "a number for `rate`".
void report_scalar_fault(Report& report, const Place& place, std::string_view expected,
                         std::string_view text, const ScalarFault& fault);

}  // namespace mien::compiler
