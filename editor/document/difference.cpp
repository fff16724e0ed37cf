#include "editor/document/difference.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace mien::editor {
namespace {

constexpr std::size_t landmark_size = 48;

std::string_view bytes_in(const Contents& contents) {
  return contents ? std::string_view(*contents) : std::string_view();
}

/// Where the same bytes stand near the middle of both texts, so that the halves can be compared
/// apart. That keeps a change at each end of a file, as by a rename, from holding all between.
std::optional<std::pair<std::size_t, std::size_t>> find_common_middle(std::string_view before,
                                                                      std::string_view after) {
  if (std::min(before.size(), after.size()) < 4 * landmark_size) return std::nullopt;
  for (const std::size_t eighths : {4U, 3U, 5U, 2U, 6U}) {
    const std::size_t at = before.size() / 8 * eighths;
    const std::string_view landmark = before.substr(at, landmark_size);
    const std::size_t expected = after.size() / 8 * eighths;
    const std::size_t later = after.find(landmark, expected);
    const std::size_t earlier = after.rfind(landmark, expected);
    if (earlier != std::string_view::npos && expected - earlier <= later - expected) {
      return std::pair(at, earlier);
    }
    if (later != std::string_view::npos) return std::pair(at, later);
  }
  return std::nullopt;
}

/// `kept` counts the unchanged bytes since the last hunk.
void add_hunks(std::string_view before, std::string_view after, std::size_t& kept,
               std::vector<Difference::Hunk>& hunks) {
  const auto head = static_cast<std::size_t>(
      std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first -
      before.begin());
  before.remove_prefix(head);
  after.remove_prefix(head);
  const auto tail = static_cast<std::size_t>(
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
      before.rbegin());
  before.remove_suffix(tail);
  after.remove_suffix(tail);

  kept += head;
  if (const auto landmark = find_common_middle(before, after)) {
    add_hunks(before.substr(0, landmark->first), after.substr(0, landmark->second), kept, hunks);
    add_hunks(before.substr(landmark->first), after.substr(landmark->second), kept, hunks);
  } else if (!before.empty() || !after.empty()) {
    hunks.push_back({std::exchange(kept, 0), std::string(before), std::string(after)});
  }
  kept += tail;
}

std::string with_hunks(std::string_view bytes, const Difference& change, bool forward) {
  std::string result;
  result.reserve(bytes.size());
  for (const Difference::Hunk& hunk : change.hunks) {
    result += bytes.substr(0, hunk.kept);
    result += forward ? hunk.after : hunk.before;
    bytes = bytes.substr(hunk.kept + (forward ? hunk.before : hunk.after).size());
  }
  result += bytes;
  return result;
}

}  // namespace

Difference difference(const Contents& before, const Contents& after) {
  Difference change{.existed_before = before.has_value(), .exists_after = after.has_value()};
  std::size_t kept = 0;
  add_hunks(bytes_in(before), bytes_in(after), kept, change.hunks);
  return change;
}

Contents redone(const Contents& before, const Difference& change) {
  if (!change.exists_after) return std::nullopt;
  return with_hunks(bytes_in(before), change, true);
}

Contents undone(const Contents& after, const Difference& change) {
  if (!change.existed_before) return std::nullopt;
  return with_hunks(bytes_in(after), change, false);
}

}  // namespace mien::editor
