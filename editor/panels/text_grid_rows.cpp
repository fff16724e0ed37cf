#include "editor/panels/text_grid_rows.hpp"

#include <unicode/unistr.h>

#include <algorithm>

#include "compiler/l10n/items.hpp"
#include "compiler/l10n/place.hpp"
#include "compiler/text/characters.hpp"

namespace mien::editor {
namespace {

std::string folded_for_grid(const std::string& text) {
  if (compiler::is_ascii(text)) return compiler::ascii_lower(text);
  std::string folded;
  return icu::UnicodeString::fromUTF8(text).foldCase().toUTF8String(folded);
}

}  // namespace

void TextRows::update(const std::shared_ptr<const Snapshot>& snapshot, const TextFilter& filter) {
  const bool same_rows = snapshot == snapshot_ || take(snapshot);
  if (same_rows && filter == filter_) return;
  filter_ = filter;
  shown_.clear();
  const std::string search = folded_for_grid(filter.search);
  for (std::size_t at = 0; at < items_.size(); ++at) {
    if (passes(items_[at], search)) shown_.push_back(at);
  }
}

bool TextRows::take(const std::shared_ptr<const Snapshot>& snapshot) {
  std::vector<l10n::Item> items = l10n::list_items(snapshot->model);
  std::vector<TextColumn> columns;
  for (const auto& language : snapshot->model.languages.listed) {
    const std::string& tag = language.tag.value;
    const std::string name = l10n::language_name(tag);
    columns.push_back({tag, name.empty() ? tag : name,
                       l10n::coverage_of(snapshot->model, items, tag),
                       l10n::outdated_in(snapshot->model, items, snapshot->outdated, tag).size()});
  }
  const bool same =
      std::equal(items.begin(), items.end(), items_.begin(), items_.end(),
                 [](const l10n::Item& a, const l10n::Item& b) { return a.key == b.key; }) &&
      std::equal(columns.begin(), columns.end(), columns_.begin(), columns_.end(),
                 [](const TextColumn& a, const TextColumn& b) { return a.tag == b.tag; });
  items_ = std::move(items);
  columns_ = std::move(columns);
  cells_.clear();
  snapshot_ = snapshot;
  return same;
}

bool TextRows::passes(const l10n::Item& item, const std::string& folded_search) const {
  bool is_missing = !filter_.only_missing;
  bool is_found = folded_for_grid(item.key).find(folded_search) != std::string::npos;
  for (const TextColumn& column : columns_) {
    if (is_missing && is_found) break;
    const l10n::Cell cell = l10n::cell_of(model(), item, column.tag);
    is_missing = is_missing || cell.origin == l10n::Cell::Origin::missing ||
                 l10n::former_source(snapshot_->outdated, item, cell) != nullptr;
    is_found = is_found || folded_for_grid(cell.text).find(folded_search) != std::string::npos;
  }
  return is_missing && is_found;
}

const TextCell& TextRows::cell(std::size_t row, std::size_t column) {
  const auto [entry, is_new] = cells_.try_emplace({shown_[row], column});
  TextCell& shown = entry->second;
  if (!is_new) return shown;

  const std::string& tag = columns_[column].tag;
  shown.cell = l10n::cell_of(model(), item(row), tag);
  shown.former_source = l10n::former_source(snapshot_->outdated, item(row), shown.cell);
  const l10n::TextPlace place = l10n::place_of(model(), item(row), tag);
  if (const compiler::yaml::Node* node = snapshot_->find({place.file, place.path})) {
    // A shared text's problems are where it is written, or where it is used.
    for (const Address& address : {Address{place.file, place.path}, address_of(*node)}) {
      const auto problems = snapshot_->problems_at(address, false);
      const auto own = std::find_if(problems.begin(), problems.end(), [](const Problem* problem) {
        const std::string& code = problem->diagnostic.code;
        return code != compiler::name(compiler::Code::missing_language) &&
               code != compiler::name(compiler::Code::outdated_translation);
      });
      if (own != problems.end()) shown.problem = *own;
    }
  }
  if (shown.problem != nullptr && shown.problem->diagnostic.severity == Severity::error)
    return shown;

  shown.sentence = l10n::example_sentence(model(), item(row), column);
  if (item(row).form == l10n::Form::phrase && shown.cell.origin != l10n::Cell::Origin::missing) {
    shown.tokens = l10n::estimate_tokens(shown.sentence);
  }
  return shown;
}

}  // namespace mien::editor
