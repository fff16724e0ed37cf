#include <algorithm>
#include <tuple>

#include "compiler/edit/operation.hpp"

namespace mien::compiler::edit {
namespace {

/// Several lists and maps can end at one place. What continues a line goes first, a value before
/// a comma, and then new lines from the deepest out. In one column, a key comes last.
std::tuple<int, std::ptrdiff_t, bool> insertion_rank(std::string_view text) {
  const std::size_t line = text.find_first_not_of("\r\n");
  const std::size_t first = text.find_first_not_of("\r\n ");
  if (line == 0 || first == std::string_view::npos)
    return {text.starts_with(',') ? 1 : 0, 0, false};
  return {2, -static_cast<std::ptrdiff_t>(first - line),
          !text.substr(first).starts_with("- ") && text[first] != ':'};
}

bool is_applied_before(const Edit* a, const Edit* b) {
  if (a->span.begin != b->span.begin) return a->span.begin < b->span.begin;
  if (a->span.end != b->span.end) return a->span.end < b->span.end;
  return a->span.begin == a->span.end && insertion_rank(a->text) < insertion_rank(b->text);
}

bool may_overlap(const Edit& a, const Edit& b) {
  return a.text == b.text &&
         (a.text.empty() || (a.span.begin == b.span.begin && a.span.end == b.span.end));
}

}  // namespace

std::string patched(const Source& source, std::span<const Edit> edits) {
  std::vector<const Edit*> sorted;
  sorted.reserve(edits.size());
  for (const Edit& edit : edits) sorted.push_back(&edit);
  std::stable_sort(sorted.begin(), sorted.end(), is_applied_before);

  const std::string_view old = source.text();
  std::string text;
  text.reserve(old.size());
  std::uint32_t done = 0;
  const Edit* last = nullptr;
  for (const Edit* edit : sorted) {
    if (edit->span.begin > edit->span.end || edit->span.end > old.size()) {
      throw Refusal("the file has changed since this change was planned; make it again");
    }
    if (edit->span.begin >= done) {
      text.append(old.substr(done, edit->span.begin - done)).append(edit->text);
    } else if (last == nullptr || !may_overlap(*last, *edit)) {
      throw Refusal("two changes touch the same text; make them one after the other");
    }
    done = std::max(done, edit->span.end);
    last = edit;
  }
  return text.append(old.substr(done));
}

}  // namespace mien::compiler::edit
