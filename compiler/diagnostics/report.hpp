#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/text/source.hpp"
#include "mien/diagnostic.hpp"

namespace mien::compiler {

enum class Code : std::uint8_t {
  // Errors
  band_order,
  band_gap,
  band_overlap,
  band_inverted,
  missing_field,
  duplicate,
  not_finite,
  bad_range,
  bad_value,
  unknown_key,
  unknown_name,
  cycle,
  bad_text,
  syntax,
  encoding,
  limit,
  // Warnings
  band_no_text,
  missing_language,
  missing_phrasing,
  outdated_translation,
  bands_uncovered,
  band_outside_range,
  baseline_outside_range,
  text_over_budget,
  retired_kind,
  unreachable_state,
  unvalued_goal,
  unserved_value,
  lacking_axis,
  apostrophe,
  missing_form,
  never_true,
};

/// The stable spelling, such as "band-gap".
[[nodiscard]] std::string_view name(Code code);
[[nodiscard]] std::string_view name(Severity level);
[[nodiscard]] Severity severity(Code code);

/// Where a fault is, in the text and in the data.
struct Place {
  Span span;
  std::string path;
};

struct Edit {
  Span span;
  std::string text;
};

/// Collects the diagnostics of one pass.
class Report {
 public:
  /// Adds to the diagnostic that add() has just made.
  class Details {
   public:
    explicit Details(Diagnostic& diagnostic) : diagnostic_(&diagnostic) {}
    Details fix(std::string advice, const std::vector<Edit>& edits = {});
    Details remark(Span span, std::string message);

   private:
    Diagnostic* diagnostic_;
  };

  /// `message` stands alone: it starts in lower case, names the thing and has no full stop.
  Details add(Code code, const Place& place, std::string message);

  [[nodiscard]] bool has_errors() const { return error_count_ > 0; }
  [[nodiscard]] std::size_t error_count() const { return error_count_; }

  /// Adds a diagnostic of an earlier stage, so that errors that follow from it are not reported.
  void adopt(const Diagnostic& diagnostic);

  /// Whether a suggestion may be looked for among this many names. Long lists share an allowance,
  /// so that thousands of unknown names among thousands of known ones take no quadratic time.
  [[nodiscard]] bool may_search(std::size_t names);

  /// Empties the report. The result is sorted by file and position, and a fault that was reached
  /// twice through an alias stands once.
  [[nodiscard]] std::vector<Diagnostic> take();

 private:
  std::vector<Diagnostic> diagnostics_;
  std::size_t names_searched_ = 0;
  std::size_t error_count_ = 0;
};

}  // namespace mien::compiler
