#include "editor/document/problem_path.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>

namespace mien::editor {
namespace {

/// Takes a step off the front of a path such as `axes.trust.bands[1]`, if it stands there.
bool take_spelled_step(std::string_view& spelled, const edit::Step& step) {
  const auto* key = std::get_if<std::string>(&step);
  const std::string word =
      key != nullptr ? *key : '[' + std::to_string(std::get<std::size_t>(step)) + ']';
  if (!spelled.starts_with(word)) return false;
  const std::string_view rest = spelled.substr(word.size());
  if (!rest.empty() && rest.front() != '.' && rest.front() != '[') return false;
  spelled = rest.substr(rest.starts_with('.') ? 1 : 0);
  return true;
}

edit::Step first_spelled_step(std::string_view spelled) {
  if (std::size_t position = 0; spelled.starts_with('[')) {
    std::from_chars(spelled.data() + 1, spelled.data() + spelled.size(), position);
    return position;
  }
  return std::string(spelled.substr(0, spelled.find_first_of(".[")));
}

}  // namespace

edit::Path path_of_problem(const ParsedFile& file, const Diagnostic& diagnostic) {
  if (!file.readable()) return {};
  // The spelled path alone is unclear where a key holds a dot, and the position alone cannot tell a
  // map from its first key or name a missing field. So follow the position while the two agree.
  const Location& at = diagnostic.location;
  std::string_view spelled = diagnostic.path;
  edit::Path path;
  for (edit::Step& step :
       edit::path_at(file.tree.root(), file.source->offset(at.line, at.column))) {
    if (!take_spelled_step(spelled, step)) break;
    path.push_back(std::move(step));
  }
  while (!spelled.empty()) {
    edit::Step step = first_spelled_step(spelled);
    if (!take_spelled_step(spelled, step)) break;
    path.push_back(std::move(step));
  }
  if (diagnostic.code == compiler::name(compiler::Code::band_no_text)) path.emplace_back("text");
  return path;
}

}  // namespace mien::editor
