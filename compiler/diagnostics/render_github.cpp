#include <fmt/format.h>

#include <string_view>

#include "compiler/diagnostics/render.hpp"

namespace mien::compiler {
namespace {

std::string percent_escape(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char c : text) {
    if (special.find(c) == std::string_view::npos) {
      escaped += c;
    } else {
      escaped += fmt::format("%{:02X}", static_cast<int>(c));
    }
  }
  return printable(escaped);
}

std::string annotation_body(const Diagnostic& diagnostic) {
  std::string body = diagnostic.message;
  if (!diagnostic.path.empty()) body += "\nin: " + diagnostic.path;
  for (const Remark& remark : diagnostic.remarks) {
    const Location& at = remark.location;
    body += fmt::format("\nnote: {}:{}:{}: {}", at.file, at.line, at.column, remark.message);
  }
  if (diagnostic.fix) body += "\nfix: " + diagnostic.fix->advice;
  return percent_escape(body, "%\r\n");
}

}  // namespace

std::string render_github(std::span<const Diagnostic> diagnostics) {
  std::string out;
  for (const Diagnostic& diagnostic : diagnostics) {
    const Location& at = diagnostic.location;
    // GitHub matches paths as Git spells them, and takes columns only within one line.
    const std::string_view file =
        std::string_view(at.file).substr(at.file.starts_with("./") ? 2 : 0);
    const std::string end = at.end_line == at.line
                                ? fmt::format("col={},endColumn={}", at.column, at.end_column)
                                : fmt::format("endLine={}", at.end_line);
    out += fmt::format("::{} file={},line={},{},title={}::{}\n", name(diagnostic.severity),
                       percent_escape(file, "%\r\n:,"), at.line, end, diagnostic.code,
                       annotation_body(diagnostic));
  }
  return out;
}

}  // namespace mien::compiler
