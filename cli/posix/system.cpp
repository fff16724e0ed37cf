#include "cli/system.hpp"

#include <unistd.h>

#include <csignal>
#include <iostream>

namespace mien::cli {

void prepare_process() {
  // Past a limit on file size, a write then fails and is cleaned up like any other.
  std::signal(SIGXFSZ, SIG_IGN);
}

bool is_terminal(std::FILE* stream) {
  return ::isatty(::fileno(stream)) != 0;
}

bool enable_color(std::FILE* stream) {
  return is_terminal(stream);
}

void write_text(std::FILE* stream, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream);
}

bool read_line(std::string& line) {
  return !std::getline(std::cin, line).fail();
}

std::string quoted_for_shell(const std::string& word) {
  if (word.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

std::string advice_on_pipes() {
  return "for a pipe, write /dev/stdin or /dev/stdout in place of `-`";
}

}  // namespace mien::cli
