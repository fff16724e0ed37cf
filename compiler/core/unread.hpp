#pragma once

#include <string_view>
#include <unordered_set>

#include "compiler/yaml/tree.hpp"

namespace mien::compiler::catalog {

/// The words in what a reported fault has made unreadable. One of them may well be a declaration,
/// so a reference to it is not a second fault.
class UnreadText {
 public:
  /// Takes in what the readers will pass over in a file: all of it, or its misspelt, repeated and
  /// malformed sections.
  void add_file(const yaml::Node& root);

  [[nodiscard]] bool may_declare(std::string_view word) const;

 private:
  void add_words(std::string_view text);

  std::unordered_set<std::string_view> words_;
  /// A file's bytes could not be decoded, so its words are not known.
  bool undecoded_ = false;
};

}  // namespace mien::compiler::catalog
