#include "cli/depfile.hpp"

#include <stdexcept>

namespace mien::cli {
namespace {

std::string escape_for_make(const std::filesystem::path& path) {
  std::string escaped;
  std::size_t backslashes = 0;
  for (const char c : path.generic_string()) {
    if (c == '\n' || c == '\r' || c == '\t') {
      throw std::invalid_argument("a depfile cannot name " + path.string() + "; rename it");
    }
    // Backslashes stand for themselves, except before a space.
    if (c == ' ') escaped.append(backslashes + 1, '\\');
    if (c == '#' || c == ':') escaped += '\\';
    if (c == '$') escaped += '$';
    escaped += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return escaped;
}

}  // namespace

std::string depfile_text(const std::filesystem::path& output,
                         std::span<const std::filesystem::path> inputs) {
  std::string rule = escape_for_make(output) + ':';
  // Without a rule of its own, an input that has been deleted would stop Make.
  std::string empty_rules;
  for (const std::filesystem::path& input : inputs) {
    const std::string name = escape_for_make(input);
    rule += " \\\n  " + name;
    empty_rules += name + ":\n";
  }
  return rule + '\n' + empty_rules;
}

}  // namespace mien::cli
