#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/core/languages.hpp"
#include "compiler/core/message.hpp"
#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

struct Model;

/// A phrase is MessageFormat, and when bare it is in the source language. A name is plain text,
/// and when bare it serves every language.
enum class TextRole : std::uint8_t { phrase, name };

/// One case of a name.
struct WrittenForm {
  std::string_view form;
  Read<std::string_view> text;
};

struct Translation {
  /// It has no node when the text is bare.
  Read<std::string> language;
  Read<std::string_view> text;
  /// In Languages::numbers.
  std::uint32_t tag_number = 0;
  /// Empty when the text is at fault.
  Message message;
  /// Of a name, beside its `default`, which is `text`.
  std::vector<WrittenForm> forms;

  /// Null if it lacks this one.
  [[nodiscard]] const WrittenForm* find_form(std::string_view form) const;
};

struct Text {
  /// Null when it is left out.
  const yaml::Node* node = nullptr;
  /// Without those that are blank or in a language that the catalog lacks.
  std::vector<Translation> translations;
  bool serves_every_language = false;
  /// False if a fault may have hidden a translation.
  bool valid = true;
};

/// What a text says in one of the catalog's languages.
struct Wording {
  /// Null if neither the language, its parents nor the source language have one.
  const Translation* translation = nullptr;
  enum class Origin : std::uint8_t { own, parent, source } origin = Origin::source;
};

/// Needs the model's languages.
[[nodiscard]] Text read_text(const Slot& slot, TextRole role, const Model& model);

[[nodiscard]] Wording wording(const Text& text, const Languages& languages, std::size_t language);

/// Warns of a text that only some languages have. Messages call it "the `what` `owner`".
void check_languages(const Text& text, std::string_view what, std::string_view owner,
                     const Languages& languages, Report& report);

}  // namespace mien::compiler::catalog
