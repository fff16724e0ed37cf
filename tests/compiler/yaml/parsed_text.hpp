#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/yaml/tree.hpp"

namespace mien::compiler::yaml {

/// A tree in one line: `{key=<text> list=[<a> ~]}`, with `~` for null and `!` for faulty.
inline std::string sketch(const Node& node) {
  if (node.kind == Kind::null) return "~";
  if (node.kind == Kind::faulty) return "!";
  if (node.kind == Kind::scalar) return "<" + std::string(node.text) + ">";
  std::string inside;
  for (const Node* item : node.items) inside += " " + sketch(*item);
  for (const Entry& entry : node.entries) {
    inside += " " + std::string(entry.key->text) + "=" + sketch(*entry.value);
  }
  inside.erase(0, 1);
  return node.kind == Kind::list ? "[" + inside + "]" : "{" + inside + "}";
}

struct ParsedText {
  explicit ParsedText(std::string_view bytes) : source("test.yaml", bytes) {}

  [[nodiscard]] const Node& root() const { return tree.root(); }
  [[nodiscard]] const Node& operator[](std::string_view key) const {
    return *root().find(key)->value;
  }

  /// Such as "syntax 1:4, duplicate 2:1".
  [[nodiscard]] std::string faults() const {
    std::string all;
    for (const Diagnostic& fault : diagnostics) {
      all += ", " + fault.code + " " + std::to_string(fault.location.line) + ":" +
             std::to_string(fault.location.column);
    }
    return all.erase(0, 2);
  }

  Source source;
  Report report;
  Tree tree = Tree::parse(source, report);
  std::vector<Diagnostic> diagnostics = report.take();
};

inline std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string changed;
  for (const char& c : text) changed += c == '\n' ? line_end : std::string_view(&c, 1);
  return changed;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace mien::compiler::yaml
