#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/diagnostics/report.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::conditions {

/// A range of bytes in a condition's text.
struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::string_view in(std::string_view text) const {
    return text.substr(begin, end - begin);
  }
};

/// A name as it is written, without its quotes.
struct Word {
  std::string_view text;
  Stretch at;
  /// A quoted word is never one of the language, such as `and` or `clock`.
  bool quoted = false;
};

/// A diagnostic that is not reported yet, since a name may get a second reading.
struct Fault {
  Code code = Code::syntax;
  Stretch at;
  std::string message;
  std::string advice;
  /// What to write in place of `at`, if that is evident.
  std::string correction;
  /// For a name that is unknown: those that it may be a slip for.
  std::vector<std::string_view> known;
};

[[nodiscard]] Fault unknown_name(const Word& word, std::string message,
                                 std::vector<std::string_view> known);

/// For a name whose declaration is at fault, which is not a second fault.
[[nodiscard]] inline Fault reported_before(Code code) {
  return {.code = code};
}

/// `scalar` holds the condition.
void report_fault(const Fault& fault, const yaml::Node& scalar, Report& report);

}  // namespace mien::compiler::conditions
