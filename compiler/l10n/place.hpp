#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/edit/operation.hpp"
#include "compiler/l10n/items.hpp"

namespace mien::compiler::l10n {

/// Where an item's text in one language is written, or would be. It outlives the model.
struct TextPlace {
  /// Source::name(). Empty where any of the catalog's files will do.
  std::string file;
  edit::Path path;
  /// For a bare text that must become a map: the languages that it goes on serving, in order. The
  /// last step of `path` is a key of that map.
  std::vector<std::pair<std::string, std::string>> spelled_out;
  /// For the first form of a name, which makes the name at `path` a map: that form, and the name.
  std::string new_form;
  std::string name;
};

[[nodiscard]] TextPlace place_of(const catalog::Model& model, const Item& item,
                                 std::string_view tag);

/// Carrying it out again, with any text, is as if only the later one had been.
[[nodiscard]] edit::Operation write_at(const TextPlace& place, std::string text);

/// For the file that has `languages`, or for any if none has.
[[nodiscard]] edit::Operation add_language(const catalog::Model& model, std::string tag);

}  // namespace mien::compiler::l10n
