#include "cli/terminal.hpp"

#include <cstdlib>

#include "cli/system.hpp"
#include "compiler/diagnostics/render.hpp"

namespace mien::cli {
namespace {

std::string_view environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

}  // namespace

void print(std::FILE* stream, std::string_view text) {
  // Keeps the order of lines where both streams go to one log.
  if (stream == stderr) std::fflush(stdout);
  if (!text.empty()) write_text(stream, text);
}

int refuse(std::string_view message) {
  print(stderr, "mien: " + compiler::printable(message) + '\n');
  return exit_bad_call;
}

std::string describe_file_error(const std::filesystem::filesystem_error& error) {
  if (error.path1().empty()) return error.what();
  return error.path1().string() + ": " + error.code().message();
}

bool wants_color(std::FILE* stream) {
  return environment("NO_COLOR").empty() && environment("TERM") != "dumb" && enable_color(stream);
}

}  // namespace mien::cli
