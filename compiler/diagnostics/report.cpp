#include "compiler/diagnostics/report.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace mien::compiler {
namespace {

constexpr auto code_names = std::to_array<std::string_view>({
    "band-order",
    "band-gap",
    "band-overlap",
    "band-inverted",
    "missing-field",
    "duplicate",
    "not-finite",
    "bad-range",
    "bad-value",
    "unknown-key",
    "unknown-name",
    "cycle",
    "bad-text",
    "syntax",
    "encoding",
    "limit",
    "band-no-text",
    "missing-language",
    "missing-phrasing",
    "outdated-translation",
    "bands-uncovered",
    "band-outside-range",
    "baseline-outside-range",
    "text-over-budget",
    "retired-kind",
    "unreachable-state",
    "unvalued-goal",
    "unserved-value",
    "lacking-axis",
    "apostrophe",
    "missing-form",
    "never-true",
});
static_assert(code_names.size() == static_cast<std::size_t>(Code::never_true) + 1);

auto sort_key(const Diagnostic& diagnostic) {
  const Location& at = diagnostic.location;
  return std::tie(at.file, at.line, at.column, diagnostic.severity, diagnostic.code,
                  diagnostic.message);
}

}  // namespace

std::string_view name(Code code) {
  return code_names[static_cast<std::size_t>(code)];
}

std::string_view name(Severity level) {
  return level == Severity::error ? "error" : "warning";
}

Severity severity(Code code) {
  return code < Code::band_no_text ? Severity::error : Severity::warning;
}

Report::Details Report::Details::fix(std::string advice, const std::vector<Edit>& edits) {
  Fix& fix = diagnostic_->fix.emplace(Fix{.advice = std::move(advice)});
  for (const Edit& edit : edits) fix.replacements.push_back({edit.span.location(), edit.text});
  return *this;
}

Report::Details Report::Details::remark(Span span, std::string message) {
  diagnostic_->remarks.push_back({span.location(), std::move(message)});
  return *this;
}

Report::Details Report::add(Code code, const Place& place, std::string message) {
  if (severity(code) == Severity::error) ++error_count_;
  return Details(diagnostics_.emplace_back(Diagnostic{
      .code = std::string(name(code)),
      .severity = severity(code),
      .message = std::move(message),
      .location = place.span.location(),
      .path = place.path,
  }));
}

void Report::adopt(const Diagnostic& diagnostic) {
  if (diagnostic.severity == Severity::error) ++error_count_;
  diagnostics_.push_back(diagnostic);
}

bool Report::may_search(std::size_t names) {
  constexpr std::size_t short_list = 64;
  constexpr std::size_t allowance = 1'000'000;
  if (names <= short_list) return true;
  if (names_searched_ >= allowance) return false;
  names_searched_ += names;
  return true;
}

std::vector<Diagnostic> Report::take() {
  std::vector<Diagnostic> all = std::exchange(diagnostics_, {});
  error_count_ = 0;
  names_searched_ = 0;
  const auto before = [](const auto& a, const auto& b) { return sort_key(a) < sort_key(b); };
  const auto same = [](const auto& a, const auto& b) { return sort_key(a) == sort_key(b); };
  std::stable_sort(all.begin(), all.end(), before);
  all.erase(std::unique(all.begin(), all.end(), same), all.end());
  return all;
}

}  // namespace mien::compiler
