#include "cli/depfile.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "compiler/text/files.hpp"

namespace mien::cli {
namespace {

namespace fs = std::filesystem;

/// Make wants a backslash before most of these, which Ninja keeps; at others Ninja ends the name.
bool both_can_spell(const fs::path& path) {
  const std::string name = path.generic_string();
  return std::ranges::none_of(name, [](unsigned char c) { return c < ' ' || c == 0x7F; }) &&
         name.find_first_of("\"%&'(*;<=>?[\\^`|") == std::string::npos && !name.starts_with('~') &&
         !name.ends_with(':') && !name.ends_with(' ');
}

std::string escape_for_make(const fs::path& path) {
  // Both read the colon of a drive as it is.
  std::string escaped = path.root_name().generic_string();
  std::size_t backslashes = 0;
  for (const char c : path.generic_string().substr(escaped.size())) {
    if (c == '\n' || c == '\r' || c == '\t') {
      throw std::invalid_argument("a depfile cannot name " + path.string() + "; rename it");
    }
    // Backslashes stand for themselves, except before an escape.
    if (std::string_view(" #:").find(c) != std::string_view::npos) {
      escaped.append(backslashes + 1, '\\');
    }
    if (c == '$') escaped += '$';
    escaped += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return escaped;
}

/// The output can't be listed by a link. Where Make and Ninja escape a sign differently, Make's
/// way is used if Make is running this program.
std::string spell_output(const fs::path& output) {
  std::string name = escape_for_make(output);
  if (std::getenv("MAKELEVEL") == nullptr) return name;
  std::string spelled;
  for (const char c : name) {
    if (c == '=') {
      spelled += "$(strip =)";
    } else if (c == ';') {
      spelled += "$(strip \\;)";
    } else {
      if (c == '%') spelled += '\\';
      spelled += c;
    }
  }
  return spelled;
}

fs::path link_folder_of(const fs::path& depfile) {
  const fs::path folder = depfile.parent_path() / ("." + depfile.filename().string() + ".links");
  return both_can_spell(folder) ? folder : fs::proximate(folder);
}

}  // namespace

void write_depfile(const fs::path& depfile, const fs::path& output,
                   std::span<const fs::path> inputs) {
  std::string rule = spell_output(output) + ':';
  // Without a rule of its own, an input that has been deleted would stop Make.
  std::string empty_rules;
  int links = 0;
  for (fs::path input : inputs) {
    if (!both_can_spell(input)) {
      const fs::path link = link_folder_of(depfile) / std::to_string(++links);
      fs::create_directories(link.parent_path());
      if (fs::is_symlink(link)) fs::remove(link);
      std::error_code no_link;
      fs::create_symlink(fs::absolute(input), link, no_link);
      if (no_link) {
        throw std::invalid_argument("a depfile can name " + input.string() +
                                    " only through a link, which could not be made (" +
                                    no_link.message() + "); rename it");
      }
      input = link;
    }
    const std::string name = escape_for_make(input);
    rule += " \\\n  " + name;
    empty_rules += name + ":\n";
  }
  if (depfile.has_parent_path()) fs::create_directories(depfile.parent_path());
  compiler::write_file(depfile, rule + '\n' + empty_rules);
}

}  // namespace mien::cli
