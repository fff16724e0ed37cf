#include <nlohmann/json.hpp>

#include "compiler/diagnostics/render.hpp"

namespace mien::compiler {
namespace {

using nlohmann::ordered_json;

void add_location(ordered_json& object, const Location& at) {
  object["file"] = at.file;
  object["line"] = at.line;
  object["column"] = at.column;
  object["end_line"] = at.end_line;
  object["end_column"] = at.end_column;
}

ordered_json located_text(const Location& at, const char* key, const std::string& text) {
  ordered_json object;
  add_location(object, at);
  object[key] = text;
  return object;
}

ordered_json fix_json(const Fix& fix) {
  ordered_json object = {{"advice", fix.advice}, {"replacements", ordered_json::array()}};
  for (const Replacement& replacement : fix.replacements) {
    object["replacements"].push_back(located_text(replacement.location, "text", replacement.text));
  }
  return object;
}

ordered_json diagnostic_json(const Diagnostic& diagnostic) {
  ordered_json object = {{"code", diagnostic.code}, {"severity", name(diagnostic.severity)}};
  add_location(object, diagnostic.location);
  object["message"] = diagnostic.message;
  object["path"] = diagnostic.path;
  object["remarks"] = ordered_json::array();
  for (const Remark& remark : diagnostic.remarks) {
    object["remarks"].push_back(located_text(remark.location, "message", remark.message));
  }
  object["fix"] = diagnostic.fix ? fix_json(*diagnostic.fix) : ordered_json();
  return object;
}

}  // namespace

std::string render_json(std::span<const Diagnostic> diagnostics) {
  if (diagnostics.empty()) return "[]\n";
  std::string out;
  for (const Diagnostic& diagnostic : diagnostics) {
    out += out.empty() ? "[\n  " : ",\n  ";
    // A file's name need not be UTF-8.
    out += diagnostic_json(diagnostic).dump(-1, ' ', false, ordered_json::error_handler_t::replace);
  }
  return out + "\n]\n";
}

}  // namespace mien::compiler
