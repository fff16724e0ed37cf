#include "editor/forms/text_edits.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "editor/forms/example_texts.hpp"

namespace mien::editor::forms {
namespace {

bool is_alike_in_all_languages(const compiler::yaml::Node& text, std::size_t languages) {
  return languages > 1 && text.entries.size() == languages &&
         std::ranges::all_of(text.entries, [&](const compiler::yaml::Entry& entry) {
           return !entry.value->text.empty() && entry.value->text == text.entries[0].value->text;
         });
}

}  // namespace

edit::Value typed_value(std::string text) {
  return text.empty() ? edit::Value{.is_null = true} : edit::scalar(std::move(text));
}

edit::Operation typed_edit(const edit::Path& path, std::string text, bool finished) {
  if (text.empty() && finished) return edit::Erase{path};
  return edit::Set{path, typed_value(std::move(text))};
}

edit::Operation translation_edit(const edit::Path& path, const compiler::yaml::Node* node,
                                 compiler::catalog::TextRole role, std::span<const TextRow> rows,
                                 std::size_t changed, bool finished) {
  const auto is_empty = [](const TextRow& row) { return row.text.empty(); };
  const TextRow& row = rows[changed];
  if (finished && std::all_of(rows.begin(), rows.end(), is_empty)) return edit::Erase{path};

  if (node != nullptr && node->kind == compiler::yaml::Kind::map) {
    // A new thing's example stands in every language, and those copies are no translations.
    if (changed == 0 && role == compiler::catalog::TextRole::phrase &&
        is_alike_in_all_languages(*node, rows.size()) &&
        is_example_text(path, node->entries[0].value->text)) {
      return edit::Set{path, typed_value(row.text)};
    }
    return typed_edit(path / row.key, row.text, finished);
  }
  if (std::all_of(rows.begin() + 1, rows.end(), is_empty)) {
    return edit::Set{path, typed_value(rows.front().text)};
  }

  // A bare name has served every language, so each keeps it.
  const bool is_name = role == compiler::catalog::TextRole::name;
  std::vector<std::pair<std::string, edit::Value>> entries;
  for (const TextRow& each : rows) {
    const std::string& text = each.text.empty() && is_name ? rows.front().text : each.text;
    if (!text.empty()) entries.emplace_back(each.key, edit::scalar(text));
  }
  return edit::Set{path, edit::map(std::move(entries), is_name)};
}

}  // namespace mien::editor::forms
