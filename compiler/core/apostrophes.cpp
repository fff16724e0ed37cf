#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/core/message.hpp"
#include "compiler/text/characters.hpp"

namespace mien::compiler::catalog {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// The place of the apostrophe that ends the quotation which the one at `open` begins.
std::size_t quotation_end(std::string_view text, std::size_t open) {
  std::size_t at = text.find('\'', open + 1);
  while (at != nowhere && text.substr(at).starts_with("''")) at = text.find('\'', at + 2);
  return at;
}

bool has_argument(std::string_view quoted) {
  constexpr std::string_view spaces = " \t\r\n";
  constexpr auto names =
      std::to_array<std::string_view>({"subject", "target", "list", "gender", "target_gender"});
  for (std::size_t at = quoted.find('{'); at != nowhere; at = quoted.find('{', at + 1)) {
    const std::size_t begin = quoted.find_first_not_of(spaces, at + 1);
    const std::size_t end = quoted.find_first_of("{}, \t\r\n", begin);
    const std::size_t next = quoted.find_first_not_of(spaces, end);
    if (next == nowhere || (quoted[next] != '}' && quoted[next] != ',')) continue;
    if (std::count(names.begin(), names.end(), quoted.substr(begin, end - begin)) > 0) return true;
  }
  return false;
}

/// `quoted` starts with a brace.
bool is_accident(std::string_view quoted, bool is_closed, bool is_in_argument) {
  if (has_argument(quoted)) return true;
  if (quoted.front() == '}') return is_in_argument && !(is_closed && consists_of(quoted, "{}"));
  return !is_closed && quoted.find('}') != nowhere;
}

struct Accident {
  std::size_t at;
  std::string_view meant;
};

std::vector<Accident> find_accidents(std::string_view text) {
  std::vector<Accident> accidents;
  std::size_t depth = 0;
  std::size_t closing_quote = nowhere;
  for (std::size_t at = 0; at + 1 < text.size() || at == closing_quote; ++at) {
    if (text[at] == '{') ++depth;
    if (text[at] == '}' && depth > 0) --depth;
    if (at == closing_quote) {
      accidents.push_back({at, "’"});
    } else if (text.substr(at, 2) == "''") {
      ++at;
    } else if (text.substr(at, 2) == "'{" || text.substr(at, 2) == "'}") {
      const std::size_t end = quotation_end(text, at);
      const std::string_view quoted = text.substr(0, end).substr(at + 1);
      if (!is_accident(quoted, end != nowhere, depth > 0)) {
        if (end == nowhere) break;
        at = end;
        continue;
      }
      const bool is_pair = end != nowhere && quoted.front() == '{' &&
                           (quoted.back() == '}' || at == 0 || text[at - 1] == ' ');
      accidents.push_back({at, is_pair ? "‘" : "’"});
      if (is_pair) closing_quote = end;
    }
  }
  return accidents;
}

}  // namespace

std::vector<std::size_t> check_apostrophes(const yaml::Node& scalar, Report& report) {
  const std::vector<Accident> accidents = find_accidents(scalar.text);
  if (accidents.empty()) return {};

  std::vector<std::size_t> places;
  std::vector<Edit> edits;
  edits.reserve(accidents.size());
  for (const Accident& accident : accidents) {
    places.push_back(accident.at);
    edits.push_back(
        {yaml::span_within(scalar, accident.at, accident.at + 1), std::string(accident.meant)});
  }
  const Span first = edits.front().span;
  // Escapes or folding hide the places in the file.
  if (first.text() != "'") edits.clear();
  report
      .add(Code::apostrophe, {first, yaml::place(scalar).path},
           scalar.text[accidents.front().at + 1] == '{'
               ? "in MessageFormat this apostrophe would swallow the argument after it"
               : "in MessageFormat this apostrophe would swallow the `}` after it")
      .fix(accidents.front().meant == "‘" ? "write the quotation marks as ‘ and ’"
                                          : "write the apostrophe as ’",
           edits);
  return places;
}

}  // namespace mien::compiler::catalog
