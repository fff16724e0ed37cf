#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "compiler/l10n/source_record.hpp"
#include "editor/document/snapshot.hpp"

namespace mien::editor {

namespace l10n = compiler::l10n;

struct TextFilter {
  std::string search;
  /// Outdated counts as missing.
  bool only_missing = false;
  friend bool operator==(const TextFilter&, const TextFilter&) = default;
};

struct TextColumn {
  std::string tag;
  /// The tag, where ICU has no name for it.
  std::string name;
  l10n::Coverage coverage;
  std::size_t outdated = 0;
};

struct TextCell {
  l10n::Cell cell;
  std::string sentence;
  /// What `sentence` costs. 0 unless the cell is a phrase in this language.
  std::size_t tokens = 0;
  /// The gravest, or null.
  const Problem* problem = nullptr;
  /// Null unless it is outdated.
  const std::string* former_source = nullptr;
};

/// What the text grid shows of a snapshot. A cell is worked out when it is first asked for.
class TextRows {
 public:
  /// Rows are filtered anew when the filter or the set of texts changes, not when a text does: a
  /// row must not vanish as it is typed in.
  void update(const std::shared_ptr<const Snapshot>& snapshot, const TextFilter& filter);

  [[nodiscard]] const compiler::catalog::Model& model() const { return snapshot_->model; }
  [[nodiscard]] const std::vector<TextColumn>& columns() const { return columns_; }
  [[nodiscard]] std::size_t size() const { return shown_.size(); }
  [[nodiscard]] const l10n::Item& item(std::size_t row) const { return items_[shown_[row]]; }
  [[nodiscard]] const TextCell& cell(std::size_t row, std::size_t column);

 private:
  /// True if the keys and the languages are as before.
  bool take(const std::shared_ptr<const Snapshot>& snapshot);
  [[nodiscard]] bool passes(const l10n::Item& item, const std::string& folded_search) const;

  std::shared_ptr<const Snapshot> snapshot_;
  TextFilter filter_;
  std::vector<l10n::Item> items_;
  std::vector<TextColumn> columns_;
  std::vector<std::size_t> shown_;
  /// By item and column.
  std::map<std::pair<std::size_t, std::size_t>, TextCell> cells_;
};

}  // namespace mien::editor
