#include <algorithm>
#include <map>
#include <unordered_map>

#include "compiler/edit/node_edits.hpp"
#include "compiler/edit/operation.hpp"
#include "compiler/shape/scalars.hpp"

namespace mien::compiler::edit {
namespace {

/// Those of one node, by where they begin in its text.
using NodeRewordings = std::map<std::size_t, const Rewording*>;
using AllRewordings = std::unordered_map<const yaml::Node*, NodeRewordings>;

std::string reworded_text(const yaml::Node& node, const AllRewordings& all) {
  std::string text;
  std::size_t done = 0;
  if (const auto own = all.find(&node); own != all.end()) {
    for (const auto& [begin, one] : own->second) {
      text.append(node.text.substr(done, begin - done)).append(one->text);
      done = begin + one->part.size();
    }
  }
  return text.append(node.text.substr(done));
}

std::vector<std::size_t> occurrences(std::string_view part, std::string_view text) {
  std::vector<std::size_t> found;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
    found.push_back(at);
  }
  return found;
}

/// One id for another, in a longer text, needs no other quotes. None where escapes hide the place.
Edits swap_ids(const yaml::Node& node, const NodeRewordings& rewordings) {
  Edits edits;
  for (const auto& [begin, one] : rewordings) {
    if (one->part.size() == node.text.size() || !parse_id(one->part) || !parse_id(one->text))
      return {};
    const std::vector<std::size_t> read = occurrences(one->part, node.text);
    const std::vector<std::size_t> written = occurrences(one->part, node.span.text());
    const bool has_escapes = node.style == yaml::Style::double_quoted &&
                             node.span.text().find('\\') != std::string::npos;
    if (has_escapes || read.size() != written.size()) return {};
    const auto number = std::find(read.begin(), read.end(), begin) - read.begin();
    const auto at = node.span.begin + static_cast<std::uint32_t>(*(written.begin() + number));
    edits.push_back(
        {{node.span.source, at, at + static_cast<std::uint32_t>(one->part.size())}, one->text});
  }
  return edits;
}

void reword(const yaml::Node& node, const AllRewordings& all, Edits& edits) {
  const std::string text = reworded_text(node, all);
  if (text == node.text) return;
  if (node.key == &node) require_free_key(*node.parent, text);
  if (node.alias_of != nullptr) {
    if (reworded_text(*node.alias_of, all) != text) edits.push_back(respell(node, text));
    return;
  }
  const Edits swaps = swap_ids(node, all.at(&node));
  edits.insert(edits.end(), swaps.begin(), swaps.end());
  if (swaps.empty()) edits.push_back(respell(node, text));
  if (node.anchor == nullptr) return;
  for (const yaml::Node* alias : node.anchor->aliases) {
    if (!all.contains(alias)) edits.push_back(respell(*alias, node.text));
  }
}

}  // namespace

std::vector<Edit> rewording_edits(std::span<const Rewording> rewordings) {
  AllRewordings all;
  std::vector<const yaml::Node*> nodes;
  for (const Rewording& one : rewordings) {
    const auto [entry, is_new] = all.try_emplace(one.node);
    if (is_new) nodes.push_back(one.node);
    entry->second.emplace(static_cast<std::size_t>(one.part.data() - one.node->text.data()), &one);
  }
  Edits edits;
  for (const yaml::Node* node : nodes) reword(*node, all, edits);
  return edits;
}

}  // namespace mien::compiler::edit
