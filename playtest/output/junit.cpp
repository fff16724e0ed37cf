#include "playtest/output/junit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/text/characters.hpp"

namespace mien::playtest {
namespace {

// In an attribute, a reader would turn a bare line end or tab into a space.
std::string xml_escaped(std::string_view text, bool in_attribute) {
  std::string escaped;
  while (!text.empty()) {
    const char32_t code = compiler::take_character(text);
    const bool is_space = code == U'\n' || code == U'\t';
    if (std::u32string_view(U"<>&\"\r").find(code) != std::u32string_view::npos ||
        (is_space && in_attribute)) {
      escaped += fmt::format("&#{};", static_cast<std::uint32_t>(code));
    } else {
      const bool allowed = is_space || (code >= 0x20 && code != 0xFFFE && code != 0xFFFF);
      compiler::append_utf8(escaped, allowed ? code : compiler::replacement_character);
    }
  }
  return escaped;
}

std::string test_case_xml(const TestResult& result) {
  const std::string start =
      fmt::format(R"(    <testcase classname="mien" name="{0}" file="{0}" time="{1:.3f}")",
                  xml_escaped(result.file, true), result.seconds);
  if (result.passed()) return start + "/>\n";
  const std::string headline = result.faults.substr(0, result.faults.find('\n'));
  return fmt::format(
      "{}>\n      <failure type=\"{}\" message=\"{}\">{}</failure>\n    </testcase>\n", start,
      result.played ? "expectation" : "error", xml_escaped(headline, true),
      xml_escaped(result.faults, false));
}

}  // namespace

std::string junit_xml(std::span<const TestResult> results) {
  const auto failures = std::count_if(results.begin(), results.end(),
                                      [](const TestResult& result) { return !result.passed(); });
  std::string xml = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="{0}" failures="{1}" errors="0">
  <testsuite name="mien" tests="{0}" failures="{1}" errors="0">
)",
                                results.size(), failures);
  for (const TestResult& result : results) xml += test_case_xml(result);
  return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace mien::playtest
