#include "editor/ui/text_search.hpp"

#include <unicode/uchar.h>

#include "compiler/text/characters.hpp"

namespace mien::editor::ui {
namespace {

UChar32 take_folded(std::string_view& text) {
  return u_foldCase(static_cast<UChar32>(compiler::take_character(text)), U_FOLD_CASE_DEFAULT);
}

/// If it fails, `text` is left anywhere.
bool take_prefix_in_any_case(std::string_view& text, std::string_view prefix) {
  while (!prefix.empty()) {
    if (text.empty() || take_folded(text) != take_folded(prefix)) return false;
  }
  return true;
}

}  // namespace

std::vector<Match> matches_in(std::string_view text, std::string_view sought) {
  std::vector<Match> matches;
  for (std::string_view rest = text; !rest.empty() && !sought.empty();) {
    if (std::string_view after = rest; take_prefix_in_any_case(after, sought)) {
      matches.push_back({text.size() - rest.size(), text.size() - after.size()});
      rest = after;
    } else {
      take_folded(rest);
    }
  }
  return matches;
}

}  // namespace mien::editor::ui
