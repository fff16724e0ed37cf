#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/core/names.hpp"

// Parameters, roles, choices, tags, topics and face weights have no one declaration: their uses
// match only by spelling. Readers tie together the places that must keep the same spelling, and a
// rename changes all that are tied.

namespace mien::compiler::catalog {

struct Spelling {
  /// A scalar or a key.
  const yaml::Node* node = nullptr;
  /// A view into the node's text.
  std::string_view text;
  /// It is unquoted in a condition, so a new name such as `and` would need quotes.
  bool is_bare_word = false;
};

/// The kinds of words that mean the same wherever a catalog uses them.
enum class WordKind : std::uint8_t { tag, topic, weight };

/// What is built in has no node, and is tied to nothing.
class Ties {
 public:
  void tie(const Name& declared, const Spelling& use);
  void tie(const Name& one, const Name& other);
  /// For two lists that must be the same.
  void tie_choices(std::span<const Name> some, std::span<const Name> others);
  /// Ties the use to the one of `choices` that it spells, if any.
  void tie_to_choice(std::span<const Name> choices, const Spelling& use);

  void mention(WordKind kind, const Name& word);
  /// Null if the catalog lacks the word.
  [[nodiscard]] const yaml::Node* first_mention(WordKind kind, std::string_view word) const;

  /// The node's whole text, and all that is tied to it however indirectly, each place once.
  [[nodiscard]] std::vector<Spelling> tied_to(const yaml::Node& node) const;

 private:
  std::vector<std::pair<Spelling, Spelling>> ties_;
  std::map<std::pair<WordKind, std::string_view>, Name> words_;
};

}  // namespace mien::compiler::catalog
