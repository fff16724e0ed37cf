#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/core/model.hpp"
#include "compiler/core/texts.hpp"
#include "compiler/edit/path.hpp"
#include "compiler/prompt/phrasing.hpp"
#include "mien/catalog.hpp"

// The one list of what can be translated. Files, coverage and the editor's grid all come from it,
// so a new kind of text needs only its lines in list_items().

namespace mien::compiler::l10n {

/// A phrase, a sentence and a passage are MessageFormat; a passage, such as a line, stands outside
/// the sentence. In a joiner, white space counts as text.
enum class Form : std::uint8_t { phrase, name, sentence, joiner, passage };

/// One translatable text. It points into the model.
struct Item {
  /// By ids, so that it outlives a change of order: `axes.trust.bands.warm.text`.
  std::string key;
  Form form = Form::phrase;
  /// For a list, such as "warm" and "trust".
  std::string_view title;
  std::string_view group;
  /// A sentence for translators on what this is, and the designer's own notes.
  std::string purpose;
  std::vector<std::string_view> notes;
  /// For a name, the argument that it fills in.
  catalog::PieceKind fills = catalog::PieceKind::literal;
  /// For one form of a name, such as "dative"; and the listed languages whose texts ask for it.
  std::string name_form;
  std::vector<std::string_view> used_in;
  /// For a line: its `when`, as written.
  std::string_view condition;

  /// Either a text, at `path` below `root`...
  const catalog::Text* text = nullptr;
  const yaml::Node* root = nullptr;
  edit::Path path;
  /// ...or a part of each language's phrasing, whose key is `title`.
  catalog::PhrasingPart catalog::Phrasing::*part = nullptr;
};

/// In the catalog's order, with the phrasing last. A band that lacks the text it needs is listed.
[[nodiscard]] std::vector<Item> list_items(const catalog::Model& model);

/// What an item says in one language.
struct Cell {
  enum class Origin : std::uint8_t {
    own,
    /// A bare name, which serves every language.
    shared,
    built_in,
    /// A form that the language has no use for. `text` is the name itself.
    unused,
    parent,
    /// `text` is the source language's, if that has one.
    missing,
  };
  Origin origin = Origin::missing;
  std::string text;
  /// The language in which the catalog has `text`, if that is its own or a parent's.
  std::string language;

  /// The text only stands in for one that a translator may write.
  [[nodiscard]] bool is_lent() const {
    return origin == Origin::missing || origin == Origin::parent || origin == Origin::unused;
  }
};

/// The scalars that an item has in the catalog, by language. A bare text is the source language's.
[[nodiscard]] std::vector<std::pair<std::string, const yaml::Node*>> written_texts(
    const catalog::Model& model, const Item& item);

/// The language need not be listed.
[[nodiscard]] Cell cell_of(const catalog::Model& model, const Item& item, std::string_view tag);

[[nodiscard]] const std::string& source_tag(const catalog::Model& model);
[[nodiscard]] bool is_listed(const catalog::Model& model, std::string_view tag);
/// In English, such as "Portuguese (Brazil)". Empty if ICU does not know the language.
[[nodiscard]] std::string language_name(std::string_view tag);

struct Coverage {
  /// Of the texts that some language has. The phrasing and the forms of names are not counted.
  std::size_t translated = 0;
  std::size_t total = 0;
  bool has_phrasing = true;

  /// Rounded down, so that 100 means all.
  [[nodiscard]] std::size_t percent() const { return total == 0 ? 100 : 100 * translated / total; }
};

[[nodiscard]] Coverage coverage_of(const catalog::Model& model, const std::vector<Item>& items,
                                   std::string_view tag);

[[nodiscard]] const yaml::Node& root_of(const yaml::Node& node);

/// A whole sentence that uses the item, as a model would read it in the listed language at this
/// position. Its character has no gender, and the default subject unless the item is a subject.
/// Empty if a phrase has no usable text.
[[nodiscard]] std::string example_sentence(const catalog::Model& model, const Item& item,
                                           std::size_t language);

/// The compiler's estimate for a text, rounded up.
[[nodiscard]] std::size_t estimate_tokens(std::string_view text);

/// What coverage_of() gives for the YAML that the blob was made from. `language` is a position in
/// the catalog's list.
[[nodiscard]] Coverage blob_coverage(const Catalog& compiled, std::uint32_t language);

}  // namespace mien::compiler::l10n
