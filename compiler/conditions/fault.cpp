#include "compiler/conditions/fault.hpp"

#include <utility>

#include "compiler/diagnostics/suggest.hpp"

namespace mien::compiler::conditions {

Fault unknown_name(const Word& word, std::string message, std::vector<std::string_view> known) {
  return {.code = Code::unknown_name,
          .at = word.at,
          .message = std::move(message),
          .known = std::move(known)};
}

void report_fault(const Fault& fault, const yaml::Node& scalar, Report& report) {
  if (fault.message.empty()) return;
  const Place place{yaml::span_within(scalar, fault.at.begin, fault.at.end),
                    yaml::place(scalar).path};
  const std::string_view written = fault.at.in(scalar.text);
  std::string correction = fault.correction;
  std::string advice = fault.advice;
  if (!fault.known.empty() && report.may_search(fault.known.size())) {
    correction = nearest(written, fault.known).value_or("");
    if (correction.empty()) advice = advise_one_of(fault.known);
  }
  if (advice.empty() && !correction.empty()) advice = "change it to " + cite(correction);

  // Escapes or folding can widen the span to the whole condition, which an edit would wipe out.
  std::vector<Edit> edits;
  if (!correction.empty() && place.span.text() == written)
    edits.push_back({place.span, correction});
  Report::Details details = report.add(fault.code, place, fault.message);
  if (!advice.empty()) details.fix(advice, edits);
}

}  // namespace mien::compiler::conditions
