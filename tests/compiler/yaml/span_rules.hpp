#pragma once

#include <string>
#include <string_view>

#include "compiler/yaml/tree.hpp"

// What must hold of the spans of any tree. Each function returns the first broken rule, or "".

namespace mien::compiler::yaml {

inline std::string check_scalar_span(const Node& node) {
  const std::string_view written = node.span.text();
  if (written.empty()) return node.text.empty() ? "" : "text without a span";

  // A stated indentation counts from the enclosing column, so only there does it read the same.
  const std::string_view header = written.substr(0, 3);
  const bool is_block = node.style == Style::literal || node.style == Style::folded;
  if (is_block && header.find_first_of("123456789") != std::string_view::npos) return "";
  // `-`, `?` and `:` are text only where no white space follows them.
  if (written == "-" || written == "?" || written == ":") return "";

  const bool in_flow = node.parent != nullptr && node.parent->style == Style::flow;
  std::string again = in_flow ? "[" : "--- ";
  again.append(written).append(in_flow ? "]" : "");
  if (written.ends_with(':')) return node.text.ends_with(':') ? "" : "a key's colon in its span";
  const Source source("again", again);
  Report report;
  const Tree tree = Tree::parse(source, report);
  if (report.has_errors()) return "a scalar's span can't be read: " + again;
  const Node& read = in_flow ? *tree.root().items[0] : tree.root();
  return read.text == node.text ? "" : "a scalar's span reads differently: " + again;
}

inline std::string check_spans(const Node& node);

inline std::string check_child_spans(const Node& node) {
  std::string broken;
  std::uint32_t end = node.span.begin;
  const auto check = [&](const Node& child) {
    if (!broken.empty()) return;
    if (child.parent != &node) {
      broken = "a child has another parent";
    } else if (child.span.begin < end || child.span.end > node.span.end) {
      broken = "a child is out of order, or outside its parent";
    } else {
      broken = check_spans(child);
    }
    end = child.span.end;
  };
  for (const Node* item : node.items) check(*item);
  for (const Entry& entry : node.entries) {
    if (entry.merged) continue;
    if (entry.key->kind != Kind::scalar) return "a key is no scalar";
    check(*entry.key);
    check(*entry.value);
  }
  return broken;
}

inline std::string check_spans(const Node& node) {
  if (node.span.begin > node.span.end || node.span.end > node.span.source->text().size()) {
    return "a span is outside the text";
  }
  const std::string_view written = node.span.text();
  constexpr std::string_view white = " \t\r\n";
  if (!written.empty() && (white.find(written.front()) != std::string_view::npos ||
                           white.find(written.back()) != std::string_view::npos)) {
    return "a span has outer white space";
  }
  if (node.alias_of != nullptr) return written.starts_with('*') ? "" : "an alias lacks its star";
  if (node.kind == Kind::scalar || node.kind == Kind::null) return check_scalar_span(node);
  return check_child_spans(node);
}

}  // namespace mien::compiler::yaml
