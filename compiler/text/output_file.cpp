#include "compiler/text/output_file.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <string_view>

#include "compiler/text/files.hpp"

namespace mien::compiler {
namespace {

std::string_view output_noun(OutputKind kind) {
  switch (kind) {
    case OutputKind::blob:
      return "a blob";
    case OutputKind::depfile:
      return "a depfile of Mien's";
    case OutputKind::junit_report:
      return "a JUnit report";
    case OutputKind::probe_report:
      return "a probe's report";
  }
  return {};
}

}  // namespace

bool holds_another_kind(const std::filesystem::path& path, OutputKind kind) {
  if (!std::filesystem::is_regular_file(path)) return false;
  // Room for a depfile's first line, which holds a path.
  const std::string start = read_file(path, 16384);
  if (start.empty()) return false;
  const auto has = [&](std::string_view text) { return start.find(text) != std::string::npos; };
  switch (kind) {
    case OutputKind::blob:
      return !is_blob_file(path);
    case OutputKind::depfile:
      // A Makefile may start alike, but it has recipes.
      return !start.substr(0, start.find('\n')).ends_with(": \\") || has("\t");
    case OutputKind::junit_report:
      return !start.starts_with('<') || !has("<testsuite");
    case OutputKind::probe_report:
      return !start.starts_with('{') || !has("\"sentence\":") || !has("\"words\":");
  }
  return true;
}

void refuse_another_kind(const std::filesystem::path& path, OutputKind kind) {
  if (!holds_another_kind(path, kind)) return;
  throw std::invalid_argument(fmt::format("{} is not {}, and would be lost; write to another name",
                                          path.string(), output_noun(kind)));
}

}  // namespace mien::compiler
