#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/l10n/confirmation.hpp"
#include "compiler/l10n/items.hpp"

namespace mien::compiler::l10n {

/// The source that each outdated translation was made from, by language and Item::key.
using Outdated = std::map<std::pair<std::string, std::string>, std::string>;

/// Which source each translation was made from. It is kept in `.mien-sources/` in the catalog's
/// folder, with a file for each language and a line for each translation that a text has had.
///
/// A line names its translation by a stamp, so it says nothing of one that was typed later, and
/// lines merge in any order. What is not a line, such as a conflict marker, is passed over.
class SourceRecord {
 public:
  /// For a catalog's file or folder, and empty until load().
  explicit SourceRecord(const std::filesystem::path& catalog);

  /// Those that exist, after their folder.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;
  /// What the files say of a translation replaces what was known of it. This and save() throw
  /// std::filesystem::filesystem_error.
  void load();
  void save();

  /// Follows renamed texts, and takes a translation that is new to it as made from today's source.
  Outdated review(const catalog::Model& model, std::span<const Confirmation> confirmations = {});

  [[nodiscard]] bool empty() const { return languages_.empty(); }
  /// Null if the text has never had this translation, and else its Confirmation::origin.
  [[nodiscard]] const std::string* origin_of(const std::string& language, const std::string& key,
                                             std::string_view translation) const;

 private:
  struct Line {
    std::string stamp;
    std::string source_language;
    std::string source;
    std::string origin;
    /// The text's YAML file, which tells catalogs in one folder apart.
    std::string file;
    bool is_saved = false;
  };
  using Texts = std::map<std::string, std::vector<Line>>;
  struct Language {
    Texts texts;
    /// Of other catalogs in the folder, as they were read.
    std::set<std::string> foreign_lines;
  };
  class Reviewer;

  [[nodiscard]] bool is_foreign(const std::string& file) const;
  void load_language(const std::filesystem::path& file);

  std::filesystem::path catalog_;
  std::filesystem::path home_;
  std::map<std::string, Language> languages_;
};

/// Null unless the cell shows an outdated translation, its own or a parent language's.
[[nodiscard]] const std::string* former_source(const Outdated& outdated, const Item& item,
                                               const Cell& cell);

/// Of the texts that a language shows, with its phrasing.
[[nodiscard]] std::vector<Confirmation> outdated_in(const catalog::Model& model,
                                                    const std::vector<Item>& items,
                                                    const Outdated& outdated, std::string_view tag);

void report_outdated(const catalog::Model& model, const Outdated& outdated, Report& report);

}  // namespace mien::compiler::l10n
