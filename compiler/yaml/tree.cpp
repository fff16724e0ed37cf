#include "compiler/yaml/tree.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "compiler/yaml/arena.hpp"
#include "compiler/yaml/builder.hpp"
#include "compiler/yaml/outline.hpp"

namespace mien::compiler::yaml {
namespace {

void append_node_path(std::string& path, const Node& node) {
  if (node.parent == nullptr) return;
  append_node_path(path, *node.parent);
  if (node.key == nullptr) {
    if (!is_merge_key(node.parent->key)) path += '[' + std::to_string(node.index) + ']';
  } else if (!is_merge_key(node.key) && !node.key->text.empty()) {
    if (!path.empty()) path += '.';
    path += node.key->text;
  }
}

Slip slip_of_decoding(const DecodeFault& fault) {
  return {.range = {fault.offset, fault.offset},
          .message = fault.message,
          .advice = fault.advice,
          .code = fault.too_large ? Code::limit : Code::encoding};
}

void report_slip(const Source& source, const Slip& slip, Report& report) {
  const Span span{&source, slip.range.begin, slip.range.end};
  Report::Details details = report.add(slip.code, {span, slip.path}, slip.message);
  if (slip.replacement) {
    details.fix(slip.advice, {{span, *slip.replacement}});
  } else if (!slip.advice.empty()) {
    details.fix(slip.advice);
  }
  if (!slip.remark.empty()) {
    details.remark({&source, slip.remark_range.begin, slip.remark_range.end}, slip.remark);
  }
}

}  // namespace

const Entry* Node::find(std::string_view name) const {
  const auto found = std::find_if(entries.begin(), entries.end(),
                                  [&](const Entry& entry) { return entry.key->text == name; });
  return found == entries.end() ? nullptr : &*found;
}

Place place(const Node& node) {
  Place result{node.span};
  append_node_path(result.path, node);
  return result;
}

Span span_within(const Node& scalar, std::size_t begin, std::size_t end) {
  const std::string_view written = scalar.span.text();
  const char* content = scalar.text.data();
  const bool is_view = std::less_equal<>()(written.data(), content) &&
                       std::less<>()(content, written.data() + written.size());
  if (!is_view) return scalar.span;
  const auto offset = [&](std::size_t at) {
    const auto skipped = static_cast<std::size_t>(content - written.data());
    return scalar.span.begin + static_cast<Offset>(skipped + std::min(at, scalar.text.size()));
  };
  return {scalar.span.source, offset(begin), offset(std::max(begin, end))};
}

bool lacks_colon(const Node& key) {
  const RawText text(key.span.source->text());
  const char next = text[text.blanks_end(key.span.end)];
  return next != '\0' && next != ':';
}

struct Tree::Storage {
  Arena arena;
};

Tree::Tree() : storage_(std::make_unique<Storage>()) {}
Tree::Tree(Tree&& other) noexcept = default;
Tree& Tree::operator=(Tree&& other) noexcept = default;
Tree::~Tree() = default;

Tree Tree::parse(const Source& source, Report& report) {
  Tree tree;
  Arena& arena = tree.storage_->arena;
  Outline outline;
  try {
    if (source.fault()) throw slip_of_decoding(*source.fault());
    scan_outline(source.text(), outline);
    tree.root_ = &build_nodes(source, outline, arena);
  } catch (Slip& slip) {
    outline.slips.push_back(std::move(slip));
    Node& root = arena.make_node();
    root.kind = Kind::faulty;
    root.span = {&source, 0, 0};
    tree.root_ = &root;
  }
  for (const Slip& slip : outline.slips) report_slip(source, slip, report);
  return tree;
}

}  // namespace mien::compiler::yaml
