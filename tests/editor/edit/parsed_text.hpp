#pragma once

#include <sstream>
#include <string>
#include <string_view>

#include "compiler/edit/operation.hpp"

namespace mien::test {

struct ParsedText {
  explicit ParsedText(std::string_view text)
      : source("a.yaml", text), tree(compiler::yaml::Tree::parse(source, report)) {}

  [[nodiscard]] std::string after(const compiler::edit::Operation& operation) const {
    return compiler::edit::patched(source, compiler::edit::plan(tree.root(), operation));
  }

  compiler::Source source;
  compiler::Report report;
  compiler::yaml::Tree tree;
};

/// From steps with spaces between them, as in "axes hunger bands 0".
inline compiler::edit::Path at(const std::string& steps) {
  compiler::edit::Path path;
  std::istringstream words(steps);
  for (std::string word; words >> word;) {
    if (word.find_first_not_of("0123456789") == std::string::npos) {
      path.emplace_back(std::size_t{std::stoul(word)});
    } else {
      path.emplace_back(word);
    }
  }
  return path;
}

}  // namespace mien::test
